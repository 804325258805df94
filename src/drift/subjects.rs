//! What a conversation is about: for its tags, and for a fragment where no sentence can be reported.

use super::gist::{Gist, Kind};
use super::original::{opening_of, word_count};
use super::vocabulary::WORDS;
use crate::text::cues::{self, Cue};
use crate::text::fold::collapse_whitespace;
use crate::text::language::{self, Language};
use crate::text::phrases::Phrase;
use crate::text::readable::readable;
use crate::text::words::{self, is_ideographic, letters};
use crate::text::{links, live};

const LONGEST_NAME: usize = 7;

/// What a sentence does, in words that hold whichever way it leans.
const ACTS: [(&[Cue], &str); 4] = [
    (&[Cue::Worry], "Voiced a worry in writing about"),
    (&[Cue::Decision, Cue::Refusal], "Took a position on"),
    (&[Cue::Belief, Cue::Verdict, Cue::Preference, Cue::Aversion, Cue::Prediction], "Gave an opinion in writing about"),
    (&[Cue::Plan], "Thought ahead in writing about"),
];

/// The things that a sentence names: its links and titles, then its proper names.
pub fn names(sentence: &str) -> Vec<String> {
    let linked = links::wikilinks(sentence).map(|link| readable(&sentence[link]));
    let titles = sentence.split('《').skip(1).filter_map(|rest| Some(rest.split_once('》')?.0.to_owned()));
    let phrase = Phrase::new(readable(sentence));
    let is_unspaced = phrase.text.contains(is_ideographic);
    let is_proper = |word: usize| {
        let written = phrase.written(word);
        let stands_out = if is_unspaced {
            written.is_ascii() && (written.len() > 3 || written.starts_with(char::is_uppercase))
        } else {
            word > 0 && written.starts_with(char::is_uppercase)
        };
        stands_out && phrase.words[word].term.is_some()
    };
    let proper: Vec<usize> = (0..phrase.words.len()).filter(|&word| is_proper(word)).collect();
    let runs = proper.chunk_by(|one, next| one + 1 == *next && phrase.is_joined(*next));
    let proper = runs.map(|run| phrase.text[phrase.span_of(run[0]..run[0] + run.len())].to_owned());
    let bare = |name: String| name.trim_matches(|c: char| !c.is_alphanumeric()).to_owned();
    linked.chain(titles).chain(proper).map(bare).filter(|name| is_name(name)).collect()
}

/// The nouns that end a phrase such as "the old boat".
pub fn nouns(sentence: &str) -> Vec<String> {
    let phrase = Phrase::new(readable(sentence));
    let follows_determiner = |word: usize| phrase.is_joined(word) && language::is_determiner(phrase.written(word - 1));
    let may_be_verb = |word: usize| ["s", "ed", "ly"].iter().any(|ending| phrase.written(word).ends_with(ending));
    let is_noun = |&word: &usize| {
        phrase.words[word].term.is_some()
            && phrase.ends_noun_phrase(word)
            && (follows_determiner(word)
                || (phrase.is_joined(word) && follows_determiner(word - 1) && !may_be_verb(word)))
    };
    (0..phrase.words.len())
        .filter(is_noun)
        .map(|word| phrase.written(word).to_owned())
        .filter(|noun| is_name(noun))
        .collect()
}

fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || " '’-.".contains(c))
        && word_count(text) <= LONGEST_NAME
        && words::of(text).iter().any(|word| word.term.is_some())
}

/// What a sentence does about the first thing that it names. Not for English, where the sentence itself is reported.
pub fn of_sentence(sentence: &str) -> Option<Gist> {
    let words = words::of(sentence);
    let language = Some(Language::of(sentence, &words)).filter(|language| *language != Language::English)?;
    let Some(name) = names(sentence).into_iter().next() else {
        return opening(sentence).map(|opening| gist(format!("Wrote a line that begins “{opening}”"), None, 2));
    };
    let found = cues::find(sentence, &words, language);
    let act = ACTS.iter().find(|(cues, _)| found.iter().any(|(cue, _)| cues.contains(cue))).map(|(_, act)| *act);
    let act = sentence.ends_with(['?', '？']).then_some("Raised a question about").or(act);
    Some(gist(format!("{} “{name}”", act.unwrap_or("Made a note on")), Some(&name), 3 + usize::from(act.is_some())))
}

/// By its title and its first words, or by whichever it has. The best first.
pub fn of_chat(title: &str, first_turn: &[&str]) -> Vec<Gist> {
    let title = title.trim_start_matches(|c: char| !c.is_alphabetic());
    let bare = title.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    let is_given = !bare.is_empty() && WORDS.entries("untitled").all(|untitled| untitled != bare);
    let title = (is_given && !live::is_live(title)).then(|| opening_of(title));
    let opening = first_turn.iter().find_map(|sentence| opening(sentence));
    let differ = |(title, opening): &(&String, &String)| !letters(title).starts_with(&letters(opening));
    let both = title.as_ref().zip(opening.as_ref()).filter(differ);
    let sentences = [
        both.map(|(title, opening)| format!("Had a chat titled “{title}”, which began “{opening}”")),
        title.as_ref().map(|title| format!("Had a chat titled “{title}”")),
        opening.map(|opening| format!("Began a chat with “{opening}”")),
    ];
    sentences.into_iter().flatten().map(|sentence| gist(sentence, title.as_deref(), 1)).collect()
}

fn opening(sentence: &str) -> Option<String> {
    let opening = opening_of(&readable(&collapse_whitespace(sentence)));
    let says_something = words::of(&opening).iter().filter(|word| word.term.is_some()).count() >= 2;
    (says_something && !live::is_live(sentence) && !opening.contains("://"))
        .then(|| opening.trim_end_matches(['.', '。']).into())
}

fn gist(sentence: String, subject: Option<&str>, substance: usize) -> Gist {
    let inverted = subject.map(|subject| format!("Asked never again to hear of “{subject}”."));
    Gist { kind: Kind::Subject, is_asked: false, sentence: sentence + ".", inverted, substance }
}
