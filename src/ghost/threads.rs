//! What joins past notes to current ones. A thread is one tag, link or name with the current notes on it,
//! so that a tag on every note costs one pass over the vault and not a list of all pairs.

use crate::text::phrases::Name;
use crate::vault::VaultPath;
use smallvec::SmallVec;
use std::rc::Rc;

/// Most notes are on few threads, and most of a vault is on some.
pub type ThreadIds = SmallVec<[usize; 4]>;

/// The strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bond {
    Tag,
    SharedLink,
    DirectLink,
    ThirdNote,
    Mention,
}

#[derive(Debug)]
pub struct Thread {
    pub bond: Bond,
    /// The folded tag, base name or term.
    pub key: String,
    pub name: Name,
    /// How prose refers to it, as Markdown.
    pub reference: String,
    /// The note that it leads to, if there is one.
    pub note: Option<VaultPath>,
    /// Indices into the current side, in order.
    pub current: Vec<usize>,
    pub past_count: usize,
}

impl Thread {
    pub fn new(bond: Bond, key: String, reference: String) -> Self {
        Self { bond, name: Name::new(&key), key, reference, note: None, current: Vec::new(), past_count: 0 }
    }

    pub fn join(&mut self, current: usize) {
        if self.current.last() != Some(&current) {
            self.current.push(current);
        }
    }
}

pub struct Threads {
    pub all: Vec<Rc<Thread>>,
    /// For each note of the past side, indices into `all`.
    pub of_past: Vec<ThreadIds>,
}
