//! From ranked candidates to the day's entries: history, kindness, duplicates and the limit.

use super::candidate::{self, Candidate};
use super::history::{History, PassedOver};
use super::kindness::Kindness;
use super::rank::{Grouping, Ranker};
use super::shortlist::BATCH;
use super::sides::{Scope, Sides};
use crate::order::Order;
use crate::run::Host;
use crate::text::entries::Entry;
use crate::thinking::Today;
use crate::vault::{Vault, VaultPath};
use rustc_hash::{FxHashMap, FxHashSet};

/// One topic's place in a run.
pub struct Pick {
    pub key: String,
    pub is_held: bool,
    /// The chosen one first, then others that the user could swap it for.
    pub candidates: Vec<Candidate>,
}

pub struct Plan {
    /// In key order.
    pub picks: Vec<Pick>,
    pub duplicates: usize,
    pub passed_over: PassedOver,
}

/// Why there is nothing to write.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missing {
    CurrentNotes,
    PastNotes,
    Pair,
    Quote,
}

pub async fn plan(host: &Host, vault: &Vault, scope: &Scope, today: &Today, more: bool) -> Result<Plan, Missing> {
    let sides = Sides::of(vault, scope);
    if sides.current.is_empty() {
        return Err(Missing::CurrentNotes);
    }
    if sides.past.is_empty() {
        return Err(Missing::PastNotes);
    }
    host.pause().await;
    let ranker = Ranker::new(host, vault, &sides, Grouping::ByTopicKey).await;
    if !ranker.has_pairs() {
        return Err(Missing::Pair);
    }
    let written_today = today.entries();
    let taken: FxHashSet<&str> = written_today.iter().filter_map(|entry| entry.topic.as_deref()).collect();
    let duplicates = taken.iter().filter(|key| ranker.has_topic(key)).count();
    let places = (vault.settings().entries_per_run as usize).saturating_sub(if more { 0 } else { duplicates });
    if places == 0 {
        return Ok(Plan { picks: Vec::new(), duplicates, passed_over: PassedOver::default() });
    }

    host.pause().await;
    let history = History::of(vault, scope.today);
    let cited = Cited::by(vault, today.entries_in_any_section().filter(|entry| entry.topic.is_some()));
    let kindness = Kindness::new(vault, &sides);
    let (mut candidates, mut picks) = (Vec::new(), Vec::new());
    let mut unread = ranker.shortlist().peekable();
    while unread.peek().is_some() {
        let is_topping_up = picks.iter().any(|pick: &Pick| !pick.is_held);
        let is_new = |key: &str| !taken.contains(key) && picks.iter().all(|pick| pick.key != key);
        let is_due = |&past: &usize| !is_topping_up || ranker.offers_topic(past, is_new);
        let batch: Vec<usize> = unread.by_ref().filter(is_due).take(BATCH).collect();
        let mut found = ranker.candidates(host, &batch, |passage| history.allows(passage)).await;
        found.retain(|candidate| !taken.contains(candidate.topic.key.as_str()));
        history.weigh(&mut found);
        candidates.extend(found);
        host.pause().await;
        candidates.order_by(candidate::compare);
        let on_topic = &candidates[..candidates.partition_point(|candidate| !candidate.strays())];
        picks = fill(host, on_topic, places, cited.clone(), &kindness).await;
        // A rerun counts what was written, so that it reads no further than the first run did.
        let is_full = picks.iter().filter(|pick| !pick.is_held).count() == places;
        if is_full || is_topping_up || (duplicates > 0 && !more) {
            break;
        }
    }
    // Under a heading that it is not about, a quote is better only than no entry at all.
    if picks.iter().all(|pick| pick.is_held) && (more || duplicates == 0) {
        candidates.retain(|candidate| picks.iter().all(|pick| pick.key != candidate.topic.key));
        let last_resort = fill(host, &candidates, 1, cited.clone(), &kindness).await;
        picks.extend(last_resort.into_iter().filter(|pick| pick.candidates[0].strays()));
        picks.order_by(|one, other| one.key.cmp(&other.key));
    }
    host.pause().await;
    let is_cited = candidates.iter().any(|candidate| cited.holds(candidate));
    Ok(Plan { picks, duplicates, passed_over: PassedOver { is_cited, ..history.passed_over.get() } })
}

/// The day's past notes and quotes. A copy of a note has the same sentences under another name.
#[derive(Clone, Default)]
struct Cited {
    notes: FxHashSet<VaultPath>,
    quotes: Vec<String>,
}

impl Cited {
    fn by(vault: &Vault, entries: impl Iterator<Item = Entry>) -> Self {
        let mut cited = Self::default();
        for entry in entries {
            cited.notes.extend(entry.notes.first().and_then(|name| Some(vault.resolve(name, "")?.path.clone())));
            cited.quotes.extend(entry.quotes);
        }
        cited
    }

    fn holds(&self, candidate: &Candidate) -> bool {
        self.notes.contains(&candidate.past.path) || self.quotes.contains(&candidate.text())
    }
}

async fn fill(
    host: &Host,
    candidates: &[Candidate],
    places: usize,
    mut cited: Cited,
    kindness: &Kindness<'_>,
) -> Vec<Pick> {
    // A topic's best pair decides, cited today or not, so that a rerun holds the same topics.
    let mut is_held = FxHashMap::<String, bool>::default();
    let mut picks: Vec<Pick> = Vec::new();
    let mut spare = Vec::new();
    for candidate in candidates {
        let key = &candidate.topic.key;
        if picks.iter().any(|pick| pick.key == *key) {
            spare.push(candidate);
            continue;
        }
        if picks.iter().filter(|pick| !pick.is_held).count() == places {
            continue;
        }
        host.pause_after(candidate.past.passages().len()).await;
        let is_painful = kindness.holds(candidate);
        let is_held = *is_held.entry(key.clone()).or_insert(is_painful);
        let is_room = !is_held || picks.iter().filter(|pick| pick.is_held).count() < places;
        if is_room && (is_held || !is_painful) && !cited.holds(candidate) {
            cited.notes.insert(candidate.past.path.clone());
            cited.quotes.push(candidate.text());
            picks.push(Pick { key: key.clone(), is_held, candidates: vec![candidate.clone()] });
        }
    }
    // Each note is offered under one topic only, so that no choice in the preview cites a note twice.
    for candidate in spare {
        let Some(pick) = picks.iter_mut().find(|pick| pick.key == candidate.topic.key) else { continue };
        if pick.candidates.len() == super::ALTERNATIVES {
            continue;
        }
        host.pause_after(candidate.past.passages().len()).await;
        if (pick.is_held || !kindness.holds(candidate))
            && (pick.candidates.iter().any(|other| other.past.path == candidate.past.path)
                || cited.notes.insert(candidate.past.path.clone()))
        {
            pick.candidates.push(candidate.clone());
        }
    }
    picks.order_by(|one, other| one.key.cmp(&other.key));
    picks
}
