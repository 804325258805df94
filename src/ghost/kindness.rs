//! Knows what should not come back unasked.

use super::candidate::Candidate;
use super::sides::Sides;
use super::threads::Thread;
use crate::own_prose::is_held_back;
use crate::text::pain;
use crate::text::passages::{Passage, paragraph_of};
use crate::vault::Vault;
use crate::vault::note::Note;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

pub struct Kindness<'a> {
    vault: &'a Vault,
    present: Vec<&'a Passage>,
    /// By a thread's key. A run asks about the same few many times.
    is_sore: RefCell<FxHashMap<String, bool>>,
}

impl<'a> Kindness<'a> {
    pub fn new(vault: &'a Vault, sides: &Sides<'a>) -> Self {
        let present = sides.current.iter().flat_map(|record| record.note.passages()).collect();
        Self { vault, present, is_sore: RefCell::default() }
    }

    /// A listed word holds back its whole note. A mere sign holds back less, since its errors would add up.
    pub fn holds(&self, candidate: &Candidate) -> bool {
        let stands_by_pain =
            |note: &Note, index: usize| note.passages()[paragraph_of(note.passages(), index)].iter().any(pain::is_in);
        self.vault.settings().hold_painful
            && ([&candidate.past, &candidate.current].iter().any(|note| is_held_back(self.vault, note))
                || stands_by_pain(&candidate.past, candidate.focus)
                || candidate.met.is_some_and(|met| stands_by_pain(&candidate.current, met))
                || [&candidate.topic, &candidate.subject].iter().any(|thread| self.is_sore(thread)))
    }

    /// A name in today's painful sentence is painful in every pair, also in last week's cheerful note.
    fn is_sore(&self, thread: &Thread) -> bool {
        let hurts = |sentence: &&Passage| sentence.phrase.naming(&thread.name).is_some() && pain::is_in(sentence);
        *self.is_sore.borrow_mut().entry(thread.key.clone()).or_insert_with(|| self.present.iter().any(hurts))
    }
}
