//! Reads text eight bytes at a time. Byte by byte, finding and hashing words is a quarter of indexing.

mod finding;
mod hashing;

pub use finding::*;
pub use hashing::*;

use std::cmp::Ordering;

const ONES: u64 = u64::MAX / 0xff;
const HIGH_BITS: u64 = ONES * 0x80;
/// Set in every ASCII digit and small letter.
const CASE_BITS: u64 = ONES * 0x20;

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

/// With zeros past the end.
#[inline(always)]
pub fn at(bytes: &[u8], start: usize) -> u64 {
    bytes[start..].first_chunk().map_or_else(|| near_the_end(bytes, start), |eight| u64::from_le_bytes(*eight))
}

#[inline(never)]
fn near_the_end(bytes: &[u8], start: usize) -> u64 {
    packed(&bytes[start..])
}

/// Up to eight bytes. They are read in pieces that may overlap, which spares a loop.
#[inline(always)]
fn packed(bytes: &[u8]) -> u64 {
    let byte = |at: usize| u64::from(bytes[at]) << (8 * at);
    match (bytes.first_chunk(), bytes.last_chunk()) {
        (Some(first), Some(last)) => {
            u64::from(u32::from_le_bytes(*first)) | u64::from(u32::from_le_bytes(*last)) << (8 * (bytes.len() - 4))
        }
        _ if bytes.is_empty() => 0,
        _ => byte(0) | byte(bytes.len() / 2) | byte(bytes.len() - 1),
    }
}

/// Sets the high bit of each byte that lies between two ASCII characters.
#[inline(always)]
fn between(eight: u64, first: u8, last: u8) -> u64 {
    let reaches = |least: u8| (eight & !HIGH_BITS) + ONES * u64::from(0x80 - least);
    reaches(first) & !reaches(last + 1) & !eight
}

#[inline(always)]
fn not_alphanumeric(eight: u64) -> u64 {
    !(between(eight | CASE_BITS, b'a', b'z') | between(eight, b'0', b'9')) & HIGH_BITS
}
