//! What a text is about, as weights over the ideas of `ideas.txt`. Two texts can share an idea without sharing a word.

use super::entry::Entry;
use crate::text::phrase_book::PhraseBook;
use crate::text::words::{self, Term, letters};
use crate::text::{Span, word_list};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::LazyLock;

const FILE: &str = include_str!("ideas.txt");
const EVERYDAY: &str = "everyday words";
const TONE: &str = "tone ";
/// How much of an idea's weight passes to each of its neighbours.
const NEARNESS: f32 = 0.25;
/// What is left of a cue in prose if it is an everyday word, or in another form.
const FAINT: f32 = 0.3;
/// A draft's last sentences tend to hold its point.
const CLOSING_CHARS: usize = 200;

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
    /// Its weight in prose, where an everyday word is seldom the subject.
    rarity: f32,
    /// What a form of a single word begins with.
    root: String,
}

impl Cue {
    /// Whether the word is a form of it, and does not merely share its stem, as "table" does with "tabled".
    fn has_form(&self, written: &str) -> bool {
        letters(written).starts_with(&self.root)
    }

    fn weight_as(&self, written: &str) -> f32 {
        self.weight * self.rarity * if self.has_form(written) { 1.0 } else { FAINT }
    }
}

pub struct Lexicon {
    pub ideas: Vec<Idea>,
    cues: PhraseBook<Cue>,
}

