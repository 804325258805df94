//! Pairs old notes with current ones, and has their sentences scored.

use super::candidate::Candidate;
use super::contact::Contacts;
use super::loom::Loom;
use super::meeting::NOTES_PER_THREAD;
use super::mentions;
use super::scoring::OldNote;
use super::shortlist::{Ranking, Shortlist};
use super::sides::Sides;
use super::threads::{Bond, ThreadIds};
use crate::order::Order;
use crate::own_prose::OwnProse;
use crate::run::Host;
use crate::text::passages::Passage;
use crate::text::sorted;
use crate::vault::Vault;

/// How candidates are grouped: only the best few of each group are kept from one note.
#[derive(Clone, Copy, PartialEq)]
pub enum Grouping {
    ByTopicKey,
    BySubject,
}

pub struct Ranker<'a> {
    contacts: Contacts<'a>,
    shortlist: Shortlist<'a>,
    own_prose: OwnProse<'a>,
    grouping: Grouping,
}

/// A current note with the threads that join it to the past note in hand.
pub struct Pair {
    pub current: usize,
    /// Indices into the past note's threads, the one that gives the topic key first.
    pub shared: ThreadIds,
}

impl<'a> Ranker<'a> {
    pub async fn new(host: &Host, vault: &'a Vault, sides: &'a Sides<'a>, grouping: Grouping) -> Self {
        let mut loom = Loom::new(host, vault, sides).await;
        let shortlist = Shortlist::new(vault, sides);
        if vault.settings().mentions {
            mentions::join(host, &mut loom, &shortlist).await;
        }
        host.pause().await;
        let threads = loom.finish();
        host.pause().await;
        let contacts = Contacts::new(host, vault, sides, threads).await;
        Self { contacts, shortlist, own_prose: OwnProse::of(vault), grouping }
    }

    pub fn has_pairs(&self) -> bool {
        (0..self.contacts.sides.past.len()).any(|past| !self.pairs(past).is_empty())
    }

    /// Whether a past note has a pair whose topic key `is_wanted`, with or without something to quote.
    pub fn offers_topic(&self, past: usize, is_wanted: impl Fn(&str) -> bool) -> bool {
        let thread = |local: usize| &self.contacts.threads.all[self.contacts.threads.of_past[past][local]];
        let is_key_of = |pair: &Pair| {
            // Any mention may become the key, where nothing stronger joins the pair.
            let keys = if thread(pair.shared[0]).bond == Bond::Mention { pair.shared.len() } else { 1 };
            pair.shared[..keys].iter().any(|&local| is_wanted(&thread(local).key))
        };
        (0..self.contacts.threads.of_past[past].len()).any(|local| is_wanted(&thread(local).key))
            && self.pairs(past).iter().any(is_key_of)
    }

    pub fn has_topic(&self, key: &str) -> bool {
        (0..self.contacts.sides.past.len()).any(|past| self.offers_topic(past, |other| other == key))
    }

    /// The past notes that are joined to the present, the most promising first.
    pub fn shortlist(&self) -> Ranking {
        self.shortlist.joined(&self.contacts.threads, &self.contacts.specificity)
    }

    /// Unordered. `is_wanted` is asked about each sentence that could be quoted.
    pub async fn candidates(
        &self,
        host: &Host,
        batch: &[usize],
        is_wanted: impl Fn(&Passage) -> bool,
    ) -> Vec<Candidate> {
        let mut found = Vec::new();
        for &past in batch {
            host.analyse(&self.contacts.sides.past[past].note).await;
            found.extend(self.candidates_in(past, &is_wanted));
            host.pause_after(self.contacts.sides.past[past].note.passages().len()).await;
        }
        found
    }

    fn pairs(&self, past: usize) -> Vec<Pair> {
        let ids = &self.contacts.threads.of_past[past][..];
        let thread = |local: usize| &self.contacts.threads.all[ids[local]];
        let mut currents: Vec<usize> = sorted(
            (0..ids.len()).flat_map(|local| thread(local).current.iter().copied().take(NOTES_PER_THREAD)).collect(),
        );
        currents.retain(|&current| !std::ptr::eq(self.contacts.sides.current[current], self.contacts.sides.past[past]));
        let pair = |current| {
            let mut shared: ThreadIds =
                (0..ids.len()).filter(|&local| thread(local).current.binary_search(&current).is_ok()).collect();
            shared.order_by_key(|&local| (thread(local).bond, &thread(local).key));
            Pair { current, shared }
        };
        currents.into_iter().map(pair).collect()
    }

    fn candidates_in(&self, past: usize, is_wanted: &impl Fn(&Passage) -> bool) -> Vec<Candidate> {
        let (pairs, sides) = (self.pairs(past), self.contacts.sides);
        if pairs.is_empty() {
            return Vec::new();
        }
        let record = sides.past[past];
        let (passages, own) = (record.note.passages(), self.own_prose.marks(&record.note));
        let is_old = |passage| sides.horizon.past_day_of(passage, record).is_some();
        let may_quote = |index: usize| own[index] && is_old(&passages[index]) && is_wanted(&passages[index]);
        OldNote::new(&self.contacts, past, self.grouping).candidates(&pairs, may_quote)
    }
}
