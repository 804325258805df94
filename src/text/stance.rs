//! What a sentence does: the position it takes, and what makes it better or worse to come back to.

use super::Span;
use super::cues::{self, Cue};
use super::language::Language;
use super::phrases::Phrase;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum StanceKind {
    /// A decision against something.
    Refusal,
    Decision,
    Plan,
    Prediction,
    Preference,
    /// A preference against something.
    Aversion,
    Belief,
    /// A belief that is stated as a fact: "X is overkill".
    Verdict,
    Worry,
    Question,
    Observation,
}

impl StanceKind {
    pub fn takes_a_position(self) -> bool {
        !matches!(self, Self::Question | Self::Observation)
    }

    /// For explanations: "a plan".
    pub fn noun(self) -> &'static str {
        match self {
            Self::Refusal | Self::Decision => "a decision",
            Self::Plan => "a plan",
            Self::Prediction => "a prediction",
            Self::Preference | Self::Aversion => "a preference",
            Self::Belief | Self::Verdict => "a belief",
            Self::Worry => "a worry",
            Self::Question => "an open question",
            Self::Observation => "an observation",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Stance {
    pub kind: StanceKind,
    /// The words that signal the kind. Empty for an observation.
    pub cue: Span,
    /// A word such as "never" or "always".
    pub absolute: Option<Span>,
    signals: u32,
}

impl Stance {
    pub fn of(phrase: &Phrase, language: Language) -> Self {
        let text = phrase.text.as_str();
        let mut found = cues::find(text, &phrase.words, language);
        for (cue, span) in &mut found {
            if kind_of(*cue).is_some() && is_aside(text, span, *cue, language) {
                *cue = Cue::Hedge;
            } else if *cue == Cue::Pronoun && !has_noun_before(phrase, span.start, language) {
                *cue = Cue::Dangling;
            }
        }
        if tells_the_time(text) {
            found.push((Cue::Logistics, 0..0));
        }
        let signals = found.iter().fold(0, |signals, (cue, _)| signals | 1 << *cue as u32);
        let absolute = found.iter().find(|(cue, _)| *cue == Cue::Absolute).map(|(_, span)| span.clone());
        let (kind, cue) = if text.trim_end_matches(['*', '_', ')', ' ']).ends_with(['?', '？']) {
            (StanceKind::Question, 0..0)
        } else {
            strongest(&found).unwrap_or((StanceKind::Observation, 0..0))
        };
        Self { kind, cue, absolute, signals }
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.signals & 1 << cue as u32 != 0
    }

    /// Whether it leans away from its subject.
    pub fn is_against(&self) -> bool {
        matches!(self.kind, StanceKind::Refusal | StanceKind::Aversion | StanceKind::Worry) || self.has(Cue::Negation)
    }

    /// Whether it takes a position, or shows traces of one in words that no list holds.
    pub fn leans(&self) -> bool {
        self.kind.takes_a_position() || self.absolute.is_some() || self.has(Cue::Negation)
    }

    pub fn is_firm(&self) -> bool {
        let is_decided = matches!(self.kind, StanceKind::Refusal | StanceKind::Decision);
        self.kind.takes_a_position() && !self.has(Cue::Hedge) && (is_decided || self.absolute.is_some())
    }
}

/// A cue in brackets, or a trailing ", I think", qualifies a sentence and does not govern it.
fn is_aside(text: &str, cue: &Span, kind: Cue, language: Language) -> bool {
    let after = text[cue.end..].trim_start();
    let trails = kind == Cue::Belief
        && cue.start > 0
        && language == Language::English
        && !after.starts_with(|c: char| c.is_alphanumeric() || "[*_#:".contains(c));
    trails || is_in_brackets(text, cue.start)
}

fn has_noun_before(phrase: &Phrase, position: usize, language: Language) -> bool {
    let mut terms = (0..phrase.word_at(position)).filter(|&word| phrase.words[word].term.is_some());
    // Where nouns cannot be told, as at the start of a sentence or in Chinese, enough terms stand in for one.
    terms.clone().count() > 2
        || terms.any(|word| phrase.is_nominal(word) || (word == 0 && !language.is_written_without_spaces()))
}

pub fn is_in_brackets(text: &str, position: usize) -> bool {
    text[..position]
        .rfind(['(', ')', '（', '）'])
        .is_some_and(|at| text[at..].starts_with(['(', '（']) && !text[..at].ends_with([':', ']']))
}

/// "14:20", "7pm".
fn tells_the_time(text: &str) -> bool {
    text.as_bytes()
        .windows(3)
        .any(|window| matches!(window, [b'0'..=b'9', b':', b'0'..=b'5'] | [b'0'..=b'9', b'a' | b'p', b'm']))
}

/// The first cue governs the sentence ("I doubt I will…"), and of those that overlap it, the longest.
/// A verdict is one word anywhere, so it counts only where nothing else does.
fn strongest(found: &[(Cue, Span)]) -> Option<(StanceKind, Span)> {
    let stances = || found.iter().filter_map(|(cue, span)| Some((kind_of(*cue)?, span.clone())));
    let (_, first) = stances().find(|(kind, _)| *kind != StanceKind::Verdict).or_else(|| stances().next())?;
    stances().filter(|(_, span)| span.start == first.start).rev().max_by_key(|(_, span)| span.end)
}

fn kind_of(cue: Cue) -> Option<StanceKind> {
    Some(match cue {
        Cue::Refusal => StanceKind::Refusal,
        Cue::Decision => StanceKind::Decision,
        Cue::Plan => StanceKind::Plan,
        Cue::Prediction => StanceKind::Prediction,
        Cue::Preference => StanceKind::Preference,
        Cue::Aversion => StanceKind::Aversion,
        Cue::Belief => StanceKind::Belief,
        Cue::Verdict => StanceKind::Verdict,
        Cue::Worry => StanceKind::Worry,
        Cue::Wondering => StanceKind::Question,
        _ => return None,
    })
}
