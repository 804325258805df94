//! Finds a clause's verb without a parser. A word counts as one only where a list or its neighbours prove it.

use super::Span;
use super::clauses::bare_word;
use super::language::{self, Language};
use super::phrases::Phrase;
use super::word_list::WordLists;

static LISTS: WordLists = WordLists::new(include_str!("grammar.txt"));
const LONGEST_SUBJECT: usize = 10;
/// A pronoun this early in a clause has its noun somewhere else.
const REACH_OF_A_PRONOUN: usize = 4;
/// In words: "it would be a lot easier".
const LONGEST_COMMENT: usize = 7;

pub struct Verb {
    /// The words of its subject. In "I'm", they hold the verb too.
    pub subject: Span,
    pub word: usize,
    /// In lower case, with a straight apostrophe.
    pub written: String,
    pub is_past: bool,
}

fn plain(phrase: &Phrase, word: usize) -> String {
    phrase.written(word).to_lowercase().replace('’', "'")
}

/// The main verb of a run of words, if all that stands before it can be its subject and what sets the scene.
pub fn verb(phrase: &Phrase, words: Span) -> Option<Verb> {
    let words = after_the_scene(phrase, words.clone())?..words.end;
    let (first, opening) = (words.start, plain(phrase, words.start));
    let verb = |subject: Span, word: usize| {
        let written = plain(phrase, word);
        Verb { subject, word, is_past: is_past(&written), written }
    };
    if LISTS.has("subject and verb", &opening) {
        return Some(verb(first..first + 1, first));
    }
    if is_empty_it(phrase, first) {
        let word = first + usize::from(opening == "it");
        return (opening == "it's" || LISTS.has("finite", &plain(phrase, word))).then(|| verb(first..first + 1, word));
    }
    if phrase.is_speaker(first) && !phrase.is_linked(first) {
        let word = (first + 1..words.end).find(|&word| !is_adverb(&plain(phrase, word)))?;
        let written = plain(phrase, word);
        let is_lexical = !phrase.words[word].grammar_of.contains(Language::English)
            && written.chars().all(|c| c.is_ascii_lowercase())
            && !written.ends_with("ing");
        let is_a_verb = (is_lexical || LISTS.has("after a speaker", &written)) && !LISTS.has("reports", &written);
        let is_joined = (first + 1..=word).all(|word| phrase.gap_before(word) == " ");
        return (is_a_verb && is_joined && !opening.contains('\'')).then(|| verb(first..first + 1, word));
    }
    let word =
        words.take(LONGEST_SUBJECT + 1).find(|&word| !phrase.is_linked(word) && is_finite(phrase, first, word))?;
    let end = (first..word).rfind(|&word| phrase.is_linked(word) || !is_adverb(&plain(phrase, word)))? + 1;
    let is_there = end == first + 1 && opening == "there" && !["goes", "comes"].contains(&phrase.written(word));
    (is_there || can_be_a_subject(phrase, first..end)).then(|| verb(first..end, word))
}

/// The first word after "Usually", "In a gale," or "If it rains,".
fn after_the_scene(phrase: &Phrase, words: Span) -> Option<usize> {
    let opening = plain(phrase, words.start);
    match () {
        () if phrase.is_linked(words.start) => Some(words.start),
        () if LISTS.has("up to a comma", &opening) => {
            words.skip(1).find(|&word| phrase.gap_before(word).contains(", "))
        }
        () if LISTS.has("scene", &opening) || (opening.ends_with("ly") && phrase.is_speaker(words.start + 1)) => {
            Some(words.start + 1).filter(|next| *next < words.end)
        }
        () => Some(words.start).filter(|_| !words.is_empty()),
    }
}

/// "I'll", "we should".
pub fn opens_with_a_modal(phrase: &Phrase, word: usize) -> bool {
    let is_joined = ["'ll", "'d"].iter().any(|modal| plain(phrase, word).ends_with(modal));
    phrase.is_speaker(word) && (is_joined || LISTS.has("modals", &plain(phrase, word + 1)))
}

