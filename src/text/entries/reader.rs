//! Reads an entry's heading, byline and quotes back from a note, however it has been reshaped since.

use super::heading::{self, DASHES, Heading};
use super::line::{self, Line, joined};
use super::{BYLINE_MIDDLE, Entry, GHOST_BYLINE, closing};
use crate::text::date_value::leading_iso;
use crate::text::fold::fold;
use crate::text::layout::Layout;
use crate::text::{eights, escape, links};

const AFTER_A_QUOTE: &str = "\" — [[";
/// Marks that the user may have put around a quote.
const STRESS: [char; 3] = ['=', '*', '_'];
/// The level of the heading as it is written. A deeper one may be the user's, inside the entry.
const HEADING_LEVEL: usize = 3;
/// In lines that are not blank. It leaves room for wrapping, and for a few of the user's.
const REACH_OF_A_HEADING: usize = 30;

#[inline(never)]
pub fn has_an_opening(body: &str) -> bool {
    heading::may_be_in(body) || [BYLINE_MIDDLE, AFTER_A_QUOTE].iter().any(|mark| eights::occurs_in(mark, body))
}

#[cold]
#[inline(never)]
pub fn read_all(body: &str) -> Vec<Entry> {
    let (lines, mut entries) = (line::all(body), Vec::<Entry>::new());
    for (index, line) in lines.iter().enumerate() {
        let is_free = entries.last().is_none_or(|above| above.span.end <= line.span.start);
        let Some(mut entry) = is_free.then(|| from_heading(body, line).or_else(|| from_byline(line))).flatten() else {
            entries.extend(is_free.then(|| from_quote(&lines[index..])).flatten());
            continue;
        };
        let near = within_reach(&lines[index..], HEADING_LEVEL);
        if entry.topic.is_some() {
            read_a_ghost(&mut entry, near, closing::of_a_ghost);
            // The user may have put a heading of their own between the quote and the prose.
            if entry.prose.is_empty() {
                let further = within_reach(&lines[index..], HEADING_LEVEL - 1);
                read_a_ghost(&mut entry, further, closing::of_the_built_in_voice);
            }
        } else if let Some(last) = closing::of_a_bridge(&near[1..]) {
            close(&mut entry, &near[1..=1 + last]);
        }
        entries.push(entry);
    }
    entries
}

/// From an entry's first line to where the next entry starts, or a heading up to `deepest`.
fn within_reach<'a, 'b>(lines: &'b [Line<'a>], deepest: usize) -> &'b [Line<'a>] {
    let mut bylines = 0;
    let goes_on = |(index, line): &(usize, &Line)| {
        bylines += usize::from(line.text.starts_with(GHOST_BYLINE));
        let is_a_section = line.heading_level().is_some_and(|level| level <= deepest);
        *index == 0 || !(is_a_section || bylines > 1 || heading::of(line).is_some())
    };
    &lines[..lines.iter().enumerate().take(REACH_OF_A_HEADING).take_while(goes_on).count()]
}

fn read_a_ghost(entry: &mut Entry, near: &[Line], last_of_prose: fn(&[Line], &str) -> Option<usize>) {
    let first = near.iter().position(|line| line.text.starts_with(GHOST_BYLINE));
    // A formatter may have wrapped it.
    let ends_it = |first: usize| (first..near.len()).find(|&at| near[at].text.ends_with("):")).unwrap_or(first);
    let head = first.map_or(0..1, |first| first..ends_it(first) + 1);
    let (byline, last_of_head) = (joined(&near[head.clone()]), &near[head.end - 1]);
    let (quoted, rest): (Vec<_>, Vec<_>) =
        near[head.end..].iter().cloned().partition(|line| line.depth > last_of_head.depth);
    let current_link = byline.split_once(BYLINE_MIDDLE).and_then(|(_, link)| link.strip_suffix("):"));
    // Either link may have been given a label. Without a byline, any link may be the one.
    let current_link = current_link.and_then(|link| link.trim_end_matches("]]").split('|').next()).unwrap_or("[[");
    let prose = last_of_prose(&rest, current_link).map_or(&[][..], |last| &rest[..=last]);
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

fn from_heading(body: &str, line: &Line) -> Option<Entry> {
    let Heading { is_a_bridges, subject, run, typed } = heading::of(line)?;
    let (topic, notes) =
        if is_a_bridges { (None, targets(subject)) } else { (Some(fold(&escape::unescaped(subject))), Vec::new()) };
    let typed = if typed == 0 { 0 } else { body[line.span.clone()].find(line.text)? + typed };
    let span = line.span.start + typed..line.span.end;
    Some(Entry { span, run, topic, quotes: Vec::new(), notes, prose: String::new() })
}

/// An entry whose heading was deleted or reworded.
fn from_byline(line: &Line) -> Option<Entry> {
    (line.text.starts_with(GHOST_BYLINE) && line.text.contains(BYLINE_MIDDLE)).then(|| headless(line))
}

/// One that was cut down to its quote and prose. The user may cite in the same way, so the prose must be the built-in voice's.
fn from_quote(lines: &[Line]) -> Option<Entry> {
    let is_dated = |(_, source): (&str, &str)| source.split("]] (").skip(1).any(|rest| leading_iso(rest).is_some());
    let first =
        lines.first().filter(|line| line.depth > 0 && line.text.split_once(AFTER_A_QUOTE).is_some_and(is_dated))?;
    let rest = &within_reach(lines, HEADING_LEVEL)[1..];
    let prose = &rest[..=closing::of_the_built_in_voice(rest, "[[")?];
    let mut entry = prose[1..].iter().all(|line| !line.opens_a_paragraph).then(|| headless(first))?;
    close(&mut entry, prose);
    Some(entry)
}

fn headless(first: &Line) -> Entry {
    let (span, topic) = (first.span.clone(), Some(String::new()));
    Entry { span, run: None, topic, quotes: Vec::new(), notes: Vec::new(), prose: String::new() }
}

/// Where the closing quotation mark stands, before the link to the source.
fn quote_end(text: &str) -> Option<usize> {
    let dashes = DASHES.iter().flat_map(|dash| text.match_indices(dash));
    let before_a_link = dashes.filter(|(at, dash)| text[at + dash.len()..].starts_with('['));
    before_a_link.filter_map(|(at, _)| Some(text[..at].trim_end_matches(STRESS).strip_suffix(['"', '”'])?.len())).max()
}

fn quote(lines: &[Line]) -> Option<String> {
    let text = joined(lines);
    Some(text[..quote_end(&text)?].trim_start_matches(STRESS).strip_prefix(['"', '“'])?.to_owned())
}

fn targets(line: &str) -> Vec<String> {
    links::in_body(line, &Layout::of(line)).into_iter().map(|link| link.target.into()).collect()
}
