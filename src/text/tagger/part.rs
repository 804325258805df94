//! The parts of speech. A word that holds a verb, such as "I'll" or "knee's", counts as that verb.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Noun,
    Plural,
    Name,
    /// Also "this" or "some", where no noun follows.
    Pronoun,
    /// Also "my".
    Determiner,
    /// "Ana's" before a noun.
    Owner,
    /// Also a participle before a noun.
    Adjective,
    Adverb,
    Number,
    /// Also the "up" of "give up".
    Preposition,
    /// "If", "when" or "that", before a clause.
    Subordinator,
    /// "Who", "which", "what".
    Relative,
    Conjunction,
    /// Before a verb.
    To,
    Modal,
    /// An infinitive, or an order.
    Base,
    /// "They sail".
    Present,
    /// "She sails".
    Third,
    Past,
    Participle,
    Gerund,
    Other,
}

use Part::*;

pub const PARTS: [Part; 22] = [
    Noun,
    Plural,
    Name,
    Pronoun,
    Determiner,
    Owner,
    Adjective,
    Adverb,
    Number,
    Preposition,
    Subordinator,
    Relative,
    Conjunction,
    To,
    Modal,
    Base,
    Present,
    Third,
    Past,
    Participle,
    Gerund,
    Other,
];
pub const NOUNS: &[Part] = &[Noun, Plural, Name];
pub const FINITE: &[Part] = &[Modal, Present, Third, Past];
pub const VERBS: &[Part] = &[Base, Present, Third, Past, Participle, Gerund];

/// A clue has a weight for each part, one for all verbs and one for all common nouns.
/// By those two, what is known of "crawl" also tells of "crawls".
pub const COLUMNS: usize = PARTS.len() + 2;

impl Part {
    /// The columns whose weights add up to its score.
    pub fn columns(self) -> impl Iterator<Item = usize> {
        let family = match self {
            _ if VERBS.contains(&self) => Some(PARTS.len()),
            Noun | Plural => Some(PARTS.len() + 1),
            _ => None,
        };
        std::iter::once(self as usize).chain(family)
    }
}
