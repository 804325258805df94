//! A conversation from any source, as far as drift needs it.

use crate::model::conversation::{Conversation, Message};
use crate::text::layout::{Layout, Role};
use crate::text::{quotation, sentences, start_of};
use chrono::NaiveDate;

const TURNS_READ: usize = 60;
const BYTES_READ: usize = 4000;

#[derive(Default)]
pub struct Chat {
    pub title: String,
    /// Of its latest turn.
    pub date: Option<NaiveDate>,
    pub began: Option<NaiveDate>,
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

    /// The user's own sentences, turn by turn.
    pub fn sentences(&self) -> Vec<Vec<&str>> {
        let turns = self.said.iter().take(TURNS_READ);
        let turns = turns.map(|turn| if self.is_diary { vec![turn.as_str()] } else { own_sentences(turn) });
        turns.filter(|turn| !turn.is_empty()).collect()
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.title).chain(&self.said).chain(&self.rest).map(String::as_str)
    }
}

/// Without code and quotations, and without what follows a colon: that is mostly pasted, and may be anyone's.
fn own_sentences(turn: &str) -> Vec<&str> {
    let mut own = Vec::new();
    for block in Layout::of(turn).blocks.into_iter().filter(|block| block.role == Role::Prose) {
        let text = &turn[block.span.clone()];
        for span in sentences::split(text, &quotation::find(text).spans) {
            if block.span.start + span.start > BYTES_READ {
                return own;
            }
            let sentence = start_of(&text[span], BYTES_READ);
            let is_lead = |&(at, colon): &(usize, &str)| {
                colon == "：" || sentence[at + 1..].chars().next().is_none_or(char::is_whitespace)
            };
            if let Some((at, _)) = sentence.match_indices([':', '：']).find(is_lead) {
                own.push(&sentence[..at]);
                return own;
            }
            own.push(sentence);
        }
    }
    own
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
