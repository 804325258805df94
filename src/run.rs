//! The protocol between a feature and the host. A feature is an `async fn` that awaits one effect at a time.

use crate::edit::{Edit, Splice};
use crate::error::Error;
use crate::vault::note::{Note, Unreadable};
use crate::vault::{Vault, VaultPath};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::task::Poll;
use tsify::Tsify;

/// How much text is analysed between two pauses.
const SLICE_BYTES: usize = 48 * 1024;

/// What the core asks of the host.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Effect {
    /// Answered by `file` or `missing`.
    Read { path: String },
    /// Answered by `created`. An existing file must be left as it is.
    Create {
        path: String,
        text: String,
        /// How long to wait for Templater to rewrite the new file, in milliseconds.
        patience: u32,
    },
    /// Answered by `edited`.
    Edit { path: String, edit: Edit },
    /// Answered by `formatted`. The host supplies the time of day.
    Format { dates: Vec<DateRequest>, locale: String },
    /// Answered by `chosen`.
    Choose { choices: Vec<Choice> },
    /// Answered by `response`, `timed-out` or `cancelled`.
    Send { request: Request },
    /// Answered by `resumed` or `cancelled`.
    Wait { ms: u32 },
    /// Lets the interface breathe. Answered by `resumed`.
    Pause,
}

/// The host's answer to an effect. Any effect may be answered by `failed`.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    File {
        #[serde(with = "serde_bytes")]
        #[tsify(type = "Uint8Array")]
        bytes: Vec<u8>,
        /// The editor's text, if the note is open.
        #[tsify(optional)]
        unsaved: Option<String>,
    },
    Missing,
    /// `settled` is false if the wait for Templater ran out.
    Created {
        settled: bool,
    },
    Edited {
        splice: Splice,
    },
    Formatted {
        texts: Vec<String>,
    },
    /// For each choice the index of a draft, or nothing to drop it.
    Chosen {
        #[tsify(type = "(number | null)[]")]
        drafts: Vec<Option<usize>>,
    },
    Response {
        response: Response,
    },
    TimedOut,
    Cancelled,
    Resumed,
    Failed {
        cause: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct DateRequest {
    #[tsify(type = "string")]
    pub day: NaiveDate,
    /// Added to the day, in one of moment's units.
    pub offset: i32,
    pub unit: char,
    /// A moment format.
    pub format: String,
}

/// A POST if it has a body, else a GET.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Request {
    pub url: String,
    pub headers: Vec<(String, String)>,
    pub body: Option<String>,
    /// If the host has a key under this name, it adds the header `keyHeader` with `keyPrefix` and the key.
    pub key_name: String,
    pub key_header: String,
    pub key_prefix: String,
    pub timeout_ms: u32,
}

/// The host has removed the key from it, should the server have echoed it.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Response {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub body: String,
    /// In milliseconds since 1970, for a `Retry-After` that is a date.
    pub received_at: f64,
}

/// One entry for the user to accept, change or drop.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Choice {
    pub topic: String,
    /// Held back as painful: not written, or even shown, unless the user asks.
    pub held: bool,
    /// The best first.
    pub drafts: Vec<Draft>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Draft {
    pub then: Excerpt,
    pub now: Excerpt,
    pub why: String,
    /// Empty when a model will write it, since nothing is sent before the user has chosen.
    pub prose: String,
}

/// A place in a note, and what stands there as plain text.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Excerpt {
    pub path: String,
    pub date: String,
    pub text: String,
    pub line: usize,
}

/// A file as the host found it.
pub struct File {
    pub bytes: Vec<u8>,
    pub unsaved: Option<String>,
}

/// A feature's view of the world.
#[derive(Clone)]
pub struct Host {
    vault: Rc<RefCell<Vault>>,
    mailbox: Rc<Mailbox>,
}

#[derive(Default)]
pub struct Mailbox {
    pub effect: Cell<Option<Effect>>,
    pub event: Cell<Option<Event>>,
}

impl Host {
    pub fn new(vault: Rc<RefCell<Vault>>, mailbox: Rc<Mailbox>) -> Self {
        Self { vault, mailbox }
    }

    /// The vault may change at any `await`, so the borrow must end before one. Clippy checks that.
    pub fn vault(&self) -> Ref<'_, Vault> {
        self.vault.borrow()
    }

    async fn ask(&self, effect: Effect) -> Event {
        self.mailbox.effect.set(Some(effect));
        std::future::poll_fn(|_| self.mailbox.event.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    pub async fn read(&self, path: &VaultPath) -> Result<Option<File>, Error> {
        match self.ask(Effect::Read { path: path.to_string() }).await {
            Event::File { bytes, unsaved } => Ok(Some(File { bytes, unsaved })),
            Event::Missing => Ok(None),
            other => Err(failure(other, "read", path.as_str())),
        }
    }

    /// Brings the index up to date with a note as it is now.
    pub async fn refresh(&self, path: &VaultPath) {
        let file = self.read(path).await;
        let mut vault = self.vault.borrow_mut();
        match file {
            Ok(Some(file)) => vault.put(path, file.unsaved.map_or(file.bytes, String::into_bytes)),
            Ok(None) => vault.remove(path.as_str()),
            Err(error) => vault.put_unreadable(path.as_str(), Unreadable::Host(error.to_string())),
        }
    }

    /// Whether the new file has settled.
    pub async fn create(&self, path: &VaultPath, text: String, patience: u32) -> Result<bool, Error> {
        match self.ask(Effect::Create { path: path.to_string(), text, patience }).await {
            Event::Created { settled } => Ok(settled),
            other => Err(failure(other, "create", path.as_str())),
        }
    }

    pub async fn edit(&self, path: &VaultPath, edit: Edit) -> Result<Splice, Error> {
        match self.ask(Effect::Edit { path: path.to_string(), edit }).await {
            Event::Edited { splice } => Ok(splice),
            other => Err(failure(other, "write to", path.as_str())),
        }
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
