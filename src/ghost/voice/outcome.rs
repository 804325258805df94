//! Asks how a plan, an announcement or a forecast turned out.

use super::content::{Content, OPEN_KINDS, standing_alone};
use super::lead::Lead;
use super::spelling::Spelling;
use super::{has_slot, restate, terms, timing, turned, undertaking};
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::{clauses, repeatable};
use chrono::NaiveDate;

const INTENTIONS: [&str; 4] = ["plan", "wish", "decision", "refusal"];
const SETTLED: [&str; 3] = ["decision", "refusal", "rule"];
/// These ask for more than whether a thing came about.
const UNTESTED: [&str; 4] = ["refusal", "decision", "preference", "explanation"];

impl Content {
    /// Adds the question that would show the sentence right or wrong.
    pub(super) fn with_a_test(mut self, sentence: &Passage, spelling: Spelling, today: NaiveDate) -> Self {
        let is_asked = has_slot(&self.slots, "follow-up") || has_slot(&self.slots, "your act");
        if is_asked || sentence.language != Language::English || sentence.is_asked() {
            return self;
        }
        let phrase = &sentence.phrase;
        // A reported stance has a question of its own kind.
        if !has_slot(&self.slots, "said")
            && let Some(question) = undertaking::question(sentence)
        {
            let kind = if SETTLED.contains(&self.kind) { self.kind } else { "undertaking" };
            return Self { kind, clause: self.clause, slots: vec![("follow-up", question)] };
        }
        if self.kind == "belief" && timing::is_over(phrase, phrase.words_in(&self.clause), today) {
            self.kind = "outlook";
        }
        let whole = 0..phrase.words.len();
        // The kind was found for this clause, and another might say the opposite.
        let clause = match self.kind {
            // Only the author's own act can be asked about without its terms.
            "plan" if phrase.is_speaker(phrase.word_at(self.clause.start)) => Some(self.clause.clone()),
            kind if UNTESTED.contains(&kind) || turned::has_terms(phrase) => None,
            _ => standing_alone(sentence, self.clause.start),
        };
        if let Some(question) = clause.and_then(|clause| turned::forecast(sentence, &clause, spelling, today)) {
            self.slots.retain(|(name, _)| !["words", "few words"].contains(name));
            self.slots.push(("follow-up", question));
            self.kind = if OPEN_KINDS.contains(&self.kind) && !self.is_reported() { "outlook" } else { self.kind };
        } else if OPEN_KINDS.contains(&self.kind) && timing::is_a_forecast(phrase, phrase.words_in(&self.clause)) {
            let is_far_off = timing::is_far_off(phrase, whole.clone()) && !timing::is_over(phrase, whole, today);
            self.slots.retain(|(name, _)| !["still", "your claim", "term"].contains(name));
            self.kind = if is_far_off { "long view" } else { "forecast" };
        } else if ["statement", "belief"].contains(&self.kind) {
            self.slots.extend(turned::state(sentence, &self.clause, spelling).map(|question| ("still", question)));
        }
        self
    }

    /// A plan with a condition cannot be reported without it, but "Did you…?" claims nothing.
    pub(super) fn asked_only(sentence: &Passage, spelling: Spelling) -> Option<Self> {
        let phrase = &sentence.phrase;
        let whole = clauses::whole(sentence);
        let speakers = (0..phrase.words.len()).filter(|&word| phrase.is_speaker(word));
        let subjects = speakers.filter(|&word| terms::opens_the_main_clause(sentence, word));
        let opening = Some(phrase.word_at(whole.start)).filter(|_| !clauses::leans(phrase, &whole));
        opening.into_iter().chain(subjects).find_map(|first| {
            let start = phrase.words.get(first)?.span.start;
            let around = Some(clauses::around(sentence, start)).filter(|around| start < around.end)?;
            let act = phrase.word_at(Lead::of(sentence, &(start..around.end))?.end);
            let act_end = turned::end_of_act(phrase, act..phrase.word_at(around.end));
            // "Did you knead?" would ask too little.
            let shortened =
                act_end.filter(|&end| end > act + 1).map(|end| turned::with_its_links(phrase, first..end).end);
            let said = [Some(around.end), shortened].into_iter().flatten().find_map(|end| {
                let mut said = Self::reported(sentence, &(start..end), spelling).filter(|said| said.kind == "plan")?;
                said.slots.retain(|(name, _)| *name == "your act");
                (!said.slots.is_empty()).then_some(said)
            })?;
            let is_in_doubt = turned::has_terms(phrase)
                || !clauses::standing_alone(sentence, start).is_some_and(|clause| clause == around);
            let is_only_timed =
                terms::set_a_time(phrase, phrase.words_in(&(whole.start..start))) && around.end == whole.end;
            Some(Self { kind: if is_in_doubt && !is_only_timed { "contingency" } else { "plan" }, ..said })
        })
    }

    /// "When the roof is done, I will sell" cannot be reported in pieces, but is a plan all the same.
    pub(super) fn after_its_terms(sentence: &Passage, spelling: Spelling) -> Option<Self> {
        let (phrase, whole) = (&sentence.phrase, clauses::whole(sentence));
        let (opening, main) = terms::and_main(sentence)?;
        let kind = restate::kind(sentence, &main).filter(|kind| INTENTIONS.contains(kind))?;
        if let Some(asked) = Self::asked_only(sentence, spelling) {
            return Some(asked);
        }
        if kind == "decision" || !terms::are_open(phrase, &opening) {
            let content = Self::quoted(sentence, &whole).unwrap_or(Self::only_its_kind(kind, &main));
            return Some(Self { kind, clause: main, ..content });
        }
        let condition = repeatable::verbatim(sentence, opening);
        let mut content = Self::only_its_kind("contingency", &main);
        content.slots.extend(condition.map(|words| ("condition", words.into())));
        Some(content)
    }
}
