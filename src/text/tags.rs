//! Tags, found as Obsidian finds them. They are returned as written, without `#`.

use super::frontmatter::{Properties, is_placeholder, is_tag_key};
use super::links::wikilinks;
use super::skim::Skim;
use super::{Span, covers, eights};

pub fn in_body<'a>(body: &'a str, skim: &Skim) -> Vec<&'a str> {
    if skim.may_have_tags { in_runs(body, &skim.text) } else { Vec::new() }
}

#[inline(never)]
fn in_runs<'a>(body: &'a str, runs: &[Span]) -> Vec<&'a str> {
    let mut tags = Vec::new();
    let mut links: Option<Vec<Span>> = None;
    for run in runs {
        let text = &body[run.clone()];
        let mut last_end = 0;
        for at in eights::find_all(b'#', text.as_bytes()) {
            let before = &body[..run.start + at];
            let follows_escape = matches!(before.as_bytes(), [.., b'\\', escaped] if escaped.is_ascii_punctuation());
            let may_start = at == last_end
                || follows_escape
                || before.ends_with(char::is_whitespace)
                || before.ends_with("==")
                || before.ends_with("%%");
            if !may_start || before.ends_with('\\') {
                continue;
            }
            if let Some(tag) = leading(&text[at + 1..])
                && !covers(links.get_or_insert_with(|| wikilinks(body).collect()), before.len())
            {
                last_end = at + 1 + tag.len();
                tags.push(tag);
            }
        }
    }
    tags
}

/// More lenient than Obsidian: `tag:`, and several tags in one string, are read too.
pub fn in_properties(properties: &Properties) -> Vec<&str> {
    let mut tags = Vec::new();
    for (_, value) in properties.iter().filter(|(key, value)| is_tag_key(key) && !is_placeholder(value)) {
        if eights::is_ascii_word(value) && !value.starts_with(|c: char| c.is_ascii_digit()) {
            tags.push(value);
            continue;
        }
        let names = value.split(|c: char| c.is_whitespace() || matches!(c, ',' | '，' | ';'));
        tags.extend(names.filter_map(|name| leading(name.trim_start_matches(['#', '[', '"', '\'', '“', '‘', '„']))));
    }
    tags
}

/// The tag name with which `text` begins.
pub fn leading(text: &str) -> Option<&str> {
    let name = text.split(|c| !is_tag_char(c)).next()?.trim_end_matches('/');
    name.contains(|c: char| !c.is_ascii_digit()).then_some(name)
}

fn is_tag_char(c: char) -> bool {
    match c {
        '_' | '-' | '/' => true,
        '\u{2000}'..='\u{206f}' | '\u{2e00}'..='\u{2e7f}' => false,
        _ => !(c.is_whitespace() || c.is_control() || c.is_ascii_punctuation()),
    }
}

/// Whether folded `tag` is `parent` or nested under it.
pub fn is_within(tag: &str, parent: &str) -> bool {
    tag.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
