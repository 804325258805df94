//! Finds the phrases of a language's word lists in a sentence.

use super::Span;
use super::finder::Finder;
use super::language::Language;
use super::word_map::WordMap;
use super::words::{self, Word, is_ideographic};
use crate::order::Order;
use std::borrow::Cow;
use std::sync::OnceLock;

/// What a phrase signals. Each is a section of the files in `languages/`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Refusal,
    Decision,
    Plan,
    Prediction,
    Preference,
    Aversion,
    Belief,
    Verdict,
    Worry,
    Wondering,
    /// A word that positions tend to hold, though none proves one: "would", "only", "cheaper".
    Trace,
    /// The future tense, of any person.
    Future,
    /// A horizon of months or years, or a standing arrangement: "by next summer", "every Sunday".
    Lasting,
    Absolute,
    Hedge,
    Reason,
    Negation,
    FirstPerson,
    Action,
    Reversal,
    Narrative,
    Errand,
    Logistics,
    Leaning,
    Pleasantry,
    Dangling,
    Pronoun,
    Reported,
    /// A verb that reports only if its subject is someone else: "think", "sagen".
    Saying,
    /// A word that reports only if someone else follows it: "segundo", "pour".
    InTheViewOf,
    Definition,
    Painful,
    /// Often of something else: "s'est éteint".
    MaybePainful,
    /// Means nothing, and keeps the shorter phrases inside it from matching.
    Harmless,
}

const SECTIONS: [(Cue, &str); 34] = [
    (Cue::Refusal, "refusal"),
    (Cue::Decision, "decision"),
    (Cue::Plan, "plan"),
    (Cue::Prediction, "prediction"),
    (Cue::Preference, "preference"),
    (Cue::Aversion, "aversion"),
    (Cue::Belief, "belief"),
    (Cue::Verdict, "verdict"),
    (Cue::Worry, "worry"),
    (Cue::Wondering, "wondering"),
    (Cue::Trace, "traces"),
    (Cue::Future, "future"),
    (Cue::Lasting, "lasting"),
    (Cue::Absolute, "absolute"),
    (Cue::Hedge, "hedge"),
    (Cue::Reason, "reason"),
    (Cue::Negation, "negation"),
    (Cue::FirstPerson, "first person"),
    (Cue::Action, "action"),
    (Cue::Reversal, "reversal"),
    (Cue::Narrative, "narrative"),
    (Cue::Errand, "errand"),
    (Cue::Logistics, "logistics"),
    (Cue::Leaning, "leaning"),
    (Cue::Pleasantry, "pleasantry"),
    (Cue::Dangling, "dangling"),
    (Cue::Pronoun, "pronouns"),
    (Cue::Reported, "reported"),
    (Cue::Saying, "saying"),
    (Cue::InTheViewOf, "in the view of"),
    (Cue::Definition, "definition"),
    (Cue::Painful, "painful"),
    (Cue::MaybePainful, "maybe painful"),
    (Cue::Harmless, "harmless"),
];

/// The cues in `text` with the words that they cover, in order.
pub fn find(text: &str, words: &[Word], language: Language) -> Vec<(Cue, Span)> {
    let lexicon = Lexicon::of(language);
    let sentence = Canonical::of(text, words, language);
    let mut matches = lexicon.finder.all_in(&sentence.text);
    // "I will" and "I will not" cover the same words of "I won't", and the longer must come first.
    matches.order_by_key(|(number, span)| (std::cmp::Reverse(span.end), span.start, *number));
    let mut found: Vec<(Cue, Span)> =
        matches.into_iter().map(|(number, span)| (lexicon.cues[number], sentence.source(span))).collect();
    let harmless =
        super::merged(found.iter().filter(|(cue, _)| *cue == Cue::Harmless).map(|(_, span)| span.clone()).collect());
    let is_excused =
        |span: &Span| super::covers(&harmless, span.start) && super::covers(&harmless, span.end.saturating_sub(1));
    found.retain(|(cue, span)| *cue == Cue::FirstPerson || !is_excused(span));
    found.order_by_key(|(_, span)| (span.start, std::cmp::Reverse(span.end)));
    found
}

struct Lexicon {
    finder: Finder,
    /// Of each of its phrases.
    cues: Vec<Cue>,
}

impl Lexicon {
    fn of(language: Language) -> &'static Self {
        static LEXICONS: [OnceLock<Lexicon>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        LEXICONS[language as usize].get_or_init(|| {
            let entries = SECTIONS
                .iter()
                .flat_map(|&(cue, section)| language.word_lists().entries(section).map(move |entry| (cue, entry)));
            let cues = entries.clone().map(|(cue, _)| cue).collect();
            Self { finder: Finder::new(entries.map(|(_, entry)| pattern(entry, language))), cues }
        })
    }
}

