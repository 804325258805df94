//! Changes that would let Revenant use more of a vault, worked out from what the vault holds.

use super::Suggestion;
use crate::order::Order;
use crate::run::Host;
use crate::settings::Change;
use crate::text::counting::{commonest, count_of};
use crate::text::fold::fold;
use crate::vault::dates::{self, Undated};
use crate::vault::kind::{self, Ground};
use crate::vault::{Record, Vault};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

const MOST_FOLDERS: usize = 3;
/// Folders with these names tend to hold other people's writing, and are never suggested.
const LIKELY_OTHERS: &str = "reference source literature article book paper highlight clip import attachment";

/// The likeliest first.
pub async fn ways_to_read_more(host: &Host, vault: &Vault) -> Vec<Suggestion> {
    host.pause().await;
    let mut ways = ways_to_read_dates(vault);
    ways.extend(own_folders(host, vault).await);
    host.pause().await;
    ways.extend(own_type(vault).into_iter().chain(by_update(vault)));
    ways
}

fn by_update(vault: &Vault) -> Option<Suggestion> {
    let is_updated_later = |record: &Record| {
        record.usable().is_some_and(|dates| dates.updated.is_some_and(|updated| updated > dates.effective))
    };
    (!vault.settings().updated_makes_current && vault.records().any(is_updated_later)).then(|| {
        Suggestion::new("Let a recent “updated” date make a note current", Change::set("updatedMakesCurrent", true))
    })
}

/// For own notes that have no usable date.
pub fn ways_to_read_dates(vault: &Vault) -> Vec<Suggestion> {
    let mut ways = Vec::new();
    if vault.undated().any(|record| matches!(record.reading.dates, Err(Undated::Ambiguous { .. }))) {
        let mut orders = [("day-first", "5 March"), ("month-first", "3 May")];
        orders.rotate_left(usize::from(looks_month_first(vault)));
        ways.extend(
            orders.map(|(order, day)| {
                Suggestion::new(format!("Read 05/03/2024 as {day}"), Change::set("dayOrder", order))
            }),
        );
    }
    let without_date = vault.undated().filter(|record| record.reading.dates == Err(Undated::Absent));
    if let Some((key, count)) = commonest(without_date.flat_map(|record| date_keys(vault, record))).first() {
        ways.push(Suggestion::new(
            format!("Read dates from “{key}” ({})", count_of(*count, "note")),
            Change::add("createdKeys", key),
        ));
    }
    ways
}

/// Dates such as 12/25/2024 show which order the user writes in.
fn looks_month_first(vault: &Vault) -> bool {
    let leanings = vault.records().flat_map(|record| record.note.properties.iter()).filter_map(|(_, value)| {
        let mut numbers = value.split(['/', '.', '-']).map(|part| part.parse::<u32>().ok());
        match (numbers.next()??, numbers.next()??, numbers.next()?) {
            (1..=12, 13..=31, _) => Some(1),
            (13..=31, 1..=12, _) => Some(-1),
            _ => None,
        }
    });
    leanings.sum::<i32>() > 0
}

/// The keys under which a note holds a date that could be the day it was written.
fn date_keys<'a>(vault: &'a Vault, record: &'a Record) -> impl Iterator<Item = &'a str> {
    // Every date has a year, and trying each format on each value is slow.
    let with_a_digit = record.note.properties.iter().filter(|(_, value)| value.contains(|c: char| c.is_ascii_digit()));
    let mut keys: Vec<&str> = with_a_digit.map(|(key, _)| key).collect();
    keys.dedup();
    let is_another_day =
        |key: &str| ["modif", "updat", "edit", "due", "birth", "review"].iter().any(|part| key.contains(part));
    keys.into_iter().filter(move |key| {
        !is_another_day(key)
            && matches!(
                dates::property(&record.note, key, vault.settings()),
                Some(Ok(_) | Err(Undated::Ambiguous { .. }))
            )
    })
}

