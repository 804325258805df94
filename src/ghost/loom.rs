//! Finds the threads of tags and links.

use super::sides::Sides;
use super::threads::{Bond, Thread, Threads};
use crate::order::Order;
use crate::run::Host;
use crate::text::escape;
use crate::text::fold::Fingerprint;
use crate::text::links::base_name;
use crate::vault::Vault;
use crate::vault::sieve::NameSieve;
use crate::vault::topics::{Target, Topics};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// A note with more links than this is an index, and joins nothing.
const THIRD_NOTE_LINKS: usize = 20;
const NOTES_SCANNED_AT_ONCE: usize = 2048;

/// Threads in the making.
pub struct Loom<'a> {
    pub vault: &'a Vault,
    pub sides: &'a Sides<'a>,
    pub topics: Topics<'a>,
    pub threads: Vec<Thread>,
    pub of_past: Vec<Vec<usize>>,
}

impl<'a> Loom<'a> {
    /// With the threads of tags and links.
    pub async fn new(host: &Host, vault: &'a Vault, sides: &'a Sides<'a>) -> Self {
        for record in &sides.current {
            host.analyse(&record.note).await;
        }
        let mut loom = Self {
            vault,
            sides,
            topics: Topics::of(vault),
            threads: Vec::new(),
            of_past: vec![Vec::new(); sides.past.len()],
        };
        host.pause().await;
        loom.join_by_tags();
        host.pause().await;
        loom.join_by_links();
        host.pause().await;
        loom.join_by_links_to_current_notes(host).await;
        loom
    }

    pub fn finish(mut self) -> Threads {
        for threads in &mut self.of_past {
            threads.order();
            threads.dedup();
            threads.iter().for_each(|&thread| self.threads[thread].past_count += 1);
        }
        Threads { all: self.threads.into_iter().map(Rc::new).collect(), of_past: self.of_past }
    }

    pub fn add(&mut self, thread: Thread) -> usize {
        self.threads.push(thread);
        self.threads.len() - 1
    }

    fn add_link(&mut self, bond: Bond, target: &Target, written: &str) -> usize {
        let (reference, note) = match target {
            Target::Note(path) => (self.vault.link_to(path), Some(path.clone())),
            Target::Unresolved(_) if escape::fits_wikilink(written) && !written.ends_with(".md") => {
                (format!("[[{written}]]"), None)
            }
            Target::Unresolved(_) => (escape::plain(base_name(written)), None),
        };
        self.add(Thread { note, ..Thread::new(bond, target.key(), reference) })
    }

    fn join_by_tags(&mut self) {
        let mut by_tag = FxHashMap::default();
        for (index, record) in self.sides.current.iter().enumerate() {
            for tag in self.topics.tags(&record.note).collect::<Vec<_>>() {
                let thread = *by_tag
                    .entry(tag)
                    .or_insert_with(|| self.add(Thread::new(Bond::Tag, tag.into(), format!("#{tag}"))));
                self.threads[thread].join(index);
            }
        }
        for (threads, record) in self.of_past.iter_mut().zip(&self.sides.past) {
            threads.extend(record.note.tags.iter().filter_map(|tag| by_tag.get(&**tag)));
        }
    }

    /// Both notes link to one target, or the current note links to the past one.
    fn join_by_links(&mut self) {
        let mut shared = FxHashMap::default();
        let mut direct = FxHashMap::default();
        let mut names = FxHashSet::default();
        for (index, record) in self.sides.current.iter().enumerate() {
            for link in &record.note.links {
                let Some(target) =
                    self.topics.topic_target(link, &record.note).filter(|target| !target.is(&record.note))
                else {
                    continue;
                };
                if let Some(past) = self.past_note(&target) {
                    let thread =
                        *direct.entry(past).or_insert_with(|| self.add_link(Bond::DirectLink, &target, &link.target));
                    self.threads[thread].join(index);
                    self.of_past[past].push(thread);
                }
                if !self.topics.is_date(&target) {
                    names.insert(link.name);
                    let thread = *shared
                        .entry(target.clone())
                        .or_insert_with(|| self.add_link(Bond::SharedLink, &target, &link.target));
                    self.threads[thread].join(index);
                }
            }
        }
        for (threads, record) in self.of_past.iter_mut().zip(&self.sides.past) {
            let targets = record
                .note
                .links
                .iter()
                .filter(|link| names.contains(&link.name))
                .filter_map(|link| self.topics.target(link, &record.note));
            threads.extend(targets.filter(|target| !target.is(&record.note)).filter_map(|target| shared.get(&target)));
        }
    }

    /// A past note links to the current one, or a third note links to both.
    async fn join_by_links_to_current_notes(&mut self, host: &Host) {
        let current = self.sides.current.iter().enumerate();
        let current_index: FxHashMap<_, _> =
            current.map(|(index, record)| (Target::Note(record.note.path.clone()), index)).collect();
        let names: FxHashSet<_> =
            self.sides.current.iter().map(|record| Fingerprint::of(record.note.name_key())).collect();
        let sieve: Vec<_> = names.iter().map(|name| NameSieve::of([*name])).collect();
        let mut direct = FxHashMap::default();
        for (turn, record) in self.vault.records().enumerate() {
            let note = &record.note;
            let is_linking = record.is_inside()
                && sieve.iter().any(|name| record.link_names.may_hold(*name))
                && note.links.iter().any(|link| names.contains(&link.name));
            if turn.is_multiple_of(NOTES_SCANNED_AT_ONCE) {
                host.pause().await;
            }
            if !is_linking {
                continue;
            }
            host.pause_after(note.links.len()).await;
            let targets: Vec<Target> = note
                .links
                .iter()
                .filter_map(|link| self.topics.topic_target(link, note))
                .filter(|target| !target.is(note))
                .collect();
            let mut current: Vec<_> =
                targets.iter().filter_map(|target| Some((*current_index.get(target)?, target))).collect();
            current.order();
            let itself = Target::Note(note.path.clone());
            if let Some(past) = self.past_note(&itself) {
                for &(index, target) in &current {
                    let thread = *direct.entry(index).or_insert_with(|| self.add_link(Bond::DirectLink, target, ""));
                    self.threads[thread].join(index);
                    self.of_past[past].push(thread);
                }
            }
            if !current.is_empty() && note.links.len() <= THIRD_NOTE_LINKS && !self.topics.is_ignored(note.name_key()) {
                let thread = self.add_link(Bond::ThirdNote, &itself, "");
                current.iter().for_each(|&(index, _)| self.threads[thread].join(index));
                for past in targets.iter().filter_map(|target| self.past_note(target)).collect::<Vec<_>>() {
                    self.of_past[past].push(thread);
                }
            }
        }
    }

    fn past_note(&self, target: &Target) -> Option<usize> {
        let Target::Note(path) = target else { return None };
        self.sides.past.binary_search_by(|record| record.note.path.cmp(path)).ok()
    }
}
