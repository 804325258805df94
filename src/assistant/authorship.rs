//! Marks what the model writes as the model's, so that it never comes back as past-you.

use super::{memory, risks};
use crate::error::Error;
use crate::run::{FileChange, Host};
use crate::text::fold::collapse_whitespace;
use crate::text::layout::Layout;
use crate::text::words::{self, letters};
use crate::text::{borrowed, frontmatter, sentences};
use crate::vault::note::Note;
use crate::vault::roster::Roster;
use crate::vault::{Record, Vault, VaultPath, generated};
use rustc_hash::FxHashSet;

const GENERATOR: &str = "revenant";
/// In bytes of letters. A shorter heading, task or label cannot become a sentence worth quoting.
const SHORTEST_REMEMBERED: usize = 8;

/// A new note's text, with the property that keeps it outside the boundary.
pub fn marked(content: &str) -> String {
    let (properties, body) = frontmatter::split(content);
    let kept: String =
        properties.split_inclusive('\n').filter(|line| !line.to_lowercase().starts_with("generator:")).collect();
    let gap = if body.len() == content.len() { "\n" } else { "" };
    format!("---\n{kept}generator: {GENERATOR}\n---\n{gap}{}\n", body.trim_end_matches('\n'))
}

fn is_marked(record: &Record) -> bool {
    record.note.properties.values("generator").any(|value| value == GENERATOR)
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
    let Ok([old, Some(new)]) = risks::readings(vault, change) else { return String::new() };
    // A day's note that the assistant began will be claimed by the user, who then removes the property.
    if new.note.path.as_str() == memory::PATH || (is_marked(&new) && !new.is_inside() && !is_a_days_note(&new)) {
        return String::new();
    }
    // When the property goes, nothing else says that the rest of the note is the model's.
    let before = old.as_ref().filter(|old| !is_marked(old)).map_or_else(Vec::new, |old| sentences_of(&old.note));
    let users: FxHashSet<&(String, bool)> = before.iter().collect();
    let known = vault.generated_by_the_assistant();
    let is_models = |(text, is_quotable): &(String, bool)| {
        let was = |is_quotable: bool| users.contains(&(text.clone(), is_quotable));
        !was(true)
            && (*is_quotable || (!was(false) && letters(text).len() >= SHORTEST_REMEMBERED))
            && !known.holds(text)
            && !is_copied_from_the_user(vault, text, &new)
    };
    sentences_of(&new.note).into_iter().filter(is_models).map(|(text, _)| generated::lines_for(&text)).collect()
}

pub fn is_a_days_note(record: &Record) -> bool {
    record.reading.named_day.is_some()
}

/// Each with whether it is quotable. What a callout or a heading marks as someone else's is quotable once that is gone.
fn sentences_of(note: &Note) -> Vec<(String, bool)> {
    let (body, passages) = (note.own_body(), note.passages());
    let mut all: Vec<_> = passages.iter().map(|passage| (passage.text().to_owned(), passage.is_quotable)).collect();
    let layout = Layout::of(&body);
    for (block, _) in layout.blocks.iter().zip(borrowed::blocks(&body, &layout)).filter(|(_, is_borrowed)| *is_borrowed)
    {
        let lines = body[block.span.clone()].lines().map(|line| line.trim_start_matches(['>', ' ']));
        let text = lines.filter(|line| !line.starts_with("[!")).collect::<Vec<_>>().join("\n");
        all.extend(sentences::split(&text, &[]).into_iter().map(|span| (collapse_whitespace(&text[span]), false)));
    }
    all
}

/// The ledger would withhold the original too. A copy in an older note is listed even so, or it would be misdated.
fn is_copied_from_the_user(vault: &Vault, sentence: &str, target: &Record) -> bool {
    let terms: Vec<_> = words::of(sentence).iter().filter_map(|word| word.term).collect();
    let Some(rarest) = terms.into_iter().min_by_key(|term| vault.notes_with_term(*term)) else { return false };
    let is_no_later = |record: &&Record| {
        record.usable().is_some_and(|dates| target.reading.dates.as_ref().ok().is_none_or(|own| dates.past <= own.past))
    };
    let others: Vec<_> =
        vault.records().filter(is_no_later).filter(|other| other.note.path != target.note.path).collect();
    let says_it = |note: &Note| note.passages().iter().any(|passage| passage.is_quotable && passage.text() == sentence);
    let others = Roster::of(vault, others);
    let mut notes = others.with_term(rarest).map(|place| &others[place].note);
    notes.any(|note| note.text().contains(sentence) && says_it(note))
}
