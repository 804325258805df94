//! What the index takes from a note.

use super::VaultPath;
use super::tally::Tally;
use crate::text::frontmatter::Properties;
use crate::text::skim::Skim;
use crate::text::words::{self, Term};
use crate::text::{passages, sorted};

/// A word of the note's name or aliases counts as this many.
const TITLE_WEIGHT: u8 = 4;
/// A first guess at the room that a tally needs. It grows if need be.
const BYTES_PER_TERM: usize = 16;
const USUAL_TITLE_TERMS: usize = 24;

pub struct Tokens {
    /// Each once, with how often it is used, up to the most that fits.
    pub terms: Vec<(Term, u8)>,
    /// In words.
    pub length: u32,
    /// Of its lines of prose. Sorted and unique.
    pub lines: Vec<Term>,
}

impl Tokens {
    pub fn of(path: &VaultPath, properties: &Properties, body: &str, skim: &Skim) -> Self {
        let bytes: usize = skim.text.iter().map(|run| run.len()).sum();
        let (mut tally, mut length) = (Tally::with_room(USUAL_TITLE_TERMS + bytes / BYTES_PER_TERM), 0);
        let mut count = |text: &str, weight: u8| length += u32::from(weight) * count_terms(text, weight, &mut tally);
        count(path.name(), TITLE_WEIGHT);
        for (key, value) in properties.iter() {
            if matches!(key, "aliases" | "title") {
                count(value, TITLE_WEIGHT);
            }
            if !value.starts_with(|c: char| c.is_ascii_digit()) {
                count(value, 1);
            }
        }
        skim.text.iter().chain(skim.inline_code(body)).for_each(|span| count(&body[span.clone()], 1));
        let mut lines = Vec::with_capacity(skim.prose.len());
        skim.prose.iter().for_each(|block| lines.extend(body[block.clone()].lines().map(passages::line_print)));
        Self { terms: tally.terms, length, lines: sorted(lines) }
    }
}

/// Returns how many it found.
#[inline(never)]
fn count_terms(text: &str, weight: u8, tally: &mut Tally) -> u32 {
    let mut found = 0;
    words::each_search_term(text, |term| {
        tally.add(term, weight);
        found += 1;
    });
    found
}
