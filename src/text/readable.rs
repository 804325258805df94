//! A sentence as plain text, for views. They render no Markdown, so nothing in a note can act there.

use super::links::wikilinks;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

const HIGHLIGHT: &str = "==";

pub fn readable(markdown: &str) -> String {
    let plain = without_highlights(&with_labels_for_links(markdown));
    let texts = Parser::new(&plain).into_offset_iter().filter_map(|(event, span)| {
        // The stars of 2*3*4 are a sum, whatever Markdown makes of them.
        let is_in_a_word = plain[..span.start].ends_with(|c: char| c.is_ascii_alphanumeric())
            && plain[span.end..].starts_with(|c: char| c.is_ascii_alphanumeric());
        match event {
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) | Event::Html(text) => Some(text),
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_in_a_word => Some("*".into()),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) if is_in_a_word => Some("**".into()),
            _ => None,
        }
    });
    texts.map(|text| text.into_string()).collect()
}

fn is_in_code(text: &str, position: usize) -> bool {
    text[..position].matches('`').count() % 2 == 1 && text[position..].contains('`')
}

fn with_labels_for_links(markdown: &str) -> String {
    let mut labelled = String::new();
    let mut end = 0;
    for link in wikilinks(markdown).filter(|link| !is_in_code(markdown, link.start)) {
        labelled.push_str(&markdown[end..link.start]);
        labelled.extend(markdown[link.start + 2..link.end - 2].rsplit('|').next());
        end = link.end;
    }
    labelled + &markdown[end..]
}

/// Only a pair of marks that hug their words is a highlight. "cost == pain" has none.
fn without_highlights(text: &str) -> String {
    let is_hugged = |c: char| !c.is_whitespace() && c != '=';
    let (mut kept, mut end, mut opening) = (String::new(), 0, None);
    for (at, _) in text.match_indices(HIGHLIGHT).filter(|(at, _)| !is_in_code(text, *at)) {
        let (before, after) = (&text[..at], at + HIGHLIGHT.len());
        match opening {
            Some((start, inside)) if before.ends_with(is_hugged) => {
                kept.extend([&text[end..start], &text[inside..at]]);
                (end, opening) = (after, None);
            }
            _ if text[after..].starts_with(is_hugged) && !before.ends_with(|c: char| c.is_ascii_alphanumeric()) => {
                opening = Some((at, after));
            }
            _ => {}
        }
    }
    kept + &text[end..]
}
