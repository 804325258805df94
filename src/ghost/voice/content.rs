//! Chooses the clause of a quote that says most, and how to say it.

use super::slots::Slots;
use super::spelling::Spelling;
use super::subject::Thing;
use super::{Brief, declared, has_slot, restate, tense};
use crate::earnest::is_earnest;
use crate::text::clauses::{self, bare_word};
use crate::text::cues::Cue;
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::stance::StanceKind;
use crate::text::tagger::Part;
use crate::text::{Span, grammar, repeatable};

/// A question that holds more of the quote than this is hard to follow.
const FEW_WORDS: usize = 12;
/// A reference note says "I" less often than once in this many sentences.
const SENTENCES_PER_I: usize = 10;
/// A "but" after one of these tells of an obstacle, and does not take it back.
pub const AIMS: [&str; 4] = ["plan", "wish", "decision", "question"];
/// These say nothing of the stance, so a set phrase may.
pub const OPEN_KINDS: [&str; 4] = ["words", "statement", "news", "remark"];
/// These have frames that say what sort of thing the quote was.
const TELLING: [&str; 8] = ["refusal", "decision", "plan", "outlook", "prediction", "belief", "worry", "explanation"];
const QUESTION_WORDS: [&str; 23] = [
    "what", "why", "how", "who", "where", "which", "is", "are", "do", "does", "can", "could", "should", "would",
    "will", "am", "did", "shall", "was", "were", "have", "has", "when",
];

pub struct Content {
    /// The section of the frames that suits it.
    pub kind: &'static str,
    pub clause: Span,
    pub slots: Slots,
}

impl Content {
    pub fn of(brief: &Brief, sentence: &Passage, spelling: Spelling, thing: Option<&Thing>) -> Self {
        let whole = clauses::whole(sentence);
        let bare = || Self { kind: "words", clause: whole.clone(), slots: Slots::new() };
        if !is_earnest(sentence, brief.quote.source().note()) {
            return Self::quoted(sentence, &whole).map_or_else(bare, |quoted| Self { kind: "words", ..quoted });
        }
        let shared = thing.filter(|thing| thing.is_shared).map(|thing| thing.span.start);
        let anchors = cue(sentence).into_iter().chain(shared).chain([0]);
        let main: Vec<Span> = anchors.filter_map(|position| standing_alone(sentence, position)).collect();
        let others = || clauses::all(sentence).into_iter().filter_map(|clause| standing_alone(sentence, clause.start));
        let on_shared = main.iter().find(|clause| shared.is_some_and(|thing| clause.contains(&thing))).cloned();
        let is_conditional = clauses::all(sentence).len() <= 2 && clauses::opens_with_a_condition(sentence);
        let pointed = [after_a_concession(sentence), on_shared, is_conditional.then(|| whole.clone())];

        let reported = |clause: &Span| Self::reported(sentence, clause, spelling);
        let lasting = |clause: Span| reported(&clause).filter(|said| !tense::PASSING.contains(&said.kind));
        // A story that only leads up to a position is not what the quote says.
        let beside_the_cue = |clause: Span| if cue(sentence).is_some() { lasting(clause) } else { reported(&clause) };
        let either = |clause: &Span| reported(clause).or_else(|| Self::quoted(sentence, clause));
        let content = (main.first().and_then(reported))
            .or_else(|| pointed.into_iter().flatten().find_map(lasting))
            .or_else(|| Self::after_its_terms(sentence, spelling))
            .or_else(|| main.iter().skip(1).cloned().find_map(beside_the_cue))
            .or_else(|| Self::asked_only(sentence, spelling))
            .or_else(|| main.iter().find_map(|clause| Self::quoted(sentence, clause)))
            .or_else(|| others().find_map(lasting))
            .or_else(|| Self::quoted(sentence, &whole))
            .or_else(|| others().find_map(|clause| either(&clause)))
            .or_else(|| main.iter().chain([&whole]).find_map(|clause| Self::pointed_to(sentence, clause)))
            .or_else(|| Self::left_open(sentence))
            .unwrap_or_else(bare)
            .with_declared_kind(sentence);
        if is_from_a_reference(brief, sentence) {
            return content.timeless();
        }
        content.with_a_test(sentence, spelling, brief.today).with_a_guessed_kind(sentence)
    }

    /// In a reference note, "the loop will stop" foretells nothing, and "we" is any reader.
    fn timeless(self) -> Self {
        let is_open = tense::PASSING.contains(&self.kind) || OPEN_KINDS.contains(&self.kind);
        Self { kind: if is_open { "explanation" } else { self.kind }, ..self }
    }

    fn with_declared_kind(self, sentence: &Passage) -> Self {
        let stance = &sentence.stance;
        let is_a_guess = ["outlook", "deed", "scene"].contains(&self.kind) && !self.is_reported();
        let is_open = (OPEN_KINDS.contains(&self.kind) || is_a_guess) && !stance.is_story && !stance.has(Cue::Hedge);
        let looks_ahead = stance.has(Cue::Future) || stance.kind == StanceKind::Plan;
        let Some(kind) = declared::kind(sentence).filter(|kind| is_open && (looks_ahead || *kind != "outlook")) else {
            return self;
        };
        if !self.slots.is_empty() && declared::kind_within(sentence, &self.clause) == Some(kind) {
            // "I predicted that I give it a year" would say it twice.
            let kind = if kind == "prediction" && self.is_reported() { "outlook" } else { kind };
            return Self { kind, ..self };
        }
        Self::only_its_kind(kind, &clauses::whole(sentence))
    }

