//! Rewords a clause for another day and another speaker: "tomorrow" becomes "the next day", and "I" becomes "you".

use crate::text::clauses::bare_word;
use crate::text::date_value::leading_iso;
use crate::text::grammar::{self, Verb};
use crate::text::language;
use crate::text::phrases::Phrase;
use crate::text::word_list::WordLists;
use crate::text::words::may_be_possessive;

static LISTS: WordLists = WordLists::new(include_str!("viewpoint.txt"));
const MOST_WORDS_ASKED: usize = 17;
const LONGEST_PHRASE: usize = 3;

/// As it is told long after. `None` if it names a day in a way that cannot be reworded.
pub fn from_later(text: &str) -> Option<String> {
    let phrase = Phrase::new(text.into());
    let (mut told, mut from, mut word) = (String::new(), 0, 0);
    while let Some(first) = phrase.words.get(word) {
        let is_free = !phrase.is_linked(word) && !phrase.gap_before(word).ends_with(['-', '/', '`', '$', '_', '.']);
        match is_free.then(|| moment_at(&phrase, word)).flatten() {
            Some(_) if may_be_owned(&phrase, word) => return None,
            Some((length, later)) => {
                told.extend([&text[from..first.span.start], &later]);
                from = phrase.words[word + length - 1].span.end;
                word += length;
            }
            None if is_free && LISTS.has("days", &bare_word(&phrase, word)) => return None,
            None => word += 1,
        }
    }
    Some(told + &text[from..])
}

/// How many words from `word` on name a time by the moment of writing, and what to say instead.
fn moment_at(phrase: &Phrase, word: usize) -> Option<(usize, String)> {
    let (first, unit) = (phrase.written(word).to_lowercase(), phrase.written(word + 1));
    // "The last week of term" and "our last summer" are the same whenever they are said.
    if !(phrase.is_joined(word) && phrase.is_preceded_by(word, 1, "the my our his their its"))
        && phrase.is_joined(word + 1)
        && LISTS.has("times", &unit.to_lowercase())
    {
        return Some((2, LISTS.replacement("before a time", &first)?.replace('_', unit)));
    }
    (1..=LONGEST_PHRASE).rev().find_map(|length| {
        let last = phrase.words.get(word + length - 1)?;
        let written = phrase.text[phrase.words[word].span.start..last.span.end].to_lowercase();
        Some((length, LISTS.replacement("from later", &written)?.to_owned()))
    })
}

/// Whether the words from `word` on name a time by the moment of writing.
pub fn names_a_moment(phrase: &Phrase, word: usize) -> bool {
    !phrase.is_linked(word) && moment_at(phrase, word).is_some() && phrase.written(word) != "ago"
}

/// "Her last summer" and "Ana's next week" can be read in two ways.
fn may_be_owned(phrase: &Phrase, word: usize) -> bool {
    let is_an_owner = |before: &str| before == "her" || may_be_possessive(before);
    phrase.is_one_of(word, "next last") && phrase.is_joined(word) && is_an_owner(phrase.written(word - 1))
}

/// As it is put to its author today. `None` if it is too long for a question, or was meant only for its own time.
pub fn as_asked(text: &str) -> Option<String> {
    let lasting = LISTS.without_ending("for the present", text);
    let phrase = Phrase::new(lasting.unwrap_or(text).trim_end_matches(',').into());
    let is_vague = |word: usize| {
        moment_at(&phrase, word).is_some()
            || is_one_weekday(&phrase, word)
            || LISTS.has("vague times", &bare_word(&phrase, word))
    };
    let is_dated =
        names_a_day(&phrase.text) || (0..phrase.words.len()).any(|word| !phrase.is_linked(word) && is_vague(word));
    let is_whole = lasting.is_none() || phrase.words.last().is_some_and(|last| last.term.is_some());
    (!is_dated && is_whole && phrase.text.split(' ').count() <= MOST_WORDS_ASKED)
        .then(|| to_second_person(&phrase.text))
}

/// What was asked of "we", as it stands after "Did you".
pub fn as_an_act(yours: &str) -> String {
    format!(" {yours}").replace(" our own", " your own").replace(" ourselves", " yourselves").split_off(1)
}

/// "Friday" and "Friday's dinner", but neither "every Friday" nor "the Friday train".
fn is_one_weekday(phrase: &Phrase, word: usize) -> bool {
    let day = bare_word(phrase, word);
    day.ends_with("day")
        && day.parse::<chrono::Weekday>().is_ok()
        && !phrase.is_preceded_by(word, 1, "every each other a the my our")
}

