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

/// Stands for a text in a table. It is quicker than a digest for under eight bytes, and no two such texts share one.
#[inline(always)]
pub fn key(text: &str) -> u64 {
    let with_its_length = || packed(text.as_bytes()) | (text.len() as u64) << 56;
    let spread = if text.len() < 8 { spread(with_its_length()) } else { digest(text) };
    // Tables go by the low half.
    spread ^ spread >> 32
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
    let all_wanted = ONES * u64::from(wanted);
    let found = first_where(bytes, 0, |eight| zeros(eight ^ all_wanted));
    (found < bytes.len()).then_some(found)
}

/// Where `wanted`, which is ASCII and not 0, last stands.
#[inline(never)]
pub fn find_last(wanted: u8, bytes: &[u8]) -> Option<usize> {
    let marks = |eight: u64| between(eight, wanted, wanted) & HIGH_BITS;
    let mut rest = bytes;
    while let Some((before, eight)) = rest.split_last_chunk() {
        if let Some(bit) = marks(u64::from_le_bytes(*eight)).checked_ilog2() {
            return Some(before.len() + bit as usize / 8);
        }
        rest = before;
    }
    Some(marks(packed(rest)).checked_ilog2()? as usize / 8)
}

/// The first byte from `from` on whose high bit `marks` sets, or the end. Past the end, it is given zeros.
#[inline(always)]
fn first_where(bytes: &[u8], mut from: usize, marks: impl Fn(u64) -> u64) -> usize {
    let mut rest = bytes.get(from..).unwrap_or_default();
    while let Some((eight, after)) = rest.split_first_chunk() {
        let found = marks(u64::from_le_bytes(*eight));
        if found != 0 {
            return from + found.trailing_zeros() as usize / 8;
        }
        (from, rest) = (from + 8, after);
    }
    bytes.len().min(from + marks(packed(rest)).trailing_zeros() as usize / 8)
}

/// How many bytes from the start surely hold no place that `marks` would set. It is given the eight bytes at a place
/// and those `distance` further on. Where little is found, a turn of the loop costs more than its work, so it takes 32 bytes.
#[inline(always)]
fn clear_of(bytes: &[u8], distance: usize, marks: impl Fn(u64, u64) -> u64) -> usize {
    let blocks = bytes.as_chunks::<32>().0.iter().zip(bytes.get(distance..).unwrap_or_default().as_chunks::<32>().0);
    let eight = |block: &[u8; 32], index: usize| u64::from_le_bytes(block.as_chunks().0[index]);
    let is_clear = |(here, further): &(&[u8; 32], &[u8; 32])| {
        let at = |index: usize| marks(eight(here, index), eight(further, index));
        at(0) | at(1) | at(2) | at(3) == 0
    };
    32 * blocks.take_while(is_clear).count()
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
    let mut from = 0;
    std::iter::from_fn(move || {
        let found = from + place_of(part, &text[from..])?;
        from = found + 1;
        Some(found)
    })
}

#[inline(never)]
fn place_of(part: &[u8], text: &[u8]) -> Option<usize> {
    let (&first, &last) = (part.first()?, part.last()?);
    let (firsts, lasts) = (ONES * u64::from(first), ONES * u64::from(last));
    let marks = |here: u64, further: u64| zeros((here ^ firsts) | (further ^ lasts));
    let (starts, distance) = (text.len().checked_sub(part.len())? + 1, part.len() - 1);
    let mut start = 0;
    while start < starts {
        start += clear_of(&text[start..], distance, marks);
        let block_end = starts.min(start + 32);
        while start < block_end {
            let mut likely = marks(at(text, start), at(text, start + distance));
            while likely != 0 {
                let found = start + likely.trailing_zeros() as usize / 8;
                if text.get(found..).is_some_and(|rest| rest.starts_with(part)) {
                    return Some(found);
                }
                likely &= likely - 1;
            }
            start += 8;
        }
    }
    None
}

/// As [`str::contains`], for short texts.
pub fn occurs_in(part: &str, text: &str) -> bool {
    place_of(part.as_bytes(), text.as_bytes()).is_some()
}

/// Whether a text is all ASCII, and has no byte in the `ranges`. That spares most texts a search for rare marks.
#[inline(always)]
pub fn is_plain_without<const COUNT: usize>(ranges: [(u8, u8); COUNT], text: &str) -> bool {
    let marks = |eight: u64| in_ranges(ranges, eight) | eight & HIGH_BITS;
    first_where(text.as_bytes(), 0, marks) == text.len()
}

/// False only if the two bytes, in either case, nowhere stand side by side.
#[inline(never)]
pub fn may_hold_pair([first, second]: [u8; 2], bytes: &[u8]) -> bool {
    let (firsts, seconds) = ((ONES * u64::from(first)) | CASE_BITS, (ONES * u64::from(second)) | CASE_BITS);
    let marks = |here: u64, next: u64| zeros(((here | CASE_BITS) ^ firsts) | ((next | CASE_BITS) ^ seconds));
    let bytes = &bytes[clear_of(bytes, 1, marks)..];
    let mut carried = 0;
    let mut holds = |eight: u64| {
        let eight = eight | CASE_BITS;
        let before = std::mem::replace(&mut carried, eight >> 56) | eight << 8;
        zeros((before ^ firsts) | (eight ^ seconds)) != 0
    };
    let (eights, rest) = bytes.as_chunks();
    eights.iter().any(|eight| holds(u64::from_le_bytes(*eight))) || holds(packed(rest))
}

/// Sets the high bit of each byte that is 0, and of none before the first.
#[inline(always)]
fn zeros(eight: u64) -> u64 {
    eight.wrapping_sub(ONES) & !eight & HIGH_BITS
}

/// Where the first byte stands that lies in one of the ASCII `ranges`, or the end.
#[inline(always)]
pub fn find_in<const COUNT: usize>(ranges: [(u8, u8); COUNT], bytes: &[u8], from: usize) -> usize {
    first_where(bytes, from, |eight| in_ranges(ranges, eight))
}

/// Whether either byte stands anywhere, where that is rare.
#[inline(always)]
pub fn holds_either(wanted: [u8; 2], bytes: &[u8]) -> bool {
    let [ones, others] = wanted.map(|byte| ONES * u64::from(byte));
    let marks = |eight: u64| zeros(eight ^ ones) | zeros(eight ^ others);
    first_where(bytes, clear_of(bytes, 0, |eight, _| marks(eight)), marks) < bytes.len()
}

#[inline(always)]
fn in_ranges<const COUNT: usize>(ranges: [(u8, u8); COUNT], eight: u64) -> u64 {
    ranges.iter().fold(0, |found, &(first, last)| found | between(eight, first, last)) & HIGH_BITS
}

/// Where the ASCII letters and digits from `start` end, and a hash of them that ignores their case.
#[inline(always)]
pub fn ascii_word(bytes: &[u8], start: usize) -> (usize, u64) {
    rest_of_ascii_word(bytes, start, 0)
}

/// Whether a text is ASCII letters and digits alone.
pub fn is_ascii_word(text: &str) -> bool {
    first_where(text.as_bytes(), 0, not_alphanumeric) == text.len()
}

#[inline(always)]
fn not_alphanumeric(eight: u64) -> u64 {
    !(between(eight | CASE_BITS, b'a', b'z') | between(eight, b'0', b'9')) & HIGH_BITS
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

pub fn mixed(digest: u64, eight: u64) -> u64 {
    spread(spread(digest) ^ eight)
}

#[inline(always)]
fn spread(number: u64) -> u64 {
    (number ^ number >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
