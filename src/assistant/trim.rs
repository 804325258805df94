//! Fits a conversation into the model's context, so that the server has nothing to drop in silence.

use crate::model::conversation::{Attachment, Message};
use crate::order::Order;
use crate::text::start_of;
use serde_json::json;

/// On the low side, and in bytes, so that it holds for Chinese too.
const BYTES_PER_TOKEN: usize = 3;
const TOKENS_PER_FILE: usize = 1500;
/// No result is cut to less.
const SMALLEST_SHARE: usize = 100;
const LEFT_OUT: &str = "Left out to save room. Call the tool again if you need it.";
const CUT_OFF: &str = "The rest was cut off to save room. Ask for less at once.";

/// Gives up, in this order and only as far as needed: earlier turns' tool results, earlier turns, this turn's older
/// results, its older steps, the ends of attached texts, and the ends of the latest results. The request stays whole.
/// False if everything fitted.
pub fn to_fit(turns: &mut Vec<Vec<Message>>, room: usize) -> bool {
    let mut size: usize = turns.iter().map(|turn| size_of(turn)).sum();
    let Some(mut current) = turns.pop_if(|_| size > room) else { return false };
    turns.iter_mut().for_each(|turn| leave_out_results(turn, &mut size, room));
    while size > room && !turns.is_empty() {
        size -= size_of(&turns.remove(0));
    }
    let is_reply = |message: &Message| matches!(message, Message::Assistant { .. });
    let latest = current.iter().rposition(is_reply).unwrap_or(0);
    leave_out_results(&mut current[..latest], &mut size, room);
    while size > room
        && let Some(second) = (2..current.len()).find(|&index| is_reply(&current[index]))
    {
        size -= size_of(current.drain(1..second).as_slice());
    }
    if let Some(Message::User { attachments, .. }) = current.first_mut() {
        cut_attachments(attachments, &mut size, room);
    }
    cut_results(&mut current, size.saturating_sub(room));
    turns.push(current);
    true
}

fn size_of(messages: &[Message]) -> usize {
    messages.iter().map(tokens).sum()
}

fn tokens(message: &Message) -> usize {
    let file = |file: &Attachment| if file.is_text() { file.data.len() / BYTES_PER_TOKEN } else { TOKENS_PER_FILE };
    let (bytes, files) = match message {
        Message::User { text, attachments } => (text.len(), attachments.iter().map(file).sum()),
        Message::Assistant { original: Some(original), .. } => (original.message.to_string().len(), 0),
        Message::Assistant { text, calls, .. } => {
            (text.len() + calls.iter().map(|call| call.arguments.len() + 40).sum::<usize>(), 0)
        }
        Message::Tool(result) => (result.content.to_string().len(), result.attachment.as_ref().map_or(0, file)),
        Message::Guidance { text } | Message::Remark { text } | Message::Summary { text } => (text.len(), 0),
    };
    8 + bytes / BYTES_PER_TOKEN + files
}

fn leave_out_results(messages: &mut [Message], size: &mut usize, room: usize) {
    for message in messages {
        let before = tokens(message);
        if let Message::Tool(result) = message
            && *size > room
            && before > SMALLEST_SHARE
        {
            (result.content, result.attachment) = (json!({"note": LEFT_OUT}), None);
            *size = *size - before + tokens(message);
        }
    }
}

/// The longest texts give way first, so that one large file does not crowd out the others.
fn cut_attachments(attachments: &mut [Attachment], size: &mut usize, room: usize) {
    let mut texts: Vec<&mut Attachment> = attachments.iter_mut().filter(|file| file.is_text()).collect();
    let share = fair_share(texts.iter().map(|file| file.data.len() / BYTES_PER_TOKEN), size.saturating_sub(room));
    for file in texts.iter_mut().filter(|file| file.data.len() / BYTES_PER_TOKEN > share) {
        *size -= file.data.len() / BYTES_PER_TOKEN - share;
        file.data = format!("{} [The rest was cut off.]", start_of(&file.data, (share - 10) * BYTES_PER_TOKEN));
    }
}

fn cut_results(messages: &mut [Message], excess: usize) {
    let is_result = |message: &&Message| matches!(message, Message::Tool(_));
    let share = fair_share(messages.iter().filter(is_result).map(tokens), excess);
    for message in messages.iter_mut().filter(|message| tokens(message) > share) {
        if let Message::Tool(result) = message {
            // What is left of the share after the notice, with a margin for escapes.
            let start = start_of(&result.content.to_string(), (share - 40) * BYTES_PER_TOKEN * 4 / 5).to_owned();
            (result.content, result.attachment) = (json!({"start": start, "note": CUT_OFF}), None);
        }
    }
}

/// The largest size to which `sizes` can be capped so as to save `excess`.
fn fair_share(sizes: impl Iterator<Item = usize>, excess: usize) -> usize {
    let mut sizes: Vec<usize> = sizes.collect();
    sizes.order();
    let mut room = sizes.iter().sum::<usize>().saturating_sub(excess);
    for (index, &size) in sizes.iter().enumerate() {
        let share = room / (sizes.len() - index);
        if size > share {
            return share.max(SMALLEST_SHARE);
        }
        room -= size;
    }
    usize::MAX
}
