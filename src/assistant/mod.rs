//! The assistant: a model with tools over the vault. Whatever code can enforce, code enforces, and the prompts only explain.
//!
//! `turn` runs the loop. Every call goes through `execute`, every read through `access`, and every write through `gate`.

mod access;
mod attachments;
mod authorship;
mod bases;
mod context;
mod execute;
mod expression;
mod features;
mod gate;
pub mod lookup;
mod memory;
mod office;
mod own_entries;
mod planning;
mod reading;
mod relink;
mod reply;
mod risks;
mod searching;
pub mod store;
mod tools;
mod transcript;
mod trim;
mod turn;
mod undo;
mod writing;

pub use attachments::AttachedFile;
pub use undo::undo;

use crate::error::Error;
use crate::model::Model;
use crate::model::conversation::{Message, Turn};
use crate::run::dialogue::Transcript;
use crate::run::{Host, Occasion, Request};
use crate::vault::search::SearchHit;
use serde::{Deserialize, Serialize};
use store::Saved;
use tsify::Tsify;

const SET_UP: &str = "The assistant needs a language model that can call tools. Set one up in Revenant's settings, under Language model. Until then it only searches, on this device.";

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct AskRequest {
    pub text: String,
    /// The saved conversation to go on with.
    pub conversation: Option<String>,
    pub plan: bool,
    pub read_only: bool,
    pub attachments: Vec<AttachedFile>,
    /// The note that "this note" means.
    pub open_note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum AskOutcome {
    Answered,
    Stopped,
    /// The step cap ended it, or a model that would not follow the plan.
    Unfinished,
    Failed,
    NoModel,
    /// The request was only shown.
    Unsent,
    Undone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct AskAnswer {
    pub outcome: AskOutcome,
    /// Empty when it was answered.
    pub message: String,
    pub transcript: Transcript,
    /// Without a model that can call tools, what a search for the request finds.
    pub hits: Vec<SearchHit>,
    pub unsent: Vec<Request>,
}

impl AskAnswer {
    fn new(outcome: AskOutcome, message: impl Into<String>, transcript: Transcript) -> Self {
        Self { outcome, message: message.into(), transcript, hits: Vec::new(), unsent: Vec::new() }
    }
}

/// One request in progress.
struct Session<'a> {
    host: &'a Host,
    /// The same host, through which the turn's changes are made and recorded.
    recorder: Host,
    occasion: &'a Occasion,
    saved: Saved,
    model: Model,
    is_read_only: bool,
    /// The model has refused an image or a PDF.
    is_text_only: bool,
    open_note: Option<String>,
    /// The vault's folders just before the latest write.
    folders_before: Option<Vec<String>>,
}

impl Session<'_> {
    /// The setting counts from the moment at which it is changed.
    fn only_reads(&self) -> bool {
        self.is_read_only || self.host.vault().settings().assistant_read_only
    }

    fn turn(&self) -> &Turn {
        &self.saved.conversation.turns[self.saved.conversation.turns.len() - 1]
    }

    fn turn_mut(&mut self) -> &mut Turn {
        let last = self.saved.conversation.turns.len() - 1;
        &mut self.saved.conversation.turns[last]
    }
}

pub async fn ask(host: &Host, occasion: &Occasion, request: AskRequest) -> Result<AskAnswer, Error> {
    let today = occasion.day()?;
    host.vault().rules().config.check()?;
    if request.text.trim().is_empty() {
        return Err(Error::Invalid("The request is empty. Ask something, or say what to do.".into()));
    }
    let attachments: Vec<_> = request.attachments.into_iter().map(attachments::read).collect::<Result<_, _>>()?;
    let Some(model) = Model::of(host.vault().settings()) else {
        let hits = lookup::search(host, &request.text).await;
        return Ok(AskAnswer { hits, ..AskAnswer::new(AskOutcome::NoModel, SET_UP, Transcript::default()) });
    };
    let mut saved = match &request.conversation {
        Some(path) => Saved::open(host, path).await?,
        None => Saved::new(&request.text, today),
    };
    let conversation = &mut saved.conversation;
    let open_note = request.open_note.and_then(|typed| access::note(&host.vault(), &typed).ok().cloned());
    conversation.is_tainted |= !attachments.is_empty()
        || open_note.as_ref().is_some_and(|record| access::is_untrusted(&host.vault(), conversation, record));
    conversation.date = today;
    let plan = request.plan.then(|| planning::resumed(conversation));
    conversation.turns.push(Turn {
        messages: vec![Message::User { text: request.text, attachments }],
        plan,
        ..Turn::default()
    });
    let is_read_only = request.read_only || !occasion.writes();
    let open_note = open_note.map(|record| record.note.path.to_string());
    let recorder = host.journaled();
    Session {
        host,
        recorder,
        occasion,
        saved,
        model,
        is_read_only,
        is_text_only: false,
        open_note,
        folders_before: None,
    }
    .run()
    .await
}

pub async fn open(host: &Host, path: &str) -> Result<Transcript, Error> {
    let saved = Saved::open(host, path).await?;
    Ok(transcript::of(&host.vault(), &saved))
}
