//! Reads the plain YAML that nearly all frontmatter is, several times faster than the full parser.
//! It declines whatever it is not sure of, and a property test holds the two to the same results.
//! The one difference is that it leaves a number in a list as it was written.

use super::Properties;
use crate::text::fold::folded;
use crate::text::{eights, lines_with_offsets};
use smallvec::SmallVec;
use std::borrow::Cow;

pub fn parse(block: &str) -> Option<Properties> {
    let is_odd = |c: char| match c {
        ' '..='~' | '\n' | '\u{4e00}'..='\u{9fff}' => false,
        _ => c.is_control() || c.is_whitespace() || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}'),
    };
    if !eights::is_plain_without([(0, 9), (0x0b, 0x1f), (0x7f, 0x7f)], block) && block.contains(is_odd) {
        return None;
    }
    let mut properties = Properties::with_room(block.len());
    let mut keys = SmallVec::<[&str; 16]>::new();
    // The key whose value may still come as a list, and that list's indentation.
    let mut open: Option<(Cow<str>, Option<usize>)> = None;
    let mut lines =
        lines_with_offsets(block).map(|(_, line)| line.trim_ascii_end()).filter(|line| !line.is_empty()).peekable();
    while let Some(line) = lines.next() {
        let content = line.trim_ascii_start();
        // A dash alone is an empty item.
        if let Some(item) = content.strip_prefix("- ").or((content == "-").then_some("null")) {
            let (key, indent) = open.as_mut()?;
            if *indent.get_or_insert(line.len() - content.len()) != line.len() - content.len() {
                return None;
            }
            properties.push(key, scalar(item.trim_ascii_start())?);
            continue;
        }
        let colon = eights::find(b':', line.as_bytes())?;
        let (key, value) = (&line[..colon], &line[colon + 1..]);
        if !is_name(key) || !(value.is_empty() || value.starts_with(' ')) {
            return None;
        }
        if keys.len() == MOST_KEYS || keys.iter().any(|other| other.eq_ignore_ascii_case(key)) {
            return None;
        }
        keys.push(key);
        let (key, value) = (folded(key), value.trim_ascii_start());
        match value.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            // As people type a link.
            Some(link) if link.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).is_some_and(is_name) => {
                properties.push(&key, value);
            }
            Some(list) if list.contains(['[', ']', '{', '}', ':', '?']) => return None,
            Some("") => {}
            Some(list) => list
                .split(',')
                .try_for_each(|item| scalar(item.trim_ascii()).map(|item| properties.push(&key, item)))?,
            None if value.is_empty() => {}
            // As programs write a long value. A second line of it is declined, as no key is indented.
            // A line of spaces would set its indentation.
            None if matches!(value, ">-" | "|-" | ">" | "|") && !has_a_line_of_spaces(block) => {
                properties.push(&key, lines.next_if(|text| text.starts_with(' ')).unwrap_or_default());
            }
            None => properties.push(&key, scalar(value)?),
        }
        open = value.is_empty().then_some((key, None));
    }
    Some(properties)
}

/// Looking for duplicates takes quadratic time.
const MOST_KEYS: usize = 64;

fn has_a_line_of_spaces(block: &str) -> bool {
    block.lines().any(|line| !line.is_empty() && line.trim_ascii().is_empty())
}

/// Words that YAML reads as they stand, as a key or in a list.
fn is_name(text: &str) -> bool {
    text.len() <= 100
        && text.starts_with(char::is_alphabetic)
        && !text.ends_with(' ')
        && !["null", "true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word))
        && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-' | '.' | ' '))
}

/// Empty for null.
fn scalar(written: &str) -> Option<&str> {
    match written.chars().next()? {
        mark @ ('"' | '\'') => written[1..].strip_suffix(mark).filter(|inner| !inner.contains([mark, '\\'])),
        _ if matches!(written, "null" | "Null" | "NULL") => Some(""),
        // The full parser respells these.
        _ if matches!(written, "True" | "TRUE" | "False" | "FALSE")
            || ["0x", "0o", "0b"].iter().any(|base| written.starts_with(base)) =>
        {
            None
        }
        first => Some(written).filter(|_| {
            let opens_plainly = first.is_ascii_alphanumeric() || first == '/' || !first.is_ascii();
            let bytes = written.as_bytes();
            let ends_a_key = |colon: usize| matches!(bytes.get(colon + 1), None | Some(b' '));
            opens_plainly && eights::find(b'#', bytes).is_none() && !eights::find_all(b':', bytes).any(ends_a_key)
        }),
    }
}
