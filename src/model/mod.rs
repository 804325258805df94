//! The one way to a language model: wire formats, retries, the fence around note text, and the prose guard.

pub mod author;
pub mod chat;
mod chat_request;
mod client;
pub mod connection;
pub mod conversation;
pub mod prompt;
pub mod prose;
mod reasoning;
pub mod services;
mod stream;
mod wire;

use crate::error::Error;
use crate::settings::{ModelApi, Settings};

/// A server and a model on it. The key is the host's, and never enters the core.
#[derive(Clone, Debug)]
pub struct Model {
    /// Without a final slash.
    base_url: String,
    api: ModelApi,
    name: String,
    key_name: String,
    timeout_seconds: u32,
    context_tokens: u32,
}

impl Model {
    /// `None` until the user has named a server.
    pub fn of(settings: &Settings) -> Option<Self> {
        // People paste the address of the endpoint, or of the bare server, as often as the base.
        let typed = settings.model_url.trim_end_matches('/');
        let base = ["/chat/completions", "/messages", "/models"]
            .iter()
            .find_map(|endpoint| typed.strip_suffix(endpoint))
            .unwrap_or(typed);
        let (_, address) = base.split_once("://")?;
        Some(Self {
            base_url: if address.contains('/') { base.into() } else { format!("{base}/v1") },
            api: settings.model_api,
            name: settings.model_name.clone(),
            key_name: settings.model_key_name.clone(),
            timeout_seconds: settings.model_timeout_seconds,
            context_tokens: settings.model_context_tokens,
        })
    }

    /// How many tokens the model can take in. Ollama's default is small, and it drops the excess without a word.
    pub fn context_tokens(&self) -> usize {
        match self.context_tokens {
            0 if self.host_name().ends_with(":11434") => 4096,
            0 if self.base_url.starts_with("http://") => 16_384,
            0 => 100_000,
            set => set as usize,
        }
    }

    fn check_named(&self) -> Result<(), Fault> {
        if self.name.is_empty() { Err(Fault::NoModelName) } else { Ok(()) }
    }

    fn host_name(&self) -> &str {
        self.base_url.split('/').nth(2).unwrap_or_default()
    }
}

/// Why a call gave no text. Each message says what to do about it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("no model is chosen; pick one from the server's list")]
    NoModelName,
    #[error("{server} could not be reached ({cause}); check the address, and that the server is running")]
    Unreachable { server: String, cause: String },
    #[error("the server did not answer within {0} seconds; raise the time limit or choose a smaller model")]
    TimedOut(u32),
    #[error("the server answered {status}{}; {advice}", if said.is_empty() { String::new() } else { format!(" ({said})") })]
    Refused { status: u16, said: String, advice: &'static str },
    #[error("the answer is not in the chosen API's format; check the address and the API")]
    NotThisApi,
    #[error(
        "{0} does not support tool calls, which the assistant needs; choose a model that does, such as llama3.1 or qwen3 on Ollama"
    )]
    NoTools(String),
    #[error("the reply broke off before its end; try again")]
    BrokenStream,
    #[error("it was cancelled")]
    Cancelled,
    /// With the text that had arrived by then.
    #[error("it was stopped in mid-reply")]
    Interrupted(String),
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Model(fault.to_string())
    }
}
