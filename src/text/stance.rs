//! What a sentence does: the position it takes, and what makes it better or worse to come back to.

use super::Span;
use super::cues::{self, Cue};
use super::language::Language;
use super::phrases::Phrase;
use super::{deeds, eights, hearsay};
use serde::Serialize;
use tsify::Tsify;

/// In a longer sentence, a negation this many words from the stance belongs to some other clause.
const REACH_OF_A_NEGATION: usize = 5;
const SHORT_SENTENCE: usize = 20;
/// With this many traces, a sentence is taken to hold a position in words that no list has.
const TELLING_TRACES: u8 = 2;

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
            Self::Refusal => "a refusal",
            Self::Decision => "a decision",
            Self::Plan => "a plan",
            Self::Prediction => "a prediction",
            Self::Preference => "a preference",
            Self::Aversion => "an aversion",
            Self::Belief => "a belief",
            Self::Verdict => "a verdict",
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
    /// Whether it reports something that the author did.
    pub is_deed: bool,
    /// Whether it starts out in the past tense, before any stance or future: "Asked if she should go".
    pub is_story: bool,
    /// How many signs of a position it shows, apart from its cue.
    pub traces: u8,
    /// Whether a negation stands near enough to the stance to turn it round.
    is_negated: bool,
    signals: u64,
}

impl Stance {
    pub fn of(phrase: &Phrase, language: Language) -> Self {
        let text = phrase.text.as_str();
        let mut found = cues::find(text, &phrase.words, language);
        found.retain(|(cue, span)| *cue != Cue::Reported || !is_said_by_the_author(phrase, span));
        let stances: Vec<Span> =
            found.iter().filter(|(cue, _)| kind_of(*cue).is_some()).map(|(_, span)| span.clone()).collect();
        for (cue, span) in &mut found {
            if kind_of(*cue).is_some() && is_aside(text, span, *cue, language) {
                *cue = Cue::Hedge;
            } else if *cue == Cue::Pronoun && !has_noun_before(phrase, span.start, &stances, language) {
                *cue = Cue::Dangling;
            } else if *cue == Cue::Dangling && points_at_its_noun(phrase, span) {
                *cue = Cue::Leaning;
            } else if (*cue == Cue::Saying && hearsay::has_another_subject(phrase, span, language))
                || (*cue == Cue::InTheViewOf && hearsay::gives_anothers_view(phrase, span))
            {
                *cue = Cue::Reported;
            }
        }
        if tells_the_time(text) {
            found.extend([(Cue::Logistics, 0..0), (Cue::Errand, 0..0)]);
        }
        if language.is_written_without_spaces() && hearsay::names_a_speaker(text) {
            found.push((Cue::Reported, 0..0));
        }
        if deeds::tells_of_one(phrase, language) {
            found.push((Cue::Action, 0..0));
        }
        let signals = found.iter().fold(0, |signals, (cue, _)| signals | 1 << *cue as u32);
        let absolute = found.iter().find(|(cue, _)| *cue == Cue::Absolute).map(|(_, span)| span.clone());
        let (kind, cue) = if text.trim_end_matches(['*', '_', ')', ' ']).ends_with(['?', '？']) {
            (StanceKind::Question, 0..0)
        } else {
            strongest(&found).unwrap_or((StanceKind::Observation, 0..0))
        };
        let spans = |wanted: Cue| found.iter().filter(move |(cue, _)| *cue == wanted).map(|(_, span)| span);
        let is_negated = spans(Cue::Negation).any(|span| {
            phrase.words.len() <= SHORT_SENTENCE
                || phrase.word_at(span.start).abs_diff(phrase.word_at(cue.start)) <= REACH_OF_A_NEGATION
        });
        // Any sentence shows a few traces if it is long enough.
        let by_chance = length_in_words(phrase, language) / SHORT_SENTENCE;
        let marks = [Cue::FirstPerson, Cue::Negation, Cue::Absolute].map(|cue| spans(cue).take(1).count());
        let traces = (spans(Cue::Trace).take(3).count() + marks.iter().sum::<usize>()).saturating_sub(by_chance) as u8;
        let is_deed = deeds::opens_with_one(phrase, language);
        let past_verb = deeds::regular_past_verbs(phrase, language).next().map(|word| phrase.words[word].span.start);
        let past_at = spans(Cue::Narrative).map(|span| span.start).chain(past_verb).chain(is_deed.then_some(0)).min();
        let view_at = spans(Cue::Future).chain((!cue.is_empty()).then_some(&cue)).map(|span| span.start).min();
        let is_story = past_at.is_some_and(|past| view_at.is_none_or(|view| past < view));
        Self { kind, cue, absolute, is_deed, is_story, traces, is_negated, signals }
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.signals & 1 << cue as u32 != 0
    }

