//! Turns "I will never X" into "I said I would never X", and "I like X" into "Do you still like X".
//! It declines a clause whose meaning could change on the way, such as one with the word "here".

use super::lead::Lead;
use super::slots::Slots;
use super::spelling::Spelling;
use super::{declared, statement, timing, viewpoint};
use crate::text::clauses::{self, bare_word};
use crate::text::cues::Cue;
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::tagger::Part;
use crate::text::{Span, grammar, repeatable, word_list::WordLists};

static LISTS: WordLists = WordLists::new(include_str!("restate.txt"));
const MOST_WORDS: usize = 26;

pub struct Restatement {
    /// The section of the frames that suits it.
    pub kind: &'static str,
    pub slots: Slots,
}

pub fn of(sentence: &Passage, clause: Span, spelling: Spelling) -> Option<Restatement> {
    if !can_leave_its_page(sentence, &clause) || clauses::holds_a_doubt(&sentence.text()[clause.clone()]) {
        return None;
    }
    let phrase = &sentence.phrase;
    if clauses::ends_in_an_aside(phrase, &clause)
        || LISTS.without_ending("without a verb", &phrase.text[clause.clone()]).is_some()
    {
        return None;
    }
    let Some(lead) = Lead::of(sentence, &clause) else {
        return statement::of(sentence, clause, spelling, None).filter(|_| !sentence.is_asked());
    };
    let rest = sentence.text()[lead.end..clause.end].trim_start_matches([' ', ',']);
    if lead.reported.is_empty() {
        let rest = rest.strip_prefix("that ").unwrap_or(rest);
        // In "I think best on foot", no clause follows.
        let plain = || statement::of(sentence, clause.clone(), spelling, None).filter(|_| !sentence.is_asked());
        return statement::of(sentence, clause.end - rest.len()..clause.end, spelling, Some(lead.kind)).or_else(plain);
    }
    let kind = kind_after(&lead, sentence, &clause)?;
    let complement = spoken(sentence, clause.end - rest.len()..clause.end)?;
    let words = phrase.word_at(lead.end)..phrase.word_at(clause.end);
    let first = bare_word(phrase, words.start);
    let has_a_thing = words.clone().any(|word| phrase.words[word].term.is_some());
    let may_start = match first.as_str() {
        "to" => ["preference", "habit", "deed"].contains(&kind),
        "i" | "we" => lead.reported.rsplit(' ').next().is_some_and(|last| LISTS.has("before a clause", last)),
        other => !LISTS.has("bad start", other),
    };
    // In "I hate the gym, hate the mirrors", only the first verb would go into the past.
    let is_a_verb = |word: usize| phrase.parts().may_be(word, &[Part::Base, Part::Present]);
    let lists_verbs = !lead.takes_a_verb && words.clone().any(|word| phrase.is_set_off(word) && is_a_verb(word));
    if !has_a_thing || !may_start || lists_verbs {
        return None;
    }
    let told = viewpoint::from_later(&complement).filter(|_| !grammar::dangles(phrase, words.clone()))?;
    if told != complement && grammar::holds_a_verb(phrase, words.clone()) {
        return None;
    }
    let mut slots: Slots = vec![("said", said(&lead, sentence, &clause, &complement, &told)?)];
    // "Did you stay until the lease ends?" would mix two times.
    let awaits_its_time = words.clone().any(|word| LISTS.has("times and conditions", phrase.written(word)))
        && grammar::may_hold_the_present(phrase, words.clone());
    let is_repeated = kind == "habit" && complement.ends_with(" again");
    let Some(yours) = viewpoint::as_asked(&complement).filter(|_| !is_repeated) else {
        // "I will not sail today" draws no lasting line.
        let is_for_a_day = told != complement && ["refusal", "decision", "preference", "habit", "wish"].contains(&kind);
        let kind = match kind {
            "plan" if viewpoint::names_a_day(&complement) => "outlook",
            _ if is_for_a_day => "news",
            _ => kind,
        };
        return Some(Restatement { kind, slots });
    };
    slots.extend(
        lead.asked
            .filter(|asked| asked.contains("still") || !awaits_its_time)
            .map(|asked| (if asked.contains("still") { "still" } else { "follow-up" }, format!("{asked} {yours}"))),
    );
    let can_be_asked = lead.takes_a_verb && !awaits_its_time && is_an_act(phrase, words, &yours);
    slots.extend(can_be_asked.then(|| ("your act", viewpoint::as_an_act(&yours))));
    Some(Restatement { kind, slots })
}

