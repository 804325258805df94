//! What only the whole note can tell about one of its lines.

use super::sources::LeadIn;
use crate::text::eights;

const DASHES: [char; 3] = ['—', '–', '―'];

#[derive(Default)]
pub struct Habits {
    /// Where a line is labelled "me", other labels are names, even in lower case.
    pub is_a_chat: bool,
    /// "A:" is then someone else's answer, and not one to a prompt.
    pub is_an_interview: bool,
    /// An "Author:" line makes "Highlights" those of a book, and not of the day.
    pub has_an_author: bool,
    /// Dashes open speech, and are no bullets.
    has_dialogue: bool,
}

impl Habits {
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut habits = Self::default();
        for line in lines {
            let label = line.split(':').next().unwrap_or_default().trim_matches('*');
            let is_labelled = |wanted: &str| label.eq_ignore_ascii_case(wanted);
            habits.is_a_chat |= is_labelled("me");
            habits.has_an_author |= is_labelled("author");
            habits.is_an_interview |= is_labelled("participant") || eights::occurs_in("nterview", line);
            habits.has_dialogue |=
                line.starts_with(DASHES) && (line.ends_with('?') || LeadIn::of(line).introduces_speech());
        }
        habits
    }

    pub fn is_dialogue(&self, line: &str) -> bool {
        self.has_dialogue && line.starts_with(DASHES)
    }
}
