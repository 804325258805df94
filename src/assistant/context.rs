//! What the model is sent: the system prompt, and as much of the conversation as its context holds.

use super::{Session, access};
use crate::model::chat::Chat;
use crate::model::conversation::{Attachment, Message};
use crate::model::prompt::Inert;
use crate::settings::MemoryMode;
use serde_json::json;

/// On the low side, and in bytes, so that it holds for Chinese too.
const BYTES_PER_TOKEN: usize = 3;
const TOKENS_PER_FILE: usize = 1500;
const LEFT_OUT: &str = "Left out to save room. Call the tool again if you need it.";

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
            + tools.iter().map(|tool| tool.description.len() + tool.parameters.to_string().len()).sum::<usize>();
        let mut turns: Vec<Vec<Message>> =
            self.saved.conversation.turns.iter().map(|turn| self.sendable(turn)).collect();
        let is_trimmed = trim(&mut turns, context.saturating_sub(max_tokens + fixed / 4));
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
            self.is_read_only.then(|| "This conversation is read-only: you cannot change anything.".into()),
            self.plan_briefing(),
            (mode == MemoryMode::On && !self.is_read_only).then(|| include_str!("memory.txt").into()),
            memory,
        ];
        parts.iter().flatten().map(|part| part.trim()).collect::<Vec<_>>().join("\n\n")
    }

    /// A turn's messages, without what has been muted or flagged since it was read.
    fn sendable(&self, turn: &crate::model::conversation::Turn) -> Vec<Message> {
        let vault = self.host.vault();
        let mut messages = turn.messages.clone();
        messages.retain(|message| !matches!(message, Message::Remark { .. } | Message::Summary { .. }));
        for message in &mut messages {
            if let Message::Tool(result) = message
                && result.sources.iter().any(|path| access::is_sealed(&vault, path))
            {
                (result.content, result.attachment) = (json!({"note": "No longer available."}), None);
            }
        }
        messages.extend(
            turn.is_undone.then(|| Message::Guidance { text: "The user has undone the changes of that turn.".into() }),
        );
        messages
    }
}

fn tokens(message: &Message) -> usize {
    let file = |attachment: &Attachment| {
        if attachment.media_type == Attachment::TEXT {
            attachment.data.len() / BYTES_PER_TOKEN
        } else {
            TOKENS_PER_FILE
        }
    };
    let (bytes, files) = match message {
        Message::User { text, attachments } => (text.len(), attachments.iter().map(file).sum()),
        Message::Assistant { text, calls, .. } => {
            (text.len() + calls.iter().map(|call| call.arguments.len() + 40).sum::<usize>(), 0)
        }
        Message::Tool(result) => (result.content.to_string().len(), result.attachment.as_ref().map_or(0, file)),
        Message::Guidance { text } | Message::Remark { text } | Message::Summary { text } => (text.len(), 0),
    };
    8 + bytes / BYTES_PER_TOKEN + files
}

/// Gives up, in this order and only as far as needed: earlier turns' tool results, earlier turns, this turn's older
/// results, its older steps, and the ends of attached texts. The request and the latest step always stay.
fn trim(turns: &mut Vec<Vec<Message>>, room: usize) -> bool {
    let mut size: usize = turns.iter().flatten().map(tokens).sum();
    let Some(mut current) = turns.pop_if(|_| size > room) else { return false };
    let whole = size;
    let elide = |messages: &mut [Message], size: &mut usize| {
        for message in messages {
            let before = tokens(message);
            if let Message::Tool(result) = message
                && *size > room
                && before > LEFT_OUT.len()
            {
                (result.content, result.attachment) = (json!({"note": LEFT_OUT}), None);
                *size = *size - before + tokens(message);
            }
        }
    };
    turns.iter_mut().for_each(|turn| elide(turn, &mut size));
    while size > room && !turns.is_empty() {
        size -= turns.remove(0).iter().map(tokens).sum::<usize>();
    }
    let is_reply = |message: &Message| matches!(message, Message::Assistant { .. });
    let latest = current.iter().rposition(is_reply).unwrap_or(0);
    elide(&mut current[..latest], &mut size);
    while size > room
        && let Some(second) = (2..current.len()).find(|&index| is_reply(&current[index]))
    {
        size -= current.drain(1..second).map(|message| tokens(&message)).sum::<usize>();
    }
    if let Some(Message::User { attachments, .. }) = current.first_mut() {
        for attachment in attachments.iter_mut().rev().filter(|attachment| attachment.media_type == Attachment::TEXT) {
            let length = attachment.data.len();
            let wanted = length.saturating_sub(size.saturating_sub(room) * BYTES_PER_TOKEN);
            if wanted < length {
                attachment.data =
                    format!("{} [The rest was cut off.]", crate::text::start_of(&attachment.data, wanted));
                size -= (length - wanted) / BYTES_PER_TOKEN;
            }
        }
    }
    turns.push(current);
    size < whole
}
