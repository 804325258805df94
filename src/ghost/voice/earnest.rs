//! Whether a sentence can be taken at its word. One that cannot is only repeated, and no stance is named for it.

use crate::text::cues::{self, Canonical};
use crate::text::passages::Passage;
use crate::text::word_list::WordLists;
use crate::vault::note::Note;

static LISTS: WordLists = WordLists::new(include_str!("earnest.txt"));

pub fn is_earnest(sentence: &Passage, note: &Note) -> bool {
    let text = sentence.text().trim_end_matches(['.', '!']);
    let is_marked = LISTS.entries("marks").any(|mark| text.ends_with(mark));
    let from_it = note.passages().iter().skip_while(|passage| passage.text() != sentence.text());
    let mut next = from_it.skip(1).take(1).filter(|next| next.gap.is_some());
    !(is_marked
        || holds("figures of speech", sentence)
        || holds("taken back", sentence)
        || next.any(|next| next.text().starts_with("NOT") || holds("second thoughts", next)))
}

fn holds(list: &str, Passage { phrase, language, .. }: &Passage) -> bool {
    let canonical = Canonical::of(&phrase.text, &phrase.words, *language).text;
    LISTS.entries(list).any(|entry| canonical.contains(&cues::pattern(entry, *language)))
}
