//! The built-in wording of a conversation: what was wanted, how it went, and any friction.

use super::chat::Chat;
use super::gist::{Gist, Kind};
use super::keywords::Keywords;
use super::original::{Original, word_count};
use super::subjects;
use crate::order::Order;
use crate::text::counting::count_of;

const FEWEST_WORDS: usize = 4;
const MOST_TOOLS: usize = 3;
const MANY_TURNS: usize = 12;
const MANY_WORDS: usize = 400;

pub struct Summary {
    pub text: String,
    /// Its first sentence.
    pub gist: Gist,
}

impl Summary {
    /// `None` for a conversation of which nothing can be said.
    pub fn of(chat: &Chat, friction: Option<&str>, keywords: &Keywords, original: &Original) -> Option<Self> {
        let (gist, second) = if chat.is_diary {
            let mut gists = diary_gists(chat, keywords, original).into_iter();
            let gist = gists.next()?;
            let opening = |gist: &Gist| gist.sentence.split(' ').next().map(String::from);
            let is_new = |other: &Gist| {
                opening(other) != opening(&gist) && (other.inverted.is_none() || other.inverted != gist.inverted)
            };
            let second = gists.find(|other| is_new(other) && other.substance > 2);
            (gist, second.map(|second| second.sentence))
        } else {
            (request(chat, original)?, circumstances(chat))
        };
        let mut text = gist.sentence.clone();
        for sentence in second.into_iter().chain(friction.map(|signal| format!("{signal}."))) {
            text = Some(format!("{text} {sentence}")).filter(|longer| !original.is_repeated_by(longer)).unwrap_or(text);
        }
        Some(Self { text, gist })
    }
}

/// The best first. In a diary the most telling sentence may stand anywhere.
fn diary_gists(chat: &Chat, keywords: &Keywords, original: &Original) -> Vec<Gist> {
    let gists = chat
        .sentences()
        .into_iter()
        .flatten()
        .filter_map(|sentence| Gist::of(sentence, true, original).or_else(|| subjects::of_sentence(sentence)));
    let mut gists: Vec<Gist> = gists
        .filter(|gist| {
            gist.substance >= 2
                && word_count(&gist.sentence) >= FEWEST_WORDS
                && !original.is_repeated_by(&gist.sentence)
        })
        .collect();
    gists.order_by_cached_key(|gist| {
        let is_on_topic = keywords.own_among(keywords.found_in(&gist.sentence)).next().is_some();
        let is_want = matches!(gist.kind, Kind::Verb | Kind::Thing);
        let worth = gist.substance.min(4) + 2 * usize::from(is_on_topic) + usize::from(is_want);
        (gist.kind == Kind::Subject, std::cmp::Reverse(worth))
    });
    gists
}

/// A chat is about its first request. A later one leans on the answers, and says less than the title.
fn request(chat: &Chat, original: &Original) -> Option<Gist> {
    let turns = chat.sentences();
    let (first, later) = turns.split_first()?;
    let reported = |sentence: &&str| Gist::of(sentence, false, original);
    let mut gists: Vec<Gist> = first.iter().filter_map(reported).collect();
    gists.order_by_key(|gist| (!gist.is_asked, !matches!(gist.kind, Kind::Verb | Kind::Thing)));
    let fallbacks = subjects::of_chat(&chat.title, first);
    let mut all = gists.into_iter().chain(fallbacks).chain(later.iter().flatten().filter_map(reported));
    all.find(|gist| !original.is_repeated_by(&gist.sentence))
}

/// The tools used, and anything odd.
fn circumstances(chat: &Chat) -> Option<String> {
    let longest = chat.said.iter().map(|turn| turn.split_whitespace().count()).max().unwrap_or(0);
    let oddity = match () {
        () if chat.said.len() >= MANY_TURNS => Some(format!("ran to {} turns", chat.said.len())),
        () if longest >= MANY_WORDS => Some(format!("held one message of some {} words", longest / 100 * 100)),
        () if chat.attachments > 0 => Some(format!("came with {}", count_of(chat.attachments, "file"))),
        () if chat.said.iter().any(|turn| turn.contains("```")) => Some("held pasted code".into()),
        () if chat.rest.is_empty() && chat.tools.is_empty() => Some("got no reply".into()),
        () => None,
    };
    let used = match &chat.tools[..chat.tools.len().min(MOST_TOOLS)] {
        [] => None,
        [tool] => Some(format!("used the {tool} tool")),
        [tools @ .., last] => Some(format!("used the {} and {last} tools", tools.join(", "))),
    };
    let parts: Vec<String> = used.into_iter().chain(oddity).collect();
    (!parts.is_empty()).then(|| format!("The chat {}.", parts.join(" and ")))
}
