//! The edits that keep every link pointing where it did, when a note moves.

use crate::run::FileChange;
use crate::text::fold::{Fingerprint, fold};
use crate::text::layout::Layout;
use crate::text::links::{self, base_name, without_extension};
use crate::text::{Span, escape, frontmatter};
use crate::vault::note::Note;
use crate::vault::resolve::relative_to;
use crate::vault::{Vault, VaultPath};

/// To be made after the move.
pub fn edits(vault: &Vault, from: &VaultPath, to: &VaultPath) -> Vec<FileChange> {
    let names = [from, to].map(|path| Fingerprint::of(&fold(path.name())));
    let may_link = |note: &&Note| {
        note.path == *from || !note.entries.is_empty() || note.links.iter().any(|link| names.contains(&link.name))
    };
    let edit = |note: &Note| {
        let path = if note.path == *from { to } else { &note.path };
        let after = rewritten(note.text(), &|target| new_target(vault, target, note, from, to));
        (after != note.text()).then(|| FileChange::Edited { path: path.to_string(), before: note.text().into(), after })
    };
    vault.records().map(|record| &*record.note).filter(may_link).filter_map(edit).collect()
}

/// What a link in `note` must say instead, if it would not hold.
fn new_target(vault: &Vault, target: &str, note: &Note, from: &VaultPath, to: &VaultPath) -> Option<String> {
    let is_moving = note.path == *from;
    let Some(linked) = vault.resolve(target, note.path.folder()) else {
        // An attachment, by a path from the note's old folder.
        return relative_to(from.folder(), target).filter(|_| is_moving && target.starts_with('.'));
    };
    let spelled = |path: &str| if without_extension(target) == target { path.to_owned() } else { format!("{path}.md") };
    if linked.path == *from {
        let is_unique = vault.namesakes(to.name()).iter().all(|other| other.path == *from);
        let wanted = spelled(if is_unique && !target.contains('/') { to.name() } else { to.without_extension() });
        return (fold(&wanted) != fold(target)).then_some(wanted);
    }
    let gains_namesake = fold(base_name(target)) == fold(to.name());
    let loses_its_way = is_moving && vault.resolve(target, to.folder()).is_none_or(|other| other.path != linked.path);
    (gains_namesake || loses_its_way).then(|| spelled(linked.path.without_extension()))
}

fn rewritten(text: &str, new_target: &dyn Fn(&str) -> Option<String>) -> String {
    let (properties, body) = text.split_at(text.len() - frontmatter::split(text).1.len());
    let in_part = |part: &str, layout: &Layout| {
        let mut rewritten = part.to_owned();
        let mut untouched = part.len();
        for link in links::in_body(part, layout).into_iter().rev().filter(|link| !link.target.is_empty()) {
            let Some((target, span)) =
                new_target(&link.target).zip(target_span(&part[link.span.clone()], &link.target))
            else {
                continue;
            };
            let (start, end) = (link.span.start + span.start, link.span.start + span.end);
            // Of a link inside another, only the later is rewritten.
            if end <= untouched {
                rewritten.replace_range(
                    start..end,
                    &if part[link.span].starts_with("[[") { target } else { escape::destination(&target) },
                );
                untouched = start;
            }
        }
        rewritten
    };
    in_part(properties, &Layout::default()) + &in_part(body, &Layout::of(body))
}

/// Where the target stands within a link's text.
fn target_span(written: &str, target: &str) -> Option<Span> {
    if written.starts_with("[[") {
        return written.find(target).map(|start| start..start + target.len());
    }
    let opening = written.rfind("](")? + 2;
    let is_bracketed = written[opening..].starts_with('<');
    let start = opening + usize::from(is_bracketed);
    let destination = written.get(start..written.len() - 1)?;
    Some(start..start + destination.find(['#', if is_bracketed { '>' } else { ' ' }]).unwrap_or(destination.len()))
}
