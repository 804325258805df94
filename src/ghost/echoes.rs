//! The words and names that an old sentence has in common with sentences of the present.

use super::aboutness;
use crate::order::Order;
use crate::run::Host;
use crate::text::Span;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::words::{Term, Word, is_ideographic};
use crate::vault::Vault;
use nohash_hasher::IntMap;

/// A term in more current sentences than this tells none of them apart.
const MOST_SENTENCES_PER_TERM: usize = 24;
/// A name in this many notes is halfway to being a lasting concern.
const RECURRING: f32 = 12.0;
/// What a shared noun is worth beside a shared name.
const MERE_WORD: f32 = 0.25;

/// A current sentence: the index of its note on the current side, and its own among the note's passages.
pub type Place = (usize, usize);

/// What two sentences share.
#[derive(Clone, Default)]
pub struct Echo {
    /// The weights of the shared terms, summed.
    pub weight: f32,
    /// The share of the old sentence's terms that the new one repeats.
    pub likeness: f32,
    /// The same, by the terms' weights.
    pub coverage: f32,
    /// How much their most telling shared term says, whether or not a tag or link joins their notes on it.
    pub contact: f32,
    /// The old sentence's words for it, if it is a name.
    pub name: Option<Span>,
}

impl Echo {
    fn add(&mut self, other: Self) {
        if other.contact > self.contact {
            (self.contact, self.name) = (other.contact, other.name);
        }
        self.weight += other.weight;
        self.likeness += other.likeness;
        self.coverage += other.coverage;
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Word,
    Noun,
    /// "Wiki" in `[[wiki gardening]]`.
    PartOfName,
    Name,
}

struct Occurrence<'a> {
    place: Place,
    usage: Use,
    phrase: &'a Phrase,
    word: usize,
    /// The words of the name that it is part of, or itself alone.
    name: Span,
    /// Below 1 if its sentence names it in passing, and above if other sentences of its note use the term too.
    prominence: f32,
}

pub struct Echoes<'a> {
    vault: &'a Vault,
    by_term: IntMap<Term, Vec<Occurrence<'a>>>,
}

impl<'a> Echoes<'a> {
    /// `present` is in the order of its places.
    pub async fn new(host: &Host, vault: &'a Vault, present: impl Iterator<Item = (Place, &'a Passage)>) -> Self {
        let mut by_term = IntMap::<Term, Vec<_>>::default();
        for (place, passage) in present {
            host.pause_after(1).await;
            let (phrase, names) = (&passage.phrase, names(passage));
            for (term, usage, word) in uses(passage, &names) {
                let name = name_at(&names, word);
                let prominence = aboutness::of_words(passage, &phrase.span_of(name.clone())).sqrt().sqrt();
                by_term.entry(term).or_default().push(Occurrence { place, usage, phrase, word, name, prominence });
            }
        }
        by_term.retain(|_, places| places.len() <= MOST_SENTENCES_PER_TERM);
        for in_one_note in by_term.values_mut().flat_map(|all| all.chunk_by_mut(|a, b| a.place.0 == b.place.0)) {
            let dwelling = 1.0 + 0.2 * (in_one_note.len() - 1).min(3) as f32;
            in_one_note.iter_mut().for_each(|occurrence| occurrence.prominence *= dwelling);
        }
        Self { vault, by_term }
    }

    /// The sentences of the wanted current notes that share terms with `passage`, in order.
    pub fn of(&self, passage: &Passage, is_wanted: &[bool]) -> Vec<(Place, Echo)> {
        let places_of = |term: Term| self.by_term.get(&term).into_iter().flatten().filter(|now| is_wanted[now.place.0]);
        if passage.phrase.terms().flat_map(places_of).next().is_none() {
            return Vec::new();
        }
        let (phrase, names) = (&passage.phrase, names(passage));
        let uses = uses(passage, &names);
        let likeness = 1.0 / uses.len().max(3) as f32;
        let weights: Vec<f32> = uses.iter().map(|(term, ..)| term_weight(self.vault, *term)).collect();
        let whole = 0.1 + weights.iter().sum::<f32>();
        let mut echoes: Vec<(Place, Echo)> = Vec::new();
        for (&(term, then, word), weight) in uses.iter().zip(weights) {
            let (is_han, own_name) = (phrase.is_han(word), name_at(&names, word));
            // Most places share the same words.
            let mut rated = (0..0, 0..0, 0.0);
            for now in places_of(term) {
                let share = match then {
                    // Han terms overlap, and many straddle two words.
                    Use::Word if is_han => 0.15,
                    Use::Word if now.usage == Use::Word => 0.3,
                    Use::Word => 0.6,
                    _ => 1.0,
                };
                let shared = self.shared_name(phrase, (then, word, own_name.clone()), now);
                let (words, certainty) = shared.clone().unwrap_or((word..word + 1, share * MERE_WORD));
                if rated.0 != words {
                    let span = phrase.span_of(words.clone());
                    let aboutness = aboutness::of_words(passage, &span).sqrt();
                    rated = (words.clone(), span, aboutness * self.standing(&phrase.words[words]));
                }
                let contact = certainty * rated.2 * now.prominence;
                let name = shared.map(|_| rated.1.clone());
                let coverage = weight / whole;
                let echo = Echo { weight: weight * share, likeness, coverage, contact, name };
                match echoes.binary_search_by_key(&now.place, |(place, _)| *place) {
                    Ok(at) => echoes[at].1.add(echo),
                    Err(at) => echoes.insert(at, (now.place, echo)),
                }
            }
        }
        echoes
    }

    /// The old sentence's words for a thing that both sentences name, and how surely it is one.
    fn shared_name(&self, phrase: &Phrase, then: (Use, usize, Span), now: &Occurrence) -> Option<(Span, f32)> {
        let (usage, word, name) = then;
        let certainty = match (usage, now.usage) {
            (Use::PartOfName, _) => {
                let terms = || phrase.words[name.clone()].iter().filter_map(|word| word.term);
                (terms().count() > 1 && terms().all(|term| self.is_at(term, now.place))).then_some(0.85)?
            }
            (_, Use::PartOfName) => {
                let first = word.checked_sub(now.word - now.name.start)?;
                let (words, named) = (first..first + now.name.len(), &now.phrase.words[now.name.clone()]);
                let is_spelled_out = phrase.words.get(words.clone())?.iter().zip(named).all(|(a, b)| a.stem == b.stem);
                return is_spelled_out.then_some((words, 0.75));
            }
            (Use::Word | Use::Noun, Use::Word | Use::Noun) => return None,
            // One stem is not one name: "donated" and "donations".
            _ if !now.phrase.written(now.word).eq_ignore_ascii_case(phrase.written(word)) => return None,
            (Use::Name, Use::Name) => 1.0,
            // A word that only one side treats as a name may be an ordinary word on the other.
            (Use::Name, _) | (_, Use::Name) => 0.75,
        };
        Some((name, certainty))
    }

    /// How much it says to share a name. One that keeps coming up beats a passing one, until it is everywhere.
    fn standing(&self, name: &[Word]) -> f32 {
        let counts = || name.iter().filter_map(|word| Some(self.vault.notes_with_term(word.term?)));
        let notes = counts().min().unwrap_or_default();
        // A name of several words is rarer than its rarest word.
        let notes = if counts().count() > 1 { notes / 2 } else { notes };
        let recurrence = 0.5 + 0.5 * notes as f32 / (notes as f32 + RECURRING);
        recurrence * distinctness(notes, self.vault.notes_inside())
    }

    fn is_at(&self, term: Term, place: Place) -> bool {
        self.by_term.get(&term).is_some_and(|places| places.iter().any(|other| other.place == place))
    }
}

