//! The quick searches find what a plain one does.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use revenant::text::finder::Finder;
use revenant::text::phrases::Phrase;
use revenant::text::text_list::TextList;
use revenant::text::{eights, lines_with_offsets, trimmed};

fn places(part: &[u8], bytes: &[u8]) -> Vec<usize> {
    (0..bytes.len()).filter(|&at| bytes[at..].starts_with(part)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_phrase_is_found_wherever_it_stands(
        phrases in prop::collection::vec("[a 湖]{1,4}|a{7,9}[ b]{0,2}", 0..8),
        text in "([ab 湖\0]|a{8}){0,12}",
    ) {
        let mut found = Finder::new(phrases.iter()).all_in(&text);
        found.sort_by_key(|(number, span)| (*number, span.start));
        let expected = phrases.iter().enumerate().flat_map(|(number, phrase)| {
            places(phrase.as_bytes(), text.as_bytes()).into_iter().map(move |at| (number, at..at + phrase.len()))
        });
        prop_assert_eq!(found, expected.collect::<Vec<_>>());
    }

    #[test]
    fn bytes_are_found_at_any_distance_from_either_end(text in "(([x湖]{0,9}|x{20,70})[nNo,.\0\u{1}-]{0,2}){0,4}") {
        let bytes = text.as_bytes();
        for part in ["n", "\0", "n-", "湖x", "xxxxxxxxxn", "n\0"] {
            prop_assert_eq!(eights::places_of(part, &text).collect::<Vec<_>>(), places(part.as_bytes(), bytes));
        }
        let first_mark = text.find(['\0', ',', '-']).unwrap_or(text.len());
        prop_assert_eq!(eights::find_in([(0, 0), (b',', b'-')], bytes, 0), first_mark);
        prop_assert_eq!(eights::may_hold_pair(*b"n-", bytes), text.to_lowercase().contains("n-"));
        prop_assert_eq!((eights::find(b'n', bytes), eights::find_last(b'n', bytes)), (text.find('n'), text.rfind('n')));
        prop_assert_eq!(eights::holds_either([0, b','], bytes), text.contains(['\0', ',']));
        prop_assert_eq!(eights::is_plain_without([(0, 0), (b',', b'-')], &text), text.is_ascii() && first_mark == text.len());
        prop_assert_eq!(eights::is_ascii_word(&text), bytes.iter().all(u8::is_ascii_alphanumeric));
    }

    #[test]
    fn a_list_gives_back_its_texts(texts in prop::collection::vec("[a湖\0]{0,3}|a{126,129}", 0..5)) {
        let mut list = TextList::default();
        texts.iter().for_each(|text| list.push(text));
        prop_assert_eq!(list.iter().collect::<Vec<_>>(), texts);
    }

    #[test]
    fn lines_and_their_trimming_are_the_standard_ones(text in "[a湖 \n\t\u{b}\u{a0}]{0,20}") {
        prop_assert!(lines_with_offsets(&text).map(|(at, line)| &text[at..at + line.len()]).eq(text.split_inclusive('\n')));
        prop_assert_eq!(trimmed(&text), text.trim());
    }

    #[test]
    fn a_word_is_one_of_a_list_only_as_a_whole(word in "[abAB]{1,3}", list in prop::collection::vec("[abA]{1,4}", 1..6)) {
        prop_assert_eq!(Phrase::new(word.clone()).is_one_of(0, &list.join(" ")), list.iter().any(|listed| listed.eq_ignore_ascii_case(&word)));
    }
}

#[test]
fn a_list_holds_texts_whose_length_is_the_number_of_no_character() {
    let (lengths, mut list) = ([0xd7ff, 0xd800, 0xdfff, 0xe000, 0x1_0000], TextList::default());
    lengths.iter().for_each(|length| list.push(&"a".repeat(*length)));
    assert_eq!(list.iter().map(str::len).collect::<Vec<_>>(), lengths);
}