    pub(super) fn reported(sentence: &Passage, clause: &Span, spelling: Spelling) -> Option<Self> {
        let said = restate::of(sentence, clause.clone(), spelling)?;
        Some(Self { kind: said.kind, clause: clause.clone(), slots: said.slots })
    }

    pub(super) fn quoted(sentence: &Passage, clause: &Span) -> Option<Self> {
        let (phrase, stance) = (&sentence.phrase, &sentence.stance);
        let words = phrase.words_in(clause);
        let terms = phrase.words[words.clone()].iter().filter(|word| word.term.is_some()).count();
        let text = repeatable::verbatim(sentence, clause.clone())
            .filter(|_| terms > usize::from(!cue(sentence).is_some_and(|cue| clause.contains(&cue))))?;
        let reads_alone =
            grammar::is_a_clause(phrase, words.clone()) && !grammar::leans_on_a_pronoun(phrase, words.clone());
        // "Using the old chart," only leads up to what is said.
        let leads_up =
            phrase.parts().is(words.start, &[Part::Gerund]) && phrase.is_speaker(words.end) && !stance.leans();
        if (clause.start > clauses::whole(sentence).start || leads_up) && !reads_alone {
            return None;
        }
        let lacks_its_mark =
            phrase.is_one_of(words.start, "why how") && phrase.is_one_of(words.start + 1, "do does did am is are can");
        let is_asked = phrase.text[clause.end..].starts_with(['?', '？']) || lacks_its_mark;
        let kind = match () {
            () if is_asked && is_a_question_word(phrase, words.start) => "question",
            () if is_asked => "guess",
            () if stance.is_deed && words.start == 0 && !stance.leans() && !stance.has(Cue::Future) => "deed",
            () => restate::kind(sentence, clause).or_else(|| tense::kind(sentence, clause)).unwrap_or("words"),
        };
        let names: &[_] = if words.len() <= FEW_WORDS { &["words", "few words"] } else { &["words"] };
        Some(Self { kind, clause: clause.clone(), slots: names.iter().map(|name| (*name, text.into())).collect() })
    }

    fn pointed_to(sentence: &Passage, clause: &Span) -> Option<Self> {
        let is_stated = !sentence.is_asked();
        let kind = restate::kind(sentence, clause).or_else(|| tense::kind(sentence, clause).filter(|_| is_stated))?;
        Some(Self::only_its_kind(kind, clause))
    }

    /// A question is one, even if no part of it can be repeated alone.
    fn left_open(sentence: &Passage) -> Option<Self> {
        let (phrase, whole) = (&sentence.phrase, clauses::whole(sentence));
        let words = phrase.words_in(&whole);
        let awaits_an_answer =
            is_a_question_word(phrase, words.start) || words.into_iter().any(|word| phrase.is_one_of(word, "or"));
        let kind = if awaits_an_answer { "question" } else { "guess" };
        sentence.is_asked().then(|| Self::only_its_kind(kind, &whole))
    }

    /// The quote stands right above, so "that" is enough.
    pub(super) fn only_its_kind(kind: &'static str, clause: &Span) -> Self {
        Self { kind, clause: clause.clone(), slots: vec![("told", String::new())] }
    }

    /// The quote stands right above, so it says more to name its kind and its thing than to repeat all of it.
    pub fn without_repetition(mut self, sentence: &Passage) -> Self {
        let length = |span: &Span| sentence.phrase.words_in(span).len();
        let is_most = 2 * length(&self.clause) > length(&clauses::whole(sentence));
        if is_most && TELLING.contains(&self.kind) && has_slot(&self.slots, "words") {
            self.slots.retain(|(name, _)| !["words", "few words"].contains(name));
            self.slots.push(("told", String::new()));
        }
        self
    }

    pub fn is_reported(&self) -> bool {
        self.slots.iter().any(|(name, _)| !["words", "few words", "told", "condition", "follow-up"].contains(name))
    }
}

fn is_a_question_word(phrase: &Phrase, word: usize) -> bool {
    QUESTION_WORDS.contains(&bare_word(phrase, word).as_str())
}

/// A journal may have titles too, but it says "I".
pub fn is_from_a_reference(brief: &Brief, sentence: &Passage) -> bool {
    let says_i = |passage: &Passage| {
        let phrase = &passage.phrase;
        (0..phrase.words.len()).any(|word| ["i", "me", "my"].contains(&bare_word(phrase, word).as_str()))
    };
    let all = brief.quote.source().note().passages();
    brief.is_of_no_set_kind
        && sentence.language == Language::English
        && !says_i(sentence)
        && all.iter().filter(|passage| says_i(passage)).count() * SENTENCES_PER_I < all.len()
}

/// Where the words that show the sentence's position start.
pub fn cue(sentence: &Passage) -> Option<usize> {
    sentence.stance.kind.takes_a_position().then_some(sentence.stance.cue.start)
}

pub fn standing_alone(sentence: &Passage, position: usize) -> Option<Span> {
    let is_an_aim = |clause: &Span| restate::kind(sentence, clause).is_some_and(|kind| AIMS.contains(&kind));
    clauses::standing_alone(sentence, position)
        .filter(|clause| !clauses::is_conceded(sentence, clause) || is_an_aim(clause))
}

/// In "The pay is good, but the hours are long", the point is the second half.
fn after_a_concession(sentence: &Passage) -> Option<Span> {
    let granted =
        Some(clauses::around(sentence, cue(sentence)?)).filter(|clause| clauses::is_conceded(sentence, clause))?;
    let phrase = &sentence.phrase;
    standing_alone(sentence, phrase.words.get(phrase.word_at(granted.end))?.span.start)
}
