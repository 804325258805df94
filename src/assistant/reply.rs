//! Checks a reply before it is shown: repairs its links, and holds its quotations to the quote guard.

use super::access;
use crate::quote::stands_whole_in;
use crate::run::dialogue::{CheckedQuotation, CheckedReply};
use crate::text::fold::fold;
use crate::text::layout::{Block, Layout, Role};
use crate::text::links::{self, Link, base_name};
use crate::text::quotation::{self, signed, unquoted};
use crate::text::rendered::{self, Node};
use crate::text::{Span, covers, escape, words};
use crate::vault::note::Note;
use crate::vault::{Vault, VaultPath};

/// Fewer words in quotation marks, with no note in sight, are a term and not a quotation.
const SHORTEST_UNATTRIBUTED: usize = 4;
const UNVERIFIED: &str = " (unverified)";

struct Checker<'a> {
    vault: &'a Vault,
    reply: &'a str,
    layout: Layout,
    links: Vec<Link>,
    /// Those that the conversation has read or changed.
    files: &'a [&'a str],
}

pub fn checked(vault: &Vault, reply: &str, files: &[&str]) -> CheckedReply {
    let layout = Layout::of(reply);
    let checker = Checker { vault, reply, links: links::in_body(reply, &layout), layout, files };
    let quotations: Vec<(Span, CheckedQuotation)> =
        (0..checker.layout.blocks.len()).flat_map(|block| checker.quotations_in(block)).collect();

    // Links inside a quotation are part of what was checked, and stay as they are.
    let is_quoted = |link: &&Link| quotations.iter().any(|(span, _)| span.contains(&link.span.start));
    let repairs = checker
        .links
        .iter()
        .filter(|link| !is_quoted(link))
        .filter_map(|link| Some((link.span.clone(), Ok(checker.repaired(link)?))));
    let mut edits: Vec<(Span, Result<String, &CheckedQuotation>)> =
        repairs.chain(quotations.iter().map(|(span, quotation)| (span.end..span.end, Err(quotation)))).collect();
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut drawn, mut markdown, mut verdicts, mut copied) = (String::new(), String::new(), Vec::new(), 0);
    for (span, edit) in edits {
        let kept = &reply[copied..span.start.max(copied)];
        let link = edit.as_deref().ok().filter(|_| span.start >= copied).unwrap_or_default();
        drawn.extend([kept, link]);
        markdown.extend([kept, link]);
        copied = span.end.max(copied);
        if let Err(quotation) = edit {
            markdown.extend((!quotation.verified).then_some(UNVERIFIED));
            verdicts.push((
                drawn.len(),
                Node::Verdict { source: quotation.source.clone(), label: checker.label(quotation) },
            ));
        }
    }
    drawn.push_str(&reply[copied..]);
    markdown.push_str(&reply[copied..]);
    let nodes = rendered::tree(&drawn, verdicts, &|target| checker.path_of(target));
    CheckedReply { markdown, nodes, quotations: quotations.into_iter().map(|(_, quotation)| quotation).collect() }
}

