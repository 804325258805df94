//! Draws one note from each domain: at random, but favouring a pair with a real analogy.

use super::card::Card;
use super::classify::{Domain, Pools};
use super::history::History;
use super::structures::{LIBRARY, Sighting, Structure};
use super::things;
use crate::order::Order;
use crate::own_prose::is_held_back;
use crate::quote;
use crate::run::Host;
use crate::text::passages::Passage;
use crate::text::{pain, words};
use crate::thinking::Today;
use crate::vault::dates::days_before;
use crate::vault::note::Note;
use crate::vault::{Record, Vault};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// How many notes of each domain are looked into.
const HAND: usize = 24;
/// The hand is the most promising of this many, which are judged by the index alone.
const DECK: usize = 600;
/// Counting further signs would only favour long notes.
const ENOUGH_SIGNS: usize = 3;
const OPENING_CHARS: usize = 900;

/// How a pair shows a structure.
#[derive(Clone, Copy)]
struct Fit {
    /// The structure's place in the library.
    index: usize,
    grade: Grade,
    strength: u32,
}

/// Which notes name a role of the structure. The value is its weight in the draw.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Grade {
    Personal = 1,
    /// The technical word may have some other sense.
    TechnicalUnsure = 20,
    Technical = 400,
    BothUnsure = 800,
    Both = 400_000,
}

pub struct Side {
    pub note: Rc<Note>,
    /// What plays the role in this note, as Markdown.
    pub role: String,
    /// The note's clause that names it, word for word.
    pub clause: Option<String>,
    /// The role is one of the structure's, and not merely what the note is about.
    pub has_role: bool,
    /// The first sentences of its prose, which are all that a model is shown.
    pub opening: Vec<String>,
    /// Other words of the note point to the structure too.
    pub shows_structure: bool,
}

pub struct Pair {
    pub technical: Side,
    pub personal: Side,
    pub structure: Option<&'static Structure>,
}

pub async fn pair(host: &Host, vault: &Vault, today: &Today, random: &mut ChaCha8Rng) -> Option<Pair> {
    let pools = Pools::of(host, vault, today).await;
    let personal = hand(host, vault, &pools, Domain::Personal, today, &[], random).await;
    let technical = hand(host, vault, &pools, Domain::Technical, today, &personal, random).await;
    let history = History::of(vault, today.day);
    let pairs = technical.iter().flat_map(|technical| personal.iter().map(move |personal| (technical, personal)));
    let times_used =
        |(technical, personal): &(&Card, &Card)| history.times_paired([&technical.note.path, &personal.note.path]);
    let wear = |card: &Card| history.wear_of_note(&card.note.path);
    let fewest = pairs.clone().map(|pair| times_used(&pair)).min()?;
    let fits: Vec<_> = pairs
        .filter(|pair| times_used(pair) == fewest)
        .map(|(technical, personal)| (technical, personal, best_fit(technical, personal)))
        .collect();
    // The pairs of one structure share its chance, or the vault's commonest would come up every day.
    let mut totals = FxHashMap::<_, (f64, u32)>::default();
    for fit in fits.iter().filter_map(|(_, _, fit)| *fit) {
        let (total, best) = totals.entry((fit.index, fit.grade)).or_default();
        (*total, *best) = (*total + f64::from(fit.strength), fit.strength.max(*best));
    }
    let (technical, personal, fit) = fits
        .choose_weighted(random, |(technical, personal, fit)| {
            let chance = fit.map_or(1.0 / fits.len() as f64, |fit| {
                let (total, best) = totals[&(fit.index, fit.grade)];
                let share = f64::from(fit.strength) / total / history.wear_of_structure(fit.index);
                f64::from(fit.grade as u32) * f64::from(best).sqrt().sqrt() * share
            });
            let structure = fit.map(|fit| fit.index);
            chance * technical.appeal(structure) * personal.appeal(structure) / (wear(technical) * wear(personal))
        })
        .ok()?;

    let side = |card: &Card| {
        let sighting = fit.and_then(|fit| card.sightings[fit.index].as_ref());
        let role = card.role(fit.map(|fit| fit.index));
        Side {
            note: card.note.clone(),
            role: role.map_or_else(|| things::stand_in(card.note, &card.prose), |role| role.name.clone()),
            clause: role
                .and_then(|role| role.clause)
                .filter(|clause| quote::occurs_in(clause, card.note.text()))
                .map(str::to_owned),
            opening: opening(&card.prose),
            has_role: sighting.is_some(),
            shows_structure: sighting.is_some_and(|sighting| sighting.support > 0),
        }
    };
    Some(Pair { technical: side(technical), personal: side(personal), structure: fit.map(|fit| &LIBRARY[fit.index]) })
}

