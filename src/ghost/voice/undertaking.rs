//! Asks what came of something that the author announced with an -ing form: "Did you end up selling the van?".

use super::{terms, timing, turned, viewpoint};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::tagger::Part;
use crate::text::word_list::WordLists;
use crate::text::{Span, clauses, grammar};

static LISTS: WordLists = WordLists::new(include_str!("undertaking.txt"));

pub fn question(sentence: &Passage) -> Option<String> {
    (0..sentence.phrase.words.len()).find_map(|verb| about(sentence, verb))
}

fn about(sentence: &Passage, verb: usize) -> Option<String> {
    let phrase = &sentence.phrase;
    let is_before_it = |&word: &usize| phrase.is_joined(word + 1) && LISTS.has_word("before it", phrase, word);
    let first = (0..verb).rev().take_while(is_before_it).last().unwrap_or(verb);
    let is_denied = (first..verb).any(|word| phrase.is_one_of(word, "not never"));
    let opens = |list: &str| LISTS.opens_at(list, phrase, verb);
    if !(opens("undertakings") || (is_denied && opens("when denied"))) {
        return None;
    }
    let object = verb + 1..turned::end_of_act(phrase, verb..phrase.words.len())?;
    let is_the_authors = follows_i_am(sentence, first) || has_lost_its_i_am(sentence, first, verb);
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
        && !object.clone().any(|word| LISTS.has_word("no choice", phrase, word))
        && !grammar::holds_a_verb(phrase, object.clone())
        && !timing::is_far_off(phrase, 0..phrase.words.len())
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

/// `first` is the verb, or a word like "not" before it.
fn has_lost_its_i_am(sentence: &Passage, first: usize, verb: usize) -> bool {
    let (phrase, count) = (&sentence.phrase, sentence.phrase.words.len());
    // "Selling price about 4000".
    let takes_an_object = phrase.is_linked(verb + 1)
        || phrase
            .parts()
            .is_likely(verb + 1, &[Part::Determiner, Part::Preposition, Part::Adverb, Part::To, Part::Participle]);
    // "Selling the van, frankly, was a mistake". A hurried line starts anew after a comma.
    let is_hurried = phrase.text.starts_with(char::is_lowercase) || first < verb;
    let end = (verb + 1..count).find(|&word| is_hurried && phrase.is_set_off(word)).unwrap_or(count);
    first <= phrase.word_at(clauses::whole(sentence).start)
        && takes_an_object
        && !grammar::holds_a_verb(phrase, verb + 1..end)
        && !sentence.is_under_a_name
        && !(0..count).any(|word| LISTS.has_word("other people", phrase, word))
}
