//! Whether some words of a sentence can go inside another, and in what form.

use super::clauses::is_unfinished;
use super::passages::Passage;
use super::phrases::Phrase;
use super::stance::length_in_words;
use super::words::is_in_a_word;
use super::{Span, links};
use std::ops::RangeInclusive;

const REPEATABLE_WORDS: RangeInclusive<usize> = 4..=22;

/// The words at `span`, if they are few and plain enough to go between quotation marks in another sentence.
pub fn verbatim(sentence: &Passage, span: Span) -> Option<&str> {
    verbatim_with_bold(sentence, span).filter(|text| !text.contains('*'))
}

/// As [`verbatim`], but words may be in bold, as the term of a definition often is.
pub fn verbatim_with_bold(sentence: &Passage, span: Span) -> Option<&str> {
    let (text, after) = (&sentence.text()[span.clone()], &sentence.text()[span.end..]);
    let length = length_in_words(&Phrase::new(text.into()), sentence.language);
    let is_finished = after == "." || !is_unfinished(text.rsplit(' ').next().unwrap_or_default());
    let is_paired = text.matches("**").count().is_multiple_of(2);
    let is_plain = is_paired && !text.starts_with(['#', '-']) && is_plain(&text.replace("**", ""));
    (REPEATABLE_WORDS.contains(&length) && is_finished && is_plain).then_some(text)
}

/// The words at `span` as they are read aloud: a Markdown link is its label, and emphasis is gone.
pub fn spoken(sentence: &Passage, span: Span) -> Option<String> {
    let (text, mut words, mut from) = (sentence.text(), String::new(), span.start);
    for link in sentence.phrase.links_and_tags().iter().filter(|link| span.start <= link.start && link.end <= span.end)
    {
        if let Some((label, _)) = text[link.clone()].strip_prefix('[').and_then(|link| link.split_once("](")) {
            words.extend([&text[from..link.start], label]);
            from = link.end;
        }
    }
    words.push_str(&text[from..span.end]);
    let words = without_emphasis(&words);
    is_plain(&without_symbols(&words)).then_some(words)
}

/// A star between spaces or digits is a sum, and stays.
fn without_emphasis(text: &str) -> String {
    let text = text.replace("**", "");
    let pieces: Vec<&str> = text.split('*').collect();
    let is_emphasis = |around: &[&str]| {
        matches!(around, [before, inside, ..] if !before.ends_with(char::is_alphanumeric)
            && inside.starts_with(char::is_alphabetic)
            && !inside.ends_with(' '))
    };
    let is_all_emphasis = pieces.len() % 2 == 1 && pieces.windows(3).step_by(2).all(is_emphasis);
    if is_all_emphasis { pieces.concat() } else { text }
}

/// With a plain word in place of each name in code or math, such as `main` or $x$.
fn without_symbols(text: &str) -> String {
    let unmarked = |word: &str| {
        let bare = word.trim_matches([',', '(', ')']);
        let name = ['`', '$'].into_iter().find_map(|mark| bare.strip_prefix(mark)?.strip_suffix(mark));
        let is_a_name =
            |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-./".contains(c));
        name.filter(is_a_name).map_or(word.to_owned(), |_| word.replacen(bare, "name", 1))
    };
    text.split(' ').map(unmarked).collect::<Vec<_>>().join(" ")
}

/// Words and whole wikilinks, which can stand inside another sentence. A tag at the end is a label, and cannot.
fn is_plain(text: &str) -> bool {
    let has_only_words = text.chars().all(|c| is_in_a_word(c) || " '’-[]/#,;.()@+%&€£°，、".contains(c));
    let links = links::wikilinks(text).count();
    let count = |mark: char| text.matches(mark).count();
    let is_balanced = count('[') == 2 * links && count(']') == 2 * links && count('(') == count(')');
    // A dot inside a word, as in a web address, ends nothing.
    let runs_on =
        [" -", ". ", " ."].iter().any(|mark| text.contains(mark)) || text.ends_with('.') || text.ends_with(".)");
    has_only_words
        && !text.contains("%%")
        && is_balanced
        && !runs_on
        && !text.rsplit(' ').next().is_some_and(|last| last.starts_with('#'))
}
