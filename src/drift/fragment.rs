//! From a conversation to a fragment: its words, its age, how near it is to the target, and its tags.

use super::bag::{Fragment, FragmentSource, Recency, Relevance};
use super::catalogue::Card;
use super::chat::Chat;
use super::gist::Gist;
use super::keywords::Keywords;
use super::original::{Original, word_count};
use super::summary::Summary;
use super::{friction, subjects};
use crate::text::words::{is_ideographic, letters};
use chrono::NaiveDate;

const MOST_TAGS: usize = 4;
const LONGEST_TAG: usize = 4;
const DIRECT_KEYWORDS: usize = 3;

/// A fragment of a real conversation, with what noise needs to vary it.
pub struct Real {
    pub fragment: Fragment,
    pub gist: Gist,
    pub original: Original,
}

impl Real {
    /// `None` for a conversation of which nothing can be said.
    pub fn of(chat: &Chat, card: &Card, source: FragmentSource, keywords: &Keywords, today: NaiveDate) -> Option<Self> {
        let original = Original::of(chat.texts());
        let friction_signal = friction::signal(chat);
        let Summary { text, gist } = Summary::of(chat, friction_signal.as_deref(), keywords, &original)?;
        let shared: Vec<&str> = keywords.own_among(card.found).collect();
        let fragment = Fragment {
            id: String::new(),
            source,
            recency: match chat.date.map(|date| (today - date).num_days()) {
                Some(..=30) => Recency::Recent,
                Some(..=180) => Recency::Mid,
                _ => Recency::Old,
            },
            relevance: match shared.len() {
                0 => Relevance::Tangential,
                count if count >= DIRECT_KEYWORDS.min(keywords.own.len()) => Relevance::Direct,
                _ => Relevance::Adjacent,
            },
            content: text,
            friction: friction_signal.is_some(),
            friction_signal,
            tags: tags(chat, &shared),
            synthetic: false,
            origin: Some(card.path.to_string()),
            date: chat.date.map(|date| date.to_string()),
        };
        Some(Self { fragment, gist, original })
    }
}

fn tags(chat: &Chat, shared: &[&str]) -> Vec<String> {
    let sentences = chat.sentences().concat();
    // A Chinese keyword is any two characters in a row, and need not be a word.
    let shared =
        shared.iter().filter(|keyword| !keyword.contains(is_ideographic)).take(2).map(|&keyword| keyword.to_owned());
    let names = sentences.iter().copied().flat_map(subjects::names);
    let nouns = sentences.iter().copied().flat_map(subjects::nouns);
    let mut tags: Vec<String> = Vec::new();
    for subject in shared.chain(names).chain(nouns).filter(|subject| word_count(subject) <= LONGEST_TAG) {
        if !tags.iter().any(|tag| letters(tag).contains(&letters(&subject))) {
            tags.push(subject.to_lowercase().replace(' ', "-"));
        }
        if tags.len() == MOST_TAGS {
            break;
        }
    }
    tags
}
