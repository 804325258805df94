//! Finds a reply's quotations and the notes to which they are attributed, and checks each against its note.

use super::Checker;
use crate::assistant::access;
use crate::quote::stands_whole_in;
use crate::run::dialogue::CheckedQuotation;
use crate::text::layout::{Block, Role};
use crate::text::links::Link;
use crate::text::passages::Passage;
use crate::text::quotation::{self, signed, unquoted};
use crate::text::{Span, covers, frontmatter, words};
use crate::vault::VaultPath;
use crate::vault::note::Note;

/// Fewer words in quotation marks, with no note in sight, are a term and not a quotation.
const SHORTEST_UNATTRIBUTED: usize = 4;

impl Checker<'_> {
    pub(super) fn quotations_in(&self, index: usize) -> Vec<(Span, CheckedQuotation)> {
        let block = &self.layout.blocks[index];
        let spans = self.whole_quotation(block).map_or_else(|| self.marked_quotations(block), |whole| vec![whole]);
        if spans.is_empty() {
            return Vec::new();
        }
        let named = self.named_near(index, &spans);
        let candidates: Vec<&Note> = if named.is_empty() {
            self.files
                .iter()
                .filter_map(|path| access::note(self.vault, path).ok())
                .map(|record| &*record.note)
                .collect()
        } else {
            named.iter().filter_map(|link| self.note(&link.target)).collect()
        };
        let shortest = if named.is_empty() { SHORTEST_UNATTRIBUTED } else { 1 };
        let check = |(span, text): (Span, String)| {
            // Style puts a comma or a full stop inside the closing mark.
            let text = text.trim_end_matches([',', '.', '，', '。']).to_owned();
            (words::of(&text).len() >= shortest).then(|| {
                let note = candidates.iter().find(|note| holds(note, &text));
                let caution = note.and_then(|note| self.caution(note, &text)).map(String::from);
                let source = note.map(|note| note.path.to_string());
                (span, CheckedQuotation { text, verified: source.is_some(), source, caution })
            })
        };
        spans.into_iter().filter_map(check).collect()
    }

    fn marked_quotations(&self, block: &Block) -> Vec<(Span, String)> {
        let in_reply = |span: Span| block.span.start + span.start..block.span.start + span.end;
        // A note's name may hold marks. What a link shows in place of the name is prose.
        let is_in_name = |at: usize| {
            let before = self.links.iter().filter(|link| link.span.contains(&at));
            before
                .map(|link| &self.reply[link.span.start..at])
                .any(|text| text.starts_with("[[") && !text.contains('|'))
        };
        let spans = quotation::find(&self.reply[block.span.clone()]).spans.into_iter().map(in_reply);
        spans
            .filter(|span| !covers(&self.layout.opaque, span.start) && !is_in_name(span.start))
            .map(|span| (span.clone(), unquoted(inside_marks(&self.reply[span]))))
            .collect()
    }

    /// A blockquote or a quote callout is a quotation as a whole, unless it opens with marks of its own.
    fn whole_quotation(&self, block: &Block) -> Option<(Span, String)> {
        let mut text = Some(&self.reply[block.span.clone()]).filter(|_| block.role == Role::Quoted)?;
        if let Some(callout) = text.strip_prefix("[!") {
            let (title, rest) = callout.split_once('\n')?;
            let is_quote = ["quote]", "cite]"].iter().any(|kind| title.to_lowercase().starts_with(kind));
            text = is_quote.then_some(rest)?;
        }
        let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
        if text.trim_start_matches(['*', '_']).starts_with(quotation::OPENING_MARKS) {
            return None;
        }
        let start = block.span.end - text.len();
        // A link that closes it, after a dash or in brackets, is its source.
        let last_link = self.links.iter().rfind(|link| (start..block.span.end).contains(&link.span.start));
        let unsourced = last_link.and_then(|link| {
            let after = self.reply.get(link.span.end..block.span.end)?;
            let before = self.reply[start..link.span.start].trim_end().strip_suffix(['—', '–', '-', '('])?;
            (!after.contains(char::is_alphabetic)).then_some(before)
        });
        let words = unsourced.unwrap_or(signed(text).0).trim_end_matches(|c: char| c.is_whitespace() || c == '>');
        Some((start..start + words.len(), unquoted(words).trim_matches(['*', '_']).into()))
    }

    /// The links to which a block's quotations are attributed: its own, else those of the block that introduces or signs it.
    fn named_near(&self, index: usize, quotations: &[(Span, String)]) -> Vec<&Link<'_>> {
        let blocks = &self.layout.blocks;
        let is_outside = |link: &&Link| quotations.iter().all(|(span, _)| !span.contains(&link.span.start));
        let links_in = |block: &Block| {
            let links = self.links.iter().filter(|link| block.span.contains(&link.span.start));
            links.filter(is_outside).collect::<Vec<_>>()
        };
        let text = |block: &Block| &self.reply[block.span.clone()];
        let signature = blocks.get(index + 1).filter(|next| signed(text(next)).0.is_empty());
        // Every paragraph of a blockquote has the same introduction.
        let is_quoted = blocks[index].role == Role::Quoted;
        let lead = blocks[..index].iter().rfind(|lead| !is_quoted || lead.role != Role::Quoted);
        let lead = lead.filter(|lead| is_quoted || text(lead).ends_with([':', '：']));
        let near = [Some(&blocks[index]), signature, lead, blocks[index].parent.and_then(|parent| blocks.get(parent))];
        near.into_iter().flatten().map(links_in).find(|links| !links.is_empty()).unwrap_or_default()
    }

    fn caution(&self, note: &Note, quoted: &str) -> Option<&'static str> {
        let generated = self.vault.generated_by_the_assistant();
        let is_added = |passage: &Passage| {
            generated.holds(passage.text())
                && (passage.text().contains(quoted) || quoted.contains(passage.text().trim_end_matches(['.', '。'])))
        };
        match () {
            () if self.vault.rules().boundary.is_foreign(note) => Some("which is not your own text"),
            () if note.passages().iter().any(is_added) => Some("where the assistant wrote it"),
            () => None,
        }
    }
}

pub fn label(quotation: &CheckedQuotation) -> String {
    let Some(path) = quotation.source.as_deref().and_then(|path| VaultPath::new(path).ok()) else {
        return "Unverified".into();
    };
    let caution = quotation.caution.as_ref().map(|caution| format!(", {caution}")).unwrap_or_default();
    format!("Verified in {}{caution}", path.name())
}

/// Word for word, and not from the middle of a word: "I can" is no quotation from "I can't".
fn holds(note: &Note, text: &str) -> bool {
    stands_whole_in(text, &unquoted(&format!("{}\n{}", frontmatter::split(note.text()).0, note.own_body())))
}

fn inside_marks(marked: &str) -> &str {
    let is_mark = |c: char| "\"“”„«»‹›「」『』'‘’＂".contains(c);
    let rest = marked.strip_prefix(is_mark).unwrap_or(marked);
    rest.strip_suffix(is_mark).unwrap_or(rest)
}
