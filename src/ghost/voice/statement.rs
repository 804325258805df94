//! Reports a clause that has no lead: a lasting statement, which can follow "Would you still say that", news or a deed.

use super::capitals::Spelling;
use super::restate::{self, Restatement};
use super::slots::Slots;
use super::{subject, viewpoint};
use crate::text::Span;
use crate::text::clauses::{self, bare_word};
use crate::text::cues::Cue;
use crate::text::grammar::{self, Verb};
use crate::text::language::{self, Language};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::stance::{Stance, StanceKind};

/// Kinds that were never meant to last.
pub const PASSING: [&str; 4] = ["news", "deed", "remark", "outlook"];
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
    if may_lack_an_article(phrase, &verb) {
        return None;
    }
    let kind = kind_by_verb(sentence, &clause, &verb, kind);
    let opening = phrase.written(words.start);
    let has_capital = phrase.text[clause.clone()].trim_start_matches('*').starts_with(char::is_uppercase);
    let sets_the_scene = verb.subject.start > words.start;
    let is_lowered = has_capital
        && !phrase.is_joined(words.start)
        && (sets_the_scene || clauses::leans(phrase, &clause) || !spelling.keeps_its_capital(phrase, words.start)?);
    let from_opening = |end: usize| {
        let text = restate::spoken(sentence, clause.start..end)?;
        Some(if is_lowered { text.replacen(opening, &opening.to_lowercase(), 1) } else { text })
    };
    let claim = from_opening(clause.end)?;
    let mut slots = Slots::new();
    // A second verb would be left behind in the present tense.
    let has_one_verb = !grammar::holds_a_verb(phrase, verb.word + 1..words.end)
        && !grammar::may_hold_the_present(phrase, verb.word + 1..words.end)
        && !(verb.word + 1..words.end).any(|word| phrase.is_speaker(word));
    if kind == "news" && has_one_verb && !words.clone().any(|word| phrase.written(word) == "now") {
        let verb_span = &phrase.words[verb.word].span;
        let verb_end = from_opening(verb_span.end).filter(|start| claim.starts_with(start))?.len();
        let past = viewpoint::in_the_past(&verb).unwrap_or(&verb.written);
        let claim = [&claim[..verb_end - verb_span.len()], past, &claim[verb_end..]].concat();
        slots.push(("claim", viewpoint::from_later(&claim)?));
    } else {
        // "That day" cannot stand beside a verb that is left in the present.
        let told = viewpoint::from_later(&claim)
            .filter(|told| *told == claim || (verb.is_past && has_one_verb && !told.starts_with("that ")));
        let yours = viewpoint::as_asked(&claim).filter(|yours| !PASSING.contains(&kind) && !yours.contains("still"));
        let starts_anew = |word: usize| {
            phrase.is_speaker(word) || phrase.written(word) == "am" || grammar::holds_a_verb(phrase, word..word + 1)
        };
        let is_one_clause =
            !(verb.word + 1..words.end).any(|word| starts_anew(word) && phrase.written(word - 1) == "and");
        let habit = yours
            .as_ref()
            .filter(|_| is_one_clause && verb.word == words.start + 1 && grammar::follows_do(phrase, &verb));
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
    if kind == "explanation" && is_named && ["is", "are"].contains(&verb.written.as_str()) && opening != "There" {
        let end = phrase.text[..phrase.words[verb.word].span.start].trim_end().len();
        slots.extend(from_opening(end).map(|term| ("term", term)));
    }
    Some(Restatement { kind, slots })
}

/// A line that does without its capital often does without its "the" too: "banjo was a mistake".
fn may_lack_an_article(phrase: &Phrase, verb: &Verb) -> bool {
    let is_a_plain_word = |word: usize| {
        let written = phrase.written(word);
        !phrase.words[word].grammar_of.contains(Language::English)
            && !phrase.is_linked(word)
            && written.chars().all(char::is_lowercase)
            && !subject::may_stand_bare(written)
    };
    verb.subject.start == 0 && verb.subject.clone().all(is_a_plain_word)
}

