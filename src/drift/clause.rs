//! Where a clause can end and stay both grammatical and true, and how it reads in reported speech.

use super::tokens::Token;
use super::vocabulary::GRAMMAR;
use crate::text::words::letters;

/// Any longer, and a clause reproduces its source even where a changed pronoun breaks the run.
const LONGEST: usize = 9;

/// From the safest to the boldest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Cut {
    /// Nothing is dropped.
    None,
    /// At the writer's own punctuation.
    Pause,
    /// Before another clause.
    Join,
    /// Before a preposition.
    Phrase,
}

/// The lengths at which `tokens` can end, the longest first. What is only asked asserts nothing, and bears bolder cuts.
pub fn endings(tokens: &[Token], is_asked: bool) -> impl Iterator<Item = (usize, Cut)> {
    (1..=usable(tokens)).rev().filter_map(move |end| {
        let (kept, rest) = tokens.split_at(end);
        let cut = cut_between(kept, rest, is_asked)?;
        // Only a whole list may run over a comma. Other commas bring asides, which do not survive reporting.
        let is_list = cut == Cut::None
            && kept.iter().rev().take_while(|token| token.stop != Some(',')).any(|token| token.key == "and");
        let runs_on = kept[..end - 1].iter().any(|token| token.stop.is_some_and(|stop| stop != ',' || !is_list));
        let reach = if is_asked { "negations" } else { "far-reaching" };
        let is_open = |token: &Token| token.is("unfinished") || token.is(reach) || token.key == "if";
        (!runs_on && (cut <= Cut::Pause || !kept.iter().any(is_open))).then_some((end, cut))
    })
}

/// As [`endings`], for a question. It is quoted, so an ellipsis can show where it breaks off.
pub fn question_endings(tokens: &[Token]) -> impl Iterator<Item = (usize, Cut)> {
    let unbroken = tokens.iter().take_while(|token| token.stop.is_none()).count() + 1;
    (1..=usable(tokens).min(unbroken)).rev().filter_map(move |end| {
        let last = &tokens[end - 1];
        let can_break = |next: &Token| next.is("joins") || next.is("prepositions") || next.is("conditions");
        match tokens.get(end).filter(|_| last.stop != Some('?')) {
            Some(next) => (can_break(next) && last.substance() > 0).then_some((end, Cut::Phrase)),
            None => Some((end, Cut::None)),
        }
    })
}

/// How many of the first words a clause can hold.
fn usable(tokens: &[Token]) -> usize {
    (0..tokens.len().min(LONGEST)).take_while(|&place| tokens[place].is_plain() && !dangles(tokens, place)).count()
}

/// Whether what is dropped may take back what is kept.
pub fn retracts(rest: &[Token]) -> bool {
    rest.iter().any(|token| GRAMMAR.has("retractions", &letters(&token.key)) || token.key.contains("n't"))
}

fn dangles(tokens: &[Token], place: usize) -> bool {
    let token = &tokens[place];
    let next = tokens.get(place + 1).filter(|next| token.stop.is_none() && next.is_plain());
    match token.key.as_str() {
        "this" | "these" => !next.is_some_and(|next| {
            next.is("times") || (next.substance() > 0 && !next.is("finite verbs") && !next.key.ends_with("ly"))
        }),
        "that" if place > 0 && tokens[place - 1].is("finite verbs") => true,
        "that" => !next.is_some_and(|next| next.is_speaker() || next.is_determiner() || next.key.ends_with('s')),
        _ => token.is("dangling"),
    }
}

