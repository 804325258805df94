//! A small card for every conversation, from which the sample is drawn. Only those drawn are then read in full.

use super::chat::Chat;
use super::exports;
use super::json_items::Splitter;
use super::keywords::Keywords;
use super::source::{self, Form};
use crate::error::Error;
use crate::model::conversation;
use crate::order::Order;
use crate::run::Host;
use crate::text::counting::count_of;
use crate::text::start_of;
use crate::vault::kind::Kind;
use crate::vault::note::{MAX_NOTE_BYTES, Unreadable};
use crate::vault::path::tidy;
use crate::vault::{Record, Vault, VaultPath};
use chrono::NaiveDate;
use std::collections::BTreeSet;

const PART_BYTES: u32 = 256 * 1024;
/// How much of each of the user's turns is searched.
const SEARCHED_BYTES: usize = 2000;

pub struct Card {
    pub path: VaultPath,
    pub form: Form,
    pub date: Option<NaiveDate>,
    /// Which keywords it holds.
    pub found: u64,
}

impl Card {
    fn of(chat: &Chat, path: &VaultPath, form: Form, keywords: &Keywords) -> Option<Self> {
        let searched = std::iter::once(&chat.title).chain(&chat.said);
        let found = searched.fold(0, |found, text| found | keywords.found_in(start_of(text, SEARCHED_BYTES)));
        (!chat.said.is_empty()).then(|| Self { path: path.clone(), form, date: chat.date, found })
    }
}

#[derive(Default)]
pub struct Catalogue {
    /// The newest first.
    pub cards: Vec<Card>,
    pub remarks: Vec<String>,
}

impl Catalogue {
    pub async fn of(
        host: &Host,
        given: Option<&str>,
        target: &VaultPath,
        keywords: &Keywords,
        today: NaiveDate,
    ) -> Result<Self, Error> {
        let mut catalogue = Self::default();
        let typed = given.map_or_else(|| host.vault().settings().conversations_folder.clone(), String::from);
        if !typed.trim().is_empty() {
            catalogue.add_place(host, &tidy(&typed), keywords).await?;
        }
        let saved = host.list(conversation::FOLDER).await?;
        for (path, size) in saved.iter().filter(|(path, _)| is_saved(path)) {
            catalogue.add_file(host, path, *size, keywords).await;
        }
        let taken: BTreeSet<VaultPath> = catalogue.cards.iter().map(|card| card.path.clone()).collect();
        let diaries = diaries(&host.vault(), keywords).into_iter();
        catalogue.cards.extend(diaries.filter(|card| !taken.contains(&card.path) && card.date <= Some(today)));
        catalogue.cards.retain(|card| card.path != *target);
        catalogue.cards.order_by_key(|card| std::cmp::Reverse(card.date));
        Ok(catalogue)
    }

    /// `place` is a file or a folder, and empty for the whole vault.
    async fn add_place(&mut self, host: &Host, place: &str, keywords: &Keywords) -> Result<(), Error> {
        if !place.is_empty() {
            VaultPath::of_file(place)?;
        }
        let mut files = host.list(place).await?;
        let has_saved = files.iter().any(|(path, _)| is_saved(path));
        files.retain(|(path, _)| !is_saved(path) && (path.is_note() || path.as_str() == place || is_export(path)));
        for (path, size) in &files {
            self.add_file(host, path, *size, keywords).await;
        }
        if self.cards.is_empty() && self.remarks.is_empty() && !has_saved {
            self.remarks.push(format!(
                "{} holds no conversation that may be read. Drift looks for Markdown transcripts and for the conversations.json of an unzipped export, and leaves out what is muted, flagged or clipped.",
                if place.is_empty() { "The vault" } else { place }
            ));
        }
        Ok(())
    }

    async fn add_file(&mut self, host: &Host, path: &VaultPath, size: u64, keywords: &Keywords) {
        let form = match () {
            () if is_saved(path) => Form::Saved,
            () if path.is_note() => Form::Transcript,
            () => Form::Exported { offset: 0, length: 0 },
        };
        // What its place excludes is neither opened nor named.
        if !source::admits(&host.vault(), path, form, "") {
            return;
        }
        let cards = match form {
            Form::Exported { .. } if path.extension() == "zip" => Err("it is an archive; unzip it first".into()),
            Form::Exported { .. } => self.cards_in_export(host, path, size, keywords).await,
            Form::Transcript if size > MAX_NOTE_BYTES as u64 => Err(format!("it is {}", Unreadable::TooLarge)),
            _ => {
                let chat = source::read(host, path, form).await;
                chat.map(|chat| chat.and_then(|chat| Card::of(&chat, path, form, keywords)).into_iter().collect())
            }
        };
        match cards {
            Ok(cards) => self.cards.extend(cards),
            Err(cause) => self.remarks.push(format!("Skipped {path}, because {cause}.")),
        }
        host.pause().await;
    }

    /// The error completes "it was skipped, because …".
    async fn cards_in_export(
        &mut self,
        host: &Host,
        path: &VaultPath,
        size: u64,
        keywords: &Keywords,
    ) -> Result<Vec<Card>, String> {
        let (mut cards, mut splitter) = (Vec::new(), Splitter::default());
        let (mut damaged, mut first_fault) = (0, None);
        for offset in (0..size).step_by(PART_BYTES as usize) {
            let part = host.read_part(path, offset, PART_BYTES).await.map_err(|error| error.to_string())?;
            splitter.take(&part, &mut |offset, item| match exports::read(item) {
                Ok(chat) => {
                    cards.extend(Card::of(&chat, path, Form::Exported { offset, length: item.len() as u32 }, keywords))
                }
                Err(fault) => {
                    damaged += 1;
                    first_fault.get_or_insert(fault);
                }
            })?;
            host.pause().await;
        }
        splitter.finish()?;
        match first_fault {
            Some(fault) if cards.is_empty() => return Err(fault),
            Some(_) => self.remarks.push(format!("Skipped {} in {path}.", count_of(damaged, "damaged conversation"))),
            None => {}
        }
        Ok(cards)
    }
}

fn is_saved(path: &VaultPath) -> bool {
    path.folder() == conversation::FOLDER && path.extension() == "json"
}

/// Large exports come as `conversations-000.json` and so on, among other JSON files.
fn is_export(path: &VaultPath) -> bool {
    path.extension() == "json" && path.file_name().to_lowercase().starts_with("conversations")
}

fn diaries(vault: &Vault, keywords: &Keywords) -> Vec<Card> {
    let found = vault.terms_found(&keywords.all().collect::<Vec<_>>());
    let dailies = vault.records().filter(|record| {
        vault.settings().drift_daily_notes && record.reading.kind == Some(Kind::Daily) && record.has_prose_lines
    });
    let card = |record: &Record| {
        Some(Card {
            path: record.note.path.clone(),
            form: Form::Diary,
            date: Some(record.usable()?.past),
            found: found(record),
        })
    };
    dailies.filter_map(card).collect()
}
