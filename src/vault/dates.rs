//! When a note was written, by what the note itself says.

use super::Record;
use super::note::Note;
use crate::settings::Settings;
use crate::text::date_value::{self, DateFault};
use crate::text::fold::folded;
use crate::text::passages::Passage;
use crate::text::stamps::Sense;
use chrono::NaiveDate;

/// What is written this long after a note's date is no longer of that time.
pub const LONG_AFTER_DAYS: i64 = 90;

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

/// The day on which a passage of a note that is dated `day` was written. `None` if it may be much later, but not when.
fn of_passage(passage: &Passage, day: NaiveDate, is_a_daily: bool) -> Option<NaiveDate> {
    match passage.stamp.filter(|stamp| stamp.day > day) {
        // In a day's note, a later date may as well head a plan for that day.
        Some(stamp) if stamp.sense == Sense::Added || (stamp.sense == Sense::Heads && !is_a_daily) => Some(stamp.day),
        Some(stamp) if (stamp.day - day).num_days() > LONG_AFTER_DAYS => None,
        _ => Some(day),
    }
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
}

impl Horizon {
    pub fn new(today: NaiveDate, settings: &Settings) -> Self {
        Self {
            today,
            window_start: days_before(today, settings.window_days),
            cutoff: settings.min_age.cutoff(today),
            updated_makes_current: settings.updated_makes_current,
        }
    }

    pub fn is_current(&self, dates: &Dates) -> bool {
        let window = self.window_start..=self.today;
        let was_updated = self.updated_makes_current && dates.updated.is_some_and(|updated| window.contains(&updated));
        window.contains(&dates.effective) || (was_updated && dates.effective <= self.today)
    }

    /// The day to cite for a passage of a note, if it is old enough. A date beside it may say that it was added later.
    pub fn past_day_of(&self, passage: &Passage, record: &Record) -> Option<NaiveDate> {
        let is_old = |day: &NaiveDate| *day < self.cutoff;
        let day = of_passage(passage, record.usable()?.past, record.reading.named_day.is_some()).filter(is_old);
        day.filter(|_| passage.stamp.is_none_or(|stamp| is_old(&stamp.day)))
    }

    pub fn is_past(&self, dates: &Dates) -> bool {
        dates.past < self.cutoff
    }
}

pub fn days_before(date: NaiveDate, days: u32) -> NaiveDate {
    date.checked_sub_days(chrono::Days::new(days.into())).unwrap_or(NaiveDate::MIN)
}
