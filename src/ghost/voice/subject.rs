//! How prose refers to the thing that a quote names. Words count as a thing only where they are surely a noun phrase.

use super::Brief;
use super::viewpoint::to_second_person;
use crate::ghost::aboutness;
use crate::text::language::{self, Language};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::stance::is_in_brackets;
use crate::text::words::{self, is_ideographic};
use crate::text::{Span, clauses, nouns};
use std::cmp::Reverse;

const BEFORE_A_NOUN: [&str; 18] = [
    "of", "for", "in", "on", "about", "from", "into", "with", "at", "like", "using", "use", "than", "via", "prefer",
    "love", "enjoy", "hate",
];
const ARTICLES: [&str; 5] = ["the", "my", "our", "a", "an"];

pub struct Thing {
    /// As Markdown: "my mail server", "the [[orchard]]".
    pub name: String,
    /// Where the sentence names it.
    pub span: Span,
    /// The current note names it too.
    pub is_shared: bool,
    /// The sentence is about it, and does not just mention it.
    pub is_subject: bool,
}

pub fn of(brief: &Brief, sentence: &Passage) -> Option<Thing> {
    let thing = |span: Span, is_shared: bool, is_known: bool| {
        let name = name_at(sentence, &span, is_known)?;
        // `[[garden shed]]` is not the garden.
        let is_longer = name.contains("[[")
            && !name.contains(['|', '/', '#'])
            && terms_in(&name) > terms_in(&sentence.text()[span.clone()]);
        let is_shared = is_shared && !is_longer;
        let is_subject = is_shared && aboutness::of_words(sentence, &span) == aboutness::NAMES_IT;
        Some(Thing { name, span, is_shared, is_subject })
    };
    let named = || thing(brief.named.clone()?, true, false);
    let thread = || thing(sentence.phrase.naming(&brief.subject.name)?, brief.is_named_now, true);
    let mut links =
        sentence.phrase.links_and_tags().iter().filter(|link| sentence.text()[link.start..].starts_with('['));
    let other_link = || links.find_map(|link| thing(link.clone(), false, true));
    named().or_else(thread).or_else(other_link)
}

/// The most telling thing that a sentence names apart from the one at `taken`, in the second person.
pub fn beside(sentence: &Passage, taken: Option<&Span>) -> Option<(Span, String)> {
    let phrase = &sentence.phrase;
    let links = phrase.links_and_tags().iter().filter(|link| phrase.text[link.start..].starts_with('['));
    let links = links.filter_map(|link| Some((link.clone(), to_second_person(&name_at(sentence, link, true)?))));
    let heads = (0..phrase.words.len()).filter(|&word| {
        let is_a_thing = phrase.words[word].term.is_some() && !nouns::is_vague(phrase.written(word));
        sentence.language == Language::English && is_a_thing && !phrase.is_linked(word)
    });
    let nouns = heads.filter_map(|word| Some((phrase.words[word].span.clone(), nouns::ending_at(phrase, word, word)?)));
    // A noun alone, such as "the goal", says too little away from its sentence.
    let nouns = nouns.filter(|(_, name)| terms_in(name) > 1);
    let is_apart = |(span, name): &(Span, String)| {
        !is_in_brackets(&phrase.text, span.start) && taken.is_none_or(|taken| are_apart(phrase, taken, span, name))
    };
    links.chain(nouns).filter(is_apart).min_by_key(|(_, name)| (!name.contains("[["), Reverse(terms_in(name))))
}

/// Two names for one thing are not, and neither are neighbours in a list.
fn are_apart(phrase: &Phrase, taken: &Span, span: &Span, name: &str) -> bool {
    let between = phrase.words_in(&(taken.end.min(span.end)..taken.start.max(span.start)));
    let only_lists = |word: usize| phrase.is_linked(word) || ["and", "or"].contains(&phrase.written(word));
    let own: Vec<_> = phrase.words[phrase.words_in(taken)].iter().filter_map(|word| word.term).collect();
    !between.into_iter().all(only_lists) && !words::of(name).iter().any(|word| own.contains(&word.stem))
}

fn terms_in(text: &str) -> usize {
    words::of(text).iter().filter(|word| word.term.is_some()).count()
}

