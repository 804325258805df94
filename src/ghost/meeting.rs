//! How an old sentence meets the sentences of the present.

use super::bearing::Bearing;
use super::echoes::Echoes;
use super::outline::Outline;
use super::overlap::Overlaps;
use super::sides::Sides;
use super::threads::Threads;
use crate::run::Host;
use crate::text::cues::Cue;
use crate::text::passages::Passage;
use crate::text::stance::{StanceKind, length_in_words};
use crate::vault::Vault;
use crate::vault::boilerplate::Boilerplate;
use crate::vault::note::Note;

/// Bounds the work that one past note can cost, however many current notes share a hub with it.
pub const NOTES_PER_THREAD: usize = 24;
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
        let is_active = is_active(now);
        let takes_sides = is_active || (new.kind.takes_a_position() && new.has(Cue::FirstPerson));
        let leans_the_other_way = old.is_against() != new.is_against();
        // A stray "not" makes two opinions look opposed, so the old one must be against something or the new one a deed.
        let is_opposed = leans_the_other_way && (is_active || (old.is_against() && old.kind.takes_a_position()));
        match () {
            () if old.leans() && takes_sides && (new.has(Cue::Reversal) || is_opposed) => Self::Turns,
            () if likeness > 0.6 && !leans_the_other_way && (old.kind == new.kind || !is_active) => Self::Restates,
            () if old.kind == StanceKind::Plan && new.kind == StanceKind::Plan => Self::StillPlans,
            () if is_active => Self::Acts,
            () => Self::Mentions,
        }
    }

    pub fn factor(self, then: &Passage) -> f32 {
        match self {
            // A position that is only guessed at counts for less.
            Self::Turns if !then.stance.kind.takes_a_position() => 1.5,
            Self::Turns => 1.6,
            Self::Acts => 1.25,
            Self::StillPlans => 1.2,
            Self::Mentions => 0.95,
            Self::Restates => 0.5,
        }
    }
}

fn is_active(passage: &Passage) -> bool {
    passage.stance.is_deed || passage.stance.has(Cue::Action) || passage.stance.kind == StanceKind::Decision
}

/// The current side, indexed for old sentences to be held against.
pub struct Present<'a> {
    pub echoes: Echoes<'a>,
    pub overlaps: Overlaps<'a>,
    /// Of each passage of each current note.
    pub substance: Vec<Vec<f32>>,
    /// By thread, in the order of their current notes.
    on_threads: Vec<Vec<OnThread>>,
}

/// How one current note bears on one thread.
pub struct OnThread {
    current: usize,
    pub bearings: Vec<Bearing>,
    /// The passages most about it.
    pub leading: Vec<usize>,
}

impl<'a> Present<'a> {
    pub async fn new(host: &Host, vault: &'a Vault, sides: &Sides<'a>, threads: &Threads) -> Self {
        let boilerplate = Boilerplate::of(vault);
        let own = |note: &Note| -> Vec<usize> {
            let is_own = |passage: &Passage| !boilerplate.holds(passage) && !passage.is_an_empty_heading();
            (0..note.passages().len()).filter(|&index| is_own(&note.passages()[index])).collect()
        };
        let own: Vec<Vec<usize>> = sides.current.iter().map(|record| own(&record.note)).collect();
        let places = sides.current.iter().zip(&own).enumerate().flat_map(|(current, (record, own))| {
            own.iter().map(move |&index| ((current, index), &record.note.passages()[index]))
        });
        let echoes = Echoes::new(host, vault, places).await;
        let mut overlaps = Overlaps::new(vault, sides.current.len());
        for (current, (record, own)) in sides.current.iter().zip(&own).enumerate() {
            host.pause_after(own.len()).await;
            overlaps.add(current, own.iter().map(|&index| &record.note.passages()[index]));
        }

        let substance: Vec<Vec<f32>> =
            sides.current.iter().map(|record| record.note.passages().iter().map(substance).collect()).collect();
        host.pause().await;
        let outlines: Vec<_> = sides.current.iter().map(|record| Outline::of(&record.note)).collect();
        let mut on_threads: Vec<Vec<OnThread>> = threads.all.iter().map(|_| Vec::new()).collect();
        for (id, thread) in threads.all.iter().enumerate().filter(|(_, thread)| thread.past_count > 0) {
            for &current in thread.current.iter().take(NOTES_PER_THREAD) {
                let note = &sides.current[current].note;
                let bearings = outlines[current].bearings(thread);
                let leading = heaviest(&own[current], |index| bearings[index].weight() * substance[current][index]);
                on_threads[id].push(OnThread { current, bearings, leading });
                host.pause_after(note.passages().len()).await;
            }
        }
        Self { echoes, overlaps, substance, on_threads }
    }

    pub fn on_thread(&self, thread: usize, current: usize) -> Option<&OnThread> {
        let notes = &self.on_threads[thread];
        notes.get(notes.binary_search_by_key(&current, |note| note.current).ok()?)
    }
}

/// The heaviest few of `places`, the earlier first among equals.
fn heaviest(places: &[usize], weight: impl Fn(usize) -> f32) -> Vec<usize> {
    let mut kept = Vec::with_capacity(SENTENCES_PER_THREAD + 1);
    for &place in places {
        let own = weight(place);
        if kept.len() < SENTENCES_PER_THREAD || kept.last().is_some_and(|&last| weight(last) < own) {
            kept.insert(kept.partition_point(|&other| weight(other) >= own), place);
            kept.truncate(SENTENCES_PER_THREAD);
        }
    }
    kept
}

/// A sentence in which the author does or holds something beats a remark, and a remark beats a bare link.
fn substance(passage: &Passage) -> f32 {
    let (phrase, stance) = (&passage.phrase, &passage.stance);
    let marked_up = phrase.words.iter().filter(|word| phrase.is_marked_up(&word.span)).count();
    let length = match length_in_words(phrase, passage.language).saturating_sub(marked_up) {
        0..=1 => 0.15,
        2..=3 if !stance.is_deed => 0.45,
        2..=4 => 0.75,
        5..=7 if !stance.is_deed => 0.85,
        5..=45 => 1.0,
        _ => 0.8,
    };
    let is_own = stance.is_deed || stance.has(Cue::FirstPerson);
    length
        * match (is_active(passage) || stance.kind.takes_a_position(), is_own) {
            (true, true) => 1.0,
            (true, false) => 0.85,
            (false, true) => 0.7,
            (false, false) => 0.55,
        }
}
