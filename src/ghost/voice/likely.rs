//! The kind of stance that a sentence's wording makes likely, where no listed phrase proves one.

use super::lead;
use crate::text::appraisal::{Appraisal, SURE};
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::tagger::Part;
use crate::text::{clauses, grammar};

pub fn kind(sentence: &Passage) -> Option<&'static str> {
    if sentence.language != Language::English || lead::is_asked(sentence) || !is_of_the_author(sentence) {
        return None;
    }
    let Appraisal { decision, plan, .. } = sentence.phrase.appraisal();
    [(decision, "resolve"), (plan, "intention")].into_iter().find(|(chance, _)| *chance >= SURE).map(|(_, kind)| kind)
}

/// The appraisal cannot tell "Ana is not selling" from "I am not selling".
fn is_of_the_author(sentence: &Passage) -> bool {
    let (phrase, whole) = (&sentence.phrase, clauses::whole(sentence));
    let words = phrase.words_in(&whole);
    let main = match clauses::opens_with_a_condition(sentence) {
        true => phrase.word_at(clauses::around(sentence, whole.start).end)..words.end,
        false => words,
    };
    let has_no_subject = || {
        let opens_so = phrase.is_one_of(main.start, "no not never") || phrase.parts().is(main.start, &[Part::Gerund]);
        opens_so && !sentence.is_under_a_name && grammar::verb(phrase, main.clone()).is_none()
    };
    let first_verb = main.clone().find(|&word| grammar::is_finite(phrase, word));
    first_verb.is_some_and(|verb| (main.start..=verb).any(|word| phrase.is_speaker(word))) || has_no_subject()
}
