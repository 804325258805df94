//! A conversation with tools in each provider's format. Earlier calls are sent as calls, and never as text.

use super::Model;
use super::chat::Chat;
use super::conversation::{Attachment, Message, ToolCall, ToolResult};
use super::prompt::Inert;
use crate::run::Request;
use crate::settings::ModelApi;
use crate::text::fold::Fingerprint;
use rustc_hash::FxHashSet;
use serde_json::{Value, json};

/// What Gemini takes in place of the signature of a call that another model made.
const NO_SIGNATURE: &str = "skip_thought_signature_validator";
/// Some chat templates refuse a request that does not follow a reply.
const NO_REPLY: &str = "(I gave no further reply.)";
/// OpenAI's limit.
const LONGEST_ID: usize = 40;

impl Model {
    pub fn tool_request(&self, chat: &Chat) -> Request {
        let tools = chat.tools.iter();
        match self.api {
            ModelApi::Openai => {
                let tools: Vec<Value> = tools
                    .map(|tool| json!({"type": "function", "function": {"name": tool.name, "description": tool.description, "parameters": tool.parameters}}))
                    .collect();
                let body = json!({"model": self.name, self.token_limit_field(): chat.max_tokens, "stream": true, "tools": tools, "messages": self.openai_messages(chat)});
                self.request("chat/completions", Some(body))
            }
            ModelApi::Anthropic => {
                let tools: Vec<Value> = tools.map(|tool| json!({"name": tool.name, "description": tool.description, "input_schema": tool.parameters})).collect();
                let body = json!({"model": self.name, "max_tokens": chat.max_tokens, "stream": true, "system": chat.system, "tools": tools, "messages": self.anthropic_messages(chat)});
                self.request("messages", Some(body))
            }
        }
    }

