//! The usage history: what was recommended, what was picked, and so what is resting.

use super::collection::{Collection, HISTORY_HEADING};
use super::entry::{Entry, unwrapped};
use super::lines::{self, LineEdit, Lines};
use crate::text::date_value::{self, DayOrder};
use crate::text::words::{self, letters};
use crate::text::{Span, escape};
use chrono::NaiveDate;

const OPENING_WORDS: usize = 6;
/// Follows the citation of an entry that was taken out on purpose.
const REMOVED: &str = " (removed)";

pub struct Run {
    pub line: usize,
    pub date: Option<NaiveDate>,
    pub edition: String,
    pub recommended: Vec<Citation>,
    pub picked: Vec<Citation>,
    pub is_pending: bool,
    /// The `Selected:` line, or the empty place for it.
    pub selected_lines: Span,
}

/// `Author ("Opening words...")`.
pub struct Citation {
    pub line: usize,
    pub written: String,
    pub is_removed: bool,
    author: String,
    opening: String,
}

pub fn runs(lines: &Lines, section: &Span) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for line in section.start + 1..section.end {
        let text = lines.visible[line];
        if let Some((_, title)) = lines::heading(text) {
            runs.push(from_heading(line, title));
        }
        let (Some((label, value)), Some(run)) = (lines::field(text), runs.last_mut()) else { continue };
        if label == "recommended" {
            run.recommended.extend(citations(line, value));
            if run.selected_lines.is_empty() {
                run.selected_lines = line + 1..line + 1;
            }
        } else if label == "selected" {
            run.picked = citations(line, value);
            run.is_pending = run.picked.is_empty() && (value.is_empty() || letters(value).starts_with("pending"));
            run.selected_lines = line..line + 1;
        }
    }
    runs.retain(|run| !run.recommended.is_empty() || !run.selected_lines.is_empty());
    runs
}

fn from_heading(line: usize, title: &str) -> Run {
    let dividers =
        ["·", "•", " - ", "—", " – ", "|", ": ", "Edition"].iter().filter_map(|mark| Some((title.find(mark)?, *mark)));
    let (at, mark) = dividers.min().unwrap_or((title.len(), ""));
    let edition = title[at + mark.len()..].trim();
    Run {
        line,
        date: date_value::parse(&title[..at], DayOrder::Unset).ok().flatten(),
        edition: lines::shown(unwrapped(edition.strip_prefix("Edition").unwrap_or(edition).trim())),
        recommended: Vec::new(),
        picked: Vec::new(),
        is_pending: true,
        selected_lines: line + 1..line + 1,
    }
}

fn citations(line: usize, mut rest: &str) -> Vec<Citation> {
    let first =
        |text: &str, marks: [&str; 2]| marks.iter().filter_map(|mark| Some((text.find(mark)?, mark.len()))).min();
    let mut found = Vec::new();
    while let Some((open, width)) = first(rest, ["(\"", "(“"])
        && let Some((length, closing)) = first(&rest[open + width..], ["\")", "”)"])
    {
        let (written, after) = rest.split_at(open + width + length + closing);
        found.push(Citation {
            line,
            written: written.trim_start_matches([',', ';', ' ']).into(),
            is_removed: after.starts_with(REMOVED),
            author: letters(&rest[..open]),
            opening: letters(&rest[open + width..][..length]),
        });
        rest = after.strip_prefix(REMOVED).unwrap_or(after);
    }
    found
}

impl Collection<'_> {
    pub fn citations(&self) -> impl Iterator<Item = &Citation> {
        self.runs.iter().flat_map(|run| run.recommended.iter().chain(&run.picked))
    }

    /// `text` is the collection without the entry at `index`. Its citations stay, marked so that they are no problem.
    pub fn with_citations_retired(&self, index: usize, text: &str) -> String {
        let own: Vec<_> = self.citations().filter(|cited| self.cited(cited) == Some(index)).collect();
        let after = Collection::of(text);
        let orphans = after.citations().filter(|cited| {
            !cited.is_removed && after.cited(cited).is_none() && own.iter().any(|own| own.written == cited.written)
        });
        let retire = |Citation { line, written, .. }: &Citation| {
            (*line..line + 1, vec![after.lines.all[*line].replace(written, &format!("{written}{REMOVED}"))])
        };
        let mut edits: Vec<LineEdit> = orphans.map(retire).collect();
        edits.dedup_by_key(|(lines, _)| lines.start);
        after.lines.edited(edits)
    }

    /// The entry that a citation names.
    pub fn cited(&self, citation: &Citation) -> Option<usize> {
        // Bounded, since a hand-written citation of one word may begin thousands of entries.
        let candidates = || self.beginning_with(&citation.opening).take(64);
        let by_author =
            candidates().find(|&index| super::index::keys_of(&self.entries[index]).contains(&citation.author));
        by_author.or_else(|| candidates().next())
    }

    /// With as many opening words as tell it from every other entry.
    pub fn citation(&self, entry: &Entry) -> String {
        let text = entry.text.replace(['"', '“', '”'], "");
        let ends = words::of(&text).into_iter().map(|word| word.span.end).skip(OPENING_WORDS - 1);
        let is_distinct = |end: &usize| {
            self.beginning_with(&letters(&text[..*end])).all(|index| self.entries[index].key == entry.key)
        };
        let end = ends.into_iter().find(is_distinct).unwrap_or(text.trim_end_matches('.').len());
        format!("{} (\"{}...\")", escape::plain(&entry.short_author()), escape::plain(&text[..end]))
    }

    /// For each entry, the last day on which it was used. A pending run uses all its quotes, and a settled one its pick.
    pub fn last_uses(&self) -> Vec<Option<NaiveDate>> {
        let mut uses = vec![None; self.entries.len()];
        for run in &self.runs {
            let used = if run.is_pending { &run.recommended } else { &run.picked };
            used.iter()
                .filter_map(|citation| self.cited(citation))
                .for_each(|index| uses[index] = uses[index].max(run.date));
        }
        uses
    }

    pub fn recording(&self, today: NaiveDate, edition: &str, entries: &[usize]) -> LineEdit {
        let citations: Vec<String> = entries.iter().map(|&index| self.citation(&self.entries[index])).collect();
        let mut block = vec![
            format!("### {today} · Edition \"{}\"", escape::plain(edition)),
            format!("- Recommended: {}", citations.join(", ")),
            "- Selected: pending".into(),
        ];
        let Some(section) = &self.history_section else {
            block.splice(0..0, [HISTORY_HEADING.into(), String::new()]);
            return self.lines.insertion(self.end(), block);
        };
        // A run must stand below its section, however deep the user has put that.
        let level = lines::heading(self.lines.visible[section.start]).map_or(2, |(level, _)| level);
        block[0].insert_str(0, &"#".repeat(level.saturating_sub(2)));
        self.lines.insertion(self.lines.end_of_content(section), block)
    }
}
