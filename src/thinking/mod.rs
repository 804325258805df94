//! Today's note: finding it, creating it from the user's template, and the one write to it.

pub mod summary;
mod template;

use crate::edit::{self, Edit, Splice};
use crate::error::Error;
use crate::run::{DateRequest, Host, Occasion};
use crate::text::decode::decode;
use crate::text::entries::{self, Entry};
use crate::vault::VaultPath;
use crate::vault::config::DailyNotes;
use crate::vault::note::{MAX_NOTE_BYTES, Unreadable};
use chrono::NaiveDate;

/// Templater starts 300 ms after a file appears.
const PATIENCE_WITH_TEMPLATER_MS: u32 = 2_000;
/// A template may prompt the user.
const PATIENCE_WITH_PROMPTS_MS: u32 = 120_000;

pub struct Today {
    pub day: NaiveDate,
    pub path: VaultPath,
    occasion: Occasion,
    heading: String,
    notes: DailyNotes,
    locale: &'static str,
    /// `None` while the note does not exist.
    text: Option<String>,
}

/// What a write added.
#[derive(Default)]
pub struct Written {
    splice: Option<Splice>,
}

impl Written {
    /// Whether an entry went in, rather than proving to be a duplicate at the last moment.
    pub fn holds(&self, markdown: &str) -> bool {
        let heading = markdown.lines().next().unwrap_or_default();
        self.splice.as_ref().is_some_and(|splice| splice.text.contains(heading))
    }
}

impl Today {
    pub async fn find(host: &Host, occasion: &Occasion) -> Result<Self, Error> {
        let day = occasion.day()?;
        host.vault().rules().config.check()?;
        host.pause().await;
        let place = host.vault().daily_place(day);
        host.pause().await;
        let heading = host.vault().settings().heading.clone();
        let locale = place.locale.unwrap_or("en");
        let name = host
            .format(vec![DateRequest { day, offset: 0, unit: 'd', format: place.notes.format.clone() }], locale)
            .await?
            .concat();
        let wanted = format!("{}/{name}.md", place.notes.folder);
        let formatted =
            VaultPath::new(wanted.trim_start_matches('/')).map_err(|_| Error::MisplacedDailyNote(wanted.clone()))?;
        let is_indexed = host.vault().record(&formatted).is_some();
        let path = place.existing.filter(|_| !is_indexed).unwrap_or(formatted);
        let mut today = Self { day, path, occasion: occasion.clone(), heading, notes: place.notes, locale, text: None };
        today.read(host).await?;
        Ok(today)
    }

    async fn read(&mut self, host: &Host) -> Result<(), Error> {
        self.text = match host.read(&self.path).await? {
            Some(file) if file.bytes.len() > MAX_NOTE_BYTES => {
                return Err(Error::PastLimit { path: self.path.to_string(), limit: Unreadable::TooLarge.to_string() });
            }
            Some(file) => {
                let saved = std::str::from_utf8(&file.bytes).is_ok().then(|| decode(file.bytes)).flatten();
                Some(file.unsaved.unwrap_or(saved.ok_or_else(|| Error::NotUtf8(self.path.to_string()))?))
            }
            None => None,
        };
        Ok(())
    }

    pub fn exists(&self) -> bool {
        self.text.is_some()
    }

    /// The entries that the section already holds for today.
    pub fn entries(&self) -> Vec<Entry> {
        edit::entries_in_section(self.text.as_deref().unwrap_or_default(), &self.heading, self.day)
    }

    /// Also those that were moved out of the section, or stand under a heading that has been changed since.
    pub fn entries_in_any_section(&self) -> impl Iterator<Item = Entry> {
        entries::find(self.text.as_deref().unwrap_or_default()).into_iter().filter(|entry| entry.run == Some(self.day))
    }

    pub fn line_of_first_entry(&self) -> Option<usize> {
        let first = self.entries_in_any_section().next()?;
        Some(self.text.as_deref()?[..first.span.start].matches('\n').count())
    }

    /// Fails as the write would, so that no model is asked in vain.
    pub fn check(&self, entries: Vec<String>) -> Result<(), Error> {
        self.edit(entries).splice(self.text.as_deref().unwrap_or_default()).map(drop)
    }

    /// Creates the note if it is missing, once it is clear that `entries` can be added to it.
    pub async fn prepare(&mut self, host: &Host, entries: Vec<String>) -> Result<(), Error> {
        if self.exists() {
            return Ok(());
        }
        let text = template::filled(host, &self.notes, &self.path, self.day, self.locale).await?;
        let (triggers, has_folder_template) = {
            let vault = host.vault();
            let config = &vault.rules().config;
            (config.templater_runs_on_creation(), config.templater_template_for(self.path.folder()).is_some())
        };
        let needs_templater =
            text.contains("<%") || (has_folder_template && crate::text::frontmatter::split(&text).1.trim().is_empty());
        // With the trigger off the app would leave the commands unfilled too, so the plugin does as the app does.
        if needs_templater && !self.occasion.in_app {
            return Err(Error::NeedsTemplater(self.path.to_string()));
        }
        self.edit(entries).splice(&text)?;
        if !self.occasion.writes() {
            self.text = Some(text);
            return Ok(());
        }
        let must_settle = triggers && needs_templater;
        let patience = match () {
            () if must_settle => PATIENCE_WITH_PROMPTS_MS,
            () if self.occasion.in_app && (triggers || needs_templater) => PATIENCE_WITH_TEMPLATER_MS,
            () => 0,
        };
        if !host.create(&self.path, text, patience).await? && must_settle {
            return Err(Error::TemplaterBusy(self.path.to_string()));
        }
        self.read(host).await
    }

    /// Adds all of a run's entries in one write, and checks that they stayed.
    pub async fn append(&mut self, host: &Host, entries: Vec<String>) -> Result<Written, Error> {
        if entries.is_empty() {
            return Ok(Written::default());
        }
        self.prepare(host, entries.clone()).await?;
        let edit = self.edit(entries);
        // Tried here first, so that a refusal keeps its own words instead of coming back as the host's failure.
        let mut splice = edit.splice(self.text.as_deref().unwrap_or_default())?;
        if self.occasion.writes() {
            splice = host.edit(&self.path, edit).await?;
            self.read(host).await?;
            let present = self.entries();
            if entries::find(&splice.text).iter().any(|added| present.iter().all(|entry| entry.topic != added.topic)) {
                return Err(Error::Overwritten(self.path.to_string()));
            }
        }
        Ok(Written { splice: Some(splice).filter(|splice| !splice.text.is_empty()) })
    }

    fn edit(&self, entries: Vec<String>) -> Edit {
        Edit::Append { heading: self.heading.clone(), day: self.day, entries }
    }
}
