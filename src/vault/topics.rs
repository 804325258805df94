//! The tags and links by which notes can be joined.

use super::Vault;
use super::boundary::label;
use super::kind::KIND_TAGS;
use super::note::Note;
use super::note_links::NoteLink;
use crate::text::fold::fold;
use crate::text::links::{base_name, without_extension};
use crate::text::tags;
use chrono::Datelike;
use rustc_hash::FxHashSet;
use std::borrow::Cow;
use std::rc::Rc;

const ATTACHMENTS: &str = "png jpg jpeg gif bmp svg webp avif heic tif tiff pdf mp3 wav m4a ogg flac 3gp webm mp4 mov mkv ogv canvas base excalidraw drawio zip csv xlsx docx pptx epub txt html json ipynb";

/// What a link points to: a note, or for an unresolved link its folded text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    Note(super::VaultPath),
    Unresolved(String),
}

impl Target {
    pub fn is(&self, note: &Note) -> bool {
        matches!(self, Self::Note(path) if *path == note.path)
    }

    /// The folded base name.
    pub fn key(&self) -> String {
        match self {
            Self::Note(path) => fold(path.name()),
            Self::Unresolved(text) => base_name(text).trim().to_owned(),
        }
    }
}

/// Whether a tag, or a part of a nested one, only says what kind of note it is on.
pub fn is_structure(tag: &str) -> bool {
    tag == "journal" || KIND_TAGS.iter().any(|(name, _)| *name == tag)
}

/// Knows which tags and links are structure rather than subject.
pub struct Topics<'a> {
    vault: &'a Vault,
    ignored: Vec<String>,
    template: Option<&'a Rc<Note>>,
    template_links: FxHashSet<Cow<'a, str>>,
}

impl<'a> Topics<'a> {
    pub fn of(vault: &'a Vault) -> Self {
        let template = vault.daily_template();
        Self {
            vault,
            ignored: vault.settings().ignored_topics.iter().map(|typed| label(typed)).collect(),
            template,
            template_links: template.iter().flat_map(|note| note.links.iter()).map(NoteLink::name_key).collect(),
        }
    }

    pub fn is_topic_tag(&self, tag: &str) -> bool {
        let is_period = |part: &str| {
            part.bytes().all(|byte| byte.is_ascii_digit()) || self.vault.rules().daily_names.is_period(part)
        };
        // `journal/daily` and `daily/2024` are structure, and `project/tidetable` is a subject.
        let is_kind_tag = tag.split('/').all(|part| is_structure(part) || is_period(part))
            || tag.rsplit('/').next().is_some_and(is_structure);
        !is_kind_tag
            && !self.is_ignored(tag)
            && !self.template.is_some_and(|template| template.tags.iter().any(|held| **held == *tag))
    }

    pub fn is_ignored(&self, key: &str) -> bool {
        self.ignored.iter().any(|ignored| tags::is_within(key, ignored))
    }

    pub fn tags<'n>(&self, note: &'n Note) -> impl Iterator<Item = &'n str> {
        note.tags.iter().map(|tag| &**tag).filter(|tag| self.is_topic_tag(tag))
    }

    /// Where a link leads, unless to an attachment.
    pub fn target(&self, link: NoteLink, from: &Note) -> Option<Target> {
        if let Some(note) = self.vault.resolve(link.target, from.path.folder()) {
            return Some(Target::Note(note.path.clone()));
        }
        let text = fold(without_extension(link.target));
        let is_attachment =
            text.rsplit_once('.').is_some_and(|(_, extension)| ATTACHMENTS.split(' ').any(|known| known == extension));
        (!is_attachment).then_some(Target::Unresolved(text))
    }

    /// Where a link leads, unless it is structure or names a muted note. A link to a date is kept:
    /// two notes that share it are not joined, but it does join its note to that day's.
    pub fn topic_target(&self, link: NoteLink, from: &Note) -> Option<Target> {
        if self.template_links.contains(&link.name_key()) {
            return None;
        }
        let target = self.target(link, from)?;
        let is_muted =
            matches!(&target, Target::Note(path) if self.vault.record(path).is_some_and(super::Record::is_sealed));
        let key = target.key();
        let is_structure = self.is_ignored(&key)
            || (link.is_navigation && self.is_date(&target))
            || self.is_an_anniversary(&target, from);
        (!is_muted && !is_structure && !key.is_empty()).then_some(target)
    }

    /// As `topic_target`, unless that is a date. It then goes by where the link leads alone, since only a link to a date
    /// can be navigation or an anniversary.
    pub fn subject_target(&self, link: NoteLink, from: &Note) -> Option<Target> {
        self.topic_target(link, from).filter(|target| !self.is_date(target))
    }

    /// "On this day" links come from a template, and join notes by the calendar alone.
    fn is_an_anniversary(&self, target: &Target, from: &Note) -> bool {
        let day_of = |path| self.vault.record(path)?.reading.named_day.map(|day| (day.month(), day.day()));
        matches!(target, Target::Note(path) if day_of(path).is_some_and(|day| day_of(&from.path) == Some(day)))
    }

    pub fn is_date(&self, target: &Target) -> bool {
        let names = &self.vault.rules().daily_names;
        match target {
            Target::Note(path) => names.is_period(&fold(path.without_extension())),
            Target::Unresolved(text) => names.is_period(text),
        }
    }
}
