//! How prose refers to the thing that a quote names. Words count as a thing only where they are surely a noun phrase.

use super::nouns::{self, BEFORE_A_ROLE, Named};
use super::spelling::Spelling;
use super::{Brief, theme};
use crate::ghost::aboutness;
use crate::text::language::{self, Language};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::stance::is_in_brackets;
use crate::text::tagger::{FINITE, NOUNS, Part};
use crate::text::words::{self, is_ideographic};
use crate::text::{Span, grammar, repeatable};

const BEFORE_A_CLAUSE: &str = "way reason day night time moment minute fact thing idea more less little bit lot few";
const BEFORE_A_FOIL: &str = "unlike than except besides";
const MOST_ADJECTIVES: usize = 2;
const ARTICLES: [&str; 5] = ["the", "my", "our", "a", "an"];

pub struct Thing {
    /// As Markdown: "my mail server", "the [[orchard]]".
    pub name: String,
    /// Where the sentence names it.
    pub span: Span,
    /// The current note names it too.
    pub is_shared: bool,
    /// The sentence is about it, and does not just mention it.
    pub is_subject: bool,
}

pub fn of(brief: &Brief, sentence: &Passage, spelling: Spelling) -> Option<Thing> {
    let phrase = &sentence.phrase;
    let thing = |named: Span, is_shared: bool, is_known: bool| {
        let Named { name, span } = name_at(sentence, &named, is_known, spelling)?;
        let is_longer = adds_to(brief, sentence, &name, &named, &span);
        let is_a_foil = phrase.is_preceded_by(phrase.word_at(span.start), 1, BEFORE_A_FOIL);
        let is_subject = is_shared && !is_a_foil && aboutness::is_the_subject(sentence, &named);
        Some(Thing { name, span, is_shared: is_shared && !is_longer, is_subject })
    };
    let named = || thing(brief.named.clone()?, true, false);
    let in_its_words =
        || phrase.naming(&brief.subject.name).filter(|span| !aboutness::is_a_closing_tag(sentence, span));
    let thread = || thing(in_its_words()?, brief.is_named_now, true);
    let noun = || {
        let mut central = theme::shared(brief, sentence).into_iter().filter(|noun| theme::is_central(sentence, noun));
        central.find_map(|noun| thing(noun, true, false))
    };
    let other_link = || links(phrase).find_map(|link| thing(link.clone(), false, true));
    let main_thing = || {
        let Named { name, span } = theme::of(sentence, spelling)?;
        Some(Thing { name, span, is_shared: false, is_subject: false })
    };
    named().or_else(thread).or_else(other_link).or_else(noun).or_else(main_thing)
}

/// Any noun of the quote that the current sentence has too. It may be too slight to ask about.
pub fn in_common(brief: &Brief, sentence: &Passage, spelling: Spelling) -> Option<String> {
    theme::shared(brief, sentence).into_iter().find_map(|noun| {
        let Named { name, span } = name_at(sentence, &noun, false, spelling)?;
        (!adds_to(brief, sentence, &name, &noun, &span)).then_some(name)
    })
}

/// A garden shed is not the garden, unless the current note has the shed too.
fn adds_to(brief: &Brief, sentence: &Passage, name: &str, shared: &Span, whole: &Span) -> bool {
    !name.contains(['|', '/', '#', '"'])
        && terms_in(name) > terms_in(&sentence.text()[shared.clone()])
        && !brief.current_text.to_lowercase().contains(&sentence.text()[whole.clone()].to_lowercase())
}

/// Another thing that a sentence links, other than a second name for `one` or its neighbour in a list.
pub fn beside(sentence: &Passage, one: &Thing) -> Option<String> {
    let phrase = &sentence.phrase;
    let own: Vec<_> = words::of(&one.name).iter().filter_map(|word| word.term).collect();
    let is_apart = |link: &&Span| {
        let mut between = phrase.words_in(&(one.span.end.min(link.end)..one.span.start.max(link.start)));
        between.any(|word| !phrase.is_linked(word) && !["and", "or"].contains(&phrase.written(word)))
            && !phrase.words[phrase.words_in(link)].iter().any(|word| own.contains(&word.stem))
            && !is_in_brackets(&phrase.text, link.start)
    };
    links(phrase).filter(is_apart).find_map(|link| linked(sentence, link))
}