/// `[[done]]`, `[[17]]` and `[[worked]]` are labels, and cannot follow "about".
fn can_be_a_noun(name: &str) -> bool {
    let words = words::of(name);
    let is_no_noun = ["ed", "ful", "ous", "ly"].iter().any(|ending| name.ends_with(ending)) && !name.ends_with("eed");
    name.contains(is_ideographic)
        || (words.iter().any(|word| word.term.is_some())
            && !name.starts_with(char::is_numeric)
            && name == name.trim()
            && name.parse::<chrono::Month>().is_err()
            && !(words.len() == 1 && is_no_noun && name.starts_with(char::is_lowercase)))
}

/// `is_known` says that the vault has the words as a tag or a link.
fn name_at(sentence: &Passage, span: &Span, is_known: bool) -> Option<String> {
    let phrase = &sentence.phrase;
    let link = phrase.links_and_tags().iter().find(|link| link.contains(&span.start));
    let span = link.unwrap_or(span);
    let (first, end) = (phrase.word_at(span.start), phrase.word_at(span.end));
    let written = &phrase.text[span.clone()];
    let name = if written.starts_with('#') { Some(written.into()) } else { clauses::spoken(sentence, span.clone()) };
    let name = name.filter(|name| can_be_a_noun(name.trim_matches(['[', ']'])))?;
    if sentence.language != Language::English {
        let is_a_name = link.is_some() || (first > 0 && name.starts_with(char::is_uppercase));
        return if is_a_name { Some(name) } else { is_known.then(|| format!("\"{name}\"")) };
    }
    let is_spaced = |gap: &str| gap.trim_matches('*') == " ";
    let before = first
        .checked_sub(1)
        .filter(|word| phrase.text.get(phrase.words[*word].span.end..span.start).is_some_and(is_spaced));
    let before = before.map(|word| phrase.written(word).to_lowercase());
    let article = before.as_deref().filter(|word| ARTICLES.contains(word));
    let is_proper = name.trim_start_matches('[').starts_with(char::is_uppercase) && (first > 0 || link.is_some());
    if link.is_none() && (name.contains(['\'', '’']) || is_part_of_a_word(phrase, span)) {
        return None;
    }
    if link.is_some() && phrase.text[span.end..].starts_with(['-', '/', '[']) {
        return None;
    }
    // In "the Swiss state" the thing is a state.
    if modifies_next(phrase, span, end) && (article.is_some() || (link.is_none() && !is_known)) {
        return None;
    }
    // In "the old ferry UI", the name is only the end of one.
    let follows_a_term = before.is_some() && phrase.words[first - 1].term.is_some() && phrase.is_nominal(first - 1);
    let follows_a_link = phrase.links_and_tags().iter().any(|link| link.end + 1 == span.start);
    if link.is_none() && (follows_a_term || follows_a_link) {
        return None;
    }
    let stands_as_a_noun = before.as_deref().is_none_or(|word| BEFORE_A_NOUN.contains(&word));
    let may_be_no_noun = before.as_deref().is_some_and(|word| {
        ["to", "i", "we", "will", "should", "can", "is", "are", "be", "it", "very", "more", "so", "by"].contains(&word)
    });
    match article {
        Some("a" | "an") if is_known || link.is_some() => Some(format!("the {name}")),
        Some("a" | "an") => None,
        Some(article) => Some(format!("{article} {name}")),
        None if is_proper => Some(name),
        None if before.as_deref().is_some_and(language::is_determiner) => None,
        None if link.is_some() => (!may_be_no_noun || end > first + 1).then_some(name),
        None => (is_known && first > 0 && stands_as_a_noun && !modifies_next(phrase, span, end)).then_some(name),
    }
}

/// "tide" in "tide.org" or "tide-table".
fn is_part_of_a_word(phrase: &Phrase, span: &Span) -> bool {
    let joins = |c: char| "-./_".contains(c);
    let mut after = phrase.text[span.end..].chars();
    phrase.text[..span.start].ends_with(joins)
        || (after.next().is_some_and(joins) && after.next().is_some_and(char::is_alphanumeric))
}

fn modifies_next(phrase: &Phrase, span: &Span, next: usize) -> bool {
    phrase.words.get(next).is_some_and(|word| {
        let may_be_a_verb = ["s", "ed"].iter().any(|ending| phrase.written(next).ends_with(ending));
        word.term.is_some() && !may_be_a_verb && phrase.text[span.end..word.span.start].trim_end_matches('[') == " "
    })
}
