//! How much a sentence is worth coming back to, before it meets the present.

use crate::settings::Strength;
use crate::text::Span;
use crate::text::cues::Cue;
use crate::text::passages::Passage;
use crate::text::stance::{Stance, StanceKind};

/// Past this many characters a second sentence makes a quote harder to read.
const ROOM_FOR_TWO: usize = 240;
/// A cue after this many words is an afterthought.
const LATE_CUE: usize = 12;

pub fn is_strong_enough(stance: &Stance, minimum: Strength) -> bool {
    match minimum {
        Strength::Any => true,
        Strength::Position => stance.kind.takes_a_position(),
        Strength::Firm => stance.is_firm(),
    }
}

/// About 1 for a plain decision that reads on its own.
pub fn of(passage: &Passage) -> f32 {
    let stance = &passage.stance;
    let is_personal = stance.has(Cue::FirstPerson);
    let is_lasting = stance.absolute.is_some() || stance.kind == StanceKind::Decision;
    let phrase = &passage.phrase;
    let own_terms =
        phrase.words.iter().filter(|word| word.term.is_some() && !stance.cue.contains(&word.span.start)).count();
    let is_jotting = !phrase.text.ends_with(|c: char| !c.is_alphanumeric() && c != ']')
        && !passage.language.is_written_without_spaces();
    let factors = [
        (stance.absolute.is_some(), 1.15),
        (stance.has(Cue::Reason), 1.15),
        (stance.has(Cue::Hedge), 0.9),
        (!is_personal, 0.75),
        (stance.kind == StanceKind::Plan && stance.has(Cue::Errand) && !is_lasting, 0.65),
        (
            stance.kind.takes_a_position()
                && phrase.word_at(stance.cue.start) > LATE_CUE
                && !passage.language.is_written_without_spaces(),
            0.7,
        ),
        (stance.has(Cue::Narrative), if stance.kind.takes_a_position() { 0.85 } else { 0.4 }),
        (stance.has(Cue::Logistics), if is_lasting { 0.7 } else { 0.2 }),
        (stance.has(Cue::Pleasantry), 0.4),
        (stance.has(Cue::Leaning), 0.7),
        (stance.has(Cue::Definition) && !is_personal, if stance.kind.takes_a_position() { 0.85 } else { 0.4 }),
        (own_terms < 2, 0.6),
        (is_jotting, 0.8),
        (passage.text().contains("://"), 0.5),
        (phrase.links_and_tags().len() > 3, 0.75),
    ];
    factors.iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product::<f32>()
        * position(stance)
        * length_factor(passage)
}

fn position(stance: &Stance) -> f32 {
    match stance.kind {
        StanceKind::Refusal | StanceKind::Decision | StanceKind::Worry => 1.0,
        StanceKind::Aversion | StanceKind::Belief => 0.95,
        StanceKind::Prediction | StanceKind::Verdict | StanceKind::Plan | StanceKind::Preference => 0.85,
        StanceKind::Question => 0.2,
        // A position may be taken in words that no list holds. These are its traces.
        StanceKind::Observation => {
            match [stance.has(Cue::FirstPerson), stance.has(Cue::Negation), stance.absolute.is_some()] {
                [true, true, _] | [_, true, true] => 0.5,
                [_, true, _] | [_, _, true] => 0.35,
                [true, ..] => 0.2,
                _ => 0.12,
            }
        }
    }
}

fn length_factor(passage: &Passage) -> f32 {
    let words = passage.phrase.words.len();
    match if passage.language.is_written_without_spaces() { words * 2 / 3 } else { words } {
        0..=4 => 0.5,
        5..=7 => 0.8,
        8..=40 => 1.0,
        41..=60 => 0.75,
        _ => 0.4,
    }
}

/// The sentences to quote for the one at `index`, and a factor for how well they read on their own.
/// `names_subject` says whether that sentence names what the pair shares.
pub fn extent(passages: &[Passage], index: usize, names_subject: bool, may_add: impl Fn(usize) -> bool) -> (Span, f32) {
    let passage = &passages[index];
    let fits = |other: usize| may_add(other) && passages[other].text().len() + passage.text().len() <= ROOM_FOR_TWO;
    let dangles = |passage: &Passage| passage.stance.has(Cue::Dangling);
    let leans_back = passage.gap.is_some() && index > 0 && fits(index - 1) && !dangles(&passages[index - 1]);
    if dangles(passage) && !names_subject {
        return if leans_back { (index - 1..index + 1, 0.3) } else { (index..index + 1, 0.15) };
    }
    let explains = |next: &Passage| {
        next.gap.is_some() && !next.stance.has(Cue::Logistics) && (next.stance.has(Cue::Reason) || dangles(next))
    };
    let end = if passages.get(index + 1).is_some_and(explains) && fits(index + 1) { index + 2 } else { index + 1 };
    (index..end, if dangles(passage) { 0.6 } else { 1.0 })
}