pub static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let headings = FILE.lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix(']'));
    let names: Vec<&str> = headings.filter(|name| *name != EVERYDAY).collect();
    let sections: Vec<Vec<&str>> = names.iter().map(|name| word_list::lines(FILE, name).collect()).collect();
    let listed = |idea: usize, label: &'static str| {
        let lines = sections[idea].iter().filter_map(move |line| line.strip_prefix(label));
        lines.flat_map(|list| list.split(',')).map(str::trim).filter(|item| !item.is_empty())
    };
    let stems = |phrase: &str| words::of(phrase).iter().map(|word| word.stem).collect::<Vec<Term>>();
    let mut items = Vec::new();
    let mut ideas_with = FxHashMap::<(bool, Vec<Term>), Vec<usize>>::default();
    for (idea, name) in names.iter().enumerate() {
        for (phrase, names_it) in
            listed(idea, "means:").map(|item| (item, true)).chain(listed(idea, "signs:").map(|item| (item, false)))
        {
            let key = (name.starts_with(TONE), stems(phrase));
            let ideas = ideas_with.entry(key.clone()).or_default();
            if !ideas.contains(&idea) {
                ideas.push(idea);
            }
            items.push((phrase, idea, names_it, key));
        }
    }
    let everyday: FxHashSet<&str> = word_list::entries(FILE, EVERYDAY).collect();
    let cues = items.into_iter().map(|(phrase, idea, names_it, key)| {
        let is_everyday = |word: &words::Word| word.term.is_none() || everyday.contains(&phrase[word.span.clone()]);
        let rarity = match (key.1.len(), words::of(phrase).iter().all(is_everyday)) {
            (1, true) => FAINT,
            (1, false) => 1.0,
            (2, true) => 0.65,
            _ => 1.3,
        };
        let root = if key.1.len() == 1 { letters(phrase.trim_end_matches(['e', 'y'])) } else { String::new() };
        (phrase, Cue { idea, names_it, rarity, root, weight: 1.0 / (ideas_with[&key].len() as f32).sqrt() })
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
        if title.is_empty() && words::of(text).len() == 1 {
            profile.add_theme(text.trim(), 1.0);
            return profile;
        }
        let closing = text.char_indices().rev().take(CLOSING_CHARS).last().map_or(0, |(at, _)| at);
        profile.add_prose(title, |_, _| 1.2);
        profile.add_prose(text, |_, at| if at >= closing { 1.3 } else { 1.0 });
        // Several cues of one idea are its subject. A lone one is often chance.
        profile.0.iter_mut().for_each(|weight| *weight *= weight.sqrt());
        profile
    }

    /// A quote's images are not its subject, so the collector's themes count most, and the first of them most of all.
    pub fn of_entry(entry: &Entry) -> Self {
        let mut profile = Self::empty();
        let mut weight = 4.0;
        for theme in &entry.themes {
            if LEXICON.ideas.iter().any(|idea| idea.categories.contains(&theme.as_str())) {
                profile.add_theme(theme, 0.7);
            } else {
                profile.add_theme(theme, weight);
                weight *= 0.8;
            }
        }
        profile.add_prose(&entry.text, |cue, _| if cue.names_it { 1.0 } else { 0.4 });
        let background = entry.context.split(super::entry::CHECKED).next().unwrap_or_default();
        profile.add_prose(background, |cue, _| if cue.names_it { 0.6 } else { 0.3 });
        profile
    }

    /// A theme that names an idea is about that one, whatever else its words may show.
    fn add_theme(&mut self, theme: &str, weight: f32) {
        let found = LEXICON.cues.find(theme);
        let fullness =
            |cue: &Cue, span: &Span| (span.len() == theme.len(), cue.has_form(&theme[span.clone()]), cue.names_it);
        let best = found.iter().map(|(cue, span)| fullness(cue, span)).max();
        let mut ideas = FxHashSet::default();
        for (cue, _) in found.iter().filter(|(cue, span)| Some(fullness(cue, span)) == best && ideas.insert(cue.idea)) {
            self.0[cue.idea] += weight * cue.weight * if cue.names_it { 1.0 } else { 0.7 };
        }
    }

    /// `weight` is given a cue and its place. A repeated cue counts less each time.
    fn add_prose(&mut self, text: &str, weight: impl Fn(&Cue, usize) -> f32) {
        let mut repeats = FxHashMap::<*const Cue, f32>::default();
        for (cue, span) in cues_in(text) {
            let repeat = repeats.entry(cue).or_default();
            *repeat += 1.0;
            self.0[cue.idea] += weight(cue, span.start) * cue.weight_as(&text[span]) / (*repeat * *repeat);
        }
    }

    fn part(&self, tones: bool) -> impl Iterator<Item = f32> + Clone {
        self.0
            .iter()
            .zip(&LEXICON.ideas)
            .map(move |(weight, idea)| if idea.name.starts_with(TONE) == tones { *weight } else { 0.0 })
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

/// Where an idea's cues overlap, as "my phone" and "phone down" do, only the strongest counts.
fn cues_in(text: &str) -> Vec<(&'static Cue, Span)> {
    let weight = |(cue, span): &(&Cue, Span)| cue.weight_as(&text[span.clone()]);
    let mut found = LEXICON.cues.find(text);
    found.sort_by_key(|(cue, _)| cue.idea);
    found.dedup_by(|next, kept| {
        let overlaps = next.0.idea == kept.0.idea && next.1.start < kept.1.end;
        if overlaps && weight(next) > weight(kept) {
            *kept = next.clone();
        }
        overlaps
    });
    found
}

/// The words of `text` that point to an idea, each once.
pub fn cues_of(idea: usize, text: &str) -> Vec<&str> {
    let mut cues: Vec<_> = cues_in(text).into_iter().filter(|(cue, _)| cue.idea == idea).collect();
    let weight = |(cue, span): &(&Cue, Span)| cue.weight_as(&text[span.clone()]);
    cues.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
    let least = cues.first().map_or(0.0, weight) / 3.0;
    cues.retain(|cue| weight(cue) >= least);
    let mut seen = FxHashSet::<*const Cue>::default();
    cues.into_iter().filter(|(cue, _)| seen.insert(*cue)).map(|(_, span)| &text[span]).collect()
}

fn cosine(one: impl Iterator<Item = f32>, other: impl Iterator<Item = f32>) -> Option<f32> {
    let (product, first, second) = one.zip(other).fold((0.0, 0.0, 0.0f32), |(product, first, second), (one, other)| {
        (product + one * other, first + one * one, second + other * other)
    });
    (first * second > 0.0).then(|| product / (first * second).sqrt())
}
