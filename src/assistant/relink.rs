//! The edits that keep every link pointing where it did, when a note moves.

use crate::error::Error;
use crate::order::Order;
use crate::run::{FileChange, Host};
use crate::text::fold::{fold, folded};
use crate::text::layout::Layout;
use crate::text::links::{self, base_name, without_extension};
use crate::text::{Span, escape, frontmatter};
use crate::vault::note::Note;
use crate::vault::resolve::relative_to;
use crate::vault::{Vault, VaultPath};
use serde_json::json;

const BYTES_PER_SENTENCE: usize = 100;

type Retarget<'a> = &'a dyn Fn(&str) -> Option<String>;

struct Move<'a> {
    vault: &'a Vault,
    from: &'a VaultPath,
    to: &'a VaultPath,
    /// The folded paths of the files that are no notes.
    attachments: Vec<String>,
}

/// To be made after the move.
pub async fn edits(host: &Host, from: &VaultPath, to: &VaultPath) -> Result<Vec<FileChange>, Error> {
    let files: Vec<VaultPath> = host.list("").await?.into_iter().map(|(path, _)| path).collect();
    let mut canvases = Vec::new();
    for path in files.iter().filter(|path| path.extension() == "canvas") {
        canvases.extend(host.read_text(path).await.ok().flatten().map(|text| (path, text)));
    }
    let vault = host.snapshot();
    let attachments = files.iter().filter(|path| !path.is_note()).map(|path| fold(path.as_str())).collect();
    let moving = Move { vault: &vault, from, to, attachments };
    let names = [from, to].map(|path| folded(path.name()));
    let may_link = |note: &Note| {
        note.path == *from
            || !note.entries.is_empty()
            || note.links.iter().any(|link| names.contains(&link.name_key()))
            || frontmatter::split(note.text()).0.contains('[')
    };
    let mut changes = Vec::new();
    let mut edit = |path: &VaultPath, before: &str, after: String| {
        let path = if path == from { to } else { path };
        changes.extend((after != before).then(|| FileChange::Edited {
            path: path.to_string(),
            before: before.into(),
            after,
        }));
    };
    for note in vault.records().map(|record| &*record.note) {
        if may_link(note) {
            edit(&note.path, note.text(), moving.in_note(note));
            host.pause_after(note.text().len() / BYTES_PER_SENTENCE).await;
        }
        host.pause_after_glances(note.links.iter().count()).await;
    }
    for (path, text) in &canvases {
        edit(path, text, moving.in_canvas(path, text));
        host.pause().await;
    }
    Ok(changes)
}

impl Move<'_> {
    fn in_note(&self, note: &Note) -> String {
        let retarget = |target: &str| self.new_target(target, &note.path);
        let (text, body) = (note.text(), frontmatter::split(note.text()).1);
        let properties = text[..text.len() - body.len()].split_inclusive('\n').map(|line| in_property(line, &retarget));
        properties.chain([rewritten(body, &Layout::of(body), &retarget)]).collect()
    }

    /// A card names its note by the whole path, and a card of text may hold wikilinks.
    fn in_canvas(&self, path: &VaultPath, text: &str) -> String {
        let card = |gap: &str, note: &VaultPath| format!("\"file\":{gap}{}", json!(note));
        let text = rewritten(text, &Layout::default(), &|target| self.new_target(target, path));
        ["", " "].iter().fold(text, |text, gap| text.replace(&card(gap, self.from), &card(gap, self.to)))
    }

    /// What a link in the file at `source` must say instead, if it would not hold.
    fn new_target(&self, target: &str, source: &VaultPath) -> Option<String> {
        let Self { vault, from, to, .. } = *self;
        let is_moving = source == from;
        let Some(linked) = vault.resolve(target, source.folder()) else {
            return is_moving.then(|| self.attachment_target(target))?;
        };
        let spelled =
            |path: &str| if without_extension(target) == target { path.to_owned() } else { format!("{path}.md") };
        if linked.path == *from {
            let is_unique = vault.namesakes(to.name()).iter().all(|other| other.path == *from);
            let wanted = spelled(if is_unique && !target.contains('/') { to.name() } else { to.without_extension() });
            return (fold(&wanted) != fold(target)).then_some(wanted);
        }
        let gains_namesake = fold(base_name(target)) == fold(to.name());
        let loses_its_way =
            is_moving && vault.resolve(target, to.folder()).is_none_or(|other| other.path != linked.path);
        (gains_namesake || loses_its_way).then(|| spelled(linked.path.without_extension()))
    }

    /// The whole path of an attachment that was found only from the note's old folder.
    fn attachment_target(&self, target: &str) -> Option<String> {
        let beside = relative_to(self.from.folder(), target).filter(|path| self.attachments.contains(&fold(path)))?;
        let ending = format!("/{}", fold(target));
        let is_shared = !self.attachments.contains(&fold(target))
            && self.attachments.iter().filter(|path| path.ends_with(&ending)).count() > 1;
        (self.from.folder() != self.to.folder() && (target.starts_with('.') || is_shared)).then_some(beside)
    }
}

/// Between single quotes, YAML doubles an apostrophe.
fn in_property(line: &str, retarget: Retarget) -> String {
    let (indent, rest) = line.split_at(line.len() - line.trim_start().len());
    let is_single_quoted = rest.contains("'[[");
    let quoted = |target: &str| Some(retarget(&target.replace("''", "'"))?.replace('\'', "''"));
    indent.to_owned() + &rewritten(rest, &Layout::of(rest), if is_single_quoted { &quoted } else { retarget })
}

fn rewritten(text: &str, layout: &Layout, retarget: Retarget) -> String {
    let mut replacements: Vec<(Span, String)> = Vec::new();
    for link in links::in_body(text, layout).into_iter().filter(|link| !link.target.is_empty()) {
        let written = &text[link.span.clone()];
        if let Some((target, span)) = retarget(&link.target).zip(target_span(written, &link.target)) {
            let spelled = if written.starts_with("[[") { target } else { escape::destination(&target) };
            replacements.push((link.span.start + span.start..link.span.start + span.end, spelled));
        }
    }
    // A link may stand inside another's text.
    replacements.order_by_key(|(span, _)| span.start);
    let (mut rewritten, mut copied) = (String::new(), 0);
    for (span, target) in replacements {
        if span.start >= copied {
            rewritten.extend([&text[copied..span.start], &target]);
            copied = span.end;
        }
    }
    rewritten + &text[copied..]
}

/// Where the target stands within a link's text.
fn target_span(written: &str, target: &str) -> Option<Span> {
    if written.starts_with("[[") {
        return written.find(target).map(|start| start..start + target.len());
    }
    let opening = written.rfind("](")? + 2;
    let inside = written[opening..].strip_suffix(')')?.trim_start();
    let (destination, ends) = inside.strip_prefix('<').map_or((inside, ['#', ' ']), |rest| (rest, ['#', '>']));
    let start = written.len() - 1 - destination.len();
    Some(start..start + destination.find(ends).unwrap_or(destination.len()))
}
