//! Knows the copies that sync and backup tools leave by their names.

use crate::text::{eights, links};

/// Of Syncthing, Dropbox, Nextcloud, Obsidian Sync, Google Drive, Synology and Seafile.
const CONFLICT_MARKS: [&str; 13] = [
    "sync-conflict",
    "conflicted copy",
    "(conflict ",
    "(conflict)",
    "case conflict",
    "sync conflict",
    "[conflict]",
    ".conflict",
    "_conflict-",
    "(sfconflict",
    "copia en conflicto",
    "copie en conflit",
    "konflikt stehende kopie",
];
const BACKUP_ENDINGS: [&str; 6] = [".bak", ".backup", ".orig", "~", " - copy", " (copy)"];
/// OneDrive adds the computer's name. These could be part of a title, so they count only directly after a number.
const AFTER_A_DATE: [&str; 6] = ["-desktop-", "-laptop-", "-macbook", "-imac", "_conf(", " - copy ("];

/// `key` is a folded path without `.md`.
pub fn is_one(key: &str) -> bool {
    let name = links::last_part(key);
    let is_conflict = eights::occurs_in("nfli", name) && CONFLICT_MARKS.iter().any(|mark| name.contains(mark));
    is_conflict
        || BACKUP_ENDINGS.iter().any(|ending| name.ends_with(ending))
        || is_a_numbered_notes(name)
        || key.starts_with("logseq/bak/")
        || key.starts_with("logseq/version-files/")
}

fn is_a_numbered_notes(name: &str) -> bool {
    let Some(first) = name.find(char::is_alphabetic).filter(|first| *first > 1) else { return false };
    let marked = name[..first].trim_end_matches([' ', '-', '_']);
    let rest = &name[marked.len()..];
    marked.ends_with(|c: char| c.is_ascii_digit())
        && (AFTER_A_DATE.iter().any(|mark| rest.starts_with(mark)) || rest == " copy" || rest.ends_with("_conflict"))
}
