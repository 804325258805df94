//! How often each name occurs.

use crate::text::counting::commonest;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Tally {
    pub name: String,
    pub count: usize,
}

/// The commonest first.
pub fn tally(names: Vec<&str>) -> Vec<Tally> {
    commonest(names).into_iter().map(|(name, count)| Tally { name: name.into(), count }).collect()
}
