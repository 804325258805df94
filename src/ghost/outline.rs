//! How a note is divided among its subjects.
//!
//! A day's note holds several. A tag or link belongs to its own paragraph or bullet, unless it stands apart.

use super::aboutness::{is_a_closing_tag, is_part_of_a_longer_link, is_the_subject};
use super::bearing::Bearing;
use super::threads::{Bond, Thread};
use crate::text::fold::{fold, folded};
use crate::text::passages::{self, Passage};
use crate::text::phrases::Name;
use crate::text::{Span, tags};
use crate::vault::note::Note;
use crate::vault::topics::is_structure;
use std::cell::{LazyCell, OnceCell};

/// A heading or a parent bullet with no more words than this, beside its links and tags, is a label.
const LONGEST_LABEL: usize = 3;
/// In a note of this few sentences, a tag on the whole is about all of them.
const SHORT_NOTE: usize = 5;
/// These two keep the time in step with the size of a note.
const MOST_RIVALS: usize = 12;
const SENTENCES_OF_A_PARENT: usize = 4;

pub struct Outline<'a> {
    note: &'a Note,
    paragraphs: Vec<Paragraph>,
    is_short: bool,
    has_one_subject: bool,
    has_a_reply: bool,
    /// Folded. Read on first use.
    tags_in_properties: OnceCell<Vec<String>>,
}

struct Paragraph {
    passages: Span,
    /// Its tags, and its links if it has no other words, stand for the whole note.
    labels_the_note: bool,
    has_its_own_tag: bool,
    /// It is a heading or a parent bullet with a link or tag and little else.
    heads_a_topic: bool,
}

/// Where a note names one thread.
struct Sightings {
    namings: Vec<Option<Span>>,
    as_a_tag: Vec<bool>,
    is_on_the_whole: bool,
    /// A paragraph has it as its own tag, or it heads some. Only then is another part known not to be about it.
    has_its_own_part: bool,
}

impl Paragraph {
    fn of(passages: &[Passage], indices: Span) -> Self {
        let own = &passages[indices.clone()];
        let has_a_tag = own.iter().any(|passage| tags_in(passage).any(|tag| !is_structure(tag)));
        let has_a_link = own.iter().any(|passage| tags_in(passage).count() < passage.phrase.links_and_tags().len());
        let heads_others = passages.get(indices.end).is_some_and(|next| next.context == Some(indices.end - 1));
        let labels_the_note = own.iter().all(only_lists_topics) && (has_a_tag || !own[0].is_in_list) && !heads_others;
        Self {
            passages: indices,
            labels_the_note,
            has_its_own_tag: has_a_tag && !labels_the_note,
            heads_a_topic: heads_others && (has_a_tag || has_a_link) && own.iter().all(is_a_label),
        }
    }
}

impl<'a> Outline<'a> {
    pub fn of(note: &'a Note) -> Self {
        let passages = note.passages();
        let (mut paragraphs, mut with_prose) = (Vec::<Paragraph>::new(), 0);
        for paragraph in passages::paragraphs(passages) {
            let start = paragraphs.last().map_or(0, |above| above.passages.end);
            with_prose += usize::from(paragraph.iter().any(|passage| passage.is_quotable));
            paragraphs.push(Paragraph::of(passages, start..start + paragraph.len()));
        }
        // Tags that close a text, and are its only ones, may as well be meant for all of it.
        if let [earlier @ .., last] = &mut paragraphs[..]
            && !passages[last.passages.start].is_in_list
            && !earlier.iter().any(|paragraph| paragraph.has_its_own_tag)
        {
            last.labels_the_note |= last.has_its_own_tag;
        }
        let is_short = passages.iter().filter(|passage| passage.is_quotable).count() <= SHORT_NOTE;
        let has_one_subject = with_prose <= 1 || note.tags.iter().filter(|tag| !is_structure(tag)).count() <= 1;
        let has_a_reply = passages.iter().any(Passage::leads_a_reply);
        Self { note, paragraphs, is_short, has_one_subject, has_a_reply, tags_in_properties: OnceCell::new() }
    }

