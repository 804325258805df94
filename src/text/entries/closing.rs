//! Finds the last line of an entry's prose. What the user typed above it must not be taken for it, or the prose would
//! pass for theirs. What they wrote below it is theirs.

use super::line::{Line, joined};
use super::{BRIDGE_EXPERIMENT, BRIDGE_MAPPING, REPLY_LEAD};
use crate::text::sentences::{self, WRAPPED_WIDTHS};

const QUESTION_MARKS: [char; 2] = ['?', '？'];
/// Every opening of the built-in voice says how long ago the quote was written.
const UNITS_OF_TIME: [&str; 3] = [" week", " month", " year"];
/// It recalls, points and asks.
const FEWEST_SENTENCES: usize = 3;
/// How many of the user's paragraphs may stand before a question that they have split off.
const LONGEST_ANSWER: usize = 1;
/// In paragraphs. A model's prose has no sure sign but its question, so it is not looked for further down.
const REACH_OF_A_MODELS: usize = 3;

/// Each of these takes the lines under the heading, or under the byline without the quote, and gives a place among them.
pub fn of_a_bridge(lines: &[Line]) -> Option<usize> {
    let from = |first: usize, words: &str| (first..lines.len()).find(|&at| lines[at].text.contains(words));
    let mapping = from(0, BRIDGE_MAPPING).unwrap_or(0);
    let first = from(mapping, BRIDGE_EXPERIMENT).unwrap_or(mapping);
    end_of_paragraph(lines, first, |line| {
        line.ends_with(['.', '?']) || line.split_once(BRIDGE_EXPERIMENT).is_some_and(|(_, rest)| rest.contains(". "))
    })
}

pub fn of_a_ghost(lines: &[Line], current_link: &str) -> Option<usize> {
    let asks =
        |line: &str| line.split(" ^").next().unwrap_or(line).trim_end_matches(is_decoration).ends_with(QUESTION_MARKS);
    let otherwise = || end_of_paragraph(lines, start_of_last_paragraph(lines, current_link).unwrap_or(0), asks);
    of_the_built_in_voice(lines, current_link).or_else(otherwise)
}

fn is_decoration(c: char) -> bool {
    !c.is_alphanumeric() && !QUESTION_MARKS.contains(&c) && !"\"”".contains(c)
}

fn is_no_prose(line: &Line) -> bool {
    line.heading_level().is_some() || ["```", "~~~", REPLY_LEAD].iter().any(|mark| line.text.starts_with(mark))
}

fn paragraphs<'a>(lines: &'a [Line<'a>]) -> impl Iterator<Item = &'a [Line<'a>]> {
    lines.chunk_by(|_, next| !next.opens_a_paragraph)
}

/// The prose is written as one line, and the user may have typed on directly below. Once a formatter has wrapped it,
/// any of its lines may look like the last.
fn end_of_paragraph(lines: &[Line], first: usize, is_last: impl Fn(&str) -> bool) -> Option<usize> {
    let text = lines.get(first).filter(|line| !is_no_prose(line))?.text;
    if is_last(text) && text.chars().count() > *WRAPPED_WIDTHS.end() {
        return Some(first);
    }
    let breaks = |next: &Line| next.opens_a_paragraph || is_no_prose(next);
    let end = (first..lines.len()).find(|&at| lines.get(at + 1).is_none_or(breaks))?;
    (first..=end).rfind(|&at| is_last(lines[at].text)).or(Some(end))
}

pub fn of_the_built_in_voice(lines: &[Line], current_link: &str) -> Option<usize> {
    // The question mark may be one of the quote's.
    let asks = |line: &Line| line.text.replace("?\"", "").contains(QUESTION_MARKS);
    let mut start = 0;
    for end in (0..lines.len()).filter(|&at| asks(&lines[at])) {
        if is_built_in(&lines[start..=end], current_link) {
            // A question that stands alone may be the user's, with the voice's own below it.
            let is_alone = |at: usize| lines[at].opens_a_paragraph && count_sentences(lines[at].text) == 1;
            let is_followed =
                lines.get(end + 1).is_some_and(|next| asks(next) && !is_no_prose(next) && is_alone(end + 1));
            return Some(end + usize::from(is_alone(end) && is_followed));
        }
        // The user may ask something in the middle of the prose, but a paragraph that recalls and asks is whole.
        if paragraphs(&lines[start..=end]).last().is_some_and(|last| tells_the_time(&joined(last)))
            || lines[start..=end].iter().any(|line| line.text.contains(current_link))
        {
            start = end + 1;
        }
    }
    None
}

fn tells_the_time(paragraph: &str) -> bool {
    UNITS_OF_TIME.iter().any(|unit| paragraph.contains(unit))
}

/// The time gone by, a link to the current note, and a question in that paragraph or alone soon after.
fn is_built_in(lines: &[Line], current_link: &str) -> bool {
    let is_a_reply = |line: &Line| line.text.starts_with(REPLY_LEAD);
    let prose: Vec<String> = paragraphs(lines)
        .map(|lines| joined(lines.iter().filter(|line| !is_a_reply(line))))
        .skip_while(|paragraph| !tells_the_time(paragraph))
        .collect();
    let asks = match prose.iter().position(|paragraph| paragraph.contains(current_link)).map(|first| &prose[first..]) {
        Some([_]) => true,
        Some([_, answer @ .., last]) => {
            answer.len() <= LONGEST_ANSWER && count_sentences(last) == 1 && !last.contains(current_link)
        }
        _ => false,
    };
    asks && !lines.last().is_some_and(is_a_reply) && count_sentences(&prose.join(" ")) >= FEWEST_SENTENCES
}

/// Of a model's prose, which ends in a question, or of built-in prose whose question was deleted.
fn start_of_last_paragraph(lines: &[Line], current_link: &str) -> Option<usize> {
    let (mut start, mut sentences) = (0, 0);
    for paragraph in paragraphs(lines).take(REACH_OF_A_MODELS).take_while(|lines| !is_no_prose(&lines[0])) {
        let text = joined(paragraph);
        sentences += count_sentences(&text);
        if (text.contains(QUESTION_MARKS) && sentences > 1) || (tells_the_time(&text) && text.contains(current_link)) {
            return Some(start);
        }
        start += paragraph.len();
    }
    None
}

fn count_sentences(text: &str) -> usize {
    sentences::split(text, &[]).len()
}
