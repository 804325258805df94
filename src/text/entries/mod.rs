//! Recognises the entries that Revenant wrote, so that they are never read as the user's words.

mod closing;

use super::date_value::parse_iso;
use super::fold::{collapse_whitespace, fold};
use super::layout::Layout;
use super::{Span, eights, escape, lines_with_offsets, links, sentences};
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

/// In lines that are not blank. It leaves room for wrapping, and for a few of the user's.
const REACH_OF_A_HEADING: usize = 30;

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

pub fn find(body: &str) -> Vec<Entry> {
    let may_have_a_dash = eights::may_hold_pair([b' ', "—".as_bytes()[0]], body.as_bytes());
    if may_have_a_dash && has_an_opening(body) { read_all(body) } else { Vec::new() }
}

#[inline(never)]
fn has_an_opening(body: &str) -> bool {
    const DASH: &str = "— ";
    let ends_one = |text: &str| [GHOST_HEADING, BRIDGE_HEADING].iter().any(|heading| text.ends_with(heading));
    eights::places_of(DASH, body).any(|at| ends_one(&body[..at + DASH.len()])) || eights::occurs_in(BYLINE_MIDDLE, body)
}

#[cold]
#[inline(never)]
fn read_all(body: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut lines = lines_with_offsets(body).peekable();
    while let Some((start, line)) = lines.next() {
        let Some(mut entry) = from_heading(start, line).or_else(|| from_byline(start, line)) else { continue };
        let mut prose = Prose::default();
        let surely_reaches = closing_line(&entry, std::iter::once((start, line)).chain(lines.clone())).unwrap_or(start);
        while let Some((start, line)) = lines.next_if(|(at, line)| *at <= surely_reaches || prose.may_hold(line.trim()))
        {
            let content = line.trim();
            if content.is_empty() {
                continue;
            }
            entry.span.end = start + line.trim_end().len();
            if content.starts_with(GHOST_BYLINE) && entry.notes.is_empty() {
                entry.notes = targets(content);
            } else if let Some(quoted) =
                content.strip_prefix('>').filter(|_| !prose.has_begun || start < surely_reaches)
            {
                entry.quotes.extend(quote(quoted));
            } else {
                let is_last = prose.ends_with(content, entry.topic.is_some());
                if prose.has_begun {
                    entry.prose.extend([if entry.prose.is_empty() { "" } else { " " }, content]);
                }
                if is_last && start >= surely_reaches {
                    break;
                }
            }
        }
        entries.push(entry);
    }
    entries
}

/// Where the line starts that surely closes an entry's prose. `lines` begin with the entry's first.
fn closing_line<'a>(entry: &Entry, lines: impl Iterator<Item = (usize, &'a str)>) -> Option<usize> {
    let (mut near, mut follows_a_blank, mut has_a_byline) = (Vec::new(), false, false);
    for (start, text) in lines.map(|(start, line)| (start, line.trim())) {
        let is_a_byline = text.starts_with(GHOST_BYLINE);
        let opens_another = is_a_heading(text) || from_heading(start, text).is_some() || (has_a_byline && is_a_byline);
        if near.len() == REACH_OF_A_HEADING || (opens_another && !near.is_empty()) {
            break;
        }
        near.extend((!text.is_empty()).then_some(closing::Line { start, text, follows_a_blank }));
        (follows_a_blank, has_a_byline) = (text.is_empty(), has_a_byline || is_a_byline);
    }
    if entry.topic.is_some() { closing::of_a_ghost(&near) } else { closing::of_a_bridge(&near) }
}

pub fn is_a_heading(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}

/// For a paragraph that has lost its heading, and so is in no entry.
pub fn is_a_bridges_prose(paragraph: &str) -> bool {
    eights::occurs_in(BRIDGE_EXPERIMENT, paragraph) && collapse_whitespace(paragraph).contains(BRIDGE_MAPPING)
}

/// The entry at or above a line, counted from 0, or else the first below it.
pub fn at(text: &str, line: usize) -> Option<Entry> {
    let position = lines_with_offsets(text).nth(line).map_or(text.len(), |(start, _)| start);
    let headed = find(text).into_iter().filter(|entry| entry.topic.as_deref() != Some(""));
    headed.reduce(|above, next| if next.span.start <= position { next } else { above })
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
        let starts_block = ["- ", "* ", "+ ", "```", "~~~", REPLY_LEAD].iter().any(|mark| line.starts_with(mark));
        !(is_a_heading(line) || starts_block || (self.has_begun && line.is_empty()))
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

/// A stray key may have landed before or after it. Only its date then tells it from a mention of one.
fn from_heading(start: usize, line: &str) -> Option<Entry> {
    let name = [GHOST_HEADING, BRIDGE_HEADING].iter().filter_map(|heading| line.find(heading)).min()?;
    let marks = line[..name].rfind('#')?;
    let before = line[..marks].trim_end_matches('#');
    let title = line[name..].trim_end();
    let (subject, run) = match title.rsplit_once(" (run ") {
        Some((subject, rest)) => (subject, rest.split_once(')').and_then(|(date, _)| parse_iso(date))),
        None => (title, None),
    };
    let is_shown_as_text = before.trim_start().starts_with('>') || before.ends_with(['`', '"']);
    let is_clean = before.trim().is_empty() && line[marks + 1..name].trim().is_empty();
    if !is_clean && (run.is_none() || is_shown_as_text) {
        return None;
    }
    let (topic, notes) = match subject.strip_prefix(GHOST_HEADING) {
        Some(topic) => (Some(fold(&escape::unescaped(topic))), Vec::new()),
        None => (None, targets(subject.strip_prefix(BRIDGE_HEADING)?)),
    };
    let first = if before.trim().is_empty() { 0 } else { before.len() };
    let span = start + first..start + line.trim_end().len();
    Some(Entry { span, run, topic, quotes: Vec::new(), notes, prose: String::new() })
}

/// An entry whose heading was deleted or reworded.
fn from_byline(start: usize, line: &str) -> Option<Entry> {
    (line.trim_start().starts_with(GHOST_BYLINE) && line.contains(BYLINE_MIDDLE)).then(|| Entry {
        span: start..start + line.trim_end().len(),
        run: None,
        topic: Some(String::new()),
        quotes: Vec::new(),
        notes: targets(line.trim()),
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
