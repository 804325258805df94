//! Turns a clause into the question that would test it: "Did the roof hold?", "Does the kiln still run hot?".
//! A question claims nothing, so it may leave out what a report may not.

use super::lead::Lead;
use super::spelling::Spelling;
use super::{restate, terms, timing, viewpoint};
use crate::text::grammar::{self, Verb, noun_phrases};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::tagger::Part;
use crate::text::{Span, clauses, word_list::WordLists};
use chrono::NaiveDate;

static LISTS: WordLists = WordLists::new(include_str!("turned.txt"));

pub fn has_terms(phrase: &Phrase) -> bool {
    (0..phrase.words.len()).any(|word| LISTS.opens_at("terms", phrase, word) && !phrase.is_preceded_by(word, 1, "even"))
}

/// Whether what a clause foretells came about.
pub fn forecast(sentence: &Passage, clause: &Span, spelling: Spelling, today: NaiveDate) -> Option<String> {
    let (phrase, words) = (&sentence.phrase, sentence.phrase.words_in(clause));
    if timing::is_far_off(phrase, words.clone()) && !timing::is_over(phrase, words.clone(), today) {
        return None;
    }
    // "I fear | the well will run dry".
    let led = Lead::of(sentence, clause).filter(|lead| !lead.takes_a_verb).map(|lead| phrase.word_at(lead.end));
    let starts = std::iter::once(words.start).chain(led.map(|word| word + usize::from(phrase.written(word) == "that")));
    starts.into_iter().find_map(|start| {
        let verb = grammar::verb(phrase, start..words.end)?;
        // "Without a keel" is a condition, and "By June" is none.
        let is_outright = verb.subject.start == start || terms::set_a_time(phrase, start..verb.subject.start);
        is_outright.then(|| came_about(sentence, &verb, words.end, spelling))?
    })
}

fn came_about(sentence: &Passage, verb: &Verb, end: usize, spelling: Spelling) -> Option<String> {
    let (phrase, parts) = (&sentence.phrase, sentence.phrase.parts());
    let act = verb.foretold(phrase).filter(|&act| act < end && timing::looks_ahead(phrase, verb, end))?;
    if verb.is_denied(phrase) && (act..end).any(|word| LISTS.opens_at("bound to a denial", phrase, word)) {
        return None;
    }
    let opens_a_clause = |word: usize| {
        ["asides", "terms"].iter().any(|list| LISTS.opens_at(list, phrase, word))
            && grammar::holds_a_verb(phrase, word..end)
    };
    let rest = act..(act..end).find(|&word| opens_a_clause(word)).unwrap_or(end);
    let is_idle = |word: usize| LISTS.has("idle before an act", phrase.written(word));
    let is_be = phrase.written(act) == "be";
    let is_perfect = phrase.written(act) == "have" && parts.may_be(act + 1, &[Part::Participle]);
    let has_second_act =
        rest.clone().skip(1).any(|word| parts.may_be(word, &[Part::Base]) && phrase.written(word - 1) != "to");
    // "Ana and I" is asked about as "you and Ana".
    let is_unfit = |word: usize| {
        LISTS.has("only in a statement", phrase.written(word))
            || (phrase.written(word) == "be" && phrase.is_one_of(word - 1, "and or"))
            || (phrase.written(word) == "ourselves" && verb.subject.len() > 1)
    };
    if !(verb.subject.end..act).all(|word| word == verb.word || is_idle(word))
        || is_perfect
        || (is_be && has_second_act)
        || grammar::holds_a_verb(phrase, rest.clone())
        || rest.clone().any(is_unfit)
    {
        return None;
    }
    let subject = subject(sentence, verb, spelling)?;
    // In "The worst part will be selling it", nobody sells.
    let is_a_person = phrase.is_speaker(verb.subject.start) || parts.is(verb.subject.end - 1, &[Part::Name]);
    let is_under_way = is_be && is_a_person && parts.is_likely(act + 1, &[Part::Gerund]);
    let helper = match (is_be && !is_under_way, phrase.is_speaker(verb.subject.start)) {
        (false, _) => "Did",
        (true, is_speaker) if is_speaker || noun_phrases::is_plural(phrase, verb.subject.clone())? => "Were",
        (true, _) => "Was",
    };
    let ever = if (verb.subject.end..act).any(|word| phrase.written(word) == "never") { " ever" } else { "" };
    let after_all = if verb.is_denied(phrase) && ever.is_empty() { " after all" } else { "" };
    let rest = asked(sentence, act + usize::from(is_be)..rest.end)?;
    let end_up = if is_under_way { " end up" } else { "" };
    Some(format!("{helper} {subject}{ever}{end_up} {rest}{after_all}"))
}

