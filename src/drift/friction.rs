//! Signs that the user had to correct or repeat themselves, or grew annoyed.

use super::chat::Chat;
use super::gist::capitalised;
use super::vocabulary::WORDS;
use crate::text::start_of;
use crate::text::words::{self, Term, is_ideographic, letters};
use std::collections::BTreeSet;

const TURNS_READ: usize = 100;
/// A complaint comes at the start of a turn. Further on, such words belong to what was pasted.
const OPENING_BYTES: usize = 300;

/// A sentence without its full stop.
pub fn signal(chat: &Chat) -> Option<String> {
    let openings: Vec<&str> = chat.said.iter().take(TURNS_READ).map(|turn| start_of(turn, OPENING_BYTES)).collect();
    let turns: Vec<String> = openings.iter().map(|turn| spaced(&format!("^{turn}"))).collect();
    let [corrects, agrees, is_annoyed, is_impatient, denies] =
        ["corrections", "no corrections", "annoyance", "impatience", "denials"].map(|section| {
            let phrases: Vec<String> = WORDS.entries(section).map(spaced).collect();
            move |turn: &str| phrases.iter().any(|phrase| turn.contains(phrase))
        });
    if chat.is_diary {
        return turns.iter().any(|turn| is_annoyed(turn) && !denies(turn)).then(|| "Sounded annoyed that day".into());
    }
    let later = turns.get(1..)?;
    let repeats = most_repeats(&openings);
    let corrections = later.iter().filter(|turn| corrects(turn) && !agrees(turn)).count();
    let signs = [
        (repeats > 1).then(|| format!("asked {} for the same thing", times(repeats))),
        (corrections > 0).then(|| format!("had to correct the answer {}", times(corrections))),
        later.iter().any(|turn| is_annoyed(turn) || is_impatient(turn)).then(|| "grew annoyed".into()),
    ];
    match &signs.into_iter().flatten().collect::<Vec<String>>()[..] {
        [] => None,
        [sign] => Some(capitalised(sign)),
        [signs @ .., last] => Some(capitalised(&format!("{} and {last}", signs.join(", ")))),
    }
}

/// Each word between spaces, so that a phrase matches only whole words. A leading `^` stays.
fn spaced(text: &str) -> String {
    let start = if text.starts_with('^') { "^ " } else { " " };
    let runs = text.split(|c: char| !c.is_alphanumeric() && !"'’".contains(c));
    let words = runs.flat_map(|run| run.split_inclusive(is_ideographic)).map(letters).filter(|word| !word.is_empty());
    words.fold(start.into(), |text: String, word| text + &word + " ")
}

fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        3 => "three times".into(),
        _ => format!("{count} times"),
    }
}

/// The most turns that say nearly the same.
fn most_repeats(turns: &[&str]) -> usize {
    let terms_of = |turn: &&str| words::of(turn).iter().filter_map(|word| word.term).collect();
    let terms: Vec<BTreeSet<Term>> = turns.iter().map(terms_of).collect();
    let repeats = |one: &BTreeSet<Term>, other: &BTreeSet<Term>| {
        let shared = one.intersection(other).count();
        shared >= 2 && shared * 3 >= one.len().max(other.len()) * 2
    };
    terms.iter().map(|one| terms.iter().filter(|other| repeats(one, other)).count()).max().unwrap_or(0)
}
