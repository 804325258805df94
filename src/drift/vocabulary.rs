//! Drift's two word lists.

use crate::text::word_list::WordLists;

pub static WORDS: WordLists = WordLists::new(include_str!("words.txt"));
pub static GRAMMAR: WordLists = WordLists::new(include_str!("grammar.txt"));
