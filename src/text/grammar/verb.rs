//! A clause's main verb, and its forms.

use super::{LISTS, is_adverb, noun_phrases};
use crate::text::Span;
use crate::text::phrases::Phrase;
use crate::text::tagger::Part;

pub struct Verb {
    /// The words of its subject. In "I'm", they hold the verb too.
    pub subject: Span,
    pub word: usize,
    /// In lower case, with a straight apostrophe.
    pub written: String,
    /// Without its subject or its "not": "will" for "I'll" and for "won't".
    pub bare: String,
    pub is_past: bool,
    pub is_modal: bool,
}

/// Whether a verb is written in one word with its subject.
pub fn is_joined(written: &str) -> bool {
    written.split_once('\'').is_some_and(|(_, ending)| LISTS.replacement("joined", ending).is_some())
}

impl Verb {
    pub(super) fn new(phrase: &Phrase, subject: Span, word: usize) -> Self {
        let written = phrase.lowered(word);
        let joined = written.split_once('\'').and_then(|(_, ending)| LISTS.replacement("joined", ending));
        let bare = joined.or(LISTS.replacement("denied", &written)).or(written.strip_suffix("n't")).unwrap_or(&written);
        let is = |part: Part| phrase.parts().is_likely(word, &[part]);
        Self { subject, word, bare: bare.into(), is_past: is(Part::Past), is_modal: is(Part::Modal), written }
    }

    /// A verb that does not suit its subject's number was likely no verb.
    pub(super) fn agrees(&self, phrase: &Phrase) -> bool {
        let is_wrong_for = |part: Part| phrase.parts().is_likely(self.word, &[part]) && !self.is_be_or_have();
        match noun_phrases::is_plural(phrase, self.subject.clone()) {
            Some(true) => !is_wrong_for(Part::Third),
            Some(false) => !is_wrong_for(Part::Present),
            None => true,
        }
    }

    pub fn has_no_sure_tense(&self) -> bool {
        LISTS.has("same in the past", &self.written)
    }

    pub fn is_be(&self) -> bool {
        ["am", "is", "are"].contains(&self.bare.as_str())
    }

    pub fn is_be_or_have(&self) -> bool {
        self.is_be() || ["has", "have"].contains(&self.bare.as_str())
    }

    /// The next word that is no adverb.
    pub fn next(&self, phrase: &Phrase) -> usize {
        (self.word + 1..phrase.words.len()).find(|&word| !is_adverb(phrase, word)).unwrap_or(phrase.words.len())
    }

    /// Whether a "not" or a "never" goes with it.
    pub fn is_denied(&self, phrase: &Phrase) -> bool {
        let is_contracted = self.bare != self.written && !is_joined(&self.written);
        is_contracted || (self.subject.end..self.next(phrase)).any(|word| phrase.is_one_of(word, "not never no"))
    }

    /// As it stands after "do" or "does". `None` for a verb that cannot: a modal, "is", the "have" of "have sold".
    pub fn after_do(&self, phrase: &Phrase) -> Option<String> {
        let (parts, verb) = (phrase.parts(), self.written.as_str());
        let is_owning = ["has", "have"].contains(&verb) && parts.is(self.word + 1, &[Part::Determiner, Part::Number]);
        let is_helping = self.is_be_or_have() || self.bare != verb || ["do", "does"].contains(&verb);
        if !parts.is(self.word, &[Part::Present, Part::Third]) || self.has_no_sure_tense() || (is_helping && !is_owning)
        {
            return None;
        }
        let takes_es = ["sses", "shes", "ches", "xes", "zzes", "oes"].iter().any(|ending| verb.ends_with(ending));
        Some(match (LISTS.replacement("without their s", verb), verb.strip_suffix("ies")) {
            _ if parts.is_likely(self.word, &[Part::Present]) => verb.into(),
            (Some(listed), _) => listed.into(),
            (None, Some(stem)) => format!("{stem}y"),
            (None, None) => verb.strip_suffix(if takes_es { "es" } else { "s" })?.into(),
        })
    }

    /// The word that says what will happen, after "will" or "is going to".
    pub fn foretold(&self, phrase: &Phrase) -> Option<usize> {
        let next = self.next(phrase);
        let is_going_to = self.is_be() && phrase.written(next) == "going" && phrase.written(next + 1) == "to";
        let after = match self.bare.as_str() {
            "will" | "shall" => next,
            _ if is_going_to => next + 2,
            _ if self.is_be() && phrase.written(next) == "gonna" => next + 1,
            _ => return None,
        };
        (after..phrase.words.len())
            .find(|&word| !is_adverb(phrase, word))
            .filter(|&word| phrase.parts().is(word, &[Part::Base]))
    }
}
