//! Past-you's built-in voice. It fills the frames of `frames.txt` with the quote's own words,
//! and a frame is used only when the quote supplies everything that it needs.

mod content;
mod declared;
mod guessed;
mod lead;
mod nouns;
mod outcome;
mod restate;
mod slots;
mod spelling;
mod statement;
mod subject;
mod tense;
mod terms;
mod theme;
mod timing;
mod turned;
mod undertaking;
mod viewpoint;

pub use slots::time_between;

use super::threads::Thread;
use crate::quote::Quote;
use crate::run::Host;
use crate::text::Span;
use crate::text::fold::Fingerprint;
use crate::text::passages::Passage;
use crate::text::word_list::WordLists;
use chrono::NaiveDate;
use rand::seq::IndexedRandom;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use slots::{Material, Slots};
use unicode_normalization::UnicodeNormalization;

static FRAMES: WordLists = WordLists::new(include_str!("frames.txt"));
/// Slots that repeat the quote's content. An entry does that once.
const RESTATING: [&str; 10] =
    ["words", "few words", "said", "still", "follow-up", "claim", "your claim", "hunch", "your hunch", "your act"];
const NAMING: [&str; 7] = ["subject", "aside", "matter", "thing", "one", "term", "condition"];

/// A question with one of these could not be asked of any other quote, so it is this much likelier.
const POINTED: [(&str, u32); 10] = [
    ("follow-up", 3),
    ("still", 2),
    ("condition", 200),
    ("reason", 200),
    ("still the reason", 200),
    ("obstacle", 200),
    ("other", 200),
    ("term", 10),
    ("matter", 4),
    ("thing", 2),
];

