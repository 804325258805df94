//! What the author has said over the years about the topics of one note.

use super::bearing::Bearing;
use super::candidate::{self, Candidate};
use super::entry::excerpt;
use super::history::History;
use super::kindness::Kindness;
use super::rank::{Grouping, Ranker};
use super::shortlist::BATCH;
use super::sides::{Scope, Sides};
use crate::error::Error;
use crate::order::Order;
use crate::run::{Excerpt, Host, parse_day};
use crate::text::stance::StanceKind;
use crate::vault::Vault;
use crate::vault::dates::days_before;
use chrono::Datelike;
use serde::Serialize;
use tsify::Tsify;

/// More than a run reads, since a timeline should span the years.
const BATCHES: usize = 3;
const MOST_TOPICS: usize = 6;
const MOMENTS_PER_TOPIC: usize = 7;
/// So that one busy year does not crowd out the others.
const MOMENTS_PER_YEAR: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Timeline {
    /// The most promising first.
    pub topics: Vec<TopicHistory>,
    /// What is left out, a sentence each.
    pub remarks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TopicHistory {
    pub topic: String,
    /// The oldest first.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Moment {
    pub excerpt: Excerpt,
    pub stance: StanceKind,
    /// Painful, so not shown until the user asks.
    pub held: bool,
}

pub async fn run(host: &Host, today: &str, note: &str) -> Result<Timeline, Error> {
    host.vault().rules().config.check()?;
    let scope = Scope::new(&host.vault(), parse_day(today)?, Some(note))?;
    Ok(of(host, &host.snapshot(), &scope).await)
}

async fn of(host: &Host, vault: &Vault, scope: &Scope) -> Timeline {
    let sides = Sides::of(vault, scope);
    let ranker = Ranker::new(host, vault, &sides, Grouping::BySubject).await;
    let notes: Vec<usize> = ranker.shortlist().take(BATCHES * BATCH).collect();
    let history = History::of_feedback(vault);
    let mut candidates = ranker.candidates(host, &notes, |passage| history.allows(passage)).await;
    history.weigh(&mut candidates);
    candidates.retain(|candidate| candidate.bearing >= Bearing::InItsNote);
    host.pause().await;
    candidates.order_by(candidate::compare);
    host.pause().await;

    let year = |candidate: &Candidate| {
        Some(sides.horizon.past_day_of(candidate.sentence(), vault.record(&candidate.past.path)?)?.year())
    };
    let mut topics: Vec<Vec<Candidate>> = Vec::new();
    for candidate in candidates {
        let is_full = topics.len() == MOST_TOPICS;
        match topics.iter_mut().find(|moments| moments[0].topic.key == candidate.topic.key) {
            Some(moments) if moments.len() == MOMENTS_PER_TOPIC => {}
            Some(moments) => {
                let is_new_note = moments.iter().all(|moment| moment.past.path != candidate.past.path);
                if is_new_note
                    && moments.iter().filter(|moment| year(moment) == year(&candidate)).count() < MOMENTS_PER_YEAR
                {
                    moments.push(candidate);
                }
            }
            None if is_full => {}
            None => topics.push(vec![candidate]),
        }
    }

    let kindness = Kindness::new(vault, &sides);
    let moment = |candidate: &Candidate| {
        Some(Moment {
            excerpt: excerpt(&candidate.verify(vault, scope)?),
            stance: candidate.sentence().stance.kind,
            held: kindness.holds(candidate),
        })
    };
    let mut histories = Vec::new();
    for candidates in &topics {
        host.pause().await;
        let mut moments: Vec<Moment> = candidates.iter().filter_map(moment).collect();
        moments.order_by(|one, other| one.excerpt.date.cmp(&other.excerpt.date));
        histories.push(TopicHistory { topic: candidates[0].topic.key.clone(), moments });
    }
    let limit = format!("Up to {}, by your minimum age.", days_before(sides.horizon.cutoff, 1));
    Timeline { topics: histories, remarks: [limit].into_iter().chain(history.passed_over.get().remarks()).collect() }
}
