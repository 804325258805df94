//! Copies a note into wasm and runs only the two parsers over it.

use pulldown_cmark::{Options, Parser};
use wasm_bindgen::prelude::wasm_bindgen;

/// Gives a count, so that none of the work can be optimised away.
#[wasm_bindgen]
pub fn parse(bytes: &[u8]) -> usize {
    let text = std::str::from_utf8(bytes).unwrap_or_default();
    let (yaml, body) = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---")).unwrap_or(("", text));
    let has_properties = !yaml.is_empty() && serde_yaml::from_str::<serde_yaml::Value>(yaml).is_ok();
    let options = Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_STRIKETHROUGH;
    usize::from(has_properties) + Parser::new_ext(body, options).count()
}
