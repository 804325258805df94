//! What the core asks of the host, and what the host answers.

use super::dialogue::{Approval, Question, Update};
use crate::advice::Suggestion;
use crate::edit::{Edit, Splice};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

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
    /// Up to `length` bytes from `offset`, so that a large file need not enter the core whole. Answered by `file` or `missing`.
    ReadPart { path: String, offset: f64, length: u32 },
    /// The visible files at any depth under a folder, which is empty for the whole vault, or the file at that path.
    /// Answered by `listed`.
    List { folder: String },
    /// Creates a file, unless its folder holds one of that name, in any case, or one whose name begins with `claim`.
    /// The check and the write are one step. Answered by `resumed` or `taken`.
    Add { path: String, text: String, claim: Option<String> },
    /// Leaves links as they are. Answered by `resumed` or `taken`.
    Move { from: String, to: String },
    /// Answered by `resumed`.
    Trash { path: String },
    /// Every visible folder of the vault, empty or not. Answered by `folders`.
    ListFolders,
    /// Removes a folder only if it holds nothing, not even a hidden file. Answered by `resumed`.
    RemoveEmptyFolder { path: String },
    /// Answered by `formatted`. The host supplies the time of day.
    Format { dates: Vec<DateRequest>, locale: String },
    /// Answered by `chosen`.
    Choose { choices: Vec<Choice> },
    /// Answered by `response`, `timed-out` or `cancelled`.
    Send { request: Request },
    /// As `send`, but a stream of server-sent events is answered by `streamed`.
    Stream { request: Request },
    /// Answered by `streamed`, `timed-out` or `cancelled`.
    Receive,
    /// Answered by `approved` or `cancelled`.
    Approve { approval: Approval },
    /// Answered by `answered` or `cancelled`.
    Ask { question: Question },
    /// Answered by `resumed`, or by `cancelled` once the user has pressed Stop.
    Show { update: Update },
    /// Answered by `resumed` or `cancelled`.
    Wait { ms: u32 },
    /// A chance to let the interface draw. Answered by `resumed`.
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
    /// The data of the events that have arrived. `ended` says that the connection has closed.
    Streamed {
        data: Vec<String>,
        ended: bool,
    },
    Listed {
        files: Vec<ListedFile>,
    },
    Folders {
        paths: Vec<String>,
    },
    Taken,
    Approved {
        approved: bool,
    },
    /// Without a text, there was nobody to ask.
    Answered {
        #[tsify(optional)]
        text: Option<String>,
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
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Request {
    pub url: String,
    pub headers: Vec<(String, String)>,
    pub body: Option<String>,
    /// If the host has a key under this name, it adds the header `keyHeader` with `keyPrefix` and the key.
    /// Without a `keyHeader`, no key is sent.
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
    /// "Not my words", "Dull" and "Settled".
    pub feedback: Vec<Suggestion>,
}

/// A place in a note, and what stands there as plain text.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Excerpt {
    pub path: String,
    pub date: String,
    pub text: String,
    pub line: usize,
}

/// A file of any type in the vault.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
pub struct ListedFile {
    pub path: String,
    pub size: f64,
}
