//! Finds noun phrases without a grammar: a word counts as a noun only where the words around it prove it.

use crate::advice::commonest;
use crate::text::escape;
use crate::text::language::{self, Language};
use crate::text::passages::Passage;
use crate::text::phrases::{Name, Phrase};
use crate::text::words::is_ideographic;
use crate::vault::Vault;
use crate::vault::note::Note;

const MOST_MODIFIERS: usize = 1;

/// The noun phrase whose head is `name`, with an article: "the retry budget".
pub fn around(passage: &Passage, name: &Name) -> Option<String> {
    let phrase = &passage.phrase;
    let span = phrase.naming(name)?;
    if phrase.text[span.clone()].starts_with(is_ideographic) {
        return Some(format!("“{}”", escape::plain(&phrase.text[span])));
    }
    ending_at(phrase, phrase.word_at(span.start), phrase.word_at(span.end).checked_sub(1)?)
        .filter(|_| passage.language == Language::English)
}

fn ending_at(phrase: &Phrase, head: usize, last: usize) -> Option<String> {
    let is_joined = |word: usize| word > 0 && matches!(phrase.gap_before(word), " " | " [[" | "-");
    let written = phrase.written(last);
    let is_whole_link = phrase.gap_before(last + 1).starts_with("]]");
    let could_be_verb = written.ends_with("ed") || written.ends_with("ly") || written.contains(['\'', '’']);
    if could_be_verb
        || !(is_whole_link || phrase.ends_noun_phrase(last))
        || phrase.written(last + 1) == "of"
        || phrase.gap_before(last + 1).starts_with(['/', '-', '_', '`'])
    {
        return None;
    }
    let follows_determiner = |first: &usize| is_joined(*first) && language::is_determiner(phrase.written(first - 1));
    // "the queue holds jobs" must not give "the queue holds": a plural after a modifier may be a verb.
    let modifiers = if written.ends_with('s') && head == last { 0 } else { MOST_MODIFIERS };
    let is_modifier = |word: usize| {
        is_joined(word + 1)
            && phrase.words[word].grammar_of == Default::default()
            && !phrase.written(word).ends_with('s')
    };
    let first = (head.saturating_sub(modifiers)..=head)
        .rev()
        .take_while(|&first| first == head || is_modifier(first))
        .find(follows_determiner)?;
    let text =
        phrase.text[phrase.words[first].span.start..phrase.words[last].span.end].replace("[[", "").replace("]]", "");
    Some(format!("the {}", escape::plain(&text)))
}

/// What a note is most about, for when no structure supplies a noun.
pub fn central(vault: &Vault, note: &Note, prose: &[&Passage]) -> String {
    let weight = |phrase: &Phrase, word: usize| {
        let term = phrase.words[word].term?;
        let uses = prose.iter().filter(|passage| passage.phrase.terms().any(|other| other == term)).count().min(5);
        Some(uses * (2 + (vault.notes_inside() / vault.notes_with_term(term).max(1)).max(1).ilog2() as usize).min(8))
    };
    let english =
        prose.iter().take(200).filter(|passage| passage.language == Language::English).map(|passage| &passage.phrase);
    let phrases = english.flat_map(|phrase| {
        (0..phrase.words.len()).filter_map(move |word| Some((ending_at(phrase, word, word)?, weight(phrase, word)?)))
    });
    let best =
        phrases.fold(None, |best: Option<(String, usize)>, next| best.filter(|best| best.1 >= next.1).or(Some(next)));
    best.map(|(phrase, _)| phrase).unwrap_or_else(|| format!("“{}”", escape::plain(&label(note, prose))))
}

/// A title in words, else the link that the prose uses most, else its opening words.
fn label(note: &Note, prose: &[&Passage]) -> String {
    let name = note.path.name();
    let links = prose
        .iter()
        .flat_map(|passage| passage.phrase.links_and_tags().iter().map(|span| &passage.text()[span.clone()]));
    let link = commonest(links.filter(|link| link.starts_with("[[")).map(crate::text::links::unwrap))
        .into_iter()
        .map(|(link, _)| link)
        .find(|link| link.starts_with(char::is_alphabetic));
    let opening = || {
        let phrase = &prose.first()?.phrase;
        let clause = (1..phrase.words.len())
            .take(if phrase.text.starts_with(is_ideographic) { 14 } else { 6 })
            .take_while(|&word| phrase.is_joined(word))
            .last()
            .unwrap_or(0);
        Some(&phrase.text[phrase.words.first()?.span.start..phrase.words[clause].span.end])
    };
    Some(name).filter(|name| name.starts_with(char::is_alphabetic)).or(link).or_else(opening).unwrap_or(name).to_owned()
}
