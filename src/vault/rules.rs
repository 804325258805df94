//! The settings and Obsidian's configuration, applied to one note.

use super::boundary::{Boundary, Exclusion};
use super::config::{Config, DailyNotes};
use super::daily_name::DailyNames;
use super::dates::{self, Dates, Undated};
use super::kind::{self, Ground, Kind, Placement};
use super::note::Note;
use super::path::{Folder, tidy};
use crate::settings::Settings;

/// How a note is read under the present rules.
#[derive(Clone, Debug)]
pub struct Reading {
    pub exclusion: Option<Exclusion>,
    pub kind: Option<Kind>,
    pub ground: Ground,
    pub dates: Result<Dates, Undated>,
    /// The day for which it is named, with no title after it.
    pub named_day: Option<chrono::NaiveDate>,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub settings: Settings,
    pub config: Config,
    /// Revenant's settings over Obsidian's. `None` if neither places daily notes.
    pub daily_notes: Option<DailyNotes>,
    pub daily_names: DailyNames,
    pub boundary: Boundary,
    own_folders: Vec<Folder>,
    daily_folder: Option<Folder>,
}

impl Rules {
    pub fn new(settings: Settings, config: Config) -> Self {
        let configured = config.daily_notes();
        let is_placed = configured.is_some() || !settings.daily_folder.is_empty();
        let mut daily = configured.unwrap_or_default();
        for (field, own) in [
            (&mut daily.folder, &settings.daily_folder),
            (&mut daily.format, &settings.daily_format),
            (&mut daily.template, &settings.daily_template),
        ] {
            if !own.is_empty() {
                *field = tidy(own);
            }
        }
        Self {
            daily_names: DailyNames::new(&daily.format),
            boundary: Boundary::new(&settings, &config, &daily.template),
            own_folders: settings.own_folders.iter().map(|folder| Folder::from_root(folder)).collect(),
            daily_folder: (!daily.folder.is_empty()).then(|| Folder::from_root(&daily.folder)),
            daily_notes: is_placed.then_some(daily),
            settings,
            config,
        }
    }

    pub fn read(&self, note: &Note) -> Reading {
        let in_own_folder = self.own_folders.iter().any(|folder| folder.holds(&note.key));
        let may_have_title = in_own_folder || self.daily_folder.as_ref().is_some_and(|folder| folder.holds(&note.key));
        let name = self.daily_names.read(&note.key);
        let named = name.as_ref().filter(|name| may_have_title || !name.is_titled).map(|name| name.date);
        let (kind, ground) = kind::of(
            note,
            &Placement { own_types: &self.settings.own_types, in_own_folder, is_named_for_date: named.is_some() },
        );
        let dates = dates::of(note, named.filter(|_| kind == Some(Kind::Daily)), &self.settings);
        let named_day = name.as_ref().filter(|name| !name.is_titled).map(|name| name.date);
        let known = dates.as_ref().ok();
        let days = [known.map(|dates| dates.past), known.map(|dates| dates.effective), name.map(|name| name.date)];
        Reading { exclusion: self.boundary.exclusion(note, &days, &self.settings), kind, ground, dates, named_day }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Settings::default(), Config::default())
    }
}
