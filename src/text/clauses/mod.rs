//! Cuts a sentence into its clauses.

mod standing;

pub use standing::{ends_in_an_aside, holds_a_doubt, is_conceded, leans, standing_alone};

use super::language::Language;
use super::passages::Passage;
use super::phrases::Phrase;
use super::stance::is_in_brackets;
use super::tagger::{FINITE, Part};
use super::{Span, grammar, word_list::WordLists};
use crate::order::Order;

static LISTS: WordLists = WordLists::new(include_str!("clauses.txt"));
const MARKS: [&str; 14] = [", ", "; ", ": ", " (", " - ", " -- ", "—", " – ", " :", " ;", "，", "；", "：", "（"];
/// The clause starts with the word, after the space.
const JOINTS: [&str; 10] = [
    " but ",
    " although ",
    " because ",
    " so I",
    " so we ",
    " and I ",
    " and I'",
    " and it's ",
    " as I ",
    " which is ",
];
const ENDS: [char; 9] = ['.', '!', '?', '。', '！', '？', '…', ',', ' '];
/// In words, before "and I": "the rest of the team".
const LONGEST_PARTNER: usize = 5;

/// A word in lower case, without the "'s" or "'ll" that it carries.
pub fn bare_word(phrase: &Phrase, word: usize) -> String {
    phrase.written(word).split(['\'', '’']).next().unwrap_or_default().to_lowercase()
}

/// A lone letter is the start of a formula or an abbreviation.
pub fn is_unfinished(last_word: &str) -> bool {
    LISTS.has("unfinished", last_word) || matches!(last_word.as_bytes(), [b'a'..=b'z'])
}

fn ends_with(list: &str, text: &str) -> bool {
    LISTS.without_ending(list, text).is_some()
}

/// Whether a line stops in mid-sentence, as one does that a list or a picture completes.
pub fn breaks_off(line: &str) -> bool {
    ends_with("broken off", line)
}

/// Whether the text goes on from a word with an entry of the list.
fn opens_with(list: &str, phrase: &Phrase, word: usize) -> bool {
    let rest = phrase.words.get(word).map_or("", |word| &phrase.text[word.span.start..]);
    LISTS.has(list, &bare_word(phrase, word)) || LISTS.opens(list, rest)
}

/// Whether a clause that starts at `word` leans on another.
fn is_subordinate(phrase: &Phrase, word: usize) -> bool {
    is_inverted(phrase, word) || opens_with("subordinate", phrase, word)
}

/// "Should it rain" is a condition with no "if".
fn is_inverted(phrase: &Phrase, word: usize) -> bool {
    // "Had my tea" has only lost its "I".
    let is_named =
        || phrase.is_one_of(word, "should") && phrase.parts().is_likely(word + 1, &[Part::Name, Part::Owner]);
    phrase.is_one_of(word, "should were had")
        && (LISTS.has("inverted subjects", &bare_word(phrase, word + 1)) || is_named())
        && !phrase.text.ends_with('?')
}

pub fn all(sentence: &Passage) -> Vec<Span> {
    let (text, phrase) = (sentence.text(), &sentence.phrase);
    let marks = MARKS.iter().flat_map(|mark| text.match_indices(mark)).map(|(at, mark)| {
        // The rest of a face such as ":D" belongs to neither clause.
        let rest = &text[at + mark.len()..];
        let face = if [" :", " ;"].contains(&mark) { rest.find(' ').filter(|length| *length <= 2) } else { None };
        at..at + mark.len() + face.unwrap_or(0)
    });
    let joints = JOINTS.iter().flat_map(|joint| text.match_indices(joint)).map(|(at, _)| at..at + 1);
    let joints = joints.filter(|joint| is_a_joint(sentence, joint.start));
    let mut marks: Vec<Span> =
        marks.chain(joints).filter(|mark| !phrase.is_marked_up(mark) && !is_in_brackets(text, mark.start)).collect();
    marks.order_by_key(|mark| mark.start);
    let (mut clauses, mut start, mut has_comma) = (Vec::new(), 0, false);
    for mark in marks {
        if mark.start < start {
            continue;
        }
        let is_break = match &text[mark.clone()] {
            ", " => sentence.language != Language::English || comma_ends_clause(phrase, start..mark.start, has_comma),
            // A clause goes on after a bracket in its middle.
            " (" => text[mark.end..].split_once(')').is_none_or(|(_, rest)| {
                let rest = rest.trim_start_matches([')', ' ', ',']);
                !rest.starts_with(|c: char| c.is_alphanumeric() || c == '[') || rest.starts_with("but ")
            }),
            _ => true,
        };
        has_comma = !is_break && (has_comma || &text[mark.clone()] == ", ");
        if is_break {
            clauses.push(start..mark.start);
            start = mark.end;
        }
    }
    clauses.push(start..text.len());
    clauses
}

