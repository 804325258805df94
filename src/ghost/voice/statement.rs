//! Reports a clause that has no lead: a lasting statement, which can follow "Would you still say that", news or a deed.

use super::restate::{self, Restatement};
use super::slots::Slots;
use super::spelling::Spelling;
use super::tense::{self, PASSING};
use super::viewpoint;
use crate::text::Span;
use crate::text::grammar::{self, Verb, noun_phrases};
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::tagger::Part;

const CLASHES_WITH_STILL: [&str; 4] = ["still", "already", "anymore", "any more"];
const DONE_ONCE: &str = "stop start begin quit resign";
const FEWEST_WORDS: usize = 4;
/// A longer subject is a description, and no name to ask about.
const LONGEST_NAME: usize = 4;

/// `kind` is known where the clause followed words like "I think".
pub fn of(sentence: &Passage, clause: Span, spelling: Spelling, kind: Option<&'static str>) -> Option<Restatement> {
    let phrase = &sentence.phrase;
    let words = phrase.words_in(&clause);
    let verb = grammar::verb(phrase, words.clone()).filter(|_| words.len() >= FEWEST_WORDS)?;
    let is_of_speaker = phrase.is_speaker(verb.subject.start);
    if is_of_speaker && grammar::dangles(phrase, verb.word + 1..words.end) {
        return None;
    }
    // What the author will or should do is reported only after a lead, which knows a plan from a forecast.
    let needs_a_lead = is_of_speaker && verb.is_modal && verb.bare != "can" && kind.is_none();
    // "I wrote that that boat leaks".
    let would_stutter = phrase.is_one_of(words.start, "that");
    // "Camping is overrated, give me a bed".
    let orders = |word: usize| {
        phrase.is_set_off(word)
            && phrase.is_one_of(word + 1, "me us")
            && phrase.parts().may_be(word, &[Part::Base, Part::Present])
    };
    if needs_a_lead || would_stutter || (!is_of_speaker && (verb.word + 1..words.end).any(orders)) {
        return None;
    }
    let article = lost_article(phrase, &verb, spelling)?;
    let kind = tense::kind_by_verb(sentence, &clause, &verb, kind);
    let sets_the_scene = verb.subject.start > words.start;
    let from_opening = |end: usize| {
        Some(
            article.clone()
                + &spelling.within_a_sentence(phrase, words.start, restate::spoken(sentence, clause.start..end)?)?,
        )
    };
    let claim = from_opening(clause.end)?;
    let mut slots = Slots::new();
    // A second verb would be left behind in the present tense.
    let has_one_verb = !grammar::holds_a_verb(phrase, verb.word + 1..words.end)
        && !grammar::may_hold_the_present(phrase, verb.word + 1..words.end);
    if kind == "news" && has_one_verb && !words.clone().any(|word| phrase.written(word) == "now") {
        let opening = from_opening(phrase.words[verb.word].span.end)?;
        let rest = claim.strip_prefix(&opening)?;
        let claim = match viewpoint::in_the_past(&verb) {
            Some(past) => {
                [opening.trim_end_matches(|c: char| c.is_alphabetic() || "'’".contains(c)), past, rest].concat()
            }
            // "That week" cannot stand beside a verb that is left in the present.
            None => viewpoint::from_later(&claim).filter(|told| *told == claim)?,
        };
        slots.push(("claim", viewpoint::from_later(&claim).filter(|told| !told.starts_with("that "))?));
    } else {
        // "That day" cannot stand beside a verb that is left in the present.
        let told = viewpoint::from_later(&claim)
            .filter(|told| *told == claim || (verb.is_past && has_one_verb && !told.starts_with("that ")));
        let yours = viewpoint::as_asked(&claim)
            .filter(|yours| !PASSING.contains(&kind) && !CLASHES_WITH_STILL.iter().any(|words| yours.contains(words)));
        let rest = verb.word + 1..words.end;
        let is_one_clause = !grammar::holds_a_second_predicate(phrase, rest);
        let is_a_habit = is_one_clause
            && verb.word == words.start + 1
            && verb.after_do(phrase).is_some()
            && !phrase.is_one_of(verb.word, DONE_ONCE);
        let habit = yours.as_ref().filter(|_| is_a_habit);
        slots.extend(match habit.and_then(|yours| yours.strip_prefix("you ")) {
            Some(habit) => Some(("still", format!("Do you still {habit}"))),
            None => yours.map(|yours| ("your claim", yours)),
        });
        // "If it rains, it would sink" would be out of step.
        let looks_ahead = ["hunch", "prediction"].contains(&kind) && has_one_verb && !sets_the_scene;
        slots.extend(told.map(|told| ("claim", if looks_ahead { viewpoint::with_would(&told) } else { told })));
        if slots.is_empty() {
            return None;
        }
    }
    if kind == "hunch" {
        // The frames for any claim would drop the "I guess".
        for (name, _) in &mut slots {
            *name = match *name {
                "claim" => "hunch",
                "your claim" => "your hunch",
                other => other,
            };
        }
    }
    let is_named =
        verb.subject.start == words.start && verb.subject.len() <= LONGEST_NAME && verb.word == verb.subject.end;
    if ["explanation", "statement"].contains(&kind)
        && is_named
        && ["is", "are"].contains(&verb.written.as_str())
        && phrase.written(words.start) != "There"
        && phrase.written(verb.word + 1) != "to"
    {
        let end = phrase.text[..phrase.words[verb.word].span.start].trim_end().len();
        slots.extend(from_opening(end).map(|term| ("term", term)));
    }
    Some(Restatement { kind, slots })
}

/// The article that a diary left out before its subject, as in "banjo was a mistake". Empty where none is needed,
/// and `None` where one may be and the notes do not show which.
fn lost_article(phrase: &Phrase, verb: &Verb, spelling: Spelling) -> Option<String> {
    let (subject, parts) = (verb.subject.clone(), phrase.parts());
    let head = subject.clone().take_while(|&word| !parts.is_likely(word, &[Part::Preposition])).last()?;
    let is_a_plain_word = |word: usize| {
        !phrase.words[word].grammar_of.contains(Language::English)
            && !phrase.is_linked(word)
            && !parts.is_likely(word, &[Part::Number, Part::Owner, Part::Gerund])
    };
    let written = phrase.text[phrase.span_of(subject.start..head + 1)].split(['\'', '’']).next()?;
    let nouns = spelling.within_a_sentence(phrase, subject.start, written.into())?;
    let stands_bare =
        nouns.contains(char::is_uppercase) || parts.is(head, &[Part::Plural]) || noun_phrases::is_uncounted(&nouns);
    if subject.start > 0 || stands_bare || !(subject.start..=head).all(is_a_plain_word) {
        return Some(String::new());
    }
    let article = spelling.article_of(&nouns).map(|article| format!("{article} "));
    article.or_else(|| spelling.has_bare(&nouns).then(String::new))
}
