//! The one way to a language model: wire formats, retries, the fence around note text, and the prose guard.

pub mod author;
mod client;
pub mod connection;
pub mod prompt;
pub mod prose;
mod reasoning;
mod wire;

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
        })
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
    #[error("it was cancelled")]
    Cancelled,
}
