//! What one note has to offer a bridge.

use super::classify::Domain;
use super::evidence::Role;
use crate::text::passages::Passage;
use crate::vault::note::Note;
use std::rc::Rc;

pub struct Card<'a> {
    pub domain: Domain,
    pub note: &'a Rc<Note>,
    pub prose: Vec<&'a Passage>,
    pub roles: Vec<Role<'a>>,
    /// One for each structure of the library.
    pub offers: Vec<Offer>,
    /// For a bridge with no structure.
    pub plain: Offer,
}

#[derive(Clone, Copy)]
pub struct Offer {
    /// A place among the card's roles. `None` leaves it to whatever the note is most about.
    pub role: Option<usize>,
    pub fit: Fit,
    /// How well the note's half of the bridge would read.
    pub weight: f64,
}

/// How far a note bears a structure out.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// It is only the other note's structure.
    Borrowed,
    /// The note gives the phrase the role.
    Cast,
    /// Other words of the note point to the structure too.
    Shown,
}

impl<'a> Card<'a> {
    /// With no structure yet. `role` is what the note offers for any.
    pub fn new(
        domain: Domain,
        note: &'a Rc<Note>,
        prose: Vec<&'a Passage>,
        role: Option<Role<'a>>,
        weight: f64,
    ) -> Self {
        let plain = Offer { role: role.as_ref().map(|_| 0), fit: Fit::Borrowed, weight };
        Self { domain, note, prose, roles: role.into_iter().collect(), offers: Vec::new(), plain }
    }

    pub fn add(&mut self, role: Role<'a>) -> Option<usize> {
        self.roles.push(role);
        Some(self.roles.len() - 1)
    }

    /// `structure` is a place in the library.
    pub fn offer(&self, structure: Option<usize>) -> Offer {
        structure.map_or(self.plain, |index| self.offers[index])
    }

    pub fn role(&self, offer: Offer) -> Option<&Role<'a>> {
        offer.role.map(|index| &self.roles[index])
    }
}
