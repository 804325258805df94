//! Parts of speech.

use revenant::text::grammar::noun_phrases;
use revenant::text::phrases::Phrase;
use revenant::text::tagger::lattice::{Lattice, Row};
use revenant::text::tagger::{FINITE, PARTS, Part};

fn part_of(word: &str, sentence: &str) -> Part {
    let phrase = Phrase::new(sentence.into());
    phrase.parts().likeliest(phrase.word_at(sentence.find(word).unwrap()))
}

#[test]
fn a_word_takes_its_part_from_its_neighbours() {
    assert_eq!(part_of("leaks", "The roof leaks in a storm."), Part::Third);
    assert_eq!(part_of("leaks", "The roof has two leaks."), Part::Plural);
    assert_eq!(part_of("painted", "We painted the shed."), Part::Past);
    assert_eq!(part_of("painted", "The shed was painted in May."), Part::Participle);
    assert_eq!(part_of("Ana's", "Ana's boat is red."), Part::Owner);
    assert_eq!(part_of("I’ll", "I’ll row."), Part::Modal);
}

#[test]
fn markup_changes_no_part_and_a_link_is_never_the_verb() {
    let parts = |text: &str| {
        let phrase = Phrase::new(text.into());
        (0..phrase.words.len()).map(|word| phrase.parts().likeliest(word)).collect::<Vec<_>>()
    };
    for marked in ["The [[roof]] leaks in a *storm*.", "The [roof](a/roof.md) **leaks** in a storm."] {
        assert_eq!(parts(marked), parts("The roof leaks in a storm."));
    }
    assert!(!FINITE.contains(&part_of("is", "I reread [[why the sea is blue]] today.")));
}

#[test]
fn the_weights_are_in_the_order_in_which_they_are_searched() {
    let lines = include_str!("../../src/text/tagger/weights.txt").lines();
    let clues: Vec<&str> = lines.map(|line| line.split_once(' ').unwrap().0).collect();
    assert!(clues.len() > PARTS.len() && clues.is_sorted_by(|one, next| one < next));
}

#[test]
fn the_chances_are_those_of_counting_every_way() {
    let row =
        |seed: usize| -> Row { std::array::from_fn(|column| ((seed * 31 + column * 17) % 13) as f32 / 4.0 - 1.5) };
    let (words, after) = ([row(1), row(2), row(3)], std::array::from_fn(|part| row(part + 4)));
    let score = |row: &Row, part: usize| f64::from(PARTS[part].columns().map(|column| row[column]).sum::<f32>());
    let mut odds = [[0.0; PARTS.len()]; PARTS.len()];
    for way in 0..PARTS.len().pow(3) {
        let [a, b, c] = [0, 1, 2].map(|word| way / PARTS.len().pow(word) % PARTS.len());
        let steps = score(&after[a], b) + score(&after[b], c);
        odds[a][b] += (score(&words[0], a) + score(&words[1], b) + score(&words[2], c) + steps).exp();
    }
    let total: f64 = odds.as_flattened().iter().sum();
    let lattice = Lattice::new(&words, &after);
    let is_near = |chance: f32, odds: f64| (f64::from(chance) - odds / total).abs() < 1e-5;
    for (part, pairs) in odds.iter().enumerate() {
        assert!(is_near(lattice.chances(0)[part], pairs.iter().sum()));
        assert!(lattice.chances_of_pairs(1)[part].iter().zip(pairs).all(|(chance, odds)| is_near(*chance, *odds)));
    }
}

#[test]
fn the_noun_of_an_idiom_is_known_by_the_words_before_it() {
    let ends_in_one = |text: &str| {
        let phrase = Phrase::new(text.into());
        noun_phrases::ends_an_idiom(&phrase, phrase.words.len() - 1)
    };
    for text in ["On the fence", "Keep me in the loop", "It compiles on the fly", "It works in practice"] {
        assert!(ends_in_one(text), "{text}");
    }
    for text in ["Mend the fence", "Begin the loop"] {
        assert!(!ends_in_one(text), "{text}");
    }
}
