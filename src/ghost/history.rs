//! What earlier days' entries and the user's feedback say. Entries are read from the vault, so every device agrees.

use super::candidate::Candidate;
use crate::text::passages::Passage;
use crate::text::words::letters;
use crate::vault::Vault;
use crate::vault::boundary::label;
use crate::vault::dates::days_before;
use chrono::NaiveDate;
use rustc_hash::FxHashSet;
use std::cell::Cell;

/// A topic that had an entry this recently gives way to fresh ones.
const RECENT_DAYS: u32 = 5;
const RECENT_FACTOR: f32 = 0.1;
const DULL_FACTOR: f32 = 0.05;

pub struct History {
    /// The letters of the quotes that are resting or were called dull, so that stressing a word changes nothing.
    withheld: Vec<String>,
    recent_topics: FxHashSet<String>,
    dull_topics: FxHashSet<String>,
    settled_topics: FxHashSet<String>,
    pub passed_over: Cell<PassedOver>,
}

/// Why something that could be quoted was not.
#[derive(Clone, Copy, Default)]
pub struct PassedOver {
    pub is_resting: bool,
    pub is_settled: bool,
    pub is_cited: bool,
}

impl History {
    pub fn of(vault: &Vault, today: NaiveDate) -> Self {
        let since = |days: u32| {
            let earlier_days = days_before(today, days)..today;
            vault.entries().filter(move |entry| entry.run.is_some_and(|run| earlier_days.contains(&run)))
        };
        let resting = since(vault.settings().rest_days.saturating_sub(1)).flat_map(|entry| &entry.quotes);
        let mut history = Self::of_feedback(vault);
        history.withheld.extend(resting.map(|quote| letters(quote)));
        history.recent_topics = since(RECENT_DAYS).filter_map(|entry| entry.topic.clone()).collect();
        history
    }

    /// With no quote at rest, for a view that is no day's entry.
    pub fn of_feedback(vault: &Vault) -> Self {
        let settings = vault.settings();
        let labels = |typed: &[String]| typed.iter().map(|typed| label(typed)).collect();
        Self {
            withheld: settings.dull_quotes.iter().map(|quote| letters(quote)).collect(),
            recent_topics: FxHashSet::default(),
            dull_topics: labels(&settings.dull_topics),
            settled_topics: labels(&settings.settled_topics),
            passed_over: Cell::default(),
        }
    }

    pub fn allows(&self, passage: &Passage) -> bool {
        let letters = passage.phrase.letters();
        // A quote has one sentence or two.
        let is_in = |quote: &String| quote.starts_with(letters) || quote.ends_with(letters);
        let is_resting = self.withheld.iter().any(is_in);
        self.passed_over.update(|so_far| PassedOver { is_resting: so_far.is_resting || is_resting, ..so_far });
        !is_resting
    }

    /// Drops those on a settled topic, and lowers those on a dull or recent one.
    pub fn weigh(&self, candidates: &mut Vec<Candidate>) {
        let count = candidates.len();
        candidates.retain(|candidate| !is_about_any(candidate, &self.settled_topics));
        let is_settled = candidates.len() < count;
        self.passed_over.update(|so_far| PassedOver { is_settled: so_far.is_settled || is_settled, ..so_far });
        for candidate in candidates {
            let factors = [(&self.recent_topics, RECENT_FACTOR), (&self.dull_topics, DULL_FACTOR)];
            let applying = factors.iter().filter(|(topics, _)| is_about_any(candidate, topics));
            candidate.score *= applying.map(|(_, factor)| factor).product::<f32>();
        }
    }
}

impl PassedOver {
    pub fn remarks(self) -> impl Iterator<Item = String> {
        let remarks = [
            (
                self.is_resting,
                "Some quotes were passed over, because they came back not long ago or you called them dull.",
            ),
            (self.is_settled, "Some topics were passed over, because you called them settled."),
            (self.is_cited, "Some notes were passed over, because today's note cites them already."),
        ];
        remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| remark.into())
    }
}

fn is_about_any(candidate: &Candidate, topics: &FxHashSet<String>) -> bool {
    topics.contains(&candidate.topic.key) || topics.contains(&candidate.subject.key)
}
