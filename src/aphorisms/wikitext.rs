//! The quotes on a Wikiquote page, with their source lines and the section in which they stand.

use super::entry::Attribution;
use crate::text::fold::{collapse_whitespace, fold};
use crate::text::readable::readable;
use serde::Serialize;
use tsify::Tsify;

/// Sections that hold no words of the person's own.
const OTHER_SECTIONS: [&str; 7] = ["about", "see also", "external", "references", "further", "links", "bibliography"];
const VARIANT_LEADS: [&str; 5] = ["variant", "misquoted", "often quoted", "paraphrase", "sometimes"];

/// From the most to the least trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Sourced,
    Unsourced,
    Disputed,
    Misattributed,
}

impl Standing {
    pub fn marks(self) -> Vec<String> {
        match self {
            Self::Sourced => Vec::new(),
            Self::Unsourced => Attribution::NoSource.marks(),
            Self::Disputed => Attribution::Disputed.marks(),
            Self::Misattributed => vec!["misattributed".into()],
        }
    }
}

pub struct Listed {
    pub text: String,
    pub source: String,
    pub standing: Standing,
    /// Other wordings are listed below it.
    pub varies: bool,
}

/// The quotes, and how many were dropped because their words do not stand together on the page.
pub fn quotes(page: &str) -> (Vec<Listed>, usize) {
    let page = without(page, "<!--", "-->");
    let mut headings: Vec<(usize, &str)> = Vec::new();
    let mut bullets: Vec<(Vec<&str>, Option<Standing>, String)> = Vec::new();
    let mut is_open = false;
    for line in page.lines().map(str::trim) {
        if line.starts_with("==") && line.ends_with("==") {
            let level = line.len() - line.trim_start_matches('=').len();
            headings.retain(|(outer, _)| *outer < level);
            headings.push((level, line.trim_matches(['=', ' '])));
            is_open = false;
        } else if let Some(note) = line.strip_prefix("**").or(line.strip_prefix("*:")) {
            bullets.last_mut().filter(|_| is_open).into_iter().for_each(|(lines, ..)| lines.push(note));
        } else if let Some(quote) = line.strip_prefix('*') {
            let work = headings
                .iter()
                .skip(1)
                .map(|(_, title)| *title)
                .rfind(|title| title.contains("''") || title.contains('('));
            bullets.push((vec![quote], standing(&headings), work.map(plain).unwrap_or_default()));
            is_open = true;
        }
    }
    let found = bullets.into_iter().filter_map(|(lines, standing, work)| Some(listed(lines, standing?, work)));
    let (kept, dropped): (Vec<_>, Vec<_>) = found.partition(Option::is_some);
    (kept.into_iter().flatten().collect(), dropped.len())
}

fn standing(headings: &[(usize, &str)]) -> Option<Standing> {
    let titles: Vec<String> = headings.iter().map(|(_, title)| fold(title)).collect();
    let under = |word: &str| titles.iter().any(|title| title.contains(word));
    match () {
        () if OTHER_SECTIONS.iter().any(|word| titles.first().is_none_or(|top| top.contains(word)))
            || under("quotes about")
            || under("quotations about") =>
        {
            None
        }
        () if under("misattributed") => Some(Standing::Misattributed),
        () if under("disputed") => Some(Standing::Disputed),
        () if under("attributed") || under("unsourced") => Some(Standing::Unsourced),
        () => Some(Standing::Sourced),
    }
}

/// `lines` are a bullet and those below it.
fn listed(mut lines: Vec<&str>, standing: Standing, work: String) -> Option<Listed> {
    let is_italic =
        |line: &str| line.trim().starts_with("''") && !line.trim().starts_with("'''") && line.ends_with("''");
    // An original in italics is followed by its translation, and then the source.
    if lines.len() > 2 && is_italic(lines[0]) {
        lines.remove(0);
    }
    let written = lines[0].trim().trim_start_matches("Translation:");
    let text = plain(written);
    // Dropping a template or a note from the middle would join words that are not together.
    // Dropping one from either end would cut the sentence short.
    let whole = collapse_whitespace(&unmarked(written));
    let rest = whole.strip_prefix(&text).filter(|_| crate::quote::occurs_in(&text, &whole))?.trim_start();
    let is_footnote = rest.starts_with("<ref") || (rest.starts_with("{{") && text.ends_with(['.', '!', '?', '"', '”']));
    if !rest.is_empty() && !is_footnote {
        return None;
    }
    let notes =
        lines[1..].iter().filter(|line| !line.starts_with('*')).map(|line| plain(line)).filter(|note| !note.is_empty());
    let (variants, sources): (Vec<_>, Vec<_>) =
        notes.partition(|note| VARIANT_LEADS.iter().any(|lead| fold(note).starts_with(lead)));
    let source = [work]
        .into_iter()
        .chain(sources.into_iter().take(2))
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("; ");
    let standing = if source.is_empty() { standing.max(Standing::Unsourced) } else { standing };
    Some(Listed { text, source, standing, varies: !variants.is_empty() })
}

fn plain(wikitext: &str) -> String {
    let text = without(&without_footnotes(wikitext), "{{", "}}");
    collapse_whitespace(&without(&unmarked(&without(&text, "[[File:", "]]")), "<", ">"))
}

/// A footnote that is used again has no closing tag.
fn without_footnotes(wikitext: &str) -> String {
    let mut pieces = wikitext.split("<ref");
    let first = pieces.next().unwrap_or_default();
    let after = pieces.map(|piece| match piece.split_once('>') {
        Some((tag, rest)) if tag.ends_with('/') => rest,
        _ => piece.split_once("</ref>").map_or("", |(_, rest)| rest),
    });
    std::iter::once(first).chain(after).collect()
}

/// Without emphasis, line breaks and the brackets of links, and with entities written out.
fn unmarked(wikitext: &str) -> String {
    let mut text = wikitext.replace("'''", "").replace("''", "");
    for line_break in ["<br>", "<br/>", "<br />", "<BR>", "<p>"] {
        text = text.replace(line_break, " ");
    }
    let mut pieces = text.split("[[");
    let mut unlinked = pieces.next().unwrap_or_default().to_owned();
    for (link, rest) in pieces.map(|piece| piece.split_once("]]").unwrap_or(("", piece))) {
        unlinked.extend([link.rsplit('|').next().unwrap_or_default().trim_start_matches("w:"), rest]);
    }
    let mut pieces = unlinked.split("[http");
    let mut labelled = pieces.next().unwrap_or_default().to_owned();
    for (link, rest) in pieces.map(|piece| piece.split_once(']').unwrap_or(("", piece))) {
        labelled.extend([link.split_once(' ').map_or("", |(_, label)| label), rest]);
    }
    let entity = |piece: &str| match piece.split_once(';').filter(|(name, _)| name.len() <= 8 && !name.contains(' ')) {
        Some((name, rest)) => readable(&format!("&{name};")) + rest,
        None => format!("&{piece}"),
    };
    labelled
        .split('&')
        .enumerate()
        .map(|(index, piece)| if index == 0 { piece.into() } else { entity(piece) })
        .collect()
}

/// Without what stands between the marks, which may nest. An unclosed one takes the rest.
fn without(text: &str, opening: &str, closing: &str) -> String {
    let (mut kept, mut depth) = (String::new(), 0);
    for (index, piece) in text.split(opening).enumerate() {
        depth += usize::from(index > 0);
        let parts: Vec<&str> = piece.splitn(depth + 1, closing).collect();
        depth -= parts.len() - 1;
        kept.extend(parts.last().filter(|_| depth == 0).copied());
    }
    kept
}
