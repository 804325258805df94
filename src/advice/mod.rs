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
