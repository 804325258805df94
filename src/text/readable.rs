//! A sentence as plain text, for views. They render no Markdown, so nothing in a note can act there.

use super::links::wikilinks;
use pulldown_cmark::{Event, Parser};

pub fn readable(markdown: &str) -> String {
    let mut labelled = String::new();
    let mut end = 0;
    for link in wikilinks(markdown) {
        labelled.push_str(&markdown[end..link.start]);
        labelled.extend(markdown[link.start + 2..link.end - 2].rsplit('|').next());
        end = link.end;
    }
    labelled.push_str(&markdown[end..]);
    let texts = Parser::new(&labelled).filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) | Event::Html(text) => Some(text.into_string()),
        _ => None,
    });
    texts.collect::<String>().replace("==", "")
}
