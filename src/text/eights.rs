//! Reads text eight bytes at a time. Byte by byte, finding and hashing words is a quarter of indexing.

use std::cmp::Ordering;

const ONES: u64 = u64::MAX / 0xff;
const HIGH_BITS: u64 = ONES * 0x80;
/// Set in every ASCII digit and small letter.
const CASE_BITS: u64 = ONES * 0x20;

/// A hash that is the same on every platform. It is never stored, so it is free to change.
pub fn digest(text: &str) -> u64 {
    let (bytes, (eights, rest)) = (text.as_bytes(), text.as_bytes().as_chunks());
    let digest = eights.iter().fold(bytes.len() as u64, |digest, eight| mixed(digest, u64::from_le_bytes(*eight)));
    if rest.is_empty() { digest } else { mixed(digest, at(bytes, bytes.len() - rest.len())) }
}

/// The order of `str`, which in wasm compares one byte at a time.
pub fn order(one: &str, other: &str) -> Ordering {
    let (mut one, mut other) = (one.as_bytes(), other.as_bytes());
    while let (Some((first, rest)), Some((second, other_rest))) = (one.split_first_chunk(), other.split_first_chunk())
        && u64::from_le_bytes(*first) == u64::from_le_bytes(*second)
    {
        (one, other) = (rest, other_rest);
    }
    let differing = one.iter().zip(other).find(|(first, second)| first != second);
    differing.map_or(one.len().cmp(&other.len()), |(first, second)| first.cmp(second))
}

/// Where `wanted` first stands. In wasm, `memchr` reads four bytes at a time and takes long to set out.
#[inline(never)]
pub fn find(wanted: u8, bytes: &[u8]) -> Option<usize> {
    let (eights, rest) = bytes.as_chunks();
    let all_wanted = ONES * u64::from(wanted);
    for (index, eight) in eights.iter().enumerate() {
        let found = zeros(u64::from_le_bytes(*eight) ^ all_wanted);
        if found != 0 {
            return Some(8 * index + found.trailing_zeros() as usize / 8);
        }
    }
    Some(8 * eights.len() + rest.iter().position(|&byte| byte == wanted)?)
}

/// Each place where `wanted` stands.
pub fn find_all(wanted: u8, bytes: &[u8]) -> impl Iterator<Item = usize> + Clone {
    let mut from = 0;
    std::iter::from_fn(move || {
        let found = from + find(wanted, &bytes[from..])?;
        from = found + 1;
        Some(found)
    })
}

/// Each place where `part` starts. For short texts, on which `str::find` spends most of its time setting out.
pub fn places_of(part: &str, text: &str) -> impl Iterator<Item = usize> {
    let (part, text) = (part.as_bytes(), text.as_bytes());
    let first = part.first().copied().unwrap_or_default();
    find_all(first, text).filter(move |&at| text[at..].starts_with(part))
}

/// As [`str::contains`], for short texts.
pub fn occurs_in(part: &str, text: &str) -> bool {
    places_of(part, text).next().is_some()
}

/// False only if `first`, in either case, nowhere stands directly before `second`.
#[inline(never)]
pub fn may_hold_pair([first, second]: [u8; 2], bytes: &[u8]) -> bool {
    let (firsts, seconds) = ((ONES * u64::from(first)) | CASE_BITS, ONES * u64::from(second));
    let mut carried = 0;
    let mut holds = |eight: u64| {
        let before = std::mem::replace(&mut carried, eight >> 56) | eight << 8;
        zeros(((before | CASE_BITS) ^ firsts) | (eight ^ seconds)) != 0
    };
    let (eights, rest) = bytes.as_chunks();
    eights.iter().any(|eight| holds(u64::from_le_bytes(*eight))) || holds(near_the_end(bytes, bytes.len() - rest.len()))
}

/// Sets the high bit of the first byte that is 0, and of none before it.
#[inline(always)]
fn zeros(eight: u64) -> u64 {
    eight.wrapping_sub(ONES) & !eight & HIGH_BITS
}

/// Where the first byte stands that lies in one of the ASCII `ranges`, or the end.
#[inline(always)]
pub fn find_in<const COUNT: usize>(ranges: [(u8, u8); COUNT], bytes: &[u8], mut from: usize) -> usize {
    while from < bytes.len() {
        let eight = at(bytes, from);
        let found = ranges.iter().fold(0, |found, &(first, last)| found | between(eight, first, last)) & HIGH_BITS;
        if found != 0 {
            return bytes.len().min(from + found.trailing_zeros() as usize / 8);
        }
        from += 8;
    }
    bytes.len()
}

/// Where the ASCII letters and digits from `start` end, and a hash of them that ignores their case.
#[inline(always)]
pub fn ascii_word(bytes: &[u8], start: usize) -> (usize, u64) {
    let (mut end, mut digest) = (start, 0);
    loop {
        let eight = at(bytes, end);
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
#[inline(always)]
pub fn at(bytes: &[u8], start: usize) -> u64 {
    bytes[start..].first_chunk().map_or_else(|| near_the_end(bytes, start), |eight| u64::from_le_bytes(*eight))
}

#[inline(never)]
fn near_the_end(bytes: &[u8], start: usize) -> u64 {
    let rest = &bytes[start..];
    match bytes.last_chunk() {
        Some(last) => u64::from_le_bytes(*last).checked_shr(64 - 8 * rest.len() as u32).unwrap_or(0),
        None => rest.iter().rfold(0, |eight, &byte| eight << 8 | u64::from(byte)),
    }
}

/// Sets the high bit of each byte that lies between two ASCII characters.
#[inline(always)]
fn between(eight: u64, first: u8, last: u8) -> u64 {
    let reaches = |least: u8| (eight & !HIGH_BITS) + ONES * u64::from(0x80 - least);
    reaches(first) & !reaches(last + 1) & !eight
}

pub fn mixed(digest: u64, eight: u64) -> u64 {
    let spread = |number: u64| (number ^ number >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    spread(spread(digest) ^ eight)
}
