//! Fills in a daily-note template as Daily Notes and Periodic Notes do.

use crate::error::Error;
use crate::run::{DateRequest, Host};
use crate::text::Span;
use crate::text::decode::decode;
use crate::vault::VaultPath;
use crate::vault::config::DailyNotes;
use chrono::NaiveDate;
use regex_lite::{Captures, Regex};

const PLACEHOLDER: &str =
    r"(?i)\{\{\s*(title|date|time|yesterday|tomorrow)\s*(?:([+-]\d{1,6})([yqmwdhs]))?\s*(?::([^{}\n]+))?\}\}";

/// The text with which the note at `path` should start.
pub async fn filled(
    host: &Host,
    notes: &DailyNotes,
    path: &VaultPath,
    day: NaiveDate,
    locale: &str,
) -> Result<String, Error> {
    if notes.template.is_empty() {
        return Ok(String::new());
    }
    let missing = || Error::MissingTemplate(notes.template.clone());
    let template = host.vault().resolve(&notes.template, "").map(|note| note.path.clone()).ok_or_else(missing)?;
    let bytes = host.read(&template).await?.ok_or_else(missing)?.bytes;
    let has_windows_endings = bytes.windows(2).any(|pair| pair == b"\r\n");
    let mut text = decode(bytes).ok_or_else(missing)?;

    let pattern = Regex::new(PLACEHOLDER).map_err(|_| missing())?;
    let placeholders =
        pattern.captures_iter(&text).filter_map(|found| Some((found.get(0)?.range(), request(&found, notes, day))));
    let (spans, requests): (Vec<Span>, Vec<Option<DateRequest>>) = placeholders.unzip();
    let mut dates = host.format(requests.iter().flatten().cloned().collect(), locale).await?;
    for (span, request) in spans.into_iter().zip(requests).rev() {
        let value = request.and_then(|_| dates.pop());
        text.replace_range(span, value.as_deref().unwrap_or(path.name()));
    }
    Ok(if has_windows_endings { text.replace('\n', "\r\n") } else { text })
}

/// `None` for the title.
fn request(found: &Captures, notes: &DailyNotes, day: NaiveDate) -> Option<DateRequest> {
    let (offset, default_format) = match found[1].to_ascii_lowercase().as_str() {
        "title" => return None,
        "time" => (0, "HH:mm"),
        "yesterday" => (-1, notes.format.as_str()),
        "tomorrow" => (1, notes.format.as_str()),
        _ if notes.is_periodic => (0, notes.format.as_str()),
        _ => (0, "YYYY-MM-DD"),
    };
    let part = |index| found.get(index).map(|part| part.as_str().trim());
    Some(DateRequest {
        day,
        offset: part(2).and_then(|number| number.parse().ok()).unwrap_or(offset),
        unit: part(3).and_then(|unit| unit.chars().next()).unwrap_or('d'),
        format: part(4).unwrap_or(default_format).into(),
    })
}
