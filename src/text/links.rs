//! Wikilinks and Markdown links, found as Obsidian finds them.

use super::finder::Finder;
use super::frontmatter::Properties;
use super::layout::Layout;
use super::skim::Skim;
use super::{Span, covers, eights, trimmed};
use crate::order::Order;
use percent_encoding::percent_decode_str;
use std::borrow::Cow;
use std::sync::LazyLock;

#[derive(Clone, Debug, PartialEq)]
pub struct Link<'a> {
    /// The note as written, without heading or display text. Empty for a link within the note.
    pub target: Cow<'a, str>,
    /// Where it stands in the body. Empty for a link in a property.
    pub span: Span,
    /// It stands among words or arrows for "previous" and "next".
    pub is_navigation: bool,
}

/// Links into the vault, in order.
pub fn in_body<'a>(body: &'a str, layout: &Layout) -> Vec<Link<'a>> {
    gathered(body, &layout.opaque, &layout.links)
}

/// As [`in_body`], for the index.
pub fn in_skim<'a>(body: &'a str, skim: &Skim) -> Vec<Link<'a>> {
    gathered(body, &skim.opaque, &skim.links)
}

fn gathered<'a>(body: &'a str, opaque: &[Span], markdown: &[(Span, impl AsRef<str>)]) -> Vec<Link<'a>> {
    let link = |target: Cow<'a, str>, span: Span| {
        let has_a_digit = eights::find_in([(b'0', b'9')], target.as_bytes(), 0) < target.len();
        let is_navigation = has_a_digit && is_navigation(surroundings(body, &span));
        Link { target, span, is_navigation }
    };
    let wikilinks = wikilinks(body).filter(|span| !covers(opaque, span.start));
    let mut links: Vec<Link> =
        wikilinks.map(|span| link(wikilink_target(&body[span.start + 2..span.end - 2]).into(), span)).collect();
    let wikilink_count = links.len();
    let markdown = markdown.iter().filter(|(span, _)| !body[span.clone()].starts_with("[["));
    links.extend(
        markdown
            .filter_map(|(span, destination)| Some(link(markdown_target(destination.as_ref())?.into(), span.clone()))),
    );
    if links.len() > wikilink_count {
        links.order_by_key(|link| link.span.start);
    }
    links
}

pub fn in_properties(properties: &Properties) -> Vec<Link<'_>> {
    let mut links = Vec::new();
    for (key, value) in properties.iter().filter(|(_, value)| value.starts_with('[')) {
        links.append(&mut in_property(key, value));
    }
    links
}

#[inline(never)]
fn in_property<'a>(key: &str, value: &'a str) -> Vec<Link<'a>> {
    let layout = if value.contains(['(', '`', '$', '<']) { Layout::of(value) } else { Layout::default() };
    let links = in_body(value, &layout).into_iter();
    links.map(|link| Link { span: 0..0, is_navigation: is_navigation(key), ..link }).collect()
}

/// Where `[[…]]` stands. A link stays on one line, and of nested ones the innermost counts.
pub fn wikilinks(text: &str) -> impl Iterator<Item = Span> {
    let bytes = text.as_bytes();
    let mut from = 0;
    std::iter::from_fn(move || {
        let (mut at, mut start) = (from, None);
        loop {
            at = match start {
                None => at + eights::find(b'[', bytes.get(at..)?)?,
                Some(_) => eights::find_in([(b'\n', b'\n'), (b'[', b']')], bytes, at),
            };
            match bytes[at..] {
                [] => return None,
                [b'[', b'[', ..] => start = (!bytes[..at].ends_with(b"\\")).then_some(at),
                [b']', b']', ..] => {
                    if let Some(start) = start.take().filter(|start| at > start + 2) {
                        from = at + 2;
                        return Some(start..from);
                    }
                }
                [b'\n', ..] => start = None,
                _ => {}
            }
            at += 1;
        }
    })
}

fn wikilink_target(inner: &str) -> &str {
    // A bar divides only after the first character, and in a table it is written `\|`.
    let end = eights::find_in([(b'#', b'#'), (b'|', b'|')], inner.as_bytes(), usize::from(inner.starts_with('|')));
    let backslashes = inner[..end].bytes().rev().take_while(|byte| *byte == b'\\').count();
    trimmed(&inner[..end - backslashes])
}

fn markdown_target(destination: &str) -> Option<String> {
    let is_scheme = |scheme: &str| scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    let is_external = destination.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme));
    if is_external || destination.is_empty() || destination.starts_with("//") || destination.starts_with("www.") {
        return None;
    }
    let path = destination.split('#').next().unwrap_or_default();
    Some(percent_decode_str(path).decode_utf8_lossy().trim().to_owned())
}

/// The name of the note in a value that is one wikilink; any other value as it is.
pub fn unwrap(value: &str) -> &str {
    let value = trimmed(value);
    match value.strip_prefix("[[").and_then(|inner| inner.strip_suffix("]]")) {
        Some(inner) => base_name(wikilink_target(inner)),
        None => value,
    }
}

/// A path or link target without its folders and `.md`.
pub fn base_name(target: &str) -> &str {
    let slashes = target.bytes().rev().take_while(|&byte| byte == b'/').count();
    without_extension(last_part(&target[..target.len() - slashes]))
}

/// What follows the last slash.
pub fn last_part(path: &str) -> &str {
    &path[eights::find_last(b'/', path.as_bytes()).map_or(0, |slash| slash + 1)..]
}

pub fn without_extension(target: &str) -> &str {
    let cut = target.len().saturating_sub(3);
    match target.get(cut..) {
        Some(ending) if ending.eq_ignore_ascii_case(".md") => &target[..cut],
        _ => target,
    }
}

/// The link with a little of its line on either side.
fn surroundings<'a>(body: &'a str, span: &Span) -> &'a str {
    let reach = |chars: &mut dyn Iterator<Item = char>| {
        chars.take(14).take_while(|&c| c != '\n').map(char::len_utf8).sum::<usize>()
    };
    &body[span.start - reach(&mut body[..span.start].chars().rev())..span.end + reach(&mut body[span.end..].chars())]
}

fn is_navigation(text: &str) -> bool {
    const MARKS: &str = "<< >> ← → « » ◀ ▶ ⬅ ➡ ⏪ ⏩ prev next yesterday tomorrow 昨天 明天";
    static FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new(MARKS.split(' ').chain(["]] | [["])));
    FINDER.occurs_in(&text.to_ascii_lowercase())
}
