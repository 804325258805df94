//! What a technical note offers: its main idea, as a case of each structure that its words suggest.

use super::card::{Card, Fit, Offer};
use super::classify::Domain;
use super::evidence::Role;
use super::sighting::{self, Sighting};
use super::structures::LIBRARY;
use super::{idea, likeness, trade};
use crate::text::passages::Passage;
use crate::vault::Vault;
use crate::vault::note::Note;
use std::rc::Rc;

/// A structure with a lower chance than this is not the note's, unless the note names it.
const LEAST_CHANCE: f64 = 0.12;
/// Whatever has a name is a handle on some detail, so this structure is never far wrong.
const OF_ANY_IDEA: (&str, f64) = ("abstraction", 0.15);
/// What a structure is worth that only the personal note shows, as a chance.
const BORROWED: f64 = 0.003;
/// The likeness knows only English, and few of a field's words.
const LEAST_CHANCE_OF_A_NAMED_ONE: f64 = 0.06;
const WITH_A_CLAUSE: f64 = 4.0;
/// In a note with no words of the trade, a "container" may be for soup.
const OUT_OF_ITS_TRADE: f64 = 0.3;

pub fn card<'a>(vault: &Vault, note: &'a Rc<Note>, prose: Vec<&'a Passage>) -> Card<'a> {
    let title = idea::title(note);
    let chances = likeness::chances(&title, &prose);
    let (role, naming) = idea::of(vault, note, &title, &prose);
    let in_its_trade = if trade::looks_technical(note) { 1.0 } else { OUT_OF_ITS_TRADE };
    let weight = |role: Option<&Role>, chance: f64| {
        chance.powi(3) * in_its_trade * if role.is_some_and(|role| role.clause.is_some()) { WITH_A_CLAUSE } else { 1.0 }
    };
    let for_certain = naming * weight(role.as_ref(), 1.0);
    let mut card = Card::new(note, prose, role, for_certain * BORROWED.powi(3));
    let (plain, is_titled) = (card.plain, naming == idea::BY_ITS_TITLE);
    let as_its_idea = |chance: f64| Offer { fit: Fit::Suggested, weight: for_certain * chance.powi(3), ..plain };
    for (structure, chance) in LIBRARY.iter().zip(chances) {
        let chance = if is_titled && structure.id == OF_ANY_IDEA.0 { chance.max(OF_ANY_IDEA.1) } else { chance };
        let is_guessed = chance >= LEAST_CHANCE;
        let guessed = if is_guessed { as_its_idea(chance) } else { card.plain };
        let named = sighting::of(structure, Domain::Technical, note, &card.prose).map(|sighting| {
            let chance = raised(chance, &sighting);
            // A listed word in passing says less than the title does.
            if is_titled && !sighting.is_sure && is_guessed {
                return as_its_idea(chance);
            }
            let weight = weight(Some(&sighting.role), chance);
            let fit = if sighting.is_supported { Fit::Shown } else { Fit::Cast };
            Offer { role: card.add(sighting.role), fit, weight }
        });
        card.offers.push(named.filter(|named| named.weight >= guessed.weight).unwrap_or(guessed));
    }
    card
}

/// The chance of a structure, given that the note has one of its nouns.
fn raised(chance: f64, sighting: &Sighting) -> f64 {
    let evidence = match (sighting.is_sure, sighting.is_central) {
        (true, true) => 20.0,
        (true, false) => 6.0,
        (false, true) => 2.5,
        (false, false) => 1.5,
    };
    let likely = chance.max(LEAST_CHANCE_OF_A_NAMED_ONE) * evidence;
    likely / (likely + 1.0 - chance)
}
