//! Notes that are named for a day.

use crate::text::date_format::DateFormat;
use chrono::{Datelike, NaiveDate};
use std::sync::LazyLock;

/// Those that span folders come first, so that the folders count as part of the name.
static COMMON_FORMATS: LazyLock<Vec<DateFormat>> = LazyLock::new(|| {
    let in_folders = "YYYY/MM/DD|YYYY/MM-MMMM/DD|YYYY/MM MMMM/DD|YYYY/MMMM/DD|YYYY/MM/YYYY-MM-DD|YYYY/MM-MMMM/YYYY-MM-DD|YYYY/YYYY-MM/YYYY-MM-DD|YYYY/MMMM/YYYY-MM-DD|YYYY/YYYY-MM-DD|YYYY-MM/YYYY-MM-DD";
    let numeric = "YYYY-MM-DD|YYYY_MM_DD|YYYY.MM.DD|YYYYMMDD|YYYYMMDDHH|YYYY-MM-DD_HHmm|YYYY-MM-DD HHmm|YYYY-MM-DD-HHmm|YYYY-M-D|YYYY年M月D日";
    let with_weekday = "YYYY-MM-DD-dddd|YYYY-MM-DD dddd|YYYY-MM-DD_dddd|YYYY-MM-DD, dddd|YYYY-MM-DD - dddd|YYYY-MM-DD (dddd)|YYYY年M月D日 dddd";
    let in_words = "MMMM Do, YYYY|MMMM Do YYYY|dddd, MMMM Do, YYYY|dddd, MMMM Do YYYY|D MMMM YYYY|YYYY-MMM-DD";
    [in_folders, numeric, with_weekday, in_words]
        .iter()
        .flat_map(|group| group.split('|'))
        .map(DateFormat::new)
        .collect()
});

#[derive(Clone, Debug)]
pub struct DailyName<'a> {
    pub date: NaiveDate,
    /// The moment format that the name follows.
    pub format: &'a str,
    pub locale: Option<&'static str>,
    /// Words follow the date.
    pub is_titled: bool,
}

/// Reads names by the vault's own format, then by the common ones.
#[derive(Clone, Debug, Default)]
pub struct DailyNames {
    own_formats: Vec<DateFormat>,
}

impl DailyNames {
    pub fn new(format: &str) -> Self {
        // The last part alone serves for dailies that were archived out of their year and month folders.
        let patterns = [format, format.rsplit('/').next().unwrap_or_default()];
        Self { own_formats: patterns.map(DateFormat::new).into_iter().filter(DateFormat::names_a_day).collect() }
    }

    /// `key` is a folded path without `.md`.
    pub fn read(&self, key: &str) -> Option<DailyName<'_>> {
        if !last_parts(key, 1)?.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let mut titled = None;
        let has_year = key
            .as_bytes()
            .windows(4)
            .any(|digits| matches!(digits, [b'1' | b'2', b'0' | b'1' | b'9', b'0'..=b'9', b'0'..=b'9']));
        for format in self.own_formats.iter().chain(COMMON_FORMATS.iter().filter(|_| has_year)) {
            let Some(reading) = last_parts(key, format.parts).and_then(|name| format.read(name)) else {
                continue;
            };
            let Some(date) = reading.date.filter(|date| (1900..2200).contains(&date.year())) else { continue };
            let name = DailyName {
                date,
                format: &format.pattern,
                locale: reading.locale,
                is_titled: !reading.rest.is_empty(),
            };
            if !name.is_titled {
                return Some(name);
            }
            titled = titled.or(is_title(reading.rest).then_some(name));
        }
        titled
    }

    /// Whether a name stands for a day, week, month, quarter or year.
    pub fn is_period(&self, key: &str) -> bool {
        static PERIODS: LazyLock<[DateFormat; 6]> = LazyLock::new(|| {
            ["YYYY-[W]w", "YYYY[W]w", "YYYY-MM", "YYYY-[Q]Q", "MMMM YYYY", "YYYY"].map(DateFormat::new)
        });
        let name = last_parts(key, 1).unwrap_or_default();
        let has_year = name.contains("19") || name.contains("20");
        let is_longer_period =
            has_year && PERIODS.iter().any(|format| format.read(name).is_some_and(|reading| reading.rest.is_empty()));
        is_longer_period || self.read(key).is_some_and(|name| !name.is_titled)
    }
}

fn last_parts(key: &str, count: usize) -> Option<&str> {
    let starts = (0..=key.len()).rev().filter(|&start| start == 0 || key.as_bytes()[start - 1] == b'/');
    starts.map(|start| &key[start..]).nth(count - 1)
}

/// Whether what follows a date is a title, and not more digits or the rest of a weekly note's name.
fn is_title(rest: &str) -> bool {
    let title = rest.trim_start_matches([' ', '-', '_', ',', '–', '—', '~', '(']);
    let after_to = title.strip_prefix("to").unwrap_or(title).trim_start_matches([' ', '-', '_']);
    let is_second_date =
        COMMON_FORMATS.iter().any(|format| format.read(after_to).is_some_and(|reading| reading.date.is_some()));
    let names_period =
        matches!(title.split([' ', '-', '_', ')']).next(), Some("week" | "weekly" | "month" | "monthly"));
    !rest.starts_with(|c: char| c.is_ascii_alphanumeric()) && !is_second_date && !names_period
}
