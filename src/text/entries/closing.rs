//! Finds the last line of an entry's prose. What the user typed above it must not be taken for it, or the prose would
//! pass for theirs. What they wrote below it is theirs.

use super::line::{Line, joined};
use super::{BRIDGE_EXPERIMENT, BRIDGE_MAPPING, REPLY_LEAD};
use crate::text::sentences;

const QUESTION_MARKS: [char; 2] = ['?', '？'];
/// Every opening of the built-in voice says how long ago the quote was written.
const UNITS_OF_TIME: [&str; 3] = [" week", " month", " year"];
/// It recalls, points and asks.
const FEWEST_SENTENCES: usize = 3;
/// How many of the user's paragraphs may stand before a question that they have split off.
const LONGEST_ANSWER: usize = 1;

/// Each of these takes the lines under the heading, or under the byline without the quote, and gives a place among them.
pub fn of_a_bridge(lines: &[Line]) -> Option<usize> {
    let from = |first: usize, words: &str| (first..lines.len()).find(|&at| lines[at].text.contains(words));
    let mapping = from(0, BRIDGE_MAPPING);
    match from(mapping.unwrap_or(0), BRIDGE_EXPERIMENT) {
        Some(experiment) => end_of_paragraph(lines, experiment, |line| {
            line.rsplit(BRIDGE_EXPERIMENT).next().is_some_and(|rest| rest.contains(". ") || rest.ends_with('.'))
        }),
        None => end_of_paragraph(lines, mapping.unwrap_or(0), |line| {
            line.contains(BRIDGE_MAPPING) && line.ends_with('.') && count_sentences(line) >= FEWEST_SENTENCES
        }),
    }
}

pub fn of_a_ghost(lines: &[Line], current_link: Option<&str>) -> Option<usize> {
    let asks =
        |line: &str| line.split(" ^").next().unwrap_or(line).trim_end_matches(is_decoration).ends_with(QUESTION_MARKS);
    let of_a_model = || end_of_paragraph(lines, first_of_a_models(lines), asks);
    // Without a byline, any link may be the one.
    of_the_built_in_voice(lines, current_link.unwrap_or("[[")).or_else(of_a_model)
}

fn is_decoration(c: char) -> bool {
    !c.is_alphanumeric() && !QUESTION_MARKS.contains(&c) && !"\"”".contains(c)
}

/// The prose is written as one line, but a formatter may have wrapped it, and the user may have typed on directly below.
fn end_of_paragraph(lines: &[Line], first: usize, is_last: impl Fn(&str) -> bool) -> Option<usize> {
    let is_no_prose = |line: &Line| {
        line.heading_level().is_some() || ["```", "~~~", REPLY_LEAD].iter().any(|mark| line.text.starts_with(mark))
    };
    lines.get(first).filter(|line| !is_no_prose(line))?;
    let breaks = |next: &Line| next.opens_a_paragraph || is_no_prose(next);
    (first..lines.len()).find(|&at| is_last(lines[at].text) || lines.get(at + 1).is_none_or(breaks))
}

fn of_the_built_in_voice(lines: &[Line], current_link: &str) -> Option<usize> {
    // The question mark may be one of the quote's.
    let asks = |line: &Line| line.text.replace("?\"", "").contains(QUESTION_MARKS);
    let mut end = 0;
    lines.split_inclusive(asks).find_map(|stretch| {
        end += stretch.len();
        (stretch.last().is_some_and(asks) && is_built_in(stretch, current_link)).then_some(end - 1)
    })
}

/// The time gone by, a link to the current note, and a question in that paragraph or alone soon after.
fn is_built_in(lines: &[Line], current_link: &str) -> bool {
    let is_a_reply = |line: &Line| line.text.starts_with(REPLY_LEAD);
    let paragraphs = lines.chunk_by(|_, next| !next.opens_a_paragraph);
    let tells_the_time = |paragraph: &str| UNITS_OF_TIME.iter().any(|unit| paragraph.contains(unit));
    let prose: Vec<String> = paragraphs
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

/// A model's prose has no sure sign, so it is looked for only under one sentence of the user's.
fn first_of_a_models(lines: &[Line]) -> usize {
    let mut paragraphs = lines.chunk_by(|_, next| !next.opens_a_paragraph);
    let (Some(comment), Some(prose)) = (paragraphs.next(), paragraphs.next().map(joined)) else { return 0 };
    let is_prose = prose.contains(QUESTION_MARKS) && count_sentences(&prose) > 1 && !prose.starts_with(REPLY_LEAD);
    if is_prose && count_sentences(&joined(comment)) == 1 { comment.len() } else { 0 }
}

fn count_sentences(text: &str) -> usize {
    sentences::split(text, &[]).len()
}
