//! Reports a clause that has no lead: a lasting statement, which can follow "Would you still say that", news or a deed.

use super::capitals::Spelling;
use super::restate::{self, Restatement};
use super::slots::Slots;
use super::{subject, viewpoint};
use crate::text::Span;
use crate::text::clauses::{self, bare_word};
use crate::text::cues::Cue;
use crate::text::grammar::{self, Verb, noun_phrases};
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::stance::{Stance, StanceKind};
use crate::text::tagger::{FINITE, Part};

/// Kinds that were never meant to last.
pub const PASSING: [&str; 5] = ["news", "deed", "scene", "remark", "outlook"];
const PASSING_STATES: [&str; 6] = ["been", "just", "out", "back", "done", "over"];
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
    if needs_a_lead || would_stutter || may_lack_an_article(phrase, &verb, spelling) {
        return None;
    }
    let kind = kind_by_verb(sentence, &clause, &verb, kind);
    let sets_the_scene = verb.subject.start > words.start;
    let from_opening =
        |end: usize| spelling.within_a_sentence(phrase, words.start, restate::spoken(sentence, clause.start..end)?);
    let claim = from_opening(clause.end)?;
    let mut slots = Slots::new();
    // A second verb would be left behind in the present tense.
    let has_one_verb = !grammar::holds_a_verb(phrase, verb.word + 1..words.end)
        && !grammar::may_hold_the_present(phrase, verb.word + 1..words.end);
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
        let rest = verb.word + 1..words.end;
        let is_one_clause = !grammar::holds_a_second_predicate(phrase, rest);
        let is_a_habit = is_one_clause && verb.word == words.start + 1 && verb.after_do(phrase).is_some();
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
    if kind == "explanation"
        && is_named
        && ["is", "are"].contains(&verb.written.as_str())
        && phrase.written(words.start) != "There"
    {
        let end = phrase.text[..phrase.words[verb.word].span.start].trim_end().len();
        slots.extend(from_opening(end).map(|term| ("term", term)));
    }
    Some(Restatement { kind, slots })
}

/// A diary often does without its "the": "banjo was a mistake". A missing capital shows that, or the noun's use elsewhere.
fn may_lack_an_article(phrase: &Phrase, verb: &Verb, spelling: Spelling) -> bool {
    let is_a_plain_word = |word: usize| {
        !phrase.words[word].grammar_of.contains(Language::English)
            && !phrase.is_linked(word)
            && !phrase.parts().is(word, &[Part::Name])
            && !subject::may_stand_bare(&bare_word(phrase, word))
    };
    let is_hurried = !phrase.written(0).starts_with(char::is_uppercase) || verb.subject.contains(&verb.word);
    let has_one_elsewhere =
        || spelling.article_of(&phrase.text[phrase.span_of(verb.subject.clone())].to_lowercase()).is_some();
    verb.subject.start == 0 && verb.subject.clone().all(is_a_plain_word) && (is_hurried || has_one_elsewhere())
}

