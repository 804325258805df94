//! One exchange with a model that may call tools.

use super::conversation::{Message, Original, ToolCall};
use super::{Fault, Model};
use crate::run::{Effect, Host};
use crate::settings::ModelApi;
use crate::text::json::{items, text};
use serde_json::Value;

pub struct Tool {
    pub name: String,
    pub description: String,
    /// A JSON schema.
    pub parameters: Value,
}

pub struct Chat<'a> {
    pub system: String,
    pub tools: Vec<&'a Tool>,
    pub messages: Vec<Message>,
    pub max_tokens: usize,
}

impl Chat<'_> {
    /// Whether it holds an image or a PDF.
    pub fn has_media(&self) -> bool {
        self.messages.iter().any(|message| match message {
            Message::User { attachments, .. } => attachments.iter().any(|file| !file.is_text()),
            Message::Tool(result) => result.attachment.as_ref().is_some_and(|file| !file.is_text()),
            _ => false,
        })
    }
}

pub struct ChatReply {
    pub text: String,
    /// Only from the API's own field. Text that looks like a call is text.
    pub calls: Vec<ToolCall>,
    pub original: Option<Original>,
    pub is_cut_off: bool,
}

impl Model {
    pub async fn chat(&self, host: &Host, chat: &Chat<'_>) -> Result<ChatReply, Fault> {
        self.check_named()?;
        let body =
            self.deliver(host, Effect::Stream { request: self.tool_request(chat) }).await.map_err(
                |fault| match fault {
                    Fault::Refused { said, .. } if refuses_tools(&said) => Fault::NoTools(self.name.clone()),
                    other => other,
                },
            )?;
        let reply = self.reply(&body)?;

        // Some servers give the arguments as an object, where the format has a string.
        let json = |value: &Value| {
            value.as_str().map_or_else(|| if value.is_null() { String::new() } else { value.to_string() }, String::from)
        };
        let (message, calls): (_, Vec<ToolCall>) = match self.api {
            ModelApi::Openai => {
                let message = &body["choices"][0]["message"];
                let call = |call: &Value| ToolCall {
                    id: text(&call["id"]).into(),
                    name: text(&call["function"]["name"]).into(),
                    arguments: json(&call["function"]["arguments"]),
                };
                (message, items(&message["tool_calls"]).iter().map(call).collect())
            }
            ModelApi::Anthropic => {
                let uses = items(&body["content"]).iter().filter(|block| block["type"] == "tool_use");
                (
                    &body["content"],
                    uses.map(|block| ToolCall {
                        id: text(&block["id"]).into(),
                        name: text(&block["name"]).into(),
                        arguments: json(&block["input"]),
                    })
                    .collect(),
                )
            }
        };
        // A server would refuse its own message back if a call in it is broken.
        let is_sound = |call: &ToolCall| {
            !call.id.is_empty() && serde_json::from_str::<Value>(&call.arguments).is_ok_and(|value| value.is_object())
        };
        let is_in_format = items(&message["tool_calls"]).iter().all(|call| call["function"]["arguments"].is_string());
        let is_replayable = !reply.is_cut_off && !calls.is_empty() && is_in_format && calls.iter().all(is_sound);
        let original = is_replayable.then(|| Original { origin: self.origin(), message: message.clone() });
        Ok(ChatReply { text: reply.text, calls, original, is_cut_off: reply.is_cut_off })
    }

    pub(super) fn origin(&self) -> String {
        format!("{:?} {} {}", self.api, self.host_name(), self.name)
    }
}

fn refuses_tools(message: &str) -> bool {
    let message = message.to_lowercase();
    [
        "support tool",
        "support function",
        "tools are not supported",
        "tools is not supported",
        "tool calling is not",
        "function calling is not",
        "tools param requires",
        "tool choice requires",
    ]
    .iter()
    .any(|words| message.contains(words))
}
