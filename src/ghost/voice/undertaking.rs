//! Asks what came of something that the author announced with an -ing form: "Did you end up selling the van?".

use super::{terms, timing, turned, viewpoint};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::tagger::{FINITE, Part};
use crate::text::word_list::WordLists;
use crate::text::{Span, clauses, grammar};

static LISTS: WordLists = WordLists::new(include_str!("undertaking.txt"));

pub fn question(sentence: &Passage) -> Option<String> {
    (0..sentence.phrase.words.len()).find_map(|verb| about(sentence, verb))
}

fn about(sentence: &Passage, verb: usize) -> Option<String> {
    let phrase = &sentence.phrase;
    let is_before_it = |&word: &usize| phrase.is_joined(word + 1) && is_listed("before it", phrase, word);
    let first = (0..verb).rev().take_while(is_before_it).last().unwrap_or(verb);
    let is_denied = (first..verb).any(|word| phrase.is_one_of(word, "not never"));
    let is_an_undertaking =
        is_listed("undertakings", phrase, verb) || (is_denied && is_listed("when denied", phrase, verb));
    if !is_an_undertaking || phrase.is_linked(verb) || !is_chosen(phrase, verb) {
        return None;
    }
    let object = verb + 1..turned::end_of_act(phrase, verb..phrase.words.len());
    let is_the_authors = follows_i_am(sentence, first) || lacks_only_the_author(sentence, first, verb, object.end);
    if !is_the_authors || !can_be_over(phrase, object.clone(), is_denied) {
        return None;
    }
    let object = viewpoint::as_an_act(&turned::asked(sentence, object)?);
    let after_all = if is_denied && !object.ends_with(" again") { " after all" } else { "" };
    Some(format!("Did you end up {} {object}{after_all}", phrase.written(verb).to_lowercase()))
}

/// Whether what follows the verb reads in a question about the past.
fn can_be_over(phrase: &Phrase, object: Span, is_denied: bool) -> bool {
    let is_put_off = is_denied && object.clone().any(|word| phrase.is_one_of(word, "until till til"));
    (phrase.is_joined(object.start) || phrase.is_linked(object.start))
        && !is_put_off
        && !grammar::holds_a_verb(phrase, object.clone())
        && !timing::spans_years(phrase, object)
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
    let is_a_subject = match is_hurried || first < verb {
        true => !phrase.is_set_off(end) && grammar::completes_a_subject(phrase, end..end + 1),
        false => grammar::holds_a_verb(phrase, end..phrase.words.len()),
    };
    let is_a_verb = parts.may_be(verb, &[Part::Gerund]) && !parts.may_be(verb + 1, FINITE);
    (opens_the_sentence || opens_a_jotting)
        && is_a_verb
        && !is_a_subject
        && !sentence.is_under_a_name
        && !(0..phrase.words.len()).any(|word| is_listed("other people", phrase, word))
}
