//! What the user can do with an entry once it is written: reply, or change what comes back.

use crate::advice::Suggestion;
use crate::edit::Edit;
use crate::order::Order;
use crate::settings::Change;
use crate::text::entries::{self, Entry};
use crate::text::escape;
use crate::text::links::{base_name, without_extension};
use crate::text::readable::readable;
use crate::vault::Vault;
use crate::vault::note::Note;
use serde::Serialize;
use tsify::Tsify;

/// How many of a note's tags and links are offered for muting.
const MOST_OFFERED: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Reactions {
    /// The topic, or "Bridge".
    pub title: String,
    /// As plain text.
    pub quotes: Vec<String>,
    pub reply: Edit,
    /// "Not my words", "Dull" and "Settled".
    pub feedback: Vec<Suggestion>,
    pub mutes: Vec<Suggestion>,
}

/// For the entry at or above a line of `text`, counted from 0, or else for the first below it.
pub fn at(vault: &Vault, text: &str, line: usize) -> Option<Reactions> {
    let entry = entries::at(text, line)?;
    let heading = text[entry.span.clone()].lines().next()?.trim().to_owned();
    let cited = entry.notes.iter().take(if entry.topic.is_some() { 1 } else { 2 });
    let notes: Vec<&Note> = cited.filter_map(|target| vault.resolve(target, "")).map(|note| &**note).collect();
    Some(Reactions {
        title: entry.topic.clone().unwrap_or_else(|| "Bridge".into()),
        quotes: entry.quotes.iter().map(|quote| readable(quote)).collect(),
        reply: Edit::Reply { heading, lead: topic_markup(vault, &entry, notes.first().copied()) },
        feedback: entry.topic.as_ref().map_or_else(Vec::new, |topic| feedback(topic, &entry.quotes)),
        mutes: mutes(vault, &entry, &notes),
    })
}

/// The entry's topic as a tag or link, by which a reply can be paired one day.
fn topic_markup(vault: &Vault, entry: &Entry, past: Option<&Note>) -> String {
    let Some(topic) = entry.topic.as_deref() else {
        return past.map_or_else(|| "[[Bridge]]".into(), |note| vault.link_to(&note.path));
    };
    if past.is_some_and(|note| note.tags.iter().any(|tag| **tag == *topic)) {
        return format!("#{topic}");
    }
    let link = past.and_then(|note| note.links.iter().find(|link| link.name_key() == topic));
    let target = link.map_or(topic, |link| without_extension(link.target));
    match past
        .filter(|note| link.is_none() && note.name_key() == topic)
        .or(vault.resolve(target, past.map_or("", |note| note.path.folder())).map(|note| &**note))
    {
        Some(note) => vault.link_to(&note.path),
        None if escape::fits_wikilink(target) => format!("[[{target}]]"),
        None => escape::markdown_link(target, &format!("{target}.md")),
    }
}

pub fn feedback(topic: &str, quotes: &[String]) -> Vec<Suggestion> {
    let for_quotes = |key: &str| quotes.iter().map(|quote| Change::add(key, quote)).collect::<Vec<_>>();
    let feedback = [
        Suggestion { label: "Not my words".into(), changes: for_quotes("notMyWords") },
        Suggestion {
            label: "Dull".into(),
            changes: [for_quotes("dullQuotes"), vec![Change::add("dullTopics", topic)]].concat(),
        },
        Suggestion::new("Settled", Change::add("settledTopics", topic)),
    ];
    feedback.into_iter().filter(|suggestion| !suggestion.changes.is_empty()).collect()
}

fn mutes(vault: &Vault, entry: &Entry, notes: &[&Note]) -> Vec<Suggestion> {
    let topics = crate::vault::topics::Topics::of(vault);
    let mut mutes = Vec::new();
    let mut offer = |label: String, key: &str, value: &str| {
        let mute = Suggestion::new(label, Change::add(key, value));
        if !mutes.contains(&mute) {
            mutes.push(mute);
        }
    };
    for note in notes {
        offer(format!("Mute the note “{}”", note.path.name()), "mutedNotes", note.path.as_str());
        if !note.path.folder().is_empty() {
            offer(
                format!("Mute the folder “{}”", note.path.folder()),
                "mutedFolders",
                &format!("/{}", note.path.folder()),
            );
        }
        let is_in_entry = |name: &str| {
            entry.topic.as_deref() == Some(&crate::text::fold::fold(name))
                || entry.quotes.iter().any(|quote| quote.contains(name))
        };
        let mut tags: Vec<&str> = topics.tags(note).collect();
        let links = note.links.iter().filter(|link| topics.subject_target(*link, note).is_some());
        let mut links: Vec<&str> = links.map(|link| base_name(link.target)).collect();
        for names in [&mut tags, &mut links] {
            names.order_by_key(|name| !is_in_entry(name));
            names.truncate(MOST_OFFERED);
        }
        tags.iter().for_each(|tag| offer(format!("Mute the tag #{tag}"), "mutedTags", tag));
        links.iter().for_each(|name| offer(format!("Mute notes that link to “{name}”"), "mutedPeople", name));
        if let Some(dates) = vault.record(&note.path).and_then(|record| record.reading.dates.as_ref().ok()) {
            let day = dates.past.to_string();
            let month = day.rsplit_once('-').map_or(&*day, |(month, _)| month);
            offer(format!("Mute the month {month}"), "mutedDates", month);
        }
    }
    if let Some(topic) = &entry.topic {
        offer(format!("Mute the word “{topic}”"), "mutedWords", topic);
    }
    mutes
}
