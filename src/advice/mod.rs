//! A change of settings that Revenant offers and the user may take.

mod reading;

pub use reading::{ways_to_read_dates, ways_to_read_more};

use crate::settings::Change;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Suggestion {
    /// What the change does, worded for a button.
    pub label: String,
    pub changes: Vec<Change>,
}

impl Suggestion {
    pub fn new(label: impl Into<String>, change: Change) -> Self {
        Self { label: label.into(), changes: vec![change] }
    }

    /// Both changes as one.
    pub fn and(mut self, other: Self) -> Self {
        let mut letters = other.label.chars();
        self.label.push_str(", and ");
        self.label.extend(letters.next().into_iter().flat_map(char::to_lowercase).chain(letters));
        self.changes.extend(other.changes);
        self
    }
}

/// "1 note", "2 notes".
pub fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The items that occur, with their counts: the commonest first, ties in order.
pub fn commonest<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    counts
}
