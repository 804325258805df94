//! Some words to point at, in a quote that cannot be reported and names no sure thing.

use super::lead::is_asked;
use super::slots::Slots;
use crate::text::grammar::noun_phrases;
use crate::text::language::{self, Language};
use crate::text::passages::Passage;
use crate::text::tagger::NOUNS;
use crate::text::words::{self, Term};
use crate::text::{Span, clauses, repeatable};

/// They go in quotation marks, which need no article and claim nothing.
pub fn of(sentence: &Passage, current_text: &str) -> Slots {
    // A part might be lifted from its condition or its speaker, and a question would lose its mark.
    if let Some(whole) = repeatable::verbatim(sentence, clauses::whole(sentence)).filter(|_| !is_asked(sentence)) {
        return vec![("words", whole.into())];
    }
    let shared: Vec<Term> = words::of(current_text).iter().filter_map(|word| word.term).collect();
    let phrase = &sentence.phrase;
    let weight = |span: &Span| {
        let terms = || phrase.words[phrase.words_in(span)].iter().filter_map(|word| word.term);
        terms().map(|term| 1 + usize::from(shared.contains(&term))).sum::<usize>()
    };
    let quoted = noun_phrases(sentence).rev().max_by_key(weight).map(|nouns| format!("\"{}\"", &phrase.text[nouns]));
    quoted.into_iter().flat_map(|quoted| [("aside", quoted.clone()), ("thing", quoted)]).collect()
}

/// Of two words or more, without their article.
fn noun_phrases(sentence: &Passage) -> impl DoubleEndedIterator<Item = Span> {
    let phrase = &sentence.phrase;
    let words = 0..if sentence.language == Language::English { phrase.words.len() } else { 0 };
    let is_a_head = |&word: &usize| {
        phrase.parts().is(word, NOUNS) && phrase.words[word].term.is_some_and(|term| !language::is_vague(term))
    };
    words.filter(is_a_head).filter_map(|head| {
        let compound = noun_phrases::compound(phrase, head..head + 1)?;
        let words = compound.determiner.map_or(compound.start, |word| word + 1)..compound.nouns.end;
        let span = phrase.span_of(words.clone());
        let is_plain = phrase.text[span.clone()].chars().all(|c| c.is_alphabetic() || " -".contains(c));
        (words.len() > 1 && phrase.words[words.start].term.is_some() && is_plain && !phrase.is_marked_up(&span))
            .then_some(span)
    })
}
