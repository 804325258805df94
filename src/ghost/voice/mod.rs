//! Past-you's built-in voice. It fills the frames of `frames.txt` with the quote's own words,
//! and a frame is used only when the quote supplies everything that it needs.

mod clauses;
mod restate;
mod slots;
mod subject;

pub use slots::time_between;

use super::meeting::Relation;
use super::threads::Thread;
use crate::quote::Quote;
use crate::text::Span;
use crate::text::fold::Fingerprint;
use crate::text::stance::StanceKind;
use crate::text::word_list;
use chrono::NaiveDate;
use rand::seq::IndexedRandom;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use slots::Slots;

const FRAMES: &str = include_str!("frames.txt");
/// Slots that repeat the quote's content. An entry does that once.
const RESTATING: [&str; 7] = ["words", "all", "phrase", "said", "claim", "your claim", "your act"];

/// All that the voice may know.
pub struct Brief<'a> {
    pub quote: &'a Quote,
    /// Which of the quote's sentences holds the stance.
    pub focus: usize,
    pub subject: &'a Thread,
    /// How surely the quote is about the subject, which may be only something that the two notes share.
    pub aboutness: f32,
    /// The quote's words for some other thing that the current sentence names too.
    pub named: Option<Span>,
    /// A rare word of the quote, other than the subject, that the current sentence uses too.
    pub shared_word: Option<Span>,
    pub current_link: &'a str,
    pub relation: Relation,
    pub today: NaiveDate,
}

pub struct Voice {
    seed: u32,
    /// Frames already used in this run.
    used: Vec<&'static str>,
}

impl Voice {
    pub fn new(seed: u32) -> Self {
        Self { seed, used: Vec::new() }
    }

    /// Two to four sentences, the last a question.
    pub fn react(&mut self, brief: &Brief) -> String {
        let Some(sentence) = brief.quote.sentences().get(brief.focus) else { return String::new() };
        let mut slots = slots::of(brief, sentence);
        let mut random = ChaCha8Rng::seed_from_u64(
            Fingerprint::of(&format!("{} {} {}", self.seed, brief.today, brief.quote.text())).number(),
        );
        let (kind, relation) =
            (kind_section(slots::kind_towards_subject(brief, sentence)), relation_section(brief.relation));
        // A question that can name the matter leaves the quote's clause to the opening.
        let kept = has_slot(&slots, "matter").then(|| slots.iter().position(|(name, _)| *name == "words")).flatten();
        let kept = kept.map(|index| slots.remove(index));
        // The question chooses first, since it must hold something of the quote's own.
        let ask =
            self.say(&[&format!("ask {kind} {relation}"), &format!("ask {kind}"), "ask"], &mut slots, &mut random);
        let has_named_matter = !has_slot(&slots, "matter");
        slots.extend(kept.filter(|_| has_named_matter));
        let mut say = |sections: &[&str]| self.say(sections, &mut slots, &mut random);
        let ask = ask.or_else(|| say(&["last resort"]));
        let recall = say(&[&format!("recall {kind}"), "recall"]);
        let stress = say(&["stress"]);
        let now = say(&[&format!("now {relation}"), "now"]);
        [recall, stress, now, ask].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// One sentence from any of `sections`, the most particular first. Frames that use more of the quote's own words are likelier.
    fn say(&mut self, sections: &[&str], slots: &mut Slots, random: &mut ChaCha8Rng) -> Option<String> {
        let has = |name: &str| slots.iter().any(|(slot, _)| *slot == name);
        let mut frames = Vec::new();
        for (section, fit) in sections.iter().rev().zip([1, 6, 12]) {
            let fillable = word_list::lines(FRAMES, section).filter(|frame| slot_names(frame).all(has));
            frames.extend(fillable.map(|frame| {
                (
                    frame,
                    fit * slot_names(frame).map(slot_weight).product::<u32>()
                        * if self.used.contains(&frame) { 1 } else { 200 },
                )
            }));
        }
        let (frame, _) = *frames.choose_weighted(random, |(_, weight)| *weight).ok()?;
        self.used.push(frame);
        let sentence = fill(frame, slots);
        let uses = |name: &str| slot_names(frame).any(|slot| slot == name);
        let has_restated = RESTATING.iter().any(|name| uses(name));
        // Saying the same words or the same span of time twice is what makes prose sound like a form.
        slots.retain(|(name, _)| match *name {
            "cue" => !uses("cue") && !has_restated,
            "absolute" | "hedged" => !uses("cue") && !uses("words") && !uses(name),
            name if RESTATING.contains(&name) => !has_restated,
            "When" | "when" | "span" => !uses("When") && !uses("when") && !uses("span"),
            name => !uses(name),
        });
        let has_named_it = (uses("words") && has_slot(slots, "words name subject"))
            || ((uses("said") || uses("claim")) && has_slot(slots, "names subject"));
        // The question comes last, so nothing can lean on its words.
        if !frame.ends_with('?') && (uses("subject") || uses("topic") || has_named_it) {
            slots.retain(|(name, _)| !matches!(*name, "subject" | "topic"));
            slots.push(("it", String::new()));
        }
        Some(sentence)
    }
}

fn has_slot(slots: &Slots, name: &str) -> bool {
    slots.iter().any(|(slot, _)| *slot == name)
}

fn slot_names(frame: &'static str) -> impl Iterator<Item = &'static str> {
    frame.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

fn slot_weight(name: &str) -> u32 {
    match name {
        "said" => 100,
        "words" | "claim" | "your claim" | "your act" => 30,
        "matter" => 50,
        "subject" | "aside" | "thing" | "word" | "all" => 8,
        "phrase" => 4,
        "topic" => 3,
        "cue" => 2,
        _ => 1,
    }
}

/// In one pass, so that braces in the user's own words stay as they are.
fn fill(frame: &str, slots: &Slots) -> String {
    let mut pieces = frame.split('{');
    let mut sentence = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        sentence.extend(slots.iter().find(|(slot, _)| *slot == name).map(|(_, value)| value.as_str()));
        sentence.push_str(rest);
    }
    sentence
}

fn kind_section(kind: StanceKind) -> &'static str {
    match kind {
        StanceKind::Refusal => "refusal",
        StanceKind::Decision => "decision",
        StanceKind::Plan => "plan",
        StanceKind::Prediction => "prediction",
        StanceKind::Preference | StanceKind::Aversion => "preference",
        StanceKind::Belief | StanceKind::Verdict => "belief",
        StanceKind::Worry => "worry",
        StanceKind::Question => "question",
        StanceKind::Observation => "observation",
    }
}

fn relation_section(relation: Relation) -> &'static str {
    match relation {
        Relation::Turns | Relation::Acts => "acts",
        Relation::StillPlans | Relation::Restates => "repeats",
        Relation::Mentions => "mentions",
    }
}