/// Whether a word such as "and" or "because", after the space at `at`, starts a clause of its own.
fn is_a_joint(sentence: &Passage, at: usize) -> bool {
    let (phrase, before) = (&sentence.phrase, &sentence.text()[..at]);
    let joint = phrase.word_at(at);
    let is_set_off = before.ends_with(',');
    !ends_with("before a joint", before)
        && match phrase.written(joint) {
            // "For Ana and I" has no verb to come.
            "and" => {
                is_set_off
                    || (grammar::holds_a_verb(phrase, joint..phrase.words.len()) && !joins_a_subject(phrase, joint))
            }
            "but" => is_set_off || !phrase.is_preceded_by(joint, 1, "nothing anything everything nobody none"),
            "because" => is_set_off || !is_about_its_reason(before),
            // "As much as I can", "the same boat as I had".
            "as" => is_set_off || !(0..joint).any(|word| phrase.is_one_of(word, "as same such")),
            _ => true,
        }
}

/// Whether the "and" at `joint` stands inside a subject: "Ana and I", "I hope that my sister and I".
fn joins_a_subject(phrase: &Phrase, joint: usize) -> bool {
    let opens_a_subject = |&first: &usize| {
        first == 0
            || phrase.gap_before(first).contains([',', ';', ':'])
            || ends_with(
                "before a subject",
                &format!(" {}", phrase.text[..phrase.words[first - 1].span.end].to_lowercase()),
            )
    };
    let first = (joint.saturating_sub(LONGEST_PARTNER)..joint).rfind(opens_a_subject);
    // "Something Ana and I want".
    let opens_a_relative = joint > 1
        && phrase.written(joint - 1).starts_with(char::is_uppercase)
        && phrase.is_joined(joint - 1)
        && phrase.parts().is_likely(joint - 2, &[Part::Noun, Part::Plural, Part::Pronoun]);
    phrase.is_speaker(joint + 1)
        && (opens_a_relative || first.is_some_and(|first| !grammar::is_a_clause(phrase, first..joint)))
}

/// In "I am not leaving because of the pay" and "I only stay because of the pay", the point is the reason.
fn is_about_its_reason(before: &str) -> bool {
    let clause = before.rsplit([',', ';']).next().unwrap_or_default().to_lowercase().replace('’', "'");
    let words: Vec<&str> = clause.split(' ').collect();
    let narrows = |pair: &[&str]| LISTS.has("before a narrowing", pair[0]) && LISTS.has("narrowings", pair[1]);
    words.iter().any(|word| word.ends_with("n't") || LISTS.has("denials and doubts", word))
        || words.windows(2).any(narrows)
}

fn comma_ends_clause(phrase: &Phrase, before: Span, has_comma: bool) -> bool {
    let (first, after) = (phrase.word_at(without_openers(phrase, before.clone()).start), phrase.word_at(before.end));
    let (opening, next) = (bare_word(phrase, first), bare_word(phrase, after));
    match () {
        () if first >= after || is_subordinate(phrase, first) => true,
        // "A plain, very dark loaf".
        () if LISTS.has("before a second adjective", &next)
            && phrase.is_preceded_by(after, 2, "a an")
            && phrase.parts().may_be(after - 1, &[Part::Adjective]) =>
        {
            false
        }
        () if LISTS.has("also in a list", &next) => {
            let rest = after + 1..phrase.words.len();
            phrase.is_speaker(rest.start)
                || LISTS.has("opens a remark", &bare_word(phrase, rest.start))
                || (!has_comma && !rest.is_empty() && grammar::verb(phrase, rest.clone()).is_some())
                || (!has_comma && grammar::holds_a_verb(phrase, first..after) && opens_a_statement(phrase, rest))
        }
        () if !has_comma && LISTS.has("scope", &opening) => false,
        () if !has_comma && is_spliced(phrase, first..after) => true,
        () if !has_comma && is_a_new_predicate(phrase, first..after) => true,
        () => {
            LISTS.has("after a comma", &next) || opens_with("opens a remark", phrase, after) || phrase.is_speaker(after)
        }
    }
}

