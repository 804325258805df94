//! Drift's two word lists.

use crate::text::word_list;
use rustc_hash::FxHashSet;
use std::sync::LazyLock;

pub const WORDS: &str = include_str!("words.txt");
pub const GRAMMAR: &str = include_str!("grammar.txt");

/// Whether a section of the grammar holds a word, which is in lower case.
pub fn is_listed(section: &str, word: &str) -> bool {
    static LISTED: LazyLock<FxHashSet<(&str, &str)>> = LazyLock::new(|| {
        let sections = GRAMMAR.lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix(']'));
        sections.flat_map(|section| word_list::entries(GRAMMAR, section).map(move |word| (section, word))).collect()
    });
    LISTED.contains(&(section, word))
}

/// What a section of `word = replacement` entries puts in a word's place.
pub fn replacement(file: &'static str, section: &str, word: &str) -> Option<&'static str> {
    word_list::entries(file, section).find_map(|entry| entry.strip_prefix(word)?.strip_prefix(" = "))
}
