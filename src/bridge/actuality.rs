//! Whether a sentence says that something is so, and of its author. What is denied, supposed, asked or said of
//! someone else shows no structure.

use crate::text::clauses;
use crate::text::grammar;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::tagger::Part;
use crate::text::word_list::WordLists;

static LISTS: WordLists = WordLists::new(include_str!("actuality.txt"));
/// In words.
const REACH_OF_A_DENIAL: usize = 4;

/// Whether a denial stands just before a word.
pub fn is_denied(phrase: &Phrase, word: usize) -> bool {
    (word.saturating_sub(REACH_OF_A_DENIAL)..word).any(|before| denies(phrase, before))
}

fn denies(phrase: &Phrase, word: usize) -> bool {
    let written = phrase.lowered(word);
    LISTS.has("denials", &written) || grammar::written_out(&written).unwrap_or(&written).ends_with("n't")
}

/// Whether nothing before a word denies or supposes what follows.
pub fn is_affirmed(sentence: &Passage, word: usize) -> bool {
    let phrase = &sentence.phrase;
    let is_unreal = |word: usize| denies(phrase, word) || LISTS.has_word("unreal", phrase, word);
    !sentence.is_asked() && !(0..word).any(is_unreal) && !is_anothers(phrase, word)
}

/// Whether someone other than the author is the last to act before a word.
pub fn is_anothers(phrase: &Phrase, word: usize) -> bool {
    let is_another = |word: usize| {
        let is_someone =
            phrase.parts().is_likely(word, &[Part::Name]) || LISTS.has_noun("people", &phrase.lowered(word));
        LISTS.has("others", &clauses::bare_word(phrase, word)) || (is_someone && grammar::is_finite(phrase, word + 1))
    };
    (0..word).rev().take_while(|&before| !phrase.is_speaker(before)).any(is_another)
}
