//! Synthetic fragments: a premise turned round, a number pushed to an absurd size, the target in an unrelated field.

use super::bag::{Fragment, Relevance};
use super::fragment::Real;
use super::gist::{Gist, Kind};
use super::keywords::Keywords;
use super::original::{Original, opening_of};
use super::sample::below;
use super::vocabulary::WORDS;
use crate::text::words::is_ideographic;
use crate::vault::note::Note;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

const SMALLEST_BAG: usize = 5;
const NUMBERS: [&str; 9] = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

pub fn fragments(real: &[Real], target: &Note, keywords: &Keywords, random: &mut ChaCha8Rng) -> Vec<Fragment> {
    let count = match real.len() {
        0 => SMALLEST_BAG + below(4, random),
        few @ 1..3 => SMALLEST_BAG - few,
        _ => 1 + below(3, random),
    };
    let mut fields: Vec<&str> = WORDS.lines("fields").collect();
    let mut scales: Vec<&str> = WORDS.lines("absurd scales").collect();
    let mut reversals: Vec<&str> = WORDS.lines("reversals").collect();
    let mut bases: Vec<&Real> = real.iter().collect();
    for list in [&mut fields, &mut scales, &mut reversals] {
        list.shuffle(random);
    }
    bases.shuffle(random);
    let own_text = Original::of([target.text()]);
    let is_copied = |text: &str| {
        real.iter().map(|real| &real.original).chain([&own_text]).any(|source| source.is_repeated_by(text))
    };
    let name = format!("“{}”", opening_of(&keywords.name));
    let things: Vec<String> = keywords
        .written()
        .into_iter()
        .filter(|keyword| !keyword.contains(is_ideographic) && !name.to_lowercase().contains(keyword))
        .collect();
    let first_kind = below(3, random);

    let mut made: Vec<Fragment> = Vec::new();
    for (turn, field) in fields.into_iter().enumerate() {
        let scale = scales[turn / 3 % scales.len()];
        // Each real fragment is varied once at most.
        let mut vary = |change: &dyn Fn(&Gist) -> Option<String>| {
            let (place, content) =
                bases.iter().enumerate().find_map(|(place, base)| Some((place, change(&base.gist)?)))?;
            Some((content, bases.remove(place).fragment.relevance))
        };
        let (tag, (content, relevance)) = match (first_kind + turn) % 3 {
            0 => {
                let of_target = || (reversals[turn / 3 % reversals.len()].replace("{}", &name), Relevance::Direct);
                ("inverted", vary(&|gist| gist.inverted.clone()).unwrap_or_else(of_target))
            }
            1 => {
                let thing = things.choose(random).map(|thing| format!(" to deal with “{thing}”")).unwrap_or_default();
                let of_target = || (format!("Needed {name}{thing} {scale}."), Relevance::Direct);
                (
                    "exaggerated",
                    vary(&with_absurd_number).or_else(|| vary(&|gist| at_scale(gist, scale))).unwrap_or_else(of_target),
                )
            }
            _ => {
                let [place, user, purpose] = [0, 1, 2].map(|part| field.split(" | ").nth(part).unwrap_or_default());
                let content = format!("{name} was put to work in {place}, where {user} used it {purpose}.");
                ("transplanted", (content, Relevance::Tangential))
            }
        };
        if !is_copied(&content) && made.iter().all(|other| other.content != content) {
            made.push(Fragment::synthetic(content, relevance, tag));
        }
        if made.len() == count {
            break;
        }
    }
    made
}

/// Only a number that counts something, and so no year, version or time of day.
fn with_absurd_number(gist: &Gist) -> Option<String> {
    let mut words: Vec<&str> = gist.sentence.split(' ').collect();
    let is_count = |pair: &[&str]| {
        (NUMBERS.contains(&pair[0]) || pair[0].parse::<u8>().is_ok_and(|number| number > 1))
            && pair[1].len() > 3
            && pair[1].trim_end_matches(['.', ',']).ends_with('s')
    };
    let place = words.windows(2).position(is_count).filter(|_| !gist.sentence.contains('“'))?;
    words.insert(place + 1, "million");
    Some(words.join(" "))
}

/// Only what is done can be done many times.
fn at_scale(gist: &Gist, scale: &str) -> Option<String> {
    let is_action = matches!(gist.kind, Kind::Verb | Kind::Deed) && gist.inverted.is_some();
    is_action.then(|| format!("{}, {scale}.", gist.sentence.trim_end_matches('.')))
}
