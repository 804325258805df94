//! From a conversation to a fragment, which summarises and never reproduces.

use super::bag::{Fragment, FragmentSource, Recency, Relevance};
use super::catalogue::Card;
use super::chat::Chat;
use super::friction;
use super::gist::{Gist, Kind};
use super::keywords::Keywords;
use crate::advice::count_of;
use crate::error::Error;
use crate::model::prompt::{Inert, Prompt};
use crate::model::{Fault, Model};
use crate::run::{Host, Request};
use crate::text::fold::{collapse_whitespace, shortened};
use crate::text::layout::{Layout, Role};
use crate::text::phrases::Phrase;
use crate::text::words::{self, is_ideographic, letters};
use crate::text::{links, live, sentences};
use chrono::NaiveDate;

/// No fragment holds this many words of its source in a row.
const COPIED_RUN: usize = 8;
const SENTENCES_READ: usize = 60;
const SENT_CHARS: usize = 1200;
const LONGEST_FRAGMENT: usize = 500;
const MOST_TAGS: usize = 4;

/// A fragment of a real conversation, with what noise can make of it.
pub struct Real {
    pub fragment: Fragment,
    /// Known to repeat nothing of the source.
    pub inverted: Option<String>,
    pub opening: String,
}

pub struct Wording {
    model: Option<Model>,
    only_shows: bool,
    refused: usize,
    fault: Option<Fault>,
    pub unsent: Vec<Request>,
}

impl Wording {
    pub fn new(model: Option<Model>, only_shows: bool) -> Self {
        Self { model, only_shows, refused: 0, fault: None, unsent: Vec::new() }
    }

    /// `None` for a conversation of which nothing can be said.
    pub async fn fragment(
        &mut self,
        host: &Host,
        chat: &Chat,
        card: &Card,
        source: FragmentSource,
        keywords: &Keywords,
        today: NaiveDate,
    ) -> Result<Option<Real>, Error> {
        let original = Original::of(chat.texts());
        let subjects = subjects(chat);
        let gists = gists(chat, keywords).into_iter().chain(Gist::about(&subjects));
        let mut usable = gists.filter(|gist| !original.is_repeated_by(&gist.sentence(chat.is_diary)));
        let Some(gist) = usable.next() else { return Ok(None) };
        let friction_signal = friction::signal(chat);
        let opening = gist.sentence(chat.is_diary);
        let second = if chat.is_diary {
            usable.find(|other| other.kind != gist.kind).map(|other| other.sentence(true))
        } else {
            circumstances(chat)
        };
        let mut content = opening.clone();
        for sentence in second.into_iter().chain(friction_signal.iter().map(|signal| format!("{signal}."))) {
            content = Some(format!("{content} {sentence}"))
                .filter(|longer| !original.is_repeated_by(longer))
                .unwrap_or(content);
        }
        let content = self.reworded(host, chat, &original, friction_signal.as_deref()).await?.unwrap_or(content);

        let shared: Vec<String> = keywords.own_among(card.found).map(String::from).collect();
        let mut tags: Vec<String> = Vec::new();
        for tag in shared.iter().take(2).chain(&subjects).map(|tag| tag.to_lowercase().replace(' ', "-")) {
            if tags.len() < MOST_TAGS && !tags.contains(&tag) {
                tags.push(tag);
            }
        }
        let fragment = Fragment {
            source,
            recency: match chat.date.map(|date| (today - date).num_days()) {
                Some(..=30) => Recency::Recent,
                Some(..=180) => Recency::Mid,
                _ => Recency::Old,
            },
            relevance: match shared.len() {
                0 => Relevance::Tangential,
                count if count >= 3.min(keywords.own.len()) => Relevance::Direct,
                _ => Relevance::Adjacent,
            },
            friction: friction_signal.is_some(),
            friction_signal,
            tags,
            synthetic: false,
            origin: Some(card.path.to_string()),
            date: chat.date.map(|date| date.to_string()),
            ..Fragment::synthetic(content, Relevance::Tangential, Vec::new())
        };
        Ok(Some(Real {
            fragment,
            inverted: Some(gist.inverted()).filter(|inverted| !original.is_repeated_by(inverted)),
            opening,
        }))
    }

