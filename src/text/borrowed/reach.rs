//! How far someone else's words run on from the line that gives them away. Pasted text seldom marks its own end.

use super::signs::{self, Habits, Sign};
use crate::text::layout::{Block, Layout, Role};
use crate::text::{Span, lines_with_offsets, merged, quotation};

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
    /// To a rule, a heading or a farewell.
    Rule,
    /// To a heading of this level or higher.
    Section(u8),
}

/// The parts of `body` that may be someone else's, in order.
pub fn doubtful(body: &str, layout: &Layout) -> Vec<Span> {
    let lines = layout.blocks.iter().flat_map(|block| body[block.span.clone()].lines().map(str::trim));
    let mut walk = Walk { body, blocks: &layout.blocks, habits: Habits::of(lines), ..Walk::default() };
    (0..layout.blocks.len()).for_each(|index| walk.read_block(index));
    merged(walk.found)
}

#[derive(Default)]
struct Walk<'a> {
    body: &'a str,
    blocks: &'a [Block],
    habits: Habits,
    found: Vec<Span>,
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
        let gap = &self.body[index.checked_sub(1).map_or(0, |before| self.blocks[before].span.end).min(block.span.start)
            ..block.span.start];
        let is_item = !gap.rsplit('\n').next().unwrap_or_default().trim().is_empty();
        let is_heading = matches!(block.role, Role::Heading(_));
        if is_heading || gap.lines().any(is_a_rule) {
            (self.greeting, self.last_turn) = (None, None);
            self.reach = self.reach.filter(|reach| matches!(reach, Reach::Section(_)));
        }
        if let Role::Heading(level) = block.role {
            self.lends_its_list.push(false);
            return self.read_heading(block, level);
        }
        let has_own_end = block.role != Role::Prose || self.body[block.span.start..].starts_with(quotation::is_opener);
        let goes_on_with_a_list = is_item && block.parent.is_none();
        let is_lent = block.parent.is_some_and(|parent| parent < index && self.lends_its_list[parent]);
        let mut after_list = None;
        self.reach = match self.reach {
            Some(Reach::NextBlock | Reach::Announced) if is_item => {
                after_list = goes_on_with_a_list.then_some(Reach::Paragraph);
                Some(Reach::Paragraph)
            }
            Some(Reach::Announced) if !has_own_end => Some(Reach::Rule),
            Some(Reach::NextBlock | Reach::Announced) => Some(Reach::Paragraph),
            Some(Reach::Paragraph) if goes_on_with_a_list => {
                after_list = Some(Reach::Paragraph);
                after_list
            }
            Some(Reach::Paragraph) | None => is_lent.then_some(Reach::Paragraph),
            lasting => lasting,
        };
        let before = self.reach.filter(|reach| matches!(reach, Reach::Rule | Reach::Section(_)));
        self.read_lines(index, is_item);
        self.lends_its_list.push(self.reach.is_some());
        self.reach = match self.reach {
            None => None,
            // What a bullet opens ends with the bullets under it.
            Some(_) if is_item => before.or(after_list),
            Some(Reach::Paragraph) => None,
            reach => reach,
        };
    }

    fn read_heading(&mut self, block: &Block, level: u8) {
        let outer = self.reach.filter(|reach| matches!(reach, Reach::Section(outer) if *outer < level));
        self.reach = match signs::in_heading(&self.body[block.span.clone()], &self.habits) {
            Some(Sign::Author) => None,
            Some(_) => outer.or(Some(Reach::Section(level))),
            None => outer,
        };
        self.section = Some(level);
    }

    fn read_lines(&mut self, index: usize, is_item: bool) {
        let block = &self.blocks[index];
        if block.role == Role::Quoted {
            return;
        }
        let has_list = self.blocks.get(index + 1).is_some_and(|next| next.parent == Some(index));
        let mut lines = lines_with_offsets(&self.body[block.span.clone()]).peekable();
        let mut is_closed = false;
        while let Some((offset, written)) = lines.next() {
            let span = block.span.start + offset..block.span.start + offset + written.len();
            let (line, next) = (written.trim(), lines.peek().map(|(_, next)| next.trim()));
            let stands_alone = is_item && offset == 0 && next.is_none() && !has_list;
            let sign = signs::in_line(line, next, &self.habits)
                .or_else(|| if stands_alone { None } else { signs::between_lines(line, next) });
            let was_open = self.reach.is_some();
            match sign {
                Some(sign) => is_closed |= self.follow(sign, index, &span),
                // Words directly under a lead-in end with their paragraph.
                None if matches!(self.reach, Some(Reach::NextBlock | Reach::Announced)) && is_prose(line) => {
                    self.reach = Some(Reach::Paragraph)
                }
                None => {}
            }
            let is_spoken = matches!(sign, Some(Sign::Turn | Sign::Credited | Sign::Answer));
            if is_spoken || (was_open && self.reach.is_some()) {
                self.found.push(span);
            }
        }
        if is_closed {
            self.reach = None;
        }
    }

    /// True if the borrowed text ends with this paragraph.
    fn follow(&mut self, sign: Sign, index: usize, line: &Span) -> bool {
        let is_lasting = matches!(self.reach, Some(Reach::Rule | Reach::Section(_)));
        let opened = match sign {
            Sign::Author => {
                if self.habits.is_a_chat {
                    self.continue_the_last_turn(index, line);
                }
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
            Sign::Turn => Some(Reach::Paragraph),
            Sign::Caption => Some(Reach::NextBlock),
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
            Sign::Footer => {
                let is_alone = line.start == self.blocks[index].span.start;
                let first = self.last_turn.unwrap_or(index.saturating_sub(usize::from(is_alone)));
                self.found.push(self.blocks[first].span.start..line.end);
                return self.reach == Some(Reach::Rule);
            }
        };
        if matches!(sign, Sign::Turn | Sign::LeadIn) {
            self.continue_the_last_turn(index, line);
        }
        self.reach = if is_lasting && self.reach.is_some() { self.reach } else { opened.or(self.reach) };
        false
    }

    fn continue_the_last_turn(&mut self, index: usize, line: &Span) {
        let is_near = |last: &usize| (2..=LONGEST_TURN + 1).contains(&(index - last));
        let is_in_paragraphs = |last: &usize| self.blocks[*last..=index].iter().all(|block| block.parent.is_none());
        let last = self.last_turn.replace(index).filter(is_near).filter(is_in_paragraphs);
        self.found.extend(last.map(|last| self.blocks[last].span.end..line.start));
    }
}

fn is_a_rule(line: &str) -> bool {
    ["---", "***", "___"].iter().any(|rule| line.trim().starts_with(rule))
}

/// As opposed to a job title or a subject line.
fn is_prose(line: &str) -> bool {
    line.ends_with(['.', '!', '?', '。', '！', '？']) || line.split_whitespace().count() > 6
}
