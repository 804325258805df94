//! Judges an English sentence by all of its wording, where the word lists know only set phrases.
//!
//! A logistic regression. `clues` describes the sentence, and `weights.txt` says what each clue is worth.
//! `npm run train:appraisal` writes the weights.

pub mod bent;
pub mod clues;

use super::phrases::Phrase;
use super::weights::Weights;
use std::sync::LazyLock;

static WEIGHTS: LazyLock<Weights<1>> = LazyLock::new(|| Weights::read(include_str!("weights.txt")));

/// The chance that it holds a clear position on something that it names.
pub fn of(phrase: &Phrase) -> f32 {
    by(&WEIGHTS, phrase)
}

pub fn by(weights: &Weights<1>, phrase: &Phrase) -> f32 {
    let mut rows = Vec::with_capacity(2 * phrase.words.len());
    clues::each(phrase, |clue| rows.extend(weights.row_of(clue)));
    let [log_odds] = weights.sum(rows);
    chance(log_odds as f32)
}

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
