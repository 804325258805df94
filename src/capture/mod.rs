//! Bridge capture: records how one project feeds another, one YAML file each.

mod complete;
mod detect;
mod line;
mod map;
pub mod projects;
mod record;
pub mod report;
mod store;
mod tally;

pub use record::{Archetype, Capture, CaptureStrength, Direction};
pub use tally::Tally;

use crate::error::Error;
use crate::run::{Host, Occasion};
use crate::text::entries;
use crate::text::fold::shortened;
use crate::text::readable::readable;
use crate::vault::Vault;
use chrono::NaiveDate;
use complete::ProjectCompletions;
use projects::Projects;
use serde::{Deserialize, Serialize};
use store::Store;
use tsify::Tsify;

/// How often to number again when another capture got there first.
const ROUNDS: usize = 50;
const SHOWN_CHARS: usize = 60;
/// From this many bridges on one pair in a week, the answer says so.
const NOTABLE: usize = 3;

/// What the user typed: the one-line form, fields, or both. A field overrides the line, and what is empty is detected.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct CaptureRequest {
    pub line: String,
    pub source: String,
    pub target: String,
    pub description: String,
    pub archetype: String,
    pub direction: String,
    pub strength: String,
    pub context: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Captured {
    #[tsify(type = r#""written" | "duplicate""#)]
    pub outcome: &'static str,
    pub message: String,
    pub path: String,
    pub capture: Capture,
}

/// For the dialog: how a request reads so far, and what there is to choose from.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CaptureDraft {
    /// With its line taken apart into fields.
    pub request: CaptureRequest,
    pub archetype: String,
    pub is_default_archetype: bool,
    pub direction: Direction,
    pub is_default_direction: bool,
    pub strength: CaptureStrength,
    pub is_default_strength: bool,
    /// Why it cannot be saved yet.
    pub fault: Option<String>,
    /// Names that are no project's. Adding one to the setting `projects` makes it one.
    pub unknown_projects: Vec<String>,
    pub has_projects: bool,
    pub completions: ProjectCompletions,
    pub archetypes: Vec<Archetype>,
}

pub async fn add(host: &Host, occasion: &Occasion, request: CaptureRequest) -> Result<Captured, Error> {
    let today = occasion.day()?;
    let request = line::unfolded(request)?;
    let capture = checked(&Projects::of(&host.vault()), &request, today)?;
    for _ in 0..ROUNDS {
        let store = Store::read(host).await?;
        if let Some(stored) = store.captures.iter().find(|stored| stored.capture.repeats(&capture)) {
            let message = format!("🔗 Already captured: {}", stored.path.file_name());
            return Ok(Captured {
                outcome: "duplicate",
                message,
                path: stored.path.to_string(),
                capture: stored.capture.clone(),
            });
        }
        let number = store.next_number(today);
        let path = store::path_for(&capture, today, number)?;
        if !occasion.writes() || store::write(host, &path, &capture, today, number).await? {
            let mut lines = vec![success(&capture, number)];
            if detect::archetype(&request)?.is_none() {
                lines.push(format!("The wording shows no clear archetype, so {} is the default.", capture.archetype));
            }
            lines.extend(recurrence(&store, &capture, today));
            return Ok(Captured { outcome: "written", message: lines.join("\n"), path: path.to_string(), capture });
        }
    }
    Err(Error::Unfinished(format!(
        "Nothing was written: other captures keep arriving in {}. Try again.",
        store::FOLDER
    )))
}

pub fn draft(vault: &Vault, today: NaiveDate, typed: CaptureRequest) -> CaptureDraft {
    let projects = Projects::of(vault);
    let completions = ProjectCompletions::of(&projects, &typed);
    let unfolded = line::unfolded(typed.clone());
    let fault = unfolded.clone().and_then(|request| checked(&projects, &request, today)).err();
    let request = unfolded.unwrap_or(typed);
    let archetype = detect::archetype(&request).ok().flatten();
    let mut unknown_projects: Vec<_> =
        [&request.source, &request.target].into_iter().filter_map(|name| projects.to_add(name)).collect();
    unknown_projects.dedup();
    let direction = detect::direction(&request).unwrap_or_default();
    let strength = detect::strength(&request).unwrap_or_default();
    CaptureDraft {
        archetype: archetype.unwrap_or(Archetype::DEFAULT).code.into(),
        is_default_archetype: archetype.is_none(),
        direction,
        is_default_direction: direction == Direction::default(),
        strength,
        is_default_strength: strength == CaptureStrength::default(),
        fault: fault.map(|fault| fault.to_string()),
        unknown_projects,
        has_projects: !projects.all.is_empty(),
        completions,
        archetypes: Archetype::ALL.into(),
        request,
    }
}

/// The request that captures a day's bridge, if the entry at `line` is one between two projects.
pub fn offer(vault: &Vault, text: &str, line: usize) -> Option<CaptureRequest> {
    let bridge = entries::at(text, line).filter(|entry| entry.topic.is_none())?;
    let projects = Projects::of(vault);
    let alias = |side: usize| Some(projects.of_note(&vault.resolve(bridge.notes.get(side)?, "")?.path)?.alias.clone());
    let (_, prose) = text[bridge.span.clone()].split_once('\n')?;
    let day = bridge.run.map_or("the day".into(), |day| day.to_string());
    Some(CaptureRequest {
        source: alias(0)?,
        target: alias(1)?,
        description: readable(&crate::text::fold::collapse_whitespace(prose)),
        // An analogy is a lesson that may carry over, and nobody has tried it yet.
        archetype: Archetype::DEFAULT.code.into(),
        strength: "theoretical".into(),
        // Every other description is in the user's own words, so this one says whose it is.
        context: format!("Written by Revenant as the bridge of {day}"),
        ..CaptureRequest::default()
    })
    .filter(|request| request.source != request.target)
}

fn checked(projects: &Projects, request: &CaptureRequest, today: NaiveDate) -> Result<Capture, Error> {
    let (source, target) = (projects.find(&request.source)?, projects.find(&request.target)?);
    if source.alias == target.alias {
        return Err(Error::Invalid(format!(
            "Source and target are both {}. Name two different projects.",
            source.alias
        )));
    }
    let archetype = detect::archetype(request)?.unwrap_or(Archetype::DEFAULT);
    if request.description.trim().is_empty() {
        return Err(Error::Invalid(format!(
            "The description is empty. Say what {} gives to {}.",
            source.alias, target.alias
        )));
    }
    Ok(Capture {
        source: source.alias.clone(),
        target: target.alias.clone(),
        archetype: archetype.code.into(),
        emoji: archetype.emoji.into(),
        description: request.description.clone(),
        direction: detect::direction(request)?,
        strength: detect::strength(request)?,
        context: Some(request.context.clone()).filter(|context| !context.trim().is_empty()),
        date: Some(today),
    })
}

fn success(capture: &Capture, number: u64) -> String {
    let Capture { emoji, source, target, archetype, .. } = capture;
    let description = shortened(&capture.description, SHOWN_CHARS);
    format!("🔗 Bridge #{number}: {emoji} {source} → {target} ({archetype}) — {description}")
}

fn recurrence(store: &Store, capture: &Capture, today: NaiveDate) -> Option<String> {
    let earlier = store
        .captures
        .iter()
        .filter(|stored| stored.capture.is_of_week(today) && stored.capture.pair() == capture.pair());
    let count = earlier.count() + 1;
    (count >= NOTABLE)
        .then(|| format!("That makes {count} bridges between {} and {} this week.", capture.source, capture.target))
}
