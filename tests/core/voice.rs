use crate::world::World;
use revenant::text::{links, sentences};
use std::collections::BTreeSet;
use unicode_normalization::UnicodeNormalization;

/// What past-you says to one quote, over many seeds.
pub fn reactions(quote: &str) -> BTreeSet<String> {
    reactions_to(quote, "Paid the deposit on a secret boat.")
}

pub fn reactions_to(quote: &str, now: &str) -> BTreeSet<String> {
    let mut world =
        World::new("").with("2024-12-20.md", format!("{quote}\n\n#boat")).with("2026-03-01.md", format!("{now} #boat"));
    world.occasion.dry_run = true;
    let reaction = |seed| {
        world.occasion.seed = Some(seed);
        world.ghost().entries[0].markdown().lines().last().unwrap().to_owned()
    };
    (0..30).map(reaction).collect()
}

pub fn can_say(quote: &str, words: &str) {
    let all = reactions(quote);
    assert!(all.iter().any(|prose| prose.contains(words)), "{quote} {all:#?}");
}

pub fn never_says(quote: &str, words: &[&str]) {
    for prose in reactions(quote) {
        let own_words = || prose.split('"').step_by(2);
        assert!(!words.iter().any(|words| own_words().any(|part| part.contains(words))), "{quote} {prose}");
    }
}

#[test]
fn every_reaction_keeps_to_the_form_and_to_the_quote() {
    for quote in [
        "I will never buy a boat.",
        "I have decided to sell my boat, because the mooring is dear.",
        "Maybe I should learn to sail a boat {now}.",
        "I predict that the boat will sink within a year.",
        "I prefer a canoe to any boat.",
        "I think a boat is a hole in the water.",
        "I am worried about the cost of the boat.",
        "Could a boat ever be a home?",
        "I wonder if it is the boat that smells.",
        "The boat had a red sail.",
        "我再也不想买船了，太贵了。",
    ] {
        let all = reactions(quote);
        assert!(all.len() >= 8, "{all:#?}");
        for prose in all {
            let count = sentences::split(&prose, &links::wikilinks(&prose).collect::<Vec<_>>()).len();
            assert!((2..=4).contains(&count) && prose.ends_with('?'), "{prose}");
            assert!(prose.to_lowercase().contains("fourteen months") && prose.contains("[[2026-03-01]]"), "{prose}");
            assert!(prose.split('"').skip(1).step_by(2).all(|quoted| quote.contains(quoted)), "{prose}");
            assert!(!prose.contains("secret") && !prose.contains("  "), "{prose}");
        }
    }
}

#[test]
fn a_plain_stance_is_reported_in_its_own_words() {
    let says = |quote, words| reactions(quote).iter().any(|prose| prose.contains(words));
    assert!(says("I'll never sail my own boat again.", "I said I would never sail my own boat again."));
    assert!(says("I don't want to own a boat.", "I did not want to own a boat."));
    assert!(says("I think a boat is a hole in the water.", "that a boat is a hole in the water"));
}

#[test]
fn every_entry_holds_something_of_the_quote() {
    for (quote, own) in [
        ("Sleeping afloat gives me nothing but a sore back.", "leeping afloat"),
        ("Lovely to look at, a boat, though the sanding never ends.", "Lovely to look at"),
        ("Ein Boot kommt mir nicht ins Haus.", "Boot"),
        ("Two people do not need a dinghy.", "need a dinghy"),
        ("The hull of the boat, at 40% over the quote, cost far more than I like.", "The hull of the boat"),
    ] {
        for prose in reactions(quote) {
            assert!(prose.contains(own), "{prose}");
        }
    }
}

#[test]
fn a_stance_that_cannot_be_reported_still_gets_the_questions_of_its_kind() {
    for (quote, question) in [
        ("I plan to paint the boat next weekend.", "did you let it go?"),
        ("I want to set the boat to `trim = 0` degrees.", "How far did you get?"),
        ("Perhaps I should sell the boat to the club?", "Did you ever sell the boat to the club?"),
        ("Boats that sit in the mud all winter should be tarred twice.", "Was I right?"),
        ("I am worried about the boat today.", "Was I right to worry?"),
    ] {
        let all = reactions(quote);
        assert!(all.iter().any(|prose| prose.ends_with(question)), "{all:#?}");
    }
}

