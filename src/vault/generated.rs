//! The sentences that Revenant wrote, so that none comes back as past-you, wherever it is copied to.
//! Those of entries are read from the entries. Those that the assistant added to the user's notes are kept in a note,
//! which syncs with the vault, and as hashes, so that a deleted sentence is gone.

use super::Vault;
use crate::text::entries::Entry;
use crate::text::fold::Fingerprint;
use crate::text::kept_quotes::letters_outside_links;
use crate::text::readable::readable;
use crate::text::words::letters;
use crate::text::{quotation, sentences};
use rustc_hash::FxHashSet;

pub const PATH: &str = "Revenant/Assistant passages.md";
pub const OPENING: &str = "---\ngenerator: revenant\n---\n\nEach line stands for a sentence that the assistant added to a note. Past-you never quotes those.\n\n";

/// In words.
const LONGEST_LABEL: usize = 3;
/// In bytes. Fewer could be anyone's words.
const FEWEST_BARE_LETTERS: usize = 16;

pub struct Generated(FxHashSet<u64>);

impl Generated {
    pub fn holds(&self, sentence: &str) -> bool {
        !self.0.is_empty() && prints(sentence).any(|print| self.0.contains(&print))
    }
}

/// By its letters, so that a formatter does not make a sentence the user's, by those outside its links, so that
/// renaming a note does not, and by those of its bare words, so that a tag, a label or a new link does not.
fn prints(sentence: &str) -> impl Iterator<Item = u64> {
    let as_written = letters(sentence);
    let bare = sentence.contains(['#', '[', ':']).then(|| letters(&bare(sentence)));
    let bare = bare.filter(|bare| bare.len() >= FEWEST_BARE_LETTERS && *bare != as_written);
    let outside_links = letters_outside_links(sentence).filter(|letters| !letters.is_empty());
    [as_written].into_iter().chain(outside_links).chain(bare).map(|letters| Fingerprint::of(&letters).number())
}

fn bare(sentence: &str) -> String {
    let is_a_label = |(label, _): &(&str, &str)| label.split_whitespace().count() <= LONGEST_LABEL;
    let text = if sentence.contains('[') { readable(sentence) } else { sentence.into() };
    let said = text.split_once(':').filter(is_a_label).map_or(&*text, |(_, said)| said);
    said.split_whitespace().filter(|word| !word.starts_with('#')).collect()
}

pub fn lines_for(sentence: &str) -> String {
    prints(sentence).map(|print| format!("- {print:016x}\n")).collect()
}

/// A model may repeat its quote without quotation marks or after a label, and that sentence is still the user's.
pub fn prints_of_prose(entry: &Entry) -> impl Iterator<Item = u64> {
    let (prose, quoted) = (&entry.prose, letters(&entry.quotes.concat()));
    let sentences = sentences::split(prose, &quotation::find(prose).spans).into_iter().map(|span| &prose[span]);
    sentences
        .filter(move |sentence| !quoted.contains(&letters(&bare(sentence))) && !quoted.contains(&letters(sentence)))
        .flat_map(prints)
}

impl Vault {
    pub fn generated(&self) -> Generated {
        let Generated(mut prints) = self.generated_by_the_assistant();
        prints.extend(self.with_trusted_entries().flat_map(|(_, prints)| prints));
        Generated(prints)
    }

    /// Copies from sync conflicts count too, and so does the note if its folder is renamed.
    pub fn generated_by_the_assistant(&self) -> Generated {
        let lines =
            self.ledgers.iter().filter_map(|path| self.record(path)).flat_map(|record| record.note.text().lines());
        Generated(lines.filter_map(|line| u64::from_str_radix(line.get(2..)?.trim(), 16).ok()).collect())
    }
}

pub fn is_ledger(path: &super::VaultPath) -> bool {
    const NAME: &str = "assistant passages";
    path.name().get(..NAME.len()).is_some_and(|start| start.eq_ignore_ascii_case(NAME))
}
