//! How a sentence is set in its note.

use crate::text::Span;
use crate::text::layout::{Block, Role};

#[derive(Debug)]
pub struct Setting {
    /// Its index among the note's passages. Tags alone have no setting, since they tell nothing of whose words they follow.
    pub passage: usize,
    pub span: Span,
    pub block: usize,
    pub role: Role,
    pub seam: Seam,
    /// A listed sign has given it away.
    pub is_doubted: bool,
    /// The author has said that it is theirs: "Me:".
    pub is_claimed: bool,
}

/// What parts a sentence from the one before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seam {
    Start,
    Space,
    Line,
    Paragraph,
    IntoList,
    NextItem,
    OuterItem,
    OutOfList,
    Heading,
    UnderHeading,
    /// By a quotation, a rule or code.
    Broken,
}

impl Seam {
    /// Before the sentence that starts at `start`, in the block at `index`.
    pub fn after(previous: Option<&Setting>, body: &str, blocks: &[Block], index: usize, start: usize) -> Self {
        let Some(previous) = previous else { return Self::Start };
        let gap = body.get(previous.span.end..start).unwrap_or_default();
        let (above, block) = (&blocks[previous.block], &blocks[index]);
        let is_a_break = |line: &str| ["---", "***", "___", "```"].iter().any(|mark| line.trim().starts_with(mark));
        match () {
            () if previous.block == index && gap.contains('\n') => Self::Line,
            () if previous.block == index => Self::Space,
            () if matches!(block.role, Role::Heading(_)) => Self::Heading,
            () if index > previous.block + 1 || gap.lines().any(is_a_break) => Self::Broken,
            () if matches!(above.role, Role::Heading(_)) => Self::UnderHeading,
            () if block.parent == Some(previous.block) || (block.is_in_list && !above.is_in_list) => Self::IntoList,
            () if block.is_in_list && block.parent == above.parent => Self::NextItem,
            () if block.is_in_list => Self::OuterItem,
            () if above.is_in_list => Self::OutOfList,
            () => Self::Paragraph,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Space => "space",
            Self::Line => "line",
            Self::Paragraph => "paragraph",
            Self::IntoList => "into-list",
            Self::NextItem => "next-item",
            Self::OuterItem => "outer-item",
            Self::OutOfList => "out-of-list",
            Self::Heading => "heading",
            Self::UnderHeading => "under-heading",
            Self::Broken => "broken",
        }
    }
}
