//! Writes the weights by which `text::borrowed::stretches` finds other people's words.
//! With `--folds` it writes nothing, and tries each third of the files on weights from the other two.

mod fit;
mod notes;

use notes::{Names, Note};
use revenant::text::borrowed::stretches::TOO_LIKELY;
use revenant::text::borrowed::stretches::chain::{self, Place};
use revenant::text::weights::line;
use std::path::{Path, PathBuf};
use std::{fs, io};

const FOLDS: usize = 3;
const HEADER: &str = "; Written by `npm run train`. A clue, then its weight in each place of `chain::Place`.\n";

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut names = Names::new();
    let read = |file: &PathBuf| notes::read(file, &mut names);
    let files: Vec<Vec<Note>> =
        labelled_files(&root.join("scripts/eval"))?.iter().map(read).collect::<Result<_, _>>()?;
    if std::env::args().any(|argument| argument == "--folds") {
        cross_validate(&files, &names);
        return Ok(());
    }
    let weights = fit::fit(&files.iter().flatten().collect::<Vec<_>>(), &names);
    let rows = names.iter().filter_map(|(name, &clue)| line(name, weights[clue]));
    fs::write(root.join("src/text/borrowed/stretches/weights.txt"), HEADER.to_owned() + &rows.collect::<String>())
}

/// The journals are all their authors' own. Nothing that is held out is read.
fn labelled_files(eval: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = vec![eval.join("authorship/tuning.txt")];
    for folder in ["authorship/training", "journals/plain/tuning"] {
        for entry in fs::read_dir(eval.join(folder))? {
            files.push(entry?.path());
        }
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
    files.sort();
    Ok(files)
}

fn cross_validate(files: &[Vec<Note>], names: &Names) {
    let mut judged: Vec<(bool, f64)> = Vec::new();
    for fold in 0..FOLDS {
        let part = |is_tried: bool| {
            let chosen = files.iter().enumerate().filter(|(index, _)| (index % FOLDS == fold) == is_tried);
            chosen.flat_map(|(_, notes)| notes).collect::<Vec<_>>()
        };
        let weights = fit::fit(&part(false), names);
        for note in part(true) {
            let chances = note.iter().zip(chain::chances(&fit::scored(note, &weights)));
            let quotable = chances.filter(|(sentence, _)| sentence.is_quotable);
            judged.extend(
                quotable.filter_map(|(sentence, chances)| Some((sentence.label?, chances[Place::Inside as usize]))),
            );
        }
    }
    println!("Of the sentences that the listed signs let through, how many are withheld");
    for limit in [TOO_LIKELY / 2.0, TOO_LIKELY, TOO_LIKELY * 2.0] {
        let count = |whose: bool| {
            let chances = judged.iter().filter(|(is_borrowed, _)| *is_borrowed == whose).map(|(_, chance)| *chance);
            format!("{} of {}", chances.clone().filter(|chance| *chance >= limit).count(), chances.count())
        };
        println!("from a chance of {limit}: other people's {}, the author's {}", count(true), count(false));
    }
}
