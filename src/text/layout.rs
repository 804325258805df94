//! The block structure of a note's body.

use super::{Span, covers, eights, merged};
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// A paragraph, or the text of a list item.
    Prose,
    Task,
    /// A heading of this level that divides the note, so not one inside a list or quote.
    Heading(u8),
    /// Inside a blockquote or callout.
    Quoted,
    /// A table cell, or a heading inside a list.
    Label,
}

/// A run of inline content.
#[derive(Clone, Debug)]
pub struct Block {
    pub span: Span,
    pub role: Role,
    /// The index of the block that opens the enclosing list item, or that introduces the list.
    pub parent: Option<usize>,
    pub is_in_list: bool,
}

/// Every list is in document order.
#[derive(Debug, Default)]
pub struct Layout {
    pub blocks: Vec<Block>,
    /// Runs of plain text.
    pub text: Vec<Span>,
    /// Code, math and HTML, in which Markdown means nothing.
    pub opaque: Vec<Span>,
    /// `%%` comments, and `$$` and `<% %>` blocks, which may span paragraphs. An unclosed one runs to the end.
    pub hidden: Vec<Span>,
    /// Outermost emphasis and links, which a quote must not cut in two.
    pub markup: Vec<Span>,
    /// Markdown links and images with their destinations.
    pub links: Vec<(Span, String)>,
    /// It has a line such as `[label]: address`, which counts everywhere in its note.
    pub defines_a_link: bool,
}

impl Layout {
    pub fn of(body: &str) -> Self {
        let layout = Self::with_nothing_hidden(body);
        Self { hidden: hidden(body, &layout.opaque), ..layout }
    }

    /// For a stretch of a note, whose comments may open or close outside it.
    pub fn with_nothing_hidden(body: &str) -> Self {
        let options = Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_STRIKETHROUGH;
        let mut builder = Builder { body, ..Builder::default() };
        let parser = Parser::new_ext(body, options);
        builder.layout.defines_a_link = parser.reference_definitions().iter().next().is_some();
        for (event, span) in parser.into_offset_iter() {
            builder.take(event, span);
        }
        builder.close_block();
        let mut layout = builder.layout;
        layout.opaque = merged(layout.opaque);
        layout.markup = merged(layout.markup);
        layout
    }
}

/// What HTML strikes out. A tag that is never closed is more likely spoken of.
pub fn struck_out(body: &str, opaque: &[Span]) -> Vec<Span> {
    let closed = |(opening, closing): (&str, &'static str)| {
        enclosed(body, opaque, opening, closing).into_iter().filter(move |span| body[span.clone()].ends_with(closing))
    };
    merged([("<s>", "</s>"), ("<del>", "</del>"), ("<strike>", "</strike>")].into_iter().flat_map(closed).collect())
}

/// See [`Layout::hidden`].
#[inline(never)]
pub fn hidden(body: &str, opaque: &[Span]) -> Vec<Span> {
    if !eights::holds_either([b'%', b'$'], body.as_bytes()) {
        return Vec::new();
    }
    let marks = [("%%", "%%"), ("$$", "$$"), ("<%", "%>")];
    merged(marks.map(|(opening, closing)| enclosed(body, opaque, opening, closing)).concat())
}

/// From each `opening` outside code to its `closing`, or to the end.
pub fn enclosed(body: &str, opaque: &[Span], opening: &str, closing: &str) -> Vec<Span> {
    let starts_html = |at: usize| {
        opaque
            .get(opaque.partition_point(|span| span.end <= at))
            .is_some_and(|span| body[span.start..].starts_with('<'))
    };
    let is_code = |at: usize| covers(opaque, at) && !(opening.starts_with('<') && starts_html(at));
    // In running text, "$$" is a price.
    let opens = |at: usize| !is_code(at) && (opening != "$$" || at == 0 || body[..at].ends_with('\n'));
    let mut spans: Vec<Span> = Vec::new();
    for start in eights::places_of(opening, body) {
        if spans.last().is_none_or(|last| last.end <= start) && opens(start) {
            let inside = start + opening.len();
            spans
                .push(start..body[inside..].find(closing).map_or(body.len(), |length| inside + length + closing.len()));
        }
    }
    spans
}

#[derive(Default)]
struct Builder<'a> {
    body: &'a str,
    layout: Layout,
    open: Option<Span>,
    /// The role that a heading or cell gives to the open block.
    role: Option<Role>,
    quote_depth: usize,
    in_code: bool,
    follows_text: bool,
    /// For each open list its introduction, and for each open item its first block.
    ancestors: Vec<Option<usize>>,
    item_is_empty: bool,
}

