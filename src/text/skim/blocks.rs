//! Paragraphs, headings, lists, quotes and fenced code, line by line.

use super::opening::{Opening, is_blank, line_end, run_of, spaces, starts_afresh};
use super::{Declined, Skim, inline};
use crate::text::Span;
use crate::text::layout::is_task;
use smallvec::SmallVec;

const TAB_STOP: usize = 4;
/// A line this much further in than its container is code, or goes on with a paragraph.
const CODE_INDENT: usize = 4;
/// Deeper nesting is declined, so that no line takes long to match.
const DEEPEST: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Container {
    Quote,
    /// With the columns by which its content is indented.
    Item(usize),
}

enum Leaf {
    None,
    /// The last line was a bullet alone.
    EmptyItem,
    /// With the place of its first line in the skim's prose.
    Paragraph(Span, usize),
    Fence {
        start: usize,
        mark: u8,
        length: usize,
    },
}

pub struct Blocks<'a, 's> {
    body: &'a str,
    skim: &'s mut Skim<'a>,
    containers: SmallVec<[Container; DEEPEST]>,
    leaf: Leaf,
    /// The line's next byte that is no space, and its column.
    at: usize,
    column: usize,
    /// The column at which the content of the containers matched so far starts.
    margin: usize,
}

impl<'a, 's> Blocks<'a, 's> {
    /// Reads from `start` to the end, or gives the span from the last fresh start to the line that it declines.
    pub fn read(body: &'a str, start: usize, skim: &'s mut Skim<'a>) -> Result<(), Span> {
        let mut blocks =
            Self { body, skim, containers: SmallVec::new(), leaf: Leaf::None, at: 0, column: 0, margin: 0 };
        let (mut line, mut fresh) = (start, start);
        while line < body.len() {
            if !matches!(blocks.leaf, Leaf::Fence { .. }) && starts_afresh(body.as_bytes(), line) {
                blocks.close(0, line);
                fresh = line;
            }
            line = blocks.line(line).map_err(|Declined| fresh..line)? + 1;
        }
        blocks.close(0, body.len());
        Ok(())
    }

    /// Returns where the line ends.
    fn line(&mut self, start: usize) -> Result<usize, Declined> {
        (self.at, self.column, self.margin) = (start, 0, 0);
        self.pass(0);
        let mut depth = self.match_containers()?;
        let is_innermost = depth == self.containers.len();
        if let Leaf::Fence { mark, length, .. } = self.leaf {
            if is_innermost {
                return self.line_of_code(mark, length);
            }
            self.close(depth, start);
        }
        loop {
            let (rest, is_in_paragraph) = (self.rest(), matches!(self.leaf, Leaf::Paragraph(..)));
            let interrupts = is_in_paragraph && is_innermost;
            match Opening::of(rest)? {
                Opening::Blank if matches!(self.leaf, Leaf::EmptyItem) => return Err(Declined),
                Opening::Blank => {
                    self.close(depth, start);
                    return Ok(self.at);
                }
                _ if self.indent() >= CODE_INDENT => {
                    return if is_in_paragraph { self.text(depth) } else { Err(Declined) };
                }
                Opening::Text => return self.text(depth),
                Opening::Quote => {
                    self.open(depth, Container::Quote)?;
                    self.pass_quote_mark()?;
                }
                // Under a paragraph, these may make a heading of it or be more of its text.
                Opening::Item { width }
                    if interrupts && (is_blank(&rest[width..]) || (width > 1 && !rest.starts_with(b"1."))) =>
                {
                    return Err(Declined);
                }
                Opening::Rule if self.underlines_a_heading() => {
                    if let Leaf::Paragraph(_, first_line) = std::mem::replace(&mut self.leaf, Leaf::None) {
                        self.skim.prose.truncate(first_line);
                    }
                    return Ok(line_end(self.body, self.at));
                }
                Opening::Rule if is_in_paragraph => return Err(Declined),
                Opening::Item { width } => {
                    let (outer, marker_end) = (self.margin, self.column + width);
                    self.pass(width);
                    let is_empty = is_blank(self.rest());
                    self.margin = if is_empty { marker_end + 1 } else { self.column };
                    if self.margin - marker_end > CODE_INDENT {
                        return Err(Declined);
                    }
                    self.open(depth, Container::Item(self.margin - outer))?;
                    if is_empty {
                        self.leaf = Leaf::EmptyItem;
                        return Ok(self.at);
                    }
                }
                Opening::Rule => {
                    self.close(depth, start);
                    return Ok(line_end(self.body, self.at));
                }
                Opening::Heading { level } => {
                    self.close(depth, start);
                    return inline::line(self.body, self.at + level + spaces(&rest[level..]), self.skim);
                }
                Opening::Fence { mark, length } => {
                    self.close(depth, start);
                    self.leaf = Leaf::Fence { start: self.at, mark, length };
                    let end = line_end(self.body, self.at);
                    return if self.body[self.at + length..end].contains('`') { Err(Declined) } else { Ok(end) };
                }
            }
            depth += 1;
        }
    }

