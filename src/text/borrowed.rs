//! Recognises other people's words inside the author's own note. Where it is unclear, they are not the author's.

use super::cues::{self, Canonical, Cue};
use super::fold::fold;
use super::language::Language;
use super::layout::{Block, Layout, Role};
use super::phrases::Phrase;
use super::stance::Stance;
use super::words::is_ideographic;
use super::{Span, covers, merged, overlaps, quotation, word_list::WordLists};
use std::cell::LazyCell;
use std::sync::LazyLock;

static LISTS: WordLists = WordLists::new(include_str!("borrowed.txt"));
static INTRODUCTIONS: LazyLock<Vec<String>> =
    LazyLock::new(|| LISTS.entries("introductions").map(|entry| cues::pattern(entry, Language::English)).collect());

/// How many paragraphs a quotation may run over.
const LONGEST_QUOTATION: usize = 8;
/// A sentence with more lead-ins is pasted data, and each would cost an analysis.
const MOST_LEAD_INS: usize = 12;
/// HTML's and Logseq's quotations.
const QUOTING_MARKS: [(&str, &str); 4] =
    [("<blockquote", "</blockquote>"), ("<q>", "</q>"), ("<cite>", "</cite>"), ("#+BEGIN_", "#+END_")];

/// A word or two in quotation marks is a name or irony. More is someone speaking.
pub fn is_speech(quoted: &str) -> bool {
    let ideographs = quoted.chars().filter(|&c| is_ideographic(c)).count();
    ideographs > 6
        || quoted.split_whitespace().count() > 3
        || quoted.contains(['.', '!', '?', '。', '！'])
        || quoted.contains("I ")
}

/// Which blocks hold someone else's words.
pub fn blocks(body: &str, layout: &Layout) -> Vec<bool> {
    let blocks: &[Block] = &layout.blocks;
    let quoted = merged(QUOTING_MARKS.map(|(opening, closing)| layout.enclosed(body, opening, closing)).concat());
    let has_references =
        || body.lines().any(|line| citation_length(line.trim_start_matches([' ', '\t', '-', '*'])).is_some());
    let has_references = LazyCell::new(has_references);
    let mut borrowed = vec![false; blocks.len()];
    let mut introduces_speech = vec![false; blocks.len()];
    let mut borrowed_section: Option<u8> = None;
    let mut open_quotation: Option<usize> = None;
    for (index, block) in blocks.iter().enumerate() {
        let text = body[block.span.clone()].trim_end();
        if let Role::Heading(level) = block.role {
            let is_nested = borrowed_section.is_some_and(|outer| level > outer);
            if !is_nested {
                borrowed_section = is_listed("headings", text).then_some(level);
            }
        }
        let quotations = quotation::find(text);
        if let Some(opening) =
            open_quotation.filter(|opening| quotations.closes_earlier && index - opening <= LONGEST_QUOTATION)
        {
            borrowed[opening + 1..index].fill(true);
        }
        if !quotations.spans.is_empty() {
            open_quotation = quotations.left_open.then_some(index);
        }
        let previous = index.checked_sub(1);
        // "Ana wrote:" covers the list under it, or else the next paragraph.
        let follows_introduction = previous.is_some_and(|previous| {
            introduces_speech[previous] && blocks[previous].parent.is_none() && block.parent.is_none()
        });
        let parent_speaks =
            block.parent.is_some_and(|parent| parent < index && (introduces_speech[parent] || borrowed[parent]));
        introduces_speech[index] = is_listed("headings", text) || (text.ends_with([':', '：']) && reports_speech(text));
        borrowed[index] |= block.role == Role::Quoted
            || borrowed_section.is_some()
            || parent_speaks
            || follows_introduction
            || has_speaker(text)
            || overlaps(&quoted, &block.span)
            || text.contains("://readwise.io/")
            || text.contains("#cite_note")
            || (cites_by_number(body, block, layout) && !*has_references)
            || is_signed(text);
        if let Some(previous) = previous.filter(|_| is_signature(text)) {
            borrowed[previous] = true;
        }
    }
    borrowed
}

fn is_listed(section: &'static str, text: &str) -> bool {
    if text.len() > 40 {
        return false;
    }
    let label = fold(text.trim_matches(|c: char| !c.is_alphanumeric()));
    LISTS.has(section, &label)
}

