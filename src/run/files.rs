//! Reading and changing files through the host, and the journal by which a change can be taken back.

use super::{Effect, Event, Host, ListedFile, failure};
use crate::edit::{Edit, Splice};
use crate::error::Error;
use crate::order::Order;
use crate::text::decode::decode;
use crate::vault::VaultPath;
use crate::vault::note::Unreadable;
use serde::{Deserialize, Serialize};

const MOST_NAMESAKES: usize = 1000;

/// A file as the host found it.
pub struct File {
    pub bytes: Vec<u8>,
    pub unsaved: Option<String>,
}

impl File {
    /// With what the user has typed and not yet saved.
    pub fn latest(self) -> Vec<u8> {
        self.unsaved.map_or(self.bytes, String::into_bytes)
    }
}

/// Part of a saved conversation's format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum FileChange {
    Created { path: String, text: String },
    Edited { path: String, before: String, after: String },
    Moved { from: String, to: String },
    Trashed { path: String, text: String },
}

impl FileChange {
    /// The file's path before the change and after it.
    pub fn paths(&self) -> [&str; 2] {
        match self {
            Self::Moved { from, to } => [from, to],
            Self::Created { path, .. } | Self::Edited { path, .. } | Self::Trashed { path, .. } => [path, path],
        }
    }
}

impl Host {
    /// The same host, which also records every change made through it.
    pub fn journaled(&self) -> Self {
        Self { journal: Some(Default::default()), ..self.clone() }
    }

    /// The changes since this was last called.
    pub fn take_journal(&self) -> Vec<FileChange> {
        self.journal.as_ref().map(|journal| journal.take()).unwrap_or_default()
    }

    fn record(&self, change: FileChange) {
        if let Some(journal) = &self.journal {
            journal.borrow_mut().push(change);
        }
    }

    pub async fn read(&self, path: &VaultPath) -> Result<Option<File>, Error> {
        self.file(Effect::Read { path: path.to_string() }, path).await
    }

    /// Empty past the end of the file.
    pub async fn read_part(&self, path: &VaultPath, offset: u64, length: u32) -> Result<Vec<u8>, Error> {
        let part = self.file(Effect::ReadPart { path: path.to_string(), offset: offset as f64, length }, path).await?;
        Ok(part.map(|part| part.bytes).unwrap_or_default())
    }

    async fn file(&self, effect: Effect, path: &VaultPath) -> Result<Option<File>, Error> {
        match self.ask(effect).await {
            Event::File { bytes, unsaved } => Ok(Some(File { bytes, unsaved })),
            Event::Missing => Ok(None),
            other => Err(failure(other, "read", path.as_str())),
        }
    }

    /// A file's latest text, with `\n` line endings.
    pub async fn read_text(&self, path: &VaultPath) -> Result<Option<String>, Error> {
        let not_text = || Error::Unfinished(format!("{path} is {}.", Unreadable::NotText));
        self.read(path).await?.map(|file| decode(file.latest()).ok_or_else(not_text)).transpose()
    }

    /// In path order, without what no feature may touch.
    pub async fn list(&self, folder: &str) -> Result<Vec<(VaultPath, u64)>, Error> {
        let files = match self.ask(Effect::List { folder: folder.into() }).await {
            Event::Listed { files } => files,
            other => return Err(failure(other, "list", folder)),
        };
        let visible = |file: ListedFile| Some((VaultPath::of_file(&file.path).ok()?, file.size as u64));
        let mut files: Vec<_> = files.into_iter().filter_map(visible).collect();
        files.order();
        Ok(files)
    }

    pub async fn folders(&self) -> Result<Vec<String>, Error> {
        match self.ask(Effect::ListFolders).await {
            Event::Folders { paths } => Ok(paths),
            other => Err(failure(other, "list", "the folders")),
        }
    }

    /// One that cannot be removed stays, and does no harm.
    pub async fn remove_empty_folder(&self, path: &VaultPath) {
        self.ask(Effect::RemoveEmptyFolder { path: path.to_string() }).await;
    }

    /// Brings the index up to date with a note as it is now.
    pub async fn refresh(&self, path: &VaultPath) {
        if !path.is_note() {
            return;
        }
        let file = self.read(path).await;
        let mut vault = self.vault.get_mut();
        match file {
            Ok(Some(file)) => vault.put(path, file.latest()),
            Ok(None) => vault.remove(path.as_str()),
            Err(error) => vault.put_unreadable(path.as_str(), Unreadable::Host(error.to_string())),
        }
    }

    /// Whether the new file has settled.
    pub async fn create(&self, path: &VaultPath, text: String, patience: u32) -> Result<bool, Error> {
        match self.ask(Effect::Create { path: path.to_string(), text: text.clone(), patience }).await {
            Event::Created { settled } => {
                self.record(FileChange::Created { path: path.to_string(), text });
                Ok(settled)
            }
            other => Err(failure(other, "create", path.as_str())),
        }
    }

