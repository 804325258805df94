//! How much a sentence is worth coming back to, before it meets the present.

use crate::settings::Strength;
use crate::text::cues::Cue;
use crate::text::eights;
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::stance::{Stance, StanceKind, length_in_words};
use crate::text::words::{Word, may_be_possessive};

/// A sentence with this many words of substance says an ordinary amount. More than twice as many add nothing.
const USUAL_TERMS: f32 = 6.0;
/// The appraisal is trusted no further than this, so that a long sentence cannot outweigh what the cues say against it.
const SUREST: f32 = 0.9;

pub fn is_strong_enough(stance: &Stance, minimum: Strength) -> bool {
    match minimum {
        Strength::Any => true,
        Strength::Position => stance.kind.takes_a_position(),
        Strength::Firm => stance.is_firm(),
    }
}

/// About 1 for a plain decision that reads on its own.
pub fn of(passage: &Passage) -> f32 {
    *passage.judgements.worth.get_or_init(|| {
        let odds = odds_by_cues(passage) * by_its_wording(passage);
        // Among sound positions, what they meet should decide, and not a merit more or less.
        2.0 * odds / (1.0 + odds)
    })
}

/// For a sentence with no stock phrase. It is the root of the appraisal's odds, since that sees the traces too.
fn by_its_wording(passage: &Passage) -> f32 {
    if passage.language != Language::English || passage.stance.kind.takes_a_position() {
        return 1.0;
    }
    let chance = passage.phrase.appraisal().min(SUREST);
    (chance / (1.0 - chance)).sqrt()
}

fn odds_by_cues(passage: &Passage) -> f32 {
    let stance = &passage.stance;
    let is_personal = stance.has(Cue::FirstPerson);
    let takes_a_position = stance.kind.takes_a_position();
    let has_horizon = stance.has(Cue::Lasting) && !stance.is_story && (takes_a_position || stance.has(Cue::Future));
    let is_lasting = stance.absolute.is_some() || stance.kind == StanceKind::Decision || has_horizon;
    let is_errand = stance.has(Cue::Errand) && matches!(stance.kind, StanceKind::Plan | StanceKind::Observation);
    let is_a_chore = is_errand && !is_lasting && takes_a_position;
    let phrase = &passage.phrase;
    let is_jotting = !phrase.text.ends_with(|c: char| !c.is_alphanumeric() && c != ']');
    // A day or an hour makes a plan an errand, but may be just what an opinion is about.
    let logistics = match stance.kind {
        _ if is_lasting => 0.7,
        _ if is_errand => 0.08,
        _ if stance.has(Cue::Errand) => 0.2,
        StanceKind::Plan | StanceKind::Prediction => 0.2,
        StanceKind::Observation | StanceKind::Question if stance.traces < 3 => 0.2,
        _ => 0.55,
    };
    let factors = [
        (stance.absolute.is_some(), 1.4),
        (stance.has(Cue::Reason), 1.1),
        (!is_personal && takes_a_position, 0.85),
        (is_a_chore, if is_a_chore && is_for_someone(passage) { 0.15 } else { 0.4 }),
        (stance.is_story, if takes_a_position { 0.5 } else { 0.4 }),
        (stance.has(Cue::Logistics), logistics),
        (stance.has(Cue::Pleasantry), 0.4),
        (stance.has(Cue::Leaning), 0.9),
        (stance.has(Cue::Definition) && !is_personal, if stance.leans() { 0.7 } else { 0.4 }),
        (is_jotting, 0.85),
        // Traces prove little in a line that was dashed off.
        (stance.kind == StanceKind::Observation && is_dashed_off(passage), 0.75),
        (eights::occurs_in("://", passage.text()), 0.75),
        (phrase.links_and_tags().len() > 3, 0.75),
    ];
    factors.iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product::<f32>()
        * position(stance)
        * length_factor(passage)
        * content(passage)
}

/// "I'll water Pat's plants" is a favour, whenever it is due.
fn is_for_someone(passage: &Passage) -> bool {
    let phrase = &passage.phrase;
    (1..phrase.words.len()).map(|word| phrase.written(word)).any(|word| {
        let is_owner = word.starts_with(char::is_uppercase) && may_be_possessive(word);
        is_owner || ["him", "her", "his", "he", "she"].contains(&word)
    })
}

fn is_dashed_off(passage: &Passage) -> bool {
    let text = passage.text();
    text.starts_with(char::is_lowercase)
        || !text.ends_with(['.', '。'])
        || text.contains(['(', '（'])
        || passage.phrase.links_and_tags().len() > 2
}

fn position(stance: &Stance) -> f32 {
    match stance.kind {
        StanceKind::Refusal | StanceKind::Decision | StanceKind::Preference | StanceKind::Aversion => 1.0,
        StanceKind::Plan | StanceKind::Belief | StanceKind::Verdict | StanceKind::Prediction | StanceKind::Worry => 0.8,
        // A question mark often only softens a proposal.
        StanceKind::Question if [Cue::Plan, Cue::Verdict, Cue::Belief].iter().any(|cue| stance.has(*cue)) => 0.35,
        StanceKind::Question if stance.has(Cue::FirstPerson) => 0.2,
        StanceKind::Question => 0.1,
        StanceKind::Observation if foretells(stance) => 0.55,
        StanceKind::Observation => match stance.traces {
            0 => 0.08,
            1 => 0.15,
            2 => 0.27,
            3 => 0.4,
            _ => 0.5,
        },
    }
}

/// "The parcel will be delivered" is in the future tense and risks nothing.
fn foretells(stance: &Stance) -> bool {
    stance.has(Cue::Future) && !stance.is_story && (stance.traces > 1 || stance.has(Cue::Lasting))
}

/// "I think we will do it" takes a position on nothing in particular.
fn content(passage: &Passage) -> f32 {
    let is_own = |word: &&Word| word.term.is_some() && !passage.stance.cue.contains(&word.span.start);
    let terms = passage.phrase.words.iter().filter(is_own).count() as f32;
    (2.0 + terms.min(2.0 * USUAL_TERMS)) / (2.0 + USUAL_TERMS)
}

fn length_factor(passage: &Passage) -> f32 {
    match length_in_words(&passage.phrase, passage.language) {
        0..=4 => 0.4,
        5..=7 => 0.75,
        8..=40 => 1.0,
        41..=60 => 0.9,
        _ => 0.4,
    }
}
