//! Turns "I will never X" into "I said I would never X". It declines any sentence whose meaning
//! could change on the way: one with a condition, a second clause, or a word like "tomorrow".

use super::slots::Slots;
use crate::text::cues::{self, Canonical};
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::word_list;

const LISTS: &str = include_str!("restate.txt");
const MOST_WORDS: usize = 16;

pub struct Restatement {
    pub slots: Slots,
    /// Where the restated part of the sentence ends.
    pub end: usize,
}

pub fn of(sentence: &Passage) -> Option<Restatement> {
    if sentence.language != Language::English || !sentence.stance.kind.takes_a_position() {
        return None;
    }
    let (section, past_tense, start) = lead(sentence)?;
    let complement = complement(&sentence.text()[start..])?;
    let words: Vec<String> = complement.split([' ', '\'', '’']).map(str::to_lowercase).collect();
    let has_any = |list: &str| word_list::entries(LISTS, list).any(|listed| words.iter().any(|word| word == listed));
    let starts_with_any = |list: &str| word_list::entries(LISTS, list).any(|listed| words[0] == listed);
    if !(2..=MOST_WORDS).contains(&words.len()) || has_any("bound to the moment") || starts_with_any("bad start") {
        return None;
    }

    let is_impersonal = !has_any("subjects");
    let mut slots = Vec::new();
    if section == "claims" {
        let claim = complement.strip_prefix("that ").unwrap_or(complement);
        // "I think that is wrong" would lose its subject.
        if words.len() < 4
            || word_list::entries(LISTS, "bad start").any(|listed| claim.split(' ').next() == Some(listed))
        {
            return None;
        }
        slots.push(("claim", claim.to_owned()));
        slots.extend(is_impersonal.then(|| ("your claim", to_second_person(claim))));
    } else if is_impersonal {
        slots.push(("said", format!("{past_tense} {complement}")));
        let is_plain_verb = complement.starts_with(char::is_lowercase)
            && !starts_with_any("not a plain verb")
            && !words[0].ends_with("ly");
        slots.extend(
            (section == "acts" && is_plain_verb && !has_any("needs a negative"))
                .then(|| ("your act", to_second_person(complement))),
        );
    }
    Some(Restatement { slots, end: start + 1 + complement.len() })
}

/// The longest listed opening of the sentence: its section, its past tense, and where it ends.
fn lead(sentence: &Passage) -> Option<(&'static str, &'static str, usize)> {
    let canonical = Canonical::of(sentence.text(), &sentence.phrase.words, Language::English);
    let after_opener =
        |opener| canonical.text.strip_prefix("^ ")?.strip_prefix(opener).filter(|rest: &&str| rest.starts_with(' '));
    let rest = word_list::entries(LISTS, "openers").find_map(after_opener).unwrap_or(&canonical.text[1..]);
    let leads = ["acts", "others", "claims"]
        .into_iter()
        .flat_map(|section| word_list::lines(LISTS, section).map(move |line| (section, line)));
    let matching = leads.filter_map(|(section, line)| {
        let (lead, past_tense) = line.split_once(" = ").unwrap_or((line, ""));
        let pattern = cues::pattern(lead, Language::English);
        rest.starts_with(&pattern).then_some((pattern.len(), section, past_tense))
    });
    let (length, section, past_tense) = matching.max_by_key(|(length, ..)| *length)?;
    let start = canonical.text.len() - rest.len();
    let span = canonical.source(start..start + length);
    let is_plain = sentence.text()[..span.end].chars().all(|c| c.is_alphabetic() || " ,'’".contains(c));
    // "I don't really want to" is not "I don't want to".
    let is_softened = past_tense.contains(" not")
        && ["really", "quite", "completely", "totally", "just"]
            .iter()
            .any(|word| sentence.text()[..span.end].contains(word));
    (is_plain && !is_softened).then_some((section, past_tense, span.end))
}

/// What follows the lead, up to a reason or the end, if it is one plain clause.
fn complement(rest: &str) -> Option<&str> {
    let rest = rest.strip_prefix(' ')?.trim_end_matches([' ', '.', '!']).trim_end_matches(" :)");
    let cut =
        [", because ", " because ", ", since ", ", as ", ", so ", ", and ", ", which ", "; ", ": ", " -- ", " — "]
            .iter()
            .filter_map(|mark| rest.find(mark))
            .min()
            .unwrap_or(rest.len());
    let (clause, tail) = rest.split_at(cut);
    let negates_reason =
        tail.contains("because") && (tail.contains("not") || clause.ends_with("just") || clause.ends_with("only"));
    (is_plain(clause) && !is_qualified(tail) && !negates_reason).then_some(clause)
}

/// Whether a text holds a word like "unless", which can take back what stands beside it.
pub fn is_qualified(text: &str) -> bool {
    word_list::entries(LISTS, "qualifiers")
        .any(|qualifier| text.split([' ', ',', '(']).any(|word| word.eq_ignore_ascii_case(qualifier)))
}

/// Words and whole wikilinks, which can stand inside another sentence. A tag at the end is a label, and cannot.
pub fn is_plain(clause: &str) -> bool {
    let has_only_words =
        clause.chars().all(|c| c.is_alphanumeric() || " '’-[]/#".contains(c)) && !clause.contains(" -");
    let links = crate::text::links::wikilinks(clause).count();
    let is_balanced = clause.matches('[').count() == 2 * links && clause.matches(']').count() == 2 * links;
    has_only_words && is_balanced && !clause.rsplit(' ').next().is_some_and(|last| last.starts_with('#'))
}

fn to_second_person(text: &str) -> String {
    let mut is_in_link = false;
    let words = text.split(' ').map(|word| {
        let is_linked = is_in_link || word.starts_with("[[");
        is_in_link = is_linked && !word.contains("]]");
        match word {
            _ if is_linked => word,
            "my" | "our" => "your",
            "me" | "us" => "you",
            "mine" | "ours" => "yours",
            "myself" => "yourself",
            "ourselves" => "yourselves",
            other => other,
        }
    });
    words.collect::<Vec<_>>().join(" ")
}
