//! What each spelling of a word comes to. Stemming costs more than the rest of reading a note, so it is remembered.

use super::language::{self, Language, Languages};
use super::words::{Term, push_letters};
use super::{eights, stem};
use std::cell::RefCell;

/// The cache has a fixed size, so that it never grows. A spelling takes the place of another whose hash begins alike.
const PLACE_BITS: u32 = 15;
const LONGEST_TERM: usize = 64;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Import {
    /// Grammar, or a single character.
    #[default]
    None,
    /// A common word or a number, by which a note can still be found.
    Searchable,
    /// It can say what a text is about.
    Telling,
}

#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(2))]
pub struct Meaning {
    pub stem: Term,
    pub import: Import,
    pub grammar_of: Languages,
}

/// With the low bits of its hash.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(2))]
struct Known(u32, u16, Meaning);

pub struct Spellings {
    known: Vec<Known>,
    scratch: String,
}

#[inline]
pub fn with_spellings(work: impl FnOnce(&mut Spellings)) {
    thread_local! {
        static SPELLINGS: RefCell<Spellings> = RefCell::new(Spellings { known: vec![Default::default(); 1 << PLACE_BITS], scratch: String::new() });
    }
    SPELLINGS.with_borrow_mut(work);
}

impl Spellings {
    #[inline(always)]
    pub fn remembered(&self, digest: u64) -> Option<Meaning> {
        let Known(low, middle, meaning) = self.known[place_of(digest)];
        (low == digest as u32 && middle == (digest >> 32) as u16).then_some(meaning)
    }

    #[inline]
    pub fn meaning<'a>(&mut self, digest: u64, written: impl FnOnce() -> &'a str) -> Meaning {
        self.remembered(digest).unwrap_or_else(|| {
            let meaning = self.work_out(written());
            self.known[place_of(digest)] = Known(digest as u32, (digest >> 32) as u16, meaning);
            meaning
        })
    }

    #[inline(never)]
    fn work_out(&mut self, written: &str) -> Meaning {
        let word = &mut self.scratch;
        word.clear();
        push_letters(word, without_clitic(written));
        let has_length = (2..=LONGEST_TERM).contains(&word.len());
        let common = language::as_common(word);
        let says_much = has_length && common.is_none() && !word.bytes().all(|byte| byte.is_ascii_digit());
        if has_length && may_have_ending(word) {
            stem::cut(word);
        }
        let grammar_of = common.unwrap_or_default();
        let import = match () {
            () if says_much => Import::Telling,
            () if written.len() > 1 && !grammar_of.contains(Language::English) => Import::Searchable,
            () => Import::None,
        };
        Meaning { stem: Term::of(word), import, grammar_of }
    }
}

#[inline(always)]
fn place_of(digest: u64) -> usize {
    (digest >> (u64::BITS - PLACE_BITS)) as usize
}

/// Whether a word ends as any that the stemmer changes. Most names and identifiers do not.
fn may_have_ending(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [.., b'e' | b's' | b'y']
            | [.., b'i', b'c']
            | [.., b'e', b'd']
            | [.., b'i', b'n', b'g']
            | [.., b'c' | b'g' | b'l' | b't', b'i']
            | [.., b'a' | b'l' | b'u', b'l']
            | [.., b'i', b's', b'm']
            | [.., b'i', b'o', b'n']
            | [.., b'e' | b'o', b'r']
            | [.., b'a' | b'e', b'n', b't']
    )
}

/// "Ana" of "Ana's", "avion" of "l'avion".
fn without_clitic(word: &str) -> &str {
    if eights::is_ascii_word(word) {
        return word;
    }
    match word.split_once(['\'', '’']) {
        Some((article, noun)) if noun.len() > 2 && (article.len() == 1 || article.eq_ignore_ascii_case("qu")) => noun,
        Some((host, ending)) if !ending.eq_ignore_ascii_case("t") => host,
        _ => word,
    }
}