/// Whether some words, which read as `yours` in the second person, can follow "Did you ever".
fn is_an_act(phrase: &Phrase, words: Span, yours: &str) -> bool {
    let first = bare_word(phrase, words.start);
    let is_plain_verb =
        yours.starts_with(char::is_lowercase) && !LISTS.has("not a plain verb", &first) && !first.ends_with("ly");
    // What follows a comma may be an aside or a condition, which would not read inside a question.
    let is_one_act = yours.rsplit_once(", ").is_none_or(|(_, last)| last.starts_with("and ") || last.contains(" and "));
    let is_unfit = |word: usize| {
        LISTS.has("needs a negative", &bare_word(phrase, word))
            || LISTS.opens_at("not after did you ever", phrase, word)
    };
    let is_a_denial = phrase.is_one_of(words.start + 1, "no nothing nobody");
    is_plain_verb && is_one_act && !is_a_denial && !words.clone().any(is_unfit) && !timing::spans_years(phrase, words)
}

/// "I said I would stay until the lease ends" mixes two times, so such a clause keeps its own tense throughout.
fn said(lead: &Lead, sentence: &Passage, clause: &Span, complement: &str, later: &str) -> Option<String> {
    // After "I worried that" or "I wondered if", "will" becomes "would", and "is" may stay.
    let opens_a_clause = ["that", "if", "whether", "why", "how"].iter().any(|word| lead.reported.ends_with(word));
    let told = Phrase::new(if opens_a_clause { viewpoint::with_would(later) } else { later.into() });
    let words = || 0..told.words.len();
    // "Sold the van and not replacing it".
    let goes_on_in_the_present = |word: usize| told.is_one_of(word, "and") && told.is_one_of(word + 1, "not am have");
    let is_mixed = words().any(|word| told.written(word) == "now" && !told.is_linked(word))
        || match lead.kind {
            "deed" => words().any(goes_on_in_the_present),
            _ => grammar::may_hold_the_present(&told, words()),
        };
    // The frame gives the day of a deed.
    let text =
        if lead.kind == "deed" && later != complement { told.text.replace(" that day", "") } else { told.text.clone() };
    match as_it_stands(sentence, clause).filter(|_| later == complement) {
        Some(words) if is_mixed => Some(format!("I wrote that {words}")),
        _ => (!is_mixed || opens_a_clause).then(|| format!("{} {text}", lead.reported)),
    }
}

/// `None` unless it opens with "I" or "we".
fn as_it_stands(sentence: &Passage, clause: &Span) -> Option<String> {
    let phrase = &sentence.phrase;
    let words = spoken(sentence, clause.clone()).filter(|_| phrase.is_speaker(phrase.word_at(clause.start)))?;
    Some(if words.starts_with("We") { words.replacen('W', "w", 1) } else { words })
}

/// Whether a clause is in English, and has no word like "here".
pub fn can_leave_its_page(sentence: &Passage, clause: &Span) -> bool {
    let (phrase, stance) = (&sentence.phrase, &sentence.stance);
    // In a definition, "you" is anyone.
    let you_is_anyone = stance.has(Cue::Definition) && !stance.has(Cue::FirstPerson);
    let is_bound = |word: String| LISTS.has("bound to the page", &word) && !(you_is_anyone && word.starts_with("you"));
    let mut words = phrase.words_in(clause);
    sentence.language == Language::English && !words.any(|word| is_bound(bare_word(phrase, word)))
}

/// Whether a word, such as "too" or "can't", tells of a lack or a difficulty.
pub fn hinders(phrase: &Phrase, word: usize) -> bool {
    let written = phrase.written(word).replace('’', "'");
    written.ends_with("n't") || LISTS.has("hindrances", &written)
}