    /// A model's words, if one is set up and they pass the guard. It sees the user's own words, and no reply.
    async fn reworded(
        &mut self,
        host: &Host,
        chat: &Chat,
        original: &Original,
        friction: Option<&str>,
    ) -> Result<Option<String>, Error> {
        let Some(model) = self.model.as_ref().filter(|_| self.fault.is_none()) else { return Ok(None) };
        let said = shortened(
            &chat.said.iter().map(|turn| shortened(turn, SENT_CHARS / 3)).collect::<Vec<_>>().join(" / "),
            SENT_CHARS,
        );
        let data =
            [("said", said.as_str()), ("tools", &chat.tools.join(", ")), ("friction", friction.unwrap_or_default())];
        let prompt = Prompt::new(include_str!("prompt.txt"), data.map(|(name, text)| (name, Inert::new(text))).into());
        if self.only_shows {
            self.unsent.push(model.request_for(&prompt));
            return Ok(None);
        }
        match model.answer(host, &prompt).await.map(|reply| collapse_whitespace(&reply)) {
            Ok(reply) if is_plain_note(&reply) && !original.is_repeated_by(&reply) => return Ok(Some(reply)),
            Ok(_) => self.refused += 1,
            Err(Fault::Cancelled) => return Err(Error::Unfinished("Cancelled.".into())),
            Err(fault) => self.fault = Some(fault),
        }
        Ok(None)
    }

    pub fn remarks(&self) -> Vec<String> {
        let refused = format!(
            "The model's wording of {} was refused, as copied from its source or not plain prose.",
            count_of(self.refused, "fragment")
        );
        let failed = self.fault.as_ref().map(|fault| format!("The built-in wording stood in for the model: {fault}."));
        (self.refused > 0).then_some(refused).into_iter().chain(failed).collect()
    }
}

fn is_plain_note(text: &str) -> bool {
    (1..=3).contains(&sentences::split(text, &[]).len())
        && text.chars().count() <= LONGEST_FRAGMENT
        && !live::is_live(text)
        && !text.contains("://")
        && !text.contains(['[', '#', '*'])
}

/// A source's words, counted both as the index does and between spaces, since either way eight are too many.
pub struct Original([Vec<String>; 2]);

impl Original {
    pub fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        Self(Self::spelled(&texts.collect::<Vec<_>>().join("\n")))
    }

    fn spelled(text: &str) -> [Vec<String>; 2] {
        let finest = text.split(|c: char| !c.is_alphanumeric()).flat_map(|run| run.split_inclusive(is_ideographic));
        [finest.collect::<Vec<_>>(), text.split_whitespace().collect()]
            .map(|words| words.into_iter().map(letters).filter(|word| !word.is_empty()).collect())
    }

    pub fn is_repeated_by(&self, text: &str) -> bool {
        let own = Self::spelled(text);
        own.iter().zip(&self.0).any(|(own, source)| {
            own.windows(COPIED_RUN).any(|run| source.windows(COPIED_RUN).any(|other| other == run))
        })
    }
}

/// The sentences of what the user said, without code and pasted quotations.
fn said_sentences(chat: &Chat) -> Vec<String> {
    let in_turn = |turn: &String| {
        let blocks = Layout::of(turn)
            .blocks
            .into_iter()
            .filter(|block| block.role == Role::Prose)
            .map(|block| &turn[block.span]);
        blocks
            .flat_map(|text| sentences::split(text, &[]).into_iter().map(|span| text[span].to_owned()))
            .take(SENTENCES_READ)
            .collect::<Vec<_>>()
    };
    chat.said.iter().flat_map(in_turn).take(SENTENCES_READ).collect()
}

