//! Some of the vault's notes in an order of the caller's, about which the index can be asked.

use super::labels::Holder;
use super::note_links::NoteLink;
use super::postings::Slot;
use super::{Record, Vault};
use crate::text::words::Term;
use std::ops::Deref;

const ABSENT: u32 = u32::MAX;

/// Its answers are places in it, in no order.
pub struct Roster<'a> {
    vault: &'a Vault,
    records: Vec<&'a Record>,
    /// By slot.
    places: Vec<u32>,
}

impl<'a> Roster<'a> {
    pub fn of(vault: &'a Vault, records: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut roster = Self { vault, records: Vec::new(), places: vec![ABSENT; vault.index.slots().len()] };
        for record in records {
            roster.places[record.slot.index()] = roster.records.len() as u32;
            roster.records.push(record);
        }
        roster
    }

    pub fn with_term(&self, term: Term) -> impl Iterator<Item = usize> {
        self.vault.index.postings.of(term).filter_map(|posting| self.place_of(posting.slot()))
    }

    pub fn with_tag(&self, tag: &str) -> impl Iterator<Item = usize> {
        self.vault.index.labels.tags.of(tag).iter().filter_map(|holder| self.place_of(holder.slot()))
    }

    /// For each link to a folded base name, gives `found` its note's place and what `follow` makes of it. Links that
    /// cannot but lead to the same target are followed once, so `follow` must go by the target alone.
    pub fn follow_links<T: Copy>(
        &self,
        name: &str,
        follow: impl Fn(NoteLink, &Record) -> Option<T>,
        mut found: impl FnMut(usize, T),
    ) {
        let has_one_target = self.vault.namesakes(name).len() <= 1;
        let mut without_a_folder = None;
        for &holder in self.vault.index.labels.links.of(name) {
            let Some(place) = self.place_of(holder.slot()) else { continue };
            let mut followed = self.links_of(place, name, holder).filter_map(|link| follow(link, self.records[place]));
            if has_one_target && !holder.has_a_folder() {
                without_a_folder.get_or_insert_with(|| followed.next()).inspect(|value| found(place, *value));
            } else {
                followed.for_each(|value| found(place, value));
            }
        }
    }

    /// The note is not read until the first is asked for.
    fn links_of(&self, place: usize, name: &str, holder: Holder) -> impl Iterator<Item = NoteLink<'a>> {
        let links = std::iter::once(self.records[place]).flat_map(|record| record.note.links.iter());
        links.filter(move |link| link.has_a_folder() == holder.has_a_folder() && link.name_key() == name)
    }

    fn place_of(&self, slot: Slot) -> Option<usize> {
        Some(self.places[slot.index()]).filter(|place| *place != ABSENT).map(|place| place as usize)
    }
}

impl<'a> Deref for Roster<'a> {
    type Target = [&'a Record];

    fn deref(&self) -> &Self::Target {
        &self.records
    }
}
