//! Names the idea that a technical note is about, in the note's own words.

use super::classify::Domain;
use super::evidence::Role;
use super::nouns;
use crate::text::grammar::{self, noun_phrases};
use crate::text::language::{self, Language};
use crate::text::passages::Passage;
use crate::text::phrases::{Name, Phrase};
use crate::text::tagger::{NOUNS, Part};
use crate::text::words::{self, Word, is_in_a_word};
use crate::text::{Span, escape};
use crate::vault::note::Note;

/// In words. A longer title is a claim or a headline.
const LONGEST_TERM: usize = 4;
const SENTENCES_READ: usize = 12;

/// The `title` property, else the file's name with spaces for its hyphens.
pub fn title(note: &Note) -> Phrase {
    let name = note.path.name();
    let named = || if name.contains(' ') { name.into() } else { name.replace(['-', '_'], " ") };
    Phrase::new(note.properties.values("title").next().map_or_else(named, str::to_owned))
}

/// By its title, or by some words of that.
pub fn of<'a>(title: &Phrase, prose: &[&'a Passage]) -> Option<Role<'a>> {
    let end = title.text.find(" (").unwrap_or(title.text.len());
    let (term, length) = (title.text[..end].trim(), title.word_at(end));
    // Words are matched by their letters, and "C++" is not "C".
    let has_a_symbol = term.contains(['+', '#', '*']) || term.starts_with('.');
    let named = |words: Span| if has_a_symbol { None } else { in_prose(title, words, prose) };
    let whole =
        (1..=LONGEST_TERM).contains(&length).then(|| named(0..length).or_else(|| quoted(term, has_a_symbol, prose)));
    let part = || {
        let runs = (2..LONGEST_TERM).rev().flat_map(|size| (size..=length).map(move |end| end - size..end));
        runs.filter(|run| run.clone().all(|word| title.words[word].term.is_some())).find_map(named)
    };
    whole.flatten().or_else(part)
}

/// Some words of the title, where the prose uses them as a noun phrase.
fn in_prose<'a>(title: &Phrase, words: Span, prose: &[&'a Passage]) -> Option<Role<'a>> {
    let name = Name::new(&title.text[title.span_of(words)]);
    let uses = prose.iter().take(SENTENCES_READ).filter(|passage| passage.language == Language::English);
    uses.filter_map(|passage| Some((passage, passage.phrase.naming(&name)?)))
        .find_map(|(passage, span)| Some(Role::new(as_a_subject(&passage.phrase, &span)?, passage, span)))
}

/// A term that the first sentence defines without repeating it, or spells with its symbols.
fn quoted<'a>(term: &str, has_a_symbol: bool, prose: &[&'a Passage]) -> Option<Role<'a>> {
    let first = prose.first().filter(|first| first.language == Language::English)?;
    let (phrase, is_grammar) = (&first.phrase, |word: &Word| word.grammar_of.contains(Language::English));
    let is_a_term = has_a_symbol || (is_plain(term) && !words::of(term).iter().any(is_grammar));
    let defines = phrase.is_one_of(0, "a an the") && grammar::verb(phrase, 0..phrase.words.len()).is_none();
    let is_about_it = defines || (has_a_symbol && first.text().contains(term));
    (is_a_term && is_about_it).then(|| Role::new(format!("“{}”", escape::plain(term)), first, 0..0))
}

fn is_plain(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(|c| is_in_a_word(c) || " -'’".contains(c))
}

/// In a form that a singular verb can follow: "the Merkle tree", "recursion", "the idea of closures".
fn as_a_subject(phrase: &Phrase, span: &Span) -> Option<String> {
    let (words, parts, written) = (phrase.words_in(span), phrase.parts(), &phrase.text[span.clone()]);
    let (first, last) = (words.start, words.end.checked_sub(1)?);
    let is_marked = |gap: &str| gap.contains(['*', ']', '[', '_']);
    let is_set_apart = is_marked(phrase.gap_before(first)) && is_marked(phrase.gap_before(words.end));
    let opens_with_a_verb = !is_set_apart && parts.is_likely(first, &[Part::Base]);
    let runs_on =
        phrase.is_joined(words.end) && (phrase.gap_before(words.end) == "-" || parts.is_likely(words.end, NOUNS));
    let is_a_noun =
        parts.is_likely(last, &[Part::Noun, Part::Plural, Part::Name, Part::Gerund]) && !runs_on && !opens_with_a_verb;
    if !is_plain(written) || !(is_a_noun || is_set_apart) || (words.len() == 1 && nouns::is_vague(written)) {
        return None;
    }
    // "Sharding" may lose its capital, and "Rust" may not.
    let opens_with_a_common_word =
        first == 0 && !written.chars().skip(1).any(char::is_uppercase) && written.ends_with("ing") && words.len() == 1;
    let term = escape::plain(&if opens_with_a_common_word { written.to_lowercase() } else { written.into() });
    let has_an_article = first > 0 && language::is_determiner(phrase.written(first - 1));
    let is_a_name = words.len() == 1 && written.chars().skip(1).any(char::is_uppercase);
    Some(match () {
        () if !Domain::Technical.can_cast(&term) && has_an_article => format!("the idea of the {term}"),
        () if !Domain::Technical.can_cast(&term) => format!("the idea of {term}"),
        () if has_an_article => format!("the {term}"),
        () if is_a_name || (term.starts_with(char::is_lowercase) && noun_phrases::is_uncounted(&term)) => term,
        () => format!("“{term}”"),
    })
}
