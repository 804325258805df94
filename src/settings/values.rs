//! Settings with a syntax of their own.

use crate::text::date_value::{self, DayOrder};
use chrono::{Days, Months, NaiveDate};
use serde::{Deserialize, Serialize};
use std::fmt;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum MinAge {
    Weeks(u32),
    Months(u32),
}

impl MinAge {
    /// Past notes are dated strictly before this day.
    pub fn cutoff(self, today: NaiveDate) -> NaiveDate {
        let cutoff = match self {
            Self::Weeks(weeks) => today.checked_sub_days(Days::new(u64::from(weeks) * 7)),
            Self::Months(months) => today.checked_sub_months(Months::new(months)),
        };
        cutoff.unwrap_or(NaiveDate::MIN)
    }
}

impl TryFrom<String> for MinAge {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let count = |unit: char| {
            let digits = text.strip_suffix(unit).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
            digits.parse().ok().filter(|&count| count > 0)
        };
        let age = count('w').map(Self::Weeks).or(count('m').map(Self::Months));
        age.ok_or("use a positive whole number followed by w (weeks) or m (months), such as 6m")
    }
}

impl fmt::Display for MinAge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Weeks(weeks) => write!(formatter, "{weeks}w"),
            Self::Months(months) => write!(formatter, "{months}m"),
        }
    }
}

impl From<MinAge> for String {
    fn from(age: MinAge) -> Self {
        age.to_string()
    }
}

/// The least that past-you must say for an entry to be written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    Any,
    Position,
    Firm,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ModelApi {
    /// OpenAI's format, which most other servers speak too.
    Openai,
    Anthropic,
}

/// A day, month or year, or two of them with `..` between. Both ends are included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DateRange {
    written: String,
    days: std::ops::RangeInclusive<NaiveDate>,
}

impl DateRange {
    pub fn contains(&self, date: NaiveDate) -> bool {
        self.days.contains(&date)
    }
}

impl TryFrom<String> for DateRange {
    type Error = &'static str;

    fn try_from(written: String) -> Result<Self, Self::Error> {
        let (from, to) =
            ["..", " to ", "–", " - "].iter().find_map(|mark| written.split_once(mark)).unwrap_or((&written, &written));
        match (period(from.trim()), period(to.trim())) {
            (Some((first, _)), Some((_, last))) if first <= last => Ok(Self { days: first..=last, written }),
            _ => Err("use a day, month or year, or a range with the earlier end first, such as 2023-03..2023-06-15"),
        }
    }
}

impl From<DateRange> for String {
    fn from(range: DateRange) -> Self {
        range.written
    }
}

/// The first and last day of a day, month or year.
fn period(text: &str) -> Option<(NaiveDate, NaiveDate)> {
    let months_from = |start: String, months| {
        let first = date_value::parse_iso(&start)?;
        Some((first, first.checked_add_months(Months::new(months))?.pred_opt()?))
    };
    // The date reader skips what follows a space, which here could be a second date.
    let day = date_value::parse(text, DayOrder::Unset)
        .ok()
        .flatten()
        .filter(|_| text.bytes().filter(u8::is_ascii_digit).count() <= 8);
    day.map(|day| (day, day))
        .or_else(|| months_from(format!("{text}-01"), 1))
        .or_else(|| months_from(format!("{text}-01-01"), 12))
}

/// What the assistant may do with its memory.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum MemoryMode {
    On,
    ReadOnly,
    Off,
}