/// The kind of stance that a clause's opening proves, also where the rest of it cannot be reported.
pub fn kind(sentence: &Passage, clause: &Span) -> Option<&'static str> {
    match sentence.language {
        // What follows "I wonder" is in doubt, however many clauses it has.
        Language::English => Lead::of(sentence, clause).and_then(|lead| {
            kind_after(&lead, sentence, clause).or(Some(lead.kind).filter(|kind| *kind == "question"))
        }),
        _ => declared::kind(sentence),
    }
}

fn kind_after(lead: &Lead, sentence: &Passage, clause: &Span) -> Option<&'static str> {
    let phrase = &sentence.phrase;
    let words = phrase.word_at(lead.end)..phrase.word_at(clause.end);
    let first = bare_word(phrase, words.start);
    // "I will never sail, but I might row" rules out less than it seems to.
    let is_softened = lead.kind == "refusal" && ["but", "though", "although"].contains(&&*bare_word(phrase, words.end));
    let is_modal = lead.takes_a_verb && !lead.reported.ends_with("to");
    // "I will have left" and "I should have gone" are no plans.
    let verb = words.clone().find(|&word| !grammar::is_adverb(phrase, word));
    let is_perfect = is_modal && verb.is_some_and(|verb| bare_word(phrase, verb) == "have");
    let is_denied = is_modal && lead.kind != "refusal" && ["not", "never"].contains(&first.as_str());
    let follows_directly = !words.is_empty() && phrase.text[lead.end..].starts_with(' ');
    // In "I will row or I will swim", the lead governs only the first half.
    let starts_anew = |word: usize| {
        let is_another_verb = match lead.takes_a_verb {
            true => grammar::is_past_verb(phrase, word),
            false => lead.kind == "preference" && phrase.parts().is(word, &[Part::Modal]),
        };
        phrase.is_speaker(word) || is_another_verb
    };
    let has_second_clause =
        words.clone().any(|word| ["and", "or", "then"].contains(&phrase.written(word - 1)) && starts_anew(word));
    // "I think of Ana" holds no belief, and "I think I will" may be any kind.
    let is_open = lead.reported.is_empty() && (phrase.is_speaker(words.start) || LISTS.has("no belief", &first));
    let looks_ahead = (is_modal && lead.reported.contains(" would")) || lead.reported.ends_with("going to");
    let is_foreseen = looks_ahead && befalls(phrase, words.start);
    // "I'll take a canoe any day" plans nothing.
    let rest = &phrase.text[lead.end..clause.end];
    let is_a_taste =
        lead.kind == "plan" && first == "take" && LISTS.entries("of a taste").any(|words| rest.contains(words));
    // "I wish I had gone" awaits nothing.
    let is_a_regret = lead.reported == "I wished"
        && words.clone().any(|word| {
            let is_had = phrase.is_one_of(word, "had hadn't hadnt")
                || ["'d", "’d"].iter().any(|end| phrase.written(word).ends_with(end));
            is_had && (word + 1..=word + 2).any(|next| phrase.parts().may_be(next, &[Part::Participle]))
        });
    let kind = match () {
        () if looks_ahead && lead.kind == "outlook" && timing::is_usual(phrase, words) => "remark",
        () if is_foreseen => "outlook",
        () if is_a_taste || is_a_regret => "preference",
        () => lead.kind,
    };
    (follows_directly && !is_softened && !is_denied && !is_perfect && !has_second_clause && !is_open).then_some(kind)
}

/// Whether a verb tells what happens to someone, and not what they choose: "regret", "get fired".
fn befalls(phrase: &Phrase, verb: usize) -> bool {
    let verb = verb + usize::from(grammar::is_adverb(phrase, verb));
    let (written, next) = (bare_word(phrase, verb), phrase.written(verb + 1));
    let is_suffered = (next.ends_with("ed") && !LISTS.has("chosen after get", next)) || LISTS.has("suffered", next);
    LISTS.has("not chosen", &written) || (["get", "go", "run"].contains(&written.as_str()) && is_suffered)
}

pub fn spoken(sentence: &Passage, span: Span) -> Option<String> {
    let words = repeatable::spoken(sentence, span).filter(|words| words.split(' ').count() <= MOST_WORDS)?;
    Some(viewpoint::tidied(&words))
}