/// Whether what a clause says of a thing in the present is still so.
pub fn state(sentence: &Passage, clause: &Span, spelling: Spelling) -> Option<String> {
    let (phrase, words) = (&sentence.phrase, sentence.phrase.words_in(clause));
    let verb = grammar::verb(phrase, words.clone())?;
    let rest = verb.word + 1..words.end;
    let is_plain =
        verb.subject == (words.start..verb.word) && verb.written == verb.bare && !phrase.is_speaker(words.start);
    let is_unfit = |word: usize| {
        ["only in a statement", "not after still"].iter().any(|list| LISTS.has(list, phrase.written(word)))
    };
    let runs_on =
        |word: usize| phrase.is_one_of(word, "and or but so") && grammar::holds_a_verb(phrase, word..rest.end);
    let is_firm = verb.foretold(phrase).is_none() && !clauses::holds_a_doubt(&phrase.text[clause.clone()]);
    if !is_plain || !is_firm || rest.clone().any(|word| is_unfit(word) || runs_on(word)) {
        return None;
    }
    let (subject, rest) = (subject(sentence, &verb, spelling)?, asked(sentence, rest)?);
    let is_singular = phrase.parts().is_likely(verb.word, &[Part::Third]);
    Some(match verb.is_be() {
        true => format!("{} {subject} still {rest}", if is_singular { "Is" } else { "Are" }),
        false => {
            format!("{} {subject} still {} {rest}", if is_singular { "Does" } else { "Do" }, verb.after_do(phrase)?)
        }
    })
}

/// In the second person, and only if it is one known thing: "Did some books describe" would ask nothing.
fn subject(sentence: &Passage, verb: &Verb, spelling: Spelling) -> Option<String> {
    let (phrase, first) = (&sentence.phrase, verb.subject.start);
    if verb.subject.len() == 1 && phrase.is_speaker(first) {
        return Some(if clauses::bare_word(phrase, first) == "i" { "you" } else { "we" }.into());
    }
    let is_apart = verb.subject.end <= verb.word && noun_phrases::is_definite(phrase, verb.subject.clone());
    let words = restate::spoken(sentence, with_its_links(phrase, verb.subject.clone())).filter(|_| is_apart)?;
    let words = viewpoint::as_asked(&spelling.within_a_sentence(phrase, first, words)?)?;
    Some(words.strip_suffix(" and you").map_or(words.clone(), |partner| format!("you and {partner}")))
}

/// Where the act that `words` open ends, once its terms, its time and any aside are left out. `None` if that would cut a phrase in two.
pub fn end_of_act(phrase: &Phrase, words: Span) -> Option<usize> {
    // Neither "17:00" nor "1,500" is divided.
    let is_divided = |word: usize| phrase.is_set_off(word) && phrase.gap_before(word).contains([' ', '—']);
    let piece = |word: usize| word..(word + 1..words.end).find(|&later| is_divided(later)).unwrap_or(words.end);
    let ends_it = |&word: &usize| {
        let is_a_joint = ["asides", "terms", "joints"].iter().any(|list| LISTS.opens_at(list, phrase, word));
        is_divided(word)
            || LISTS.opens_at("after an act", phrase, word)
            || (is_a_joint && grammar::holds_a_verb(phrase, piece(word)))
            || viewpoint::names_a_moment(phrase, word)
    };
    let Some(next) = words.clone().skip(1).find(ends_it) else { return Some(words.end) };
    let end = next
        - usize::from(viewpoint::names_a_moment(phrase, next) && LISTS.opens_at("before a time", phrase, next - 1));
    // "Putting the boat, sails and all, on sale".
    let (parts, after) = (phrase.parts(), piece(next).end);
    let may_resume = is_divided(next)
        && after < phrase.words.len()
        && is_divided(after)
        && (!grammar::holds_a_verb(phrase, piece(next)) || parts.is_likely(after, &[Part::Preposition]));
    // "A wooden, 20ft boat".
    let is_described = || {
        parts.may_be(end - 1, &[Part::Adjective])
            || (phrase.is_preceded_by(end, 2, "a an")
                && (parts.may_be(next, &[Part::Adjective]) || phrase.written(next).starts_with(char::is_numeric)))
    };
    let is_cut_short = match is_divided(next) {
        true => phrase.gap_before(next).contains('(') || is_described(),
        false => end > words.start && LISTS.has_noun("awaits more", phrase.written(end - 1)),
    };
    (end > words.start && !may_resume && !is_cut_short && !clauses::is_unfinished(phrase.written(end - 1)))
        .then_some(end)
}

/// Some words as they are put to their author, if they are whole and name something.
pub fn asked(sentence: &Passage, words: Span) -> Option<String> {
    let phrase = &sentence.phrase;
    let span = Some(words.clone()).filter(|words| !words.is_empty()).map(|words| with_its_links(phrase, words))?;
    let is_whole =
        !clauses::is_unfinished(phrase.written(words.end - 1)) && words.clone().all(|word| !phrase.is_set_off(word));
    let says_something =
        words.clone().any(|word| phrase.words[word].term.is_some()) && !grammar::dangles(phrase, words);
    let text = restate::spoken(sentence, span.clone()).filter(|_| is_whole && says_something)?;
    viewpoint::as_asked(&text).filter(|_| restate::can_leave_its_page(sentence, &span))
}

/// With the brackets of a link at either end.
pub fn with_its_links(phrase: &Phrase, words: Span) -> Span {
    let whole = |word: usize| phrase.link_at(phrase.words[word].span.start).unwrap_or(&phrase.words[word].span);
    whole(words.start).start..whole(words.end - 1).end
}
