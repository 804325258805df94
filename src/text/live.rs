//! Syntax that runs, fetches or hides something once it is written into a note.

const MARKS: &[&str] = &[
    "<%",
    "%>", // Templater
    "```",
    "~~~", // query fences
    "![",  // embeds and remote images
    "%%",
    "$$", // can swallow what follows
    "obsidian:",
    "javascript:",
    "&#",
    "&colon;", // action links, also when spelled with entities
    "\\:",
    ":: ", // the same with an escape; Dataview fields
];

pub fn is_live(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    let opens_html =
        lower.split('<').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c)));
    let is_query = |code: &str| code.trim_start().starts_with('=') || code.trim_start().starts_with("$=");
    opens_html || lower.split('`').skip(1).any(is_query) || MARKS.iter().any(|mark| lower.contains(mark))
}
