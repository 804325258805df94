//! Marks what the model writes as the model's, so that it never comes back as past-you.

use super::{memory, risks};
use crate::error::Error;
use crate::run::{FileChange, Host};
use crate::text::frontmatter;
use crate::text::passages::Passage;
use crate::text::words::letters;
use crate::vault::{Record, Vault, VaultPath, generated};
use rustc_hash::FxHashSet;

const GENERATOR: &str = "revenant";
/// In bytes of letters. A shorter heading, task or label cannot become a sentence worth quoting.
const SHORTEST_REMEMBERED: usize = 16;

/// A new note's text, with the property that keeps it outside the boundary.
pub fn marked(content: &str) -> String {
    let (properties, body) = frontmatter::split(content);
    let kept: String =
        properties.split_inclusive('\n').filter(|line| !line.to_lowercase().starts_with("generator:")).collect();
    let gap = if body.len() == content.len() { "\n" } else { "" };
    format!("---\n{kept}generator: {GENERATOR}\n---\n{gap}{}\n", body.trim_end_matches('\n'))
}

/// Adds to the ledger the sentences that `change` would leave in a note without that property.
pub async fn remember(host: &Host, change: &FileChange) -> Result<(), Error> {
    let lines = new_lines(&host.vault(), change);
    let path = VaultPath::new(generated::PATH)?;
    if lines.is_empty() || host.add(&path, &format!("{}{lines}", generated::OPENING), None).await? {
        return Ok(());
    }
    let text = host.read_text(&path).await?.unwrap_or_default();
    host.rewrite(&path, &text, &format!("{}\n{lines}", text.trim_end_matches('\n'))).await
}

fn new_lines(vault: &Vault, change: &FileChange) -> String {
    let is_marked = |record: &Record| record.note.properties.values("generator").any(|value| value == GENERATOR);
    let Ok([old, Some(new)]) = risks::readings(vault, change) else { return String::new() };
    if new.note.path.as_str() == memory::PATH || (is_marked(&new) && !new.is_inside()) {
        return String::new();
    }
    // When the property goes, nothing else says that the rest of the note is the model's.
    let before = old.as_ref().filter(|old| !is_marked(old)).map_or(&[][..], |old| old.note.passages());
    let users: FxHashSet<(&str, bool)> = before.iter().map(|passage| (passage.text(), passage.is_quotable)).collect();
    let known = vault.generated();
    let is_models = |passage: &&Passage| {
        let text = passage.text();
        let may_be_quoted_later = passage.is_whole || letters(text).len() >= SHORTEST_REMEMBERED;
        !users.contains(&(text, true))
            && (passage.is_quotable || (!users.contains(&(text, false)) && may_be_quoted_later))
            && !known.holds(text)
    };
    new.note.passages().iter().filter(is_models).map(|passage| generated::lines_for(passage.text())).collect()
}
