use crate::world::World;
use revenant::run::Effect;
use revenant::text::sentences;
use revenant::thinking::summary::{Outcome, WrittenEntry};

const QUEUE: &str = "The retry budget is what absorbs a burst. We keep some headroom for a spike.";
const BURNOUT: &str = "I need a free evening in the week. Without that breathing room one surprise ruins it.";

fn vault() -> World {
    World::new("").with("Tech/Queue design.md", QUEUE).with("Areas/Burnout.md", BURNOUT)
}

fn notes(world: &mut World) -> (String, String) {
    match world.bridge().entries.remove(0) {
        WrittenEntry::Bridge { technical, personal, .. } => (technical, personal),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_bridge_maps_a_phrase_of_each_note_and_is_written_once() {
    let mut world = vault();
    let summary = world.bridge();
    let (heading, prose) = summary.entries[0].markdown().split_once('\n').unwrap();
    assert_eq!(heading, "### Bridge — [[Queue design]] × [[Burnout]] (run 2026-03-02)");
    assert!(
        prose.starts_with("The retry budget in [[Queue design]] plays the role of the free evening in [[Burnout]]. "),
        "{prose}"
    );
    assert!(prose.contains("Worth testing: "));
    let written = world.text("2026-03-02.md");
    let rerun = world.bridge();
    assert_eq!((rerun.outcome, rerun.report.skipped_duplicate), (Outcome::Duplicate, 1));
    assert_eq!(world.text("2026-03-02.md"), written);
}

#[test]
fn without_a_shared_structure_the_analogy_is_a_conjecture() {
    for (technical, personal) in
        [(QUEUE, "I walked past the lighthouse at dusk."), ("We renamed the widget at last.", "今天去海边看了灯塔。")]
    {
        let summary = vault().with("Tech/Queue design.md", technical).with("Areas/Burnout.md", personal).bridge();
        let prose = summary.entries[0].markdown().lines().last().unwrap();
        assert!(["Suppose that", "A conjecture", "Perhaps"].iter().any(|words| prose.starts_with(words)), "{prose}");
        assert!((3..=5).contains(&sentences::split(prose, &[]).len()), "{prose}");
    }
}

#[test]
fn the_class_decides() {
    let counts = |path: &str, text: &str| {
        World::new("").with(path, format!("{QUEUE} {text}")).bridge().message.replace("no cross-domain pair: ", "")
    };
    for (path, text, technical, personal) in [
        ("30-Resources/TECH/a.md", "", 1, 0),
        ("a.md", "#code/rust", 1, 0),
        ("x/2-Area/a.md", "", 0, 1),
        ("Journals/a.md", "", 0, 1),
        ("2025-01-14.md", "", 0, 1),
        ("Areas/Tech/a.md", "", 0, 0),
        ("2025-01-14.md", "#ai", 0, 0),
        ("2026-03-02.md", "", 0, 0),
        ("Tech/Clippings/a.md", "", 0, 0),
        ("Technique/a.md", "#codex", 0, 0),
    ] {
        assert_eq!(counts(path, text), format!("{technical} technical, {personal} personal notes"), "{path} {text}");
    }
    assert_eq!(vault().with("Tech/Queue design.md", "# Title\n\n- [[Link]]").bridge().outcome, Outcome::NoPair);
}

#[test]
fn recent_notes_come_first_and_a_used_pair_last() {
    for seed in 0..8 {
        let mut world = vault()
            .with("Tech/Recent.md", "---\nupdated: 2026-02-20\ndate: 2020-01-01\n---\nWe renamed the widget at last.")
            .with("Areas/Other.md", "I walked past the lighthouse at dusk.");
        world.occasion.seed = Some(seed);
        let first = notes(&mut world);
        world.occasion.today = "2026-03-03".into();
        let second = notes(&mut world);
        assert_eq!((first.0.as_str(), second.0.as_str()), ("Tech/Recent.md", "Tech/Recent.md"));
        assert_ne!(first.1, second.1);
    }
}

#[test]
fn a_note_dated_ahead_is_drawn_only_if_there_is_no_other() {
    let ahead = ("2026-04-01.md", "I need a free evening after the trip.");
    for seed in 0..8 {
        let mut world = World::new("//- Tech/Queue.md\nThe retry budget absorbs bursts.").with(ahead.0, ahead.1);
        (world.occasion.seed, world.occasion.dry_run) = (Some(seed), true);
        assert_eq!(notes(&mut world).1, ahead.0);
        world.put("2020-01-01.md", "I walked past the lighthouse at dusk.");
        assert_eq!(notes(&mut world).1, "2020-01-01.md");
    }
}

#[test]
fn a_note_flagged_after_the_draw_is_not_bridged() {
    let mut world = vault();
    world.interfere = Box::new(|effect, files| {
        if matches!(effect, Effect::Create { .. }) {
            files.insert("Areas/Burnout.md".into(), format!("{BURNOUT} injection-suspect").into());
        }
    });
    assert_eq!(world.bridge().outcome, Outcome::NoPair);
    assert_eq!(world.text("2026-03-02.md"), "");
}

#[test]
fn a_missing_domain_comes_with_the_likeliest_folder() {
    let mut world = World::new("")
        .with("Work/Queue.md", QUEUE)
        .with("Recipes/Soup.md", "I like a thick soup in the cold.")
        .with("Areas/Burnout.md", BURNOUT);
    let best = world.bridge().suggestions.remove(0);
    assert_eq!(best.label, "Count “Work” as technical (1 note)");
    world.engine.change_settings(&best.changes).unwrap();
    assert_eq!(world.bridge().outcome, Outcome::Written);
}

#[test]
fn the_one_note_in_hundreds_that_shares_a_structure_is_found() {
    let mut world = vault();
    for number in 0..300 {
        world.put(&format!("Tech/Widget {number}.md"), "We renamed the widget at last.");
    }
    assert_eq!(notes(&mut world).0, "Tech/Queue design.md");
}

#[test]
fn the_mapped_phrases_are_singular_on_the_left_and_never_vague() {
    let technical = "We tuned the ranking algorithms. Then we renamed the best widget.";
    let personal = "I had the chance. I took the chance. I repainted my kayak. It was my utterly broken, old one. Now it is my utterly broken, new one.";
    let summary = vault().with("Tech/Queue design.md", technical).with("Areas/Burnout.md", personal).bridge();
    let markdown = summary.entries[0].markdown();
    assert!(markdown.contains("the widget in [[Queue design]] plays the role of your kayak in"), "{markdown}");
}

fn prose(technical: &str, personal: &str) -> String {
    let summary = vault().with("Tech/Queue design.md", technical).with("Areas/Burnout.md", personal).bridge();
    summary.entries[0].markdown().lines().last().unwrap().to_owned()
}

#[test]
fn a_shared_stem_does_not_cast_a_role() {
    let prose = prose("We rehearsed the rollback. A revert takes a minute.", "I could not pay the rent.");
    assert!(prose.contains("could still be undone"), "{prose}");
}

#[test]
fn a_phrase_is_worded_as_its_author_would() {
    for (personal, phrase) in [
        ("I lost an hour to the scroll of social media.", "social media"),
        ("We booked the 3w trip at last.", "the trip"),
        ("It was a reasonable experiment.", "the experiment"),
        ("I enjoyed the trip to Orkney.", "the trip to Orkney"),
        ("I cannot work without my laptop.", "your laptop"),
        ("My [[back pain]] is a bore.", "your back pain"),
        ("I need to catch up on the ironing.", "the ironing"),
    ] {
        let prose = prose("We renamed the widget at last.", personal);
        assert!(prose.contains(&format!("plays the role of {phrase} in [[Burnout]]")), "{prose}");
    }
}

#[test]
fn each_note_is_quoted_where_it_names_its_phrase() {
    let both = prose(QUEUE, BURNOUT);
    let quoted: Vec<_> = both.split('"').skip(1).step_by(2).collect();
    assert_eq!(quoted, ["The retry budget is what absorbs a burst", "I need a free evening in the week"]);
    let summary = vault().bridge();
    assert!(matches!(&summary.entries[0], WrittenEntry::Bridge { quotes, .. } if *quotes == quoted));
    assert_eq!(summary.report.quotes_verified, 2);
    let conditional = prose(QUEUE, "If the `boss` agrees, I will get a free evening.");
    assert!(!conditional.contains("I will get"), "{conditional}");
}

#[test]
fn a_note_that_was_just_bridged_gives_way_to_another() {
    let mut world = vault().with("Tech/Pool.md", "The connection pool has headroom for a spike.");
    world.put("Areas/Money.md", "The emergency fund is for a crisis or a surprise.");
    let first = notes(&mut world);
    world.occasion.today = "2026-03-03".into();
    let second = notes(&mut world);
    assert!(first.0 != second.0 && first.1 != second.1, "{first:?} {second:?}");
}

#[test]
fn a_structure_that_was_just_used_gives_way_to_another() {
    for seed in 0..10 {
        let mut world = World::new("");
        for copy in 0..3 {
            world.put(&format!("Tech/Queue {copy}.md"), QUEUE);
            world.put(&format!("Areas/Rest {copy}.md"), BURNOUT);
            world.put(&format!("Tech/Cache {copy}.md"), "The cache is stale, and we did not invalidate it.");
            world.put(&format!("Areas/Ana {copy}.md"), "My impression is outdated, for she has changed.");
        }
        world.occasion.seed = Some(seed);
        let [first, second] = ["2026-03-02", "2026-03-03"].map(|day| {
            world.occasion.today = day.into();
            notes(&mut world).0.contains("Queue")
        });
        assert_ne!(first, second, "seed {seed}");
    }
}

#[test]
fn a_noun_that_names_nothing_of_the_authors_plays_no_role() {
    for (personal, role) in [
        ("At the time of writing, it rains on the orchard.", "role of writing"),
        ("It rains, of course, on the orchard.", "role of the course"),
        ("It was all in my head, out in the orchard.", "role of your head"),
        ("I read a book in the orchard.", "role of the book"),
        ("I read [[A year alone in my garden]] in the orchard.", "role of your garden"),
        ("I sorted my [[bicycle]] parts in the orchard.", "role of your bicycle"),
        ("I helped with their garden in the orchard.", "role of the garden"),
        ("I stayed in the orchard, for a change.", "role of the change"),
    ] {
        let prose = prose("We keep a search index and a lookup table.", personal);
        assert!(!prose.contains(role) && prose.contains("role of the orchard"), "{prose}");
    }
}

#[test]
fn a_conjecture_takes_the_thing_that_suits_its_structure() {
    let personal = "The fog hid the ridge. The fog lifted. I polished the kayak. I did the homework.";
    for (technical, role) in [
        ("We keep a database dump and a recovery plan.", "role of the kayak"),
        ("The nightly job runs a bulk insert.", "role of the homework"),
    ] {
        let prose = prose(technical, personal);
        assert!(prose.contains(role), "{prose}");
    }
}

#[test]
fn a_label_is_no_evidence_and_a_later_clause_is() {
    let prose = prose("About the [[retry budget]]. The retry budget absorbs a burst.", "A good quiet free evening.");
    let quoted: Vec<_> = prose.split('"').skip(1).step_by(2).collect();
    assert_eq!(quoted, ["The retry budget absorbs a burst"], "{prose}");
}

#[test]
fn a_note_with_something_to_say_is_used_again_before_one_with_nothing() {
    let mut world = vault()
        .with("Tech/Restore.md", "We keep a database dump and a restore script.")
        .with("Areas/Burnout.md", "I polished my kayak all morning.")
        .with("Areas/Other.md", "Very cold and very dark again.");
    for day in ["2026-03-02", "2026-03-03"] {
        world.occasion.today = day.into();
        assert_eq!(notes(&mut world).1, "Areas/Burnout.md");
    }
}
