//! Reading and writing text. Nothing here knows about vaults or settings.

use crate::order::Order;

pub mod appraisal;
pub mod borrowed;
mod breaks;
pub mod calendar;
pub mod clauses;
pub mod counting;
pub mod cues;
pub mod date_format;
pub mod date_value;
pub mod decode;
pub mod deeds;
pub mod eights;
pub mod entries;
pub mod escape;
pub mod finder;
pub mod fold;
pub mod frontmatter;
pub mod grammar;
mod han;
mod hearsay;
pub mod json;
pub mod kept_quotes;
pub mod language;
pub mod layout;
pub mod line_diff;
pub mod links;
pub mod live;
pub mod pain;
pub mod passages;
pub mod patterns;
pub mod phrase_book;
pub mod phrases;
pub mod quotation;
pub mod readable;
pub mod rendered;
pub mod repeatable;
pub mod search_terms;
pub mod sentences;
pub mod skim;
mod spellings;
pub mod stamps;
pub mod stance;
pub mod stem;
pub mod tagger;
pub mod tags;
pub mod text_list;
pub mod weights;
pub mod word_list;
pub mod word_map;
pub mod words;
pub mod yaml_text;

/// A range of bytes in a text.
pub type Span = std::ops::Range<usize>;

/// Whether `span` touches any of `sorted`, which must be ordered and disjoint.
pub fn overlaps(sorted: &[Span], span: &Span) -> bool {
    let next = sorted.partition_point(|other| other.end <= span.start);
    sorted.get(next).is_some_and(|other| other.start < span.end)
}

/// Whether the byte at `position` lies in any of `sorted`.
pub fn covers(sorted: &[Span], position: usize) -> bool {
    overlaps(sorted, &(position..position + 1))
}

/// Orders spans and joins those that overlap.
pub fn merged(mut spans: Vec<Span>) -> Vec<Span> {
    spans.order_by_key(|span| span.start);
    spans.dedup_by(|next, kept| {
        let joins = next.start < kept.end;
        if joins {
            kept.end = kept.end.max(next.end);
        }
        joins
    });
    spans
}

/// In order, and each once.
pub fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}

/// Each line with its line ending, and the offset at which it starts.
pub fn lines_with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (end, &text[end..]);
        let line = &rest[..eights::find(b'\n', rest.as_bytes()).map_or(rest.len(), |length| length + 1)];
        end += line.len();
        (!line.is_empty()).then_some((start, line))
    })
}

/// As [`str::trim`], which decodes the characters at both ends even where they are plain.
pub fn trimmed(text: &str) -> &str {
    let text = text.trim_ascii_end();
    if matches!(text.as_bytes(), [b'!'..=b'~', .., b'!'..=b'~']) { text } else { text.trim() }
}

/// Of either width.
pub fn has_a_colon(text: &str) -> bool {
    eights::occurs_in(":", text) || (!text.is_ascii() && text.contains('：'))
}

/// As much of the start of `text` as fits into `bytes`.
pub fn start_of(text: &str, bytes: usize) -> &str {
    &text[..(0..=bytes.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]
}
