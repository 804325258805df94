//! Whether the capital that opens a sentence belongs to a name, and so stays when the sentence is reported.

use crate::text::clauses::bare_word;
use crate::text::language::Language;
use crate::text::phrases::Phrase;
use chrono::{Month, Weekday};

/// Few names end in one of these, after a few letters.
const COMMON_ENDINGS: [&str; 7] = ["ing", "ly", "tion", "ies", "ment", "ship", "tude"];
const LONGEST_DOUBTFUL: usize = "Beijing".len();

/// The old note and the current one, which show how their author spells a word.
#[derive(Clone, Copy)]
pub struct Spelling<'a>(pub [&'a str; 2]);

impl Spelling<'_> {
    /// `None` if nothing tells.
    pub fn keeps_its_capital(self, phrase: &Phrase, first: usize) -> Option<bool> {
        let written = phrase.written(first);
        let opens_a_name = phrase.text.starts_with("**")
            || (phrase.written(first + 1).starts_with(|c: char| c.is_uppercase() || c.is_numeric())
                && !phrase.is_speaker(first + 1));
        let has_inner_capital = written.chars().skip(1).any(|c| c.is_uppercase() || c.is_numeric());
        let is_common = written.len() > LONGEST_DOUBTFUL && COMMON_ENDINGS.iter().any(|end| written.ends_with(end));
        match () {
            () if bare_word(phrase, first) == "i" || has_inner_capital || is_in_the_calendar(written) => Some(true),
            () if phrase.words[first].grammar_of.contains(Language::English) => Some(false),
            // "Burning Man" is a name, and "Lending Ana" is none.
            () if opens_a_name && written.ends_with("ing") && !self.has_mid_sentence(written) => None,
            () if opens_a_name || written.chars().count() == 1 => Some(true),
            () if phrase.words[first].term.is_none() => Some(false),
            () if self.has_mid_sentence(written) => Some(true),
            () => (is_common || self.has_mid_sentence(&written.to_lowercase())).then_some(false),
        }
    }

    fn has_mid_sentence(self, word: &str) -> bool {
        self.0.iter().any(|note| {
            let follows_a_word = |at: usize| note[..at].ends_with(|c: char| c.is_lowercase() || c == ',');
            note.match_indices(&format!(" {word}"))
                .any(|(at, found)| follows_a_word(at) && !note[at + found.len()..].starts_with(char::is_alphabetic))
        })
    }
}

/// Only in full, since "Sun" and "Mar" are other words too.
fn is_in_the_calendar(word: &str) -> bool {
    let word = word.trim_end_matches(['s', '\'', '’']);
    word.len() > "Sun".len() && (word.parse::<Weekday>().is_ok() || word.parse::<Month>().is_ok())
}
