//! Positions in words that no list holds.

use crate::ranking::assert_wins;
use revenant::text::appraisal::clues;
use revenant::text::phrases::Phrase;
use revenant::text::weights::{self, Weights};

#[test]
fn a_file_of_weights_reads_back_and_counts_a_clue_once() {
    let rows = [(["not", "-ing", ""], [1.5, -0.25]), (["=any", "", ""], [-1.0, 0.0]), (["^", "no", "-"], [0.001, 0.0])];
    let file: String = rows.iter().filter_map(|(clue, row)| weights::line(&weights::name(*clue), *row)).collect();
    let read = Weights::<2>::read(&format!("; A comment.\n{file}"));
    let found = [0, 1, 0, 2].iter().filter_map(|&row| read.row_of(rows[row].0));
    assert_eq!((file.lines().count(), read.sum(found.collect())), (2, [0.5, -0.25]));
}

#[test]
fn a_sentence_has_the_same_clues_however_it_was_typed() {
    let clues_of = |text: &str| {
        let (phrase, mut names) = (Phrase::new(text.into()), Vec::new());
        clues::each(&phrase, |clue| names.push(weights::name(clue)));
        names
    };
    let clean = clues_of("I'm not selling the van, ever.");
    assert!(clean.contains(&"not/-ing/the".to_owned()), "{clean:?}");
    for typed in
        ["I’m not selling the van, ever.", "i'm **not** selling the _van_, ever.", "==I'm not selling the van, ever.=="]
    {
        assert_eq!(clues_of(typed), clean, "{typed}");
    }
}

#[test]
fn a_position_with_no_stock_phrase_beats_a_report_with_more_traces() {
    let reports = [
        "I only had the [[boat]] key and not the padlock one.",
        "My [[boat]] cover is not where I left it, only the rope is.",
    ];
    for position in
        ["No new [[boat]] until the mortgage is paid off.", "The [[boat]] gets sold once the children leave home."]
    {
        assert_wins(position, &reports, "Hauled the [[boat]] out.");
    }
}

#[test]
fn what_was_taken_back_still_ranks_below_a_dull_report() {
    let joke = "I will never set foot on that [[boat]] again. Just kidding.";
    for report in ["The [[boat]] had a little water in it after the rain.", "We took the [[boat]] out on Sunday."] {
        assert_wins(report, &[joke], "Hauled the [[boat]] out.");
    }
}
