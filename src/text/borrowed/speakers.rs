//! Who is speaking, by a line's label ("Ana: …") or by the name and time that a chat puts over a message.

use crate::text::calendar::{MONTHS, WEEKDAYS};
use crate::text::eights;
use crate::text::language::{self, Language};
use crate::text::word_list::WordLists;
use crate::text::words::{is_ideographic, letters};
use rustc_hash::FxHashSet;
use std::sync::LazyLock;

pub static LISTS: WordLists = WordLists::new(include_str!("speakers.txt"));
/// In bytes, with a date and a time.
const LONGEST_LABEL: usize = 90;
/// In words.
const LONGEST_NAME: usize = 4;
/// In characters.
const LONGEST_HAN_NAME: usize = 3;
const LONGEST_STAMPED_HAN_NAME: usize = 6;
/// In bytes. Shorter words with such an ending are often names: "Sterling".
const SHORTEST_ABSTRACT_NOUN: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speaker {
    /// "Me", "My take".
    Author,
    /// "Work", "Lesson": a label and nobody's name.
    Topic,
    /// A name, which may also be that of a place or a thing. That cannot be told.
    Person,
    Machine,
    /// A word or two in lower case, which only in a chat are a name.
    Unknown,
}

/// The speaker before a colon or a dash, and what the line goes on to say.
pub fn of_line(line: &str) -> Option<(Speaker, &str)> {
    if eights::is_plain_without([(b'\t', b'\t'), (b'-', b'-'), (b':', b':')], line) {
        return None;
    }
    let near = crate::text::start_of(line, LONGEST_LABEL);
    let is_set_off = |rest: &str| rest.chars().next().is_none_or(|c| " \t*_".contains(c) || is_ideographic(c));
    let mut colons = near.match_indices([':', '：']).map(|(at, mark)| (mark, &line[..at], &line[at + mark.len()..]));
    let by_colon = colons
        .find(|(mark, _, rest)| *mark == "：" || is_set_off(rest))
        .and_then(|(_, label, rest)| Some((Label::of(label).speaker()?, rest)));
    let by_dash = || {
        let dashes =
            [" - ", " – ", " — ", " → ", " -> "].into_iter().filter(|_| !near.is_ascii() || near.contains('-'));
        let mut dashes = dashes.filter_map(|dash| Some((near.find(dash)?, dash.len())));
        dashes.find_map(|(at, width)| {
            let (label, rest) = (Label::of(&line[..at]), &line[at + width..]);
            // After a link, a dash most often opens a remark about the thing linked.
            let may_speak = !label.is_linked && rest.starts_with(char::is_uppercase);
            Some((label.speaker().filter(|speaker| may_speak && *speaker != Speaker::Unknown)?, rest))
        })
    };
    // Some chats are exported as time, name and message in columns.
    let by_tab = || {
        let (label, rest) = line.rsplit_once('\t')?;
        Some(Label::of(label))
            .filter(|label| label.has_time && !label.names.is_empty())
            .map(|_| (Speaker::Person, rest))
    };
    let (speaker, rest) = by_colon.or_else(by_dash).or_else(by_tab)?;
    Some((speaker, rest.trim_matches([' ', '\t', '*', '_'])))
}

/// "Ana Ruiz  9:14 AM". A time before a name, as in "14:00 Dentist", is a diary's unless it has brackets or seconds.
pub fn is_a_stamp(line: &str) -> bool {
    if line.len() > LONGEST_LABEL || line.ends_with(['.', '!', '?', '。']) || !line.contains(':') {
        return false;
    }
    let label = Label::of(line);
    let is_a_diarys = line.trim_start_matches('*').starts_with(|c: char| c.is_ascii_digit())
        && !label.has_date
        && line.matches(':').count() < 2;
    let is_a_name = matches!(label.speaker(), Some(Speaker::Person | Speaker::Machine)) && !label.is_linked;
    label.has_time && !is_a_diarys && is_a_name
}

/// "@ana", "u/ana_r".
pub fn is_a_handle(word: &str) -> bool {
    let name = word.strip_prefix('@').or_else(|| word.strip_prefix("u/"));
    name.is_some_and(|name| name.len() > 1 && name.chars().all(|c| c.is_alphanumeric() || "_-.@".contains(c)))
}

/// Who a heading or a label names, if it does nothing else.
pub fn named_by(text: &str) -> Option<Speaker> {
    (text.len() <= LONGEST_LABEL).then(|| Label::of(text).speaker()).flatten()
}

