//! Carries a change over to a text that may itself have changed since, line by line.

use crate::error::Error;
use crate::text::{Span, line_diff};
use similar::DiffTag;

/// `present` with the changes from `base` to `wanted`. Its other lines keep their bytes, and new ones get `ending`.
pub fn merged(base: &str, wanted: &str, present: &str, ending: &str) -> Result<String, Error> {
    let body = present.trim_start_matches('\u{feff}');
    let written: Vec<&str> = body.split_inclusive(if ending == "\r" { '\r' } else { '\n' }).collect();
    let mut now: Vec<&str> = written.iter().map(|line| line.trim_end_matches(['\r', '\n'])).collect();
    // As in `split`, a final line ending is followed by an empty line.
    if body.is_empty() || body.ends_with(['\r', '\n']) {
        now.push("");
    }
    let (base, wanted): (Vec<&str>, Vec<&str>) = (base.split('\n').collect(), wanted.split('\n').collect());
    let places = places_of(&base, &now);

    // Each line, with its own ending if it has one.
    let kept = |index: usize| (now[index], written.get(index).map_or("", |line| &line[now[index].len()..]));
    let mut lines: Vec<(&str, &str)> = Vec::new();
    let mut copied = 0;
    for change in line_diff::between(&base, &wanted) {
        let (tag, old, new) = change.as_tag_tuple();
        if tag == DiffTag::Equal {
            continue;
        }
        let place = place_of(old, &base, &now, &places, copied).ok_or(Error::Conflict)?;
        lines.extend((copied..place.start).map(kept));
        let replaced = place.clone().map(|index| kept(index).1).chain(std::iter::repeat(""));
        lines.extend(wanted[new].iter().copied().zip(replaced));
        copied = place.end;
    }
    lines.extend((copied..now.len()).map(kept));

    let mut merged = present[..present.len() - body.len()].to_owned();
    for (index, (line, own_ending)) in lines.iter().enumerate() {
        merged.push_str(line);
        if index + 1 < lines.len() {
            merged.push_str(if own_ending.is_empty() { ending } else { own_ending });
        }
    }
    Ok(merged)
}

/// Where the lines `old` of the base stand now, from line `first` on, unless any was changed. Blank lines at their edges
/// look like any others, and people type on them, so those are taken only as far as they are still there.
fn place_of(old: Span, base: &[&str], now: &[&str], places: &[Option<usize>], first: usize) -> Option<Span> {
    if old.is_empty() {
        return gap_at(places, old.start).map(|gap| gap.max(first)..gap.max(first));
    }
    let has_text = |line: &usize| !base[*line].is_empty();
    let core = old.clone().find(has_text).unwrap_or(old.start)..old.clone().rfind(has_text).unwrap_or(old.start) + 1;
    let start = places[core.start].filter(|&start| start >= first)?;
    let end = Some(start + core.len()).filter(|&end| now.get(start..end) == Some(&base[core.clone()]))?;
    let before = now[first..start].iter().rev().take(core.start - old.start).take_while(|line| line.is_empty());
    let after = now[end..].iter().take(old.end - core.end).take_while(|line| line.is_empty());
    Some(start - before.count()..end + after.count())
}

/// For each line of `base`, where it stands in `now`, unless it was changed.
fn places_of(base: &[&str], now: &[&str]) -> Vec<Option<usize>> {
    let mut places = vec![None; base.len()];
    for change in line_diff::between(base, now) {
        if let (DiffTag::Equal, old, new) = change.as_tag_tuple() {
            old.zip(new).for_each(|(line, place)| places[line] = Some(place));
        }
    }
    places
}

/// Where the gap before a line of the base is now. One of the lines beside it must be unchanged.
fn gap_at(places: &[Option<usize>], line: usize) -> Option<usize> {
    let after_previous = line.checked_sub(1).map_or(Some(0), |previous| places[previous].map(|place| place + 1));
    places.get(line).copied().flatten().or(after_previous)
}