/// The runs of words that are links or proper names. A tag is more often a label than a name.
fn names(passage: &Passage) -> Vec<Span> {
    let phrase = &passage.phrase;
    let marked = phrase
        .links_and_tags()
        .iter()
        .filter(|span| !phrase.text[span.start..].starts_with('#'))
        .map(|span| phrase.words_in(span));
    let mut names: Vec<Span> = marked.collect();
    let is_proper = |word: usize| {
        let written = phrase.written(word);
        let stands_out = match passage.language {
            language if language.is_written_without_spaces() => !written.starts_with(is_ideographic),
            _ => word > 0 && written.starts_with(char::is_uppercase),
        };
        stands_out && phrase.words[word].term.is_some() && !phrase.is_linked(word)
    };
    for word in (0..phrase.words.len()).filter(|&word| is_proper(word)) {
        match names.last_mut().filter(|name| name.end == word && phrase.gap_before(word) == " ") {
            Some(name) => name.end += 1,
            None => names.push(word..word + 1),
        }
    }
    names
}

/// Each term once, in its strongest use, with the index of that word.
fn uses(passage: &Passage, names: &[Span]) -> Vec<(Term, Use, usize)> {
    let phrase = &passage.phrase;
    let usage = |word: usize| match names.iter().find(|name| name.contains(&word)) {
        Some(name) if name.len() > 1 => Use::PartOfName,
        Some(_) => Use::Name,
        None if phrase.is_nominal(word) => Use::Noun,
        None => Use::Word,
    };
    let terms = phrase.words.iter().enumerate().filter_map(|(index, word)| Some((word.term?, usage(index), index)));
    let mut uses: Vec<_> = terms.collect();
    uses.order_by_key(|&(term, usage, index)| (term, std::cmp::Reverse(usage), index));
    uses.dedup_by_key(|(term, ..)| *term);
    uses
}

fn name_at(names: &[Span], word: usize) -> Span {
    names.iter().find(|name| name.contains(&word)).cloned().unwrap_or(word..word + 1)
}

/// 1 for a word that no other note uses, and a half for one that one note in fifty does.
pub fn distinctness(notes: u32, all_notes: u32) -> f32 {
    1.0 / (1.0 + notes as f32 / (10.0 + all_notes as f32 / 50.0))
}

/// 1 for a term that one note has, falling to 0 for one that all have.
pub fn term_weight(vault: &Vault, term: Term) -> f32 {
    let rarity = vault.rarity_of(term);
    rarity * rarity
}
