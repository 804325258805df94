//! Writes text that Revenant did not compose so that it stays text.

use super::fold::collapse_whitespace;
use super::live::is_live;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Templater and Dataview read rendered text, where a backslash is gone. This stays.
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// `text` on one line, with nothing in it that Markdown or a plugin would act on.
pub fn plain(text: &str) -> String {
    let chars: Vec<char> = collapse_whitespace(text).chars().filter(|c| !c.is_control()).collect();
    let mut escaped = String::new();
    for (index, &c) in chars.iter().enumerate() {
        let before = index.checked_sub(1).map_or(' ', |previous| chars[previous]);
        let after = chars.get(index + 1).copied().unwrap_or(' ');
        let needs_backslash = match c {
            '\\' | '`' | '[' | ']' | '<' | '*' | '$' => true,
            '%' | '=' | '~' => before == c || after == c,
            '_' => !(before.is_alphanumeric() && after.is_alphanumeric()),
            '#' | '^' => !before.is_alphanumeric(),
            _ => false,
        };
        let splits_a_mark = matches!((before, c), ('<', '%') | ('%', '>') | (':', ':') | ('&', '#') | ('{', '{'))
            || (before == '<' && c != ' ')
            || (before == '&' && c.is_ascii_alphabetic() && chars[index..].iter().take(12).any(|&c| c == ';'))
            || (c == ':'
                && before.is_ascii_alphabetic()
                && (escaped.len() >= 8 && ends_in_scheme(&escaped) || after == '/'))
            || (before == '`' && " =$".contains(c));
        if splits_a_mark {
            escaped.push(ZERO_WIDTH_SPACE);
        }
        if needs_backslash {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped.replace("\\:", &format!("\\{ZERO_WIDTH_SPACE}:"))
}

fn ends_in_scheme(text: &str) -> bool {
    let ends_in = |scheme: &str| {
        text.len()
            .checked_sub(scheme.len())
            .and_then(|at| text.get(at..))
            .is_some_and(|end| end.eq_ignore_ascii_case(scheme))
    };
    ends_in("obsidian") || ends_in("javascript")
}

/// The text that [`plain`] was given.
pub fn unescaped(text: &str) -> String {
    let mut chars = text.chars().filter(|&c| c != ZERO_WIDTH_SPACE).peekable();
    let mut plain = String::new();
    while let Some(c) = chars.next() {
        let escaped = if c == '\\' { chars.next_if(char::is_ascii_punctuation) } else { None };
        plain.push(escaped.unwrap_or(c));
    }
    plain
}

/// Whether `[[name]]` is a link to `name` and nothing more.
pub fn fits_wikilink(name: &str) -> bool {
    let breaks_link = |c: char| "#|^:[]`\\<".contains(c) || c.is_control();
    !name.is_empty() && name == name.trim() && !name.contains(breaks_link) && !is_live(name)
}

pub fn markdown_link(label: &str, path: &str) -> String {
    format!("[{}]({})", plain(label), destination(path))
}

/// A path as it stands between the round brackets of a link.
pub fn destination(path: &str) -> String {
    const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    utf8_percent_encode(path, ENCODED).to_string()
}
