use crate::world::World;
use revenant::text::{links, sentences};
use std::collections::BTreeSet;

/// What past-you says to one quote, over many seeds.
fn reactions(quote: &str) -> BTreeSet<String> {
    let mut world = World::new("")
        .with("2024-12-20.md", format!("{quote}\n\n#boat"))
        .with("2026-03-01.md", "Paid the deposit on a secret boat. #boat");
    world.occasion.dry_run = true;
    let reaction = |seed| {
        world.occasion.seed = Some(seed);
        world.ghost().entries[0].markdown().lines().last().unwrap().to_owned()
    };
    (0..30).map(reaction).collect()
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
fn a_stance_with_a_condition_is_not_reported_without_it() {
    for quote in [
        "I will never buy a boat, unless Ana comes too.",
        "I will buy a boat; well, maybe not.",
        "If I win I will buy a boat.",
        "I don't really want to own a boat.",
    ] {
        for prose in reactions(quote) {
            assert!(
                !prose.contains("I said I")
                    && !prose.contains("I did not want")
                    && !prose.contains("\"I will never buy a boat\""),
                "{prose}"
            );
        }
    }
}

#[test]
fn the_question_holds_something_of_the_quote() {
    for (quote, own) in [
        ("Sleeping afloat gives me nothing but a sore back.", ["Sleeping afloat", "boat"]),
        ("Lovely to look at, a boat, though the sanding never ends.", ["sanding", "boat"]),
        ("Ein Boot kommt mir nicht ins Haus.", ["Boot", "boat"]),
    ] {
        for prose in reactions(quote) {
            let question = prose.rsplit(". ").next().unwrap();
            assert!(own.iter().any(|words| question.contains(words)), "{prose}");
        }
    }
}

#[test]
fn a_doubtful_cue_does_not_name_the_stance() {
    for (quote, misnomers) in [
        ("I should have sold the boat in the spring.", ["looking ahead", "in mind", "my idea"]),
        ("Ana asked if I will never sell the boat.", ["a line", "the line", "my answer"]),
        ("I like the new quay -- the boat needs a deeper berth.", ["how I felt", "feel", "my mind"]),
    ] {
        for prose in reactions(quote) {
            assert!(!misnomers.iter().any(|words| prose.contains(words)), "{prose}");
        }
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
fn a_list_is_not_cut_short_and_a_verb_is_not_the_subject() {
    for prose in reactions("I am thinking of taking [[Ana]], [[Bo]] and the dog out in the boat.") {
        assert!(!prose.contains("[[Ana]]\""), "{prose}");
    }
    for prose in reactions("Nearly everybody boats to the shop at high water.") {
        assert!(!prose.contains("about #boat") && !prose.contains("on #boat"), "{prose}");
    }
}
