//! Finds the date in a heading, a label or a line of its own, and tells what it says of the text.

use super::{Sense, Stamp};
use crate::text::calendar::{self, WEEKDAYS};
use crate::text::date_value::{self, Days};
use crate::text::fold::fold;
use crate::text::layout::Role;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::word_list::WordLists;

static LISTS: WordLists = WordLists::new(include_str!("words.txt"));

/// In words, on either side of a date.
const LONGEST_LABEL: usize = 3;
/// As in "Nachtrag am Freitag, den".
const LONGEST_LABEL_OF_AN_ADDITION: usize = 5;
/// As in "Friday, February 20". Trying every format on other words would be slow.
const WORDS_BEFORE_A_DIGIT: usize = 2;
const LABEL_ENDS: [char; 4] = [':', '-', '–', '—'];

pub struct Found {
    pub stamp: Stamp,
    /// It is a line or heading of its own.
    pub stands_alone: bool,
}

pub fn has_a_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit()) || (!text.is_ascii() && text.contains(|c| matches!(c, '０'..='９')))
}

pub fn names_a_plan(heading: &Phrase) -> bool {
    heading.words.len() <= LONGEST_LABEL && !has_a_digit(&heading.text) && has_any("plans", heading, 0..LONGEST_LABEL)
}

fn has_any(section: &str, phrase: &Phrase, mut words: impl Iterator<Item = usize>) -> bool {
    words.any(|word| word < phrase.words.len() && LISTS.has_word(section, phrase, word))
}

pub fn in_passage(passage: &Passage) -> Option<Found> {
    let Found { stamp, stands_alone } = match passage.role {
        Role::Heading(_) => return in_heading(&passage.phrase).map(|stamp| Found { stamp, stands_alone: true }),
        _ => in_phrase(&passage.phrase, passage.is_quotable)?,
    };
    Some(of_its_role(Found { stamp, stands_alone: stands_alone && passage.gap.is_none() }, passage.role))
}

/// A day that a sentence break cuts in two: "Edit 20 févr. 2026 :".
pub fn across(before: &Passage, passage: &Passage) -> Option<Found> {
    let is_cut = before.text().strip_suffix('.').is_some_and(|bare| bare.ends_with(char::is_alphabetic))
        && passage.text().starts_with(|c: char| c.is_ascii_digit());
    let joined = is_cut.then(|| Phrase::new(format!("{} {}", before.text(), passage.text())))?;
    // In "… in May. 2026 will be", the sentence does end.
    let is_a_day = |found: &Found| !matches!(found.stamp.days, Days::Period(..));
    let Found { stamp, stands_alone } = in_phrase(&joined, passage.is_quotable).filter(is_a_day)?;
    Some(of_its_role(Found { stamp, stands_alone: stands_alone && before.gap.is_none() }, passage.role))
}

fn of_its_role(found: Found, role: Role) -> Found {
    let is_of_a_thing = matches!(role, Role::Task | Role::Label) && found.stamp.sense != Sense::Added;
    if is_of_a_thing { Found { stamp: found.stamp.at_most(Sense::Named), ..found } } else { found }
}

/// A date anywhere in it, or the year, week or yearless day that is all of it.
fn in_heading(phrase: &Phrase) -> Option<Stamp> {
    let mut words = (0..phrase.words.len()).filter(|&word| !follows_a_preposition(phrase, word));
    let dated = words.find_map(|word| {
        let (days, _) = at_word(phrase, word)?;
        // "Kafka 3.6.28" is a version.
        let has_a_full_year = phrase.text.as_bytes().windows(4).any(|four| four.iter().all(u8::is_ascii_digit));
        let sense = by_label(phrase, 0, word).unwrap_or(if has_a_full_year { Sense::Doubtful } else { Sense::Named });
        Some(Stamp { days, sense })
    });
    dated.or_else(|| {
        let whole = fold(phrase.text.trim_matches(|c: char| !c.is_alphanumeric()));
        let period = date_value::period(&whole).map(|days| Stamp { days, sense: Sense::Heads });
        period.or_else(|| date_value::yearless(&whole).map(|days| Stamp { days, sense: Sense::Doubtful }))
    })
}

