//! What the index takes from a note.

use super::VaultPath;
use super::tally;
use crate::text::frontmatter::Properties;
use crate::text::skim::Skim;
use crate::text::words::Term;
use crate::text::{Span, eights, lines_with_offsets, passages, search_terms, sorted};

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
        for span in skim.text.iter().chain(skim.inline_code(body)) {
            search_terms::push(&body[span.clone()], &mut terms);
        }
        Self { terms: tally::of(&terms), length: terms.len() as u32, lines: line_prints(body, &skim.prose) }
    }
}

fn line_prints(body: &str, blocks: &[Span]) -> Vec<Term> {
    let mut prints = Vec::with_capacity(2 * blocks.len());
    let may_ask = eights::occurs_in("? ", body);
    for block in blocks {
        let block = &body[block.clone()];
        lines_with_offsets(block).for_each(|(_, line)| prints.push(passages::line_print(line)));
        // A prompt may be answered on the same line.
        if may_ask && eights::occurs_in("? ", block) {
            let prompts = block.lines().filter_map(|line| line.get(..=line.find("? ")?));
            prints.extend(prompts.map(passages::line_print));
        }
    }
    sorted(prints)
}
