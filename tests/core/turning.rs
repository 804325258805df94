//! Past-you asks the question that would test a quote, and names its thing as a person would.

use crate::voice::{can_say, never_says, reactions, reactions_to};
use crate::world::World;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn a_forecast_is_asked_back_in_the_past() {
    for (quote, question) in [
        ("The yard will paint the boat and call it new.", "Did the yard paint the boat and call it new?"),
        ("Dad will never agree to sell the boat.", "Did Dad ever agree to sell the boat?"),
        ("My boat won't survive another winter.", "Did your boat survive another winter after all?"),
        ("The boat will be ready by June because the paint is dry.", "Was the boat ready by June?"),
        ("The sails will be useless on the new boat.", "Were the sails useless on the new boat?"),
        ("I fear the boat is going to need a new keel.", "Did the boat need a new keel?"),
        ("My sister and I will paint the boat in May.", "Did you and your sister paint the boat in May?"),
        ("The boat will be ready by June 2025.", "Was the boat ready by June 2025?"),
        ("The boat will cost 2000 pounds by June.", "Did the boat cost 2000 pounds by June?"),
        ("The police will be at the boat by noon.", "Were the police at the boat by noon?"),
        ("The boat will be ready for Ana and I by June.", "Was the boat ready for Ana and you by June?"),
    ] {
        can_say(quote, question);
    }
}

#[test]
fn what_cannot_be_put_into_the_past_is_not_asked_so() {
    for quote in [
        "Some books will describe a boat as a vessel.",
        "He will sell the boat within a year.",
        "The boat will have sunk by the spring.",
        "The boat will always need a new coat of paint.",
        "The yard will paint the boat tomorrow.",
        "The boat will be late and miss the tide.",
        "The yard will say that the boat is rotten.",
        "If the yard will take the boat, good.",
        "The boat will make a fine home, yeah right.",
        "The boat will survive the winter?",
        "The boat will sink if we leave the cover off.",
        "If we do nothing, the boat will rot.",
        "The loan for the boat will be approved provided Jo signs.",
        "The boat will be paid off in 2045.",
        "The boat will need a new deck in five years.",
        "The boat will explode, just kidding.",
        "The boat will be ready by June 2026.",
        "The boat won't be ready until June.",
        "The boat won't be cheap nor easy.",
        "The boat will never sink and never rot.",
        "I am worried about the boat, but the loan will be paid by June.",
    ] {
        never_says(quote, &["Did the", "Did some", "Did he", "Was the"]);
    }
}

#[test]
fn a_forecast_that_is_supposed_doubted_or_another_persons_is_not_owned() {
    for quote in [
        "Ana's bet: the boat will sink by June.",
        "Dad's worry is simple: the boat will sink by June.",
        "Worst case: the boat will sink by June.",
        "Maybe, the boat will sink by June.",
        "The boat will sink by June, but I doubt it.",
        "Should the mooring fail, the boat will sink.",
        "Assuming the loan clears, the boat will be ready by June.",
        "Suppose the rope breaks; the boat will sink.",
        "One more storm, and the boat will sink.",
        "Skip the varnish, and the boat will rot by June.",
    ] {
        never_says(
            quote,
            &["Did the", "Was the", "that the boat", "I expected", "forecast", "predicted", "things going"],
        );
    }
    never_says("The boat will be ready by June, should the yard agree.", &["that the boat", "Was the"]);
    never_says("Without a new keel, the boat will sink.", &["Did the"]);
    never_says("If the boat sinks, we will drown in the bay.", &["Did we"]);
    never_says("I will be ruined if the boat sinks.", &["Were you"]);
}

#[test]
fn a_year_that_has_ended_is_not_still_awaited() {
    never_says("The boat will be ready by June 2025.", &["still"]);
    never_says("The boat is going to need a new deck in five years.", &["still going"]);
}

#[test]
fn a_verb_joined_to_its_subject_leaves_the_subject_as_written() {
    never_says("My sister Ana's been a mess on the boat.", &["ana's"]);
    for prose in reactions_to("ẞ's not ready for the boat again.", "Saw the ß's boat.") {
        assert!(prose.ends_with('?'), "{prose}");
    }
    for prose in reactions_to("Knee's been a mess on the boat.", "Glad my knee's better.") {
        assert!(!prose.contains("that knee"), "{prose}");
    }
}

