//! The words before a subject that say when, where or on what terms.

use super::{LISTS, is_finite, noun_phrases};
use crate::text::Span;
use crate::text::phrases::Phrase;
use crate::text::tagger::{NOUNS, Part};

/// The first word after "Usually", "In a gale," or "If it rains". `None` if such words open the run and have no sure end.
pub fn end(phrase: &Phrase, words: Span) -> Option<usize> {
    let (first, opening) = (words.start, phrase.lowered(words.start));
    let after_a_comma = || words.clone().skip(1).find(|&word| phrase.gap_before(word).contains(", "));
    let end = match () {
        () if phrase.is_linked(first) => first,
        () if LISTS.has("opens a condition", &opening) => {
            after_a_comma().or_else(|| after_a_clause(phrase, words.clone()))?
        }
        () if LISTS.has("opens a scene", &opening) => {
            after_a_comma().or_else(|| after_a_noun(phrase, words.clone()))?
        }
        () if LISTS.has("scene", &opening) || (opening.ends_with("ly") && phrase.is_speaker(first + 1)) => first + 1,
        () if LISTS.has("before a time", &opening) && LISTS.has_noun("times", &phrase.lowered(first + 1)) => {
            after_a_noun(phrase, words.clone()).filter(|end| *end == first + 2).unwrap_or(first)
        }
        () => first,
    };
    (end < words.end).then_some(end)
}

/// "If it rains | I stay in", and not "If I think | I can".
fn after_a_clause(phrase: &Phrase, words: Span) -> Option<usize> {
    let verb = words.clone().find(|&word| is_finite(phrase, word))?;
    let speaker = (verb + 1..words.end).find(|&word| phrase.is_speaker(word))?;
    let is_last =
        (speaker + 1..words.end).all(|word| !phrase.is_speaker(word)) || phrase.parts().is(speaker - 1, NOUNS);
    let is_bound = phrase.parts().may_be(speaker - 1, &[Part::Conjunction, Part::Subordinator, Part::Relative]);
    (is_last && !is_bound && !LISTS.has_word("reports", phrase, speaker - 1)).then_some(speaker)
}

/// "With luck | the roof", "Most mornings | I".
fn after_a_noun(phrase: &Phrase, words: Span) -> Option<usize> {
    let opens_a_subject = |&word: &usize| {
        phrase.parts().is(word - 1, NOUNS) && (phrase.is_speaker(word) || phrase.parts().is(word, &[Part::Determiner]))
    };
    let end = words.clone().skip(2).find(opens_a_subject)?;
    // In "In the boat I built there is", the first verb is not the main one.
    let verbs = (end..words.end).take_while(|&word| !noun_phrases::ties_a_clause(phrase, word));
    (verbs.filter(|&word| is_finite(phrase, word)).count() == 1 && noun_phrases::is_one(phrase, words.start + 1..end))
        .then_some(end)
}
