//! What a conversation shows to the user and asks of them.

use crate::text::line_diff;
use crate::text::rendered::Node;
use serde::{Deserialize, Serialize};
use similar::{ChangeTag, DiffableStr, group_diff_ops};
use tsify::Tsify;

const LINES_OF_CONTEXT: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Approval {
    /// What would be done, as a heading.
    pub action: String,
    /// Why it needs approval, a sentence each.
    pub reasons: Vec<String>,
    pub diffs: Vec<Diff>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diff {
    /// Such as "Edit Notes/Plan.md".
    pub title: String,
    /// The note, if it is there to be opened.
    pub path: Option<String>,
    /// Each begins with `+`, `-` or a space. A line of `…` stands for unchanged ones.
    pub lines: Vec<String>,
    /// The memory steers every later conversation, so a change to it is shown in full.
    pub is_memory: bool,
}

impl Diff {
    pub fn between(title: String, path: Option<String>, before: &str, after: &str) -> Self {
        let (old, new) = (before.tokenize_lines(), after.tokenize_lines());
        let mut lines = Vec::new();
        for group in group_diff_ops(line_diff::between(&old, &new), LINES_OF_CONTEXT) {
            lines.extend((!lines.is_empty()).then(|| "…".to_owned()));
            lines.extend(group.iter().flat_map(|op| op.iter_changes(&old, &new)).map(|change| {
                let mark = match change.tag() {
                    ChangeTag::Insert => '+',
                    ChangeTag::Delete => '-',
                    ChangeTag::Equal => ' ',
                };
                format!("{mark}{}", change.value().trim_end_matches(['\r', '\n']))
            }));
        }
        Self { title, path, lines, is_memory: false }
    }
}

/// The user may pick an option or answer in their own words.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Question {
    pub text: String,
    pub options: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Update {
    /// The reply so far, while it is being written. It is not yet checked, and is to be shown as plain text.
    Draft { text: String },
    /// Replaces the last one, and any draft.
    Transcript { transcript: Transcript },
    /// Nothing new. It lets the host answer that the user has pressed Stop.
    Working,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Transcript {
    /// Where the conversation is saved. Give it with the next request to go on.
    pub path: Option<String>,
    pub items: Vec<TranscriptItem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum TranscriptItem {
    Request {
        text: String,
        attachments: Vec<String>,
    },
    Reply {
        reply: CheckedReply,
    },
    /// A tool call, in a few words.
    Action {
        label: String,
        failed: bool,
    },
    Plan {
        steps: Vec<PlanStep>,
        is_abandoned: bool,
    },
    /// What one turn changed. `turn` identifies it for undoing.
    Changes {
        turn: usize,
        diffs: Vec<Diff>,
        is_undone: bool,
    },
    /// From Revenant, and not from the model.
    Remark {
        text: String,
    },
}

/// A reply with its links repaired and its quotations checked.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CheckedReply {
    /// With a mark after each unverified quotation.
    pub markdown: String,
    pub nodes: Vec<Node>,
    pub quotations: Vec<CheckedQuotation>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CheckedQuotation {
    pub text: String,
    pub verified: bool,
    /// The note that holds it.
    pub source: Option<String>,
    /// Why the words there are not the user's. It completes "in that note, …".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caution: Option<String>,
}

/// Part of a saved conversation's format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct PlanStep {
    pub task: String,
    pub criterion: String,
    /// Set once the step is complete.
    pub outcome: Option<String>,
}
