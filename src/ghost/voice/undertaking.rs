//! Asks what came of something that the author announced with an -ing form: "Did you end up selling the van?".

use super::{terms, timing, turned, viewpoint};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::tagger::{FINITE, Part};
use crate::text::word_list::WordLists;
use crate::text::{clauses, grammar};

static LISTS: WordLists = WordLists::new(include_str!("undertaking.txt"));

pub fn question(sentence: &Passage) -> Option<String> {
    let phrase = &sentence.phrase;
    (0..phrase.words.len()).find_map(|verb| {
        let written = phrase.written(verb).to_lowercase();
        let is_before_it = |&word: &usize| phrase.is_joined(word + 1) && is_listed("before it", phrase, word);
        let first = (0..verb).rev().take_while(is_before_it).last().unwrap_or(verb);
        let is_denied = (first..verb).any(|word| phrase.is_one_of(word, "not never"));
        let is_an_undertaking =
            LISTS.has("undertakings", &written) || (is_denied && LISTS.has("when denied", &written));
        if !is_an_undertaking || phrase.is_linked(verb) || !is_chosen(phrase, verb) {
            return None;
        }
        let object = verb + 1..turned::end_of_act(phrase, verb..phrase.words.len());
        if !phrase.is_joined(object.start) && !phrase.is_linked(object.start)
            || grammar::holds_a_verb(phrase, object.clone())
        {
            return None;
        }
        let is_for_a_time = is_denied && object.clone().any(|word| phrase.is_one_of(word, "until till til"));
        if is_for_a_time || timing::spans_years(phrase, object.clone()) {
            return None;
        }
        let is_the_authors = follows_i_am(sentence, first) || lacks_only_the_author(sentence, first, verb, object.end);
        let object = viewpoint::as_an_act(&turned::asked(sentence, object).filter(|_| is_the_authors)?);
        let after_all = if is_denied && !object.ends_with(" again") { " after all" } else { "" };
        Some(format!("Did you end up {written} {object}{after_all}"))
    })
}

fn is_listed(list: &str, phrase: &Phrase, word: usize) -> bool {
    LISTS.has(list, &phrase.written(word).to_lowercase().replace('’', "'"))
}

fn is_chosen(phrase: &Phrase, verb: usize) -> bool {
    let describes = phrase.parts().may_be(verb + 1, &[Part::Adjective, Part::Participle, Part::Adverb]);
    // "Getting old", "getting really tired".
    let is_a_change =
        phrase.is_one_of(verb, "getting growing") && describes && !phrase.is_one_of(verb + 1, "rid married");
    !is_a_change && !LISTS.opens("no choice", &phrase.text[phrase.words[verb].span.start..])
}

/// Whether an "I am" or a "we are" that opens a main clause stands before a word.
fn follows_i_am(sentence: &Passage, word: usize) -> bool {
    let phrase = &sentence.phrase;
    let is_apart = phrase.is_preceded_by(word, 1, "am are");
    word.checked_sub(1 + usize::from(is_apart)).is_some_and(|subject| {
        phrase.is_one_of(subject, if is_apart { "I we" } else { "I'm I’m im we're we’re" })
            && phrase.is_joined(word)
            && terms::opens_the_main_clause(sentence, subject)
    })
}

fn lacks_only_the_author(sentence: &Passage, first: usize, verb: usize, end: usize) -> bool {
    let (phrase, parts) = (&sentence.phrase, sentence.phrase.parts());
    let opens_the_sentence = first <= phrase.word_at(clauses::whole(sentence).start);
    // In tidy prose, an -ing form after a comma belongs to the clause before it, and one before a comma to the next.
    let is_hurried = phrase.text.starts_with(char::is_lowercase);
    let is_anothers =
        |word: usize| parts.may_be(word, &[Part::Past]) || phrase.written(word).starts_with(char::is_uppercase);
    let opens_a_jotting = is_hurried && phrase.gap_before(first) == ", " && !(0..first).any(is_anothers);
    // "Selling the van, frankly, was a mistake".
    let is_a_subject = grammar::completes_a_subject(phrase, end..end + 1) && !(is_hurried && phrase.is_set_off(end))
        || (!is_hurried && grammar::holds_a_verb(phrase, end..phrase.words.len()) && first == verb);
    let is_a_verb = parts.may_be(verb, &[Part::Gerund]) && !parts.may_be(verb + 1, FINITE);
    (opens_the_sentence || opens_a_jotting)
        && is_a_verb
        && !is_a_subject
        && !sentence.is_under_a_name
        && !(0..phrase.words.len()).any(|word| is_listed("other people", phrase, word))
}
