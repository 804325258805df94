//! Adding, editing and removing entries. Each gives the collection's new text, with the index in step.

use super::answer::{AphorismDraft, AphorismOutcome, Stop};
use super::attribution::Credit;
use super::collection::Collection;
use super::context::without_check;
use super::entry::{self, CHECKED, Entry, Field, UNCHECKED};
use super::ideas::Profile;
use super::lexicon::LEXICON;
use super::lines::{self, LineEdit};
use super::preferences::Categories;
use super::{AphorismFields, index};
use crate::error::Error;
use crate::text::escape::plain;
use crate::text::fold::{collapse_whitespace, shortened};
use crate::text::quotation::{self, OPENING_MARKS};
use crate::text::words::letters;

/// The words of a quote as typed, without the marks around it.
pub fn cleaned(typed: &str) -> Result<String, Error> {
    let text = quotation::unquoted(typed).replace(|c: char| c.is_control() || "\u{feff}\u{200b}".contains(c), "");
    if letters(&text).is_empty() {
        return Err(Error::Invalid("The quote is empty. Give its words.".into()));
    }
    Ok(collapse_whitespace(without_marks(&text)))
}

/// Marks at both ends may belong to two separate quotations.
fn without_marks(text: &str) -> &str {
    let inner = quotation::unmarked(text);
    if inner.contains(OPENING_MARKS) || inner.contains(['”', '»', '」']) { text } else { inner }
}

pub fn drafted(selection: &str) -> AphorismDraft {
    let line = quotation::unquoted(selection);
    let shown = lines::shown(line.strip_prefix("- ").unwrap_or(&line));
    let (words, signature) =
        Some(quotation::signed(&shown)).filter(|(words, _)| !words.is_empty()).unwrap_or((&shown, None));
    let signature = signature.unwrap_or_default();
    let (author, source) = signature.split_once(", ").unwrap_or((signature, ""));
    AphorismDraft { text: without_marks(words).into(), author: author.into(), source: source.into() }
}

pub fn hold_version(collection: &Collection, text: &str, except: Option<usize>, force: bool) -> Result<(), Stop> {
    let key = letters(text);
    let same =
        collection.beginning_with(&key).find(|&index| Some(index) != except && collection.entries[index].key == key);
    let holds = |entry: &Entry, what: &str| {
        let (line, opening) = (entry.lines.start + 1, shortened(&entry.text, 80));
        format!("Line {line} already holds {what}: \"{opening}\" ({}).", entry.short_author())
    };
    if let Some(index) = same {
        let message = holds(&collection.entries[index], "this quote") + " Edit that entry instead.";
        return Err(Stop::Held(AphorismOutcome::Duplicate, message));
    }
    collection.version_of(text, except).filter(|_| !force).map_or(Ok(()), |entry| {
        let advice = " Keep the most cited version and note that it varies, or save this one anyway.";
        Err(Stop::Held(AphorismOutcome::NearDuplicate, holds(entry, "a version of this quote") + advice))
    })
}

/// Those of the request's categories that are not yet known, if the user has approved them.
pub fn new_categories(categories: &Categories, fields: &AphorismFields) -> Result<Vec<String>, Stop> {
    let mut known = categories.clone();
    let mut new = Vec::new();
    for name in fields.categories.iter().map(|name| collapse_whitespace(name)).filter(|name| !name.is_empty()) {
        if letters(&name).is_empty() || name.contains([',', ';', '，', '、', '(', '[']) && known.named(&name).is_none()
        {
            return Err(Error::Invalid(format!(
                "\"{name}\" cannot be a category. Use words, without commas or brackets."
            ))
            .into());
        }
        if known.named(&name).is_none() {
            known.add(name.clone());
            new.push(name);
        }
    }
    match new.first().filter(|_| !fields.approve) {
        None => Ok(new),
        Some(name) => Err(Stop::Held(
            AphorismOutcome::NeedsApproval,
            format!("\"{name}\" is not a category yet. Approving it adds it to your preferences."),
        )),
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

pub fn filed_under(guess: &str) -> String {
    format!("No category was given, so it is filed under \"{guess}\".")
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
    let keys: Vec<String> = authors.iter().copied().flat_map(index::keys_of_name).collect();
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
        (Some(credit), background) => Some(context(credit, background)).filter(|new| *new != plain(&old.context)),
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

/// Keeps the history naming an entry whose words or author have changed.
fn reciting(collection: &Collection, index: usize, citation: &str) -> Vec<LineEdit> {
    let mut edits: Vec<LineEdit> = collection
        .citations()
        .filter(|cited| collection.cited(cited) == Some(index) && cited.written != citation)
        .map(|cited| {
            (cited.line..cited.line + 1, vec![collection.lines.all[cited.line].replace(&cited.written, citation)])
        })
        .collect();
    edits.dedup();
    edits
}
