//! The positions that a personal note takes. One can bear an analogy where none of the note's nouns can.

use super::evidence::Role;
use super::things;
use crate::earnest::is_earnest;
use crate::text::appraisal::bent::{self, Bent};
use crate::text::clauses;
use crate::text::cues::Cue;
use crate::text::passages::Passage;
use crate::vault::note::Note;

/// The least chance that a sentence holds a clear position.
const LIKELY: f32 = 0.55;
/// In words. A shorter one leans on the sentences around it.
const SHORTEST: usize = 7;

pub struct Thought<'a> {
    pub role: Role<'a>,
    /// It is likely a plan or a decision. That picks the experiment, and is never said.
    pub is_an_intention: bool,
    /// From 0 to 1.
    pub clarity: f64,
}

/// The clearest that can be quoted whole.
pub fn best<'a>(note: &Note, prose: &[&'a Passage]) -> Option<Thought<'a>> {
    let may_be_one = |sentence: &&Passage| {
        let is_slight = [Cue::Dangling, Cue::Logistics, Cue::Pleasantry].iter().any(|cue| sentence.stance.has(*cue));
        (sentence.stance.leans() || sentence.stance.has(Cue::Future))
            && !is_slight
            && sentence.phrase.words.len() >= SHORTEST
            && sentence.phrase.appraisal() >= LIKELY
    };
    let thought = |sentence: &'a Passage| {
        let role = Role::of_the_whole(sentence, clauses::whole(sentence)).filter(|_| is_earnest(sentence, note))?;
        let is_an_intention = bent::of(&sentence.phrase) == Bent::Resolve;
        Some(Thought { role, is_an_intention, clarity: sentence.phrase.appraisal().into() })
    };
    let thoughts = things::english(prose).filter(may_be_one).filter_map(thought);
    thoughts.max_by(|one, other| one.clarity.total_cmp(&other.clarity))
}