    /// One for each of the note's passages.
    pub fn bearings(&self, thread: &Thread) -> Vec<Bearing> {
        let passages = self.note.passages();
        let Sightings { namings, as_a_tag, is_on_the_whole, has_its_own_part } = self.sightings(thread);
        let is_named = |index: usize| namings[index].is_some();
        let named = || (0..passages.len()).filter(|&index| is_named(index));
        let leads = |index: &usize| passages[*index].leads_a_reply();
        let is_only_replied_to = !is_on_the_whole && named().next().is_some() && named().all(|index| leads(&index));
        let is_everywhere = is_on_the_whole || named().next().is_none();
        let is_spoken_of = named().any(|index| !as_a_tag[index] && !only_lists_topics(&passages[index]));
        let is_titled = thread.note.as_ref() == Some(&self.note.path) && thread.key.contains(char::is_alphabetic);
        let is_all_about_it = is_on_the_whole && thread.bond == Bond::Tag && self.is_short && self.has_one_subject;
        let rivals = LazyCell::new(|| self.other_tags(thread));
        let names_a_rival = |index: usize| rivals.iter().any(|rival| passages[index].phrase.naming(rival).is_some());
        let above = |index: usize| std::iter::successors(passages[index].context, |&above| passages[above].context);

        let mut bearings = Vec::with_capacity(passages.len());
        for Paragraph { passages: indices, has_its_own_tag, .. } in &self.paragraphs {
            let parents = || above(indices.start).take(2).map(|last| self.paragraph_of(last));
            let above_it = || parents().flat_map(|parent| parent.passages.clone().rev().take(SENTENCES_OF_A_PARENT));
            let is_filed = || *has_its_own_tag || parents().any(|parent| parent.heads_a_topic);
            let around = match () {
                () if indices.clone().any(|index| as_a_tag[index]) => Bearing::Tagged,
                () if is_all_about_it => Bearing::InItsShortNote,
                () if above_it().any(|above| is_named(above) && is_a_label(&passages[above])) => Bearing::UnderItsLabel,
                () if indices.clone().any(is_named) => Bearing::InItsParagraph,
                () if is_titled || above_it().any(is_named) => Bearing::UnderItsName,
                () if is_only_replied_to => Bearing::Apart,
                () if is_everywhere && (is_spoken_of || indices.clone().any(names_a_rival)) => {
                    Bearing::BesideItsParagraph
                }
                () if is_everywhere => Bearing::InItsNote,
                () if has_its_own_part && is_filed() => Bearing::OnAnotherTopic,
                () => Bearing::Elsewhere,
            };
            bearings.extend(indices.clone().map(|index| {
                let (passage, lead) = (&passages[index], self.has_a_reply.then(|| above(index).find(leads)).flatten());
                let follows_it = || index > indices.start && is_named(index - 1);
                let moves_on = || !passage.phrase.links_and_tags().is_empty() && !follows_it();
                match &namings[index] {
                    None if lead.is_some_and(is_named) => Bearing::Tagged,
                    None if lead.is_some() && around != Bearing::Tagged => Bearing::Apart,
                    None if around == Bearing::InItsParagraph && moves_on() => Bearing::BesideItsParagraph,
                    None => around,
                    Some(span) if is_part_of_a_longer_link(passage, span) => Bearing::InALongerLink,
                    Some(_) if lead.is_some_and(is_named) => Bearing::Named,
                    Some(span) if is_a_closing_tag(passage, span) => Bearing::Tagged,
                    Some(span) if is_the_subject(passage, span) => Bearing::Named,
                    Some(_) => around.max(Bearing::InPassing),
                }
            }));
        }
        bearings
    }

    fn sightings(&self, thread: &Thread) -> Sightings {
        let passages = self.note.passages();
        let namings: Vec<_> = passages.iter().map(|passage| passage.phrase.naming(&thread.name)).collect();
        let is_it = |tag: &str| thread.bond == Bond::Tag && folded(tag) == thread.key;
        let as_a_tag: Vec<bool> = passages
            .iter()
            .zip(&namings)
            .map(|(passage, span)| span.is_some() && tags_in(passage).any(is_it))
            .collect();
        let (mut is_on_the_whole, mut has_its_own_part) = (false, false);
        for paragraph in &self.paragraphs {
            for index in paragraph.passages.clone().filter(|&index| namings[index].is_some()) {
                is_on_the_whole |=
                    paragraph.labels_the_note && (as_a_tag[index] || only_lists_topics(&passages[index]));
                has_its_own_part |= paragraph.heads_a_topic || as_a_tag[index];
            }
        }
        let in_properties = || tags::in_properties(&self.note.properties).iter().map(|tag| fold(tag)).collect();
        is_on_the_whole |=
            thread.bond == Bond::Tag && self.tags_in_properties.get_or_init(in_properties).contains(&thread.key);
        Sightings { namings, as_a_tag, is_on_the_whole, has_its_own_part }
    }

    fn paragraph_of(&self, passage: usize) -> &Paragraph {
        &self.paragraphs[self.paragraphs.partition_point(|paragraph| paragraph.passages.end <= passage)]
    }

    fn other_tags(&self, thread: &Thread) -> Vec<Name> {
        let others = self.note.tags.iter().filter(|tag| **tag != thread.key && !is_structure(tag));
        others.take(MOST_RIVALS).map(|tag| Name::new(tag)).collect()
    }
}

fn tags_in(passage: &Passage) -> impl Iterator<Item = &str> {
    passage.phrase.links_and_tags().iter().filter_map(|span| passage.text()[span.clone()].strip_prefix('#'))
}

fn plain_words(passage: &Passage) -> impl Iterator<Item = usize> {
    (0..passage.phrase.words.len()).filter(|&word| !passage.phrase.is_linked(word))
}

fn is_a_label(passage: &Passage) -> bool {
    plain_words(passage).nth(LONGEST_LABEL).is_none()
}

/// "#a [[b]]", also after a word such as "Tags:" or "Related:".
fn only_lists_topics(passage: &Passage) -> bool {
    let Some(first) = passage.phrase.links_and_tags().first() else { return false };
    let opening = passage.text()[..first.start].trim_end_matches([' ', '*', '_']);
    let is_a_field = opening.ends_with([':', '：']) && is_a_label(passage) && !passage.leads_a_reply();
    plain_words(passage).all(|word| is_a_field && passage.phrase.words[word].span.start < first.start)
}
