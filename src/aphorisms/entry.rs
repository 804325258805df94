//! One aphorism in the collection.

use super::lines::{self, Lines, shown};
use crate::text::fold::fold;
use crate::text::words::letters;
use crate::text::{Span, escape, quotation};
use serde::Serialize;
use tsify::Tsify;

/// How the context records that the words were found in their source, or that they were not looked for.
pub const CHECKED: &str = "Checked against";
pub const UNCHECKED: &str = "The source is unchecked.";
/// How many lines a quote may be wrapped over.
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Author,
    Theme,
    Context,
}

impl Field {
    pub const ALL: [Self; 3] = [Self::Author, Self::Theme, Self::Context];

    pub fn label(self) -> &'static str {
        ["Author", "Theme", "Context"][self as usize]
    }

    pub fn of(line: &str) -> Option<(Self, &str)> {
        let (label, value) = lines::field(line)?;
        let field =
            Self::ALL.into_iter().find(|field| label.trim_end_matches('s').eq_ignore_ascii_case(field.label()))?;
        Some((field, value))
    }

    pub fn line(self, markdown: &str) -> String {
        format!("- {}: {markdown}", self.label())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Attribution {
    Checked,
    Unchecked,
    NoSource,
    Disputed,
}

impl Attribution {
    pub fn marks(self) -> Vec<String> {
        match self {
            Self::Checked => Vec::new(),
            Self::Unchecked => vec!["attribution unchecked".into()],
            Self::NoSource => vec!["no source".into()],
            Self::Disputed => vec!["attribution disputed".into()],
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub text: String,
    pub author: String,
    pub themes: Vec<String>,
    pub context: String,
    /// The letters of its text, by which it is recognised.
    pub key: String,
    pub lines: Span,
    pub text_lines: Span,
    pub field_lines: [Option<Span>; 3],
    /// Its closing marks are missing.
    pub is_unclosed: bool,
}

impl Entry {
    /// The entry that starts at a line, if one does.
    pub fn at(lines: &Lines, start: usize) -> Option<Self> {
        let visible = &lines.visible;
        let first = visible[start].trim_start_matches(['>', ' ']);
        let is_bold = first.starts_with("**") || first.starts_with("__");
        let is_quoted = first.trim_start_matches(['*', '_']).starts_with(quotation::OPENING_MARKS);
        if !(is_bold || is_quoted) || Field::of(first).is_some() {
            return None;
        }
        let ends_text = |index: usize| {
            let next = visible.get(index + 1).copied().unwrap_or_default();
            visible[index].ends_with("**") || next.is_empty() || Field::of(next).is_some()
        };
        let text_lines =
            start..(start..visible.len()).take(LONGEST_QUOTE).find(|&index| ends_text(index)).unwrap_or(start) + 1;
        let written = visible[text_lines.clone()]
            .iter()
            .map(|line| line.trim_start_matches(['>', ' ']))
            .collect::<Vec<_>>()
            .join(" ");
        let text = shown(unwrapped(&written));
        let is_unclosed = is_bold && !written.ends_with("**") && !written.ends_with("__");
        let mut entry =
            Self { key: letters(&text), text, lines: text_lines.clone(), text_lines, is_unclosed, ..Self::default() };
        entry.read_fields(lines);
        // Bold text or a quotation alone is only a remark.
        ((is_bold && is_quoted) || entry.field_lines.iter().any(Option::is_some)).then_some(entry)
    }

    fn read_fields(&mut self, lines: &Lines) {
        let mut values = [String::new(), String::new(), String::new()];
        let mut current: Option<usize> = None;
        for (index, line) in lines.visible.iter().enumerate().skip(self.lines.end) {
            let is_adjacent = index == self.lines.end;
            match (Field::of(line), current) {
                _ if line.is_empty() && is_adjacent => continue,
                (Some((field, _)), _) if self.field_lines[field as usize].is_some() => break,
                (Some((field, value)), _) => {
                    current = Some(field as usize);
                    values[field as usize] = value.into();
                    self.field_lines[field as usize] = Some(index..index + 1);
                }
                _ if is_adjacent && lines::bullet(line).is_some() => current = None,
                (None, Some(field)) if is_adjacent && lines.all[index].starts_with([' ', '\t']) => {
                    values[field] = format!("{} {line}", values[field]);
                    self.field_lines[field].iter_mut().for_each(|span| span.end = index + 1);
                }
                _ => break,
            }
            self.lines.end = index + 1;
        }
        let [author, themes, context] = values.map(|value| shown(&value));
        self.themes = lines::items(&themes).map(String::from).collect();
        (self.author, self.context) = (author, context);
    }

    pub fn attribution(&self) -> Attribution {
        let (author, context) = (fold(&self.author), fold(&self.context));
        match () {
            () if author.starts_with("disputed") => Attribution::Disputed,
            () if ["unknown", "anonymous"].iter().any(|word| author.starts_with(word)) => Attribution::NoSource,
            () if author.is_empty() || context.is_empty() => Attribution::NoSource,
            () if context.contains(&fold(CHECKED)) && !context.contains("unchecked") => Attribution::Checked,
            () => Attribution::Unchecked,
        }
    }

    /// The author without remarks or commas, as the index and the history name them.
    pub fn short_author(&self) -> String {
        let name = without_remark(&self.author).replace([',', ';', '，', '、', '"', '[', ']'], "");
        if name.is_empty() { "Unknown".into() } else { name }
    }

    /// A blockquote, which is never read as the user's own words.
    pub fn to_insertion(&self) -> String {
        let author = if self.author.is_empty() { "Unknown" } else { &self.author };
        format!("> \"{}\"\n> — {}\n", escape::plain(&self.text), escape::plain(author))
    }
}

pub fn quote_line(text: &str) -> String {
    format!("**\"{}\"**", escape::plain(text))
}

pub fn without_remark(name: &str) -> &str {
    name.split(['(', '（']).next().unwrap_or_default().trim()
}

/// Without the bold and the quotation marks around it.
pub fn unwrapped(written: &str) -> &str {
    let inner = ["**", "__"]
        .iter()
        .find_map(|bold| written.strip_prefix(bold).map(|rest| rest.strip_suffix(bold).unwrap_or(rest)));
    quotation::unmarked(inner.unwrap_or(written).trim())
}
