//! Recognises the entries that Revenant wrote, so that they are never read as the user's words.

mod closing;
mod heading;
mod line;
mod reader;

pub use line::heading_level;

use super::fold::collapse_whitespace;
use super::{Span, date_value, eights, lines_with_offsets, links};
use chrono::NaiveDate;
use std::borrow::Cow;

pub const GHOST_HEADING: &str = "Ghost-self — ";
pub const BRIDGE_HEADING: &str = "Bridge — ";
pub const GHOST_BYLINE: &str = "Past-you (from ";
pub const BYLINE_MIDDLE: &str = ") reacting to current-you (";
pub const BRIDGE_MAPPING: &str = "plays the role of";
pub const BRIDGE_EXPERIMENT: &str = "Worth testing:";
/// Opens the user's reply to an entry. A tag or link and a colon follow.
pub const REPLY_LEAD: &str = "Reply on ";

#[derive(Clone, Debug)]
pub struct Entry {
    /// From the heading to the end of the prose.
    pub span: Span,
    pub run: Option<NaiveDate>,
    /// The folded topic key. `None` for a bridge, and empty where the heading was deleted.
    pub topic: Option<String>,
    pub quotes: Vec<String>,
    /// Link targets: the past and the current note, or the technical and the personal one.
    pub notes: Vec<String>,
    /// On one line.
    pub prose: String,
}

impl Entry {
    /// Where its heading is gone, this still tells about when it was written.
    pub fn day_of_current_note(&self) -> Option<NaiveDate> {
        date_value::leading_iso(links::base_name(self.notes.get(1)?))
    }
}

pub fn find(body: &str) -> Vec<Entry> {
    let may_hold = |pair| eights::may_hold_pair(pair, body.as_bytes());
    let dash = "—".as_bytes();
    let may_have_a_heading =
        eights::holds_either([dash[2], b'('], body.as_bytes()) && (may_hold([b' ', dash[0]]) || may_hold(*b"(r"));
    if may_have_a_heading && reader::has_an_opening(body) { reader::read_all(body) } else { Vec::new() }
}

/// The length of "Reply on [[topic]]:".
pub fn reply_lead(text: &str) -> Option<usize> {
    let topic = text.strip_prefix(REPLY_LEAD).filter(|topic| topic.starts_with(['#', '[']))?;
    let label_end = if topic.starts_with('[') { topic.find(']')? } else { 0 };
    let ends_it = |at: usize| at > label_end && topic[at + 1..].chars().next().is_none_or(char::is_whitespace);
    let (colon, _) = topic.match_indices(':').find(|(at, _)| ends_it(*at))?;
    Some(REPLY_LEAD.len() + colon + 1)
}

/// For a paragraph that has lost its heading, and so is in no entry.
pub fn is_a_bridges_prose(paragraph: &str) -> bool {
    eights::occurs_in(BRIDGE_EXPERIMENT, paragraph)
        && (paragraph.starts_with(BRIDGE_EXPERIMENT) || collapse_whitespace(paragraph).contains(BRIDGE_MAPPING))
}

/// The entry at or above a line, counted from 0, or else the first below it.
pub fn at(text: &str, line: usize) -> Option<Entry> {
    let position = lines_with_offsets(text).nth(line).map_or(text.len(), |(start, _)| start);
    let headed = find(text).into_iter().filter(|entry| entry.topic.as_deref() != Some(""));
    headed.reduce(|above, next| if next.span.start <= position { next } else { above })
}

/// `body` with spaces in place of its entries, so that every offset and line number still holds.
pub fn blanked<'a>(body: &'a str, entries: &[Entry]) -> Cow<'a, str> {
    if entries.is_empty() { Cow::Borrowed(body) } else { Cow::Owned(with_blanks(body, entries)) }
}

#[cold]
#[inline(never)]
fn with_blanks(body: &str, entries: &[Entry]) -> String {
    let mut visible = String::with_capacity(body.len());
    for entry in entries {
        visible.push_str(&body[visible.len()..entry.span.start]);
        visible.extend(body[entry.span.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
    visible.push_str(&body[visible.len()..]);
    visible
}

/// As [`blanked`], with an empty heading in each entry's place, so that what follows is in a section of its own.
pub fn reduced_to_headings<'a>(body: &'a str, entries: &[Entry]) -> Cow<'a, str> {
    const HEADING: &str = "###";
    let mut text = blanked(body, entries);
    for start in entries.iter().map(|entry| entry.span.start) {
        if body[start..].starts_with('#') && (start == 0 || body[..start].ends_with('\n')) {
            text.to_mut().replace_range(start..start + HEADING.len(), HEADING);
        }
    }
    text
}
