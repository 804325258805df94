//! Tells each English word's part of speech, and how sure that is.
//!
//! A linear-chain conditional random field. `clues` describes each word, `weights.txt` says what each clue is worth
//! for each part, and `lattice` turns that into chances. `npm run train:parts` writes the weights.

pub mod clues;
pub mod lattice;
mod part;

pub use part::{COLUMNS, FINITE, NOUNS, PARTS, Part, VERBS};

use super::phrases::Phrase;
use super::weights;
use lattice::{ByPart, Lattice, Row};
use std::sync::LazyLock;

const WEIGHTS: &str = include_str!("weights.txt");
/// The file holds whole numbers, each this many times its weight.
pub const SCALE: f32 = 10.0;
/// Prose is built only on what is this likely, and is ready for anything that is likelier than the rest.
pub const SURE: f32 = 0.85;
/// Finite, so that a sum of chances stays above nothing.
const RULED_OUT: f32 = -30.0;

#[derive(Debug)]
pub struct Parts(Box<[ByPart]>);

impl Parts {
    pub fn of(phrase: &Phrase) -> Self {
        let mut rows: Vec<Row> = clues::of(phrase).iter().map(|clues| sum(clues)).collect();
        for (word, row) in rows.iter_mut().enumerate() {
            ruled_out(phrase, word).for_each(|part| row[part as usize] = RULED_OUT);
        }
        static AFTER: LazyLock<[Row; PARTS.len()]> = LazyLock::new(|| PARTS.map(|part| sum(&[after(part)])));
        let lattice = Lattice::new(&rows, &AFTER);
        Self((0..rows.len()).map(|word| lattice.chances(word)).collect())
    }

    /// Whether a word is surely one of `parts`.
    pub fn is(&self, word: usize, parts: &[Part]) -> bool {
        self.chance(word, parts) >= SURE
    }

    pub fn is_likely(&self, word: usize, parts: &[Part]) -> bool {
        self.chance(word, parts) > 0.5
    }

    pub fn may_be(&self, word: usize, parts: &[Part]) -> bool {
        self.chance(word, parts) > 1.0 - SURE
    }

    pub fn likeliest(&self, word: usize) -> Part {
        let chance = |part: &Part| self.chance(word, &[*part]);
        PARTS.into_iter().max_by(|one, other| chance(one).total_cmp(&chance(other))).unwrap_or(Part::Other)
    }

    fn chance(&self, word: usize, parts: &[Part]) -> f32 {
        self.0.get(word).map_or(0.0, |chances| parts.iter().map(|part| chances[*part as usize]).sum())
    }
}

/// A link is never a clause's verb, and one of several words is a title.
fn ruled_out(phrase: &Phrase, word: usize) -> impl Iterator<Item = Part> {
    let link = phrase.link_at(phrase.words[word].span.start);
    let is_a_title = link.is_some_and(|link| phrase.words_in(link).len() > 1);
    let is_no_verb = link.is_some() || phrase.gap_before(word + 1) == "-";
    PARTS.into_iter().filter(move |part| (is_a_title && !NOUNS.contains(part)) || (is_no_verb && FINITE.contains(part)))
}

/// Whether a word in lower case is a regular form of a listed verb.
pub fn is_a_verb(word: &str) -> bool {
    clues::as_a_noun(word).is_some()
}

/// Whether the tagger has met the word, and not as a name. Of any other word it judges by the shape.
pub fn knows_as_common(word: &str) -> bool {
    let row = sum(&clues::own(word));
    let is_met = row.iter().any(|weight| *weight > 0.0) || is_a_verb(&word.to_lowercase());
    is_met && row[Part::Name as usize] <= 0.0
}

/// The name of the clue that a part gives to the word after it.
pub fn after(part: Part) -> String {
    format!("after/{part:?}")
}

/// A weight is written as a letter for its column, then a number.
fn sum(clues: &[String]) -> Row {
    let mut row = [0.0; COLUMNS];
    for weight in clues.iter().filter_map(|clue| weights::find(WEIGHTS, clue)).flat_map(str::split_ascii_whitespace) {
        let (column, number) = weight.split_at(1);
        row[usize::from(column.as_bytes()[0] - b'a')] += f32::from(number.parse::<i16>().unwrap_or(0)) / SCALE;
    }
    row
}
