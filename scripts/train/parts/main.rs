//! Writes the weights by which `text::tagger` tells parts of speech, and prints how they fare on sentences kept aside.

mod fit;
mod labels;
#[path = "../learner.rs"]
mod learner;

use revenant::text::language::Language;
use revenant::text::passages;
use revenant::text::phrases::Phrase;
use revenant::text::tagger::lattice::Row;
use revenant::text::tagger::{self, PARTS, SCALE, SURE, clues};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

const FOLDERS: [&str; 3] = ["eval/authorship/training", "eval/journals/plain/tuning", "train/parts/sentences"];
/// One sentence in this many is kept aside.
const KEPT_ASIDE: usize = 20;

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let sentences = sentences(&root.join("scripts"))?;
    let labels = labels::of(&sentences, &root.join("scripts/train/parts/label.py"), &root.join("target/parts.tsv"))?;
    let mut names: BTreeMap<String, usize> = PARTS.iter().map(|&part| (tagger::after(part), part as usize)).collect();
    let mut number = |name: String| {
        let next = names.len();
        *names.entry(name).or_insert(next)
    };
    let mut numbered = |phrase| -> Vec<Vec<usize>> {
        clues::of(phrase).into_iter().map(|clues| clues.into_iter().map(&mut number).collect()).collect()
    };
    let labelled: Vec<Vec<fit::Word>> =
        sentences.iter().zip(labels).map(|(phrase, parts)| parts.into_iter().zip(numbered(phrase)).collect()).collect();
    let part = |is_aside: bool| {
        let chosen = labelled.iter().enumerate().filter(|(index, _)| (index % KEPT_ASIDE == 0) == is_aside);
        chosen.map(|(_, sentence)| &sentence[..]).collect::<Vec<_>>()
    };
    let weights = fit::fit(part(false), names.len());
    let weights: Vec<Row> = weights.iter().map(|row| row.map(|weight| (weight * SCALE).round() / SCALE)).collect();
    report(&part(true), &weights);
    let lines = names.iter().filter_map(|(name, &clue)| line(name, &weights[clue]));
    fs::write(root.join("src/text/tagger/weights.txt"), lines.collect::<String>())
}

/// The distinct English ones, without markup. Nothing that is held out is read.
fn sentences(scripts: &Path) -> io::Result<Vec<Phrase>> {
    let mut found = BTreeSet::new();
    for folder in FOLDERS {
        for entry in fs::read_dir(scripts.join(folder))? {
            let file = entry?.path();
            if file.extension().is_none_or(|extension| extension != "txt") {
                continue;
            }
            let text = fs::read_to_string(file)?.replace(['⟦', '⟧', '⟪', '⟫', '[', ']', '*'], "");
            let passages = text.lines().filter(|line| !line.starts_with("=== ")).flat_map(passages::of);
            let english = passages.filter(|passage| passage.language == Language::English && passage.is_whole);
            found.extend(english.map(|passage| passage.phrase.text));
        }
    }
    Ok(found.into_iter().map(Phrase::new).collect())
}

fn line(name: &str, row: &Row) -> Option<String> {
    let weights = ('a'..).zip(row).filter(|(_, weight)| **weight != 0.0);
    let weights: String = weights.map(|(column, weight)| format!(" {column}{}", (weight * SCALE).round())).collect();
    (!weights.is_empty()).then(|| format!("{name}{weights}\n"))
}

fn report(sentences: &[&[fit::Word]], weights: &[Row]) {
    let mut guesses: Vec<(bool, f32)> = Vec::new();
    for sentence in sentences {
        let lattice = fit::lattice(sentence, |clue| weights[clue]);
        guesses.extend(sentence.iter().enumerate().map(|(word, (part, _))| {
            let chances = lattice.chances(word);
            let best = chances.into_iter().fold(0.0, f32::max);
            (chances[*part as usize] == best, best)
        }));
    }
    for (name, least) in [("All words", 0.0), ("Words of which it is sure", SURE)] {
        let judged = guesses.iter().filter(|(_, chance)| *chance >= least);
        println!(
            "{name}: {} of {} as labelled",
            judged.clone().filter(|(is_right, _)| *is_right).count(),
            judged.count()
        );
    }
}
