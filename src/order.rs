//! Stable sorting that compiles to one routine. The standard library's compiles anew for each call, which came to an
//! eighth of the wasm's code, and a browser must load it and compile it on first use.

use smallvec::SmallVec;
use std::cmp::Ordering;

type Places = SmallVec<[usize; 16]>;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    /// Works out each key once.
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
        apply(&swaps, self);
    }

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        apply(&swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other])), self);
    }
}

fn apply<T>(swaps: &[usize], items: &mut [T]) {
    swaps.iter().enumerate().for_each(|(place, &other)| items.swap(place, other));
}

/// For each place in turn, the place with which to swap it.
#[inline(never)]
#[expect(clippy::disallowed_methods)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Places {
    if (1..count).all(|place| compare(place - 1, place).is_le()) {
        return Places::new();
    }
    let mut sources: Places = (0..count).collect();
    let places = sources.as_mut_slice();
    places.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // What stood at an earlier place has been swapped away from it.
        while places[place] < place {
            places[place] = places[places[place]];
        }
    }
    sources
}
