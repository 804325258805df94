//! Recognises the entries that Revenant wrote, so that they are never read as the user's words.

use super::date_value::parse_iso;
use super::layout::Layout;
use super::{Span, eights, escape, fold::fold, lines_with_offsets, links, sentences};
use chrono::NaiveDate;
use std::borrow::Cow;

pub const GHOST_HEADING: &str = "Ghost-self — ";
pub const BRIDGE_HEADING: &str = "Bridge — ";
pub const GHOST_BYLINE: &str = "Past-you (from ";
pub const BRIDGE_MAPPING: &str = "plays the role of";
/// Opens the user's reply to an entry. A tag or link and a colon follow.
pub const REPLY_LEAD: &str = "Reply on ";

#[derive(Clone, Debug)]
pub struct Entry {
    /// From the heading to the end of the prose.
    pub span: Span,
    pub run: Option<NaiveDate>,
    /// The folded topic key. `None` for a bridge.
    pub topic: Option<String>,
    pub quotes: Vec<String>,
    /// Link targets: the past and the current note, or the technical and the personal one.
    pub notes: Vec<String>,
    /// On one line.
    pub prose: String,
}

pub fn find(body: &str) -> Vec<Entry> {
    let may_have_a_dash = eights::may_hold_pair([b' ', "—".as_bytes()[0]], body.as_bytes());
    if may_have_a_dash && has_a_heading(body) { read_all(body) } else { Vec::new() }
}

#[inline(never)]
fn has_a_heading(body: &str) -> bool {
    const DASH: &str = "— ";
    let ends_one = |text: &str| [GHOST_HEADING, BRIDGE_HEADING].iter().any(|heading| text.ends_with(heading));
    eights::places_of(DASH, body).any(|at| ends_one(&body[..at + DASH.len()]))
}

#[cold]
#[inline(never)]
fn read_all(body: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut lines = lines_with_offsets(body).peekable();
    while let Some((start, line)) = lines.next() {
        let Some(mut entry) = from_heading(start, line) else { continue };
        let mut prose = Prose::default();
        while let Some((start, line)) = lines.next_if(|(_, line)| prose.may_hold(line.trim())) {
            let content = line.trim();
            if content.is_empty() {
                continue;
            }
            entry.span.end = start + line.trim_end().len();
            if content.starts_with(GHOST_BYLINE) && entry.notes.is_empty() {
                entry.notes = targets(content);
            } else if let Some(quoted) = content.strip_prefix('>').filter(|_| !prose.has_begun) {
                entry.quotes.extend(quote(quoted));
            } else {
                let is_last = prose.ends_with(content, entry.topic.is_some());
                if prose.has_begun {
                    entry.prose.extend([if entry.prose.is_empty() { "" } else { " " }, content]);
                }
                if is_last {
                    break;
                }
            }
        }
        entries.push(entry);
    }
    entries
}

/// The entry at or above a line, counted from 0, or else the first below it.
pub fn at(text: &str, line: usize) -> Option<Entry> {
    let position = lines_with_offsets(text).nth(line).map_or(text.len(), |(start, _)| start);
    find(text).into_iter().reduce(|above, next| if next.span.start <= position { next } else { above })
}

/// Follows an entry's prose. It is written as one line, but a formatter may have wrapped it,
/// and the user may have typed on directly below.
#[derive(Default)]
struct Prose {
    has_begun: bool,
    sentences: usize,
}

impl Prose {
    fn may_hold(&self, line: &str) -> bool {
        let is_heading = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
        let starts_block = ["- ", "* ", "+ ", "```", "~~~", REPLY_LEAD].iter().any(|mark| line.starts_with(mark));
        !(is_heading || starts_block || (self.has_begun && line.is_empty()))
    }

    fn ends_with(&mut self, line: &str, is_ghost: bool) -> bool {
        // The tail of a wrapped byline.
        if !self.has_begun && line.ends_with("):") {
            return false;
        }
        self.has_begun = true;
        self.sentences +=
            sentences::split(line, &[]).iter().filter(|span| line[..span.end].ends_with(['.', '?', '!'])).count();
        if is_ghost {
            line.ends_with(['?', '？'])
        } else {
            self.sentences >= 3 && line.ends_with('.') && line.contains(BRIDGE_MAPPING)
        }
    }
}

fn from_heading(start: usize, line: &str) -> Option<Entry> {
    let title = line.trim().strip_prefix('#')?.trim_start_matches('#').trim_start();
    let (subject, run) = match title.rsplit_once(" (run ") {
        Some((subject, date)) => (subject, date.strip_suffix(')').and_then(parse_iso)),
        None => (title, None),
    };
    let (topic, notes) = match subject.strip_prefix(GHOST_HEADING) {
        Some(topic) => (Some(fold(&escape::unescaped(topic))), Vec::new()),
        None => (None, targets(subject.strip_prefix(BRIDGE_HEADING)?)),
    };
    Some(Entry {
        span: start..start + line.trim_end().len(),
        run,
        topic,
        quotes: Vec::new(),
        notes,
        prose: String::new(),
    })
}

fn quote(line: &str) -> Option<String> {
    Some(line.trim_start().strip_prefix('"')?.rsplit_once("\" — ")?.0.to_owned())
}

fn targets(line: &str) -> Vec<String> {
    links::in_body(line, &Layout::of(line)).into_iter().map(|link| link.target.into()).collect()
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
