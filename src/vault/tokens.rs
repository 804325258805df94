//! What the index takes from a note.

use super::VaultPath;
use crate::text::frontmatter::Properties;
use crate::text::layout::{Layout, Role};
use crate::text::words::{self, Term};
use crate::text::{overlaps, passages, sorted};
use rustc_hash::FxHashMap;

/// A word of the note's name or aliases counts as this many.
const TITLE_WEIGHT: u8 = 4;
/// Few notes have more terms than one to this many bytes.
const BYTES_PER_TERM: usize = 12;

pub struct Tokens {
    /// Each once, with how often it is used, up to the most that fits.
    pub terms: Vec<(Term, u8)>,
    /// In words.
    pub length: u32,
    /// Of its lines of prose. Sorted and unique.
    pub lines: Vec<Term>,
}

impl Tokens {
    pub fn of(path: &VaultPath, properties: &Properties, body: &str, layout: &Layout) -> Self {
        let room = 8 + layout.text.iter().map(|run| run.len()).sum::<usize>() / BYTES_PER_TERM;
        let (mut terms, mut length) = (Vec::<(Term, u8)>::with_capacity(room), 0);
        // Repeats are counted here, since this table fits the processor's cache and the index does not.
        let mut places = FxHashMap::with_capacity_and_hasher(room, Default::default());
        let mut count = |text: &str, weight: u8| {
            words::each(text, |word| {
                let Some(term) = word.search_term() else { return };
                let place = *places.entry(term).or_insert_with(|| {
                    terms.push((term, 0));
                    terms.len() - 1
                });
                terms[place].1 = terms[place].1.saturating_add(weight);
                length += u32::from(weight);
            })
        };
        let titles = std::iter::once(path.name()).chain(properties.values("aliases")).chain(properties.values("title"));
        titles.for_each(|title| count(title, TITLE_WEIGHT));
        let values =
            properties.iter().map(|(_, value)| value).filter(|value| !value.starts_with(|c: char| c.is_ascii_digit()));
        let inline_code = layout
            .opaque
            .iter()
            .filter(|span| body[span.start..].starts_with('`') && !body[span.start..].starts_with("```"));
        for text in layout.text.iter().chain(inline_code).map(|span| &body[span.clone()]).chain(values) {
            count(text, 1);
        }
        let is_hidden = |start: usize| overlaps(&layout.hidden, &(start..start + 1));
        let prose = layout.blocks.iter().filter(|block| block.role == Role::Prose && !is_hidden(block.span.start));
        let lines = prose.flat_map(|block| body[block.span.clone()].lines()).map(passages::line_print);
        Self { terms, length, lines: sorted(lines.collect()) }
    }
}
