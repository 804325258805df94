//! Counts one note's terms. Repeats are counted here, since this table fits the processor's cache and the index does not.

use crate::text::words::Term;

/// Room is made for this many at a time, so that a huge note with few words needs little.
const TERMS_AT_ONCE: usize = 4096;

/// Each term once, with how often it is used, up to the most that fits.
pub fn of(terms: &[Term]) -> Vec<(Term, u8)> {
    let mut tally = Tally { counts: Vec::new(), entries: Vec::new(), distinct: 0 };
    for some in terms.chunks(TERMS_AT_ONCE) {
        tally.grow_for(some.len());
        tally.add(some);
    }
    tally.counts.truncate(1 + tally.distinct as usize);
    if !terms.is_empty() {
        tally.counts.swap_remove(0);
    }
    tally.counts
}

struct Tally {
    /// The first is a spare, to which every free entry leads.
    counts: Vec<(Term, u8)>,
    /// Open addressing, at most two thirds full. An entry is a place in `counts`.
    entries: Vec<u32>,
    distinct: u32,
}

impl Tally {
    fn grow_for(&mut self, terms: usize) {
        let most = self.distinct as usize + terms;
        self.counts.resize(self.counts.len().max(1 + most), Default::default());
        if self.entries.len() <= most + most / 2 {
            self.entries = vec![0; (most + most / 2 + 1).next_power_of_two()];
            for place in 1..=self.distinct {
                let term = self.counts[place as usize].0;
                let entry = entry_of(term, &self.entries, &mut self.counts);
                self.entries[entry] = place;
            }
        }
    }

    /// Whether a term is new is a toss-up, so nothing branches on it.
    fn add(&mut self, terms: &[Term]) {
        let (counts, entries, mut distinct) = (&mut self.counts[..], &mut self.entries[..], self.distinct);
        for &term in terms {
            let entry = entry_of(term, entries, counts);
            let is_new = u32::from(entries[entry] == 0);
            distinct += is_new;
            entries[entry] += is_new * distinct;
            let count = &mut counts[entries[entry] as usize];
            *count = (term, count.1.saturating_add(1));
        }
        self.distinct = distinct;
    }
}

/// The term's own, or the free one that it would take. With the term in the spare, one test finds either.
#[inline(always)]
fn entry_of(term: Term, entries: &[u32], counts: &mut [(Term, u8)]) -> usize {
    counts[0].0 = term;
    let mut entry = term.bucket(entries.len());
    while counts[entries[entry] as usize].0 != term {
        entry = (entry + 1) & (entries.len() - 1);
    }
    entry
}
