//! What a note offers for the mapping when no structure supplies a noun.

use super::classify::Domain;
use super::evidence::Role;
use super::{nouns, salience};
use crate::order::Order;
use crate::run::Host;
use crate::text::counting::commonest;
use crate::text::grammar::noun_phrases;
use crate::text::language::{self, Language};
use crate::text::passages::Passage;
use crate::text::phrases::{Name, Phrase};
use crate::text::word_list::WordLists;
use crate::text::word_map::WordMap;
use crate::text::words::{Term, is_in_a_word};
use crate::text::{escape, links};
use crate::vault::Vault;
use crate::vault::note::Note;
use std::sync::LazyLock;

static SORTS: WordLists = WordLists::new(include_str!("things.txt"));
const SENTENCES_READ: usize = 80;
/// In bytes: a few words, or six Han characters.
const LONGEST_NAME: usize = 20;

/// Something that people look after or do, such as a garden or a commute.
pub struct Thing<'a> {
    pub role: Role<'a>,
    /// Its section of `things.txt`.
    pub sort: &'static str,
    pub weight: f64,
}

fn english<'a>(prose: &[&'a Passage]) -> impl DoubleEndedIterator<Item = &'a Passage> {
    prose.iter().copied().take(SENTENCES_READ).filter(|passage| passage.language == Language::English)
}

/// An adjective may stand between.
fn follows(phrase: &Phrase, word: usize, determiners: &[&str]) -> bool {
    (word.saturating_sub(2)..word).any(|before| determiners.contains(&phrase.written(before)))
}

fn is_owned(phrase: &Phrase, word: usize) -> bool {
    follows(phrase, word, &["my", "My", "our", "Our"])
}

/// "A flight" was surely taken, but "a garden" may be anyone's, and "the book" is mostly one that is being read.
fn is_the_authors(phrase: &Phrase, word: usize, sort: &str) -> bool {
    let noun = phrase.written(word);
    match sort {
        "project" if nouns::is_mostly_anothers(noun) => is_owned(phrase, word),
        // "A drawing" and "an exercise" are no practice.
        "practice" if !noun.ends_with("ing") && !noun_phrases::is_uncounted(noun) => true,
        "practice" | "project" | "work" | "money" | "possession" | "place" | "tie" => {
            !follows(phrase, word, &["a", "an", "A", "An"])
        }
        _ => true,
    }
}

/// The listed things that a note names. Those that matter most to it come first.
pub async fn of_a_life<'a>(host: &Host, prose: &[&'a Passage]) -> Vec<Thing<'a>> {
    let mut things = Vec::new();
    for passage in english(prose) {
        let phrase = &passage.phrase;
        for last in (0..phrase.words.len()).filter(|&word| phrase.words[word].term.is_some()) {
            let listed = (last.saturating_sub(1)..=last).find_map(|first| {
                let span = phrase.words[first].span.start..phrase.words[last].span.end;
                Some((first, sort_of(&phrase.text[span.clone()])?, span))
            });
            let Some((_, sort, span)) = listed.filter(|(first, sort, _)| is_the_authors(phrase, *first, sort)) else {
                continue;
            };
            let role = nouns::at(passage, span.clone()).map(|name| Role::new(name, passage, span));
            things.extend(role.map(|role| Thing { weight: worth(sort) * salience::of(&role, prose), role, sort }));
            host.pause_after(prose.len()).await;
        }
    }
    things.order_by(|one, other| other.weight.total_cmp(&one.weight));
    things
}

/// What lasts and can be changed makes the better experiment.
fn worth(sort: &str) -> f64 {
    match sort {
        "tie" | "possession" | "indulgence" => 0.3,
        "place" | "event" => 0.1,
        _ => 1.0,
    }
}

