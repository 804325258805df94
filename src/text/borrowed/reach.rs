//! How far someone else's words run on from the line that gives them away. Pasted text seldom marks its own end.

use super::habits::Habits;
use super::signs::{self, Line, Sign};
use crate::text::layout::{Block, Layout, Role};
use crate::text::{Span, entries, lines_with_offsets, merged, quotation};
use std::borrow::Cow;

/// Paragraphs between two turns of a chat belong to the first, if there are no more than this.
const LONGEST_TURN: usize = 3;
/// An answer has headings of its own. Where no section holds it, one of this level or higher ends it.
const TOP_SECTIONS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reach {
    /// To the end of the paragraph, with the list under it.
    Paragraph,
    /// The next paragraph, list or quotation.
    NextBlock,
    /// The same, but plain paragraphs run on as `Rule` does.
    Announced,
    /// To the end of the list that was announced.
    List,
    /// A letter has ended, but for a "P.S.".
    Postscript,
    /// To a rule, a heading or a farewell.
    Rule,
    /// To a heading of this level or higher.
    Section(u8),
}

/// The parts of a note that its signs speak for, in order.
pub struct Signed {
    /// What may be someone else's.
    pub doubtful: Vec<Span>,
    /// Lines that the author has labelled as their own.
    pub claimed: Vec<Span>,
}

impl Signed {
    pub fn of(body: &str, layout: &Layout) -> Self {
        let lines = layout.blocks.iter().flat_map(|block| body[block.span.clone()].lines().map(str::trim));
        let mut walk = Walk { body, blocks: &layout.blocks, habits: Habits::of(lines), ..Walk::default() };
        (0..layout.blocks.len()).for_each(|index| walk.read_block(index));
        Self { doubtful: merged(walk.found), claimed: walk.claimed }
    }
}

#[derive(Default)]
struct Walk<'a> {
    body: &'a str,
    blocks: &'a [Block],
    habits: Habits,
    found: Vec<Span>,
    claimed: Vec<Span>,
    reach: Option<Reach>,
    /// For each block so far, whether the list under it is someone else's.
    lends_its_list: Vec<bool>,
    /// The level of the last heading.
    section: Option<u8>,
    /// Where a greeting stands that no farewell has followed yet.
    greeting: Option<usize>,
    /// The last block in which someone spoke, since the author last did.
    last_turn: Option<usize>,
}