    /// Gives a call's id in a form that this server takes. In a message that goes back as it came, the id must stay.
    fn ids<'a>(&self, chat: &'a Chat) -> impl Fn(&str) -> String + use<'a> {
        let replayed = chat.messages.iter().flat_map(|message| match message {
            Message::Assistant { calls, original: Some(original), .. } if original.origin == self.origin() => {
                &calls[..]
            }
            _ => &[],
        });
        let kept: FxHashSet<&str> = replayed.map(|call| call.id.as_str()).collect();
        // Mistral's models take nine letters or digits, and nothing else.
        let is_strict = self.name.to_lowercase().contains("stral");
        move |id| {
            if kept.contains(id) || (!is_strict && id.len() <= LONGEST_ID && safe(id) == id) {
                id.into()
            } else {
                format!("{:09x}", Fingerprint::of(id).number() % (1 << 36))
            }
        }
    }

    fn openai_messages(&self, chat: &Chat) -> Vec<Value> {
        let id = self.ids(chat);
        let mut messages = vec![json!({"role": "system", "content": chat.system})];
        // A tool's answer can only be text, so its files follow the last answer as the user's.
        let mut files: Vec<Value> = Vec::new();
        for (index, message) in chat.messages.iter().enumerate() {
            let is_unanswered = messages.last().is_some_and(|last| last["role"] == "user" || last["role"] == "tool");
            if is_unanswered && matches!(message, Message::User { .. } | Message::Guidance { .. }) {
                messages.push(json!({"role": "assistant", "content": NO_REPLY}));
            }
            match message {
                // Parts are for images and PDFs. Not every server takes them.
                Message::User { text, attachments } if attachments.iter().all(Attachment::is_text) => {
                    let files: String = attachments.iter().map(|file| fenced(file) + "\n\n").collect();
                    messages.push(json!({"role": "user", "content": files + text}));
                }
                Message::User { text, attachments } => {
                    let parts: Vec<Value> = attachments.iter().map(openai_part).chain([text_part(text)]).collect();
                    messages.push(json!({"role": "user", "content": parts}));
                }
                Message::Guidance { text } => messages.push(json!({"role": "user", "content": text})),
                Message::Assistant { original: Some(original), .. } if original.origin == self.origin() => {
                    messages.push(original.message.clone())
                }
                Message::Assistant { text, calls, .. } if calls.is_empty() => {
                    messages.push(json!({"role": "assistant", "content": text}))
                }
                Message::Assistant { text, calls, .. } => {
                    let calls: Vec<Value> = calls.iter().map(|call| self.openai_call(call, id(&call.id))).collect();
                    messages.push(json!({"role": "assistant", "content": text, "tool_calls": calls}));
                }
                Message::Tool(result) => {
                    messages.push(
                        json!({"role": "tool", "tool_call_id": id(&result.call_id), "content": result_text(result)}),
                    );
                    files.extend(result.attachment.as_ref().map(openai_part));
                    if !files.is_empty() && !matches!(chat.messages.get(index + 1), Some(Message::Tool(_))) {
                        messages.push(json!({"role": "user", "content": std::mem::take(&mut files)}));
                    }
                }
                Message::Remark { .. } | Message::Summary { .. } => {}
            }
        }
        messages
    }

    fn openai_call(&self, call: &ToolCall, id: String) -> Value {
        let mut value = json!({"id": id, "type": "function", "function": {"name": safe(&call.name), "arguments": arguments(call).to_string()}});
        if self.host_name() == "generativelanguage.googleapis.com" {
            value["extra_content"] = json!({"google": {"thought_signature": NO_SIGNATURE}});
        }
        value
    }

    fn anthropic_messages(&self, chat: &Chat) -> Vec<Value> {
        let id = self.ids(chat);
        let mut turns: Vec<(&str, Vec<Value>)> = Vec::new();
        for message in &chat.messages {
            let (role, mut blocks): (_, Vec<Value>) = match message {
                Message::User { text, attachments } => {
                    ("user", attachments.iter().map(anthropic_block).chain([text_part(text)]).collect())
                }
                Message::Guidance { text } => ("user", vec![text_part(text)]),
                Message::Assistant { original: Some(original), .. } if original.origin == self.origin() => {
                    ("assistant", original.message.as_array().cloned().unwrap_or_default())
                }
                Message::Assistant { text, calls, .. } => {
                    let call = |call: &ToolCall| json!({"type": "tool_use", "id": id(&call.id), "name": safe(&call.name), "input": arguments(call)});
                    ("assistant", [text_part(text)].into_iter().chain(calls.iter().map(call)).collect())
                }
                Message::Tool(result) => {
                    let content: Vec<Value> = [text_part(&result_text(result))]
                        .into_iter()
                        .chain(result.attachment.as_ref().map(anthropic_block))
                        .collect();
                    (
                        "user",
                        vec![
                            json!({"type": "tool_result", "tool_use_id": id(&result.call_id), "content": content, "is_error": result.is_error}),
                        ],
                    )
                }
                Message::Remark { .. } | Message::Summary { .. } => continue,
            };
            // The API refuses an empty text.
            blocks.retain(|block| {
                block["type"] != "text" || block["text"].as_str().is_some_and(|text| !text.trim().is_empty())
            });
            match turns.last_mut() {
                Some((last, earlier)) if *last == role => earlier.extend(blocks),
                _ if blocks.is_empty() => {}
                _ => turns.push((role, blocks)),
            }
        }
        turns.into_iter().map(|(role, content)| json!({"role": role, "content": content})).collect()
    }
}

fn result_text(result: &ToolResult) -> String {
    Inert::of(&result.content).fenced()
}

fn text_part(text: &str) -> Value {
    json!({"type": "text", "text": text})
}

fn fenced(attachment: &Attachment) -> String {
    Inert::of(&json!({"attachment": attachment.name, "text": attachment.data})).fenced()
}

fn openai_part(attachment: &Attachment) -> Value {
    let address = || format!("data:{};base64,{}", attachment.media_type, attachment.data);
    match attachment.media_type.as_str() {
        Attachment::TEXT => text_part(&fenced(attachment)),
        Attachment::PDF => json!({"type": "file", "file": {"filename": attachment.name, "file_data": address()}}),
        _ => json!({"type": "image_url", "image_url": {"url": address()}}),
    }
}

fn anthropic_block(attachment: &Attachment) -> Value {
    let kind = match attachment.media_type.as_str() {
        Attachment::TEXT => return text_part(&fenced(attachment)),
        Attachment::PDF => "document",
        _ => "image",
    };
    json!({"type": kind, "source": {"type": "base64", "media_type": attachment.media_type, "data": attachment.data}})
}

fn arguments(call: &ToolCall) -> Value {
    serde_json::from_str(&call.arguments).ok().filter(Value::is_object).unwrap_or_else(|| json!({}))
}

/// Providers allow few characters in names and ids, and each allows others.
fn safe(name: &str) -> String {
    let safe: String =
        name.chars().take(64).map(|c| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' }).collect();
    if safe.is_empty() { "_".into() } else { safe }
}
