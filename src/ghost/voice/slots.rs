//! What a quote gives the frames to work with. A slot is left out unless the quote surely supports it.

use super::{Brief, restate, subject};
use crate::text::Span;
use crate::text::cues::Cue;
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::stance::StanceKind;
use chrono::{Datelike, NaiveDate};

pub type Slots = Vec<(&'static str, String)>;

/// Deeper in its clause than this many words, a cue may belong to some other verb.
const CUE_DEPTH: usize = 4;
const CLAUSE_WORDS: std::ops::RangeInclusive<usize> = 4..=14;
const CLAUSE_BREAKS: [&str; 14] =
    [", ", "; ", ": ", " (", ") ", " - ", " -- ", "—", " but ", " because ", " :", "，", "；", "："];

/// The kind of stance that the voice may claim. The ranker can afford a guess, and the voice cannot.
pub fn certain_kind(sentence: &Passage) -> StanceKind {
    let (phrase, stance) = (&sentence.phrase, &sentence.stance);
    let depth = phrase.word_at(stance.cue.start) - phrase.word_at(clause_around(sentence, &stance.cue).start);
    let is_personal = phrase.is_speaker(phrase.word_at(stance.cue.start));
    let is_embedded = depth > 0
        && ["what", "that", "which", "if", "whether", "when", "where"]
            .contains(&phrase.written(phrase.word_at(stance.cue.start) - 1).to_lowercase().as_str());
    if sentence.language == Language::English && is_personal && (depth > CUE_DEPTH || is_embedded) {
        StanceKind::Observation
    } else {
        stance.kind
    }
}

pub fn of(brief: &Brief, sentence: &Passage) -> Slots {
    let span = time_between(brief.quote.source().date(), brief.today);
    let when = format!("{span} ago");
    let mut slots = vec![
        ("When", when[..1].to_uppercase() + &when[1..]),
        ("when", when),
        ("span", span),
        ("now", brief.current_link.into()),
        ("topic", brief.subject.reference.clone()),
    ];
    let stance = &sentence.stance;
    let naming = sentence.phrase.naming(&brief.subject.name);
    if brief.is_about_subject {
        slots.push(("subject", subject::phrase(sentence, brief.subject)));
    }
    slots.extend(brief.shared_word.as_ref().and_then(|word| plain_words(sentence, word)).map(|word| ("word", word)));
    let anchor = if stance.kind.takes_a_position() { Some(&stance.cue) } else { naming.as_ref() };
    slots.extend(
        anchor.and_then(|anchor| quotable_clause(sentence, anchor, brief.quote.text())).map(|words| ("words", words)),
    );
    if certain_kind(sentence).takes_a_position() {
        slots.extend(plain_words(sentence, &stance.cue).map(|cue| ("cue", cue)));
        if stance.has(Cue::Hedge) {
            // A hedge in brackets is about the aside.
            slots.extend((!sentence.text().contains('(')).then(|| ("hedged", String::new())));
        } else {
            let is_part_of_cue = |word: &&Span| word.start >= stance.cue.start && word.start <= stance.cue.end + 1;
            slots.extend(
                stance
                    .absolute
                    .as_ref()
                    .filter(is_part_of_cue)
                    .and_then(|word| plain_words(sentence, word))
                    .map(|word| ("absolute", word)),
            );
        }
    }
    if let Some(restatement) = restate::of(sentence) {
        slots.extend(naming.filter(|span| span.end <= restatement.end).map(|_| ("names subject", String::new())));
        slots.extend(restatement.slots);
    }
    slots
}

fn plain_words(sentence: &Passage, span: &Span) -> Option<String> {
    let written = &sentence.text()[span.clone()];
    (!written.is_empty() && written.chars().all(|c| c.is_alphanumeric() || " '’".contains(c)))
        .then(|| written.to_owned())
}

fn clause_around(sentence: &Passage, anchor: &Span) -> Span {
    let text = sentence.text();
    let start =
        CLAUSE_BREAKS.iter().filter_map(|mark| Some(text[..anchor.start].rfind(mark)? + mark.len())).max().unwrap_or(0);
    let length = CLAUSE_BREAKS.iter().filter_map(|mark| text[anchor.end..].find(mark)).min();
    start..length.map_or(text.len(), |length| anchor.end + length)
}

/// The clause at the heart of a longer quote, word for word.
fn quotable_clause(sentence: &Passage, anchor: &Span, quote: &str) -> Option<String> {
    let span = clause_around(sentence, anchor);
    if restate::is_qualified(&sentence.text()[..span.start]) || restate::is_qualified(&sentence.text()[span.end..]) {
        return None;
    }
    let words = sentence.phrase.word_at(span.end) - sentence.phrase.word_at(span.start);
    let words = if sentence.language.is_written_without_spaces() { words * 2 / 3 } else { words };
    let clause = sentence.text()[span].trim_end_matches(['.', '!', '。', '！']);
    (CLAUSE_WORDS.contains(&words) && restate::is_plain(clause) && clause.len() * 4 <= quote.len() * 3)
        .then(|| clause.to_owned())
}

/// In words, never more than is true: "fourteen months".
pub fn time_between(then: NaiveDate, today: NaiveDate) -> String {
    const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
    let count = |number: i32, unit: &str| match NUMBERS.split(' ').nth(number.max(0) as usize) {
        Some("one") => format!("a {unit}"),
        Some(word) => format!("{word} {unit}s"),
        None => format!("more than twenty {unit}s"),
    };
    let months = (today.year() - then.year()) * 12 + today.month() as i32
        - then.month() as i32
        - i32::from(today.day() < then.day());
    match months {
        ..2 => count(((today - then).num_days() / 7).max(1) as i32, "week"),
        2..=11 | 13..=20 => count(months, "month"),
        _ if months >= 20 * 12 || months % 12 < 3 => count(months / 12, "year"),
        _ if months % 12 < 9 => format!("over {}", count(months / 12, "year")),
        _ => format!("nearly {}", count(months / 12 + 1, "year")),
    }
}
