//! Has the model write a paragraph: the prose guard, one retry, and then the built-in voice with the reason.

use super::prompt::Prompt;
use super::prose::{Evidence, Flaw, Prose};
use super::{Fault, Model};
use crate::run::{Host, Request};
use crate::settings::Settings;
use serde::Serialize;
use tsify::Tsify;

/// Ample for a paragraph, and an early stop for a model that rambles.
const TOKENS: u32 = 400;
/// For a model that has used them up on reasoning.
const TOKENS_WITH_REASONING: u32 = 6000;

/// What the model did in one run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct ModelReport {
    pub replies: usize,
    /// What the prose guard found in each reply that it refused.
    pub refusals: Vec<Flaw>,
    /// Why the built-in voice wrote an entry instead.
    pub fallbacks: Vec<String>,
    /// What would have been sent, if the user asked only to see it.
    pub unsent: Vec<Request>,
}

/// The user cancelled the run.
pub struct Cancelled;

pub struct Author {
    model: Model,
    only_shows: bool,
    max_tokens: u32,
    /// Once the server has failed, the run's other entries do not wait for it again.
    has_failed: bool,
    pub report: ModelReport,
}

impl Author {
    /// `None` unless the user has set up a model. With `only_shows`, requests are recorded and not sent.
    pub fn of(settings: &Settings, only_shows: bool) -> Option<Self> {
        Some(Self {
            model: Model::of(settings)?,
            only_shows,
            max_tokens: TOKENS,
            has_failed: false,
            report: ModelReport::default(),
        })
    }

    /// `None` leaves the entry to the built-in voice. `title` names the entry in the report.
    pub async fn write(
        &mut self,
        host: &Host,
        title: &str,
        prompt: Prompt,
        evidence: &Evidence,
    ) -> Result<Option<Prose>, Cancelled> {
        if self.only_shows {
            self.report.unsent.push(self.model.chat_request(&prompt, self.max_tokens));
        }
        if self.only_shows || self.has_failed {
            return Ok(None);
        }
        let mut attempt = self.attempt(host, &prompt, evidence).await;
        if let Ok(Err(flaw)) = attempt {
            attempt = self.attempt(host, &prompt.corrected(flaw.reason()), evidence).await;
        }
        let fallback = match attempt {
            Ok(Ok(prose)) => return Ok(Some(prose)),
            Ok(Err(flaw)) => format!(
                "The built-in voice wrote {title}: the model's reply was refused twice, the second time because {}.",
                flaw.reason()
            ),
            Err(Fault::Cancelled) => return Err(Cancelled),
            Err(fault) => {
                self.has_failed = true;
                format!("The built-in voice stood in for the model: {fault}.")
            }
        };
        self.report.fallbacks.push(fallback);
        Ok(None)
    }

    async fn attempt(
        &mut self,
        host: &Host,
        prompt: &Prompt,
        evidence: &Evidence,
    ) -> Result<Result<Prose, Flaw>, Fault> {
        let reply = self.model.complete(host, prompt, self.max_tokens).await?;
        if reply.is_cut_off && reply.text.len() < TOKENS as usize {
            self.max_tokens = TOKENS_WITH_REASONING;
        }
        let verdict = if reply.is_cut_off { Err(Flaw::CutOff) } else { Prose::check(&reply.text, evidence) };
        self.report.replies += 1;
        self.report.refusals.extend(verdict.as_ref().err());
        Ok(verdict)
    }
}
