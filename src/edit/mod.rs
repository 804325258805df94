//! Edits as values. The host applies one to a note's present text in a single synchronous step,
//! so that no keystroke can fall between the check and the change.

mod insert;
mod patch;
mod reply;
mod section;

pub use section::entries_in_section;

use crate::error::Error;
use crate::text::Span;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Edit {
    /// Adds to the section those entries that it does not yet hold for the day.
    Append {
        heading: String,
        #[tsify(type = "string")]
        day: NaiveDate,
        entries: Vec<String>,
    },
    /// Replaces text that is still there exactly, but for replies that were left empty.
    Replace { expected: String, with: String },
    /// Makes the changes that lead from `base` to `wanted`, and keeps any other change made since `base`.
    Patch { base: String, wanted: String },
    /// Starts a reply under the entry with this heading line, unless one is there.
    Reply { heading: String, lead: String },
    /// Adds a block of Markdown below the one at this line, counted from 0.
    Insert { line: usize, block: String },
    /// Adds a block of Markdown at the cursor, which counts UTF-16 units.
    InsertAt { cursor: usize, block: String },
}

/// One change to a text. Offsets count UTF-16 units, as JavaScript does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Splice {
    pub from: usize,
    pub to: usize,
    pub text: String,
    /// The line to show afterwards, from 0.
    pub line: usize,
}

impl Splice {
    /// The smallest one that turns `old` into `new`.
    fn between(old: &str, new: &str) -> Self {
        let shared = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
            pairs.take_while(|(one, other)| one == other).map(|(c, _)| c.len_utf8()).sum()
        };
        let start = shared(&mut old.chars().zip(new.chars()));
        let tail = shared(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
        let units = |end: usize| old[..end].encode_utf16().count();
        Self {
            from: units(start),
            to: units(old.len() - tail),
            text: new[start..new.len() - tail].into(),
            line: old[..start].matches('\n').count(),
        }
    }

    pub fn applied_to(&self, text: &str) -> String {
        let mut units: Vec<u16> = text.encode_utf16().collect();
        units.splice(self.from..self.to, self.text.encode_utf16());
        String::from_utf16_lossy(&units)
    }
}

impl Edit {
    pub fn splice(&self, present: &str) -> Result<Splice, Error> {
        let ending = line_ending(present);
        // Byte for byte as long as `present`, so that offsets carry over.
        let text = if ending == "\r" { present.replace('\r', "\n") } else { present.to_owned() };
        let (span, new, lines_down) = match self {
            Self::Append { heading, day, entries } => section::append(&text, heading, *day, entries)?,
            Self::Replace { expected, with } => {
                let expected = expected.replace("\r\n", "\n").replace('\r', "\n");
                let mut spellings = [expected.replace('\n', ending), expected].into_iter();
                let span = spellings.find_map(|spelling| {
                    let exact = || present.rfind(&spelling).map(|start| start..start + spelling.len());
                    reply::find_around_empty_ones(present, &spelling).or_else(exact)
                });
                let span = span.ok_or(Error::EditedSince)?;
                let new = if with.is_empty() && parts_two_lines(&text, &span) { "\n" } else { with };
                (span, new.to_owned(), 0)
            }
            Self::Patch { base, wanted } => {
                return Ok(Splice::between(present, &patch::merged(base, wanted, present, ending)?));
            }
            Self::Reply { heading, lead } => reply::start(&text, heading, lead)?,
            Self::Insert { line, block } => insert::below(&text, *line, block),
            Self::InsertAt { cursor, block } => insert::at(&text, *cursor, block),
        };
        let units = |end: usize| present[..end].encode_utf16().count();
        let line = text[..span.start].matches('\n').count() + lines_down;
        Ok(Splice { from: units(span.start), to: units(span.end), text: new.replace('\n', ending), line })
    }
}

/// The bytes to replace, their replacement, and how many lines below its start the point of interest is.
type Change = (Span, String, usize);

fn line_ending(text: &str) -> &'static str {
    let (feeds, pairs) = (text.matches('\n').count(), text.matches("\r\n").count());
    match feeds {
        0 if text.contains('\r') => "\r",
        _ if pairs * 2 > feeds => "\r\n",
        _ => "\n",
    }
}

/// Whether the lines before and after a stretch would run into one without it.
fn parts_two_lines(text: &str, span: &Span) -> bool {
    let is_in_a_line = |c: char| !"\r\n\u{feff}".contains(c);
    text[span.clone()].ends_with('\n')
        && text[..span.start].ends_with(is_in_a_line)
        && text[span.end..].starts_with(is_in_a_line)
}
