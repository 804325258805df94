//! Keeps settings pointing at a note or folder that was renamed, so that what was muted stays muted.

use super::Vault;
use super::boundary::label;
use super::path::tidy;
use crate::settings::{Change, Operation};
use crate::text::fold::fold;
use crate::text::links::{base_name, unwrap, without_extension};

impl Vault {
    /// The changes to the settings that follow from renaming `from` to `to`.
    pub fn changes_after_rename(&self, from: &str, to: &str) -> Vec<Change> {
        let settings = self.settings();
        let is_note = without_extension(from).len() < from.len();
        let mut changes = Vec::new();
        // A rule of one name may cover other notes or folders too, so the new path joins it rather than replacing it.
        let mut follow = |key: &str, typed: &str, matches_by_name: bool| {
            let is_name = matches_by_name && !typed.contains(['/', '\\']);
            if let Some(path) = moved(typed, from, to).filter(|_| !is_name) {
                changes.push(Change { operation: Operation::Remove, ..Change::set(key, typed) });
                changes.push(Change::add(key, path));
            } else if matches_by_name && ends_with_parts(from, unwrap(typed)) && !ends_with_parts(to, unwrap(typed)) {
                changes.push(Change::add(key, if key == "mutedPeople" { base_name(to) } else { to }));
            }
        };
        settings
            .muted_notes
            .iter()
            .filter(|typed| is_note || typed.contains('/'))
            .for_each(|typed| follow("mutedNotes", typed, true));
        if is_note {
            settings.muted_people.iter().for_each(|typed| follow("mutedPeople", typed, true));
            changes.extend(self.feedback_after_rename(base_name(from), base_name(to)));
        } else {
            settings.own_folders.iter().for_each(|typed| follow("ownFolders", typed, false));
            let by_name = [
                ("mutedFolders", &settings.muted_folders),
                ("othersFolders", &settings.others_folders),
                ("machineryFolders", &settings.machinery_folders),
                ("technicalFolders", &settings.technical_folders),
                ("personalFolders", &settings.personal_folders),
            ];
            for (key, folders) in by_name {
                folders.iter().for_each(|typed| follow(key, typed, true));
            }
        }
        let is_clippings = |path: &str| parts(path).last().is_some_and(|name| name == "clippings");
        if !is_note && is_clippings(from) && !is_clippings(to) {
            changes.push(Change::add("othersFolders", format!("/{to}")));
        }
        let single = [
            ("dailyFolder", &settings.daily_folder),
            ("dailyTemplate", &settings.daily_template),
            ("conversationsFolder", &settings.conversations_folder),
            ("aphorismsPath", &settings.aphorisms_path),
            ("aphorismPreferencesPath", &settings.aphorism_preferences_path),
        ];
        changes.extend(single.into_iter().filter_map(|(key, typed)| Some(Change::set(key, moved(typed, from, to)?))));
        changes
    }

    /// The old ones stay, since a tag may have that name, and links are not always updated.
    fn feedback_after_rename(&self, old: &str, new: &str) -> Vec<Change> {
        let (settings, mut changes) = (self.settings(), Vec::new());
        if fold(old) == fold(new) {
            return changes;
        }
        let topics = [
            ("dullTopics", &settings.dull_topics),
            ("settledTopics", &settings.settled_topics),
            ("ignoredTopics", &settings.ignored_topics),
        ];
        for (key, _) in topics.iter().filter(|(_, topics)| topics.iter().any(|typed| label(typed) == fold(old))) {
            changes.push(Change::add(key, new));
        }
        let relinked = |quote: &String| {
            let replace = |text: String, end: &str| text.replace(&format!("[[{old}{end}"), &format!("[[{new}{end}"));
            Some(["]]", "|", "#"].into_iter().fold(quote.clone(), replace)).filter(|relinked| relinked != quote)
        };
        changes.extend(settings.dull_quotes.iter().filter_map(relinked).map(|quote| Change::add("dullQuotes", quote)));
        changes
    }
}

fn parts(path: &str) -> Vec<String> {
    without_extension(&tidy(path)).split('/').map(fold).collect()
}

fn ends_with_parts(path: &str, typed: &str) -> bool {
    parts(path).ends_with(&parts(typed))
}

/// Where `typed` is after the rename, if it was `from` or inside it.
fn moved(typed: &str, from: &str, to: &str) -> Option<String> {
    let from = parts(from);
    let root = if typed.starts_with('/') { "/" } else { "" };
    let tidied = tidy(typed);
    let below = tidied.split('/').skip(from.len());
    parts(typed)
        .starts_with(&from)
        .then(|| root.to_owned() + &std::iter::once(to).chain(below).collect::<Vec<_>>().join("/"))
}
