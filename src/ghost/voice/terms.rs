//! The words that open a sentence and say when, or on what terms, the rest of it holds.

use super::{timing, viewpoint};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::{Span, clauses, grammar, word_list::WordLists};

static LISTS: WordLists = WordLists::new(include_str!("terms.txt"));
/// In words.
const LONGEST_TIME: usize = 5;
const SHORTEST_CONDITION: usize = 3;

/// The parts of "If it rains, I will stay" or "Next spring I will go". Only a reason may follow them.
pub fn and_main(sentence: &Passage) -> Option<(Span, Span)> {
    let (phrase, whole) = (&sentence.phrase, clauses::whole(sentence));
    let first = clauses::around(sentence, whole.start);
    let is_set_off = clauses::opens_with_a_condition(sentence) && phrase.text[first.end..].starts_with(", ");
    let (terms, main) = if is_set_off {
        (first.clone(), clauses::around(sentence, first.end + ", ".len()))
    } else {
        let words = phrase.words_in(&first);
        let is_a_clause = clauses::opens_with_a_condition(sentence) || phrase.is_one_of(words.start, "before after");
        let speaker = match is_a_clause {
            true => grammar::verb(phrase, words.clone())?.subject.start,
            false => words
                .clone()
                .find(|&word| phrase.is_speaker(word))
                .filter(|&end| set_a_time(phrase, words.start..end))?,
        };
        let start = phrase.words[speaker].span.start;
        (first.start..phrase.text[..start].trim_end_matches([',', ' ']).len(), start..first.end)
    };
    (main.end == whole.end || phrase.written(phrase.word_at(main.end)) == "because").then_some((terms, main))
}

/// Whether the subject at `word` is that of a main clause, with at most a time or a condition before it.
pub fn opens_the_main_clause(sentence: &Passage, word: usize) -> bool {
    let phrase = &sentence.phrase;
    let start = phrase.words[word].span.start;
    let around = clauses::around(sentence, start);
    let before = phrase.words_in(&(around.start..start));
    let ends_its_terms = || {
        let is_subordinate = clauses::leans(phrase, &around) || phrase.is_one_of(before.start, "before after");
        is_subordinate && grammar::subject_start(phrase, phrase.words_in(&around)) == Some(word)
    };
    (start == around.start && !clauses::leans(phrase, &around))
        || set_a_time(phrase, before.clone())
        || ends_its_terms()
}

/// Whether a few words only say when: "Next spring", "From tomorrow", and not "In theory".
pub fn set_a_time(phrase: &Phrase, words: Span) -> bool {
    let word = |index: usize| phrase.written(index).to_lowercase();
    let is_a_time = |index: usize| viewpoint::is_a_time(&word(index)) || timing::year_at(phrase, index).is_some();
    let mut rest = words.start + 1..words.end;
    let names_one = match rest.len() {
        0 => word(words.start) != "some",
        1 if word(words.start) == "next" => true,
        _ => {
            rest.clone().any(is_a_time)
                && rest.all(|index| is_a_time(index) || LISTS.has("within a time", &word(index)))
        }
    };
    (1..=LONGEST_TIME).contains(&words.len()) && LISTS.has("opens a time", &word(words.start)) && names_one
}

/// Whether they are an "if" that may or may not have come about. "When" and "although" take their content as given.
pub fn are_open(phrase: &Phrase, terms: &Span) -> bool {
    let text = phrase.text[terms.clone()].replace('’', "'");
    let opens_with = |list| LISTS.opens(list, &text);
    phrase.words_in(terms).len() >= SHORTEST_CONDITION && opens_with("conditions") && !opens_with("manners of speaking")
}
