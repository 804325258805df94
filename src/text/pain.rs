//! Whether a sentence tells of a death, a breakup or a serious illness. Most that do have no word for it: "Gran slipped away".

use super::Span;
use super::clauses::bare_word;
use super::cues::{self, Cue};
use super::fold::fold;
use super::language::Language;
use super::passages::Passage;
use super::patterns::Patterns;
use super::phrases::Phrase;
use super::word_list::WordLists;

static LISTS: WordLists = WordLists::new(include_str!("pain.txt"));
static SIGNS: Patterns = Patterns::new(&LISTS, "signs");
static HARMLESS: Patterns = Patterns::new(&LISTS, "harmless");

/// How surely the words of the language files tell of pain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sureness {
    None,
    Maybe,
    Plain,
}

pub fn is_in(sentence: &Passage) -> bool {
    sentence.stance.has(Cue::MaybePainful)
        || is_plain_in(sentence)
        || in_rivals_of(sentence) == Sureness::Maybe
        || (sentence.language == Language::English && sentence.phrase.has_a_sign_of_pain())
}

/// Whether it has one of the sure words of the language files.
pub fn is_plain_in(sentence: &Passage) -> bool {
    sentence.stance.has(Cue::Painful) || in_rivals_of(sentence) == Sureness::Plain
}

/// As [`is_in`], for a sentence that stands in no note.
pub fn is_in_text(sentence: &str) -> bool {
    let phrase = Phrase::new(sentence.into());
    let language = Language::of(sentence, &phrase.words);
    words_in(&phrase, language).next().is_some()
        || in_rivals(&phrase, language) > Sureness::None
        || (language == Language::English && has_a_sign(&phrase))
}

fn in_rivals_of(sentence: &Passage) -> Sureness {
    *sentence.judgements.pain_in_rival_languages.get_or_init(|| in_rivals(&sentence.phrase, sentence.language))
}

fn in_rivals(phrase: &Phrase, language: Language) -> Sureness {
    let found = language.rivals(&phrase.words).flat_map(|rival| words_in(phrase, rival));
    let may_be_english =
        |span: &Span| language == Language::English && LISTS.has("English too", &fold(&phrase.text[span.clone()]));
    found.filter(|(_, span)| !may_be_english(span)).map(|(sureness, _)| sureness).max().unwrap_or(Sureness::None)
}

fn words_in(phrase: &Phrase, language: Language) -> impl Iterator<Item = (Sureness, Span)> {
    cues::find(&phrase.text, &phrase.words, language).into_iter().filter_map(|(cue, span)| match cue {
        Cue::Painful => Some((Sureness::Plain, span)),
        Cue::MaybePainful => Some((Sureness::Maybe, span)),
        _ => None,
    })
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
    let spelled = Patterns::spelling_of(&words.join(" "));
    // "Parkinson's" is spelled as a name is.
    let has_names = words.contains(&"someone");
    (SIGNS.occur_in(&spelled) || (has_names && SIGNS.occur_in(&Patterns::spelling(phrase))))
        && !HARMLESS.occur_in(&spelled)
}

/// "Ana", and neither "CI" nor "GitHub".
fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && !word.chars().skip(1).any(char::is_uppercase)
}
