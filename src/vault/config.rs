//! What Obsidian's own settings files say about daily notes, templates and excluded files.

use super::path::tidy;
use crate::error::Error;
use crate::text::decode::decode;
use crate::text::json::{self, items};
use serde_json::Value;
use std::collections::BTreeMap;

const APP: &str = "app.json";
const DAILY_NOTES: &str = "daily-notes.json";
const TEMPLATES: &str = "templates.json";
const CORE_PLUGINS: &str = "core-plugins.json";
const COMMUNITY_PLUGINS: &str = "community-plugins.json";
const PERIODIC_NOTES: &str = "plugins/periodic-notes/data.json";
const TEMPLATER: &str = "plugins/templater-obsidian/data.json";
/// Not a file: newer Templater releases keep their creation trigger in local storage.
const TEMPLATER_LOCAL: &str = "templater-local-settings";

/// The files, relative to the config folder, that the host should pass on.
pub const CONFIG_FILES: [&str; 7] =
    [APP, DAILY_NOTES, TEMPLATES, CORE_PLUGINS, COMMUNITY_PLUGINS, PERIODIC_NOTES, TEMPLATER];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DailyNotes {
    pub folder: String,
    pub format: String,
    pub template: String,
    /// In Periodic Notes a bare `{{date}}` has the daily-note format.
    pub is_periodic: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    files: BTreeMap<String, Result<Value, String>>,
}

impl Config {
    /// `None` says that the file is absent.
    pub fn set(&mut self, file: &str, bytes: Option<Vec<u8>>) {
        let parse = |bytes| match decode(bytes) {
            Some(text) if text.trim().is_empty() => Ok(Value::Null),
            Some(text) => serde_json::from_str(&text).map_err(|error| format!("it is not valid JSON ({error})")),
            None => Err("it is not UTF-8 text".to_owned()),
        };
        match bytes {
            Some(bytes) => self.files.insert(file.into(), parse(bytes)),
            None => self.files.remove(file),
        };
    }

    /// A run must not go on without a file that may exclude notes or place today's note.
    pub fn check(&self) -> Result<(), Error> {
        let is_needed = |file: &str| {
            matches!(file, APP | DAILY_NOTES) || (file == PERIODIC_NOTES && self.is_enabled("periodic-notes"))
        };
        let damaged = self
            .files
            .iter()
            .filter(|(file, _)| is_needed(file))
            .find_map(|(file, parsed)| Some((file, parsed.as_ref().err()?)));
        damaged.map_or(Ok(()), |(file, cause)| Err(Error::DamagedConfig { file: file.clone(), cause: cause.clone() }))
    }

    fn file(&self, name: &str) -> &Value {
        self.files.get(name).and_then(|parsed| parsed.as_ref().ok()).unwrap_or(&Value::Null)
    }

    /// Without a list of enabled plugins, a plugin's settings are taken to be in force.
    fn is_enabled(&self, plugin: &str) -> bool {
        self.file(COMMUNITY_PLUGINS).as_array().is_none_or(|enabled| enabled.iter().any(|id| id == plugin))
    }

    pub fn daily_notes(&self) -> Option<DailyNotes> {
        let periodic = self.file(PERIODIC_NOTES);
        let sets = items(&periodic["calendarSets"]);
        let active_set = sets.iter().find(|set| set["id"] == periodic["activeCalendarSet"]).or(sets.first());
        let periodic = active_set.map_or(&periodic["daily"], |set| &set["day"]);
        let is_periodic = periodic["enabled"] == true && self.is_enabled("periodic-notes");
        let source = if is_periodic { periodic } else { self.file(DAILY_NOTES) };
        let template = if source["templatePath"].is_string() { &source["templatePath"] } else { &source["template"] };
        let daily = DailyNotes {
            folder: path(&source["folder"]),
            format: path(&source["format"]),
            template: path(template),
            is_periodic,
        };
        let is_on = is_periodic || self.file(CORE_PLUGINS)["daily-notes"] != false;
        (is_on && daily != DailyNotes::default()).then_some(daily)
    }

    pub fn template_folders(&self) -> impl Iterator<Item = String> {
        [&self.file(TEMPLATES)["folder"], &self.file(TEMPLATER)["templates_folder"]]
            .into_iter()
            .map(path)
            .filter(|folder| !folder.is_empty())
    }

    pub fn excluded_files(&self) -> impl Iterator<Item = &str> {
        items(&self.file(APP)["userIgnoreFilters"])
            .iter()
            .filter_map(Value::as_str)
            .map(str::trim)
            .filter(|filter| !filter.is_empty())
    }

    /// Whether Templater rewrites a note just after it is created.
    pub fn templater_runs_on_creation(&self) -> bool {
        let switch = |file| self.file(file)["trigger_on_file_creation"].as_bool();
        self.is_enabled("templater-obsidian") && switch(TEMPLATER_LOCAL).or(switch(TEMPLATER)) == Some(true)
    }

    /// The template that Templater puts into an empty new note in `folder`.
    pub fn templater_template_for(&self, folder: &str) -> Option<String> {
        let templater = self.file(TEMPLATER);
        let applies = |rule: &&Value| {
            let parent = path(&rule["folder"]);
            rule["folder"] == "/" || (!parent.is_empty() && format!("{folder}/").starts_with(&format!("{parent}/")))
        };
        let rule = items(&templater["folder_templates"])
            .iter()
            .filter(applies)
            .max_by_key(|rule| path(&rule["folder"]).len())?;
        let is_on = templater["enable_folder_templates"] != false && self.templater_runs_on_creation();
        Some(path(&rule["template"])).filter(|template| is_on && !template.is_empty())
    }
}

fn path(value: &Value) -> String {
    tidy(json::text(value))
}
