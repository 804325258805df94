//! Whether a sentence can be taken at its word. One that cannot is only repeated, and no stance is named for it.

use crate::text::cues::Canonical;
use crate::text::passages::Passage;
use crate::text::word_list::WordLists;
use crate::vault::note::Note;

static LISTS: WordLists = WordLists::new(include_str!("earnest.txt"));
/// In words.
const LONGEST_SECOND_THOUGHT: usize = 6;

pub fn is_earnest(sentence: &Passage, note: &Note) -> bool {
    let text = sentence.text().trim_end_matches(['.', '!']);
    let is_marked = LISTS.entries("marks").any(|mark| text.ends_with(mark));
    let mut from_it = note.passages().iter().skip_while(|passage| passage.text() != sentence.text());
    !(is_marked
        || holds("figures of speech", sentence)
        || holds("taken back", sentence)
        || from_it.nth(1).is_some_and(is_second_thought))
}

/// Whether a sentence takes back the one before it.
pub fn is_second_thought(sentence: &Passage) -> bool {
    let is_brief = sentence.gap.is_some() && sentence.phrase.words.len() <= LONGEST_SECOND_THOUGHT;
    is_brief && (sentence.text().trim_end_matches(['.', '!']) == "NOT" || holds("second thoughts", sentence))
}

fn holds(list: &str, Passage { phrase, language, .. }: &Passage) -> bool {
    let canonical = Canonical::of(&phrase.text, &phrase.words, *language);
    LISTS.entries(list).any(|entry| canonical.holds(entry))
}
