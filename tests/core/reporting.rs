//! A clause must read as good English inside past-you's sentence.

use crate::voice::{can_say, never_says, reactions, reactions_to};

#[test]
fn an_aside_after_a_comma_is_not_carried_into_a_report() {
    never_says("The boat is the best thing I own, not even close.", &["not even close"]);
    never_says("I hope the boat stays afloat, how embarrassing otherwise.", &["embarrassing"]);
    never_says("The boat takes longer than the bus, abandoning ship.", &["abandoning"]);
    never_says("I want to paint the boat, same colour same brush.", &["same brush"]);
    never_says("I need to sell the boat, gotta be rid of the debt.", &["gotta"]);
    can_say("I need to sell the boat, gotta be rid of the debt.", "I said I needed to sell the boat.");
}

#[test]
fn a_list_or_a_contrast_after_a_comma_is_reported_with_its_clause() {
    can_say("I want to paint the boat, the shed and the fence.", "I wanted to paint the boat, the shed and the fence");
    can_say("A boat is a tool, not a home.", "that a boat is a tool, not a home");
    can_say("In a gale, the boat is safer at sea.", "that in a gale, the boat is safer at sea");
}

#[test]
fn will_becomes_would_after_a_verb_in_the_past() {
    can_say("I worry I'll never finish the boat.", "I worried that I would never finish the boat");
    can_say("I doubt we shall use the boat much.", "I doubted that we would use the boat much");
    can_say("I wonder if the boat will float.", "I wondered if the boat would float");
    can_say("I suspect the boat will be sold.", "that the boat would be sold");
    can_say("I want to put the boat in a new will.", "I wanted to put the boat in a new will");
    can_say("I worry that Mum's will leaves me the boat.", "I wrote that I worry that Mum's will leaves me the boat");
    never_says("Some books will describe a boat as a vessel.", &["would describe"]);
    can_say("I hope the boat will float.", "I wrote that I hope the boat will float");
}

#[test]
fn a_clause_with_a_second_verb_in_the_present_keeps_its_own_tense() {
    for quote in [
        "We will keep the boat until the engine fails.",
        "I have decided to sell the boat once Ana leaves.",
        "I don't want the boat if it means more debt.",
        "I am afraid that the boat will rot if we leave the cover off.",
    ] {
        can_say(quote, &format!("I wrote that {}", quote.replace("We", "we").trim_end_matches('.')));
        never_says(quote, &["would keep", "had decided", "did not want", "was afraid", "Did you keep", "did you keep"]);
    }
    never_says("I have never liked the boat and am too old to pretend.", &["had never"]);
    never_says("Going to paint the boat when the rain stops.", &["was going"]);
    can_say("I will paint the boat before the winter.", "I said I would paint the boat before the winter");
    can_say("I want to build a boat that is light.", "Did you ever build a boat that is light?");
}

#[test]
fn a_plan_that_opens_with_its_terms_is_asked_about_as_a_plan() {
    let iffy = "If the yard offers me the boat, I will take it.";
    can_say(iffy, "\"If the yard offers me the boat\": did it come to that");
    never_says(iffy, &["I would take", "Did it happen", "bring back"]);
    let timed = "When the roof is done, I am going to buy a boat.";
    can_say(timed, "Did you buy a boat?");
    never_says(timed, &["come to that", "bring back", "I was going to"]);
    can_say("This summer I intend to sail less and mend the boat.", "did you sail less and mend the boat?");
    never_says("When the roof is done, I will buy a boat, but not really.", &["Did it happen"]);
    never_says("If the boat sinks, I will be sorry.", &["what did you do"]);
}

#[test]
fn a_manner_of_speaking_is_no_condition_and_a_mood_no_time() {
    for quote in [
        "As long as I live, I will never sell the boat.",
        "If I remember rightly, we decided to sell the boat.",
        "If nothing else, I have decided to keep the boat.",
        "If I am honest, I will never sell the boat.",
    ] {
        never_says(quote, &["come to that", "ever met"]);
    }
    never_says(
        "On bad days I want to sell the boat.",
        &["that you want", "that I want", "still want", "you sell", "the idea"],
    );
    never_says("In theory I will never sell the boat.", &["word I chose", "I did say", "line still hold"]);
}

#[test]
fn a_hurried_line_is_not_reported_without_its_article() {
    never_says("boat was a big mistake", &["that boat was"]);
    can_say("boats are a big mistake", "that boats are a big mistake");
    can_say("the boat is a big mistake", "that the boat is a big mistake");
}

