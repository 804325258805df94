//! A small card for every conversation, from which the sample is drawn. Only those drawn are then read in full.

use super::chat::Chat;
use super::json_items::Splitter;
use super::keywords::Keywords;
use super::{exports, transcript};
use crate::error::Error;
use crate::model::conversation::{self, Conversation};
use crate::run::Host;
use crate::text::cues::Cue;
use crate::text::passages;
use crate::vault::daily::Boilerplate;
use crate::vault::kind::Kind;
use crate::vault::note::{MAX_NOTE_BYTES, Unreadable};
use crate::vault::path::tidy;
use crate::vault::{Record, Vault, VaultPath};
use chrono::NaiveDate;

const PART_BYTES: u32 = 256 * 1024;
/// How much of each of the user's turns is searched.
const SEARCHED_CHARS: usize = 2000;

#[derive(Clone, Copy)]
pub enum Form {
    Diary,
    Transcript,
    Saved,
    Exported { offset: u64, length: u32 },
}

pub struct Card {
    pub path: VaultPath,
    pub form: Form,
    pub date: Option<NaiveDate>,
    /// Which keywords it holds.
    pub found: u64,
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
        let place = tidy(given.unwrap_or(&host.vault().settings().conversations_folder));
        let mut files = host.list(conversation::FOLDER).await?;
        if !place.is_empty() || given.is_some() {
            let mut named = host.list(&VaultPath::of_file(&place)?.to_string()).await?;
            named.retain(|(path, _)| path.is_note() || path.as_str() == place || is_export(path));
            if named.is_empty() {
                catalogue.remarks.push(format!("{place} holds no Markdown transcript and no conversations.json."));
            }
            files.extend(named);
            files.sort();
            files.dedup();
        }
        for (path, size) in files.iter().filter(|(path, _)| path != target) {
            match cards_in(host, path, *size, keywords).await {
                Ok(cards) => catalogue.cards.extend(cards),
                Err(cause) => catalogue.remarks.push(format!("Skipped {path}, because {cause}.")),
            }
        }
        let is_listed =
            |path: &VaultPath| path == target || files.binary_search_by(|(other, _)| other.cmp(path)).is_ok();
        catalogue.cards.extend(
            diaries(&host.vault(), keywords)
                .into_iter()
                .filter(|card| !is_listed(&card.path) && card.date <= Some(today)),
        );
        catalogue.cards.sort_by_key(|card| std::cmp::Reverse(card.date));
        Ok(catalogue)
    }
}

/// Large exports come as `conversations-000.json` and so on, among other JSON files.
fn is_export(path: &VaultPath) -> bool {
    path.extension() == "json" && path.file_name().to_lowercase().starts_with("conversations")
}

fn diaries(vault: &Vault, keywords: &Keywords) -> Vec<Card> {
    let found = vault.terms_found(&keywords.all().collect::<Vec<_>>());
    let dailies = vault.records().filter(|record| {
        vault.settings().drift_daily_notes && record.reading.kind == Some(Kind::Daily) && record.note.has_prose_lines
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

/// The error completes "it was skipped, because …".
async fn cards_in(host: &Host, path: &VaultPath, size: u64, keywords: &Keywords) -> Result<Vec<Card>, String> {
    let card = |form: Form, chat: &Chat| {
        let searched = std::iter::once(&chat.title).chain(&chat.said);
        let found = searched.map(|text| {
            keywords.found_in(&text[..text.char_indices().nth(SEARCHED_CHARS).map_or(text.len(), |(at, _)| at)])
        });
        (!chat.said.is_empty()).then(|| Card {
            path: path.clone(),
            form,
            date: chat.date,
            found: found.fold(0, |all, some| all | some),
        })
    };
    let is_saved = path.folder() == conversation::FOLDER && path.extension() == "json";
    if path.is_note() && size > MAX_NOTE_BYTES as u64 {
        return Err(format!("it is {}", Unreadable::TooLarge));
    }
    if is_saved || path.is_note() {
        let form = if is_saved { Form::Saved } else { Form::Transcript };
        return Ok(read(host, path, form).await?.and_then(|chat| card(form, &chat)).into_iter().collect());
    }
    let (mut cards, mut splitter) = (Vec::new(), Splitter::default());
    for offset in (0..size).step_by(PART_BYTES as usize) {
        let part = host.read_part(path, offset, PART_BYTES).await.map_err(|error| error.to_string())?;
        splitter.take(&part, &mut |offset, item| {
            cards.extend(card(Form::Exported { offset, length: item.len() as u32 }, &exports::read(item)?));
            Ok(())
        })?;
        host.pause().await;
    }
    splitter.finish().map(|()| cards)
}

/// `None` if it is outside the boundary, or no longer there.
pub async fn open(host: &Host, card: &Card) -> Option<Chat> {
    read(host, &card.path, card.form).await.ok().flatten()
}

async fn read(host: &Host, path: &VaultPath, form: Form) -> Result<Option<Chat>, String> {
    let bytes = match form {
        Form::Exported { offset, length } => host.read_part(path, offset, length).await,
        _ => host.read(path).await.map(|file| file.map(|file| file.latest()).unwrap_or_default()),
    };
    let bytes = bytes.map_err(|error| error.to_string())?;
    let vault = host.vault();
    let is_flagged =
        crate::vault::boundary::holds_injection_mark(&String::from_utf8_lossy(&bytes), &Default::default());
    let chat = match form {
        _ if is_flagged => return Ok(None),
        Form::Saved => Conversation::from_json(bytes)?.into(),
        Form::Exported { .. } => exports::read(&bytes)?,
        Form::Diary | Form::Transcript => {
            let record = vault.trial(path, bytes).map_err(|reason| format!("it is {reason}"))?;
            return Ok(record.is_inside().then(|| from_note(&vault, &record, form)));
        }
    };
    Ok(is_admitted(&vault, path, &chat, form).then_some(chat))
}

/// Judges a conversation that is no note as a note in its place would be judged.
fn is_admitted(vault: &Vault, path: &VaultPath, chat: &Chat, form: Form) -> bool {
    let date = chat.date.map(|date| format!("date: {date}\n")).unwrap_or_default();
    let text = format!("---\n{date}---\n{}", chat.texts().collect::<Vec<_>>().join("\n\n").replace('\0', ""));
    vault
        .stand_in(path, text)
        .is_some_and(|record| record.is_inside() || (matches!(form, Form::Saved) && !record.is_sealed()))
}

fn from_note(vault: &Vault, record: &Record, form: Form) -> Chat {
    let note = &record.note;
    let named = vault.rules().daily_names.read(&note.key).map(|name| name.date);
    let date = record.reading.dates.as_ref().ok().map(|dates| dates.past).or(named);
    if matches!(form, Form::Transcript) {
        return Chat { date, ..transcript::read(note) };
    }
    let boilerplate = Boilerplate::of(vault);
    let is_painful =
        vault.settings().hold_painful && note.passages().iter().any(|passage| passage.stance.has(Cue::Painful));
    let own = note.passages().iter().zip(passages::disowned(note.passages(), &vault.settings().not_my_words));
    let own = own.filter(|(passage, is_disowned)| {
        passage.is_quotable && !is_disowned && !is_painful && !boilerplate.holds(passage)
    });
    Chat {
        title: note.path.name().into(),
        date,
        said: own.map(|(passage, _)| passage.text().into()).collect(),
        rest: vec![note.text().into()],
        is_diary: true,
        ..Chat::default()
    }
}