    /// Whether it leans away from its subject.
    pub fn is_against(&self) -> bool {
        matches!(self.kind, StanceKind::Refusal | StanceKind::Aversion | StanceKind::Worry) || self.is_negated
    }

    /// Whether it takes a position, or shows traces of one in words that no list holds.
    pub fn leans(&self) -> bool {
        self.kind.takes_a_position() || (self.traces >= TELLING_TRACES && !self.is_deed)
    }

    pub fn is_firm(&self) -> bool {
        let is_decided = matches!(self.kind, StanceKind::Refusal | StanceKind::Decision);
        self.kind.takes_a_position() && !self.has(Cue::Hedge) && (is_decided || self.absolute.is_some())
    }
}

/// Comparable between languages: a word of Chinese or Japanese takes about a character and a half.
pub fn length_in_words(phrase: &Phrase, language: Language) -> usize {
    if language.is_written_without_spaces() { phrase.words.len() * 2 / 3 } else { phrase.words.len() }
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

/// "I suggested", "je ne pense pas", where the same verb after another subject reports someone else.
fn is_said_by_the_author(phrase: &Phrase, verb: &Span) -> bool {
    let word = phrase.word_at(verb.start);
    let distance = 1 + usize::from(phrase.is_preceded_by(word, 1, "ne also always never"));
    phrase.is_joined(word) && phrase.is_preceded_by(word, distance, "i je ich eu yo")
}

fn has_noun_before(phrase: &Phrase, position: usize, stances: &[Span], language: Language) -> bool {
    let is_in_cue = |word: usize| stances.iter().any(|cue| cue.contains(&phrase.words[word].span.start));
    let mut terms = (0..phrase.word_at(position)).filter(|&word| phrase.words[word].term.is_some() && !is_in_cue(word));
    // Where nouns cannot be told, as at the start of a sentence or in Chinese, enough terms stand in for one.
    terms.clone().count() > if language.is_written_without_spaces() { 6 } else { 2 }
        || terms.any(|word| phrase.is_nominal(word) || (word == 0 && !language.is_written_without_spaces()))
}

/// "This town" says what it means, where "This helps" does not.
fn points_at_its_noun(phrase: &Phrase, span: &Span) -> bool {
    let next = phrase.word_at(span.end);
    let may_be_a_verb = ["s", "ed", "ly"].iter().any(|ending| phrase.written(next).ends_with(ending));
    ["This", "That"].contains(&&phrase.text[span.clone()])
        && phrase.is_joined(next)
        && phrase.words[next].term.is_some()
        && !may_be_a_verb
}

pub fn is_in_brackets(text: &str, position: usize) -> bool {
    !eights::is_plain_without([(b'(', b'(')], &text[..position])
        && text[..position]
            .rfind(['(', ')', '（', '）'])
            .is_some_and(|at| text[at..].starts_with(['(', '（']) && !text[..at].ends_with([':', ']']))
}

/// "14:20", "7pm".
fn tells_the_time(text: &str) -> bool {
    let first_digit = eights::find_in([(b'0', b'9')], text.as_bytes(), 0);
    text.as_bytes()[first_digit..]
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
