//! What a personal note offers: for each structure, the thing of its author's that bears it best.

use super::card::{Card, Fit, Offer};
use super::classify::Domain;
use super::sighting::{self, Sighting};
use super::structures::LIBRARY;
use super::{actuality, salience, things};
use crate::earnest::is_earnest;
use crate::run::Host;
use crate::text::passages::Passage;
use crate::vault::note::Note;
use std::rc::Rc;

/// What each way of coming by a thing is worth, against a listed thing of a sort that suits the structure.
const A_SURE_NOUN: f64 = 100.0;
const A_DOUBTFUL_NOUN: f64 = 50.0;
const UNSUITED: f64 = 0.002;
const UNLISTED: f64 = 1e-6;

pub async fn card<'a>(host: &Host, note: &'a Rc<Note>, prose: Vec<&'a Passage>) -> Card<'a> {
    let listed = things::of_a_life(host, &prose).await;
    let (role, weight) = listed.first().map(|thing| (thing.role.clone(), UNSUITED * thing.weight)).unzip();
    let mut card = Card::new(Domain::Personal, note, prose, role, weight.unwrap_or(0.0) + UNLISTED);
    let listed: Vec<_> = (listed.into_iter())
        .map(|thing| (thing.sort, Offer { role: card.add(thing.role), fit: Fit::Borrowed, weight: thing.weight }))
        .collect();
    for structure in LIBRARY.iter() {
        let suited = listed.iter().find(|(sort, _)| structure.suits(sort));
        let mut offer = suited.map_or(card.plain, |(_, offer)| *offer);
        if let Some(sighting) = sighting::of(structure, Domain::Personal, note, &card.prose) {
            let noun = if sighting.is_sure { A_SURE_NOUN } else { A_DOUBTFUL_NOUN };
            let weight = salience::of(&sighting.role, &card.prose) * noun;
            if weight > offer.weight {
                offer = Offer { fit: fit(&sighting, note), role: card.add(sighting.role), weight };
            }
        }
        card.offers.push(offer);
        host.pause_after_glances(card.prose.len()).await;
    }
    card
}

fn fit(Sighting { role, is_supported, .. }: &Sighting, note: &Note) -> Fit {
    let first = role.sentence.phrase.word_at(role.span.start);
    let is_shown = *is_supported && actuality::is_affirmed(role.sentence, first) && is_earnest(role.sentence, note);
    if is_shown { Fit::Shown } else { Fit::Cast }
}
