//! The sentences that the assistant added to the user's notes, so that none comes back as past-you.
//! They are kept in a note, which syncs with the vault, and as hashes, so that a deleted sentence is gone.

use super::Vault;
use crate::text::fold::Fingerprint;
use crate::text::kept_quotes::letters_outside_links;
use crate::text::words::letters;
use rustc_hash::FxHashSet;

pub const PATH: &str = "Revenant/Assistant passages.md";
pub const OPENING: &str = "---\ngenerator: revenant\n---\n\nEach line stands for a sentence that the assistant added to a note. Past-you never quotes those.\n\n";

pub struct Generated(FxHashSet<u64>);

impl Generated {
    pub fn holds(&self, sentence: &str) -> bool {
        !self.0.is_empty() && prints(sentence).any(|print| self.0.contains(&print))
    }
}

/// By its letters, so that a formatter does not make a sentence the user's, and by those outside its links, so that
/// renaming a note does not.
fn prints(sentence: &str) -> impl Iterator<Item = u64> {
    let outside_links = letters_outside_links(sentence);
    let spellings = [letters(sentence)].into_iter().chain(outside_links.filter(|letters| !letters.is_empty()));
    spellings.map(|letters| Fingerprint::of(&letters).number())
}

pub fn lines_for(sentence: &str) -> String {
    prints(sentence).map(|print| format!("- {print:016x}\n")).collect()
}

impl Vault {
    /// Copies from sync conflicts count too, and so does the note if its folder is renamed.
    pub fn generated(&self) -> Generated {
        let lines =
            self.ledgers.iter().filter_map(|path| self.record(path)).flat_map(|record| record.note.text().lines());
        Generated(lines.filter_map(|line| u64::from_str_radix(line.get(2..)?.trim(), 16).ok()).collect())
    }
}

pub fn is_ledger(path: &super::VaultPath) -> bool {
    const NAME: &str = "assistant passages";
    path.name().get(..NAME.len()).is_some_and(|start| start.eq_ignore_ascii_case(NAME))
}
