//! Guesses which structure a technical note is a case of, from the words of its title and opening.
//!
//! A logistic regression with a column for each structure, and a last one for none. `npm run train:likeness` writes
//! `likeness.txt`.

use super::structures::LIBRARY;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::{sorted, stem, weights};

const WEIGHTS: &str = include_str!("likeness.txt");
/// The file holds whole numbers, each this many times its weight.
pub const SCALE: f32 = 10.0;
/// About as many as a training note has, so that a long note is no surer than a short one.
const OPENING_WORDS: usize = 40;
/// A real note's opening wanders more than a training note's, and its title says more.
const SHARE_OF_THE_TITLE: f32 = 1.5;
const SHARE_OF_THE_OPENING: f32 = 0.6;
const OF_THE_TITLE: &str = "/title";
/// The clue that every note has. No stem is spelled so.
const ANY_NOTE: &str = "*";

/// The names of the columns.
pub fn columns() -> impl Iterator<Item = &'static str> {
    LIBRARY.iter().map(|structure| structure.id).chain(["none"])
}

/// The stems of the words, and those of the title once more.
pub fn clues<'a>(title: &Phrase, opening: impl Iterator<Item = &'a Phrase>) -> Vec<String> {
    fn stems(phrase: &Phrase) -> impl Iterator<Item = String> {
        let is_telling = |word: &usize| phrase.words[*word].search_term().is_some() && !phrase.is_han(*word);
        (0..phrase.words.len()).filter(is_telling).map(|word| {
            let mut letters = phrase.letters_of(word).to_owned();
            stem::cut(&mut letters);
            letters
        })
    }
    let of_the_title = stems(title).flat_map(|stem| [format!("{stem}{OF_THE_TITLE}"), stem]);
    sorted(of_the_title.chain(opening.flat_map(stems).take(OPENING_WORDS)).chain([ANY_NOTE.into()]).collect())
}

/// One for each column.
pub fn chances(title: &Phrase, prose: &[&Passage]) -> Vec<f64> {
    by(WEIGHTS, &clues(title, prose.iter().map(|passage| &passage.phrase))).into_iter().map(f64::from).collect()
}

/// One for each column, from sorted `clues`. In `file`, a weight is written as `column:number`.
pub fn by(file: &str, clues: &[String]) -> Vec<f32> {
    let mut log_odds = vec![0.0; columns().count()];
    for clue in clues {
        let share = match () {
            () if clue == ANY_NOTE => 1.0,
            () if clue.ends_with(OF_THE_TITLE) => SHARE_OF_THE_TITLE,
            () if clues.binary_search(&format!("{clue}{OF_THE_TITLE}")).is_ok() => SHARE_OF_THE_TITLE,
            () => SHARE_OF_THE_OPENING,
        };
        let written = weights::find(file, clue).unwrap_or_default().split_ascii_whitespace();
        for (column, number) in written.filter_map(|weight| weight.split_once(':')) {
            if let Some(sum) = column.parse().ok().and_then(|column: usize| log_odds.get_mut(column)) {
                *sum += share * f32::from(number.parse::<i16>().unwrap_or(0)) / SCALE;
            }
        }
    }
    weights::chances(log_odds)
}
