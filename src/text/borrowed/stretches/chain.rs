//! Weighs every way of dividing a note into the author's sentences and stretches of someone else's.

use super::{Seam, Setting};

/// Where a sentence stands to a stretch. It can stand in several places at once.
#[derive(Clone, Copy)]
pub enum Place {
    TwoBefore,
    Before,
    First,
    Inside,
    Last,
    After,
    TwoAfter,
}

pub const PLACES: usize = 7;
/// As a logarithm. It is finite, so that sums of it stay numbers.
const IMPOSSIBLE: f64 = -1e6;

#[derive(Clone, Debug)]
pub struct Link {
    /// How well the sentence suits each place, as a logarithm.
    pub scores: [f64; PLACES],
    /// Whether it is someone else's, if that is certain.
    pub known: Option<bool>,
    /// False where a quotation or a rule has used up what the sentences above announced.
    pub follows_on: bool,
}

impl Link {
    pub fn new(setting: &Setting, scores: [f64; PLACES]) -> Self {
        Self { scores, known: setting.is_claimed.then_some(false), follows_on: setting.seam != Seam::Broken }
    }
}

/// For each sentence, the chance that it stands in each place.
pub fn chances(links: &[Link]) -> Vec<[f64; PLACES]> {
    // A step leads into each sentence, and one more out of the last. It is indexed by whose words it leaves and enters.
    let steps: Vec<[[f64; 2]; 2]> = (0..=links.len()).map(|at| step(links, at)).collect();
    let mut behind = vec![[0.0, IMPOSSIBLE]];
    for (at, step) in steps.iter().enumerate() {
        behind.push([0, 1].map(|to| add(behind[at][0] + step[0][to], behind[at][1] + step[1][to])));
    }
    let total = behind[steps.len()][0];
    let mut chances = vec![[0.0; PLACES]; links.len()];
    let mut ahead = [0.0, IMPOSSIBLE];
    for (at, step) in steps.iter().enumerate().rev() {
        for (from, to) in [(0, 1), (1, 0), (1, 1)] {
            let chance = libm::exp(behind[at][from] + step[from][to] + ahead[to] - total);
            places(links, at, from, to).for_each(|(index, place)| chances[index][place as usize] += chance);
        }
        ahead = [0, 1].map(|from| add(step[from][0] + ahead[0], step[from][1] + ahead[1]));
    }
    chances
}

fn step(links: &[Link], at: usize) -> [[f64; 2]; 2] {
    let known = links.get(at).map_or(Some(false), |link| link.known);
    let score = |from: usize, to: usize| match known {
        Some(is_borrowed) if usize::from(is_borrowed) != to => IMPOSSIBLE,
        _ => places(links, at, from, to).map(|(index, place)| links[index].scores[place as usize]).sum(),
    };
    [0, 1].map(|from| [0, 1].map(|to| score(from, to)))
}

/// The sentences to which the step into the one at `at` gives a place. 0 is the author, and 1 someone else.
fn places(links: &[Link], at: usize, from: usize, to: usize) -> impl Iterator<Item = (usize, Place)> {
    let is_announced = links.get(at).is_some_and(|link| link.follows_on);
    let offsets: &[(isize, Place)] = match (from, to) {
        (0, 0) => &[],
        (0, _) if is_announced => &[(-2, Place::TwoBefore), (-1, Place::Before), (0, Place::First), (0, Place::Inside)],
        (0, _) => &[(0, Place::First), (0, Place::Inside)],
        (_, 0) => &[(-1, Place::Last), (0, Place::After), (1, Place::TwoAfter)],
        _ => &[(0, Place::Inside)],
    };
    let index = move |offset: isize| at.checked_add_signed(offset).filter(|index| *index < links.len());
    offsets.iter().filter_map(move |&(offset, place)| Some((index(offset)?, place)))
}

/// Of two numbers that are held as logarithms.
fn add(one: f64, other: f64) -> f64 {
    one.max(other) + libm::log1p(libm::exp(-(one - other).abs()))
}
