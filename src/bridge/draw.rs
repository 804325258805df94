//! Draws one note from each domain: at random, but favouring a pair with a real analogy.

use super::card::{Card, Fit};
use super::classify::{Domain, Pools};
use super::history::History;
use super::structures::{LIBRARY, Structure};
use super::{hand, things};
use crate::quote;
use crate::run::Host;
use crate::text::passages::Passage;
use crate::thinking::Today;
use crate::vault::Vault;
use crate::vault::note::Note;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use std::rc::Rc;

const OPENING_CHARS: usize = 900;
/// An analogy maps a relation, not a word: "the backup" is no analogy for "the backups".
const WITH_A_SHARED_WORD: f64 = 1e-6;

pub struct Side {
    pub note: Rc<Note>,
    /// What plays the role in this note, as Markdown.
    pub role: String,
    /// The note's clause that names it, word for word.
    pub clause: Option<String>,
    pub fit: Fit,
    /// The first sentences of its prose, which are all that a model is shown.
    pub opening: Vec<String>,
}

pub struct Pair {
    pub technical: Side,
    pub personal: Side,
    pub structure: Option<&'static Structure>,
}

pub async fn pair(host: &Host, vault: &Vault, today: &Today, random: &mut ChaCha8Rng) -> Option<Pair> {
    let pools = Pools::of(host, vault, today).await;
    let personal = hand::of(host, vault, &pools, Domain::Personal, today, &[], random).await;
    let technical = hand::of(host, vault, &pools, Domain::Technical, today, &personal, random).await;
    let history = History::of(vault, today.day);
    let pairs = technical.iter().flat_map(|technical| personal.iter().map(move |personal| [technical, personal]));
    let times_used = |cards: &[&Card; 2]| history.times_paired(cards.map(|card| &card.note.path));
    let fewest = pairs.clone().map(|cards| times_used(&cards)).min()?;
    let wear = |cards: [&Card; 2]| cards.iter().map(|card| history.wear_of_note(&card.note.path)).product::<f64>();
    let pairs: Vec<_> = pairs.filter(|cards| times_used(cards) == fewest).map(|cards| (cards, wear(cards))).collect();
    host.pause().await;

    // A structure is as likely as its best pair, or the vault's commonest would come up every day.
    let chance = |structure: Option<usize>| {
        let best = pairs.iter().map(|(cards, wear)| weight(*cards, structure) / wear).fold(0.0, f64::max);
        (structure, best / structure.map_or(1.0, |index| history.wear_of_structure(index)))
    };
    let structures: Vec<_> = (0..LIBRARY.len()).map(Some).chain([None]).map(chance).collect();
    let (structure, _) = *structures.choose_weighted(random, |(_, chance)| *chance).ok()?;
    let (cards, _) = pairs.choose_weighted(random, |(cards, wear)| weight(*cards, structure) / wear).ok()?;
    let [technical, personal] = cards.map(|card| side(vault, card, structure));
    Some(Pair { technical, personal, structure: structure.map(|index| &LIBRARY[index]) })
}

/// `structure` is a place in the library. One of the two notes must suggest it.
fn weight(cards: [&Card; 2], structure: Option<usize>) -> f64 {
    let [one, other] = cards.map(|card| card.offer(structure));
    if structure.is_some() && one.fit == Fit::Borrowed && other.fit == Fit::Borrowed {
        return 0.0;
    }
    let share_a_word = (cards[0].role(one).zip(cards[1].role(other)))
        .is_some_and(|(one, other)| one.terms.iter().any(|term| other.terms.contains(term)));
    one.weight * other.weight * if share_a_word { WITH_A_SHARED_WORD } else { 1.0 }
}

fn side(vault: &Vault, card: &Card, structure: Option<usize>) -> Side {
    let offer = card.offer(structure);
    let central = offer.role.is_none().then(|| things::central(vault, card.domain, card.note, &card.prose)).flatten();
    let role = card.role(offer).or(central.as_ref());
    let clause = role.and_then(|role| role.clause).filter(|clause| quote::occurs_in(clause, card.note.text()));
    Side {
        note: card.note.clone(),
        role: role.map_or_else(|| things::stand_in(card.note, &card.prose), |role| role.name.clone()),
        clause: clause.map(str::to_owned),
        fit: offer.fit,
        opening: opening(&card.prose),
    }
}

fn opening(prose: &[&Passage]) -> Vec<String> {
    let mut length = 0;
    let fitting = prose.iter().take_while(|passage| {
        length += passage.text().chars().count();
        length <= OPENING_CHARS
    });
    fitting.map(|passage| passage.text().to_owned()).collect()
}