fn sort_of(noun: &str) -> Option<&'static str> {
    /// Each noun's first list, with the place of that list.
    static FIRST_SORT: LazyLock<WordMap<(usize, &str)>> = LazyLock::new(|| {
        let mut sorts = WordMap::default();
        for (place, sort) in SORTS.names().enumerate() {
            SORTS.entries(sort).for_each(|noun| _ = sorts.or_insert_with(noun, || (place, sort)));
        }
        sorts
    });
    let singular = noun.strip_suffix('s').unwrap_or(noun);
    [noun, singular].into_iter().filter_map(|form| FIRST_SORT.get(form)).min().map(|(_, sort)| *sort)
}

fn is_vague(phrase: &Phrase, word: usize) -> bool {
    nouns::is_vague(phrase.written(word)) || language::is_vague(phrase.words[word].stem)
}

/// What a note is most about.
pub fn central<'a>(vault: &Vault, domain: Domain, note: &Note, prose: &[&'a Passage]) -> Option<Role<'a>> {
    let title = Phrase::new(note.path.name().into());
    let weight = |phrase: &Phrase, word: usize| {
        let term = phrase.words[word].term.filter(|_| !is_vague(phrase, word))?;
        let uses = english(prose).filter(|passage| passage.phrase.terms().any(|other| other == term)).count().min(5);
        let (is_own, is_title) = (is_owned(phrase, word), title.terms().any(|other| other == term));
        let spread = by_its_spread(vault, domain, term);
        Some((uses + 2 * usize::from(is_own) + 5 * usize::from(is_title)) * spread)
    };
    let candidates = english(prose).flat_map(|passage| {
        let phrase = &passage.phrase;
        (0..phrase.words.len()).filter_map(move |word| {
            let name = nouns::ending_at(phrase, word, word).filter(|name| domain.can_cast(name))?;
            Some((weight(phrase, word)?, name, passage, word))
        })
    });
    let mut candidates: Vec<_> = candidates.collect();
    candidates.order_by_key(|(weight, ..)| std::cmp::Reverse(*weight));
    let (_, name, passage, word) =
        candidates.into_iter().find(|(_, _, passage, word)| nouns::is_likely_one(&passage.phrase, *word))?;
    Some(Role::new(name, passage, passage.phrase.words[word].span.clone()))
}

/// A rare word tells what a technical note is about. In a life, what matters comes up again.
fn by_its_spread(vault: &Vault, domain: Domain, term: Term) -> usize {
    let holders = vault.notes_with_term(term).max(1);
    match domain {
        Domain::Technical => (2 + (vault.notes_inside() / holders).max(1).ilog2() as usize).min(8),
        Domain::Personal => (1 + holders.ilog2() as usize).min(4),
    }
}

/// What stands in for a noun phrase where none can be told apart.
pub fn stand_in(note: &Note, prose: &[&Passage]) -> String {
    let label = label(note, prose);
    let article = if label.len() > LONGEST_NAME { "the idea " } else { "" };
    format!("{article}“{}”", escape::plain(&label))
}

/// The title as the prose spells it, else the link that the prose uses most, else the title or a short clause.
fn label(note: &Note, prose: &[&Passage]) -> String {
    let name = note.path.name();
    let links = prose
        .iter()
        .flat_map(|passage| passage.phrase.links_and_tags().iter().map(|span| &passage.text()[span.clone()]));
    let link = commonest(links.filter(|link| link.starts_with("[[")).map(links::unwrap))
        .into_iter()
        .map(|(link, _)| link)
        .find(|link| link.starts_with(char::is_alphabetic));
    let opening = || {
        let clauses = prose
            .iter()
            .flat_map(|passage| passage.text().split(|c: char| !is_in_a_word(c) && !" '’-".contains(c)))
            .map(str::trim);
        clauses.filter(|clause| clause.chars().count() >= 4).take(12).min_by_key(|clause| clause.len().abs_diff(20))
    };
    let title = Name::new(name);
    let in_prose = prose.iter().find_map(|passage| Some(&passage.text()[passage.phrase.naming(&title)?]));
    let in_prose = in_prose.filter(|words| !words.contains(['[', ']', '*']));
    let has_title = name.starts_with(char::is_alphabetic);
    let title = Some(name).filter(|_| has_title);
    in_prose.filter(|_| has_title).or(link).or(title).or_else(opening).unwrap_or(name).to_owned()
}
