//! What a run of ghost-self or the bridge reports.

use super::{Today, Written};
use crate::advice::Suggestion;
use crate::edit::Edit;
use crate::model::author::{Author, ModelReport};
use crate::text::counting::count_of;
use crate::vault::Vault;
use crate::vault::dates::Undated;
use serde::Serialize;
use tsify::Tsify;

/// How many unreadable files a report names. The inspection names them all.
const FILES_NAMED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Written,
    Duplicate,
    NoCurrentNotes,
    VaultTooYoung,
    NoTopicOverlap,
    NoQuote,
    NoPair,
    /// The user closed the preview, dropped every entry in it, or cancelled the model.
    Cancelled,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub written: usize,
    pub quotes_verified: usize,
    pub quotes_dropped: usize,
    pub skipped_no_date: usize,
    pub skipped_duplicate: usize,
    /// Painful topics that would otherwise have been written.
    pub held: usize,
}

impl Report {
    pub fn message(&self) -> String {
        format!(
            "entries written: {}; quotes verified: {}, dropped: {}; skipped-no-date: {}; skipped-duplicate: {}",
            self.written, self.quotes_verified, self.quotes_dropped, self.skipped_no_date, self.skipped_duplicate
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum WrittenEntry {
    Ghost {
        topic: String,
        past: String,
        current: String,
        quotes: Vec<String>,
        voice: Speaker,
        markdown: String,
        /// The current sentence that the quote meets, if there is one.
        met: String,
        /// Orders the entries of one run. It means nothing between releases.
        score: f64,
    },
    Bridge {
        technical: String,
        personal: String,
        quotes: Vec<String>,
        voice: Speaker,
        markdown: String,
    },
}

impl WrittenEntry {
    pub fn markdown(&self) -> &str {
        let (Self::Ghost { markdown, .. } | Self::Bridge { markdown, .. }) = self;
        markdown
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Speaker {
    BuiltIn,
    Model,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Summary {
    pub outcome: Outcome,
    pub message: String,
    pub daily_note: String,
    pub entries: Vec<WrittenEntry>,
    pub report: Report,
    /// Null unless a model is set up and there was something to draft.
    pub model: Option<ModelReport>,
    /// What else the user should know, a sentence each.
    pub remarks: Vec<String>,
    /// After an empty outcome, changes that would help. The best comes first.
    pub suggestions: Vec<Suggestion>,
    /// The line of the first new entry, or else of the day's first, from 0.
    pub line: Option<usize>,
    /// Takes the write back.
    pub undo: Option<Edit>,
}

impl Summary {
    pub fn empty(vault: &Vault, today: &Today, outcome: Outcome, message: String, report: Report) -> Self {
        Self {
            outcome,
            message,
            daily_note: today.path.to_string(),
            entries: Vec::new(),
            remarks: remarks(vault, &report),
            report,
            model: None,
            suggestions: Vec::new(),
            line: None,
            undo: None,
        }
    }

    pub fn cancelled(vault: &Vault, today: &Today, report: Report) -> Self {
        Self::empty(vault, today, Outcome::Cancelled, report.message(), report)
    }

    pub fn with_model(mut self, author: Option<Author>) -> Self {
        self.model = author.map(|author| author.report);
        self.remarks.extend(self.model.iter().flat_map(|model| model.fallbacks.clone()));
        self
    }

    /// `offered` went to the write, which may have found some to be duplicates.
    pub fn after_write(
        vault: &Vault,
        today: &Today,
        offered: Vec<WrittenEntry>,
        written: Written,
        mut report: Report,
    ) -> Self {
        let (entries, duplicates): (Vec<_>, Vec<_>) =
            offered.into_iter().partition(|entry| written.holds(entry.markdown()));
        report.written = entries.len();
        report.skipped_duplicate += duplicates.len();
        let outcome = if entries.is_empty() { Outcome::Duplicate } else { Outcome::Written };
        Self {
            entries,
            line: written.splice.as_ref().map(|splice| splice.line).or_else(|| today.line_of_first_entry()),
            undo: written.splice.map(|splice| Edit::Replace { expected: splice.text, with: String::new() }),
            ..Self::empty(vault, today, outcome, report.message(), report)
        }
    }
}

fn remarks(vault: &Vault, report: &Report) -> Vec<String> {
    let mut remarks = Vec::new();
    if report.held > 0 {
        remarks.push(format!(
            "Held back {} touching on a death, a breakup or a serious illness.",
            count_of(report.held, "topic")
        ));
    }
    remarks
        .extend(vault.unreadable().iter().take(FILES_NAMED).map(|(path, reason)| format!("Skipped {path}: {reason}.")));
    if vault.unreadable().len() > FILES_NAMED {
        remarks.push(format!(
            "Skipped {}; the inspection names them.",
            count_of(vault.unreadable().len() - FILES_NAMED, "more file")
        ));
    }
    // The count spares a pass over a vault that has none.
    remarks.extend(vault.undated().take(report.skipped_no_date).find_map(|record| match &record.reading.dates {
        Err(reason @ Undated::Ambiguous { .. }) => Some(format!("Skipped {}: {reason}.", record.note.path)),
        _ => None,
    }));
    remarks.extend(vault.rules().boundary.warnings());
    remarks
}