/// In an entry, `^` and `$` stand for the ends of a sentence, and `*` for any beginning or ending of a word.
pub fn pattern(entry: &str, language: Language) -> String {
    let bare = entry.trim_matches(['^', '$', '*']);
    let canonical = match bare.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b' ')) {
        true => Canonical::of_plain_words(bare, language),
        false => Canonical::of(entry, &words::of(entry), language).text,
    };
    let start = usize::from(!entry.starts_with('^'));
    let end = canonical.len() - usize::from(!entry.ends_with('$'));
    let pattern = &canonical[start..end];
    let pattern = if entry.starts_with('*') { pattern.trim_start() } else { pattern };
    if entry.ends_with('*') { pattern.trim_end() } else { pattern }.to_owned()
}

/// A sentence as `^ i will not go $`: lower case, no punctuation or filler words, short forms written out.
pub struct Canonical {
    pub text: String,
    /// Where each word starts in `text`, and where it stood in the sentence.
    origins: Vec<(usize, Span)>,
    language: Language,
}

impl Canonical {
    pub fn of(sentence: &str, words: &[Word], language: Language) -> Self {
        let rewrites = rewrites(language);
        let mut text = String::with_capacity(sentence.len() + "^  $".len());
        text.push('^');
        let mut origins = Vec::with_capacity(words.len());
        for word in words {
            let written = &sentence[word.span.clone()];
            let spelling = spelling(written);
            let spelling = rewrites.get(&spelling).map_or(&*spelling, |full| full);
            if spelling.is_empty() {
                continue;
            }
            let is_spaced = !written.starts_with(is_ideographic);
            if is_spaced && !text.ends_with(' ') {
                text.push(' ');
            }
            origins.push((text.len(), word.span.clone()));
            text.push_str(spelling);
            if is_spaced {
                text.push(' ');
            }
        }
        text.push('$');
        Self { text, origins, language }
    }

    /// The text alone, for words in lower case with only spaces between. Most entries of the lists are such.
    fn of_plain_words(words: &str, language: Language) -> String {
        let (rewrites, mut text) = (rewrites(language), String::with_capacity(words.len() + "^  $".len()));
        text.push('^');
        for word in words.split_ascii_whitespace() {
            let spelling = rewrites.get(word).map_or(word, |full| full);
            text.extend((!spelling.is_empty()).then_some(' '));
            text.push_str(spelling);
        }
        text.push_str(if text.len() > 1 { " $" } else { "$" });
        text
    }

    /// `entry` is written as for [`pattern`].
    pub fn holds(&self, entry: &str) -> bool {
        self.text.contains(&pattern(entry, self.language))
    }

    /// Whether a position in `text` is outside every written-out short form.
    pub fn ends_a_word(&self, position: usize) -> bool {
        position + 1 >= self.text.len() || self.origins.iter().any(|(start, _)| *start == position)
    }

    /// The words of the sentence that a range of `text` covers.
    pub fn source(&self, range: Span) -> Span {
        let start =
            range.start + self.text[range.clone()].bytes().take_while(|byte| matches!(byte, b'^' | b' ')).count();
        let word_at = |position: usize| {
            self.origins.get(self.origins.partition_point(|(at, _)| *at <= position).saturating_sub(1))
        };
        match (word_at(start), word_at(range.end.saturating_sub(1))) {
            (Some((_, first)), Some((_, last))) => first.start..last.end.max(first.end),
            _ => 0..0,
        }
    }
}

/// An apostrophe divides words, so that French "j'ai" holds "j" and "ai".
fn spelling(written: &str) -> Cow<'_, str> {
    match words::as_letters(written) {
        Cow::Owned(_) if written.contains(['\'', '’']) => {
            written.split(['\'', '’']).map(words::letters).collect::<Vec<_>>().join(" ").into()
        }
        letters => letters,
    }
}

fn rewrites(language: Language) -> &'static WordMap<&'static str> {
    static REWRITES: [OnceLock<WordMap<&str>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    REWRITES[language as usize].get_or_init(|| {
        let entries = |section| language.word_lists().entries(section);
        let short_forms = entries("short forms").filter_map(|entry| entry.split_once(" = "));
        let mut rewrites = WordMap::default();
        for (short, full) in short_forms.chain(entries("filler").map(|word| (word, ""))) {
            *rewrites.entry(&spelling(short)) = full;
        }
        rewrites
    })
}
