//! A Bloom filter of one word, which spares a pass over the vault from visiting every note's links.

use crate::text::eights;
use crate::text::fold::Fingerprint;

#[derive(Clone, Copy, Debug)]
pub struct NameSieve(u64);

impl NameSieve {
    pub fn of(names: impl IntoIterator<Item = Fingerprint>) -> Self {
        // Mixed, since names that differ only at their end, as dates do, share their high bits.
        let mixed = |name: Fingerprint| eights::mixed(0, name.number());
        let bits = |name| [58, 52, 46, 40].map(|shift| 1 << (mixed(name) >> shift & 63));
        Self(names.into_iter().flat_map(bits).fold(0, |all, bit| all | bit))
    }

    /// False only if one of the names of `other` is surely missing.
    pub fn may_hold(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}
