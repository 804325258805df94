//! A line without the marks that an outliner, a callout or a formatter puts around it.

use super::GHOST_BYLINE;
use crate::text::{Span, lines_with_offsets};

const EMPHASIS: [char; 2] = ['*', '_'];

#[derive(Clone)]
pub struct Line<'a> {
    /// Of the whole line, without its ending.
    pub span: Span,
    pub text: &'a str,
    /// How many blockquotes it stands in.
    pub depth: usize,
    pub is_an_item: bool,
    /// It follows a blank line, or has a list's mark.
    pub opens_a_paragraph: bool,
}

impl Line<'_> {
    pub fn heading_level(&self) -> Option<usize> {
        heading_level(self.text)
    }
}

pub fn heading_level(line: &str) -> Option<usize> {
    let title = line.trim_start_matches('#');
    Some(line.len() - title.len()).filter(|level| *level > 0 && title.starts_with(' '))
}

/// Those that are not blank.
pub fn all(body: &str) -> Vec<Line<'_>> {
    let (mut lines, mut follows_a_blank) = (Vec::new(), false);
    for (start, written) in lines_with_offsets(body) {
        let (mut text, mut depth, mut is_an_item) = (written.trim(), 0, false);
        loop {
            match (text.strip_prefix('>'), after_a_list_mark(text)) {
                (Some(rest), _) => (text, depth) = (rest.trim_start(), depth + 1),
                (_, Some(rest)) => (text, is_an_item) = (rest.trim_start(), true),
                _ => break,
            }
        }
        let (span, text) = (start..start + written.trim_end().len(), without_emphasis_on_a_byline(text));
        let opens_a_paragraph = follows_a_blank || is_an_item;
        follows_a_blank = text.is_empty();
        lines.extend((!follows_a_blank).then_some(Line { span, text, depth, is_an_item, opens_a_paragraph }));
    }
    lines
}

/// A wrapped quote may start or end a line with emphasis of its own, which stays.
fn without_emphasis_on_a_byline(text: &str) -> &str {
    let text = Some(text.trim_start_matches(EMPHASIS)).filter(|rest| rest.starts_with(GHOST_BYLINE)).unwrap_or(text);
    Some(text.trim_end_matches(EMPHASIS)).filter(|rest| rest.ends_with("):")).unwrap_or(text)
}

fn after_a_list_mark(text: &str) -> Option<&str> {
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if unnumbered.len() < text.len() {
        unnumbered.strip_prefix(['.', ')'])
    } else {
        text.strip_prefix(['-', '*', '+'])
    };
    rest.filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t']))
}

pub fn joined<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>) -> String {
    lines.into_iter().flat_map(|line| line.text.split_whitespace()).collect::<Vec<_>>().join(" ")
}