#[test]
fn a_markdown_link_is_neither_cut_in_two_nor_spoken_as_a_path() {
    let mut world = World::new("")
        .with("2024-12-20.md", "We can rig a [Ketch](../boats/ketch.md) for one person to sail alone.")
        .with("2026-03-01.md", "Rigged the [Ketch](../boats/ketch.md) by myself.");
    world.occasion.dry_run = true;
    for seed in 0..20 {
        world.occasion.seed = Some(seed);
        let summary = world.ghost();
        let prose = summary.entries[0].markdown().lines().last().unwrap();
        assert!(!prose.contains(".md") && !prose.contains("\"for one person"), "{prose}");
    }
}

#[test]
fn a_question_is_not_reported_as_a_statement_unless_only_its_aside_asks() {
    never_says("The boat should be cheaper? :)", &["that the boat should be cheaper"]);
    can_say("The boat should be cheaper -- the mast is old (or is it?).", "that the boat should be cheaper");
}

#[test]
fn the_question_can_ask_the_stance_back() {
    for (quote, question) in [
        ("Anyway, I am happy with my boat, and so is Ana.", "Are you still happy with your boat"),
        ("The quay is full, so I plan to moor the boat upstream.", " moor the boat upstream"),
        ("The boat should carry a spare oar.", "that the boat should carry a spare oar?"),
        ("I don't sail the boat when I am tired.", "that you don't sail the boat when you are tired?"),
        ("A [Ketch](ketch.md) is a boat with two masts.", "that a Ketch is a boat with two masts"),
    ] {
        let all = reactions(quote);
        let asks = |prose: &String| prose.rsplit(". ").next().unwrap().contains(question);
        assert!(all.iter().any(asks), "{all:#?}");
    }
}

#[test]
fn the_current_note_is_credited_only_with_what_it_does() {
    for prose in reactions_to("I will never sell the boat.", "A boat is a small vessel.") {
        assert!(!["news", "story", "more to tell"].iter().any(|words| prose.contains(words)), "{prose}");
    }
    for prose in reactions("I will never learn to swim properly.") {
        assert!(["tag #boat", "under #boat", "used #boat"].iter().any(|words| prose.contains(words)), "{prose}");
    }
}

#[test]
fn a_day_is_reported_as_seen_from_later() {
    for (quote, told) in [
        ("I will launch the boat tomorrow.", "I would launch the boat the next day."),
        ("I plan to paint the boat next weekend.", "I planned to paint the boat the following weekend."),
        ("I want to haul the boat out in the last week of term.", "haul the boat out in the last week of term"),
    ] {
        let all = reactions(quote);
        assert!(all.iter().any(|prose| prose.contains(told)), "{all:#?}");
        assert!(!all.iter().any(|prose| prose.contains("tomorrow") || prose.contains("next weekend")), "{all:#?}");
    }
}

#[test]
fn the_question_can_test_the_reason_or_the_obstacle() {
    for (quote, question) in [
        ("I have decided to sell my boat, because the mooring is too dear.", "still true that the mooring is too dear"),
        ("I will never live on a boat, because I need to stand up straight.", "Do you still need to stand up straight"),
        ("I want to varnish the boat, but my shed is too damp.", "that your shed is too damp"),
    ] {
        let all = reactions(quote);
        assert!(all.iter().any(|prose| prose.contains(question)), "{all:#?}");
    }
}

#[test]
fn each_kind_of_plain_clause_gets_its_own_question() {
    for (quote, question) in [
        ("I identify every boat by its sail.", "Do you still identify every boat by its sail"),
        ("I rowed the boat across the whole bay.", "What came of that?"),
        ("A ketch is a boat with two masts.", "explain a ketch"),
    ] {
        let all = reactions(quote);
        assert!(all.iter().any(|prose| prose.contains(question)), "{all:#?}");
    }
}

#[test]
fn the_i_that_a_diary_leaves_out_is_put_back() {
    can_say("Bought a second mast for the boat.", "I bought a second mast for the boat");
    can_say("Had a long argument about the boat.", "I had a long argument about the boat");
    can_say("Experimenting with a junk rig on the boat.", "Are you still experimenting with a junk rig");
    can_say("Consider moving the boat to the river.", "Did you ever consider moving the boat to the river?");
    can_say("Not sure if the boat is worth a new keel.", "Do you know by now if the boat is worth a new keel?");
}

