//! Where the vault keeps its daily notes, and their template.

use super::config::DailyNotes;
use super::note::Note;
use super::path::Folder;
use super::{Vault, VaultPath};
use crate::order::Order;
use chrono::NaiveDate;
use std::collections::BTreeMap;
use std::rc::Rc;

const DEFAULT_FORMAT: &str = "YYYY-MM-DD";
/// How many of the latest dailies vote on the folder and name style.
const RECENT_DAILIES: usize = 30;

pub struct DailyPlace {
    pub notes: DailyNotes,
    /// The language of the latest daily note's name, for a host that has no language of its own.
    pub locale: Option<&'static str>,
    /// A note for the day that is already there, though its name may be in another language.
    pub existing: Option<VaultPath>,
}

impl Vault {
    pub fn daily_place(&self, today: NaiveDate) -> DailyPlace {
        let rules = self.rules();
        let mut named: Vec<_> =
            self.records().filter(|record| record.reading.named_day.is_some_and(|day| day <= today)).collect();
        named.order_by_key(|record| std::cmp::Reverse(record.reading.named_day));
        let dailies = || named.iter().filter_map(|record| Some((rules.daily_names.read(&record.note.key)?, record)));

        let mut notes = rules.daily_notes.clone().unwrap_or_else(|| {
            // Today's note has no vote, so that creating it cannot move it.
            let voters =
                dailies().filter(|(name, record)| name.date < today && record.is_own() && !name.format.contains("HH"));
            let mut votes = BTreeMap::<(&str, &str), (usize, NaiveDate)>::new();
            for (name, record) in voters.take(RECENT_DAILIES) {
                let folder = record
                    .note
                    .path
                    .as_str()
                    .rsplitn(name.format.matches('/').count() + 2, '/')
                    .nth(name.format.matches('/').count() + 1);
                votes.entry((folder.unwrap_or_default(), name.format)).or_insert((0, name.date)).0 += 1;
            }
            let (folder, format) =
                votes.into_iter().max_by_key(|(_, votes)| *votes).map_or(("", ""), |(place, _)| place);
            let own_format = &rules.settings.daily_format;
            let format = if own_format.is_empty() { format } else { own_format };
            DailyNotes {
                folder: folder.into(),
                format: format.into(),
                template: rules.settings.daily_template.clone(),
                is_periodic: false,
            }
        });
        if notes.format.is_empty() {
            notes.format = DEFAULT_FORMAT.into();
        }
        let folder = Folder::from_root(&notes.folder);
        // A folder that differs only in letter case is the same folder on most disks.
        let inside =
            || self.records().filter(|record| folder.holds(&record.note.key)).map(|record| record.note.path.as_str());
        if let Some(path) = inside().next().filter(|_| !inside().any(|path| path.starts_with(&notes.folder))) {
            notes.folder = path.split('/').take(notes.folder.split('/').count()).collect::<Vec<_>>().join("/");
        }
        let depth = notes.folder.split('/').filter(|part| !part.is_empty()).count() + notes.format.matches('/').count();
        let mut in_place = dailies().filter(|(name, record)| {
            name.format == notes.format
                && folder.holds(&record.note.key)
                && record.note.key.matches('/').count() == depth
        });
        let latest = in_place.next();
        DailyPlace {
            locale: latest.as_ref().and_then(|(name, _)| name.locale),
            existing: latest.filter(|(name, _)| name.date == today).map(|(_, record)| record.note.path.clone()),
            notes,
        }
    }

    /// The note whose text new daily notes start with.
    pub fn daily_template(&self) -> Option<&Rc<Note>> {
        let rules = self.rules();
        let (template, folder) = rules
            .daily_notes
            .as_ref()
            .map_or((&rules.settings.daily_template, ""), |daily| (&daily.template, &daily.folder));
        match template.as_str() {
            "" => self.resolve(&rules.config.templater_template_for(folder)?, ""),
            template => self.resolve(template, ""),
        }
    }
}