#[test]
fn a_refusal_a_habit_or_a_doubt_is_no_forecast() {
    for quote in [
        "The boat won't start in the cold.",
        "The cat will sit on the boat for hours.",
        "No way the boat will hold together.",
        "Not sure the boat will hold together.",
    ] {
        never_says(quote, &["Did the", "predicted", "forecast", " bet", "expected"]);
    }
}

#[test]
fn a_joke_in_brackets_or_a_late_condition_is_not_cut_off() {
    for end in [" (not really).", " (not).", " (ha!).", ", as long as the pump runs.", ", or so they claim."] {
        never_says(&format!("The boat is perfectly safe{end}"), &["is perfectly safe", "still perfectly"]);
    }
    never_says("The boat is a money pit I reckon.", &["you reckon"]);
    never_says("Yeah sure, the boat steers perfectly.", &["steers", "steer "]);
}

#[test]
fn what_held_for_one_occasion_is_not_asked_about_with_still() {
    for quote in [
        "The boat is six weeks old.",
        "The boat leaves at noon.",
        "The boat is due on Friday.",
        "The old boat is sold.",
        "The boat is almost finished now.",
        "The boat is late again.",
        "The boat arrives in June.",
        "The boat goes to the yard on 5 May.",
        "The boat goes to the yard on the 20th.",
    ] {
        never_says(quote, &["still"]);
    }
    can_say("The boat leaves every Friday.", "still say that the boat leaves every Friday");
}

#[test]
fn a_subject_gets_back_the_article_that_the_notes_show() {
    let says = |quote, now, words| reactions_to(quote, now).iter().any(|prose| prose.contains(words));
    assert!(says("Knee hurts on the boat.", "Rested my knee.", "that your knee hurts on the boat"));
    assert!(says("Tofu keeps well on the boat.", "A week of tofu.", "that tofu keeps well on the boat"));
    never_says("Knee hurts on the boat.", &["that knee"]);
    never_says("Ring is missing from the boat.", &["that ring"]);
    never_says("Wedding was a disaster on the boat.", &["that wedding"]);
    never_says("Harness is too tight on the boat.", &["that harness"]);
    can_say("Coffee tastes better on the boat.", "that coffee tastes better on the boat");
    can_say("Mum needs a seat on the boat.", "that Mum needs a seat");
    never_says("The gold mine needs a bigger boat.", &["yours"]);
}

#[test]
fn a_complaint_is_no_definition_and_a_lack_no_thing() {
    never_says("The boat is a complete disaster.", &["explain", "understood"]);
    never_says("We cannot afford a boat.", &["the boat"]);
}

#[test]
fn a_state_is_asked_back_with_still() {
    for (quote, question) in [
        ("The boat leaks whenever I load the stern.", "Does the boat still leak whenever you load the stern"),
        ("My boat carries a spare oar.", "Does your boat still carry a spare oar"),
        ("The boat crashes into every wave.", "Does the boat still crash into every wave"),
        ("The boat lies low in the water.", "Does the boat still lie low in the water"),
        ("Our neighbours treat the boat as a bench.", "Do our neighbours still treat the boat as a bench"),
        ("The boat is the only place where I sleep well.", "Is the boat still the only place where you sleep well"),
    ] {
        can_say(quote, question);
    }
    for quote in [
        "A ketch is a boat with two masts.",
        "The boat is not a good investment.",
        "The boat never leaks in a calm.",
        "The boat leaks and needs a new plank.",
        "The boat leaks, and I want to write about it.",
    ] {
        never_says(quote, &["boat still", "ketch still"]);
    }
}

#[test]
fn a_reference_note_foretells_nothing_and_a_journal_with_a_title_does() {
    let is_asked_back = |old: &str| {
        let note = |day: &str, text: &str| format!("---\ndate: {day}\ntags: [loops]\n---\n{text}\n");
        let mut world = World::new("")
            .with("Notes/Loops.md", note("2024-12-20", old))
            .with("Notes/Joins.md", note("2026-03-01", "A join runs one loop inside another."))
            .set("ownFolders", "Notes");
        world.occasion.dry_run = true;
        (0..30).any(|seed| {
            world.occasion.seed = Some(seed);
            let entry = world.ghost().entries[0].markdown().to_owned();
            ["Did ", "turn out", "how it went", "expected"].iter().any(|words| entry.contains(words))
        })
    };
    let forecast = "The outer loop will visit every row of the table.";
    assert!(!is_asked_back(forecast));
    assert!(is_asked_back(&format!("{forecast}\n\nI am tired.")));
}

