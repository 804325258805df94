//! Ghost-self: what the user wrote long ago about what they are writing now.
//!
//! `sides` → `loom` and `mentions` → `rank` and `scoring` → `select` → the quote guard → `voice` → the write.

mod aboutness;
mod bearing;
mod candidate;
mod contact;
mod echoes;
mod entry;
mod extent;
mod history;
mod kindness;
mod loom;
mod meeting;
mod mentions;
mod model_voice;
mod outline;
mod overlap;
mod rank;
mod scoring;
mod select;
mod shortlist;
mod sides;
mod suggest;
mod threads;
pub mod timeline;
mod voice;
mod worth;

use crate::error::Error;
use crate::model::author::Author;
use crate::run::{Choice, Host, Occasion};
use crate::text::counting::count_of;
use crate::thinking::Today;
use crate::thinking::summary::{Outcome, Report, Summary};
use crate::vault::kind::Ground;
use crate::vault::{Vault, VaultPath};
use entry::Drafted;
use select::{Missing, Pick, Plan};
use serde::Deserialize;
use sides::Scope;
use std::collections::BTreeSet;
use tsify::Tsify;

/// How often to choose again when the notes chosen prove to have changed.
const ROUNDS: usize = 4;
/// How many quotes the preview offers for one topic.
const ALTERNATIVES: usize = 5;

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct GhostOptions {
    /// Takes this one note as the present, whatever its kind or date.
    pub note: Option<String>,
    /// A full set of new entries, even if today's note has some.
    pub more: bool,
    /// Asks the user before writing.
    pub preview: bool,
    /// Offers only the topics that are held back as painful, in a preview.
    pub held: bool,
}

pub async fn run(host: &Host, occasion: Occasion, options: GhostOptions) -> Result<Summary, Error> {
    let options = if options.held { GhostOptions { more: true, preview: true, ..options } } else { options };
    let mut today = Today::find(host, &occasion).await?;
    let scope = Scope::new(&host.vault(), today.day, options.note.as_deref())?;
    let mut report = Report { skipped_no_date: host.vault().undated().count(), ..Report::default() };

    let plan = match guarded_plan(host, &scope, &today, &options, &mut report).await {
        Ok(plan) => plan,
        Err(missing) => return Ok(empty(host, &scope, &today, missing, report).await),
    };
    report.skipped_duplicate = plan.duplicates;
    let mut drafts = chosen_drafts(host, &scope, &plan, &occasion, options.preview, &mut report).await?;
    if drafts.is_empty() && options.preview && !plan.picks.is_empty() {
        return Ok(Summary::cancelled(&host.vault(), &today, report));
    }

    let chosen: Vec<String> = drafts.iter().map(|draft| draft.candidate.topic.key.clone()).collect();
    // A preview, a model and a Templater prompt can each take any time, so the guard runs again after each.
    guard_again(host, &scope, &mut drafts, &mut report).await;
    let mut author = Author::of(host.vault().settings(), occasion.show_requests).filter(|_| !drafts.is_empty());
    if let Some(author) = &mut author {
        today.check(drafts.iter().map(Drafted::markdown).collect())?;
        let mut unspoken = std::mem::take(&mut drafts);
        while !unspoken.is_empty() {
            let mut draft = unspoken.remove(0);
            if model_voice::redraft(host, author, &mut draft, today.day).await.is_err() {
                return Ok(Summary::cancelled(&host.vault(), &today, report));
            }
            drafts.push(draft);
            guard_again(host, &scope, &mut unspoken, &mut report).await;
        }
        guard_again(host, &scope, &mut drafts, &mut report).await;
    }
    if !drafts.is_empty() && !today.exists() {
        today.prepare(host, drafts.iter().map(Drafted::markdown).collect()).await?;
        guard_again(host, &scope, &mut drafts, &mut report).await;
    }
    if drafts.is_empty() && plan.duplicates == 0 {
        let mut summary = empty(host, &scope, &today, Missing::Quote, report).await;
        summary.remarks.extend(plan.passed_over.remarks());
        return Ok(summary.with_model(author));
    }
    report.quotes_verified = drafts.len();
    let written = today.append(host, drafts.iter().map(Drafted::markdown).collect()).await?;
    let lost = chosen.iter().filter(|topic| drafts.iter().all(|draft| draft.candidate.topic.key != **topic));
    let lost: Vec<_> =
        lost.map(|topic| format!("Left out “{topic}”: one of its notes changed or moved meanwhile.")).collect();
    let entries = drafts.into_iter().map(Drafted::into_entry).collect();
    let mut summary = Summary::after_write(&host.vault(), &today, entries, written, report);
    summary.remarks.extend(lost);
    Ok(summary.with_model(author))
}

