//! What is noted of a sentence: its words, and its outline, in which a word of substance keeps only its ending.
//! "Not selling the van" has the outline `^ not -ing the - $`, which it shares with refusals on any other subject.
//! After a change here, run `npm run train:appraisal`.

use crate::text::phrases::Phrase;
use crate::text::start_of;
use crate::text::tagger::Part;
use crate::text::weights::Clue;

/// In bytes. A word is cut to this, which takes off most endings.
const STEM: usize = 6;
const ENDINGS: [&str; 7] = ["-ing", "-ed", "-ly", "-est", "-er", "-ss", "-s"];
const OPENING_WORDS: usize = 3;
const LINK: &str = "#link";
const LENGTHS: [(usize, &str); 7] = [(4, "4"), (6, "6"), (8, "8"), (11, "11"), (15, "15"), (20, "20"), (30, "30")];
const TERM_COUNTS: [(usize, &str); 6] = [(1, "1"), (2, "2"), (3, "3"), (4, "4"), (6, "6"), (9, "9")];

/// A clue may come more than once, and counts once.
pub fn each<'a>(phrase: &'a Phrase, mut note: impl FnMut(Clue<'a>)) {
    let mut outline = Vec::with_capacity(phrase.words.len() + 4);
    outline.push("^");
    for word in 0..phrase.words.len() {
        outline.extend(pause_before(phrase, word));
        let (letters, class) = (phrase.letters_of(word), class(phrase, word));
        let stem = class.unwrap_or(start_of(letters, STEM));
        if stem != LINK || outline.last() != Some(&LINK) {
            note(["=word", stem, ""]);
            outline.push(if class.is_none() && phrase.words[word].term.is_some() { ending(letters) } else { stem });
        }
    }
    outline.push(close(&phrase.text));
    outline.windows(2).for_each(|run| note([run[0], run[1], ""]));
    outline.windows(3).for_each(|run| note([run[0], run[1], run[2]]));
    note(["=any", "", ""]);
    let counts = [("=words", &LENGTHS[..], phrase.words.len()), ("=terms", &TERM_COUNTS, phrase.terms().count())];
    for (what, steps, count) in counts {
        steps.iter().filter(|(step, _)| count > *step).for_each(|(_, step)| note([what, "over", step]));
    }
}

/// Those of [`each`], with pairs of words, the opening words, and an outline by parts of speech, which is slow to find.
pub fn each_of_a_bent<'a>(phrase: &'a Phrase, mut note: impl FnMut(Clue<'a>)) {
    each(phrase, &mut note);
    let stem = |word: usize| class(phrase, word).unwrap_or(start_of(phrase.letters_of(word), STEM));
    let mut outline = vec!["=^"];
    for word in 0..phrase.words.len() {
        note(["=pair", word.checked_sub(1).map_or("^", stem), stem(word)]);
        if word < OPENING_WORDS {
            note(["=early", stem(word), ""]);
        }
        outline.push(if phrase.words[word].term.is_some() { part(phrase, word) } else { stem(word) });
    }
    outline.windows(2).for_each(|run| note(["=parts", run[0], run[1]]));
    outline.windows(3).for_each(|run| note([run[0], run[1], run[2]]));
}

fn part(phrase: &Phrase, word: usize) -> &'static str {
    match phrase.parts().likeliest(word) {
        Part::Base => "#base",
        Part::Present | Part::Third => "#present",
        Part::Past => "#past",
        Part::Gerund => "#gerund",
        Part::Participle => "#participle",
        Part::Adjective => "#adjective",
        Part::Adverb => "#adverb",
        Part::Name => "#proper",
        _ => "#noun",
    }
}

fn class(phrase: &Phrase, word: usize) -> Option<&'static str> {
    let written = phrase.written(word);
    match () {
        () if phrase.is_linked(word) => Some(LINK),
        () if written.starts_with(|c: char| c.is_ascii_digit()) => Some("#number"),
        () if word > 0 && phrase.words[word].term.is_some() && written.starts_with(char::is_uppercase) => Some("#name"),
        () => None,
    }
}

fn ending(letters: &str) -> &'static str {
    ENDINGS.into_iter().find(|ending| letters.ends_with(&ending[1..])).unwrap_or("-")
}

fn pause_before(phrase: &Phrase, word: usize) -> Option<&'static str> {
    match phrase.marks_before(word).next().filter(|_| word > 0)? {
        ',' => Some(","),
        ':' | ';' => Some(":"),
        '(' => Some("("),
        _ => None,
    }
}

fn close(text: &str) -> &'static str {
    match text.trim_end_matches(['*', '_', '=', ' ']).chars().next_back() {
        Some('.') => "$.",
        Some('?') => "$?",
        Some('!') => "$!",
        _ => "$",
    }
}
