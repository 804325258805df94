//! Paths inside the vault, and the folder patterns that settings hold.

use crate::error::Error;
use crate::text::fold::fold;
use crate::text::links;
use serde::Serialize;
use std::fmt;
use std::rc::Rc;

/// The path of a note. It cannot leave the vault or enter a dot-folder, which every config folder is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VaultPath(Rc<str>);

impl VaultPath {
    pub fn new(path: &str) -> Result<Self, Error> {
        let is_visible = |part: &str| !part.is_empty() && !part.starts_with('.');
        let has_drive = matches!(path.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic());
        let is_markdown = links::without_extension(path).len() < path.len();
        // Windows reads a backslash as a separator, so the parts between those count too.
        if is_markdown && !has_drive && !path.contains('\0') && path.split(['/', '\\']).all(is_visible) {
            Ok(Self(path.into()))
        } else {
            Err(Error::InvalidPath(path.into()))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Empty for the vault's root.
    pub fn folder(&self) -> &str {
        self.0.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    pub fn name(&self) -> &str {
        links::base_name(&self.0)
    }

    pub fn without_extension(&self) -> &str {
        links::without_extension(&self.0)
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
        let is_below = |rest: &str| rest.strip_prefix(&self.folded).is_some_and(|rest| rest.starts_with('/'));
        self.folded.is_empty()
            || is_below(path)
            || (self.at_any_depth && path.match_indices('/').any(|(at, _)| is_below(&path[at + 1..])))
    }
}