impl Builder<'_> {
    fn take(&mut self, event: Event, span: Span) {
        let follows_text = std::mem::replace(&mut self.follows_text, matches!(event, Event::Text(_)));
        match event {
            Event::Start(tag) => self.start(tag, span),
            Event::End(tag) => self.end(tag),
            Event::Text(_) if self.in_code => {}
            Event::Text(_) => {
                match self.layout.text.last_mut() {
                    Some(run) if follows_text && run.end <= span.end => run.end = span.end,
                    _ => self.layout.text.push(span.clone()),
                }
                self.extend_block(span);
            }
            Event::Code(_) | Event::InlineMath(_) | Event::DisplayMath(_) | Event::InlineHtml(_) => {
                self.layout.opaque.push(span.clone());
                self.extend_block(span);
            }
            Event::Rule => self.close_block(),
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag, span: Span) {
        if let Tag::Link { link_type: LinkType::Inline, dest_url, .. }
        | Tag::Image { link_type: LinkType::Inline, dest_url, .. } = &tag
        {
            self.layout.links.push((span.clone(), dest_url.to_string()));
        }
        if is_inline(tag.to_end()) {
            self.layout.markup.push(span.clone());
            return self.extend_block(span);
        }
        self.close_block();
        match tag {
            Tag::Heading { level, .. } if self.ancestors.is_empty() => {
                self.role = Some(Role::Heading(level as u8));
                // Opened here, so that an empty heading is a block too and a heading's span holds its marks.
                self.open = Some(span);
            }
            Tag::Heading { .. } | Tag::TableCell => self.role = Some(Role::Label),
            Tag::BlockQuote(_) => self.quote_depth += 1,
            Tag::CodeBlock(_) | Tag::HtmlBlock => {
                self.in_code = true;
                self.layout.opaque.push(span);
            }
            Tag::List(_) => self.ancestors.push(self.introduction()),
            Tag::Item => {
                self.ancestors.push(self.ancestors.last().copied().flatten());
                self.item_is_empty = true;
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        if is_inline(tag) {
            return;
        }
        self.close_block();
        self.role = None;
        self.in_code = false;
        match tag {
            TagEnd::BlockQuote(_) => self.quote_depth = self.quote_depth.saturating_sub(1),
            TagEnd::List(_) | TagEnd::Item => {
                self.ancestors.pop();
                self.item_is_empty = false;
            }
            _ => {}
        }
    }

    /// The block under which a list that starts now belongs.
    fn introduction(&self) -> Option<usize> {
        if let Some(item) = self.ancestors.last() {
            return *item;
        }
        let last = self.layout.blocks.last()?;
        self.body[last.span.clone()]
            .trim_end_matches(['*', '_'])
            .ends_with([':', '：'])
            .then(|| self.layout.blocks.len() - 1)
    }

    fn extend_block(&mut self, span: Span) {
        // The parser leaves the backslash of an escape out of its text.
        let start = span.start - usize::from(self.body[..span.start].ends_with('\\'));
        let open = self.open.get_or_insert(start..span.end);
        open.end = open.end.max(span.end);
    }

    fn close_block(&mut self) {
        let Some(span) = self.open.take() else { return };
        let role = match self.role {
            _ if self.quote_depth > 0 => Role::Quoted,
            Some(role) => role,
            None if !self.ancestors.is_empty() && is_task(&self.body[span.clone()]) => Role::Task,
            None => Role::Prose,
        };
        let parent = self.ancestors.last().copied().flatten();
        if std::mem::take(&mut self.item_is_empty)
            && let Some(item) = self.ancestors.last_mut()
        {
            *item = Some(self.layout.blocks.len());
        }
        self.layout.blocks.push(Block { span, role, parent, is_in_list: !self.ancestors.is_empty() });
    }
}

fn is_inline(tag: TagEnd) -> bool {
    matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link | TagEnd::Image)
}

/// A checkbox with any mark in it, or one of Logseq's keywords.
pub(super) fn is_task(item: &str) -> bool {
    let mut chars = item.chars();
    let has_checkbox =
        matches!((chars.next(), chars.nth(1), chars.next()), (Some('['), Some(']'), None | Some(' ' | '\t')));
    let keywords = ["TODO ", "DOING ", "DONE ", "LATER ", "NOW ", "WAITING ", "WAIT ", "CANCELED ", "CANCELLED "];
    has_checkbox || keywords.iter().any(|word| item.starts_with(word))
}
