//! How one note is read, and why.

use crate::error::Error;
use crate::own_prose::OwnProse;
use crate::text::fold::fold;
use crate::text::links::without_extension;
use crate::vault::dates::Horizon;
use crate::vault::kind::Kind;
use crate::vault::topics::{Target, Topics};
use crate::vault::{Record, Vault, path};
use chrono::NaiveDate;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct NoteInspection {
    pub path: String,
    pub kind: Option<Kind>,
    /// The date by which it is cited.
    pub date: Option<String>,
    /// The date by which it counts as current.
    pub effective_date: Option<String>,
    pub tags: Vec<String>,
    /// The paths that its links resolve to, or their text where there is no such note.
    pub links: Vec<String>,
    /// Why it is outside the boundary or cannot be read.
    pub excluded: Option<String>,
    /// Those of its tags and links by which it can be paired.
    pub topics: Vec<String>,
    /// The sentences that could be quoted from it.
    pub quotable: Vec<String>,
    /// The reading in plain sentences.
    pub explanation: Vec<String>,
}

pub fn of(vault: &Vault, today: NaiveDate, typed: &str) -> Result<NoteInspection, Error> {
    let tidied = path::tidy(typed);
    if let Some(reason) = vault.unreadable().get(&tidied) {
        return Ok(NoteInspection {
            path: tidied,
            excluded: Some(reason.to_string()),
            explanation: vec![format!("It is skipped, because it is {reason}.")],
            ..Default::default()
        });
    }
    let record = vault.find(typed)?;
    let (note, reading) = (&record.note, &record.reading);
    let topics = Topics::of(vault);
    let links = note.links.iter().filter_map(|link| match topics.target(link, note)? {
        Target::Note(path) => Some(path.to_string()),
        Target::Unresolved(_) => Some(without_extension(link.target).to_owned()),
    });
    let topic_links = note.links.iter().filter_map(|link| topics.subject_target(link, note));
    let topic_names = topics.tags(note).map(|tag| format!("#{tag}")).chain(topic_links.map(|target| target.key()));
    let prose = OwnProse::of(vault);
    let quotable = prose.sentences(note).filter(|_| record.is_own());
    let dates = reading.dates.as_ref().ok();
    Ok(NoteInspection {
        path: note.path.to_string(),
        kind: reading.kind,
        date: dates.map(|dates| dates.past.to_string()),
        effective_date: dates.map(|dates| dates.effective.to_string()),
        tags: note.tags.iter().map(|tag| tag.to_string()).collect(),
        links: unique(links),
        excluded: reading.exclusion.as_ref().map(ToString::to_string),
        topics: unique(topic_names.filter(|_| record.is_inside())),
        quotable: quotable.map(|passage| passage.text().to_owned()).collect(),
        explanation: explanation(record, &Horizon::new(today, vault.settings())),
    })
}

fn unique(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = rustc_hash::FxHashSet::default();
    names.filter(|name| seen.insert(fold(name))).collect()
}

fn explanation(record: &Record, horizon: &Horizon) -> Vec<String> {
    let reading = &record.reading;
    let mut sentences = Vec::new();
    if let Some(exclusion) = &reading.exclusion {
        sentences.push(format!("It is never used, because it is {exclusion}."));
    } else if let Some(kind) = reading.kind {
        let noun = match kind {
            Kind::Daily => "a daily note",
            Kind::Decision => "a decision",
            Kind::Project => "a project note",
            Kind::Own => "your own writing",
        };
        sentences.push(format!("It counts as {noun}, because {}.", reading.ground));
        sentences.push(match &reading.dates {
            Err(reason) => format!("It is skipped, because {reason}."),
            Ok(dates) if horizon.is_current(dates) && horizon.is_past(dates) => {
                "It is both current and old enough to be quoted.".into()
            }
            Ok(dates) if horizon.is_current(dates) => "It is current: past-you reacts to it.".into(),
            Ok(dates) if horizon.is_past(dates) => "It is old enough to be quoted.".into(),
            Ok(dates) if dates.effective > horizon.today => {
                "It is dated in the future, so it is neither current nor past.".into()
            }
            Ok(_) => format!(
                "It is too old to be current and too young to be quoted: past notes are dated before {}.",
                horizon.cutoff
            ),
        });
    } else {
        sentences.push(format!("Past-you is never quoted from it, because {}.", reading.ground));
    }
    if record.note.properties.recovered {
        sentences.push("Its frontmatter is not valid YAML, and was read line by line.".into());
    }
    sentences
}
