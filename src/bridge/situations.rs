//! Finds a structure in what a personal note says of a thing: "I keep putting off the accounts" shows a debt.

use super::card::Fit;
use super::evidence::Role;
use super::structures::LIBRARY;
use super::{actuality, nouns, things};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::tagger::{Part, VERBS};
use crate::text::words::{self, Term};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

pub struct Situation<'a> {
    /// A place in the library.
    pub structure: usize,
    pub role: Role<'a>,
    pub fit: Fit,
}

/// The stems on either side of the thing.
struct Wording {
    before: Vec<Term>,
    after: Vec<Term>,
    structure: usize,
    fit: Fit,
}

/// By their first stem.
static WORDINGS: LazyLock<FxHashMap<Term, Vec<Wording>>> = LazyLock::new(|| {
    let mut wordings = FxHashMap::<_, Vec<_>>::default();
    for (structure, listed) in LIBRARY.iter().enumerate() {
        for (key, fit) in [("casts", Fit::Shown), ("concerns", Fit::Suggested)] {
            for (before, after) in listed.entries(key).filter_map(|entry| entry.split_once('_')) {
                let [before, after] =
                    [before, after].map(|text| words::of(text).iter().map(|word| word.stem).collect::<Vec<_>>());
                let first = before.first().or(after.first()).copied().unwrap_or_default();
                wordings.entry(first).or_default().push(Wording { before, after, structure, fit });
            }
        }
    }
    wordings
});

pub fn all<'a>(prose: &[&'a Passage]) -> Vec<Situation<'a>> {
    let mut found = Vec::new();
    for sentence in things::english(prose) {
        for (first, word) in sentence.phrase.words.iter().enumerate() {
            for wording in WORDINGS.get(&word.stem).into_iter().flatten() {
                let Wording { structure, fit, .. } = *wording;
                found.extend(role(sentence, first, wording).map(|role| Situation { structure, role, fit }));
            }
        }
    }
    found
}

/// `first` is the first listed word of the wording.
fn role<'a>(sentence: &'a Passage, first: usize, wording: &Wording) -> Option<Role<'a>> {
    let phrase = &sentence.phrase;
    let (nouns, start) = if wording.before.is_empty() {
        let nouns = stands_at(phrase, first, &wording.after).then(|| nouns::before(phrase, first))??;
        (nouns.clone(), nouns::start_of(phrase, nouns.start))
    } else {
        let start = first + wording.before.len();
        let nouns = stands_at(phrase, first, &wording.before).then(|| nouns::after(phrase, start))??;
        (stands_at(phrase, nouns.end, &wording.after) && opens_it(phrase, first, wording)).then_some((nouns, first))?
    };
    let span = phrase.span_of(nouns.clone());
    let name = nouns::named(phrase, nouns).filter(|_| actuality::is_said_outright(sentence, start))?;
    Some(Role::new(name, sentence, span))
}

fn stands_at(phrase: &Phrase, first: usize, stems: &[Term]) -> bool {
    stems.iter().zip(first..).all(|(stem, at)| {
        phrase.words.get(at).is_some_and(|word| word.stem == *stem) && (at == first || !phrase.is_set_off(at))
    })
}

/// A wording of one word must be a verb: "a tidy desk" was not tidied.
fn opens_it(phrase: &Phrase, first: usize, wording: &Wording) -> bool {
    let follows_an_article = first > 0 && phrase.parts().is_likely(first - 1, &[Part::Determiner]);
    !follows_an_article && (wording.before.len() > 1 || phrase.parts().is_likely(first, VERBS))
}
