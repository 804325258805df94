//! The quote guard.

use crate::text::fold::collapse_whitespace;
use crate::text::passages::{self, Passage};
use crate::text::words::is_ideographic;
use crate::text::{Span, live};
use crate::vault::boundary::Source;
use chrono::NaiveDate;

/// One or two whole sentences of the author's own prose, found word for word in their source.
#[derive(Clone, Debug)]
pub struct Quote {
    text: String,
    source: Source,
    date: NaiveDate,
    passages: Span,
}

/// Whether `source` holds `span` word for word. Whitespace is collapsed on both sides. Nothing else is forgiven.
pub fn occurs_in(span: &str, source: &str) -> bool {
    let span = collapse_whitespace(span);
    !span.is_empty() && collapse_whitespace(source).contains(&span)
}

/// Whether `source` holds `span` as whole words: "I can" is no quotation from "I can't", nor "happy" from "unhappy".
pub fn stands_whole_in(span: &str, source: &str) -> bool {
    let is_letter = |c: char| c.is_alphanumeric() && !is_ideographic(c);
    let is_whole = |at: usize| {
        !source[..at].ends_with(is_letter)
            && !source[at + span.len()..].trim_start_matches(['\'', '’']).starts_with(is_letter)
    };
    !span.is_empty() && source.match_indices(span).any(|(at, _)| is_whole(at))
}

impl Quote {
    pub fn verify(span: &str, source: Source) -> Option<Self> {
        let text = collapse_whitespace(span);
        let note = source.note();
        if live::is_live(&text) || !occurs_in(&text, note.text()) {
            return None;
        }
        // The words may still be there and no longer be the author's: in a blockquote, say.
        let all = note.passages();
        let is_the_span =
            |run: &[Passage]| run.iter().all(|passage| passage.is_quotable) && passages::joined(run) == text;
        let starts = (0..all.len()).filter(|&first| text.starts_with(all[first].text()));
        let passages = starts
            .flat_map(|first| [first..first + 1, first..first + 2])
            .find(|run| all.get(run.clone()).is_some_and(is_the_span))?;
        Some(Self { text, date: source.date(), source, passages })
    }

    /// For one that stands under a date of its own.
    pub fn written_on(self, date: NaiveDate) -> Self {
        Self { date, ..self }
    }

    pub fn date(&self) -> NaiveDate {
        self.date
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn sentences(&self) -> &[Passage] {
        &self.source.note().passages()[self.passages.clone()]
    }

    /// Indices into its source's passages.
    pub fn place(&self) -> Span {
        self.passages.clone()
    }

    /// The line of the source, from 0, on which it starts.
    pub fn line(&self) -> usize {
        self.sentences().first().map_or(0, |first| self.source.note().line_of(first))
    }
}