/// Whether `text` is only a name, or a word such as "Mum".
pub fn is_a_person(text: &str) -> bool {
    named_by(text) == Some(Speaker::Person)
}

/// Whether a heading or a bullet is no more than someone's name.
pub fn is_a_name(text: &str) -> bool {
    is_a_person(text) && may_head_a_speech(text)
}

/// Whether a heading is that of a numbered speaker.
pub fn is_numbered(title: &str) -> bool {
    let word = title.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    title[word.len()..].trim_start().starts_with(|c: char| c.is_ascii_digit()) && LISTS.has("numbered", &letters(word))
}

/// Whether a word, in the form that [`letters`] gives, stands for someone other than the author: "she", "Dr", "nurse".
pub fn is_someone(word: &str) -> bool {
    LISTS.has("people", word) || LISTS.has("titles", word)
}

/// Whether Chinese or Japanese text ends with a word for someone other than the author.
pub fn ends_with_someone(text: &str) -> bool {
    let is_whole =
        |role: &&str| role.starts_with(is_ideographic) && (role.chars().count() > 1 || "妈媽爸哥姐".contains(role));
    let mut backwards = text.chars().rev();
    let is_a_surname = |c: char| !"老小阿".contains(c) && LISTS.lines("before a Han name").any(|line| line.contains(c));
    // "小李", "老王".
    (backwards.next().is_some_and(is_a_surname) && backwards.next().is_some_and(|c| "老小".contains(c)))
        || LISTS
            .entries("after a name")
            .chain(LISTS.entries("people"))
            .filter(is_whole)
            .any(|role| text.ends_with(role))
}

/// `word` is in lower case and without accents.
pub fn is_a_word_for_someone(word: &str) -> bool {
    LISTS.has_noun("people", word)
}

pub fn is_a_machine(word: &str) -> bool {
    LISTS.has("machines", word)
}

#[derive(Default)]
struct Label<'a> {
    /// Its words up to a comma, without times, numbers, markup and asides in brackets.
    names: Vec<&'a str>,
    /// How many words follow the comma, as in "Milo, in the bath".
    further_words: usize,
    has_time: bool,
    has_date: bool,
    is_linked: bool,
    is_a_handle: bool,
}

