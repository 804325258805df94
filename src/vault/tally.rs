//! Counts one note's terms. Repeats are counted here, since this table fits the processor's cache and the index does not.

use crate::text::words::Term;

pub struct Tally {
    /// Each once, with how often it is used, up to the most that fits.
    pub terms: Vec<(Term, u8)>,
    /// Open addressing, at most half full. An entry is a place in `terms`, counted from 1.
    places: Vec<u32>,
}

impl Tally {
    pub fn with_room(terms: usize) -> Self {
        let room = terms.next_power_of_two();
        Self { terms: Vec::with_capacity(room), places: vec![0; 2 * room] }
    }

    #[inline]
    pub fn add(&mut self, term: Term, uses: u8) {
        let entry = self.entry_of(term);
        if let Some(place) = self.places[entry].checked_sub(1) {
            let counted = &mut self.terms[place as usize].1;
            *counted = counted.saturating_add(uses);
            return;
        }
        self.terms.push((term, uses));
        self.places[entry] = self.terms.len() as u32;
        if 2 * self.terms.len() >= self.places.len() {
            self.grow();
        }
    }

    /// The term's own, or the empty one that it would take.
    #[inline]
    fn entry_of(&self, term: Term) -> usize {
        let mut entry = term.bucket(self.places.len());
        while self.places[entry].checked_sub(1).is_some_and(|place| self.terms[place as usize].0 != term) {
            entry = (entry + 1) & (self.places.len() - 1);
        }
        entry
    }

    #[cold]
    fn grow(&mut self) {
        self.places = vec![0; 4 * self.places.len()];
        for place in 0..self.terms.len() {
            let entry = self.entry_of(self.terms[place].0);
            self.places[entry] = place as u32 + 1;
        }
    }
}
