//! How an old sentence meets the sentences of the present.

use super::aboutness;
use super::sides::Sides;
use super::threads::Threads;
use crate::text::cues::Cue;
use crate::text::passages::Passage;
use crate::text::stance::StanceKind;
use crate::text::words::Term;
use crate::vault::Vault;
use crate::vault::daily::Boilerplate;
use crate::vault::note::Note;
use rustc_hash::FxHashMap;

/// A term in more current sentences than this tells none of them apart.
const MOST_SENTENCES_PER_TERM: usize = 24;
/// How many of a note's sentences on one thread are tried against each old sentence.
const SENTENCES_PER_THREAD: usize = 3;

/// What the current sentence does with what the old one said.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    /// It leans the other way, or does what was ruled out.
    Turns,
    Acts,
    /// It still only intends what was intended.
    StillPlans,
    Restates,
    Mentions,
}

impl Relation {
    /// `likeness` is the share of the old sentence's terms that the new one repeats.
    pub fn between(then: &Passage, now: &Passage, likeness: f32) -> Self {
        let (old, new) = (&then.stance, &now.stance);
        let is_active = new.has(Cue::Action) || new.kind == StanceKind::Decision;
        let takes_sides = is_active || new.kind.takes_a_position();
        let leans_the_other_way = old.is_against() != new.is_against();
        match () {
            () if old.kind.takes_a_position() && (new.has(Cue::Reversal) || (takes_sides && leans_the_other_way)) => {
                Self::Turns
            }
            () if likeness > 0.6 && !leans_the_other_way && (old.kind == new.kind || !is_active) => Self::Restates,
            () if old.kind == StanceKind::Plan && new.kind == StanceKind::Plan => Self::StillPlans,
            () if is_active => Self::Acts,
            () => Self::Mentions,
        }
    }

    pub fn factor(self) -> f32 {
        match self {
            Self::Turns => 1.7,
            Self::Acts => 1.4,
            Self::StillPlans => 1.25,
            Self::Mentions => 1.0,
            Self::Restates => 0.5,
        }
    }
}

/// A current sentence: the index of its note on the current side, and its own among the note's passages.
pub type Place = (usize, usize);

/// The current side, indexed for old sentences to be held against.
pub struct Present<'a> {
    vault: &'a Vault,
    by_term: FxHashMap<Term, Vec<Place>>,
    on_thread: FxHashMap<(usize, usize), OnThread>,
}

/// How one current note bears on one thread.
pub struct OnThread {
    pub aboutness: Vec<f32>,
    /// The passages most about it.
    pub leading: Vec<usize>,
}

impl<'a> Present<'a> {
    pub fn new(vault: &'a Vault, sides: &Sides, threads: &Threads, notes_per_thread: usize) -> Self {
        let boilerplate = Boilerplate::of(vault);
        let own = |note: &Note| -> Vec<usize> {
            (0..note.passages().len()).filter(|&index| !boilerplate.holds(&note.passages()[index])).collect()
        };
        let own: Vec<Vec<usize>> = sides.current.iter().map(|record| own(&record.note)).collect();
        let mut by_term = FxHashMap::<Term, Vec<Place>>::default();
        for (current, record) in sides.current.iter().enumerate() {
            for &index in &own[current] {
                for term in record.note.passages()[index].phrase.terms() {
                    let places = by_term.entry(term).or_default();
                    if places.last() != Some(&(current, index)) {
                        places.push((current, index));
                    }
                }
            }
        }
        by_term.retain(|_, places| places.len() <= MOST_SENTENCES_PER_TERM);

        let mut on_thread = FxHashMap::default();
        for (id, thread) in threads.all.iter().enumerate().filter(|(_, thread)| thread.past_count > 0) {
            for &current in thread.current.iter().take(notes_per_thread) {
                let note = &sides.current[current].note;
                let aboutness = aboutness::of(note, thread);
                let weight = |&index: &usize| aboutness[index] * substance(&note.passages()[index]);
                let mut leading = own[current].clone();
                leading.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
                leading.truncate(SENTENCES_PER_THREAD);
                on_thread.insert((id, current), OnThread { aboutness, leading });
            }
        }
        Self { vault, by_term, on_thread }
    }

    pub fn on_thread(&self, thread: usize, current: usize) -> Option<&OnThread> {
        self.on_thread.get(&(thread, current))
    }

    /// The current sentences that share terms with `passage`, in order, each with the terms' weights summed and their count.
    pub fn echoes(&self, passage: &Passage) -> Vec<(Place, Echo)> {
        let phrase = &passage.phrase;
        let mut terms: Vec<(Term, bool)> = phrase
            .words
            .iter()
            .enumerate()
            .filter_map(|(index, word)| Some((word.term?, phrase.is_nominal(index))))
            .collect();
        terms.sort_unstable_by_key(|&(term, is_thing)| (term, !is_thing));
        terms.dedup_by_key(|(term, _)| *term);
        let mut echoes = Vec::new();
        for &(term, is_thing) in &terms {
            let Some(places) = self.by_term.get(&term) else { continue };
            let weight = term_weight(self.vault, term) * if is_thing { 1.0 } else { 0.4 };
            echoes.extend(
                places.iter().map(|&place| (place, Echo { weight, likeness: 1.0 / terms.len().max(3) as f32 })),
            );
        }
        echoes.sort_by_key(|(place, _)| *place);
        echoes.dedup_by(|(place, echo), (kept_place, kept)| {
            let is_same = place == kept_place;
            if is_same {
                *kept = Echo { weight: kept.weight + echo.weight, likeness: kept.likeness + echo.likeness };
            }
            is_same
        });
        echoes
    }
}

/// The terms that two sentences share.
#[derive(Clone, Copy, Debug, Default)]
pub struct Echo {
    /// Higher for more and rarer terms.
    pub weight: f32,
    /// The share of the old sentence's terms.
    pub likeness: f32,
}

pub fn term_weight(vault: &Vault, term: Term) -> f32 {
    let rarity = rarity(vault.notes_with_term(term) as usize, vault.notes_inside() as usize);
    rarity * rarity
}

/// 1 for what one note has, falling to 0 for what all have.
pub fn rarity(count: usize, total: usize) -> f32 {
    // libm, because the platform's logarithm may differ in its last bit between native code and wasm.
    let log = |number: usize| libm::logf(number.max(1) as f32);
    (1.0 - log(count) / log(total.max(count) + 8)).max(0.0)
}

/// A sentence in which the author does or holds something beats a remark, and a remark beats a bare link.
pub fn substance(passage: &Passage) -> f32 {
    let plain_words = passage.phrase.words.iter().filter(|word| !passage.phrase.is_marked_up(&word.span)).count();
    let stance = &passage.stance;
    match plain_words {
        0..=1 => 0.3,
        2..=4 => 0.6,
        _ => match (stance.has(Cue::Action) || stance.kind.takes_a_position(), stance.has(Cue::FirstPerson)) {
            (true, true) => 1.0,
            (true, false) => 0.9,
            (false, true) => 0.85,
            (false, false) => 0.7,
        },
    }
}
