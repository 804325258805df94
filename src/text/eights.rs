//! Reads text eight bytes at a time. Byte by byte, finding and hashing words is a quarter of indexing.

use std::cmp::Ordering;

const ONES: u64 = u64::MAX / 0xff;
const HIGH_BITS: u64 = ONES * 0x80;
/// Set in every ASCII digit and small letter.
const CASE_BITS: u64 = ONES * 0x20;

/// A hash that is the same on every platform. It is never stored, so it is free to change.
pub fn digest(text: &str) -> u64 {
    let bytes = text.as_bytes();
    (0..bytes.len()).step_by(8).fold(bytes.len() as u64, |digest, at| mixed(digest, eight_at(bytes, at)))
}

/// The order of `str`, which in wasm compares one byte at a time.
pub fn order(one: &str, other: &str) -> Ordering {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    for at in (0..one.len().min(other.len())).step_by(8) {
        let (first, second) = (eight_at(one, at), eight_at(other, at));
        if first != second {
            return first.swap_bytes().cmp(&second.swap_bytes());
        }
    }
    one.len().cmp(&other.len())
}

/// Where the ASCII letters and digits from `start` end, and a hash of them that ignores their case.
#[inline(always)]
pub fn ascii_word(bytes: &[u8], start: usize) -> (usize, u64) {
    let (mut end, mut digest) = (start, 0);
    loop {
        let eight = eight_at(bytes, end);
        let others = !(between(eight | CASE_BITS, b'a', b'z') | between(eight, b'0', b'9')) & HIGH_BITS;
        let before_first_other = (others >> 7).wrapping_sub(1) & !(others >> 7);
        digest = mixed(digest, (eight | CASE_BITS) & before_first_other);
        end += others.trailing_zeros() as usize / 8;
        if others != 0 {
            return (end, digest);
        }
    }
}

/// With zeros past the end.
#[inline]
fn eight_at(bytes: &[u8], at: usize) -> u64 {
    let rest = &bytes[at..];
    match (rest.first_chunk(), bytes.last_chunk()) {
        (Some(next), _) => u64::from_le_bytes(*next),
        (None, Some(last)) => u64::from_le_bytes(*last).checked_shr(64 - 8 * rest.len() as u32).unwrap_or(0),
        (None, None) => rest.iter().rfold(0, |eight, &byte| eight << 8 | u64::from(byte)),
    }
}

/// Sets the high bit of each byte that lies between two ASCII characters.
fn between(eight: u64, first: u8, last: u8) -> u64 {
    let reaches = |least: u8| (eight & !HIGH_BITS) + ONES * u64::from(0x80 - least);
    reaches(first) & !reaches(last + 1) & !eight
}

pub fn mixed(digest: u64, eight: u64) -> u64 {
    let spread = |number: u64| (number ^ number >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    spread(spread(digest) ^ eight)
}
