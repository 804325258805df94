//! From ranked candidates to the day's entries: rest, feedback, kindness, duplicates and the limit.

use super::candidate::{self, Candidate};
use super::kindness::Kindness;
use super::rank::{Grouping, Ranker};
use super::shortlist::BATCH;
use super::sides::{Scope, Sides};
use crate::order::Order;
use crate::run::Host;
use crate::text::entries::Entry;
use crate::text::fold::collapse_whitespace;
use crate::text::passages::Passage;
use crate::vault::boundary::label;
use crate::vault::dates::days_before;
use crate::vault::{Vault, VaultPath};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::Cell;

/// A topic that had an entry this recently gives way to fresh ones.
const RECENT_DAYS: u32 = 5;
const RECENT_FACTOR: f32 = 0.1;
const DULL_FACTOR: f32 = 0.05;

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
    /// A quote was passed over because it is resting or dull.
    pub has_withheld: bool,
}

/// Why there is nothing to write.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missing {
    CurrentNotes,
    PastNotes,
    Pair,
    Quote,
}

pub async fn plan(
    host: &Host,
    vault: &Vault,
    scope: &Scope,
    written_today: &[Entry],
    more: bool,
) -> Result<Plan, Missing> {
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
    let taken: FxHashSet<&str> = written_today.iter().filter_map(|entry| entry.topic.as_deref()).collect();
    let duplicates = taken.iter().filter(|key| ranker.has_topic(key)).count();
    let places = (vault.settings().entries_per_run as usize).saturating_sub(if more { 0 } else { duplicates });
    if places == 0 {
        return Ok(Plan { picks: Vec::new(), duplicates, has_withheld: false });
    }

    host.pause().await;
    let history = History::of(vault, scope);
    let cited = written_today.iter().filter(|entry| entry.topic.is_some());
    let cited: FxHashSet<_> =
        cited.filter_map(|entry| Some(vault.resolve(entry.notes.first()?, "")?.path.clone())).collect();
    let kindness = Kindness::new(vault, &sides);
    let (mut candidates, mut picks) = (Vec::new(), Vec::new());
    let mut unread = ranker.shortlist().into_iter().peekable();
    while unread.peek().is_some() {
        let is_topping_up = picks.iter().any(|pick: &Pick| !pick.is_held);
        let is_new = |key: &str| !taken.contains(key) && picks.iter().all(|pick| pick.key != key);
        let is_due = |&past: &usize| !is_topping_up || ranker.offers_topic(past, is_new);
        let batch: Vec<usize> = unread.by_ref().filter(is_due).take(BATCH).collect();
        let mut found = ranker.candidates(host, &batch, |passage| !history.is_resting(passage)).await;
        found.retain(|candidate| !taken.contains(candidate.topic.key.as_str()) && !history.is_settled(candidate));
        found.iter_mut().for_each(|candidate| candidate.score *= history.factor(candidate));
        candidates.extend(found);
        host.pause().await;
        candidate::sort(&mut candidates);
        picks = fill(&candidates, places, cited.clone(), &kindness);
        // A rerun counts what was written, so that it reads no further than the first run did.
        let is_full = picks.iter().filter(|pick| !pick.is_held).count() == places;
        if is_full || is_topping_up || (duplicates > 0 && !more) {
            break;
        }
    }
    Ok(Plan { picks, duplicates, has_withheld: history.has_withheld.get() })
}

fn fill(candidates: &[Candidate], places: usize, mut cited: FxHashSet<VaultPath>, kindness: &Kindness) -> Vec<Pick> {
    // A topic's best pair decides, cited today or not, so that a rerun holds the same topics.
    let mut is_held = FxHashMap::<String, bool>::default();
    let mut picks: Vec<Pick> = Vec::new();
    let mut spare = Vec::new();
    for candidate in candidates {
        let key = &candidate.topic.key;
        let is_picked = picks.iter().any(|pick| pick.key == *key);
        if !is_picked && picks.iter().filter(|pick| !pick.is_held).count() == places {
            continue;
        }
        let is_painful = kindness.holds(candidate);
        let is_held = *is_held.entry(key.clone()).or_insert(is_painful);
        let is_room = !is_held || picks.iter().filter(|pick| pick.is_held).count() < places;
        if (is_painful && !is_held) || cited.contains(&candidate.past.path) && !is_picked {
            continue;
        }
        if is_picked {
            spare.push(candidate);
        } else if is_room {
            cited.insert(candidate.past.path.clone());
            picks.push(Pick { key: key.clone(), is_held, candidates: vec![candidate.clone()] });
        }
    }
    // Each note is offered under one topic only, so that no choice in the preview cites a note twice.
    for candidate in spare {
        let Some(pick) = picks.iter_mut().find(|pick| pick.key == candidate.topic.key) else { continue };
        if pick.candidates.len() < super::ALTERNATIVES
            && (pick.candidates.iter().any(|other| other.past.path == candidate.past.path)
                || cited.insert(candidate.past.path.clone()))
        {
            pick.candidates.push(candidate.clone());
        }
    }
    picks.order_by(|one, other| one.key.cmp(&other.key));
    picks
}

/// What earlier days' entries and the user's feedback say. Entries are read from the vault, so every device agrees.
struct History {
    /// Quotes that are resting or were called dull.
    withheld: String,
    has_withheld: Cell<bool>,
    recent_topics: FxHashSet<String>,
    dull_topics: FxHashSet<String>,
    settled_topics: FxHashSet<String>,
}

impl History {
    fn of(vault: &Vault, scope: &Scope) -> Self {
        let settings = vault.settings();
        let since = |days: u32| {
            let earlier_days = days_before(scope.today, days)..scope.today;
            vault.entries().filter(move |entry| entry.run.is_some_and(|run| earlier_days.contains(&run)))
        };
        let resting = since(settings.rest_days.saturating_sub(1)).flat_map(|entry| &entry.quotes);
        let labels = |typed: &[String]| typed.iter().map(|typed| label(typed)).collect();
        Self {
            withheld: resting.chain(&settings.dull_quotes).map(|quote| collapse_whitespace(quote) + "\n").collect(),
            has_withheld: Cell::new(false),
            recent_topics: since(RECENT_DAYS).filter_map(|entry| entry.topic.clone()).collect(),
            dull_topics: labels(&settings.dull_topics),
            settled_topics: labels(&settings.settled_topics),
        }
    }

    fn is_resting(&self, passage: &Passage) -> bool {
        let is_resting = !self.withheld.is_empty() && self.withheld.contains(passage.text());
        self.has_withheld.set(self.has_withheld.get() || is_resting);
        is_resting
    }

    fn is_settled(&self, candidate: &Candidate) -> bool {
        is_about_any(candidate, &self.settled_topics)
    }

    fn factor(&self, candidate: &Candidate) -> f32 {
        let factors = [(&self.recent_topics, RECENT_FACTOR), (&self.dull_topics, DULL_FACTOR)];
        factors.iter().filter(|(topics, _)| is_about_any(candidate, topics)).map(|(_, factor)| factor).product()
    }
}

fn is_about_any(candidate: &Candidate, topics: &FxHashSet<String>) -> bool {
    topics.contains(&candidate.topic.key) || topics.contains(&candidate.subject.key)
}
