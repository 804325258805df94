//! What a learned model's clues are worth. In its file, each line is a clue's name and then one whole number a column.

use super::eights;
use rustc_hash::FxHashMap;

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

pub struct Weights<const COLUMNS: usize> {
    rows: Vec<[i16; COLUMNS]>,
    row_of: FxHashMap<u64, usize>,
}

impl<const COLUMNS: usize> Weights<COLUMNS> {
    /// `;` starts a comment line.
    pub fn read(file: &str) -> Self {
        let read_row = |(row, line): (usize, &str)| {
            let mut fields = line.split_ascii_whitespace();
            let mut parts = fields.next().unwrap_or_default().split('/');
            let clue = std::array::from_fn(|_| parts.next().unwrap_or_default());
            let numbers = std::array::from_fn(|_| fields.next().and_then(|number| number.parse().ok()).unwrap_or(0));
            ((digest(clue), row), numbers)
        };
        let (row_of, rows) = file.lines().filter(|line| !line.starts_with(';')).enumerate().map(read_row).unzip();
        Self { rows, row_of }
    }

    pub fn row_of(&self, clue: Clue) -> Option<usize> {
        self.row_of.get(&digest(clue)).copied()
    }

    /// A row counts once, however often its clue was found.
    pub fn sum(&self, rows: Vec<usize>) -> [f64; COLUMNS] {
        let mut sums = [0; COLUMNS];
        for row in super::sorted(rows) {
            sums.iter_mut().zip(self.rows[row]).for_each(|(sum, number)| *sum += i32::from(number));
        }
        sums.map(|sum| f64::from(sum) / SCALE)
    }
}

fn digest(clue: Clue) -> u64 {
    let parts = if clue[2].is_empty() { &clue[..2] } else { &clue };
    parts.iter().map(|part| eights::digest(part)).fold(0, eights::mixed)
}
