//! Revenant's other features as tools. They run as they do from a command, with all their own rules.

use super::execute::{Done, done};
use super::{Session, access};
use crate::aphorisms::{self, AphorismAction, AphorismQuery, FindRequest, SelectRequest};
use crate::capture::{self, CaptureRequest};
use crate::drift::{self, DriftOptions};
use crate::error::Error;
use crate::ghost::{self, GhostOptions};
use crate::model::conversation;
use crate::text::fold::shortened;
use crate::thinking::summary::{Summary, WrittenEntry};
use serde_json::{Value, json};

const MOST_SHOWN: usize = 15;

impl Session<'_> {
    /// A feature's own error would tell that a muted note exists.
    fn visible_path(&self, typed: &str) -> Result<String, Error> {
        if typed.is_empty() {
            Ok(String::new())
        } else {
            Ok(access::note(&self.host.vault(), typed)?.note.path.to_string())
        }
    }

    pub(super) async fn ghost_self(&mut self, note: String) -> Done {
        let note = Some(self.visible_path(&note)?).filter(|path| !path.is_empty());
        self.approve_feature("Add past-you's reactions to today's note".into()).await?;
        report(
            "Ran ghost-self",
            Box::pin(ghost::run(
                &self.recorder,
                self.occasion.clone(),
                GhostOptions { note, ..GhostOptions::default() },
            ))
            .await?,
        )
    }

    pub(super) async fn bridge(&mut self) -> Done {
        self.approve_feature("Add the day's bridge to today's note".into()).await?;
        report("Ran the bridge", Box::pin(crate::bridge::run(&self.recorder, self.occasion.clone())).await?)
    }

    pub(super) async fn capture(&mut self, line: String) -> Done {
        self.approve_feature(format!("Capture “{line}”")).await?;
        let captured =
            capture::add(&self.recorder, self.occasion, CaptureRequest { line, ..CaptureRequest::default() }).await?;
        done(captured.message.clone(), json!({"result": captured.message}))
    }

    pub(super) async fn list_captures(&mut self, project: &str) -> Done {
        let report =
            capture::report::run(self.host, self.occasion.day()?, Some(project).filter(|project| !project.is_empty()))
                .await?;
        let vault = self.host.vault();
        let sealed = capture::projects::sealed_aliases(&vault);
        let is_visible = |listed: &&capture::report::ListedCapture| {
            let record =
                access::path(&listed.path).ok().and_then(|path| vault.stand_in(&path, listed.capture.to_yaml()));
            record.is_some_and(|record| !record.is_sealed())
                && !access::is_sealed(&vault, &listed.path)
                && [&listed.capture.source, &listed.capture.target].iter().all(|alias| !sealed.contains(alias))
        };
        let latest: Vec<_> = report.captures.iter().filter(is_visible).take(MOST_SHOWN).collect();
        let mut result = done("Listed the captures", json!({"latest": latest}))?;
        result.sources = latest.iter().map(|listed| listed.path.clone()).collect();
        Ok(result)
    }

    pub(super) async fn search_aphorisms(&mut self, words: String) -> Done {
        self.aphorisms(AphorismAction::Search(AphorismQuery { words, ..AphorismQuery::default() })).await
    }

    pub(super) async fn find_aphorisms(&mut self, note: String, theme: String) -> Done {
        let note = self.visible_path(&note)?;
        // The reasons quote words of the draft.
        self.describe(&note, json!({}));
        self.approve_feature(format!("Record aphorisms for “{note}{theme}” as pending")).await?;
        let request = FindRequest { note: note.clone(), theme, ..FindRequest::default() };
        let mut result = self.aphorisms(AphorismAction::Find(request)).await?;
        result.sources.extend(Some(note).filter(|note| !note.is_empty()));
        Ok(result)
    }

    pub(super) async fn select_aphorism(&mut self, quote: String) -> Done {
        self.approve_feature(format!("Select the aphorism “{quote}”")).await?;
        self.aphorisms(AphorismAction::Select(SelectRequest { quote, ..SelectRequest::default() })).await
    }

    async fn aphorisms(&mut self, action: AphorismAction) -> Done {
        if access::is_sealed(&self.host.vault(), aphorisms::collection_path(&self.host.vault())?.as_str()) {
            return Err("The collection is not available.".into());
        }
        let answer = Box::pin(aphorisms::run(&self.recorder, self.occasion, action)).await?;
        let shown = answer.quotes.iter().take(MOST_SHOWN);
        let quotes: Value = shown.map(|quote| json!({"text": quote.text, "author": quote.author, "marks": quote.marks, "reason": quote.reason})).collect();
        let mut result = done(shortened(&answer.message, 160), json!({"result": answer.message, "quotes": quotes}))?;
        result.sources = vec![answer.path];
        Ok(result)
    }

    pub(super) async fn drift(&mut self, target: String, cycle: u32) -> Done {
        let options = DriftOptions {
            target: self.visible_path(&target)?,
            cycle: (cycle > 0).then(|| cycle.into()),
            ..DriftOptions::default()
        };
        let bag = Box::pin(drift::run(self.host, self.occasion, options)).await?.fragment_bag;
        let fragments: Value = bag
            .fragments
            .iter()
            .map(|fragment| json!({"content": fragment.content, "synthetic": fragment.synthetic}))
            .collect();
        let mut result = done(format!("Drifted around {}", bag.target_skill), json!({"fragments": fragments}))?;
        // Saved conversations always count as sealed, so naming one would withdraw the result at once.
        let origins = bag.fragments.into_iter().filter_map(|fragment| fragment.origin);
        result.sources =
            origins.filter(|path| !path.starts_with(conversation::FOLDER)).chain([bag.target_skill]).collect();
        Ok(result)
    }
}

/// The entries themselves are Revenant's own words, which no model is sent.
fn report(label: &str, summary: Summary) -> Done {
    let notes = summary.entries.iter().map(|entry| match entry {
        WrittenEntry::Ghost { past, current, .. } => [past, current],
        WrittenEntry::Bridge { technical, personal, .. } => [technical, personal],
    });
    let paired: Vec<[&String; 2]> = notes.collect();
    let content = json!({"result": summary.message, "daily_note": summary.daily_note, "paired": paired});
    let mut result = done(format!("{label}: {}", summary.message), content)?;
    result.sources = paired.into_iter().flatten().cloned().collect();
    Ok(result)
}
