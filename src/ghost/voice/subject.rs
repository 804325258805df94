//! How prose refers to what a quote is about.

use super::slots::Slots;
use super::{Brief, restate};
use crate::ghost::aboutness;
use crate::ghost::threads::{Bond, Thread};
use crate::text::Span;
use crate::text::escape;
use crate::text::language::{self, Language};
use crate::text::passages::Passage;

const PREPOSITIONS: [&str; 7] = ["of", "for", "in", "on", "about", "from", "into"];

/// `topic`, and as many of `subject`, `matter`, `aside` and `thing` as the quote supports.
pub fn slots(brief: &Brief, sentence: &Passage) -> Slots {
    let thread = brief.subject;
    let named = brief.named.as_ref().and_then(|span| Some((name_at(sentence, span)?, span)));
    let topic = named.as_ref().map_or(&thread.reference, |(name, _)| name).clone();
    // The quote's own noun phrase where it is surely one ("my mail server"), else the tag or link, which reads as a title.
    let of_thread = || in_own_words(sentence, thread).unwrap_or_else(|| thread.reference.clone());
    let is_tagged = thread.bond == Bond::Tag && brief.aboutness >= aboutness::TAGGED_WITH_IT;
    let (thing, is_subject) = match named {
        Some((name, span)) => (Some(name), aboutness::of_words(sentence, span) == aboutness::NAMES_IT),
        None if !can_be_a_noun(&thread.key) || may_be_a_verb(sentence, thread) => (first_link(sentence), false),
        None if brief.aboutness == aboutness::NAMES_IT || is_tagged => (Some(of_thread()), true),
        None if brief.aboutness == aboutness::NAMES_IT_IN_PASSING => (Some(of_thread()), false),
        None => (first_link(sentence), false),
    };
    let names: &[_] = if is_subject { &["subject", "matter"] } else { &["aside", "thing"] };
    let things = names.iter().filter_map(|name| Some((*name, thing.clone()?)));
    things.chain([("topic", topic)]).collect()
}

/// `[[done]]`, `[[17]]` and `[[worked]]` are labels, and cannot follow "about".
fn can_be_a_noun(name: &str) -> bool {
    let words = crate::text::words::of(name);
    let is_past_tense = words.len() == 1 && name.ends_with("ed") && !name.ends_with("eed");
    name.contains(crate::text::words::is_ideographic)
        || (words.iter().any(|word| word.term.is_some()) && !is_past_tense)
}

/// "It works with the new format" is not about `[[work]]`.
fn may_be_a_verb(sentence: &Passage, thread: &Thread) -> bool {
    let phrase = &sentence.phrase;
    phrase.naming(&thread.name).is_some_and(|span| {
        let is_inflected = phrase.text[span.clone()].strip_prefix(&thread.key).is_some_and(|ending| !ending.is_empty());
        is_inflected && !phrase.is_nominal(phrase.word_at(span.start))
    })
}

/// The wikilink or proper name at `span` as the quote has it, or other words in quotation marks.
fn name_at(sentence: &Passage, span: &Span) -> Option<String> {
    let text = sentence.text();
    let link = sentence.phrase.links_and_tags().iter().find(|link| link.contains(&span.start));
    let link = link
        .map(|link| &text[link.clone()])
        .filter(|link| link.starts_with("[[") && restate::is_plain(&link.replace('.', "")));
    let words = Some(&text[span.clone()]).filter(|words| can_be_a_noun(words))?;
    match link {
        Some(link) => Some(link.into()),
        None if !restate::is_plain(words) => None,
        None if span.start > 0 && words.starts_with(char::is_uppercase) && !words.contains(['\'', '’']) => {
            Some(words.into())
        }
        None => Some(format!("\"{words}\"")),
    }
}

fn first_link(sentence: &Passage) -> Option<String> {
    let phrase = &sentence.phrase;
    let words_of = |link: &Span| phrase.word_at(link.start)..phrase.word_at(link.end);
    let links = phrase.links_and_tags().iter().filter(|link| phrase.text[link.start..].starts_with('['));
    // After a verb, a link may be an adjective.
    let is_a_noun = |words: &Span| {
        let before = words.start.checked_sub(1).map(|word| phrase.written(word));
        !words.is_empty() && before.is_none_or(|word| language::is_determiner(word) || PREPOSITIONS.contains(&word))
    };
    links.map(words_of).filter(is_a_noun).find_map(|words| name_at(sentence, &phrase.span_of(words)))
}

fn in_own_words(sentence: &Passage, subject: &Thread) -> Option<String> {
    let phrase = &sentence.phrase;
    let span = phrase.naming(&subject.name).filter(|_| sentence.language == Language::English)?;
    let (first, last) = (phrase.word_at(span.start), phrase.word_at(span.end).checked_sub(1)?);
    let before = first.checked_sub(1).map_or("", |previous| phrase.written(previous)).to_lowercase();
    let determiner =
        language::is_determiner(&before).then_some(before).filter(|word| ["the", "my", "our"].contains(&word.as_str()));
    if phrase.is_marked_up(&span) {
        let stands_alone = phrase.gap_before(first) == " [[" && phrase.gap_before(last + 1).starts_with("]]");
        let modifies_next = phrase.gap_before(last + 1).trim_end_matches('[') == "]] "
            && phrase.words.get(last + 1).is_some_and(|next| next.term.is_some());
        return determiner
            .filter(|_| stands_alone && !modifies_next)
            .map(|determiner| format!("{determiner} {}", subject.reference));
    }
    let written = Some(escape::plain(&phrase.text[span])).filter(|written| !written.contains(['\'', '’']))?;
    let is_proper = first > 0 && written.starts_with(char::is_uppercase);
    match determiner.filter(|_| phrase.is_joined(first)) {
        Some(determiner) if phrase.ends_noun_phrase(last) => Some(format!("{determiner} {written}")),
        None if is_proper => Some(written),
        _ => None,
    }
}