/// The date that opens a sentence, stands in its label ("Update (2026-02-20):") or ends it in brackets.
pub fn in_phrase(phrase: &Phrase, is_a_sentence: bool) -> Option<Found> {
    let text = &phrase.text;
    let is_bracketed = text.trim_end_matches('.').ends_with([')', '）']);
    let bracket = text.rfind(['(', '（']).filter(|_| is_bracketed).map(|at| phrase.word_at(at));
    [Some(0), bracket].into_iter().flatten().find_map(|first| {
        let is_an_addition = has_any("additions", phrase, first..=first);
        let longest = if is_an_addition { LONGEST_LABEL_OF_AN_ADDITION } else { LONGEST_LABEL };
        let words = first..phrase.words.len().min(first + longest + 1);
        words.take_while(|&word| word == first || !follows_a_preposition(phrase, word)).find_map(|word| {
            let (days, rest) = at_word(phrase, word)?;
            let rest = without_time(rest.trim_start_matches([']', ')', '*', '_', '%', '.', ',', ' ']));
            let (label, said) = rest.split_once(LABEL_ENDS).unwrap_or((rest, ""));
            let opens = opens(phrase, word);
            let is_a_label = label.is_empty() || (opens && label.split(' ').count() <= LONGEST_LABEL);
            // "Sold it on 2026-02-20." tells of a day, and heads nothing.
            let tells = is_a_sentence && (!label.is_empty() || text.ends_with('.') && !opens);
            let stands_alone = first == 0 && is_a_label && !said.contains(char::is_alphabetic) && !tells;
            let sense = match by_label(phrase, first, word) {
                Some(Sense::Heads) if first > 0 || !label.is_empty() => Sense::Doubtful,
                Some(Sense::Heads) if !opens && !names_only_a_log(phrase, word) => Sense::Named,
                Some(sense) => sense,
                None if stands_alone => Sense::Named,
                None => Sense::Doubtful,
            };
            (word == 0 || is_a_label).then_some(Found { stamp: Stamp { days, sense }, stands_alone })
        })
    })
}

/// Whether the words before `end` are such as "Meeting notes" or "Day 12", and not "Call Bob".
fn names_only_a_log(phrase: &Phrase, end: usize) -> bool {
    (0..end).all(|word| LISTS.has_word("logs", phrase, word) || has_a_digit(phrase.written(word)))
}

fn follows_a_preposition(phrase: &Phrase, word: usize) -> bool {
    word > 0 && LISTS.has_word("prepositions", phrase, word - 1)
}

/// What the words from `first` on say of the date that starts at `word`.
fn by_label(phrase: &Phrase, first: usize, word: usize) -> Option<Sense> {
    // Each Han character is a word.
    let label = || &phrase.text[..phrase.words[word].span.start];
    match () {
        () if has_any("additions", phrase, first..word) || (word > 0 && LISTS.opens("additions", label())) => {
            Some(Sense::Added)
        }
        () if has_any("plans", phrase, first..word) => Some(Sense::Named),
        () if opens(phrase, word) => Some(Sense::Heads),
        () if word <= first + LONGEST_LABEL && has_any("logs", phrase, first..=first) => Some(Sense::Heads),
        () => None,
    }
}

/// Whether nothing but a weekday stands before a word.
fn opens(phrase: &Phrase, word: usize) -> bool {
    let is_a_weekday =
        |written: String| calendar::leading(&WEEKDAYS, &written).is_some_and(|(_, rest)| rest.is_empty());
    word == 0 || (word == 1 && is_a_weekday(fold(phrase.written(0))))
}

/// The date that starts at a word, and the folded text after it.
fn at_word(phrase: &Phrase, word: usize) -> Option<(Days, String)> {
    (word..=word + WORDS_BEFORE_A_DIGIT).find(|&near| has_a_digit(phrase.written(near)))?;
    let narrow = |c: char| if matches!(c, '！'..='～') { char::from((c as u32 - 0xfee0) as u8) } else { c };
    let from_it = fold(&phrase.text[phrase.words[word].span.start..].chars().map(narrow).collect::<String>());
    date_value::leading(&from_it).map(|(days, rest)| (days, rest.into()))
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
