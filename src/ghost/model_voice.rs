//! What a model is told in order to speak as past-you, and what its reply is held to.

use super::entry::Drafted;
use super::voice::time_between;
use crate::model::author::{Author, Cancelled};
use crate::model::prompt::{Inert, Prompt};
use crate::model::prose::{Evidence, Form};
use crate::run::Host;
use crate::text::live::is_live;
use chrono::NaiveDate;

/// The model sees the verified quote, the topic, the time gone by and one current sentence. It sees no note's name.
pub async fn redraft(host: &Host, author: &mut Author, draft: &mut Drafted, today: NaiveDate) -> Result<(), Cancelled> {
    let candidate = &draft.candidate;
    let topic = candidate.topic.key.clone();
    let when = format!("{} ago", time_between(draft.quote.date(), today));
    // A sentence that the author has since deleted, or that holds a comment, stays on the device.
    let current = host.vault().record(&candidate.current.path).map(|record| record.note.clone());
    let is_still_there =
        |text: &&str| current.iter().flat_map(|note| note.passages()).any(|passage| passage.text() == *text);
    let now = candidate
        .met
        .map(|met| candidate.current.passages()[met].text())
        .filter(is_still_there)
        .filter(|text| !is_live(text))
        .unwrap_or_default()
        .to_owned();

    let data = [("topic", &*topic), ("written", &when), ("Back then", draft.quote.text()), ("This week", &now)];
    let prompt = Prompt::new(include_str!("prompt.txt"), data.map(|(name, text)| (name, Inert::new(text))).into());
    let title = format!("“{topic}”");
    let evidence =
        Evidence { form: Form::Reaction, quotable: vec![draft.quote.text().into()], context: vec![topic, when, now] };
    if let Some(prose) = author.write(host, &title, prompt, &evidence).await? {
        draft.speak(&prose);
    }
    Ok(())
}
