//! What one note has to offer a bridge.

use super::classify::Domain;
use super::evidence::Role;
use super::structures::{self, LIBRARY, Sighting};
use super::things::{self, Central, Thing};
use crate::text::passages::Passage;
use crate::vault::Vault;
use crate::vault::note::Note;
use std::rc::Rc;

const WITH_A_CLAUSE: f64 = 10.0;
/// In a note with no words of the trade, a "container" may be for soup.
const OUT_OF_ITS_TRADE: f64 = 0.05;

/// Where a role comes from. The value is its weight in the draw, so steep that a note that was in one bridge, with
/// something to say, beats a new one with nothing.
#[derive(Clone, Copy)]
enum Source {
    Mentioned = 3,
    Repeated = 20,
    Owned = 2_000,
    Listed = 3_000,
    Suited = 1_000_000,
    Structure = 1_500_000,
}

pub struct Card<'a> {
    pub note: &'a Rc<Note>,
    pub prose: Vec<&'a Passage>,
    /// One for each structure of the library.
    pub sightings: Vec<Option<Sighting<'a>>>,
    things: Vec<Thing<'a>>,
    /// Looked for only where no listed thing would outrank it.
    central: Option<Central<'a>>,
    is_out_of_its_trade: bool,
}

impl<'a> Card<'a> {
    pub fn of(vault: &Vault, domain: Domain, note: &'a Rc<Note>, prose: Vec<&'a Passage>) -> Self {
        let things = if domain == Domain::Personal { things::of_a_life(&prose) } else { Vec::new() };
        Self {
            note,
            sightings: LIBRARY.iter().map(|structure| structure.sighting(domain, note, &prose)).collect(),
            central: if things.is_empty() { things::central(vault, domain, note, &prose) } else { None },
            things,
            is_out_of_its_trade: domain == Domain::Technical && !structures::looks_technical(note),
            prose,
        }
    }

    /// `structure` is a place in the library.
    pub fn role(&self, structure: Option<usize>) -> Option<&Role<'a>> {
        self.casting(structure).map(|(role, _)| role)
    }

    /// How well the note's half of the bridge would read.
    pub fn appeal(&self, structure: Option<usize>) -> f64 {
        let Some((role, source)) = self.casting(structure) else { return 1.0 };
        let is_sure = structure.and_then(|index| self.sightings[index].as_ref()).is_some_and(|seen| seen.is_sure);
        let clause = if role.clause.is_some() { WITH_A_CLAUSE } else { 1.0 };
        f64::from(source as u32) * clause * if self.is_out_of_its_trade && !is_sure { OUT_OF_ITS_TRADE } else { 1.0 }
    }

    fn casting(&self, structure: Option<usize>) -> Option<(&Role<'a>, Source)> {
        let sighting = structure.and_then(|index| self.sightings[index].as_ref());
        let is_suited =
            |thing: &&Thing| structure.is_none_or(|index| LIBRARY[index].suits.iter().any(|sort| sort == thing.sort));
        (sighting.map(|sighting| (&sighting.role, Source::Structure)))
            .or_else(|| self.things.iter().find(is_suited).map(|thing| (&thing.role, Source::Suited)))
            .or_else(|| self.things.first().map(|thing| (&thing.role, Source::Listed)))
            .or(self.central.as_ref().map(|central| (&central.role, source_of(central))))
    }
}

fn source_of(central: &Central) -> Source {
    match central {
        Central { is_owned: true, .. } => Source::Owned,
        Central { is_repeated: true, .. } => Source::Repeated,
        _ => Source::Mentioned,
    }
}
