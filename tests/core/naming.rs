//! Past-you names a plain noun that the quote shares with the current sentence.

use crate::voice::{never_says, reactions_to};

#[test]
fn a_noun_of_both_sentences_is_named_in_place_of_the_tag() {
    for prose in reactions_to("The trailer is a menace on wet roads.", "Took the trailer to the welder.") {
        assert!(prose.contains("the trailer") && !prose.contains("#boat") && !prose.contains("welder"), "{prose}");
    }
}

#[test]
fn a_noun_of_the_setting_is_mentioned_and_not_asked_about() {
    for prose in reactions_to("I will never race again without the trailer.", "Took the trailer to the welder.") {
        let question = prose.rsplit(". ").next().unwrap();
        assert!(!question.contains("trailer") || question.contains("without the trailer"), "{prose}");
    }
}

#[test]
fn a_time_a_relation_and_the_end_of_a_name_are_no_shared_thing() {
    for (quote, now, slip) in [
        ("The morning is no time for a race.", "Spent the morning at the yard.", "about the morning"),
        ("The link between speed and cost is a myth.", "Mended the link on the chain.", "the link."),
        ("**Rotten Wharf** is a poor mooring where the mud never dries.", "Walked down to the wharf.", "with Wharf"),
    ] {
        for prose in reactions_to(quote, now) {
            assert!(prose.contains("#boat") && !prose.contains(slip), "{prose}");
        }
    }
}

#[test]
fn a_link_goes_before_a_shared_noun_and_a_side_remark_names_nothing() {
    let quote = "[[Kestrel]] leaks around the hatches in any swell.";
    let all = reactions_to(quote, "Varnished the hatches.");
    assert!(all.iter().any(|prose| prose.ends_with("about [[Kestrel]] today?")), "{all:#?}");
    for prose in all {
        assert!(!prose.contains("with the hatches") && !prose.contains("about the hatches today"), "{prose}");
    }
    never_says(
        "A longer hull would win more races, but my pride is not ready.",
        &["mentioned my pride", "your pride?"],
    );
}

#[test]
fn a_name_is_cut_neither_too_long_nor_too_short() {
    for (quote, now, slip) in [
        ("The cabin everyone loves is going to be unbearable by July.", "Aired the cabin.", "cabin everyone?"),
        ("I agreed to be treasurer for one year only.", "Re-elected treasurer unopposed.", "mentions treasurer"),
        ("pretty sure the 9 step routine is whats causing it", "Slept well.", "the step routine"),
        ("The goal is to keep water out, where each seam is a risk.", "Slept well.", "explain the goal"),
    ] {
        for prose in reactions_to(quote, now) {
            assert!(!prose.contains(slip), "{prose}");
        }
    }
}

#[test]
fn a_pronoun_that_describes_a_noun_does_not_stand_for_it() {
    never_says("I like the [[keel]] it has.", &["it has"]);
}

#[test]
fn a_month_of_some_year_is_no_thing_to_ask_about() {
    never_says("Very slow going all through [[march 2024]], with many small delays.", &["[[march 2024]]"]);
}
