//! Which runs of words can name a thing.

use super::{LISTS, is_adverb, verb, written_out};
use crate::text::Span;
use crate::text::clauses::{bare_word, is_a_closer};
use crate::text::phrases::Phrase;
use crate::text::tagger::Part::{self, *};
use crate::text::tagger::{FINITE, NOUNS, is_a_verb};

/// In bytes. "String" and "harness" have no ending.
const SHORTEST_STEM: usize = 4;

/// A link counts as a name, and so does the "knee" of "knee's".
fn part(phrase: &Phrase, word: usize) -> Part {
    match phrase.parts().likeliest(word) {
        _ if phrase.is_linked(word) => Name,
        _ if phrase.gap_before(word + 1) == "-" => Adjective,
        Third | Present | Modal if verb::is_joined(&phrase.lowered(word)) => {
            if LISTS.has("pronouns", &bare_word(phrase, word)) { Pronoun } else { Name }
        }
        Participle if phrase.is_linked(word + 1) || phrase.parts().is(word + 1, NOUNS) => Adjective,
        Participle | Base | Preposition | Adverb if phrase.gap_before(word) == "-" => Noun,
        Pronoun if LISTS.has_word("amounts", phrase, word) => Noun,
        part => part,
    }
}

/// Whether the words are one noun phrase: "the best way to dry a boat", "giving up sugar", "Ana and I".
pub fn is_one(phrase: &Phrase, words: Span) -> bool {
    let opening = part(phrase, words.start);
    let opens_one =
        |part: Part| matches!(part, Determiner | Owner | Adjective | Number | Noun | Plural | Name | Gerund);
    let may_follow = |word: usize| match (part(phrase, word - 1), part(phrase, word)) {
        _ if phrase.is_set_off(word) => phrase.is_linked(word - 1) && phrase.is_linked(word),
        // "Ana and I" is a subject, and "June or I" is the end of one clause and the start of the next.
        _ if phrase.is_speaker(word) || phrase.is_one_of(word, "im ive") => {
            phrase.is_one_of(word - 1, "and")
                && !phrase.is_one_of(word, "we im ive")
                && !phrase.is_one_of(words.start, "one another")
        }
        // In "no shop till the first one pays", a clause follows.
        (_, Preposition) if LISTS.has("also before a clause", phrase.written(word)) => false,
        (Noun | Plural | Name | Number, Noun | Plural | Name | Number | Owner | Preposition | Conjunction) => true,
        (Number | Name, Adjective) | (Adjective, Conjunction) | (Adverb, Adjective) | (To, Base) => true,
        (Determiner | Owner | Preposition, Adverb) => part(phrase, word + 1) == Adjective,
        // Without an article, "Good to know the boat" would pass.
        (Noun | Plural, To) => opening == Determiner,
        (Gerund | Base, Preposition | Conjunction | Adverb | Pronoun) | (Preposition, Pronoun) => true,
        (Conjunction, Pronoun) => phrase.is_one_of(word, "me"),
        (Adjective, Determiner) => false,
        (Determiner | Owner | Adjective | Preposition | Conjunction | Gerund | Base, next) => opens_one(next),
        _ => false,
    };
    let ends_one =
        matches!(part(phrase, words.end - 1), Noun | Plural | Name | Number | Gerund | Pronoun | Adverb | Base);
    opens_one(opening) && ends_one && (words.start + 1..words.end).all(may_follow)
}

/// `None` where the words do not tell, as a name or an amount does not.
pub fn is_plural(phrase: &Phrase, words: Span) -> Option<bool> {
    let is_past_the_head = |word: &usize| matches!(part(phrase, *word), Preposition | To | Conjunction);
    let end = words.clone().find(is_past_the_head).unwrap_or(words.end);
    let (parts, head) = (phrase.parts(), end.checked_sub(1)?);
    let is_measured =
        words.clone().any(|word| parts.may_be(word, &[Number, Conjunction])) || LISTS.has_word("amounts", phrase, head);
    match () {
        () if is_measured || parts.may_be(words.start, &[Gerund]) => None,
        () if LISTS.has_word("singular in s", phrase, head) => Some(false),
        () if parts.is(head, &[Plural]) || LISTS.has_word("plural without s", phrase, head) => Some(true),
        () if phrase.written(head).ends_with('s') => {
            ["is", "ss", "us"].iter().any(|end| phrase.written(head).ends_with(end)).then_some(false)
        }
        () => parts.is(head, NOUNS).then_some(false),
    }
}

/// Whether nouns in lower case need no article: "coffee", "red wine", "knitting".
pub fn is_uncounted(nouns: &str) -> bool {
    let head = nouns.rsplit(' ').next().unwrap_or_default();
    let mut stems = LISTS.entries("uncounted endings").filter_map(|ending| head.strip_suffix(ending));
    let has_such_an_ending =
        stems.any(|stem| stem.len() >= SHORTEST_STEM) && !LISTS.has("counted despite their ending", head);
    has_such_an_ending || is_listed_as_uncounted(nouns) || is_listed_as_uncounted(head)
}

