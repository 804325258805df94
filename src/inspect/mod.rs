//! How the vault is read, and why.

pub mod note;

use crate::advice::{self, Suggestion};
use crate::order::Order;
use crate::run::Host;
use crate::settings::Change;
use crate::text::counting::commonest;
use crate::vault::dates::Horizon;
use crate::vault::kind::Kind;
use crate::vault::{Record, Vault};
use chrono::{Datelike, Months, NaiveDate};
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// Older notes share the timeline's first month, so that one mistyped year cannot flatten it.
const LONGEST_TIMELINE_MONTHS: u32 = 30 * 12;
/// One `updated:` value on this many notes, and on half of those that have the key, was not typed by hand.
const BULK_NOTES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct VaultInspection {
    /// Markdown files, readable or not.
    pub notes: usize,
    /// Notes inside the boundary, by kind.
    pub kinds: KindCounts,
    /// Those of them that have a usable date, and of these the current and the past ones.
    pub usable: usize,
    pub current: usize,
    pub past: usize,
    pub today: String,
    pub window_start: String,
    /// Past notes are dated before this day.
    pub past_before: String,
    /// Usable notes by month, up to today's and without gaps.
    pub timeline: Vec<Month>,
    pub daily_folder: String,
    pub daily_format: String,
    /// Outside the boundary.
    pub excluded: Vec<Group>,
    /// Unreadable, or the user's own and without a usable date.
    pub skipped: Vec<Group>,
    /// Inside the boundary, but not known to be the user's own writing.
    pub without_kind: Vec<Group>,
    /// Notes whose frontmatter is not valid YAML, and was read line by line.
    pub recovered: Vec<String>,
    pub warnings: Vec<String>,
    pub suggestions: Vec<Suggestion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct KindCounts {
    pub daily: usize,
    pub decision: usize,
    pub project: usize,
    pub own: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Month {
    /// `YYYY-MM`.
    pub month: String,
    pub past: usize,
    pub current: usize,
    /// Too old to be current and too young to be past.
    pub between: usize,
}

/// Notes that are left out for one reason.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Group {
    pub reason: String,
    pub paths: Vec<String>,
}

pub async fn vault(host: &Host, today: NaiveDate) -> VaultInspection {
    let vault = &host.snapshot();
    let horizon = Horizon::new(today, vault.settings());
    let usable = || vault.records().filter_map(Record::usable);
    let count = |kind| vault.records().filter(|record| record.is_inside() && record.reading.kind == Some(kind)).count();
    let with_reason = |reason: fn(&Record) -> Option<String>| {
        vault.records().filter_map(move |record| Some((reason(record)?, record.note.path.to_string())))
    };
    let unreadable = vault.unreadable().iter().map(|(path, reason)| (reason.to_string(), path.clone()));
    let undated =
        with_reason(|record| record.reading.dates.as_ref().err().filter(|_| record.is_own()).map(ToString::to_string));
    let daily = vault.daily_place(today).notes;

    let mut warnings: Vec<String> = vault
        .rules()
        .config
        .check()
        .err()
        .iter()
        .map(ToString::to_string)
        .chain(vault.rules().boundary.warnings())
        .collect();
    let mut suggestions = advice::ways_to_read_more(host, vault).await;
    if let Some((date, count)) = bulk_update(vault) {
        warnings.push(format!(
            "{count} notes have “updated: {date}”, which looks like the work of a tool rather than of writing."
        ));
        suggestions.retain(|suggestion| suggestion.changes.iter().all(|change| change.key != "updatedMakesCurrent"));
        suggestions.insert(0, Suggestion::new("Ignore the “updated” property", Change::set("ignoreUpdated", true)));
    }
    let excluded = with_reason(|record| record.reading.exclusion.as_ref().map(ToString::to_string));
    let without_kind =
        with_reason(|record| (record.is_inside() && !record.is_own()).then(|| record.reading.ground.to_string()));
    let excluded = groups(host, excluded).await;
    let skipped = groups(host, unreadable.chain(undated)).await;
    let without_kind = groups(host, without_kind).await;
    host.pause().await;
    let inspection = VaultInspection {
        notes: vault.records().count() + vault.unreadable().len(),
        kinds: KindCounts {
            daily: count(Kind::Daily),
            decision: count(Kind::Decision),
            project: count(Kind::Project),
            own: count(Kind::Own),
        },
        usable: usable().count(),
        current: usable().filter(|dates| horizon.is_current(dates)).count(),
        past: usable().filter(|dates| horizon.is_past(dates)).count(),
        today: today.to_string(),
        window_start: horizon.window_start.to_string(),
        past_before: horizon.cutoff.to_string(),
        timeline: timeline(vault, &horizon),
        daily_folder: daily.folder,
        daily_format: daily.format,
        excluded,
        skipped,
        without_kind,
        recovered: vault
            .records()
            .filter(|record| record.note.properties.recovered)
            .map(|record| record.note.path.to_string())
            .collect(),
        warnings,
        suggestions,
    };
    // Handing thousands of paths to the host takes a step of its own.
    host.pause().await;
    inspection
}

/// The largest first.
async fn groups(host: &Host, reasons_and_paths: impl Iterator<Item = (String, String)>) -> Vec<Group> {
    let mut by_reason = BTreeMap::<String, Vec<String>>::new();
    for (reason, path) in reasons_and_paths {
        by_reason.entry(reason).or_default().push(path);
        host.pause_after(1).await;
    }
    let mut groups: Vec<Group> = by_reason.into_iter().map(|(reason, paths)| Group { reason, paths }).collect();
    groups.order_by_key(|group| std::cmp::Reverse(group.paths.len()));
    groups
}

fn timeline(vault: &Vault, horizon: &Horizon) -> Vec<Month> {
    let month_of = |date: NaiveDate| date.year() * 12 + date.month0() as i32;
    let dates = || vault.records().filter_map(Record::usable).filter(|dates| dates.past <= horizon.today);
    let Some(oldest) = dates().map(|dates| dates.past).min() else { return Vec::new() };
    let earliest = horizon.today.checked_sub_months(Months::new(LONGEST_TIMELINE_MONTHS)).unwrap_or(oldest);
    let first = month_of(oldest.min(horizon.cutoff).max(earliest));
    let empty = |month: i32| Month {
        month: format!("{:04}-{:02}", month / 12, month % 12 + 1),
        past: 0,
        current: 0,
        between: 0,
    };
    let mut months: Vec<Month> = (first..=month_of(horizon.today)).map(empty).collect();
    for dates in dates() {
        let Some(month) = months.get_mut((month_of(dates.past) - first).max(0) as usize) else { continue };
        match () {
            () if horizon.is_past(dates) => month.past += 1,
            () if horizon.is_current(dates) => month.current += 1,
            () => month.between += 1,
        }
    }
    months
}

fn bulk_update(vault: &Vault) -> Option<(NaiveDate, usize)> {
    let updates = commonest(vault.records().filter_map(|record| record.reading.dates.as_ref().ok()?.updated));
    let all: usize = updates.iter().map(|(_, count)| count).sum();
    updates.first().copied().filter(|(_, count)| *count >= BULK_NOTES && count * 2 >= all)
}
