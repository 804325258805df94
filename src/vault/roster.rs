//! Some of the vault's notes in an order of the caller's, about which the index can be asked.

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

    /// The notes that link to a folded base name, some more than once. With each comes whether its link is plain: it names
    /// no folder, and no two notes have that name, so it leads to the same target from anywhere.
    pub fn linking_to(&self, name: &str) -> impl Iterator<Item = (usize, bool)> {
        let has_one_target = self.vault.namesakes(name).len() <= 1;
        let holders = self.vault.index.labels.links.of(name).iter();
        holders
            .filter_map(move |holder| Some((self.place_of(holder.slot())?, has_one_target && !holder.has_a_folder())))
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
