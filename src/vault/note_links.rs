//! The links that a note makes.

use crate::text::eights;
use crate::text::fold::folded;
use crate::text::links::{Link, base_name};
use crate::text::text_list::TextList;
use nohash_hasher::IntSet;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug)]
pub struct NoteLink<'a> {
    pub target: &'a str,
    pub is_navigation: bool,
}

impl<'a> NoteLink<'a> {
    /// The target's folded base name, which any note that it can resolve to shares.
    pub fn name_key(self) -> Cow<'a, str> {
        folded(base_name(self.target))
    }

    pub fn has_a_folder(self) -> bool {
        eights::find(b'/', self.target.as_bytes()).is_some()
    }
}

/// Each target once, in order of first use. An empty text stands before each that is navigation.
#[derive(Debug, PartialEq)]
pub struct NoteLinks(TextList);

impl NoteLinks {
    pub fn of(lists: [&[Link]; 2]) -> Self {
        let all = || lists.into_iter().flatten().filter(|link| !link.target.is_empty());
        let mut seen = IntSet::with_capacity_and_hasher(lists[0].len() + lists[1].len(), Default::default());
        let mut targets = TextList::with_room(all().map(|link| link.target.len() + 1).sum());
        for link in all().filter(|link| seen.insert(eights::key(&link.target) ^ u64::from(link.is_navigation))) {
            if link.is_navigation {
                targets.push("");
            }
            targets.push(&link.target);
        }
        targets.shrink();
        Self(targets)
    }

    pub fn iter(&self) -> impl Iterator<Item = NoteLink<'_>> {
        let mut texts = self.0.iter();
        std::iter::from_fn(move || match texts.next()? {
            "" => Some(NoteLink { target: texts.next()?, is_navigation: true }),
            target => Some(NoteLink { target, is_navigation: false }),
        })
    }
}
