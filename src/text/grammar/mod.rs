//! Finds an English clause's subject and verb from the parts of speech of its words. In doubt, it finds none.

pub mod noun_phrases;
mod pronouns;
mod scene;
mod verb;

pub use pronouns::{dangles, leans_on_a_pronoun};
pub use verb::Verb;

use super::Span;
use super::clauses::bare_word;
use super::phrases::Phrase;
use super::tagger::{self, FINITE, Part};
use super::word_list::WordLists;

static LISTS: WordLists = WordLists::new(include_str!("grammar.txt"));
/// In words.
const LONGEST_SUBJECT: usize = 10;

/// The main verb of a run of words, if all that stands before it can be its subject and what sets the scene.
pub fn verb(phrase: &Phrase, words: Span) -> Option<Verb> {
    let (parts, first) = (phrase.parts(), scene::end(phrase, words.clone())?);
    let word = (first..words.end).take(LONGEST_SUBJECT + 1).find(|&word| is_finite(phrase, word))?;
    let is_joined = verb::is_joined(&phrase.lowered(word));
    let last = (first..word + usize::from(is_joined)).rfind(|&before| !is_adverb(phrase, before))?;
    let verb = Verb::new(phrase, first..last + 1, word);
    let is_unbroken = (last + 1..=word).all(|word| !phrase.is_set_off(word));
    let reports =
        phrase.is_speaker(first) && LISTS.has("reports", &verb.written) && !is_alone(phrase, word + 1..words.end);
    let is_known = phrase.words[word].term.is_none()
        || is_joined
        || verb.is_past
        || verb.bare != verb.written
        || tagger::is_a_verb(&verb.written);
    // In "[[Tide]] tables with gaps should go", the verb is still to come.
    let mut untied = (word + 1..words.end).take_while(|&later| {
        !noun_phrases::ties_a_clause(phrase, later) && !phrase.is_set_off(later) && !phrase.is_speaker(later)
    });
    let is_a_noun = phrase.is_linked(last)
        && phrase.words[word].term.is_some()
        && parts.is(word + 1, &[Part::Preposition])
        && untied.any(|later| parts.is(later, &[Part::Modal]));
    (parts.is(word, FINITE) && !is_a_noun && is_known && is_unbroken && !reports && can_be_the_subject(phrase, &verb))
        .then_some(verb)
}

/// The first word after those that set the scene.
pub fn subject_start(phrase: &Phrase, words: Span) -> Option<usize> {
    scene::end(phrase, words)
}

/// Whether "I think" or the like is all the clause's verb, as in "I think best on foot".
fn is_alone(phrase: &Phrase, rest: Span) -> bool {
    rest.len() > 2 && phrase.is_joined(rest.start) && !rest.into_iter().any(|word| phrase.parts().may_be(word, FINITE))
}

fn can_be_the_subject(phrase: &Phrase, verb: &Verb) -> bool {
    let first = verb.subject.start;
    if verb.subject.len() == 1 && !phrase.is_linked(first) {
        match bare_word(phrase, first).as_str() {
            "i" | "we" => return true,
            "there" => return !["goes", "comes"].contains(&verb.written.as_str()),
            "it" => return pronouns::is_empty_it(phrase, first),
            _ => {}
        }
    }
    // A tag, or a link before another, labels the line.
    let is_a_label = phrase
        .link_at(phrase.words[first].span.start)
        .is_some_and(|link| phrase.text[link.start..].starts_with('#') || phrase.text[link.end..].starts_with(" [["));
    // "Doubt Ana stays" has lost an "I".
    let may_report = verb.subject.len() > 1 && LISTS.has_word("reports", phrase, first);
    // "No more late changes" lays down a rule.
    let is_a_ban = phrase.is_one_of(first, "no") && phrase.written(first + 1) == "more";
    // "Getting the boat painted" has lost an "I am".
    let has_it_done = phrase.is_one_of(first, "getting having") && verb.written.ends_with("ed");
    let opens_well = phrase.is_linked(first)
        || !(may_report || is_a_ban || has_it_done || LISTS.has("no subject", &bare_word(phrase, first)));
    !is_a_label && opens_well && noun_phrases::is_one(phrase, verb.subject.clone()) && verb.agrees(phrase)
}

