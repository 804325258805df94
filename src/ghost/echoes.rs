//! The words and names that an old sentence has in common with sentences of the present.

use super::aboutness;
use crate::text::Span;
use crate::text::passages::Passage;
use crate::text::words::{Term, is_ideographic};
use crate::vault::Vault;
use rustc_hash::FxHashMap;

/// A term in more current sentences than this tells none of them apart.
const MOST_SENTENCES_PER_TERM: usize = 24;
/// What a shared name is worth beside a shared link.
const NAME: f32 = 0.85;

/// A current sentence: the index of its note on the current side, and its own among the note's passages.
pub type Place = (usize, usize);

/// What two sentences share.
#[derive(Clone, Default)]
pub struct Echo {
    /// The weights of the shared terms, summed.
    pub weight: f32,
    /// The share of the old sentence's terms that the new one repeats.
    pub likeness: f32,
    /// How much it says that both name one thing, whether or not a tag or link joins their notes on it.
    pub naming: f32,
    /// The old sentence's words for that thing.
    pub name: Span,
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
    written: &'a str,
    aboutness: f32,
}

pub struct Echoes<'a> {
    vault: &'a Vault,
    by_term: FxHashMap<Term, Vec<Occurrence<'a>>>,
}

impl<'a> Echoes<'a> {
    /// `present` is in the order of its places.
    pub fn new(vault: &'a Vault, present: impl Iterator<Item = (Place, &'a Passage)>) -> Self {
        let mut by_term = FxHashMap::<Term, Vec<_>>::default();
        for (place, passage) in present {
            let (phrase, names) = (&passage.phrase, names(passage));
            for (term, usage, word) in uses(passage, &names) {
                let aboutness = aboutness::of_words(passage, &phrase.span_of(name_at(&names, word)));
                let written = phrase.written(word);
                by_term.entry(term).or_default().push(Occurrence { place, usage, written, aboutness });
            }
        }
        by_term.retain(|_, places| places.len() <= MOST_SENTENCES_PER_TERM);
        Self { vault, by_term }
    }

    /// The current sentences that share terms with `passage`, in order.
    pub fn of(&self, passage: &Passage) -> Vec<(Place, Echo)> {
        let (phrase, names) = (&passage.phrase, names(passage));
        let uses = uses(passage, &names);
        let likeness = 1.0 / uses.len().max(3) as f32;
        let mut echoes = Vec::new();
        for &(term, then, word) in &uses {
            let Some(places) = self.by_term.get(&term) else { continue };
            let name = name_at(&names, word);
            let terms = || phrase.words[name.clone()].iter().filter_map(|word| word.term);
            let (span, naming) = self.as_a_name(passage, name.clone());
            let weight = term_weight(self.vault, term);
            for &Occurrence { place, usage: now, written, aboutness } in places {
                let is_named = match (then, now) {
                    (Use::PartOfName, _) => terms().count() > 1 && terms().all(|term| self.is_at(term, place)),
                    (_, Use::PartOfName) => false,
                    // One stem is not one name: "donated" and "donations".
                    _ => then.max(now) == Use::Name && written.eq_ignore_ascii_case(phrase.written(word)),
                };
                let share = match then {
                    // Han terms overlap, and many straddle two words.
                    Use::Word if phrase.is_han(word) => 0.15,
                    Use::Word if now == Use::Word => 0.3,
                    Use::Word => 0.6,
                    _ => 1.0,
                };
                // A word that only one side treats as a name may be an ordinary word on the other.
                let certainty = if then.min(now) == Use::Word && then != Use::PartOfName { 0.65 } else { 1.0 };
                let naming = if is_named { naming * certainty * aboutness } else { 0.0 };
                echoes.push((place, Echo { weight: weight * share, likeness, naming, name: span.clone() }));
            }
        }
        echoes.sort_by_key(|(place, _)| *place);
        echoes.dedup_by(|(place, echo), (kept_place, kept)| {
            let is_same = place == kept_place;
            if is_same {
                if echo.naming > kept.naming {
                    (kept.naming, kept.name) = (echo.naming, echo.name.clone());
                }
                kept.weight += echo.weight;
                kept.likeness += echo.likeness;
            }
            is_same
        });
        echoes
    }

    /// The text of some words, and how much it would say that another sentence names the same.
    fn as_a_name(&self, passage: &Passage, words: Span) -> (Span, f32) {
        let terms = || passage.phrase.words[words.clone()].iter().filter_map(|word| word.term);
        let notes = terms().map(|term| self.vault.notes_with_term(term)).min().unwrap_or_default();
        // A name of several words is rarer than its rarest word.
        let notes = if terms().count() > 1 { notes / 3 } else { notes };
        let span = passage.phrase.span_of(words);
        let naming = NAME * distinctness(notes, self.vault.notes_inside()) * aboutness::of_words(passage, &span);
        (span, naming)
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
        .map(|span| phrase.word_at(span.start)..phrase.word_at(span.end));
    let mut names: Vec<Span> = marked.collect();
    let is_proper = |word: usize| {
        let written = phrase.written(word);
        let stands_out = match passage.language {
            language if language.is_written_without_spaces() => !written.starts_with(is_ideographic),
            _ => word > 0 && written.starts_with(char::is_uppercase),
        };
        stands_out && phrase.words[word].term.is_some() && !phrase.is_marked_up(&phrase.words[word].span)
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
    uses.sort_unstable_by_key(|&(term, usage, index)| (term, std::cmp::Reverse(usage), index));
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

fn term_rarity(vault: &Vault, term: Term) -> f32 {
    // libm, because the platform's logarithm may differ in its last bit between native code and wasm.
    let log = |number: u32| libm::logf(number.max(1) as f32);
    let count = vault.notes_with_term(term);
    (1.0 - log(count) / log(vault.notes_inside().max(count) + 8)).max(0.0)
}

/// 1 for a term that one note has, falling to 0 for one that all have.
pub fn term_weight(vault: &Vault, term: Term) -> f32 {
    let rarity = term_rarity(vault, term);
    rarity * rarity
}
