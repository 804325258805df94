//! The user's reply under an entry.

use super::Change;
use crate::error::Error;
use crate::text::entries::{self, Entry, REPLY_LEAD, heading_level};
use crate::text::fold::collapse_whitespace;
use crate::text::layout::{Layout, Role};
use crate::text::phrases::Phrase;
use crate::text::{Span, lines_with_offsets};

/// Goes on with the reply that is there, or gives its lead to an answer on the line directly below, or starts one.
pub fn start(text: &str, heading: &str, topic: &str) -> Result<Change, Error> {
    let has_heading =
        |entry: &Entry| text[entry.span.clone()].lines().next().is_some_and(|line| line.trim() == heading);
    let mut entries = entries::find(text).into_iter().skip_while(|entry| !has_heading(entry));
    let end = entries.next().ok_or(Error::EntryGone)?.span.end;
    let below = &text[end..entries.next().map_or(text.len(), |next| next.span.start)];
    let mut in_its_section = lines_with_offsets(below).take_while(|(_, line)| heading_level(line).is_none());
    if let Some((at, _)) = in_its_section.find(|(_, line)| line.trim_start().starts_with(REPLY_LEAD)) {
        return Ok((end + at..end + at, String::new(), last_line_of(&below[at..])));
    }

    let lead = format!("{REPLY_LEAD}{}: ", collapse_whitespace(topic));
    let at = text.len() - text[end..].trim_start().len();
    let (breaks, typed) = (text[end..at].matches('\n').count(), below.trim_start());
    // A field, an embed or a block id would stop working behind a lead.
    let is_prose = typed.starts_with(char::is_alphabetic) && !typed.lines().take(1).any(|line| line.contains("::"));
    if breaks == 1 && is_prose {
        return Ok((at..at, format!("\n{lead}"), 1 + last_line_of(typed)));
    }
    let margin = if breaks < 2 && at < text.len() { "\n" } else { "" };
    Ok((end..end, format!("\n\n{lead}{margin}"), 2))
}

/// Of the paragraph that opens `text`, with a list directly under it. Counted from 0.
fn last_line_of(text: &str) -> usize {
    let blocks = Layout::of(text).blocks;
    let list = blocks.iter().skip(1).take_while(|block| block.is_in_list && block.role != Role::Task);
    let end = list.last().or(blocks.first()).map_or(0, |last| last.span.end);
    let lines = text[..end].lines().take_while(|line| !line.trim().is_empty()).enumerate();
    // The next key would lengthen a tag on a last line of its own.
    lines.filter(|(_, line)| !line.starts_with('#')).last().map_or(0, |(number, _)| number)
}

/// Where `written` last stands in `text`, with any reply that was started under one of its entries and left empty.
pub fn find_around_empty_ones(text: &str, written: &str) -> Option<Span> {
    let mut cuts = entries::find(written).into_iter().map(|entry| entry.span.end).chain([written.len()]);
    let mut done = cuts.next()?;
    let start = text.rfind(&written[..done])?;
    let mut rest = &text[start + done..];
    for cut in cuts {
        let piece = &written[std::mem::replace(&mut done, cut)..cut];
        rest = without_an_empty_one(rest).strip_prefix(piece)?;
    }
    Some(start..text.len() - rest.len())
}

/// Only a lead that is one tag or link and nothing more, with nothing under it before the next heading.
fn without_an_empty_one(text: &str) -> &str {
    let below = text.trim_start_matches(['\r', '\n']);
    let (line, rest) = below.split_at(below.find(['\r', '\n']).unwrap_or(below.len()));
    let topic = line.trim_end().strip_prefix(REPLY_LEAD).and_then(|topic| topic.strip_suffix(':'));
    let is_bare =
        topic.is_some_and(|topic| Phrase::new(topic.into()).links_and_tags().first() == Some(&(0..topic.len())));
    let is_last = rest.trim().is_empty() || heading_level(rest.trim_start()).is_some();
    if is_bare && is_last { rest } else { text }
}
