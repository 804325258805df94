//! Draws one note from each domain: at random, but favouring a pair with a real analogy.

use super::classify::{Domain, Pools};
use super::nouns;
use super::structures::{LIBRARY, Sighting, Structure};
use crate::own_prose::is_held_back;
use crate::run::Host;
use crate::text::passages::Passage;
use crate::text::{clauses, words};
use crate::thinking::Today;
use crate::vault::dates::days_before;
use crate::vault::note::Note;
use crate::vault::{Record, Vault, VaultPath};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use std::rc::Rc;

/// How many notes of each domain are looked into.
const HAND: usize = 24;
/// The hand is the most promising of this many, which are judged by the index alone.
const DECK: usize = 600;
/// Counting further signs would only favour long notes.
const ENOUGH_SIGNS: usize = 3;
/// How much likelier a pair is if both notes name a role of one structure. Such pairs are few among many.
const SHARED: u64 = 1_000_000;
/// How much less likely a note is for each bridge that it has been in.
const WEAR: f64 = 200.0;
const OPENING_CHARS: usize = 900;

/// A structure's place in the library, and how well a pair shows it.
type Fit = (usize, u64);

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

struct Card<'a> {
    note: &'a Rc<Note>,
    /// One for each structure of the library.
    sightings: Vec<Option<Sighting>>,
    central: Option<nouns::Central>,
    prose: Vec<&'a Passage>,
}

pub async fn pair(host: &Host, vault: &Vault, today: &Today, random: &mut ChaCha8Rng) -> Option<Pair> {
    let pools = Pools::of(vault, today);
    host.pause().await;
    let personal = hand(host, vault, &pools, Domain::Personal, today, &[], random).await;
    let technical = hand(host, vault, &pools, Domain::Technical, today, &personal, random).await;
    let used = used_pairs(vault);
    let pairs = technical.iter().flat_map(|technical| personal.iter().map(move |personal| (technical, personal)));
    let times_used = |(technical, personal): &(&Card, &Card)| {
        used.iter().filter(|pair| **pair == [&technical.note.path, &personal.note.path]).count()
    };
    let wear = |card: &Card| {
        let bridges = used.iter().filter(|pair| pair.contains(&&card.note.path));
        bridges.take(4).map(|_| WEAR).product::<f64>()
    };
    let fewest = pairs.clone().map(|pair| times_used(&pair)).min()?;
    let fits: Vec<_> = pairs
        .filter(|pair| times_used(pair) == fewest)
        .map(|(technical, personal)| (technical, personal, best_fit(technical, personal)))
        .collect();
    let weights = fits.iter().map(|(technical, personal, fit)| {
        let wording = (wording(technical, *fit) * wording(personal, *fit)) as f64;
        fit.map_or(1, |(_, weight)| weight) as f64 * wording / (wear(technical) * wear(personal))
    });
    let weighed: Vec<_> = fits.iter().zip(weights).collect();
    // A structure that many pairs show would otherwise come up every day.
    let place_of = |fit: &Option<Fit>| fit.map_or(LIBRARY.len(), |(index, _)| index);
    let mut totals = vec![0.0_f64; LIBRARY.len() + 1];
    for ((_, _, fit), weight) in &weighed {
        totals[place_of(fit)] += weight;
    }
    let ((technical, personal, fit), _) =
        weighed.choose_weighted(random, |((_, _, fit), weight)| weight / totals[place_of(fit)].sqrt()).ok()?;

    let side = |card: &Card| {
        let sighting = fit.and_then(|(index, _)| card.sightings[index].as_ref());
        let prose = &card.prose;
        let role =
            sighting.map(|sighting| &sighting.role).or(card.central.as_ref().map(|central| &central.phrase)).cloned();
        Side {
            note: card.note.clone(),
            role: role.unwrap_or_else(|| nouns::stand_in(card.note, prose)),
            clause: place(card, *fit).and_then(|place| clause(prose, place)).map(str::to_owned),
            opening: opening(prose),
            has_role: sighting.is_some(),
            shows_structure: sighting.is_some_and(|sighting| sighting.support > 0),
        }
    };
    Some(Pair {
        technical: side(technical),
        personal: side(personal),
        structure: fit.map(|(index, _)| &LIBRARY[index]),
    })
}