fn links(phrase: &Phrase) -> impl Iterator<Item = &Span> {
    phrase.links_and_tags().iter().filter(|link| phrase.text[link.start..].starts_with('['))
}

fn terms_in(text: &str) -> usize {
    words::of(text).iter().filter(|word| word.term.is_some()).count()
}

/// `[[done]]`, `[[17]]` and `[[worked]]` are labels, and cannot follow "about".
fn can_be_a_noun(name: &str) -> bool {
    let words = words::of(name);
    let is_no_noun = ["ed", "ful", "ous", "ly"].iter().any(|ending| name.ends_with(ending)) && !name.ends_with("eed");
    name.contains(is_ideographic)
        || (words.iter().any(|word| word.term.is_some())
            && !name.starts_with(char::is_numeric)
            && name == name.trim()
            && name.trim_end_matches(|c: char| c.is_numeric() || c == ' ').parse::<chrono::Month>().is_err()
            && !(words.len() == 1 && is_no_noun && name.starts_with(char::is_lowercase)))
}

/// `is_known` says that the vault has the words as a tag or a link.
fn name_at(sentence: &Passage, span: &Span, is_known: bool, spelling: Spelling) -> Option<Named> {
    if let Some(link) = sentence.phrase.link_at(span.start) {
        return Some(Named { name: linked(sentence, link)?, span: link.clone() });
    }
    if sentence.language == Language::English {
        return nouns::at(sentence, span, spelling).filter(|named| can_be_a_noun(&named.name));
    }
    let name = repeatable::spoken(sentence, span.clone()).filter(|name| can_be_a_noun(name))?;
    let is_a_name = sentence.phrase.word_at(span.start) > 0 && name.starts_with(char::is_uppercase);
    let name = if is_a_name { name } else { is_known.then(|| format!("\"{name}\""))? };
    Some(Named { name, span: span.clone() })
}

/// A link or a tag as the name of a thing, with the article that it needs.
fn linked(sentence: &Passage, link: &Span) -> Option<String> {
    let phrase = &sentence.phrase;
    let (Span { start: first, end }, written) = (phrase.words_in(link), &phrase.text[link.clone()]);
    let name = if written.starts_with('#') { Some(written.into()) } else { repeatable::spoken(sentence, link.clone()) };
    // The label of a web link is any words of the sentence.
    let name = name.filter(|name| !written.contains("://") && can_be_a_noun(name.trim_matches(['[', ']'])))?;
    if sentence.language != Language::English {
        return Some(name);
    }
    // A title may be a sentence of its own.
    let title = Phrase::new(name.trim_matches(['[', ']']).into());
    let opens_with_a_verb = title.parts().is_likely(0, &[Part::Past, Part::Participle])
        && title.parts().is(1, &[Part::Determiner, Part::Preposition])
        && title.text.starts_with(char::is_lowercase);
    let is_a_sentence = opens_with_a_verb || (1..title.words.len()).any(|word| title.parts().is(word, FINITE));
    let is_a_verb = first > 0
        && phrase.is_speaker(first - 1)
        && !phrase.is_one_of(first - 1, "I'm I’m we're we’re")
        && !phrase.is_set_off(first);
    if is_a_sentence || is_a_verb || phrase.text[link.end..].starts_with(['-', '/', '[']) {
        return None;
    }
    let is_spaced = |gap: &str| gap.trim_matches('*') == " ";
    let before = first
        .checked_sub(1)
        .filter(|word| phrase.text.get(phrase.words[*word].span.end..link.start).is_some_and(is_spaced));
    let before = before.map(|word| phrase.written(word).to_lowercase());
    let article = before.as_deref().filter(|word| ARTICLES.contains(word));
    let is_proper = name.trim_start_matches('[').starts_with(char::is_uppercase);
    let may_be_no_noun = match end - first {
        1 => !phrase.parts().is_likely(first, &[NOUNS, &[Part::Gerund]].concat()),
        _ => phrase.is_preceded_by(first, 1, "will should can must"),
    };
    match article {
        _ if title.words.len() > 1 && title.is_one_of(0, "the a an") && article.is_none() => Some(name),
        // In "the [[Swiss]] state" the thing is a state.
        Some(_) if modifies_next(phrase, link, end) => None,
        // In "I am a [[sailor]]" there is no sailor to ask about.
        Some("a" | "an") if phrase.is_preceded_by(first, 2, BEFORE_A_ROLE) => None,
        Some("a" | "an") => Some(format!("the {name}")),
        // In "the [[Speed]] of a boat", the article belongs to the whole phrase.
        Some("the") if is_proper && phrase.text[link.end..].starts_with(" of ") => None,
        Some(article) => Some(format!("{article} {name}")),
        // "Ana's [[Big Plan]]" may be a title or a description, and only with its owner is it right as either.
        None if is_proper && before.is_some() && is_an_owner(phrase, first - 1) => {
            // "Ana's [[Sailing]]" may say that she is.
            let is_whole = !phrase.is_linked(first - 1)
                && !phrase.written(first).ends_with("ing")
                && (first == 1 || !phrase.is_nominal(first - 2));
            is_whole.then(|| format!("{} {name}", phrase.written(first - 1)))
        }
        None if is_proper => Some(name),
        None if before.is_some() && needs_an_article(phrase, first..end) => {
            (!modifies_next(phrase, link, end)).then(|| format!("the {name}"))
        }
        None if before.as_deref().is_some_and(language::is_determiner) => None,
        None => (!may_be_no_noun).then_some(name),
    }
}