impl Walk<'_> {
    fn read_block(&mut self, index: usize) {
        let block = &self.blocks[index];
        let previous_end = index.checked_sub(1).map_or(0, |previous| self.blocks[previous].span.end);
        let gap = self.body.get(previous_end..block.span.start).unwrap_or_default();
        if matches!(block.role, Role::Heading(_)) || gap.lines().any(is_a_rule) {
            (self.greeting, self.last_turn) = (None, None);
            self.reach = self.reach.filter(|reach| matches!(reach, Reach::Section(_)));
        }
        if let Role::Heading(level) = block.role {
            self.lends_its_list.push(false);
            return self.read_heading(block, level);
        }
        let is_item = !gap.rsplit('\n').next().unwrap_or_default().trim().is_empty();
        let carried = self.carried_into(block, is_item);
        let is_lent = block.parent.is_some_and(|parent| self.lends_its_list.get(parent) == Some(&true));
        self.reach = carried.or(is_lent.then_some(Reach::Paragraph));
        let is_closed = block.role != Role::Quoted && self.read_lines(index, is_item);
        self.lends_its_list.push(self.reach.is_some());
        self.reach = match self.reach {
            None => None,
            Some(_) if is_closed => Some(Reach::Postscript),
            // What a bullet opens ends with the bullets under it.
            Some(_) if is_item => carried,
            Some(Reach::Paragraph) => None,
            reach => reach,
        };
    }

    /// What becomes of the reach of the blocks before it.
    fn carried_into(&self, block: &Block, is_item: bool) -> Option<Reach> {
        let text = &self.body[block.span.clone()];
        let has_own_end = block.role != Role::Prose || text.starts_with(quotation::is_opener);
        match self.reach? {
            Reach::NextBlock | Reach::Announced | Reach::List if is_item => Some(Reach::List),
            Reach::Announced if !has_own_end => Some(Reach::Rule),
            Reach::NextBlock | Reach::Announced => Some(Reach::Paragraph),
            Reach::Postscript if ["PS", "P.S", "ps", "p.s"].iter().any(|mark| text.starts_with(mark)) => {
                Some(Reach::Paragraph)
            }
            Reach::Paragraph | Reach::List | Reach::Postscript => None,
            lasting @ (Reach::Rule | Reach::Section(_)) => Some(lasting),
        }
    }

    fn read_heading(&mut self, block: &Block, level: u8) {
        let outer = self.reach.filter(|reach| matches!(reach, Reach::Section(outer) if *outer < level));
        self.reach = match signs::in_heading(&self.body[block.span.clone()], &self.habits) {
            Some(Sign::Author) => {
                self.claimed.push(block.span.clone());
                None
            }
            Some(_) => outer.or(Some(Reach::Section(level))),
            None => outer,
        };
        self.section = Some(level);
    }

    /// True if the borrowed text ends with this block.
    fn read_lines(&mut self, index: usize, is_item: bool) -> bool {
        let block = &self.blocks[index];
        let has_list = self.blocks.get(index + 1).is_some_and(|next| next.parent == Some(index));
        let mut lines = lines_with_offsets(&self.body[block.span.clone()])
            .map(|(offset, written)| {
                (
                    block.span.start + offset..block.span.start + offset + written.len(),
                    with_plain_spaces(written[entries::reply_lead(written).unwrap_or(0)..].trim()),
                )
            })
            .peekable();
        let mut is_closed = false;
        while let Some((span, line)) = lines.next() {
            let (line, next) = (&*line, lines.peek().map(|(_, next)| &**next));
            let is_a_lone_bullet = is_item && span.start == block.span.start && next.is_none() && !has_list;
            let sign = signs::in_line(&Line { text: line, next, is_a_lone_bullet }, &self.habits);
            let was_open = self.reach.is_some();
            match sign {
                Some(sign) => is_closed |= self.follow(sign, index, &span),
                // Words directly under a lead-in end with their paragraph.
                None if matches!(self.reach, Some(Reach::NextBlock | Reach::Announced)) && signs::is_prose(line) => {
                    self.reach = Some(Reach::Paragraph)
                }
                None => {}
            }
            let is_spoken = matches!(sign, Some(Sign::Turn | Sign::Stamp | Sign::Credited | Sign::Answer));
            if is_spoken || (was_open && self.reach.is_some()) {
                self.found.push(span);
            }
        }
        is_closed
    }

    /// True if the borrowed text ends with this paragraph.
    fn follow(&mut self, sign: Sign, index: usize, line: &Span) -> bool {
        let is_lasting = matches!(self.reach, Some(Reach::Rule | Reach::Section(_)));
        let opened = match sign {
            Sign::Author => {
                if self.habits.is_a_chat {
                    self.continue_the_last_turn(index, line);
                }
                self.claimed.push(line.clone());
                (self.reach, self.greeting, self.last_turn) = (None, None, None);
                None
            }
            Sign::Topic => {
                self.reach = self.reach.filter(|_| self.last_turn != Some(index) || is_lasting);
                None
            }
            Sign::Credited => None,
            Sign::Signature => {
                self.found.push(self.blocks[index].span.start..line.end);
                None
            }
            Sign::Source => {
                self.found.push(self.blocks[self.credited_by(index, line)].span.start..line.end);
                Some(Reach::Paragraph)
            }
            Sign::Turn => Some(Reach::Paragraph),
            Sign::Caption | Sign::Stamp => Some(Reach::NextBlock),
            Sign::LeadIn => Some(Reach::Announced),
            Sign::Letter => Some(Reach::Rule),
            Sign::Answer => Some(Reach::Section(self.section.unwrap_or(TOP_SECTIONS).max(TOP_SECTIONS))),
            Sign::Greeting => {
                self.greeting = Some(line.start);
                self.reach.map(|_| Reach::Rule)
            }
            Sign::Farewell => {
                let is_own = signs::is_signed_by_the_author(&self.body[line.start..self.blocks[index].span.end]);
                self.found.extend(self.greeting.take().filter(|_| !is_own).map(|start| start..line.end));
                return self.reach == Some(Reach::Rule);
            }
            Sign::Thanks => {
                self.found.extend(self.greeting.map(|start| start..line.end));
                None
            }
            Sign::Footer => {
                let first = self.last_turn.unwrap_or(self.credited_by(index, line));
                self.found.push(self.blocks[first].span.start..line.end);
                return self.reach == Some(Reach::Rule);
            }
        };
        if matches!(sign, Sign::Turn | Sign::Stamp | Sign::LeadIn) {
            self.continue_the_last_turn(index, line);
        }
        self.reach = if is_lasting { self.reach } else { opened.or(self.reach) };
        false
    }

    /// The block to which a credit belongs: its own, or the one before if it opens its own.
    fn credited_by(&self, index: usize, line: &Span) -> usize {
        index.saturating_sub(usize::from(line.start == self.blocks[index].span.start))
    }

    fn continue_the_last_turn(&mut self, index: usize, line: &Span) {
        let is_near = |last: &usize| (2..=LONGEST_TURN + 1).contains(&(index - last));
        let is_in_paragraphs = |last: &usize| self.blocks[*last..=index].iter().all(|block| block.parent.is_none());
        let last = self.last_turn.replace(index).filter(is_near).filter(is_in_paragraphs);
        self.found.extend(last.map(|last| self.blocks[last].span.end..line.start));
    }
}

/// Pasted text is full of non-breaking spaces. Tabs stay, since they part the columns of a chat.
fn with_plain_spaces(line: &str) -> Cow<'_, str> {
    let is_odd = |c: char| c.is_whitespace() && !c.is_ascii();
    if !line.is_ascii() && line.contains(is_odd) { line.replace(is_odd, " ").into() } else { line.into() }
}

fn is_a_rule(line: &str) -> bool {
    ["---", "***", "___"].iter().any(|rule| line.trim().starts_with(rule))
}
