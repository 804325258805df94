//! What a technical note offers: a noun that a structure lists, or its main idea as a case of the structure that its words suggest.

use super::card::{Card, Fit, Offer};
use super::classify::Domain;
use super::evidence::Role;
use super::structures::LIBRARY;
use super::{idea, likeness, sighting, trade};
use crate::run::Host;
use crate::text::passages::Passage;
use crate::vault::note::Note;
use std::rc::Rc;

/// What each way of coming by a structure is worth, before the likeness has its say.
const A_SURE_NOUN: f64 = 0.3;
const A_DOUBTFUL_NOUN: f64 = 0.02;
const A_GUESS: f64 = 0.2;
/// For a structure that only the personal note shows, which is the last resort.
const BORROWED: f64 = 1e-13;

/// With a lower chance than this, the likeness makes no guess.
const LEAST_CHANCE: f64 = 0.12;
/// With this chance, it bears a listed noun out.
const AGREEING_CHANCE: f64 = 0.05;
const IF_IT_AGREES: f64 = 3.0;
const WITH_A_CLAUSE: f64 = 2.0;
const WITHOUT_A_TITLE: f64 = 0.3;
/// In a note with no words of the trade, a "container" may be for soup.
const OUT_OF_ITS_TRADE: f64 = 0.3;

pub async fn card<'a>(host: &Host, note: &'a Rc<Note>, prose: Vec<&'a Passage>) -> Card<'a> {
    let title = idea::title(note);
    let chances = likeness::chances(&title, &prose);
    let in_its_trade = if trade::looks_technical(note) { 1.0 } else { OUT_OF_ITS_TRADE };
    let by_its_clause = |role: &Role| if role.clause.is_some() { WITH_A_CLAUSE } else { 1.0 };
    let idea = idea::of(&title, &prose);
    let as_an_idea = in_its_trade * idea.as_ref().map_or(WITHOUT_A_TITLE, by_its_clause);
    let mut card = Card::new(Domain::Technical, note, prose, idea, BORROWED * as_an_idea);
    for (structure, chance) in LIBRARY.iter().zip(chances) {
        let guess = Offer { fit: Fit::Cast, weight: A_GUESS * as_an_idea * chance.powi(3), ..card.plain };
        let guess = if chance >= LEAST_CHANCE { guess } else { card.plain };
        let named = sighting::of(structure, Domain::Technical, note, &card.prose).map(|sighting| {
            let noun = if sighting.is_sure { A_SURE_NOUN } else { A_DOUBTFUL_NOUN * in_its_trade };
            let weight =
                noun * by_its_clause(&sighting.role) * if chance >= AGREEING_CHANCE { IF_IT_AGREES } else { 1.0 };
            let fit = if sighting.is_supported { Fit::Shown } else { Fit::Cast };
            Offer { role: card.add(sighting.role), fit, weight }
        });
        card.offers.push(named.filter(|named| named.weight >= guess.weight).unwrap_or(guess));
        host.pause_after_glances(card.prose.len()).await;
    }
    card
}