fn opening(prose: &[&Passage]) -> Vec<String> {
    let mut length = 0;
    let fitting = prose.iter().take_while(|passage| {
        length += passage.text().chars().count();
        length <= OPENING_CHARS
    });
    fitting.map(|passage| passage.text().to_owned()).collect()
}

fn best_fit(technical: &Card, personal: &Card) -> Option<Fit> {
    let strength = |sighting: &Sighting| (1 + sighting.support.min(2) as u32) * if sighting.is_central { 8 } else { 1 };
    let fits = technical.sightings.iter().zip(&personal.sightings).enumerate().filter_map(|(index, sightings)| {
        let (grade, strength) = match sightings {
            (Some(technical), Some(personal)) if !share_a_word(&technical.role.name, &personal.role.name) => (
                if technical.is_sure { Grade::Both } else { Grade::BothUnsure },
                strength(technical).pow(2) * strength(personal),
            ),
            (Some(technical), None) => {
                (if technical.is_sure { Grade::Technical } else { Grade::TechnicalUnsure }, strength(technical).pow(2))
            }
            (None, Some(personal)) => (Grade::Personal, strength(personal)),
            _ => return None,
        };
        Some(Fit { index, grade, strength })
    });
    fits.rev().max_by_key(|fit| (fit.grade, fit.strength))
}

/// An analogy maps a relation, not a word: "the backup" is no analogy for "the backups".
fn share_a_word(one: &str, other: &str) -> bool {
    let terms = |text| words::of(text).into_iter().filter_map(|word| word.term);
    one == other || terms(one).any(|term| terms(other).any(|other| other == term))
}

/// A handful of a domain's recent notes, or of all its notes if none is recent. Those that may show a structure come first,
/// above all one that the `other` hand shows.
async fn hand<'a>(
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
    let mut pool = if domain == Domain::Technical { &pools.technical } else { &pools.personal }.clone();
    pool.shuffle(random);
    let is_shown: Vec<bool> =
        (0..LIBRARY.len()).map(|index| other.iter().any(|card| card.sightings[index].is_some())).collect();
    let (recent, older): (Vec<_>, Vec<_>) = pool.into_iter().partition(is_recent);
    let mut cards = Vec::new();
    for pool in [recent, older] {
        let deck = pool.len().min(DECK);
        let holders = vault.holders(&pool[..deck]);
        // The structures take turns, or the vault's favourite subject would fill every hand.
        let mut turns = vec![usize::MAX; deck];
        for (structure, is_shown) in LIBRARY.iter().zip(&is_shown) {
            let promises = structure.promises(domain, deck, &holders).enumerate();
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
        for (_, record) in ordered {
            host.analyse(&record.note).await;
            if pools.has_prose(record) && !is_held_back(vault, &record.note) {
                let is_kind = |sentence: &&Passage| {
                    domain == Domain::Technical || !settings.hold_painful || !pain::is_in(sentence)
                };
                let prose: Vec<_> = pools.prose.sentences(&record.note).filter(is_kind).collect();
                cards.extend((!prose.is_empty()).then(|| Card::of(vault, domain, &record.note, prose)));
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
