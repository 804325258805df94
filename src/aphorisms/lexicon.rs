//! The ideas of `ideas.txt`, and how much each of their cues tells.

use crate::order::Order;
use crate::run::Host;
use crate::text::phrase_book::PhraseBook;
use crate::text::words::{self, Term, Word, letters};
use crate::text::{Span, word_list::WordLists};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static FILE: WordLists = WordLists::new(include_str!("ideas.txt"));
const TONE: &str = "tone ";
const MEANS: &str = "means:";
/// Each list of cues, with how strongly an idea draws on it. A cue in two lists counts in the first.
const LISTS: [(&str, f32); 3] = [("marks:", 0.6), (MEANS, 0.4), ("signs:", 0.3)];
/// The share of drafts in which a word turns up by chance: those that are listed, the language's common words, and the rest.
const LISTED_RATES: [(&str, f32); 2] = [("everyday words", 0.1), ("familiar words", 0.025)];
const COMMON_RATE: f32 = 0.3;
const RARE_RATE: f32 = 0.007;
/// How often two words that are in one draft stand side by side.
const ADJACENCY: f32 = 0.15;
/// What is left of a cue in a word that only shares its stem.
const FAINT: f32 = 0.2;

pub struct Idea {
    pub name: &'static str,
    pub categories: Vec<&'static str>,
    pub near: Vec<usize>,
    pub is_tone: bool,
    /// The weight that its cues gather in a draft about something else.
    pub chance: f32,
}

#[derive(PartialEq)]
pub struct Cue {
    pub idea: usize,
    /// It names the idea, where other cues only show it.
    pub names_it: bool,
    /// What it tells in prose: about 1 for a rare word that marks the idea.
    weight: f32,
    /// What a form of a single word begins with.
    root: String,
}

impl Cue {
    /// Whether the word is a form of it, and does not merely share its stem, as "table" does with "tabled".
    pub fn has_form(&self, written: &str) -> bool {
        letters(written).starts_with(&self.root)
    }
}

/// A cue as it stands in a text.
pub struct Hit {
    pub cue: &'static Cue,
    pub span: Span,
    pub weight: f32,
}

pub struct Lexicon {
    pub ideas: Vec<Idea>,
    pub cues: PhraseBook<Cue>,
}

pub static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let names: Vec<&str> = FILE.names().filter(|name| LISTED_RATES.iter().all(|(list, _)| list != name)).collect();
    let rated = |(list, rate)| FILE.entries(list).map(move |word| (word, rate));
    let rates: FxHashMap<&str, f32> = LISTED_RATES.into_iter().flat_map(rated).collect();
    let (mut ideas, mut cues) = (Vec::new(), Vec::new());
    for (idea, name) in names.iter().enumerate() {
        let section: Vec<&str> = FILE.lines(name).collect();
        let listed = |label: &'static str| {
            let lines = section.iter().filter_map(move |line| line.strip_prefix(label));
            lines.flat_map(|list| list.split(',')).map(str::trim).filter(|item| !item.is_empty())
        };
        let (mut chance, mut seen) = (0.0, FxHashSet::default());
        let meanings: FxHashSet<&str> = listed(MEANS).collect();
        for (label, strength) in LISTS {
            for phrase in listed(label).filter(|phrase| seen.insert(*phrase)) {
                let words = words::of(phrase);
                let rate = rate_of(phrase, &words, &rates);
                let weight = weight_of(strength, rate);
                let root = if words.len() == 1 { letters(phrase.trim_end_matches(['e', 'y'])) } else { String::new() };
                chance += weight * rate;
                cues.push((phrase, Cue { idea, names_it: meanings.contains(phrase), weight, root }));
            }
        }
        ideas.push(Idea {
            name,
            categories: listed("categories:").collect(),
            near: listed("near:").filter_map(|near| names.iter().position(|name| *name == near)).collect(),
            is_tone: name.starts_with(TONE),
            chance,
        });
    }
    Lexicon { ideas, cues: cues.into_iter().collect() }
});

/// Built in one step, the lexicon would stall a phone. Its words are stemmed beforehand, since stems are remembered.
pub async fn prepare(host: &Host) {
    static IS_BEGUN: AtomicBool = AtomicBool::new(false);
    if IS_BEGUN.swap(true, Relaxed) {
        return host.pause().await;
    }
    for name in FILE.names() {
        FILE.lines(name).for_each(|line| words::each(line, drop));
        host.pause().await;
    }
    LazyLock::force(&LEXICON);
    host.pause().await;
}

fn rate_of(phrase: &str, words: &[Word], rates: &FxHashMap<&str, f32>) -> f32 {
    let unlisted = |term: Option<Term>| if term.is_none() { COMMON_RATE } else { RARE_RATE };
    let of_word = |word: &Word| rates.get(&phrase[word.span.clone()]).copied().unwrap_or(unlisted(word.term));
    words.iter().map(of_word).reduce(|rate, next| rate * next * ADJACENCY).unwrap_or(0.0)
}

/// The log of how much likelier a cue is with its idea than by chance. No cue is proof, however rare.
fn weight_of(strength: f32, rate: f32) -> f32 {
    libm::log1pf(strength * (1.0 / (rate + 0.004).sqrt() - 0.9)) / 2.0
}

/// In order of idea and then of place. Where an idea's cues overlap, as "my phone" and "phone down" do, only the
/// strongest counts.
pub fn hits(text: &str) -> Vec<Hit> {
    let hit = |(cue, span): (&'static Cue, Span)| {
        let weight = cue.weight * if cue.has_form(&text[span.clone()]) { 1.0 } else { FAINT };
        Hit { cue, span, weight }
    };
    let mut hits: Vec<Hit> = LEXICON.cues.find(text).into_iter().map(hit).collect();
    hits.order_by_key(|hit| hit.cue.idea);
    hits.dedup_by(|next, kept| {
        let overlaps = next.cue.idea == kept.cue.idea && next.span.start < kept.span.end;
        if overlaps && next.weight > kept.weight {
            std::mem::swap(next, kept);
        }
        overlaps
    });
    hits
}
