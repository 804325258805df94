//! Counts one note's terms. Repeats are counted here, since this table fits the processor's cache and the index does not.

use crate::text::words::Term;

/// Each term once, with how often it is used, up to the most that fits.
///
/// Whether a term is new is a toss-up, so nothing branches on it: a free entry leads to the first count, which
/// always holds the term in hand.
pub fn of(terms: &[Term]) -> Vec<(Term, u8)> {
    // Open addressing. An entry is a place in `counts`.
    let mut entries = vec![0u32; (terms.len() + terms.len() / 2 + 1).next_power_of_two()];
    let (mut counts, mut distinct) = (vec![(Term::default(), 0u8); terms.len() + 1], 0);
    for &term in terms {
        counts[0].0 = term;
        let mut entry = term.bucket(entries.len());
        while counts[entries[entry] as usize].0 != term {
            entry = (entry + 1) & (entries.len() - 1);
        }
        let is_new = u32::from(entries[entry] == 0);
        distinct += is_new;
        entries[entry] += is_new * distinct;
        let count = &mut counts[entries[entry] as usize];
        *count = (term, count.1.saturating_add(1));
    }
    counts.truncate(distinct as usize + 1);
    counts.swap_remove(0);
    counts
}
