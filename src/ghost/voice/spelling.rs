//! How the author writes a word inside a sentence: with a capital or without, and with which article.

use crate::text::clauses::bare_word;
use crate::text::language::Language;
use crate::text::phrases::Phrase;
use crate::text::tagger::{self, Part};
use crate::text::{start_of, words};
use chrono::{Month, Weekday};

/// Few names end in one of these, after a few letters.
const COMMON_ENDINGS: [&str; 7] = ["ing", "ly", "tion", "ies", "ment", "ship", "tude"];
/// In bytes.
const LONGEST_WORD: usize = 24;
pub const BEFORE_A_BARE_NOUN: &str = "of about with without at in on for from";
/// Any noun stands bare after "kind of".
pub const SORTS: &str = "kind kinds sort sorts type types";
const KIN: &str = "Mum Mom Mam Mother Dad Father Gran Granny Grandma Grandad Grandpa Nan Nana Auntie Uncle";
const LONGEST_DOUBTFUL: usize = "Beijing".len();

/// The old note and the current one, which show how their author spells a word.
#[derive(Clone, Copy)]
pub struct Spelling<'a>(pub [&'a str; 2]);

impl<'a> Spelling<'a> {
    /// `words`, which start at the word `first`, as they stand inside another sentence. `None` if nothing tells.
    pub fn within_a_sentence(self, phrase: &Phrase, first: usize, words: String) -> Option<String> {
        let opening = phrase.written(first).split(['\'', '’']).next()?;
        let has_capital = opening.starts_with(char::is_uppercase) && !phrase.is_linked(first);
        let is_lowered = has_capital && !phrase.is_joined(first) && !self.keeps_its_capital(phrase, first)?;
        Some(if is_lowered { words.replacen(opening, &opening.to_lowercase(), 1) } else { words })
    }

    fn keeps_its_capital(self, phrase: &Phrase, first: usize) -> Option<bool> {
        let written = phrase.written(first);
        let opens_a_name = phrase.text.starts_with("**")
            || (phrase.written(first + 1).starts_with(|c: char| c.is_uppercase() || c.is_numeric())
                && !phrase.is_speaker(first + 1));
        let has_inner_capital = written.chars().skip(1).any(|c| c.is_uppercase() || c.is_numeric());
        let is_common = written.len() > LONGEST_DOUBTFUL && COMMON_ENDINGS.iter().any(|end| written.ends_with(end));
        match () {
            () if bare_word(phrase, first) == "i" || has_inner_capital || is_in_the_calendar(written) => Some(true),
            () if phrase.words[first].grammar_of.contains(Language::English) => Some(false),
            // "Burning Man" is a name, and "Lending Ana" is none.
            () if opens_a_name && written.ends_with("ing") && !self.has_mid_sentence(written) => None,
            () if opens_a_name || written.chars().count() == 1 => Some(true),
            () if phrase.is_one_of(first, KIN) => Some(true),
            () if phrase.words[first].term.is_none() && !phrase.parts().is(first, &[Part::Name]) => Some(false),
            () if self.has_mid_sentence(written) => Some(true),
            () if is_common || self.has_mid_sentence(&written.to_lowercase()) => Some(false),
            () if phrase.parts().is(first, &[Part::Subordinator, Part::Preposition, Part::Number]) => Some(false),
            () if phrase.parts().is(first, &[Part::Name]) => (!written.ends_with('s')).then_some(true),
            () if phrase.parts().may_be(first, &[Part::Name, Part::Owner]) => None,
            () => tagger::knows_as_common(written).then_some(false),
        }
    }

    /// The "the", "my" or "our" that either note gives some nouns.
    pub fn article_of(self, nouns: &str) -> Option<&'static str> {
        ["the", "my", "our"].into_iter().find(|article| self.lines_with(article, nouns).next().is_some())
    }

    /// Whether either note has some nouns with no article, where one could stand. A hurried line has none anyway.
    pub fn has_bare(self, nouns: &str) -> bool {
        let is_a_sort = SORTS.split(' ').any(|sort| self.lines_with(&format!("{sort} of"), nouns).next().is_some());
        let is_tidy = |line: &str| line.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase);
        !is_a_sort && BEFORE_A_BARE_NOUN.split(' ').any(|before| self.lines_with(before, nouns).any(is_tidy))
    }

    /// The lines of either note that have some nouns after a word, and no further noun after them.
    fn lines_with(self, before: &str, nouns: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let ends_the_phrase = |rest: &str| match rest.strip_prefix(' ') {
            Some(rest) => words::of(start_of(rest, LONGEST_WORD)).first().is_none_or(|next| next.term.is_none()),
            None => !rest.starts_with(|c: char| words::is_in_a_word(c) || c == '-'),
        };
        let sought = format!(" {before} {nouns}");
        let lines = self.0.into_iter().flat_map(str::lines);
        lines.filter(move |line| line.match_indices(&sought).any(|(at, _)| ends_the_phrase(&line[at + sought.len()..])))
    }

    fn has_mid_sentence(self, word: &str) -> bool {
        self.0.iter().any(|note| {
            let follows_a_word = |at: usize| note[..at].ends_with(|c: char| c.is_lowercase() || c == ',');
            note.match_indices(&format!(" {word}"))
                .any(|(at, found)| follows_a_word(at) && !note[at + found.len()..].starts_with(char::is_alphabetic))
        })
    }
}

/// Only in full, since "Sun" and "Mar" are other words too.
fn is_in_the_calendar(word: &str) -> bool {
    let word = word.trim_end_matches(['s', '\'', '’']);
    word.len() > "Sun".len() && (word.parse::<Weekday>().is_ok() || word.parse::<Month>().is_ok())
}
