//! Writes the weights by which the bridge guesses a technical note's structure, and prints how they fare on notes kept aside.

#[path = "../labelled.rs"]
mod labelled;
#[path = "../learner.rs"]
mod learner;
#[path = "../regression.rs"]
mod regression;

use revenant::bridge::likeness::{self, SCALE};
use revenant::text::phrases::Phrase;
use revenant::text::weights;
use std::path::Path;
use std::{fs, io};

const COLUMNS: usize = 64;
/// One note in this many is kept aside.
const KEPT_ASIDE: usize = 10;
/// The pace and the lasso.
const FIT: (f32, f32) = (0.4, 22.0);
/// How much of a note's label goes to its second structure.
const SECOND_SHARE: f32 = 0.35;
const SURE: f32 = 0.5;

struct Example {
    clues: Vec<String>,
    label: [f32; COLUMNS],
}

fn main() -> io::Result<()> {
    assert_eq!(likeness::columns().count(), COLUMNS, "the library has changed in size");
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let examples = labelled::read(&root.join("scripts/train/likeness/notes"), example)?;
    let fitted = examples.iter().enumerate().filter(|(index, _)| index % KEPT_ASIDE != 0).map(|(_, example)| example);
    report(examples.iter().step_by(KEPT_ASIDE), &file(fitted));
    fs::write(root.join("src/bridge/likeness.txt"), file(examples.iter()))
}

fn file<'a>(examples: impl Iterator<Item = &'a Example>) -> String {
    let examples = examples.map(|example| (example.clues.clone(), example.label));
    let clues = regression::fit(examples, FIT, weights::chances);
    let line = |(name, row): (String, [f32; COLUMNS])| {
        let numbers = row.map(|weight| (weight * SCALE).round() as i16).into_iter().enumerate();
        let written: String =
            numbers.filter(|(_, number)| *number != 0).map(|(column, number)| format!(" {column}:{number}")).collect();
        (!written.is_empty()).then(|| format!("{name}{written}\n"))
    };
    clues.into_iter().filter_map(line).collect()
}

fn example(line: &str) -> Option<Example> {
    let [ids, title, opening] = line.split(" | ").collect::<Vec<_>>()[..] else { return None };
    let columns = ids.split(' ').map(|id| likeness::columns().position(|column| column == id));
    let mut label = [0.0; COLUMNS];
    match columns.collect::<Option<Vec<_>>>()?[..] {
        [only] => label[only] = 1.0,
        [first, second] => (label[first], label[second]) = (1.0 - SECOND_SHARE, SECOND_SHARE),
        _ => return None,
    }
    let [title, opening] = [title, opening].map(|text| Phrase::new(text.into()));
    Some(Example { clues: likeness::clues(&title, std::iter::once(&opening)), label })
}

/// Of the structures alone, without the column for none.
fn report<'a>(examples: impl Iterator<Item = &'a Example>, file: &str) {
    let (mut with_one, mut sure, mut right) = (0, 0, 0);
    for Example { clues, label } in examples {
        let mut guesses = likeness::by(file, clues).into_iter().zip(label).take(COLUMNS - 1);
        let guess = guesses.find(|(chance, _)| *chance >= SURE);
        with_one += usize::from(label[COLUMNS - 1] == 0.0);
        sure += usize::from(guess.is_some());
        right += usize::from(guess.is_some_and(|(_, share)| *share > 0.0));
    }
    println!(
        "{with_one} notes kept aside have a structure. It gives {sure} an even chance of one, {right} of them rightly."
    );
}
