//! How a note is divided among its subjects.
//!
//! A day's note holds several. A tag or link belongs to its own paragraph or bullet, unless it stands apart.

use super::aboutness::{is_a_closing_tag, is_part_of_a_longer_link, is_the_subject};
use super::bearing::Bearing;
use super::threads::{Bond, Thread};
use crate::text::fold::folded;
use crate::text::passages::Passage;
use crate::text::phrases::Name;
use crate::text::{Span, tags};
use crate::vault::note::Note;
use crate::vault::topics::is_structure;
use std::cell::LazyCell;

/// A heading or a parent bullet with no more words than this, beside its links and tags, is a label.
const LONGEST_LABEL: usize = 3;
/// In a note of this few sentences, a tag on the whole is about all of them.
const SHORT_NOTE: usize = 5;

pub struct Outline<'a> {
    note: &'a Note,
    paragraphs: Vec<Paragraph>,
    is_short: bool,
    has_one_subject: bool,
}

struct Paragraph {
    passages: Span,
    /// Its tags, and its links if it has no other words, stand for the whole note.
    labels_the_note: bool,
    has_its_own_tag: bool,
}

/// Where a note names one thread.
struct Sightings {
    namings: Vec<Option<Span>>,
    as_a_tag: Vec<bool>,
    is_on_the_whole: bool,
}

impl<'a> Outline<'a> {
    pub fn of(note: &'a Note) -> Self {
        let passages = note.passages();
        let (mut paragraphs, mut with_prose) = (Vec::<Paragraph>::new(), 0);
        for paragraph in passages.chunk_by(|_, next| next.gap.is_some()) {
            let start = paragraphs.last().map_or(0, |above| above.passages.end);
            let end = start + paragraph.len();
            let has_a_tag = paragraph.iter().any(|passage| tags_in(passage).any(|tag| !is_structure(tag)));
            let heads_others = passages.get(end).is_some_and(|next| next.context == Some(end - 1));
            let labels_the_note = paragraph.iter().all(|passage| plain_words(passage).next().is_none())
                && (has_a_tag || !paragraph[0].is_in_list)
                && !heads_others;
            with_prose += usize::from(paragraph.iter().any(|passage| passage.is_quotable));
            paragraphs.push(Paragraph {
                passages: start..end,
                labels_the_note,
                has_its_own_tag: has_a_tag && !labels_the_note,
            });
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
        Self { note, paragraphs, is_short, has_one_subject }
    }

    /// One for each of the note's passages.
    pub fn bearings(&self, thread: &Thread) -> Vec<Bearing> {
        let passages = self.note.passages();
        let Sightings { namings, as_a_tag, is_on_the_whole } = self.sightings(thread);
        let is_named = |index: usize| namings[index].is_some();
        let named = || (0..passages.len()).filter(|&index| is_named(index));
        let leads = |index: &usize| passages[*index].leads_a_reply();
        let is_only_replied_to = !is_on_the_whole && named().next().is_some() && named().all(|index| leads(&index));
        let is_everywhere = is_on_the_whole || named().next().is_none();
        let is_spoken_of = named().any(|index| !as_a_tag[index] && plain_words(&passages[index]).next().is_some());
        let is_titled = thread.note.as_ref() == Some(&self.note.path) && thread.key.contains(char::is_alphabetic);
        let is_all_about_it = is_on_the_whole && thread.bond == Bond::Tag && self.is_short && self.has_one_subject;
        let rivals = LazyCell::new(|| self.other_tags(thread));
        let above = |index: usize| std::iter::successors(passages[index].context, |&above| passages[above].context);

        let mut bearings = Vec::with_capacity(passages.len());
        for Paragraph { passages: indices, has_its_own_tag, .. } in &self.paragraphs {
            let parents = || above(indices.start).take(2).flat_map(|last| self.paragraph_of(last).passages.clone());
            let names_a_rival =
                |index: usize| rivals.iter().any(|rival| passages[index].phrase.naming(rival).is_some());
            let is_a_topic = |parent: &Passage| is_a_label(parent) && !parent.phrase.links_and_tags().is_empty();
            let around = match () {
                () if indices.clone().any(|index| as_a_tag[index]) => Bearing::Tagged,
                () if is_all_about_it => Bearing::InItsShortNote,
                () if parents().any(|parent| is_named(parent) && is_a_label(&passages[parent])) => {
                    Bearing::UnderItsLabel
                }
                () if indices.clone().any(is_named) => Bearing::InItsParagraph,
                () if is_titled || parents().any(is_named) => Bearing::UnderItsName,
                () if is_only_replied_to => Bearing::Apart,
                () if is_everywhere && (is_spoken_of || indices.clone().any(names_a_rival)) => {
                    Bearing::BesideItsParagraph
                }
                () if is_everywhere => Bearing::InItsNote,
                () if *has_its_own_tag || parents().any(|parent| is_a_topic(&passages[parent])) => {
                    Bearing::OnAnotherTopic
                }
                () => Bearing::Elsewhere,
            };
            bearings.extend(indices.clone().map(|index| {
                let (passage, lead) = (&passages[index], above(index).find(leads));
                match &namings[index] {
                    None if lead.is_some_and(is_named) => Bearing::Tagged,
                    None if lead.is_some() && around != Bearing::Tagged => Bearing::Apart,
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
        let is_a_bare_link = |index: usize| namings[index].is_some() && plain_words(&passages[index]).next().is_none();
        let labels = self.paragraphs.iter().filter(|paragraph| paragraph.labels_the_note);
        let is_on_the_whole = labels
            .flat_map(|label| label.passages.clone())
            .any(|index| as_a_tag[index] || is_a_bare_link(index))
            || (thread.bond == Bond::Tag && tags::in_properties(&self.note.properties).iter().any(|tag| is_it(tag)));
        Sightings { namings, as_a_tag, is_on_the_whole }
    }

    fn paragraph_of(&self, passage: usize) -> &Paragraph {
        &self.paragraphs[self.paragraphs.partition_point(|paragraph| paragraph.passages.end <= passage)]
    }

    fn other_tags(&self, thread: &Thread) -> Vec<Name> {
        let others = self.note.tags.iter().filter(|tag| **tag != thread.key && !is_structure(tag));
        others.map(|tag| Name::new(tag)).collect()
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
