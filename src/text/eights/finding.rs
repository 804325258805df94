//! Searches for bytes and short texts.

use super::{CASE_BITS, HIGH_BITS, ONES, at, between, not_alphanumeric, packed};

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

/// Each place where `wanted` stands.
pub fn find_all(wanted: u8, bytes: &[u8]) -> impl Iterator<Item = usize> + Clone {
    let mut from = 0;
    std::iter::from_fn(move || {
        let found = from + find(wanted, &bytes[from..])?;
        from = found + 1;
        Some(found)
    })
}

/// Where the first byte stands that lies in one of the ASCII `ranges`, or the end.
#[inline(always)]
pub fn find_in<const COUNT: usize>(ranges: [(u8, u8); COUNT], bytes: &[u8], from: usize) -> usize {
    first_where(bytes, from, |eight| in_ranges(ranges, eight))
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

/// As [`str::contains`], for short texts.
pub fn occurs_in(part: &str, text: &str) -> bool {
    place_of(part.as_bytes(), text.as_bytes()).is_some()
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

/// Whether either byte stands anywhere, where that is rare.
#[inline(always)]
pub fn holds_either(wanted: [u8; 2], bytes: &[u8]) -> bool {
    let [ones, others] = wanted.map(|byte| ONES * u64::from(byte));
    let marks = |eight: u64| zeros(eight ^ ones) | zeros(eight ^ others);
    first_where(bytes, clear_of(bytes, 0, |eight, _| marks(eight)), marks) < bytes.len()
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

/// Whether a text is all ASCII, and has no byte in the `ranges`. That spares most texts a search for rare marks.
#[inline(always)]
pub fn is_plain_without<const COUNT: usize>(ranges: [(u8, u8); COUNT], text: &str) -> bool {
    let marks = |eight: u64| in_ranges(ranges, eight) | eight & HIGH_BITS;
    first_where(text.as_bytes(), 0, marks) == text.len()
}

/// Whether a text is ASCII letters and digits alone.
pub fn is_ascii_word(text: &str) -> bool {
    first_where(text.as_bytes(), 0, not_alphanumeric) == text.len()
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

#[inline(always)]
fn in_ranges<const COUNT: usize>(ranges: [(u8, u8); COUNT], eight: u64) -> u64 {
    ranges.iter().fold(0, |found, &(first, last)| found | between(eight, first, last)) & HIGH_BITS
}

/// Sets the high bit of each byte that is 0, and of none before the first.
#[inline(always)]
fn zeros(eight: u64) -> u64 {
    eight.wrapping_sub(ONES) & !eight & HIGH_BITS
}
