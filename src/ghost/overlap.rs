//! How much an old paragraph has in common with each current note.
//!
//! In running prose a position seldom names its own subject: "Sam wants a dog. Not while I live here."

use super::echoes::term_weight;
use super::meeting::Relation;
use crate::text::passages::Passage;
use crate::text::words::Term;
use crate::vault::Vault;
use nohash_hasher::IntMap;

/// A term in more current notes than this tells none of them apart.
const MOST_NOTES_PER_TERM: usize = 24;
/// Puts the scores of mentions on the scale of those of tags and links.
const SCALE: f32 = 5.0;
/// What a pair is granted when the paragraph shares no word with the present.
const LEAST_OVERLAP: f32 = 0.01;
const USUAL_OVERLAP: f32 = 0.07;
const USUAL_TERMS: usize = 32;

/// What a position's worth is multiplied by where only a mention joins the notes. One shared word may be chance, so
/// the overlap decides. Running prose leans on pronouns, so they cost less here.
pub fn strength_of_mention(overlap: f32, meeting: f32, legibility: f32) -> f32 {
    SCALE * (overlap + LEAST_OVERLAP) * (meeting.sqrt() * legibility).sqrt()
}

/// What it is multiplied by where a tag or link joins the notes. A mere statement that has much in common with the
/// present only repeats it, so the most that overlap adds grows with the sentence's worth.
pub fn factor(overlap: f32, worth: f32, relation: Relation) -> f32 {
    let is_repeated = matches!(relation, Relation::Restates | Relation::StillPlans);
    if is_repeated { 1.0 } else { (1.0 + overlap / USUAL_OVERLAP).sqrt().min(1.0 + worth) }
}

pub struct Overlaps<'a> {
    vault: &'a Vault,
    /// The current notes that use a term, each with what the term counts for in it.
    by_term: IntMap<Term, Vec<(usize, f32)>>,
    notes: usize,
}

/// A term of a text, with how much it is used there and its weight in the vault.
struct Counted {
    term: Term,
    share: f32,
    weight: f32,
}

impl<'a> Overlaps<'a> {
    pub fn new(vault: &'a Vault, notes: usize) -> Self {
        Self { vault, by_term: IntMap::default(), notes }
    }

    pub fn add<'p>(&mut self, current: usize, passages: impl Iterator<Item = &'p Passage>) {
        let (terms, size) = self.measure(passages);
        for Counted { term, share, .. } in terms {
            self.by_term.entry(term).or_default().push((current, share / size));
        }
    }

    /// The cosine of their terms, by the index of the current note.
    pub fn of(&self, paragraph: &[Passage]) -> Vec<f32> {
        let (terms, size) = self.measure(paragraph.iter());
        let mut overlaps = vec![0.0; self.notes];
        for Counted { term, share, weight } in terms {
            let Some(notes) = self.by_term.get(&term).filter(|notes| notes.len() <= MOST_NOTES_PER_TERM) else {
                continue;
            };
            let weight = weight * share / size;
            notes.iter().for_each(|&(current, share)| overlaps[current] += weight * share);
        }
        overlaps
    }

    /// Each term once, and the length of them all as a vector.
    fn measure<'p>(&self, passages: impl Iterator<Item = &'p Passage>) -> (Vec<Counted>, f32) {
        let mut uses = Vec::with_capacity(USUAL_TERMS);
        for phrase in passages.map(|passage| &passage.phrase) {
            for (index, word) in phrase.words.iter().enumerate() {
                // Shared links and tags are counted where they join the notes.
                if let Some(term) = word.term.filter(|_| !phrase.is_linked(index)) {
                    uses.push((term, phrase.is_nominal(index)));
                }
            }
        }
        uses.sort_unstable_by_key(|(term, _)| *term);
        let counted = |uses: &[(Term, bool)]| {
            let (term, is_noun) = (uses[0].0, uses.iter().any(|(_, is_noun)| *is_noun));
            let share = (1.0 + 0.25 * (uses.len() - 1).min(2) as f32) * if is_noun { 1.0 } else { 0.7 };
            Counted { term, share, weight: term_weight(self.vault, term) }
        };
        let mut terms = Vec::with_capacity(uses.len());
        terms.extend(uses.chunk_by(|one, other| one.0 == other.0).map(counted));
        let squares: f32 = terms.iter().map(|term| term.weight * term.share * term.share).sum();
        // The added one keeps a text of two or three words from matching anything fully.
        (terms, (1.0 + squares).sqrt())
    }
}
