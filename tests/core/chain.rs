//! The chances of `stretches::chain`, against a count of every division of a short note.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use revenant::text::borrowed::stretches::chain::{Link, PLACES, Place, chances};

/// Each sentence with a place, when those whose bit is set are someone else's.
fn places(links: &[Link], division: usize) -> Vec<(usize, usize)> {
    let is_borrowed = |at: isize| at >= 0 && division >> at & 1 == 1;
    let mut found = Vec::new();
    for at in (0..links.len() as isize).filter(|&at| is_borrowed(at)) {
        let (opens, closes) = (!is_borrowed(at - 1), !is_borrowed(at + 1));
        let is_announced = opens && links[at as usize].follows_on;
        found.extend([
            (is_announced, at - 2, Place::TwoBefore),
            (is_announced, at - 1, Place::Before),
            (opens, at, Place::First),
            (true, at, Place::Inside),
            (closes, at, Place::Last),
            (closes, at + 1, Place::After),
            (closes, at + 2, Place::TwoAfter),
        ]);
    }
    let held = found.into_iter().filter(|(holds, at, _)| *holds && (0..links.len() as isize).contains(at));
    held.map(|(_, at, place)| (at as usize, place as usize)).collect()
}

#[test]
fn the_chances_are_those_of_all_divisions_counted_one_by_one() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for length in (0..70).map(|round| round % 7) {
        let link = |_| Link {
            scores: std::array::from_fn(|_| random.random_range(-2.0..2.0)),
            known: random.random_bool(0.2).then(|| random.random()),
            follows_on: random.random_bool(0.8),
        };
        let links: Vec<Link> = (0..length).map(link).collect();
        let fits = |division: &usize| {
            links.iter().enumerate().all(|(at, link)| link.known.is_none_or(|known| known == (division >> at & 1 == 1)))
        };
        let (mut counted, mut total) = (vec![[0.0; PLACES]; length], 0.0);
        for places in (0..1 << length).filter(fits).map(|division| places(&links, division)) {
            let weight = places.iter().map(|&(at, place)| links[at].scores[place]).sum::<f64>().exp();
            places.iter().for_each(|&(at, place)| counted[at][place] += weight);
            total += weight;
        }
        for (found, counted) in chances(&links).as_flattened().iter().zip(counted.as_flattened()) {
            assert!((found - counted / total).abs() < 1e-6, "{links:?}");
        }
    }
}

#[test]
fn a_long_note_with_extreme_scores_still_has_chances() {
    let link = |at: usize| Link { scores: [[900.0, -900.0][at % 2]; PLACES], known: None, follows_on: true };
    let found = chances(&(0..5_000).map(link).collect::<Vec<_>>());
    assert!(found.as_flattened().iter().all(|chance| (0.0..1.001).contains(chance)));
}
