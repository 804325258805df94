//! Which of a sentence's plain nouns it is about, where no link, tag or name tells.

use super::nouns::{self, Named};
use super::spelling::Spelling;
use super::{Brief, content, viewpoint};
use crate::text::grammar::noun_phrases::{self, Compound};
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::stance::is_in_brackets;
use crate::text::tagger::{NOUNS, Part, VERBS};
use crate::text::word_list::WordLists;
use crate::text::{Span, clauses, grammar};

static LISTS: WordLists = WordLists::new(include_str!("theme.txt"));

/// The nouns of `then` that the current sentence has as nouns too, in order.
pub fn shared(brief: &Brief, then: &Passage) -> Vec<Span> {
    let now = brief.met.filter(|now| now.language == Language::English);
    // In a reference note, "the function" is any function.
    let Some(now) = now.filter(|_| !content::is_from_a_reference(brief, then)) else { return Vec::new() };
    let (phrase, other) = (&then.phrase, &now.phrase);
    let singular = |letters| str::strip_suffix(letters, 's').unwrap_or(letters);
    let recurs = |word: usize| {
        let is_the_same = |at: usize| singular(other.letters_of(at)) == singular(phrase.letters_of(word));
        (0..other.words.len()).any(|at| is_the_same(at) && other.parts().is_likely(at, NOUNS))
    };
    nouns_of(then).filter(|&word| recurs(word)).map(|word| phrase.words[word].span.clone()).collect()
}

/// Whether a noun stands in the clause that carries the sentence, and as more than a circumstance.
pub fn is_central(sentence: &Passage, noun: &Span) -> bool {
    let phrase = &sentence.phrase;
    let anchor = content::cue(sentence).unwrap_or_else(|| clauses::whole(sentence).start);
    let before = phrase.words_in(&(anchor.min(noun.start)..noun.start));
    clauses::around(sentence, anchor).contains(&noun.start)
        && !before.clone().any(|word| LISTS.has_word("before a circumstance", phrase, word))
        && !(before.start + 1..=before.end).any(|word| phrase.is_set_off(word))
}

/// By the sentence alone: its subject, else what the author calls "my".
pub fn of(sentence: &Passage, spelling: Spelling) -> Option<Named> {
    let phrase = &sentence.phrase;
    let ranked = nouns_of(sentence).filter_map(|word| {
        let Compound { nouns, determiner, start } = noun_phrases::compound(phrase, word..word + 1)?;
        let is_one_of = |listed: &str| determiner.is_some_and(|word| phrase.is_one_of(word, listed));
        let is_the_subject = start == 0 && grammar::is_finite(phrase, nouns.end) && is_one_of("the my our");
        // "At the kitchen table" only says where.
        if start > 0 && phrase.parts().may_be(start - 1, &[Part::Preposition]) {
            return None;
        }
        let rank = [is_the_subject, is_one_of("my our"), nouns.len() > 1 && is_one_of("the")];
        let noun = Some(&phrase.words[word].span).filter(|noun| is_the_subject || is_central(sentence, noun))?;
        Some((rank.iter().position(|holds| *holds)?, nouns::at(sentence, noun, spelling)?))
    });
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, named)| named)
}

/// Without times, amounts and what stands in an aside or a comparison.
fn nouns_of(sentence: &Passage) -> impl Iterator<Item = usize> {
    let phrase = &sentence.phrase;
    let count = if sentence.language == Language::English { phrase.words.len() } else { 0 };
    let compares = move |word: usize| {
        phrase.is_one_of(word, "like") && !phrase.parts().is_likely(word, VERBS) && phrase.is_joined(word + 1)
    };
    (0..count).take_while(move |&word| !compares(word)).filter(move |&word| {
        let noun = phrase.written(word).to_lowercase();
        phrase.parts().is(word, NOUNS)
            && !phrase.is_one_of(word + 1, "of between")
            && !viewpoint::is_a_time(&noun)
            && !LISTS.has_noun("no theme", &noun)
            && !is_in_brackets(&phrase.text, phrase.words[word].span.start)
    })
}
