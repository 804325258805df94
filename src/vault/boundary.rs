//! The injection boundary: which notes may be a source at all.

use super::config::Config;
use super::note::Note;
use super::path::{Folder, tidy};
use super::{Record, Vault, VaultPath, copies};
use crate::settings::Settings;
use crate::text::fold::fold;
use crate::text::frontmatter::{self, Properties};
use crate::text::words::is_ideographic;
use crate::text::{eights, links};
use chrono::NaiveDate;
use regex_lite::{Regex, RegexBuilder};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Exclusion {
    #[error("flagged as a suspected injection")]
    Flagged,
    #[error("in a Clippings folder")]
    Clipping,
    #[error("muted by {0}")]
    Muted(Box<str>),
    #[error("someone else's text, by {0}")]
    Others(Box<str>),
    #[error("machinery: {0}")]
    Machinery(Box<str>),
}

/// A note that past-you may be quoted from: inside the boundary, of the user's own writing, and dated.
#[derive(Clone, Debug)]
pub struct Source {
    note: Rc<Note>,
    date: NaiveDate,
}

impl Source {
    pub fn admit(vault: &Vault, path: &VaultPath) -> Option<Self> {
        let record: &Record = vault.record(path)?;
        Some(Self { date: record.usable()?.past, note: record.note.clone() })
    }

    pub fn note(&self) -> &Note {
        &self.note
    }

    pub fn date(&self) -> NaiveDate {
        self.date
    }
}

/// Looks at the raw text, so that broken YAML cannot hide a mark, and at the properties, so that YAML escapes cannot.
pub fn holds_injection_mark(text: &str, properties: &Properties) -> bool {
    (may_be_marked(text) && is_marked_in_raw_text(text))
        || properties
            .iter()
            .any(|(key, value)| may_be_marked(value) && is_marked(value, key.starts_with("harvest_flag")))
}

/// Every mark holds "n-", and a dash before one of these words.
#[inline(never)]
fn may_be_marked(text: &str) -> bool {
    let is_at = |dash: usize, word: &[u8]| {
        text.as_bytes().get(dash + 1..=dash + word.len()).is_some_and(|there| there.eq_ignore_ascii_case(word))
    };
    eights::may_hold_pair(*b"n-", text.as_bytes())
        && eights::find_all(b'-', text.as_bytes()).any(|dash| is_at(dash, b"suspect") || is_at(dash, b"error"))
}

#[cold]
#[inline(never)]
fn is_marked_in_raw_text(text: &str) -> bool {
    let mut in_flag = false;
    text.lines().any(|line| {
        let continues_value = line.is_empty() || line.starts_with([' ', '\t', '-']);
        in_flag = (in_flag && continues_value) || line.to_ascii_lowercase().contains("harvest_flag");
        is_marked(line, in_flag)
    })
}

#[cold]
#[inline(never)]
fn is_marked(text: &str, in_flag: bool) -> bool {
    let lower = text.to_ascii_lowercase();
    lower.contains("injection-suspect")
        || lower.contains("injection-screen-error")
        || (in_flag && lower.contains("screen-error"))
}

/// A rule in the form for matching, with the words in which the user wrote it.
type Rules<T> = Vec<(T, String)>;

fn rules<T>(typed: &[String], prepare: impl Fn(&str) -> T) -> Rules<T> {
    typed.iter().map(|typed| (prepare(typed), typed.clone())).collect()
}

fn first<T>(rules: &Rules<T>, what: &str, matches: impl Fn(&T) -> bool) -> Option<String> {
    if rules.is_empty() { None } else { first_of_some(rules, what, &matches) }
}

/// Apart, since most lists are empty, and a browser compiles only the functions that run.
#[inline(never)]
fn first_of_some<T>(rules: &Rules<T>, what: &str, matches: &dyn Fn(&T) -> bool) -> Option<String> {
    rules.iter().find(|(rule, _)| matches(rule)).map(|(_, typed)| format!("{what} {typed}"))
}

/// A tag, person or topic as typed in a setting. Case, a leading `#` and link brackets do not matter.
pub fn label(typed: &str) -> String {
    fold(links::unwrap(typed).trim_start_matches('#').trim())
}

