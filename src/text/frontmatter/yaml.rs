//! The only user of `serde_yaml`, which is archived and must not see input that makes it slow.

use super::{Limit, MAX_DEPTH, Property, push};
use crate::text::fold::fold;
use serde_yaml::Value;

/// Brackets inside strings can hide nesting from `bracket_depth`; this bounds what they can hide.
const MAX_BRACKETS: usize = 2048;
/// Each alias is expanded in full.
const MAX_ALIASES: usize = 8;

/// The properties, or `None` if the block is not a YAML mapping that is safe to parse.
pub fn parse(block: &str) -> Result<Option<Vec<Property>>, Limit> {
    if block.trim().is_empty() {
        return Ok(Some(Vec::new()));
    }
    if bracket_depth(block) > MAX_DEPTH {
        return Err(Limit::Depth);
    }
    let may_expand = block.contains('&') && block.matches('*').count() > MAX_ALIASES;
    if may_expand || block.matches(['[', '{']).count() > MAX_BRACKETS {
        return Ok(None);
    }
    let mapping = match serde_yaml::from_str(block) {
        Ok(Value::Mapping(mapping)) => mapping,
        Ok(Value::Null) => return Ok(Some(Vec::new())),
        Err(error) if error.to_string().contains("recursion limit") => return Err(Limit::Depth),
        _ => return Ok(None),
    };
    let mut pairs = Vec::new();
    for (key, value) in &mapping {
        flatten(&mut pairs, &fold(scalar(key).unwrap_or_default().trim()), value, 0)?;
    }
    Ok(Some(pairs))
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

fn flatten(pairs: &mut Vec<Property>, key: &str, value: &Value, depth: usize) -> Result<(), Limit> {
    if depth > MAX_DEPTH {
        return Err(Limit::Depth);
    }
    if let Some(text) = scalar(value).or_else(|| unquoted_link(value)) {
        push(pairs, key, &text);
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
