//! What a text is about, as weights over the ideas of the lexicon. Two texts can share an idea without sharing a word.

use super::entry::Entry;
use super::lexicon::{self, Cue, Hit, LEXICON};
use crate::order::Order;
use crate::text::{Span, words};
use rustc_hash::{FxHashMap, FxHashSet};

/// How much of an idea's weight passes to each of its neighbours.
const NEARNESS: f32 = 0.15;
/// A title states the point more often than the story does.
const IN_TITLE: f32 = 1.7;
/// What a cue gains from the first word of a draft to the last.
const BY_THE_END: f32 = 0.15;
/// What a cue's second use adds. Its third adds half that, and so on: several cues say more than one that is repeated.
const REPEAT: f32 = 0.5;
/// In a draft of full length, evidence up to this is a stray word and not an idea.
const STRAY: f32 = 0.6;
const FULL_DRAFT_BYTES: f32 = 600.0;
/// A draft makes a point if some idea has this much evidence, or is named by a word that is telling.
const POINT: f32 = 1.1;
const TELLING: f32 = 0.5;
/// How much of a theme's weight the next one has.
const NEXT_THEME: f32 = 0.7;

/// A weight for each idea and tone of the lexicon.
#[derive(Clone)]
pub struct Profile(Vec<f32>);

impl Profile {
    fn empty() -> Self {
        Self(vec![0.0; LEXICON.ideas.len()])
    }

    /// With no title, the text is a theme or a saying, in which every word is meant.
    pub fn of_draft(title: &str, text: &str) -> Self {
        let mut profile = Self::empty();
        if title.is_empty() && profile.add_whole_theme(text.trim()) {
            return profile;
        }
        profile.add_prose(title, |_| IN_TITLE);
        profile.add_prose(text, |hit| 1.0 + BY_THE_END * hit.span.start as f32 / text.len() as f32);
        profile.discount_chance(STRAY * (text.len() as f32 / FULL_DRAFT_BYTES).min(1.0));
        let names_an_idea = |text| lexicon::hits(text).iter().any(|hit| hit.cue.names_it && hit.weight >= TELLING);
        let is_faint = profile.part(false).all(|weight| weight < POINT);
        if !title.is_empty() && is_faint && !names_an_idea(title) && !names_an_idea(text) {
            return Self::empty();
        }
        // A draft has one point, so the likeliest ideas should stand well clear of the rest.
        profile.0.iter_mut().for_each(|weight| *weight *= weight.sqrt());
        profile
    }

    /// A quote's images are not its subject, so the collector's themes count most, and the first of them most of all.
    pub fn of_entry(entry: &Entry) -> Self {
        let mut profile = Self::empty();
        profile.add_prose(&entry.text, |hit| if hit.cue.names_it { 1.0 } else { 0.6 });
        profile.add_prose(entry.context.split(super::entry::CHECKED).next().unwrap_or_default(), |_| 0.4);
        profile.discount_chance(0.0);
        let mut weight = 6.0;
        for theme in &entry.themes {
            if LEXICON.ideas.iter().any(|idea| idea.categories.contains(&theme.as_str())) {
                profile.add_theme(theme, 0.5);
            } else {
                profile.add_theme(theme, weight);
                weight *= NEXT_THEME;
            }
        }
        profile
    }

    /// Adds a single word, or a phrase that names an idea, and says whether it was one.
    fn add_whole_theme(&mut self, text: &str) -> bool {
        let is_name = |(cue, span): &(&Cue, Span)| cue.names_it && span.len() == text.len();
        let is_whole = words::of(text).len() == 1 || LEXICON.cues.find(text).iter().any(is_name);
        if is_whole {
            self.add_theme(text, 1.0);
        }
        is_whole
    }

    /// A theme that names an idea is about that one, whatever else its words may show.
    fn add_theme(&mut self, theme: &str, weight: f32) {
        let mut found = LEXICON.cues.find(theme);
        found.retain(|(cue, _)| !LEXICON.ideas[cue.idea].is_tone);
        let fullness =
            |cue: &Cue, span: &Span| (span.len() == theme.len(), cue.has_form(&theme[span.clone()]), cue.names_it);
        let Some(best @ (_, _, names_it)) = found.iter().map(|(cue, span)| fullness(cue, span)).max() else { return };
        let fullest = found.iter().filter(|(cue, span)| fullness(cue, span) == best);
        let ideas: FxHashSet<usize> = fullest.map(|(cue, _)| cue.idea).collect();
        for &idea in &ideas {
            self.0[idea] += weight * if names_it { 1.0 } else { 0.7 } / (ideas.len() as f32).sqrt();
        }
    }

