//! Whether a sentence speaks of a thing that it names, or only names it in passing.

use crate::text::Span;
use crate::text::passages::Passage;
use crate::text::stance::is_in_brackets;

/// How many words from a stance's cue its subject may stand.
const REACH_OF_A_CUE: usize = 10;
const IN_PASSING: f32 = 0.45;

/// How surely a sentence is about what its words at `span` name.
pub fn of_words(passage: &Passage, span: &Span) -> f32 {
    if is_the_subject(passage, span) { 1.0 } else { IN_PASSING }
}

/// Whether the words at `span` are a thing that the sentence speaks of: not a verb, a companion, an aside, or far from its stance.
pub fn is_the_subject(passage: &Passage, span: &Span) -> bool {
    let (phrase, stance) = (&passage.phrase, &passage.stance);
    let first = phrase.word_at(span.start);
    let is_before = |distance: usize, words: &str| phrase.is_preceded_by(first, distance, words);
    let reach = REACH_OF_A_CUE * if passage.language.is_written_without_spaces() { 2 } else { 1 };
    let (cue_start, cue_end) = (phrase.word_at(stance.cue.start), phrase.word_at(stance.cue.end));
    // "I want" governs what follows it, where "is overkill" governs what came before.
    let governs_forward = phrase.is_speaker(cue_start);
    let is_in_scope = if first >= cue_start {
        first <= cue_end + reach
    } else {
        first == 0 || (!governs_forward && cue_start <= first + reach)
    };
    let is_company = || {
        (is_before(1, "with by met saw thanks told asked via")
            || (is_before(1, "to") && is_before(2, "spoke talked wrote thanks")))
            && first != cue_end
            && !is_before(2, "done finished through stuck replaced away on")
    };
    (is_in_scope || !stance.kind.takes_a_position())
        && !phrase.is_verb(span)
        && !is_company()
        && !is_in_brackets(&phrase.text, span.start)
}

/// A tag that follows the last word labels the sentence, and is no part of it.
pub fn is_a_closing_tag(passage: &Passage, span: &Span) -> bool {
    let phrase = &passage.phrase;
    phrase.link_at(span.start).is_some_and(|link| phrase.text[link.clone()].starts_with('#'))
        && (phrase.word_at(span.start)..phrase.words.len()).all(|word| phrase.is_linked(word))
        && !phrase.text.ends_with(['.', '!', '?'])
}

/// `[[garden shed]]` is not the garden.
pub fn is_part_of_a_longer_link(passage: &Passage, span: &Span) -> bool {
    let phrase = &passage.phrase;
    let words_in = |span: &Span| phrase.word_at(span.end) - phrase.word_at(span.start);
    phrase.links_and_tags().iter().any(|link| {
        let text = &phrase.text[link.clone()];
        link.contains(&span.start) && words_in(link) > words_in(span) && !text.contains(['|', '/', '#', '('])
    })
}
