//! The library of structures that occur in both domains, and how well a note shows each.

use super::classify::Domain;
use super::evidence::Role;
use super::nouns;
use crate::order::Order;
use crate::text::passages::Passage;
use crate::text::phrases::{Name, Phrase};
use crate::text::word_list::WordLists;
use crate::text::words::{self, Term};
use crate::vault::note::Note;
use serde::Deserialize;
use std::cell::LazyCell;
use std::sync::{LazyLock, OnceLock};

static LISTS: WordLists = WordLists::new(include_str!("technical.txt"));

const TERMS_PER_TECHNICAL_WORD: usize = 50;
const NEARBY: usize = 2;
/// How many uses of a noun are looked at for one whose clause can be quoted.
const USES_READ: usize = 4;
const OPENING_SENTENCES: usize = 3;
/// A thing is central to a note that names it in one of this many sentences, and more than once.
const SENTENCES_PER_USE: usize = 8;

pub static LIBRARY: LazyLock<Vec<Structure>> =
    LazyLock::new(|| serde_json::from_str(include_str!("structures.json")).unwrap_or_default());

#[derive(Deserialize)]
pub struct Structure {
    /// Completes "The shared shape is …".
    pub name: String,
    technical: Signs,
    personal: Signs,
    /// Sentences that state what the two sides share.
    pub relations: Vec<String>,
    /// Imperatives in which `{y}` stands for the personal noun phrase.
    pub experiments: Vec<String>,
    /// An imperative for a personal note that has none of the structure's nouns.
    pub probe: String,
    /// The sorts of `things.txt` that make most sense as the probe's `{y}`.
    pub suits: Vec<String>,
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
    text: String,
    /// These two wait for their first use, so that a run can pause between one structure and the next.
    name: OnceLock<Name>,
    terms: OnceLock<Vec<Term>>,
}

impl From<String> for Sign {
    fn from(text: String) -> Self {
        Self { text, name: OnceLock::new(), terms: OnceLock::new() }
    }
}

impl Sign {
    fn name(&self) -> &Name {
        self.name.get_or_init(|| Name::new(&self.text))
    }

    fn terms(&self) -> &[Term] {
        self.terms.get_or_init(|| words::of(&self.text).iter().filter_map(|word| word.term).collect())
    }

    /// A stem is enough for a cue, but "the book" cannot play the role of a booking.
    fn is_spelled_in(&self, role: &str) -> bool {
        words::letters(role).contains(words::letters(&self.text).trim_end_matches('y'))
    }

    fn may_be_in(&self, note: &Note) -> bool {
        !self.terms().is_empty() && self.terms().iter().all(|term| note.terms().binary_search(term).is_ok())
    }
}

/// A structure found in a note.
pub struct Sighting<'a> {
    pub role: Role<'a>,
    /// One word has many senses: a branch may be of a bank. A term of two words or another sign nearby settles it.
    pub is_sure: bool,
    /// The title names it, or the prose opens with it or keeps returning to it.
    pub is_central: bool,
    /// How many other signs of the structure the note shows.
    pub support: usize,
}

impl Structure {
    fn signs(&self, domain: Domain) -> &Signs {
        if domain == Domain::Technical { &self.technical } else { &self.personal }
    }

    /// Whether an entry's prose states one of its relations, whose first letter may be in either case.
    pub fn is_stated_in(&self, prose: &str) -> bool {
        self.relations.iter().any(|relation| prose.contains(&relation[1..]))
    }

    /// For each of some notes, how many of its signs the note may show, told from the index alone. 0 without a noun.
    pub fn promises(
        &self,
        domain: Domain,
        notes: usize,
        holders: &dyn Fn(Term) -> Vec<usize>,
    ) -> impl Iterator<Item = usize> {
        let count = |signs: &[Sign]| {
            let mut counts = vec![0; notes];
            for sign in signs {
                let mut holding: Vec<usize> = sign.terms().iter().flat_map(|term| holders(*term)).collect();
                holding.order();
                holding
                    .chunk_by(usize::eq)
                    .filter(|same| same.len() == sign.terms().len())
                    .for_each(|same| counts[same[0]] += 1);
            }
            counts
        };
        let signs = self.signs(domain);
        count(&signs.nouns)
            .into_iter()
            .zip(count(&signs.cues))
            .map(|(nouns, cues)| if nouns == 0 { 0 } else { nouns + cues })
    }

    pub fn sighting<'a>(&self, domain: Domain, note: &Note, prose: &[&'a Passage]) -> Option<Sighting<'a>> {
        let signs = self.signs(domain);
        let uses = |sign: &Sign| prose.iter().filter(|passage| passage.phrase.naming(sign.name()).is_some()).count();
        let used: Vec<(&Sign, usize)> = signs
            .nouns
            .iter()
            .filter(|sign| sign.may_be_in(note))
            .map(|sign| (sign, uses(sign)))
            .filter(|(_, uses)| *uses > 0)
            .collect();
        let title = LazyCell::new(|| Phrase::new(note.path.name().into()));
        let roles = used.iter().filter_map(|&(sign, uses)| {
            let cast = prose.iter().enumerate().filter_map(|(at, &passage)| {
                let span = passage.phrase.naming(sign.name())?;
                let name = nouns::at(passage, span.clone())
                    .filter(|name| domain.can_cast(name) && sign.is_spelled_in(name))?;
                Some((at, Role::new(name, passage, span.start)))
            });
            let (at, role) = cast.take(USES_READ).min_by_key(|(_, role)| role.clause.is_none())?;
            let is_title = title.naming(sign.name()).is_some();
            let is_dwelt_on = uses > 1 && uses * SENTENCES_PER_USE >= prose.len();
            // A note is about many things, so only the sentences around the role can speak for it.
            let near =
                if is_title { prose } else { &prose[at.saturating_sub(NEARBY)..prose.len().min(at + NEARBY + 1)] };
            let is_near = |other: &&Sign| {
                !other.is_spelled_in(&role.name)
                    && other.may_be_in(note)
                    && near.iter().any(|passage| passage.phrase.naming(other.name()).is_some())
            };
            let support = signs.nouns.iter().chain(&signs.cues).filter(is_near).count();
            let is_sure = support > 0 || sign.terms().len() > 1;
            let is_central = is_title || is_dwelt_on || at < OPENING_SENTENCES;
            let weight = (is_sure, role.clause.is_some(), is_central, uses * sign.text.split(' ').count());
            let support = support + usize::from(is_title || is_dwelt_on);
            Some((weight, Sighting { role, is_sure, is_central, support }))
        });
        roles.rev().max_by_key(|(weight, _)| *weight).map(|(_, sighting)| sighting)
    }
}

/// Whether a note uses enough words of the trade to look technical.
pub fn looks_technical(note: &Note) -> bool {
    static WORDS: LazyLock<Vec<Sign>> =
        LazyLock::new(|| LISTS.entries("words").map(|word| Sign::from(word.to_owned())).collect());
    let uses = WORDS.iter().filter(|sign| sign.may_be_in(note)).count();
    uses > 0 && uses * TERMS_PER_TECHNICAL_WORD >= note.terms().len()
}
