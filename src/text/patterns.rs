//! A list of phrases that are matched like cues, in a sentence of any language.

use super::cues::{self, Canonical};
use super::finder::Finder;
use super::language::Language;
use super::phrases::Phrase;
use super::word_list::WordLists;
use super::words;
use std::sync::OnceLock;

/// One section of a word list, compiled on first use.
pub struct Patterns {
    lists: &'static WordLists,
    section: &'static str,
    finder: OnceLock<Finder>,
}

impl Patterns {
    pub const fn new(lists: &'static WordLists, section: &'static str) -> Self {
        Self { lists, section, finder: OnceLock::new() }
    }

    /// Lists and sentences are both spelled by the rules of English, since a few words do not show their language.
    pub fn spelling(phrase: &Phrase) -> Canonical {
        Canonical::of(&phrase.text, &phrase.words, Language::English)
    }

    pub fn spelling_of(text: &str) -> Canonical {
        Canonical::of(text, &words::of(text), Language::English)
    }

    pub fn occur_in(&self, spelled: &Canonical) -> bool {
        let finder = self.finder.get_or_init(|| {
            let patterns = self.lists.entries(self.section).map(|entry| cues::pattern(entry, Language::English));
            // An entry of filler words alone would match every sentence.
            debug_assert!(patterns.clone().all(|pattern| pattern.contains(char::is_alphanumeric)), "{}", self.section);
            Finder::new(patterns)
        });
        finder.occurs_in(&spelled.text)
    }
}