#[test]
fn any_verb_can_carry_a_statement() {
    can_say("Wet rope rots faster on a closed boat.", "rope rots faster on a closed boat?");
    can_say("Sanding a boat calms the whole day.", "that sanding a boat calms the whole day?");
    can_say("I think more clearly on the boat.", "Do you still think more clearly on the boat");
    can_say("Most mornings I row the boat to work.", "that most mornings you row the boat to work?");
    can_say("Whenever I sail the boat I forget my lunch.", "that whenever you sail the boat you forget your lunch?");
}

#[test]
fn a_subject_that_points_elsewhere_or_lost_its_article_is_not_reported() {
    never_says("They'll sell the boat in the autumn.", &["that they'll"]);
    never_says("That boat is a hole in the water.", &["that that"]);
    never_says("Another leak like this one and we will lose the boat.", &["that another"]);
    for prose in reactions_to("Bilge pump is the weak spot of the boat.", "Mended the bilge pump.") {
        assert!(!prose.contains("that bilge"), "{prose}");
    }
}

#[test]
fn words_that_only_look_like_a_subject_are_not_reported() {
    never_says("no second boat til the first one pays its way", &["that no second"]);
    never_says("doubt Ana sticks with the boat in winter", &["that doubt"]);
    never_says("the boat needs a keel, not sinking another penny into it", &["not sinking"]);
    never_says("Left alone, the boat will rot in a year.", &["that the boat"]);
    never_says("the boat looks like fun, it is not fun", &["looks like fun", "look like fun"]);
}

#[test]
fn a_list_of_verbs_is_not_put_half_into_the_past() {
    never_says(
        "I hate the boat, hate the smell, hate the damp, not renewing",
        &["hated the boat, hate", "still hate the boat, "],
    );
}

#[test]
fn what_should_happen_by_a_date_is_expected_and_not_demanded() {
    never_says("The boat should pay for itself in eight years.", &["insist", "urgent", "it should be"]);
    can_say("Every boat should carry a lamp in winter.", "Would you still insist");
}

#[test]
fn a_thing_is_named_with_the_nouns_and_the_article_that_it_needs() {
    let names = |quote, now, name: &str| {
        let all = reactions_to(quote, now);
        assert!(all.iter().any(|prose| prose.split('"').step_by(2).any(|own| own.contains(name))), "{all:#?}");
    };
    names("Lovely to look at, the big old boat, if slow.", "Sold the boat.", "about the boat");
    names("Twice this week, my fishing boat, and no less.", "Sold the fishing boat.", "about your fishing boat");
    for prose in reactions_to("I will paint the boat shed in May.", "Sold the boat.") {
        assert!(!prose.contains("shed again") && !prose.contains("shed too"), "{prose}");
    }
    never_says("I will launch the boat tomorrow.", &["boat tomorrow"]);
    never_says("We will paint the boat ourselves.", &["about the boat ourselves", "with the boat ourselves"]);
    never_says("My sister and I will paint the boat ourselves.", &["sister paint the boat ourselves"]);
    never_says("Dad will take the boat north.", &["for the boat north", "about the boat north"]);
    for prose in reactions_to("Still on the fence, sadly, as so often.", "Mended the fence.") {
        assert!(!prose.split('"').step_by(2).any(|own| own.contains("the fence")), "{prose}");
    }
}

#[test]
fn a_counted_thing_is_not_named_bare_and_keeps_its_owner() {
    never_says("saving up for boat, no excuses this time", &["about boat", "with boat", "of boat"]);
    never_says("The whole club depends on one boat.", &["about boat", "with boat", "of boat"]);
    never_says("Ana's boat was worse today; it leaked twice.", &["the boat"]);
    never_says("i hate the boat sm, it leaks the entire time", &["boat sm"]);
}