#[derive(Clone, Debug)]
enum Filter {
    Prefix(String),
    Pattern(Regex),
}

impl Filter {
    fn holds(&self, path: &VaultPath) -> bool {
        match self {
            Self::Prefix(prefix) => fold(path.as_str()).starts_with(prefix),
            Self::Pattern(pattern) => pattern.is_match(&fold(path.as_str())),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Boundary {
    clippings: Folder,
    muted_notes: Rules<String>,
    muted_folders: Rules<Folder>,
    muted_tags: Rules<String>,
    muted_people: Rules<String>,
    muted_words: Rules<String>,
    excluded_files: Rules<Filter>,
    others_folders: Rules<Folder>,
    others_tags: Rules<String>,
    others_categories: Rules<String>,
    others_properties: Rules<String>,
    machinery_folders: Rules<Folder>,
    daily_template: String,
    aphorism_notes: [String; 2],
    /// Patterns among Obsidian's Excluded files that cannot be run here.
    unsupported_filters: Vec<String>,
}

impl Boundary {
    pub fn new(settings: &Settings, config: &Config, daily_template: &str) -> Self {
        let mut excluded_files = Vec::new();
        let mut unsupported_filters = Vec::new();
        for typed in config.excluded_files().filter(|_| settings.mute_excluded_files) {
            let filter = match typed.strip_prefix('/').and_then(|rest| rest.strip_suffix('/')) {
                Some(pattern) => {
                    RegexBuilder::new(&fold_literals(pattern)).case_insensitive(true).build().map(Filter::Pattern)
                }
                None => Ok(Filter::Prefix(fold(typed))),
            };
            match filter {
                Ok(filter) => excluded_files.push((filter, typed.to_owned())),
                Err(_) => unsupported_filters.push(typed.to_owned()),
            }
        }
        let note_key = |typed: &str| {
            fold(links::without_extension(&tidy(typed.trim().trim_start_matches("[[").trim_end_matches("]]"))))
        };
        let template_folders = config.template_folders().map(|folder| (Folder::from_root(&folder), folder));
        Self {
            clippings: Folder::anywhere("Clippings"),
            muted_notes: rules(&settings.muted_notes, note_key),
            muted_folders: rules(&settings.muted_folders, Folder::anywhere),
            muted_tags: rules(&settings.muted_tags, label),
            muted_people: rules(&settings.muted_people, |typed| label(links::base_name(links::unwrap(typed)))),
            muted_words: rules(&settings.muted_words, label),
            excluded_files,
            others_folders: rules(&settings.others_folders, Folder::anywhere),
            others_tags: rules(&settings.others_tags, label),
            others_categories: rules(&settings.others_categories, label),
            others_properties: rules(&settings.others_properties, |typed| fold(typed.trim_end_matches(':'))),
            machinery_folders: rules(&settings.machinery_folders, Folder::anywhere)
                .into_iter()
                .chain(template_folders)
                .collect(),
            daily_template: note_key(daily_template),
            aphorism_notes: [&settings.aphorisms_path, &settings.aphorism_preferences_path].map(|path| note_key(path)),
            unsupported_filters,
        }
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let warning = |filter| {
            format!(
                "The pattern {filter} among Obsidian's excluded files is not supported, so its notes are not muted. Mute them in Revenant's settings."
            )
        };
        self.unsupported_filters.iter().map(warning)
    }

    /// `dates` are all those by which the note could be cited or count as current.
    pub fn exclusion(&self, note: &Note, dates: &[Option<NaiveDate>], settings: &Settings) -> Option<Exclusion> {
        if note.is_flagged {
            return Some(Exclusion::Flagged);
        }
        let muted_date =
            || settings.muted_dates.iter().find(|range| dates.iter().flatten().any(|&date| range.contains(date)));
        let muted =
            self.muted(note).or_else(|| muted_date().map(|range| format!("the dates {}", String::from(range.clone()))));
        let copy =
            || (settings.skip_copies && copies::is_one(&note.key)).then(|| "a sync-conflict or backup copy".to_owned());
        muted
            .map(|rule| Exclusion::Muted(rule.into()))
            .or_else(|| self.clippings.holds(&note.key).then_some(Exclusion::Clipping))
            .or_else(|| self.machinery(note).or_else(copy).map(|rule| Exclusion::Machinery(rule.into())))
            .or_else(|| self.others(note).map(|rule| Exclusion::Others(rule.into())))
    }

    /// Whether Obsidian's excluded files hold a file of any type.
    pub fn filters_out(&self, path: &VaultPath) -> bool {
        self.excluded_files.iter().any(|(filter, _)| filter.holds(path))
    }

    /// Whether a note is a clipping or someone else's text, whatever else it is excluded for.
    pub fn is_foreign(&self, note: &Note) -> bool {
        self.clippings.holds(&note.key) || self.others(note).is_some()
    }

    fn muted(&self, note: &Note) -> Option<String> {
        let opts_out = note
            .properties
            .values("revenant")
            .any(|value| matches!(fold(value).as_str(), "false" | "no" | "off" | "0"));
        let names_person =
            |person: &String| note.name_key() == person || note.links.iter().any(|link| link.name_key() == *person);
        opts_out
            .then(|| "revenant: false".to_owned())
            .or_else(|| first(&self.muted_notes, "the note", |key| is_named(note, key)))
            .or_else(|| first(&self.muted_folders, "the folder", |folder| folder.holds(&note.key)))
            .or_else(|| first(&self.muted_tags, "the tag", |tag| note.has_tag_within(tag)))
            .or_else(|| first(&self.muted_people, "the person", names_person))
            .or_else(|| first(&self.excluded_files, "Obsidian's excluded files:", |filter| filter.holds(&note.path)))
            .or_else(|| if self.muted_words.is_empty() { None } else { self.muted_word(note) })
    }

    #[inline(never)]
    fn muted_word(&self, note: &Note) -> Option<String> {
        let text = format!("{} {} {}", note.path.name(), frontmatter::split(note.text()).0, note.own_body());
        let text = fold(&crate::text::fold::collapse_whitespace(&text));
        first(&self.muted_words, "the word", |word| holds_word(&text, word))
    }

    fn machinery(&self, note: &Note) -> Option<String> {
        let is_template = !self.daily_template.is_empty() && is_named(note, &self.daily_template);
        let is_a_drawing = note.key.ends_with(".excalidraw") || note.properties.has("excalidraw-plugin");
        is_template
            .then(|| "the daily-note template".to_owned())
            .or_else(|| is_a_drawing.then(|| "an Excalidraw drawing".to_owned()))
            .or_else(|| self.aphorism_notes.iter().any(|key| **key == *note.key).then(|| "the aphorisms".to_owned()))
            .or_else(|| first(&self.machinery_folders, "the folder", |folder| folder.holds(&note.key)))
    }

    fn others(&self, note: &Note) -> Option<String> {
        let categories = || note.properties.values("category").chain(note.properties.values("categories"));
        first(&self.others_folders, "the folder", |folder| folder.holds(&note.key))
            .or_else(|| first(&self.others_tags, "the tag", |tag| note.has_tag_within(tag)))
            .or_else(|| {
                first(&self.others_categories, "the category", |category| {
                    categories().any(|value| label(value) == *category)
                })
            })
            .or_else(|| first(&self.others_properties, "the property", |key| note.properties.has(key)))
    }
}

/// The pattern engine folds ASCII only, and is run on folded paths.
pub(super) fn fold_literals(pattern: &str) -> String {
    pattern.chars().map(|c| if c.is_ascii() { c.to_string() } else { fold(&c.to_string()) }).collect()
}

/// `key` is a folded path, or a name alone.
fn is_named(note: &Note, key: &str) -> bool {
    *note.key == *key || note.name_key() == key
}

fn holds_word(text: &str, word: &str) -> bool {
    let is_letter = |c: char| c.is_alphanumeric() && !is_ideographic(c);
    let runs_on = |before: &str, after: &str| before.ends_with(is_letter) && after.starts_with(is_letter);
    !word.is_empty()
        && text
            .match_indices(word)
            .any(|(at, _)| !runs_on(&text[..at], word) && !runs_on(word, &text[at + word.len()..]))
}
