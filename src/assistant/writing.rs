//! The tools that create, edit, move and trash. Each works out its changes, and hands them to the gate.

use super::execute::{Done, Refusal, done};
use super::{Session, access, bases, relink};
use crate::run::FileChange;
use crate::text::decode::decode;
use crate::text::{entries, frontmatter};
use crate::vault::VaultPath;
use serde_json::json;

const GENERATOR: &str = "generator: revenant";

impl Session<'_> {
    pub(super) async fn create_note(&mut self, typed: &str, content: &str) -> Done {
        if typed.trim().to_lowercase().ends_with(".base") {
            return self.create_base(typed, content).await;
        }
        let path = access::new_path(&self.host.vault(), typed, "md")?;
        let text = marked_as_generated(&clean(content)?);
        keep_entries("", &text)?;
        self.create(path, text).await
    }

    pub(super) async fn create_base(&mut self, typed: &str, content: &str) -> Done {
        let path = access::new_path(&self.host.vault(), typed, "base")?;
        let text = format!("{}\n", clean(content)?.trim_end());
        bases::check(&text)?;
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
                    return Err("Only notes and bases can be changed.".into());
                }
                let text = self.host.read_text(&path).await?.unwrap_or_default();
                (path, text)
            }
        };
        access::check_writable(&self.host.vault(), &path)?;
        Ok((path, text))
    }

    pub(super) async fn edit(&mut self, typed: &str, old: &str, new: &str) -> Done {
        let (path, before) = self.existing(typed).await?;
        let (old, new) = (clean(old)?, clean(new)?);
        let after = match before.matches(&old).count() {
            _ if old.is_empty() => format!(
                "{before}{}{}\n",
                if before.is_empty() || before.ends_with('\n') { "" } else { "\n" },
                new.trim_end_matches('\n')
            ),
            1 => before.replacen(&old, &new, 1),
            0 => {
                return Err(
                    format!("{path} does not hold old_text. The user may have changed it. Read it again.").into()
                );
            }
            count => {
                return Err(format!("old_text occurs {count} times in {path}. Give more of the text around it.").into());
            }
        };
        if path.is_note() {
            keep_entries(&before, &after)?
        } else {
            bases::check(&after)?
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
        changes.extend(relink::edits(&self.host.vault(), &from, &to));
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

fn marked_as_generated(content: &str) -> String {
    let (properties, body) = frontmatter::split(content);
    let kept: String =
        properties.split_inclusive('\n').filter(|line| !line.to_lowercase().starts_with("generator:")).collect();
    let gap = if body.len() == content.len() { "\n" } else { "" };
    format!("---\n{kept}{GENERATOR}\n---\n{gap}{}\n", body.trim_end_matches('\n'))
}

/// An entry shows its quote as verified, so the model may neither write one nor change one.
fn keep_entries(before: &str, after: &str) -> Result<(), Refusal> {
    let is_new = |entry: &entries::Entry| !before.contains(&after[entry.span.clone()]);
    if entries::find(after).iter().any(is_new) {
        return Err("Ghost-self and bridge entries are written only by their own tools.".into());
    }
    Ok(())
}
