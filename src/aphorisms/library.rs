//! The two notes that hold the collection and the preferences, or the built-in texts that stand in for them.

use super::preferences::{self, Preferences};
use crate::error::Error;
use crate::run::Host;
use crate::text::links::without_extension;
use crate::vault::path::tidy;
use crate::vault::{Vault, VaultPath};

const STARTER: &str = include_str!("starter.md");

pub struct Sheet {
    pub path: VaultPath,
    pub text: String,
    pub exists: bool,
    was_missing: bool,
}

impl Sheet {
    async fn read(host: &Host, typed: &str, built_in: &str) -> Result<Self, Error> {
        let path = path_of(&host.vault(), typed)?;
        let text = host.read_text(&path).await?;
        Ok(Self {
            path,
            exists: text.is_some(),
            was_missing: text.is_none(),
            text: text.unwrap_or_else(|| built_in.into()),
        })
    }

    /// Changes only the lines that differ. The first write copies the built-in text into the vault.
    pub async fn save(&mut self, host: &Host, wanted: String, writes: bool) -> Result<(), Error> {
        if writes && wanted != self.text {
            // If another run has just made the copy, this change goes on top of that one.
            if self.exists || !host.add(&self.path, &wanted, None).await? {
                host.rewrite(&self.path, &self.text, &wanted).await?;
            }
            self.exists = true;
        }
        self.text = wanted;
        Ok(())
    }
}

pub fn collection_path(vault: &Vault) -> Result<VaultPath, Error> {
    path_of(vault, &vault.settings().aphorisms_path)
}

/// A note whose name differs only in case is the same note on most disks.
fn path_of(vault: &Vault, typed: &str) -> Result<VaultPath, Error> {
    let wanted = VaultPath::new(&format!("{}.md", without_extension(&tidy(typed))))?;
    let key = crate::text::fold::fold(wanted.without_extension());
    Ok(vault
        .find(wanted.as_str())
        .ok()
        .filter(|record| *record.note.key == key)
        .map_or(wanted, |record| record.note.path.clone()))
}

pub struct Library {
    pub collection: Sheet,
    pub preferences_sheet: Sheet,
    pub preferences: Preferences,
}

impl Library {
    pub async fn open(host: &Host) -> Result<Self, Error> {
        let settings = host.vault().settings().clone();
        let collection = Sheet::read(host, &settings.aphorisms_path, STARTER).await?;
        let preferences_sheet = Sheet::read(host, &settings.aphorism_preferences_path, preferences::DEFAULTS).await?;
        Ok(Self { preferences: Preferences::of(&preferences_sheet.text), collection, preferences_sheet })
    }

    /// A line for each built-in text that stood in. The defaults are news only to an action that `is_guided` by them.
    pub fn remarks(&self, is_guided: bool) -> impl Iterator<Item = String> {
        let sheets = [
            Some((&self.collection, "the built-in starter collection")),
            (is_guided || self.preferences_sheet.exists)
                .then_some((&self.preferences_sheet, "the default preferences")),
        ];
        sheets.into_iter().flatten().filter(|(sheet, _)| sheet.was_missing).map(|(sheet, built_in)| {
            match sheet.exists {
                true => format!("Created {} from {built_in}.", sheet.path),
                false => format!("Using {built_in}, since there is no {} yet.", sheet.path),
            }
        })
    }
}
