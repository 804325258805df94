//! Finds the last line of an entry's prose by its wording. What the user typed above it must not be taken for it, or
//! the prose would pass for theirs. What they wrote below it is theirs.

use super::{BRIDGE_EXPERIMENT, BRIDGE_MAPPING, BYLINE_MIDDLE, GHOST_BYLINE, REPLY_LEAD};
use crate::text::fold::collapse_whitespace;
use crate::text::sentences;

/// Every opening of the built-in voice says how long ago the quote was written.
const UNITS_OF_TIME: [&str; 3] = [" week", " month", " year"];
/// It recalls, points and asks.
const FEWEST_SENTENCES: usize = 3;

/// A line that is not blank, without the space around it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub start: usize,
    pub text: &'a str,
    pub follows_a_blank: bool,
}

pub fn of_a_bridge(lines: &[Line]) -> Option<usize> {
    let mapping = lines.iter().position(|line| line.text.contains(BRIDGE_MAPPING)).unwrap_or(0);
    let with = |words: &str| lines[mapping..].iter().find(|line| line.text.contains(words));
    with(BRIDGE_EXPERIMENT).or_else(|| with(BRIDGE_MAPPING)).map(|line| line.start)
}

/// `lines` begin at or above the byline.
pub fn of_a_ghost(lines: &[Line]) -> Option<usize> {
    let first = lines.iter().position(|line| line.text.starts_with(GHOST_BYLINE))?;
    let last = first + lines[first..].iter().position(|line| line.text.ends_with("):"))?;
    let byline = joined(&lines[first..=last]);
    let current_link = byline.split_once(BYLINE_MIDDLE)?.1.strip_suffix("):")?;
    let is_unmarked = |line: &&Line| !line.text.starts_with('>') && !line.text.starts_with(REPLY_LEAD);
    let below: Vec<Line> = lines[last + 1..].iter().filter(is_unmarked).copied().collect();
    let mut questions = below.split_inclusive(|line| line.text.contains(['?', '？']) && !is_in_a_quotation(line));
    let built_in = questions.find(|lines| is_built_in(lines, current_link));
    built_in.or_else(|| of_a_model(&below)).and_then(<[Line]>::last).map(|line| line.start)
}

/// The question mark may be one of the quote's.
fn is_in_a_quotation(line: &Line) -> bool {
    !line.text.ends_with(['?', '？']) && line.text.contains("?\"")
}

/// The time gone by, a link to the current note, and a question in that paragraph or alone in the next.
fn is_built_in(lines: &[Line], current_link: &str) -> bool {
    let paragraphs: Vec<String> = lines.chunk_by(|_, next| !next.follows_a_blank).map(joined).collect();
    let tells_the_time = |paragraph: &String| UNITS_OF_TIME.iter().any(|unit| paragraph.contains(unit));
    let prose = &paragraphs[paragraphs.iter().position(tells_the_time).unwrap_or(paragraphs.len())..];
    let asks = match prose.iter().position(|paragraph| paragraph.contains(current_link)).map(|first| &prose[first..]) {
        Some([last]) => last.contains(['?', '？']),
        Some([_, last]) => last.ends_with(['?', '？']) && count_sentences(last) == 1,
        _ => false,
    };
    asks && count_sentences(&prose.join(" ")) >= FEWEST_SENTENCES
}

/// A model's prose has no sure sign, so it is looked for only under one sentence of the user's.
fn of_a_model<'a, 'b>(lines: &'b [Line<'a>]) -> Option<&'b [Line<'a>]> {
    let mut paragraphs = lines.chunk_by(|_, next| !next.follows_a_blank);
    let (comment, prose) = (joined(paragraphs.next()?), paragraphs.next()?);
    let question = prose.iter().position(|line| line.text.ends_with(['?', '？']))?;
    let prose = &prose[..=question];
    (count_sentences(&comment) == 1 && count_sentences(&joined(prose)) > 1).then_some(prose)
}

fn joined(lines: &[Line]) -> String {
    collapse_whitespace(&lines.iter().map(|line| line.text).collect::<Vec<_>>().join(" "))
}

fn count_sentences(text: &str) -> usize {
    sentences::split(text, &[]).len()
}
