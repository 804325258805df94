//! One conversation of a ChatGPT or Claude export. Both keep abandoned branches, of which only the last is read.

use super::chat::Chat;
use crate::text::date_value::{self, DayOrder};
use crate::text::json::{items, text};
use chrono::DateTime;
use regex_lite::{Captures, Regex};
use rustc_hash::FxHashMap;
use serde_json::Value;
use std::sync::LazyLock;

/// The error completes "it was skipped, because …".
pub fn read(bytes: &[u8]) -> Result<Chat, String> {
    let value: Value = serde_json::from_slice(bytes)
        .or_else(|_| serde_json::from_str(&without_surrogates(bytes)))
        .map_err(|error| format!("a conversation in it is not valid JSON ({error})"))?;
    match (value["mapping"].is_object(), value["chat_messages"].is_array()) {
        (true, _) => Ok(from_chatgpt(&value)),
        (_, true) => Ok(from_claude(&value)),
        _ => Err("it is not an export of ChatGPT or Claude".into()),
    }
}

/// A text that was cut in the middle of an emoji leaves half a pair of escapes, which is no character.
fn without_surrogates(bytes: &[u8]) -> String {
    static ESCAPES: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new(r"(?i)\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)").ok());
    let text = String::from_utf8_lossy(bytes);
    let mend = |found: &Captures| if found.get(1).is_some() { "\u{fffd}".to_owned() } else { found[0].to_owned() };
    ESCAPES.as_ref().map_or_else(String::new, |escapes| escapes.replace_all(&text, mend).into_owned())
}

/// From the root to `last`. `most` ends a loop of parents.
fn thread<'a>(last: Option<&'a Value>, parent: impl Fn(&'a Value) -> Option<&'a Value>, most: usize) -> Vec<&'a Value> {
    let mut thread: Vec<&Value> = std::iter::successors(last, |node| parent(node)).take(most).collect();
    thread.reverse();
    thread
}

fn from_chatgpt(conversation: &Value) -> Chat {
    let nodes = &conversation["mapping"];
    let day = |key: &str| Some(DateTime::from_timestamp(conversation[key].as_f64()? as i64, 0)?.date_naive());
    let mut chat = Chat {
        title: text(&conversation["title"]).into(),
        date: day("update_time").or_else(|| day("create_time")),
        began: day("create_time"),
        ..Chat::default()
    };
    let all = || nodes.as_object().into_iter().flat_map(|nodes| nodes.values());
    let latest = || {
        all().max_by_key(|node| {
            (
                node["message"]["create_time"].as_f64().map(|time| (time * 1000.0) as i64),
                items(&node["children"]).is_empty(),
            )
        })
    };
    let last = nodes.get(text(&conversation["current_node"])).or_else(latest);
    for message in
        thread(last, |node| nodes.get(text(&node["parent"])), all().count()).into_iter().map(|node| &node["message"])
    {
        let (role, content) = (text(&message["author"]["role"]), &message["content"]);
        let recipient = message["recipient"].as_str().filter(|recipient| *recipient != "all");
        if let Some(tool) =
            recipient.filter(|_| role == "assistant").or(message["author"]["name"].as_str().filter(|_| role == "tool"))
        {
            chat.use_tool(tool);
        }
        let is_typed = role == "user"
            && message["metadata"]["is_visually_hidden_from_conversation"] != true
            && matches!(text(&content["content_type"]), "text" | "multimodal_text");
        let parts = items(&content["parts"]).iter().filter_map(|part| part.as_str().or(part["text"].as_str()));
        chat.hear(is_typed, &parts.chain(content["text"].as_str()).collect::<Vec<_>>().join("\n"));
        chat.attachments += items(&message["metadata"]["attachments"]).len();
    }
    chat
}

fn from_claude(conversation: &Value) -> Chat {
    let day = |key: &str| date_value::parse(text(&conversation[key]), DayOrder::Unset).ok().flatten();
    let mut chat = Chat {
        title: text(&conversation["name"]).into(),
        date: day("updated_at").or_else(|| day("created_at")),
        began: day("created_at"),
        ..Chat::default()
    };
    let all = items(&conversation["chat_messages"]);
    let by_id: FxHashMap<&str, &Value> =
        all.iter().filter_map(|message| Some((message["uuid"].as_str()?, message))).collect();
    let parent = |message: &Value| by_id.get(text(&message["parent_message_uuid"])).copied();
    // Older exports name no parents.
    let messages = if all.iter().any(|message| parent(message).is_some()) {
        thread(all.last(), parent, all.len())
    } else {
        all.iter().collect()
    };
    for message in messages {
        let blocks = items(&message["content"]);
        let of_type = |kind: &'static str| blocks.iter().filter(move |block| block["type"] == kind);
        of_type("tool_use").for_each(|block| chat.use_tool(text(&block["name"])));
        let typed: Vec<&str> = if blocks.is_empty() {
            vec![text(&message["text"])]
        } else {
            of_type("text").map(|block| text(&block["text"])).collect()
        };
        chat.hear(message["sender"] == "human", &typed.join("\n"));
        chat.attachments += items(&message["attachments"]).len().max(items(&message["files"]).len());
    }
    chat
}
