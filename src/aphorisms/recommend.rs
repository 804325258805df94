//! The two halves of choosing a quote: a find, which is recorded at once, and the pick, which may come days later.

use super::collection::Collection;
use super::find::{self, Brief, FEWEST, Fit};
use super::history::Run;
use super::{Aphorism, AphorismOutcome, Desk, FindRequest, SelectRequest, rerank};
use crate::error::Error;
use crate::model::{Fault, Model};
use crate::order::Order;
use crate::text::counting::count_of;
use crate::text::escape;
use crate::text::fold::{collapse_whitespace, fold, shortened};
use crate::text::layout::Layout;
use crate::text::words::letters;
use std::collections::BTreeSet;

const LONGEST_TITLE: usize = 80;

impl Desk<'_> {
    pub(super) async fn find(&mut self, collection: &Collection<'_>, request: FindRequest) -> Result<(), Error> {
        let today = self.occasion.day()?;
        self.check_writable(collection)?;
        let (brief, may_be_sent) = self.brief(&request).await?;
        let mut fits = find::ranked(self.host, collection, &self.library.preferences, &brief, today).await;
        if may_be_sent {
            self.rerank(collection, &brief, &mut fits).await?;
        }
        let fits = find::chosen(collection, fits);
        if fits.is_empty() {
            self.answer.outcome = AphorismOutcome::NothingFits;
            self.answer.message =
                "Nothing in the collection fits. Name the theme in other words, or add a quote on it.".into();
            return Ok(());
        }
        let uses = collection.last_uses();
        let shown = |fit: &Fit| {
            let mut quote = Aphorism::of(collection, fit.entry);
            quote.marks.extend(uses[fit.entry].filter(|_| fit.is_resting).map(|day| format!("used on {day}")));
            Aphorism { scores: Some(fit.scores.clone()), reason: Some(find::reason(fit, &brief)), ..quote }
        };
        self.answer.quotes = fits.iter().map(shown).collect();
        let titles = [&request.edition, &brief.title, &request.theme];
        let edition = shortened(
            titles.into_iter().find(|title| !title.trim().is_empty()).map_or("", |title| title),
            LONGEST_TITLE,
        );
        let entries: Vec<usize> = fits.iter().map(|fit| fit.entry).collect();
        self.save(collection, collection.lines.edited(vec![collection.recording(today, &edition, &entries)])).await?;
        self.answer.message = format!(
            "{}{} for \"{edition}\"{}{}",
            if fits.len() < FEWEST { "Only " } else { "" },
            count_of(fits.len(), "aphorism"),
            if brief.usage.is_empty() { String::new() } else { format!(" ({})", brief.usage) },
            if self.occasion.writes() { ", recorded as pending until you select one." } else { "." },
        );
        Ok(())
    }

    /// With whether a model may see it.
    async fn brief(&self, request: &FindRequest) -> Result<(Brief, bool), Error> {
        let usage =
            if request.usage.trim().is_empty() { &self.library.preferences.default_use } else { &request.usage }
                .trim()
                .to_owned();
        match (request.note.is_empty(), request.theme.trim().is_empty()) {
            (true, false) => return Ok((Brief { title: String::new(), text: request.theme.clone(), usage }, true)),
            (false, true) => {}
            _ => return Err(Error::Invalid("Name either a note or a theme to find an aphorism for.".into())),
        }
        let path = self.host.vault().find(&request.note)?.note.path.clone();
        self.host.refresh(&path).await;
        let vault = self.host.vault();
        let record = vault.find(path.as_str())?;
        if let Some(exclusion) = record.reading.exclusion.as_ref().filter(|_| record.is_sealed()) {
            return Err(Error::NoteNotUsed { path: path.to_string(), reason: format!("it is {exclusion}") });
        }
        let body = record.note.own_body();
        let layout = Layout::of(&body);
        let blocks = layout.blocks.iter().filter(|block| !crate::text::overlaps(&layout.hidden, &block.span));
        let text = blocks.map(|block| &body[block.span.clone()]).collect::<Vec<_>>().join("\n");
        Ok((Brief { title: path.name().into(), text, usage }, record.is_inside()))
    }

    async fn rerank(&mut self, collection: &Collection<'_>, brief: &Brief, fits: &mut [Fit]) -> Result<(), Error> {
        let model = Model::of(self.host.vault().settings());
        // A note too large for the index may be flagged for all we know.
        let sheet = &self.library.collection;
        let is_private = sheet.exists && self.host.vault().record(&sheet.path).is_none_or(|record| record.is_sealed());
        let Some((model, prompt)) = model.filter(|_| !is_private).zip(rerank::prompt(collection, brief, fits)) else {
            return Ok(());
        };
        if self.occasion.show_requests {
            self.answer.unsent.push(model.request_for(&prompt));
            return Ok(());
        }
        self.answer.remarks.push(match rerank::apply(self.host, &model, &prompt, fits).await {
            Ok(remark) => remark,
            Err(Fault::Cancelled) => return Err(Error::Unfinished("Cancelled. Nothing was recorded.".into())),
            Err(fault) => format!("The scores set the order, and not the model: {fault}."),
        });
        Ok(())
    }

    pub(super) async fn select(&mut self, collection: &Collection<'_>, request: SelectRequest) -> Result<(), Error> {
        let place = request.quote.trim().parse::<usize>().ok();
        let is_none = letters(&request.quote) == "none";
        let runs = runs_for(collection, &request)?;
        let named = (place.is_none() && !is_none).then(|| picked(collection, &runs, &request.quote)).transpose()?;
        let offers =
            |run: &&&Run| named.is_some() && run.recommended.iter().any(|cited| collection.cited(cited) == named);
        let offering = runs.iter().find(offers);
        let run = *offering.unwrap_or(&runs[0]);
        if named.is_some() && offering.is_none() {
            let remark = "This quote was not among those offered. To change the pick, select again for this edition.";
            self.answer.remarks.push(remark.into());
        }
        let at_place = |place: usize| {
            let entry = place.checked_sub(1).and_then(|index| collection.cited(run.recommended.get(index)?));
            entry.ok_or_else(|| {
                Error::Invalid(format!(
                    "\"{}\" has no quote {place}. It recommends {}.",
                    run.edition,
                    run.recommended.len()
                ))
            })
        };
        let entry = place.map(at_place).transpose()?.or(named);
        let default =
            Some(self.library.preferences.default_use.as_str()).filter(|usage| !usage.is_empty()).unwrap_or("opening");
        let placement = escape::plain(if request.placement.trim().is_empty() { default } else { &request.placement });
        let pick = entry
            .map_or("none".into(), |index| format!("{}, {placement}", collection.citation(&collection.entries[index])));
        self.save(
            collection,
            collection.lines.edited(vec![(run.selected_lines.clone(), vec![format!("- Selected: {pick}")])]),
        )
        .await?;
        self.answer.quotes.extend(entry.map(|index| Aphorism::of(collection, index)));
        self.answer.message = match entry {
            Some(_) => {
                format!("Selected for \"{}\": {}. The others are free again.", run.edition, escape::unescaped(&pick))
            }
            None => format!("Selected none for \"{}\". Its quotes are free again.", run.edition),
        };
        Ok(())
    }
}

