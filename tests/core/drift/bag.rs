use super::*;
use revenant::drift::{FragmentSource, Recency, Relevance};

/// Sixty chats over two years. Every third is about the target, whatever its age.
fn history() -> World {
    const NEAR: [&str; 3] =
        ["a deck with speaker notes", "a theme for charts and fonts", "an outline for presentation slides"];
    const FAR: [&str; 5] =
        ["a garden calendar", "a poem about coffee", "a bicycle checklist", "a recipe card", "a holiday map"];
    with_chats((0..60).map(|number| {
        let thing = if number % 3 == 0 { NEAR[number / 3 % 3] } else { FAR[number % 5] };
        chat(&format!("Chat {number}"), number as u64 * 12, &[&format!("Make {thing}.")])
    }))
}

fn in_cycle(world: &mut World, cycle: Option<f64>, seed: u32) -> Drift {
    world.occasion.seed = Some(seed);
    try_drift(world, DriftOptions { cycle, ..around_target() }).unwrap()
}

#[test]
fn later_cycles_draw_older_and_less_related_conversations() {
    let mut world = history();
    let mut measure = |cycle: f64| {
        let drifts: Vec<Drift> = (0..25).map(|seed| in_cycle(&mut world, Some(cycle), seed)).collect();
        let all: Vec<&Fragment> = drifts.iter().flat_map(real).collect();
        let share =
            |holds: fn(&Fragment) -> bool| all.iter().filter(|fragment| holds(fragment)).count() * 100 / all.len();
        (share(|fragment| fragment.recency == Recency::Old), share(|fragment| fragment.relevance == Relevance::Direct))
    };
    let (first, second, fourth) = (measure(1.0), measure(2.0), measure(4.0));
    assert!(first.0 < second.0 && second.0 < fourth.0, "{first:?} {second:?} {fourth:?}");
    assert!(fourth.1 + 10 < first.1, "{first:?} {fourth:?}");
}

#[test]
fn one_seed_gives_one_bag() {
    let bag = in_cycle(&mut history(), Some(2.0), 7);
    assert_eq!(bag, in_cycle(&mut history(), Some(2.0), 7));
    assert_ne!(bag, in_cycle(&mut history(), Some(2.0), 8));
}

#[test]
fn the_counts_add_up_at_the_depth_of_each_cycle() {
    let mut world = history();
    let table = [(None, 10), (Some(1.0), 8), (Some(2.0), 10), (Some(3.0), 12), (Some(4.0), 15), (Some(9.0), 15)];
    for (seed, (cycle, depth)) in (0..).zip(table) {
        let bag = in_cycle(&mut world, cycle, seed).fragment_bag;
        let count = |source| bag.fragments.iter().filter(|fragment| fragment.source == source).count();
        let counts =
            [FragmentSource::RecentChats, FragmentSource::ConversationSearch, FragmentSource::Synthetic].map(count);
        assert_eq!(counts, [bag.sources.recent_chats, bag.sources.conversation_search, bag.sources.synthetic]);
        assert_eq!((counts[0] + counts[1], bag.total_fragments), (depth, bag.fragments.len()));
        assert!((1..=3).contains(&counts[2]));
        assert_eq!(bag.fragments[depth].id, format!("f{:03}", depth + 1));
        assert!(
            bag.fragments.iter().all(|fragment| fragment.synthetic == (fragment.source == FragmentSource::Synthetic))
        );
    }
}

#[test]
fn a_given_value_overrides_the_table() {
    let options = DriftOptions {
        cycle: Some(4.0),
        depth: Some(3.0),
        recency_bias: Some(1.0),
        randomness: Some(0.0),
        ..around_target()
    };
    let mut world = with_chats([0, 12, 24, 36, 48].map(|age| chat("Hedge", age, &["Plan a hedge."])));
    let drift = try_drift(&mut world, options).unwrap();
    let dates: Vec<_> = real(&drift).iter().map(|fragment| fragment.date.clone().unwrap()).collect();
    assert_eq!(dates, [0, 12, 24].map(|age| days_ago(age).to_string()));
    assert_eq!(drift.next_cycle, 5);
}

