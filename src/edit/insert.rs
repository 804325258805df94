//! Puts a block of Markdown into a note.

use super::Change;
use crate::text::{frontmatter, lines_with_offsets};
use pulldown_cmark::{Options, Parser};

/// Below whatever holds `line`, so that it never splits properties, code, a list or a table.
pub fn below(text: &str, line: usize, block: &str) -> Change {
    let body_start = text.len() - frontmatter::split(text).1.len();
    let cursor = lines_with_offsets(text).nth(line).map_or(text.len(), |(start, line)| start + line.trim_end().len());
    let blocks = Parser::new_ext(&text[body_start..], Options::ENABLE_TABLES).into_offset_iter();
    let ends = blocks.filter(|(_, span)| body_start + span.start <= cursor).map(|(_, span)| body_start + span.end);
    let above = text[..ends.max().unwrap_or(body_start)].trim_end();
    // Spaces at the end of that line stay on it.
    let at = text[above.len()..].find(['\r', '\n']).map_or(text.len(), |end| above.len() + end);
    let lead = if at == 0 { "" } else { "\n\n" };
    let rest = text[at..].trim_start();
    let breaks = text[at..text.len() - rest.len()].matches('\n').count();
    let margin = "\n".repeat(if rest.is_empty() { 1usize } else { 2 }.saturating_sub(breaks));
    (at..at, format!("{lead}{}{margin}", block.trim_end()), lead.len())
}

/// Never above or inside the properties, which would cease to be any. Blank lines set it apart, or the writer's next
/// words would run on inside a quotation.
pub fn at(text: &str, cursor: usize, block: &str) -> Change {
    let mut units = 0;
    let beyond = text.find(|c: char| {
        units += c.len_utf16();
        units > cursor
    });
    let at = beyond.unwrap_or(text.len()).max(text.len() - frontmatter::split(text).1.len());
    let breaks = text[..at].chars().rev().take(2).take_while(|&c| c == '\n').count();
    let lead = "\n".repeat(if at == 0 { 0 } else { 2 - breaks });
    (at..at, format!("{lead}{}\n\n", block.trim_end()), lead.len())
}
