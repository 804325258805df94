//! What the assistant may see and touch. To the model, what is flagged or muted is simply not there.

use super::memory;
use crate::drift;
use crate::error::Error;
use crate::model::conversation::{self, Conversation};
use crate::run::FileChange;
use crate::settings::MemoryMode;
use crate::text::escape::fits_wikilink;
use crate::text::fold::fold;
use crate::text::links::without_extension;
use crate::vault::boundary::holds_injection_mark;
use crate::vault::note::Note;
use crate::vault::path::{Folder, tidy};
use crate::vault::{Record, Vault, VaultPath, generated};

/// Refused in file names on Windows or on phones, or unusable in links.
const UNSAFE_IN_NAMES: &str = "*\"<>:|?#^[]\u{a0}\u{202f}";

/// A path as the model gave it. `..` and dot-folders are refused here, before anything is looked up.
pub fn path(typed: &str) -> Result<VaultPath, Error> {
    VaultPath::of_file(&tidy(target(typed)))
}

/// The model may name a note by a link, with a heading or a label.
pub fn target(typed: &str) -> &str {
    let link = typed.trim().trim_start_matches('!').strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]"));
    link.and_then(|inner| inner.split(['#', '|']).next()).unwrap_or(typed).trim()
}

/// The same words for a file that is out of reach as for one that is not there.
pub fn missing(typed: &str) -> Error {
    Error::NoSuchNote(tidy(typed))
}

pub fn may_see(vault: &Vault, record: &Record) -> bool {
    !record.is_sealed() && !is_withheld(vault, &record.note)
}

/// For a note that is not sealed itself.
pub fn is_withheld(vault: &Vault, note: &Note) -> bool {
    is_hidden_memory(vault, &note.path) || retells_a_sealed_note(vault, note)
}

/// A saved drift may hold what has been muted since.
fn retells_a_sealed_note(vault: &Vault, note: &Note) -> bool {
    let linked = note.links.iter().filter_map(|link| vault.resolve(link.target, note.path.folder()));
    note.path.folder() == drift::FOLDER && linked.filter_map(|note| vault.record(&note.path)).any(Record::is_sealed)
}

pub fn is_hidden_memory(vault: &Vault, path: &VaultPath) -> bool {
    vault.settings().memory == MemoryMode::Off && is_same(path, memory::PATH)
}

pub fn note<'a>(vault: &'a Vault, typed: &str) -> Result<&'a Record, Error> {
    let path = path(typed)?;
    let found = vault.find(path.as_str()).ok().filter(|record| may_see(vault, record));
    // A name may lead to a muted note first, which must not hide another of that name.
    let namesake = || {
        let records = vault.namesakes(path.without_extension()).iter().filter_map(|note| vault.record(&note.path));
        records.filter(|record| may_see(vault, record)).min_by_key(|record| &record.note.path)
    };
    found.or_else(namesake).ok_or_else(|| missing(typed))
}

/// Whether a file of any type is out of reach, as far as that can be told without reading it.
pub fn is_sealed(vault: &Vault, path: &str) -> bool {
    let Ok(path) = VaultPath::of_file(path) else { return true };
    match vault.record(&path) {
        Some(record) => !may_see(vault, record),
        // A note that cannot be read cannot be checked for a flag.
        None if vault.unreadable().contains_key(path.as_str()) => true,
        // Saved conversations may hold what has been muted since.
        None => {
            Folder::from_root(conversation::FOLDER).holds(&fold(path.as_str()))
                || vault.rules().boundary.filters_out(&path)
                || vault.stand_in(&path, String::new()).is_none_or(|record| record.is_sealed())
        }
    }
}

/// Whether the text of a file that is no note puts it out of reach.
pub fn is_sealed_text(vault: &Vault, path: &VaultPath, text: &str) -> bool {
    holds_injection_mark(text, &Default::default())
        || vault.stand_in(path, text.into()).is_none_or(|record| record.is_sealed())
}

/// Whether a file of any type lies among clippings or other people's text.
pub fn is_in_foreign_place(vault: &Vault, path: &VaultPath) -> bool {
    vault.stand_in(path, String::new()).is_none_or(|record| vault.rules().boundary.is_foreign(&record.note))
}

/// A clipping, or other people's or a machine's text. A note that this conversation made holds nothing new to it.
pub fn is_untrusted(vault: &Vault, conversation: &Conversation, record: &Record) -> bool {
    let is_own_work = || {
        let mut path = record.note.path.as_str();
        let changes = conversation.turns.iter().filter(|turn| !turn.is_undone).flat_map(|turn| &turn.changes);
        for change in changes.rev() {
            match change {
                FileChange::Created { path: created, .. } if created == path => return true,
                FileChange::Moved { from, to } if to == path => path = from,
                _ => {}
            }
        }
        false
    };
    vault.rules().boundary.is_foreign(&record.note) && !is_own_work()
}

fn is_same(path: &VaultPath, other: &str) -> bool {
    fold(path.without_extension()) == fold(without_extension(&tidy(other)))
}

/// Refuses the files that have rules of their own, which a plain edit would get round.
pub fn check_writable(vault: &Vault, path: &VaultPath) -> Result<(), String> {
    let settings = vault.settings();
    let kept = [memory::PATH, &settings.aphorisms_path, &settings.aphorism_preferences_path];
    if kept.iter().any(|other| is_same(path, other)) || generated::is_ledger(path) {
        return Err(format!("{path} is kept by Revenant, and changes only through its own tools."));
    }
    Ok(())
}

/// The path for a new file, with `extension`, and in the letter case of the folders that are already there.
pub fn new_path(vault: &Vault, typed: &str, extension: &str) -> Result<VaultPath, String> {
    let given = path(typed).map_err(|error| error.to_string())?;
    let is_unsafe = |part: &str| {
        part.ends_with([' ', '.'])
            || part.starts_with(' ')
            || part.len() > 200
            || !fits_wikilink(part)
            || part.contains(|c: char| c.is_control() || UNSAFE_IN_NAMES.contains(c))
    };
    if given.as_str().split('/').any(is_unsafe) {
        return Err(format!(
            "That name cannot be used. Leave out Markdown syntax and these characters: {}",
            UNSAFE_IN_NAMES.trim_end()
        ));
    }
    let mut parts: Vec<&str> = given.as_str().split('/').collect();
    for depth in 1..parts.len() {
        let folder = Folder::from_root(&parts[..depth].join("/"));
        let inside = vault.records().find(|record| folder.holds(&record.note.key));
        parts[depth - 1] =
            inside.and_then(|record| record.note.path.as_str().split('/').nth(depth - 1)).unwrap_or(parts[depth - 1]);
    }
    let ending = if given.extension() == extension { String::new() } else { format!(".{extension}") };
    let path = VaultPath::of_file(&(parts.join("/") + &ending)).map_err(|error| error.to_string())?;
    check_writable(vault, &path)?;
    if is_sealed(vault, path.as_str()) {
        return Err(format!("Nothing can be put at {path}. Choose another place."));
    }
    Ok(path)
}
