//! Words and the terms by which they are compared. Chinese and Japanese need no dictionary:
//! each Han character is a word, and its term is the pair that it starts.

use super::Span;
use super::language::Languages;
use super::spellings::{Import, Meaning, Spellings, with_spellings};
use super::{eights, han};
use std::borrow::Cow;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// With the space after it.
const USUAL_WORD_BYTES: usize = 5;

/// A word without its case, accents and ending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(u32);

impl nohash_hasher::IsEnabled for Term {}

impl Term {
    pub fn of(text: &str) -> Self {
        Self((eights::digest(text) >> 32) as u32)
    }

    pub fn of_pair(first: char, second: char) -> Self {
        Self((eights::mixed(first.into(), second.into()) >> 32) as u32)
    }

    /// Spreads terms evenly over the numbers below `count`, which is a power of two.
    pub fn bucket(self, count: usize) -> usize {
        self.0 as usize & (count - 1)
    }

    /// Spreads terms evenly over the numbers below `count`, and keeps their order.
    pub fn place_among(self, count: usize) -> usize {
        ((u64::from(self.0) * count as u64) >> u32::BITS) as usize
    }
}

#[derive(Clone, Debug)]
pub struct Word {
    pub span: Span,
    pub stem: Term,
    /// `None` for a word that is too common to say what a text is about.
    pub term: Option<Term>,
    /// The languages in which it is a grammatical word.
    pub grammar_of: Languages,
    is_searchable: bool,
}

impl Word {
    /// What it is found by. Common words and numbers can be searched for too, but grammar and single characters cannot.
    pub fn search_term(&self) -> Option<Term> {
        self.term.or(self.is_searchable.then_some(self.stem))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Alphabet,
    Han,
    Hiragana,
    Katakana,
}

fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{2ffff}' | '々')
}

fn script(c: char) -> Option<Script> {
    match c {
        _ if c.is_ascii() => c.is_ascii_alphanumeric().then_some(Script::Alphabet),
        _ if is_han(c) => Some(Script::Han),
        '\u{3041}'..='\u{3096}' => Some(Script::Hiragana),
        '\u{30a1}'..='\u{30fa}' | 'ー' => Some(Script::Katakana),
        _ => (!is_common_punctuation(c) && c.is_alphanumeric()).then_some(Script::Alphabet),
    }
}

/// Saves a search of Unicode's tables.
pub(super) fn is_common_punctuation(c: char) -> bool {
    matches!(c, '\u{2000}'..='\u{206f}' | '、' | '。' | '《'..='】' | '！'..='／' | '：'..='？')
}

/// A letter, a digit, or an accent that is stored apart from its letter.
pub fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c)
}

pub fn is_ideographic(c: char) -> bool {
    c >= '々' && script(c).is_some_and(|script| script != Script::Alphabet)
}

pub fn is_kana(c: char) -> bool {
    matches!(script(c), Some(Script::Hiragana | Script::Katakana))
}

/// Whether a word ends as "Ana's" does, and so as "it's" does.
pub fn may_be_possessive(word: &str) -> bool {
    word.ends_with("'s") || word.ends_with("’s")
}

/// The words of `text`, leaving out web addresses and link destinations.
pub fn of(text: &str) -> Vec<Word> {
    let mut words = Vec::with_capacity(text.len() / USUAL_WORD_BYTES);
    each(text, |word| words.push(word));
    words
}

pub fn each(text: &str, mut visit: impl FnMut(Word)) {
    with_spellings(|spellings| {
        let mut at = 0;
        while let Some(word) = next(text, &mut at, spellings) {
            visit(word);
        }
    });
}

/// The word at or after `at`, which moves past it.
#[inline(never)]
pub(super) fn next(text: &str, at: &mut usize, spellings: &mut Spellings) -> Option<Word> {
    let bytes = text.as_bytes();
    loop {
        let start = *at;
        let byte = *bytes.get(start)?;
        if byte.is_ascii_alphanumeric() {
            let (end, digest) = eights::ascii_word(bytes, start);
            if bytes.get(end).is_none_or(|&after| !may_continue_a_word(after)) {
                *at = end + usize::from(bytes.get(end) == Some(&b' '));
                return Some(spelled(start..end, spellings.meaning(digest, || &text[start..end])));
            }
        } else if byte.is_ascii() {
            let opens_destination = byte == b']' && bytes.get(start + 1) == Some(&b'(');
            *at = match opens_destination {
                true => memchr::memchr2(b')', b'\n', &bytes[start..]).map_or(bytes.len(), |length| start + length),
                false => start + 1,
            };
            continue;
        } else if let Some([first, second]) = two_common_han(&bytes[start..]) {
            *at += first.len_utf8();
            return Some(ideograph(start..*at, first, second));
        }
        if let Some(word) = in_any_script(text, at, spellings) {
            return Some(word);
        }
    }
}

/// After ASCII letters: with a further letter, as "it's" does, or as a web address.
#[inline(always)]
pub(super) fn may_continue_a_word(byte: u8) -> bool {
    !byte.is_ascii() || byte == b'\'' || byte == b':'
}