    /// With a bar in the text above, dashes may open a table.
    fn underlines_a_heading(&self) -> bool {
        let Leaf::Paragraph(above, _) = &self.leaf else { return false };
        self.containers.is_empty() && self.rest().starts_with(b"-") && !self.body[above.clone()].contains('|')
    }

    /// How many of the open containers the line goes on with.
    fn match_containers(&mut self) -> Result<usize, Declined> {
        for depth in 0..self.containers.len() {
            match self.containers[depth] {
                Container::Item(width) if self.indent() >= width => self.margin += width,
                Container::Item(_) if is_blank(self.rest()) => {}
                Container::Quote if self.rest().first() == Some(&b'>') => self.pass_quote_mark()?,
                _ => return Ok(depth),
            }
        }
        Ok(self.containers.len())
    }

    fn line_of_code(&mut self, mark: u8, length: usize) -> Result<usize, Declined> {
        let (end, marks) = (line_end(self.body, self.at), run_of(mark, self.rest()));
        if marks >= length && self.body[self.at + marks..end].trim().is_empty() {
            if self.indent() > 0 || self.at + marks + spaces(&self.rest()[marks..]) < end {
                return Err(Declined);
            }
            self.close(self.containers.len(), end);
        }
        Ok(end)
    }

    fn text(&mut self, depth: usize) -> Result<usize, Declined> {
        let (start, end) = (self.at, inline::line(self.body, self.at, self.skim)?);
        if let Leaf::Paragraph(span, _) = &mut self.leaf {
            span.end = end;
        } else {
            self.close(depth, start);
            self.leaf = Leaf::Paragraph(start..end, self.skim.prose.len());
        }
        self.skim.prose.push(start..end);
        Ok(end)
    }

    fn open(&mut self, depth: usize, container: Container) -> Result<(), Declined> {
        self.close(depth, self.at);
        self.containers.push(container);
        if self.containers.len() < DEEPEST { Ok(()) } else { Err(Declined) }
    }

    /// Ends the leaf, and all but `depth` containers.
    fn close(&mut self, depth: usize, end: usize) {
        match std::mem::replace(&mut self.leaf, Leaf::None) {
            Leaf::Paragraph(span, first_line) => {
                let is_task = || !self.containers.is_empty() && is_task(self.body[span.clone()].trim_ascii_end());
                if self.containers.contains(&Container::Quote) || is_task() {
                    self.skim.prose.truncate(first_line);
                }
            }
            Leaf::Fence { start, .. } => self.skim.opaque.push(start..end),
            Leaf::None | Leaf::EmptyItem => {}
        }
        self.containers.truncate(depth);
    }

    fn pass_quote_mark(&mut self) -> Result<(), Declined> {
        let after = self.rest().get(1);
        if self.indent() > 0 || after == Some(&b'\t') {
            return Err(Declined);
        }
        self.margin = self.column + 1 + usize::from(after == Some(&b' '));
        self.pass(1);
        Ok(())
    }

    /// Moves over a marker and the space after it.
    fn pass(&mut self, width: usize) {
        (self.at, self.column) = (self.at + width, self.column + width);
        loop {
            self.column += match self.body.as_bytes().get(self.at) {
                Some(b' ') => 1,
                Some(b'\t') => TAB_STOP - self.column % TAB_STOP,
                _ => return,
            };
            self.at += 1;
        }
    }

    fn indent(&self) -> usize {
        self.column - self.margin
    }

    fn rest(&self) -> &'a [u8] {
        &self.body.as_bytes()[self.at..]
    }
}
