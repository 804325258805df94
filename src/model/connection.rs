//! Helps to set a model up. These requests hold nothing from the vault.

use super::prompt::Prompt;
use super::{Fault, Model, wire};
use crate::error::Error;
use crate::run::Host;

const GREETING: &str = "This is a test of the connection.\n---\nReply with one word.";
const GREETING_TOKENS: u32 = 32;

fn model(host: &Host) -> Result<Model, Error> {
    Model::of(host.vault().settings())
        .ok_or_else(|| Error::Model("no server is set; choose a preset or enter an address".into()))
}

fn explained(fault: Fault) -> Error {
    Error::Model(fault.to_string())
}

pub async fn list_models(host: &Host) -> Result<Vec<String>, Error> {
    let model = model(host)?;
    model.call(host, model.list_request()).await.and_then(|body| wire::model_names(&body)).map_err(explained)
}

/// A real call, since a list of models proves neither the key nor the model's name.
pub async fn test(host: &Host) -> Result<String, Error> {
    let model = model(host)?;
    if model.name.is_empty() {
        return Err(explained(Fault::NoModelName));
    }
    let request = model.chat_request(&Prompt::new(GREETING, Vec::new()), GREETING_TOKENS);
    model.call(host, request).await.and_then(|body| model.reply(&body)).map_err(explained)?;
    Ok(format!("{} answered at {}.", model.name, model.host_name()))
}
