//! The index: every note, how it is read, and how common each term is.

pub mod boundary;
pub mod config;
pub mod daily;
pub mod daily_name;
pub mod dates;
pub mod kind;
pub mod note;
pub mod path;
mod renames;
mod resolve;
pub mod rules;
pub mod topics;

pub use path::VaultPath;

use crate::error::Error;
use crate::settings::Settings;
use crate::text::entries::Entry;
use crate::text::fold::Fingerprint;
use crate::text::words::Term;
use boundary::Exclusion;
use dates::Dates;
use note::{Note, Unreadable};
use rules::{Reading, Rules};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Record {
    pub note: Rc<Note>,
    pub reading: Reading,
}

impl Record {
    pub fn is_inside(&self) -> bool {
        self.reading.exclusion.is_none()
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

/// Notes are kept in path order and counted by hash, so the order in which they arrive leaves no trace.
#[derive(Clone, Default)]
pub struct Vault {
    rules: Rules,
    records: BTreeMap<VaultPath, Record>,
    unreadable: BTreeMap<String, Unreadable>,
    by_name: FxHashMap<Fingerprint, Vec<Rc<Note>>>,
    counts: Counts,
}

/// In how many notes each term and each line occurs. Excluded notes do not count, so they sway nothing.
#[derive(Clone, Default)]
struct Counts {
    notes: u32,
    terms: FxHashMap<Term, u32>,
    lines: FxHashMap<Term, u32>,
}

impl Counts {
    fn adjust(&mut self, note: &Note, by: i32) {
        self.notes = self.notes.saturating_add_signed(by);
        for (counts, keys) in [(&mut self.terms, &note.terms), (&mut self.lines, &note.line_prints)] {
            for key in keys {
                let count = counts.entry(*key).or_default();
                *count = count.saturating_add_signed(by);
                if *count == 0 {
                    counts.remove(key);
                }
            }
        }
    }
}

impl Vault {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn settings(&self) -> &Settings {
        &self.rules.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        if settings != self.rules.settings {
            self.set_rules(Rules::new(settings, self.rules.config.clone()));
        }
    }

    pub fn set_config_file(&mut self, file: &str, bytes: Option<Vec<u8>>) {
        let mut config = self.rules.config.clone();
        config.set(file, bytes);
        if config != self.rules.config {
            self.set_rules(Rules::new(self.rules.settings.clone(), config));
        }
    }

    fn set_rules(&mut self, rules: Rules) {
        for record in self.records.values_mut() {
            let was_inside = record.is_inside();
            record.reading = rules.read(&record.note);
            if record.is_inside() != was_inside {
                self.counts.adjust(&record.note, if was_inside { -1 } else { 1 });
            }
        }
        self.rules = rules;
    }

    /// Adds or replaces a note.
    pub fn put(&mut self, path: &VaultPath, bytes: Vec<u8>) {
        if self.record(path).is_some_and(|record| record.note.text().as_bytes() == bytes) {
            return;
        }
        let note = match Note::read(path.clone(), bytes) {
            Ok(note) => Rc::new(note),
            Err(reason) => return self.put_unreadable(path.as_str(), reason),
        };
        self.remove(path.as_str());
        let record = Record { reading: self.rules.read(&note), note: note.clone() };
        if record.is_inside() {
            self.counts.adjust(&note, 1);
        }
        self.by_name.entry(Fingerprint::of(note.name_key())).or_default().push(note);
        self.records.insert(path.clone(), record);
    }

    /// `path` may be a folder that could not be listed.
    pub fn put_unreadable(&mut self, path: &str, reason: Unreadable) {
        self.remove(path);
        self.unreadable.insert(path.into(), reason);
    }

    pub fn remove(&mut self, path: &str) {
        self.unreadable.remove(path);
        let Some(record) = VaultPath::new(path).ok().and_then(|path| self.records.remove(&path)) else { return };
        if record.is_inside() {
            self.counts.adjust(&record.note, -1);
        }
        let name = Fingerprint::of(record.note.name_key());
        if let Some(namesakes) = self.by_name.get_mut(&name) {
            namesakes.retain(|note| note.path != record.note.path);
            if namesakes.is_empty() {
                self.by_name.remove(&name);
            }
        }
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

    /// Own notes that have no usable date.
    pub fn undated(&self) -> impl Iterator<Item = &Record> {
        self.records().filter(|record| record.is_own() && record.reading.dates.is_err())
    }

    /// What Revenant has written before. A muted note's entries count; a stranger's lookalikes do not.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        let is_trusted = |record: &&Record| matches!(record.reading.exclusion, None | Some(Exclusion::Muted(_)));
        self.records().filter(is_trusted).flat_map(|record| &record.note.entries)
    }

    pub fn notes_with_term(&self, term: Term) -> u32 {
        self.counts.terms.get(&term).copied().unwrap_or(0)
    }

    pub fn notes_with_line(&self, print: Term) -> u32 {
        self.counts.lines.get(&print).copied().unwrap_or(0)
    }

    pub fn notes_inside(&self) -> u32 {
        self.counts.notes
    }
}