/// The runs that may be meant, the likeliest first, and never none. One that is named may be settled already, so that
/// a pick can be changed.
fn runs_for<'a>(collection: &'a Collection, request: &SelectRequest) -> Result<Vec<&'a Run>, Error> {
    let edition = fold(&collapse_whitespace(&request.edition));
    let is_named = request.run.is_some() || !edition.is_empty();
    let is_meant = |(index, run): &(usize, &Run)| {
        (is_named || run.is_pending)
            && request.run.is_none_or(|number| number == index + 1)
            && (edition.is_empty() || fold(&run.edition) == edition)
    };
    let mut runs: Vec<&Run> = collection.runs.iter().enumerate().rev().filter(is_meant).map(|(_, run)| run).collect();
    runs.order_by_key(|run| !run.is_pending);
    match (runs.is_empty(), is_named) {
        (false, _) => Ok(runs),
        (true, true) => Err(Error::Invalid("The history has no such run. Look at those that are pending.".into())),
        (true, false) => Err(Error::Invalid("No run awaits its pick. Find aphorisms first.".into())),
    }
}

/// Words or an author need only tell a quote from the others on offer.
fn picked(collection: &Collection, runs: &[&Run], typed: &str) -> Result<usize, Error> {
    let key = letters(typed);
    let offered = runs.iter().flat_map(|run| &run.recommended).filter_map(|citation| collection.cited(citation));
    let is_meant = |&index: &usize| {
        let entry = &collection.entries[index];
        !key.is_empty() && (entry.key.contains(&key) || super::index::keys_of(entry).contains(&key))
    };
    let meant: BTreeSet<usize> = offered.filter(is_meant).collect();
    meant.first().copied().filter(|_| meant.len() == 1).map_or_else(|| collection.named(typed), Ok)
}
