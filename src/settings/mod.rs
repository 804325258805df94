//! The user's settings. `store` reads, checks and changes them.

mod fields;
mod store;
mod values;

pub use store::{Change, Operation};
pub use values::{DateRange, MemoryMode, MinAge, ModelApi, Strength};

use crate::text::date_value::DayOrder;
use serde::Serialize;
use tsify::Tsify;

/// The version of the stored format that this release writes.
pub const FORMAT_VERSION: u32 = 1;

/// Flat, so that a field's name is all that a settings row, a flag or a suggested change needs.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    #[tsify(type = "string")]
    pub min_age: MinAge,
    pub window_days: u32,
    pub entries_per_run: u32,
    pub quote_sentences: u32,
    pub min_strength: Strength,
    pub rest_days: u32,
    pub mentions: bool,
    pub hold_painful: bool,
    pub preview: bool,

    pub bridge_recency_days: u32,
    pub technical_folders: Vec<String>,
    pub technical_tags: Vec<String>,
    pub personal_folders: Vec<String>,
    pub personal_tags: Vec<String>,

    /// No model is used while this is empty.
    pub model_url: String,
    pub model_api: ModelApi,
    pub model_name: String,
    /// The name of a secret in Obsidian's secret storage. The key itself is never a setting.
    pub model_key_name: String,
    pub model_timeout_seconds: u32,
    /// Estimated from the server's address when 0.
    pub model_context_tokens: u32,

    pub capture_on: bool,
    /// Projects that have no note, each as `Name` or `CODE: Name`.
    pub projects: Vec<String>,

    pub aphorisms_on: bool,
    pub aphorisms_path: String,
    pub aphorism_preferences_path: String,
    pub allow_wikiquote: bool,
    pub wikiquote_url: String,

    pub drift_on: bool,
    pub conversations_folder: String,
    pub drift_daily_notes: bool,

    pub assistant_on: bool,
    pub assistant_read_only: bool,
    pub assistant_step_cap: u32,
    pub memory: MemoryMode,

    pub heading: String,
    /// These three are detected when empty.
    pub daily_folder: String,
    pub daily_format: String,
    pub daily_template: String,

    pub own_folders: Vec<String>,
    pub own_types: Vec<String>,
    pub created_keys: Vec<String>,
    pub day_order: DayOrder,
    pub updated_makes_current: bool,
    pub ignore_updated: bool,
    pub ignored_topics: Vec<String>,

    pub others_folders: Vec<String>,
    pub others_tags: Vec<String>,
    pub others_categories: Vec<String>,
    pub others_properties: Vec<String>,
    pub machinery_folders: Vec<String>,
    pub skip_copies: bool,

    pub mute_excluded_files: bool,
    pub muted_notes: Vec<String>,
    pub muted_folders: Vec<String>,
    pub muted_tags: Vec<String>,
    pub muted_people: Vec<String>,
    pub muted_words: Vec<String>,
    #[tsify(type = "string[]")]
    pub muted_dates: Vec<DateRange>,

    pub not_my_words: Vec<String>,
    pub dull_quotes: Vec<String>,
    pub dull_topics: Vec<String>,
    pub settled_topics: Vec<String>,

    /// Stored fields that this release does not know. They are written back untouched.
    #[serde(skip)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        let list = |items: &str| items.split(", ").map(String::from).collect();
        Self {
            min_age: MinAge::Months(6),
            window_days: 14,
            entries_per_run: 3,
            quote_sentences: 2,
            min_strength: Strength::Any,
            rest_days: 90,
            mentions: false,
            hold_painful: true,
            preview: false,
            bridge_recency_days: 30,
            technical_folders: list("Tech"),
            technical_tags: list("tech, code, infra, ai, programming, software, engineering, devops"),
            personal_folders: list("Journal, Areas"),
            personal_tags: list("health, philosophy, habits, people, family, relationships, personal"),
            model_url: String::new(),
            model_api: ModelApi::Openai,
            model_name: String::new(),
            model_key_name: String::new(),
            model_timeout_seconds: 60,
            model_context_tokens: 0,
            capture_on: true,
            projects: Vec::new(),
            aphorisms_on: true,
            aphorisms_path: "Revenant/Aphorisms.md".into(),
            aphorism_preferences_path: "Revenant/Aphorism preferences.md".into(),
            allow_wikiquote: false,
            wikiquote_url: "https://en.wikiquote.org/w/api.php".into(),
            drift_on: true,
            conversations_folder: String::new(),
            drift_daily_notes: true,
            assistant_on: true,
            assistant_read_only: false,
            assistant_step_cap: 40,
            memory: MemoryMode::On,
            heading: "Thinking".into(),
            daily_folder: String::new(),
            daily_format: String::new(),
            daily_template: String::new(),
            own_folders: Vec::new(),
            own_types: Vec::new(),
            created_keys: list("created, date created, date_created, created_at"),
            day_order: DayOrder::Unset,
            updated_makes_current: false,
            ignore_updated: false,
            ignored_topics: Vec::new(),
            others_folders: list("Readwise"),
            others_tags: list("clippings"),
            others_categories: list("Clippings"),
            others_properties: list("generator"),
            machinery_folders: list("Templates, _Templates, /Revenant"),
            skip_copies: true,
            mute_excluded_files: true,
            muted_notes: Vec::new(),
            muted_folders: Vec::new(),
            muted_tags: Vec::new(),
            muted_people: Vec::new(),
            muted_words: Vec::new(),
            muted_dates: Vec::new(),
            not_my_words: Vec::new(),
            dull_quotes: Vec::new(),
            dull_topics: Vec::new(),
            settled_topics: Vec::new(),
            unknown: serde_json::Map::new(),
        }
    }
}

