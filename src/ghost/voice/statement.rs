//! Tells a statement in the present tense, which can follow "Would you still say that", from other runs of words.

use super::restate::{self, LISTS, Restatement};
use crate::text::Span;
use crate::text::clauses::{self, bare_word};
use crate::text::cues::Cue;
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::stance::StanceKind;

const LONGEST_SUBJECT: usize = 10;
const FEWEST_WORDS: usize = 4;

/// `kind` is known where the clause followed words like "I think".
pub fn of(sentence: &Passage, clause: Span, note: &str, kind: Option<&'static str>) -> Option<Restatement> {
    let (phrase, stance) = (&sentence.phrase, &sentence.stance);
    let words = phrase.word_at(clause.start)..phrase.word_at(clause.end);
    let verb = verb(phrase, words.clone()).filter(|_| words.len() >= FEWEST_WORDS)?;
    let mut claim = restate::spoken(sentence, clause.clone())?;
    let opens_a_sentence = !phrase.is_joined(words.start);
    if opens_a_sentence && phrase.text[clause.clone()].trim_start_matches('*').starts_with(char::is_uppercase) {
        let written = phrase.written(words.start);
        if !keeps_its_capital(phrase, words.start, note)? {
            claim = claim.replacen(written, &written.to_lowercase(), 1);
        }
    }
    let is_verdict = stance.kind == StanceKind::Verdict
        && clause.contains(&stance.cue.start)
        && !["has", "have"].contains(&verb.as_str());
    // "Ana is visiting" was news, and was never meant to last.
    let is_news = ["has", "have"].contains(&verb.as_str())
        || stance.has(Cue::Narrative)
        || stance.has(Cue::Logistics)
        || words.clone().any(|word| phrase.written(word) == verb && is_passing(phrase.written(word + 1)));
    let kind = match (kind, verb.as_str()) {
        (_, "should" | "shouldn't") => "ought",
        (Some(_), "will" | "won't") => "prediction",
        (Some(_), _) => "belief",
        (None, "will" | "won't") if stance.kind == StanceKind::Prediction => "prediction",
        (None, "will" | "won't") => return None,
        _ if is_verdict => "belief",
        _ if is_news => return None,
        _ if stance.has(Cue::Definition) && !stance.has(Cue::FirstPerson) && !stance.leans() => "explanation",
        _ => "statement",
    };
    let yours = restate::fits_a_question(&claim).then(|| ("your claim", restate::to_second_person(&claim)));
    Some(Restatement { kind, slots: yours.into_iter().chain([("claim", claim)]).collect() })
}

/// The kind of a clause that cannot be reported, where its own words leave no doubt.
pub fn kind(sentence: &Passage, clause: &Span) -> Option<&'static str> {
    let (phrase, stance) = (&sentence.phrase, &sentence.stance);
    let mut words = phrase.word_at(clause.start)..phrase.word_at(clause.end);
    if sentence.language != Language::English || stance.has(Cue::FirstPerson) {
        return None;
    }
    let is_demanded = |word: usize| phrase.written(word) == "should" && phrase.written(word + 1) != "have";
    let is_explained = stance.has(Cue::Definition) && !stance.leans() && *clause == clauses::whole(sentence);
    words.any(is_demanded).then_some("belief").or(is_explained.then_some("explanation"))
}

/// Whether a run of words has a subject and a verb of its own, as "returned to the caller" has not.
pub fn is_a_clause(phrase: &Phrase, words: Span) -> bool {
    words.clone().any(|word| {
        let written = phrase.written(word).to_lowercase().replace('’', "'");
        phrase.is_speaker(word)
            || ["it's", "there's", "they"].contains(&written.as_str())
            || (word > words.start && LISTS.has("finite", &written))
    })
}

fn is_passing(word: &str) -> bool {
    word.ends_with("ing") || ["been", "just", "out", "back", "done", "over"].contains(&word)
}

/// The verb of the clause, if all that stands before it can be its subject.
fn verb(phrase: &Phrase, words: Span) -> Option<String> {
    let written = |word: usize| phrase.written(word).to_lowercase().replace('’', "'");
    let (first, opening) = (words.start, written(words.start));
    if phrase.is_speaker(first) {
        return Some(written(first + 1)).filter(|verb| !opening.contains('\'') && LISTS.has("habitual", verb));
    }
    if opening == "there's" {
        return Some("is".into()).filter(|_| !is_passing(phrase.written(first + 1)));
    }
    let is_linked = |word: usize| phrase.is_marked_up(&phrase.words[word].span);
    let verb = words.take(LONGEST_SUBJECT + 1).find(|&word| !is_linked(word) && LISTS.has("finite", &written(word)))?;
    let is_there = verb == first + 1 && opening == "there";
    let fits = |word: usize| {
        let is_grammar = phrase.words[word].grammar_of.contains(Language::English);
        let is_set_off = phrase.gap_before(word + 1).contains(',');
        !is_set_off && (is_linked(word) || !is_grammar || LISTS.has("in a subject", &written(word)))
    };
    let opens_well = is_linked(first)
        || !(LISTS.has("no subject", &bare_word(phrase, first))
            || ["of", "in", "for", "on", "from", "with"].contains(&opening.as_str())
            || opening == "this"
            || opening.ends_with("ed"));
    let ends_well = verb > first && (is_linked(verb - 1) || !LISTS.has("in a subject", &written(verb - 1)));
    (is_there || (opens_well && ends_well && (first..verb).all(fits))).then(|| written(verb))
}

/// Whether a sentence's first word is a name. `None` if nothing tells.
fn keeps_its_capital(phrase: &Phrase, first: usize, note: &str) -> Option<bool> {
    let written = phrase.written(first);
    let stands_in_a_sentence = |word: &str| {
        note.match_indices(&format!(" {word}"))
            .any(|(at, _)| note[..at].ends_with(|c: char| c.is_lowercase() || c == ','))
    };
    let opens_a_name = phrase.text.starts_with("**")
        || phrase.written(first + 1).starts_with(|c: char| c.is_uppercase() || c.is_numeric());
    match () {
        () if bare_word(phrase, first) == "i"
            || written.chars().skip(1).any(|c| c.is_uppercase() || c.is_numeric()) =>
        {
            Some(true)
        }
        () if phrase.words[first].term.is_none() => Some(false),
        () if opens_a_name || stands_in_a_sentence(written) => Some(true),
        () if stands_in_a_sentence(&written.to_lowercase()) => Some(false),
        () if ["ing", "ly", "tion", "ies"].iter().any(|ending| written.ends_with(ending)) && written.len() > 7 => {
            Some(false)
        }
        () => None,
    }
}
