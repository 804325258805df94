//! What is noted of a sentence: its words, its shape and what parts it from its neighbours.
//! After a change here, run `npm run train`.

use super::{Seam, Setting};
use crate::text::borrowed::sources::{self, LeadIn};
use crate::text::borrowed::speakers::{self, Speaker};
use crate::text::cues::Cue;
use crate::text::eights;
use crate::text::layout::Role;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::weights::Clue;
use crate::text::word_list::WordLists;
use crate::text::word_map::WordMap;
use crate::text::words::may_be_possessive;
use smallvec::SmallVec;
use std::sync::LazyLock;

/// A word is cut to this many letters, which takes off most endings in any language.
const STEM: usize = 5;
const LENGTHS: [&str; 6] = ["0", "1", "2", "4", "8", "16"];

static LISTS: WordLists = WordLists::new(include_str!("classes.txt"));
/// A class lends its weight to those of its words that the training notes lack.
static CLASSES: LazyLock<WordMap<SmallVec<[&str; 2]>>> = LazyLock::new(|| {
    let shared = [
        (&speakers::LISTS, "people", "person"),
        (&speakers::LISTS, "titles", "person"),
        (&speakers::LISTS, "machines", "machine"),
        (&speakers::LISTS, "bots", "machine"),
        (&speakers::LISTS, "topics", "topic"),
        (&speakers::LISTS, "the author", "author"),
        (&sources::LISTS, "texts", "text"),
        (&sources::LISTS, "others' texts", "others-text"),
    ];
    let mut classes = WordMap::<SmallVec<_>>::default();
    for (lists, section, class) in shared.into_iter().chain(LISTS.names().map(|name| (&LISTS, name, name))) {
        lists.entries(section).for_each(|word| classes.entry(word).push(class));
    }
    classes
});

/// The clues of the sentence with the setting at `index`. One may come more than once, and counts once.
pub fn each<'a>(passages: &'a [Passage], settings: &[Setting], index: usize, mut note: impl FnMut(Clue<'a>)) {
    let (passage, setting) = (&passages[settings[index].passage], &settings[index]);
    of_words(&passage.phrase, &mut note);
    of_shape(passage, setting, &mut note);
    let before = setting.seam.name();
    let after = settings.get(index + 1).map_or(Seam::Paragraph, |next| next.seam).name();
    note(["seam", before, ""]);
    note(["seams", before, after]);
    note(["ends", ending(passage.text()), after]);
    if setting.is_doubted {
        note(["doubted", "after", before]);
        note(["doubted", "before", after]);
    }
    if index > 0 && settings[index - 1].is_doubted {
        note(["follows-doubted", if setting.is_doubted { "too" } else { "clear" }, before]);
    }
}

fn of_words<'a>(phrase: &'a Phrase, note: &mut impl FnMut(Clue<'a>)) {
    let mut previous = None;
    for (index, word) in phrase.words.iter().enumerate() {
        let (written, letters) = (phrase.written(index), phrase.letters_of(index));
        let classes = CLASSES.get(letters).or_else(|| CLASSES.get(letters.strip_suffix('s')?));
        let is_unlisted = classes.is_none();
        let stem = match () {
            () if written.starts_with(|c: char| c.is_ascii_digit()) => "#number",
            () if is_unlisted && phrase.is_linked(index) => "#link",
            () if is_unlisted && index > 0 && word.term.is_some() && written.starts_with(char::is_uppercase) => "#name",
            () if letters.is_ascii() => &letters[..letters.len().min(STEM)],
            () => letters.char_indices().nth(STEM).map_or(letters, |(end, _)| &letters[..end]),
        };
        note(["word", stem, ""]);
        classes.into_iter().flatten().for_each(|class| note(["class", class, ""]));
        note(previous.replace(stem).map_or(["first", stem, ""], |previous| ["pair", previous, stem]));
        if index + 1 == phrase.words.len() {
            note(["last", stem, ""]);
        }
        if word.term.is_some() && may_be_possessive(written) {
            note(["has", "owner", ""]);
        }
    }
}

fn of_shape<'a>(passage: &Passage, setting: &Setting, note: &mut impl FnMut(Clue<'a>)) {
    let (text, stance) = (passage.text(), &passage.stance);
    let inner = text.trim_end_matches(|c: char| !c.is_alphanumeric());
    let signs = [
        (true, "is", "any"),
        (passage.is_whole, "is", "whole"),
        (setting.is_doubted, "is", "doubted"),
        (setting.role == Role::Task, "is", "task"),
        (setting.role == Role::Label, "is", "label"),
        (matches!(setting.role, Role::Heading(_)), "is", "heading"),
        (stance.kind.takes_a_position(), "has", "position"),
        (stance.has(Cue::Reported), "has", "report"),
        (stance.has(Cue::FirstPerson), "has", "first-person"),
        (stance.has(Cue::Narrative), "has", "story"),
        (eights::occurs_in(": ", inner) || eights::occurs_in("：", inner), "has", "colon"),
        (ending(text) == "colon" && LeadIn::of(text).names_the_author(), "has", "own-lead-in"),
        (eights::occurs_in("://", text), "has", "address"),
        (eights::occurs_in("@", text), "has", "handle"),
    ];
    signs.into_iter().filter(|(holds, ..)| *holds).for_each(|(_, kind, value)| note([kind, value, ""]));
    let label = || if speakers::is_a_stamp(text) { Some("stamp") } else { speakers::named_by(text).map(named) };
    if let Some(named) = (!passage.is_whole).then(label).flatten() {
        note(["names", named, ""]);
    }
    let length = passage.phrase.words.len().checked_ilog2().map_or(0, |power| power as usize + 1);
    note(["length", LENGTHS[length.min(LENGTHS.len() - 1)], ""]);
    note(["opens", opening(text), ""]);
    note(["ends", ending(text), ""]);
}

fn named(speaker: Speaker) -> &'static str {
    match speaker {
        Speaker::Author | Speaker::Topic => "topic",
        Speaker::Person | Speaker::Machine => "someone",
        Speaker::Unknown => "something",
    }
}

fn opening(text: &str) -> &'static str {
    match text.chars().next().unwrap_or_default() {
        '—' | '–' | '―' | '-' | '~' => "dash",
        '(' | '（' => "bracket",
        '*' | '_' => "emphasis",
        '[' => "link",
        '#' => "hash",
        '^' | '↑' | '←' | '<' => "arrow",
        first if first.is_lowercase() => "lower-case",
        _ => "plain",
    }
}

fn ending(text: &str) -> &'static str {
    match text.trim_end_matches(['*', '_', ' ']).chars().next_back().unwrap_or_default() {
        ':' | '：' => "colon",
        '.' | '。' | '!' | '！' => "stop",
        '?' | '？' => "question",
        ',' | '，' | '、' => "comma",
        ')' | '）' => "bracket",
        ']' => "link",
        _ => "open",
    }
}