#[test]
fn a_list_of_questions_stays_whole() {
    never_says("I need to decide where to keep the boat, what to pay and who to ask.", &["the boat?", "the boat, or"]);
}

#[test]
fn a_clause_that_only_sets_the_terms_is_not_reported_alone() {
    never_says("Whatever happens to the boat, I will not sell the house.", &["that whatever happens to the boat?"]);
    for prose in reactions("Provided the boat can be fixed, I shall sail in May.") {
        assert!(!prose.contains("read \"Provided the boat can be fixed\""), "{prose}");
    }
    never_says("I am dreading the boat trip, what if I fall in.", &["what if"]);
    never_says("One more leak in the boat and I'm giving up sailing.", &["was giving up", "that I'm giving up"]);
}

#[test]
fn a_linked_title_is_named_with_no_article_that_was_not_its_own() {
    never_says(
        "Drag lowers the [[Speed]] of a boat.",
        &["the [[Speed]] again", "about the [[Speed]]", "mentioned the [[Speed]]"],
    );
    can_say("Ordered wood for the [[Dinghy]] today.", "the [[Dinghy]]");
    can_say("Dull reading about Nansen's [[Polar Boat]] again.", "about Nansen's [[Polar Boat]]");
    never_says("Dull reading about Nansen's [[Polar Boat]] again.", &["about [[Polar Boat]]"]);
    never_says("Out with the crew while Ana's [[Sailing]] tomorrow.", &["Ana's [[Sailing]]"]);
}

#[test]
fn either_note_can_show_whether_an_opening_word_is_a_name() {
    let says = |quote, now, words| reactions_to(quote, now).iter().any(|prose| prose.contains(words));
    assert!(says("Canoes are better than any boat.", "Looked at two canoes.", "that canoes are better"));
    assert!(says("Danes are fond of a boat.", "Sailed with two Danes.", "that Danes are fond"));
    never_says("Danes are fond of a boat.", &["danes"]);
    assert!(!says("Ben is right about the boat.", "Sat on the bench.", "ben is"));
    never_says("Inverness is too far from the boat.", &["inverness"]);
    never_says("Sunday racing is hard on the boat.", &["sunday"]);
    never_says("Lending Ana the boat was daft.", &["that Lending", "that lending ana"]);
}

#[test]
fn what_the_author_used_to_think_is_not_given_without_what_replaced_it() {
    never_says("I used to think a boat was freedom; these days a boat is a chore.", &["was freedom"]);
    never_says("I used to think that a boat is freedom, and a house is a trap.", &["that a house is"]);
}

#[test]
fn a_second_verb_is_not_left_under_do_you_still() {
    never_says("I find the boat restful and would not lend it to anyone.", &["Do you still find"]);
    never_says("I sleep better and am much calmer on the boat.", &["Do you still sleep", "you sleep better and am"]);
}

#[test]
fn an_opening_remark_is_not_taken_for_part_of_the_subject() {
    never_says("Three weeks in and the boat is a shelf.", &["that three weeks in"]);
    never_says("Plan is to sell the boat.", &["that plan is"]);
    never_says("Two years later my boat sits in a field.", &["that two years"]);
}

#[test]
fn a_time_that_meant_something_else_then_is_not_repeated_as_it_stands() {
    never_says("I want to live on a boat eventually.", &["you live on a boat eventually"]);
    never_says("A wooden boat needs a new keel eventually.", &["new keel?"]);
    can_say("I will paint the boat next January.", "I said I would paint the boat the following January");
}

#[test]
fn a_so_that_means_very_is_not_cut_off() {
    for prose in reactions("so over the boat, it's a hole in the water") {
        assert!(!prose.contains("\"over the boat"), "{prose}");
    }
}

#[test]
fn any_other_opener_is_cut_off_before_the_same_words() {
    can_say("But many boats are slow in a calm.", "that many boats are slow in a calm");
    never_says("And good boats are rare on this coast.", &["that and"]);
    never_says("Anyway good boats are rare on this coast.", &["that anyway"]);
}

#[test]
fn a_noun_that_lost_its_article_is_not_asked_about_bare() {
    never_says("Did the sums, boat pays for itself by June.", &["with boat", "about boat", "of boat", "up boat"]);
}

#[test]
fn a_plan_may_be_shared_or_open_with_its_time() {
    can_say("We mean to paint the boat.", "we meant to paint the boat");
    can_say("Next year I will paint the boat.", "I said that in the coming year I would paint the boat");
    can_say("From now on I will row the boat.", "I said that from then on I would row the boat");
}

