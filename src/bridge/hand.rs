//! Picks the few notes of a domain that a bridge looks into.

use super::card::{Card, Fit};
use super::classify::{Domain, Pools};
use super::structures::LIBRARY;
use super::{personal, technical};
use crate::order::Order;
use crate::own_prose::is_held_back;
use crate::run::Host;
use crate::thinking::Today;
use crate::vault::dates::days_before;
use crate::vault::roster::Roster;
use crate::vault::{Record, Vault};
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

/// How many notes of each domain are looked into.
const HAND: usize = 24;
/// The hand is the most promising of this many, which are judged by the index alone.
const DECK: usize = 600;
/// Counting further signs would only favour long notes.
const ENOUGH_SIGNS: usize = 3;

/// A handful of a domain's recent notes, or else of its older ones, and of those dated ahead only if it has no others.
/// Those that may show a structure come first, above all one that the `other` hand shows.
pub async fn of<'a>(
    host: &Host,
    vault: &Vault,
    pools: &Pools<'a>,
    domain: Domain,
    today: &Today,
    other: &[Card<'_>],
    random: &mut ChaCha8Rng,
) -> Vec<Card<'a>> {
    let settings = vault.settings();
    let recent = days_before(today.day, settings.bridge_recency_days)..=today.day;
    let is_recent = |record: &&Record| {
        record.reading.dates.as_ref().is_ok_and(|dates| {
            recent.contains(&dates.effective) || dates.updated.is_some_and(|updated| recent.contains(&updated))
        })
    };
    let is_ahead = |record: &&Record| record.reading.dates.as_ref().is_ok_and(|dates| dates.effective > today.day);
    let mut pool = if domain == Domain::Technical { &pools.technical } else { &pools.personal }.clone();
    pool.shuffle(random);
    let is_shown: Vec<bool> =
        (0..LIBRARY.len()).map(|index| other.iter().any(|card| card.offers[index].fit != Fit::Borrowed)).collect();
    let (recent, others): (Vec<_>, Vec<_>) = pool.into_iter().partition(is_recent);
    let (ahead, older) = others.into_iter().partition(is_ahead);
    let mut cards = Vec::new();
    for pool in [recent, older, ahead] {
        for record in by_promise(host, vault, domain, pool, &is_shown).await {
            host.analyse(&record.note).await;
            if pools.has_prose(record) && !is_held_back(vault, &record.note) {
                let prose = match domain {
                    Domain::Technical => pools.prose.sentences(&record.note).collect(),
                    Domain::Personal => pools.prose.bearable_sentences(&record.note),
                };
                match domain {
                    _ if prose.is_empty() => {}
                    Domain::Technical => cards.push(technical::card(host, &record.note, prose).await),
                    Domain::Personal => cards.push(personal::card(host, &record.note, prose).await),
                }
                host.pause().await;
            }
            if cards.len() == HAND {
                break;
            }
        }
        if !cards.is_empty() {
            break;
        }
    }
    cards
}

/// `is_shown` has a place for each structure.
async fn by_promise<'a>(
    host: &Host,
    vault: &Vault,
    domain: Domain,
    pool: Vec<&'a Record>,
    is_shown: &[bool],
) -> Vec<&'a Record> {
    if pool.len() <= HAND {
        return pool;
    }
    let deck = pool.len().min(DECK);
    let roster = Roster::of(vault, pool[..deck].iter().copied());
    // The structures take turns, or the vault's favourite subject would fill every hand.
    let mut turns = vec![usize::MAX; deck];
    for (structure, is_shown) in LIBRARY.iter().zip(is_shown) {
        let promises = structure.promises(domain, &roster).enumerate();
        let mut promising: Vec<_> = promises.filter(|(_, signs)| *signs > 0).collect();
        promising.order_by_key(|(_, signs)| std::cmp::Reverse(ENOUGH_SIGNS.min(*signs)));
        for (turn, (note, _)) in promising.into_iter().enumerate() {
            turns[note] = turns[note].min(turn + if *is_shown { 0 } else { HAND });
        }
        host.pause().await;
    }
    let mut turns = turns.into_iter();
    let mut ordered: Vec<_> = pool.into_iter().map(|record| (turns.next(), record)).collect();
    ordered[..deck].order_by_key(|(turn, _)| *turn);
    ordered.into_iter().map(|(_, record)| record).collect()
}
