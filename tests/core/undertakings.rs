//! Past-you asks what came of a thing that was announced, planned or foretold.

use crate::voice::{can_say, never_says, reactions};

#[test]
fn an_announcement_is_asked_back_without_its_terms_or_asides() {
    for (quote, question) in [
        ("selling the boat, too much upkeep", "Did you end up selling the boat?"),
        ("Not selling the old boat to the yard.", "Did you end up selling the old boat to the yard after all?"),
        ("never sharing a boat w a friend again", "Did you end up sharing a boat with a friend again?"),
        ("Next season I am hiring a crew for the boat.", "Did you end up hiring a crew for the boat?"),
        ("We're building our own boat once the shed is dry.", "Did you end up building your own boat?"),
        ("I'm donating the boat as a prize, the club can have it.", "Did you end up donating the boat as a prize?"),
        ("We will be painting the boat by June.", "Did we end up painting the boat by June?"),
    ] {
        can_say(quote, question);
    }
}

#[test]
fn a_state_a_subject_or_another_persons_act_is_no_announcement() {
    for quote in [
        "Selling the boat was a mistake.",
        "Selling the boat, frankly, was a mistake.",
        "Ana rang, selling the boat at last.",
        "ana is broke, selling her boat",
        "getting tired of the boat",
        "not getting anywhere with the boat",
        "I'm taking care of the boat for Ana.",
        "If I'm selling the boat, the trailer goes too.",
        "It is not as though I'm selling the boat.",
        "Am I selling the boat?",
        "I'm keeping the boat for five more years.",
        "not buying a boat til spring",
        "dad is in a state, selling the boat and moving to spain",
        "I'm letting the crew down on the boat.",
        "I'm not selling enough boats.",
        "I'm not only selling the boat but also the trailer.",
        "Selling price for the boat about 4000.",
        "selling the boat this year would be madness",
        "not selling the boat when i had the chance was stupid",
        "The hardest part will be selling the boat.",
        "In the film last night I'm selling the boat to a walrus.",
        "I'm selling the boat in 2040.",
    ] {
        never_says(quote, &["end up"]);
    }
}

#[test]
fn a_plan_is_asked_about_whatever_stands_around_it() {
    for (quote, act) in [
        ("In 2025 I want to repaint the boat.", " repaint the boat"),
        ("Over the winter I'm going to strip the boat.", " strip the boat"),
        ("Once the loan is cleared I will sell the boat.", " sell the boat"),
        ("I want to bring a boat to this lake, two hulls to begin with.", " bring a boat to this lake?"),
        ("want to row the boat to the lighthouse before im 30", " row the boat to the lighthouse?"),
    ] {
        assert!(
            reactions(quote).iter().any(|prose| prose.split('"').step_by(2).any(|own| own.contains(act))),
            "{quote}"
        );
    }
}

#[test]
fn what_did_you_ever_cannot_hold_is_left_out() {
    for (quote, slip) in [
        ("I hope to goodness the boat is afloat.", "you ever goodness"),
        ("I want to have had lunch on the boat by June.", "want had"),
        ("I should take the boat out sometimes.", "out sometimes?"),
        ("I hope to pay off the boat in three years.", "you pay off"),
        ("I will bring no work onto the boat.", "ever bring no"),
        ("I will row the boat and be home by dark.", "you row the boat and be"),
        ("I will move the boat by 17:00 and then send the bill.", "by 17"),
        ("I think I'll use tar in the end for the boat.", "you use tar in the end"),
        ("I will sell the boat over my dead body, lol.", "you sell the boat"),
        ("I think I could use a bigger boat.", "you use a bigger"),
        ("I should like, just once, to steer the boat.", "told myself"),
        ("We will not moor our own boat again.", "you moor our own"),
    ] {
        never_says(quote, &[slip]);
    }
}

#[test]
fn a_forecast_whose_subject_is_not_found_is_still_asked_about_as_one() {
    can_say("The boat they keep promising us will never be built.", "Did it turn out that way?");
    can_say(
        "In twenty years there will be nobody in this town who can rig a boat.",
        "Are things heading that way so far?",
    );
    never_says("Whoever owns a boat will soon be poor.", &["turn out", "how it went"]);
}

#[test]
fn an_act_is_not_cut_in_the_middle_of_a_phrase() {
    for (quote, slip) in [
        ("I'm selling the boat a week from today.", "a week?"),
        ("I'm selling the boat at the end of next month.", "at the end?"),
        ("I'm selling the boat the day after tomorrow.", "day after?"),
        ("I'm buying a wooden, 20ft boat.", "a wooden?"),
        ("I will give Tom, my brother, the boat if he asks.", "you give Tom"),
        ("I will sell the boat two weeks after Tom leaves, if I can.", "two weeks?"),
        ("I'm selling the boat though.", "though?"),
    ] {
        never_says(quote, &[slip]);
    }
}

#[test]
fn a_rule_is_asked_how_long_it_lasted() {
    can_say("new rule, no beer on the boat", "last?");
    never_says("No more late boat changes from me, whoever is asking.", &["that no more"]);
}

#[test]
fn shorthand_is_written_out_only_where_it_is_sure() {
    can_say("I want to paint the boat w Ana.", "paint the boat with Ana");
    never_says("I want to buy a 60 w panel for the boat.", &["60 with"]);
}
