//! The languages whose cues Revenant knows, and their grammatical and common words.

use super::word_list::WordLists;
use super::word_map::{WordMap, WordSet};
use super::words::{self, Term, Word, as_letters, is_ideographic, is_kana};
use rustc_hash::FxHashSet;
use std::borrow::Cow;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    English,
    German,
    French,
    Spanish,
    Portuguese,
    Chinese,
    Japanese,
    /// Any that has no cues for a stance.
    Other,
}

use Language::*;

const LAST_LATIN_LETTER: char = '\u{24f}';

impl Language {
    pub const ALL: [Self; 8] = [English, German, French, Spanish, Portuguese, Chinese, Japanese, Other];

    pub fn word_lists(self) -> &'static WordLists {
        /// In the order of `ALL`.
        static LISTS: [WordLists; Language::ALL.len()] = [
            WordLists::new(include_str!("languages/en.txt")),
            WordLists::new(include_str!("languages/de.txt")),
            WordLists::new(include_str!("languages/fr.txt")),
            WordLists::new(include_str!("languages/es.txt")),
            WordLists::new(include_str!("languages/pt.txt")),
            WordLists::new(include_str!("languages/zh.txt")),
            WordLists::new(include_str!("languages/ja.txt")),
            WordLists::new(include_str!("languages/other.txt")),
        ];
        &LISTS[self as usize]
    }

    /// By script, else by whose grammatical words a text uses most. English wins a tie.
    pub fn of(text: &str, words: &[Word]) -> Self {
        let ideographs = if text.is_ascii() { 0 } else { text.chars().filter(|&c| is_ideographic(c)).count() };
        if ideographs * 3 > words.len() {
            return if text.contains(is_kana) { Japanese } else { Chinese };
        }
        let is_in_another_script =
            |word: &&Word| text[word.span.clone()].starts_with(|c| c > LAST_LATIN_LETTER && !is_ideographic(c));
        if !text.is_ascii() && words.iter().filter(is_in_another_script).count() * 2 > words.len() {
            return Other;
        }
        let is_english_if_any = |word: &Word| word.grammar_of.is_empty() || word.grammar_of.contains(English);
        if words.iter().all(is_english_if_any) {
            return English;
        }
        Self::ALL.into_iter().rev().max_by_key(|language| language.grammar_in(words)).unwrap_or(English)
    }

    /// The others that a text in this one may as well be in, since a short one shows little grammar.
    pub fn rivals(self, words: &[Word]) -> impl Iterator<Item = Self> {
        let own = self.grammar_in(words);
        Self::ALL.into_iter().filter(move |other| match self {
            Chinese | Japanese => (self, *other) == (Chinese, Japanese),
            _ => *other != self && !other.is_written_without_spaces() && other.grammar_in(words) >= own,
        })
    }

    fn grammar_in(self, words: &[Word]) -> usize {
        words.iter().filter(|word| word.grammar_of.contains(self)).count()
    }

    pub fn is_written_without_spaces(self) -> bool {
        matches!(self, Chinese | Japanese)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Languages(u8);

impl Languages {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, language: Language) -> bool {
        self.0 & (1 << language as u8) != 0
    }
}

/// The words of a section in which spaces separate them, each in the form that [`words::letters`] gives.
pub fn listed(language: Language, section: &'static str) -> impl Iterator<Item = Cow<'static, str>> {
    language.word_lists().lines(section).flat_map(str::split_whitespace).map(as_letters)
}

fn in_any_language(section: &'static str) -> impl Iterator<Item = Cow<'static, str>> {
    Language::ALL.into_iter().flat_map(move |language| listed(language, section))
}

/// Each with the languages in which it is grammar too.
static COMMON: LazyLock<WordMap<Languages>> = LazyLock::new(|| {
    let mut grammar = WordMap::<Languages>::default();
    in_any_language("common").for_each(|word| _ = grammar.entry(&word));
    for language in Language::ALL {
        for word in listed(language, "grammar") {
            grammar.entry(&word).0 |= 1 << language as u8;
        }
    }
    grammar
});
static VAGUE: LazyLock<FxHashSet<Term>> =
    LazyLock::new(|| in_any_language("vague").flat_map(|word| words::of(&word)).map(|word| word.stem).collect());
static DETERMINERS: LazyLock<WordSet> = LazyLock::new(|| WordSet::of(in_any_language("determiners")));
static CONNECTIVES: LazyLock<WordSet> = LazyLock::new(|| WordSet::of(in_any_language("connectives")));

/// `word` is in the form that [`words::letters`] gives.
pub fn grammar_of(word: &str) -> Languages {
    as_common(word).unwrap_or_default()
}

/// For a common word, the languages in which it is grammar.
pub fn as_common(word: &str) -> Option<Languages> {
    COMMON.get(word).copied()
}

/// Whether a word, in the form that [`words::letters`] gives, is too common to be a subject.
pub fn is_common(word: &str) -> bool {
    COMMON.contains(word)
}

/// Whether a word has so many senses, or so little, that two notes may share it and nothing else: "side", "Mr".
pub fn is_vague(stem: Term) -> bool {
    VAGUE.contains(&stem)
}

/// Whether a noun follows this word, as it does "the" or "my".
pub fn is_determiner(written: &str) -> bool {
    DETERMINERS.contains(&as_letters(written))
}

/// Whether a sentence cannot end with this word.
pub fn is_connective(written: &str) -> bool {
    written.ends_with(char::is_alphabetic) && (is_determiner(written) || CONNECTIVES.contains(&as_letters(written)))
}
