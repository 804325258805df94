//! Fits a logistic regression with one or more columns.

use crate::learner::Learner;
use rand::seq::SliceRandom;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use revenant::text::{sorted, weights};
use std::collections::BTreeMap;

const HEADER: &str = "; Written by `npm run train:appraisal`. A clue, then its weight in each column.\n";
const ROUNDS: usize = 20;

/// The file of weights. An example is its clues' names and the chances that it should get. The order is seeded, so
/// the same labels give the same file.
pub fn file<const COLUMNS: usize>(
    examples: impl Iterator<Item = (Vec<String>, [f32; COLUMNS])>,
    (pace, lasso): (f32, f32),
    chances: fn([f32; COLUMNS]) -> [f32; COLUMNS],
) -> String {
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
    let row = |clue: usize| learners[clue].map(|learner| f64::from(learner.weight));
    HEADER.to_owned() + &names.iter().filter_map(|(name, &clue)| weights::line(name, row(clue))).collect::<String>()
}
