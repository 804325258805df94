//! Blocks that are marked as someone else's: by quoting syntax, a heading such as "Quotes", a signature or a reference.

use super::{sources, speakers};
use crate::text::frontmatter::{self, Properties};
use crate::text::layout::{self, Block, Layout, Role};
use crate::text::words::is_ideographic;
use crate::text::{Span, covers, eights, merged, overlaps, quotation};
use std::cell::LazyCell;

/// How many paragraphs a quotation may run over.
const LONGEST_QUOTATION: usize = 8;
/// HTML's, Logseq's and forums' quotations.
const QUOTING_MARKS: [(&str, &str); 5] = [
    ("<blockquote", "</blockquote>"),
    ("<q>", "</q>"),
    ("<cite>", "</cite>"),
    ("#+BEGIN_", "#+END_"),
    ("[quote=", "[/quote]"),
];

const ROAMS_QUOTATION: &str = "[[>]]";

/// Which blocks hold someone else's words.
pub fn blocks(body: &str, layout: &Layout) -> Vec<bool> {
    let blocks: &[Block] = &layout.blocks;
    let enclosed = QUOTING_MARKS.map(|(opening, closing)| layout::enclosed(body, &layout.opaque, opening, closing));
    let quoted = merged([enclosed.concat(), merged_clippings(body, layout)].concat());
    let has_references =
        || body.lines().any(|line| citation_length(line.trim_start_matches([' ', '\t', '-', '*'])).is_some());
    let has_references = LazyCell::new(has_references);
    let mut borrowed = vec![false; blocks.len()];
    let mut heads_quotes = vec![false; blocks.len()];
    let mut borrowed_section: Option<u8> = None;
    let mut open_quotation: Option<usize> = None;
    for (index, block) in blocks.iter().enumerate() {
        let text = body[block.span.clone()].trim_end();
        heads_quotes[index] = sources::heads_quotes(text);
        if let Role::Heading(level) = block.role
            && borrowed_section.is_none_or(|outer| level <= outer)
        {
            borrowed_section = heads_quotes[index].then_some(level);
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
        borrowed[index] |= block.role == Role::Quoted
            || borrowed_section.is_some()
            || block.parent.is_some_and(|parent| parent < index && (heads_quotes[parent] || borrowed[parent]))
            || overlaps(&quoted, &block.span)
            || text.starts_with(ROAMS_QUOTATION)
            || eights::occurs_in("://readwise.io/", text)
            || eights::occurs_in("#cite_note", text)
            || (cites_by_number(body, block, layout) && !*has_references)
            || is_signed(text);
        if let Some(previous) = index.checked_sub(1).filter(|_| is_signature(text)) {
            borrowed[previous] = true;
        }
    }
    borrowed
}

/// A note that is merged into another brings its frontmatter along. Each stretch runs to the next such block.
fn merged_clippings(body: &str, layout: &Layout) -> Vec<Span> {
    const FENCE: &str = "\n---\n";
    let opens_with_a_key = |start: &usize| {
        let rest = &body[start + FENCE.len() - 1..];
        rest.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '_').starts_with(':')
    };
    let starts = eights::places_of(FENCE, body).map(|at| at + 1).filter(opens_with_a_key);
    let is_a_block = |start: &usize| {
        let (block, _) = frontmatter::split(&body[*start..]);
        !block.is_empty() && !block.contains("\n\n") && !covers(&layout.opaque, *start)
    };
    let starts: Vec<usize> = starts.filter(is_a_block).chain([body.len()]).collect();
    let is_anothers = |span: &Span| Properties::read(&body[span.clone()]).is_ok_and(|found| found.name_a_source());
    starts.windows(2).map(|pair| pair[0]..pair[1]).filter(is_anothers).collect()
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

/// "Words. — Seneca", "Words. (Seneca, Letters)"
pub fn is_signed(text: &str) -> bool {
    if eights::is_plain_without([(b')', b')'), (b'-', b'-'), (b'~', b'~')], text) {
        return false;
    }
    let follows_a_sentence = |at: usize| {
        text[..at].trim_end_matches(['—', '―', '-', ' ', '\n', '*', '_']).ends_with(['.', '!', '?', '。', '！', '？'])
    };
    let mut dashes = ["—", "–", "―", " -", "~"].iter().filter_map(|dash| eights::places_of(dash, text).last());
    let bracket = text.strip_suffix([')', '）']).and_then(|text| Some((text.rfind(['(', '（'])?, text)));
    dashes.any(|at| follows_a_sentence(at) && is_signature(text[at..].trim_start()))
        || bracket.is_some_and(|(at, text)| follows_a_sentence(at) && is_a_credit(&text[at..]))
}

/// "— Seneca, Letters"
pub fn is_signature(text: &str) -> bool {
    let rest = text.trim_start_matches(['—', '–', '―', '-', '~']);
    rest.len() < text.len() && is_a_credit(rest)
}

fn is_a_credit(text: &str) -> bool {
    let name = text.trim_start_matches([' ', '*', '_', '(', '（']).split([',', '，', '(']).next().unwrap_or_default();
    let is_capitalised = name.split_whitespace().all(|word| word.starts_with(char::is_uppercase) || word.len() <= 3)
        && name.split_whitespace().any(|word| word.starts_with(char::is_uppercase));
    let is_an_arrow = text.starts_with('>');
    let is_name = is_capitalised
        || (name.starts_with("[[") && name.trim_end().ends_with("]]"))
        || (name.starts_with(is_ideographic) && name.chars().count() <= 8)
        || speakers::is_a_person(name);
    text.len() <= 100 && name.split_whitespace().count() <= 4 && is_name && !is_an_arrow
}
