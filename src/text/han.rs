//! The Han characters and pairs that say nothing of a subject. Every character of a vault is looked up here.

use super::language::{Language, listed};
use super::words::Term;
use smallvec::SmallVec;
use std::sync::LazyLock;

const PAIR_GROUPS: usize = 1024;

pub static LISTS: LazyLock<HanLists> = LazyLock::new(HanLists::read);

pub struct HanLists {
    /// One bit for each character of Unicode's first plane.
    particles: [u64; 1024],
    /// In small groups by their terms, most of them empty.
    common_pairs: Vec<SmallVec<[Term; 2]>>,
}

impl HanLists {
    fn read() -> Self {
        let mut lists = Self { particles: [0; _], common_pairs: vec![SmallVec::new(); PAIR_GROUPS] };
        for unit in listed(Language::Chinese, "particles").filter_map(|word| word.encode_utf16().next()) {
            lists.particles[usize::from(unit / 64)] |= 1 << (unit % 64);
        }
        for language in Language::ALL.into_iter().filter(|language| language.is_written_without_spaces()) {
            for word in listed(language, "common").chain(listed(language, "grammar")) {
                if let [first, second] = word.chars().collect::<Vec<_>>()[..] {
                    let pair = Term::of_pair(first, second);
                    lists.common_pairs[pair.bucket(PAIR_GROUPS)].push(pair);
                }
            }
        }
        lists
    }

    /// Whether a character is grammar rather than part of a word.
    #[inline(always)]
    pub fn is_particle(&self, c: char) -> bool {
        self.particles.get(c as usize / 64).is_some_and(|bits| bits >> (c as usize % 64) & 1 == 1)
    }

    #[inline(always)]
    pub fn is_common_pair(&self, pair: Term) -> bool {
        let group = &self.common_pairs[pair.bucket(PAIR_GROUPS)];
        !group.is_empty() && group.contains(&pair)
    }
}
