//! The notes by their slots, with their terms and their lines.

use super::lines::Lines;
use super::note::Note;
use super::postings::{Posting, Postings, Slot};
use super::tokens::Tokens;
use std::rc::Rc;

#[derive(Clone)]
pub struct Indexed {
    pub note: Rc<Note>,
    /// In words.
    pub length: u32,
    pub is_sealed: bool,
}

#[derive(Clone, Default)]
pub struct Index {
    slots: Vec<Option<Indexed>>,
    free: Vec<Slot>,
    pub postings: Postings,
    /// These three count only notes inside the boundary, so that excluded ones sway nothing.
    pub lines: Lines,
    pub notes_inside: u32,
    pub words_inside: u64,
}

impl Index {
    pub fn add(&mut self, note: Rc<Note>, tokens: &Tokens, is_inside: bool, is_sealed: bool) -> Slot {
        let slot = self.free.pop().unwrap_or(Slot(self.slots.len() as u32));
        if slot.index() == self.slots.len() {
            self.slots.push(None);
        }
        self.slots[slot.index()] = Some(Indexed { note, length: tokens.length, is_sealed });
        for &(term, uses) in &tokens.terms {
            self.postings.add(term, Posting::new(slot, is_inside, uses));
        }
        if is_inside {
            self.notes_inside += 1;
            self.words_inside += u64::from(tokens.length);
            tokens.lines.iter().for_each(|line| self.lines.add(*line));
        }
        slot
    }

    /// The note is read again for its terms, which costs less than keeping them.
    pub fn remove(&mut self, slot: Slot, was_inside: bool) {
        let Some(Indexed { note, length, .. }) = self.slots[slot.index()].take() else { return };
        self.free.push(slot);
        let Tokens { terms, lines, .. } = note.tokens();
        terms.into_iter().for_each(|(term, _)| self.postings.remove(term, slot));
        if was_inside {
            self.notes_inside -= 1;
            self.words_inside -= u64::from(length);
            lines.into_iter().for_each(|line| self.lines.remove(line));
        }
    }

    pub fn slots(&self) -> &[Option<Indexed>] {
        &self.slots
    }
}
