//! Finds the note that a reply's link means, and spells the link as the vault does.

use super::Checker;
use crate::assistant::access;
use crate::text::escape;
use crate::text::fold::fold;
use crate::text::layout::Role;
use crate::text::links::{Link, base_name};
use crate::vault::Record;
use crate::vault::note::Note;

impl<'a> Checker<'a> {
    /// By its path, else by its name in whatever folder, else by an alias.
    pub(super) fn note(&self, target: &str) -> Option<&'a Note> {
        let visible = |typed: &str| access::note(self.vault, typed).ok();
        let wanted = fold(target);
        let has_alias = |record: &&Record| record.note.properties.values("aliases").any(|alias| fold(alias) == wanted);
        let aliased = || self.vault.records().filter(has_alias).find(|record| access::may_see(self.vault, record));
        visible(target).or_else(|| visible(base_name(target))).or_else(aliased).map(|record| &*record.note)
    }

    pub(super) fn path_of(&self, target: &str) -> Option<String> {
        // A file's name may hold the mark that begins a heading.
        let is_whole_name = access::note(self.vault, target).is_ok();
        let target = if is_whole_name { target } else { target.split('#').next()?.trim() };
        let ending = format!("/{}", fold(target));
        let is_file = |path: &&&str| !path.ends_with(".md") && format!("/{}", fold(path)).ends_with(&ending);
        let file = || self.files.iter().find(is_file).map(|path| (*path).into());
        self.note(target).map(|note| note.path.to_string()).or_else(file)
    }

    pub(super) fn repaired(&self, link: &Link) -> Option<String> {
        let note = self.note(&link.target)?;
        let written = &self.reply[link.span.clone()];
        let (address, label) = match written.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]")) {
            Some(inner) => inner.split_once('|').unwrap_or((inner, "")),
            None => ("", written.strip_prefix('[')?.split("](").next().filter(|label| !label.contains(['[', '\n']))?),
        };
        let is_alias = fold(base_name(&link.target)) != note.name_key();
        let label = if label.is_empty() && is_alias { &link.target } else { label };
        let name = self.vault.link_to(&note.path);
        let Some(opening) = name.strip_suffix("]]") else { return Some(name) };
        let headings = address.trim_end_matches('\\').split('#').skip(1);
        let headings: String =
            headings.filter_map(|heading| Some(format!("#{}", heading_in(note, heading)?))).collect();
        // A bare bar would end a table's cell.
        let is_in_table =
            self.layout.blocks.iter().any(|block| block.role == Role::Label && block.span.contains(&link.span.start));
        let bar = match label {
            "" => "",
            _ if is_in_table => "\\|",
            _ => "|",
        };
        Some(format!("{opening}{headings}{bar}{label}]]"))
    }
}

/// In the note's own letter case. A heading that the note lacks is dropped, and a block's id is kept.
fn heading_in(note: &Note, wanted: &str) -> Option<String> {
    let lines = note.text().lines();
    let mut titles = lines.filter_map(|line| line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' '));
    let found = titles.find(|title| fold(title.trim()) == fold(wanted.trim()) && escape::fits_wikilink(title.trim()));
    let block = || Some(wanted).filter(|id| id.starts_with('^') && note.text().contains(*id));
    found.or_else(block).map(|title| title.trim().into())
}
