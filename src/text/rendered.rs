//! Markdown as a tree that a view can draw with nothing but text nodes, so that drawing it fetches and runs nothing.

use super::Span;
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};
use serde::Serialize;
use tsify::Tsify;

/// Deeper nesting is flattened, so that no input can exhaust the stack.
const DEEPEST: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Node {
    Text {
        text: String,
    },
    Element {
        #[tsify(
            type = r#""p" | "h4" | "blockquote" | "pre" | "code" | "ul" | "ol" | "li" | "em" | "strong" | "del" | "table" | "thead" | "tr" | "td" | "br" | "hr" | "span""#
        )]
        tag: &'static str,
        /// The first number of an ordered list.
        start: Option<u32>,
        children: Vec<Node>,
    },
    /// `target` is what Obsidian's `openLinkText` takes. Without a `path` there is no such note yet.
    Link {
        text: String,
        target: String,
        path: Option<String>,
    },
    /// Follows a quotation. `source` is the note that holds it, if it is verified.
    Verdict {
        source: Option<String>,
        label: String,
    },
}

/// `resolve` gives the path of a link's note. Each of `verdicts`, which are in order, goes after the byte that it names.
pub fn tree(markdown: &str, verdicts: Vec<(usize, Node)>, resolve: &dyn Fn(&str) -> Option<String>) -> Vec<Node> {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS | Options::ENABLE_WIKILINKS;
    let mut builder = Builder { verdicts: verdicts.into_iter().rev().collect(), ..Builder::default() };
    for (event, span) in Parser::new_ext(markdown, options).into_offset_iter() {
        match event {
            Event::Start(_) if builder.open.len() == DEEPEST => builder.skipped += 1,
            Event::Start(tag) => builder.open.push((tag, Vec::new())),
            Event::End(_) if builder.skipped > 0 => builder.skipped -= 1,
            Event::End(_) => {
                // A quotation may end in a link or in code, where no text follows in its block.
                builder.verdicts_up_to(span.end);
                builder.close(resolve)
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => builder.text(&text, span),
            Event::Code(text) => builder.push(element("code", vec![plain(&text)])),
            Event::TaskListMarker(is_done) => builder.push(plain(if is_done { "☑ " } else { "☐ " })),
            Event::SoftBreak | Event::HardBreak => builder.push(element("br", Vec::new())),
            Event::Rule => builder.push(element("hr", Vec::new())),
            _ => {}
        }
    }
    builder.verdicts_up_to(usize::MAX);
    builder.top
}

#[derive(Default)]
struct Builder<'a> {
    top: Vec<Node>,
    open: Vec<(Tag<'a>, Vec<Node>)>,
    skipped: usize,
    /// The next one last.
    verdicts: Vec<(usize, Node)>,
}

impl Builder<'_> {
    fn push(&mut self, node: Node) {
        let siblings = self.open.last_mut().map_or(&mut self.top, |(_, children)| children);
        match (siblings.last_mut(), node) {
            (_, Node::Text { text }) if text.is_empty() => {}
            (Some(Node::Text { text }), Node::Text { text: more }) => text.push_str(&more),
            (_, node) => siblings.push(node),
        }
    }

    fn text(&mut self, mut text: &str, mut span: Span) {
        while let Some(&(at, _)) = self.verdicts.last().filter(|(at, _)| *at <= span.end) {
            let (before, after) = text.split_at_checked(at.saturating_sub(span.start)).unwrap_or((text, ""));
            self.push(plain(before));
            self.verdicts_up_to(at);
            (text, span.start) = (after, span.start.max(at));
        }
        self.push(plain(text));
    }

    fn verdicts_up_to(&mut self, end: usize) {
        while let Some((_, verdict)) = self.verdicts.pop_if(|(at, _)| *at <= end) {
            self.push(verdict);
        }
    }

    fn close(&mut self, resolve: &dyn Fn(&str) -> Option<String>) {
        let Some((tag, mut children)) = self.open.pop() else { return };
        let name = match tag {
            Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. } => {
                let (verdicts, label): (Vec<_>, Vec<_>) =
                    children.into_iter().partition(|node| matches!(node, Node::Verdict { .. }));
                let text: String = label.iter().map(text_of).collect();
                let target = dest_url.trim_end_matches('\\');
                let decoded = percent_decode_str(target).decode_utf8_lossy();
                let is_internal = !decoded.contains(':') && !decoded.starts_with("//") && !decoded.starts_with("www.");
                self.push(match link_type {
                    LinkType::WikiLink { .. } => Node::Link { text, path: resolve(target), target: target.into() },
                    _ if is_internal && !text.is_empty() && resolve(&decoded).is_some() => {
                        Node::Link { text, path: resolve(&decoded), target: decoded.into() }
                    }
                    // An address is shown and not linked: a click would send whatever the model put into it.
                    _ if text == target || text.is_empty() => plain(target),
                    _ => plain(&format!("{text} ({target})")),
                });
                return verdicts.into_iter().for_each(|verdict| self.push(verdict));
            }
            Tag::List(Some(start)) => {
                return self.push(Node::Element { tag: "ol", start: u32::try_from(start).ok(), children });
            }
            Tag::TableHead => {
                children = vec![element("tr", children)];
                "thead"
            }
            Tag::Paragraph | Tag::HtmlBlock => "p",
            Tag::Heading { .. } => "h4",
            Tag::BlockQuote(_) => "blockquote",
            Tag::CodeBlock(_) => "pre",
            Tag::List(None) => "ul",
            Tag::Item => "li",
            Tag::Emphasis => "em",
            Tag::Strong => "strong",
            Tag::Strikethrough => "del",
            Tag::Table(_) => "table",
            Tag::TableRow => "tr",
            Tag::TableCell => "td",
            _ => "span",
        };
        self.push(element(name, children));
    }
}

fn plain(text: &str) -> Node {
    Node::Text { text: text.into() }
}

fn element(tag: &'static str, children: Vec<Node>) -> Node {
    Node::Element { tag, start: None, children }
}

fn text_of(node: &Node) -> String {
    match node {
        Node::Text { text } | Node::Link { text, .. } => text.clone(),
        Node::Element { children, .. } => children.iter().map(text_of).collect(),
        Node::Verdict { .. } => String::new(),
    }
}
