//! Finds the weights under which the labels are likeliest. The order is seeded, so the same labels give the same weights.

use crate::learner::Learner;
use rand::seq::SliceRandom;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use revenant::text::tagger::lattice::{ByPart, Lattice, Row};
use revenant::text::tagger::{COLUMNS, PARTS, Part};

const ROUNDS: usize = 20;
const PACE: f32 = 1.0;
const LASSO: f32 = 20.0;

/// A word's part, and the numbers of its clues. The first numbers are kept for what each part tells of the next word.
pub type Word = (Part, Vec<usize>);

pub fn fit(mut sentences: Vec<&[Word]>, clue_count: usize) -> Vec<Row> {
    let mut learners = vec![[Learner::new(PACE, LASSO); COLUMNS]; clue_count];
    let random = &mut ChaCha8Rng::seed_from_u64(0);
    for _ in 0..ROUNDS {
        sentences.shuffle(random);
        for sentence in &sentences {
            let lattice = lattice(sentence, |clue| learners[clue].map(|learner| learner.weight));
            let mut after = [[0.0; PARTS.len()]; PARTS.len()];
            for (index, (part, clues)) in sentence.iter().enumerate() {
                let mut surprise = lattice.chances(index).map(|chance| -chance);
                surprise[*part as usize] += 1.0;
                clues.iter().for_each(|&clue| learn(&mut learners[clue], &surprise));
                if index > 0 {
                    let expected = lattice.chances_of_pairs(index);
                    after
                        .as_flattened_mut()
                        .iter_mut()
                        .zip(expected.as_flattened())
                        .for_each(|(sum, pair)| *sum -= pair);
                    after[sentence[index - 1].0 as usize][*part as usize] += 1.0;
                }
            }
            learners.iter_mut().zip(&after).for_each(|(row, surprise)| learn(row, surprise));
        }
    }
    learners.iter().map(|row| row.map(|learner| learner.weight)).collect()
}

/// `surprise` is how often each part is found, less how often it was expected.
fn learn(row: &mut [Learner; COLUMNS], surprise: &ByPart) {
    let mut slopes = [0.0; COLUMNS];
    for (part, surprise) in PARTS.into_iter().zip(surprise) {
        part.columns().for_each(|column| slopes[column] += surprise);
    }
    row.iter_mut().zip(slopes).for_each(|(learner, slope)| learner.learn(slope));
}

pub fn lattice(sentence: &[Word], weights_of: impl Fn(usize) -> Row) -> Lattice {
    let add = |sum: Row, row: Row| std::array::from_fn(|column| sum[column] + row[column]);
    let rows = sentence.iter().map(|(_, clues)| clues.iter().map(|&clue| weights_of(clue)).fold([0.0; COLUMNS], add));
    Lattice::new(&rows.collect::<Vec<Row>>(), &std::array::from_fn(&weights_of))
}
