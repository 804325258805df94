//! Quotes that are kept apart from their note, as in the settings. Renaming a note rewrites its links in the sentence
//! and not in the copy, so they are also known by their words outside links. That may take in a sentence with
//! another link, which is better than quoting what the user has disowned.

use super::fold::collapse_whitespace;
use super::words::letters;

/// In bytes. "See [[this]] too" is no reason to withhold "See [[that]] too".
const FEWEST_LETTERS: usize = 12;

/// Each field has a line for each quote, so that one search finds a sentence in any of them.
pub struct KeptQuotes {
    as_written: String,
    outside_links: String,
}

impl KeptQuotes {
    pub fn new(quotes: &[String]) -> Self {
        let outside_links = quotes.iter().filter_map(|quote| Some(letters_outside_links(quote)? + "\n"));
        let as_written = quotes.iter().map(|quote| collapse_whitespace(quote) + "\n").collect();
        Self { as_written, outside_links: outside_links.collect() }
    }

    /// Whether a sentence is one of them, or part of one.
    pub fn hold(&self, sentence: &str) -> bool {
        let is_relinked = |letters: String| letters.len() >= FEWEST_LETTERS && self.outside_links.contains(&letters);
        (!self.as_written.is_empty() && self.as_written.contains(sentence))
            || (!self.outside_links.is_empty() && letters_outside_links(sentence).is_some_and(is_relinked))
    }
}

/// `None` for a text that can have no link. The label of a Markdown link counts.
pub fn letters_outside_links(text: &str) -> Option<String> {
    text.contains('[').then(|| {
        let pieces = text.split("[[").flat_map(|piece| piece.rsplit("]]").next());
        let pieces = pieces.flat_map(|piece| piece.split("](").enumerate());
        let kept =
            pieces.map(|(index, piece)| piece.split_once(')').filter(|_| index > 0).map_or(piece, |(_, rest)| rest));
        letters(&kept.collect::<String>())
    })
}