#[test]
fn more_shapes_of_statement_are_asked_back() {
    can_say("It is hard to heat a boat in winter.", "that it is hard to heat a boat in winter?");
    can_say("A tarp prevents rot on a wooden boat.", "that a tarp prevents rot on a wooden boat?");
    can_say("The best way to dry a boat is a fan.", "that the best way to dry a boat is a fan?");
    can_say("A boat is *never* a good investment.", "that a boat is never a good investment?");
    can_say("The boat should log its `depth` each hour.", "that the boat should log its `depth` each hour?");
}

#[test]
fn a_quote_that_cannot_be_reported_is_asked_about_by_the_things_it_joins() {
    let all = reactions("Back on the [[Kestrel]] at last, thanks to a new bilge pump and the [[harbour master]].");
    let joins = |prose: &&String| {
        ["[[Kestrel]]", "[[harbour master]]"].iter().all(|name| prose.rsplit(". ").next().unwrap().contains(name))
    };
    assert!(all.iter().filter(joins).count() > all.len() / 2, "{all:#?}");
    never_says("A fine evening on the water with [[Ana]] and [[Bo]].", &["[[Ana]] and [[Bo]]", "think of [[Bo]]"]);
}

#[test]
fn a_linked_thing_that_has_an_owner_or_an_adjective_keeps_an_article() {
    for quote in [
        "The old [[dinghy]] has another five years in her, if that.",
        "Father's [[dinghy]] is, to my mind, a menace.",
        "That [[dinghy]] will never win, mark my words.",
        "Kicking myself for buying a second-hand [[dinghy]], honestly.",
        "No [[dinghy]] for me, ever, thank you.",
        "Nobody rows like that in their [[dinghy]], surely.",
    ] {
        can_say(quote, "the [[dinghy]]");
        never_says(quote, &["about [[dinghy]]", "of [[dinghy]]", "with [[dinghy]]"]);
    }
    for quote in [
        "My crew bought [[rum]], I hear.",
        "Odd that [[rum]] is so dear.",
        "The crew likes [[rum]], more or less.",
        "Odd, the way [[rum]] warms a cold deck.",
    ] {
        never_says(quote, &["the [[rum]]"]);
    }
}

#[test]
fn a_regret_is_no_plan_whatever_adverb_it_holds() {
    for quote in ["I should never have sold the boat.", "I should simply have sold the boat."] {
        never_says(quote, &["told myself", "still waiting", "smallest step"]);
    }
}

#[test]
fn a_clause_keeps_a_reason_that_an_adverb_leads_to_and_loses_its_capital() {
    never_says("I decline to sell the boat merely because it leaks.", &["merely.", "merely?"]);
    never_says("Once Mama is well, I am going back to the boat for good.", &["that Once"]);
}

#[test]
fn a_report_has_a_capital_i_and_no_groan() {
    can_say("i wish i had kept the boat ugh", "I wished I had kept the boat.");
    can_say("i want to reread [[why i sail]] on the boat", "reread [[why i sail]]");
}

#[test]
fn a_stance_in_another_language_gets_the_questions_of_its_kind() {
    for (quote, question) in [
        ("Ich habe beschlossen, das Boot im Herbst zu verkaufen.", "decide the same way?"),
        ("Je refuse de vendre le bateau à mon voisin.", "Is that still your answer"),
        ("Me preocupa el precio del amarre para el barco.", "Was I right to worry?"),
        ("Pretendo pintar o barco antes do inverno.", "How far did you get?"),
        ("我认为木船比铁船更耐用。", "Was I right?"),
        ("来年、船を売ることにした。", "decide the same way?"),
    ] {
        can_say(quote, question);
    }
    for quote in [
        "Wenn ich mich weigere, verkauft sie das Boot.",
        "¿Prefiero de verdad el barco a la casa?",
        "如果我决定卖船，她会很难过。",
    ] {
        never_says(quote, &["that line", "that call", "decision", "felt", "feel"]);
    }
}

