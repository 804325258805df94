//! What was added to an old note lately, going by the dates that its author put beside it.

use crate::text::date_value;
use crate::text::fold::fold;
use crate::text::passages::Passage;
use chrono::NaiveDate;

/// In words, on either side of a date.
const LONGEST_LABEL: usize = 3;
/// As in "Friday, February 20". Trying every format on other words would be slow.
const WORDS_BEFORE_A_DIGIT: usize = 2;
const LABEL_ENDS: [char; 5] = [':', '：', '-', '–', '—'];
/// A date after one of these is a deadline or the time of an event.
const PREPOSITIONS: &str = "by until till before after since from for in due deadline bis avant hasta até";

struct Stamp {
    day: NaiveDate,
    /// It is a line or heading of its own.
    stands_alone: bool,
}

/// For each passage, whether a date from `cutoff` on stands in it, before it in its paragraph, or over it.
pub fn since(passages: &[Passage], cutoff: NaiveDate) -> Vec<bool> {
    let mut marks: Vec<bool> = Vec::with_capacity(passages.len());
    let mut is_under_a_late_date = false;
    for passage in passages {
        let stamp = passage.text().contains(|c: char| c.is_ascii_digit()).then(|| stamp_of(passage)).flatten();
        let is_late = stamp.as_ref().is_some_and(|stamp| stamp.day >= cutoff);
        let is_inherited = passage.context.is_some_and(|above| marks[above]);
        if stamp.is_some_and(|stamp| stamp.stands_alone) {
            is_under_a_late_date = is_late;
        }
        if is_late
            && passage.gap.is_some()
            && passage.text().starts_with(['(', '[', '（'])
            && let Some(before) = marks.last_mut()
        {
            // "(added 2026-02-20)" after a full stop is read as a sentence of its own.
            *before |= passage.text().ends_with([')', ']', '）']);
        }
        let goes_on = passage.gap.is_some() && marks.last() == Some(&true);
        marks.push(is_late || is_inherited || is_under_a_late_date || goes_on);
    }
    marks
}

/// The date that opens a sentence, stands in its label ("Update (2026-02-20):") or ends it in brackets.
fn stamp_of(passage: &Passage) -> Option<Stamp> {
    let (phrase, text) = (&passage.phrase, passage.text());
    let is_bracketed = text.trim_end_matches('.').ends_with([')', '）']);
    let bracket = text.rfind(['(', '（']).filter(|_| is_bracketed).map(|at| phrase.word_at(at));
    [Some(0), bracket].into_iter().flatten().find_map(|first| {
        let words = (first..phrase.words.len().min(first + LONGEST_LABEL + 1))
            .take_while(|&word| word == first || !phrase.is_one_of(word - 1, PREPOSITIONS));
        let is_near_a_digit = |&word: &usize| {
            (word..=word + WORDS_BEFORE_A_DIGIT).any(|near| phrase.written(near).contains(|c: char| c.is_ascii_digit()))
        };
        words.filter(is_near_a_digit).find_map(|word| {
            let from_it = fold(&text[phrase.words[word].span.start..]);
            let (day, rest) = date_value::latest_leading(&from_it)?;
            let rest = rest.trim_start_matches([']', ')', '）', '*', '.', ',', ' ']);
            let (label, said) = rest.split_once(LABEL_ENDS).unwrap_or((rest, ""));
            let is_a_label = label.is_empty() || (word == 0 && label.split(' ').count() <= LONGEST_LABEL);
            let stands_alone = first == 0 && is_a_label && passage.gap.is_none() && !said.contains(char::is_alphabetic);
            (word == 0 || is_a_label).then_some(Stamp { day, stands_alone: stands_alone && !passage.is_quotable })
        })
    })
}
