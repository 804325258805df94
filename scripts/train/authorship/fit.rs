//! Finds the weights under which the labels are likeliest. Nothing is random, so the same notes give the same weights.

use crate::notes::{Names, Note};
use revenant::text::borrowed::stretches::chain::{self, Link, PLACES, Place};

const ROUNDS: usize = 400;
const PACE: f64 = 0.3;
/// Pulls the weight of a rare clue to nothing, which keeps the file small.
const LASSO: f64 = 1.5;
/// Spreads weight over clues that tell alike.
const RIDGE: f64 = 0.7;
/// A note that is all its author's counts this many times, since in a vault most are.
const OWN_NOTE: f64 = 6.0;

pub type Weights = Vec<[f64; PLACES]>;

/// By proximal AdaGrad over all the notes at once.
pub fn fit(notes: &[&Note], names: &Names) -> Weights {
    let clue_count = names.len();
    let contents: Vec<usize> = names.iter().filter(|(name, _)| is_content(name)).map(|(_, clue)| *clue).collect();
    let pairs: Vec<usize> = names.iter().filter(|(name, _)| name.starts_with("pair/")).map(|(_, clue)| *clue).collect();
    let mut weights = vec![[0.0; PLACES]; clue_count];
    let mut squares = vec![[1.0; PLACES]; clue_count];
    for _ in 0..ROUNDS {
        let slopes = slopes(notes, &weights);
        let each = weights.as_flattened_mut().iter_mut().zip(squares.as_flattened_mut()).zip(slopes.as_flattened());
        for ((weight, square), slope) in each {
            *square += slope * slope;
            let pace = PACE / f64::sqrt(*square);
            let moved = *weight + pace * slope;
            *weight = (moved.abs() - pace * LASSO).max(0.0).copysign(moved) / (1.0 + pace * RIDGE);
        }
        for &clue in &contents {
            for place in [Place::First, Place::Inside, Place::Last] {
                weights[clue][place as usize] = weights[clue][place as usize].min(0.0);
            }
        }
        // So far from a stretch, a pair of words would only learn the habits of the notes' writers.
        for &clue in &pairs {
            for place in [Place::TwoBefore, Place::TwoAfter] {
                weights[clue][place as usize] = 0.0;
            }
        }
    }
    weights
}

/// A sentence's words and stance may clear it, but never count against it. Else the author's firmest words would be the first
/// to go. How it opens and ends, and its classes of words, still may: without them, more of both kinds are misjudged.
fn is_content(clue: &str) -> bool {
    clue.starts_with("word/") || clue.starts_with("pair/") || clue == "has/position"
}

/// How often each clue stands in each place by the labels, less how often the weights expect it to.
fn slopes(notes: &[&Note], weights: &Weights) -> Weights {
    let mut slopes = vec![[0.0; PLACES]; weights.len()];
    for note in notes {
        let times = if note.iter().any(|sentence| sentence.label == Some(true)) { 1.0 } else { OWN_NOTE };
        let mut links = scored(note, weights);
        let expected = chain::chances(&links);
        links.iter_mut().zip(*note).for_each(|(link, sentence)| link.known = sentence.label.or(link.known));
        for ((sentence, labelled), expected) in note.iter().zip(chain::chances(&links)).zip(expected) {
            for &clue in &sentence.clues {
                (0..PLACES).for_each(|place| slopes[clue][place] += times * (labelled[place] - expected[place]));
            }
        }
    }
    slopes
}

pub fn scored(note: &Note, weights: &Weights) -> Vec<Link> {
    let scores = |clues: &[usize]| std::array::from_fn(|place| clues.iter().map(|&clue| weights[clue][place]).sum());
    note.iter().map(|sentence| Link { scores: scores(&sentence.clues), ..sentence.link.clone() }).collect()
}