fn is_finite(phrase: &Phrase, first: usize, word: usize) -> bool {
    let written = plain(phrase, word);
    let is_denied = written == "do" && word > first && phrase.written(word + 1) == "not";
    if is_denied || LISTS.has("finite", &written) {
        return true;
    }
    let takes_an_object = phrase.gap_before(word + 1) == " "
        && !LISTS.has("measures", phrase.written(word + 2))
        && (language::is_determiner(phrase.written(word + 1)) || LISTS.has("objects", phrase.written(word + 1)));
    let follows_a_noun = word > first && (phrase.is_linked(word - 1) || phrase.words[word - 1].term.is_some());
    let is_present = written.ends_with('s')
        && !["ss", "us", "is", "'s"].iter().any(|ending| written.ends_with(ending))
        && !phrase.words[word].grammar_of.contains(Language::English)
        && !LISTS.has("no verb", &written);
    // After a plain noun, "moored the other side" may only describe it.
    let follows_a_name = (first..word).all(|word| phrase.is_linked(word));
    let is_in_lower_case = phrase.written(word) == written;
    let is_sure =
        LISTS.has("after a noun", &written) || ["izes", "ifies"].iter().any(|ending| written.ends_with(ending));
    // In "naps wreck me", only a verb can stand between the two.
    let is_plural = word > first
        && phrase.written(word - 1).ends_with('s')
        && phrase.words[word].term.is_some()
        && !written.ends_with("ing")
        && !is_past(&written)
        && phrase.is_one_of(word + 1, "me us my our");
    let is_proved = takes_an_object && (is_present || is_plural || (follows_a_name && is_past(&written)));
    follows_a_noun && is_in_lower_case && (is_sure || is_proved)
}

fn can_be_a_subject(phrase: &Phrase, words: Span) -> bool {
    let (first, last, opening) = (words.start, words.end - 1, plain(phrase, words.start));
    // Without an article, "Good to know the boat" would pass for a subject.
    let belongs = |word: &str| {
        LISTS.has("in a subject", word) || (language::is_determiner(&opening) && LISTS.has("in a long subject", word))
    };
    let fits = |word: usize| {
        let is_grammar = phrase.words[word].grammar_of.contains(Language::English);
        let is_set_off = phrase.gap_before(word + 1).contains(',') && !(phrase.is_linked(word) && word < last);
        // "Three weeks in and the desk" is a remark and a subject.
        let is_stranded = phrase.written(word + 1) == "and" && is_grammar;
        !is_set_off && !is_stranded && (phrase.is_linked(word) || !is_grammar || belongs(&plain(phrase, word)))
    };
    let opens_well = phrase.is_linked(first)
        || !(LISTS.has("no subject", &bare_word(phrase, first)) || is_past(&opening) || opening == "this");
    let ends_well = phrase.is_linked(last) || !belongs(&plain(phrase, last));
    // A tag, or a link before another, labels the line.
    let opening_link = phrase.link_at(phrase.words[first].span.start);
    let is_a_label = opening_link
        .is_some_and(|link| phrase.text[link.start..].starts_with('#') || phrase.text[link.end..].starts_with(" [["));
    !is_a_label && opens_well && ends_well && words.into_iter().all(fits)
}

/// "It" in "it is hard to steer" stands for nothing, so it needs no noun before it.
fn is_empty_it(phrase: &Phrase, word: usize) -> bool {
    let is_comment = |comment: usize| {
        LISTS.has("comments", phrase.written(comment)) && LISTS.has("after a comment", phrase.written(comment + 1))
    };
    let mut near = (word + 1..word + LONGEST_COMMENT).take_while(|&next| phrase.is_joined(next + 1));
    ["it", "it's"].contains(&plain(phrase, word).as_str()) && near.any(is_comment)
}

pub fn is_adverb(word: &str) -> bool {
    LISTS.has("adverbs", word) || (word.ends_with("lly") && word.len() > "rally".len()) || word.ends_with("ately")
}

/// Whether a word is a verb in the past tense, and no adjective as in "and dried fruit".
pub fn is_past_verb(phrase: &Phrase, word: usize) -> bool {
    is_past(phrase.written(word)) && !phrase.is_linked(word) && phrase.ends_noun_phrase(word)
}

pub fn is_past(verb: &str) -> bool {
    (verb.ends_with("ed") && !verb.ends_with("eed"))
        || LISTS.has("past", verb)
        || Language::English.word_lists().has("past tense", verb)
}

