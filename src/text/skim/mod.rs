//! What the index needs of a note's Markdown, found several times faster than by the full parser.
//!
//! Everyday Markdown is read here. Any stretch with something else in it goes to [`Layout`], and a property test holds
//! the two to the same tags, links, lines and words. Only where emphasis touches a web address can the words differ.
//! Nothing is quoted or edited on a skim's word.

mod blocks;
mod inline;
mod opening;

use super::layout::{self, Layout, Role};
use super::{Span, lines_with_offsets};
use blocks::Blocks;
use std::borrow::Cow;

/// The lists are as in a [`Layout`], except that a run of text goes on through emphasis.
#[derive(Debug, Default)]
pub struct Skim<'a> {
    pub text: Vec<Span>,
    pub opaque: Vec<Span>,
    pub links: Vec<(Span, Cow<'a, str>)>,
    /// The lines of prose, except those that lie wholly in one of [`Layout::hidden`].
    pub prose: Vec<Span>,
    /// False only where the text has no `#`.
    pub may_have_tags: bool,
    /// False only where no line of prose has "? ".
    pub may_ask: bool,
    may_hide: bool,
    /// How many bytes were left to the full parser.
    pub declined: usize,
}

/// Markdown that is for the full parser.
struct Declined;

impl<'a> Skim<'a> {
    /// `body` is decoded, so its lines end in `\n` alone.
    pub fn of(body: &'a str) -> Self {
        const USUAL_LINE_BYTES: usize = 48;
        let lines = || Vec::with_capacity(4 + body.len() / USUAL_LINE_BYTES);
        let mut skim = Self { text: lines(), prose: lines(), ..Self::default() };
        let mut start = 0;
        while let Err(declined) = Blocks::read(body, start, &mut skim) {
            start = skim.parse(body, declined.start..opening::next_fresh_start(body, declined.end));
        }
        skim.without_hidden_prose(body)
    }

    /// The same from the full parser alone.
    pub fn in_full(body: &'a str) -> Self {
        let mut skim = Self::default();
        skim.parse(body, 0..body.len());
        skim.without_hidden_prose(body)
    }

    pub fn inline_code(&self, body: &str) -> impl Iterator<Item = &Span> {
        self.opaque.iter().filter(|span| body[span.start..].starts_with('`') && !body[span.start..].starts_with("```"))
    }

    /// Replaces what was found from the start of `stretch` on, and returns how far it read.
    #[inline(never)]
    fn parse(&mut self, body: &str, stretch: Span) -> usize {
        let layout = Layout::with_nothing_hidden(&body[stretch.clone()]);
        if layout.defines_a_link && stretch.len() < body.len() {
            return self.parse(body, 0..body.len());
        }
        let may_be_unclosed = layout.opaque.last().is_some_and(|span| span.end == stretch.len());
        if may_be_unclosed && stretch.end < body.len() {
            return self.parse(body, stretch.start..body.len());
        }
        let moved = |span: Span| stretch.start + span.start..stretch.start + span.end;
        let mut prose = Vec::new();
        for block in layout.blocks.into_iter().filter(|block| block.role == Role::Prose) {
            let lines = lines_with_offsets(&body[moved(block.span.clone())]);
            prose.extend(lines.map(|(start, line)| block.span.start + start..block.span.start + start + line.len()));
        }
        let found = [(&mut self.text, layout.text), (&mut self.opaque, layout.opaque), (&mut self.prose, prose)];
        for (kept, found) in found {
            while kept.pop_if(|span| span.start >= stretch.start).is_some() {}
            kept.extend(found.into_iter().map(moved));
        }
        while self.links.pop_if(|(span, _)| span.start >= stretch.start).is_some() {}
        self.links.extend(layout.links.into_iter().map(|(span, destination)| (moved(span), destination.into())));
        (self.may_have_tags, self.may_ask, self.may_hide) = (true, true, true);
        self.declined = body.len().min(self.declined + stretch.len());
        stretch.end
    }

    fn without_hidden_prose(mut self, body: &str) -> Self {
        if self.may_hide {
            let hidden = layout::hidden(body, &self.opaque);
            self.prose.retain(|line| {
                let text = &body[line.clone()];
                let (start, end) = (line.end - text.trim_ascii_start().len(), line.start + text.trim_ascii_end().len());
                let next = hidden.get(hidden.partition_point(|span| span.end <= start));
                !next.is_some_and(|span| span.start <= start && end <= span.end)
            });
        }
        self
    }
}
