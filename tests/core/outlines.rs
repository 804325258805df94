//! A day's note holds several subjects, and a tag or link speaks for its own part of it.

use crate::world::{World, quotable, quotes, topics};
use revenant::engine::{Answer, Command};
use revenant::ghost::GhostOptions;
use revenant::thinking::summary::Outcome;

const MILD: &str = "A terrier would suit the flat better than a collie";
const FIRM: &str = "I will never cook on a Sunday again, because it ruins the whole weekend";

/// In a shape, `@` is on the topic and `&` is a stronger position on another.
fn world(shape: &str, now: &str) -> World {
    World::new("").with("2025-01-14.md", shape.replace('@', MILD).replace('&', FIRM)).with("2026-03-01.md", now)
}

#[test]
fn a_sentence_on_the_topic_beats_a_stronger_one_on_another() {
    let (tagged, linked) = ("- went to see a litter #dog", "- [[Dog]]\n\t- went to see a litter");
    for (shape, now) in [
        ("- @ #dog\n- & #food", tagged),
        ("- & #food\n- bins\n- @ #dog", tagged),
        ("- @ #dog\n- &", tagged),
        ("@. #dog\n\n&. #food", tagged),
        ("#food &.\n\n#dog @.", tagged),
        ("## #food\n&.\n\n## #dog\n@.", tagged),
        ("---\ntags: [dog, food]\n---\nThought about a dog. @.\n\n&.", tagged),
        ("&.\n\nThought about a dog. @.\n\n#dog #food", tagged),
        ("- [[Food]]\n\t- &\n- [[Dog]]\n\t- @", linked),
        ("## [[Dog]]\n@.\n\n## [[Food]]\n&.", linked),
        ("Talked over the [[Dog]]. It rained all day. @.\n\n&.", linked),
        ("Talked over the [[Dog]]. @. As for [[Food]], &.", linked),
    ] {
        for shape in [shape.to_owned(), shape.replace('\n', "\r\n")] {
            let mut world = world(&shape, now);
            let command = Command::Timeline { today: "2026-03-02".into(), note: "2026-03-01.md".into() };
            let Ok(Answer::Timeline(timeline)) = world.run(command) else { panic!() };
            assert!(timeline.topics[0].moments[0].excerpt.text.contains(MILD), "{shape}");
            assert!(quotes(&world.ghost())[0].contains(MILD), "{shape}");
        }
    }
}

#[test]
fn many_strong_sentences_on_other_topics_do_not_crowd_out_a_plain_one() {
    let others: String = (0..12).map(|number| format!("- & in week {number} #food\n")).collect();
    let plain = "took the terrier to the park";
    let summary = world(&format!("{others}- {plain} #dog"), "- went to see a litter #dog").ghost();
    assert!(quotes(&summary)[0].contains(plain));
}

#[test]
fn a_tag_or_link_that_stands_apart_is_on_the_whole_note() {
    for (shape, now) in [
        ("&.\n\nIt rained all day.\n\n#food", "Made soup. #food"),
        ("&.\n\nIt rained all day. #food", "Made soup. #food"),
        ("---\ntags: [food, weekend]\n---\n&. #idea", "Made soup. #food"),
        ("&. #idea\n\n[[Food]]", "Made soup. [[Food]]"),
        ("Tags: #food #home\n\n&. #idea\n\nThe meeting ran for an hour.", "Made soup. #food"),
        ("tags:: #food\n\n&. #idea\n\nThe meeting ran for an hour.", "Made soup. #food"),
        ("**Related:** [[Food]]\n\n&. #idea\n\nThe meeting ran for an hour.", "Made soup. [[Food]]"),
        ("# Sundays #decision\n\n&.\n\nRelated: [[Food]]", "Made soup. [[Food]]"),
        ("# [[2025-01-13]] | [[2025-01-15]]\n\n&. #idea\n\n## Links\n- [[Food]]", "Made soup. [[Food]]"),
    ] {
        let mut world =
            world(shape, &format!("{now}\n\nSaw a litter. #dog")).with("2025-01-15.md", format!("{MILD}. #dog"));
        assert_eq!(quotes(&world.ghost())[1], format!("{FIRM}."), "{shape}");
    }
}

#[test]
fn a_quote_from_under_another_topic_is_written_only_in_place_of_nothing() {
    let alone = || world("- walk #dog\n- & #food", "- went to see a litter #dog\n- tuned it #piano");
    assert_eq!(topics(&alone().ghost()), ["dog"]);
    let mut with_another = alone().with("2025-01-15.md", "I would like a piano in the hall. #piano");
    assert_eq!(topics(&with_another.ghost()), ["piano"]);
    assert_eq!(with_another.ghost().outcome, Outcome::Duplicate);
    assert_eq!(topics(&with_another.try_ghost(GhostOptions { more: true, ..Default::default() }).unwrap()), ["dog"]);
    let held = alone().with("2025-01-15.md", "I will never play the piano after the funeral. #piano").ghost();
    assert_eq!((topics(&held), held.report.held), (vec!["dog"], 1));
}

#[test]
fn a_position_is_quoted_after_the_scene_that_it_is_about_and_without_the_story_that_follows() {
    let (scene, view) = ("Edda took me to the [[Wall]].", "It is twelve pounds to fall off a ledge and I hate it.");
    let mut world = world(&format!("{scene} {view} She also ate my biscuits."), "Joined the [[Wall]].");
    assert_eq!(quotes(&world.ghost()), [format!("{scene} {view}")]);
    let view = "I will never climb the [[Wall]].";
    let mut world = self::world(&format!("{view} She also ate my biscuits."), "Joined the [[Wall]].");
    assert_eq!(quotes(&world.ghost()), [view]);
}

#[test]
fn a_bullet_of_three_words_can_be_quoted_if_it_takes_a_position() {
    assert_eq!(
        quotable(
            "- I hate running\n- running shoes blue\n- I want to\n- went to town\n- Places I like\n- I Love Lucy\n- Want to read"
        ),
        ["I hate running"]
    );
}

#[test]
fn a_tag_that_closes_a_bullet_is_not_spoken_of_as_a_thing() {
    for seed in 0..12 {
        let mut world = world("- hate being the shouty mum #behaviour", "- started a sticker chart #behaviour");
        world.occasion.seed = Some(seed);
        let summary = world.ghost();
        let prose = summary.entries[0].markdown().lines().last().unwrap();
        assert!(!["the #", "about #", "of #"].iter().any(|words| prose.contains(words)), "{prose}");
    }
}
