//! After an empty outcome, finds the smallest change of settings that leads to an entry.
//! Each is tried on a copy of the index, so that a suggestion is never a guess.

use super::select;
use super::sides::Scope;
use crate::advice::{self, Suggestion};
use crate::order::Order;
use crate::run::Host;
use crate::settings::{Change, MinAge, Strength};
use crate::thinking::Today;
use crate::vault::Vault;

const LOWER_AGES: [(MinAge, &str); 4] = [
    (MinAge::Months(3), "3 months"),
    (MinAge::Months(1), "a month"),
    (MinAge::Weeks(2), "2 weeks"),
    (MinAge::Weeks(1), "a week"),
];
const WIDER_WINDOWS: [u32; 5] = [30, 60, 90, 180, 365];

pub async fn best_change(host: &Host, scope: &Scope, today: &Today) -> Option<Suggestion> {
    let original = host.snapshot();
    host.pause().await;
    let mut trials = trials_from(None, &original, scope);
    let mut with_dates = Vec::new();
    for reading in advice::ways_to_read_more(host, &original).await {
        let Some(vault) = changed(host, &original, &reading).await else { continue };
        trials.extend(trials_from(Some(&reading), &vault, scope));
        host.pause().await;
        // Notes often lack both a kind and a readable date.
        with_dates.extend(advice::ways_to_read_dates(&vault).into_iter().next().map(|dates| reading.and(dates)));
    }
    for reading in with_dates {
        let Some(vault) = changed(host, &original, &reading).await else { continue };
        trials.extend(trials_from(Some(&reading), &vault, scope));
    }
    trials.order_by_key(|(cost, suggestion)| (*cost, suggestion.changes.len()));

    for (_, suggestion) in trials {
        let Some(vault) = changed(host, &original, &suggestion).await else { continue };
        let plan = select::plan(host, &vault, scope, today, false).await;
        // Freeing the copy takes a step of its own.
        host.pause().await;
        if plan.is_ok_and(|plan| plan.picks.iter().any(|pick| !pick.is_held)) {
            return Some(suggestion);
        }
    }
    None
}

async fn changed(host: &Host, vault: &Vault, suggestion: &Suggestion) -> Option<Vault> {
    host.pause().await;
    let settings = vault.settings().changed(&suggestion.changes).ok()?;
    host.pause().await;
    let mut vault = vault.clone();
    host.pause().await;
    vault.set_settings(settings);
    while !vault.catch_up() {
        host.pause_after(1).await;
    }
    Some(vault)
}

/// Each loosening together with `reading`, a way to read more notes that `vault` already follows.
fn trials_from(reading: Option<&Suggestion>, vault: &Vault, scope: &Scope) -> Vec<(usize, Suggestion)> {
    let joined = |steps: Vec<Suggestion>| reading.cloned().into_iter().chain(steps).reduce(Suggestion::and);
    loosenings(vault, scope).into_iter().filter_map(|(cost, steps)| Some((cost, joined(steps)?))).collect()
}

/// The sets of thresholds worth trying, each with how far it strays from what the user set.
fn loosenings(vault: &Vault, scope: &Scope) -> Vec<(usize, Vec<Suggestion>)> {
    let settings = vault.settings();
    let horizon = scope.horizon(vault);
    let dates = || vault.records().filter_map(|record| record.usable()).filter(|dates| dates.effective <= scope.today);
    let (Some(oldest), Some(latest)) =
        (dates().map(|dates| dates.past).min(), dates().map(|dates| dates.effective).max())
    else {
        return Vec::new();
    };

    let silence = u32::try_from((scope.today - latest).num_days()).unwrap_or(0);
    let is_silent = silence > settings.window_days && scope.note.is_none();
    let wider = WIDER_WINDOWS
        .into_iter()
        .chain([silence + 14, silence + 90])
        .filter(|&days| days > settings.window_days && days >= silence && scope.note.is_none());
    let wider = wider.take(2).map(|days| {
        Some(Suggestion::new(format!("Count the last {days} days as now"), Change::set("windowDays", days)))
    });
    let windows: Vec<_> = (!is_silent).then_some(None).into_iter().chain(wider).collect();

    let lower = LOWER_AGES.iter().filter(|(age, _)| age.cutoff(scope.today) > horizon.cutoff.max(oldest));
    let lower = lower.map(|(age, words)| {
        Some(Suggestion::new(format!("Lower the minimum age to {words}"), Change::set("minAge", age)))
    });
    let ages: Vec<_> = (oldest < horizon.cutoff).then_some(None).into_iter().chain(lower).collect();

    let mentions =
        (!settings.mentions).then(|| Suggestion::new("Match plain-word mentions", Change::set("mentions", true)));
    let any_strength = (settings.min_strength != Strength::Any)
        .then(|| Suggestion::new("Accept quotes of any strength", Change::set("minStrength", "any")));
    let has_entries = vault.entries().next().is_some();
    let no_rest = (has_entries && settings.rest_days > 7)
        .then(|| Suggestion::new("Let quotes return after a week", Change::set("restDays", 7)));
    let extras: Vec<_> =
        [None].into_iter().chain([any_strength, mentions, no_rest].into_iter().flatten().map(Some)).collect();

    let mut sets = Vec::new();
    for (window_step, window) in windows.iter().enumerate() {
        for (age_step, age) in ages.iter().enumerate() {
            for extra in &extras {
                let cost = 3 * (window_step + usize::from(is_silent)) + 2 * age_step + usize::from(extra.is_some());
                sets.push((cost, [window, age, extra].into_iter().flatten().cloned().collect()));
            }
        }
    }
    sets
}
