//! Fits a logistic regression with one or more columns.

use crate::learner::Learner;
use rand::seq::SliceRandom;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use revenant::text::sorted;
use std::collections::BTreeMap;

const ROUNDS: usize = 20;

/// Each clue's weights, in the order of their names. An example is its clues' names and the chances that it should
/// get. The order of learning is seeded, so the same labels give the same weights.
pub fn fit<const COLUMNS: usize>(
    examples: impl Iterator<Item = (Vec<String>, [f32; COLUMNS])>,
    (pace, lasso): (f32, f32),
    chances: fn([f32; COLUMNS]) -> [f32; COLUMNS],
) -> Vec<(String, [f32; COLUMNS])> {
    let mut names = BTreeMap::new();
    let mut number = |name: String| {
        let next = names.len();
        *names.entry(name).or_insert(next)
    };
    let mut examples: Vec<_> =
        examples.map(|(clues, label)| (sorted(clues.into_iter().map(&mut number).collect()), label)).collect();
    let mut learners = vec![[Learner::new(pace, lasso); COLUMNS]; names.len()];
    let random = &mut ChaCha8Rng::seed_from_u64(0);
    for _ in 0..ROUNDS {
        examples.shuffle(random);
        for (clues, label) in &examples {
            let sum = |column: usize| clues.iter().map(|&clue| learners[clue][column].weight).sum();
            for (column, expected) in chances(std::array::from_fn(sum)).into_iter().enumerate() {
                clues.iter().for_each(|&clue| learners[clue][column].learn(label[column] - expected));
            }
        }
    }
    names.into_iter().map(|(name, clue)| (name, learners[clue].map(|learner| learner.weight))).collect()
}
