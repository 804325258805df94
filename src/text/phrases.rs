//! A piece of text with its words, and the questions asked of one: does it name this thing, and in which words?

use super::language::{self, Language};
use super::tagger::Parts;
use super::words::{self, Term, Word, is_ideographic, letters};
use super::{Span, appraisal, covers, eights, links, merged, overlaps, tags};
use std::cell::OnceCell;

/// The bit for letters that are too few to tell by, which every phrase has.
const TOO_SHORT: u64 = 1;

/// What a name looks like in running text: `#MachineLearning` is named by "machine learning".
#[derive(Clone, Debug)]
pub struct Name {
    /// Each with the bit of its opening.
    spellings: Vec<(String, u64)>,
}

impl Name {
    pub fn new(label: &str) -> Self {
        // A nested tag is named by its last part, and "Mercury (planet)" by its first.
        let label = label.rsplit('/').next().unwrap_or_default().split(" (").next().unwrap_or_default();
        let whole = letters(label);
        let stems = [("s", ""), ("ies", "y"), ("y", "ies"), ("ing", ""), ("ing", "e")].into_iter().filter_map(
            |(ending, other)| Some(format!("{}{other}", whole.strip_suffix(ending).filter(|stem| stem.len() >= 3)?)),
        );
        let undoubled = whole
            .strip_suffix("ing")
            .filter(|stem| matches!(stem.as_bytes(), [_, _, .., a, b] if a == b && a.is_ascii()));
        let stems: Vec<String> = stems.chain(undoubled.map(|stem| stem[..stem.len() - 1].to_owned())).collect();
        let spellings = std::iter::once(whole).chain(stems).filter(|spelling| !spelling.is_empty());
        let with_its_opening = |spelling: String| {
            let opening = opening_bit(spelling.as_bytes());
            (spelling, opening)
        };
        Self { spellings: spellings.map(with_its_opening).collect() }
    }
}

#[derive(Debug)]
pub struct Phrase {
    pub text: String,
    pub words: Vec<Word>,
    /// Links and tags.
    marked_up: Vec<Span>,
    /// The letters of all words in a row, and where each word ends among them.
    letters: String,
    word_ends: Vec<u32>,
    /// One bit for how each word opens. Most names are ruled out by it, without a search.
    openings: u64,
    nouns: OnceCell<Box<[bool]>>,
    parts: OnceCell<Parts>,
    appraisal: OnceCell<f32>,
    has_a_sign_of_pain: OnceCell<bool>,
}

impl Phrase {
    pub fn new(text: String) -> Self {
        let words = words::of(&text);
        let mut all_letters = String::with_capacity(text.len());
        let word_ends = words.iter().map(|word| {
            words::push_letters(&mut all_letters, &text[word.span.clone()]);
            all_letters.len() as u32
        });
        let word_ends: Vec<u32> = word_ends.collect();
        let has_an_elision = ["'", "’"].iter().any(|mark| eights::occurs_in(mark, &text));
        let bit_at = |start: usize| all_letters.as_bytes().get(start..).map_or(0, opening_bit);
        let bits_at = |start: usize| bit_at(start) | if has_an_elision { bit_at(start + 1) } else { 0 };
        let openings = word_ends.iter().fold(bits_at(0) | TOO_SHORT, |all, &end| all | bits_at(end as usize));
        Self {
            marked_up: links_and_tags(&text),
            text,
            words,
            letters: all_letters,
            word_ends,
            openings,
            nouns: OnceCell::new(),
            parts: OnceCell::new(),
            appraisal: OnceCell::new(),
            has_a_sign_of_pain: OnceCell::new(),
        }
    }

    /// Worked out on first use, since only the few sentences that prose is built on need them.
    pub fn parts(&self) -> &Parts {
        self.parts.get_or_init(|| Parts::of(self))
    }

    /// The chance that it holds a clear position. It means nothing unless the text is English.
    pub fn appraisal(&self) -> f32 {
        *self.appraisal.get_or_init(|| appraisal::of(self))
    }

    pub fn has_a_sign_of_pain(&self) -> bool {
        *self.has_a_sign_of_pain.get_or_init(|| super::pain::has_a_sign(self))
    }

    /// Of all its words, in a row.
    pub fn letters(&self) -> &str {
        &self.letters
    }

    pub fn terms(&self) -> impl Iterator<Item = Term> {
        self.words.iter().filter_map(|word| word.term)
    }

