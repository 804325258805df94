//! Splits a paragraph into sentences. Unicode's rules would break after "Dr." and at every wrapped line.
//! The assistant's sentences are stored as hashes, so a change to where one ends would make them the user's.

use super::calendar::{self, MONTHS};
use super::words::is_ideographic;
use super::{Span, covers, start_of, word_list::WordLists};

static LISTS: WordLists = WordLists::new(include_str!("sentences.txt"));

const ENDS: [char; 7] = ['.', '!', '?', '…', '。', '！', '？'];
const WIDE_ENDS: &str = "。！？";
const CLOSERS: &str = "\"'”’»)]*_=~」』）";
/// Editors and formatters wrap between these widths, in characters.
pub const WRAPPED_WIDTHS: std::ops::RangeInclusive<usize> = 50..=125;
/// In bytes, for a word of the list and the start of the next.
const LONGEST_OPENING: usize = 16;
/// In bytes.
const REACH_OF_A_NUMBER: usize = 400;
/// In bytes, and more than any quotable sentence. Without a limit, each number would search all of a huge line again.
const LOOK_BACK: usize = 4096;

/// The trimmed sentences of `text`. None ends inside a span of `unbreakable`, which is ordered and disjoint.
pub fn split(text: &str, unbreakable: &[Span]) -> Vec<Span> {
    let mut sentences = Vec::new();
    let (mut start, mut line_start, mut resume) = (0, 0, 0);
    for (at, c) in text.char_indices() {
        if at < resume || c.is_ascii_alphabetic() {
            continue;
        }
        let end = if c == '\n' {
            let line = &text[std::mem::replace(&mut line_start, at + 1)..at];
            line_ends_sentence(line, &text[at + 1..]).then_some(at)
        } else if ENDS.contains(&c) {
            resume = text.len() - text[at..].trim_start_matches(|c| ENDS.contains(&c) || CLOSERS.contains(c)).len();
            mark_ends_sentence(&text[start..at], &text[at..resume], &text[resume..]).then_some(resume)
        } else {
            None
        };
        if let Some(end) = end.filter(|&end| !(end > 0 && covers(unbreakable, end - 1) && covers(unbreakable, end))) {
            sentences.extend(trimmed(text, start..end));
            start = end;
        }
    }
    sentences.extend(trimmed(text, start..text.len()));
    sentences
}

fn trimmed(text: &str, span: Span) -> Option<Span> {
    let rest = text[span.clone()].trim_start();
    let start = span.end - rest.len();
    (!rest.is_empty()).then(|| start..start + rest.trim_end().len())
}

fn mark_ends_sentence(before: &str, marks: &str, after: &str) -> bool {
    if marks.contains(|c| WIDE_ENDS.contains(c))
        || (after.starts_with(is_ideographic) && before.ends_with(is_ideographic))
    {
        return true;
    }
    if !after.starts_with(char::is_whitespace) {
        return false;
    }
    let next = after.trim_start();
    let continues = next.starts_with(char::is_lowercase);
    if marks != "." {
        let trails_off = marks.starts_with("..") || marks.starts_with('…');
        let is_range =
            trails_off && before.trim_end().ends_with(char::is_numeric) && next.starts_with(char::is_numeric);
        return !(is_range || (continues && (trails_off || marks.ends_with(|c| CLOSERS.contains(c)))));
    }
    let length: usize =
        before.chars().rev().take(12).take_while(|&c| c.is_alphanumeric() || c == '.').map(char::len_utf8).sum();
    let written = &before[before.len() - length..];
    let word = written.to_lowercase();
    let is_initial = written.chars().count() == 1 && written != "I" && written.starts_with(char::is_uppercase);
    let is_dotted =
        word.contains('.') && word.split('.').all(|part| part.len() == 1 && part.starts_with(char::is_alphabetic));
    let is_number = (1..=2).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_ordinal =
        is_number && (before.len() < 4 || begins_with_month(next) || (continues && enumerates(&word, before, after)));
    let is_ambiguous = is_dotted || matches!(word.as_str(), "etc" | "usw" | "al" | "inc" | "ltd" | "min" | "max");
    let numbers_something = matches!(word.as_str(), "no" | "p" | "v") && next.starts_with(|c: char| c.is_ascii_digit());
    !(LISTS.has("abbreviations", &word)
        || is_initial
        || is_ordinal
        || numbers_something
        || (is_ambiguous && !next.starts_with(char::is_uppercase)))
}

/// Whether a number is one of a run, as in "for 1. the crew and 2. the boat".
fn enumerates(number: &str, before: &str, after: &str) -> bool {
    let near = |text: &[u8], number: u8| memchr::memmem::rfind(text, format!(" {number}. ").as_bytes()).is_some();
    match number.parse() {
        Ok(1) => near(start_of(after, REACH_OF_A_NUMBER).as_bytes(), 2),
        Ok(number @ 2..) => near(&before.as_bytes()[before.len().saturating_sub(LOOK_BACK)..], number - 1),
        _ => false,
    }
}

fn begins_with_month(text: &str) -> bool {
    calendar::leading(&MONTHS, &text.chars().take(12).collect::<String>().to_lowercase())
        .is_some_and(|(name, _)| name.locale == "de")
}

/// People end a thought with Enter alone, but editors also wrap lines in mid-sentence.
fn line_ends_sentence(line: &str, after: &str) -> bool {
    let line = line.trim();
    let next = after.trim_start_matches([' ', '\t']);
    let last_word = line.rsplit(' ').next().unwrap_or_default();
    if line.ends_with([',', ';', '，', '、', '-', '—'])
        || next.starts_with(char::is_lowercase)
        || super::language::is_connective(last_word)
    {
        return false;
    }
    line.ends_with(is_ideographic) || !WRAPPED_WIDTHS.contains(&line.chars().take(200).count())
}

/// Whether a sentence that seems wrapped is likely two lines of their own, of which the second may be pasted.
pub fn runs_on(sentence: &str) -> bool {
    sentence.match_indices('\n').any(|(at, _)| {
        let next = sentence[at..].trim_start();
        let is_introduced = sentence[..at].trim_end().ends_with([':', '：']) && next.starts_with(char::is_uppercase);
        is_introduced || opens_a_sentence(next)
    })
}

/// In mid-sentence, "We" or "The" has no capital, unless it is part of a name such as "The Hague".
fn opens_a_sentence(line: &str) -> bool {
    let mut words = start_of(line, LONGEST_OPENING).split(' ');
    let first = words.next().and_then(|word| word.split(['\'', '’']).next()).unwrap_or_default();
    LISTS.has("openings", first) && words.next().is_some_and(|second| second.starts_with(char::is_lowercase))
}
