//! Guesses what sort of position an English sentence takes, where no listed opening tells.
//!
//! A logistic regression with a column for each sort. `npm run train:appraisal` writes `bents.txt`.

use super::clues;
use crate::text::phrases::Phrase;
use crate::text::weights::{self, Weights};
use std::sync::LazyLock;

/// A wrong guess asks a question that does not fit, where none would only ask a general one.
const SURE: f32 = 0.8;

static WEIGHTS: LazyLock<Weights<{ BENTS.len() }>> = LazyLock::new(|| Weights::read(include_str!("bents.txt")));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bent {
    /// The author's own decision, plan, refusal or rule.
    Resolve,
    Forecast,
    Worry,
    Hope,
    View,
    Doubt,
    /// A report, a hardship or someone else's plan.
    Other,
}

/// In the order of the columns.
pub const BENTS: [Bent; 7] =
    [Bent::Resolve, Bent::Forecast, Bent::Worry, Bent::Hope, Bent::View, Bent::Doubt, Bent::Other];

/// `Other` unless it is sure.
pub fn of(phrase: &Phrase) -> Bent {
    by(&WEIGHTS, phrase)
}

pub fn by(weights: &Weights<{ BENTS.len() }>, phrase: &Phrase) -> Bent {
    let mut rows = Vec::new();
    clues::each_of_a_bent(phrase, |clue| rows.extend(weights.row_of(clue)));
    let chances = weights::chances(weights.sum(rows).map(|sum| sum as f32));
    BENTS.into_iter().zip(chances).find(|(_, chance)| *chance >= SURE).map_or(Bent::Other, |(bent, _)| bent)
}
