//! Requests and replies in the OpenAI-compatible and Anthropic formats.

use super::prompt::Prompt;
use super::{Fault, Model, reasoning};
use crate::order::Order;
use crate::run::{Request, Response};
use crate::settings::ModelApi;
use crate::text::fold::collapse_whitespace;
use serde_json::{Value, json};

const ANTHROPIC_VERSION: &str = "2023-06-01";
const LONGEST_SERVER_MESSAGE: usize = 200;

#[derive(Debug)]
pub struct Reply {
    /// Without reasoning. Empty if the model declined.
    pub text: String,
    pub is_cut_off: bool,
}

/// An error, whether it came as a status or in the body of a 200.
pub struct ServerError {
    pub status: u16,
    pub is_out_of_credit: bool,
    message: String,
}

impl Model {
    pub(super) fn request(&self, endpoint: &str, body: Option<Value>) -> Request {
        let mut headers = vec![("content-type".to_owned(), "application/json".to_owned())];
        let (key_header, key_prefix) = match self.api {
            ModelApi::Openai => ("authorization", "Bearer "),
            ModelApi::Anthropic => {
                headers.push(("anthropic-version".into(), ANTHROPIC_VERSION.into()));
                ("x-api-key", "")
            }
        };
        Request {
            url: format!("{}/{endpoint}", self.base_url),
            headers,
            body: body.map(|body| format!("{body:#}")),
            key_name: self.key_name.clone(),
            key_header: key_header.into(),
            key_prefix: key_prefix.into(),
            timeout_ms: self.timeout_seconds * 1000,
        }
    }

    /// It carries no tools, and no temperature, which reasoning models refuse.
    pub(super) fn chat_request(&self, prompt: &Prompt, max_tokens: u32) -> Request {
        let user = json!({"role": "user", "content": prompt.user()});
        match self.api {
            ModelApi::Anthropic => self.request("messages", Some(json!({"model": self.name, "max_tokens": max_tokens, "system": prompt.system(), "messages": [user]}))),
            ModelApi::Openai => {
                let limit = self.token_limit_field();
                let messages = [json!({"role": "system", "content": prompt.system()}), user];
                self.request("chat/completions", Some(json!({"model": self.name, limit: max_tokens, "messages": messages})))
            }
        }
    }

    /// OpenAI's newer models refuse the old name, and Ollama knows no other.
    pub(super) fn token_limit_field(&self) -> &'static str {
        let is_openai = self.host_name() == "api.openai.com" || self.host_name().ends_with(".openai.azure.com");
        if is_openai { "max_completion_tokens" } else { "max_tokens" }
    }

    pub(super) fn list_request(&self) -> Request {
        self.request(if self.api == ModelApi::Anthropic { "models?limit=1000" } else { "models" }, None)
    }

    pub(super) fn reply(&self, body: &Value) -> Result<Reply, Fault> {
        let (content, stop) = match self.api {
            ModelApi::Openai if body["choices"][0]["message"].is_object() => {
                (&body["choices"][0]["message"]["content"], &body["choices"][0]["finish_reason"])
            }
            ModelApi::Anthropic if body["content"].is_array() => (&body["content"], &body["stop_reason"]),
            _ => return Err(Fault::NotThisApi),
        };
        let text: String = match content {
            Value::Array(blocks) => blocks
                .iter()
                .filter(|block| block["type"] == "text")
                .filter_map(|block| block["text"].as_str())
                .collect(),
            other => other.as_str().unwrap_or_default().into(),
        };
        let stop = stop.as_str().unwrap_or_default();
        let text = if matches!(stop, "content_filter" | "refusal") { "" } else { reasoning::stripped(&text) };
        Ok(Reply {
            text: text.into(),
            is_cut_off: matches!(stop, "length" | "max_tokens" | "model_context_window_exceeded" | "pause_turn"),
        })
    }
}

pub fn model_names(body: &Value) -> Result<Vec<String>, Fault> {
    // Ollama sends null for an empty list.
    let listed = body.get("data").ok_or(Fault::NotThisApi)?.as_array().into_iter().flatten();
    let mut names: Vec<String> = listed.filter_map(|model| model["id"].as_str()).map(String::from).collect();
    names.order();
    Ok(names)
}

/// The body as JSON, which is null if it is none, or the error that the response holds.
pub fn checked(response: &Response) -> Result<Value, ServerError> {
    let body: Value = serde_json::from_str(response.body.trim_start_matches('\u{feff}')).unwrap_or_default();
    checked_body(body, response.status)
}

pub fn checked_body(body: Value, status: u16) -> Result<Value, ServerError> {
    // Gemini wraps its error in a list, and OpenRouter may put one in the choice.
    let error =
        [&body["error"], &body[0]["error"], &body["choices"][0]["error"]].into_iter().find(|error| !error.is_null());
    let is_success = (200..300).contains(&status);
    if is_success && error.is_none() {
        return Ok(body);
    }
    let error = error.unwrap_or(&body);
    let stated =
        error["code"].as_u64().and_then(|code| u16::try_from(code).ok()).filter(|code| (400..600).contains(code));
    let is_overloaded = error["type"] == "overloaded_error";
    Err(ServerError {
        status: if is_success { stated.unwrap_or(if is_overloaded { 529 } else { status }) } else { status },
        is_out_of_credit: [&error["code"], &error["type"]].iter().any(|name| *name == "insufficient_quota"),
        message: collapse_whitespace(error["message"].as_str().or(error.as_str()).unwrap_or_default())
            .chars()
            .take(LONGEST_SERVER_MESSAGE)
            .collect(),
    })
}

impl From<ServerError> for Fault {
    fn from(error: ServerError) -> Self {
        let advice = match error.status {
            _ if error.is_out_of_credit => "add credit to the account",
            300..=399 => "give the address that it redirects to",
            401 => "check the API key; on another device it has to be entered again",
            402 => "add credit to the account",
            403 => "check that the key may use this model",
            404 | 405 => "check the address and the model's name",
            408 | 429 => "wait a little, then try again",
            500.. => "the fault is the server's, so try again later",
            _ => "check the model's name and the API",
        };
        Self::Refused { status: error.status, said: error.message, advice }
    }
}