impl<'a> Checker<'a> {
    /// By its path, else by its name in whatever folder, else by an alias.
    fn note(&self, target: &str) -> Option<&'a Note> {
        let visible = |typed: &str| access::note(self.vault, typed).ok();
        let has_alias = |record: &&crate::vault::Record| {
            record.note.properties.values("aliases").any(|alias| fold(alias) == fold(target))
        };
        let aliased = || self.vault.records().filter(has_alias).find(|record| access::may_see(self.vault, record));
        visible(target).or_else(|| visible(base_name(target))).or_else(aliased).map(|record| &*record.note)
    }

    fn path_of(&self, target: &str) -> Option<String> {
        let target = target.split('#').next()?;
        let is_file = |path: &&&str| {
            !path.ends_with(".md") && format!("/{}", fold(path)).ends_with(&format!("/{}", fold(target)))
        };
        self.note(target)
            .map(|note| note.path.to_string())
            .or_else(|| self.files.iter().find(is_file).map(|path| (*path).into()))
    }

    fn repaired(&self, link: &Link) -> Option<String> {
        let note = self.note(&link.target)?;
        let written = &self.reply[link.span.clone()];
        let (inner, label) = match written.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]")) {
            Some(inner) => inner.find('|').map_or((inner, String::new()), |bar| {
                let divider = bar - usize::from(inner[..bar].ends_with('\\'));
                (&inner[..divider], inner[divider..].into())
            }),
            None => ("", format!("|{}", written.strip_prefix('[')?.split("](").next()?)),
        };
        let label = if label.is_empty() && fold(base_name(&link.target)) != note.name_key() {
            format!("|{}", link.target)
        } else {
            label
        };
        let heading = inner
            .split_once('#')
            .and_then(|(_, heading)| heading_in(note, heading))
            .map(|heading| format!("#{heading}"));
        let name = self.vault.link_to(&note.path);
        Some(
            name.strip_suffix("]]")
                .map_or(name.clone(), |open| format!("{open}{}{label}]]", heading.unwrap_or_default())),
        )
    }

    fn quotations_in(&self, index: usize) -> Vec<(Span, CheckedQuotation)> {
        let block = &self.layout.blocks[index];
        let text = &self.reply[block.span.clone()];
        let in_reply = |span: Span| block.span.start + span.start..block.span.start + span.end;
        let is_prose = |span: &Span| {
            !covers(&self.layout.opaque, span.start) && !self.links.iter().any(|link| link.span.contains(&span.start))
        };
        let marked = quotation::find(text).spans.into_iter().map(in_reply).filter(is_prose);
        let mut spans: Vec<(Span, String)> =
            marked.map(|span| (span.clone(), unquoted(inside_marks(&self.reply[span])))).collect();
        // A blockquote is a quotation as a whole, unless it opens with marks of its own.
        if block.role == Role::Quoted
            && !text.starts_with("[!")
            && !text.trim_start_matches(['*', '_']).starts_with(quotation::OPENING_MARKS)
        {
            let words = signed(text).0.trim_end_matches(['>', ' ', '\n']);
            spans = (!words.is_empty()).then(|| (in_reply(0..words.len()), unquoted(words))).into_iter().collect();
        }
        let named = self.named_near(index, &spans);
        let read = self.files.iter().filter_map(|path| access::note(self.vault, path).ok()).map(|record| &*record.note);
        let candidates: Vec<&Note> = if named.is_empty() {
            read.collect()
        } else {
            named.iter().filter_map(|link| self.note(&link.target)).collect()
        };
        let check = |(span, text): (Span, String)| {
            // Style puts a comma or a full stop inside the closing mark.
            let text = text.trim_end_matches([',', '.']).to_owned();
            let is_quotation = words::of(&text).len() >= if named.is_empty() { SHORTEST_UNATTRIBUTED } else { 1 };
            let source = is_quotation
                .then(|| candidates.iter().find(|note| holds(note, &text)).map(|note| note.path.to_string()))?;
            Some((span, CheckedQuotation { text, verified: source.is_some(), source }))
        };
        spans.into_iter().filter_map(check).collect()
    }

    /// The links to which a block's quotations are attributed: its own, else those of the block that introduces or signs it.
    fn named_near(&self, index: usize, quotations: &[(Span, String)]) -> Vec<&Link> {
        let blocks = &self.layout.blocks;
        let is_outside = |link: &&Link| quotations.iter().all(|(span, _)| !span.contains(&link.span.start));
        let links_in = |block: &Block| {
            self.links
                .iter()
                .filter(|link| block.span.contains(&link.span.start))
                .filter(is_outside)
                .collect::<Vec<_>>()
        };
        let text = |block: &Block| &self.reply[block.span.clone()];
        let signature = blocks.get(index + 1).filter(|next| signed(text(next)).0.is_empty());
        let lead = index
            .checked_sub(1)
            .map(|previous| &blocks[previous])
            .filter(|lead| blocks[index].role == Role::Quoted || text(lead).ends_with(':'));
        let near = [Some(&blocks[index]), signature, lead, blocks[index].parent.and_then(|parent| blocks.get(parent))];
        near.into_iter().flatten().map(links_in).find(|links| !links.is_empty()).unwrap_or_default()
    }

    fn label(&self, quotation: &CheckedQuotation) -> String {
        match quotation
            .source
            .as_deref()
            .and_then(|path| self.vault.record(&VaultPath::new(path).ok()?))
            .map(|record| &record.note)
        {
            Some(note) if self.vault.rules().boundary.is_foreign(note) => {
                format!("Verified in {}, which is not your own text", note.path.name())
            }
            Some(note) => format!("Verified in {}", note.path.name()),
            None => "Unverified".into(),
        }
    }
}

/// Word for word, and not from the middle of a word: "I can" is no quotation from "I can't".
fn holds(note: &Note, text: &str) -> bool {
    let source = unquoted(&format!("{}\n{}", crate::text::frontmatter::split(note.text()).0, note.own_body()));
    stands_whole_in(text, &source)
}

fn inside_marks(marked: &str) -> &str {
    let is_mark = |c: char| "\"“”„«»‹›「」『』'‘’＂".contains(c);
    let rest = marked.strip_prefix(is_mark).unwrap_or(marked);
    rest.strip_suffix(is_mark).unwrap_or(rest)
}

/// In the note's own letter case. A heading that the note lacks is dropped, and a block's id is kept.
fn heading_in(note: &Note, wanted: &str) -> Option<String> {
    let mut titles = note.text().lines().filter(|line| line.starts_with('#')).map(|line| line.trim_matches(['#', ' ']));
    let found = titles.find(|title| fold(title) == fold(wanted.trim()) && escape::fits_wikilink(title));
    found.or(Some(wanted).filter(|id| id.starts_with('^') && note.text().contains(*id))).map(String::from)
}
