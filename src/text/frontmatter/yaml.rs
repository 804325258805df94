//! The only user of `serde_yaml`, which is archived and must not see input that makes it slow.

use super::{Limit, MAX_DEPTH, Properties};
use crate::text::fold::fold;
use serde::de::DeserializeOwned;
use serde_yaml::Value;

/// Brackets inside strings can hide nesting from `bracket_depth`; this bounds what they can hide.
const MAX_BRACKETS: usize = 2048;
/// Each alias is expanded in full.
const MAX_ALIASES: usize = 8;

/// The properties, or `None` if the block is not a YAML mapping that is safe to parse.
pub(super) fn parse(block: &str) -> Result<Option<Properties>, Limit> {
    if block.trim().is_empty() {
        return Ok(Some(Properties::default()));
    }
    if bracket_depth(block) > MAX_DEPTH {
        return Err(Limit::Depth);
    }
    if is_costly(block) {
        return Ok(None);
    }
    let mapping = match serde_yaml::from_str(block) {
        Ok(Value::Mapping(mapping)) => mapping,
        Ok(Value::Null) => return Ok(Some(Properties::default())),
        Err(error) if error.to_string().contains("recursion limit") => return Err(Limit::Depth),
        _ => return Ok(None),
    };
    let mut pairs = Properties::default();
    for (key, value) in &mapping {
        let key = scalar(key).unwrap_or_default();
        let folded = fold(key.trim());
        match value.is_number().then(|| number_as_written(block, &key)).flatten() {
            Some(written) => pairs.push(&folded, written),
            None => flatten(&mut pairs, &folded, value, 0)?,
        }
    }
    Ok(Some(pairs))
}

/// A whole YAML file, or why it cannot be read.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let unchecked = after_text_fields(text);
    if bracket_depth(unchecked) > MAX_DEPTH || is_costly(unchecked) {
        return Err("it has too many brackets or aliases".into());
    }
    serde_yaml::from_str(text).map_err(|error| error.to_string())
}

/// What follows the opening run of fields that are surely text, in which brackets and stars mean nothing.
fn after_text_fields(text: &str) -> &str {
    let mut in_block = false;
    let mut is_text = |line: &str| {
        if in_block && (line.starts_with("  ") || line.trim().is_empty()) {
            return true;
        }
        let Some((key, value)) = line.trim_end().split_once(": ") else { return false };
        in_block = value == "|-";
        let is_plain = |text: &str| !text.starts_with(' ') && !text.contains(['[', '{', '"', '\'', '&', '*', '|', '>']);
        let inner = value.strip_prefix('"').map(|rest| rest.replace("\\\\", "").replace("\\\"", ""));
        is_plain(key)
            && (in_block
                || is_plain(value)
                || inner.is_some_and(|rest| rest.ends_with('"') && rest.matches('"').count() == 1))
    };
    &text[text.split_inclusive('\n').take_while(|line| is_text(line)).map(str::len).sum::<usize>()..]
}

fn is_costly(block: &str) -> bool {
    let may_expand = block.contains('&') && block.matches('*').count() > MAX_ALIASES;
    may_expand || block.matches(['[', '{']).count() > MAX_BRACKETS
}

/// To YAML, `1.10` is 1.1 and `0x1F` is 31.
fn number_as_written<'a>(block: &'a str, key: &str) -> Option<&'a str> {
    let written = block.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':')?.split_whitespace().next());
    written.filter(|written| !written.starts_with(['&', '*', '!', '#']))
}

fn bracket_depth(block: &str) -> usize {
    let depths = block.bytes().scan(0usize, |depth, byte| {
        match byte {
            b'[' | b'{' => *depth += 1,
            b']' | b'}' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn flatten(pairs: &mut Properties, key: &str, value: &Value, depth: usize) -> Result<(), Limit> {
    if depth > MAX_DEPTH {
        return Err(Limit::Depth);
    }
    if let Some(text) = scalar(value).or_else(|| unquoted_link(value)) {
        pairs.push(key, &text);
        return Ok(());
    }
    let mut nested = |item| flatten(pairs, key, item, depth + 1);
    match value {
        Value::Sequence(items) => items.iter().try_for_each(nested),
        Value::Mapping(mapping) => mapping.values().try_for_each(nested),
        Value::Tagged(tagged) => nested(&tagged.value),
        _ => Ok(()),
    }
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(flag) => Some(flag.to_string()),
        _ => None,
    }
}

/// To YAML, `[[Name]]` without quotes is a list in a list, split at the name's commas.
fn unquoted_link(value: &Value) -> Option<String> {
    let [Value::Sequence(inner)] = value.as_sequence()?.as_slice() else { return None };
    let parts: Vec<String> = inner.iter().map(scalar).collect::<Option<_>>()?;
    Some(format!("[[{}]]", parts.join(", ")))
}
