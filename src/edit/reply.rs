//! The user's reply under an entry.

use super::Change;
use crate::error::Error;
use crate::text::Span;
use crate::text::entries::{self, Entry, REPLY_LEAD};
use crate::text::fold::collapse_whitespace;
use crate::text::layout::{Layout, Role};

/// Goes on with the reply that is there, or takes an answer that was typed without a lead for it, or starts one.
pub fn start(text: &str, heading: &str, topic: &str) -> Result<Change, Error> {
    let has_heading =
        |entry: &Entry| text[entry.span.clone()].lines().next().is_some_and(|line| line.trim() == heading);
    let mut entries = entries::find(text).into_iter().skip_while(|entry| !has_heading(entry));
    let end = entries.next().ok_or(Error::EntryGone)?.span.end;
    let next = entries.next().map(|entry| entry.span.start);
    let at = text.len() - text[end..].trim_start().len();
    let (breaks, below) = (text[end..at].matches('\n').count(), &text[at..next.unwrap_or(text.len()).max(at)]);

    let blocks = Layout::of(below).blocks;
    let with_its_list = blocks
        .iter()
        .enumerate()
        .take_while(|(index, block)| *index == 0 || (block.is_in_list && block.role != Role::Task));
    let reply = &below[..with_its_list.last().map_or(0, |(_, last)| last.span.end)];
    // The next key would lengthen a tag on a last line of its own.
    let lines = reply.lines().enumerate().filter(|(_, line)| !line.starts_with('#')).last().map_or(0, |(line, _)| line);
    if below.starts_with(REPLY_LEAD) {
        return Ok((end..end, String::new(), breaks + lines));
    }
    let lead = format!("{REPLY_LEAD}{}: ", collapse_whitespace(topic));
    let is_prose = blocks.first().is_some_and(|first| first.role == Role::Prose && first.span.start == 0);
    // Below the last entry, a paragraph of its own may be the rest of the day's note.
    let is_between_entries = next.is_some() && blocks.iter().all(|block| !matches!(block.role, Role::Heading(_)));
    if is_prose && (breaks == 1 || is_between_entries) {
        let margin = usize::from(breaks == 1);
        return Ok((at..at, "\n".repeat(margin) + &lead, margin + lines));
    }
    let margin = if breaks < 2 && at < text.len() { "\n" } else { "" };
    Ok((end..end, format!("\n\n{lead}{margin}"), 2))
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

fn without_an_empty_one(text: &str) -> &str {
    let below = text.trim_start_matches(['\r', '\n']);
    let rest = entries::reply_lead(below).map(|length| below[length..].trim_start_matches(' '));
    rest.filter(|rest| rest.starts_with(['\r', '\n'])).unwrap_or(text)
}
