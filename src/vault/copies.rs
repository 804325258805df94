//! Knows the copies that sync and backup tools leave by their names.

use crate::text::{eights, links};

/// Of Syncthing, Dropbox, Nextcloud, Obsidian Sync, Google Drive, Synology and Seafile.
const CONFLICT_MARKS: [&str; 15] = [
    "sync-conflict",
    "conflicted copy",
    "(conflict ",
    "(conflict)",
    "(case conflict",
    "(sync conflict",
    "sync conflict)",
    "sync conflict 2",
    "[conflict]",
    ".conflict",
    "_conflict-",
    "(sfconflict",
    "copia en conflicto",
    "copie en conflit",
    "konflikt stehende kopie",
];
const BACKUP_ENDINGS: [&str; 6] = [".bak", ".backup", ".orig", "~", " - copy", " (copy)"];
/// OneDrive adds the computer's name, which Windows makes of one of these and seven or eight letters and digits.
const WINDOWS_NAMES: [&str; 2] = ["-desktop-", "-laptop-"];
/// These could be part of a title, so they count only as all that follows a number.
const AFTER_A_NUMBER: [&str; 7] =
    [" copy", "-imac", "-macbook", "-macbook pro", "-macbook-pro", "-macbook air", "-macbook-air"];

/// `key` is a folded path without `.md`.
pub fn is_one(key: &str) -> bool {
    let name = links::last_part(key);
    let is_conflict = eights::occurs_in("nfli", name) && CONFLICT_MARKS.iter().any(|mark| name.contains(mark));
    is_conflict
        || BACKUP_ENDINGS.iter().any(|ending| name.ends_with(ending))
        || ends_in_a_computers_name(name)
        || is_a_numbered_notes(name)
        || key.starts_with("logseq/bak/")
        || key.starts_with("logseq/version-files/")
}

fn ends_in_a_computers_name(name: &str) -> bool {
    let is_generated = |code: &str| {
        (7..=8).contains(&code.len())
            && code.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && code.contains(|c: char| c.is_ascii_digit())
            && code.contains(|c: char| c.is_ascii_alphabetic())
    };
    eights::occurs_in("top-", name)
        && WINDOWS_NAMES.iter().filter_map(|mark| name.rsplit_once(mark)?.1.split('-').next()).any(is_generated)
}

fn is_a_numbered_notes(name: &str) -> bool {
    let Some(first) = name.find(char::is_alphabetic).filter(|first| *first > 1) else { return false };
    let marked = name[..first].trim_end_matches([' ', '-', '_']);
    let rest = &name[marked.len()..];
    marked.ends_with(|c: char| c.is_ascii_digit())
        && (AFTER_A_NUMBER.contains(&rest)
            || rest.starts_with("_conf(")
            || rest.starts_with(" - copy (")
            || rest.ends_with("_conflict"))
}
