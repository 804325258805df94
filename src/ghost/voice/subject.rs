//! How prose refers to the thing that a quote names. Words count as a thing only where they are surely a noun phrase.

use super::Brief;
use crate::ghost::aboutness;
use crate::text::language::{self, Language};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::stance::is_in_brackets;
use crate::text::words::{self, is_ideographic};
use crate::text::{Span, grammar, repeatable};

const BEFORE_A_NOUN: [&str; 18] = [
    "of", "for", "in", "on", "about", "from", "into", "with", "at", "like", "using", "use", "than", "via", "prefer",
    "love", "enjoy", "hate",
];
const BEFORE_A_ROLE: [&str; 9] = ["am", "I'm", "I’m", "is", "was", "be", "being", "become", "as"];
const BEFORE_A_CLAUSE: &str = "way reason day night time moment minute fact thing idea more less little bit lot few";
const MOST_ADJECTIVES: usize = 2;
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
    let other_link = || links(&sentence.phrase).find_map(|link| thing(link.clone(), false, true));
    named().or_else(thread).or_else(other_link)
}

/// Another thing that a sentence links, other than a second name for `one` or its neighbour in a list.
pub fn beside(sentence: &Passage, one: &Thing) -> Option<String> {
    let phrase = &sentence.phrase;
    let own: Vec<_> = words::of(&one.name).iter().filter_map(|word| word.term).collect();
    let is_apart = |link: &&Span| {
        let mut between = phrase.words_in(&(one.span.end.min(link.end)..one.span.start.max(link.start)));
        between.any(|word| !phrase.is_linked(word) && !["and", "or"].contains(&phrase.written(word)))
            && !phrase.words[phrase.words_in(link)].iter().any(|word| own.contains(&word.stem))
            && !is_in_brackets(&phrase.text, link.start)
    };
    links(phrase).filter(is_apart).find_map(|link| name_at(sentence, link, true))
}

fn links(phrase: &Phrase) -> impl Iterator<Item = &Span> {
    phrase.links_and_tags().iter().filter(|link| phrase.text[link.start..].starts_with('['))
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
    let link = phrase.link_at(span.start);
    let span = link.unwrap_or(span);
    let (first, end) = (phrase.word_at(span.start), phrase.word_at(span.end));
    let written = &phrase.text[span.clone()];
    // The label of a web link is any words of the sentence, and a title may be a sentence of its own.
    if link.is_some() && (written.contains("://") || grammar::holds_a_verb(phrase, first..end)) {
        return None;
    }
    let name = if written.starts_with('#') { Some(written.into()) } else { repeatable::spoken(sentence, span.clone()) };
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
    if link.is_none() && end == first + 1 && language::is_vague(phrase.words[first].stem) {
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
    // In "this kind of boat" the noun has lost its article.
    let is_a_sort = first > 1 && ["kind", "sort", "type"].contains(&phrase.written(first - 2).trim_end_matches('s'));
    // After a comma, a diary leaves out the article.
    let stands_as_a_noun =
        !is_a_sort && before.as_deref().map_or(may_stand_bare(&name), |word| BEFORE_A_NOUN.contains(&word));
    let may_be_no_noun = before.as_deref().is_some_and(|word| {
        ["to", "i", "we", "will", "should", "can", "is", "are", "be", "it", "very", "more", "so", "by"].contains(&word)
    });
    match article {
        // In "I am a sailor" there is no sailor to ask about.
        Some("a" | "an") if first > 1 && BEFORE_A_ROLE.contains(&phrase.written(first - 2)) => None,
        Some("a" | "an") if is_known || link.is_some() => Some(format!("the {name}")),
        Some("a" | "an") => None,
        // In "the [[Speed]] of a boat", the article belongs to the whole phrase.
        Some("the") if is_proper && link.is_some() && phrase.text[span.end..].starts_with(" of ") => None,
        Some(article) => Some(format!("{article} {name}")),
        // "Ana's [[Big Plan]]" may be a title or a description, and only with its owner is it right as either.
        None if is_proper && before.is_some() && is_an_owner(phrase, first - 1) => {
            // "Ana's [[Sailing]]" may say that she is.
            let is_whole = !phrase.is_linked(first - 1)
                && !phrase.written(first).ends_with("ing")
                && (first == 1 || !phrase.is_nominal(first - 2));
            is_whole.then(|| format!("{} {name}", phrase.written(first - 1)))
        }
        None if is_proper => Some(name),
        None if link.is_some() && before.is_some() && needs_an_article(phrase, first..end) => {
            (!modifies_next(phrase, span, end)).then(|| format!("the {name}"))
        }
        None if before.as_deref().is_some_and(language::is_determiner) => None,
        None if link.is_some() => (!may_be_no_noun || end > first + 1).then_some(name),
        None => (is_known && first > 0 && stands_as_a_noun && !modifies_next(phrase, span, end)).then_some(name),
    }
}

/// A plural or an -ing form needs no article.
pub fn may_stand_bare(noun: &str) -> bool {
    noun.ends_with('s') || noun.ends_with("ing")
}

/// Whether the words before a noun show that it cannot stand bare: "Ana's", "that", "a ten year".
fn needs_an_article(phrase: &Phrase, noun: Span) -> bool {
    let (before, last) = (noun.start - 1, phrase.written(noun.end - 1));
    // In "I think that rum is", it points at nothing.
    let points_at_it = before == 0 || !grammar::holds_a_verb(phrase, noun.end..phrase.words.len());
    let mut adjectives = (1..=before).rev().take(MOST_ADJECTIVES).take_while(|&word| may_describe(phrase, word));
    is_an_owner(phrase, before)
        || phrase.is_one_of(before, "his her their")
        || (phrase.is_one_of(before, "no any") && !may_stand_bare(last))
        || (phrase.is_one_of(before, "this that") && points_at_it)
        || adjectives.any(|word| phrase.is_one_of(word - 1, "the my our a an his her their"))
}

/// "Ana's", and not "It's".
fn is_an_owner(phrase: &Phrase, word: usize) -> bool {
    let written = phrase.written(word);
    written.starts_with(char::is_uppercase)
        && ["'s", "’s"].iter().any(|end| written.ends_with(end))
        && phrase.words[word].term.is_some()
}

/// After "the cat likes" and "the way", a new phrase starts.
fn may_describe(phrase: &Phrase, word: usize) -> bool {
    let written = phrase.written(word);
    let may_be_a_verb = written.ends_with('s') || grammar::is_past(written);
    let is_grammar = phrase.words[word].grammar_of.contains(Language::English) || language::is_connective(written);
    phrase.is_joined(word) && !may_be_a_verb && !is_grammar && !phrase.is_one_of(word, BEFORE_A_CLAUSE)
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
