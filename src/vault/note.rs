//! What a note's text says, whatever the settings are.

use super::VaultPath;
use super::boundary;
use super::note_links::NoteLinks;
use super::tokens::Tokens;
use crate::text::decode::decode;
use crate::text::entries::{self, Entry};
use crate::text::fold::{fold, folded};
use crate::text::frontmatter::{self, Limit, Properties};
use crate::text::passages::{self, Passage};
use crate::text::skim::Skim;
use crate::text::words::{self, Term};
use crate::text::{links, sorted, stamps, tags};
use compact_str::CompactString;
use std::borrow::Cow;
use std::cell::OnceCell;

pub const MAX_NOTE_BYTES: usize = 5 * 1024 * 1024;

/// Why a file is not in the index.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("over the limit of 5 MB for a note")]
    TooLarge,
    #[error("over the limit of 64 KB for frontmatter")]
    FrontmatterTooLarge,
    #[error("over the limit of 32 levels for frontmatter")]
    FrontmatterTooDeep,
    #[error("not valid text; save it as UTF-8")]
    NotText,
    #[error("unreadable: {0}")]
    Host(String),
}

/// There is no file time here, so nothing can use one.
#[derive(Debug)]
pub struct Note {
    pub path: VaultPath,
    /// The folded path without `.md`.
    pub key: Box<str>,
    text: Box<str>,
    pub properties: Properties,
    /// Its raw text holds a mark of suspected injection.
    pub is_flagged: bool,
    /// Folded, sorted and unique.
    pub tags: Box<[CompactString]>,
    pub links: NoteLinks,
    pub entries: Box<[Entry]>,
    terms: OnceCell<Box<[Term]>>,
    passages: OnceCell<Box<[Passage]>>,
}

impl Note {
    pub fn read(path: VaultPath, bytes: Vec<u8>) -> Result<(Self, Tokens), Unreadable> {
        if bytes.len() > MAX_NOTE_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let text = decode(bytes).ok_or(Unreadable::NotText)?;
        let properties = Properties::read(&text).map_err(|limit| match limit {
            Limit::Size => Unreadable::FrontmatterTooLarge,
            Limit::Depth => Unreadable::FrontmatterTooDeep,
        })?;
        let (_, body) = frontmatter::split(&text);
        let entries = entries::find(body);
        let body = entries::blanked(body, &entries);
        let skim = Skim::of(&body);

        let mut written_tags = tags::in_properties(&properties);
        written_tags.append(&mut tags::in_body(&body, &skim));
        let tags = sorted(written_tags.iter().map(|tag| CompactString::new(folded(tag))).collect()).into();
        let links = NoteLinks::of([&links::in_properties(&properties), &links::in_skim(&body, &skim)]);
        let tokens = Tokens::of(&path, &properties, &body, &skim);

        let note = Self {
            key: fold(path.without_extension()).into(),
            path,
            is_flagged: boundary::holds_injection_mark(&text, &properties),
            properties,
            tags,
            links,
            entries: entries.into(),
            terms: OnceCell::new(),
            passages: OnceCell::new(),
            text: text.into(),
        };
        Ok((note, tokens))
    }

    pub fn tokens(&self) -> Tokens {
        let body = self.own_body();
        Tokens::of(&self.path, &self.properties, &body, &Skim::of(&body))
    }

    /// Of the words in its body that say what it is about. Sorted and unique.
    pub fn terms(&self) -> &[Term] {
        self.terms.get_or_init(|| {
            let (body, mut terms) = (self.own_body(), Vec::new());
            Skim::of(&body).text.into_iter().for_each(|run| words::each(&body[run], |word| terms.extend(word.term)));
            sorted(terms).into()
        })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The folded name.
    pub fn name_key(&self) -> &str {
        links::last_part(&self.key)
    }

    /// The body without Revenant's entries.
    pub fn own_body(&self) -> Cow<'_, str> {
        entries::blanked(frontmatter::split(&self.text).1, &self.entries)
    }

    /// The whole text without Revenant's entries. Every offset still holds.
    pub fn own_text(&self) -> Cow<'_, str> {
        match self.own_body() {
            Cow::Borrowed(_) => Cow::Borrowed(&self.text),
            Cow::Owned(body) => Cow::Owned([&self.text[..self.text.len() - body.len()], &body].concat()),
        }
    }

    /// The line, from 0, on which a passage starts.
    pub fn line_of(&self, passage: &Passage) -> usize {
        let body_start = self.text.len() - frontmatter::split(&self.text).1.len();
        self.text[..body_start].matches('\n').count() + passage.line
    }

    /// Worked out on first use, since a run looks into few of a vault's notes.
    pub fn passages(&self) -> &[Passage] {
        self.passages.get_or_init(|| self.read_passages().into())
    }

    /// Lends its passages, and does not keep them for a later run.
    pub fn with_passages<T>(&self, read: impl FnOnce(&[Passage]) -> T) -> T {
        match self.passages.get() {
            Some(kept) => read(kept),
            None => read(&self.read_passages()),
        }
    }

    fn read_passages(&self) -> Vec<Passage> {
        let body = frontmatter::split(&self.text).1;
        let mut passages = passages::of(&entries::reduced_to_headings(body, &self.entries));
        stamps::apply(&mut passages, body, &self.entries);
        passages
    }

    /// The index of the first passage that reads as `sentence` does.
    pub fn place_of(&self, sentence: &Passage) -> Option<usize> {
        self.passages().iter().position(|passage| passage.text() == sentence.text())
    }

    pub fn has_passages_ready(&self) -> bool {
        self.passages.get().is_some()
    }

    pub fn has_tag_within(&self, parent: &str) -> bool {
        self.tags.iter().any(|tag| tags::is_within(tag, parent))
    }
}