fn kind_by_verb(sentence: &Passage, clause: &Span, verb: &Verb, led: Option<&'static str>) -> &'static str {
    let (phrase, stance) = (&sentence.phrase, &sentence.stance);
    let is_of_speaker = phrase.is_speaker(verb.subject.start);
    let (next, is_be_or_have) = (phrase.written(verb.word + 1), verb.is_be_or_have());
    let follows_do = is_of_speaker && verb.after_do(phrase).is_some();
    let is_having = ["has", "have"].contains(&verb.bare.as_str()) && !follows_do && next != "to";
    let is_passing = phrase.parts().may_be(verb.next(phrase), &[Part::Gerund]) || PASSING_STATES.contains(&next);
    let will = verb.foretold(phrase).is_some() || verb.bare == "will";
    let is_verdict = stance.kind == StanceKind::Verdict && clause.contains(&stance.cue.start) && !is_having;
    // In "The best cure is swimming", nothing swims.
    let is_equated = verb.subject.clone().any(|word| grammar::names_an_activity(phrase.written(word)));
    // "Ana is visiting" was news, and was never meant to last.
    let is_news = is_having
        || (stance.has(Cue::Narrative) && is_be_or_have)
        || (stance.has(Cue::Logistics) && viewpoint::as_asked(&phrase.text[clause.clone()]).is_none())
        || (is_be_or_have && is_passing && !is_equated);
    // "I realised" adds nothing to the clause after it, and "I guess" must not be made firmer than it was.
    let is_a_fact = led == Some("statement") || (led.is_none() && clauses::opens_with_a_condition(sentence));
    let led = led.filter(|kind| *kind != "statement");
    match (led, verb.bare.as_str()) {
        (Some("hunch"), _) => "hunch",
        (_, "should") if has_a_deadline(phrase, clause) => "outlook",
        (_, "should" | "ought") => "ought",
        (Some(_), _) if will => "prediction",
        (Some(_), _) => "belief",
        _ if will && is_a_fact && !is_of_speaker => "statement",
        _ if will && stance.kind == StanceKind::Prediction && !is_of_speaker => "prediction",
        _ if will && (stance.has(Cue::FirstPerson) || noun_phrases::is_definite(phrase, verb.subject.clone())) => {
            "outlook"
        }
        _ if will => "remark",
        // "The engine wouldn't start" tells what happened.
        (_, "would" | "could") if verb.is_denied(phrase) => "remark",
        (_, "would" | "could" | "might") => "belief",
        _ if verb.has_no_sure_tense() => "remark",
        _ if verb.is_past && (is_of_speaker || stance.has(Cue::FirstPerson)) => "deed",
        _ if verb.is_past => "scene",
        _ if is_verdict && !is_of_speaker => "belief",
        _ if explains(stance) && !is_passing => "explanation",
        // "The boat has a flat battery" may have held for a day, and "a ketch has two masts" always will.
        _ if is_having && !is_of_speaker && next != "been" => "remark",
        _ if is_news => "news",
        // "I am tired" passes, and "I am no sailor" does not.
        _ if is_of_speaker && is_be_or_have && !follows_do => "remark",
        _ => "statement",
    }
}

/// The kind of a clause that cannot be reported. Its tense tells which questions can be asked of it.
pub fn kind(sentence: &Passage, clause: &Span) -> Option<&'static str> {
    if sentence.language != Language::English {
        return None;
    }
    let (phrase, stance, parts) = (&sentence.phrase, &sentence.stance, sentence.phrase.parts());
    let words = phrase.words_in(clause);
    let is_demanded = |word: usize| phrase.written(word) == "should" && phrase.written(word + 1) != "have";
    let is_explained = explains(stance) && clauses::all(sentence).len() == 1 && bare_word(phrase, words.start) != "it";
    let verbs: Vec<usize> = words.clone().filter(|&word| parts.may_be(word, FINITE)).collect();
    let has = |listed: &str| verbs.iter().any(|&word| phrase.is_one_of(word, listed));
    // "Selling the van, it leaks" has left out an "I am".
    let is_under_way = verbs.first().is_none_or(|&verb| (words.start + 1..=verb).any(|word| phrase.is_set_off(word)));
    match grammar::verb(phrase, words.clone()) {
        _ if words.clone().any(is_demanded) && !stance.has(Cue::FirstPerson) => Some("belief"),
        _ if is_explained => Some("explanation"),
        Some(verb) => Some(kind_by_verb(sentence, clause, &verb, None)),
        None if has("will won't shall i'll we'll they'll he'll she'll") => Some("outlook"),
        None if parts.may_be(words.start, &[Part::Gerund]) => is_under_way.then_some("news"),
        None => (!verbs.is_empty() && verbs.iter().all(|&word| parts.is(word, &[Part::Past]))).then_some("scene"),
    }
}

/// What "should" happen by June or in two years is expected, and not demanded.
fn has_a_deadline(phrase: &Phrase, clause: &Span) -> bool {
    phrase.words_in(clause).any(|word| {
        let is_counted = phrase.written(word) == "in" && phrase.parts().is(word + 1, &[Part::Number]);
        let names_a_time = (word + 1..=word + 2).any(|next| viewpoint::is_a_time(&phrase.written(next).to_lowercase()));
        (is_counted || phrase.is_one_of(word, "by within")) && names_a_time
    })
}

fn explains(stance: &Stance) -> bool {
    stance.has(Cue::Definition) && !stance.has(Cue::FirstPerson) && !stance.leans()
}
