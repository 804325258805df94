//! A map that is asked about every word, tag or link that is read. It compares 64-bit keys and keeps no
//! texts, so two long words with one key would count as one.

use super::eights;
use nohash_hasher::IntMap;

#[derive(Clone)]
pub struct WordMap<V>(IntMap<u64, V>);

pub type WordSet = WordMap<()>;

impl<V> WordMap<V> {
    #[inline(never)]
    pub fn get(&self, word: &str) -> Option<&V> {
        self.0.get(&eights::key(word))
    }

    pub fn contains(&self, word: &str) -> bool {
        self.get(word).is_some()
    }

    pub fn or_insert_with(&mut self, word: &str, value: impl FnOnce() -> V) -> &mut V {
        self.0.entry(eights::key(word)).or_insert_with(value)
    }

    pub fn remove(&mut self, word: &str) {
        self.0.remove(&eights::key(word));
    }

    /// In no order.
    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.0.values()
    }

    pub fn entry(&mut self, word: &str) -> &mut V
    where
        V: Default,
    {
        self.or_insert_with(word, V::default)
    }
}

impl WordSet {
    pub fn of(words: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let mut set = Self::default();
        words.for_each(|word| *set.entry(word.as_ref()) = ());
        set
    }
}

impl<V> Default for WordMap<V> {
    fn default() -> Self {
        Self(IntMap::default())
    }
}
