//! The one way by which the model changes a file: the approval, if there is a risk, and then the change.

use super::execute::Refusal;
use super::risks::{self, Risk};
use super::{Session, access, authorship, transcript};
use crate::error::Error;
use crate::model::conversation::Message;
use crate::run::dialogue::{Approval, Diff};
use crate::run::{Effect, Event, FileChange};
use crate::vault::VaultPath;

impl Session<'_> {
    /// The first change is the one that was asked for. Any others mend links after it.
    pub(super) async fn apply(&mut self, changes: Vec<FileChange>) -> Result<(), Refusal> {
        let Some((change, relinks)) = changes.split_first() else { return Ok(()) };
        if matches!(change, FileChange::Edited { before, after, .. } if before == after) {
            return Ok(());
        }
        let risks = risks::of(&self.host.vault(), &self.saved.conversation, &changes)?;
        let diffs: Vec<Diff> = changes.iter().map(transcript::diff).collect();
        self.approve(diffs[0].title.clone(), risks, diffs).await?;
        self.check_again(change).await?;
        // First, so that no failure can leave the model's words in a note as the user's.
        authorship::remember(self.host, change).await?;
        self.recorder.make(change).await?;
        for relink in relinks {
            if let Err(error) = self.recorder.make(relink).await {
                // To the user alone, since it may name a muted note.
                self.turn_mut().messages.push(Message::Remark { text: format!("A link was not updated. {error}") });
            }
        }
        Ok(())
    }

    /// For a feature that writes one file by its own rules.
    pub(super) async fn approve_feature(&mut self, action: String) -> Result<(), Refusal> {
        self.approve(action, risks::standing(&self.saved.conversation, &[], 1), Vec::new()).await
    }

    async fn approve(&mut self, action: String, risks: Vec<Risk>, diffs: Vec<Diff>) -> Result<(), Refusal> {
        if !risks.is_empty() {
            self.ask_approval(action, risks, diffs).await?;
        }
        self.folders_before = self.host.folders().await.ok();
        Ok(())
    }

    async fn ask_approval(&self, action: String, risks: Vec<Risk>, diffs: Vec<Diff>) -> Result<(), Refusal> {
        let approval = Approval { action, reasons: risks.iter().map(|risk| risk.reason().into()).collect(), diffs };
        match self.host.ask(Effect::Approve { approval }).await {
            Event::Approved { approved: true } => Ok(()),
            Event::Cancelled => Err(Refusal::Stopped),
            _ => Err("It needed the user's approval, and was declined. Nothing was changed.".into()),
        }
    }

    /// An approval can take any time, and was given for the notes as they were.
    async fn check_again(&self, change: &FileChange) -> Result<(), Refusal> {
        let path = VaultPath::of_file(change.paths()[0])?;
        self.host.refresh(&path).await;
        if change.paths().iter().any(|path| access::is_sealed(&self.host.vault(), path)) {
            return Err(Error::NoSuchNote(path.to_string()).into());
        }
        match change {
            FileChange::Trashed { text, .. } if self.host.read_text(&path).await?.as_ref() != Some(text) => {
                Err("The user has changed the note meanwhile, so it stays.".into())
            }
            _ => Ok(()),
        }
    }
}
