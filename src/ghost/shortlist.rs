//! Orders the past notes by the index alone, so that a tag on every note does not mean reading every note.

use super::echoes::term_weight;
use super::sides::Sides;
use super::threads::Threads;
use crate::text::sorted;
use crate::text::words::Term;
use crate::vault::Vault;
use std::cell::OnceCell;
use std::collections::BinaryHeap;

/// A run reads this many notes, and more only if they leave it places to fill.
pub const BATCH: usize = 160;
/// A word in more than one note in this many says nothing of a pair.
const TELLING_ONE_IN: u32 = 40;

pub struct Shortlist<'a> {
    vault: &'a Vault,
    sides: &'a Sides<'a>,
    /// Worked out on first use, since a small vault is read whole.
    echoes: OnceCell<Vec<f32>>,
}

impl<'a> Shortlist<'a> {
    pub fn new(vault: &'a Vault, sides: &'a Sides<'a>) -> Self {
        Self { vault, sides, echoes: OnceCell::new() }
    }

    /// The past notes that `threads` join to the present, the most promising first. `specificity` has a value for each thread.
    pub fn joined(&self, threads: &Threads, specificity: &[f32]) -> Ranking {
        let joined = (0..self.sides.past.len()).filter(|&past| !threads.of_past[past].is_empty());
        if joined.clone().nth(BATCH).is_none() {
            return Ranking::of(joined.map(|past| (past, 0.0)));
        }
        let echoes = self.echoes();
        let bond = |past: usize| threads.of_past[past].iter().map(|&thread| specificity[thread]).fold(0.0, f32::max);
        Ranking::of(joined.map(|past| (past, bond(past) + 0.6 * echoes[past] / (echoes[past] + 1.0))))
    }

    /// For each past note, whether it is among the `count` that share the most rare words with the present.
    pub fn closest(&self, count: usize) -> Vec<bool> {
        if self.sides.past.len() <= count {
            return vec![true; self.sides.past.len()];
        }
        let echoes = self.echoes();
        let mut is_close = vec![false; echoes.len()];
        Ranking::of(echoes.iter().copied().enumerate()).take(count).for_each(|past| is_close[past] = true);
        is_close
    }

    fn echoes(&self) -> &[f32] {
        self.echoes.get_or_init(|| echoes(self.vault, self.sides))
    }
}

/// Places by their scores, the highest first and else in order. Few are ever taken, so the rest are not sorted.
pub struct Ranking(BinaryHeap<u64>);

impl Ranking {
    fn of(scored: impl Iterator<Item = (usize, f32)>) -> Self {
        Self(scored.map(|(place, score)| u64::from((score * 1e4) as u32) << 32 | u64::from(!(place as u32))).collect())
    }
}

impl Iterator for Ranking {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.0.pop().map(|key| !(key as u32) as usize)
    }
}

/// For each past note, the weight of the rare words that it shares with the present.
fn echoes(vault: &Vault, sides: &Sides) -> Vec<f32> {
    let passages = sides.current.iter().flat_map(|record| record.note.passages());
    let terms: Vec<Term> = sorted(passages.flat_map(|passage| passage.phrase.terms()).collect());
    let mut echoes = vec![0.0; sides.past.len()];
    for term in terms.into_iter().filter(|&term| vault.notes_with_term(term) <= vault.notes_inside() / TELLING_ONE_IN) {
        let weight = term_weight(vault, term);
        sides.past.with_term(term).for_each(|past| echoes[past] += weight);
    }
    echoes
}
