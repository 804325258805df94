//! The library of structures that occur in both domains, and how well a note shows each.

use super::classify::Domain;
use super::nouns;
use crate::text::passages::Passage;
use crate::text::phrases::Name;
use crate::text::words::{self, Term};
use crate::vault::note::Note;
use serde::Deserialize;
use std::sync::LazyLock;

pub static LIBRARY: LazyLock<Vec<Structure>> =
    LazyLock::new(|| serde_json::from_str(include_str!("structures.json")).unwrap_or_default());

#[derive(Deserialize)]
pub struct Structure {
    /// Completes "It reads like …".
    pub name: String,
    technical: Signs,
    personal: Signs,
    /// Sentences that state what the two sides share.
    pub relations: Vec<String>,
    /// Imperatives in which `{y}` stands for the personal noun phrase.
    pub experiments: Vec<String>,
}

#[derive(Deserialize)]
struct Signs {
    /// Things that can play the structure's role.
    nouns: Vec<Sign>,
    /// Words that suggest the note is about this relation.
    cues: Vec<Sign>,
}

#[derive(Deserialize)]
#[serde(from = "String")]
struct Sign {
    name: Name,
    terms: Vec<Term>,
}

impl From<String> for Sign {
    fn from(text: String) -> Self {
        Self { name: Name::new(&text), terms: words::of(&text).iter().filter_map(|word| word.term).collect() }
    }
}

impl Sign {
    fn may_be_in(&self, note: &Note) -> bool {
        !self.terms.is_empty() && self.terms.iter().all(|term| note.terms.binary_search(term).is_ok())
    }
}

/// A structure found in a note.
#[derive(Clone)]
pub struct Sighting {
    /// The note's own noun phrase for what plays the role, as Markdown.
    pub role: String,
    /// How many other signs of the structure the note shows.
    pub support: usize,
}

impl Structure {
    fn signs(&self, domain: Domain) -> &Signs {
        if domain == Domain::Technical { &self.technical } else { &self.personal }
    }

    pub fn sighting(&self, domain: Domain, note: &Note, prose: &[&Passage]) -> Option<Sighting> {
        let signs = self.signs(domain);
        let uses = |sign: &Sign| prose.iter().filter(|passage| passage.phrase.naming(&sign.name).is_some()).count();
        let used: Vec<(&Sign, usize)> = signs
            .nouns
            .iter()
            .filter(|sign| sign.may_be_in(note))
            .map(|sign| (sign, uses(sign)))
            .filter(|(_, uses)| *uses > 0)
            .collect();
        let roles = used.iter().filter_map(|(sign, uses)| {
            Some((prose.iter().find_map(|passage| nouns::around(passage, &sign.name))?, uses * sign.terms.len(), *uses))
        });
        let (role, _, role_uses) = roles.rev().max_by_key(|(_, weight, _)| *weight)?;
        let cues = signs.cues.iter().filter(|sign| sign.may_be_in(note) && uses(sign) > 0).count();
        let is_title = used
            .iter()
            .any(|(sign, _)| crate::text::phrases::Phrase::new(note.path.name().into()).naming(&sign.name).is_some());
        Some(Sighting { role, support: used.len() - 1 + cues + usize::from(role_uses > 1) + 2 * usize::from(is_title) })
    }
}

/// How many more technical signs than personal ones a note's terms hold.
pub fn technical_lean(note: &Note) -> i32 {
    let count = |domain| {
        LIBRARY.iter().flat_map(|structure| &structure.signs(domain).nouns).filter(|sign| sign.may_be_in(note)).count()
            as i32
    };
    count(Domain::Technical) - count(Domain::Personal)
}
