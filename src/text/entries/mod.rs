//! Recognises the entries that Revenant wrote, so that they are never read as the user's words.

mod closing;
mod line;

use super::date_value::parse_iso;
use super::fold::{collapse_whitespace, fold};
use super::layout::Layout;
use super::{Span, eights, escape, lines_with_offsets, links};
use chrono::NaiveDate;
use line::{Line, joined};
use std::borrow::Cow;

pub const GHOST_HEADING: &str = "Ghost-self — ";
pub const BRIDGE_HEADING: &str = "Bridge — ";
pub const GHOST_BYLINE: &str = "Past-you (from ";
pub const BYLINE_MIDDLE: &str = ") reacting to current-you (";
pub const BRIDGE_MAPPING: &str = "plays the role of";
pub const BRIDGE_EXPERIMENT: &str = "Worth testing:";
/// Opens the user's reply to an entry. A tag or link and a colon follow.
pub const REPLY_LEAD: &str = "Reply on ";

const DASH: &str = "— ";
const BEFORE_THE_DATE: &str = " (run ";
/// The level of the heading as it is written. A deeper one may be the user's, inside the entry.
const HEADING_LEVEL: usize = 3;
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
    eights::places_of(DASH, body).any(|at| name_ending(&body[..at + DASH.len()]).is_some())
        || eights::occurs_in(BYLINE_MIDDLE, body)
}

/// The name of an entry with which a text ends, in any letter case.
fn name_ending(text: &str) -> Option<&'static str> {
    [GHOST_HEADING, BRIDGE_HEADING].into_iter().find(|name| {
        let ending = text.len().checked_sub(name.len()).and_then(|start| text.get(start..));
        ending.is_some_and(|ending| ending.eq_ignore_ascii_case(name))
    })
}

#[cold]
#[inline(never)]
fn read_all(body: &str) -> Vec<Entry> {
    let (lines, mut entries) = (line::all(body), Vec::<Entry>::new());
    for (index, line) in lines.iter().enumerate() {
        let is_free = entries.last().is_none_or(|above| above.span.end <= line.span.start);
        let Some(mut entry) = is_free.then(|| from_heading(body, line).or_else(|| from_byline(line))).flatten() else {
            continue;
        };
        let near = within_reach(body, &lines[index..]);
        if entry.topic.is_some() {
            read_a_ghost(&mut entry, near);
        } else if let Some(last) = closing::of_a_bridge(&near[1..]) {
            close(&mut entry, &near[1..=1 + last]);
        }
        entries.push(entry);
    }
    entries
}

/// From an entry's first line to where the next section or entry starts.
fn within_reach<'a, 'b>(body: &str, lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
    let mut bylines = 0;
    let goes_on = |(index, line): &(usize, &Line)| {
        bylines += usize::from(line.text.starts_with(GHOST_BYLINE));
        let is_a_section = line.heading_level().is_some_and(|level| level <= HEADING_LEVEL);
        *index == 0 || !(is_a_section || bylines > 1 || from_heading(body, line).is_some())
    };
    &lines[..lines.iter().enumerate().take(REACH_OF_A_HEADING).take_while(goes_on).count()]
}

fn read_a_ghost(entry: &mut Entry, near: &[Line]) {
    let first = near.iter().position(|line| line.text.starts_with(GHOST_BYLINE));
    // A formatter may have wrapped it.
    let ends_it = |first: usize| (first..near.len()).find(|&at| near[at].text.ends_with("):")).unwrap_or(first);
    let head = first.map_or(0..1, |first| first..ends_it(first) + 1);
    let (byline, last_of_head) = (joined(&near[head.clone()]), &near[head.end - 1]);
    let (quoted, rest): (Vec<_>, Vec<_>) =
        near[head.end..].iter().cloned().partition(|line| line.depth > last_of_head.depth);
    let current_link = byline.split_once(BYLINE_MIDDLE).and_then(|(_, link)| link.strip_suffix("):"));
    let prose = closing::of_a_ghost(&rest, current_link).map_or(&[][..], |last| &rest[..=last]);
    let prose_end = prose.last().or(rest.first()).map_or(usize::MAX, |line| line.span.start);
    let quoted = &quoted[..quoted.partition_point(|line| line.span.start < prose_end)];
    entry.notes = if first.is_some() { targets(&byline) } else { Vec::new() };
    entry.quotes = quoted.chunk_by(|above, _| quote_end(above.text).is_none()).filter_map(quote).collect();
    entry.span.end = quoted.last().unwrap_or(last_of_head).span.end;
    close(entry, prose);
}

