//! An entry's context as its three parts: the source, what is known of the attribution, and the background.

use super::entry::{CHECKED, UNCHECKED};

pub const NO_SOURCE: &str = "No source is known.";
pub const CONTESTED: &str = "The attribution is contested.";

/// The work that a context begins with, and the background that follows it.
pub fn source_and_background(context: &str) -> (String, String) {
    let verdicts = [UNCHECKED, NO_SOURCE, CONTESTED];
    let rest = verdicts.iter().fold(without_check(context), |rest, verdict| rest.replace(verdict, ""));
    let rest = crate::text::fold::collapse_whitespace(&rest);
    let Some(from) = rest.strip_prefix("From ") else { return (String::new(), rest) };
    let (sentence, _) = first_sentence(from);
    let source = sentence.split(" - ").next().unwrap_or_default();
    (source.into(), from[source.len()..].trim_start_matches(['.', ' ', '-']).into())
}

/// Other words than those that were checked are unchecked.
pub fn without_check(context: &str) -> String {
    let Some((before, check)) = context.split_once(CHECKED) else { return context.into() };
    format!("{before}{}", first_sentence(check).1).trim().to_owned()
}

/// Without its full stop, and what follows. The stop of an initial, or of "c." or "ch.", ends nothing.
fn first_sentence(text: &str) -> (&str, &str) {
    let is_end = |&at: &usize| {
        let word = text[..at].rsplit([' ', '(', '"']).next().unwrap_or_default();
        !(matches!(word.chars().count(), 1 | 2) && word.chars().all(char::is_alphabetic))
    };
    let end = text.match_indices(". ").map(|(at, _)| at).find(is_end);
    end.map_or((text.trim_end_matches('.'), ""), |at| (&text[..at], &text[at + 2..]))
}
