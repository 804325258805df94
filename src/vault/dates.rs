//! When a note was written, by what the note itself says.

use super::Record;
use super::note::Note;
use crate::settings::Settings;
use crate::text::date_value::{self, DateFault, DayOrder, Days};
use crate::text::fold::folded;
use crate::text::passages::Passage;
use crate::text::stamps::{Sense, Stamp};
use chrono::NaiveDate;

/// What is written this long after a note's date is no longer of that time.
pub const LONG_AFTER_DAYS: i64 = 90;
/// A diary may start with the days just before it was made.
const CATCHING_UP_DAYS: u32 = 31;
const FAR_AHEAD_DAYS: i64 = 3 * 365;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dates {
    /// Decides whether the note is current.
    pub effective: NaiveDate,
    /// Decides whether it is old enough, and is the date cited.
    pub past: NaiveDate,
    pub updated: Option<NaiveDate>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Undated {
    #[error("it has no date in its name or properties")]
    Absent,
    #[error("\"{0}\" is not a real day")]
    Malformed(Box<str>),
    #[error("\"{0}\" could be day-first or month-first; set the day order")]
    Ambiguous(Box<str>),
}

/// `named` is the date in the name of a daily note.
pub fn of(note: &Note, named: Option<NaiveDate>, settings: &Settings) -> Result<Dates, Undated> {
    if note.properties.is_empty() {
        return named.map(|day| Dates { effective: day, past: day, updated: None }).ok_or(Undated::Absent);
    }
    let read = |key: &str| property(note, key, settings);
    let date = read("date").transpose()?;
    let updated = read("updated").filter(|_| !settings.ignore_updated);
    let created = || settings.created_keys.iter().find_map(|key| read(&folded(key.trim_end_matches(':'))));
    let effective = date.map(Ok).or(updated.clone()).or(named.map(Ok)).or_else(created).ok_or(Undated::Absent)??;
    let updated = updated.and_then(Result::ok);
    Ok(Dates { effective, past: date.or(named).unwrap_or(effective), updated })
}

/// `None` if the property is absent, empty or a placeholder.
pub fn property(note: &Note, key: &str, settings: &Settings) -> Option<Result<NaiveDate, Undated>> {
    note.properties.values(key).find_map(|value| {
        let fault = |fault| {
            let written = format!("{key}: {}", value.chars().take(60).collect::<String>()).into();
            match fault {
                DateFault::NotADay => Undated::Malformed(written),
                DateFault::Ambiguous => Undated::Ambiguous(written),
            }
        };
        date_value::parse(value, settings.day_order).map_err(fault).transpose()
    })
}

/// The days that count as now, and those that count as past.
#[derive(Clone, Copy, Debug)]
pub struct Horizon {
    pub today: NaiveDate,
    pub window_start: NaiveDate,
    /// Past notes are dated strictly before this.
    pub cutoff: NaiveDate,
    updated_makes_current: bool,
    day_order: DayOrder,
}

impl Horizon {
    pub fn new(today: NaiveDate, settings: &Settings) -> Self {
        Self {
            today,
            window_start: days_before(today, settings.window_days),
            cutoff: settings.min_age.cutoff(today),
            updated_makes_current: settings.updated_makes_current,
            day_order: settings.day_order,
        }
    }

    pub fn is_current(&self, dates: &Dates) -> bool {
        let window = self.window_start..=self.today;
        let was_updated = self.updated_makes_current && dates.updated.is_some_and(|updated| window.contains(&updated));
        window.contains(&dates.effective) || (was_updated && dates.effective <= self.today)
    }

    /// The day to cite for a passage of a note, if it is old enough. A date beside it may say that it was added later.
    pub fn past_day_of(&self, passage: &Passage, record: &Record) -> Option<NaiveDate> {
        let (written, is_a_daily) = (record.usable()?.past, record.reading.named_day.is_some());
        let mut days = passage.stamps.iter().map(|stamp| self.day_under(*stamp, written, is_a_daily));
        days.try_fold(written, |latest, day| Some(latest.max(day?))).filter(|day| *day < self.cutoff)
    }

    /// The day of what stands under a date, in a note of the day `written`. `None` if it may be recent, or much later.
    fn day_under(&self, Stamp { days, sense }: Stamp, written: NaiveDate, is_a_daily: bool) -> Option<NaiveDate> {
        let is_yearless = matches!(days, Days::InAnyYear(_));
        let days = days.in_order(self.day_order).counted_from(days_before(written, CATCHING_UP_DAYS));
        // Nothing was written on a day to come. A heading's may be close, on a run for an earlier day or in another time zone.
        let lead = if sense == Sense::Named || is_yearless { 0 } else { FAR_AHEAD_DAYS };
        let is_to_come = (days.first() - self.today).num_days() > lead;
        match (days, sense) {
            _ if is_yearless && is_a_daily => Some(written),
            _ if sense != Sense::Added && (is_to_come || days.may_be(written)) => Some(written),
            _ if days.last() >= self.cutoff => None,
            (_, Sense::Named) => Some(written),
            // In a day's note, a later date may as well head a plan for that day.
            (Days::One(day), _) if sense == Sense::Added || (sense == Sense::Heads && !is_a_daily) => Some(day),
            _ => Some(written).filter(|_| (days.last() - written).num_days() <= LONG_AFTER_DAYS),
        }
    }

    pub fn is_past(&self, dates: &Dates) -> bool {
        dates.past < self.cutoff
    }
}

pub fn days_before(date: NaiveDate, days: u32) -> NaiveDate {
    date.checked_sub_days(chrono::Days::new(days.into())).unwrap_or(NaiveDate::MIN)
}
