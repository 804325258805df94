//! A conversation from any source, as far as drift needs it.

use crate::model::conversation::{Conversation, Message};
use chrono::NaiveDate;

#[derive(Default)]
pub struct Chat {
    pub title: String,
    pub date: Option<NaiveDate>,
    /// What the user said, turn by turn. For a daily note, its own sentences.
    pub said: Vec<String>,
    /// Everything else in it. No fragment is made from this, and none may repeat it.
    pub rest: Vec<String>,
    pub tools: Vec<String>,
    pub attachments: usize,
    pub is_diary: bool,
}

impl Chat {
    pub fn hear(&mut self, is_user: bool, text: &str) {
        if !text.trim().is_empty() {
            if is_user { &mut self.said } else { &mut self.rest }.push(text.into());
        }
    }

    pub fn use_tool(&mut self, name: &str) {
        let is_name =
            (1..=40).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
        if is_name && !self.tools.iter().any(|tool| tool == name) {
            self.tools.push(name.into());
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.title).chain(&self.said).chain(&self.rest).map(String::as_str)
    }
}

impl From<Conversation> for Chat {
    fn from(saved: Conversation) -> Self {
        let mut chat = Self { title: saved.title.clone(), date: Some(saved.date), ..Self::default() };
        for message in saved.messages() {
            match message {
                Message::User { text, attachments } => {
                    chat.hear(true, text);
                    chat.attachments += attachments.len();
                }
                Message::Assistant { text, calls, .. } => {
                    chat.hear(false, text);
                    calls.iter().for_each(|call| chat.use_tool(&call.name));
                }
                _ => {}
            }
        }
        chat
    }
}
