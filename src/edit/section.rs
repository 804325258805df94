//! The section of today's note that entries go into.

use super::Change;
use crate::error::Error;
use crate::text::entries::{self, Entry};
use crate::text::fold::{collapse_whitespace, fold};
use crate::text::layout::{Layout, Role};
use crate::text::{Span, covers, frontmatter};
use chrono::NaiveDate;

/// From the heading to the next heading of level 1 or 2, for each such heading outside code and comments.
fn sections(text: &str, heading: &str) -> Vec<Span> {
    let (offset, body) = body_of(text);
    let layout = Layout::of(body);
    let wanted = fold(&collapse_whitespace(heading));
    let is_wanted = |written: &str| {
        let title = written.lines().next().unwrap_or_default().trim().trim_matches('#');
        fold(&collapse_whitespace(title)) == wanted
    };
    let dividers = layout
        .blocks
        .iter()
        .filter(|block| matches!(block.role, Role::Heading(1 | 2)) && !covers(&layout.hidden, block.span.start));
    let mut dividers = dividers.peekable();
    let mut found = Vec::new();
    while let Some(divider) = dividers.next() {
        if divider.role == Role::Heading(2) && is_wanted(&body[divider.span.clone()]) {
            found
                .push(offset + divider.span.start..offset + dividers.peek().map_or(body.len(), |next| next.span.start));
        }
    }
    found
}

fn body_of(text: &str) -> (usize, &str) {
    let (_, body) = frontmatter::split(text.trim_start_matches('\u{feff}'));
    (text.len() - body.len(), body)
}

/// The entries that the section holds for a day.
pub fn entries_in_section(text: &str, heading: &str, day: NaiveDate) -> Vec<Entry> {
    let all = sections(text, heading).into_iter().flat_map(|section| entries::find(&text[section]));
    all.filter(|entry| entry.run == Some(day)).collect()
}

pub fn append(text: &str, heading: &str, day: NaiveDate, entries: &[String]) -> Result<Change, Error> {
    let present = entries_in_section(text, heading, day);
    let is_new = |markdown: &&String| {
        entries::find(markdown).iter().all(|entry| present.iter().all(|other| other.topic != entry.topic))
    };
    let new: Vec<&str> = entries.iter().filter(is_new).map(String::as_str).collect();
    let section = sections(text, heading).into_iter().next();
    let at = section.as_ref().map_or(text.len(), |section| after_last_line(text, section));
    if new.is_empty() {
        return Ok((at..at, String::new(), 0));
    }

    let before = text[..at].trim_start_matches('\u{feff}');
    let newlines_before = before[before.trim_end().len()..].matches('\n').count();
    let mut addition = if before.is_empty() {
        String::new()
    } else {
        "\n".repeat(2usize.saturating_sub(newlines_before).max(usize::from(!before.ends_with('\n'))))
    };
    if section.is_none() {
        addition.push_str(&format!("## {heading}\n\n"));
    }
    let lead = addition.len();
    addition.push_str(&new.join("\n\n"));
    addition.push('\n');
    if text[at..].lines().next().is_some_and(|next| !next.trim().is_empty()) {
        addition.push('\n');
    }
    check_visible(&[&text[..at], &addition].concat(), at + lead)?;
    let lines_down = addition[..lead].matches('\n').count();
    Ok((at..at, addition, lines_down))
}

/// Just after the section's last line that is not blank.
fn after_last_line(text: &str, section: &Span) -> usize {
    let end = section.start + text[section.clone()].trim_end().len();
    text[end..section.end].find('\n').map_or(section.end, |newline| end + newline + 1)
}

/// Fails if what starts at `position` is inside a fence or comment that the note left open.
fn check_visible(text: &str, position: usize) -> Result<(), Error> {
    let (offset, body) = body_of(text);
    let layout = Layout::of(body);
    let mut hiding = layout.hidden.iter().chain(&layout.opaque);
    let Some(span) = hiding.find(|span| span.contains(&position.saturating_sub(offset))) else { return Ok(()) };
    let what = match body[span.clone()].trim_start() {
        opening if opening.starts_with("%%") || opening.starts_with("<!--") => "comment",
        opening if opening.starts_with("$$") => "math block",
        opening if opening.starts_with("<%") => "Templater command",
        opening if opening.starts_with('<') => "HTML block",
        _ => "code fence",
    };
    Err(Error::Unclosed { what, line: text[..offset + span.start].matches('\n').count() + 1 })
}
