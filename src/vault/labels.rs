//! Which notes have each tag, and which link to each name. A run asks this, since visiting every note is slow.

use super::note::Note;
use super::postings::Slot;
use super::{Record, Vault};
use crate::order::Order;
use crate::text::sorted;
use crate::text::word_map::WordMap;
use compact_str::CompactString;
use smallvec::SmallVec;

/// A note's slot, and below it one bit for a link that names a folder too.
#[derive(Clone, Copy, PartialEq)]
pub struct Holder(u32);

impl Holder {
    fn new(slot: Slot, has_a_folder: bool) -> Self {
        Self(slot.0 << 1 | u32::from(has_a_folder))
    }

    pub fn slot(self) -> Slot {
        Slot(self.0 >> 1)
    }

    pub fn has_a_folder(self) -> bool {
        self.0 & 1 == 1
    }
}

/// By folded text. Holders are in no order, and a note comes once for each of its links.
#[derive(Clone, Default)]
pub struct Holders(WordMap<(CompactString, SmallVec<[Holder; 2]>)>);

impl Holders {
    pub fn of(&self, label: &str) -> &[Holder] {
        self.0.get(label).map_or(&[], |(_, holders)| holders)
    }

    /// In no order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[Holder])> {
        self.0.values().map(|(label, holders)| (&**label, &**holders))
    }

    fn add(&mut self, label: &str, holder: Holder) {
        self.holders_mut(label).push(holder);
    }

    fn remove(&mut self, label: &str, holder: Holder) {
        let holders = self.holders_mut(label);
        if let Some(place) = holders.iter().rposition(|other| *other == holder) {
            holders.swap_remove(place);
        }
        if holders.is_empty() {
            self.0.remove(label);
        }
    }

    fn holders_mut(&mut self, label: &str) -> &mut SmallVec<[Holder; 2]> {
        &mut self.0.or_insert_with(label, || (label.into(), SmallVec::new())).1
    }
}

#[derive(Clone, Default)]
pub struct Labels {
    pub tags: Holders,
    pub links: Holders,
}

impl Labels {
    pub fn add(&mut self, slot: Slot, note: &Note) {
        self.change(slot, note, Holders::add);
    }

    pub fn remove(&mut self, slot: Slot, note: &Note) {
        self.change(slot, note, Holders::remove);
    }

    /// Most edits leave a note's tags and links as they are.
    pub fn replace(&mut self, slot: Slot, old: &Note, new: &Note) {
        if old.tags != new.tags || old.links != new.links {
            self.remove(slot, old);
            self.add(slot, new);
        }
    }

    #[inline(never)]
    fn change(&mut self, slot: Slot, note: &Note, change: fn(&mut Holders, &str, Holder)) {
        note.tags.iter().for_each(|tag| change(&mut self.tags, tag, Holder::new(slot, false)));
        for link in note.links.iter() {
            change(&mut self.links, &link.name_key(), Holder::new(slot, link.has_a_folder()));
        }
    }
}

impl Vault {
    /// For any note, whether it has a tag that `is_wanted`.
    pub fn tagged(&self, is_wanted: &dyn Fn(&str) -> bool) -> impl Fn(&Record) -> bool + use<> {
        let mut found = vec![false; self.index.slots().len()];
        for (_, holders) in self.index.labels.tags.iter().filter(|(tag, _)| is_wanted(tag)) {
            holders.iter().for_each(|holder| found[holder.slot().index()] = true);
        }
        move |record| found[record.slot.index()]
    }

    /// Each once, in no order.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.index.labels.tags.iter().map(|(tag, _)| tag)
    }

    /// The folded base names that are linked to, each once and in no order.
    pub fn linked_names(&self) -> impl Iterator<Item = &str> {
        self.index.labels.links.iter().map(|(name, _)| name)
    }

    /// The notes with a link to one of some folded base names, in path order.
    pub fn linking_to<'n>(&self, names: impl Iterator<Item = &'n str>) -> Vec<&Note> {
        let holders = names.flat_map(|name| self.index.labels.links.of(name));
        let slots = sorted(holders.map(|holder| holder.slot().index()).collect());
        let mut notes: Vec<&Note> =
            slots.into_iter().filter_map(|slot| Some(&*self.index.slots()[slot].as_ref()?.note)).collect();
        notes.order_by_key(|note| &note.path);
        notes
    }
}
