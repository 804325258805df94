//! Words of the quote that prose can repeat as they stand.

use super::restate;
use crate::text::Span;
use crate::text::language::is_determiner;
use crate::text::passages::Passage;
use crate::text::stance::is_in_brackets;
use std::ops::RangeInclusive;

const CLAUSE_WORDS: RangeInclusive<usize> = 4..=16;
const PHRASE_WORDS: RangeInclusive<usize> = 3..=9;
const BREAKS: [&str; 17] =
    [", ", "; ", ": ", " (", ") ", " - ", " -- ", "—", " but ", " because ", " :", " ;", "，", "；", "：", "、", "（"];
/// A clause that opens with one of these leans on another.
const LEANING: [&str; 13] =
    ["and", "or", "but", "like", "if", "unless", "when", "while", "although", "though", "which", "as", "whereas"];
const ENDS: [char; 8] = ['.', '!', '?', '。', '！', '？', ')', ' '];

pub fn around(sentence: &Passage, anchor: &Span) -> Span {
    let text = sentence.text();
    let breaks = BREAKS.iter().flat_map(|mark| text.match_indices(mark)).map(|(at, mark)| at..at + mark.len());
    let breaks = breaks.filter(|span| !sentence.phrase.is_marked_up(span));
    let start = breaks.clone().map(|span| span.end).filter(|end| *end <= anchor.start).max();
    let end = breaks.map(|span| span.start).filter(|start| *start >= anchor.end).min();
    start.unwrap_or(0)..end.unwrap_or(text.len())
}

/// The clause around `anchor`, unless the rest of the sentence could take it back.
pub fn standing_alone<'a>(sentence: &'a Passage, anchor: &Span) -> Option<&'a str> {
    let (text, span) = (sentence.text(), around(sentence, anchor));
    let is_qualified = restate::is_qualified(&text[..span.start]) || restate::is_qualified(&text[span.end..]);
    let cuts_a_list = text[..span.end].ends_with("]]") && text[span.end..].starts_with(", [[");
    repeatable(sentence, span.clone(), CLAUSE_WORDS)
        .filter(|_| !is_qualified && !cuts_a_list && !is_in_brackets(text, span.start))
}

/// A short clause, or failing that a noun phrase, to mention where no clause can stand alone.
pub fn phrase(sentence: &Passage) -> Option<&str> {
    let phrase = &sentence.phrase;
    let mut clauses: Vec<Span> = Vec::new();
    for word in &phrase.words {
        if clauses.last().is_none_or(|clause| clause.end <= word.span.start) {
            clauses.push(around(sentence, &word.span));
        }
    }
    let terms_in =
        |span: &Span| phrase.words.iter().filter(|word| word.term.is_some() && span.contains(&word.span.start)).count();
    // The stance's own clause is left alone: if it were safe to lift out, it would have been.
    let holds_no_stance =
        |span: &Span| !sentence.stance.kind.takes_a_position() || !span.contains(&sentence.stance.cue.start);
    let clauses = clauses.into_iter().filter(|span| terms_in(span) > 1 && holds_no_stance(span));
    let is_term = |word: &usize| phrase.words[*word].term.is_some() && !phrase.is_marked_up(&phrase.words[*word].span);
    let nouns = (1..phrase.words.len())
        .filter(|word| is_term(word) && phrase.is_nominal(*word) && phrase.ends_noun_phrase(*word));
    let nouns = nouns.filter_map(|last| {
        let first = (last.saturating_sub(2)..last).rev().find(|&word| is_determiner(phrase.written(word)))?;
        repeatable(sentence, phrase.span_of(first..last + 1), 2..=3)
            .filter(|_| (first + 1..last).all(|word| is_term(&word)))
    });
    let longest = |text: &&str| text.len();
    clauses
        .filter_map(|span| repeatable(sentence, span, PHRASE_WORDS))
        .max_by_key(longest)
        .or(nouns.max_by_key(longest))
}

fn repeatable(sentence: &Passage, span: Span, length: RangeInclusive<usize>) -> Option<&str> {
    let words = sentence.phrase.word_at(span.end) - sentence.phrase.word_at(span.start);
    let words = if sentence.language.is_written_without_spaces() { words / 2 } else { words };
    let clause = sentence.text()[span].trim_end_matches(ENDS);
    // A dot inside a word, as in a web address, ends nothing.
    let is_plain = !clause.contains(". ") && restate::is_plain(&clause.replace('.', ""));
    let opening = clause.split(' ').next().unwrap_or_default().to_lowercase();
    (length.contains(&words) && is_plain && !LEANING.contains(&opening.as_str())).then_some(clause)
}
