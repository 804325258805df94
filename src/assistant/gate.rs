//! The one way by which the model changes a file: the reasons for approval, the approval, and then the change.

use super::execute::Refusal;
use super::{Session, transcript};
use crate::error::Error;
use crate::run::dialogue::{Approval, Diff};
use crate::run::{Effect, Event, FileChange};
use crate::text::layout::Layout;
use crate::text::live::is_live;
use crate::vault::{Record, Vault, VaultPath, generated};
use rustc_hash::{FxHashMap, FxHashSet};

const MOST_FILES: usize = 10;

impl Session<'_> {
    pub(super) async fn apply(&mut self, changes: Vec<FileChange>) -> Result<(), Refusal> {
        let reasons = self.reasons(&changes)?;
        let diffs: Vec<Diff> = changes.iter().map(transcript::diff).collect();
        self.approve(diffs.first().map(|diff| diff.title.clone()).unwrap_or_default(), reasons, diffs).await?;
        self.check_again(&changes).await?;
        // First, so that no failure can leave the model's words in a note as the user's.
        self.remember_as_generated(&changes).await?;
        let mut failures = Vec::new();
        for (index, change) in changes.iter().enumerate() {
            match make(&self.recorder, change).await {
                Err(error) if index == 0 => return Err(error.into()),
                Err(error) => failures.push(error.to_string()),
                Ok(()) => {}
            }
        }
        // To the user alone, since these may name muted notes.
        let remark =
            |text| crate::model::conversation::Message::Remark { text: format!("A link was not updated. {text}") };
        self.turn_mut().messages.extend(failures.into_iter().map(remark));
        Ok(())
    }

    /// For a feature that writes one file by its own rules.
    pub(super) async fn approve_feature(&mut self, action: String) -> Result<(), Refusal> {
        self.approve(action, self.standing_reasons(&[], 1), Vec::new()).await
    }

    async fn approve(&self, action: String, reasons: Vec<&str>, diffs: Vec<Diff>) -> Result<(), Refusal> {
        if reasons.is_empty() {
            return Ok(());
        }
        let approval = Approval { action, reasons: reasons.iter().map(ToString::to_string).collect(), diffs };
        match self.host.ask(Effect::Approve { approval }).await {
            Event::Approved { approved: true } => Ok(()),
            Event::Cancelled => Err(Refusal::Stopped),
            _ => Err("It needed the user's approval, and was declined. Nothing was changed.".into()),
        }
    }

    /// An approval can take any time, and was given for the notes as they were.
    async fn check_again(&self, changes: &[FileChange]) -> Result<(), Refusal> {
        let Some(change) = changes.first() else { return Ok(()) };
        let path = VaultPath::of_file(change.paths()[0])?;
        self.host.refresh(&path).await;
        if change.paths().iter().any(|path| super::access::is_sealed(&self.host.vault(), path)) {
            return Err(Error::NoSuchNote(path.to_string()).into());
        }
        match change {
            FileChange::Trashed { text, .. } if self.host.read_text(&path).await?.as_ref() != Some(text) => {
                Err("The user has changed the note meanwhile, so it stays.".into())
            }
            _ => Ok(()),
        }
    }

    /// Those that follow from the conversation, whatever the change.
    fn standing_reasons(&self, changes: &[FileChange], other_files: usize) -> Vec<&'static str> {
        let files: FxHashSet<&str> =
            self.turn().changes.iter().chain(changes).map(|change| change.paths()[1]).collect();
        let reasons = [
            (
                self.saved.conversation.is_tainted,
                "This conversation holds a clipping, an attachment or other text that is not yours.",
            ),
            (files.len() + other_files > MOST_FILES, "This turn would touch more than ten files."),
        ];
        reasons.into_iter().filter_map(|(holds, reason)| holds.then_some(reason)).collect()
    }

    fn reasons(&self, changes: &[FileChange]) -> Result<Vec<&'static str>, Refusal> {
        let vault = self.host.vault();
        let mut reasons = self.standing_reasons(changes, 0);
        let is_move = matches!(changes.first(), Some(FileChange::Moved { .. }));
        for change in changes {
            let [old, new] = records(&vault, change)?;
            let (before, after) = match change {
                FileChange::Created { text, .. } => ("", text.as_str()),
                FileChange::Edited { before, after, .. } if !is_move => (before.as_str(), after.as_str()),
                _ => ("", ""),
            };
            let found = [
                (matches!(change, FileChange::Trashed { .. }), "It puts a file in the trash."),
                (
                    !before.is_empty() && self.overwrites_most(change.paths()[0], before, after),
                    "It overwrites most of a note.",
                ),
                (
                    !live_parts(after).is_subset(&live_parts(before)),
                    "It writes something that can run or fetch: code, a query, an embed or HTML.",
                ),
                (
                    new.as_ref().is_some_and(|new| admits(old.as_ref(), new)),
                    "It would let past-you use a note that it does not use now, or date it otherwise.",
                ),
                (
                    is_move && old.as_ref().is_some_and(Record::is_sealed),
                    "It updates a link in a note that is muted or flagged.",
                ),
            ];
            for (_, reason) in found.into_iter().filter(|(holds, _)| *holds) {
                if !reasons.contains(&reason) {
                    reasons.push(reason);
                }
            }
        }
        Ok(reasons)
    }

    /// Against the note as the turn found it, so that many small edits count as one large one.
    fn overwrites_most(&self, path: &str, before: &str, after: &str) -> bool {
        let mut earlier = self.turn().changes.iter().filter(|change| change.paths()[1] == path);
        let original = match earlier.next() {
            // The model's own new note, and the memory, which is replaced whole by design.
            Some(FileChange::Created { text, .. }) if text == before => return false,
            _ if path == super::memory::PATH => return false,
            Some(FileChange::Edited { before, .. }) => before,
            _ => before,
        };
        let mut kept = FxHashMap::<&str, usize>::default();
        after.split_whitespace().for_each(|word| *kept.entry(word).or_default() += 1);
        let is_lost = |word: &&str| kept.get_mut(*word).filter(|count| **count > 0).map(|count| *count -= 1).is_none();
        let lost: usize = original.split_whitespace().filter(is_lost).map(str::len).sum();
        lost * 2 > original.split_whitespace().map(str::len).sum()
    }

    /// Lists the sentences that would become quotable through the model's doing.
    async fn remember_as_generated(&self, changes: &[FileChange]) -> Result<(), Error> {
        let is_move = matches!(changes.first(), Some(FileChange::Moved { .. }));
        let mut lines = String::new();
        for change in changes
            .iter()
            .filter(|change| !matches!(change, FileChange::Moved { .. }) && change.paths()[0] != super::memory::PATH)
        {
            let vault = self.host.vault();
            let Ok([old, Some(new)]) = records(&vault, change) else { continue };
            let (known, before) = (vault.generated(), old.as_ref().map_or(&[][..], |old| old.note.passages()));
            let quotable: FxHashSet<&str> =
                before.iter().filter(|passage| passage.is_quotable).map(|passage| passage.text()).collect();
            for (index, passage) in new.note.passages().iter().enumerate().filter(|(_, passage)| passage.is_quotable) {
                // A renamed link leaves a sentence whose it was.
                let is_models = if is_move {
                    before.get(index).is_some_and(|old| known.holds(old.text()))
                } else {
                    !quotable.contains(passage.text())
                };
                if is_models && !known.holds(passage.text()) && !(old.is_none() && !new.is_inside()) {
                    lines += &generated::line_for(passage.text());
                }
            }
        }
        let path = VaultPath::new(generated::PATH)?;
        if lines.is_empty() || self.host.add(&path, &format!("{}{lines}", generated::OPENING), None).await? {
            return Ok(());
        }
        let text = self.host.read_text(&path).await?.unwrap_or_default();
        self.host.rewrite(&path, &text, &format!("{}\n{lines}", text.trim_end_matches('\n'))).await
    }
}

