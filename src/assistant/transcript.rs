//! A conversation as the user sees it.

use super::store::Saved;
use super::{memory, reply};
use crate::model::conversation::{Message, Stage};
use crate::run::FileChange;
use crate::run::dialogue::{Diff, Transcript, TranscriptItem};
use crate::text::sorted;
use crate::vault::Vault;

pub fn of(vault: &Vault, saved: &Saved) -> Transcript {
    let conversation = &saved.conversation;
    let changed = conversation.turns.iter().flat_map(|turn| &turn.changes).map(|change| change.paths()[1]);
    let files: Vec<&str> = sorted(conversation.sources().chain(changed).collect());
    let mut items = Vec::new();
    for (index, turn) in conversation.turns.iter().enumerate() {
        let (mut body, mut closing) = (Vec::new(), Vec::new());
        for (place, message) in turn.messages.iter().enumerate() {
            let was_sent_back = matches!(turn.messages.get(place + 1), Some(Message::Guidance { .. }));
            match message {
                Message::User { text, attachments } => {
                    body.push(TranscriptItem::Request {
                        text: text.clone(),
                        attachments: attachments.iter().map(|file| file.name.clone()).collect(),
                    });
                }
                Message::Assistant { text, .. } if !text.is_empty() && !was_sent_back => {
                    body.push(TranscriptItem::Reply { reply: reply::checked(vault, text, &files) })
                }
                Message::Summary { text } => {
                    closing.push(TranscriptItem::Reply { reply: reply::checked(vault, text, &files) })
                }
                Message::Tool(result) if !result.label.is_empty() => {
                    body.push(TranscriptItem::Action { label: result.label.clone(), failed: result.is_error })
                }
                Message::Remark { text } => if closing.is_empty() { &mut body } else { &mut closing }
                    .push(TranscriptItem::Remark { text: text.clone() }),
                _ => {}
            }
        }
        items.extend(body);
        if let Some(plan) = turn.plan.as_ref().filter(|plan| !plan.steps.is_empty()) {
            let is_abandoned = plan.stage != Stage::Complete && index + 1 < conversation.turns.len();
            items.push(TranscriptItem::Plan { steps: plan.steps.clone(), is_abandoned });
        }
        items.extend(closing);
        if !turn.changes.is_empty() {
            items.push(TranscriptItem::Changes {
                turn: index,
                diffs: turn.changes.iter().map(diff).collect(),
                is_undone: turn.is_undone,
            });
        }
    }
    Transcript { path: saved.file.as_ref().map(|(path, _)| path.to_string()), items }
}

pub fn diff(change: &FileChange) -> Diff {
    let diff = match change {
        FileChange::Created { path, text } => Diff::between(format!("Create {path}"), Some(path.clone()), "", text),
        FileChange::Edited { path, before, after } => {
            Diff::between(format!("Edit {path}"), Some(path.clone()), before, after)
        }
        FileChange::Moved { from, to } => Diff::between(format!("Move {from} to {to}"), Some(to.clone()), "", ""),
        FileChange::Trashed { path, text } => Diff::between(format!("Trash {path}"), None, text, ""),
    };
    Diff { is_memory: change.paths()[1] == memory::PATH, ..diff }
}
