//! How prose refers to what a quote is about.

use crate::ghost::threads::Thread;
use crate::text::escape;
use crate::text::language::{self, Language};
use crate::text::passages::Passage;

/// The quote's own noun phrase where it is surely one ("my mail server"), else the tag or link, which reads as a title.
pub fn phrase(sentence: &Passage, subject: &Thread) -> String {
    in_own_words(sentence, subject).unwrap_or_else(|| subject.reference.clone())
}

fn in_own_words(sentence: &Passage, subject: &Thread) -> Option<String> {
    let phrase = &sentence.phrase;
    let span = phrase.naming(&subject.name).filter(|_| sentence.language == Language::English)?;
    let (first, last) = (phrase.word_at(span.start), phrase.word_at(span.end).checked_sub(1)?);
    let before = first.checked_sub(1).map_or("", |previous| phrase.written(previous)).to_lowercase();
    let determiner =
        language::is_determiner(&before).then_some(before).filter(|word| ["the", "my", "our"].contains(&word.as_str()));
    if phrase.is_marked_up(&span) {
        let stands_alone = phrase.gap_before(first) == " [[" && phrase.gap_before(last + 1).starts_with("]]");
        let modifies_next = phrase.gap_before(last + 1).trim_end_matches('[') == "]] "
            && phrase.words.get(last + 1).is_some_and(|next| next.term.is_some());
        return determiner
            .filter(|_| stands_alone && !modifies_next)
            .map(|determiner| format!("{determiner} {}", subject.reference));
    }
    let written = Some(escape::plain(&phrase.text[span])).filter(|written| !written.contains(['\'', '’']))?;
    let is_proper = first > 0 && written.starts_with(char::is_uppercase);
    match determiner.filter(|_| phrase.is_joined(first)) {
        Some(determiner) if phrase.ends_noun_phrase(last) => Some(format!("{determiner} {written}")),
        None if is_proper => Some(written),
        _ => None,
    }
}
