//! The format of the word lists: `[section]` lines, each followed by its entries. `;` starts a comment line.

use super::eights;
use super::phrases::Phrase;
use super::word_map::WordSet;
use std::sync::OnceLock;

/// A file of lists. Each is read on first use, and kept.
pub struct WordLists {
    file: &'static str,
    sections: OnceLock<Vec<Section>>,
}

struct Section {
    name: &'static str,
    key: u64,
    lines: Vec<&'static str>,
    entries: OnceLock<Vec<&'static str>>,
    set: OnceLock<WordSet>,
}

impl Section {
    fn entries(&self) -> &[&'static str] {
        self.entries.get_or_init(|| {
            let entries = self.lines.iter().flat_map(|line| line.split(',')).map(str::trim);
            entries.filter(|entry| !entry.is_empty()).collect()
        })
    }
}

impl WordLists {
    pub const fn new(file: &'static str) -> Self {
        Self { file, sections: OnceLock::new() }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.sections().iter().map(|section| section.name)
    }

    pub fn lines<'a>(&'a self, section: &str) -> impl Iterator<Item = &'static str> + Clone + use<'a> {
        self.section(section).map_or(&[][..], |section| &section.lines).iter().copied()
    }

    /// The comma-separated entries of one section.
    pub fn entries<'a>(&'a self, section: &str) -> impl Iterator<Item = &'static str> + Clone + use<'a> {
        self.section(section).map_or(&[][..], Section::entries).iter().copied()
    }

    pub fn has(&self, section: &str, entry: &str) -> bool {
        self.section(section)
            .is_some_and(|section| section.set.get_or_init(|| WordSet::of(section.entries().iter())).contains(entry))
    }

    /// As [`Self::has`], but a plural in "s" counts as its singular.
    pub fn has_noun(&self, section: &str, noun: &str) -> bool {
        self.has(section, noun) || noun.strip_suffix('s').is_some_and(|singular| self.has(section, singular))
    }

    /// Whether the first words of `text` are an entry of the section, in any case.
    pub fn opens(&self, section: &str, text: &str) -> bool {
        self.entries(section).any(|entry| {
            let split = text.split_at_checked(entry.len());
            split.is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(entry) && !rest.starts_with(char::is_alphanumeric)
            })
        })
    }

    /// Whether a word of a phrase is an entry, in any case and with either apostrophe.
    pub fn has_word(&self, section: &str, phrase: &Phrase, word: usize) -> bool {
        self.has(section, &phrase.lowered(word))
    }

    /// Whether an entry of one or more words starts at a word of a phrase, outside any link.
    pub fn opens_at(&self, section: &str, phrase: &Phrase, word: usize) -> bool {
        let rest = phrase.words.get(word).map_or("", |word| &phrase.text[word.span.start..]);
        !phrase.is_linked(word) && self.opens(section, rest)
    }

    /// What is left of `text` if its last words are an entry of the section.
    pub fn without_ending<'t>(&self, section: &str, text: &'t str) -> Option<&'t str> {
        let ends_alike = |ending: &&str| ending.as_bytes().last() == text.as_bytes().last();
        self.entries(section).filter(ends_alike).find_map(|ending| text.strip_suffix(ending)?.strip_suffix(' '))
    }

    /// What a section of `word = replacement` entries puts in a word's place.
    pub fn replacement(&self, section: &str, word: &str) -> Option<&'static str> {
        self.entries(section).find_map(|entry| entry.strip_prefix(word)?.strip_prefix(" = "))
    }

    fn section(&self, name: &str) -> Option<&Section> {
        let key = eights::key(name);
        self.sections().iter().find(|section| section.key == key)
    }

    fn sections(&self) -> &[Section] {
        self.sections.get_or_init(|| {
            let mut sections: Vec<Section> = Vec::new();
            for line in self.file.lines().filter(|line| !line.is_empty() && !line.starts_with(';')) {
                if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                    let key = eights::key(name);
                    sections.push(Section {
                        name,
                        key,
                        lines: Vec::new(),
                        entries: OnceLock::new(),
                        set: OnceLock::new(),
                    });
                } else if let Some(section) = sections.last_mut() {
                    section.lines.push(line);
                }
            }
            sections
        })
    }
}
