//! Syntax that runs, fetches or hides something once it is written into a note.

use super::finder::Finder;
use std::sync::LazyLock;

const MARKS: &[&[&str]] = &[
    // Template commands.
    &["<%", "%>", "{{"],
    // Query fences, and the inline controls and fields of Meta Bind and Dataview.
    &["```", "~~~", "`input[", "`view[", "`button[", ":: "],
    // Embeds and remote images, and footnotes, which would bind to those of today's note.
    &["![", "[^"],
    // These can swallow what follows.
    &["%%", "$$"],
    // Action links, also when spelled with an entity or an escape.
    &["obsidian:", "javascript:", "&#", "&colon;", "\\:"],
];

static FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new(MARKS.concat().into_iter()));

pub fn is_live(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    let opens_html =
        lower.split('<').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c)));
    let is_query = |code: &str| code.trim_start().starts_with('=') || code.trim_start().starts_with("$=");
    let has_control = text.contains(|c: char| c.is_control() && !c.is_whitespace());
    opens_html || has_control || lower.split('`').skip(1).any(is_query) || FINDER.occurs_in(&lower)
}
