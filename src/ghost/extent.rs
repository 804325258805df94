//! Which sentences to quote, so that a position reads on its own.

use crate::text::Span;
use crate::text::cues::Cue;
use crate::text::passages::Passage;
use crate::text::phrases::Name;

/// Past this many bytes a second sentence makes a quote harder to read.
const ROOM_FOR_TWO: usize = 240;
/// A sentence that the position needs is worth more room than one that only adds to it.
const ROOM_FOR_A_LEAD: usize = 400;
const FEW_TERMS: usize = 3;

/// The nearest place where a sentence's subject is named.
#[derive(Clone, Copy, PartialEq)]
pub enum Named {
    InIt,
    JustBefore,
    Elsewhere,
}

impl Named {
    pub fn find(passages: &[Passage], index: usize, subject: &Name) -> Self {
        let names = |index: usize| passages[index].phrase.naming(subject).is_some();
        match () {
            () if names(index) => Self::InIt,
            () if index > 0 && names(index - 1) => Self::JustBefore,
            () => Self::Elsewhere,
        }
    }
}

/// The sentences to quote for the one at `index`, and a factor for how well they read on their own.
pub fn of(passages: &[Passage], index: usize, named: Named, may_add: impl Fn(usize) -> bool) -> (Span, f32) {
    let passage = &passages[index];
    let fits =
        |other: usize, room: usize| may_add(other) && passages[other].text().len() + passage.text().len() <= room;
    let dangles = |passage: &Passage| passage.stance.has(Cue::Dangling);
    let has_lead = passage.gap.is_some() && index > 0 && fits(index - 1, ROOM_FOR_A_LEAD);
    // "I think that was the wrong way round" has little to say even once its "that" is known.
    let with_its_lead = if dangles(passage) && passage.phrase.terms().count() <= FEW_TERMS { 0.4 } else { 0.9 };
    if has_lead && named == Named::JustBefore {
        return (index - 1..index + 1, with_its_lead);
    }
    if dangles(passage) && named != Named::InIt {
        let leans_back = has_lead && !dangles(&passages[index - 1]);
        return if leans_back { (index - 1..index + 1, 0.7 * with_its_lead) } else { (index..index + 1, 0.08) };
    }
    let explains = |next: &Passage| {
        // In "He also ate four biscuits", the pronoun goes on with a story and not with the position.
        let goes_on = next.stance.has(Cue::Reason) || (dangles(next) && !next.stance.is_story);
        next.gap.is_some() && !next.stance.has(Cue::Logistics) && goes_on
    };
    let is_explained = passages.get(index + 1).is_some_and(explains) && fits(index + 1, ROOM_FOR_TWO);
    (index..index + 1 + usize::from(is_explained), if dangles(passage) { 0.6 } else { 1.0 })
}
