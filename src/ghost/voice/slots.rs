//! What a quote gives the frames to work with. A slot is left out unless the quote surely supports it.

use super::{Brief, clauses, restate, subject};
use crate::text::Span;
use crate::text::cues::Cue;
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::stance::StanceKind;
use chrono::{Datelike, NaiveDate};

pub type Slots = Vec<(&'static str, String)>;

/// Deeper in its clause than this many words, a cue may belong to some other verb.
const CUE_DEPTH: usize = 2;
const EMBEDDING: [&str; 9] = ["what", "that", "which", "if", "whether", "when", "where", "as", "how"];

/// The kind of stance that the voice may claim. The ranker can afford a guess, and the voice cannot:
/// it names a stance only where the author is its subject and it opens its clause.
fn certain_kind(sentence: &Passage) -> StanceKind {
    let (phrase, stance) = (&sentence.phrase, &sentence.stance);
    if !stance.kind.takes_a_position() {
        let is_asked = sentence.text().ends_with(['?', '？']) || stance.cue.start == 0;
        return if is_asked { stance.kind } else { StanceKind::Observation };
    }
    let first = phrase.word_at(stance.cue.start);
    let depth = first - phrase.word_at(clauses::around(sentence, &stance.cue).start);
    let is_embedded = (0..first).any(|word| {
        let written = phrase.written(word).to_lowercase();
        written == "if" || (word >= first - depth && EMBEDDING.contains(&written.as_str()))
    });
    let cue = sentence.text()[stance.cue.clone()].to_lowercase();
    match stance.kind {
        _ if sentence.language != Language::English || is_embedded => StanceKind::Observation,
        StanceKind::Verdict => StanceKind::Verdict,
        _ if !phrase.is_speaker(first) || depth > CUE_DEPTH => StanceKind::Observation,
        // "I should have gone" is a regret.
        StanceKind::Plan if phrase.written(phrase.word_at(stance.cue.end)) == "have" => StanceKind::Observation,
        _ if cue.contains("wonder") => StanceKind::Question,
        // "I think I will" is no opinion, and "I hope" is no plan.
        StanceKind::Belief if phrase.is_speaker(phrase.word_at(stance.cue.end)) => StanceKind::Observation,
        _ if ["hop", "wish", "might", "thinking of"].iter().any(|word| cue.contains(word)) => StanceKind::Observation,
        kind => kind,
    }
}

/// In "I like the layout; I'd want the plugin to keep it", the liking is not of the plugin.
pub fn kind_towards_subject(brief: &Brief, sentence: &Passage) -> StanceKind {
    let clause = clauses::around(sentence, &sentence.stance.cue);
    let is_elsewhere = naming(brief, sentence).is_some_and(|span| !clause.contains(&span.start));
    if is_elsewhere && sentence.stance.kind.takes_a_position() {
        StanceKind::Observation
    } else {
        certain_kind(sentence)
    }
}

fn naming(brief: &Brief, sentence: &Passage) -> Option<Span> {
    brief.named.clone().or_else(|| sentence.phrase.naming(&brief.subject.name))
}

pub fn of(brief: &Brief, sentence: &Passage) -> Slots {
    let span = time_between(brief.quote.source().date(), brief.today);
    let when = format!("{span} ago");
    let mut slots = vec![
        ("When", when[..1].to_uppercase() + &when[1..]),
        ("when", when),
        ("span", span),
        ("now", brief.current_link.into()),
    ];
    let stance = &sentence.stance;
    let naming = naming(brief, sentence);
    slots.extend(subject::slots(brief, sentence));
    slots.extend(brief.shared_word.as_ref().and_then(|word| plain_words(sentence, word)).map(|word| ("word", word)));
    let opening = sentence.phrase.words.first().map(|word| &word.span);
    let anchor = if stance.kind.takes_a_position() { Some(&stance.cue) } else { naming.as_ref().or(opening) };
    match anchor.and_then(|anchor| clauses::standing_alone(sentence, anchor)) {
        Some(_) if stance.kind == StanceKind::Question => {}
        Some(clause) if clause.len() * 4 > brief.quote.text().len() * 3 => slots.push(("all", clause.into())),
        Some(clause) => {
            let names_it = naming.as_ref().is_some_and(|span| clause.contains(&sentence.text()[span.clone()]));
            slots.extend(names_it.then(|| ("words name subject", String::new())));
            slots.push(("words", clause.into()));
        }
        None => {}
    }
    if !slots.iter().any(|(name, _)| matches!(*name, "words" | "all" | "matter" | "thing")) {
        slots.extend(clauses::phrase(sentence).map(|phrase| ("phrase", phrase.into())));
    }
    if certain_kind(sentence).takes_a_position() {
        slots.extend(plain_words(sentence, &stance.cue).map(|cue| ("cue", cue)));
        if stance.has(Cue::Hedge) {
            // In a longer sentence the hedge may be about something else.
            let is_one_clause = clauses::around(sentence, &stance.cue).len() == sentence.text().len();
            slots.extend(is_one_clause.then(|| ("hedged", String::new())));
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
