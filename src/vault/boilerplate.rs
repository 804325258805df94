//! Recognises sentences that the daily template holds, that many notes repeat, or that Revenant wrote.

use super::Vault;
use super::generated::Generated;
use crate::text::passages::{Passage, line_print};
use crate::text::words::letters;

/// A line that this many notes hold is boilerplate, not a thought.
const MANY_NOTES: usize = 4;
/// In bytes. With fewer letters around its placeholders, a sentence of the template would fit the user's own.
const FEWEST_LETTERS: usize = 12;

pub struct Boilerplate<'a> {
    vault: &'a Vault,
    /// Each sentence of the template, as the letters between its placeholders.
    template: Vec<Vec<String>>,
    generated: Generated,
}

impl<'a> Boilerplate<'a> {
    pub fn of(vault: &'a Vault) -> Self {
        let sentences = vault.daily_template().into_iter().flat_map(|template| template.passages());
        let is_telling = |pieces: &Vec<String>| pieces.len() == 1 || pieces.concat().len() >= FEWEST_LETTERS;
        let template = sentences.map(|sentence| pieces(sentence.text())).filter(is_telling).collect();
        Self { vault, template, generated: vault.generated() }
    }

    /// By sentence too, since people answer a prompt on the same line.
    pub fn holds(&self, passage: &Passage) -> bool {
        let prompt = passage.text().ends_with('?').then(|| line_print(passage.text()));
        passage.line_prints.iter().chain(&prompt).any(|&print| self.vault.repeats_line(print, MANY_NOTES))
            || self.template.iter().any(|pieces| fills(passage.phrase.letters(), pieces))
            || self.generated.holds(passage.text())
    }
}

fn pieces(sentence: &str) -> Vec<String> {
    let sentence = sentence.replace("<%", "{{").replace("%>", "}}");
    sentence.split("{{").map(|piece| letters(piece.rsplit("}}").next().unwrap_or(piece))).collect()
}

fn fills(letters: &str, pieces: &[String]) -> bool {
    match pieces {
        [first, middle @ .., last] => {
            let inner = letters.strip_prefix(first.as_str()).and_then(|rest| rest.strip_suffix(last.as_str()));
            let rest =
                |inner| middle.iter().try_fold(inner, |rest: &str, piece| Some(rest.split_once(piece.as_str())?.1));
            inner.and_then(rest).is_some()
        }
        _ => pieces.iter().any(|whole| !whole.is_empty() && whole == letters),
    }
}