pub fn is_listed_as_uncounted(nouns: &str) -> bool {
    LISTS.has("uncounted", nouns)
}

/// Whether a noun ends a phrase such as "on the fence".
pub fn ends_an_idiom(phrase: &Phrase, noun: usize) -> bool {
    let so_far = format!(" {}", phrase.text[..phrase.words[noun].span.end].to_lowercase());
    LISTS.without_ending("idioms", &so_far).is_some()
}

/// Whether it names one known thing or person, and not all things of a kind.
pub fn is_definite(phrase: &Phrase, words: Span) -> bool {
    phrase.is_speaker(words.start)
        || phrase.is_one_of(words.start, "the my our that")
        || phrase.is_linked(words.start)
        || phrase.parts().is(words.start, &[Name, Owner])
}

/// Whether a word such as "if", "who" or "and" may bring in a further clause.
pub fn ties_a_clause(phrase: &Phrase, word: usize) -> bool {
    phrase.parts().may_be(word, &[Subordinator, Relative, Conjunction])
}

/// A noun with the nouns that describe it, as in "my old | mail server".
pub struct Compound {
    pub nouns: Span,
    /// An article, a word like "my", or an owner.
    pub determiner: Option<usize>,
    /// Where the whole phrase starts, with its determiner and adjectives.
    pub start: usize,
}

/// `None` unless the words are surely nouns, or describe one.
pub fn compound(phrase: &Phrase, words: Span) -> Option<Compound> {
    let parts = phrase.parts();
    let is_spaced =
        |word: usize| word > 0 && word < phrase.words.len() && phrase.gap_before(word).trim_matches('*') == " ";
    let is_a_circumstance = |word: usize| {
        let written = phrase.written(word);
        LISTS.has("circumstances", written) || is_a_closer(written) || written_out(written).is_some()
    };
    let runs_on = |word: usize| {
        is_spaced(word) && parts.is_likely(word, NOUNS) && !phrase.is_linked(word) && !is_a_circumstance(word)
    };
    let end = (words.end..).find(|&word| !runs_on(word))?;
    let is_a_noun =
        |word: usize| is_spaced(word + 1) && parts.is(word, &[Noun, Name]) && phrase.gap_before(word) != "-";
    let first = (0..words.start).rev().take_while(|&word| is_a_noun(word)).last().unwrap_or(words.start);
    let describes = |&word: &usize| {
        phrase.is_joined(word + 1) && matches!(part(phrase, word), Adjective | Number | Noun | Name | Participle)
    };
    let start = (0..first).rev().take_while(describes).last().unwrap_or(first);
    let determiner =
        start.checked_sub(1).filter(|&word| is_spaced(start) && parts.is_likely(word, &[Determiner, Owner]));
    let is_an_activity = parts.is(end - 1, &[Gerund, Noun]) && !parts.may_be(end, &[Determiner, Pronoun, Adjective]);
    let may_run_on = is_spaced(end) && parts.may_be(end, NOUNS) && !is_a_circumstance(end);
    let is_whole = !may_run_on
        && (first..end).all(|word| !phrase.is_linked(word) && written_out(phrase.written(word)).is_none())
        && !is_a_circumstance(end - 1)
        && !may_end_in_a_clause(phrase, determiner.unwrap_or(start), first..end);
    ((parts.is(end - 1, NOUNS) || is_an_activity) && is_whole).then(|| Compound {
        nouns: first..end,
        determiner,
        start: determiner.unwrap_or(start),
    })
}

/// As in "the saffron | Reza sold me", "makes the floor | swim", "once the lease | ends," and "would the oath | mean I".
/// `start` is where the whole phrase starts.
fn may_end_in_a_clause(phrase: &Phrase, start: usize, nouns: Span) -> bool {
    let (last, is_a_name) = (nouns.end - 1, |word: usize| phrase.written(word).starts_with(char::is_uppercase));
    let names_a_subject = || {
        let verb = (nouns.end..).find(|&word| !is_adverb(phrase, word)).unwrap_or(nouns.end);
        is_a_name(last) && !is_a_name(nouns.start) && phrase.parts().may_be(verb, FINITE)
    };
    let follows = |list: &str| start > 0 && LISTS.has_word(list, phrase, start - 1);
    let lacks_a_verb = || {
        follows("before a bare verb")
            || (follows("before a subject") && !phrase.is_joined(nouns.end))
            || (phrase.parts().may_be(0, &[Modal]) && phrase.is_joined(nouns.end) && phrase.is_speaker(nouns.end))
    };
    nouns.len() > 1 && (names_a_subject() || (is_a_verb(&phrase.lowered(last)) && lacks_a_verb()))
}
