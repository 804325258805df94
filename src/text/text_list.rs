//! Short texts in one allocation. Every note keeps such lists, and a `Vec` of `String`s would take several times the room.

/// These numbers are no characters, so lengths step over them.
const SURROGATES: std::ops::Range<usize> = 0xd800..0xe000;
/// In bytes. A longer text is cut.
const LONGEST: usize = 1 << 20;

/// Before each text stands a character whose number is its length.
#[derive(Debug, Default, PartialEq)]
pub struct TextList(String);

impl TextList {
    pub fn with_room(bytes: usize) -> Self {
        Self(String::with_capacity(bytes))
    }

    pub fn push(&mut self, text: &str) {
        let text = if text.len() > LONGEST { super::start_of(text, LONGEST) } else { text };
        let number = text.len() + if text.len() < SURROGATES.start { 0 } else { SURROGATES.len() };
        self.0.push(char::from_u32(number as u32).unwrap_or_default());
        self.0.push_str(text);
    }

    pub fn shrink(&mut self) {
        self.0.shrink_to_fit();
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        let mut rest = self.0.chars();
        std::iter::from_fn(move || {
            let number = rest.next()? as usize;
            let length = number - if number < SURROGATES.start { 0 } else { SURROGATES.len() };
            let (text, after) = rest.as_str().split_at_checked(length)?;
            rest = after.chars();
            Some(text)
        })
    }
}
