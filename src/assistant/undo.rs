//! Takes back a turn's changes, the last first, and keeps whatever the user has typed since.

use super::store::Saved;
use super::{AskAnswer, AskOutcome, transcript};
use crate::error::Error;
use crate::model::conversation::Message;
use crate::run::{FileChange, Host, Occasion};
use crate::text::counting::count_of;
use crate::text::fold::fold;
use crate::vault::VaultPath;

/// Without a `turn`, the latest that can be undone.
pub async fn undo(
    host: &Host,
    occasion: &Occasion,
    conversation: &str,
    turn: Option<usize>,
) -> Result<AskAnswer, Error> {
    let mut saved = Saved::open(host, conversation).await?;
    let mut undoable = saved
        .conversation
        .turns
        .iter_mut()
        .enumerate()
        .rev()
        .filter(|(_, turn)| !turn.is_undone && !turn.changes.is_empty());
    let found = undoable.find(|(index, _)| turn.is_none_or(|wanted| wanted == *index));
    let (_, turn) = found.ok_or_else(|| Error::Invalid("This conversation has no changes left to undo.".into()))?;
    let count = count_of(turn.changes.len(), "change");
    if !occasion.writes() {
        return Ok(AskAnswer::new(
            AskOutcome::Unsent,
            format!("Would undo {count}."),
            transcript::of(&host.vault(), &saved),
        ));
    }
    let mut kept = Vec::new();
    for change in turn.changes.iter().rev() {
        if let Err(error) = take_back(host, change).await {
            kept.insert(0, (change.clone(), error.to_string()));
        }
    }
    // The deepest first.
    for folder in turn.new_folders.iter().rev().filter_map(|folder| VaultPath::of_file(folder).ok()) {
        host.remove_empty_folder(&folder).await;
    }
    let (outcome, message) = match kept.len() {
        0 => (AskOutcome::Undone, format!("Undid {count}.")),
        failed => {
            let causes: Vec<&str> = kept.iter().map(|(_, cause)| cause.trim_end_matches('.')).collect();
            (
                AskOutcome::Unfinished,
                format!("Undid {} of {count}. {}.", turn.changes.len() - failed, causes.join(". ")),
            )
        }
    };
    // What could not be taken back stays listed, and can be tried again.
    turn.is_undone = kept.is_empty();
    if !turn.is_undone {
        turn.changes = kept.into_iter().map(|(change, _)| change).collect();
    }
    turn.messages.push(Message::Remark { text: message.clone() });
    saved.save(host).await?;
    Ok(AskAnswer::new(outcome, message, transcript::of(&host.vault(), &saved)))
}

/// The folders above the changed files that were not there `before`.
pub fn new_folders(before: &[String], changes: &[FileChange]) -> Vec<String> {
    let paths = changes.iter().map(|change| change.paths()[1]);
    let above = paths.flat_map(|path| path.match_indices('/').map(|(slash, _)| &path[..slash]));
    above.filter(|folder| before.iter().all(|old| fold(old) != fold(folder))).map(String::from).collect()
}

async fn take_back(host: &Host, change: &FileChange) -> Result<(), Error> {
    let inverse = match change.clone() {
        FileChange::Created { path, text } => match host.read_text(&VaultPath::of_file(&path)?).await? {
            None => return Ok(()),
            Some(present) if present.trim() == text.replace("\r\n", "\n").trim() => FileChange::Trashed { path, text },
            Some(_) => {
                return Err(Error::Unfinished(format!("{path} has been edited since it was created, so it stays")));
            }
        },
        FileChange::Edited { path, before, after } => match host.read_text(&VaultPath::of_file(&path)?).await? {
            // The user has taken it back already.
            Some(present) if present == before => return Ok(()),
            None => return Err(Error::Unfinished(format!("{path} has been moved or deleted since"))),
            Some(_) => FileChange::Edited { path, before: after, after: before },
        },
        FileChange::Moved { from, to } => FileChange::Moved { from: to, to: from },
        FileChange::Trashed { path, text } => FileChange::Created { path, text },
    };
    host.make(&inverse).await
}
