//! What the model is sent: the system prompt, and as much of the conversation as its context holds.

use super::{Session, access, trim};
use crate::model::chat::Chat;
use crate::model::conversation::{Attachment, Message, ToolResult, Turn};
use crate::model::prompt::Inert;
use crate::settings::MemoryMode;
use crate::text::fold::fold;
use crate::text::links::base_name;
use serde_json::json;

/// What a tool's name and the JSON around its description take.
const BYTES_PER_TOOL: usize = 80;
/// For the prompts and the tools, which are plain English.
const BYTES_PER_TOKEN: usize = 4;
const WITHHELD: &str = "My answer to this is no longer available.";
const NOT_SEEN: &str = "[You cannot be shown this kind of file. Say so.]";

impl Session<'_> {
    /// How much of a note fits into one answer.
    pub(super) fn page_bytes(&self) -> usize {
        (self.model.context_tokens() / 2).clamp(2000, 24_000)
    }

    /// With a remark for the user if something had to be left out.
    pub(super) async fn chat(&self) -> (Chat<'static>, Option<String>) {
        let context = self.model.context_tokens();
        let (system, tools) = (self.system_prompt().await, self.tools());
        let max_tokens = (context / 6).clamp(512, 8192);
        let fixed = system.len()
            + tools
                .iter()
                .map(|tool| BYTES_PER_TOOL + tool.description.len() + tool.parameters.to_string().len())
                .sum::<usize>();
        let mut turns = self.history();
        let is_trimmed = trim::to_fit(&mut turns, context.saturating_sub(max_tokens + fixed / BYTES_PER_TOKEN));
        let remark = is_trimmed.then(|| format!("Parts of this conversation no longer fit the model's context of {context} tokens, and were left out. If it holds more, say so in the settings."));
        (Chat { system, tools, messages: turns.concat(), max_tokens }, remark)
    }

    async fn system_prompt(&self) -> String {
        let mode = self.host.vault().settings().memory;
        let open_note = self.open_note.as_ref().map(|path| format!("The open note is {}.", Inert::new(path).fenced()));
        // Not fenced as data, since it is to be followed. Only the user and the approved tool write it.
        let memory = self
            .memory()
            .await
            .filter(|text| !text.trim().is_empty())
            .map(|text| format!("The user's memory, which you follow:\n{}", text.trim()));
        let parts = [
            Some(include_str!("prompt.txt").to_owned()),
            Some(format!("Today is {}.", self.occasion.today)),
            open_note,
            self.only_reads().then(|| "This conversation is read-only: you cannot change anything.".into()),
            self.plan_briefing(),
            (mode == MemoryMode::On && !self.only_reads()).then(|| include_str!("memory.txt").into()),
            memory,
        ];
        parts.iter().flatten().map(|part| part.trim()).collect::<Vec<_>>().join("\n\n")
    }

    /// Each turn's messages, without what has been muted or flagged since it was read.
    fn history(&self) -> Vec<Vec<Message>> {
        let (vault, conversation) = (self.host.vault(), &self.saved.conversation);
        let changed = conversation.turns.iter().flat_map(|turn| &turn.changes).map(|change| change.paths());
        // A note may have been read under the name that it had before a move.
        let moved = changed.filter(|[from, to]| from != to && access::is_sealed(&vault, to)).map(|[from, _]| from);
        let sealed: Vec<&str> =
            conversation.sources().filter(|path| access::is_sealed(&vault, path)).chain(moved).collect();
        let is_withdrawn = |result: &ToolResult| result.sources.iter().any(|path| sealed.contains(&path.as_str()));
        let names: Vec<String> = sealed.iter().map(|path| fold(&format!("{}]]", base_name(path)))).collect();
        let draws_on_sealed = |message: &Message| match message {
            Message::Tool(result) => is_withdrawn(result),
            Message::Assistant { text, .. } | Message::Summary { text } => {
                names.iter().any(|name| fold(text).contains(name))
            }
            _ => false,
        };
        let sendable = |(index, turn): (usize, &Turn)| {
            let mut messages: Vec<Message> =
                turn.messages.iter().filter_map(|message| self.sendable(message)).collect();
            if index + 1 < conversation.turns.len() && turn.messages.iter().any(draws_on_sealed) {
                // The model's replies, calls and reasoning may all repeat the note.
                messages.truncate(1);
                messages.push(Message::said(WITHHELD));
            }
            for message in &mut messages {
                if let Message::Tool(result) = message
                    && is_withdrawn(result)
                {
                    (result.content, result.attachment) = (json!({"note": "No longer available."}), None);
                }
            }
            let undone = || Message::Guidance { text: "The user has undone the changes of that turn.".into() };
            messages.extend(turn.is_undone.then(undone));
            messages
        };
        conversation.turns.iter().enumerate().map(sendable).collect()
    }

    fn sendable(&self, message: &Message) -> Option<Message> {
        let mut message = match message {
            Message::Remark { .. } => return None,
            Message::Summary { text } => Message::said(text),
            other => other.clone(),
        };
        let files = match &mut message {
            Message::User { attachments, .. } => attachments.as_mut_slice(),
            Message::Tool(result) => result.attachment.as_mut_slice(),
            _ => &mut [],
        };
        for file in files.iter_mut().filter(|file| self.is_text_only && !file.is_text()) {
            (file.media_type, file.data) = (Attachment::TEXT.into(), NOT_SEEN.into());
        }
        Some(message)
    }
}
