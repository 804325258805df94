//! Tells "my parents think" from "I think", where the verb alone does not.

use super::Span;
use super::borrowed;
use super::cues::Cue;
use super::language::{self, Language};
use super::phrases::Phrase;
use super::stance::Stance;
use super::word_list::WordLists;

static LISTS: WordLists = WordLists::new(include_str!("hearsay.txt"));

/// Whether someone other than the author is the subject of a verb of saying.
pub fn has_another_subject(phrase: &Phrase, verb: &Span, language: Language) -> bool {
    let verb = phrase.word_at(verb.start);
    let mut before = (0..verb).rev().take_while(|&word| phrase.is_joined(word + 1));
    let Some(subject) = before.find(|&word| !LISTS.has("before a verb", phrase.letters_of(word))) else { return false };
    let mut clause = before.map(|word| phrase.letters_of(word)).take_while(|word| !LISTS.has("between clauses", word));
    // One name is not the subject of a plural or an infinitive, as all the listed English verbs are: "Ruhe finden".
    let is_singular = language != Language::English && !phrase.letters_of(verb).ends_with("en");
    let may_be_named = is_singular || phrase.is_preceded_by(subject, 1, "und");
    (is_a_person(phrase, subject) || (may_be_named && is_a_name(phrase, subject)))
        && !clause.any(|word| LISTS.has("no report", word))
}

/// Whether someone other than the author follows a word such as "segundo", or "pour" and a comma follows them.
pub fn gives_anothers_view(phrase: &Phrase, lead: &Span) -> bool {
    let first = phrase.word_at(lead.end);
    let word = first + (first..first + 2).take_while(|&word| language::is_determiner(phrase.written(word))).count();
    let ends_there = !phrase.is_joined(word + 1) || LISTS.has("is", phrase.letters_of(word + 1));
    let is_named = || is_a_name(phrase, word) && !LISTS.has("feasts", phrase.letters_of(word));
    word < phrase.words.len() && ends_there && (is_a_person(phrase, word) || is_named())
}

/// "老周说，…", "姑姑认为…". Only the pause or the person tells this 说 from the many words that hold it.
pub fn names_a_speaker(text: &str) -> bool {
    let by_a_pause = text.match_indices(['说', '說']).any(|(at, verb)| {
        text[at + verb.len()..].starts_with(['，', '：'])
            && text[..at].ends_with(|c| !"我来來话話如是者再虽雖实實白的地般单單以小不难難该該句".contains(c))
    });
    let subject =
        |at: usize| text[..at].trim_end_matches(['们', '們', '都', '也', '总', '總', '还', '還', '却', '卻', '又']);
    let by_a_person = |verb| text.match_indices(verb).any(|(at, _)| borrowed::ends_with_someone(subject(at)));
    by_a_pause || LISTS.entries("Chinese verbs").any(by_a_person)
}

/// Whether a sentence too short to show its language reports in another that it may be in.
pub fn is_in_a_rival(phrase: &Phrase, language: Language) -> bool {
    !language.is_written_without_spaces()
        && language.rivals(&phrase.words).any(|rival| Stance::of(phrase, rival).has(Cue::Reported))
}

fn is_a_person(phrase: &Phrase, word: usize) -> bool {
    LISTS.has_noun("people", phrase.letters_of(word)) || borrowed::is_a_word_for_someone(phrase.letters_of(word))
}

/// German gives every noun a capital, but a name has no article.
fn is_a_name(phrase: &Phrase, word: usize) -> bool {
    phrase.words[word].term.is_some()
        && phrase.written(word).starts_with(char::is_uppercase)
        && !(word > 0 && language::is_determiner(phrase.written(word - 1)))
}
