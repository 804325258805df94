//! Writes the weights by which `text::appraisal` judges a sentence, and prints how they fare on sentences kept aside.

#[path = "../learner.rs"]
mod learner;

use learner::Learner;
use rand::seq::SliceRandom;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use revenant::text::appraisal::{self, chance, clues};
use revenant::text::phrases::Phrase;
use revenant::text::sorted;
use revenant::text::weights::{self, Weights};
use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

const HEADER: &str = "; Written by `npm run train:appraisal`. A clue, then its weight.\n";
/// One sentence in this many is kept aside.
const KEPT_ASIDE: usize = 10;
const ROUNDS: usize = 20;
const PACE: f32 = 0.2;
const LASSO: f32 = 22.0;
/// How much of a clear position each label stands for.
const POSITION: [f32; 4] = [0.0, 0.1, 0.5, 1.0];

/// With how much of a position it is.
type Sentence = (Phrase, f32);

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let sentences = read(&root.join("scripts/train/appraisal/sentences"))?;
    let fitted = sentences.iter().enumerate().filter(|(index, _)| index % KEPT_ASIDE != 0);
    let file = fit(fitted.map(|(_, sentence)| sentence));
    report(sentences.iter().step_by(KEPT_ASIDE), &Weights::read(&file));
    fs::write(root.join("src/text/appraisal/weights.txt"), file)
}

fn read(folder: &Path) -> io::Result<Vec<Sentence>> {
    let files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    let mut sentences = Vec::new();
    for file in sorted(files) {
        for line in fs::read_to_string(&file)?.lines() {
            let [digit @ b'0'..=b'3', b' ', ..] = *line.as_bytes() else {
                return Err(io::Error::other(format!("{} has a line with no label: {line}", file.display())));
            };
            sentences.push((Phrase::new(line["3 ".len()..].into()), POSITION[usize::from(digit - b'0')]));
        }
    }
    Ok(sentences)
}

/// The file of weights. The order is seeded, so the same labels give the same file.
fn fit<'a>(sentences: impl Iterator<Item = &'a Sentence>) -> String {
    let mut names = BTreeMap::new();
    let numbered = |(phrase, position): &Sentence| {
        let mut numbers = Vec::new();
        clues::each(phrase, |clue| {
            let next = names.len();
            numbers.push(*names.entry(weights::name(clue)).or_insert(next));
        });
        (sorted(numbers), *position)
    };
    let mut sentences: Vec<_> = sentences.map(numbered).collect();
    let mut learners = vec![Learner::new(PACE, LASSO); names.len()];
    let random = &mut ChaCha8Rng::seed_from_u64(0);
    for _ in 0..ROUNDS {
        sentences.shuffle(random);
        for (clues, position) in &sentences {
            let surprise = position - chance(clues.iter().map(|&clue| learners[clue].weight).sum());
            clues.iter().for_each(|&clue| learners[clue].learn(surprise));
        }
    }
    let row = |clue: usize| [f64::from(learners[clue].weight)];
    HEADER.to_owned() + &names.iter().filter_map(|(name, &clue)| weights::line(name, row(clue))).collect::<String>()
}

fn report<'a>(sentences: impl Iterator<Item = &'a Sentence>, weights: &Weights<1>) {
    let mut counts = [[0; 2]; 2];
    for (phrase, position) in sentences {
        counts[usize::from(appraisal::by(weights, phrase) >= 0.5)][usize::from(*position >= 0.5)] += 1;
    }
    let [[rest, missed], [wrong, right]] = counts;
    println!(
        "Of {} positions kept aside it finds {right}, and takes {wrong} of {} others for one.",
        right + missed,
        wrong + rest
    );
}