    pub fn is_marked_up(&self, span: &Span) -> bool {
        overlaps(&self.marked_up, span)
    }

    /// Whether a word is part of a link or a tag.
    pub fn is_linked(&self, word: usize) -> bool {
        self.words.get(word).is_some_and(|word| self.is_marked_up(&word.span))
    }

    /// The link or tag in which a position lies.
    pub fn link_at(&self, position: usize) -> Option<&Span> {
        self.marked_up.iter().find(|link| link.contains(&position))
    }

    pub fn links_and_tags(&self) -> &[Span] {
        &self.marked_up
    }

    /// The words that name `name`.
    pub fn naming(&self, name: &Name) -> Option<Span> {
        let mut possible = name.spellings.iter().filter(|(_, opening)| self.openings & opening != 0);
        possible.find_map(|(spelling, _)| self.spelling_out(spelling))
    }

    #[inline(never)]
    fn spelling_out(&self, spelling: &str) -> Option<Span> {
        const ENDINGS: [&str; 7] = ["", "s", "es", "ed", "d", "n", "en"];
        eights::places_of(spelling, &self.letters).find_map(|start| {
            let first = self.word_ends.partition_point(|&word_end| word_end as usize <= start);
            let word_start = first.checked_sub(1).map_or(0, |previous| self.word_ends[previous] as usize);
            let is_elided =
                || self.written(first).contains(['\'', '’']) && !self.letters[word_start..].starts_with(spelling);
            let end = start + spelling.len();
            let last = self.word_ends.partition_point(|&word_end| (word_end as usize) < end);
            let ending = &self.letters[end..self.word_ends[last] as usize];
            let starts_well = start == word_start || (start == word_start + 1 && is_elided());
            let ends_well = || ending.is_empty() || (spelling.len() > 2 && ENDINGS.contains(&ending));
            (starts_well && ends_well()).then(|| self.words[first].span.start..self.words[last].span.end)
        })
    }

    /// The index of the word that starts at or after `position`.
    pub fn word_at(&self, position: usize) -> usize {
        self.words.partition_point(|word| word.span.start < position)
    }

    /// The indices of the words that start within `span`.
    pub fn words_in(&self, span: &Span) -> Span {
        self.word_at(span.start)..self.word_at(span.end)
    }

    pub fn written(&self, word: usize) -> &str {
        self.words.get(word).map_or("", |word| &self.text[word.span.clone()])
    }

    /// In lower case, with a straight apostrophe.
    pub fn lowered(&self, word: usize) -> String {
        let written = self.written(word);
        if written.is_ascii() { written.to_ascii_lowercase() } else { written.to_lowercase().replace('’', "'") }
    }

    /// In lower case, without accents.
    pub fn letters_of(&self, word: usize) -> &str {
        let start = word.checked_sub(1).map_or(0, |previous| self.word_ends[previous]);
        &self.letters[start as usize..self.word_ends[word] as usize]
    }

    pub fn is_han(&self, word: usize) -> bool {
        self.written(word).starts_with(|c| is_ideographic(c) && !words::is_kana(c))
    }

    /// Whether a word is "I" or "we", also as in "I'll".
    pub fn is_speaker(&self, word: usize) -> bool {
        let stem = self.written(word).split(['\'', '’']).next().unwrap_or_default();
        stem.eq_ignore_ascii_case("i") || stem.eq_ignore_ascii_case("we")
    }

    /// What stands between a word and the one before it.
    pub fn gap_before(&self, word: usize) -> &str {
        let start =
            word.checked_sub(1).and_then(|previous| self.words.get(previous)).map_or(0, |previous| previous.span.end);
        &self.text[start..self.words.get(word).map_or(self.text.len(), |word| word.span.start)]
    }

    /// The punctuation before a word, without the markup of links and emphasis.
    pub fn marks_before(&self, word: usize) -> impl Iterator<Item = char> {
        let gap = self.gap_before(word);
        let start = self.words.get(word).map_or(self.text.len(), |word| word.span.start) - gap.len();
        let is_a_mark = move |&(at, c): &(usize, char)| {
            !c.is_whitespace() && !"*_=".contains(c) && !covers(&self.marked_up, start + at)
        };
        gap.char_indices().filter(is_a_mark).map(|(_, mark)| mark)
    }

    /// Whether a comma or a stronger mark stands before a word.
    pub fn is_set_off(&self, word: usize) -> bool {
        self.marks_before(word).any(|mark| ",;:(–—".contains(mark)) || self.gap_before(word).contains(" -")
    }

