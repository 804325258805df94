//! Dates as people write them in properties. The day is taken as written; time and zone are ignored.

use super::calendar::{self, WEEKDAYS};
use super::date_format::DateFormat;
use super::fold::{collapse_whitespace, fold};
use chrono::{Datelike, NaiveDate, Weekday};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;
use tsify::Tsify;

const LONGEST_WAIT_FOR_A_LEAP_YEAR: i32 = 8;

/// How to read `05/03/2024`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum DayOrder {
    #[default]
    Unset,
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DateFault {
    NotADay,
    /// Both day orders give a real day, and none is set.
    Ambiguous,
}

/// What a date in a note's text could mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Days {
    One(NaiveDate),
    Either {
        day_first: NaiveDate,
        month_first: NaiveDate,
    },
    /// From its first day to its last.
    Period(NaiveDate, NaiveDate),
    /// "Feb 20", as a day of the year 0.
    InAnyYear(NaiveDate),
}

impl Days {
    pub fn in_order(self, order: DayOrder) -> Self {
        match (self, order) {
            (Self::Either { day_first: day, .. }, DayOrder::DayFirst)
            | (Self::Either { month_first: day, .. }, DayOrder::MonthFirst) => Self::One(day),
            _ => self,
        }
    }

    /// A day without a year is the first such day from `start` on.
    pub fn counted_from(self, start: NaiveDate) -> Self {
        let Self::InAnyYear(day) = self else { return self };
        let mut days =
            (start.year()..=start.year() + LONGEST_WAIT_FOR_A_LEAP_YEAR).filter_map(|year| day.with_year(year));
        days.find(|day| *day >= start).map_or(self, Self::One)
    }

    pub fn first(self) -> NaiveDate {
        self.ends().0
    }

    pub fn last(self) -> NaiveDate {
        self.ends().1
    }

    pub fn may_be(self, day: NaiveDate) -> bool {
        self.first() == day || self.last() == day || self.spans(Self::One(day))
    }

    /// Whether it is a period that holds all of `other`.
    pub fn spans(self, other: Self) -> bool {
        matches!(self, Self::Period(first, last) if first <= other.first() && other.last() <= last)
    }

    fn ends(self) -> (NaiveDate, NaiveDate) {
        match self {
            Self::One(day) | Self::InAnyYear(day) => (day, day),
            Self::Either { day_first, month_first } => (day_first.min(month_first), day_first.max(month_first)),
            Self::Period(first, last) => (first, last),
        }
    }
}

type Formats = LazyLock<Vec<DateFormat>>;

fn formats(patterns: &str) -> Vec<DateFormat> {
    patterns.split('|').map(DateFormat::new).collect()
}

static UNAMBIGUOUS: Formats = LazyLock::new(|| {
    formats(
        "YYYY-M-D|YYYY/M/D|YYYY.M.D|YYYY_M_D|YYYYMMDD|YYYYMMDDHHmm|YYYY年M月D日|YYYY年M月D号|YYYY년 M월 D일|MMMM Do, YYYY|MMMM Do YYYY|Do MMMM YYYY|Do MMMM, YYYY|Do [of] MMMM YYYY|D-MMMM-YYYY|Do [de] MMMM [de] YYYY|Do [de] MMMM [del] YYYY",
    )
});
static DAY_FIRST: Formats = LazyLock::new(|| formats("D/M/YYYY|D.M.YYYY|D-M-YYYY"));
static MONTH_FIRST: Formats = LazyLock::new(|| formats("M/D/YYYY|M.D.YYYY|M-D-YYYY"));

static SHORT_DAY_FIRST: Formats = LazyLock::new(|| formats("D/M/YY|D.M.YY"));
static SHORT_MONTH_FIRST: Formats = LazyLock::new(|| formats("M/D/YY"));
static MONTH: Formats = LazyLock::new(|| formats("MMMM YYYY|MMMM, YYYY|MMMM [de] YYYY|YYYY-MM|YYYY年M月|M/YYYY"));
static YEARLESS: Formats = LazyLock::new(|| formats("MMMM Do|Do MMMM|Do [of] MMMM|Do [de] MMMM|M月D日"));

/// The day that `value` names, or `None` if it is empty or an unfilled placeholder.
pub fn parse(value: &str, order: DayOrder) -> Result<Option<NaiveDate>, DateFault> {
    if let Some(date) = parse_iso(value) {
        return Ok(Some(date));
    }
    let value = fold(&collapse_whitespace(super::links::unwrap(value)));
    if value.is_empty() || value.contains("{{") || value.contains("<%") {
        return Ok(None);
    }
    let starts = with_and_without_weekday(&value);
    let read = |formats: &Formats| {
        starts.clone().find_map(|text| {
            formats.iter().find_map(|format| format.read(text).filter(|reading| is_time(reading.rest))?.date)
        })
    };
    let date = read(&UNAMBIGUOUS);
    let date = match order {
        _ if date.is_some() => date,
        DayOrder::DayFirst => read(&DAY_FIRST),
        DayOrder::MonthFirst => read(&MONTH_FIRST),
        DayOrder::Unset => match (read(&DAY_FIRST), read(&MONTH_FIRST)) {
            (Some(one), Some(other)) if one != other => return Err(DateFault::Ambiguous),
            (one, other) => one.or(other),
        },
    };
    date.map(Some).ok_or(DateFault::NotADay)
}