fn kind_by_verb(sentence: &Passage, clause: &Span, verb: &Verb, led: Option<&'static str>) -> &'static str {
    let (phrase, stance) = (&sentence.phrase, &sentence.stance);
    let is_of_speaker = phrase.is_speaker(verb.subject.start);
    let (next, follows_do) = (phrase.written(verb.word + 1), grammar::follows_do(phrase, verb));
    let is_be_or_have = viewpoint::in_the_past(verb).is_some();
    let is_having = ["has", "have"].contains(&verb.written.as_str()) && !follows_do;
    let is_verdict = stance.kind == StanceKind::Verdict && clause.contains(&stance.cue.start) && !is_having;
    // In "The best cure is swimming", nothing swims.
    let is_equated = verb.subject.clone().any(|word| grammar::names_an_activity(phrase.written(word)));
    // "Ana is visiting" was news, and was never meant to last.
    let is_news = is_having
        || (stance.has(Cue::Narrative) && is_be_or_have)
        || stance.has(Cue::Logistics)
        || (is_be_or_have && is_passing(next) && !is_equated);
    // "I realised" adds nothing to the clause after it, and "I guess" must not be made firmer than it was.
    let is_a_fact = led == Some("statement") || (led.is_none() && clauses::opens_with_a_condition(sentence));
    let led = led.filter(|kind| *kind != "statement");
    match (led, verb.written.as_str()) {
        (Some("hunch"), _) => "hunch",
        (_, "should" | "shouldn't") => "ought",
        (Some(_), "will" | "won't") => "prediction",
        (Some(_), _) => "belief",
        (None, "will" | "won't") if is_a_fact => "statement",
        (None, "will" | "won't") if stance.kind == StanceKind::Prediction => "prediction",
        (None, "will" | "won't") if stance.has(Cue::FirstPerson) => "outlook",
        (None, "will" | "won't") => "remark",
        _ if is_be_or_have && !is_of_speaker && (next == "gonna" || is_going_to_befall(phrase, verb)) => "outlook",
        _ if verb.is_past && (is_of_speaker || stance.has(Cue::FirstPerson)) => "deed",
        _ if verb.is_past => "remark",
        _ if is_verdict && !is_of_speaker => "belief",
        _ if explains(stance) && !is_passing(next) => "explanation",
        // "The boat has a flat battery" may have held for a day, and "a ketch has two masts" always will.
        _ if is_having && !is_of_speaker && next != "been" => "remark",
        _ if is_news => "news",
        // "I am tired" passes, and "I am no sailor" does not.
        _ if is_of_speaker && is_be_or_have && !follows_do => "remark",
        _ => "statement",
    }
}

/// The kind of a clause that cannot be reported, where its own words leave no doubt.
pub fn kind(sentence: &Passage, clause: &Span) -> Option<&'static str> {
    let (phrase, stance) = (&sentence.phrase, &sentence.stance);
    let mut words = phrase.words_in(clause);
    if sentence.language != Language::English || stance.has(Cue::FirstPerson) {
        return None;
    }
    let is_demanded = |word: usize| phrase.written(word) == "should" && phrase.written(word + 1) != "have";
    let is_explained = explains(stance) && clauses::all(sentence).len() == 1 && bare_word(phrase, words.start) != "it";
    words.any(is_demanded).then_some("belief").or(is_explained.then_some("explanation"))
}

/// "Is going to sink", and not "is going to the yard".
fn is_going_to_befall(phrase: &Phrase, verb: &Verb) -> bool {
    let [going, to, next] = [1, 2, 3].map(|after| phrase.written(verb.word + after));
    going == "going" && to == "to" && next.starts_with(char::is_lowercase) && !language::is_determiner(next)
}

fn explains(stance: &Stance) -> bool {
    stance.has(Cue::Definition) && !stance.has(Cue::FirstPerson) && !stance.leans()
}

fn is_passing(word: &str) -> bool {
    word.ends_with("ing") || ["been", "just", "out", "back", "done", "over"].contains(&word)
}
