//! Finds many short phrases in a text at once.
//!
//! Phrases that open alike share a chain. An Aho-Corasick automaton of the word lists takes far longer to build and
//! over a megabyte, and a run reads too few sentences to earn that back.

use super::{Span, eights};

/// A phrase is chained by this many of its first bytes, or if it is shorter by as many as the shortest one has.
const KEY_BYTES: usize = 6;
const END: u32 = u32::MAX;

pub struct Finder {
    /// All phrases in a row.
    text: Box<str>,
    phrases: Box<[Listed]>,
    /// For each hash of a key, the last of the phrases that have it.
    chains: Vec<u32>,
    /// In bytes.
    short_key: usize,
    /// For each byte that opens a phrase, a bit for each that may follow it. Most places are ruled out by that.
    second_bytes: [u32; 256],
}

struct Listed {
    /// Its first eight bytes, which tell most phrases apart.
    opening: u64,
    start: u32,
    length: u32,
    before: u32,
}

impl Finder {
    /// No phrase may be empty.
    pub fn new(listed: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let (mut text, mut phrases) = (String::new(), Vec::new());
        for phrase in listed {
            let phrase = phrase.as_ref();
            let (start, length) = (text.len() as u32, phrase.len() as u32);
            phrases.push(Listed { opening: eights::at(phrase.as_bytes(), 0), start, length, before: END });
            text.push_str(phrase);
        }
        Self::chained(text.into(), phrases.into())
    }

    fn chained(text: Box<str>, phrases: Box<[Listed]>) -> Self {
        let chains = vec![END; (2 * phrases.len()).next_power_of_two().max(64)];
        let short_key = phrases.iter().map(|phrase| phrase.length as usize).fold(KEY_BYTES - 1, usize::min).max(1);
        let mut finder = Self { text, phrases, chains, short_key, second_bytes: [0; _] };
        for number in 0..finder.phrases.len() {
            let Listed { opening, length, .. } = finder.phrases[number];
            let chain = finder.chain_of(opening, length as usize >= KEY_BYTES);
            finder.phrases[number].before = std::mem::replace(&mut finder.chains[chain], number as u32);
            finder.second_bytes[usize::from(opening as u8)] |=
                if length == 1 { u32::MAX } else { bit_of((opening >> 8) as u8) };
        }
        finder
    }

    /// Each phrase's number, from 0, with each place where it stands. Places may overlap, and are in order of their starts.
    pub fn all_in(&self, text: &str) -> Vec<(usize, Span)> {
        let (bytes, mut found) = (text.as_bytes(), Vec::new());
        let mut from = 0;
        while let Some(at) = self.next_opening(bytes, from) {
            from = at + 1;
            let opening = eights::at(bytes, at);
            for is_long in [false, true] {
                let mut number = self.chains[self.chain_of(opening, is_long)] as usize;
                while let Some(phrase) = self.phrases.get(number) {
                    let (start, length) = (phrase.start as usize, phrase.length as usize);
                    let opens_alike = ((opening ^ phrase.opening).trailing_zeros() / 8) as usize >= length.min(8);
                    if opens_alike && bytes[at..].starts_with(&self.text.as_bytes()[start..start + length]) {
                        found.push((number, at..at + length));
                    }
                    number = phrase.before as usize;
                }
            }
        }
        found
    }

    pub fn occurs_in(&self, text: &str) -> bool {
        !self.all_in(text).is_empty()
    }

    #[inline(always)]
    fn next_opening(&self, bytes: &[u8], from: usize) -> Option<usize> {
        let rest = bytes.get(from..)?;
        let may_open = |pair: &[u8]| self.second_bytes[usize::from(pair[0])] & bit_of(pair[1]) != 0;
        Some(from + rest.windows(2).position(may_open).or(rest.len().checked_sub(1))?)
    }

    /// Long and short phrases never share one, or a phrase could be found twice.
    #[inline(always)]
    fn chain_of(&self, opening: u64, is_long: bool) -> usize {
        let key = opening << (64 - 8 * if is_long { KEY_BYTES } else { self.short_key });
        ((eights::mixed(0, key) >> 40) as usize * 2 + usize::from(is_long)) & (self.chains.len() - 1)
    }
}

#[inline(always)]
fn bit_of(byte: u8) -> u32 {
    1 << (byte % 32)
}
