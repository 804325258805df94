//! The guard against reproducing a source. It keeps only hashes, so whoever holds it cannot read the source.

use crate::text::fold::{Fingerprint, collapse_whitespace};
use crate::text::words::{is_ideographic, letters};
use rustc_hash::FxHashSet;

/// No fragment holds this many words of its source in a row.
const COPIED_RUN: usize = 8;

pub struct Original(FxHashSet<Fingerprint>);

impl Original {
    pub fn of<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        Self(runs(&texts.into_iter().collect::<Vec<_>>().join("\n")).into_iter().collect())
    }

    pub fn is_repeated_by(&self, text: &str) -> bool {
        runs(text).iter().any(|run| self.0.contains(run))
    }
}

/// Words can be counted in several ways, as in "don't" or "night-time", and by each eight are too many.
fn runs(text: &str) -> Vec<Fingerprint> {
    let countings: [Vec<&str>; 3] = [
        finest_words(text).collect(),
        text.split(|c: char| !c.is_alphanumeric() && !"'’".contains(c)).collect(),
        text.split_whitespace().collect(),
    ];
    let mut runs = Vec::new();
    for words in countings {
        let words: Vec<String> = words.into_iter().map(letters).filter(|word| !word.is_empty()).collect();
        runs.extend(words.windows(COPIED_RUN).map(|run| Fingerprint::of(&run.join(" "))));
    }
    runs
}

/// Each ideograph counts as a word.
fn finest_words(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c: char| !c.is_alphanumeric()).flat_map(|run| run.split_inclusive(is_ideographic));
    let parts = runs.flat_map(|run| <[&str; 2]>::from(run.split_at(run.find(is_ideographic).unwrap_or(0))));
    parts.filter(|word| !word.is_empty())
}

pub fn word_count(text: &str) -> usize {
    finest_words(text).count()
}

/// As much of a text's start as may be repeated, with an ellipsis if there is more.
pub fn opening_of(text: &str) -> String {
    let text = collapse_whitespace(text);
    let Some(excess) = finest_words(&text).nth(COPIED_RUN - 1) else { return text };
    let kept = &text[..excess.as_ptr().addr() - text.as_ptr().addr()];
    format!("{}…", kept.trim_end_matches(|c: char| !c.is_alphanumeric()))
}