#[test]
fn not_doing_a_thing_is_a_refusal_only_where_it_is_a_choice() {
    can_say("I am not selling the boat.", "Is that still your answer");
    never_says("I am not paying attention to the boat.", &["drew that line", "your answer"]);
    never_says("Not selling the boat was a mistake.", &["drew that line", "your answer", "I was not selling"]);
    never_says("Never again will the town have a boat.", &["drew that line", "your answer"]);
    never_says("Next year I will not keep the boat.", &["waiting?", "How far", "the idea"]);
    never_says("I am not selling many boat prints.", &["drew that line", "your answer"]);
}

#[test]
fn two_times_are_not_mixed_in_one_report() {
    for (quote, slip) in [
        ("The boat papers need doing this week.", "need doing that week"),
        ("Today we're rowing the boat to the island.", "that that day"),
        ("Painted the boat today with Ana.", "boat that day"),
        ("Sold the boat today to Ana.", "boat that day"),
        ("I've been meaning to paint the boat for some while now.", "had been meaning"),
        ("sold the boat and not replacing it", "I sold the boat and not"),
    ] {
        never_says(quote, &[slip]);
    }
}

#[test]
fn what_held_for_one_occasion_is_not_asked_about_as_lasting() {
    for quote in [
        "I read about the boat in the paper.",
        "The boat surveyor comes on the ninth.",
        "I need to clean the boat before Friday's race.",
        "As I write this I'm on the boat; I have a dry seat.",
        "I already don't want to leave the boat.",
        "I have no use for the boat any more.",
    ] {
        never_says(
            quote,
            &["still read", "still true", "still come", "still want to clean", "still have", "still say"],
        );
    }
    never_says("I wish we had sold the boat.", &["get my wish"]);
}

#[test]
fn a_clause_is_neither_cut_short_nor_run_into_the_next() {
    for (quote, slip) in [
        ("I much prefer the boat, and the car that Ana gave me can rust.", "prefer the boat, and the car"),
        ("ferry is slower than the boat but i get a seat so ferry wins", "Do you still get"),
        ("a boat by xmas or i give up", "that a boat by"),
        ("I speak French on the boat and he speaks English.", "Do you still speak"),
        ("I get twice as much sleep on the boat as I ever did at home.", "on the boat?"),
        ("Buying a boat is something Renée and I want to do once the roof is done.", "that I want to do"),
        ("I believe that if I can't lift the boat alone, I shouldn't own it.", "boat alone."),
        ("I never scrap a boat because it's old", "scrap a boat."),
        ("I love the boat at dawn and can barely stand it at noon.", "Do you still love"),
        ("I didn't bail the boat and I think I probably should have.", "probably should have"),
        ("The boat was good, slow at times but I believe overall sound.", "believe overall"),
        ("getting boat painted the DAY i turn 18", "that getting"),
        ("I have no intention of selling the boat, however many ads Ana leaves on the table.", "that many ads"),
        ("Nothing but mint seems willing to live on the boat.", "that mint"),
        ("Someday I should like to cross the bay by boat with nothing but a small bag.", "with nothing?"),
        ("[[tiller]] nodes with actual text should be moved into the [[boat]] log.", "still node"),
        ("Four cans of diesel should be plenty for the boat.", "thought it should be"),
        ("I stop lending the boat to strangers.", "still stop"),
        ("Cleared the shed so I can paint the boat.", "that I can"),
        ("I have only ever been happy on the boat because of the crew.", "happy on the boat."),
    ] {
        never_says(quote, &[slip]);
    }
}

#[test]
fn a_thing_is_named_without_the_words_that_only_follow_it() {
    for (quote, slip) in [
        ("We will have the leftover soup tonight, so only bread to buy.", "soup tonight"),
        ("When did I last ask my wife something I could not guess?", "wife something"),
        ("me + Ana starting a boat podcast abt old ferries", "podcast abt"),
        ("Otters are my favourite animal and seals are only second now.", "your animal"),
        ("Weekly review done at the kitchen table, inbox down to nine.", "the kitchen table"),
        ("Perhaps should check out the [[Seagull]] manuals as well.", "the [[Seagull]]"),
        ("even as we [[drift]], we'll [[steer]] for home", "about [[drift]]"),
        ("Does that make me a [[snob]] if I say so?", "the [[snob]]"),
        ("In the shed we [[rebuilt the engine]] and went home.", "about [[rebuilt"),
    ] {
        never_says(quote, &[slip]);
    }
}
