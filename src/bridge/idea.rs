//! Names the idea that a technical note is about, in the note's own words.

use super::classify::Domain;
use super::evidence::Role;
use super::{nouns, things};
use crate::text::grammar::{self, noun_phrases};
use crate::text::language::{self, Language};
use crate::text::passages::Passage;
use crate::text::phrases::{Name, Phrase};
use crate::text::tagger::{self, NOUNS, Part};
use crate::text::words::is_in_a_word;
use crate::text::{Span, escape};
use crate::vault::Vault;
use crate::vault::note::Note;

/// In words. A longer title is a claim or a headline.
const LONGEST_TERM: usize = 4;
const SENTENCES_READ: usize = 12;

/// How well each way of naming says what the note is about.
pub const BY_ITS_TITLE: f64 = 1.0;
const BY_PART_OF_ITS_TITLE: f64 = 0.3;
const BY_A_REPEATED_NOUN: f64 = 0.05;
const BY_ANYTHING: f64 = 0.01;

/// The `title` property, else the file's name with spaces for its hyphens.
pub fn title(note: &Note) -> Phrase {
    let name = note.path.name();
    let named = || if name.contains(' ') { name.into() } else { name.replace(['-', '_'], " ") };
    Phrase::new(note.properties.values("title").next().map_or_else(named, str::to_owned))
}

/// With how well it names the note's idea, from 0 to 1.
pub fn of<'a>(vault: &Vault, note: &Note, title: &Phrase, prose: &[&'a Passage]) -> (Option<Role<'a>>, f64) {
    let length = title.words.iter().take_while(|word| !title.text[..word.span.start].contains(" (")).count();
    let named = |words: Span| in_prose(title, words, prose);
    let whole = (1..=LONGEST_TERM).contains(&length).then(|| named(0..length).or_else(|| quoted(title, length, prose)));
    let part = || {
        let runs = (2..LONGEST_TERM).rev().flat_map(|size| (size..=length).map(move |end| end - size..end));
        runs.filter(|run| run.clone().all(|word| title.words[word].term.is_some())).find_map(named)
    };
    if let Some(role) = whole.flatten() {
        return (Some(role), BY_ITS_TITLE);
    }
    if let Some(role) = part() {
        return (Some(role), BY_PART_OF_ITS_TITLE);
    }
    match things::central(vault, Domain::Technical, note, prose) {
        Some(central) => (Some(central.role), if central.is_repeated { BY_A_REPEATED_NOUN } else { BY_ANYTHING }),
        None => (None, BY_ANYTHING),
    }
}

/// Some words of the title, where the prose uses them as a noun phrase.
fn in_prose<'a>(title: &Phrase, words: Span, prose: &[&'a Passage]) -> Option<Role<'a>> {
    let name = Name::new(&title.text[title.span_of(words)]);
    let uses = prose.iter().take(SENTENCES_READ).filter(|passage| passage.language == Language::English);
    uses.filter_map(|passage| Some((passage, passage.phrase.naming(&name)?)))
        .find_map(|(passage, span)| Some(Role::new(as_a_subject(&passage.phrase, &span)?, passage, span)))
}

/// A title that the prose never repeats, as a note that opens with its definition does not.
fn quoted<'a>(title: &Phrase, length: usize, prose: &[&'a Passage]) -> Option<Role<'a>> {
    let (words, first) = (0..length, prose.first().filter(|first| first.language == Language::English)?);
    let text = &title.text[title.span_of(words.clone())];
    let is_a_term = is_plain(text) && words.into_iter().all(|word| title.words[word].grammar_of == Default::default());
    let defines =
        first.phrase.is_one_of(0, "a an the") && grammar::verb(&first.phrase, 0..first.phrase.words.len()).is_none();
    (is_a_term && defines).then(|| Role::new(format!("“{}”", escape::plain(text)), first, 0..0))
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
    let runs_on =
        phrase.is_joined(words.end) && (phrase.gap_before(words.end) == "-" || parts.is_likely(words.end, NOUNS));
    let is_a_noun = parts.is_likely(last, &[Part::Noun, Part::Plural, Part::Name, Part::Gerund]) && !runs_on;
    if !is_plain(written) || !(is_a_noun || is_set_apart) || (words.len() == 1 && nouns::is_vague(written)) {
        return None;
    }
    let opens_with_a_common_word = first == 0
        && !written.chars().skip(1).any(char::is_uppercase)
        && !parts.may_be(first, &[Part::Name, Part::Owner])
        && tagger::knows_as_common(phrase.written(first));
    let term = escape::plain(&if opens_with_a_common_word { written.to_lowercase() } else { written.into() });
    let has_an_article = first > 0 && language::is_determiner(phrase.written(first - 1));
    let is_a_name = words.len() == 1 && written.chars().skip(1).any(char::is_uppercase);
    let needs_no_article = first == 0 || noun_phrases::is_uncounted(&term);
    Some(match () {
        () if !Domain::Technical.can_cast(&term) && has_an_article => format!("the idea of the {term}"),
        () if !Domain::Technical.can_cast(&term) => format!("the idea of {term}"),
        () if has_an_article => format!("the {term}"),
        () if is_a_name || (term.starts_with(char::is_lowercase) && needs_no_article) => term,
        () => format!("“{term}”"),
    })
}
