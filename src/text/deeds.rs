//! Tells a report of something done, such as "Sold the van", by the form of its verb.

use super::language::Language;
use super::phrases::Phrase;

/// Words that may stand before the verb of a diary's sentence, as in "Then I finally sold it".
const MOST_LEADING_WORDS: usize = 4;
/// In a longer sentence, a past tense may be any aside.
const SHORT_REPORT: usize = 20;

/// Whether an English sentence tells of something that happened, whoever did it: "Offer accepted on the flat".
pub fn tells_of_one(phrase: &Phrase, language: Language) -> bool {
    phrase.words.len() <= SHORT_REPORT && regular_past_verbs(phrase, language).next().is_some()
}

/// The words of an English sentence, after its first, that look like a past tense in "-ed".
pub fn regular_past_verbs(phrase: &Phrase, language: Language) -> impl Iterator<Item = usize> {
    (1..phrase.words.len()).filter(move |&word| {
        let written = phrase.written(word);
        language == Language::English
            && written.len() > 4
            && written.ends_with("ed")
            && !written.ends_with("eed")
            && phrase.words[word].term.is_some()
            && !["is", "are", "be", "being", "am", "I'm", "a", "an", "the"].contains(&phrase.written(word - 1))
    })
}

/// Whether the sentence opens with a verb in the past tense whose subject, said or not, is the author.
pub fn opens_with_one(phrase: &Phrase, language: Language) -> bool {
    let lists = language.word_lists();
    let words = (0..phrase.words.len().min(MOST_LEADING_WORDS + 1)).map(|word| phrase.lowered(word));
    let Some((index, verb)) = words.enumerate().find(|(_, word)| !lists.has("before a verb", word)) else {
        return false;
    };
    let fits = |ending: &str| verb.len() > ending.len() + 2 && verb.ends_with(ending) && !verb.ends_with("eed");
    let is_past = lists.has("past tense", &verb) || lists.entries("past endings").any(fits);
    is_past && !lists.has("not a deed", &verb) && !phrase.is_linked(index)
}
