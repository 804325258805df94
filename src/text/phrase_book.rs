//! Finds listed words and phrases in a text, whatever their case and endings.

use super::Span;
use super::words::{self, Term};
use nohash_hasher::IntMap;

pub struct PhraseBook<T> {
    /// By the stem of a phrase's first word: its other stems, and what it stands for.
    phrases: IntMap<Term, Vec<(Vec<Term>, T)>>,
}

impl<'a, T: PartialEq> FromIterator<(&'a str, T)> for PhraseBook<T> {
    fn from_iter<I: IntoIterator<Item = (&'a str, T)>>(entries: I) -> Self {
        let mut phrases = IntMap::<Term, Vec<_>>::default();
        for (phrase, meaning) in entries {
            let stems: Vec<Term> = words::of(phrase).iter().map(|word| word.stem).collect();
            let Some((first, rest)) = stems.split_first() else { continue };
            let (alike, entry) = (phrases.entry(*first).or_default(), (rest.to_vec(), meaning));
            if !alike.contains(&entry) {
                alike.push(entry);
            }
        }
        Self { phrases }
    }
}

impl<T> PhraseBook<T> {
    /// Each meaning with the words that carry it, in order.
    pub fn find(&self, text: &str) -> Vec<(&T, Span)> {
        let words = words::of(text);
        let mut found = Vec::new();
        for (index, word) in words.iter().enumerate() {
            for (rest, meaning) in self.phrases.get(&word.stem).into_iter().flatten() {
                let following = words.get(index + 1..=index + rest.len()).unwrap_or_default();
                if following.iter().map(|word| &word.stem).eq(rest) {
                    found.push((meaning, word.span.start..words[index + rest.len()].span.end));
                }
            }
        }
        found
    }
}
