//! The memory: a note of conventions that follows the system prompt in every conversation.

use super::execute::{Done, done};
use super::{Session, access};
use crate::model::conversation::Message;
use crate::run::FileChange;
use crate::settings::MemoryMode;
use crate::text::fold::Fingerprint;
use crate::text::phrase_book::PhraseBook;
use crate::text::sentences;
use crate::text::words::letters;
use crate::vault::VaultPath;
use rustc_hash::FxHashSet;
use serde_json::json;

pub const PATH: &str = "Revenant/Memory.md";
const MOST_BYTES: usize = 16 * 1024;
const RELATIVE_DATES: [&str; 11] = [
    "yesterday",
    "tomorrow",
    "tonight",
    "this week",
    "next week",
    "last week",
    "this month",
    "next month",
    "last month",
    "next year",
    "days ago",
];
/// So many bytes of letters in a row from a note are its content: about twelve words, or eighteen Chinese characters.
const COPIED_RUN: usize = 54;

impl Session<'_> {
    /// `None` if it is off, missing, muted or flagged.
    pub(super) async fn memory(&self) -> Option<String> {
        let path = VaultPath::new(PATH).ok().filter(|_| self.host.vault().settings().memory != MemoryMode::Off)?;
        self.host.refresh(&path).await;
        self.host.vault().record(&path).filter(|record| !record.is_sealed()).map(|record| record.note.own_text().into())
    }

    pub(super) async fn read_memory(&mut self) -> Done {
        let text = self.memory().await.unwrap_or_default();
        self.saved.conversation.memory_read = Some(hash(&text));
        let mut result = done("Read the memory", json!({"memory": text}))?;
        result.sources = vec![PATH.into()];
        Ok(result)
    }

    pub(super) async fn update_memory(&mut self, content: &str) -> Done {
        let before = self.memory().await;
        if self.saved.conversation.memory_read != Some(hash(before.as_deref().unwrap_or_default())) {
            return Err("Call read_memory first: you have not read the memory as it is now.".into());
        }
        let after = format!("{}\n", super::writing::clean(content)?.trim());
        self.check_entries(before.as_deref().unwrap_or_default(), &after)?;
        let path = PATH.to_owned();
        let read = hash(&after);
        self.apply(vec![match before {
            Some(before) => FileChange::Edited { path, before, after },
            None => FileChange::Created { path, text: after },
        }])
        .await?;
        self.saved.conversation.memory_read = Some(read);
        done("Updated the memory", json!({"updated": PATH}))
    }

    /// Lines that the user wrote themselves are left as they are.
    fn check_entries(&self, before: &str, after: &str) -> Result<(), String> {
        if after.len() > MOST_BYTES.max(before.len()) {
            return Err("The memory would be over 16 KB. Merge or drop entries.".into());
        }
        let relative: PhraseBook<()> = RELATIVE_DATES.into_iter().map(|phrase| (phrase, ())).collect();
        let is_new = |line: &&str| !letters(line).is_empty() && !before.lines().any(|old| old.trim() == *line);
        for line in after.lines().map(str::trim).filter(is_new) {
            let fault = match () {
                () if sentences::split(line, &[]).len() > 2 => "An entry is one fact, in at most two sentences",
                () if !relative.find(line).is_empty() => "Give a calendar date",
                () if after.lines().filter(|other| letters(other) == letters(line)).count() > 1 => {
                    "An entry stands twice"
                }
                () if self.copies_a_note(line) => "Note content does not belong in the memory",
                () => continue,
            };
            return Err(format!("{fault}: {line}"));
        }
        Ok(())
    }

    /// What the user has said in the conversation is theirs to have remembered, wherever else it stands.
    fn copies_a_note(&self, line: &str) -> bool {
        let (vault, conversation, line) = (self.host.vault(), &self.saved.conversation, letters(line));
        let mut runs: FxHashSet<&[u8]> = line.as_bytes().windows(COPIED_RUN).collect();
        for message in conversation.messages() {
            if let Message::User { text, .. } = message {
                letters(text).as_bytes().windows(COPIED_RUN).for_each(|run| _ = runs.remove(run));
            }
        }
        let paths: FxHashSet<&str> = conversation.sources().filter(|path| *path != PATH).collect();
        let mut read = paths.into_iter().filter_map(|path| access::note(&vault, path).ok());
        let shares_a_run = |text: String| text.as_bytes().windows(COPIED_RUN).any(|run| runs.contains(run));
        !runs.is_empty() && read.any(|record| shares_a_run(letters(&record.note.own_text())))
    }
}

fn hash(text: &str) -> String {
    format!("{:016x}", Fingerprint::of(text).number())
}
