//! Sentence breaks that may be none: "bis zum 30.06. nicht". Either half could lose a "not" or an "if", so neither is quoted.
//! The break itself stays, since the assistant's sentences are stored as hashes.

use super::language::{self, Language};
use super::word_list::WordLists;
use super::words;

static LISTS: WordLists = WordLists::new(include_str!("breaks.txt"));

const BRACKETS: [(char, char); 4] = [('《', '》'), ('〈', '〉'), ('（', '）'), ('【', '】')];
const PARTICLES: [char; 5] = ['は', 'が', 'の', 'に', 'も'];
/// In letters, for an English one that is not listed.
const LONGEST_ABBREVIATION: usize = 5;

pub fn is_doubtful(before: &str, after: &str) -> bool {
    match before.strip_suffix('.') {
        Some(bare) if !bare.ends_with('.') => follows_a_full_stop(bare, after),
        _ if after.is_ascii() => false,
        _ => {
            BRACKETS.iter().any(|&(open, close)| before.matches(open).count() > before.matches(close).count())
                || before.ends_with(['』', '》', '）']) && after.starts_with(PARTICLES)
                || LISTS.entries("continuations").any(|words| after.starts_with(words))
        }
    }
}

fn follows_a_full_stop(before: &str, after: &str) -> bool {
    let mut backwards = before.rsplit(|c: char| c.is_whitespace() || c == '(');
    let (last, previous) = (backwards.next().unwrap_or_default(), backwards.next().unwrap_or_default());
    if last.is_empty() || !last.chars().all(|c| c.is_alphanumeric() || c == '.') {
        return false;
    }
    let language = || {
        let both = format!("{before} {after}");
        Language::of(&both, &words::of(&both))
    };
    let next = after.split([' ', '\n', '\'', '’', ',']).next().unwrap_or_default();
    let is_in_lower_case = next.starts_with(char::is_lowercase) && !next.contains(char::is_uppercase);
    let is_a_number = last.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    match () {
        () if LISTS.has("before a name", last) || (last.len() > "str".len() && last.ends_with("str")) => true,
        () if LISTS.has("before a figure", &last.to_lowercase()) && next.starts_with(char::is_numeric) => true,
        () if matches!(last.as_bytes(), [b'a'..=b'z']) => language() != Language::English || is_in_lower_case,
        () if is_a_number && last.len() < "YYYY".len() && language::is_connective(previous) && !is_in_lower_case => {
            language() == Language::German
        }
        () if !is_in_lower_case || LISTS.has("openings", next) => false,
        () if language::is_common(last) && language() == Language::English => false,
        () if is_a_number && last.contains('.') => language() != Language::English,
        // Whoever starts one sentence with a capital would start the next with one too.
        () => {
            before.starts_with(char::is_uppercase)
                && (last.chars().count() <= LONGEST_ABBREVIATION || language() != Language::English)
        }
    }
}
