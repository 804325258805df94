//! Hashes of texts and of words.

use super::{CASE_BITS, at, not_alphanumeric, packed};

/// A hash that is the same on every platform. It is never stored, so it is free to change.
pub fn digest(text: &str) -> u64 {
    let (bytes, (eights, rest)) = (text.as_bytes(), text.as_bytes().as_chunks());
    let digest = eights.iter().fold(bytes.len() as u64, |digest, eight| mixed(digest, u64::from_le_bytes(*eight)));
    if rest.is_empty() { digest } else { mixed(digest, at(bytes, bytes.len() - rest.len())) }
}

/// Stands for a text in a table. It is quicker than a digest for under eight bytes, and no two such texts share one.
#[inline(always)]
pub fn key(text: &str) -> u64 {
    let with_its_length = || packed(text.as_bytes()) | (text.len() as u64) << 56;
    let spread = if text.len() < 8 { spread(with_its_length()) } else { digest(text) };
    // Tables go by the low half.
    spread ^ spread >> 32
}

/// Where the ASCII letters and digits from `start` end, and a hash of them that ignores their case.
#[inline(always)]
pub fn ascii_word(bytes: &[u8], start: usize) -> (usize, u64) {
    rest_of_ascii_word(bytes, start, 0)
}

/// As [`ascii_word`], after letters that come to `digest`.
#[inline(always)]
pub fn rest_of_ascii_word(bytes: &[u8], mut end: usize, mut digest: u64) -> (usize, u64) {
    loop {
        let (length, letters) = leading_letters(at(bytes, end));
        (end, digest) = (end + length, mixed(digest, letters));
        if length < 8 {
            return (end, digest);
        }
    }
}

/// How many of the bytes open with ASCII letters and digits, and those alone, in lower case.
#[inline(always)]
pub fn leading_letters(eight: u64) -> (usize, u64) {
    let others = not_alphanumeric(eight);
    let before_first_other = (others >> 7).wrapping_sub(1) & !(others >> 7);
    (others.trailing_zeros() as usize / 8, (eight | CASE_BITS) & before_first_other)
}

pub fn mixed(digest: u64, eight: u64) -> u64 {
    spread(spread(digest) ^ eight)
}

#[inline(always)]
fn spread(number: u64) -> u64 {
    (number ^ number >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
