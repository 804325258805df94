//! What the index takes from a note.

use super::VaultPath;
use super::tally;
use crate::text::frontmatter::Properties;
use crate::text::skim::Skim;
use crate::text::words::Term;
use crate::text::{eights, passages, search_terms, sorted};

/// A word of the note's name or aliases counts as this many.
const TITLE_WEIGHT: usize = 4;
/// A first guess at the room that the terms need.
const BYTES_PER_TERM: usize = 8;
/// For the title, and the line that is being read.
const SPARE_TERMS: usize = 192;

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
        let mut terms = Vec::with_capacity(SPARE_TERMS + body.len() / BYTES_PER_TERM);
        search_terms::push(path.name(), &mut terms);
        for title in properties.values("aliases").chain(properties.values("title")) {
            search_terms::push(title, &mut terms);
        }
        let in_titles = terms.len();
        (1..TITLE_WEIGHT).for_each(|_| terms.extend_from_within(..in_titles));
        for (_, value) in properties.iter().filter(|(_, value)| !value.starts_with(|c: char| c.is_ascii_digit())) {
            search_terms::push(value, &mut terms);
        }
        search_terms::push_runs(body, &skim.text, &mut terms);
        for span in skim.inline_code(body) {
            search_terms::push(&body[span.clone()], &mut terms);
        }
        Self { terms: tally::of(&terms), length: terms.len() as u32, lines: line_prints(body, skim) }
    }
}

fn line_prints(body: &str, skim: &Skim) -> Vec<Term> {
    let lines = skim.prose.iter().map(|line| &body[line.clone()]);
    let mut prints: Vec<Term> = lines.clone().map(passages::line_print).collect();
    // A prompt may be answered on the same line.
    if skim.may_ask {
        let prompts = lines.filter_map(|line| line.get(..=eights::places_of("? ", line).next()?));
        prints.extend(prompts.map(passages::line_print));
    }
    sorted(prints)
}
