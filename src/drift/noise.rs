//! Synthetic fragments: a premise turned round, a number pushed to an absurd size, the target in an unrelated field.

use super::bag::{Fragment, Relevance};
use super::fragment::{Original, Real};
use super::keywords::{Keywords, WORDS};
use super::sample::below;
use crate::text::fold::shortened;
use crate::text::word_list;
use crate::vault::note::Note;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

const SMALLEST_BAG: usize = 5;
const LONGEST_NAME: usize = 30;

pub fn fragments(real: &[Real], target: &Note, keywords: &Keywords, random: &mut ChaCha8Rng) -> Vec<Fragment> {
    let count = match real.len() {
        0 => SMALLEST_BAG + below(4, random),
        few @ 1..3 => SMALLEST_BAG - few,
        _ => 1 + below(3, random),
    };
    let mut fields: Vec<&str> = word_list::lines(WORDS, "fields").collect();
    let mut scales: Vec<&str> = word_list::lines(WORDS, "absurd scales").collect();
    let mut bases: Vec<&Real> = real.iter().collect();
    fields.shuffle(random);
    scales.shuffle(random);
    bases.shuffle(random);
    let original = Original::of([target.text()].into_iter());
    let name = format!("“{}”", shortened(&keywords.name, LONGEST_NAME));
    let first_kind = below(3, random);

    let mut made: Vec<Fragment> = Vec::new();
    for (turn, field) in fields.into_iter().enumerate() {
        let keyword = keywords.own.choose(random).map(|(_, written)| written.clone());
        let thing = keyword.as_ref().map_or("its main idea".into(), |keyword| format!("“{keyword}”"));
        let (base, scale) = (bases.get(turn), scales[turn % scales.len()]);
        let (content, tag) = match ((first_kind + turn) % 3, base) {
            (0, Some(Real { inverted: Some(inverted), .. })) => (inverted.clone(), "inverted"),
            (0, _) => {
                (format!("Wanted {name} to do the very opposite, and to get rid of {thing} altogether."), "inverted")
            }
            (1, Some(real)) => (exaggerated(&real.opening, scale), "exaggerated"),
            (1, None) => (format!("Needed {name} to deal with {thing} {scale}."), "exaggerated"),
            _ => {
                let [place, user, purpose] = [0, 1, 2].map(|part| field.split(" | ").nth(part).unwrap_or_default());
                (format!("{name} was put to work in {place}, where {user} used it {purpose}."), "transplanted")
            }
        };
        if made.len() < count && !original.is_repeated_by(&content) && made.iter().all(|other| other.content != content)
        {
            let relevance = if tag == "transplanted" {
                Relevance::Tangential
            } else {
                base.map_or(Relevance::Adjacent, |real| real.fragment.relevance)
            };
            made.push(Fragment::synthetic(content, relevance, vec![tag.into()]));
        }
    }
    made
}

/// Its own number, if it has one, grows a hundred thousand times.
fn exaggerated(sentence: &str, scale: &str) -> String {
    match sentence.split(' ').find(|word| word.len() <= 3 && word.parse::<u32>().is_ok_and(|number| number > 0)) {
        Some(number) => sentence.replacen(&format!(" {number} "), &format!(" {number}00000 "), 1),
        None => format!("{sentence} Then it all had to be done {scale}."),
    }
}
