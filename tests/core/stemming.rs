//! Stems are those of Snowball's own code.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use revenant::text::words::{self, Term};
use rust_stemmers::{Algorithm, Stemmer};

const STARTS: &str = "a y i ay by ye ow hop hopp luxuri troubl gener commun arsen concept nation boy saw fix \
    inn out cann herr earr proc exc succ sk d l t id gent ug ear on sing new how atl cosm bi and straß øl bø 2n";
const ENDINGS: &str = "s es ss us sses ies ied e y ly ed eed edly eedly ing ingly at bl iz l ll os as \
    tional ational enci anci abli entli izer ization ation ator alism aliti alli fulness ousli ousness iveness iviti \
    biliti bli ogi logi fulli lessli li alize icate iciti ical ful ness ative al ance ence er ic able ible ant ement ment \
    ent ism ate iti ous ive ize ion sion is";

fn agrees(word: &str) -> bool {
    words::of(word)[0].stem == Term::of(&Stemmer::create(Algorithm::English).stem(word))
}

#[test]
fn any_two_endings_come_off_as_they_should() {
    let endings = || ENDINGS.split(' ').chain([""]);
    for start in STARTS.split(' ') {
        for word in endings().flat_map(|first| endings().map(move |second| [start, first, second].concat())) {
            assert!(agrees(&word), "{word}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn so_do_those_of_any_word(word in "[a-zaeiyyßж]{1,9}(at|ic|al|ful|is|iz|ion|ent|ous|log|it|er|ed|ing|li|[a-z]){0,4}") {
        prop_assert!(agrees(&word));
    }
}
