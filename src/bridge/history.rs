//! What earlier bridges have used, so that a month of them does not read like one.

use super::structures::LIBRARY;
use crate::order::Order;
use crate::vault::{Vault, VaultPath};
use chrono::NaiveDate;

/// How much less likely a note or a structure is for each bridge that it has been in.
const WEAR: f64 = 200.0;
const MOST_WEAR: usize = 6;
/// A structure is as good as new after this many bridges without it.
const STRUCTURE_REST: usize = 10;
/// In this many of the latest bridges, it counts twice.
const JUST_USED: usize = 3;

pub struct History<'a> {
    /// Technical, then personal.
    pairs: Vec<[&'a VaultPath; 2]>,
    /// Places in the library.
    recent_structures: Vec<usize>,
}

impl<'a> History<'a> {
    pub fn of(vault: &'a Vault, today: NaiveDate) -> Self {
        let mut bridges: Vec<_> = vault.entries().filter(|entry| entry.topic.is_none()).collect();
        bridges.order_by_key(|entry| std::cmp::Reverse(entry.run));
        let path = |link: Option<&String>| Some(&vault.resolve(link?, "")?.path);
        let pairs = bridges.iter().filter_map(|entry| Some([path(entry.notes.first())?, path(entry.notes.get(1))?]));
        let recent = bridges.iter().filter(|entry| entry.run <= Some(today)).take(STRUCTURE_REST);
        let structures =
            recent.filter_map(|entry| LIBRARY.iter().position(|structure| structure.is_stated_in(&entry.prose)));
        Self { pairs: pairs.collect(), recent_structures: structures.collect() }
    }

    pub fn times_paired(&self, pair: [&VaultPath; 2]) -> usize {
        self.pairs.iter().filter(|used| **used == pair).count()
    }

    pub fn wear_of_note(&self, path: &VaultPath) -> f64 {
        wear(self.pairs.iter().filter(|pair| pair.contains(&path)))
    }

    pub fn wear_of_structure(&self, index: usize) -> f64 {
        let recent = self.recent_structures.iter();
        wear(recent.clone().take(JUST_USED).chain(recent).filter(|used| **used == index))
    }
}

fn wear(uses: impl Iterator) -> f64 {
    uses.take(MOST_WEAR).map(|_| WEAR).product()
}
