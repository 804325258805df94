//! The opening words of a clause that prove its kind of stance, and how past-you says them.

use crate::text::cues::{self, Canonical};
use crate::text::language::{self, Language};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::text::words::Word;
use crate::text::{Span, clauses, grammar, word_list::WordLists};
use rustc_hash::FxHashMap;
use std::sync::OnceLock;

static LISTS: WordLists = WordLists::new(include_str!("lead.txt"));
const KINDS: [&str; 15] = [
    "refusal",
    "decision",
    "plan",
    "outlook",
    "ought",
    "wish",
    "preference",
    "worry",
    "question",
    "habit",
    "belief",
    "hunch",
    "statement",
    "prediction",
    "deed",
];
/// An opening with one of these has left out no subject.
const SUBJECTS: [&str; 13] =
    ["i", "we", "my", "today", "next", "from", "the", "it", "in", "imo", "imho", "maybe", "perhaps"];

pub struct Lead {
    pub kind: &'static str,
    pub takes_a_verb: bool,
    /// Empty where a whole clause follows, which is reported without it.
    pub reported: String,
    pub asked: Option<&'static str>,
    pub end: usize,
}

impl Lead {
    pub fn of(sentence: &Passage, clause: &Span) -> Option<Self> {
        let lead = listed(sentence, clause).or_else(|| own_deed(sentence, clause))?;
        let written = sentence.text().get(clause.start..lead.end)?.to_lowercase();
        let is_plain = written.chars().all(|c| c.is_alphabetic() || " '’".contains(c));
        let is_negated = written.contains("n't") || written.contains("n’t") || written.contains("not");
        let is_softened = is_negated && written.split(' ').any(|word| LISTS.has("softeners", word));
        // A question mark adds nothing to "I wonder" or "maybe", and takes back any other opening.
        let is_doubt = lead.kind == "question" || ["maybe", "perhaps"].iter().any(|word| written.starts_with(word));
        (is_plain && !is_softened && (is_doubt || !sentence.is_asked())).then_some(lead)
    }
}

/// The longest listed opening of the clause, whose "I" a diary may have left out.
fn listed(sentence: &Passage, clause: &Span) -> Option<Lead> {
    let phrase = &sentence.phrase;
    let words = phrase.words_in(clause);
    let kept: Vec<Word> =
        words.clone().filter(|&word| !is_slight(phrase, word)).map(|word| phrase.words[word].clone()).collect();
    let canonical = Canonical::of(&phrase.text, &kept, Language::English);
    let first_word = canonical.text[1..].split_whitespace().next()?;
    let leads = forms_by_first_word().get(first_word)?.iter().filter_map(|&(kind, form)| {
        let mut forms = form.split(" = ");
        let opening = forms.next()?;
        let pattern = cues::pattern(opening.trim_end_matches([' ', '+', '~', ':']), Language::English);
        let matched = canonical.text[1..].starts_with(&pattern).then_some(1..1 + pattern.len())?;
        // "I will" is no opening of "I won't", though it is one of "I will not".
        let end = canonical.ends_a_word(matched.end).then(|| canonical.source(matched).end)?;
        let rest = phrase.word_at(end)..words.end;
        let next = phrase.written(rest.start);
        let is_completed = match opening.chars().last()? {
            '~' => next.ends_with("ing") && !next.ends_with("thing"),
            ':' => is_a_statement(phrase, rest.clone()),
            _ => true,
        };
        // "Might rain" and "Going to snow" have lost an "it".
        let is_own = !LISTS.has("before an own act", pattern.trim()) || LISTS.has("own acts", next);
        let is_the_authors =
            SUBJECTS.contains(&first_word) || (is_own && lacks_only_the_author(sentence, words.start, rest));
        (is_completed && is_the_authors).then(|| Lead {
            kind,
            takes_a_verb: opening.ends_with('+'),
            reported: forms.next().unwrap_or_default().into(),
            asked: forms.next(),
            end,
        })
    });
    leads.max_by_key(|lead| lead.end)
}

/// Each line of the list with its kind, also without the "I" that a diary may leave out.
fn forms_by_first_word() -> &'static FxHashMap<&'static str, Vec<(&'static str, &'static str)>> {
    static FORMS: OnceLock<FxHashMap<&str, Vec<(&str, &str)>>> = OnceLock::new();
    FORMS.get_or_init(|| {
        let first_word = |form: &'static str| form.split(' ').next().unwrap_or(form);
        let mut forms = FxHashMap::<_, Vec<_>>::default();
        for (kind, line) in KINDS.into_iter().flat_map(|kind| LISTS.lines(kind).map(move |line| (kind, line))) {
            let shortened = ["i ", "i am ", "i have "].into_iter().filter_map(|left_out| line.strip_prefix(left_out));
            let shortened = shortened.filter(|form| !LISTS.has("needs its i", first_word(form)));
            std::iter::once(line)
                .chain(shortened)
                .for_each(|form| forms.entry(first_word(form)).or_default().push((kind, form)));
        }
        forms
    })
}

/// Whether a word, as in "a bit worried", only says how strong a feeling is.
fn is_slight(phrase: &Phrase, word: usize) -> bool {
    let lower = |word: usize| phrase.written(word).to_lowercase();
    let degree = word + usize::from(lower(word) == "a");
    LISTS.has("degrees", &lower(degree)) && LISTS.has("feelings", &lower(degree + 1))
}

fn is_a_statement(phrase: &Phrase, words: Span) -> bool {
    let words = words.start + usize::from(phrase.written(words.start) == "that")..words.end;
    !words.is_empty() && (grammar::opens_with_a_modal(phrase, words.start) || grammar::verb(phrase, words).is_some())
}

/// "Sold the van", for "I sold the van".
fn own_deed(sentence: &Passage, clause: &Span) -> Option<Lead> {
    let phrase = &sentence.phrase;
    let words = phrase.words_in(clause);
    let (verb, next) = (phrase.written(words.start).to_lowercase(), phrase.written(words.start + 1));
    let has_an_object = language::is_determiner(next)
        || LISTS.has("after a deed", next)
        || (phrase.is_linked(words.start + 1) && verb != "had");
    // "Had the boat sunk, …" is a condition.
    let is_inverted = verb == "had" && !["a", "an", "some", "to"].contains(&next);
    let is_deed = LISTS.has("own deeds", &verb) && !phrase.is_linked(words.start) && has_an_object && !is_inverted;
    (is_deed && lacks_only_the_author(sentence, words.start, words.start + 1..words.end)).then(|| Lead {
        kind: "deed",
        takes_a_verb: false,
        reported: format!("I {verb}"),
        asked: None,
        end: phrase.words[words.start].span.end,
    })
}

/// In "Ana is ill but would like to come" the missing subject is Ana, and in "Thinking of the sea calms me" none is missing.
fn lacks_only_the_author(sentence: &Passage, first: usize, rest: Span) -> bool {
    let phrase = &sentence.phrase;
    let is_denied = phrase.is_one_of(first, "not never") && phrase.written(first + 1).ends_with("ing");
    let opening = phrase.written(first + usize::from(is_denied));
    let may_be_a_subject =
        (opening.ends_with("ing") || opening.ends_with("ed") || LISTS.has("also nouns", &opening.to_lowercase()))
            && !LISTS.has("feelings", &opening.to_lowercase());
    (0..first)
        .all(|word| clauses::is_an_opener(phrase.written(word)) && !phrase.written(word).eq_ignore_ascii_case("but"))
        && !sentence.is_under_a_name
        && !(may_be_a_subject && grammar::completes_a_subject(phrase, rest))
}
