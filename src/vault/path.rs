//! Paths inside the vault, and the folder patterns that settings hold.

use crate::error::Error;
use crate::text::fold::fold;
use crate::text::words::is_in_a_word;
use crate::text::{eights, links};
use serde::Serialize;
use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;
use unicode_normalization::UnicodeNormalization;

/// The path of a file. It cannot leave the vault or enter a dot-folder, which every config folder is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VaultPath(Rc<str>);

impl VaultPath {
    /// The path of a note.
    pub fn new(path: &str) -> Result<Self, Error> {
        Self::of_file(path).ok().filter(Self::is_note).ok_or_else(|| Error::InvalidPath(path.into()))
    }

    /// The path of a file of any type.
    pub fn of_file(path: &str) -> Result<Self, Error> {
        let is_visible = |part: &[u8]| !matches!(part, [] | [b'.', ..]);
        let has_drive = matches!(path.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic());
        // Windows reads a backslash as a separator, so the parts between those count too.
        if !has_drive
            && !path.contains('\0')
            && path.as_bytes().split(|byte| matches!(byte, b'/' | b'\\')).all(is_visible)
        {
            Ok(Self(path.into()))
        } else {
            Err(Error::OutsideVault(path.into()))
        }
    }

    pub fn is_note(&self) -> bool {
        self.without_extension().len() < self.0.len()
    }

    /// The last part, with its extension.
    pub fn file_name(&self) -> &str {
        links::last_part(&self.0)
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        self.file_name().rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_ascii_lowercase())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Empty for the vault's root.
    pub fn folder(&self) -> &str {
        &self.0[..(self.0.len() - self.file_name().len()).saturating_sub(1)]
    }

    pub fn name(&self) -> &str {
        links::base_name(&self.0)
    }

    pub fn without_extension(&self) -> &str {
        links::without_extension(&self.0)
    }
}

impl Ord for VaultPath {
    fn cmp(&self, other: &Self) -> Ordering {
        eights::order(&self.0, &other.0)
    }
}

impl PartialOrd for VaultPath {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for VaultPath {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Serialize for VaultPath {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

/// A path as typed, with forward slashes and without empty or `.` parts.
pub fn tidy(typed: &str) -> String {
    typed.trim().split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect::<Vec<_>>().join("/")
}

/// Matches a folder and all below it, in any letter case.
#[derive(Clone, Debug)]
pub struct Folder {
    folded: String,
    at_any_depth: bool,
}

impl Folder {
    /// A path from the vault's root. `.` is the whole vault.
    pub fn from_root(typed: &str) -> Self {
        Self { folded: fold(&tidy(typed)), at_any_depth: false }
    }

    /// A name or path at any depth, unless it starts with `/`.
    pub fn anywhere(typed: &str) -> Self {
        Self { at_any_depth: !typed.trim().starts_with('/'), ..Self::from_root(typed) }
    }

    /// `path` is folded.
    pub fn holds(&self, path: &str) -> bool {
        let (path, name) = (path.as_bytes(), self.folded.as_bytes());
        let starts_a_part = |start: usize| start == 0 || (self.at_any_depth && path[start - 1] == b'/');
        let is_named = |start: usize| starts_a_part(start) && path[start..].starts_with(name);
        // Each slash is tried as the one after the name.
        name.is_empty() || path.get(name.len()..).is_some_and(|rest| eights::find_all(b'/', rest).any(is_named))
    }
}

/// Words as part of a file's name: letters and digits, joined by `gap`, and short enough for every file system.
pub fn name_from(words: &str, gap: &str) -> String {
    const MOST_BYTES: usize = 60;
    let composed: String = words.nfc().collect();
    let parts = composed.split(|c: char| !is_in_a_word(c) && !"._".contains(c));
    let parts = parts.flat_map(|part| part.split("..")).map(|part| part.trim_matches('.'));
    let name = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(gap);
    crate::text::start_of(&name, MOST_BYTES).trim_end_matches(gap).trim_end_matches('.').to_owned()
}
