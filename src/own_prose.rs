//! Which of a note's sentences count as the user's own thoughts, and which notes are held back.

use crate::text::kept_quotes::KeptQuotes;
use crate::text::pain;
use crate::text::passages::{self, Passage};
use crate::vault::Vault;
use crate::vault::boilerplate::Boilerplate;
use crate::vault::note::Note;

pub struct OwnProse<'a> {
    boilerplate: Boilerplate<'a>,
    not_my_words: KeptQuotes,
    holds_painful: bool,
}

impl<'a> OwnProse<'a> {
    pub fn of(vault: &'a Vault) -> Self {
        Self {
            boilerplate: Boilerplate::of(vault),
            not_my_words: KeptQuotes::new(&vault.settings().not_my_words),
            holds_painful: vault.settings().hold_painful,
        }
    }

    /// The quotable ones, without boilerplate, Revenant's, and those that the user has disowned.
    pub fn sentences<'n>(&self, note: &'n Note) -> impl Iterator<Item = &'n Passage> {
        note.passages().iter().zip(self.marks(note)).filter_map(|(passage, is_own)| is_own.then_some(passage))
    }

    /// Those of its `sentences` that stand in no paragraph with a sign of pain, unless the user wants those too.
    pub fn bearable_sentences<'n>(&self, note: &'n Note) -> Vec<&'n Passage> {
        let (mut marks, mut bearable) = (self.marks(note).into_iter(), Vec::new());
        for paragraph in passages::paragraphs(note.passages()) {
            let own: Vec<_> = paragraph.iter().filter(|_| marks.next() == Some(true)).collect();
            if own.is_empty() || !self.holds_painful || !paragraph.iter().any(pain::is_in) {
                bearable.extend(own);
            }
        }
        bearable
    }

    /// For each of the note's passages, whether it is among its `sentences`.
    pub fn marks(&self, note: &Note) -> Vec<bool> {
        self.marks_of(note.passages())
    }

    pub fn marks_of(&self, passages: &[Passage]) -> Vec<bool> {
        let all = passages.iter().zip(passages::disowned(passages, &self.not_my_words));
        all.map(|(passage, is_disowned)| passage.is_quotable && !is_disowned && !self.boilerplate.holds(passage))
            .collect()
    }
}

/// Whether a note touches on something painful, which the user does not want back unasked.
pub fn is_held_back(vault: &Vault, note: &Note) -> bool {
    vault.settings().hold_painful && note.passages().iter().any(pain::is_plain_in)
}
