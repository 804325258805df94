//! The tools that create, edit, move and trash. Each works out its changes, and hands them to the gate.

use super::execute::{Done, Refusal, done};
use super::{Session, access, authorship, bases, own_entries, relink};
use crate::model::conversation::Message;
use crate::run::FileChange;
use crate::text::decode::decode;
use crate::vault::VaultPath;
use serde_json::json;

const CLAIM_IT: &str = "This day's note is marked as the assistant's. If you write in it, remove its generator property, or past-you will never read it.";

impl Session<'_> {
    pub(super) async fn create_note(&mut self, typed: &str, content: &str) -> Done {
        if typed.trim().to_lowercase().ends_with(".base") {
            return self.create_base(typed, content).await;
        }
        let path = access::new_path(&self.host.vault(), typed, "md")?;
        let text = authorship::marked(&clean(content)?);
        own_entries::check_kept("", &text)?;
        let is_a_days_note =
            self.host.vault().stand_in(&path, text.clone()).is_some_and(|record| authorship::is_a_days_note(&record));
        let created = self.create(path, text).await?;
        if is_a_days_note {
            self.turn_mut().messages.push(Message::Remark { text: CLAIM_IT.into() });
        }
        Ok(created)
    }

    pub(super) async fn create_base(&mut self, typed: &str, content: &str) -> Done {
        let path = access::new_path(&self.host.vault(), typed, "base")?;
        let text = format!("{}\n", clean(content)?.trim_end());
        bases::check(None, &text)?;
        self.create(path, text).await
    }

    async fn create(&mut self, path: VaultPath, text: String) -> Done {
        if self.host.read(&path).await?.is_some() {
            return Err(format!("{path} exists already. Edit it, or choose another name.").into());
        }
        self.apply(vec![FileChange::Created { path: path.to_string(), text }]).await?;
        done(format!("Created {path}"), json!({"created": path}))
    }

    /// A note or base that may be changed, with its present text.
    async fn existing(&mut self, typed: &str) -> Result<(VaultPath, String), Refusal> {
        let (path, text) = match self.fresh_note(typed).await? {
            Some(note) => note,
            None => {
                let (path, _) = self.listed_file(typed).await?;
                if path.extension() != "base" {
                    return Err(access::missing(typed).into());
                }
                let text = self.host.read_text(&path).await?.unwrap_or_default();
                if access::is_sealed_text(&self.host.vault(), &path, &text) {
                    return Err(access::missing(typed).into());
                }
                (path, text)
            }
        };
        access::check_writable(&self.host.vault(), &path)?;
        Ok((path, text))
    }

    pub(super) async fn edit(&mut self, typed: &str, old: &str, new: &str) -> Done {
        let (path, before) = self.existing(typed).await?;
        let (old, new) = (clean(old)?, clean(new)?);
        let after = if old.is_empty() { appended(&before, &new) } else { replaced(&path, &before, &old, &new)? };
        if path.is_note() {
            own_entries::check_kept(&before, &after)?
        } else {
            bases::check(Some(&before), &after)?
        }
        self.apply(vec![FileChange::Edited { path: path.to_string(), before, after }]).await?;
        done(format!("Edited {path}"), json!({"edited": path}))
    }

    pub(super) async fn move_note(&mut self, typed: &str, typed_new: &str) -> Done {
        let (from, _) = self.existing(typed).await?;
        if !from.is_note() {
            return Err("Only notes can be moved.".into());
        }
        let wanted = if typed_new.trim_end().ends_with('/') {
            format!("{}{}", typed_new.trim_end(), from.file_name())
        } else {
            typed_new.into()
        };
        let to = access::new_path(&self.host.vault(), &wanted, "md")?;
        if self.host.vault().record(&to).is_some() {
            return Err(format!("{to} exists already. Choose another name.").into());
        }
        let mut changes = vec![FileChange::Moved { from: from.to_string(), to: to.to_string() }];
        changes.extend(relink::edits(self.host, &from, &to).await?);
        self.apply(changes).await?;
        done(format!("Moved {from} to {to}"), json!({"moved": to}))
    }

    pub(super) async fn trash(&mut self, typed: &str) -> Done {
        let (path, text) = self.existing(typed).await?;
        self.apply(vec![FileChange::Trashed { path: path.to_string(), text }]).await?;
        done(format!("Put {path} in the trash"), json!({"trashed": path}))
    }
}

/// With the line endings that the model was shown.
pub fn clean(text: &str) -> Result<String, Refusal> {
    decode(text.into()).ok_or_else(|| "The text holds a null character.".into())
}

fn replaced(path: &VaultPath, text: &str, old: &str, new: &str) -> Result<String, String> {
    match own_entries::find_outside(text, old)[..] {
        [at] => Ok([&text[..at], new, &text[at + old.len()..]].concat()),
        [] => Err(format!("{path} does not hold old_text. The user may have changed it. Read it again.")),
        ref places => {
            Err(format!("old_text occurs {} times in {path}. Give more of the text around it.", places.len()))
        }
    }
}

/// In a paragraph of its own, so that it cannot run on from the user's last sentence, unless it continues a list or table.
fn appended(text: &str, new: &str) -> String {
    let is_item = |line: &str| {
        let line = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        ["- ", "* ", "+ ", ". ", "|"].iter().any(|mark| line.starts_with(mark))
    };
    let last = text.lines().next_back().unwrap_or_default();
    let ending = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    let is_apart = last.trim().is_empty() || new.starts_with('\n');
    let gap = if is_apart || (is_item(last) && is_item(new)) { "" } else { "\n" };
    format!("{text}{ending}{gap}{}\n", new.trim_end_matches('\n'))
}