fn cut_between(kept: &[Token], rest: &[Token], is_asked: bool) -> Option<Cut> {
    let last = kept.last()?;
    let is_closed = !last.key.ends_with("'s")
        && (!last.is_grammar() || ["up", "out", "off", "down", "again"].contains(&&*last.key));
    // A smiley or an address is no part of the sentence, unless the sentence needs it as its object.
    let is_wordless = |token: &Token| letters(&token.text).len() < 2 && !token.is_plain();
    if rest.iter().all(is_wordless) {
        return (is_closed || ["me", "myself"].contains(&&*last.key)).then_some(Cut::None);
    }
    let next = &rest[0];
    let is_thing = last.substance() > 0 || last.is("times") || ["today", "yesterday", "tonight"].contains(&&*last.key);
    if !is_closed || !is_thing {
        return None;
    }
    let opens_clause =
        |token: &Token| token.is_speaker() || token.is("doings") || ["it", "then"].contains(&&*token.key);
    let is_join = next.is("joins")
        || (is_asked && next.is("conditions"))
        || (next.is("weak joins") && rest.get(1).is_some_and(opens_clause));
    let is_aside = next.text.starts_with('(')
        && rest
            .iter()
            .position(|token| token.text.ends_with(')'))
            .is_some_and(|close| rest[close].stop.is_some() || close + 1 == rest.len());
    match last.stop {
        Some(';' | ':' | '!') => Some(Cut::Pause),
        // Any other comma may stand between two adjectives.
        Some(',') => (is_join || opens_clause(next) || last.is_name()).then_some(Cut::Pause),
        // The full stop of an abbreviation.
        Some(_) => None,
        None if is_aside || ["-", "--", "—", "–"].contains(&&*next.text) => Some(Cut::Pause),
        None if is_join && !awaits_object(kept) => Some(Cut::Join),
        None => (next.is("prepositions") && can_drop_phrase(kept, next)).then_some(Cut::Phrase),
    }
}

/// As "decided to visit" does.
fn awaits_object(kept: &[Token]) -> bool {
    matches!(kept, [.., before, last] if !last.is_name() && (before.key == "to" || before.key == "and"))
}

fn can_drop_phrase(kept: &[Token], preposition: &Token) -> bool {
    const NO_NOUNS: [&str; 10] = ["ed", "own", "tten", "ly", "ing", "able", "ible", "ful", "ous", "lar"];
    let Some(last) = kept.last() else { return false };
    let opener = kept.iter().rfind(|token| token.is_grammar());
    let is_noun = last.is_name()
        || (!NO_NOUNS.iter().any(|ending| last.key.ends_with(ending))
            && opener.is_none_or(|opener| opener.is_determiner() || (opener.is("prepositions") && opener.key != "to")));
    // "A script to rename files" is a script, but "the files to Ana" may be needed by the verb.
    let needs_indefinite = ["to", "that"].contains(&&*preposition.key);
    // "Make a budget" is whole, and "make the room" is not.
    let needs_more =
        |verb: &Token, next: &Token| verb.is("verbs that need more") && !(verb.key == "make" && next.key == "a");
    is_noun
        && kept.len() > 1
        && (!needs_indefinite || opener.is_some_and(|opener| ["a", "an"].contains(&&*opener.key)))
        && !kept.windows(2).any(|pair| needs_more(&pair[0], &pair[1]) || pair[0].key == "from")
        && !kept[1..].iter().any(|token| token.is("finite verbs"))
}

/// The words as they were written.
pub fn quoted(tokens: &[Token]) -> String {
    joined(tokens, |place| tokens[place].text.as_str())
}

/// In the third person, and seen from a later day.
pub fn reported(tokens: &[Token]) -> String {
    joined(tokens, |place| {
        let token = &tokens[place];
        let follows_i = tokens[..place].last().is_some_and(|before| before.key == "i");
        let names_time = tokens.get(place + 1).is_some_and(|next| next.is("times"));
        let is_acronym = token.text.len() > 1 && !token.text.contains(char::is_lowercase);
        match token.key.as_str() {
            _ if is_acronym => &token.text,
            "am" if follows_i => "are",
            "was" if follows_i => "were",
            "this" if names_time => "that",
            "last" if names_time && !tokens[..place].last().is_some_and(Token::is_determiner) => "the previous",
            "this" | "these" => "the",
            key => GRAMMAR.replacement("reported", key).unwrap_or(&token.text),
        }
    })
}

fn joined<'a>(tokens: &[Token], word: impl Fn(usize) -> &'a str) -> String {
    let gap = |place: usize| tokens[..place].last().map_or("", |before| if before.stop.is_some() { ", " } else { " " });
    (0..tokens.len()).flat_map(|place| [gap(place), word(place)]).collect::<String>().replace(" can not ", " cannot ")
}