fn could_be_dated(vault: &Vault, record: &Record) -> bool {
    record.reading.dates != Err(Undated::Absent)
        || vault.rules().daily_names.read(&record.note.key).is_some()
        || date_keys(vault, record).next().is_some()
}

/// Folders of dated notes that nothing marks as the user's or as someone else's.
async fn own_folders(host: &Host, vault: &Vault) -> Vec<Suggestion> {
    #[derive(Default)]
    struct Tally {
        unmarked: usize,
        attributed: usize,
        holds_others: bool,
    }
    let mut own_tallies = FxHashMap::<&str, Tally>::default();
    for record in vault.records().filter(|record| record.is_inside()) {
        let tally = own_tallies.entry(record.note.path.folder()).or_default();
        tally.unmarked += usize::from(record.reading.ground == Ground::Unmarked && could_be_dated(vault, record));
        tally.attributed += usize::from(record.reading.ground == Ground::Attributed);
        host.pause_after(1).await;
    }
    let mut tallies = BTreeMap::<&str, Tally>::new();
    for (folder, own) in own_tallies {
        let is_others = is_likely_others(folder);
        let ancestors = folder
            .match_indices('/')
            .map(|(slash, _)| &folder[..slash])
            .chain([folder, ""].into_iter().take(if folder.is_empty() { 1 } else { 2 }));
        for ancestor in ancestors {
            let tally = tallies.entry(ancestor).or_default();
            tally.unmarked += own.unmarked;
            tally.attributed += own.attributed;
            tally.holds_others |= is_others;
        }
    }
    // An own folder outranks `author:`, so one that holds many attributed notes would pass them off as the user's.
    let mut folders: Vec<_> = tallies
        .into_iter()
        .filter(|(_, tally)| !tally.holds_others && tally.unmarked > tally.attributed * 10)
        .collect();
    // The whole vault comes last, and a folder before its parent that adds nothing.
    folders.order_by_key(|(folder, tally)| (folder.is_empty(), std::cmp::Reverse((tally.unmarked, folder.len()))));
    let mut chosen: Vec<(&str, usize)> = Vec::new();
    for (folder, tally) in folders {
        let is_nested = |(other, _): &(&str, usize)| {
            folder.starts_with(&format!("{other}/")) || other.starts_with(&format!("{folder}/"))
        };
        let adds_notes = !folder.is_empty() || chosen.first().is_none_or(|(_, count)| tally.unmarked > *count);
        if !chosen.iter().any(is_nested) && adds_notes && (chosen.len() < MOST_FOLDERS || folder.is_empty()) {
            chosen.push((folder, tally.unmarked));
        }
    }
    let suggestion = |(folder, count): (&str, usize)| {
        let (place, value) =
            if folder.is_empty() { ("the whole vault".into(), ".") } else { (format!("“{folder}”"), folder) };
        Suggestion::new(
            format!("Treat {place} as my own writing ({})", count_of(count, "dated note")),
            Change::add("ownFolders", value),
        )
    };
    chosen.into_iter().map(suggestion).collect()
}

fn is_likely_others(text: &str) -> bool {
    let is_listed =
        |word: &str| LIKELY_OTHERS.split(' ').any(|listed| word.strip_suffix('s').unwrap_or(word) == listed);
    fold(text).split(|c: char| !c.is_alphabetic()).any(is_listed)
}

fn own_type(vault: &Vault) -> Option<Suggestion> {
    let typed = vault.records().filter(|record| {
        record.is_inside() && record.reading.ground == Ground::OtherType && could_be_dated(vault, record)
    });
    let all = commonest(typed.clone().flat_map(|record| kind::types(&record.note)));
    let attributed: Vec<String> = typed
        .filter(|record| record.note.properties.name_a_source())
        .flat_map(|record| kind::types(&record.note))
        .collect();
    let (name, count) = all.into_iter().find(|(name, _)| !is_likely_others(name) && !attributed.contains(name))?;
    Some(Suggestion::new(
        format!("Treat notes of the type “{name}” as my own writing ({})", count_of(count, "dated note")),
        Change::add("ownTypes", name),
    ))
}