impl<'a> Label<'a> {
    fn of(text: &'a str) -> Self {
        let is_a_time = |four: &[u8]| matches!(four, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
        let has_time = text.as_bytes().windows(4).any(is_a_time);
        let mut label = Self { has_time, ..Self::default() };
        let (mut is_aside, mut is_named) = (false, false);
        for written in text.split_inclusive([' ', '\t', '\u{a0}', '\u{202f}', '（', '）']) {
            let word = written.trim_matches(|c: char| !c.is_alphanumeric());
            is_aside |= written.trim_start_matches('*').starts_with('(');
            let is_number = word.starts_with(|c: char| c.is_ascii_digit());
            let is_a_day = (is_number && word.matches(['/', '.', '-', '年', '月']).count() == 2)
                || (has_time && names_a_day(&letters(word)));
            label.has_date |= is_a_day;
            let is_of_a_stamp = is_number || is_a_day || (has_time && LISTS.has("in a stamp", &letters(word)));
            match () {
                () if has_time && is_number && is_a_phone_number(written) => {
                    label.is_a_handle = true;
                    label.names.push(word);
                }
                () if word.is_empty() || is_of_a_stamp || is_aside => {}
                () if is_named => label.further_words += 1,
                () => {
                    label.is_a_handle |= is_a_handle(written.trim_matches([' ', '*']));
                    label.is_linked |= label.names.is_empty() && written.contains("[[");
                    label.names.push(word);
                }
            }
            is_named |= !label.names.is_empty() && written.trim_end().ends_with(',');
            is_aside = (is_aside || written.ends_with('（')) && !written.contains([')', '）']);
        }
        label.is_linked &= text.trim_end_matches([' ', '*', '_']).ends_with([']', ')']);
        label
    }

    fn speaker(&self) -> Option<Speaker> {
        let words: Vec<String> = self.names.iter().take(LONGEST_NAME + 1).map(|name| letters(name)).collect();
        let (first, last) = (words.first()?, words.last()?);
        // "Strangely, one thing helped:" opens with an adverb.
        let is_a_clause =
            self.further_words > 0 && first.len() > 7 && ["ly", "ing"].iter().any(|end| first.ends_with(end));
        if words.len().max(self.further_words) > LONGEST_NAME || is_a_clause {
            return None;
        }
        let is_one_or_after = |list: &str| words.len() == 1 || LISTS.has(list, first);
        let is_a_role = (LISTS.has("titles", first) && words.len() > 1)
            || ((LISTS.has("people", last) || LISTS.has("credits", last)) && is_one_or_after("before a person"));
        let is_of_the_author = |word: &String| LISTS.has("the author", word);
        // Anyone may write "My advice:", so few labels show that the author speaks again.
        let is_own = words.iter().all(|word| is_of_the_author(word) || LISTS.has("reactions", word))
            && (words.iter().any(is_of_the_author) || LISTS.has("reactions alone", first));
        Some(match () {
            () if (words.len() <= 2 && is_a_machine(first)) || (words.len() == 1 && LISTS.has("bots", first)) => {
                Speaker::Machine
            }
            () if is_a_role || is_addressed_politely(last) => Speaker::Person,
            () if is_own => Speaker::Author,
            () if words.iter().any(is_of_the_author) || first.starts_with(['我', '私']) => Speaker::Topic,
            () if words.iter().all(|word| is_a_topic(word)) && !self.is_linked => Speaker::Topic,
            () if self.looks_like_a_name() && self.is_a_title(&words) => Speaker::Topic,
            () if self.looks_like_a_name() => Speaker::Person,
            () if words.len() <= 2 => Speaker::Unknown,
            () => return None,
        })
    }

    /// "Morning Pages", which has a name's capitals. In a chat's export, "Ana Work" is a contact.
    fn is_a_title(&self, words: &[String]) -> bool {
        let is_marked_as_a_name = self.is_linked || self.is_a_handle || (self.has_time && self.has_date);
        let has_an_owner = self.names.iter().any(|name| name.contains(['\'', '’']));
        words.iter().any(|word| LISTS.has_noun("topics", word))
            && !(is_marked_as_a_name || has_an_owner || words.iter().any(|word| is_someone(word)))
    }

    fn looks_like_a_name(&self) -> bool {
        let longest = if self.has_time { LONGEST_STAMPED_HAN_NAME } else { LONGEST_HAN_NAME };
        let is_unspaced =
            |name: &&str| name.chars().all(is_ideographic) && (2..=longest).contains(&name.chars().count());
        let is_capitalised = |name: &&str| name.starts_with(char::is_uppercase) && !name.contains(is_ideographic);
        self.is_linked
            || self.is_a_handle
            || (self.has_time && self.has_date)
            || self.names.iter().all(is_capitalised)
            || self.names.iter().all(is_unspaced)
    }
}

/// `word` is in the form that [`letters`] gives.
pub fn is_a_topic(word: &str) -> bool {
    // Another language's short words are names in this one: "Des", "Ella".
    let is_common =
        language::as_common(word).is_some_and(|grammar| grammar.is_empty() || grammar.contains(Language::English));
    let is_abstract =
        word.len() >= SHORTEST_ABSTRACT_NOUN && LISTS.entries("topic endings").any(|end| word.ends_with(end));
    is_common
        || is_abstract
        || names_a_day(word)
        || LISTS.has_noun("topics", word)
        || LISTS.has_noun("topics or names", word)
}

/// Its first part: "+44". Some chats put a mark of direction before it.
fn is_a_phone_number(written: &str) -> bool {
    written.trim_start_matches(['\u{200e}', '\u{202a}']).starts_with('+')
}

/// "王老师", "田中さん".
fn is_addressed_politely(word: &str) -> bool {
    word.starts_with(is_ideographic)
        && word.chars().count() <= LONGEST_STAMPED_HAN_NAME + 1
        && LISTS.entries("after a name").any(|title| word.ends_with(title))
}

/// Most labels over a list are headings. So there a link must have capitals, and a Han name must open as names do.
pub fn may_head_a_speech(label: &str) -> bool {
    let word = letters(label);
    let has_capitals = || Label::of(label).names.iter().all(|name| name.starts_with(char::is_uppercase));
    (!word.starts_with(is_ideographic) && (!label.contains("[[") || has_capitals()))
        || is_addressed_politely(&word)
        || LISTS.has("people", &word)
        || LISTS.lines("before a Han name").any(|openings| word.starts_with(|c| openings.contains(c)))
}

/// `word` is in the form that [`letters`] gives.
fn names_a_day(word: &str) -> bool {
    static IN_ENGLISH: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
        MONTHS.iter().chain(&*WEEKDAYS).filter(|name| name.locale == "en").map(|name| name.text).collect()
    });
    LISTS.has("days", word) || IN_ENGLISH.contains(word)
}
