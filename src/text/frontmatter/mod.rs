//! A note's properties.

mod recover;
mod simple;
pub mod yaml;

use super::lines_with_offsets;
use super::text_list::TextList;

pub const MAX_BYTES: usize = 64 * 1024;
pub const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Size,
    Depth,
}

#[derive(Debug, Default)]
pub struct Properties {
    /// Each folded key, then one of its values. A list repeats its key.
    texts: TextList,
    /// The [`bit_of`] each key. Most that are asked for are ruled out by it.
    keys: u32,
    /// The YAML did not parse, and was read line by line.
    pub recovered: bool,
}

impl Properties {
    pub fn read(text: &str) -> Result<Self, Limit> {
        let (block, body) = split(text);
        if body.len() == text.len() {
            return Ok(Self::misplaced(text));
        }
        if block.len() > MAX_BYTES {
            return Err(Limit::Size);
        }
        let mut properties = simple::parse(block).map_or_else(|| Self::read_in_full(block), Ok)?;
        properties.texts.shrink();
        Ok(properties)
    }

    #[inline(never)]
    fn read_in_full(block: &str) -> Result<Self, Limit> {
        let Some(mut properties) = yaml::parse(block)? else {
            return Ok(Self { recovered: true, ..recover::by_line(block) });
        };
        // To YAML, `tags: #private` is a comment. Its author means a tag, and may have muted it.
        if block.contains('#') {
            properties.take_from(&recover::by_line(block), |key, value| is_tag_key(key) && value.contains('#'));
        }
        Ok(properties)
    }

    fn with_room(bytes: usize) -> Self {
        Self { texts: TextList::with_room(bytes), ..Self::default() }
    }

    fn push(&mut self, key: &str, value: &str) {
        // Each value holds a copy of its key, so a huge key over a long list would multiply.
        const LONGEST_KEY: usize = 256;
        let value = super::trimmed(value);
        if !value.is_empty() && key.len() <= LONGEST_KEY {
            self.keys |= bit_of(key);
            self.texts.push(key);
            self.texts.push(value);
        }
    }

    fn take_from(&mut self, other: &Self, is_wanted: impl Fn(&str, &str) -> bool) {
        other.iter().filter(|(key, value)| is_wanted(key, value)).for_each(|(key, value)| self.push(key, value));
    }

    /// After a blank line, or without its closing fence, a block is body text. What it says against using the note still counts.
    #[inline(never)]
    fn misplaced(text: &str) -> Self {
        const CAUTIONS: [&str; 7] = ["revenant", "generator", "author", "source", "url", "category", "categories"];
        let Some(rest) = text.trim_start().strip_prefix("---\n") else { return Self::default() };
        let end = rest.find("\n---").or(rest.find("\n\n")).unwrap_or(rest.len());
        let all = recover::by_line(super::start_of(rest, end.min(MAX_BYTES)));
        let mut cautions = Self::default();
        cautions.take_from(&all, |key, _| CAUTIONS.contains(&key) || is_tag_key(key));
        Self { recovered: !cautions.is_empty(), ..cautions }
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// Every key with every non-empty value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut texts = self.texts.iter();
        std::iter::from_fn(move || Some((texts.next()?, texts.next()?)))
    }

    /// The non-empty values of a folded key.
    pub fn values<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        let (mut pairs, may_hold) = (self.iter(), self.keys & bit_of(key) != 0);
        std::iter::from_fn(move || may_hold.then(|| Some(pairs.find(|(own, _)| *own == key)?.1)).flatten())
    }

    /// Whether a folded key holds more than an unfilled placeholder.
    pub fn has(&self, key: &str) -> bool {
        self.values(key).any(|value| !is_placeholder(value))
    }

    /// An author, a source or a web address.
    pub fn name_a_source(&self) -> bool {
        let is_web_address = |value: &str| value.contains("://") || value.starts_with("www.");
        ["author", "authors", "source"].iter().any(|key| self.has(key)) || self.values("url").any(is_web_address)
    }
}

fn bit_of(key: &str) -> u32 {
    1 << ((7 * key.len() + key.bytes().next().map_or(0, usize::from)) % 32)
}

pub fn is_placeholder(value: &str) -> bool {
    value.starts_with("{{") || value.starts_with("<%")
}

pub fn is_tag_key(key: &str) -> bool {
    matches!(key, "tags" | "tag")
}

/// The YAML between the fences, and the body. An unclosed block is body.
pub fn split(text: &str) -> (&str, &str) {
    let is_fence = |line: &str| line.strip_prefix("---").is_some_and(|rest| rest == "\n" || rest.trim().is_empty());
    if !text.starts_with("---") {
        return ("", text);
    }
    let mut lines = lines_with_offsets(text);
    if let Some((_, opening)) = lines.next().filter(|(_, line)| is_fence(line))
        && let Some((start, closing)) = lines.find(|(_, line)| is_fence(line))
    {
        return (&text[opening.len()..start], &text[start + closing.len()..]);
    }
    ("", text)
}