    /// Whether a word follows the one before it with no punctuation between.
    pub fn is_joined(&self, word: usize) -> bool {
        word > 0 && word < self.words.len() && matches!(self.gap_before(word), "" | " " | "-")
    }

    /// Whether a word is likely a name or part of a noun phrase.
    pub fn is_nominal(&self, word: usize) -> bool {
        let nouns = self.nouns.get_or_init(|| (0..self.words.len()).map(|word| self.looks_nominal(word)).collect());
        nouns.get(word).is_some_and(|is_nominal| *is_nominal)
    }

    fn looks_nominal(&self, word: usize) -> bool {
        let written = self.written(word);
        let is_proper = word > 0 && written.starts_with(char::is_uppercase);
        let follows_determiner = |word: usize| self.is_joined(word) && language::is_determiner(self.written(word - 1));
        let follows_modifier = self.is_joined(word) && follows_determiner(word - 1) && self.ends_noun_phrase(word);
        is_proper
            || written.starts_with(words::is_kana)
            || self.is_linked(word)
            || follows_determiner(word)
            || follows_modifier
    }

    /// Spaces separate `words`.
    pub fn is_one_of(&self, word: usize, words: &str) -> bool {
        let (written, words) = (self.written(word).as_bytes(), words.as_bytes());
        let is_listed_at = |start: usize| {
            let end = start + written.len();
            matches!(words.get(end), None | Some(b' '))
                && matches!(words[..start], [] | [.., b' '])
                && words.get(start..end).is_some_and(|listed| written.eq_ignore_ascii_case(listed))
        };
        let Some(&first) = written.first() else { return false };
        let listed_in = |case: u8| eights::find_all(case, words).any(is_listed_at);
        written.get(1).is_none_or(|&second| eights::may_hold_pair([first, second], words))
            && (listed_in(first.to_ascii_lowercase()) || listed_in(first.to_ascii_uppercase()))
    }

    /// Whether one of `words` stands `distance` words before `word`.
    pub fn is_preceded_by(&self, word: usize, distance: usize, words: &str) -> bool {
        word.checked_sub(distance).is_some_and(|before| self.is_one_of(before, words))
    }

    /// Whether English words stand where a verb does.
    pub fn is_verb(&self, span: &Span) -> bool {
        let first = self.word_at(span.start);
        let is_before = |distance, words| self.is_preceded_by(first, distance, words);
        let is_plain_word = || !self.is_marked_up(span) && self.text[span.clone()].chars().all(char::is_lowercase);
        is_before(1, "i we will i'll should must can could would rather now never")
            || (is_before(1, "to") && is_before(2, "want need have try like hope plan intend able how"))
            || (is_before(1, "to")
                && is_plain_word()
                && !is_before(2, "back move moved moving switch switched switching go went"))
    }

    /// Whether punctuation or a grammatical word comes next, so that a phrase can stop here.
    pub fn ends_noun_phrase(&self, word: usize) -> bool {
        !self.is_joined(word + 1)
            || (self.gap_before(word + 1) == " " && self.words[word + 1].grammar_of.contains(Language::English))
    }

    /// The text of a run of words. A Han term covers the next character too.
    pub fn span_of(&self, words: Span) -> Span {
        let last = words.end - 1;
        let is_pair = self.is_han(last) && self.words[last].term.is_some();
        self.words[words.start].span.start
            ..self.words.get(last + usize::from(is_pair)).unwrap_or(&self.words[last]).span.end
    }
}

fn links_and_tags(text: &str) -> Vec<Span> {
    let destinations = eights::places_of("](", text);
    let markdown_links = destinations.filter_map(|at| Some(text[..at].rfind('[')?..at + text[at..].find(')')? + 1));
    let tags = eights::places_of("#", text).filter(|at| *at == 0 || text[..*at].ends_with(' '));
    let tags = tags.filter_map(|at| Some(at..at + 1 + tags::leading(&text[at + 1..])?.len()));
    merged(links::wikilinks(text).chain(markdown_links).chain(tags).collect())
}

fn opening_bit(letters: &[u8]) -> u64 {
    let Some(&[first, second, third]) = letters.first_chunk() else { return TOO_SHORT };
    1 << (eights::mixed(0, u32::from_le_bytes([first, second, third, 0]).into()) >> 58)
}
