//! Whether a note uses enough words of the trade to look technical.

use super::structures::Sign;
use crate::text::word_list::WordLists;
use crate::vault::note::Note;
use std::sync::LazyLock;

static LISTS: WordLists = WordLists::new(include_str!("trade.txt"));
const TERMS_PER_TECHNICAL_WORD: usize = 50;

pub fn looks_technical(note: &Note) -> bool {
    static WORDS: LazyLock<Vec<Sign>> = LazyLock::new(|| LISTS.entries("words").map(Sign::new).collect());
    let uses = WORDS.iter().filter(|sign| sign.may_be_in(note)).count();
    uses > 0 && uses * TERMS_PER_TECHNICAL_WORD >= note.terms().len()
}
