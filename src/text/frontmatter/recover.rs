//! Reads properties line by line, for blocks that YAML refuses.
//! Bad YAML must never read as "no properties": that would admit a note that its properties exclude.

use super::Properties;
use crate::text::fold::fold;

pub fn by_line(block: &str) -> Properties {
    let mut pairs = Properties::default();
    let mut key = String::new();
    // Set while reading the lines of a block scalar or nested map, which belong to `key`.
    let mut parent_indent = None;
    for line in block.lines() {
        let content = line.trim();
        let indent = line.len() - line.trim_start().len();
        if content.is_empty() || content.starts_with('#') {
            continue;
        }
        if let Some(item) = content.strip_prefix('-') {
            push_values(&mut pairs, &key, item);
        } else if parent_indent.is_some_and(|parent| indent > parent) {
            push_values(&mut pairs, &key, content);
        } else if let Some((name, value)) = content.split_once([':', '：']) {
            key = fold(unquoted(name));
            let value = value.trim();
            let is_block_header = value.len() <= 2 && value.starts_with(['|', '>']);
            let is_open_list = value.starts_with('[') && !value.contains(']');
            parent_indent = (is_block_header || is_open_list || value.is_empty()).then_some(indent);
            if !is_block_header {
                push_values(&mut pairs, &key, value);
            }
        }
    }
    pairs
}

fn push_values(pairs: &mut Properties, key: &str, value: &str) {
    let value = value.split(" # ").next().unwrap_or_default().trim().trim_end_matches(',');
    let is_one_link = value.starts_with("[[") && value.matches("[[").count() == 1 && !value.starts_with("[[[");
    match value.strip_prefix('[') {
        Some(list) if !is_one_link && !list.contains("](") => {
            for item in list.strip_suffix(']').unwrap_or(list).split(',') {
                pairs.push(key, unquoted(item));
            }
        }
        _ if matches!(value, "null" | "~" | "]") || value.starts_with("# ") => {}
        _ => pairs.push(key, unquoted(value)),
    }
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', '“', '”'])
}
