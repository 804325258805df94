//! Keeps Revenant's own entries from the model, which can neither read, find, change nor forge one.

use crate::text::{Span, entries, frontmatter};

fn spans(text: &str) -> Vec<Span> {
    let body = frontmatter::split(text).1;
    let offset = text.len() - body.len();
    entries::find(body).into_iter().map(|entry| offset + entry.span.start..offset + entry.span.end).collect()
}

/// The stretches of `text` around its entries.
fn visible(text: &str) -> Vec<Span> {
    let spans = spans(text);
    let starts = std::iter::once(0).chain(spans.iter().map(|span| span.end));
    starts.zip(spans.iter().map(|span| span.start).chain([text.len()])).map(|(start, end)| start..end).collect()
}

pub fn removed_from(text: &str) -> String {
    visible(text).into_iter().map(|span| &text[span]).collect()
}

/// Where `wanted` stands outside the entries, so that a count of matches tells nothing of them.
pub fn find_outside(text: &str, wanted: &str) -> Vec<usize> {
    let within = |span: Span| text[span.clone()].match_indices(wanted).map(move |(at, _)| span.start + at);
    visible(text).into_iter().flat_map(within).collect()
}

/// An entry shows its quote as verified, so a change must leave them exactly as they are.
pub fn check_kept(before: &str, after: &str) -> Result<(), &'static str> {
    let is_kept =
        spans(before).into_iter().map(|span| &before[span]).eq(spans(after).into_iter().map(|span| &after[span]));
    if is_kept { Ok(()) } else { Err("Ghost-self and bridge entries are written and changed only by their own tools.") }
}
