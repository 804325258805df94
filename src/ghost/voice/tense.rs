//! The kind of a clause that has no lead. Its verb tells which questions can be asked of it.

use super::timing;
use super::viewpoint;
use crate::text::Span;
use crate::text::clauses;
use crate::text::cues::Cue;
use crate::text::grammar::{self, Verb, noun_phrases};
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::stance::{Stance, StanceKind};
use crate::text::tagger::{FINITE, Part};

/// Kinds that were never meant to last.
pub const PASSING: [&str; 5] = ["news", "deed", "scene", "remark", "outlook"];

/// `led` is the kind of words like "I think", if the clause followed some.
pub fn kind_by_verb(sentence: &Passage, clause: &Span, verb: &Verb, led: Option<&'static str>) -> &'static str {
    let (phrase, stance) = (&sentence.phrase, &sentence.stance);
    let words = phrase.words_in(clause);
    let is_of_speaker = phrase.is_speaker(verb.subject.start);
    let will = verb.foretold(phrase).is_some() || verb.bare == "will";
    let is_expected = verb.bare == "should" && timing::expects(phrase, verb, words.clone());
    // "I realised" adds nothing to the clause after it, and "I guess" must not be made firmer than it was.
    let is_a_fact = led == Some("statement") || (led.is_none() && clauses::opens_with_a_condition(sentence));
    match (led.filter(|kind| *kind != "statement"), verb.bare.as_str()) {
        (Some("hunch"), _) => "hunch",
        _ if (will || is_expected) && timing::is_far_off(phrase, words.clone()) => "belief",
        _ if is_expected => "outlook",
        (_, "should" | "ought") => "ought",
        (Some(_), _) if will => "prediction",
        (Some(_), _) => "belief",
        _ if will && timing::is_usual(phrase, words.clone()) => "remark",
        _ if will && is_of_speaker => "outlook",
        _ if will && (is_a_fact || !timing::looks_ahead(phrase, verb, words.end)) => "statement",
        _ if will && stance.kind == StanceKind::Prediction => "prediction",
        _ if will && (stance.has(Cue::FirstPerson) || noun_phrases::is_definite(phrase, verb.subject.clone())) => {
            "outlook"
        }
        (_, "read") if is_of_speaker && (verb.is_past || timing::shows_a_past(phrase, verb)) => "deed",
        _ if will || verb.has_no_sure_tense() => "remark",
        // "The engine wouldn't start" tells what happened.
        (_, "would" | "could") if verb.is_denied(phrase) => "remark",
        (_, "would" | "could" | "might") => "belief",
        _ if verb.is_past && (is_of_speaker || stance.has(Cue::FirstPerson)) => "deed",
        _ if verb.is_past => "scene",
        _ => in_the_present(sentence, clause, verb),
    }
}

fn in_the_present(sentence: &Passage, clause: &Span, verb: &Verb) -> &'static str {
    let (phrase, stance) = (&sentence.phrase, &sentence.stance);
    let (words, next) = (phrase.words_in(clause), phrase.written(verb.word + 1));
    let is_of_speaker = phrase.is_speaker(verb.subject.start);
    let follows_do = is_of_speaker && verb.after_do(phrase).is_some();
    let is_having = ["has", "have"].contains(&verb.bare.as_str()) && !follows_do && next != "to";
    // In "The best cure is swimming", nothing swims.
    let is_equated = verb.subject.clone().any(|word| grammar::names_an_activity(phrase.written(word)));
    let passes = verb.is_be_or_have() && !is_equated && timing::passes(phrase, verb, words.end);
    // "Ana is visiting" was news, and was never meant to last.
    let is_news = is_having
        || timing::is_of_the_moment(phrase)
        || passes
        || (stance.has(Cue::Narrative) && verb.is_be_or_have())
        || (stance.has(Cue::Logistics) && viewpoint::as_asked(&phrase.text[clause.clone()]).is_none())
        || timing::names_an_occasion(phrase, verb.word + 1..words.end);
    let is_a_verdict = stance.kind == StanceKind::Verdict && clause.contains(&stance.cue.start) && !is_having;
    // "The kitchen is a disaster" defines nothing.
    let is_general = phrase.is_linked(verb.subject.start) || !noun_phrases::is_definite(phrase, verb.subject.clone());
    match () {
        () if verb.bare == "is" && next == "whether" => "question",
        () if is_a_verdict && !is_of_speaker => "belief",
        () if explains(stance) && is_general && !passes => "explanation",
        // "The boat has a flat battery" may have held for a day, and "a ketch has two masts" always will.
        () if is_having && !is_of_speaker && next != "been" => "remark",
        () if is_news && !timing::recurs(phrase, words.clone()) => "news",
        // "I am tired" passes, and "I am no sailor" does not.
        () if is_of_speaker && verb.is_be_or_have() && !follows_do => "remark",
        () => "statement",
    }
}

/// Also where the clause cannot be reported, or its subject cannot be found.
pub fn kind(sentence: &Passage, clause: &Span) -> Option<&'static str> {
    if sentence.language != Language::English {
        return None;
    }
    let (phrase, stance, parts) = (&sentence.phrase, &sentence.stance, sentence.phrase.parts());
    let words = phrase.words_in(clause);
    let is_demanded = |word: usize| phrase.written(word) == "should" && phrase.written(word + 1) != "have";
    let is_explained =
        explains(stance) && clauses::all(sentence).len() == 1 && !phrase.is_one_of(words.start, "it it's the");
    let verbs: Vec<usize> = words.clone().filter(|&word| parts.may_be(word, FINITE)).collect();
    // "Selling the van, it leaks" has left out an "I am".
    let is_under_way = verbs.first().is_none_or(|&verb| (words.start + 1..=verb).any(|word| phrase.is_set_off(word)));
    match grammar::verb(phrase, words.clone()) {
        Some(verb) => Some(kind_by_verb(sentence, clause, &verb, None)),
        None if words.clone().any(is_demanded) && !stance.has(Cue::FirstPerson) => Some("belief"),
        None if is_explained => Some("explanation"),
        None if parts.may_be(words.start, &[Part::Gerund]) => is_under_way.then_some("news"),
        None => (!verbs.is_empty() && verbs.iter().all(|&word| parts.is(word, &[Part::Past]))).then_some("scene"),
    }
}

fn explains(stance: &Stance) -> bool {
    stance.has(Cue::Definition) && !stance.has(Cue::FirstPerson) && !stance.leans()
}