/// Also where its subject is too long to be told apart: "the sail that Ana made is torn".
fn opens_a_statement(phrase: &Phrase, mut words: Span) -> bool {
    phrase.parts().is(words.start, &[Part::Determiner, Part::Name, Part::Owner])
        && words.any(|word| phrase.parts().is(word, FINITE))
}

/// Whether some words hold one such as "if", so that their main clause is still to come.
fn awaits_a_clause(phrase: &Phrase, mut words: Span) -> bool {
    words.any(|word| LISTS.has("subordinate", &bare_word(phrase, word)))
}

/// Whether a statement of its own follows some words, with only a comma between: "Staying put, the rent is low".
fn is_spliced(phrase: &Phrase, before: Span) -> bool {
    // In "I think that cost, speed and size are all", the subject began before the comma.
    let is_listed = |mut subject: Span| subject.any(|word| ["and", "or"].contains(&phrase.written(word)));
    !awaits_a_clause(phrase, before.clone())
        && grammar::verb(phrase, before.end..phrase.words.len()).is_some_and(|verb| !is_listed(verb.subject))
}

/// Whether a verb without its subject follows a whole statement: "I need a rest, can't go on".
fn is_a_new_predicate(phrase: &Phrase, before: Span) -> bool {
    let next = phrase.written(before.end).to_lowercase().replace('’', "'");
    LISTS.has("opens a predicate", &next)
        && !awaits_a_clause(phrase, before.clone())
        && grammar::verb(phrase, before).is_some()
}

/// Whether a word, such as "anyway", adds nothing to the clause that it opens.
pub fn is_an_opener(word: &str) -> bool {
    LISTS.has("openers", &word.to_lowercase())
}

/// Whether a word, such as "lol", adds nothing to the clause that it ends.
pub fn is_a_closer(word: &str) -> bool {
    LISTS.has("closers", word)
}

/// In "so tired" and "however many", the first word is no opener.
fn is_a_degree(rest: &str) -> bool {
    rest.strip_prefix(' ')
        .and_then(|rest| rest.split([' ', ',']).next())
        .is_some_and(|next| LISTS.has("after so", next))
}

fn without_openers(phrase: &Phrase, clause: Span) -> Span {
    let text = &phrase.text[clause.clone()];
    let length = LISTS.entries("openers").find_map(|opener| {
        let rest = text.get(opener.len()..).filter(|_| text[..opener.len()].eq_ignore_ascii_case(opener))?;
        let goes_on = rest.starts_with(" far") || (["so", "however"].contains(&opener) && is_a_degree(rest));
        let is_whole = rest.is_empty() || (rest.starts_with([' ', ',']) && !goes_on);
        is_whole.then(|| text.len() - rest.trim_start_matches([' ', ',']).len())
    });
    length.map_or(clause.clone(), |length| without_openers(phrase, clause.start + length..clause.end))
}

/// The clause in which `position` lies, from its first word that matters to its last.
pub fn around(sentence: &Passage, position: usize) -> Span {
    let clause = all(sentence).into_iter().rfind(|clause| clause.start <= position).unwrap_or_default();
    let Span { start, end } = without_openers(&sentence.phrase, clause);
    let text = &sentence.text()[start..end];
    let start = end - text.trim_start().len();
    let text = text.trim_start().trim_end_matches(ENDS);
    start..start + LISTS.without_ending("closers", text).unwrap_or(text).trim_end_matches(',').len()
}

/// Whether a sentence opens with a clause such as "If it rains,".
pub fn opens_with_a_condition(sentence: &Passage) -> bool {
    is_subordinate(&sentence.phrase, sentence.phrase.word_at(whole(sentence).start))
}

/// The whole sentence, without a word like "anyway" and its closing mark.
pub fn whole(sentence: &Passage) -> Span {
    without_openers(&sentence.phrase, 0..sentence.text().trim_end_matches(" :)").trim_end_matches(ENDS).len())
}
