//! Finds stretches of someone else's words that no listed sign gives away: "Gran left a note. I never liked the sea."
//!
//! A linear-chain conditional random field. `clues` describes each sentence, `weights.txt` says what each clue is worth
//! in each place around a stretch, and `chain` turns that into a chance. `npm run train` writes the weights.

pub mod chain;
pub mod clues;
mod setting;

pub use setting::{Seam, Setting};

use crate::text::eights;
use crate::text::passages::Passage;
use chain::{Link, PLACES, Place};
use clues::Clue;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// Well under a half, since passing off someone's words is worse than losing one of the author's sentences.
pub const TOO_LIKELY: f64 = 0.25;
/// The file holds whole numbers, each this many times its weight.
pub const SCALE: f64 = 100.0;

struct Weights {
    rows: Vec<[i16; PLACES]>,
    row_of: FxHashMap<u64, usize>,
}

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let lines = include_str!("weights.txt").lines().filter(|line| !line.starts_with(';'));
    let (row_of, rows) = lines.enumerate().map(read_row).unzip();
    Weights { rows, row_of }
});

fn read_row((row, line): (usize, &'static str)) -> ((u64, usize), [i16; PLACES]) {
    let mut fields = line.split_ascii_whitespace();
    let mut parts = fields.next().unwrap_or_default().split('/');
    let clue = std::array::from_fn(|_| parts.next().unwrap_or_default());
    ((digest(clue), row), std::array::from_fn(|_| fields.next().and_then(|weight| weight.parse().ok()).unwrap_or(0)))
}

fn digest(clue: Clue) -> u64 {
    clue.into_iter().map(eights::digest).fold(0, eights::mixed)
}

/// Takes the sentences that are likely someone else's out of those that may be quoted.
pub fn withhold(passages: &mut [Passage], settings: &[Setting]) {
    if !passages.iter().any(|passage| passage.is_quotable) {
        return;
    }
    let (weights, mut rows) = (&*WEIGHTS, Vec::new());
    let link = |index: usize| {
        rows.clear();
        clues::each(passages, settings, index, |clue| rows.extend(weights.row_of.get(&digest(clue)).copied()));
        rows.sort_unstable();
        rows.dedup();
        let mut sums = [0; PLACES];
        for &row in &rows {
            sums.iter_mut().zip(weights.rows[row]).for_each(|(sum, weight)| *sum += i32::from(weight));
        }
        Link::new(&settings[index], sums.map(|sum| f64::from(sum) / SCALE))
    };
    let links: Vec<Link> = (0..settings.len()).map(link).collect();
    for (setting, chances) in settings.iter().zip(chain::chances(&links)) {
        passages[setting.passage].is_quotable &= chances[Place::Inside as usize] < TOO_LIKELY;
    }
}