pub(super) fn is_common_han(c: char) -> bool {
    matches!(c, '\u{4000}'..='\u{9fff}')
}

#[inline]
fn two_common_han(bytes: &[u8]) -> Option<[char; 2]> {
    let common = |bytes: &[u8]| three_byte_char(bytes).filter(|c| is_common_han(*c));
    Some([common(bytes)?, common(&bytes[3..])?])
}

#[inline(always)]
pub(super) fn three_byte_char(bytes: &[u8]) -> Option<char> {
    let &[a @ 0xe0..=0xef, b, c] = bytes.first_chunk()? else { return None };
    char::from_u32(u32::from(a & 0xf) << 12 | u32::from(b & 0x3f) << 6 | u32::from(c & 0x3f))
}

/// Moves on by a word, a web address or one other character.
#[inline(never)]
fn in_any_script(text: &str, at: &mut usize, spellings: &mut Spellings) -> Option<Word> {
    let (start, first) = (*at, char_at(text, *at));
    *at += first.len_utf8();
    let script = script(first)?;
    let next = char_at(text, *at);
    let span = start..if is_han(first) && is_han(next) { *at } else { word_end(text, *at, script) };
    *at = span.end;
    let rest = &text.as_bytes()[span.end..];
    if rest.starts_with(b"://") {
        *at += rest.iter().position(|byte| byte.is_ascii_whitespace() || !byte.is_ascii()).unwrap_or(rest.len());
        return None;
    }
    Some(match script {
        Script::Han | Script::Hiragana => {
            let next = if span.len() == first.len_utf8() { next } else { char_at(text, span.end) };
            ideograph(span, first, next)
        }
        Script::Alphabet | Script::Katakana => {
            let written = &text[span.clone()];
            spelled(span, spellings.meaning(eights::digest(written), || written))
        }
    })
}

#[inline]
fn ideograph(span: Span, first: char, next: char) -> Word {
    let (stem, grammar_of) = (Term(first.into()), Languages::default());
    Word { span, stem, term: han_term(first, next), grammar_of, is_searchable: false }
}

#[inline]
fn spelled(span: Span, Meaning { stem, import, grammar_of }: Meaning) -> Word {
    Word {
        span,
        stem,
        term: (import == Import::Telling).then_some(stem),
        grammar_of,
        is_searchable: import > Import::None,
    }
}

/// A space at the end of the text.
#[inline]
fn char_at(text: &str, at: usize) -> char {
    text.get(at..).and_then(|rest| rest.chars().next()).unwrap_or(' ')
}

fn word_end(text: &str, mut end: usize, kind: Script) -> usize {
    let bytes = text.as_bytes();
    loop {
        while kind == Script::Alphabet && bytes.get(end).is_some_and(u8::is_ascii_alphanumeric) {
            end += 1;
        }
        if bytes.get(end).is_none_or(|&byte| byte.is_ascii() && byte != b'\'') {
            return end;
        }
        let c = char_at(text, end);
        let continues = match script(c) {
            _ if c == '\'' || c == '’' => {
                kind == Script::Alphabet && script(char_at(text, end + c.len_utf8())) == Some(kind)
            }
            Some(Script::Han | Script::Hiragana) => false,
            None if is_common_punctuation(c) => false,
            own => own == Some(kind) || is_combining_mark(c),
        };
        if !continues {
            return end;
        }
        end += c.len_utf8();
    }
}

#[inline]
fn han_term(first: char, next: char) -> Option<Term> {
    let lists = &*han::LISTS;
    let is_content = |c: char| is_han(c) && !lists.is_particle(c);
    let pair = (is_content(first) && is_content(next)).then(|| Term::of_pair(first, next))?;
    (!lists.is_common_pair(pair)).then_some(pair)
}

/// The letters and digits of `text` in lower case, without accents.
pub fn letters(text: &str) -> String {
    let mut letters = String::with_capacity(text.len());
    push_letters(&mut letters, text);
    letters
}

/// As [`letters`], without a copy for the many words that are in that form already.
pub fn as_letters(text: &str) -> Cow<'_, str> {
    if eights::is_plain_without([(0, b'`'), (b'{', 0x7f)], text) { text.into() } else { letters(text).into() }
}

pub fn push_letters(letters: &mut String, text: &str) {
    if eights::is_ascii_word(text) {
        let start = letters.len();
        letters.push_str(text);
        return letters[start..].make_ascii_lowercase();
    }
    for c in text.chars() {
        if c.is_ascii() {
            letters.extend(c.is_ascii_alphanumeric().then(|| c.to_ascii_lowercase()));
        } else if ('\u{4e00}'..='\u{9fff}').contains(&c) {
            letters.push(c);
        } else {
            decompose_canonical(c, |part| {
                // Voicing marks change a Japanese word, where accents mostly don't.
                if (part.is_alphanumeric() && !is_combining_mark(part)) || matches!(part, '\u{3099}' | '\u{309a}') {
                    letters.extend(part.to_lowercase());
                }
            });
        }
    }
}
