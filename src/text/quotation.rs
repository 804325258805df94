//! Text inside quotation marks, which may be someone else's.

use super::{Span, eights};

#[derive(Debug, Default)]
pub struct Quotations {
    /// In order, with their marks.
    pub spans: Vec<Span>,
    /// The last one is still open at the end of the text.
    pub left_open: bool,
    /// The first one was opened before the text began.
    pub closes_earlier: bool,
}

pub fn is_opener(mark: char) -> bool {
    closers(mark).is_some()
}

/// The marks that may close an opening mark.
fn closers(opener: char) -> Option<&'static str> {
    Some(match opener {
        '"' | '“' => "\"”",
        '„' => "“”\"",
        '‚' => "‘’'",
        '«' => "»",
        '»' => "«",
        '‹' => "›",
        '＂' => "＂",
        '「' => "」",
        '『' => "』",
        '\'' | '‘' => "'’",
        _ => return None,
    })
}

pub fn find(text: &str) -> Quotations {
    let mut found = Quotations::default();
    if eights::is_plain_without([(b'"', b'"'), (b'\'', b'\'')], text) {
        return found;
    }
    let mut double: Option<(usize, &str)> = None;
    // Kept apart, since most single marks are apostrophes and never close.
    let mut single: Option<usize> = None;
    let is_a_mark =
        |c: char| !c.is_ascii_alphabetic() && (closers(c).is_some() || matches!(c, '”' | '’' | '」' | '』'));
    for (at, mark) in text.char_indices().filter(|&(_, c)| is_a_mark(c)) {
        let end = at + mark.len_utf8();
        let before = text[..at].chars().next_back().unwrap_or(' ');
        let after = text[end..].chars().next().unwrap_or(' ');
        let follows_gap = before.is_whitespace() || "([*_=—–-:".contains(before);
        match double {
            Some((start, closing)) if closing.contains(mark) => {
                found.spans.push(start..end);
                double = None;
            }
            Some(_) => {}
            None if "'‘’".contains(mark) => match single {
                Some(start) if !before.is_whitespace() && !after.is_alphanumeric() => {
                    found.spans.push(start..end);
                    single = None;
                }
                None if follows_gap && mark != '’' && !after.is_whitespace() && !after.is_ascii_digit() => {
                    single = Some(at)
                }
                _ => {}
            },
            // Inches or seconds.
            None if before.is_ascii_digit() && "\"”".contains(mark) => {}
            None if "”」』".contains(mark) || ("\"»".contains(mark) && !follows_gap && after.is_whitespace()) => {
                found.closes_earlier |= found.spans.is_empty();
                found.spans.push(found.spans.last().map_or(0, |last| last.end)..end);
            }
            None => double = closers(mark).map(|closing| (at, closing)),
        }
    }
    if let Some((start, _)) = double {
        found.spans.push(start..text.len());
        found.left_open = true;
    }
    found.spans = super::merged(found.spans);
    found
}

pub const OPENING_MARKS: [char; 5] = ['"', '“', '„', '«', '「'];

/// Without the quotation marks around it.
pub fn unmarked(text: &str) -> &str {
    text.strip_prefix(OPENING_MARKS)
        .map_or(text, |rest| rest.strip_suffix(['"', '”', '“', '»', '」']).unwrap_or(rest))
        .trim()
}

/// On one line, without the marks of a blockquote.
pub fn unquoted(text: &str) -> String {
    text.lines().flat_map(|line| line.trim_start_matches(['>', ' ']).split_whitespace()).collect::<Vec<_>>().join(" ")
}

/// A text without the "— Name" at its end, and that name.
pub fn signed(text: &str) -> (&str, Option<&str>) {
    let dashes = ["—", "―", "–", "--", " - ", "~"].iter().filter_map(|dash| Some((text.rfind(dash)?, dash.len())));
    let parts = dashes.map(|(at, width)| (text[..at].trim(), text[at + width..].trim()));
    let is_signature = |(words, name): &(&str, &str)| {
        (words.is_empty() || words.ends_with(['.', '!', '?', '"', '”', '。']))
            && name.len() <= 100
            && !name.starts_with(char::is_lowercase)
    };
    parts.into_iter().find(is_signature).map_or((text, None), |(words, name)| (words, Some(name)))
}
