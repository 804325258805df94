//! The kind of stance in a sentence that is not in English. It cannot be reported, but it can get a question of its kind.

use crate::text::cues::Canonical;
use crate::text::passages::Passage;
use crate::text::word_list::WordLists;

static LISTS: WordLists = WordLists::new(include_str!("declared.txt"));

pub fn kind(sentence: &Passage) -> Option<&'static str> {
    let (phrase, language) = (&sentence.phrase, sentence.language);
    let canonical = Canonical::of(&phrase.text, &phrase.words, language);
    let prefix = format!("{language:?} ");
    let sections = LISTS.names().filter_map(|section| Some((section, section.strip_prefix(&prefix)?)));
    let listed = sections.flat_map(|(section, kind)| LISTS.entries(section).map(move |entry| (entry, kind)));
    let found = listed.filter(|(entry, _)| canonical.holds(entry));
    found.max_by_key(|(entry, _)| entry.len()).map(|(_, kind)| kind).filter(|_| !phrase.text.contains(['?', '？']))
}