pub async fn make(host: &crate::run::Host, change: &FileChange) -> Result<(), Error> {
    let [from, to] = change.paths().map(VaultPath::of_file);
    let (from, to) = (from?, to?);
    let is_made = match change {
        FileChange::Created { text, .. } => host.add(&to, text, None).await?,
        FileChange::Edited { before, after, .. } => host.rewrite(&to, before, after).await.map(|()| true)?,
        FileChange::Moved { .. } => host.rename(&from, &to).await?,
        FileChange::Trashed { .. } => host.trash(&from).await.map(|()| true)?,
    };
    if is_made { Ok(()) } else { Err(Error::Unfinished(format!("{to} exists already, and was left as it is."))) }
}

/// How a note is read before a change and after it.
fn records(vault: &Vault, change: &FileChange) -> Result<[Option<Record>; 2], Refusal> {
    let [from, to] = change.paths();
    let moving = VaultPath::new(from).ok().and_then(|path| vault.record(&path)).map(|record| record.note.text());
    let (before, after) = match change {
        FileChange::Created { text, .. } => (None, Some(text.as_str())),
        FileChange::Edited { before, after, .. } => (Some(before.as_str()), Some(after.as_str())),
        FileChange::Moved { .. } => (moving, moving),
        FileChange::Trashed { .. } => (None, None),
    };
    let read = |path: &str, text: Option<&str>| {
        let trial = VaultPath::new(path).ok().zip(text).map(|(path, text)| vault.trial(&path, text.into()));
        trial.transpose().map_err(|reason| format!("The note would be {reason}."))
    };
    Ok([read(from, before)?, read(to, after)?])
}

/// Whether a note comes inside the boundary, gains a kind, or changes the date by which it is cited.
fn admits(old: Option<&Record>, new: &Record) -> bool {
    let cited_date = |record: &Record| record.usable().map(|dates| dates.past);
    (new.is_inside() && old.is_none_or(|old| !old.is_inside()))
        || (new.is_own() && old.is_none_or(|old| !old.is_own()))
        || (cited_date(new).is_some() && cited_date(new) != old.and_then(cited_date))
        || (!new.is_sealed() && old.is_some_and(Record::is_sealed))
}

/// Lines, and whole blocks, since a plain line inside a query is part of the query.
fn live_parts(text: &str) -> FxHashSet<&str> {
    let layout = Layout::of(text);
    let blocks = layout.opaque.iter().chain(&layout.hidden).map(|span| &text[span.clone()]);
    // In a base these two functions fetch.
    text.lines()
        .chain(blocks)
        .filter(|part| is_live(part) || part.contains("image(") || part.contains("html("))
        .collect()
}
