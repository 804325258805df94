//! Editing an entry. What the user did not mention stays: its source, and its place in the index.

use super::answer::Stop;
use super::attribution::{self, Credit};
use super::change::{self, Revision};
use super::collection::Collection;
use super::entry::{Attribution, Entry};
use super::{AphorismFields, Desk, context, index};
use crate::error::Error;

/// Two names or surnames this alike are spellings of one.
const RESPELLING: f64 = 0.7;

impl Desk<'_> {
    pub(super) async fn edit(
        &mut self,
        collection: &Collection<'_>,
        index: usize,
        mut fields: AphorismFields,
    ) -> Result<(), Stop> {
        self.check_writable(collection)?;
        let old = &collection.entries[index];
        let text = (!fields.text.is_empty() && fields.text != old.text)
            .then(|| change::cleaned(&fields.text))
            .transpose()?
            .filter(|text| *text != old.text);
        let words = text.clone().unwrap_or_else(|| old.text.clone());
        if text.is_some() {
            change::hold_version(collection, &words, Some(index), fields.force)?;
        }
        let new_categories = change::new_categories(&self.library.preferences.categories, &fields)?;
        let credit = self.new_credit(old, &words, &mut fields).await?;
        self.approve(&new_categories).await?;
        let author = credit.as_ref().map_or(&old.author, |credit| &credit.author).clone();
        let themes = self.new_themes(collection, old, &words, &fields, author != old.author);
        let edits = change::revising(collection, index, &Revision { text, credit, themes, background: fields.context });
        if edits.is_empty() {
            return Err(Error::Invalid(
                "Nothing to change. Give a new text, author, source, category, theme or context.".into(),
            )
            .into());
        }
        let categories = &self.library.preferences.categories;
        self.save(collection, change::with_index(collection, categories, edits, &[&old.author, &author])).await?;
        self.report("Edited", &[&words]);
        Ok(())
    }

    /// With a credit, `fields.context` is left as the background that follows it.
    async fn new_credit(
        &mut self,
        old: &Entry,
        words: &str,
        fields: &mut AphorismFields,
    ) -> Result<Option<Credit>, Stop> {
        let has_new_author = !fields.author.trim().is_empty() && fields.author.trim() != old.author;
        if !has_new_author && !fields.disputed && fields.source.trim().is_empty() {
            return Ok(None);
        }
        if !has_new_author {
            fields.author = attribution::supposed_author(&old.author).into();
        }
        if fields.context.trim().is_empty() {
            fields.context = old.context.clone();
        }
        let (source, background) = context::source_and_background(&fields.context);
        if fields.source.trim().is_empty() {
            fields.source = source;
        }
        // A context written by hand names its source in any way it likes.
        let keeps_source = fields.source.is_empty() && !fields.disputed && old.attribution() == Attribution::Unchecked;
        if keeps_source && is_respelling(&old.author, &fields.author) {
            return Ok(Some(Credit { author: fields.author.trim().into(), context: String::new() }));
        }
        fields.context = background;
        Ok(Some(Credit::of(self.host, words, fields, self.may_ask_wikiquote(), &mut self.answer.remarks).await?))
    }

    fn new_themes(
        &mut self,
        collection: &Collection,
        old: &Entry,
        words: &str,
        fields: &AphorismFields,
        is_renamed: bool,
    ) -> Option<Vec<String>> {
        let categories = &self.library.preferences.categories;
        let (old_categories, old_words): (Vec<_>, Vec<_>) =
            old.themes.iter().cloned().partition(|theme| categories.named(theme).is_some());
        let or_old = |given: &[String], old: &[String]| if given.is_empty() { old } else { given }.to_vec();
        let (mut stated, free) = (or_old(&fields.categories, &old_categories), or_old(&fields.themes, &old_words));
        let is_refiled = stated != old_categories || free != old_words;
        let is_unfiled = |stated: &[String]| !stated.iter().chain(&free).any(|theme| categories.named(theme).is_some());
        // The index was the only record of the category, and it goes by the author's name.
        if (is_refiled || is_renamed) && old_categories.is_empty() && is_unfiled(&stated) {
            stated = index::categories_of(collection, categories, old);
        }
        let themes =
            (is_refiled || stated != old_categories).then(|| change::themes(categories, words, &stated, &free))?;
        self.answer
            .remarks
            .extend(themes.first().filter(|_| is_unfiled(&stated)).map(|guess| change::filed_under(guess)));
        Some(themes)
    }
}

fn is_respelling(old: &str, new: &str) -> bool {
    let [old, new] = [old, new].map(index::keys_of_name);
    old.iter().zip(&new).any(|(old, new)| strsim::normalized_damerau_levenshtein(old, new) >= RESPELLING)
}
