//! Syntax that runs, fetches or hides something once it is written into a note.

use super::eights;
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
    FINDER.occurs_in(&lower) || has_html_a_query_or_a_control(&lower)
}

fn has_html_a_query_or_a_control(text: &str) -> bool {
    if eights::is_plain_without([(0, 0x1f), (b'<', b'<'), (b'`', b'`'), (0x7f, 0x7f)], text) {
        return false;
    }
    let opens_html =
        text.split('<').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c)));
    let is_query = |code: &str| code.trim_start().starts_with('=') || code.trim_start().starts_with("$=");
    let has_control = text.contains(|c: char| c.is_control() && !c.is_whitespace());
    opens_html || has_control || text.split('`').skip(1).any(is_query)
}
