//! Finds the threads of tags and links.

use super::sides::Sides;
use super::threads::{Bond, Thread, ThreadIds, Threads};
use crate::order::Order;
use crate::run::Host;
use crate::text::links::base_name;
use crate::text::{escape, sorted};
use crate::vault::note::Note;
use crate::vault::note_links::NoteLink;
use crate::vault::topics::{Target, Topics};
use crate::vault::{Record, Vault};
use rustc_hash::{FxHashMap, FxHashSet};
use std::borrow::Cow;
use std::rc::Rc;

/// A note with more links than this is an index, and joins nothing.
const THIRD_NOTE_LINKS: usize = 20;

/// Folded base names.
pub type Names<'a> = FxHashSet<Cow<'a, str>>;

/// Threads in the making.
pub struct Loom<'a> {
    pub vault: &'a Vault,
    pub sides: &'a Sides<'a>,
    pub topics: Topics<'a>,
    pub threads: Vec<Thread>,
    pub of_past: Vec<ThreadIds>,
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
            of_past: vec![ThreadIds::new(); sides.past.len()],
        };
        host.pause().await;
        loom.join_by_tags();
        host.pause().await;
        loom.join_by_links(host).await;
        loom.join_by_links_to_current_notes(host).await;
        loom
    }

    pub fn finish(mut self) -> Threads {
        for threads in &mut self.of_past {
            if threads.len() > 1 {
                threads.sort_unstable();
                threads.dedup();
            }
            threads.iter().for_each(|&thread| self.threads[thread].past_count += 1);
        }
        Threads { all: self.threads.into_iter().map(Rc::new).collect(), of_past: self.of_past }
    }

    pub fn add(&mut self, thread: Thread) -> usize {
        self.threads.push(thread);
        self.threads.len() - 1
    }

    /// What `follow` makes of each link from the past to one of `names`, with the place of its note. Plain links to a name
    /// are followed once for all, so `follow` must go by where a link leads. Some answers come more than once.
    pub async fn follow_links(
        &self,
        host: &Host,
        names: &Names<'_>,
        follow: &dyn Fn(NoteLink, &Note) -> Option<usize>,
    ) -> Vec<(usize, usize)> {
        let (mut found, mut to_read) = (Vec::new(), Vec::new());
        for name in names {
            let (target, mut followed, mut glances) = (format!("{name}.md"), None, 0);
            for (past, is_plain) in self.sides.past.linking_to(name) {
                let follow = || follow(NoteLink { target: &target, is_navigation: false }, &self.sides.past[past].note);
                if !is_plain {
                    to_read.push(past);
                } else if let Some(answer) = *followed.get_or_insert_with(follow) {
                    found.push((past, answer));
                }
                glances += 1;
            }
            host.pause_after_glances(glances).await;
        }
        for past in sorted(to_read) {
            let note = &self.sides.past[past].note;
            for link in note.links.iter().filter(|link| names.contains(&link.name_key())) {
                found.extend(follow(link, note).map(|answer| (past, answer)));
                host.pause_after(1).await;
            }
        }
        found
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
        for (tag, thread) in by_tag {
            self.sides.past.with_tag(tag).for_each(|past| self.of_past[past].push(thread));
        }
    }

    /// Both notes link to one target, or the current note links to the past one.
    async fn join_by_links(&mut self, host: &Host) {
        let (shared, names) = self.start_from_links();
        let follow = |link: NoteLink, from: &Note| shared.get(&self.topics.target(link, from)?).copied();
        for (past, thread) in self.follow_links(host, &names, &follow).await {
            self.of_past[past].push(thread);
        }
        // A note's link to itself joins nothing.
        for (target, thread) in shared {
            self.past_note(&target).inspect(|&past| self.of_past[past].retain(|other| *other != thread));
        }
    }

    /// Gives the thread of each target that a past note may share, and the names of those targets.
    fn start_from_links(&mut self) -> (FxHashMap<Target, usize>, Names<'a>) {
        let (mut shared, mut names) = (FxHashMap::default(), FxHashSet::default());
        let mut direct = FxHashMap::default();
        for (index, record) in self.sides.current.iter().enumerate() {
            for link in record.note.links.iter() {
                let Some(target) =
                    self.topics.topic_target(link, &record.note).filter(|target| !target.is(&record.note))
                else {
                    continue;
                };
                if let Some(past) = self.past_note(&target) {
                    let thread =
                        *direct.entry(past).or_insert_with(|| self.add_link(Bond::DirectLink, &target, link.target));
                    self.threads[thread].join(index);
                    self.of_past[past].push(thread);
                }
                if !self.topics.is_date(&target) {
                    names.insert(link.name_key());
                    let thread = *(shared.entry(target))
                        .or_insert_with_key(|target| self.add_link(Bond::SharedLink, target, link.target));
                    self.threads[thread].join(index);
                }
            }
        }
        (shared, names)
    }

    /// A past note links to the current one, or a third note links to both.
    async fn join_by_links_to_current_notes(&mut self, host: &Host) {
        let current = self.sides.current.iter().enumerate();
        let current_index: FxHashMap<_, _> =
            current.map(|(index, record)| (Target::Note(record.note.path.clone()), index)).collect();
        let mut direct = FxHashMap::default();
        let vault = self.vault;
        for note in vault.linking_to(self.sides.current.iter().map(|record| record.note.name_key())) {
            let links = note.links.iter().count();
            host.pause_after(links).await;
            let itself = Target::Note(note.path.clone());
            let past = self.past_note(&itself);
            let is_a_third_note = links <= THIRD_NOTE_LINKS && !self.topics.is_ignored(note.name_key());
            if past.is_none() && !(is_a_third_note && vault.record(&note.path).is_some_and(Record::is_inside)) {
                continue;
            }
            let targets = note.links.iter().filter_map(|link| self.topics.topic_target(link, note));
            let targets: Vec<Target> = targets.filter(|target| !target.is(note)).collect();
            let mut current: Vec<_> =
                targets.iter().filter_map(|target| Some((*current_index.get(target)?, target))).collect();
            current.order();
            if let Some(past) = past {
                for &(index, target) in &current {
                    let thread = *direct.entry(index).or_insert_with(|| self.add_link(Bond::DirectLink, target, ""));
                    self.threads[thread].join(index);
                    self.of_past[past].push(thread);
                }
            }
            if !current.is_empty() && is_a_third_note {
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
