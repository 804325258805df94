//! Reading captures back: the list, the map and the counts.

use super::Capture;
use super::map::ProjectMap;
use super::projects::{self, Projects};
use super::store::Store;
use super::tally::{Tally, tally};
use crate::error::Error;
use crate::order::Order;
use crate::run::Host;
use chrono::NaiveDate;
use serde::Serialize;
use tsify::Tsify;

const PAGE_SIZE: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CaptureReport {
    /// The alias to which the report is narrowed.
    pub project: Option<String>,
    /// Every alias that any capture names, in order.
    pub aliases: Vec<String>,
    /// The newest first.
    pub captures: Vec<ListedCapture>,
    /// How many captures to show at a time.
    pub page_size: usize,
    pub map: ProjectMap,
    /// The seven days that end today.
    pub week: CaptureCounts,
    pub all_time: CaptureCounts,
    pub unreadable: Vec<SkippedFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ListedCapture {
    pub path: String,
    #[serde(flatten)]
    pub capture: Capture,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SkippedFile {
    pub path: String,
    pub cause: String,
}

/// In each list the largest count comes first.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CaptureCounts {
    pub total: usize,
    pub projects: Vec<Tally>,
    pub archetypes: Vec<Tally>,
    pub strengths: Vec<Tally>,
}

pub async fn run(host: &Host, today: NaiveDate, project: Option<&str>) -> Result<CaptureReport, Error> {
    let store = Store::read(host).await?;
    let mut aliases: Vec<String> =
        store.captures.iter().flat_map(|stored| stored.capture.pair()).map(String::from).collect();
    aliases.order();
    aliases.dedup();
    // A project whose note is gone still has its captures.
    let alias_of = |typed: &str| match projects::alias(typed) {
        alias if aliases.contains(&alias) => Ok(alias),
        _ if aliases.contains(&typed.to_uppercase()) => Ok(typed.to_uppercase()),
        _ => Projects::of(&host.vault()).find(typed).map(|project| project.alias.clone()),
    };
    let project = project.map(alias_of).transpose()?;
    let chosen = store
        .captures
        .into_iter()
        .filter(|stored| project.as_deref().is_none_or(|alias| stored.capture.pair().contains(&alias)));
    let listed: Vec<_> =
        chosen.map(|stored| ListedCapture { path: stored.path.to_string(), capture: stored.capture }).collect();
    let captures = || listed.iter().map(|listed| &listed.capture);
    Ok(CaptureReport {
        map: ProjectMap::of(captures(), project.is_some()),
        week: counts(&captures().filter(|capture| capture.is_of_week(today)).collect::<Vec<_>>()),
        all_time: counts(&captures().collect::<Vec<_>>()),
        unreadable: store
            .unreadable
            .into_iter()
            .map(|(path, cause)| SkippedFile { path: path.to_string(), cause })
            .collect(),
        captures: listed,
        page_size: PAGE_SIZE,
        project,
        aliases,
    })
}

fn counts(captures: &[&Capture]) -> CaptureCounts {
    CaptureCounts {
        total: captures.len(),
        projects: tally(captures.iter().flat_map(|capture| capture.pair()).collect()),
        archetypes: tally(captures.iter().map(|capture| capture.archetype.as_str()).collect()),
        strengths: tally(captures.iter().map(|capture| capture.strength.word()).collect()),
    }
}
