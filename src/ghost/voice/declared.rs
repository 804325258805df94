//! The kind of stance that a set phrase declares. Words that cannot be reported can still get a question of their kind.

use crate::text::Span;
use crate::text::cues::Canonical;
use crate::text::passages::Passage;
use crate::text::word_list::WordLists;

static LISTS: WordLists = WordLists::new(include_str!("declared.txt"));

pub fn kind(sentence: &Passage) -> Option<&'static str> {
    kind_within(sentence, &(0..sentence.text().len()))
}

pub fn kind_within(sentence: &Passage, part: &Span) -> Option<&'static str> {
    let (phrase, language) = (&sentence.phrase, sentence.language);
    let canonical = Canonical::of(&phrase.text, &phrase.words[phrase.words_in(part)], language);
    let prefix = format!("{language:?} ");
    let sections = LISTS.names().filter_map(|section| Some((section, section.strip_prefix(&prefix)?)));
    let listed = sections.flat_map(|(section, kind)| LISTS.entries(section).map(move |entry| (entry, kind)));
    let found = listed.filter(|(entry, _)| canonical.holds(entry));
    found.max_by_key(|(entry, _)| entry.len()).map(|(_, kind)| kind).filter(|_| !phrase.text.contains(['?', '？']))
}