/// A plural or an -ing form needs no article.
fn may_stand_bare(noun: &str) -> bool {
    noun.ends_with('s') || noun.ends_with("ing")
}

/// Whether the words before a noun show that it cannot stand bare: "Ana's", "that", "a ten year".
fn needs_an_article(phrase: &Phrase, noun: Span) -> bool {
    let (before, last) = (noun.start - 1, phrase.written(noun.end - 1));
    // In "I think that rum is", it points at nothing.
    let points_at_it = before == 0 || !grammar::holds_a_verb(phrase, noun.end..phrase.words.len());
    let mut adjectives = (1..=before).rev().take(MOST_ADJECTIVES).take_while(|&word| may_describe(phrase, word));
    is_an_owner(phrase, before)
        || phrase.is_one_of(before, "his her their")
        || (phrase.is_one_of(before, "no any one") && !may_stand_bare(last))
        || (phrase.is_one_of(before, "this that") && points_at_it)
        || adjectives.any(|word| phrase.is_one_of(word - 1, "the my our a an his her their"))
}

/// "Ana's", and not "It's".
fn is_an_owner(phrase: &Phrase, word: usize) -> bool {
    let written = phrase.written(word);
    written.starts_with(char::is_uppercase) && words::may_be_possessive(written) && phrase.words[word].term.is_some()
}

/// After "the cat likes" and "the way", a new phrase starts.
fn may_describe(phrase: &Phrase, word: usize) -> bool {
    let written = phrase.written(word);
    let may_be_a_verb = written.ends_with('s') || phrase.parts().is_likely(word, &[Part::Past]);
    let is_grammar = phrase.words[word].grammar_of.contains(Language::English) || language::is_connective(written);
    phrase.is_joined(word) && !may_be_a_verb && !is_grammar && !phrase.is_one_of(word, BEFORE_A_CLAUSE)
}

fn modifies_next(phrase: &Phrase, span: &Span, next: usize) -> bool {
    phrase.words.get(next).is_some_and(|word| {
        let may_be_a_verb = ["s", "ed"].iter().any(|ending| phrase.written(next).ends_with(ending))
            && !phrase.parts().is(next, &[Part::Plural]);
        word.term.is_some() && !may_be_a_verb && phrase.text[span.end..word.span.start].trim_end_matches('[') == " "
    })
}