#[test]
fn a_foil_is_no_subject_and_a_condition_is_not_repeated_alone() {
    never_says("It is fast, but unlike [[boat]] it is a kind of raft.", &["understood [[boat]]", "on [[boat]]"]);
    for prose in reactions("Should Ana agree to lend me the money, I will buy the boat.") {
        assert!(!prose.contains("the money\""), "{prose}");
    }
}

const SCRAPS: &str = "I|I'll|we|it's|the|my|a|boat|boat's|boats|[[boat]]|[[old boat]]|[a boat](b.md)|#boat|will|won't|is|going to|be|never|\
    not|think|leaks|sold|selling|sell|if|when|and|that|to|of|by June|every day|Ana|,|;|:|(|)|-|*|船|é|ẞ's|İ|really|should";

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_jumble_gets_a_question_and_no_misquotation(
        scraps in prop::collection::vec(prop::sample::select(SCRAPS.split('|').collect::<Vec<_>>()), 4..12),
    ) {
        let quote = scraps.join(" ").replace(" ,", ",") + ".";
        let mut world = World::new("").with("2024-12-20.md", format!("{quote}\n\n#boat")).with("2026-03-01.md", "Sold the boat. #boat");
        for entry in world.ghost().entries {
            let prose = entry.markdown().lines().last().unwrap();
            prop_assert!(prose.ends_with('?') && !prose.contains("  "), "{}", prose);
            prop_assert!(prose.split('"').skip(1).step_by(2).all(|quoted| quote.contains(quoted) || quoted == "boat"), "{}", prose);
        }
    }
}

#[test]
fn a_thing_is_not_named_with_the_start_of_a_clause_after_it() {
    for (quote, now, cut, whole) in [
        (
            "I suspect that the boat Reza sold me is mostly rust and confidence.",
            "Scraped the boat.",
            "boat Reza",
            "boat Reza sold",
        ),
        (
            "Varifocals make the floor swim; I am going back to two pairs.",
            "Mopped the floor.",
            "floor swim",
            "make the floor swim",
        ),
        (
            "Once the rig contract ends, I'm done with offshore work for good.",
            "Flew out.",
            "contract ends",
            "Once the rig contract ends",
        ),
        ("Would taking the oath mean I've given up on ever going home?", "Flew out.", "oath mean", "oath mean I"),
    ] {
        for prose in reactions_to(quote, now) {
            assert_eq!(prose.matches(cut).count(), prose.matches(whole).count(), "{prose}");
        }
    }
}

#[test]
fn a_clause_keeps_the_reason_that_is_its_point_and_drops_no_question_on_a_second_one() {
    never_says("I only sail with Milan because he owns a boat.", &["with Milan?", "with Milan.", "with Milan,"]);
    never_says("I mostly sail with Milan because he owns a boat.", &["with Milan?", "with Milan.", "with Milan,"]);
    can_say("I want to sell my only boat because the shed is full.", "Is it still true that the shed is full");
    never_says(
        "I keep asking myself whether we sold the boat because we were tired.",
        &["sold the boat?", "sold the boat.", "sold the boat,"],
    );
    never_says("I owe Milan a boat, and the longer I wait the worse it gets.", &["Do you still owe"]);
    can_say("I owe Milan a boat and a new sail.", "Do you still owe Milan a boat and a new sail");
}

#[test]
fn a_time_that_opens_a_report_does_not_run_into_its_subject() {
    can_say("Next winter I am sleeping on a boat.", "the following winter I was sleeping on a boat");
}

#[test]
fn a_time_that_is_someones_own_is_not_moved() {
    can_say("I think our last summer on the boat was the best one.", "our last summer on the boat");
    for owner in ["our", "her", "Ana's"] {
        never_says(&format!("I think the boat made {owner} last summer a happy one."), &["the previous"]);
    }
    never_says("I will show the boat to her next week.", &["next week"]);
}

#[test]
fn a_next_or_last_thing_is_not_called_the_thing() {
    never_says("Our next boat will be electric, assuming the club ever fits chargers.", &["our boat"]);
}

#[test]
fn a_report_puts_back_a_lost_apostrophe() {
    can_say("found a boat that doesnt leak.", "I found a boat that doesn't leak");
    can_say("I like the [[dont]] flag on the boat.", "the [[dont]] flag");
}
