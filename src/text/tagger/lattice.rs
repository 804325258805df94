//! Weighs every way of giving each word of a sentence a part.

use super::part::{COLUMNS, PARTS};

/// A number for each part.
pub type ByPart = [f32; PARTS.len()];
/// The weights of a clue, or the sum of those of a word's clues.
pub type Row = [f32; COLUMNS];

pub struct Lattice {
    /// The odds of each part after each part.
    steps: [ByPart; PARTS.len()],
    odds: Vec<ByPart>,
    /// Given the words up to each, and given those after it.
    behind: Vec<ByPart>,
    ahead: Vec<ByPart>,
}

impl Lattice {
    /// `after` has the weights that each part gives to the next word.
    pub fn new(words: &[Row], after: &[Row; PARTS.len()]) -> Self {
        let steps = after.each_ref().map(odds_of);
        let odds: Vec<ByPart> = words.iter().map(|row| shares(odds_of(row))).collect();
        let mut behind: Vec<ByPart> = Vec::with_capacity(odds.len());
        for own in &odds {
            let reach = |to: usize| behind.last().map_or(1.0, |last| dot(last, &steps.map(|step| step[to])));
            behind.push(shares(std::array::from_fn(|to| own[to] * reach(to))));
        }
        let mut ahead = vec![[1.0; PARTS.len()]; odds.len()];
        for word in (1..odds.len()).rev() {
            let next = times(&odds[word], &ahead[word]);
            ahead[word - 1] = shares(steps.map(|step| dot(&step, &next)));
        }
        Self { steps, odds, behind, ahead }
    }

    /// The chance of each part for a word.
    pub fn chances(&self, word: usize) -> ByPart {
        shares(times(&self.behind[word], &self.ahead[word]))
    }

    /// The chance of each pair of parts for the word before and this one.
    pub fn chances_of_pairs(&self, word: usize) -> [ByPart; PARTS.len()] {
        let next = times(&self.odds[word], &self.ahead[word]);
        let pairs: [ByPart; PARTS.len()] =
            std::array::from_fn(|from| times(&self.steps[from], &next).map(|odds| odds * self.behind[word - 1][from]));
        let total: f32 = pairs.as_flattened().iter().sum();
        pairs.map(|row| row.map(|odds| odds / total))
    }
}

fn odds_of(row: &Row) -> ByPart {
    PARTS.map(|part| libm::expf(part.columns().map(|column| row[column]).sum()))
}

fn times(one: &ByPart, other: &ByPart) -> ByPart {
    std::array::from_fn(|part| one[part] * other[part])
}

fn dot(one: &ByPart, other: &ByPart) -> f32 {
    times(one, other).iter().sum()
}

/// Scaled to a sum of one, so that a long sentence does not run out of range.
fn shares(odds: ByPart) -> ByPart {
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
