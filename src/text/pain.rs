//! Whether a sentence tells of a death, a breakup or a serious illness. Most that do have no word for it: "Gran slipped away".

use super::clauses::bare_word;
use super::cues::{self, Cue};
use super::language::Language;
use super::passages::Passage;
use super::patterns::Patterns;
use super::phrases::Phrase;
use super::word_list::WordLists;

static LISTS: WordLists = WordLists::new(include_str!("pain.txt"));
static SIGNS: Patterns = Patterns::new(&LISTS, "signs");
static HARMLESS: Patterns = Patterns::new(&LISTS, "harmless");

pub fn is_in(sentence: &Passage) -> bool {
    is_plain_in(sentence) || (sentence.language == Language::English && sentence.phrase.has_a_sign_of_pain())
}

/// Whether it has one of the sure words of the language files.
pub fn is_plain_in(sentence: &Passage) -> bool {
    let in_a_rival =
        || sentence.language.rivals(&sentence.phrase.words).any(|rival| has_a_word(&sentence.phrase, rival));
    sentence.stance.has(Cue::Painful) || *sentence.hurts_in_another_language.get_or_init(in_a_rival)
}

/// As [`is_in`], for a sentence that stands in no note.
pub fn is_in_text(sentence: &str) -> bool {
    let phrase = Phrase::new(sentence.into());
    let language = Language::of(sentence, &phrase.words);
    language.rivals(&phrase.words).chain([language]).any(|language| has_a_word(&phrase, language))
        || (language == Language::English && has_a_sign(&phrase))
}

fn has_a_word(phrase: &Phrase, language: Language) -> bool {
    cues::find(&phrase.text, &phrase.words, language).iter().any(|(cue, _)| *cue == Cue::Painful)
}

pub fn has_a_sign(phrase: &Phrase) -> bool {
    let is_someone = |word: usize| {
        let written = phrase.written(word);
        let is_a_name =
            word > 0 && phrase.words[word].term.is_some() && is_capitalised(written) && !phrase.is_linked(word);
        LISTS.has_noun("people", &bare_word(phrase, word)) || (is_a_name && !LISTS.has("not people", written))
    };
    let words: Vec<&str> =
        (0..phrase.words.len()).map(|word| if is_someone(word) { "someone" } else { phrase.written(word) }).collect();
    let spelled = Patterns::spelling(&Phrase::new(words.join(" ")));
    // "Parkinson's" is spelled as a name is.
    let has_names = words.contains(&"someone");
    (SIGNS.occur_in(&spelled) || (has_names && SIGNS.occur_in(&Patterns::spelling(phrase))))
        && !HARMLESS.occur_in(&spelled)
}

/// "Ana", and neither "CI" nor "GitHub".
fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && !word.chars().skip(1).any(char::is_uppercase)
}
