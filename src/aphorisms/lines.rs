//! Markdown that people keep by hand, line by line: reading it loosely, and changing only some lines.

use crate::order::Order;
use crate::text::fold::fold;
use crate::text::readable::readable;
use crate::text::{Span, escape, frontmatter};

pub struct Lines<'a> {
    /// As written.
    pub all: Vec<&'a str>,
    /// Trimmed, and empty for frontmatter, code and comments.
    pub visible: Vec<&'a str>,
    /// Where a code fence or comment opens and never closes.
    pub unclosed: Option<usize>,
}

/// Lines to replace, and their replacement.
pub type LineEdit = (Span, Vec<String>);

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Self {
        let all: Vec<&str> = text.split('\n').collect();
        let properties = text[..text.len() - frontmatter::split(text).1.len()].matches('\n').count();
        let mut open: Option<(usize, &str)> = None;
        let visible = all.iter().enumerate().map(|(index, line)| {
            let line = line.trim();
            let marks = [("```", "```"), ("~~~", "~~~"), ("%%", "%%"), ("<!--", "-->")];
            match (open, marks.iter().find(|(opening, _)| line.starts_with(opening))) {
                _ if index < properties => {}
                (Some((_, closing)), _) => open = open.filter(|_| !line.contains(closing)),
                (None, Some((opening, closing))) => {
                    open = (!line[opening.len()..].contains(closing)).then_some((index, *closing))
                }
                (None, None) => return line,
            }
            ""
        });
        let visible = visible.collect();
        Self { all, visible, unclosed: open.map(|(line, _)| line) }
    }

    /// From the first heading that `is_wanted`, given its folded title, up to the next of its level or higher.
    pub fn section(&self, is_wanted: impl Fn(&str) -> bool) -> Option<Span> {
        let mut headings = self.visible.iter().enumerate().filter_map(|(index, line)| Some((index, heading(line)?)));
        let (start, (level, _)) = headings.find(|(_, (level, title))| *level > 1 && is_wanted(&fold(title)))?;
        Some(start..headings.find(|(_, (other, _))| *other <= level).map_or(self.all.len(), |(end, _)| end))
    }

    /// Just after the last line of `section` that is neither blank nor a rule.
    pub fn end_of_content(&self, section: &Span) -> usize {
        let has_content = |index: &usize| !self.all[*index].trim().is_empty() && !is_rule(self.all[*index]);
        section.clone().rfind(has_content).map_or(section.start, |last| last + 1)
    }

    /// Puts `block` before line `at`, with a blank line on either side.
    pub fn insertion(&self, at: usize, mut block: Vec<String>) -> LineEdit {
        if at > 0 && !self.all[at - 1].trim().is_empty() {
            block.insert(0, String::new());
        }
        if self.all.get(at).is_none_or(|next| !next.trim().is_empty()) {
            block.push(String::new());
        }
        (at..at, block)
    }

    /// `edits` must not overlap.
    pub fn edited(&self, mut edits: Vec<LineEdit>) -> String {
        edits.order_by_key(|(span, _)| (span.start, span.end));
        let mut lines: Vec<&str> = Vec::new();
        let mut copied = 0;
        for (span, replacement) in &edits {
            lines.extend(&self.all[copied..span.start.max(copied)]);
            lines.extend(replacement.iter().map(String::as_str));
            copied = span.end.max(copied);
        }
        lines.extend(&self.all[copied..]);
        lines.join("\n")
    }
}

/// Its level and title.
pub fn heading(line: &str) -> Option<(usize, &str)> {
    let title = line.trim_start_matches('#');
    let level = line.len() - title.len();
    (level > 1 || (level == 1 && title.starts_with(' '))).then(|| (level, title.trim_matches([' ', '#', '*', ':'])))
}

pub fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 3 && ['-', '*', '_'].iter().any(|&mark| line.chars().all(|c| c == mark))
}

/// The text of a list item, which may lack the space after its dash.
pub fn bullet(line: &str) -> Option<&str> {
    let text = line.strip_prefix(['-', '+', '•', '–']).or(line.strip_prefix("* "));
    text.filter(|_| !is_rule(line)).map(str::trim)
}

/// The folded label and the value of a line such as `- **Author:** Name`.
pub fn field(line: &str) -> Option<(String, &str)> {
    let (label, value) = bullet(line).unwrap_or(line).split_once([':', '：'])?;
    let value = if label.starts_with("**") && !label.ends_with("**") { value.trim_start_matches("**") } else { value };
    (label.len() <= 40).then(|| (fold(label.trim_matches(['*', '_', ' '])), value.trim()))
}

/// The words that Markdown shows. Backslashes mean that they were escaped when they were written.
pub fn shown(markdown: &str) -> String {
    if markdown.contains(['\\', '\u{200b}']) {
        escape::unescaped(markdown)
    } else if markdown.contains(['*', '[', '_']) {
        // After a letter, so that nothing in it opens a block.
        readable(&format!("a {markdown}")).trim_start_matches('a').trim_start().to_owned()
    } else {
        markdown.to_owned()
    }
}

/// The items of a list, divided at commas and semicolons outside brackets.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0usize;
    let divides = move |c: char| {
        match c {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && ",;，、".contains(c)
    };
    list.split(divides).map(str::trim).filter(|item| !item.is_empty())
}
