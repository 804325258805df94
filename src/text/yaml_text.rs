//! Writes text as a YAML value that every parser reads back as that same text.

use std::fmt::Write;

/// What older parsers read as a boolean or as nothing.
const KEYWORDS: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];

/// Without quotation marks where that is safe.
pub fn name(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphabetic)
        && !text.ends_with(' ')
        && text.chars().all(|c| c.is_alphanumeric() || " -_./".contains(c))
        && !KEYWORDS.iter().any(|keyword| text.eq_ignore_ascii_case(keyword));
    if is_plain { text.into() } else { quoted(text) }
}

pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            '\n' => quoted.push_str("\\n"),
            '\t' => quoted.push_str("\\t"),
            _ if needs_escape(c) => drop(write!(quoted, "\\u{:04X}", c as u32)),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}

/// For a top-level key: a block if the text has several lines and a block can hold it exactly.
pub fn paragraphs(text: &str) -> String {
    let fits_block = text.contains('\n')
        && !text.contains(|c| needs_escape(c) && c != '\n' && c != '\t')
        && !text.trim_start_matches('\n').starts_with([' ', '\t'])
        && !text.trim_end_matches([' ', '\t']).ends_with('\n');
    if !fits_block {
        return quoted(text);
    }
    let lines = text.split('\n').map(|line| if line.is_empty() { "\n".into() } else { format!("\n  {line}") });
    format!("|-{}", lines.collect::<String>())
}

/// Unprintable to YAML, or a line break to some parsers.
fn needs_escape(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
