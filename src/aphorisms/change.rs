//! Adding, editing and removing entries. Each gives the collection's new text, with the index in step.

use super::attribution::{CONTESTED, Credit, NO_SOURCE};
use super::collection::Collection;
use super::entry::{self, CHECKED, Entry, Field, UNCHECKED};
use super::ideas::{LEXICON, Profile};
use super::lines::LineEdit;
use super::preferences::Categories;
use super::{AphorismFields, index};
use crate::error::Error;
use crate::text::escape::plain;
use crate::text::fold::{collapse_whitespace, shortened};
use crate::text::words::letters;

/// The words of a quote as typed or selected, without the marks around it.
pub fn cleaned(typed: &str) -> Result<String, Error> {
    let text = crate::text::quotation::unquoted(typed.trim_start_matches('\u{feff}')).replace(char::is_control, "");
    let inner = entry::unwrapped(&text);
    // Marks at both ends may belong to two separate quotations.
    let text = if inner.contains(['"', '“', '”']) { &text } else { inner };
    if letters(text).is_empty() {
        return Err(Error::Invalid("The quote is empty. Give its words.".into()));
    }
    Ok(text.into())
}

pub fn refuse_version(collection: &Collection, text: &str, except: Option<usize>, force: bool) -> Result<(), Error> {
    match collection.version_of(text, except).filter(|entry| !force || entry.key == letters(text)) {
        None => Ok(()),
        Some(entry) => Err(Error::Invalid(format!(
            "Line {} already holds {}: \"{}\" ({}). {}",
            entry.lines.start + 1,
            if entry.key == letters(text) { "this quote" } else { "a version of this quote" },
            shortened(&entry.text, 80),
            entry.short_author(),
            if entry.key == letters(text) {
                "Edit that entry instead."
            } else {
                "Keep the most cited version and note that it varies, or add this one anyway."
            },
        ))),
    }
}

/// Those of the request's categories that are not yet known, if the user has approved them.
pub fn new_categories(categories: &Categories, fields: &AphorismFields) -> Result<Vec<String>, Error> {
    let new: Vec<String> = fields
        .categories
        .iter()
        .filter(|name| categories.named(name).is_none())
        .map(|name| collapse_whitespace(name))
        .collect();
    if let Some(name) = new.iter().find(|name| letters(name).is_empty() || super::lines::items(name).count() != 1) {
        return Err(Error::Invalid(format!("\"{name}\" cannot be a category. Use words, without commas.")));
    }
    match new.first().filter(|_| !fields.approve) {
        None => Ok(new),
        Some(name) => Err(Error::Invalid(format!(
            "\"{name}\" is not a category. Approve it as a new one, or use one of: {}.",
            categories.names().collect::<Vec<_>>().join("; ")
        ))),
    }
}

/// The categories, then the free words. With no category given, that of the quote's main idea.
pub fn themes(categories: &Categories, text: &str, given: &[String], words: &[String]) -> Vec<String> {
    let all = given.iter().chain(words).map(|theme| categories.named(theme).unwrap_or(theme.trim()).to_owned());
    let mut entry = Entry { text: text.into(), ..Entry::default() };
    for theme in all.filter(|theme| !theme.is_empty()) {
        if !entry.themes.contains(&theme) {
            entry.themes.push(theme);
        }
    }
    if categories.stated_by(&entry).is_empty() {
        let profile = Profile::of_entry(&entry);
        let idea = profile.shared_idea(&profile).map(|idea| &LEXICON.ideas[idea]);
        let category =
            categories.implied_by(&entry).first().copied().or(idea.and_then(|idea| idea.categories.first().copied()));
        if entry.themes.is_empty() {
            entry.themes.extend(idea.map(|idea| idea.name.to_owned()));
        }
        entry.themes.splice(0..0, category.map(String::from));
    }
    entry.themes
}

pub fn block(text: &str, credit: &Credit, themes: &[String], background: &str) -> Vec<String> {
    let values = [plain(&credit.author), plain(&themes.join(", ")), context(credit, background)];
    let fields = Field::ALL.into_iter().zip(values).map(|(field, value)| field.line(&value));
    std::iter::once(entry::quote_line(text)).chain(fields).collect()
}

