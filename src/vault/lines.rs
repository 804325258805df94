//! The lines of prose of many notes, to tell which of them repeat.

use crate::text::words::Term;

const SHARDS: usize = 1024;

/// Nearly every line is in one note, and few are ever asked about, so they are only listed and then counted on demand.
#[derive(Clone)]
pub struct Lines(Box<[Vec<Term>]>);

impl Default for Lines {
    fn default() -> Self {
        Self(vec![Vec::new(); SHARDS].into())
    }
}

impl Lines {
    pub fn add(&mut self, print: Term) {
        let shard = &mut self.0[print.bucket(SHARDS)];
        // Doubling would leave a third of the room empty.
        if shard.len() == shard.capacity() {
            shard.reserve_exact(shard.len() / 4 + 7);
        }
        shard.push(print);
    }

    pub fn remove(&mut self, print: Term) {
        let shard = &mut self.0[print.bucket(SHARDS)];
        if let Some(place) = shard.iter().rposition(|other| *other == print) {
            shard.swap_remove(place);
        }
    }

    pub fn has_at_least(&self, count: usize, print: Term) -> bool {
        let (eights, rest) = self.0[print.bucket(SHARDS)].as_chunks::<8>();
        let count_in = |prints: &[Term]| prints.iter().map(|other| usize::from(*other == print)).sum::<usize>();
        // A fixed length is counted without a loop.
        eights.iter().map(|eight| count_in(eight)).sum::<usize>() + count_in(rest) >= count
    }
}
