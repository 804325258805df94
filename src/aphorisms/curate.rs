//! The actions that change which aphorisms the collection holds.

use super::answer::Stop;
use super::attribution::Credit;
use super::change;
use super::collection::Collection;
use super::preferences::{self, Preferences, Thinker};
use super::research::{self, Findings, ResearchCandidate};
use super::{Aphorism, AphorismFields, Desk, index};
use crate::error::Error;
use crate::text::counting::count_of;
use crate::text::fold::collapse_whitespace;
use crate::text::words::letters;

impl Desk<'_> {
    pub(super) async fn add(&mut self, collection: &Collection<'_>, fields: AphorismFields) -> Result<(), Stop> {
        self.check_writable(collection)?;
        let text = change::cleaned(&fields.text)?;
        change::hold_version(collection, &text, None, fields.force)?;
        let new_categories = change::new_categories(&self.library.preferences.categories, &fields)?;
        let mut credit =
            Credit::of(self.host, &text, &fields, self.may_ask_wikiquote(), &mut self.answer.remarks).await?;
        if collection.version_of(&text, None).is_some() {
            credit.context += " The wording varies.";
        }
        self.approve(&new_categories).await?;
        let categories = &self.library.preferences.categories;
        let themes = change::themes(categories, &text, &fields.categories, &fields.themes);
        if let Some(guess) = themes
            .first()
            .filter(|_| !fields.categories.iter().chain(&fields.themes).any(|theme| categories.named(theme).is_some()))
        {
            self.answer.remarks.push(change::filed_under(guess));
        }
        let edit = collection.placing(change::block(&text, &credit, &themes, &fields.context), &credit.author, false);
        self.save(collection, change::with_index(collection, categories, vec![edit], &[&credit.author])).await?;
        self.report("Added", &[&text]);
        Ok(())
    }

    pub(super) async fn remove(&mut self, collection: &Collection<'_>, index: usize) -> Result<(), Error> {
        let entry = &collection.entries[index];
        let text = change::with_index(
            collection,
            &self.library.preferences.categories,
            vec![collection.removal(index)],
            &[&entry.author],
        );
        self.save(collection, collection.with_citations_retired(index, &text)).await?;
        self.answer.quotes.push(Aphorism::of(collection, index));
        self.answer.message = format!("Removed the aphorism by {}.", entry.short_author());
        Ok(())
    }

    pub(super) async fn repair(&mut self, collection: &Collection<'_>) -> Result<(), Error> {
        let edits = index::mending(collection, &self.library.preferences.categories, None);
        self.answer.message =
            if edits.is_empty() { "The index needed no repair. " } else { "The index is repaired. " }.into();
        self.save(collection, collection.lines.edited(edits)).await
    }

    /// Gathers afresh before keeping, so that only what passes the guard now is written.
    pub(super) async fn research(
        &mut self,
        collection: &Collection<'_>,
        name: &str,
        keep: &[String],
    ) -> Result<(), Error> {
        if letters(name).is_empty() {
            return Err(Error::Invalid("Name the thinker to research.".into()));
        }
        let listed =
            self.library.preferences.thinkers_with(collection).into_iter().find(|thinker| thinker.is_called(name));
        let thinker = listed.unwrap_or_else(|| Thinker { name: collapse_whitespace(name), ..Thinker::default() });
        let Findings { candidates, remarks, fault } =
            research::gather(self.host, collection, &thinker, self.may_ask_wikiquote()).await;
        let kept = kept(&candidates, keep);
        // With Wikiquote's part missing, an empty list or an unknown choice is not the user's doing.
        if let Some(fault) = fault.clone().filter(|_| candidates.is_empty() || kept.is_err()) {
            return Err(fault);
        }
        self.answer.remarks.extend(remarks.into_iter().chain(fault.map(|fault| fault.to_string())));
        if keep.is_empty() {
            self.answer.message = format!("{} for {}.", count_of(candidates.len(), "candidate"), thinker.name);
            self.answer.candidates = candidates;
            return Ok(());
        }
        let kept = kept?;
        let versions = kept.iter().filter_map(|candidate| collection.version_of(&candidate.text, None));
        self.answer.remarks.extend(versions.map(|entry| {
            format!("The collection already had a version of one: \"{}\" Keep the most cited.", entry.text)
        }));
        let categories = &self.library.preferences.categories;
        let blocks = kept.iter().map(|candidate| {
            let credit = Credit { author: candidate.author.clone(), context: candidate.context.clone() };
            change::block(&candidate.text, &credit, &change::themes(categories, &candidate.text, &[], &[]), "")
        });
        let edit = collection.placing(blocks.collect::<Vec<_>>().join(&String::new()), &thinker.name, true);
        let authors: Vec<&str> = kept.iter().map(|candidate| candidate.author.as_str()).collect();
        self.save(collection, change::with_index(collection, categories, vec![edit], &authors)).await?;
        self.report("Added", &kept.iter().map(|candidate| candidate.text.as_str()).collect::<Vec<_>>());
        Ok(())
    }

    pub(super) async fn approve(&mut self, categories: &[String]) -> Result<(), Error> {
        if !categories.is_empty() {
            let sheet = &mut self.library.preferences_sheet;
            sheet.save(self.host, preferences::approving(&sheet.text, categories), self.occasion.writes()).await?;
            self.library.preferences = Preferences::of(&sheet.text);
        }
        Ok(())
    }

    /// Shows the entries as they read back.
    pub(super) fn report(&mut self, done: &str, texts: &[&str]) {
        let saved = Collection::of(&self.library.collection.text);
        let indices = texts.iter().filter_map(|text| saved.beginning_with(&letters(text)).next());
        self.answer.quotes = indices.map(|index| Aphorism::of(&saved, index)).collect();
        let place = self.answer.quotes.first().map(|quote| format!(" at line {}", quote.line)).unwrap_or_default();
        self.answer.message = format!("{done} {}{place}.", count_of(texts.len(), "aphorism"));
    }
}

fn kept<'a>(candidates: &'a [ResearchCandidate], keep: &[String]) -> Result<Vec<&'a ResearchCandidate>, Error> {
    let place = |typed: &String| {
        let numbered = typed
            .trim()
            .parse::<usize>()
            .ok()
            .filter(|number| (1..=candidates.len()).contains(number))
            .map(|number| number - 1);
        numbered.or(candidates.iter().position(|candidate| candidate.text == *typed)).ok_or_else(|| {
            Error::Invalid(format!(
                "Nothing was kept: \"{typed}\" is not among the {}. Research again.",
                count_of(candidates.len(), "candidate")
            ))
        })
    };
    let places: std::collections::BTreeSet<usize> = keep.iter().map(place).collect::<Result<_, _>>()?;
    Ok(places.into_iter().map(|place| &candidates[place]).collect())
}
