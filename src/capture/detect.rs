//! Archetype, direction and strength: as given, or else read from the wording by the lists in `cues.txt`.

use super::{Archetype, CaptureRequest, CaptureStrength, Direction};
use crate::error::Error;
use crate::order::Order;
use crate::text::phrase_book::PhraseBook;
use crate::text::word_list::WordLists;
use crate::text::words::{self, letters};
use std::sync::LazyLock;

static CUES: WordLists = WordLists::new(include_str!("cues.txt"));
/// One sure cue, or two hints.
const CLEAR_SIGNAL: u32 = 2;

/// Each phrase with its archetype and weight.
static BOOK: LazyLock<PhraseBook<(&str, u32)>> = LazyLock::new(|| {
    let codes = Archetype::ALL.iter().map(|archetype| archetype.code);
    let entries = codes.flat_map(|code| CUES.entries(code).map(move |entry| (entry, code)));
    entries.map(|(entry, code)| (entry, (code, if entry.ends_with('?') { 1 } else { CLEAR_SIGNAL }))).collect()
});

fn plain_words(text: &str) -> Vec<String> {
    words::of(text).into_iter().map(|word| letters(&text[word.span])).collect()
}

/// Word for word: by their stems, "possible" would be the hedge "possibly".
fn says(words: &[String], section: &'static str) -> bool {
    let mut phrases = CUES.entries(section).map(plain_words).filter(|phrase| !phrase.is_empty());
    phrases.any(|phrase| words.windows(phrase.len()).any(|window| window == phrase))
}

/// `None` if the user named none and the signal is weak or torn.
pub fn archetype(request: &CaptureRequest) -> Result<Option<Archetype>, Error> {
    let codes = Archetype::ALL.map(|archetype| archetype.code).join(", ");
    if let Some(given) = given(&request.archetype, Archetype::named, "archetype", &codes)? {
        return Ok(Some(given));
    }
    let cues = BOOK.find(&request.description);
    let signal = |code: &str| cues.iter().filter(|(cue, _)| cue.0 == code).map(|(cue, _)| cue.1).sum::<u32>();
    let mut signals = Archetype::ALL.map(|archetype| (signal(archetype.code), archetype));
    signals.order_by_key(|(signal, _)| std::cmp::Reverse(*signal));
    let [(best, archetype), (second, _), ..] = signals;
    Ok((best >= CLEAR_SIGNAL && best > second).then_some(archetype))
}

pub fn direction(request: &CaptureRequest) -> Result<Direction, Error> {
    let is_mutual = says(&plain_words(&request.description), "both ways");
    let detected = if is_mutual { Direction::Bidirectional } else { Direction::OneWay };
    Ok(given(&request.direction, Direction::named, "direction", "one-way, bidirectional")?.unwrap_or(detected))
}

pub fn strength(request: &CaptureRequest) -> Result<CaptureStrength, Error> {
    let words = plain_words(&request.description);
    let says = |section| says(&words, section);
    let detected = match () {
        () if says("hedge") => CaptureStrength::Theoretical,
        () if says("begun") => CaptureStrength::Active,
        () if !says("future") && (says("happening") || is_under_way(&request.description)) => CaptureStrength::Active,
        () => CaptureStrength::Potential,
    };
    Ok(given(&request.strength, CaptureStrength::named, "strength", "active, potential, theoretical")?
        .unwrap_or(detected))
}

/// "is feeding", "we're using".
fn is_under_way(description: &str) -> bool {
    let lower = description.to_lowercase().replace('’', "'");
    let words: Vec<&str> = lower.split(|c: char| !c.is_alphabetic() && c != '\'').collect();
    let is_auxiliary =
        |word: &str| ["is", "are", "am", "been", "i'm", "we're", "they're", "it's", "keeps"].contains(&word);
    let is_participle = |word: &str| word.ends_with("ing") && !CUES.has("not participles", word);
    words.windows(2).any(|pair| is_auxiliary(pair[0]) && is_participle(pair[1]))
}

fn given<T>(typed: &str, named: fn(&str) -> Option<T>, what: &str, choices: &str) -> Result<Option<T>, Error> {
    let unknown = || Error::Invalid(format!("Unknown {what} \"{}\". Use one of: {choices}.", typed.trim()));
    (!typed.trim().is_empty()).then(|| named(typed).ok_or_else(unknown)).transpose()
}
