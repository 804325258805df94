//! Judges an English sentence by all of its wording, where the word lists know only set phrases.
//!
//! Three logistic regressions. `clues` describes the sentence, and `weights.txt` says what each clue is worth.
//! `npm run train:appraisal` writes the weights.

pub mod clues;

use super::phrases::Phrase;
use super::weights::Weights;
use std::sync::LazyLock;

pub const COLUMNS: usize = 3;
/// A question is built only on a kind that is this likely.
pub const SURE: f32 = 0.75;

static WEIGHTS: LazyLock<Weights<COLUMNS>> = LazyLock::new(|| Weights::read(include_str!("weights.txt")));

/// Each is a chance.
#[derive(Clone, Copy, Debug)]
pub struct Appraisal {
    /// That it holds a clear position on something that it names.
    pub position: f32,
    /// That it is a choice, a refusal or a rule for oneself.
    pub decision: f32,
    /// That it is an intention of more substance than an errand.
    pub plan: f32,
}

impl Appraisal {
    pub fn of(phrase: &Phrase) -> Self {
        Self::by(&WEIGHTS, phrase)
    }

    pub fn by(weights: &Weights<COLUMNS>, phrase: &Phrase) -> Self {
        let mut rows = Vec::with_capacity(2 * phrase.words.len());
        clues::each(phrase, |clue| rows.extend(weights.row_of(clue)));
        let [position, decision, plan] = weights.sum(rows).map(|sum| chance(sum as f32));
        Self { position, decision, plan }
    }
}

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
