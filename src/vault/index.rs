//! The notes by their slots, with their terms, tags, links and lines.

use super::labels::Labels;
use super::lines::Lines;
use super::note::Note;
use super::postings::{Posting, Postings, Slot};
use super::tokens::Tokens;
use crate::text::words::Term;
use rustc_hash::FxHashSet;
use std::cell::RefCell;
use std::rc::Rc;

const COUNTS_KEPT: usize = 16_384;
/// About what prose has, in any script.
const BYTES_PER_POSTING: usize = 16;

#[derive(Clone)]
pub struct Indexed {
    pub note: Rc<Note>,
    /// In words.
    pub length: u32,
    pub is_sealed: bool,
}

/// How widely a term is used inside the boundary.
#[derive(Clone, Copy)]
pub struct Spread {
    pub notes: u32,
    pub rarity: f32,
}

impl Spread {
    #[inline(never)]
    fn of(notes: u32, all_notes: u32) -> Self {
        // libm, because the platform's logarithm may differ in its last bit between native code and wasm.
        let log = |number: u32| libm::logf(number.max(1) as f32);
        Self { notes, rarity: (1.0 - log(notes) / log(all_notes.max(notes) + 8)).max(0.0) }
    }
}

#[derive(Clone, Default)]
pub struct Index {
    slots: Vec<Option<Indexed>>,
    free: Vec<Slot>,
    pub postings: Postings,
    pub labels: Labels,
    /// These three count only notes inside the boundary, so that excluded ones sway nothing.
    pub lines: Lines,
    pub notes_inside: u32,
    pub words_inside: u64,
    /// The latest answers of `spread_of`, since a run asks about the same terms many times. Any change empties it.
    counted: RefCell<Vec<Option<(Term, Spread)>>>,
}

impl Index {
    pub fn make_room(&mut self, notes: usize, bytes: usize) {
        self.postings.make_room(notes, bytes / BYTES_PER_POSTING);
        self.slots.try_reserve_exact(notes).ok();
    }

    pub fn add(&mut self, indexed: Indexed, tokens: &Tokens, is_inside: bool) -> Slot {
        self.counted.get_mut().clear();
        let slot = self.free.pop().unwrap_or(Slot(self.slots.len() as u32));
        if slot.index() == self.slots.len() {
            // Doubling for one new note would leave half of it empty.
            if self.slots.len() == self.slots.capacity() {
                self.slots.reserve_exact(self.slots.len() / 8 + 16);
            }
            self.slots.push(None);
        }
        self.labels.add(slot, &indexed.note);
        self.slots[slot.index()] = Some(indexed);
        for &(term, uses) in &tokens.terms {
            self.postings.add(term, Posting::new(slot, is_inside, uses));
        }
        self.postings.count_note();
        if is_inside {
            self.count_in(tokens);
        }
        slot
    }

    /// An edit leaves most of a note's postings as they are.
    #[inline(never)]
    pub fn replace(
        &mut self,
        slot: Slot,
        was_inside: bool,
        indexed: Indexed,
        tokens: &Tokens,
        is_inside: bool,
    ) -> Slot {
        let Some(old) = self.slots[slot.index()].as_mut().filter(|_| was_inside == is_inside) else {
            self.remove(slot, was_inside);
            return self.add(indexed, tokens, is_inside);
        };
        self.labels.replace(slot, &old.note, &indexed.note);
        let old = std::mem::replace(old, indexed).note.tokens();
        self.counted.get_mut().clear();
        let mut gone: FxHashSet<&(Term, u8)> = old.terms.iter().collect();
        let new: Vec<_> = tokens.terms.iter().filter(|counted| !gone.remove(counted)).collect();
        gone.into_iter().for_each(|(term, _)| self.postings.remove(*term, slot, is_inside));
        new.into_iter().for_each(|&(term, uses)| self.postings.add(term, Posting::new(slot, is_inside, uses)));
        if is_inside {
            self.count_out(&old);
            self.count_in(tokens);
        }
        slot
    }

    /// The note is read again for its terms, which costs less than keeping them.
    pub fn remove(&mut self, slot: Slot, was_inside: bool) {
        let Some(Indexed { note, .. }) = self.slots[slot.index()].take() else { return };
        self.free.push(slot);
        self.labels.remove(slot, &note);
        self.counted.get_mut().clear();
        let tokens = note.tokens();
        tokens.terms.iter().for_each(|(term, _)| self.postings.remove(*term, slot, was_inside));
        if was_inside {
            self.count_out(&tokens);
        }
    }

    /// For a note that new settings read in another way.
    pub fn regroup(&mut self, slot: Slot, was_inside: bool, is_inside: bool, is_sealed: bool) {
        let Some(indexed) = &mut self.slots[slot.index()] else { return };
        indexed.is_sealed = is_sealed;
        if is_inside != was_inside {
            self.counted.get_mut().clear();
            let tokens = indexed.note.tokens();
            tokens.terms.iter().for_each(|(term, _)| self.postings.cross(*term, slot, is_inside));
            if is_inside { self.count_in(&tokens) } else { self.count_out(&tokens) }
        }
    }

    fn count_in(&mut self, tokens: &Tokens) {
        self.notes_inside += 1;
        self.words_inside += u64::from(tokens.length);
        tokens.lines.iter().for_each(|line| self.lines.add(*line));
    }

    fn count_out(&mut self, tokens: &Tokens) {
        self.notes_inside -= 1;
        self.words_inside -= u64::from(tokens.length);
        tokens.lines.iter().for_each(|line| self.lines.remove(*line));
    }

    pub fn spread_of(&self, term: Term) -> Spread {
        let mut counted = self.counted.borrow_mut();
        if counted.is_empty() {
            counted.resize(COUNTS_KEPT, None);
        }
        let kept = &mut counted[term.place_among(COUNTS_KEPT)];
        kept.take_if(|(other, _)| *other != term);
        kept.get_or_insert_with(|| (term, Spread::of(self.postings.inside(term), self.notes_inside))).1
    }

    pub fn slots(&self) -> &[Option<Indexed>] {
        &self.slots
    }
}
