//! The vault as the core knows it: every note, how it is read, and the index of their words.

pub mod boilerplate;
pub mod boundary;
pub mod config;
mod copies;
pub mod daily;
pub mod daily_name;
pub mod dates;
pub mod generated;
mod index;
pub mod kind;
mod labels;
mod lines;
pub mod note;
pub mod note_links;
pub mod path;
mod postings;
mod renames;
mod rereading;
pub mod resolve;
pub mod roster;
pub mod rules;
pub mod search;
mod tally;
pub mod tokens;
pub mod topics;

pub use path::VaultPath;

use crate::error::Error;
use crate::settings::Settings;
use crate::text::decode::decode;
use crate::text::entries::Entry;
use crate::text::fold::Fingerprint;
use crate::text::words::Term;
use boundary::Exclusion;
use dates::Dates;
use index::{Index, Indexed};
use nohash_hasher::IntMap;
use note::{Note, Unreadable};
use postings::Slot;
use rules::{Reading, Rules};
use smallvec::SmallVec;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use tokens::Tokens;

#[derive(Clone, Debug)]
pub struct Record {
    pub note: Rc<Note>,
    pub reading: Reading,
    /// These two let a pass over the vault leave the note itself unread.
    pub folder: Fingerprint,
    pub has_prose_lines: bool,
    slot: Slot,
}

impl Record {
    pub fn is_inside(&self) -> bool {
        self.reading.exclusion.is_none()
    }

    /// Flagged or muted, so that no feature may read it.
    pub fn is_sealed(&self) -> bool {
        matches!(self.reading.exclusion, Some(Exclusion::Flagged | Exclusion::Muted(_)))
    }

    /// Inside the boundary, and of a kind.
    pub fn is_own(&self) -> bool {
        self.is_inside() && self.reading.kind.is_some()
    }

    /// The dates of a note that ghost-self can use.
    pub fn usable(&self) -> Option<&Dates> {
        self.reading.dates.as_ref().ok().filter(|_| self.is_own())
    }
}

/// In bytes, for notes whose texts come to `bytes`. It errs low, since wasm cannot give memory back.
pub fn least_memory(notes: usize, bytes: usize) -> usize {
    const BYTES_PER_NOTE: usize = 512;
    const TEXT_BYTES_PER_INDEX_BYTE: usize = 4;
    notes.saturating_mul(BYTES_PER_NOTE).saturating_add(bytes).saturating_add(bytes / TEXT_BYTES_PER_INDEX_BYTE)
}

/// Notes are kept in path order and counted by hash, so the order in which they arrive leaves no trace.
#[derive(Clone, Default)]
pub struct Vault {
    rules: Rules,
    records: BTreeMap<VaultPath, Record>,
    unreadable: BTreeMap<String, Unreadable>,
    by_name: IntMap<Fingerprint, SmallVec<[Rc<Note>; 1]>>,
    /// Shared with copies of the vault, which only try out settings.
    index: Rc<Index>,
    ledgers: BTreeSet<VaultPath>,
    /// The notes that hold entries, each with the prints of their prose.
    with_entries: BTreeMap<VaultPath, Rc<[u64]>>,
    /// The first note that may still be read by earlier rules.
    behind_from: Option<VaultPath>,
}

impl Vault {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn settings(&self) -> &Settings {
        &self.rules.settings
    }

    /// For that many more notes, whose texts come to `bytes`.
    pub fn make_room(&mut self, notes: usize, bytes: usize) {
        // Only an offer, so a count beyond reason does no harm.
        self.by_name.try_reserve(notes).ok();
        Rc::make_mut(&mut self.index).make_room(notes, bytes);
    }

    /// Adds or replaces a note.
    pub fn put(&mut self, path: &VaultPath, bytes: Vec<u8>) {
        // Most names are new, and that is quicker to learn than that a path is.
        let is_name_known = !self.namesakes(path.name()).is_empty();
        let old = is_name_known.then(|| self.record(path)).flatten().map(|record| record.note.text());
        if old.is_some_and(|old| old.as_bytes() == bytes || decode(bytes.clone()).is_some_and(|text| text == old)) {
            return;
        }
        let may_be_known = old.is_some() || !self.unreadable.is_empty();
        let (mut record, tokens) = match self.read(path, bytes) {
            Ok(read) => read,
            Err(reason) => return self.put_unreadable(path.as_str(), reason),
        };
        let old = may_be_known.then(|| self.take(path.as_str())).flatten();
        let indexed = Indexed { note: record.note.clone(), length: tokens.length, is_sealed: record.is_sealed() };
        let index = Rc::make_mut(&mut self.index);
        record.slot = match old {
            Some(old) => index.replace(old.slot, old.is_inside(), indexed, &tokens, record.is_inside()),
            None => index.add(indexed, &tokens, record.is_inside()),
        };
        if generated::is_ledger(path) {
            self.ledgers.insert(path.clone());
        }
        if !record.note.entries.is_empty() {
            self.list_entries(&record.note);
        }
        self.by_name.entry(Fingerprint::of(record.note.name_key())).or_default().push(record.note.clone());
        self.records.insert(path.clone(), record);
    }

    #[inline(never)]
    fn list_entries(&mut self, note: &Note) {
        let prints = note.entries.iter().flat_map(generated::prints_of_prose).collect();
        self.with_entries.insert(note.path.clone(), prints);
    }