/// Whether it speaks of one day, as "tonight" and a date do.
pub fn names_a_day(text: &str) -> bool {
    let phrase = Phrase::new(text.into());
    phrase.words.iter().enumerate().any(|(index, word)| {
        let is_a_date = leading_iso(&text[word.span.start..]).is_some();
        is_a_date || (!phrase.is_linked(index) && LISTS.has("days", &bare_word(&phrase, index)))
    })
}

/// Whether a word in lower case names a day, a season or the like.
pub fn is_a_time(word: &str) -> bool {
    LISTS.has_noun("times", word) || LISTS.has("days", word) || word == "now"
}

/// The past tense of a verb such as "is", or of one joined to its subject, such as "I'm".
pub fn in_the_past(verb: &Verb) -> Option<&'static str> {
    LISTS.replacement("in the past", &verb.written)
}

/// With "would" for each "will" that is surely a verb, as it is not in "my will" or "the new will is".
pub fn with_would(text: &str) -> String {
    let words: Vec<&str> = text.split(' ').collect();
    let is_a_verb = |at: usize| {
        let before = at.checked_sub(1).map_or("", |before| words[before]);
        let is_owned = language::is_determiner(before) || may_be_possessive(before);
        let leads_on = words.get(at + 1).is_some_and(|next| !LISTS.has("after the noun will", next));
        words[at] != "will" || (leads_on && !is_owned && !LISTS.has("before the noun will", before))
    };
    let told = words.iter().enumerate().map(|(at, word)| {
        LISTS.replacement("with would", &word.replace('’', "'")).filter(|_| is_a_verb(at)).unwrap_or(word)
    });
    if text.contains("[[") { text.into() } else { told.collect::<Vec<_>>().join(" ") }
}

/// A diary's "i", "dont" or "abt" would look like a slip in a report. Links keep their spelling.
pub fn tidied(text: &str) -> String {
    let phrase = Phrase::new(text.into());
    let mut tidied = text.to_owned();
    for (index, word) in phrase.words.iter().enumerate().rev() {
        let stands_apart =
            matches!(phrase.gap_before(index), "" | " " | ", ") && !text[word.span.end..].starts_with(['.', '/', '-']);
        let is_a_unit = phrase.written(index) == "w" && text[..word.span.start].trim_end().ends_with(char::is_numeric);
        if !stands_apart || is_a_unit || phrase.is_linked(index) {
            continue;
        }
        if let Some(full) = grammar::written_out(phrase.written(index)) {
            tidied.replace_range(word.span.clone(), full);
        } else if phrase.is_speaker(index) && phrase.written(index).starts_with('i') {
            tidied.replace_range(word.span.start..=word.span.start, "I");
        }
    }
    tidied
}

/// "We" stays, since it may hold other people.
pub fn to_second_person(text: &str) -> String {
    let (mut is_in_link, mut follows_i, mut follows_a_joint) = (false, false, false);
    let all: Vec<&str> = text.split(' ').collect();
    let words = all.iter().enumerate().map(|(index, written)| {
        let is_a_noun = all[index.saturating_sub(2)..index].iter().any(|before| language::is_determiner(before));
        let is_linked = is_in_link || written.contains("[[");
        is_in_link = is_linked && !written.contains("]]");
        let word = written.trim_matches([',', '(', ')']);
        let yours = match word.replace('’', "'").as_str() {
            _ if is_linked => word,
            "I" | "i" | "me" => "you",
            "I'm" | "i'm" | "Im" | "im" => "you're",
            "I've" | "i've" | "Ive" | "ive" => "you've",
            "I'll" | "i'll" => "you'll",
            "I'd" | "i'd" => "you'd",
            "am" if follows_i || follows_a_joint => "are",
            "was" if follows_i => "were",
            "wasn't" if follows_i => "weren't",
            "my" => "your",
            "mine" if !is_a_noun => "yours",
            "myself" => "yourself",
            _ => word,
        };
        follows_i = word.eq_ignore_ascii_case("i")
            || (follows_i && (word.ends_with("ly") || ["also", "still", "just"].contains(&word)));
        follows_a_joint = ["and", "but", "or", "so"].contains(&word);
        written.replacen(word, yours, 1)
    });
    words.collect::<Vec<_>>().join(" ")
}