/// Whether a sentence of `text` hands the rest of it to someone else: "Ana wrote: …". With quotation marks, the speech ends where they do.
pub fn hands_over(text: &str, sentence: &Span) -> bool {
    let lead_ins = text[sentence.clone()].match_indices([':', '：']).filter_map(|(at, colon)| {
        let (lead_in, rest) = text[sentence.start..].split_at(at + colon.len());
        let speech = rest.trim_start_matches([' ', '\t', '\r', '\n', '*', '_']);
        let is_set_off = colon == "：" || speech.len() < rest.len();
        (is_set_off && !speech.starts_with(quotation::is_opener)).then_some(lead_in)
    });
    lead_ins.enumerate().any(|(count, lead_in)| count == MOST_LEAD_INS || reports_speech(lead_in))
}

fn reports_speech(introduction: &str) -> bool {
    let start = introduction.char_indices().rev().nth(120).map_or(0, |(at, _)| at);
    let phrase = Phrase::new(introduction[start..].to_owned());
    let language = Language::of(&phrase.text, &phrase.words);
    let canonical = Canonical::of(&phrase.text, &phrase.words, language);
    INTRODUCTIONS.iter().any(|pattern| canonical.text.contains(pattern))
        || Stance::of(&phrase, language).has(Cue::Reported)
}

/// A mark such as "[12]" in a note that lists no references came along with text from a paper or an encyclopedia.
fn cites_by_number(body: &str, block: &Block, layout: &Layout) -> bool {
    let text = &body[block.span.clone()];
    text.match_indices('[').any(|(at, _)| {
        let before = text[..at].trim_end_matches('\\');
        let ends_a_clause = |length: usize| {
            let after = &text[at + length..];
            before.ends_with(['.', ',', '。', '，']) && !after.starts_with('(')
                || before.ends_with(' ') && after.starts_with(['.', ','])
        };
        citation_length(&text[at..]).is_some_and(ends_a_clause) && !covers(&layout.opaque, block.span.start + at)
    })
}

/// Of the "[3]" or "[3, 17]" with which `text` opens.
fn citation_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('[').filter(|inside| inside.starts_with(|c| matches!(c, '1'..='9')))?;
    let numbers = &inside[..inside.find(|c: char| !c.is_ascii_digit() && !", \\".contains(c))?];
    let is_short = numbers.split(',').all(|number| number.trim_matches([' ', '\\']).len() <= 3);
    (is_short && inside[numbers.len()..].starts_with(']')).then_some(numbers.len() + "[]".len())
}

/// "ChatGPT: …"
fn has_speaker(text: &str) -> bool {
    text.split_once([':', '：']).is_some_and(|(speaker, _)| is_listed("speakers", speaker))
}

/// "Words. — Seneca"
fn is_signed(text: &str) -> bool {
    ["—", "–", "―", " -", "~"].iter().filter_map(|dash| text.rfind(dash)).any(|at| {
        let before = text[..at].trim_end_matches(['—', ' ', '\n', '*', '_']);
        before.ends_with(['.', '!', '?', '。', '！', '？']) && is_signature(text[at..].trim_start())
    })
}

/// "— Seneca, Letters"
fn is_signature(text: &str) -> bool {
    let rest = text.trim_start_matches(['—', '–', '―', '-', '~']);
    let name = rest.trim_start_matches([' ', '*', '_']).split(',').next().unwrap_or_default();
    let is_capitalised = name.split_whitespace().all(|word| word.starts_with(char::is_uppercase) || word.len() <= 3)
        && name.starts_with(char::is_uppercase);
    let is_name = is_capitalised
        || (name.starts_with("[[") && name.ends_with("]]"))
        || (name.starts_with(is_ideographic) && name.chars().count() <= 8);
    rest.len() < text.len() && rest.len() <= 80 && name.split_whitespace().count() <= 4 && is_name
}

/// "Ana: …" or "[[Ana]]: …", as in minutes and chats. It may be a topic's label instead, but that cannot be told.
pub fn may_be_dialogue(text: &str) -> bool {
    text.lines().filter_map(|line| line.split_once([':', '：'])).any(|(label, rest)| {
        let name = label.trim_matches([' ', '\t', '*', '_']);
        let is_label = label.len() <= 40
            && rest.starts_with(|c: char| " *_".contains(c) || is_ideographic(c))
            && !rest.trim_matches([' ', '*', '_']).is_empty();
        let is_link = name.starts_with("[[") && name.ends_with("]]");
        let is_capitalised =
            name.split(' ').count() <= 3 && name.split(' ').all(|word| word.starts_with(char::is_uppercase));
        let is_short_han = (2..=3).contains(&name.chars().count()) && name.chars().all(is_ideographic);
        is_label
            && (is_link
                || ((is_capitalised || is_short_han)
                    && !is_listed("labels", name)
                    && Phrase::new(name.into()).terms().next().is_some()))
    })
}
