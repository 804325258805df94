//! The collection as it stands in its note: entries, the theme index and the usage history.

use super::entry::{Entry, Field};
use super::history::{self, Run};
use super::index::{self, Group};
use super::lines::{self, LineEdit, Lines};
use crate::error::Error;
use crate::order::Order;
use crate::text::fold::{fold, shortened};
use crate::text::words::{self, Term, letters};
use crate::text::{Span, sorted};

pub const INDEX_HEADING: &str = "## Theme Index";
pub const HISTORY_HEADING: &str = "## Newsletter Usage History";
const ENTRIES_HEADING: &str = "## Initial Collection";
const PLACEHOLDER: &str = "quotestobeaddedfromresearch";
/// Two quotes that share this much of their words are versions of one.
const NEAR_DUPLICATE: f32 = 0.7;

pub struct Collection<'a> {
    pub lines: Lines<'a>,
    pub entries: Vec<Entry>,
    /// Field lines that belong to no entry.
    pub strays: Vec<usize>,
    pub index_section: Option<Span>,
    pub groups: Vec<Group>,
    pub history_section: Option<Span>,
    pub runs: Vec<Run>,
    /// Indices of the entries, in the order of their keys.
    by_key: Vec<usize>,
}

impl<'a> Collection<'a> {
    pub fn of(text: &'a str) -> Self {
        let lines = Lines::of(text);
        let index_section = lines.section(|title| title.ends_with("theme index"));
        let history_section = lines.section(|title| title.ends_with("usage history"));
        let (mut entries, mut strays, mut line) = (Vec::new(), Vec::new(), 0);
        while line < lines.all.len() {
            // An entry typed at the very end of the file still counts, but the sections' own lines are none.
            let in_section =
                [&index_section, &history_section].into_iter().flatten().any(|section| section.contains(&line));
            if let Some(entry) = Entry::at(&lines, line).filter(|entry| !in_section || !entry.author.is_empty()) {
                line = entry.lines.end;
                entries.push(entry);
                continue;
            }
            if !in_section && Field::of(lines.visible[line]).is_some() {
                strays.push(line);
            }
            line += 1;
        }
        let mut by_key: Vec<usize> = (0..entries.len()).collect();
        by_key.order_by_key(|&index| &entries[index].key);
        let groups = index_section.as_ref().map(|section| index::groups(&lines, section)).unwrap_or_default();
        let runs = history_section.as_ref().map(|section| history::runs(&lines, section)).unwrap_or_default();
        Self { lines, entries, strays, index_section, groups, history_section, runs, by_key }
    }

    /// The entries whose text begins with these letters, the shortest first.
    pub fn beginning_with(&self, key: &str) -> impl Iterator<Item = usize> {
        let first = self.by_key.partition_point(|&index| self.entries[index].key.as_str() < key);
        let begins = move |index: &usize| !key.is_empty() && self.entries[*index].key.starts_with(key);
        self.by_key[first..].iter().copied().take_while(begins)
    }

    /// The entry that the user means by its text, some of its words, or its number.
    pub fn named(&self, typed: &str) -> Result<usize, Error> {
        let key = letters(typed);
        let numbered = typed.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let exact = self.entries.iter().position(|entry| entry.text == typed);
        if let Some(index) = numbered.filter(|&index| index < self.entries.len()).or(exact) {
            return Ok(index);
        }
        let holding: Vec<usize> = (0..self.entries.len())
            .filter(|&index| !key.is_empty() && self.entries[index].key.contains(&key))
            .collect();
        let label = |&index: &usize| format!("{} (\"{}\")", index + 1, shortened(&self.entries[index].text, 40));
        match holding[..] {
            [index] => Ok(index),
            [] => {
                Err(Error::Invalid(format!("No aphorism matches \"{typed}\". Give its number, or some of its words.")))
            }
            _ => Err(Error::Invalid(format!(
                "{} aphorisms match \"{typed}\". Give more words, or a number: {}.",
                holding.len(),
                holding.iter().take(5).map(label).collect::<Vec<_>>().join(", ")
            ))),
        }
    }