    fn add_prose(&mut self, text: &str, weight: impl Fn(&Hit) -> f32) {
        let mut uses = FxHashMap::<*const Cue, f32>::default();
        for hit in lexicon::hits(text) {
            let earlier = uses.entry(hit.cue).or_default();
            self.0[hit.cue.idea] += weight(&hit) * hit.weight * if *earlier == 0.0 { 1.0 } else { REPEAT / *earlier };
            *earlier += 1.0;
        }
    }

    /// Takes from each idea the share of all the evidence that would fall to it in any text, so that long lists and
    /// everyday words give no advantage.
    fn discount_chance(&mut self, stray: f32) {
        let scale =
            self.total() / LEXICON.ideas.iter().filter(|idea| !idea.is_tone).map(|idea| idea.chance).sum::<f32>();
        for (weight, idea) in self.0.iter_mut().zip(&LEXICON.ideas).filter(|(_, idea)| !idea.is_tone) {
            *weight = (*weight - scale * idea.chance - stray).max(0.0);
        }
    }

    fn part(&self, tones: bool) -> impl Iterator<Item = f32> + Clone {
        self.0.iter().zip(&LEXICON.ideas).map(move |(weight, idea)| if idea.is_tone == tones { *weight } else { 0.0 })
    }

    /// With some weight on the neighbours of each idea, and a little on theirs.
    pub fn widened(&self) -> Self {
        let mut widened = self.clone();
        for (weight, idea) in self.0.iter().zip(&LEXICON.ideas) {
            for &near in &idea.near {
                widened.0[near] += weight * NEARNESS;
                LEXICON.ideas[near].near.iter().for_each(|&next| widened.0[next] += weight * NEARNESS * NEARNESS / 2.0);
            }
        }
        widened
    }

    /// From 0 to 1.
    pub fn likeness(&self, other: &Self) -> f32 {
        cosine(self.part(false), other.part(false)).unwrap_or(0.0)
    }

    /// `None` if either has no tone to speak of.
    pub fn likeness_of_tone(&self, other: &Self) -> Option<f32> {
        cosine(self.part(true), other.part(true))
    }

    /// The idea that weighs most in both.
    pub fn shared_idea(&self, other: &Self) -> Option<usize> {
        let products = self.part(false).zip(other.part(false)).map(|(one, other)| one * other).enumerate();
        products
            .filter(|(_, product)| *product > 0.0)
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(idea, _)| idea)
    }

    /// How near an idea comes to being the main one, from 0 to 1.
    pub fn share_of(&self, idea: usize) -> f32 {
        self.0[idea] / self.part(false).fold(f32::MIN_POSITIVE, f32::max)
    }

    /// How much of all the weight an idea has, from 0 to 1.
    pub fn part_of_whole(&self, idea: usize) -> f32 {
        self.0[idea] / self.total().max(f32::MIN_POSITIVE)
    }

    pub fn total(&self) -> f32 {
        self.part(false).sum()
    }
}

/// The words of `text` that point to an idea, each once, the most telling first.
pub fn cues_of(idea: usize, text: &str) -> Vec<&str> {
    let mut hits: Vec<Hit> = lexicon::hits(text).into_iter().filter(|hit| hit.cue.idea == idea).collect();
    hits.order_by(|one, other| other.weight.total_cmp(&one.weight));
    let least = hits.first().map_or(0.0, |hit| hit.weight) / 3.0;
    let mut seen = FxHashSet::<*const Cue>::default();
    hits.into_iter().filter(|hit| hit.weight >= least && seen.insert(hit.cue)).map(|hit| &text[hit.span]).collect()
}

fn cosine(one: impl Iterator<Item = f32>, other: impl Iterator<Item = f32>) -> Option<f32> {
    let (product, first, second) = one.zip(other).fold((0.0, 0.0, 0.0f32), |(product, first, second), (one, other)| {
        (product + one * other, first + one * one, second + other * other)
    });
    (first * second > 0.0).then(|| product / (first * second).sqrt())
}
