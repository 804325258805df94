//! Writes the weights by which `text::appraisal` judges a sentence, and prints how they fare on sentences kept aside.

#[path = "../labelled.rs"]
mod labelled;
#[path = "../learner.rs"]
mod learner;
#[path = "../regression.rs"]
mod regression;

use revenant::text::appraisal::bent::{self, BENTS, Bent};
use revenant::text::appraisal::{self, chance, clues};
use revenant::text::phrases::Phrase;
use revenant::text::weights::{self, Weights};
use std::path::Path;
use std::{fs, io};

const HEADER: &str = "; Written by `npm run train:appraisal`. A clue, then its weight in each column.\n";
/// One sentence in this many is kept aside.
const KEPT_ASIDE: usize = 10;
/// The pace and the lasso of each fit.
const POSITION_FIT: (f32, f32) = (0.2, 22.0);
const BENT_FIT: (f32, f32) = (0.2, 60.0);
/// How much of a clear position each digit stands for.
const POSITION: [f32; 4] = [0.0, 0.1, 0.5, 1.0];
/// In the order of `BENTS`.
const LETTERS: &str = "rfwhvqo";

struct Sentence {
    phrase: Phrase,
    position: f32,
    bent: Option<Bent>,
}

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let sentences = labelled::read(&root.join("scripts/train/appraisal/sentences"), sentence)?;
    let fitted = || sentences.iter().enumerate().filter(|(index, _)| index % KEPT_ASIDE != 0).map(|(_, one)| one);
    let kept_aside = || sentences.iter().step_by(KEPT_ASIDE);

    let examples = fitted().map(|Sentence { phrase, position, .. }| {
        let mut names = Vec::new();
        clues::each(phrase, |clue| names.push(weights::name(clue)));
        (names, [*position])
    });
    let file = file_of(regression::fit(examples, POSITION_FIT, |[log_odds]| [chance(log_odds)]));
    report_positions(kept_aside(), &Weights::read(&file));
    fs::write(root.join("src/text/appraisal/weights.txt"), file)?;

    let examples = fitted().filter_map(|Sentence { phrase, bent, .. }| {
        let (bent, mut names) = ((*bent)?, Vec::new());
        clues::each_of_a_bent(phrase, |clue| names.push(weights::name(clue)));
        Some((names, BENTS.map(|other| f32::from(other == bent))))
    });
    let file = file_of(regression::fit(examples, BENT_FIT, weights::chances));
    report_bents(kept_aside(), &Weights::read(&file));
    fs::write(root.join("src/text/appraisal/bents.txt"), file)
}

fn file_of<const COLUMNS: usize>(clues: Vec<(String, [f32; COLUMNS])>) -> String {
    let lines = clues.into_iter().filter_map(|(name, row)| weights::line(&name, row.map(f64::from)));
    HEADER.to_owned() + &lines.collect::<String>()
}

fn sentence(line: &str) -> Option<Sentence> {
    let [digit @ b'0'..=b'3', letter, b' ', ..] = *line.as_bytes() else { return None };
    let bent = if letter == b'-' { None } else { Some(BENTS[LETTERS.find(char::from(letter))?]) };
    Some(Sentence {
        phrase: Phrase::new(line["3r ".len()..].into()),
        position: POSITION[usize::from(digit - b'0')],
        bent,
    })
}

fn report_positions<'a>(sentences: impl Iterator<Item = &'a Sentence>, weights: &Weights<1>) {
    let mut counts = [[0; 2]; 2];
    for Sentence { phrase, position, .. } in sentences {
        counts[usize::from(appraisal::by(weights, phrase) >= 0.5)][usize::from(*position >= 0.5)] += 1;
    }
    let [[rest, missed], [wrong, right]] = counts;
    println!(
        "Of {} positions kept aside it finds {right}, and takes {wrong} of {} others for one.",
        right + missed,
        wrong + rest
    );
}

fn report_bents<'a>(sentences: impl Iterator<Item = &'a Sentence>, weights: &Weights<{ BENTS.len() }>) {
    let pairs: Vec<_> = sentences.filter_map(|one| Some((one.bent?, bent::by(weights, &one.phrase)))).collect();
    for bent in BENTS.into_iter().filter(|bent| *bent != Bent::Other) {
        let labelled = pairs.iter().filter(|(label, _)| *label == bent).count();
        let guessed = pairs.iter().filter(|(_, guess)| *guess == bent).count();
        let right = pairs.iter().filter(|pair| **pair == (bent, bent)).count();
        println!("{bent:?}: {labelled} kept aside. It guesses {guessed}, {right} of them rightly.");
    }
}