    /// With a `number`, only an entry with exactly this text, and of several the one that has the number.
    pub fn meant(&self, quote: &str, number: Option<usize>) -> Result<usize, Error> {
        let Some(number) = number else { return self.named(quote) };
        let same = (0..self.entries.len()).filter(|&index| self.entries[index].text == quote);
        same.min_by_key(|index| (index + 1).abs_diff(number)).ok_or_else(|| {
            Error::Invalid("That aphorism has been changed or removed meanwhile. Look it up again.".into())
        })
    }

    /// The headings that hold only the placeholder.
    pub fn awaiting_research(&self) -> impl Iterator<Item = String> {
        let written = || self.lines.visible.iter().filter(|line| !line.is_empty());
        written().zip(written().skip(1)).filter_map(|(line, next)| {
            lines::heading(line).filter(|_| letters(next) == PLACEHOLDER).map(|(_, title)| lines::shown(title))
        })
    }

    pub fn version_of(&self, text: &str, except: Option<usize>) -> Option<&Entry> {
        let (key, own) = (letters(text), stems(text));
        let is_version = |entry: &Entry| {
            let other = stems(&entry.text);
            let shared = own.iter().filter(|stem| other.binary_search(stem).is_ok()).count();
            let is_part = own.len().min(other.len()) >= 5 && (key.contains(&entry.key) || entry.key.contains(&key));
            key == entry.key || is_part || shared as f32 >= NEAR_DUPLICATE * own.len().max(other.len()).max(1) as f32
        };
        self.entries
            .iter()
            .enumerate()
            .find(|(index, entry)| Some(*index) != except && is_version(entry))
            .map(|(_, entry)| entry)
    }

    /// Adds entries under a thinker's heading, in place of its placeholder. Without one, they go to the first section,
    /// or with `is_key_thinker` to a new one.
    pub fn placing(&self, mut block: Vec<String>, thinker: &str, is_key_thinker: bool) -> LineEdit {
        let lines = &self.lines;
        let own = lines.section(|title| letters(title) == letters(thinker));
        let placeholder =
            own.clone().and_then(|mut section| section.find(|&line| letters(lines.visible[line]) == PLACEHOLDER));
        if let Some(line) = placeholder {
            block.extend(lines.all.get(line + 1).filter(|next| !next.trim().is_empty()).map(|_| String::new()));
            return (line..line + 1, block);
        }
        let first = || lines.section(|title| title == fold(&ENTRIES_HEADING[3..])).filter(|_| !is_key_thinker);
        if let Some(section) = own.or_else(first) {
            return lines.insertion(lines.end_of_content(&section), block);
        }
        let heading =
            if is_key_thinker { format!("## {}", crate::text::escape::plain(thinker)) } else { ENTRIES_HEADING.into() };
        block.splice(0..0, [heading, String::new()]);
        let later =
            [&self.index_section, &self.history_section].into_iter().flatten().map(|section| section.start).min();
        lines.insertion(later.unwrap_or_else(|| self.end()), block)
    }

    /// After the file's last line that is not blank.
    pub fn end(&self) -> usize {
        self.lines.all.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1)
    }

    /// Removes an entry with the blank line that sets it apart.
    pub fn removal(&self, index: usize) -> LineEdit {
        let Span { start, end } = self.entries[index].lines;
        let is_blank = |line: usize| self.lines.all.get(line).is_some_and(|line| line.trim().is_empty());
        let follows_gap = start == 0 || is_blank(start - 1) || lines::heading(self.lines.visible[start - 1]).is_some();
        (start..end + usize::from(follows_gap && is_blank(end) && end + 1 < self.lines.all.len()), Vec::new())
    }
}

/// Sorted and unique.
pub fn stems(text: &str) -> Vec<Term> {
    sorted(words::of(text).iter().map(|word| word.term.unwrap_or(word.stem)).collect())
}
