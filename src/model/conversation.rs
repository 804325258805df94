//! A conversation as it is saved. It belongs to no provider, so it survives a change of one.

use crate::run::FileChange;
use crate::run::dialogue::PlanStep;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeSet;

pub const FOLDER: &str = "Revenant/Conversations";
pub const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conversation {
    pub version: u32,
    pub title: String,
    /// Of its latest request.
    pub date: NaiveDate,
    pub turns: Vec<Turn>,
    /// It holds a clipping or an attachment, so every write needs approval.
    #[serde(default)]
    pub is_tainted: bool,
    /// A hash of the memory as the model last read it.
    #[serde(default)]
    pub memory_read: Option<String>,
}

/// One request, and all that came of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    pub messages: Vec<Message>,
    pub plan: Option<Plan>,
    pub changes: Vec<FileChange>,
    /// Those that the changes brought into being.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub new_folders: BTreeSet<String>,
    pub is_undone: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub steps: Vec<PlanStep>,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    Planning,
    Executing,
    Complete,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "role", rename_all = "kebab-case")]
pub enum Message {
    User {
        text: String,
        attachments: Vec<Attachment>,
    },
    Assistant {
        text: String,
        calls: Vec<ToolCall>,
        original: Option<Original>,
    },
    Tool(ToolResult),
    /// From Revenant to the model. The user does not see it.
    Guidance {
        text: String,
    },
    /// From Revenant to the user. The model does not see it.
    Remark {
        text: String,
    },
    /// The closing words of a plan, which the model gave as a tool's argument.
    Summary {
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToolCall {
    pub id: String,
    pub name: String,
    /// As the model wrote them, which need not be valid JSON.
    pub arguments: String,
}

/// A reply in its provider's own shape, with the signatures and reasoning that the provider wants back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Original {
    pub origin: String,
    pub message: Value,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ToolResult {
    pub call_id: String,
    /// For the user.
    pub label: String,
    pub content: Value,
    pub is_error: bool,
    pub attachment: Option<Attachment>,
    /// The files whose content it holds. If one is muted later, it is not sent again.
    pub sources: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    pub name: String,
    /// `text/plain`, an image's, or `application/pdf`.
    pub media_type: String,
    /// Text, or else base64.
    pub data: String,
}

impl Attachment {
    pub const TEXT: &str = "text/plain";
    pub const PDF: &str = "application/pdf";

    pub fn is_text(&self) -> bool {
        self.media_type == Self::TEXT
    }
}

impl Message {
    /// A reply of text alone.
    pub fn said(text: &str) -> Self {
        Self::Assistant { text: text.into(), calls: Vec::new(), original: None }
    }
}

impl Conversation {
    /// The error completes "it cannot be opened, because …".
    pub fn from_json(bytes: Vec<u8>) -> Result<Self, String> {
        let text = crate::text::decode::decode(bytes).ok_or("it is not text")?;
        let value: Value = serde_json::from_str(&text).map_err(|error| format!("it is not valid JSON ({error})"))?;
        if let Some(version) = value["version"].as_u64().filter(|&version| version > FORMAT_VERSION.into()) {
            return Err(format!(
                "it is in format {version}, and this release reads up to {FORMAT_VERSION}; update Revenant"
            ));
        }
        serde_json::from_value(value).map_err(|error| format!("it is not a saved conversation ({error})"))
    }

    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.turns.iter().flat_map(|turn| &turn.messages)
    }

    pub fn results(&self) -> impl Iterator<Item = &ToolResult> {
        self.messages().filter_map(|message| if let Message::Tool(result) = message { Some(result) } else { None })
    }

    /// The files that the model has been shown.
    pub fn sources(&self) -> impl Iterator<Item = &str> {
        self.results().flat_map(|result| &result.sources).map(String::as_str)
    }
}
