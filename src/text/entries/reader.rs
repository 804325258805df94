//! Reads an entry's heading, byline and quotes back from a note, however it has been reshaped since.

use super::line::{self, Line, joined};
use super::{BRIDGE_HEADING, BYLINE_MIDDLE, Entry, GHOST_BYLINE, GHOST_HEADING, closing};
use crate::text::date_value::parse_iso;
use crate::text::fold::fold;
use crate::text::layout::Layout;
use crate::text::{eights, escape, links};

const DASH: &str = "— ";
const BEFORE_THE_DATE: &str = " (run ";
/// The level of the heading as it is written. A deeper one may be the user's, inside the entry.
const HEADING_LEVEL: usize = 3;
/// In lines that are not blank. It leaves room for wrapping, and for a few of the user's.
const REACH_OF_A_HEADING: usize = 30;

#[inline(never)]
pub fn has_an_opening(body: &str) -> bool {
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
pub fn read_all(body: &str) -> Vec<Entry> {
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
    let is_bare = before.is_empty() && between.trim().is_empty() && line.depth == 0 && !line.is_an_item;
    let is_clean = is_bare && text[..end].ends_with(name);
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
