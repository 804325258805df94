//! The protocol between a feature and the host. A feature is an `async fn` that awaits one effect at a time.

pub mod dialogue;
mod files;
mod protocol;

pub use files::FileChange;
pub use protocol::*;

use crate::error::Error;
use crate::vault::Vault;
use crate::vault::note::Note;
use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::task::Poll;

/// How much text is analysed between two pauses.
const SLICE_BYTES: usize = 48 * 1024;

/// A feature's view of the world.
#[derive(Clone)]
pub struct Host {
    vault: Rc<RefCell<Vault>>,
    mailbox: Rc<Mailbox>,
    journal: Option<Rc<RefCell<Vec<FileChange>>>>,
}

#[derive(Default)]
pub struct Mailbox {
    pub effect: Cell<Option<Effect>>,
    pub event: Cell<Option<Event>>,
}

impl Host {
    pub fn new(vault: Rc<RefCell<Vault>>, mailbox: Rc<Mailbox>) -> Self {
        Self { vault, mailbox, journal: None }
    }

    /// The vault may change at any `await`, so the borrow must end before one. Clippy checks that.
    pub fn vault(&self) -> Ref<'_, Vault> {
        self.vault.borrow()
    }

    pub(crate) async fn ask(&self, effect: Effect) -> Event {
        self.mailbox.effect.set(Some(effect));
        std::future::poll_fn(|_| self.mailbox.event.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    pub async fn format(&self, dates: Vec<DateRequest>, locale: &str) -> Result<Vec<String>, Error> {
        let count = dates.len();
        match self.ask(Effect::Format { dates, locale: locale.into() }).await {
            Event::Formatted { texts } if texts.len() == count => Ok(texts),
            other => Err(failure(other, "format", "a date")),
        }
    }

    pub async fn choose(&self, choices: Vec<Choice>) -> Result<Vec<Option<usize>>, Error> {
        match self.ask(Effect::Choose { choices }).await {
            Event::Chosen { drafts } => Ok(drafts),
            other => Err(failure(other, "show", "the preview")),
        }
    }

    pub async fn send(&self, request: Request) -> Event {
        self.ask(Effect::Send { request }).await
    }

    /// False once the user has pressed Stop.
    pub async fn show(&self, update: dialogue::Update) -> bool {
        self.ask(Effect::Show { update }).await != Event::Cancelled
    }

    /// False if the user cancelled meanwhile.
    pub async fn wait(&self, ms: u32) -> bool {
        self.ask(Effect::Wait { ms }).await == Event::Resumed
    }

    pub async fn pause(&self) {
        self.ask(Effect::Pause).await;
    }

    /// Works out the passages of `notes` in slices, so that a phone stays responsive.
    pub async fn analyse(&self, notes: Vec<Rc<Note>>) {
        let mut bytes = 0;
        for note in notes.iter().filter(|note| !note.has_passages_ready()) {
            note.passages();
            bytes += note.text().len();
            if bytes > SLICE_BYTES {
                bytes = 0;
                self.pause().await;
            }
        }
    }
}

fn failure(event: Event, action: &'static str, path: &str) -> Error {
    match event {
        Event::Failed { cause } => Error::Host { action, path: path.into(), cause },
        _ => Error::Protocol("an effect was answered by the wrong event"),
    }
}
