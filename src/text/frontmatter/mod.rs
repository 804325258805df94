//! A note's properties.

mod recover;
mod simple;
pub mod yaml;

use super::lines_with_offsets;

pub const MAX_BYTES: usize = 64 * 1024;
pub const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Size,
    Depth,
}

#[derive(Debug, Default)]
pub struct Properties {
    /// Each folded key with one of its values, all in a row. A list repeats its key.
    text: String,
    /// Where each key and its value end in `text`.
    ends: Vec<[u32; 2]>,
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
        properties.text.shrink_to_fit();
        properties.ends.shrink_to_fit();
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
        Self { text: String::with_capacity(bytes), ends: Vec::with_capacity(8), recovered: false }
    }

    fn push(&mut self, key: &str, value: &str) {
        // Each value holds a copy of its key, so a huge key over a long list would multiply.
        const LONGEST_KEY: usize = 256;
        let value = super::trimmed(value);
        if !value.is_empty() && key.len() <= LONGEST_KEY {
            self.ends.push([key, value].map(|part| {
                self.text.push_str(part);
                self.text.len() as u32
            }));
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
        self.ends.is_empty()
    }

    /// Every key with every non-empty value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut start = 0;
        self.ends.iter().map(move |ends| {
            let [key_end, end] = ends.map(|end| end as usize);
            (&self.text[std::mem::replace(&mut start, end)..key_end], &self.text[key_end..end])
        })
    }

    /// The non-empty values of a folded key.
    pub fn values<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        // Lengths tell most keys apart, and cost less to compare than a text does to cut out.
        let mut start = 0;
        self.ends.iter().filter_map(move |&[key_end, end]| {
            let own = std::mem::replace(&mut start, end as usize)..key_end as usize;
            (own.end - own.start == key.len() && self.text[own.clone()] == *key).then(|| &self.text[own.end..start])
        })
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
