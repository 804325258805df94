//! Finds noun phrases, and words them for another sentence. A word counts as a noun only where those around it prove it.

use crate::text::grammar::noun_phrases;
use crate::text::language::{self, Language};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::tagger::Part::{self, Adjective, Name, Noun, Number, Plural};
use crate::text::word_list::WordLists;
use crate::text::words::{is_ideographic, is_in_a_word};
use crate::text::{Span, escape};

static LISTS: WordLists = WordLists::new(include_str!("nouns.txt"));
/// In words.
const LONGEST_TERM: usize = 4;
const DESCRIBING: &[Part] = &[Adjective, Number, Noun, Name];
const MOST_MODIFIERS: usize = 1;
const BEFORE_A_VERB: [&str; 7] = ["to", "I", "we", "will", "we'll", "can", "should"];
const BEFORE_A_NOUN: [&str; 15] = [
    "of", "for", "with", "in", "on", "about", "from", "without", "after", "before", "during", "some", "more", "less",
    "did",
];

/// The noun phrase whose head is at `span`, with an article: "the retry budget".
pub fn at(passage: &Passage, span: Span) -> Option<String> {
    let phrase = &passage.phrase;
    if phrase.text[span.clone()].starts_with(is_ideographic) {
        // These endings make a verb or an adverb of it.
        let is_a_noun = !phrase.text[span.end..].starts_with(['性', '于', '了', '地', '过', '着']);
        return is_a_noun.then(|| format!("“{}”", escape::plain(&phrase.text[span])));
    }
    let (head, last) = (phrase.word_at(span.start), phrase.word_at(span.end).checked_sub(1)?);
    // The library's words are nouns more often than not, so a preposition or a link is proof enough for them.
    let follows_preposition = head > 0
        && BEFORE_A_NOUN.contains(&phrase.written(head - 1))
        && phrase.gap_before(head).trim_end_matches('[') == " ";
    let may_be_a_verb = head > 0 && BEFORE_A_VERB.contains(&phrase.written(head - 1));
    let is_link =
        !may_be_a_verb && phrase.text[..span.start].ends_with("[[") && phrase.text[span.end..].starts_with("]]");
    let bare = || {
        // A term of two words, such as "back-pressure", is a noun wherever it stands.
        let is_term = last > head
            && phrase.words[last].term.is_some()
            && !may_be_a_verb
            && !phrase.gap_before(last + 1).starts_with('-')
            && !phrase.written(last).ends_with("ed")
            && !phrase.written(last).contains(['\'', '’']);
        (is_term || (ends_a_phrase(phrase, last) && (follows_preposition || is_link)))
            .then(|| with_article(phrase, head, last))
            .flatten()
    };
    ending_at(phrase, head, last).or_else(bare).filter(|_| passage.language == Language::English)
}

/// The first word of the phrase whose first noun is at `first`, with its article and adjectives.
pub fn start_of(phrase: &Phrase, first: usize) -> usize {
    let is_tied = |word: usize| !phrase.is_set_off(word + 1);
    let describes = |&word: &usize| is_tied(word) && phrase.parts().is_likely(word, DESCRIBING);
    let start = (0..first).rev().take_while(describes).last().unwrap_or(first);
    let article = start.checked_sub(1).filter(|&word| is_tied(word) && language::is_determiner(phrase.written(word)));
    article.unwrap_or(start)
}

fn ends_a_phrase(phrase: &Phrase, last: usize) -> bool {
    let (written, after) = (phrase.written(last), phrase.gap_before(last + 1));
    let is_no_noun = ["ed", "ly", "ful", "ous"].iter().any(|ending| written.ends_with(ending))
        || written.starts_with(char::is_numeric)
        || written.contains(['\'', '’']);
    let runs_on =
        phrase.written(last + 1) == "of" || after.starts_with(['/', '-', '_', '`']) || after == "." || after == " [[";
    let next = phrase.written(last + 1);
    // "my [[firefox]] tabs" and "my [[firefox]] eats the memory" differ only in what follows.
    let may_be_a_verb = (next.ends_with('s') && language::is_determiner(phrase.written(last + 2)))
        || (["ed", "ly"].iter().any(|ending| next.ends_with(ending)) && !next.ends_with("eed"));
    let modifies_next =
        after == "]] " && !may_be_a_verb && phrase.words.get(last + 1).is_some_and(|next| next.term.is_some());
    !is_no_noun
        && !is_in_a_title(phrase, last)
        && (!runs_on || last + 1 == phrase.words.len())
        && !modifies_next
        && (after.starts_with("]]") || phrase.ends_noun_phrase(last))
}

/// A link of many words names a book or a note, and the nouns in it are not the author's.
fn is_in_a_title(phrase: &Phrase, word: usize) -> bool {
    let link = phrase.words.get(word).and_then(|word| phrase.link_at(word.span.start));
    link.is_some_and(|link| phrase.words_in(link).len() > LONGEST_TERM)
}

