//! Words that say where the text after them came from: "Ana wrote:", "Email from Dad", "copied from the forum".

use super::speakers;
use crate::text::cues::{Canonical, Cue};
use crate::text::fold::fold;
use crate::text::language::Language;
use crate::text::patterns::Patterns;
use crate::text::phrases::Phrase;
use crate::text::stance::Stance;
use crate::text::word_list::WordLists;
use crate::text::{Span, eights, has_a_colon, quotation};
use std::cell::OnceCell;

pub static LISTS: WordLists = WordLists::new(include_str!("sources.txt"));
static INTRODUCTIONS: Patterns = Patterns::new(&LISTS, "introductions");
static CAPTIONS: Patterns = Patterns::new(&LISTS, "captions");
static PASTING: Patterns = Patterns::new(&LISTS, "pasting");
static OWN: Patterns = Patterns::new(&LISTS, "own");

/// A sentence with more lead-ins is pasted data, and each would cost an analysis.
const MOST_LEAD_INS: usize = 12;
/// In characters, back from the end of a line.
const LONGEST_LEAD_IN: usize = 120;
/// In words, from "Ana's" or "from" to the noun: "from the cycling forum".
const REACH_OF_AN_OWNER: usize = 3;
/// In words.
const LONGEST_HINT: usize = 12;

/// The last words of a line, which may introduce what follows.
pub struct LeadIn<'a> {
    text: &'a str,
    /// Worked out on first use, since the spelling settles most lines.
    phrase: OnceCell<Phrase>,
    pub spelled: Canonical,
}

impl<'a> LeadIn<'a> {
    pub fn of(line: &'a str) -> Self {
        let start = match line.is_ascii() {
            true => line.len().saturating_sub(LONGEST_LEAD_IN + 1),
            false => line.char_indices().rev().nth(LONGEST_LEAD_IN).map_or(0, |(at, _)| at),
        };
        let text = &line[start..];
        Self { text, phrase: OnceCell::new(), spelled: Patterns::spelling_of(text) }
    }

    /// Before a colon, any verb of saying will do.
    pub fn introduces_speech(&self) -> bool {
        let language = Language::of(self.text, &self.phrase().words);
        let is_introduced =
            INTRODUCTIONS.occur_in(&self.spelled) || Stance::of(self.phrase(), language).has(Cue::Reported);
        (is_introduced && !self.names_the_author()) || self.names_a_source()
    }

    /// "Letter from Ana", "her main points", "what the vet said".
    pub fn names_a_source(&self) -> bool {
        let words = self.words();
        let is_anothers = |at: usize| {
            let before = &words[at.saturating_sub(REACH_OF_AN_OWNER)..at];
            (words.get(at + 1).is_some_and(|next| LISTS.has("after a text", next)) && !is_jotted(&words[at..]))
                || before.iter().any(|word| LISTS.has("before a text", word))
        };
        let is_named = (0..words.len()).any(|at| is_a_text(words[at]) && is_anothers(at))
            || (words.first() == Some(&"what") && words.iter().any(|word| LISTS.has("after what", word)))
            || CAPTIONS.occur_in(&self.spelled);
        (is_named && !self.names_the_author()) || self.tells_of_pasting()
    }

    /// "Marker's comments:", "The man on the bus:". Only before a colon is a word for a text or a person enough.
    pub fn hints_at_a_source(&self) -> bool {
        let words = self.words();
        let is_brief = words.len() <= LONGEST_HINT;
        let is_a_hint = |word: &&str| is_anothers_text(word) || speakers::is_someone(word);
        is_brief && !words.contains(&"i") && words.iter().any(is_a_hint) && !self.names_the_author()
    }

    /// "Got this from Sam today", "Good comment on burnout: https://…"
    pub fn points_to_a_text(&self) -> bool {
        let phrase = self.phrase();
        let is_a_sender = |word: usize| {
            phrase.is_preceded_by(word, 1, "from")
                && phrase.is_preceded_by(word, 2, "this these")
                && (phrase.is_nominal(word) || speakers::is_someone(phrase.written(word)))
        };
        (0..phrase.words.len()).any(is_a_sender)
            || (phrase.text.contains("://") && self.words().into_iter().any(is_anothers_text))
    }

    pub fn tells_of_pasting(&self) -> bool {
        PASTING.occur_in(&self.spelled) && !self.names_the_author()
    }

    /// "What I wrote to Ana", "note to self".
    pub fn names_the_author(&self) -> bool {
        OWN.occur_in(&self.spelled)
    }

    pub fn is_all_links(&self) -> bool {
        // A first letter starts a word outside any link, unless it starts a web address.
        let opens_plainly =
            self.text.starts_with(|c: char| c.is_ascii_alphabetic()) && !eights::occurs_in(":/", self.text);
        !opens_plainly && (0..self.phrase().words.len()).all(|word| self.phrase().is_linked(word))
    }

    pub fn names_a_machine(&self) -> bool {
        self.words().into_iter().any(speakers::is_a_machine)
    }

    fn phrase(&self) -> &Phrase {
        self.phrase.get_or_init(|| Phrase::new(self.text.into()))
    }

    fn words(&self) -> Vec<&str> {
        self.spelled.text.trim_matches(['^', '$']).split_whitespace().collect()
    }
}

fn is_anothers_text(word: &str) -> bool {
    LISTS.has_noun("others' texts", word)
}

fn is_a_text(word: &str) -> bool {
    LISTS.has_noun("texts", word) || is_anothers_text(word)
}

/// Whether a title, such as "Highlights from January", says that the author's own notes follow.
pub fn heads_jottings(title: &str) -> bool {
    eights::occurs_in(" from ", title) && is_jotted(&LeadIn::of(title).words())
}

fn is_jotted(words: &[&str]) -> bool {
    matches!(words, [text, link, occasion @ ..]
        if LISTS.has("jottings", text) && LISTS.has("after a text", link) && is_an_occasion(occasion))
}

/// "my walk", "last night", "January 2024": nobody's name, and nothing that has words of its own.
fn is_an_occasion(words: &[&str]) -> bool {
    words.iter().all(|word| {
        let is_a_source = is_a_text(word) || speakers::is_someone(word);
        word.starts_with(|c: char| c.is_ascii_digit()) || (speakers::is_a_topic(word) && !is_a_source)
    })
}

/// Whether a heading or a bullet says no more than "Quotes".
pub fn heads_quotes(text: &str) -> bool {
    text.len() <= 40 && LISTS.has("headings", &fold(text.trim_matches(|c: char| !c.is_alphanumeric())))
}

/// Whether a sentence of `text` hands the rest of it to someone else: "Ana wrote: …". With quotation marks, the speech ends where they do.
pub fn hands_over(text: &str, sentence: &Span) -> bool {
    let lead_ins = text[sentence.clone()].match_indices([':', '：']).filter_map(|(at, colon)| {
        let (lead_in, rest) = text[sentence.start..].split_at(at + colon.len());
        let speech = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '*' | '_'));
        let is_set_off = colon == "：" || speech.len() < rest.len();
        (is_set_off && !speech.starts_with(quotation::is_opener)).then_some(lead_in)
    });
    has_a_colon(&text[sentence.clone()])
        && lead_ins
            .enumerate()
            .any(|(count, lead_in)| count == MOST_LEAD_INS || LeadIn::of(lead_in).introduces_speech())
}
