//! Signs that the user had to correct or repeat themselves, or grew annoyed.

use super::chat::Chat;
use super::keywords::WORDS;
use crate::text::cues::{self, Canonical};
use crate::text::language::Language;
use crate::text::word_list;
use crate::text::words::{self, Term};

const TURNS_READ: usize = 100;
/// A complaint comes at the start of a turn. Further on, such words belong to what was pasted.
const OPENING_CHARS: usize = 300;

/// A sentence without its full stop.
pub fn signal(chat: &Chat) -> Option<String> {
    let openings: Vec<String> =
        chat.said.iter().take(TURNS_READ).map(|turn| turn.chars().take(OPENING_CHARS).collect()).collect();
    let saying = |section: &str, turns: &[String]| {
        let patterns: Vec<String> =
            word_list::entries(WORDS, section).map(|entry| cues::pattern(entry, Language::English)).collect();
        let canonical = turns.iter().map(|turn| Canonical::of(turn, &words::of(turn), Language::English).text);
        canonical.filter(|text| patterns.iter().any(|pattern| text.contains(pattern))).count()
    };
    if chat.is_diary {
        return (saying("annoyance", &openings) > 0).then(|| "Sounded annoyed that day".into());
    }
    let later = openings.get(1..)?;
    let times = |count: usize| {
        ["once", "twice", "three times"].get(count - 1).map_or(format!("{count} times"), |times| (*times).into())
    };
    let signs = [
        Some(most_repeats(&openings))
            .filter(|&count| count > 1)
            .map(|count| format!("asked {} for the same thing", times(count))),
        Some(saying("corrections", later))
            .filter(|&count| count > 0)
            .map(|count| format!("had to correct the answer {}", times(count))),
        (saying("annoyance", later) > 0).then(|| "grew annoyed".into()),
    ];
    let signs: Vec<String> = signs.into_iter().flatten().collect();
    (!signs.is_empty()).then(|| super::gist::capitalised(&signs.join(" and ")))
}

/// The most turns that say nearly the same.
fn most_repeats(turns: &[String]) -> usize {
    let terms: Vec<Vec<Term>> =
        turns.iter().map(|turn| words::of(turn).iter().filter_map(|word| word.term).collect()).collect();
    let repeats = |one: &Vec<Term>, other: &Vec<Term>| {
        let shared = one.iter().filter(|term| other.contains(term)).count();
        shared >= 2 && shared * 3 >= one.len().max(other.len()) * 2
    };
    terms.iter().map(|one| terms.iter().filter(|other| repeats(one, other)).count()).max().unwrap_or(0)
}