/// "About" for "abt", and "don't" for "dont".
pub fn written_out(word: &str) -> Option<&'static str> {
    LISTS.replacement("shorthand", word)
}

pub fn is_finite(phrase: &Phrase, word: usize) -> bool {
    phrase.parts().is_likely(word, FINITE)
}

pub fn is_adverb(phrase: &Phrase, word: usize) -> bool {
    let is_listed = LISTS.has("before a verb", phrase.written(word));
    !phrase.is_linked(word) && (is_listed || phrase.parts().is_likely(word, &[Part::Adverb]))
}

/// Whether a word is a verb in the past tense, and no adjective as in "and dried fruit".
pub fn is_past_verb(phrase: &Phrase, word: usize) -> bool {
    phrase.parts().may_be(word, &[Part::Past]) && phrase.ends_noun_phrase(word)
}

/// "I'll", "we should".
pub fn opens_with_a_modal(phrase: &Phrase, word: usize) -> bool {
    phrase.is_speaker(word) && (word..=word + 1).any(|word| phrase.parts().is(word, &[Part::Modal]))
}

/// Whether a run of words has a subject and a verb of its own, as "returned to the caller" has not.
pub fn is_a_clause(phrase: &Phrase, words: Span) -> bool {
    let verb = words.clone().find(|&word| is_finite(phrase, word));
    let has_a_subject = |verb: usize| {
        verb::is_joined(&phrase.lowered(verb)) || (words.start..verb).any(|word| !is_adverb(phrase, word))
    };
    phrase.lowered(words.start) != "that" && verb.is_some_and(has_a_subject)
}

/// Whether a subject with this word may be equal to an -ing form: "the trick is waiting".
pub fn names_an_activity(word: &str) -> bool {
    LISTS.has("activities", word)
}

/// Whether a verb with a tense of its own may stand among the words.
pub fn holds_a_verb(phrase: &Phrase, mut words: Span) -> bool {
    words.any(|word| phrase.parts().may_be(word, FINITE))
}

/// Whether the words may hold a verb in the present tense. It errs towards yes.
pub fn may_hold_the_present(phrase: &Phrase, mut words: Span) -> bool {
    words.any(|word| {
        let is_listed = |list: &str| !phrase.is_linked(word) && LISTS.has_word(list, phrase, word);
        is_listed("before a clause")
            || phrase.parts().may_be(word, &[Part::Present, Part::Third])
            || (phrase.parts().may_be(word, &[Part::Modal]) && !is_listed("modals of the past"))
    })
}

/// Whether the words join a second verb to one before them: "I row | and never sail", "I row |, and the dog swims".
pub fn holds_a_second_predicate(phrase: &Phrase, words: Span) -> bool {
    words.clone().any(|joint| {
        let is_a_joint = phrase.is_one_of(joint - 1, "and or but then") || phrase.gap_before(joint).contains(',');
        let next = (joint..words.end).find(|&word| {
            !is_adverb(phrase, word) && (is_finite(phrase, word) || !phrase.is_one_of(word, "I we he she they"))
        });
        let opens_a_clause = || phrase.is_one_of(joint - 1, "and or but") && holds_a_verb(phrase, joint..words.end);
        let follows_from_it = phrase.written(joint - 1) == "so" && is_a_clause(phrase, joint..words.end);
        (is_a_joint && next.is_some_and(|next| phrase.parts().may_be(next, FINITE)))
            || (phrase.is_set_off(joint - 1) && opens_a_clause())
            || follows_from_it
    })
}

/// Whether the words before a run are the start of a subject, whose verb is still to come: "Sailing | alone is dull".
/// A verb after a word like "how" belongs to another clause.
pub fn completes_a_subject(phrase: &Phrase, words: Span) -> bool {
    let opens_a_clause = |word: usize| phrase.is_speaker(word) || LISTS.has_word("opens a clause", phrase, word);
    let end = words.clone().find(|&word| !phrase.is_linked(word) && opens_a_clause(word)).unwrap_or(words.end);
    holds_a_verb(phrase, words.start..end)
}