#[test]
fn noise_fills_a_bag_with_few_conversations_or_none() {
    for (count, sizes) in [(0, 5..=8), (1, 5..=5), (2, 5..=5), (3, 4..=6)] {
        let mut world = with_chats((0..count).map(|age| chat("Hedge", age, &["Plan a hedge."])));
        for seed in 0..12 {
            let drift = in_cycle(&mut world, None, seed);
            assert_eq!(real(&drift).len() as u64, count);
            assert!(sizes.contains(&drift.fragment_bag.total_fragments), "{}", drift.yaml);
        }
    }
}

#[test]
fn any_target_is_enough_for_noise() {
    let long_name = "如何在三十天内学会做一桌像样的家常菜";
    for (name, text) in [("Empty", ""), (long_name, long_name)] {
        let mut world = world().with(&format!("{name}.md"), text);
        let drift = try_drift(&mut world, DriftOptions { target: name.into(), ..DriftOptions::default() }).unwrap();
        assert!(drift.fragment_bag.sources.synthetic >= 5, "{}", drift.yaml);
    }
}

#[test]
fn noise_turns_a_premise_round_inflates_a_number_and_moves_the_target() {
    let drift = drift(&mut with_chats([0, 1].map(|age| chat("Hedge", age, &["Plan three hedges."]))));
    let tagged =
        |tag: &str| &drift.fragment_bag.fragments.iter().find(|fragment| fragment.tags == [tag]).unwrap().content;
    assert_eq!(tagged("inverted"), "Begged the assistant never to plan three hedges.");
    assert_eq!(tagged("exaggerated"), "Asked the assistant to plan three million hedges.");
    assert!(tagged("transplanted").starts_with("“slides” was put to work in "));
}

#[test]
fn the_keywords_are_ten_to_twenty_with_the_commonest_last() {
    let keywords = drift(&mut world().with("Other.md", "A theme.")).keywords;
    assert!((10..=20).contains(&keywords.len()), "{keywords:?}");
    assert!(["slides", "presentation", "export", "pptx"].iter().all(|term| keywords.contains(&term.to_string())));
    assert_eq!(keywords.last().unwrap(), "theme");
}

#[test]
fn a_wrong_request_is_a_usage_error_that_says_why() {
    let cases = [
        (DriftOptions { target: "Nope.md".into(), ..around_target() }, "There is no note at Nope.md"),
        (DriftOptions::default(), "Name the note"),
        (DriftOptions { cycle: Some(0.0), ..around_target() }, "The cycle cannot be 0"),
        (DriftOptions { depth: Some(2.5), ..around_target() }, "The depth cannot be 2.5"),
        (DriftOptions { recency_bias: Some(1.1), ..around_target() }, "The recency bias cannot be 1.1"),
        (DriftOptions { randomness: Some(f64::NAN), ..around_target() }, "from 0 to 1"),
        (DriftOptions { conversations: Some("../Chats".into()), ..around_target() }, "not inside the vault"),
    ];
    for (options, message) in cases {
        let error = try_drift(&mut world(), options).unwrap_err();
        assert!(error.is_usage() && error.to_string().contains(message), "{error}");
    }
}

#[test]
fn a_saved_bag_links_its_sources_marks_its_noise_and_is_never_sampled() {
    let mut world =
        with_chats([chat("Hedge", 1, &["Plan a hedge."])]).with("2026-02-01.md", "I planted seven apple trees.");
    let bag = drift(&mut world).fragment_bag;
    let save = Command::SaveDrift { occasion: world.occasion.clone(), bag };
    let path = "Revenant/Drift/2026-03-02 SKILL.md";
    assert_eq!(world.run(save.clone()), Ok(Answer::SaveDrift(path.into())));
    assert_eq!(world.run(save), Ok(Answer::SaveDrift(path.replace(".md", " 2.md"))));
    let text = world.text(path);
    assert!(text.contains("Planted seven apple trees. ([[2026-02-01]])\n"), "{text}");
    assert!(text.contains("plan a hedge. (Chats/conversations.json)\n"), "{text}");
    assert_eq!(text.matches("- **Synthetic:** ").count(), 3);
    assert_eq!(contents(&mut world.set("conversationsFolder", "Revenant")), ["Planted seven apple trees."]);
}
