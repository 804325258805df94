//! Which clauses can stand without the rest of their sentence.

use super::{
    LISTS, all, around, bare_word, ends_with, is_about_its_reason, is_inverted, is_subordinate, is_unfinished,
    opens_with, without_openers,
};
use crate::text::cues::Cue;
use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::stance::is_in_brackets;
use crate::text::tagger::{FINITE, NOUNS, Part};
use crate::text::{Span, grammar};

/// After "I don't just like it," the point is still to come.
const HALF_SAID: [&str; 6] = ["not just ", "n't just ", "n’t just ", "not only ", "n't only ", "n’t only "];
const USED_TO: &str = "I used to ";
/// A qualifier this many words after a clause belongs to something else.
const REACH_OF_A_QUALIFIER: usize = 2;

/// The clause around `position`, unless it leans on the rest of the sentence or the rest could take it back.
pub fn standing_alone(sentence: &Passage, position: usize) -> Option<Span> {
    let (phrase, clause) = (&sentence.phrase, around(sentence, position));
    let (first, end) = (phrase.word_at(clause.start), phrase.word_at(clause.end));
    let mut nearby = (0..first).chain(end..end + REACH_OF_A_QUALIFIER);
    let is_qualified = nearby.any(|word| opens_with("qualifiers", phrase, word))
        || (end..phrase.words.len()).any(|word| opens_with("retractions", phrase, word))
        || is_inverted(phrase, end)
        || opens_with_a_doubt(&phrase.text[clause.end..]);
    // After "Ana says," the words are hers.
    let is_introduced = first > 0 && sentence.stance.has(Cue::Reported);
    let is_whole = first < end && ends_whole(phrase, &clause) && !completes_its_opening(sentence, &clause);
    // Only English has lists of what can qualify a clause.
    let can_be_told = sentence.language == Language::English;
    (can_be_told
        && is_whole
        && !is_qualified
        && !leans(phrase, &clause)
        && !is_introduced
        && !is_still_of_the_past(phrase, &clause)
        && !is_in_brackets(&phrase.text, position))
    .then_some(clause)
}

/// Whether "I used to" stands before a clause, and nothing has come back to the present.
fn is_still_of_the_past(phrase: &Phrase, clause: &Span) -> bool {
    let returns = |word: usize| opens_with("the present", phrase, word) || opens_with("contrasts", phrase, word);
    phrase.text[..clause.start].rfind(USED_TO).is_some_and(|start| !phrase.words_in(&(start..clause.end)).any(returns))
}

/// Whether a clause opens with a word that ties it to another. "Not sure" and "Not going" have only lost their "I am".
pub fn leans(phrase: &Phrase, clause: &Span) -> bool {
    let first = phrase.word_at(clause.start);
    let is_shortened = bare_word(phrase, first) == "not" && ["sure", "going"].contains(&phrase.written(first + 1));
    let is_a_purpose = phrase.is_preceded_by(first, 1, "so") && phrase.is_one_of(first + 1, "can could");
    is_subordinate(phrase, first) || is_a_purpose || (opens_with("leaning", phrase, first) && !is_shortened)
}

/// A clause is cut short by a colon that explains it, by an ellipsis, or after a lone word such as "however".
fn ends_whole(phrase: &Phrase, clause: &Span) -> bool {
    let (last, after) = (phrase.word_at(clause.end) - 1, &phrase.text[clause.end..]);
    let is_explained = after.strip_prefix(": ").is_some_and(|rest| !rest.starts_with("http"));
    let trails_off = ["..", "…"].iter().any(|dots| after.trim_start_matches([',', ' ']).starts_with(dots));
    let is_an_aside = !phrase.is_linked(last) && phrase.gap_before(last) == ", ";
    let text = &phrase.text[clause.clone()];
    let is_half_said = HALF_SAID.iter().any(|words| text.contains(words))
        || text.split_once(" because ").is_some_and(|(before, _)| is_about_its_reason(before));
    // "I believe that if it rains, …".
    let is_supposing = ["that if ", "that when ", "that unless ", "that once "]
        .iter()
        .any(|words| text.split_once(words).is_some_and(|(_, rest)| !rest.contains(',')));
    let awaits_more = (is_half_said || is_supposing) && (after.starts_with([',', ';']) || after.starts_with(" but "));
    !is_unfinished(phrase.written(last)) && !awaits_more && !is_explained && !trails_off && !is_an_aside
}

