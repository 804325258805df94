//! A model's words for a fragment, where one is set up and they pass the guard.

use super::chat::Chat;
use super::original::Original;
use crate::error::Error;
use crate::model::prompt::{Inert, Prompt};
use crate::model::{Fault, Model};
use crate::run::{Host, Request};
use crate::text::counting::count_of;
use crate::text::fold::{collapse_whitespace, shortened};
use crate::text::readable::readable;
use crate::text::{live, sentences};

const SENT_CHARS: usize = 1200;
const LONGEST_FRAGMENT: usize = 500;

pub struct ModelWording {
    model: Option<Model>,
    only_shows: bool,
    refused: usize,
    /// Once the server has failed, the other fragments do not wait for it again.
    fault: Option<Fault>,
    pub unsent: Vec<Request>,
}

impl ModelWording {
    pub fn new(model: Option<Model>, only_shows: bool) -> Self {
        Self { model, only_shows, refused: 0, fault: None, unsent: Vec::new() }
    }

    /// The model sees the user's own sentences, and no reply, code or quotation.
    pub async fn of(
        &mut self,
        host: &Host,
        chat: &Chat,
        friction: Option<&str>,
        original: &Original,
    ) -> Result<Option<String>, Error> {
        let Some(model) = self.model.as_ref().filter(|_| self.fault.is_none()) else { return Ok(None) };
        let turns: Vec<String> =
            chat.sentences().iter().map(|turn| shortened(&readable(&turn.join(" ")), SENT_CHARS / 3)).collect();
        let said = shortened(&turns.join(" / "), SENT_CHARS);
        let data =
            [("said", said.as_str()), ("tools", &chat.tools.join(", ")), ("friction", friction.unwrap_or_default())];
        let prompt = Prompt::new(include_str!("prompt.txt"), data.map(|(name, text)| (name, Inert::new(text))).into());
        if self.only_shows {
            self.unsent.push(model.request_for(&prompt));
            return Ok(None);
        }
        // What was sent has lost its markup, so it has runs that the source lacks.
        let is_copied = |reply: &str| original.is_repeated_by(reply) || Original::of([&*said]).is_repeated_by(reply);
        match model.answer(host, &prompt).await.map(|reply| collapse_whitespace(&reply)) {
            Ok(reply) if is_plain_note(&reply) && !is_copied(&reply) => return Ok(Some(reply)),
            Ok(_) => self.refused += 1,
            Err(Fault::Cancelled) => return Err(Error::Unfinished("Cancelled.".into())),
            Err(fault) => self.fault = Some(fault),
        }
        Ok(None)
    }

    pub fn remarks(&self) -> Vec<String> {
        let refused = format!(
            "The model's wording of {} was refused, as copied from its source or not plain prose.",
            count_of(self.refused, "fragment")
        );
        let failed = self.fault.as_ref().map(|fault| format!("The built-in wording stood in for the model: {fault}."));
        (self.refused > 0).then_some(refused).into_iter().chain(failed).collect()
    }
}

/// Quotation marks are refused, since what stands between them may never have been said.
fn is_plain_note(text: &str) -> bool {
    (1..=3).contains(&sentences::split(text, &[]).len())
        && text.chars().count() <= LONGEST_FRAGMENT
        && !live::is_live(text)
        && !text.contains("://")
        && !text.contains(['[', '#', '*', '`', '"', '“', '«', '「'])
}
