//! The kind of a sentence in which neither an opening nor a set phrase shows one. It is a guess, so it only picks the question.

use super::content::Content;
use super::{has_slot, timing};
use crate::text::appraisal::bent::{self, Bent};
use crate::text::cues::Cue;
use crate::text::language::Language;
use crate::text::passages::Passage;

/// These ask nothing of a stance.
const VAGUE_KINDS: [&str; 4] = ["words", "news", "remark", "scene"];
/// The guess was learned on sentences that say something. Below this appraisal, most are routine.
const LEAST_APPRAISAL: f32 = 0.15;

impl Content {
    pub(super) fn with_a_guessed_kind(mut self, sentence: &Passage) -> Self {
        let phrase = &sentence.phrase;
        let is_open = VAGUE_KINDS.contains(&self.kind) && !has_slot(&self.slots, "follow-up");
        if !is_open || sentence.language != Language::English || sentence.is_asked() {
            return self;
        }
        // The guess is about the whole sentence, and the question follows what was said of it.
        let is_most = 2 * phrase.words_in(&self.clause).len() > phrase.words.len();
        if (!self.slots.is_empty() && !is_most) || phrase.appraisal() < LEAST_APPRAISAL {
            return self;
        }
        self.kind = match bent::of(phrase) {
            // One cannot stick to a "perhaps".
            Bent::Resolve if sentence.stance.has(Cue::Hedge) => return self,
            Bent::Resolve => "likely resolve",
            Bent::Forecast if timing::may_recur(phrase) => return self,
            Bent::Forecast if timing::is_far_off(phrase, 0..phrase.words.len()) => "long view",
            Bent::Forecast => "forecast",
            Bent::Worry => "likely worry",
            Bent::Hope => "likely hope",
            Bent::View => "likely view",
            Bent::Doubt => "likely doubt",
            Bent::Other => return self,
        };
        if self.slots.is_empty() {
            self.slots.push(("told", String::new()));
        }
        self
    }
}