/// Whether the words before a clause set its terms: "Previously,", "As the tide turns,", "One theory:".
fn completes_its_opening(sentence: &Passage, clause: &Span) -> bool {
    let phrase = &sentence.phrase;
    let mut earlier = all(sentence).into_iter().take_while(|earlier| earlier.end <= clause.start);
    earlier.any(|earlier| {
        let (words, mark) = (phrase.words_in(&without_openers(phrase, earlier.clone())), &phrase.text[earlier.end..]);
        // "Left alone," tells of no deed.
        let is_a_deed = sentence.stance.is_deed && words.clone().any(|word| phrase.parts().may_be(word, NOUNS));
        let is_a_scene =
            || is_subordinate(phrase, words.start) || !(grammar::is_a_clause(phrase, words.clone()) || is_a_deed);
        let is_next = phrase.word_at(earlier.end) == phrase.word_at(clause.start);
        // "Skip the paint, and it will rot".
        let is_supposed = phrase.is_one_of(words.end, "and") && phrase.parts().may_be(words.start, &[Part::Base]);
        !words.is_empty()
            && ((mark.starts_with(", ") && is_next && is_a_scene()) || is_supposed || mark.starts_with(": "))
    })
}

/// Whether a clause only grants something, and the point comes after it: "The pay is good, but…", "I used to row; …".
pub fn is_conceded(sentence: &Passage, clause: &Span) -> bool {
    let (phrase, next) = (&sentence.phrase, sentence.phrase.word_at(clause.end));
    let is_replaced = || (next..phrase.words.len()).any(|word| opens_with("the present", phrase, word));
    let is_outdated = sentence.text()[clause.clone()].contains(USED_TO) && is_replaced();
    // "It looks easy, it is not".
    let only_seems = phrase.words_in(clause).any(|word| phrase.is_one_of(word, "looks seems sounds"))
        && (next..phrase.words.len()).any(|word| phrase.is_one_of(word, "not isn't aren't isnt"));
    is_outdated || only_seems || opens_with("contrasts", phrase, next)
}

/// Whether the words after a clause's last comma are loosely added, as ", not even close" is.
/// They would not read inside another sentence, and without them the clause might say something else.
pub fn ends_in_an_aside(phrase: &Phrase, clause: &Span) -> bool {
    let words = phrase.words_in(clause);
    let follows_a_comma = |&word: &usize| {
        phrase.gap_before(word).contains(", ") && !is_in_brackets(&phrase.text, phrase.words[word].span.start)
    };
    let Some(first) = (words.start + 1..words.end).rfind(follows_a_comma) else { return false };
    let is_listed = phrase.is_linked(first) || (first..words.end).any(|word| phrase.is_one_of(word, "and or etc"));
    let is_another_act = phrase.written(first) == "not" && phrase.parts().may_be(first + 1, &[Part::Gerund]);
    let is_attached = opens_with("attached", phrase, first) && !opens_with("loose", phrase, first) && !is_another_act;
    let is_the_statement = grammar::verb(phrase, words.clone()).is_some_and(|verb| verb.word >= first);
    let is_spliced = phrase.parts().is(first, FINITE) && !phrase.is_speaker(first);
    !((is_listed && !is_spliced) || is_attached || is_the_statement)
}

/// Whether words like "I guess" follow a part of a clause. A report would lose or garble them.
pub fn holds_a_doubt(clause: &str) -> bool {
    clause.split(',').any(|part| ends_with("doubts", part))
}

/// As ", I guess" and " (?)" do.
fn opens_with_a_doubt(rest: &str) -> bool {
    let rest = rest.trim_start_matches([' ', ',', '-', '—']);
    let is_alone = |after: &str| !after.trim_start().starts_with(|c: char| c.is_alphanumeric() || c == '[');
    let doubts = |doubt: &str| rest.trim_start_matches('(').strip_prefix(doubt).is_some_and(is_alone);
    rest.starts_with("(?") || LISTS.entries("doubts").any(doubts)
}
