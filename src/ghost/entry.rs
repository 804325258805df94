//! A ghost-self entry, as it is written and as the preview shows it.

use super::candidate::Candidate;
use super::meeting::Relation;
use super::sides::Scope;
use super::threads::Bond;
use super::voice::{Brief, Voice};
use crate::model::Model;
use crate::model::prose::Prose;
use crate::quote::Quote;
use crate::reactions;
use crate::run::{Draft, Excerpt, Host};
use crate::text::counting::count_of;
use crate::text::entries::{BYLINE_MIDDLE, GHOST_BYLINE, GHOST_HEADING};
use crate::text::escape;
use crate::text::readable::readable;
use crate::thinking::summary::{Speaker, WrittenEntry};
use crate::vault::Vault;
use crate::vault::kind::Kind;
use chrono::NaiveDate;

pub struct Drafted {
    pub candidate: Candidate,
    pub quote: Quote,
    /// The entry up to its prose.
    head: String,
    prose: String,
    speaker: Speaker,
    pub shown: Draft,
}

impl Drafted {
    /// `None` if the quote fails the guard.
    pub async fn new(
        host: &Host,
        vault: &Vault,
        scope: &Scope,
        candidate: &Candidate,
        voice: &mut Voice,
    ) -> Option<Self> {
        let quote = candidate.verify(vault, scope)?;
        let (past, date) = (vault.link_to(&candidate.past.path), quote.date());
        let current = vault.link_to(&candidate.current.path);
        let brief = Brief {
            quote: &quote,
            focus: candidate.focus - candidate.quoted.start,
            subject: &candidate.subject,
            is_named_now: is_named_now(candidate),
            is_current_the_subject: candidate.subject.note.as_ref() == Some(&candidate.current.path),
            is_current_older: scope.note.is_some() && day_of_current(vault, candidate).is_some_and(|day| day < date),
            named: candidate.named.clone(),
            met: candidate.met.map(|met| &candidate.current.passages()[met]),
            current_link: &current,
            current_text: candidate.current.text(),
            is_acted_on: is_acted_on(candidate),
            is_of_no_set_kind: vault
                .record(&candidate.past.path)
                .is_some_and(|past| past.reading.kind == Some(Kind::Own)),
            today: scope.today,
        };
        let prose = voice.react(host, &brief).await;
        let head = format!(
            "### {GHOST_HEADING}{topic} (run {today})\n{GHOST_BYLINE}{past}, {date}{BYLINE_MIDDLE}{current}):\n\n> \"{quote}\" — {past} ({date})\n\n",
            topic = escape::plain(&candidate.topic.key),
            today = scope.today,
            quote = quote.text(),
        );
        let shown_prose = if Model::of(vault.settings()).is_some() { String::new() } else { readable(&prose) };
        let shown = Draft {
            then: excerpt(&quote),
            now: now(vault, candidate),
            why: why(candidate),
            prose: shown_prose,
            feedback: reactions::feedback(&candidate.topic.key, &[quote.text().into()]),
        };
        Some(Self { candidate: candidate.clone(), quote, head, prose, speaker: Speaker::BuiltIn, shown })
    }

    /// Puts a model's paragraph in place of the built-in one.
    pub fn speak(&mut self, prose: &Prose) {
        (self.prose, self.speaker) = (prose.text().into(), Speaker::Model);
    }

    pub fn markdown(&self) -> String {
        format!("{}{}", self.head, self.prose)
    }

    pub fn into_entry(self) -> WrittenEntry {
        WrittenEntry::Ghost {
            topic: self.candidate.topic.key.clone(),
            past: self.candidate.past.path.to_string(),
            current: self.candidate.current.path.to_string(),
            quotes: vec![self.quote.text().into()],
            voice: self.speaker,
            markdown: self.markdown(),
            met: self.shown.now.text,
            score: f64::from((self.candidate.score * 1000.0).round()) / 1000.0,
        }
    }
}

fn is_named_now(candidate: &Candidate) -> bool {
    let subject = &candidate.subject;
    matches!(subject.bond, Bond::Tag | Bond::SharedLink | Bond::Mention)
        || candidate.current.passages().iter().any(|passage| passage.phrase.naming(&subject.name).is_some())
}

/// The ranking also counts a deed that only stands near the shared thing, or that nobody in particular does.
fn is_acted_on(candidate: &Candidate) -> bool {
    let met = candidate.met.and_then(|met| candidate.current.passages().get(met));
    matches!(candidate.relation, Relation::Turns | Relation::Acts)
        && met.is_some_and(|met| {
            met.stance.is_deed
                && !met.is_anothers
                && (candidate.named.is_some() || met.phrase.naming(&candidate.subject.name).is_some())
        })
}

pub fn excerpt(quote: &Quote) -> Excerpt {
    let source = quote.source();
    Excerpt {
        path: source.note().path.to_string(),
        date: quote.date().to_string(),
        text: readable(quote.text()),
        line: quote.line(),
    }
}

fn now(vault: &Vault, candidate: &Candidate) -> Excerpt {
    let note = &candidate.current;
    let passage = candidate.met.map(|met| &note.passages()[met]);
    Excerpt {
        path: note.path.to_string(),
        date: day_of_current(vault, candidate).map(|day| day.to_string()).unwrap_or_default(),
        text: passage.map(|passage| readable(passage.text())).unwrap_or_default(),
        line: passage.map_or(0, |passage| note.line_of(passage)),
    }
}

fn day_of_current(vault: &Vault, candidate: &Candidate) -> Option<NaiveDate> {
    Some(vault.record(&candidate.current.path)?.reading.dates.as_ref().ok()?.effective)
}

fn why(candidate: &Candidate) -> String {
    let key = &candidate.subject.key;
    let bond = match candidate.subject.bond {
        Bond::Tag => format!("Both notes have the tag #{key}"),
        Bond::SharedLink => format!("Both notes link to “{key}”"),
        Bond::DirectLink => "One note links to the other".into(),
        Bond::ThirdNote => format!("“{key}” links to both notes"),
        Bond::Mention => format!("Both notes mention “{key}”"),
    };
    let rarity = match candidate.subject.past_count {
        1 => String::new(),
        count => format!(" ({} in all)", count_of(count, "old note")),
    };
    let is_anothers = candidate.met.is_some_and(|met| candidate.current.passages()[met].is_anothers);
    let relation = match candidate.relation {
        _ if is_anothers => ", and the new sentence may be someone else's",
        Relation::Turns => ", and the new note may lean the other way",
        Relation::Acts => ", and the new note acts on the same thing",
        Relation::StillPlans => ", and the new note is still planning",
        Relation::Restates => ", and the new note says much the same",
        Relation::Mentions => "",
    };
    format!("{bond}{rarity}. The quote reads as {}{relation}.", candidate.sentence().stance.kind.noun())
}
