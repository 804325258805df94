//! Tells an entry's heading from a mention of one, however it has been restyled.

use super::line::Line;
use super::{BRIDGE_HEADING, GHOST_HEADING};
use crate::text::date_value::parse_iso;
use crate::text::eights;
use chrono::NaiveDate;

pub const BEFORE_THE_DATE: &str = " (run ";
/// The first is the one that is written. A formatter may have put another in its place.
pub const DASHES: [&str; 4] = [" — ", " – ", " -- ", " - "];

pub struct Heading<'a> {
    pub is_a_bridges: bool,
    /// The topic, or the two links.
    pub subject: &'a str,
    pub run: Option<NaiveDate>,
    /// How many bytes a stray key has put before it.
    pub typed: usize,
}

/// Whether a text may hold one.
pub fn may_be_in(body: &str) -> bool {
    eights::places_of("— ", body).any(|at| name_ending(body[..at].trim_end()).is_some())
        || eights::occurs_in(BEFORE_THE_DATE.trim_start(), body)
}

/// The heading whose name ends a text, in any letter case, and where that name starts.
fn name_ending(text: &str) -> Option<(&'static str, usize)> {
    [GHOST_HEADING, BRIDGE_HEADING].into_iter().find_map(|heading| {
        let name = heading.trim_end_matches(DASHES[0]);
        let start = text.len().checked_sub(name.len())?;
        text.get(start..)?.eq_ignore_ascii_case(name).then_some((heading, start))
    })
}

/// Unless it is exactly as it was written, only its date tells it from a mention of one.
pub fn of<'a>(line: &Line<'a>) -> Option<Heading<'a>> {
    let text = line.text;
    let named = |dash: &&str| {
        text.match_indices(dash).find_map(|(at, _)| Some((name_ending(&text[..at])?, &text[at + dash.len()..])))
    };
    let ((heading, start), title) = DASHES.iter().find_map(named)?;
    let (subject, rest) = title.split_at(title.to_ascii_lowercase().rfind(BEFORE_THE_DATE).unwrap_or(title.len()));
    let day = rest.get(BEFORE_THE_DATE.len()..).and_then(|rest| Some(rest.split_once(')')?.0));
    let run = day.and_then(|day| parse_iso(day.trim_matches(['[', ']'])));
    let lead = &text[..start];
    let before = match lead.rsplit_once("# ") {
        Some((before, _)) => before.trim_end_matches('#'),
        None => is_only_markup(lead).then_some("")?,
    };
    let is_as_written = lead.starts_with('#')
        && lead.trim_start_matches('#').trim().is_empty()
        && text[start..].starts_with(heading)
        && line.depth == 0
        && !line.is_an_item;
    let is_dated = run.is_some() && !before.ends_with(['`', '"']);
    (is_as_written || is_dated).then_some(Heading {
        is_a_bridges: heading == BRIDGE_HEADING,
        subject,
        run,
        typed: before.len(),
    })
}

/// Emphasis, a callout's mark or HTML tags.
fn is_only_markup(lead: &str) -> bool {
    let lead = lead.strip_prefix("[!").and_then(|rest| rest.split_once(']')).map_or(lead, |(_, rest)| rest);
    let mut outside_tags = lead.split('<').map(|piece| piece.rsplit('>').next().unwrap_or(piece));
    outside_tags.all(|piece| piece.chars().all(|c| "*_=+- ".contains(c)))
}