    /// False if the name is taken, or another in the folder begins with `claim`.
    pub async fn add(&self, path: &VaultPath, text: &str, claim: Option<String>) -> Result<bool, Error> {
        let effect = Effect::Add { path: path.to_string(), text: text.into(), claim };
        self.change(effect, FileChange::Created { path: path.to_string(), text: text.into() }, "create", &[path]).await
    }

    /// Creates `stem.extension`, or else `stem 2.extension` and so on.
    pub async fn add_numbered(&self, stem: &str, extension: &str, text: &str) -> Result<VaultPath, Error> {
        for number in 1..=MOST_NAMESAKES {
            let suffix = if number == 1 { String::new() } else { format!(" {number}") };
            let path = VaultPath::of_file(&format!("{}{suffix}.{extension}", stem.trim_end()))?;
            if self.add(&path, text, None).await? {
                return Ok(path);
            }
        }
        Err(Error::Unfinished(format!("There are too many files named {stem}. Move some away.")))
    }

    /// False if `to` is taken.
    pub async fn rename(&self, from: &VaultPath, to: &VaultPath) -> Result<bool, Error> {
        let effect = Effect::Move { from: from.to_string(), to: to.to_string() };
        self.change(effect, FileChange::Moved { from: from.to_string(), to: to.to_string() }, "move", &[from, to]).await
    }

    /// Only text goes to the trash, since only that can be restored from the journal.
    pub async fn trash(&self, path: &VaultPath) -> Result<(), Error> {
        let bytes = self.read(path).await?.ok_or_else(|| Error::NoSuchNote(path.to_string()))?.latest();
        let text = String::from_utf8(bytes).map_err(|_| Error::NotUtf8(path.to_string()))?;
        let change = FileChange::Trashed { path: path.to_string(), text };
        self.change(Effect::Trash { path: path.to_string() }, change, "trash", &[path]).await.map(drop)
    }

    /// Makes a change that was worked out earlier. Nothing is overwritten, and nothing typed since is lost.
    pub async fn make(&self, change: &FileChange) -> Result<(), Error> {
        let [from, to] = change.paths().map(VaultPath::of_file);
        let (from, to) = (from?, to?);
        let is_made = match change {
            FileChange::Created { text, .. } => self.add(&to, text, None).await?,
            FileChange::Edited { before, after, .. } => self.rewrite(&to, before, after).await.map(|()| true)?,
            FileChange::Moved { .. } => self.rename(&from, &to).await?,
            FileChange::Trashed { .. } => self.trash(&from).await.map(|()| true)?,
        };
        if is_made { Ok(()) } else { Err(Error::Unfinished(format!("{to} exists already, and was left as it is."))) }
    }

    async fn change(
        &self,
        effect: Effect,
        change: FileChange,
        action: &'static str,
        paths: &[&VaultPath],
    ) -> Result<bool, Error> {
        match self.ask(effect).await {
            Event::Resumed => self.record(change),
            Event::Taken => return Ok(false),
            other => return Err(failure(other, action, paths[0].as_str())),
        }
        for path in paths {
            self.refresh(path).await;
        }
        Ok(true)
    }

    pub async fn edit(&self, path: &VaultPath, edit: Edit) -> Result<Splice, Error> {
        // Worked out beforehand, so that the record holds this edit alone and nothing typed meanwhile.
        let before = if self.journal.is_some() { self.read_text(path).await? } else { None };
        let after = before.as_ref().and_then(|before| Some(edit.splice(before).ok()?.applied_to(before)));
        let splice = match self.ask(Effect::Edit { path: path.to_string(), edit }).await {
            Event::Edited { splice } => splice,
            other => return Err(failure(other, "write to", path.as_str())),
        };
        if let Some((before, after)) = before.zip(after).filter(|(before, after)| before != after) {
            self.record(FileChange::Edited { path: path.to_string(), before, after });
        }
        Ok(splice)
    }

    /// Changes the lines in which `wanted` differs from `base`, and keeps whatever else was typed since `base` was read.
    pub async fn rewrite(&self, path: &VaultPath, base: &str, wanted: &str) -> Result<(), Error> {
        let file = self.read(path).await?.ok_or_else(|| Error::NoSuchNote(path.to_string()))?;
        if std::str::from_utf8(&file.bytes).is_err() {
            return Err(Error::NotUtf8(path.to_string()));
        }
        self.edit(path, Edit::Patch { base: base.into(), wanted: wanted.into() }).await?;
        self.refresh(path).await;
        Ok(())
    }
}