/// The best first. A chat is about its first request. In a diary the most telling sentence may stand anywhere.
fn gists(chat: &Chat, keywords: &Keywords) -> Vec<Gist> {
    let sentences = said_sentences(chat);
    let mut gists: Vec<(usize, Gist)> =
        sentences.iter().filter_map(|sentence| Gist::of(sentence)).enumerate().collect();
    gists.sort_by_cached_key(|(place, gist)| {
        let asks = matches!(gist.kind, Kind::Request | Kind::Wish | Kind::Need | Kind::Question);
        let things = words::of(&gist.clause).iter().filter(|word| word.term.is_some()).count().min(3);
        let is_on_topic = keywords.own_among(keywords.found_in(&gist.clause)).next().is_some();
        let worth = 3 * usize::from(is_on_topic)
            + 2 * things
            + usize::from(gist.is_whole)
            + usize::from(gist.kind != Kind::Remark);
        if chat.is_diary { (usize::MAX - worth, *place) } else { (usize::from(!asks), *place) }
    });
    gists.into_iter().map(|(_, gist)| gist).collect()
}

/// What a conversation is about, for when no sentence can be reported: a short title, its links, its nouns.
fn subjects(chat: &Chat) -> Vec<String> {
    let sentences = said_sentences(chat);
    let linked =
        sentences.iter().flat_map(|text| links::wikilinks(text).map(|span| links::unwrap(&text[span]).to_owned()));
    let nouns = sentences.iter().flat_map(|text| {
        let phrase = Phrase::new(text.clone());
        let is_noun = |&word: &usize| {
            phrase.words[word].term.is_some()
                && !phrase.is_han(word)
                && phrase.is_nominal(word)
                && phrase.ends_noun_phrase(word)
        };
        let unspaced =
            text.split(|c: char| !is_ideographic(c)).filter(|run| (2..COPIED_RUN).contains(&run.chars().count()));
        (0..phrase.words.len())
            .filter(is_noun)
            .map(|word| phrase.written(word))
            .chain(unspaced)
            .map(String::from)
            .collect::<Vec<_>>()
    });
    let title =
        (!chat.is_diary && !["New chat", "Untitled"].contains(&chat.title.as_str())).then(|| chat.title.clone());
    let is_fit = |subject: &String| {
        subject.starts_with(char::is_alphabetic)
            && subject.len() <= 60
            && subject.chars().all(|c| c.is_alphanumeric() || " '’-.".contains(c))
            && words::of(subject).len() < COPIED_RUN - 1
            && words::of(subject).iter().any(|word| word.term.is_some())
    };
    let mut subjects: Vec<String> = Vec::new();
    for subject in title.into_iter().chain(linked).chain(nouns).filter(is_fit) {
        if subjects.len() < MOST_TAGS && !subjects.iter().any(|other| letters(other).contains(&letters(&subject))) {
            subjects.push(subject);
        }
    }
    subjects
}

/// The tools used, and anything odd.
fn circumstances(chat: &Chat) -> Option<String> {
    let tools: Vec<&str> = chat.tools.iter().take(3).map(String::as_str).collect();
    let longest = chat.said.iter().map(|turn| turn.split_whitespace().count()).max().unwrap_or(0);
    let oddity = match () {
        () if chat.said.len() >= 12 => Some(format!("ran to {} turns", chat.said.len())),
        () if longest >= 400 => Some(format!("held one message of some {} words", longest / 100 * 100)),
        () if chat.attachments > 0 => Some(format!("came with {}", count_of(chat.attachments, "file"))),
        () if chat.said.iter().any(|turn| turn.contains("```")) => Some("held pasted code".into()),
        () if chat.rest.is_empty() => Some("got no reply".into()),
        () => None,
    };
    let used = (!tools.is_empty()).then(|| format!("used {}", tools.join(" and ")));
    let parts: Vec<String> = used.into_iter().chain(oddity).collect();
    (!parts.is_empty()).then(|| format!("The chat {}.", parts.join(", and ")))
}
