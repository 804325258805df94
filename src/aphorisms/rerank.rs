//! Lets a model, if one is set up, reorder the fresh quotes that fit. It can add none.

use super::collection::Collection;
use super::find::{Brief, Fit};
use crate::model::Model;
use crate::model::prompt::{Inert, Prompt};
use crate::order::Order;
use crate::text::fold::shortened;

const CANDIDATES: usize = 12;
const DRAFT_CHARS: usize = 2000;

fn candidates(fits: &[Fit]) -> usize {
    fits.iter().take(CANDIDATES).take_while(|fit| !fit.is_resting).count()
}

/// `None` if there is nothing to choose between.
pub fn prompt(collection: &Collection, brief: &Brief, fits: &[Fit]) -> Option<Prompt> {
    let numbered = fits[..candidates(fits)]
        .iter()
        .zip(1..)
        .map(|(fit, number)| format!("{number}. {}", collection.entries[fit.entry].text));
    let mut data = vec![("draft", Inert::new(&shortened(&brief.text, DRAFT_CHARS))), ("use", Inert::new(&brief.usage))];
    data.extend(numbered.map(|line| ("quote", Inert::new(&line))));
    (candidates(fits) > 1).then(|| Prompt::new(include_str!("prompt.txt"), data))
}

/// Says what came of it, for the user.
pub async fn apply(
    host: &crate::run::Host,
    model: &Model,
    prompt: &Prompt,
    fits: &mut [Fit],
) -> Result<String, crate::model::Fault> {
    let reply = model.answer(host, prompt).await?;
    let numbers =
        reply.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse::<usize>().ok()?.checked_sub(1));
    let order: Vec<usize> = numbers.filter_map(|place| Some(fits[..candidates(fits)].get(place)?.entry)).collect();
    fits.order_by_key(|fit| order.iter().position(|entry| *entry == fit.entry).unwrap_or(usize::MAX));
    Ok(if order.is_empty() {
        "The model's reply named no quote, so the scores set the order."
    } else {
        "The model set the order."
    }
    .into())
}
