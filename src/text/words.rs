//! Words and the terms by which they are compared. Chinese and Japanese need no dictionary:
//! each Han character is a word, and its term is the pair that it starts.

use super::Span;
use super::fold::Fingerprint;
use super::language::{self, Language, Languages};
use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// A word without its case, accents and ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(u32);

impl Term {
    pub fn of(text: &str) -> Self {
        let number = Fingerprint::of(text).number();
        Self((number ^ (number >> 32)) as u32)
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

fn script(c: char) -> Option<Script> {
    match c {
        _ if c.is_ascii() => c.is_ascii_alphanumeric().then_some(Script::Alphabet),
        '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{2ffff}' | '々' => Some(Script::Han),
        '\u{3041}'..='\u{3096}' => Some(Script::Hiragana),
        '\u{30a1}'..='\u{30fa}' | 'ー' => Some(Script::Katakana),
        _ => c.is_alphanumeric().then_some(Script::Alphabet),
    }
}

pub fn is_ideographic(c: char) -> bool {
    script(c).is_some_and(|script| script != Script::Alphabet)
}

pub fn is_kana(c: char) -> bool {
    matches!(script(c), Some(Script::Hiragana | Script::Katakana))
}

/// The words of `text`, leaving out web addresses and link destinations.
pub fn of(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    each(text, |word| words.push(word));
    words
}

pub fn each(text: &str, mut visit: impl FnMut(Word)) {
    KNOWN.with_borrow_mut(|known| {
        let mut at = 0;
        while let Some(c) = text[at..].chars().next() {
            let rest = &text[at..];
            let Some(script) = script(c) else {
                at += if rest.starts_with("](") { rest.find([')', '\n']).unwrap_or(rest.len()) } else { c.len_utf8() };
                continue;
            };
            let span = at..at + word_length(rest, c, script);
            at = span.end;
            if text[at..].starts_with("://") {
                at += text[at..].find(|c: char| c.is_whitespace() || !c.is_ascii()).unwrap_or(text.len() - at);
                continue;
            }
            let (stem, term, grammar_of) = match script {
                Script::Han => (Term::of(&text[span.clone()]), han_term(text, &span), Languages::default()),
                Script::Hiragana => (Term::of(&text[span.clone()]), None, Languages::default()),
                Script::Alphabet | Script::Katakana => known.look_up(&text[span.clone()]),
            };
            let is_searchable = script == Script::Alphabet && span.len() > 1 && !grammar_of.contains(Language::English);
            visit(Word { span, stem, term, grammar_of, is_searchable });
        }
    });
}

fn word_length(text: &str, first: char, kind: Script) -> usize {
    let stands_alone = matches!(kind, Script::Han | Script::Hiragana);
    let continues = |&(at, c): &(usize, char)| match c {
        '\'' | '’' => {
            kind == Script::Alphabet && text[at + c.len_utf8()..].starts_with(|c| script(c) == Some(Script::Alphabet))
        }
        _ => (!stands_alone && script(c) == Some(kind)) || (!c.is_ascii() && is_combining_mark(c)),
    };
    text.char_indices().skip(1).take_while(continues).last().map_or(first.len_utf8(), |(at, c)| at + c.len_utf8())
}

fn han_term(text: &str, span: &Span) -> Option<Term> {
    let is_content = |c: &char| script(*c) == Some(Script::Han) && !language::is_particle(*c);
    text[span.clone()].chars().next().filter(is_content)?;
    let next = text[span.end..].chars().next().filter(is_content)?;
    let pair = &text[span.start..span.end + next.len_utf8()];
    (!language::is_common(pair)).then(|| Term::of(pair))
}

/// The letters and digits of `text` in lower case, without accents.
pub fn letters(text: &str) -> String {
    let mut letters = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii() {
            letters.extend(c.is_ascii_alphanumeric().then(|| c.to_ascii_lowercase()));
        } else {
            decompose_canonical(c, |part| {
                // Voicing marks change a Japanese word, where accents mostly don't.
                if (part.is_alphanumeric() && !is_combining_mark(part)) || matches!(part, '\u{3099}' | '\u{309a}') {
                    letters.extend(part.to_lowercase());
                }
            });
        }
    }
    letters
}

thread_local! {
    static KNOWN: RefCell<Known> = RefCell::default();
}

/// Remembers each spelling, since stemming costs more than the rest of reading a note.
#[derive(Default)]
struct Known(FxHashMap<Fingerprint, (Term, Option<Term>, Languages)>);

impl Known {
    const CAPACITY: usize = 100_000;
    const LONGEST_TERM: usize = 64;

    fn look_up(&mut self, written: &str) -> (Term, Option<Term>, Languages) {
        if self.0.len() >= Self::CAPACITY {
            self.0.clear();
        }
        *self.0.entry(Fingerprint::of(written)).or_insert_with(|| {
            let word = letters(without_clitic(written));
            let says_little = word.len() < 2
                || word.len() > Self::LONGEST_TERM
                || word.bytes().all(|byte| byte.is_ascii_digit())
                || language::is_common(&word);
            let stem = Term::of(&Stemmer::create(Algorithm::English).stem(&word));
            (stem, (!says_little).then_some(stem), language::grammar_of(&word))
        })
    }
}

/// "Ana" of "Ana's", "avion" of "l'avion".
fn without_clitic(word: &str) -> &str {
    match word.split_once(['\'', '’']) {
        Some((article, noun)) if noun.len() > 2 && (article.len() == 1 || article.eq_ignore_ascii_case("qu")) => noun,
        Some((host, ending)) if ending != "t" => host,
        _ => word,
    }
}
