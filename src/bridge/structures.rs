//! The library of structures that occur in both domains.

use super::classify::Domain;
use crate::text::phrases::Name;
use crate::text::word_list::WordLists;
use crate::text::words::{self, Term};
use crate::vault::note::Note;
use crate::vault::roster::Roster;
use std::sync::{LazyLock, OnceLock};

static FILE: WordLists = WordLists::new(include_str!("structures.txt"));

pub static LIBRARY: LazyLock<Vec<Structure>> = LazyLock::new(|| FILE.names().map(Structure::new).collect());

pub struct Structure {
    pub id: &'static str,
    /// These wait for their first use, so that a run can pause between one structure and the next.
    technical: OnceLock<Signs>,
    personal: OnceLock<Signs>,
    suits: Vec<&'static str>,
}

pub struct Signs {
    /// Things that can play the structure's role.
    pub nouns: Vec<Sign>,
    /// Words that suggest the note is about this relation.
    pub cues: Vec<Sign>,
}

pub struct Sign {
    pub text: &'static str,
    pub terms: Vec<Term>,
    name: OnceLock<Name>,
}

impl Sign {
    pub fn new(text: &'static str) -> Self {
        Self { text, terms: words::of(text).iter().filter_map(|word| word.term).collect(), name: OnceLock::new() }
    }

    pub fn name(&self) -> &Name {
        self.name.get_or_init(|| Name::new(self.text))
    }

    /// A stem is enough for a cue, but "the book" cannot play the role of a booking.
    pub fn is_spelled_in(&self, role: &str) -> bool {
        words::letters(role).contains(words::letters(self.text).trim_end_matches('y'))
    }

    pub fn may_be_in(&self, note: &Note) -> bool {
        !self.terms.is_empty() && self.terms.iter().all(|term| note.terms().binary_search(term).is_ok())
    }
}

impl Structure {
    fn new(id: &'static str) -> Self {
        Self { id, technical: OnceLock::new(), personal: OnceLock::new(), suits: entries(id, "suits").collect() }
    }

    /// Every line with one of the keys that `structures.txt` explains.
    pub fn texts(&self, key: &'static str) -> impl Iterator<Item = &'static str> + use<> {
        texts(self.id, key)
    }

    pub fn text(&self, key: &'static str) -> &'static str {
        self.texts(key).next().unwrap_or_default()
    }

    pub fn suits(&self, sort: &str) -> bool {
        self.suits.contains(&sort)
    }

    pub fn signs(&self, domain: Domain) -> &Signs {
        let (signs, keys) = match domain {
            Domain::Technical => (&self.technical, ["technical nouns", "technical cues"]),
            Domain::Personal => (&self.personal, ["personal nouns", "personal cues"]),
        };
        signs.get_or_init(|| {
            let [nouns, cues] = keys.map(|key| entries(self.id, key).map(Sign::new).collect());
            Signs { nouns, cues }
        })
    }

    /// Whether an entry's prose states one of its relations, whose first letter may be in either case.
    pub fn is_stated_in(&self, prose: &str) -> bool {
        self.texts("relation").any(|relation| prose.contains(&relation[1..]))
    }

    /// For each of some notes, how many of its signs the note may show, told from the index alone. 0 without a noun.
    pub fn promises(&self, domain: Domain, notes: &Roster) -> impl Iterator<Item = usize> {
        let count = |signs: &[Sign]| {
            let (mut counts, mut holding) = (vec![0; notes.len()], Vec::new());
            for sign in signs {
                holding.clear();
                sign.terms.iter().for_each(|term| notes.with_term(*term).for_each(|note| holding.push(note)));
                holding.sort_unstable();
                holding
                    .chunk_by(usize::eq)
                    .filter(|same| same.len() == sign.terms.len())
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
}

fn texts(id: &str, key: &'static str) -> impl Iterator<Item = &'static str> + use<> {
    FILE.lines(id).filter_map(move |line| line.strip_prefix(key)?.strip_prefix(" = "))
}

fn entries(id: &str, key: &'static str) -> impl Iterator<Item = &'static str> + use<> {
    texts(id, key).flat_map(|line| line.split(", "))
}
