//! The protocol between a feature and the host. A feature is an `async fn` that awaits one effect at a time.

pub mod dialogue;
mod files;
mod occasion;
mod protocol;

pub use files::FileChange;
pub use occasion::{Occasion, parse_day};
pub use protocol::*;

use crate::error::Error;
use crate::vault::Vault;
use crate::vault::note::Note;
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::rc::Rc;
use std::task::Poll;

const ITEMS_PER_PAUSE: usize = 64;
const GLANCES_PER_ITEM: usize = 32;

/// The vault, which is copied only if it changes while a run holds a snapshot of it.
#[derive(Clone, Default)]
pub struct SharedVault(Rc<RefCell<Rc<Vault>>>);

impl SharedVault {
    pub fn get(&self) -> Ref<'_, Vault> {
        Ref::map(self.0.borrow(), |vault| &**vault)
    }

    pub fn get_mut(&self) -> RefMut<'_, Vault> {
        RefMut::map(self.0.borrow_mut(), Rc::make_mut)
    }
}

/// A feature's view of the world.
#[derive(Clone)]
pub struct Host {
    vault: SharedVault,
    mailbox: Rc<Mailbox>,
    journal: Option<Rc<RefCell<Vec<FileChange>>>>,
    pauses: bool,
}

#[derive(Default)]
pub struct Mailbox {
    pub effect: Cell<Option<Effect>>,
    pub event: Cell<Option<Event>>,
    /// The items worked on since the last effect.
    unpaused: Cell<usize>,
}

impl Host {
    pub fn new(vault: SharedVault, mailbox: Rc<Mailbox>) -> Self {
        Self { vault, mailbox, journal: None, pauses: true }
    }

    /// The same host, for a caller that wants its answer in one step.
    pub fn without_pauses(&self) -> Self {
        Self { pauses: false, ..self.clone() }
    }

    /// The vault may change at any `await`, so the borrow must end before one. Clippy checks that.
    pub fn vault(&self) -> Ref<'_, Vault> {
        self.vault.get()
    }

    /// The vault as it is now, for work that pauses. What comes of it must be checked against the vault as it is then.
    pub fn snapshot(&self) -> Rc<Vault> {
        self.vault.0.borrow().clone()
    }

    pub(crate) async fn ask(&self, effect: Effect) -> Event {
        self.mailbox.unpaused.set(0);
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

    /// Cheap, since the host yields only when it has worked for a while.
    pub async fn pause(&self) {
        if self.pauses {
            self.ask(Effect::Pause).await;
        }
    }

    /// After work on that many notes, sentences or links, each of which costs less than a pause does.
    pub async fn pause_after(&self, items: usize) {
        let unpaused = self.mailbox.unpaused.get() + items.max(1);
        self.mailbox.unpaused.set(unpaused);
        if unpaused >= ITEMS_PER_PAUSE {
            self.pause().await;
        }
    }

    /// After that many steps that each cost very little, such as a look into the index.
    pub async fn pause_after_glances(&self, glances: usize) {
        self.pause_after(glances / GLANCES_PER_ITEM).await;
    }

    /// Goes through items that each cost no more than such a glance.
    pub async fn glance_at<T>(&self, items: impl Iterator<Item = T>, mut glance: impl FnMut(T)) {
        let mut items = items.peekable();
        while items.peek().is_some() {
            items.by_ref().take(GLANCES_PER_ITEM * ITEMS_PER_PAUSE).for_each(&mut glance);
            self.pause().await;
        }
    }

    /// Works out a note's passages, with room to breathe.
    pub async fn analyse(&self, note: &Note) {
        if !note.has_passages_ready() {
            note.passages();
            self.pause().await;
        }
    }
}

fn failure(event: Event, action: &'static str, path: &str) -> Error {
    match event {
        Event::Failed { cause } => Error::Host { action, path: path.into(), cause },
        _ => Error::Protocol("an effect was answered by the wrong event"),
    }
}
