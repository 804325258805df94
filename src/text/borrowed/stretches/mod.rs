//! Finds stretches of someone else's words that no listed sign gives away: "Gran left a note. I never liked the sea."
//!
//! A linear-chain conditional random field. `clues` describes each sentence, `weights.txt` says what each clue is worth
//! in each place around a stretch, and `chain` turns that into a chance. `npm run train` writes the weights.

pub mod chain;
pub mod clues;
mod setting;

pub use setting::{Seam, Setting};

use crate::text::passages::Passage;
use crate::text::weights::Weights;
use chain::{Link, PLACES, Place};
use std::sync::LazyLock;

/// Well under a half, since passing off someone's words is worse than losing one of the author's sentences.
pub const TOO_LIKELY: f64 = 0.25;
const USUAL_CLUES: usize = 64;

static WEIGHTS: LazyLock<Weights<PLACES>> = LazyLock::new(|| Weights::read(include_str!("weights.txt")));

/// Takes the sentences that are likely someone else's out of those that may be quoted.
pub fn withhold(passages: &mut [Passage], settings: &[Setting]) {
    if !passages.iter().any(|passage| passage.is_quotable) {
        return;
    }
    let link = |index: usize| {
        let mut rows = Vec::with_capacity(USUAL_CLUES);
        clues::each(passages, settings, index, |clue| rows.extend(WEIGHTS.row_of(clue)));
        Link::new(&settings[index], WEIGHTS.sum(rows))
    };
    let links: Vec<Link> = (0..settings.len()).map(link).collect();
    for (setting, chances) in settings.iter().zip(chain::chances(&links)) {
        passages[setting.passage].is_quotable &= chances[Place::Inside as usize] < TOO_LIKELY;
    }
}
