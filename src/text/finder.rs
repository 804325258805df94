//! Finds many short phrases in a text at once.
//!
//! A chain of phrases for each first three bytes. An Aho-Corasick automaton of the word lists takes ten times as long
//! to build and over a megabyte, and a run reads too few sentences to earn that back.

use super::{Span, eights};

/// As long as a Han character. A list with a shorter phrase has a shorter key, and is slower to search.
const KEY_BYTES: usize = 3;
const END: u32 = u32::MAX;

pub struct Finder {
    /// All phrases in a row.
    text: String,
    phrases: Vec<Listed>,
    /// For each hash of a key, the last of the phrases that have it.
    chains: Vec<u32>,
    key_mask: u32,
}

struct Listed {
    /// Its first eight bytes, which tell most phrases apart.
    opening: u64,
    start: u32,
    length: u32,
    before: u32,
}

impl Finder {
    pub fn new(phrases: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let mut finder = Self { text: String::new(), phrases: Vec::new(), chains: Vec::new(), key_mask: 0 };
        let mut key_bytes = KEY_BYTES;
        for phrase in phrases {
            let phrase = phrase.as_ref();
            key_bytes = key_bytes.min(phrase.len());
            let (start, length) = (finder.text.len() as u32, phrase.len() as u32);
            finder.phrases.push(Listed { opening: eights::at(phrase.as_bytes(), 0), start, length, before: END });
            finder.text.push_str(phrase);
        }
        finder.key_mask = (1 << (8 * key_bytes)) - 1;
        finder.chains = vec![END; finder.phrases.len().max(64).next_power_of_two()];
        for number in 0..finder.phrases.len() {
            let chain = finder.chain_of(finder.phrases[number].opening);
            finder.phrases[number].before = std::mem::replace(&mut finder.chains[chain], number as u32);
        }
        finder
    }

    /// Each phrase's number, from 0, with each place where it stands. Places may overlap, and are in order of their starts.
    pub fn all_in(&self, text: &str) -> Vec<(usize, Span)> {
        let (bytes, mut found) = (text.as_bytes(), Vec::new());
        for at in 0..bytes.len() {
            let opening = eights::at(bytes, at);
            let mut number = self.chains[self.chain_of(opening)] as usize;
            while let Some(phrase) = self.phrases.get(number) {
                let (start, length) = (phrase.start as usize, phrase.length as usize);
                let opens_alike = ((opening ^ phrase.opening).trailing_zeros() / 8) as usize >= length.min(8);
                if opens_alike && bytes[at..].starts_with(&self.text.as_bytes()[start..start + length]) {
                    found.push((number, at..at + length));
                }
                number = phrase.before as usize;
            }
        }
        found
    }

    pub fn finds_any(&self, text: &str) -> bool {
        !self.all_in(text).is_empty()
    }

    #[inline]
    fn chain_of(&self, opening: u64) -> usize {
        ((opening as u32 & self.key_mask).wrapping_mul(0x9e37_79b1) >> 16) as usize & (self.chains.len() - 1)
    }
}
