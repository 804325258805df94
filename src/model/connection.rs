//! Helps to set a model up. These requests hold nothing from the vault.

use super::prompt::Prompt;
use super::{Model, wire};
use crate::error::Error;
use crate::run::Host;

const GREETING: &str = "This is a test of the connection.\n---\nReply with one word.";
const GREETING_TOKENS: u32 = 32;

fn model(host: &Host) -> Result<Model, Error> {
    Model::of(host.vault().settings())
        .ok_or_else(|| Error::Model("no server is set; choose a preset or enter an address".into()))
}

pub async fn list_models(host: &Host) -> Result<Vec<String>, Error> {
    let model = model(host)?;
    Ok(wire::model_names(&model.call(host, model.list_request()).await?)?)
}

/// A real call, since a list of models proves neither the key nor the model's name.
pub async fn test(host: &Host) -> Result<String, Error> {
    let model = model(host)?;
    model.complete(host, &Prompt::new(GREETING, Vec::new()), GREETING_TOKENS).await?;
    Ok(format!("{} answered at {}.", model.name, model.host_name()))
}
