//! Text, code, math and links that open and close on one line.

use super::opening::run_of;
use super::{Declined, Skim};
use crate::text::eights;
use smallvec::SmallVec;

/// Ends of lines, `#$%`, `<`, `?`, `[\]` and the backtick. The `=>` and `^_` between them are taken along, which saves two ranges.
const MARKS: [(u8, u8); 4] = [(b'\n', 0x0c), (b'#', b'%'), (b'<', b'?'), (b'[', b'`')];

/// Reads from `start` to the end of its line, and returns that.
pub fn line<'a>(body: &'a str, start: usize, skim: &mut Skim<'a>) -> Result<usize, Declined> {
    let bytes = body.as_bytes();
    let (mut at, mut run) = (start, start);
    let mut brackets = SmallVec::<[usize; 8]>::new();
    loop {
        at = eights::find_in(MARKS, bytes, at);
        let end = match bytes[at..] {
            [] | [b'\n', ..] => {
                skim.text.extend((run < at).then_some(run..at));
                return Ok(at);
            }
            [b'`', ..] => Some(code_end(bytes, at)?),
            [b'$', ..] => Some(math_end(bytes, at)?),
            [b']', b'(', ..] => {
                let opening = brackets.pop().ok_or(Declined)?;
                let is_image = bytes[..opening].ends_with(b"!");
                let end = destination_end(bytes, at + 2)?;
                // Around a link, brackets make no other. A link's text starts a run, where a tag needs no space.
                if (!is_image && !brackets.is_empty()) || bytes[opening + 1] == b'#' {
                    return Err(Declined);
                }
                skim.links.push((opening - usize::from(is_image)..end + 1, body[at + 2..end].into()));
                Some(end + 1)
            }
            [b']', b':', ..] if !bytes[..at].ends_with(b"]") => return Err(Declined),
            [b']', ..] => brackets.pop().and(None),
            [b'[', ..] => {
                brackets.push(at);
                None
            }
            [b'#', ..] if may_touch_emphasis(bytes, at) => return Err(Declined),
            [b'#', ..] => {
                skim.may_have_tags = true;
                None
            }
            [b'%', ..] => {
                skim.may_hide = true;
                None
            }
            [b'?', ..] => {
                skim.may_ask = true;
                None
            }
            [b'=' | b'>' | b'^' | b'_', ..] => None,
            [b'<', b' ', ..] | [b'<', b'-' | b'=' | b'<' | b'0'..=b'9', b' ' | b'\n', ..] => None,
            // At the start of a line, a tag may open a block of HTML.
            [b'<', ..] if at > start => Some(bare_tag_end(bytes, at)?),
            _ => return Err(Declined),
        };
        let Some(end) = end else {
            at += 1;
            continue;
        };
        // A link's definition is found before any code or math in its label.
        if bytes[at] != b']' && bytes[at..end].windows(2).any(|pair| pair == b"]:") {
            return Err(Declined);
        }
        skim.text.extend((run < at).then_some(run..at));
        skim.opaque.extend((bytes[at] != b']').then_some(at..end));
        skim.may_ask |= bytes[at] != b']';
        (at, run) = (end, end);
    }
}

#[inline(never)]
fn code_end(bytes: &[u8], start: usize) -> Result<usize, Declined> {
    let length = run_of(b'`', &bytes[start..]);
    let closing = next_of(bytes, start + length, |byte| byte == b'`')?;
    if run_of(b'`', &bytes[closing..]) == length { Ok(closing + length) } else { Err(Declined) }
}

/// Of `<u>` or `</u>`.
#[inline(never)]
fn bare_tag_end(bytes: &[u8], start: usize) -> Result<usize, Declined> {
    let name = start + 1 + usize::from(bytes.get(start + 1) == Some(&b'/'));
    let end = next_of(bytes, name, |byte| !byte.is_ascii_alphabetic())?;
    if end > name && bytes[end] == b'>' { Ok(end + 1) } else { Err(Declined) }
}

/// Of math between single dollars, with its braces in pairs.
#[inline(never)]
fn math_end(bytes: &[u8], start: usize) -> Result<usize, Declined> {
    const DEEPEST_BRACES: usize = 8;
    let closing = next_of(bytes, start + 1, |byte| byte == b'$')?;
    let math = &bytes[start + 1..closing];
    let depth = math.iter().enumerate().try_fold(0usize, |depth, (at, byte)| match byte {
        b'{' | b'}' if math[..at].ends_with(b"\\") => None,
        b'{' => Some(depth + 1).filter(|&depth| depth <= DEEPEST_BRACES),
        b'}' => depth.checked_sub(1),
        _ => Some(depth),
    });
    let is_tight = [math.first(), math.last()].iter().all(|edge| edge.is_some_and(|&byte| byte > b' '));
    let is_plain = is_tight && depth == Some(0) && !math.ends_with(b"\\") && bytes.get(closing + 1) != Some(&b'$');
    if is_plain { Ok(closing + 1) } else { Err(Declined) }
}

/// Of a destination with no title, and nothing that the parser would rewrite.
#[inline(never)]
fn destination_end(bytes: &[u8], start: usize) -> Result<usize, Declined> {
    let end = next_of(bytes, start, |byte| byte <= b' ' || matches!(byte, b')' | b'(' | b'<' | b'\\' | b';' | 0x7f))?;
    let may_open_a_comment = bytes[start..end].windows(2).any(|pair| pair == b"%%");
    if bytes[end] == b')' && !may_open_a_comment { Ok(end) } else { Err(Declined) }
}

/// Whether emphasis may open before the `#` at `at`, or close in the tag.
#[inline(never)]
fn may_touch_emphasis(bytes: &[u8], at: usize) -> bool {
    let is_in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"_-/".contains(byte);
    let is_inside_a_word =
        |at: usize| [at - 1, at + 1].iter().all(|&at| bytes.get(at).is_some_and(u8::is_ascii_alphanumeric));
    let mut name = bytes[at + 1..].iter().take_while(is_in_name).zip(at + 1..);
    matches!(bytes[..at], [.., b'*' | b'_' | b'~']) || name.any(|(&byte, at)| byte == b'_' && !is_inside_a_word(at))
}

/// On the same line.
fn next_of(bytes: &[u8], from: usize, is_wanted: impl Fn(u8) -> bool) -> Result<usize, Declined> {
    let at = from + bytes[from..].iter().position(|&byte| byte == b'\n' || is_wanted(byte)).ok_or(Declined)?;
    if bytes[at] == b'\n' { Err(Declined) } else { Ok(at) }
}
