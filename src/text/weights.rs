//! What a learned model's clues are worth. In its file, each line is a clue's name and then one whole number a column.

use super::{eights, lines_with_offsets};
use nohash_hasher::IntMap;
use std::cmp::Ordering;

/// Up to three parts, none with a space or a slash.
pub type Clue<'a> = [&'a str; 3];

/// Each number in a file is this many times its weight.
const SCALE: f64 = 100.0;

pub fn name(clue: Clue) -> String {
    clue.join("/").trim_end_matches('/').into()
}

/// The line of a clue, unless it is worth nothing.
pub fn line<const COLUMNS: usize>(name: &str, weights: [f64; COLUMNS]) -> Option<String> {
    let row = weights.map(|weight| (weight * SCALE).round() as i16);
    (row != [0; COLUMNS]).then(|| format!("{name} {}\n", row.map(|number| number.to_string()).join(" ")))
}

/// What follows a clue's name in a file that is sorted by name. Searched where it lies, such a file costs no time to load.
pub fn find<'a>(file: &'a str, clue: &str) -> Option<&'a str> {
    let mut lines = file.as_bytes();
    let (clue, mut skipped) = (clue.as_bytes(), 0);
    while !lines.is_empty() {
        let start = eights::find_last(b'\n', &lines[..lines.len() / 2]).map_or(0, |end| end + 1);
        let name_end = start + eights::find(b' ', &lines[start..])?;
        let end = || Some(name_end + eights::find(b'\n', &lines[name_end..])?);
        match clue.cmp(&lines[start..name_end]) {
            Ordering::Less => lines = &lines[..start],
            Ordering::Equal => return file.get(skipped + name_end..skipped + end()?),
            Ordering::Greater => {
                let next = end()? + 1;
                (lines, skipped) = (&lines[next..], skipped + next);
            }
        }
    }
    None
}

/// From the log odds of outcomes that rule each other out.
pub fn chances<T: AsMut<[f32]>>(mut numbers: T) -> T {
    let log_odds = numbers.as_mut();
    let most = log_odds.iter().copied().fold(f32::MIN, f32::max);
    log_odds.iter_mut().for_each(|number| *number = libm::expf(*number - most));
    let total: f32 = log_odds.iter().sum();
    log_odds.iter_mut().for_each(|number| *number /= total);
    numbers
}

pub struct Weights<const COLUMNS: usize> {
    rows: Vec<[i16; COLUMNS]>,
    row_of: IntMap<u64, usize>,
}

impl<const COLUMNS: usize> Weights<COLUMNS> {
    /// `;` starts a comment line.
    pub fn read(file: &str) -> Self {
        let count = eights::find_all(b'\n', file.as_bytes()).count();
        let mut weights = Self {
            rows: Vec::with_capacity(count),
            row_of: IntMap::with_capacity_and_hasher(count, Default::default()),
        };
        for (_, line) in lines_with_offsets(file).filter(|(_, line)| !line.starts_with(';')) {
            let (mut name, numbers) = cut_at(b' ', line);
            let clue = std::array::from_fn(|_| {
                let part;
                (part, name) = cut_at(b'/', name);
                part
            });
            weights.row_of.insert(digest(clue), weights.rows.len());
            weights.rows.push(row(numbers));
        }
        weights
    }

    #[inline(never)]
    pub fn row_of(&self, clue: Clue) -> Option<usize> {
        self.row_of.get(&digest(clue)).copied()
    }

    /// A row counts once, however often its clue was found.
    pub fn sum(&self, rows: Vec<usize>) -> [f64; COLUMNS] {
        let (mut sums, mut counted) = ([0; COLUMNS], vec![0u64; self.rows.len().div_ceil(64)]);
        for row in rows {
            let is_new = i32::from(counted[row / 64] >> (row % 64) & 1 == 0);
            counted[row / 64] |= 1 << (row % 64);
            sums.iter_mut().zip(&self.rows[row]).for_each(|(sum, number)| *sum += is_new * i32::from(*number));
        }
        sums.map(|sum| f64::from(sum) / SCALE)
    }
}

/// Before and after the first `mark`.
fn cut_at(mark: u8, text: &str) -> (&str, &str) {
    eights::find(mark, text.as_bytes()).map_or((text, ""), |at| (&text[..at], &text[at + 1..]))
}

/// Byte by byte, since splitting and parsing thousands of lines would hold up the start.
fn row<const COLUMNS: usize>(numbers: &str) -> [i16; COLUMNS] {
    let (mut row, mut column, mut sign) = ([0; COLUMNS], 0, 1);
    for byte in numbers.bytes() {
        match byte {
            b' ' => (column, sign) = (column + 1, 1),
            b'-' => sign = -1,
            b'0'..=b'9' => row[column] = 10 * row[column] + sign * i16::from(byte - b'0'),
            _ => {}
        }
    }
    row
}

#[inline(always)]
fn digest([first, second, third]: Clue) -> u64 {
    // Odd factors keep each key whole, and tell the parts apart.
    eights::key(first) ^ eights::key(second).wrapping_mul(0x9e37_79b9) ^ eights::key(third).wrapping_mul(0x85eb_ca6b)
}