/// What the start of folded `text` could mean, in any format, and the text after it.
pub fn leading(text: &str) -> Option<(Days, &str)> {
    let read = |formats: &'static Formats| {
        let readings = formats.iter().filter_map(|format| format.read(text));
        let whole = readings.filter(|reading| !reading.rest.starts_with(|c: char| c.is_ascii_digit()));
        whole.filter_map(|reading| Some((reading.date.or(reading.end_of_month)?, reading.rest))).max()
    };
    let either = |day_first, month_first| match (read(day_first), read(month_first)) {
        (Some((day_first, rest)), Some((month_first, _))) if day_first != month_first => {
            Some((Days::Either { day_first, month_first }, rest))
        }
        (one, other) => one.or(other).map(|(day, rest)| (Days::One(day), rest)),
    };
    (read(&UNAMBIGUOUS).map(|(day, rest)| (Days::One(day), rest)))
        .or_else(|| either(&DAY_FIRST, &MONTH_FIRST))
        .or_else(|| either(&SHORT_DAY_FIRST, &SHORT_MONTH_FIRST))
        .or_else(|| read(&MONTH).and_then(|(last, rest)| Some((Days::Period(last.with_day(1)?, last), rest))))
}

/// The day that folded `text` is, with or without its weekday: "friday, feb 20".
pub fn yearless(text: &str) -> Option<Days> {
    with_and_without_weekday(text).find_map(|text| {
        let reading = YEARLESS.iter().find_map(|format| format.read(text).filter(|reading| reading.rest.is_empty()))?;
        // "Set 1" and "Gen 2" are also a Portuguese and an Italian day.
        let is_sure = reading.locale.is_none_or(|locale| locale == "en") || text.len() > "set 12".len();
        reading.date.filter(|_| is_sure).map(Days::InAnyYear)
    })
}

/// The year, quarter or week that folded `text` is: "2026", "2026-q1", "2026-w08".
pub fn period(text: &str) -> Option<Days> {
    let (year, part) = text.split_at_checked("YYYY".len())?;
    let year = year.parse().ok().filter(|year| (1900..2200).contains(year))?;
    let part = part.trim_start_matches(['-', ' ']);
    let number = |letter: char| part.strip_prefix(letter)?.parse::<u8>().ok().map(u32::from);
    let months = |first: u32, last: u32| {
        Some(Days::Period(NaiveDate::from_ymd_opt(year, first, 1)?, calendar::end_of_month(year, last)?))
    };
    match (number('w'), number('q')) {
        (Some(week), _) => {
            let on = |weekday| NaiveDate::from_isoywd_opt(year, week, weekday);
            Some(Days::Period(on(Weekday::Mon)?, on(Weekday::Sun)?))
        }
        (_, Some(quarter)) => months((3 * quarter).checked_sub(2)?, 3 * quarter),
        _ => months(1, 12).filter(|_| part.is_empty()),
    }
}

fn with_and_without_weekday(text: &str) -> impl Iterator<Item = &str> + Clone {
    let after_weekday = calendar::leading(&WEEKDAYS, text).map(|(_, rest)| rest.trim_start_matches([',', ' ']));
    std::iter::once(text).chain(after_weekday)
}

/// Whether `rest` may follow a date.
fn is_time(rest: &str) -> bool {
    let after_t = rest.strip_prefix('t').is_some_and(|time| time.starts_with(|c: char| c.is_ascii_digit()));
    let weekday = calendar::leading(&WEEKDAYS, rest.trim_start_matches(['-', '_'])).is_some();
    matches!(rest, "" | "z") || rest.starts_with([' ', ',']) || after_t || weekday
}

/// Strictly `YYYY-MM-DD`.
pub fn parse_iso(text: &str) -> Option<NaiveDate> {
    static ISO: LazyLock<DateFormat> = LazyLock::new(|| DateFormat::new("YYYY-MM-DD"));
    ISO.read(text).filter(|reading| reading.rest.is_empty())?.date
}

/// The `YYYY-MM-DD` with which `text` opens.
pub fn leading_iso(text: &str) -> Option<NaiveDate> {
    text.get(.."YYYY-MM-DD".len()).and_then(parse_iso)
}
