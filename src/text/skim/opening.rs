//! What the start of a line tells of it.

use super::Declined;
use crate::text::eights;

pub enum Opening {
    Blank,
    Text,
    Quote,
    Rule,
    Item { width: usize },
    Heading { level: usize },
    Fence { mark: u8, length: usize },
}

impl Opening {
    /// `rest` starts at a byte that is no space.
    pub fn of(rest: &[u8]) -> Result<Self, Declined> {
        let is_spaced = |at: usize| matches!(rest.get(at), None | Some(b' ' | b'\t' | b'\n'));
        let item = |width: usize| match rest.get(width) {
            Some(b'\t') => Err(Declined),
            _ => Ok(if is_spaced(width) { Self::Item { width } } else { Self::Text }),
        };
        let Some(&first) = rest.first() else { return Ok(Self::Blank) };
        Ok(match first {
            b'\n' => Self::Blank,
            b'>' => Self::Quote,
            b'-' | b'*' | b'_' | b'=' | b'|' | b':' if has_only_marks(rest) => {
                let length = run_of(first, rest);
                match (first, length) {
                    _ if !is_blank(&rest[length..]) => return Err(Declined),
                    (b'-' | b'*', 1) => item(1)?,
                    (b'-' | b'*' | b'_', 3..) => Self::Rule,
                    _ => return Err(Declined),
                }
            }
            b'-' | b'*' | b'+' => item(1)?,
            b'0'..=b'9' => match rest.iter().take(10).position(|byte| !byte.is_ascii_digit()) {
                Some(digits) if matches!(rest[digits], b'.' | b')') => item(digits + 1)?,
                _ => Self::Text,
            },
            b'#' | b'`' | b'~' => match (first, run_of(first, rest)) {
                (b'#', level @ ..=6) if rest.get(level).is_some_and(u8::is_ascii_control) => return Err(Declined),
                (b'#', level @ ..=6) if is_spaced(level) => Self::Heading { level },
                (b'`' | b'~', length @ 3..) => Self::Fence { mark: first, length },
                _ => Self::Text,
            },
            _ => Self::Text,
        })
    }
}

/// As a rule, a heading's underline and a table's second line have.
fn has_only_marks(rest: &[u8]) -> bool {
    rest.iter().find(|byte| !b"-*_=|: \t\x0b\x0c".contains(byte)).is_none_or(|&byte| byte == b'\n')
}

/// Whether the line at `start` reads the same whatever stands above it, unless that is unclosed code or HTML.
pub fn starts_afresh(bytes: &[u8], start: usize) -> bool {
    match &bytes[start..] {
        [b'-' | b'*', b' ', rest @ ..] if !has_only_marks(rest) => true,
        [b'#', b' ', ..] | [b'#', b'#', b' ', ..] | [b'#', b'#', b'#', b' ', ..] => true,
        [first, ..] => *first > b' ' && bytes[..start].ends_with(b"\n\n"),
        [] => true,
    }
}

/// The first such line after the one at `start`.
pub fn next_fresh_start(body: &str, mut start: usize) -> usize {
    loop {
        start = body.len().min(line_end(body, start) + 1);
        if starts_afresh(body.as_bytes(), start) {
            return start;
        }
    }
}

pub fn line_end(body: &str, from: usize) -> usize {
    eights::find(b'\n', &body.as_bytes()[from..]).map_or(body.len(), |length| from + length)
}

pub fn is_blank(rest: &[u8]) -> bool {
    rest.iter().find(|byte| !matches!(byte, b' ' | b'\t')).is_none_or(|&byte| byte == b'\n')
}

pub fn spaces(bytes: &[u8]) -> usize {
    run_of(b' ', bytes)
}

pub fn run_of(mark: u8, bytes: &[u8]) -> usize {
    bytes.iter().take_while(|&&byte| byte == mark).count()
}
