//! A ghost-self entry, as it is written and as the preview shows it.

use super::candidate::Candidate;
use super::echoes::term_weight;
use super::meeting::Relation;
use super::sides::Scope;
use super::threads::Bond;
use super::voice::{Brief, Voice};
use crate::advice::count_of;
use crate::model::Model;
use crate::model::prose::Prose;
use crate::quote::Quote;
use crate::run::{Draft, Excerpt};
use crate::text::entries::{GHOST_BYLINE, GHOST_HEADING};
use crate::text::phrases::Name;
use crate::text::readable::readable;
use crate::text::words::is_ideographic;
use crate::text::{Span, escape};
use crate::thinking::summary::{Speaker, WrittenEntry};
use crate::vault::Vault;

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
    pub fn new(vault: &Vault, scope: &Scope, candidate: &Candidate, voice: &mut Voice) -> Option<Self> {
        let quote = candidate.verify(vault, scope)?;
        let (past, date) = (vault.link_to(&candidate.past.path), quote.source().date());
        let current = vault.link_to(&candidate.current.path);
        let prose = voice.react(&Brief {
            quote: &quote,
            focus: candidate.focus - candidate.quoted.start,
            subject: &candidate.subject,
            aboutness: candidate.aboutness,
            named: candidate.named.clone(),
            shared_word: shared_word(vault, candidate),
            current_link: &current,
            relation: candidate.relation,
            today: scope.today,
        });
        let head = format!(
            "### {GHOST_HEADING}{topic} (run {today})\n{GHOST_BYLINE}{past}, {date}) reacting to current-you ({current}):\n\n> \"{quote}\" — {past} ({date})\n\n",
            topic = escape::plain(&candidate.topic.key),
            today = scope.today,
            quote = quote.text(),
        );
        let shown_prose = if Model::of(vault.settings()).is_some() { String::new() } else { readable(&prose) };
        let shown =
            Draft { then: excerpt(&quote), now: now(vault, candidate), why: why(candidate), prose: shown_prose };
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

fn shared_word(vault: &Vault, candidate: &Candidate) -> Option<Span> {
    let (then, now) = (&candidate.sentence().phrase, &candidate.current.passages()[candidate.met?].phrase);
    let subject = candidate.named.clone().or_else(|| then.naming(&candidate.subject.name)).unwrap_or_default();
    let shared = then.words.iter().enumerate().filter_map(|(index, word)| {
        let term = word.term.filter(|_| {
            then.is_nominal(index) && !then.is_marked_up(&word.span) && !subject.contains(&word.span.start)
        })?;
        now.naming(&Name::new(then.written(index)))?;
        Some((word.span.clone(), term_weight(vault, term))).filter(|_| !then.written(index).starts_with(is_ideographic))
    });
    shared.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(span, _)| span)
}

pub fn excerpt(quote: &Quote) -> Excerpt {
    let source = quote.source();
    Excerpt {
        path: source.note().path.to_string(),
        date: source.date().to_string(),
        text: readable(quote.text()),
        line: quote.line(),
    }
}

fn now(vault: &Vault, candidate: &Candidate) -> Excerpt {
    let note = &candidate.current;
    let passage = candidate.met.map(|met| &note.passages()[met]);
    let date = vault.record(&note.path).and_then(|record| record.reading.dates.as_ref().ok());
    Excerpt {
        path: note.path.to_string(),
        date: date.map(|dates| dates.effective.to_string()).unwrap_or_default(),
        text: passage.map(|passage| readable(passage.text())).unwrap_or_default(),
        line: passage.map_or(0, |passage| note.line_of(passage)),
    }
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
    let relation = match candidate.relation {
        Relation::Turns => ", and the new note may lean the other way",
        Relation::Acts => ", and the new note acts on the same thing",
        Relation::StillPlans => ", and the new note is still planning",
        Relation::Restates => ", and the new note says much the same",
        Relation::Mentions => "",
    };
    format!("{bond}{rarity}. The quote reads as {}{relation}.", candidate.sentence().stance.kind.noun())
}