/// Chooses from the index, reads the chosen notes afresh, and chooses again if the guard then fails.
async fn guarded_plan(
    host: &Host,
    scope: &Scope,
    today: &Today,
    options: &GhostOptions,
    report: &mut Report,
) -> Result<Plan, Missing> {
    let quotes_per_topic = if options.preview { ALTERNATIVES } else { 1 };
    let mut round = 0;
    loop {
        round += 1;
        let planned = select::plan(host, &host.snapshot(), scope, today, options.more).await;
        let mut plan = match planned {
            Err(_) if report.quotes_dropped > 0 => return Err(Missing::Quote),
            other => other?,
        };
        plan.picks.retain(|pick| pick.is_held || !options.held);
        plan.picks.iter_mut().for_each(|pick| pick.candidates.truncate(quotes_per_topic));
        refresh(host, plan.picks.iter().flat_map(|pick| &pick.candidates).flat_map(|candidate| candidate.paths()))
            .await;
        let dropped_before = report.quotes_dropped;
        for pick in &mut plan.picks {
            let count = pick.candidates.len();
            pick.candidates.retain(|candidate| candidate.verify(&host.vault(), scope).is_some());
            report.quotes_dropped += count - pick.candidates.len();
        }
        if report.quotes_dropped == dropped_before || round == ROUNDS {
            plan.picks.retain(|pick| !pick.candidates.is_empty());
            return Ok(plan);
        }
    }
}

async fn guard_again(host: &Host, scope: &Scope, drafts: &mut Vec<Drafted>, report: &mut Report) {
    refresh(host, drafts.iter().flat_map(|draft| draft.candidate.paths())).await;
    let count = drafts.len();
    drafts.retain(|draft| {
        draft.candidate.verify(&host.vault(), scope).is_some_and(|quote| quote.date() == draft.quote.date())
    });
    report.quotes_dropped += count - drafts.len();
}

async fn refresh(host: &Host, paths: impl Iterator<Item = &VaultPath>) {
    for path in paths.collect::<BTreeSet<_>>() {
        host.refresh(path).await;
    }
}

async fn chosen_drafts(
    host: &Host,
    scope: &Scope,
    plan: &Plan,
    occasion: &Occasion,
    preview: bool,
    report: &mut Report,
) -> Result<Vec<Drafted>, Error> {
    let mut voice = voice::Voice::new(occasion.seed.unwrap_or(0));
    let (vault, mut drafts) = (host.snapshot(), Vec::<Vec<Drafted>>::new());
    for pick in &plan.picks {
        let mut of_pick = Vec::new();
        for candidate in &pick.candidates {
            host.pause().await;
            of_pick.extend(Drafted::new(host, &vault, scope, candidate, &mut voice).await);
        }
        drafts.push(of_pick);
    }
    // Held through the preview, it would have to be copied for each note that changed.
    drop(vault);
    let chosen = if preview && !drafts.is_empty() {
        let choice = |(pick, drafts): (&Pick, &Vec<Drafted>)| Choice {
            topic: pick.key.clone(),
            held: pick.is_held,
            drafts: drafts.iter().map(|draft| draft.shown.clone()).collect(),
        };
        host.choose(plan.picks.iter().zip(&drafts).map(choice).collect()).await?
    } else {
        plan.picks.iter().map(|pick| (!pick.is_held).then_some(0)).collect()
    };
    report.held = plan.picks.iter().zip(&chosen).filter(|(pick, chosen)| pick.is_held && chosen.is_none()).count();
    Ok(drafts.into_iter().zip(chosen).filter_map(|(drafts, chosen)| drafts.into_iter().nth(chosen?)).collect())
}

async fn empty(host: &Host, scope: &Scope, today: &Today, missing: Missing, report: Report) -> Summary {
    // A held topic has its own way forward, and needs no change of settings.
    let suggestion = if report.held == 0 { suggest::best_change(host, scope, today).await } else { None };
    host.pause().await;
    let vault = host.vault();
    let settings = vault.settings();
    let (outcome, cause) = match missing {
        Missing::CurrentNotes => {
            (Outcome::NoCurrentNotes, format!("no notes edited in the last {} days", settings.window_days))
        }
        Missing::PastNotes => {
            let oldest = vault.records().filter_map(|record| Some(record.usable()?.past)).min();
            (
                Outcome::VaultTooYoung,
                format!(
                    "vault too young at this threshold — oldest eligible note {}",
                    oldest.map_or("none".into(), |date| date.to_string())
                ),
            )
        }
        Missing::Pair => (
            Outcome::NoTopicOverlap,
            format!("no topic overlap between current notes and notes older than {}", settings.min_age),
        ),
        Missing::Quote => (
            Outcome::NoQuote,
            format!("no quote survived the guard; quotes verified: 0, dropped: {}", report.quotes_dropped),
        ),
    };
    let message = format!("{cause}; skipped-no-date: {}", report.skipped_no_date);
    let mut summary = Summary::empty(&vault, today, outcome, message, report);
    summary.remarks.extend(remark_on_attributed_dailies(&vault).filter(|_| suggestion.is_none()));
    Summary { suggestions: suggestion.into_iter().collect(), ..summary }
}

/// An importer may have put `source: Day One` on a whole journal. No change is offered, since they may be someone else's.
fn remark_on_attributed_dailies(vault: &Vault) -> Option<String> {
    let dailies = vault.records().filter(|record| record.is_inside() && record.reading.named_day.is_some());
    let count = dailies.filter(|record| record.reading.ground == Ground::Attributed).count();
    (count > 0).then(|| {
        let notes = count_of(count, "daily note");
        format!("Left out for an author, source or url property: {notes}. If you wrote them, add their folder to your own folders.")
    })
}
