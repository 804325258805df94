//! A map from terms, in many small tables. One large table would stall a phone each time it grew, and need room for two.

use crate::text::words::Term;
use rustc_hash::FxHashMap;

const TABLES: usize = 64;

#[derive(Clone)]
pub struct TermMap<V>([FxHashMap<Term, V>; TABLES]);

impl<V> Default for TermMap<V> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| FxHashMap::default()))
    }
}

impl<V: Default> TermMap<V> {
    pub fn get(&self, term: Term) -> Option<&V> {
        self.0[term.bucket(TABLES)].get(&term)
    }

    pub fn or_default(&mut self, term: Term) -> &mut V {
        self.0[term.bucket(TABLES)].entry(term).or_default()
    }

    /// Changes a term's value, if it has one, and keeps it only if `change` returns true.
    pub fn keep_if(&mut self, term: Term, change: impl FnOnce(&mut V) -> bool) {
        let table = &mut self.0[term.bucket(TABLES)];
        if table.get_mut(&term).is_some_and(|value| !change(value)) {
            table.remove(&term);
        }
    }
}