/// A note that has a noun phrase and a clause to offer is far likelier than one that has none.
fn wording(card: &Card, fit: Option<Fit>) -> u64 {
    let has_clause = place(card, fit).is_some_and(|place| clause(&card.prose, place).is_some());
    let weight = match &card.central {
        _ if fit.is_some_and(|(index, _)| card.sightings[index].is_some()) => 60,
        Some(central) if central.is_telling => 40,
        Some(_) => 5,
        None => 1,
    };
    weight * if has_clause { 6 } else { 1 }
}

fn place(card: &Card, fit: Option<Fit>) -> Option<(usize, usize)> {
    let sighting = fit.and_then(|(index, _)| card.sightings[index].as_ref());
    sighting.map(|sighting| sighting.place).or(card.central.as_ref().map(|central| central.place))
}

fn clause<'a>(prose: &[&'a Passage], (at, position): (usize, usize)) -> Option<&'a str> {
    let sentence = prose.get(at).filter(|sentence| !sentence.text().ends_with(['?', '？']))?;
    let clause = || clauses::standing_alone(sentence, position).filter(|clause| clause.contains(&position));
    clauses::verbatim(sentence, clauses::whole(sentence)).or_else(|| clauses::verbatim(sentence, clause()?))
}

fn opening(prose: &[&Passage]) -> Vec<String> {
    let mut length = 0;
    let fitting = prose.iter().take_while(|passage| {
        length += passage.text().chars().count();
        length <= OPENING_CHARS
    });
    fitting.map(|passage| passage.text().to_owned()).collect()
}

/// The structure that fits best, and the pair's weight in the draw.
fn best_fit(technical: &Card, personal: &Card) -> Option<Fit> {
    let fits = technical.sightings.iter().zip(&personal.sightings).enumerate().filter_map(|(index, sightings)| {
        let strength = |sighting: &Sighting| {
            let factor = |is_so: bool, factor: u64| if is_so { factor } else { 1 };
            (1 + sighting.support.min(2) as u64) * factor(sighting.is_sure, 4) * factor(sighting.is_central, 6)
        };
        let weight = match sightings {
            (Some(technical), Some(personal)) if !share_a_word(&technical.role, &personal.role) => {
                SHARED * strength(technical).pow(2) * strength(personal)
            }
            (Some(technical), None) => 2 * strength(technical).pow(2),
            (None, Some(personal)) => 1 + strength(personal),
            _ => return None,
        };
        Some((index, weight))
    });
    fits.rev().max_by_key(|(_, weight)| *weight)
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
    let card = |record: &'a Record| {
        let prose: Vec<_> = pools.prose.sentences(&record.note).collect();
        Card {
            note: &record.note,
            sightings: LIBRARY.iter().map(|structure| structure.sighting(domain, &record.note, &prose)).collect(),
            central: nouns::central(vault, domain, &record.note, &prose),
            prose,
        }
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
            promising.sort_by_key(|(_, signs)| std::cmp::Reverse(ENOUGH_SIGNS.min(*signs)));
            for (turn, (note, _)) in promising.into_iter().enumerate() {
                turns[note] = turns[note].min(turn + if *is_shown { 0 } else { HAND });
            }
            host.pause().await;
        }
        let mut turns = turns.into_iter();
        let mut ordered: Vec<_> = pool.into_iter().map(|record| (turns.next(), record)).collect();
        ordered[..deck].sort_by_key(|(turn, _)| *turn);
        for (_, record) in ordered {
            host.analyse(&record.note).await;
            if pools.has_prose(record) && !is_held_back(vault, &record.note) {
                cards.push(card(record));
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

fn used_pairs(vault: &Vault) -> Vec<[&VaultPath; 2]> {
    let bridges = vault.entries().filter(|entry| entry.topic.is_none());
    bridges
        .filter_map(|entry| {
            Some([&vault.resolve(entry.notes.first()?, "")?.path, &vault.resolve(entry.notes.get(1)?, "")?.path])
        })
        .collect()
}
