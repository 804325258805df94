use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use revenant::text::words::{self, Term};
use revenant::text::{Span, search_terms};
use std::collections::BTreeSet;

const PIECE: &str = r"the|Boats|a|42|[a-c]{7,17}| {1,2}|[,.:'’\]\n]|://|\]\(|\)|é|\x{301}|[帆船的湖]{1,4}|我们|今天|[，。々\x{3400}\x{20000}かカ]";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    /// Two common Han characters are read from their bytes, and one before a rare one is not.
    #[test]
    fn a_han_character_is_one_word_and_its_term_is_the_pair(text in "[帆船湖\u{3400}\u{4000}\u{9fff}\u{20000}]{2,8}") {
        let chars: Vec<char> = text.chars().collect();
        let pairs = chars.windows(2).map(|pair| Some(Term::of_pair(pair[0], pair[1]))).chain([None]);
        let found: Vec<_> = words::of(&text).into_iter().map(|word| (text[word.span].to_owned(), word.term)).collect();
        prop_assert_eq!(found, chars.iter().map(char::to_string).zip(pairs).collect::<Vec<_>>());
    }

    /// The second reading finds its words remembered, and takes the quick way.
    #[test]
    fn the_index_takes_the_terms_that_the_words_have(pieces in prop::collection::vec(PIECE, 0..24)) {
        let (text, mut found) = (pieces.concat(), [Vec::new(), Vec::new()]);
        found.iter_mut().for_each(|terms| search_terms::push(&text, terms));
        let expected: Vec<_> = words::of(&text).iter().filter_map(|word| word.search_term()).collect();
        prop_assert_eq!(found, [expected.clone(), expected]);
    }

    #[test]
    fn a_run_ends_its_last_word(pieces in prop::collection::vec(PIECE, 0..24), step in 1..3usize) {
        let (text, mut runs) = (pieces.concat(), Vec::<Span>::new());
        for some in pieces.chunks(3) {
            let start = runs.last().map_or(0, |last| last.end);
            runs.push(start..start + some.concat().len());
        }
        let runs: Vec<Span> = runs.into_iter().step_by(step).collect();
        let mut found = [Vec::new(), Vec::new()];
        found.iter_mut().for_each(|terms| search_terms::push_runs(&text, &runs, terms));
        let words = runs.iter().flat_map(|run| words::of(&text[run.clone()]));
        let expected: Vec<_> = words.filter_map(|word| word.search_term()).collect();
        prop_assert_eq!(found, [expected.clone(), expected]);
    }

    /// Plain words are read eight bytes at a time, and one before a colon or a dash is not.
    #[test]
    fn a_word_reads_the_same_in_any_case_and_place(
        word in "[a-zA-Z0-9]{1,26}",
        before in "[ @/`{\\[]{0,9}",
        after in prop::sample::select(vec!["", " ", "@", "[", "`", "{", "/", "\u{10}", ":", "—", "  ,  ,  ,  "]),
    ) {
        let found = words::of(&format!("{before}{word}{after}"));
        let slowly = &words::of(&format!("{}:", word.to_lowercase()))[0];
        let found: Vec<_> = found.into_iter().map(|word| (word.span, word.stem, word.term)).collect();
        prop_assert_eq!(found, [(before.len()..before.len() + word.len(), slowly.stem, slowly.term)]);
    }
}

#[test]
fn texts_that_differ_in_one_place_have_different_terms() {
    let texts: Vec<String> = (1..=25)
        .flat_map(|length| (0..length).map(move |place| (length, place)))
        .flat_map(|(length, place)| {
            ('1'..='9').map(move |c| format!("{}{c}{}", "0".repeat(place), "0".repeat(length - place - 1)))
        })
        .collect();
    assert_eq!(texts.iter().map(|text| Term::of(text)).collect::<BTreeSet<_>>().len(), texts.len());
    assert_eq!(texts.iter().map(|text| words::of(text)[0].stem).collect::<BTreeSet<_>>().len(), texts.len());
}

#[test]
fn a_line_with_more_terms_than_there_is_room_for_at_once_loses_none() {
    for (text, count) in [("boat ".repeat(5000), 5000), ("帆船".repeat(2500), 4999)] {
        let mut terms = Vec::new();
        search_terms::push(&text, &mut terms);
        assert_eq!(terms.len(), count);
    }
}
