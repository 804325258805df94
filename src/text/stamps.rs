//! When a passage was written, going by the dates that its author put over or beside it.

use super::calendar::{self, WEEKDAYS};
use super::date_value::{self, DayOrder};
use super::entries::Entry;
use super::fold::{collapse_whitespace, fold};
use super::lines_with_offsets;
use super::passages::Passage;
use super::phrases::Phrase;
use chrono::NaiveDate;

/// In words, on either side of a date.
const LONGEST_LABEL: usize = 3;
/// As in "Friday, February 20". Trying every format on other words would be slow.
const WORDS_BEFORE_A_DIGIT: usize = 2;
/// In bytes, for a line that is only a date with its label and time.
const LONGEST_DATE_LINE: usize = 80;
const LABEL_ENDS: [char; 5] = [':', '：', '-', '–', '—'];
/// A date after one of these is a deadline or the time of an event.
const PREPOSITIONS: &str = "by until till before after since from for in due deadline bis avant hasta até";
const ADDITIONS: &str = "update updated edit edited added addendum postscript nachtrag";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp {
    /// The latest that it could mean.
    pub day: NaiveDate,
    pub sense: Sense,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sense {
    /// It could mean several days, or be the time of something else.
    Vague,
    /// It heads the text, as in a diary or an agenda.
    Heads,
    /// The text was added on that day.
    Added,
}

impl Stamp {
    fn vague(day: NaiveDate) -> Self {
        Self { day, sense: Sense::Vague }
    }

    /// For one that does not head the text after all.
    fn in_passing(self) -> Self {
        if self.sense == Sense::Heads { Self::vague(self.day) } else { self }
    }
}

struct Found {
    stamp: Stamp,
    /// It is a line or heading of its own.
    stands_alone: bool,
}

/// Gives each passage the latest date that stands in it, before it in its paragraph, or over it.
pub fn apply(passages: &mut [Passage], body: &str, entries: &[Entry]) {
    let mut between = between_passages(passages, body, entries).into_iter().peekable();
    let mut over = None;
    for index in 0..passages.len() {
        let passage = &passages[index];
        while let Some((_, stamp)) = between.next_if(|(line, _)| *line <= passage.line) {
            over = over.max(Some(stamp));
        }
        let found = has_a_digit(passage.text()).then(|| in_passage(passage)).flatten();
        let own = found.as_ref().map(|found| found.stamp);
        if found.is_some_and(|found| found.stands_alone) {
            over = own;
        }
        let before = index.checked_sub(1).filter(|_| passage.gap.is_some());
        let inherited = [passage.context, before].into_iter().filter_map(|other| passages[other?].stamp).max();
        // "(added 2026-02-20)" after a full stop is read as a sentence of its own.
        let is_an_aside = passage.text().starts_with(['(', '[', '（']) && passage.text().ends_with([')', ']', '）']);
        if let Some(before) = before.filter(|_| is_an_aside) {
            passages[before].stamp = passages[before].stamp.max(own);
        }
        passages[index].stamp = own.max(inherited).max(over);
    }
}

fn has_a_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// By their lines, in order: the days of entries, and dates that stand alone in a callout, a comment or an indented line.
fn between_passages(passages: &[Passage], body: &str, entries: &[Entry]) -> Vec<(usize, Stamp)> {
    let has_a_passage = |line: usize| {
        let started = &passages[..passages.partition_point(|passage| passage.line <= line)];
        started.last().is_some_and(|last| line < last.line + last.line_prints.len())
    };
    let mut stamps = Vec::new();
    for (line, (start, text)) in lines_with_offsets(body).enumerate() {
        let next = entries.get(entries.partition_point(|entry| entry.span.end <= start));
        let stamp = match next.filter(|entry| entry.span.start < start + text.len()) {
            Some(Entry { run: Some(day), .. }) => Some(Stamp { day: *day, sense: Sense::Added }),
            Some(entry) => entry.day_of_current_note().map(Stamp::vague),
            None if text.len() > LONGEST_DATE_LINE || has_a_passage(line) || !has_a_digit(text) => None,
            None => {
                let found = in_phrase(&Phrase::new(collapse_whitespace(text)), false);
                found.filter(|found| found.stands_alone).map(|found| found.stamp.in_passing())
            }
        };
        stamps.extend(stamp.map(|stamp| (line, stamp)));
    }
    stamps
}

fn in_passage(passage: &Passage) -> Option<Found> {
    if passage.is_a_heading {
        return in_heading(&passage.phrase).map(|stamp| Found { stamp, stands_alone: true });
    }
    let Found { stamp, stands_alone } = in_phrase(&passage.phrase, passage.is_quotable)?;
    let stands_alone = stands_alone && passage.gap.is_none();
    Some(Found { stamp: if stands_alone { stamp } else { stamp.in_passing() }, stands_alone })
}

/// A date anywhere in it, or the year or week that is all of it.
fn in_heading(phrase: &Phrase) -> Option<Stamp> {
    let mut words = (0..phrase.words.len()).filter(|&word| word == 0 || !phrase.is_one_of(word - 1, PREPOSITIONS));
    let period = || date_value::end_of_period(&fold(phrase.text.trim_matches(|c: char| !c.is_alphanumeric())));
    let dated = words.find_map(|word| Some((word, at_word(phrase, word)?.0)));
    let dated = dated.map(|(word, stamp)| if opens(phrase, word) { stamp } else { stamp.in_passing() });
    dated.or_else(|| period().map(Stamp::vague))
}

/// The date that opens a sentence, stands in its label ("Update (2026-02-20):") or ends it in brackets.
fn in_phrase(phrase: &Phrase, is_a_sentence: bool) -> Option<Found> {
    let text = &phrase.text;
    let is_bracketed = text.trim_end_matches('.').ends_with([')', '）']);
    let bracket = text.rfind(['(', '（']).filter(|_| is_bracketed).map(|at| phrase.word_at(at));
    [Some(0), bracket].into_iter().flatten().find_map(|first| {
        let words = first..phrase.words.len().min(first + LONGEST_LABEL + 1);
        let mut words = words.take_while(|&word| word == first || !phrase.is_one_of(word - 1, PREPOSITIONS));
        words.find_map(|word| {
            let (stamp, rest) = at_word(phrase, word)?;
            let rest = without_time(rest.trim_start_matches([']', ')', '）', '*', '_', '%', '.', ',', ' ']));
            let (label, said) = rest.split_once(LABEL_ENDS).unwrap_or((rest, ""));
            let opens = opens(phrase, word);
            let is_a_label = label.is_empty() || (opens && label.split(' ').count() <= LONGEST_LABEL);
            // "Sold it on 2026-02-20." tells of a day, and heads nothing.
            let tells = is_a_sentence && (!label.is_empty() || text.ends_with('.') && !opens);
            let stands_alone = first == 0 && is_a_label && !said.contains(char::is_alphabetic) && !tells;
            (word == 0 || is_a_label).then_some(Found { stamp, stands_alone })
        })
    })
}

/// Whether nothing but a weekday stands before a word.
fn opens(phrase: &Phrase, word: usize) -> bool {
    let is_a_weekday =
        |written: String| calendar::leading(&WEEKDAYS, &written).is_some_and(|(_, rest)| rest.is_empty());
    word == 0 || (word == 1 && is_a_weekday(fold(phrase.written(0))))
}

/// The date that starts at a word, and the folded text after it.
fn at_word(phrase: &Phrase, word: usize) -> Option<(Stamp, String)> {
    (word..=word + WORDS_BEFORE_A_DIGIT).find(|&near| has_a_digit(phrase.written(near)))?;
    let from_it = fold(&phrase.text[phrase.words[word].span.start..]);
    let (day, rest) = date_value::latest_leading(&from_it)?;
    let is_one_day = date_value::parse(&from_it[..from_it.len() - rest.len()], DayOrder::Unset) == Ok(Some(day));
    let sense = match () {
        () if !is_one_day => Sense::Vague,
        () if (word.saturating_sub(2)..word).any(|before| phrase.is_one_of(before, ADDITIONS)) => Sense::Added,
        () => Sense::Heads,
    };
    Some((Stamp { day, sense }, rest.into()))
}

/// Nothing, if the text is a time such as "at 9:14 pm gmt".
fn without_time(text: &str) -> &str {
    const LONGEST_ZONE: usize = 4;
    let mut words = text.strip_prefix("at ").unwrap_or(text).split(' ');
    let is_a_time =
        words.next().is_some_and(|clock| clock.starts_with(|c: char| c.is_ascii_digit()) && clock.contains(':'));
    let is_all =
        words.clone().count() <= 2 && words.all(|word| word.matches(char::is_alphabetic).count() <= LONGEST_ZONE);
    if is_a_time && is_all { "" } else { text }
}