fn context(credit: &Credit, background: &str) -> String {
    format!("{} {}", credit.context, plain(background)).trim().to_owned()
}

/// Applies `edits`, then mends the index for the authors of the entries that came or went.
pub fn with_index(collection: &Collection, categories: &Categories, edits: Vec<LineEdit>, authors: &[&str]) -> String {
    let keys_of = |author: &&str| index::keys_of(&Entry { author: (*author).into(), ..Entry::default() });
    let keys: Vec<String> = authors.iter().flat_map(keys_of).collect();
    let text = collection.lines.edited(edits);
    let changed = Collection::of(&text);
    changed.lines.edited(index::mending(&changed, categories, Some(&keys)))
}

/// What an edit makes of an entry. Only what is set is rewritten.
pub struct Revision {
    pub text: Option<String>,
    pub credit: Option<Credit>,
    pub themes: Option<Vec<String>>,
    pub background: String,
}

pub fn revising(collection: &Collection, index: usize, revision: &Revision) -> Vec<LineEdit> {
    let old = &collection.entries[index];
    let new_context = match (&revision.credit, revision.background.trim()) {
        (Some(credit), background) => Some(context(credit, background)),
        (None, "") if revision.text.is_some() && old.context.contains(CHECKED) => {
            Some(format!("{} {UNCHECKED}", plain(&without_check(&old.context))))
        }
        (None, "") => None,
        (None, background) if revision.text.is_some() && background.contains(CHECKED) => {
            Some(format!("{} {UNCHECKED}", plain(&without_check(background))))
        }
        (None, background) => Some(plain(background)).filter(|_| background != old.context),
    };
    let author = revision.credit.as_ref().map(|credit| &credit.author).filter(|author| **author != old.author);
    let values = [
        author.map(|author| plain(author)),
        revision.themes.as_ref().map(|themes| plain(&themes.join(", "))),
        new_context,
    ];
    let place = |field: Field| old.field_lines[field as usize].clone().unwrap_or(old.lines.end..old.lines.end);
    let mut edits: Vec<LineEdit> = Field::ALL
        .into_iter()
        .zip(values)
        .filter_map(|(field, value)| Some((place(field), vec![field.line(&value?)])))
        .collect();
    edits.extend(revision.text.as_ref().map(|text| (old.text_lines.clone(), vec![entry::quote_line(text)])));
    if revision.text.is_some() || author.is_some() {
        let text = revision.text.clone().unwrap_or_else(|| old.text.clone());
        let new =
            Entry { key: old.key.clone(), text, author: author.unwrap_or(&old.author).clone(), ..Entry::default() };
        edits.extend(reciting(collection, index, &collection.citation(&new)));
    }
    edits
}

/// A context without what it says of the old attribution's standing, for an entry that gets a new one.
pub fn background(context: &str) -> String {
    let verdicts = [UNCHECKED, NO_SOURCE, CONTESTED];
    verdicts.iter().fold(without_check(context), |rest, verdict| rest.replace(verdict, "")).trim().to_owned()
}

/// Other words than those that were checked are unchecked.
fn without_check(context: &str) -> String {
    let Some((before, check)) = context.split_once(CHECKED) else { return context.into() };
    format!("{before}{}", check.split_once(". ").map_or("", |(_, after)| after)).trim().to_owned()
}

/// Keeps the history naming an entry whose words or author have changed.
fn reciting(collection: &Collection, index: usize, citation: &str) -> Vec<LineEdit> {
    let all = collection.runs.iter().flat_map(|run| run.recommended.iter().chain(&run.picked));
    let mut edits: Vec<LineEdit> = all
        .filter(|cited| collection.cited(cited) == Some(index) && cited.written != citation)
        .map(|cited| {
            (cited.line..cited.line + 1, vec![collection.lines.all[cited.line].replace(&cited.written, citation)])
        })
        .collect();
    edits.dedup();
    edits
}
