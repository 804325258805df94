//! The servers that the settings offer by name.

use crate::settings::Change;
use serde::Serialize;
use tsify::Tsify;

/// Each with its address and its API.
const KNOWN: [(&str, &str, &str); 8] = [
    ("None: the built-in voice", "", "openai"),
    ("Ollama", "http://localhost:11434/v1", "openai"),
    ("LM Studio", "http://localhost:1234/v1", "openai"),
    ("llama.cpp", "http://localhost:9931/v1", "openai"),
    ("OpenAI", "https://api.openai.com/v1", "openai"),
    ("OpenRouter", "https://openrouter.ai/api/v1", "openai"),
    ("Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", "openai"),
    ("Anthropic", "https://api.anthropic.com/v1", "anthropic"),
];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Services {
    pub known: Vec<Service>,
    /// Stands for any address that is not known.
    pub other: Service,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Service {
    pub name: &'static str,
    pub url: &'static str,
    /// What choosing it does to the settings.
    pub changes: Vec<Change>,
}

pub fn all() -> Services {
    Services { known: KNOWN.map(service).into(), other: service(("Another server", "", "openai")) }
}

fn service((name, url, api): (&'static str, &'static str, &str)) -> Service {
    // One service's key must not go to the next.
    let values = [("modelUrl", url), ("modelApi", api), ("modelName", ""), ("modelKeyName", "")];
    Service { name, url, changes: values.map(|(key, value)| Change::set(key, value)).into() }
}