impl Settings {
    /// The rules that a field's type does not express.
    fn check(&self) -> Result<(), String> {
        let ranges = [
            (self.window_days, 0..=36_500),
            (self.entries_per_run, 1..=20),
            (self.quote_sentences, 1..=2),
            (self.model_timeout_seconds, 1..=3600),
            (self.model_context_tokens, 0..=10_000_000),
            (self.assistant_step_cap, 1..=500),
            (self.rest_days, 0..=36_500),
            (self.bridge_recency_days, 0..=36_500),
        ];
        if let Some((_, range)) = ranges.iter().find(|(value, range)| !range.contains(value)) {
            return Err(format!("use a whole number from {} to {}", range.start(), range.end()));
        }
        if self.heading.is_empty()
            || self.heading.contains(['\n', '\r'])
            || self.heading.starts_with('#')
            || self.heading.ends_with('#')
            || crate::text::live::is_live(&self.heading)
        {
            return Err("use one line of plain text, without the # marks".into());
        }
        if !self.daily_format.is_empty() && !crate::text::date_format::DateFormat::new(&self.daily_format).names_a_day()
        {
            return Err("use a format with a year, a month and a day, such as YYYY-MM-DD".into());
        }
        if !self.model_url.is_empty() && !is_server_address(&self.model_url) {
            return Err(
                "use an address such as http://localhost:11434/v1, without a key, password or query in it".into()
            );
        }
        if !is_server_address(&self.wikiquote_url) {
            return Err("use an address such as https://en.wikiquote.org/w/api.php".into());
        }
        let notes = [&self.aphorisms_path, &self.aphorism_preferences_path];
        if notes.iter().any(|path| path.is_empty() || path.ends_with(['/', '\\'])) {
            return Err("use the path of a note".into());
        }
        let places = [&self.daily_folder, &self.daily_format, &self.daily_template, &self.conversations_folder];
        let mut paths = places.into_iter().chain(notes).chain(&self.own_folders);
        if paths.any(|path| path.split(['/', '\\']).any(|part| part.starts_with('.') && part != ".")) {
            return Err("use a path inside the vault and outside its hidden folders".into());
        }
        Ok(())
    }
}

fn is_server_address(url: &str) -> bool {
    let address = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or_default();
    address.starts_with(|c: char| c.is_alphanumeric() || c == '[')
        && !address.contains(|c: char| c.is_whitespace() || "@?#\\".contains(c))
}
