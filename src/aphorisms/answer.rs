//! What the aphorism actions report.

use super::check::Problem;
use super::collection::Collection;
use super::entry::Attribution;
use super::find::Scores;
use super::research::ResearchCandidate;
use crate::error::Error;
use crate::run::Request;
use serde::Serialize;
use tsify::Tsify;

/// Every action gives this shape. What it has no use for is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AphorismAnswer {
    pub outcome: AphorismOutcome,
    pub message: String,
    pub remarks: Vec<String>,
    /// Where the collection is, or will be after the first write.
    pub path: String,
    pub preferences_path: String,
    /// There is no such note yet, and the built-in starter stands in.
    pub is_starter: bool,
    /// How many entries the collection has.
    pub size: usize,
    pub categories: Vec<String>,
    pub thinkers: Vec<String>,
    /// Those found, or the one that was selected, added, edited or removed.
    pub quotes: Vec<Aphorism>,
    /// The runs that await their pick, the oldest first.
    pub pending: Vec<PendingRun>,
    pub candidates: Vec<ResearchCandidate>,
    /// From the check, which follows every write.
    pub problems: Vec<Problem>,
    /// What would have gone to the model, if the user asked only to see it.
    pub unsent: Vec<Request>,
    pub draft: Option<AphorismDraft>,
}

/// With any but `Done`, nothing was written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum AphorismOutcome {
    #[default]
    Done,
    NothingFits,
    Duplicate,
    /// `force` overrules this one and the next.
    NearDuplicate,
    NotInSource,
    NeedsApproval,
}

/// Why an addition or an edit ends early.
pub enum Stop {
    Held(AphorismOutcome, String),
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// What a piece of a note says, as the start of a new entry.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct AphorismDraft {
    pub text: String,
    pub author: String,
    pub source: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Aphorism {
    /// Its place in the collection, and its line. Both count from 1.
    pub number: usize,
    pub line: usize,
    pub text: String,
    pub author: String,
    pub themes: Vec<String>,
    pub context: String,
    pub attribution: Attribution,
    /// What the reader should know before using it, in a few words each.
    pub marks: Vec<String>,
    /// Markdown to put at the cursor.
    pub insertion: String,
    /// These two come with a find.
    pub scores: Option<Scores>,
    pub reason: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PendingRun {
    /// Its place in the history, from 1.
    pub number: usize,
    pub date: Option<String>,
    pub edition: String,
    pub quotes: Vec<Aphorism>,
}

impl Aphorism {
    pub fn of(collection: &Collection, index: usize) -> Self {
        let entry = &collection.entries[index];
        Self {
            number: index + 1,
            line: entry.lines.start + 1,
            text: entry.text.clone(),
            author: entry.author.clone(),
            themes: entry.themes.clone(),
            context: entry.context.clone(),
            attribution: entry.attribution(),
            marks: entry.attribution().marks(),
            insertion: entry.to_insertion(),
            scores: None,
            reason: None,
        }
    }
}

pub fn pending(collection: &Collection) -> Vec<PendingRun> {
    let runs = collection.runs.iter().zip(1..).filter(|(run, _)| run.is_pending);
    runs.map(|(run, number)| PendingRun {
        number,
        date: run.date.map(|date| date.to_string()),
        edition: run.edition.clone(),
        quotes: run
            .recommended
            .iter()
            .filter_map(|citation| Some(Aphorism::of(collection, collection.cited(citation)?)))
            .collect(),
    })
    .collect()
}
