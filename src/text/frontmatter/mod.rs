//! A note's properties.

mod recover;
pub mod yaml;

use super::lines_with_offsets;

pub const MAX_BYTES: usize = 64 * 1024;
pub const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Size,
    Depth,
}

/// A folded key and one of its values. A list gives one of these for each item.
type Property = (Box<str>, Box<str>);

#[derive(Debug, Default)]
pub struct Properties {
    pairs: Vec<Property>,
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
        let Some(mut pairs) = yaml::parse(block)? else {
            return Ok(Self { pairs: recover::by_line(block), recovered: true });
        };
        // To YAML, `tags: #private` is a comment. Its author means a tag, and may have muted it.
        if block.contains('#') {
            let hashed = |(key, value): &Property| is_tag_key(key) && value.contains('#');
            pairs.extend(recover::by_line(block).into_iter().filter(hashed));
        }
        Ok(Self { pairs, recovered: false })
    }

    /// After a blank line, or without its closing fence, a block is body text. What it says against using the note still counts.
    fn misplaced(text: &str) -> Self {
        const CAUTIONS: [&str; 7] = ["revenant", "generator", "author", "source", "url", "category", "categories"];
        let Some(rest) = text.trim_start().strip_prefix("---\n") else { return Self::default() };
        let end = rest.find("\n---").or(rest.find("\n\n")).unwrap_or(rest.len());
        let mut pairs = recover::by_line(rest.get(..end.min(MAX_BYTES)).unwrap_or_default());
        pairs.retain(|(key, _)| CAUTIONS.contains(&&**key) || is_tag_key(key));
        Self { recovered: !pairs.is_empty(), pairs }
    }

    /// Every key with every non-empty value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(key, value)| (&**key, &**value))
    }

    /// The non-empty values of a folded key.
    pub fn values<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.iter().filter(move |(other, _)| *other == key).map(|(_, value)| value)
    }

    /// Whether a folded key holds more than an unfilled placeholder.
    pub fn has(&self, key: &str) -> bool {
        self.values(key).any(|value| !is_placeholder(value))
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
    let is_fence = |line: &str| line.trim_end() == "---";
    let mut lines = lines_with_offsets(text);
    if let Some((_, opening)) = lines.next().filter(|(_, line)| is_fence(line))
        && let Some((start, closing)) = lines.find(|(_, line)| is_fence(line))
    {
        return (&text[opening.len()..start], &text[start + closing.len()..]);
    }
    ("", text)
}

fn push(pairs: &mut Vec<Property>, key: &str, value: &str) {
    // Each value holds a copy of its key, so a huge key over a long list would multiply.
    const LONGEST_KEY: usize = 256;
    if !value.trim().is_empty() && key.len() <= LONGEST_KEY {
        pairs.push((key.into(), value.trim().into()));
    }
}
