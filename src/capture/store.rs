//! The folder of captures.

use super::Capture;
use crate::error::Error;
use crate::order::Order;
use crate::run::Host;
use crate::text::date_value::parse_iso;
use crate::text::decode::decode;
use crate::vault::VaultPath;
use crate::vault::note::{MAX_NOTE_BYTES, Unreadable};
use crate::vault::path::name_from;
use chrono::NaiveDate;

pub const FOLDER: &str = "thinking/bridges";

pub struct Stored {
    pub path: VaultPath,
    pub capture: Capture,
}

pub struct Store {
    /// The newest first.
    pub captures: Vec<Stored>,
    /// With the cause.
    pub unreadable: Vec<(VaultPath, String)>,
    numbers: Vec<(NaiveDate, u64)>,
}

impl Store {
    pub async fn read(host: &Host) -> Result<Self, Error> {
        let files = host.list(FOLDER).await?;
        let numbers = files.iter().filter_map(|(path, _)| day_and_number(path)).collect();
        let mut store = Self { captures: Vec::new(), unreadable: Vec::new(), numbers };
        let records = files.into_iter().filter(|(path, _)| matches!(path.extension().as_str(), "yaml" | "yml"));
        for (index, (path, size)) in records.enumerate() {
            match read_one(host, &path, size).await {
                Ok(Some(mut capture)) => {
                    capture.date = capture.date.or(day_and_number(&path).map(|(day, _)| day));
                    store.captures.push(Stored { path, capture });
                }
                Ok(None) => {}
                Err(cause) => store.unreadable.push((path, cause)),
            }
            if index % 32 == 31 {
                host.pause().await;
            }
        }
        store
            .captures
            .order_by_cached_key(|stored| std::cmp::Reverse((stored.capture.date, day_and_number(&stored.path))));
        Ok(store)
    }

    pub fn next_number(&self, today: NaiveDate) -> u64 {
        let numbers = self.numbers.iter().filter(|(day, _)| *day == today).map(|(_, number)| *number);
        numbers.max().unwrap_or(0).saturating_add(1)
    }
}

async fn read_one(host: &Host, path: &VaultPath, size: u64) -> Result<Option<Capture>, String> {
    if size > MAX_NOTE_BYTES as u64 {
        return Err("it is over 5 MB".into());
    }
    let Some(file) = host.read(path).await.map_err(|error| error.to_string())? else { return Ok(None) };
    let text = decode(file.bytes).ok_or(format!("it is {}", Unreadable::NotText))?;
    Capture::from_yaml(&text).map(Some)
}

fn day_and_number(path: &VaultPath) -> Option<(NaiveDate, u64)> {
    let (day, rest) = path.file_name().split_at_checked("YYYY-MM-DD".len())?;
    Some((parse_iso(day)?, rest.strip_prefix('-')?.split(['-', '.']).next()?.parse().ok()?))
}

pub fn path_for(capture: &Capture, today: NaiveDate, number: u64) -> Result<VaultPath, Error> {
    let part = |alias: &str| {
        Some(name_from(&alias.to_lowercase(), "-")).filter(|part| !part.is_empty()).unwrap_or("project".into())
    };
    VaultPath::of_file(&format!(
        "{FOLDER}/{today}-{number}-{}-to-{}.yaml",
        part(&capture.source),
        part(&capture.target)
    ))
}

/// False if another capture has taken the number meanwhile.
pub async fn write(
    host: &Host,
    path: &VaultPath,
    capture: &Capture,
    today: NaiveDate,
    number: u64,
) -> Result<bool, Error> {
    let yaml = capture.to_yaml();
    if yaml.len() > MAX_NOTE_BYTES {
        return Err(Error::Invalid("The capture is over 5 MB. Shorten it.".into()));
    }
    if !host.add(path, &yaml, Some(format!("{today}-{number}-"))).await? {
        return Ok(false);
    }
    if read_one(host, path, 0).await.ok().flatten().as_ref() != Some(capture) {
        return Err(Error::Unfinished(format!(
            "{path} was written, but does not read back as the same capture. Check the file."
        )));
    }
    Ok(true)
}
