//! From a link to its note, and back.

use super::note::Note;
use super::{Vault, VaultPath};
use crate::text::escape;
use crate::text::fold::{Fingerprint, fold};
use crate::text::links::without_extension;
use std::rc::Rc;

impl Vault {
    /// Obsidian's order: the exact path, then the linking note's folder, then the shortest path.
    pub fn resolve(&self, target: &str, from_folder: &str) -> Option<&Rc<Note>> {
        let wanted = fold(without_extension(target));
        let namesakes = self.by_name.get(&Fingerprint::of(wanted.rsplit('/').next()?))?;
        if let ([only], false) = (namesakes.as_slice(), wanted.contains('/')) {
            return Some(only);
        }
        let beside = relative_to(&fold(from_folder), &wanted);
        let is_relative = wanted.starts_with("./") || wanted.starts_with("../");
        let suffix = format!("/{}", wanted.trim_start_matches('/'));
        let rank = |note: &Note| match &*note.key {
            key if key == &suffix[1..] => Some(0),
            key if Some(key) == beside.as_deref() => Some(1),
            key => (!is_relative && key.ends_with(&suffix)).then_some(2),
        };
        let differs_in_case = |note: &Note| !without_extension(target).ends_with(note.path.name());
        let ranked = namesakes
            .iter()
            .filter_map(|note| Some(((rank(note)?, note.key.len(), differs_in_case(note), &note.path), note)));
        ranked.min_by_key(|(order, _)| *order).map(|(_, note)| note)
    }

    /// The notes of this name, in any folder.
    pub fn namesakes(&self, name: &str) -> &[Rc<Note>] {
        self.by_name.get(&Fingerprint::of_folded(name)).map_or(&[], |namesakes| namesakes)
    }

    /// A link to `path` that works from any note: its name, with as much path as makes it unique.
    pub fn link_to(&self, path: &VaultPath) -> String {
        let full = path.without_extension();
        let namesakes = self.namesakes(path.name());
        let is_unique = |shortened: &&str| {
            let suffix = format!("/{}", fold(shortened));
            namesakes.iter().all(|note| note.path == *path || !format!("/{}", note.key).ends_with(&suffix))
        };
        let shortest = full.rmatch_indices('/').map(|(slash, _)| &full[slash + 1..]).find(is_unique).unwrap_or(full);
        if escape::fits_wikilink(shortest) {
            format!("[[{shortest}]]")
        } else {
            escape::markdown_link(path.name(), path.as_str())
        }
    }
}

/// `None` if `target` climbs out of the vault.
pub fn relative_to(folder: &str, target: &str) -> Option<String> {
    let mut parts: Vec<&str> = folder.split('/').filter(|part| !part.is_empty()).collect();
    for part in target.split('/') {
        match part {
            "." | "" => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}