    /// How a file would be read if it were put in.
    pub fn trial(&self, path: &VaultPath, bytes: Vec<u8>) -> Result<Record, Unreadable> {
        Ok(self.read(path, bytes)?.0)
    }

    /// How a file that is no note would be read if it were one, so that the same rules exclude it.
    pub fn stand_in(&self, path: &VaultPath, mut text: String) -> Option<Record> {
        text.truncate(crate::text::start_of(&text, note::MAX_NOTE_BYTES).len());
        let path = if path.is_note() { path.clone() } else { VaultPath::new(&format!("{path}.md")).ok()? };
        self.trial(&path, text.into_bytes()).ok()
    }

    fn read(&self, path: &VaultPath, bytes: Vec<u8>) -> Result<(Record, Tokens), Unreadable> {
        let (note, tokens) = Note::read(path.clone(), bytes)?;
        let record = Record {
            reading: self.rules.read(&note),
            folder: Fingerprint::of(path.folder()),
            has_prose_lines: !tokens.lines.is_empty(),
            note: Rc::new(note),
            slot: Slot::default(),
        };
        Ok((record, tokens))
    }

    /// `path` may be a folder that could not be listed.
    pub fn put_unreadable(&mut self, path: &str, reason: Unreadable) {
        self.remove(path);
        self.unreadable.insert(path.into(), reason);
    }

    pub fn remove(&mut self, path: &str) {
        if let Some(record) = self.take(path) {
            Rc::make_mut(&mut self.index).remove(record.slot, record.is_inside());
        }
    }

    /// Out of all but the index.
    #[inline(never)]
    fn take(&mut self, path: &str) -> Option<Record> {
        self.unreadable.remove(path);
        let record = self.records.remove(&VaultPath::new(path).ok()?)?;
        self.ledgers.remove(&record.note.path);
        self.with_entries.remove(&record.note.path);
        let name = Fingerprint::of(record.note.name_key());
        if let Some(namesakes) = self.by_name.get_mut(&name) {
            namesakes.retain(|note| note.path != record.note.path);
            if namesakes.is_empty() {
                self.by_name.remove(&name);
            }
        }
        Some(record)
    }

    pub fn record(&self, path: &VaultPath) -> Option<&Record> {
        self.records.get(path)
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> + Clone {
        self.records.values()
    }

    pub fn unreadable(&self) -> &BTreeMap<String, Unreadable> {
        &self.unreadable
    }

    /// The note at a path as a person would type it: in any letter case, with or without `.md`.
    pub fn find(&self, typed: &str) -> Result<&Record, Error> {
        let tidied = path::tidy(typed);
        if let Some(reason) = self.unreadable.get(&tidied) {
            return Err(Error::NoteNotUsed { path: tidied, reason: format!("it is {reason}") });
        }
        let exact = VaultPath::new(&tidied).ok().and_then(|path| self.record(&path));
        exact.or_else(|| self.record(&self.resolve(&tidied, "")?.path)).ok_or_else(|| Error::NoSuchNote(typed.into()))
    }

    /// As `find`, for a note that must be inside the boundary.
    pub fn find_inside(&self, typed: &str) -> Result<&Record, Error> {
        let record = self.find(typed)?;
        match &record.reading.exclusion {
            Some(exclusion) => {
                Err(Error::NoteNotUsed { path: record.note.path.to_string(), reason: format!("it is {exclusion}") })
            }
            None => Ok(record),
        }
    }

    /// For any note, which of up to 64 terms it holds, one bit each.
    pub fn terms_found(&self, terms: &[Term]) -> impl Fn(&Record) -> u64 + use<> {
        let mut found = vec![0; self.index.slots().len()];
        for (bit, term) in terms.iter().enumerate().take(u64::BITS as usize) {
            self.index.postings.of(*term).for_each(|posting| found[posting.slot().index()] |= 1 << bit);
        }
        move |record| found[record.slot.index()]
    }

    /// Own notes that have no usable date.
    pub fn undated(&self) -> impl Iterator<Item = &Record> {
        self.records().filter(|record| record.is_own() && record.reading.dates.is_err())
    }

    /// What Revenant has written before.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.with_trusted_entries().flat_map(|(note, _)| &note.entries)
    }

    /// A muted note's entries count; a stranger's lookalikes do not.
    fn with_trusted_entries(&self) -> impl Iterator<Item = (&Note, &[u64])> {
        self.with_entries.iter().filter_map(|(path, prints)| {
            let record = self.record(path)?;
            let is_muted = matches!(record.reading.exclusion, Some(Exclusion::Muted(_)));
            let is_trusted = record.is_inside() || (is_muted && !self.rules.boundary.is_foreign(&record.note));
            is_trusted.then_some((&*record.note, &**prints))
        })
    }

    pub fn notes_with_term(&self, term: Term) -> u32 {
        self.index.spread_of(term).notes
    }

    /// 1 for a term that one note has, falling to 0 for one that all have.
    pub fn rarity_of(&self, term: Term) -> f32 {
        self.index.spread_of(term).rarity
    }

    /// Whether `count` or more notes inside the boundary hold a line.
    pub fn repeats_line(&self, print: Term, count: usize) -> bool {
        self.index.lines.has_at_least(count, print)
    }

    pub fn notes_inside(&self) -> u32 {
        self.index.notes_inside
    }
}