#[test]
fn a_worry_or_a_hope_may_have_its_author_as_subject() {
    can_say("I worry that I spend too much on the boat.", "Do you still worry that you spend too much on the boat");
    can_say("I hope we can keep the boat.", "I hope we can keep the boat");
    can_say("I think jonas is the best skipper ive met.", "the best skipper you've met?");
}

#[test]
fn any_listed_opening_may_lack_its_i() {
    can_say("Have decided to sell the boat in spring.", "Would you still choose to sell the boat in spring?");
    can_say("Must book a berth for the boat.", "Did you ever book a berth for the boat?");
    can_say("Bit worried that the boat is too heavy.", "Are you still worried that the boat is too heavy");
    can_say("Much prefer a boat with a tiller.", "Do you still prefer a boat with a tiller");
    can_say("Sticking with the old boat, the new ones are too dear.", "still sticking with the old boat?");
}

#[test]
fn a_plan_with_a_condition_is_asked_about_and_not_reported() {
    for quote in ["If the bonus comes, I will paint the boat.", "I will paint the boat, if the bonus comes."] {
        can_say(quote, "Did you ever paint the boat?");
        never_says(quote, &["I would paint"]);
    }
    never_says("If I sell the boat, Ana will be glad.", &["id you sell", "ever sell", "want to sell"]);
}

#[test]
fn a_set_phrase_gives_its_kind_to_words_that_cannot_be_reported() {
    can_say("From now on the boat comes out of the water every October.", "Did that last?");
    can_say("Lovely hull, and I give it until summer before that boat is for sale.", "Would you make the same bet");
    can_say("She will never sell that boat, whatever the yard offers.", "Did it turn out that way?");
    can_say("My bet is the boat will outlast the car.", "I predicted that the boat would outlast the car");
    for doubtful in [
        "Maybe from now on the boat comes out of the water every October.",
        "From now on the boat comes out of the water every October?",
        "The yard painted the boat by summer.",
        "The boat is lit by Christmas lights.",
        "The boat club could not pay me this month.",
        "No matter what I try, the boat leaks.",
        "The boat is a mile from here on the left.",
        "The boat has been a wreck for as long as I can remember.",
        "In future releases the boat app supports maps.",
    ] {
        let of_a_rule = ["last", "lapse", "going to be", "to the test", "long run"];
        never_says(
            doubtful,
            &[&of_a_rule[..], &["turn out", "how it went", "things going", "that line s", "drew"]].concat(),
        );
    }
}

#[test]
fn a_name_of_one_letter_keeps_its_capital() {
    can_say("R is a poor language for a boat log.", "that R is a poor language");
}

#[test]
fn a_mention_is_named_as_the_old_note_wrote_it() {
    let mut world = World::new("")
        .with("2024-12-20.md", "I will never eat out on a weekday again. Sat by the canteens for an hour.")
        .with("2026-03-01.md", "Canteen again, with chips.")
        .set("mentions", "true");
    let entry = world.ghost().entries[0].markdown().to_owned();
    assert!(entry.contains(" *canteens*"), "{entry}");
}

#[test]
fn taking_one_thing_over_any_other_is_a_preference() {
    can_say("I will take a wooden boat over any plastic one.", "Do you still feel that way?");
    can_say("I will take the boat over to the yard.", "Did you ever take the boat over to the yard?");
}

#[test]
fn an_accent_stored_apart_from_its_letter_changes_no_reaction() {
    for quote in [
        "I will never moor the boat by the café again.",
        "No more weekends on the boat until the café is paid for.",
        "Je ne rachèterai jamais de bateau à voile.",
    ] {
        let decomposed = reactions(&quote.nfd().collect::<String>());
        let composed: BTreeSet<String> = decomposed.iter().map(|prose| prose.nfc().collect()).collect();
        assert_eq!(composed, reactions(quote));
    }
}

#[test]
fn neither_the_story_before_a_position_nor_an_order_after_it_is_reported_as_the_claim() {
    for (quote, words) in [
        ("My father always paid everything in cash and I will do the same.", "that my father"),
        ("Cold water swimming is just showing off, give me a heated pool and a lane rope.", "was just showing off"),
    ] {
        let all = reactions(quote);
        assert!(all.iter().all(|prose| !prose.contains(words)), "{all:#?}");
    }
}
