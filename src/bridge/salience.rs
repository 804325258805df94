//! How much a thing matters in a personal note. A thesis that its author frets over can bear an analogy, and the desk on
//! which it lies cannot.

use super::evidence::Role;
use super::{actuality, nouns};
use crate::text::cues::Cue;
use crate::text::grammar;
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::tagger::{FINITE, Part, VERBS};

const EVEN_ODDS: f64 = 3.0;
const WITH_A_CLAUSE: f64 = 5.0;
/// In words, with an article and an adjective between.
const REACH_OF_A_VERB: usize = 4;
/// The chance of a clear position, in an ordinary sentence of a diary.
const USUAL_APPRAISAL: f32 = 0.2;
const PLACES: &str = "in into on onto at under behind beside by near among from to through past around round across outside \
                      inside out off over after before during until since";
const ABOUT_IT: &str = "work works worked working focus focused progress time back keep up get getting got stick";

/// From 0 to 1, so that no merit of one side makes up for a poor other side.
pub fn of(role: &Role, prose: &[&Passage]) -> f64 {
    let odds = odds(role, prose);
    (odds / (odds + EVEN_ODDS)).powi(2)
}

/// About 1 for a thing that a plain sentence mentions, and that can be quoted.
fn odds(role: &Role, prose: &[&Passage]) -> f64 {
    let quotable = if role.clause.is_some() { 1.0 } else { 1.0 / WITH_A_CLAUSE };
    let (sentence, phrase) = (role.sentence, &role.sentence.phrase);
    let nouns = phrase.words_in(&role.span);
    if sentence.language != Language::English || nouns.is_empty() {
        return quotable;
    }
    let head = phrase.words[nouns.end - 1].stem;
    let uses = prose.iter().filter(|passage| passage.phrase.words.iter().any(|word| word.stem == head)).count();
    let start = nouns::start_of(phrase, nouns.start);
    let factors = [
        (role.name.starts_with("your "), 4.0),
        (uses > 1, 3.0),
        (uses > 2, 2.0),
        (sentence.stance.kind.takes_a_position(), 3.0),
        (sentence.stance.has(Cue::Logistics) || sentence.stance.has(Cue::Pleasantry), 0.3),
        (actuality::is_anothers(phrase, start) || phrase.is_one_of(start, "your"), 0.1),
        (phrase.is_one_of(start, "a an") && !actuality::is_affirmed(sentence, start), 0.1),
        (phrase.is_one_of(start, "a an") && phrase.is_preceded_by(start, 1, "had has have is was"), 0.2),
        // A "tomato house" is no house.
        (nouns.start > start && phrase.parts().is_likely(nouns.start - 1, &[Part::Noun, Part::Name]), 0.1),
    ];
    let stance = f64::from((phrase.appraisal() / USUAL_APPRAISAL).clamp(0.25, 3.0));
    let rest: f64 = factors.iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product();
    quotable * stance * rest * by_its_place(phrase, start, nouns.end)
}

/// A subject or an object is what a clause is about. After a preposition a thing is mostly the scenery.
fn by_its_place(phrase: &Phrase, start: usize, end: usize) -> f64 {
    let parts = phrase.parts();
    let follows = |words: &str| phrase.is_preceded_by(start, 1, words);
    let is_likened = (start.saturating_sub(REACH_OF_A_VERB)..start)
        .any(|word| phrase.is_one_of(word, "like") && !parts.is_likely(word, VERBS));
    let next = (end..).find(|&word| !grammar::is_adverb(phrase, word)).unwrap_or(end);
    match () {
        () if is_likened || follows("as") => 0.02,
        () if follows(PLACES) && phrase.is_preceded_by(start, 2, ABOUT_IT) => 3.0,
        () if follows(PLACES) => 0.05,
        () if follows("about") => 2.0,
        () if start > 0 && parts.is_likely(start - 1, &[Part::Preposition]) => 0.5,
        () if start > 0 && !phrase.is_set_off(start) && parts.is_likely(start - 1, VERBS) => 2.0,
        () if !phrase.is_set_off(end) && parts.is_likely(next, FINITE) => 3.0,
        () => 0.5,
    }
}
