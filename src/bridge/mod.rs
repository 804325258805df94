//! The day's bridge: one analogy between a technical note and a personal one.

mod actuality;
mod analogy;
mod card;
mod classify;
mod draw;
mod evidence;
mod hand;
mod history;
mod idea;
pub mod likeness;
mod model_voice;
mod nouns;
mod personal;
mod salience;
mod sighting;
mod structures;
mod suggest;
mod technical;
mod things;
mod trade;

use crate::error::Error;
use crate::model::author::Author;
use crate::run::{Host, Occasion};
use crate::thinking::summary::{Outcome, Report, Speaker, Summary, WrittenEntry};
use crate::thinking::{Today, Written};
use classify::Pools;
use draw::Pair;

/// How often to draw again when a drawn note proves to have changed.
const ROUNDS: usize = 4;

pub async fn run(host: &Host, occasion: Occasion) -> Result<Summary, Error> {
    let mut today = Today::find(host, &occasion).await?;
    let report = Report { skipped_no_date: host.vault().undated().count(), ..Report::default() };
    if today.entries().iter().any(|entry| entry.topic.is_none()) {
        return Ok(Summary::after_write(
            &host.vault(),
            &today,
            Vec::new(),
            Written::default(),
            Report { skipped_duplicate: 1, ..report },
        ));
    }
    let mut random = occasion.random(&today.day.to_string());
    let mut author = Author::of(host.vault().settings(), occasion.show_requests);
    for _ in 0..ROUNDS {
        let drawn = draw::pair(host, &host.snapshot(), &today, &mut random).await;
        let Some(pair) = drawn else { break };
        let (mut prose, mut voice) = (analogy::prose(&host.vault(), &pair, &mut random), Speaker::BuiltIn);
        // A model and a Templater prompt can each take any time, so the notes are checked again after each.
        if !is_unchanged(host, &pair).await {
            continue;
        }
        let heading = analogy::heading(&host.vault(), &pair, today.day);
        if let Some(author) = &mut author {
            today.check(vec![format!("{heading}\n{prose}")])?;
            match model_voice::draft(host, author, &pair).await {
                Err(_) => return Ok(Summary::cancelled(&host.vault(), &today, report)),
                Ok(Some(spoken)) => (prose, voice) = (spoken.text().into(), Speaker::Model),
                Ok(None) => {}
            }
            if !is_unchanged(host, &pair).await {
                continue;
            }
        }
        let markdown = format!("{heading}\n{prose}");
        today.prepare(host, vec![markdown.clone()]).await?;
        if !is_unchanged(host, &pair).await {
            continue;
        }
        let written = today.append(host, vec![markdown.clone()]).await?;
        let (technical, personal) = (pair.technical.note.path.to_string(), pair.personal.note.path.to_string());
        let clauses = [&pair.technical.clause, &pair.personal.clause].into_iter().flatten();
        let quotes: Vec<String> = clauses.filter(|_| voice == Speaker::BuiltIn).cloned().collect();
        let report = Report { quotes_verified: quotes.len(), ..report };
        let entry = WrittenEntry::Bridge { technical, personal, quotes, voice, markdown };
        return Ok(Summary::after_write(&host.vault(), &today, vec![entry], written, report).with_model(author));
    }
    Ok(no_pair(host, &today, report).await)
}

/// Reads both notes afresh, and says whether they are as they were drawn and still inside the boundary.
async fn is_unchanged(host: &Host, pair: &Pair) -> bool {
    let notes = [&pair.technical.note, &pair.personal.note];
    for note in notes {
        host.refresh(&note.path).await;
    }
    notes.iter().all(|note| {
        host.vault().record(&note.path).is_some_and(|record| record.is_inside() && record.note.text() == note.text())
    })
}

async fn no_pair(host: &Host, today: &Today, report: Report) -> Summary {
    let vault = host.snapshot();
    let pools = Pools::of(host, &vault, today).await;
    let [technical, personal] = pools.counts(host, usize::MAX).await;
    let report = Report { held: usize::from(technical > 0 && personal > 0 && vault.settings().hold_painful), ..report };
    let message = format!("no cross-domain pair: {technical} technical, {personal} personal notes");
    Summary {
        suggestions: suggest::likeliest(host, &vault, today, &pools, [technical, personal]).await,
        ..Summary::empty(&vault, today, Outcome::NoPair, message, report)
    }
}