fn close(entry: &mut Entry, prose: &[Line]) {
    entry.span.end = prose.last().map_or(entry.span.end, |last| last.span.end);
    entry.prose = joined(prose);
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
    eights::occurs_in(BRIDGE_EXPERIMENT, paragraph) && collapse_whitespace(paragraph).contains(BRIDGE_MAPPING)
}

/// The entry at or above a line, counted from 0, or else the first below it.
pub fn at(text: &str, line: usize) -> Option<Entry> {
    let position = lines_with_offsets(text).nth(line).map_or(text.len(), |(start, _)| start);
    let headed = find(text).into_iter().filter(|entry| entry.topic.as_deref() != Some(""));
    headed.reduce(|above, next| if next.span.start <= position { next } else { above })
}

/// A stray key may have landed before or after it. Only its date then tells it from a mention of one.
fn from_heading(body: &str, line: &Line) -> Option<Entry> {
    let text = line.text;
    let ends = eights::places_of(DASH, text).map(|at| at + DASH.len());
    let (name, end) = ends.filter_map(|end| Some((name_ending(&text[..end])?, end))).next()?;
    let (before, between) = text[..end - name.len()].rsplit_once('#')?;
    let before = before.trim_end_matches('#');
    let title = &text[end..];
    let (subject, rest) = title.split_at(title.to_ascii_lowercase().rfind(BEFORE_THE_DATE).unwrap_or(title.len()));
    let run = rest.get(BEFORE_THE_DATE.len()..).and_then(|rest| parse_iso(rest.split_once(')')?.0));
    let is_clean = before.is_empty() && between.trim().is_empty() && line.depth == 0 && !line.is_an_item;
    if !is_clean && (run.is_none() || before.ends_with(['`', '"'])) {
        return None;
    }
    let (topic, notes) = match name {
        GHOST_HEADING => (Some(fold(&escape::unescaped(subject))), Vec::new()),
        _ => (None, targets(subject)),
    };
    let typed = if before.is_empty() { 0 } else { body[line.span.clone()].find(text)? + before.len() };
    let span = line.span.start + typed..line.span.end;
    Some(Entry { span, run, topic, quotes: Vec::new(), notes, prose: String::new() })
}

/// An entry whose heading was deleted or reworded.
fn from_byline(line: &Line) -> Option<Entry> {
    (line.text.starts_with(GHOST_BYLINE) && line.text.contains(BYLINE_MIDDLE)).then(|| Entry {
        span: line.span.clone(),
        run: None,
        topic: Some(String::new()),
        quotes: Vec::new(),
        notes: Vec::new(),
        prose: String::new(),
    })
}

/// Where the closing quotation mark stands, before the link to the source.
fn quote_end(text: &str) -> Option<usize> {
    text.rfind("\" — [").or_else(|| text.rfind("” — ["))
}

fn quote(lines: &[Line]) -> Option<String> {
    let text = joined(lines);
    Some(text[..quote_end(&text)?].strip_prefix(['"', '“'])?.to_owned())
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

/// As [`blanked`], with a heading of its date in each entry's place. What follows an entry is then in a section of its
/// own, and was written no earlier than that day.
pub fn reduced_to_dates<'a>(body: &'a str, entries: &[Entry]) -> Cow<'a, str> {
    let mut text = blanked(body, entries);
    for entry in entries {
        let (start, Some(day)) = (entry.span.start, entry.run) else { continue };
        if body[start..].starts_with('#') && (start == 0 || body[..start].ends_with('\n')) {
            let heading = format!("### {day}");
            text.to_mut().replace_range(start..start + heading.len(), &heading);
        }
    }
    text
}
