//! For how long a clause was meant to hold, and by when a forecast was due.

use super::viewpoint;
use crate::text::Span;
use crate::text::grammar::Verb;
use crate::text::phrases::Phrase;
use crate::text::tagger::Part;
use crate::text::word_list::WordLists;
use chrono::{Datelike, NaiveDate};
use std::ops::Range;

static LISTS: WordLists = WordLists::new(include_str!("timing.txt"));
const YEARS: Range<i32> = 1900..2200;

fn is_a_time(phrase: &Phrase, word: usize) -> bool {
    viewpoint::is_a_time(&phrase.written(word).to_lowercase())
}

/// Whether "is" or "has" leads to a state that passes: "is visiting", "is sold", "is due".
pub fn passes(phrase: &Phrase, verb: &Verb, end: usize) -> bool {
    let (parts, next) = (phrase.parts(), verb.next(phrase));
    let is_a_result = parts.may_be(next, &[Part::Participle]) && next + 1 == end;
    parts.may_be(next, &[Part::Gerund])
        || is_a_result
        || (verb.word + 1..=next).any(|word| LISTS.has_word("passing", phrase, word))
}

/// Whether the words name an occasion or an age: "at noon", "on Friday", "six weeks old".
pub fn names_an_occasion(phrase: &Phrase, words: Span) -> bool {
    let is_a_number = |word: usize| {
        phrase.parts().is_likely(word, &[Part::Number]) || phrase.written(word).starts_with(char::is_numeric)
    };
    let recurs = words.clone().any(|word| phrase.is_one_of(word, "every each whenever never always"));
    let names_one = |word: usize| {
        let is_counted = is_a_number(word) && LISTS.has_word("after a count of days", phrase, word + 2);
        let ends_in_a_number =
            phrase.is_one_of(word, "at turns") && is_a_number(word + 1) && phrase.ends_noun_phrase(word + 1);
        let is_a_date = phrase.written(word) == "May" || is_a_day_of_the_month(phrase, word);
        LISTS.has_word("once", phrase, word) || is_a_date || is_counted || ends_in_a_number
    };
    !recurs && words.into_iter().any(names_one)
}

/// "On the 20th", and not "on the 20th floor".
fn is_a_day_of_the_month(phrase: &Phrase, word: usize) -> bool {
    (phrase.written(word).starts_with(char::is_numeric) || LISTS.has_word("ordinals", phrase, word))
        && phrase.is_preceded_by(word, 2, "on by")
        && phrase.is_preceded_by(word, 1, "the")
        && phrase.ends_noun_phrase(word)
}

/// Whether "will" or "going to" looks ahead, as it does not in "the door won't shut" and "she will talk to anyone".
pub fn looks_ahead(phrase: &Phrase, verb: &Verb, end: usize) -> bool {
    let Some(act) = verb.foretold(phrase) else { return false };
    let mut words = verb.subject.end..end;
    let is_refused = verb.is_modal && verb.is_denied(phrase) && !LISTS.has_word("outcomes", phrase, act);
    let is_timed = words.clone().any(|word| phrase.written(word) == "never" || is_a_time(phrase, word));
    let is_a_habit = !verb.is_denied(phrase) && words.any(|word| LISTS.has_word("habits", phrase, word));
    phrase.is_speaker(verb.subject.start) || (!is_a_habit && (is_timed || !is_refused))
}

/// Whether a clause says what will happen by some time, or is likely to, also where its subject cannot be found.
pub fn is_a_forecast(phrase: &Phrase, clause: Span) -> bool {
    let foretells = |word: usize| {
        let written = phrase.written(word).replace('’', "'");
        (LISTS.has("foretelling", &written) || written.ends_with("'ll"))
            && !phrase.is_linked(word)
            && (word + 1..=word + 2).any(|act| phrase.parts().is(act, &[Part::Base]))
    };
    let is_due = |word: usize| {
        LISTS.has_word("before a due time", phrase, word)
            && (word + 1..=word + 3).any(|next| is_a_time(phrase, next) || year_at(phrase, next).is_some())
    };
    clause.into_iter().any(foretells)
        && !may_recur(phrase)
        && (0..phrase.words.len()).any(|word| is_due(word) || LISTS.has_word("of a forecast", phrase, word))
}

/// As "every year" does.
pub fn recurs(phrase: &Phrase, mut words: Span) -> bool {
    words.any(|word| phrase.is_one_of(word, "every each") && is_a_time(phrase, word + 1))
}

pub fn is_usual(phrase: &Phrase, mut words: Span) -> bool {
    words.any(|word| LISTS.has_word("as a rule", phrase, word))
}

/// Whether a sentence may tell of a habit or a rule, which has no one outcome.
pub fn may_recur(phrase: &Phrase) -> bool {
    (0..phrase.words.len()).any(|word| ["habits", "of a rule"].iter().any(|list| LISTS.has_word(list, phrase, word)))
}

/// Whether the words name a year or a span of years, which may not be over yet.
pub fn is_far_off(phrase: &Phrase, mut words: Span) -> bool {
    words.any(|word| LISTS.has_word("long spans", phrase, word) || year_at(phrase, word).is_some())
}

/// As "in three years" and "for a decade" do, and "five years old" does not.
pub fn spans_years(phrase: &Phrase, mut words: Span) -> bool {
    words.any(|word| phrase.is_one_of(word, "years decade decades") && !phrase.is_one_of(word + 1, "old ago"))
}

/// Whether the words look ahead to a year, and it has ended.
pub fn is_over(phrase: &Phrase, words: Span, today: NaiveDate) -> bool {
    let looks_ahead =
        words.clone().any(|word| phrase.parts().is(word, &[Part::Modal]) || phrase.written(word) == "going");
    looks_ahead && words.filter_map(|word| year_at(phrase, word)).max().is_some_and(|year| year < today.year())
}

/// "By 2030" and "June 2030", but not "2030 pounds".
pub fn year_at(phrase: &Phrase, word: usize) -> Option<i32> {
    let is_led_in = word > 0 && (LISTS.has_word("before a year", phrase, word - 1) || is_a_time(phrase, word - 1));
    let counts_something = phrase.is_joined(word + 1) && phrase.parts().is_likely(word + 1, &[Part::Plural]);
    phrase.written(word).parse().ok().filter(|year| YEARS.contains(year) && is_led_in && !counts_something)
}

/// Whether a sentence says that it holds only while it is written.
pub fn is_of_the_moment(phrase: &Phrase) -> bool {
    (0..phrase.words.len()).any(|word| LISTS.opens_at("the moment of writing", phrase, word))
}

/// For a verb that is spelled alike in both tenses.
pub fn shows_a_past(phrase: &Phrase, verb: &Verb) -> bool {
    LISTS.opens_at("surely past", phrase, verb.word)
}

/// What "should" happen by June, or "should be plenty", is expected and not demanded.
pub fn expects(phrase: &Phrase, should: &Verb, mut words: Span) -> bool {
    LISTS.has_word("after should be", phrase, should.word + 2)
        || words.any(|word| {
            let is_counted = phrase.written(word) == "in" && phrase.parts().is(word + 1, &[Part::Number]);
            (is_counted || phrase.is_one_of(word, "by within"))
                && (word + 1..=word + 2).any(|next| is_a_time(phrase, next))
        })
}
