//! Which notes hold each term, and how many notes inside the boundary hold each term and each line.

use super::note::Note;
use super::term_map::TermMap;
use super::tokens::Tokens;
use crate::text::words::Term;
use smallvec::SmallVec;
use std::rc::Rc;

/// A note's number in the index. It depends on the order of arrival, so nothing may be ordered by it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slot(u32);

impl Slot {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A slot in the upper 24 bits, and in the lower 8 how often its note uses a term.
#[derive(Clone, Copy)]
pub struct Posting(u32);

impl Posting {
    pub fn slot(self) -> Slot {
        Slot(self.0 >> 8)
    }

    pub fn uses(self) -> u8 {
        self.0 as u8
    }
}

#[derive(Clone, Default)]
struct Postings {
    /// In no order. Most terms are in a note or two, and need no allocation.
    list: SmallVec<[Posting; 2]>,
    inside: u32,
}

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
    terms: TermMap<Postings>,
    lines: TermMap<u32>,
    /// These two count only notes inside the boundary, so that excluded ones sway nothing.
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
            let postings = self.terms.or_default(term);
            // Doubling would leave a third of the index empty.
            if postings.list.len() == postings.list.capacity() {
                postings.list.reserve_exact(postings.list.len() / 3 + 3);
            }
            postings.list.push(Posting(slot.0 << 8 | u32::from(uses)));
            postings.inside += u32::from(is_inside);
        }
        if is_inside {
            self.notes_inside += 1;
            self.words_inside += u64::from(tokens.length);
            tokens.lines.iter().for_each(|line| *self.lines.or_default(*line) += 1);
        }
        slot
    }

    /// The note is read again for its terms, which costs less than keeping them.
    pub fn remove(&mut self, slot: Slot, was_inside: bool) {
        let Some(Indexed { note, length, .. }) = self.slots[slot.index()].take() else { return };
        self.free.push(slot);
        let Tokens { terms, lines, .. } = note.tokens();
        for (term, _) in terms {
            self.terms.keep_if(term, |postings| {
                if let Some(place) = postings.list.iter().rposition(|posting| posting.slot() == slot) {
                    postings.list.swap_remove(place);
                    postings.inside -= u32::from(was_inside);
                }
                !postings.list.is_empty()
            });
        }
        if was_inside {
            self.notes_inside -= 1;
            self.words_inside -= u64::from(length);
            for line in lines {
                self.lines.keep_if(line, |count| {
                    *count -= 1;
                    *count > 0
                });
            }
        }
    }

    pub fn postings(&self, term: Term) -> &[Posting] {
        self.terms.get(term).map_or(&[], |postings| &postings.list)
    }

    pub fn notes_with_term(&self, term: Term) -> u32 {
        self.terms.get(term).map_or(0, |postings| postings.inside)
    }

    pub fn notes_with_line(&self, print: Term) -> u32 {
        self.lines.get(print).copied().unwrap_or(0)
    }

    pub fn slots(&self) -> &[Option<Indexed>] {
        &self.slots
    }
}
