//! Finds noun phrases without a grammar: a word counts as a noun only where the words around it prove it.

use super::classify::Domain;
use crate::advice::commonest;
use crate::text::escape;
use crate::text::language::{self, Language};
use crate::text::passages::Passage;
use crate::text::phrases::{Name, Phrase};
use crate::text::word_list;
use crate::text::words::is_ideographic;
use crate::vault::Vault;
use crate::vault::note::Note;

const SENTENCES_READ: usize = 80;
const MOST_MODIFIERS: usize = 1;
const BEFORE_A_NOUN: [&str; 15] = [
    "of", "for", "with", "in", "on", "about", "from", "without", "after", "before", "during", "some", "more", "less",
    "did",
];

/// The noun phrase whose head is `name`, with an article: "the retry budget".
pub fn around(passage: &Passage, name: &Name) -> Option<String> {
    let phrase = &passage.phrase;
    let span = phrase.naming(name)?;
    if phrase.text[span.clone()].starts_with(is_ideographic) {
        return Some(format!("“{}”", escape::plain(&phrase.text[span])));
    }
    let (head, last) = (phrase.word_at(span.start), phrase.word_at(span.end).checked_sub(1)?);
    // The library's words are nouns more often than not, so a preposition or a link is proof enough for them.
    let follows_preposition = head > 0
        && BEFORE_A_NOUN.contains(&phrase.written(head - 1))
        && phrase.gap_before(head).trim_end_matches('[') == " ";
    let is_link = phrase.text[..span.start].ends_with("[[") && phrase.text[span.end..].starts_with("]]");
    let bare = || {
        // A term of two words, such as "back-pressure", is a noun wherever it stands.
        let is_term =
            last > head && !phrase.written(last).ends_with("ed") && !phrase.written(last).contains(['\'', '’']);
        (is_term || (ends_a_phrase(phrase, last) && (follows_preposition || is_link)))
            .then(|| with_article(phrase, head, last))
            .flatten()
    };
    ending_at(phrase, head, last).or_else(bare).filter(|_| passage.language == Language::English)
}

fn ends_a_phrase(phrase: &Phrase, last: usize) -> bool {
    let (written, after) = (phrase.written(last), phrase.gap_before(last + 1));
    let is_no_noun = ["ed", "ly", "ful", "ous"].iter().any(|ending| written.ends_with(ending))
        || written.starts_with(char::is_numeric)
        || written.contains(['\'', '’']);
    let runs_on = phrase.written(last + 1) == "of" || after.starts_with(['/', '-', '_', '`']) || after == ".";
    !is_no_noun
        && (!runs_on || last + 1 == phrase.words.len())
        && (after.starts_with("]]") || phrase.ends_noun_phrase(last))
}

fn with_article(phrase: &Phrase, first: usize, last: usize) -> Option<String> {
    let text =
        phrase.text[phrase.words[first].span.start..phrase.words[last].span.end].replace("[[", "").replace("]]", "");
    // A name takes "the" only where the author gave it one.
    let is_name =
        text.starts_with(char::is_uppercase) && !(first > 0 && phrase.written(first - 1).eq_ignore_ascii_case("the"));
    (!is_name).then(|| format!("the {}", escape::plain(&text)))
}

fn ending_at(phrase: &Phrase, head: usize, last: usize) -> Option<String> {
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
    let is_praise = first < head && phrase.words[first].term.is_none();
    with_article(phrase, if is_praise { head } else { first }, last)
}

pub struct Central {
    pub phrase: String,
    /// The note repeats it or calls it "my", and does not just mention it.
    pub is_telling: bool,
}

/// What a note is most about, for when no structure supplies a noun.
pub fn central(vault: &Vault, domain: Domain, prose: &[&Passage]) -> Option<Central> {
    let prose = &prose[..prose.len().min(SENTENCES_READ)];
    let weight = |phrase: &Phrase, word: usize| {
        let term = phrase.words[word].term.filter(|_| !is_vague(phrase.written(word)))?;
        let uses = prose.iter().filter(|passage| passage.phrase.terms().any(|other| other == term)).count().min(5);
        let is_own = (word.saturating_sub(2)..word).any(|before| ["my", "My", "our"].contains(&phrase.written(before)));
        let rarity = (2 + (vault.notes_inside() / vault.notes_with_term(term).max(1)).max(1).ilog2() as usize).min(8);
        Some(((uses + 2 * usize::from(is_own)) * rarity, uses > 1 || is_own))
    };
    let english = prose.iter().filter(|passage| passage.language == Language::English).map(|passage| &passage.phrase);
    let phrases = english.flat_map(|phrase| {
        (0..phrase.words.len()).filter_map(move |word| Some((ending_at(phrase, word, word)?, weight(phrase, word)?)))
    });
    let phrases = phrases.filter(|(phrase, _)| domain.can_cast(phrase));
    let (phrase, (_, is_telling)) = phrases.rev().max_by_key(|(_, (weight, _))| *weight)?;
    Some(Central { phrase, is_telling })
}

fn is_vague(noun: &str) -> bool {
    let singular = noun.strip_suffix('s').unwrap_or(noun);
    let may_be_an_adjective = ["ical", "ive", "able", "ible", "ic"].iter().any(|ending| noun.ends_with(ending));
    may_be_an_adjective
        || word_list::entries(include_str!("vague.txt"), "nouns").any(|vague| vague == noun || vague == singular)
}

/// What stands in for a noun phrase where none can be told apart.
pub fn stand_in(note: &Note, prose: &[&Passage]) -> String {
    format!("“{}”", escape::plain(&label(note, prose)))
}

/// A title in words, else the link that the prose uses most, else one of its short clauses.
fn label(note: &Note, prose: &[&Passage]) -> String {
    let name = note.path.name();
    let links = prose
        .iter()
        .flat_map(|passage| passage.phrase.links_and_tags().iter().map(|span| &passage.text()[span.clone()]));
    let link = commonest(links.filter(|link| link.starts_with("[[")).map(crate::text::links::unwrap))
        .into_iter()
        .map(|(link, _)| link)
        .find(|link| link.starts_with(char::is_alphabetic));
    let opening = || {
        let clauses = prose
            .iter()
            .flat_map(|passage| passage.text().split(|c: char| !c.is_alphanumeric() && !" '’-".contains(c)))
            .map(str::trim);
        clauses.filter(|clause| clause.chars().count() >= 4).take(12).min_by_key(|clause| clause.len().abs_diff(20))
    };
    Some(name).filter(|name| name.starts_with(char::is_alphabetic)).or(link).or_else(opening).unwrap_or(name).to_owned()
}
