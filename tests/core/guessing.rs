//! Past-you guesses the kind of a stance that no listed opening shows, and lets the guess pick only the question.

use crate::voice::{can_say, never_says};
use revenant::text::appraisal::bent::{self, Bent};
use revenant::text::phrases::Phrase;

const RESOLVE: &str = "No more weekends on the boat until the roof is paid for.";

#[test]
fn a_position_has_a_bent_and_a_report_has_none() {
    for (sentence, expected) in [
        (RESOLVE, Bent::Resolve),
        ("Wooden boats are overrated.", Bent::View),
        ("I'm scared the mooring will go up again.", Bent::Worry),
        ("Ana took the boat out on Sunday.", Bent::Other),
        ("", Bent::Other),
    ] {
        assert_eq!(bent::of(&Phrase::new(sentence.into())), expected, "{sentence}");
    }
}

#[test]
fn a_guess_picks_the_question_and_is_never_told_as_a_fact() {
    can_say(RESOLVE, "stick to that?");
    never_says(RESOLVE, &["I made that call", "I drew that line", "the idea", "What would you add"]);
}

#[test]
fn a_hedge_a_habit_and_an_open_matter_are_not_asked_about_as_settled() {
    never_says(&format!("Perhaps n{}", &RESOLVE[1..]), &["stick to", "follow through"]);
    never_says("We'll typically moor the boat by the bridge.", &["turn out", "how it went", "saw things going"]);
    let open = "Topic of the day is whether it makes sense to keep the boat at all.";
    never_says(open, &["still say so", "your mind"]);
    can_say(open, "Did you settle it");
}

#[test]
fn a_question_that_cannot_be_repeated_still_awaits_its_answer() {
    for quote in [
        "What would happen if I sailed nothing but this boat for a year?",
        "second boat - worth it or just more sanding?",
        "I wonder whether Ana and I could share a boat without turning back into children.",
    ] {
        can_say(quote, "Did you settle it, or did it stop mattering?");
        never_says(quote, &["add to that", "still write", "say it differently"]);
    }
}

#[test]
fn what_happens_every_year_is_no_news() {
    let quote = "The boat has been leaking a little more every year.";
    never_says(quote, &["came next", "play out"]);
    can_say(quote, "still");
}
