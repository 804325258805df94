//! The one-line form: `HP → BR [narrative]: description`.

use super::CaptureRequest;
use crate::error::Error;

const BOTH_WAYS: [&str; 6] = ["<-->", "<->", "<=>", "↔", "⟷", "⇄"];
/// With what editors and phone keyboards turn `->` into.
const ONE_WAY: [&str; 9] = ["-->", "->", "=>", "–>", "—>", "→", "⟶", "➡", "⇒"];
pub const COLONS: [char; 2] = [':', '：'];
const EXAMPLE: &str = "Write it as: HP → BR: what the first project gives the second";

/// The request with its line, if it has one, taken apart into those fields that are empty.
pub fn unfolded(mut request: CaptureRequest) -> Result<CaptureRequest, Error> {
    let line = std::mem::take(&mut request.line);
    if line.is_empty() && request != CaptureRequest::default() {
        return Ok(request);
    }
    let lacks = |what: &str| Error::Invalid(format!("The capture has no {what}. {EXAMPLE}"));
    let (head, description) = line.split_once(COLONS).map_or((&*line, None), |(head, rest)| (head, Some(rest)));
    let (source, arrow, target) = around_arrow(head).ok_or_else(|| lacks("arrow between two projects"))?;
    let description = description.ok_or_else(|| lacks("colon before its description"))?;
    let (target, archetype) = without_archetype(target);

    let parts = [
        (&mut request.source, source),
        (&mut request.target, target),
        (&mut request.archetype, archetype),
        (&mut request.direction, if BOTH_WAYS.contains(&arrow) { "bidirectional" } else { "" }),
        // One space belongs to the colon. Any more are the user's.
        (&mut request.description, description.strip_prefix(' ').unwrap_or(description)),
    ];
    for (field, part) in parts.into_iter().filter(|(field, _)| field.is_empty()) {
        *field = part.into();
    }
    Ok(request)
}

/// What stands before the first arrow, the arrow, and what follows it.
pub fn around_arrow(head: &str) -> Option<(&str, &str, &str)> {
    let arrows = BOTH_WAYS.into_iter().chain(ONE_WAY).filter_map(|arrow| Some((head.find(arrow)?, arrow)));
    let (at, arrow) = arrows.min_by_key(|(at, _)| *at)?;
    let before = head[..at].trim_start_matches('\u{feff}');
    Some((before.trim(), arrow, head[at + arrow.len()..].trim_start_matches('\u{fe0f}').trim()))
}

fn without_archetype(text: &str) -> (&str, &str) {
    let bracketed = text.strip_suffix(']').filter(|rest| !rest.ends_with(']')).and_then(|rest| rest.rsplit_once('['));
    bracketed.map_or((text, ""), |(target, archetype)| (target.trim(), archetype))
}
