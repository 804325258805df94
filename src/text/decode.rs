//! From a file's bytes to text, however an editor saved it.

use super::eights;

/// The text of a file with `\n` line endings and no byte-order mark, or `None` if it is neither
/// UTF-8 nor UTF-16 with a mark. Other encodings are not guessed, since a wrong guess would misquote.
pub fn decode(bytes: Vec<u8>) -> Option<String> {
    let is_plain = !matches!(bytes[..], [0xef | 0xfe | 0xff, ..]) && !eights::holds_either([b'\0', b'\r'], &bytes);
    if is_plain { String::from_utf8(bytes).ok() } else { in_any_form(bytes) }
}

#[cold]
#[inline(never)]
fn in_any_form(bytes: Vec<u8>) -> Option<String> {
    let text = match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).ok()?,
    };
    // UTF-16 without a mark is valid UTF-8, full of these.
    (!text.contains('\0')).then(|| text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    if !odd_byte.is_empty() {
        return None;
    }
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}