fn with_article(phrase: &Phrase, first: usize, last: usize) -> Option<String> {
    let is_joined = |word: usize| [" ", "-"].contains(&phrase.gap_before(word).trim_matches(['[', ']']));
    if !(first + 1..=last).all(is_joined) {
        return None;
    }
    let text =
        phrase.text[phrase.words[first].span.start..phrase.words[last].span.end].replace("[[", "").replace("]]", "");
    // A name takes "the" only where the author gave it one.
    let is_name =
        text.starts_with(char::is_uppercase) && !(first > 0 && phrase.written(first - 1).eq_ignore_ascii_case("the"));
    let opening = (first.saturating_sub(2)..first)
        .rev()
        .map(|word| phrase.written(word))
        .find(|word| language::is_determiner(word));
    let is_acronym = LISTS.has("acronyms", &text);
    let article = match opening {
        Some("my" | "My" | "our" | "Our") => "your ",
        Some("his" | "His" | "their" | "Their") => return None,
        None if noun_phrases::is_listed_as_uncounted(&text) => "",
        _ => "the ",
    };
    let text = if is_acronym { text.to_uppercase() } else { text };
    (!is_name && !noun_phrases::ends_an_idiom(phrase, last))
        .then(|| format!("{article}{}{}", escape::plain(&text), complement(phrase, last).unwrap_or_default()))
}

/// " with Ana", which says which conversation it was.
fn complement(phrase: &Phrase, last: usize) -> Option<String> {
    let (preposition, name) = (phrase.written(last + 1), phrase.words.get(last + 2)?);
    let is_attached = LISTS.lines("complements").filter_map(|line| line.split_once(" = ")).any(|(word, nouns)| {
        word == preposition && nouns.split(", ").any(|noun| noun == phrase.written(last).trim_end_matches('s'))
    });
    let link = phrase.link_at(name.span.start);
    let text = &phrase.text[link.unwrap_or(&name.span).clone()];
    let is_a_name = link.is_some() || (text.starts_with(char::is_uppercase) && phrase.ends_noun_phrase(last + 2));
    let label = text.trim_matches(['[', ']']);
    let is_plain = label.chars().all(|c| (is_in_a_word(c) && !c.is_numeric()) || c == ' ')
        && !phrase.is_speaker(last + 2)
        && !label.contains(phrase.written(last));
    (is_attached && phrase.gap_before(last + 1).trim_start_matches(']') == " " && is_a_name && is_plain)
        .then(|| format!(" {preposition} {text}"))
}

pub fn ending_at(phrase: &Phrase, head: usize, last: usize) -> Option<String> {
    let is_joined = |word: usize| word > 0 && matches!(phrase.gap_before(word), " " | " [[" | "-");
    let written = phrase.written(last);
    if !ends_a_phrase(phrase, last) {
        return None;
    }
    let follows_determiner = |first: &usize| is_joined(*first) && language::is_determiner(phrase.written(first - 1));
    // "the queue holds jobs" must not give "the queue holds": a plural or an -ing form after a modifier may be a verb.
    let modifiers =
        if (written.ends_with('s') || written.ends_with("ing")) && head == last { 0 } else { MOST_MODIFIERS };
    let is_modifier = |word: usize| {
        is_joined(word + 1)
            && phrase.words[word].grammar_of == Default::default()
            && !phrase.written(word).ends_with(|c: char| c == 's' || c.is_numeric())
            && !phrase.written(word).ends_with("ly")
    };
    let first = (head.saturating_sub(modifiers)..=head)
        .rev()
        .take_while(|&first| first == head || is_modifier(first))
        .find(follows_determiner)?;
    // "the best index" was the author's praise, and is not ours.
    let modifier = phrase.written(first);
    let is_praise = first < head
        && !phrase.is_linked(first)
        && (phrase.words[first].term.is_none() || is_adjective(modifier) || modifier.contains(char::is_numeric));
    with_article(phrase, if is_praise { head } else { first }, last)
}

fn is_adjective(word: &str) -> bool {
    LISTS.has("adjectives", word) || LISTS.entries("adjective endings").any(|ending| word.ends_with(ending))
}

/// The words around it cannot tell "my daughter broke" from "my water bottle".
pub fn is_likely_one(phrase: &Phrase, word: usize) -> bool {
    phrase.is_linked(word) || phrase.parts().is_likely(word, &[Noun, Plural, Name, Part::Gerund])
}

pub fn is_mostly_anothers(noun: &str) -> bool {
    LISTS.has_noun("mostly another's", noun)
}

pub fn is_vague(noun: &str) -> bool {
    let singular = noun.strip_suffix('s').unwrap_or(noun);
    let may_be_an_adjective = is_adjective(noun);
    may_be_an_adjective || LISTS.has("vague", noun) || LISTS.has("vague", singular)
}
