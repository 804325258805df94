//! Names a thing by the plain nouns of a sentence, with the article that they need in another.

use super::spelling::{BEFORE_A_BARE_NOUN, SORTS, Spelling};
use crate::text::cues::Cue;
use crate::text::grammar::noun_phrases::{self, Compound};
use crate::text::language;
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::tagger::{Part, VERBS};
use crate::text::{Span, clauses, grammar, repeatable};

pub const BEFORE_A_ROLE: &str = "am I'm I’m is was be being become as me";
/// In words. A longer run is likely two things with no comma between.
const LONGEST_COMPOUND: usize = 3;

pub struct Named {
    /// "my mail server", "the ferry", "chess".
    pub name: String,
    /// Its nouns.
    pub span: Span,
}

/// The thing that the words at `span` name, or help to.
pub fn at(sentence: &Passage, span: &Span, spelling: Spelling) -> Option<Named> {
    let (phrase, parts) = (&sentence.phrase, sentence.phrase.parts());
    let compound = noun_phrases::compound(phrase, phrase.words_in(span))?;
    let (nouns, head) = (compound.nouns.clone(), compound.nouns.end - 1);
    // With no article, a further noun may be a verb or another jotting.
    let is_a_jumble = head >= phrase.word_at(span.end) && compound.determiner.is_none();
    let span = phrase.span_of(nouns.clone());
    let is_vague = noun_phrases::ends_an_idiom(phrase, head)
        || (nouns.len() == 1 && (phrase.words[head].term.is_none() || language::is_vague(phrase.words[head].stem)));
    // "Our car" is not "our next car".
    let is_another = (compound.start..nouns.start)
        .any(|word| phrase.is_one_of(word, "next last first former future favourite favorite"));
    // "A ten foot pole" is no "foot pole".
    let lacks_its_number = nouns.len() > 1
        && nouns.start > compound.start
        && (parts.is_likely(nouns.start - 1, &[Part::Number])
            || phrase.written(nouns.start - 1).starts_with(char::is_numeric))
        && !parts.may_be(head, &[Part::Plural]);
    let is_a_part = is_part_of_a_word(phrase, &span) || ends_a_name(phrase, &compound) || lacks_its_number;
    if is_vague || is_a_jumble || is_another || nouns.len() > LONGEST_COMPOUND || is_a_part {
        return None;
    }
    let written = repeatable::spoken(sentence, span.clone()).filter(|words| !words.contains(['\'', '’']))?;
    let written = spelling.within_a_sentence(phrase, nouns.start, written)?;
    let is_a_name = parts.is(head, &[Part::Name]) && written.starts_with(char::is_uppercase);
    let needs_none =
        is_a_name || parts.is(head, &[Part::Plural, Part::Gerund]) || noun_phrases::is_listed_as_uncounted(&written);
    let name = match compound.determiner.map(|word| (word, phrase.written(word).to_lowercase())) {
        Some((_, article)) if ["the", "my", "our"].contains(&article.as_str()) => format!("{article} {written}"),
        // "The memory" is not "Ana's memory".
        Some((word, _)) if is_a_named_owner(phrase, word, spelling) => format!("{} {written}", phrase.written(word)),
        // In "I am a sailor" there is no sailor to ask about.
        Some((word, _)) if phrase.is_preceded_by(word, 1, BEFORE_A_ROLE) => return None,
        Some((_, amount)) if ["no", "any", "some", "all", "every"].contains(&amount.as_str()) && needs_none => written,
        Some((_, amount)) if ["no", "any", "some", "all", "every", "each"].contains(&amount.as_str()) => {
            as_the_notes_have_it(written, spelling)?
        }
        Some((_, article)) if is_a_name && !["a", "an"].contains(&article.as_str()) => written,
        // After "I don't own a car" there is no car to speak of, unless a note has one.
        Some((word, _)) if sentence.stance.has(Cue::Negation) && phrase.is_one_of(word, "a an") => {
            format!("{} {written}", spelling.article_of(&written)?)
        }
        Some(_) => format!("the {written}"),
        None if !is_a_name && compound.start > 1 && phrase.is_preceded_by(compound.start, 1, BEFORE_A_ROLE) => {
            return None;
        }
        None if needs_none || stands_bare(sentence, &compound) => written,
        None => as_the_notes_have_it(written, spelling)?,
    };
    Some(Named { name, span })
}

/// "Ana's", and neither "the boat's" nor the end of "Aunt Ana's".
fn is_a_named_owner(phrase: &Phrase, word: usize, spelling: Spelling) -> bool {
    let written = phrase.written(word);
    let follows_a_name = phrase.is_joined(word) && phrase.parts().may_be(word - 1, &[Part::Name, Part::Determiner]);
    written.contains(['\'', '’'])
        && !follows_a_name
        && !phrase.is_linked(word)
        && spelling
            .within_a_sentence(phrase, word, written.into())
            .is_none_or(|owner| owner.starts_with(char::is_uppercase))
}

/// A hurried line drops its articles, and a clause that has its subject shows the line to be none.
fn stands_bare(sentence: &Passage, compound: &Compound) -> bool {
    let (phrase, Some(before)) = (&sentence.phrase, compound.start.checked_sub(1)) else { return false };
    let is_an_object = phrase.is_joined(compound.start)
        && (phrase.parts().is(before, VERBS) || phrase.is_one_of(before, BEFORE_A_BARE_NOUN))
        && !phrase.is_preceded_by(before, 1, SORTS);
    let clause = clauses::around(sentence, phrase.words[compound.start].span.start);
    let is_counted = (compound.start..compound.nouns.start).any(|word| phrase.parts().may_be(word, &[Part::Number]));
    is_an_object
        && !is_counted
        && phrase.written(0).starts_with(char::is_uppercase)
        && grammar::verb(phrase, phrase.words_in(&clause)).is_some()
}

fn as_the_notes_have_it(nouns: String, spelling: Spelling) -> Option<String> {
    match spelling.article_of(&nouns) {
        Some(article) => Some(format!("{article} {nouns}")),
        None => spelling.has_bare(&nouns).then_some(nouns),
    }
}

/// "Wharf" in "Lower Wharf".
fn ends_a_name(phrase: &Phrase, compound: &Compound) -> bool {
    let first = compound.nouns.start;
    let has_a_capital = |word: usize| phrase.written(word).starts_with(char::is_uppercase);
    first > compound.determiner.map_or(compound.start, |word| word + 1)
        && has_a_capital(first)
        && has_a_capital(first - 1)
}

/// "tide" in "tide.org" or "tide-table".
fn is_part_of_a_word(phrase: &Phrase, span: &Span) -> bool {
    let joins = |c: char| "-./_".contains(c);
    let mut after = phrase.text[span.end..].chars();
    phrase.text[..span.start].ends_with(joins)
        || (after.next().is_some_and(joins) && after.next().is_some_and(char::is_alphanumeric))
}
