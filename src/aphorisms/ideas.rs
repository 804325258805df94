//! What a text is about, as weights over the ideas of `ideas.txt`. Two texts can share an idea without sharing a word.

use super::entry::Entry;
use crate::text::phrase_book::PhraseBook;
use crate::text::word_list;
use crate::text::words::{self, Term};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

const FILE: &str = include_str!("ideas.txt");
const TONE: &str = "tone ";
/// How much of an idea's weight passes to each of its neighbours.
const NEARNESS: f32 = 0.25;

pub struct Idea {
    pub name: &'static str,
    pub categories: Vec<&'static str>,
    near: Vec<usize>,
}

#[derive(PartialEq)]
struct Cue {
    idea: usize,
    weight: f32,
    /// It names the idea, where other cues only show it.
    names_it: bool,
}

pub struct Lexicon {
    pub ideas: Vec<Idea>,
    cues: PhraseBook<Cue>,
}

pub static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let names: Vec<&str> = FILE.lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix(']')).collect();
    let sections: Vec<Vec<&str>> = names.iter().map(|name| word_list::lines(FILE, name).collect()).collect();
    let listed = |idea: usize, label: &'static str| {
        let lines = sections[idea].iter().filter_map(move |line| line.strip_prefix(label));
        lines.flat_map(|list| list.split(',')).map(str::trim).filter(|item| !item.is_empty())
    };
    let stems = |phrase: &str| words::of(phrase).iter().map(|word| word.stem).collect::<Vec<Term>>();
    let mut items = Vec::new();
    let mut ideas_with = FxHashMap::<(bool, Vec<Term>), f32>::default();
    for (idea, name) in names.iter().enumerate() {
        for (phrase, names_it) in
            listed(idea, "means:").map(|item| (item, true)).chain(listed(idea, "signs:").map(|item| (item, false)))
        {
            let key = (name.starts_with(TONE), stems(phrase));
            *ideas_with.entry(key.clone()).or_default() += 1.0;
            items.push((phrase, idea, names_it, key));
        }
    }
    let cues = items.into_iter().map(|(phrase, idea, names_it, key)| {
        let is_common = words::of(phrase).iter().all(|word| word.term.is_none());
        let specificity = if key.1.len() > 1 {
            1.3
        } else if is_common {
            0.35
        } else {
            1.0
        };
        (phrase, Cue { idea, names_it, weight: specificity / ideas_with[&key].sqrt() })
    });
    let idea = |(index, name): (usize, &&'static str)| Idea {
        name,
        categories: listed(index, "categories:").collect(),
        near: listed(index, "near:").filter_map(|near| names.iter().position(|name| *name == near)).collect(),
    };
    Lexicon { cues: cues.collect(), ideas: names.iter().enumerate().map(idea).collect() }
});

/// A weight for each idea and tone of the lexicon.
#[derive(Clone)]
pub struct Profile(Vec<f32>);

impl Profile {
    fn empty() -> Self {
        Self(vec![0.0; LEXICON.ideas.len()])
    }

    pub fn of_draft(title: &str, text: &str) -> Self {
        let mut profile = Self::empty();
        profile.add(title, 1.5, 1.0);
        profile.add(text, 1.0, 1.0);
        // Several cues of one idea are its subject. A lone one is often chance.
        profile.0.iter_mut().for_each(|weight| *weight *= weight.sqrt());
        profile
    }

    /// A quote's images are not its subject, so the collector's themes count most.
    pub fn of_entry(entry: &Entry) -> Self {
        let mut profile = Self::empty();
        for theme in &entry.themes {
            let is_category = LEXICON.ideas.iter().any(|idea| idea.categories.contains(&theme.as_str()));
            profile.add(theme, if is_category { 0.5 } else { 3.0 }, 0.7);
        }
        profile.add(&entry.text, 1.0, 0.4);
        profile.add(entry.context.split(super::entry::CHECKED).next().unwrap_or_default(), 0.8, 0.6);
        profile
    }

    /// `sign_weight` scales the cues that only show an idea. A repeated cue counts less each time.
    fn add(&mut self, text: &str, weight: f32, sign_weight: f32) {
        let mut repeats = FxHashMap::<*const Cue, f32>::default();
        for (cue, _) in LEXICON.cues.find(text) {
            let repeat = repeats.entry(cue).or_default();
            *repeat += 1.0;
            self.0[cue.idea] +=
                weight * cue.weight * if cue.names_it { 1.0 } else { sign_weight } / (*repeat * *repeat);
        }
    }

    fn part(&self, tones: bool) -> impl Iterator<Item = f32> + Clone {
        self.0
            .iter()
            .zip(&LEXICON.ideas)
            .map(move |(weight, idea)| if idea.name.starts_with(TONE) == tones { *weight } else { 0.0 })
    }

    /// With some weight on the neighbours of each idea.
    pub fn widened(&self) -> Self {
        let mut widened = self.clone();
        for (weight, idea) in self.0.iter().zip(&LEXICON.ideas) {
            idea.near.iter().for_each(|&near| widened.0[near] += weight * NEARNESS);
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

    pub fn total(&self) -> f32 {
        self.part(false).sum()
    }
}

/// The words of `text` that point to an idea, each once.
pub fn cues_of(idea: usize, text: &str) -> Vec<&str> {
    let mut cues: Vec<_> = LEXICON.cues.find(text).into_iter().filter(|(cue, _)| cue.idea == idea).collect();
    cues.sort_by(|one, other| other.0.weight.total_cmp(&one.0.weight));
    let mut seen = rustc_hash::FxHashSet::<*const Cue>::default();
    cues.into_iter().filter(|(cue, _)| seen.insert(*cue)).map(|(_, span)| &text[span]).collect()
}

fn cosine(one: impl Iterator<Item = f32>, other: impl Iterator<Item = f32>) -> Option<f32> {
    let (product, first, second) = one.zip(other).fold((0.0, 0.0, 0.0f32), |(product, first, second), (one, other)| {
        (product + one * other, first + one * one, second + other * other)
    });
    (first * second > 0.0).then(|| product / (first * second).sqrt())
}
