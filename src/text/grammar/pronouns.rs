//! Whether a pronoun has its noun within reach.

use super::{LISTS, noun_phrases};
use crate::text::Span;
use crate::text::phrases::Phrase;
use crate::text::tagger::{NOUNS, Part};

/// A pronoun this early in a clause has its noun somewhere else.
const REACH_OF_A_PRONOUN: usize = 4;
/// In words: "it would be a lot easier".
const LONGEST_COMMENT: usize = 7;

/// "It" in "it is hard to steer" stands for nothing, so it needs no noun before it.
pub fn is_empty_it(phrase: &Phrase, word: usize) -> bool {
    let is_comment = |comment: usize| {
        LISTS.has("comments", phrase.written(comment)) && LISTS.has("after a comment", phrase.written(comment + 1))
    };
    let mut near = (word + 1..word + LONGEST_COMMENT).take_while(|&next| phrase.is_joined(next + 1));
    ["it", "it's"].contains(&phrase.lowered(word).as_str()) && near.any(is_comment)
}

/// Whether the words that follow a verb or a lead point at something that they do not name: "write about it".
pub fn dangles(phrase: &Phrase, words: Span) -> bool {
    // In "the keel it has", "it" cannot be the keel.
    let describes_a_noun = |word: usize| {
        phrase.is_one_of(word, "it") && !phrase.is_set_off(word) && noun_phrases::is_one(phrase, words.start..word)
    };
    leans_on_a_pronoun(phrase, words.start..words.end.min(words.start + REACH_OF_A_PRONOUN))
        || (words.start + 1..words.end).any(describes_a_noun)
}

/// Whether a pronoun comes before any noun that it could stand for.
pub fn leans_on_a_pronoun(phrase: &Phrase, words: Span) -> bool {
    let is_a_noun = |word: usize| phrase.is_linked(word) || phrase.parts().is_likely(word, NOUNS);
    let mut unnamed = words.take_while(|&word| !is_a_noun(word));
    unnamed.any(|word| match phrase.lowered(word).as_str() {
        "this" | "that" | "these" | "those" => phrase.parts().may_be(word, &[Part::Pronoun]),
        other => ["it", "them", "him"].contains(&other) && !is_empty_it(phrase, word),
    })
}