/// All that the voice may know.
pub struct Brief<'a> {
    pub quote: &'a Quote,
    /// Which of the quote's sentences holds the stance.
    pub focus: usize,
    pub subject: &'a Thread,
    /// Whether the current note names the subject, which may be only a note that links to both.
    pub is_named_now: bool,
    pub is_current_the_subject: bool,
    /// The user has asked about a note that is older than the quote.
    pub is_current_older: bool,
    /// The quote's words for some other thing that the current sentence names too.
    pub named: Option<Span>,
    /// The current sentence that it meets. Read only for which of the quote's nouns it has too.
    pub met: Option<&'a Passage>,
    pub current_link: &'a str,
    /// Read only for how it writes a word of the quote.
    pub current_text: &'a str,
    /// Whether the current sentence tells of something that the author did.
    pub is_acted_on: bool,
    /// The old note is no daily note, decision or project, so it may be for reference.
    pub is_of_no_set_kind: bool,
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
    pub async fn react(&mut self, host: &Host, brief: &Brief<'_>) -> String {
        let Some(sentence) = brief.quote.sentences().get(brief.focus) else { return String::new() };
        let Material { kind, mut slots, shared } = slots::of(host, brief, sentence).await;
        let composed: String = brief.quote.text().nfc().collect();
        let seed = Fingerprint::of(&format!("{} {} {composed}", self.seed, brief.today));
        let random = &mut ChaCha8Rng::seed_from_u64(seed.number());
        let relation = if brief.is_acted_on { "acts" } else { "mentions" };
        let asks = ["ask".into(), format!("ask {kind}"), format!("ask {kind} {relation}")];
        let recalls = ["recall".into(), format!("recall {kind}")];
        // What the quote says goes into the opening or into the question, and into one of them if it can.
        let has_own_question =
            ["absolute", "reason", "still the reason", "obstacle", "other"].iter().any(|slot| has_slot(&slots, slot))
                || (has_slot(&slots, "words") && !["words", "question", "guess"].contains(&kind));
        let is_only_quoted = has_slot(&slots, "words");
        let opens_with_it = has_own_question || [true, false, false].choose(random) == Some(&true);
        let mut recall = if opens_with_it { self.say(&recalls, restates, &mut slots, random) } else { None };
        let ask = self.say(&asks, restates, &mut slots, random);
        recall = recall.or_else(|| self.say(&recalls, restates, &mut slots, random));
        let stress = recall.as_ref().and_then(|_| self.say(&["stress".into()], |_| true, &mut slots, random));
        if recall.is_some() {
            slots.push(("told", String::new()));
        }
        let is_reported = (recall.is_some() || ask.is_some()) && !is_only_quoted;
        // With only a quotation from its notes, an entry would fit any other.
        let is_bare = !is_reported && !["shared", "in common", "other"].iter().any(|slot| has_slot(&slots, slot));
        let ask = ask.or_else(|| self.say(&asks[1..], |frame| is_bare && names_a_thing(frame), &mut slots, random));
        let ask = ask.or_else(|| self.say(&asks, |_| true, &mut slots, random));
        let ask = ask.or_else(|| self.say(&["last resort".into()], |_| true, &mut slots, random));
        let names_it =
            |text: &Option<String>| text.as_ref().zip(shared.as_ref()).is_some_and(|(text, name)| text.contains(name));
        // An entry that says nothing of its quote would fit any other.
        let must_name_it = !is_reported && !self.used.last().is_some_and(|frame| names_a_thing(frame));
        let recall =
            recall.or_else(|| self.say(&recalls, |frame| must_name_it && names_a_thing(frame), &mut slots, random));
        let thing = slots.iter().find(|(slot, _)| ["matter", "thing"].contains(slot));
        let is_asked_about = ask.as_ref().zip(thing).is_some_and(|(ask, (_, name))| ask.contains(name));
        let recall = recall
            .or_else(|| self.say(&recalls, |frame| !(is_asked_about && names_a_thing(frame)), &mut slots, random));
        // A name said three times is what makes prose sound like a form.
        let has_named_it = names_it(&recall) && (names_it(&ask) || !has_slot(&slots, "told"));
        if has_named_it && has_slot(&slots, "shared") {
            slots.retain(|(name, _)| *name != "shared");
            slots.push(("it", String::new()));
        }
        let nows =
            if brief.is_current_older { vec!["older".into()] } else { vec!["now".into(), format!("now {relation}")] };
        let now = self.say(&nows, |_| true, &mut slots, random);
        [recall, stress, now, ask].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// One sentence from any of `sections`. Later sections are more particular, and likelier.
    fn say(
        &mut self,
        sections: &[String],
        is_wanted: impl Fn(&'static str) -> bool,
        slots: &mut Slots,
        random: &mut ChaCha8Rng,
    ) -> Option<String> {
        let mut frames = Vec::new();
        for (section, fit) in sections.iter().zip([1, 30, 60]) {
            let fillable = FRAMES
                .lines(section)
                .filter(|frame| is_wanted(frame) && slot_names(frame).all(|name| has_slot(slots, name)));
            frames.extend(
                fillable.map(|frame| (frame, fit * point_of(frame) * if self.used.contains(&frame) { 1 } else { 200 })),
            );
        }
        let (frame, _) = *frames.choose_weighted(random, |(_, weight)| *weight).ok()?;
        self.used.push(frame);
        let sentence = fill(frame, slots);
        if restates(frame) {
            slots.retain(|(name, _)| !RESTATING.contains(name));
        }
        Some(sentence)
    }
}

fn restates(frame: &'static str) -> bool {
    slot_names(frame).any(|slot| RESTATING.contains(&slot))
}

fn names_a_thing(frame: &'static str) -> bool {
    slot_names(frame).any(|slot| NAMING.contains(&slot))
}

fn point_of(frame: &'static str) -> u32 {
    POINTED.iter().find(|(slot, _)| slot_names(frame).any(|name| name == *slot)).map_or(1, |(_, weight)| *weight)
}

fn has_slot(slots: &Slots, name: &str) -> bool {
    slots.iter().any(|(slot, _)| *slot == name)
}

fn slot_names(frame: &'static str) -> impl Iterator<Item = &'static str> {
    frame.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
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