/// Whether "Do you still" can take the place of the "I" before a verb.
pub fn follows_do(phrase: &Phrase, verb: &Verb) -> bool {
    let is_owning = verb.written == "have" && language::is_determiner(phrase.written(verb.word + 1));
    let is_lexical = !LISTS.has("after a speaker", &verb.written) && !verb.written.ends_with("ly");
    verb.word > 0 && plain(phrase, verb.word - 1) == "i" && !verb.is_past && (is_owning || is_lexical)
}

/// Whether a run of words has a subject and a verb of its own, as "returned to the caller" has not.
pub fn is_a_clause(phrase: &Phrase, words: Span) -> bool {
    let opening = plain(phrase, words.start);
    let opens_with_a_verb = opening.ends_with('s')
        && !opening.ends_with("'s")
        && (phrase.written(words.start + 1) == "that" || language::is_determiner(phrase.written(words.start + 1)));
    let proves_one = |word: usize| {
        phrase.is_speaker(word)
            || ["it's", "there's", "they"].contains(&plain(phrase, word).as_str())
            || (word > words.start && LISTS.has("finite", &plain(phrase, word)))
    };
    !opens_with_a_verb && opening != "that" && words.clone().any(proves_one)
}

/// Whether either sign shows a run of words to be a statement, and no mere label.
pub fn says_something(phrase: &Phrase, words: Span) -> bool {
    !words.is_empty() && (is_a_clause(phrase, words.clone()) || verb(phrase, words).is_some())
}

/// Whether a subject with this word may be equal to an -ing form: "the trick is waiting".
pub fn names_an_activity(word: &str) -> bool {
    LISTS.has("activities", word)
}

/// Whether a listed verb stands among the words.
pub fn holds_a_verb(phrase: &Phrase, mut words: Span) -> bool {
    words.any(|word| LISTS.has("finite", &plain(phrase, word)))
}

/// Whether the words may hold a verb in the present tense. It errs towards yes.
pub fn may_hold_the_present(phrase: &Phrase, words: Span) -> bool {
    let is_listed = |list: &str, word: usize| !phrase.is_linked(word) && LISTS.has(list, &plain(phrase, word));
    let is_present = |word: usize| {
        let is_joined_verb = ["'m", "'re", "'ve"].iter().any(|verb| plain(phrase, word).ends_with(verb));
        let follows_to = word > 0 && phrase.written(word - 1) == "to";
        is_joined_verb
            || phrase.written(word) == "am"
            || (!follows_to && (is_listed("finite", word) && !is_listed("not of the present", word)))
    };
    let opens_a_clause = |word: usize| {
        let shows_one = |next: usize| {
            (next == word + 1 && LISTS.has("subject pronouns", &bare_word(phrase, next)))
                || (next <= word + REACH_OF_A_PRONOUN && phrase.written(next).ends_with('s'))
        };
        is_listed("before a clause", word)
            || (is_listed("before a clause or noun", word) && (word + 1..words.end).any(shows_one))
    };
    words.clone().any(|word| is_present(word) || opens_a_clause(word))
}

/// Whether the words before a run are the start of a subject, whose verb is still to come: "Sailing | alone is dull".
/// A verb after a word like "how" belongs to another clause.
pub fn completes_a_subject(phrase: &Phrase, words: Span) -> bool {
    let opens_a_clause = |word: usize| phrase.is_speaker(word) || LISTS.has("opens a clause", &plain(phrase, word));
    let first = words.start;
    let mut own = words.take_while(|&word| phrase.is_linked(word) || !opens_a_clause(word));
    own.any(|word| !phrase.is_linked(word) && is_finite(phrase, first, word))
}

/// Whether the words that follow a verb or a lead point at something that they do not name: "write about it".
pub fn dangles(phrase: &Phrase, words: Span) -> bool {
    leans_on_a_pronoun(phrase, words.start..words.end.min(words.start + REACH_OF_A_PRONOUN))
}

/// Whether a pronoun comes before any noun that it could stand for.
pub fn leans_on_a_pronoun(phrase: &Phrase, words: Span) -> bool {
    let mut unnamed = words.take_while(|&word| phrase.is_speaker(word) || !phrase.is_nominal(word));
    unnamed.any(|word| match plain(phrase, word).as_str() {
        "this" | "these" | "those" => phrase.ends_noun_phrase(word) || phrase.words[word + 1].term.is_none(),
        "that" => !phrase.is_joined(word + 1) || LISTS.has("after an object", phrase.written(word + 1)),
        other => ["it", "them", "him"].contains(&other) && !is_empty_it(phrase, word),
    })
}
