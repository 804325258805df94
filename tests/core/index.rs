use crate::world::{World, quotes};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use revenant::engine::{Answer, Command};
use revenant::text::fold::{collapse_whitespace, fold};
use revenant::text::frontmatter::Properties;
use revenant::text::passages::line_print;
use revenant::text::words::Term;
use revenant::vault::VaultPath;
use revenant::vault::note::Note;
use revenant::vault::note_links::NoteLink;
use revenant::vault::roster::Roster;
use std::collections::{BTreeMap, BTreeSet};
use unicode_normalization::UnicodeNormalization;

fn found(world: &mut World, query: &str) -> Vec<String> {
    let Ok(Answer::Search(hits)) = world.run(Command::Search { query: query.into() }) else { panic!("{query}") };
    hits.into_iter().map(|hit| format!("{}:{}: {}", hit.path, hit.line, hit.snippet)).collect()
}

#[test]
fn search_ranks_by_words_and_shows_where_they_stand() {
    let mut world = World::new(
        "//- Both.md\nA long day.\nThe kiln cracked while firing.\n//- Kiln.md\nBricks.\n//- One.md\nI fired it, and went for a long walk by the river.\n\
         //- Code.md\nRun `kubectl` first.\n//- 笔记.md\n今天修好了自行车的链条。\n//- Muted.md\n---\nrevenant: false\n---\nThe kiln, firing.\n",
    );
    assert_eq!(
        found(&mut world, "kilns firing"),
        [
            "Both.md:1: The kiln cracked while firing.",
            "Kiln.md:0: Bricks.",
            "One.md:0: I fired it, and went for a long walk by the river."
        ]
    );
    assert_eq!(found(&mut world, "kubectl"), ["Code.md:0: Run `kubectl` first."]);
    for query in ["自行车", "链"] {
        assert_eq!(found(&mut world, query), ["笔记.md:0: 今天修好了自行车的链条。"]);
    }
}

#[test]
fn a_word_used_more_often_than_the_index_counts_still_ranks_first() {
    let note = |kilns: usize| "kiln ".repeat(kilns) + &"glaze ".repeat(300 - kilns);
    let mut world = World::new("").with("A.md", note(2)).with("B.md", note(257));
    assert!(found(&mut world, "kiln")[0].starts_with("B.md"));
}

#[test]
fn search_follows_edits_removals_and_mutes() {
    let mut world = World::new("//- A.md\nThe kiln.\n//- B.md\nThe kiln too.\n//- C.md\nA kiln again.\n");
    world.put("A.md", "The wheel.");
    world.engine.remove("B.md");
    world.put("D.md", "A glaze.");
    assert_eq!(found(&mut world, "kiln"), ["C.md:0: A kiln again."]);
    assert_eq!(found(&mut world, "wheel"), ["A.md:0: The wheel."]);
    let mut world = world.set("mutedNotes", "C");
    assert_eq!(found(&mut world, "kiln"), [""; 0]);
    assert_eq!(found(&mut world.set("mutedNotes", ""), "kiln"), ["C.md:0: A kiln again."]);
}

#[test]
fn with_one_tag_on_every_note_few_are_read_and_the_telling_one_is_among_them() {
    let days = (0..700).map(|day| chrono::NaiveDate::from_ymd_opt(2022, 1, 1).unwrap() + chrono::Days::new(day));
    let filler =
        days.map(|day| (format!("{day}.md"), format!("The weather was mild on walk {day}. #log").into_bytes()));
    let mut world = World::of(filler)
        .with("2024-06-01.md", "I will never buy a kayak, because I hate cold water. #log")
        .with("2026-03-01.md", "Bought a kayak today. #log");
    assert_eq!(quotes(&world.ghost()), ["I will never buy a kayak, because I hate cold water."]);
    assert!(world.engine.vault().records().filter(|record| record.note.has_passages_ready()).count() < 200);
}

#[test]
fn a_run_reads_on_for_other_topics_when_one_fills_the_first_notes() {
    let note = |day: u64| {
        let date = chrono::NaiveDate::from_ymd_opt(2022, 1, 1).unwrap() + chrono::Days::new(day);
        let tag = if day < 340 { "pottery" } else { "rowing" };
        (format!("{date}.md"), format!("I want to keep going until week {day}. #{tag}").into_bytes())
    };
    let mut world = World::of((0..800).map(note))
        .with("2026-03-01.md", "Stopped both. #pottery")
        .with("2026-02-28.md", "Sold the oars. #rowing");
    assert_eq!(world.ghost().report.written, 2);
    assert_eq!(world.ghost().report.written, 0);
}

#[test]
fn a_run_reads_on_when_the_first_notes_hold_nothing_to_quote() {
    let days = (0..400).map(|day| chrono::NaiveDate::from_ymd_opt(2022, 1, 1).unwrap() + chrono::Days::new(day));
    let mut world = World::of(days.map(|day| (format!("{day}.md"), b"#log".to_vec())))
        .with("2024-06-01.md", "I will never move to the coast. #log")
        .with("2026-03-01.md", "Packed the last boxes. #log");
    assert_eq!(quotes(&world.ghost()), ["I will never move to the coast."]);
}

#[test]
fn a_long_note_counts_each_of_its_terms_once_with_all_its_uses() {
    let words: String = (0..3).flat_map(|_| 0..9_000).map(|number| format!("item{number} ")).collect();
    let (_, tokens) = Note::read(VaultPath::new("a.md").unwrap(), words.into()).unwrap();
    let expected = (0..9_000).map(|number| (Term::of(&format!("item{number}")), 3));
    assert_eq!(BTreeSet::from_iter(&tokens.terms).len(), tokens.terms.len());
    assert_eq!(BTreeSet::from_iter(tokens.terms), expected.collect());
}

fn yaml_line() -> impl Strategy<Value = String> {
    let key = prop::sample::select(vec!["a", "B", "b", "date created", "日期", "x-y", "x.y", "true", "1", " a", "a "]);
    let words = "plain|two words|2024-03-05|2024-03-05T10:00:00Z|12|1.5|null|true|False|~|é|中文，标点|a: b|a:b|a #b|a#b|x:|http://x.org/a?b=1|a, b|[[L]]|[[A b.c]]|[[True]]|[[a, b]]|[[1.10]]|[[a #b]]|[[a ]]|'q'|\"q: r\"|'it''s'|\"a\\n\"|\"|''|*x|&y z|!t u|- x|{a}|a]|/a/b.png|《书》|🧑 a|%x|@x|`x`|>|";
    let value = || prop::sample::select(words.split('|').collect::<Vec<_>>());
    prop_oneof![
        4 => (key.clone(), value()).prop_map(|(key, value)| format!("{key}: {value}")),
        2 => key.clone().prop_map(|key| format!("{key}:")),
        2 => (key, prop::collection::vec(value(), 0..3)).prop_map(|(key, items)| format!("{key}: [{}]", items.join(", "))),
        3 => (0..3usize, value()).prop_map(|(indent, value)| format!("{}- {value}", " ".repeat(indent))),
        1 => value().prop_map(|value| format!("  {value}")),
        1 => " {0,2}-",
        1 => "[ab]: [>|]-?",
        2 => ("[ab]: [>|]-?\n{1,2} {0,2}", value()).prop_map(|(opening, value)| opening + value),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn paths_are_ordered_as_their_texts_are(start in "[a/é]{0,20}", ends in prop::array::uniform2("[ab /é自]{0,10}")) {
        let [one, other] = ends.map(|end| format!("a{start}a{end}a").replace("//", "/a").replace("//", "/a"));
        let path = |text: &str| VaultPath::of_file(text).unwrap();
        prop_assert_eq!(path(&one).cmp(&path(&other)), one.cmp(&other));
    }

    #[test]
    fn the_quick_ways_to_fold_and_collapse_agree_with_the_full_ones(text in "[aEΣİé\u{301}\u{323}\u{3099}か자\u{1161}ᄀ—自 \t\n\u{b}\u{a0}]{0,8}") {
        prop_assert_eq!(fold(&text), text.to_lowercase().nfc().collect::<String>());
        prop_assert_eq!(collapse_whitespace(&text), text.split_whitespace().collect::<Vec<_>>().join(" "));
    }

    #[test]
    fn the_quick_reader_of_frontmatter_agrees_with_the_full_parser(lines in prop::collection::vec(yaml_line(), 1..5)) {
        let read = |lead: &str| {
            let properties = Properties::read(&format!("---\n{lead}{}\n---\n", lines.join("\n"))).unwrap();
            (properties.recovered, properties.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>())
        };
        // The quick reader declines a block with a comment.
        prop_assert_eq!(read(""), read("# comment\n"));
    }
}

#[test]
fn mentions_read_a_bounded_number_of_old_notes_and_the_closest_among_them() {
    let stance = "I will never sell the accordion.";
    let mut world = World::new("").set("mentions", "true").set("entriesPerRun", "1");
    for number in 0..1000 {
        let (word, day) = (number % 100, number % 28 + 1);
        world.put(
            &format!("Journal/{number}/2025-01-{day:02}.md"),
            format!("Saw the item{word} once, on trip {number}."),
        );
    }
    let list: String = (0..100).map(|word| format!("Dusted the item{word}.\n\n")).collect();
    world.put("2025-02-01.md", stance);
    world.put("2026-02-28.md", list);
    world.put("2026-03-01.md", "Took the accordion to a dealer.");
    assert_eq!(quotes(&world.ghost()), [stance]);
    let read = world.engine.vault().records().filter(|record| record.note.has_passages_ready()).count();
    assert!((300..400).contains(&read), "{read}");
}

/// Words and lines are drawn from so few that every shard of the index they reach is merged many times.
#[test]
fn after_any_edits_and_mutes_the_index_counts_what_the_notes_hold() {
    let mut random = ChaCha8Rng::seed_from_u64(6);
    let mut world = World::new("");
    for round in 0..12 {
        if round % 6 == 0 {
            world.engine.make_room([600, 20][round / 6], [2_500_000, usize::MAX][round / 6]);
        }
        for _ in 0..250 {
            let path = format!("{}/{}.md", ["Open", "Shut"][random.random_range(0..2)], random.random_range(0..150));
            let count = random.random_range(0..60);
            let mut line = || format!("item{}\n\n", random.random_range(0..40) * random.random_range(1..40));
            let text: String = (0..count).map(|_| line()).collect();
            if count < 6 { world.engine.remove(&path) } else { world.put(&path, text) }
        }
        world = world.set("mutedFolders", ["", "Shut"][round % 2]);
        let vault = world.engine.vault();
        let records: Vec<_> = vault.records().collect();
        let mut expected = BTreeMap::<&str, BTreeSet<usize>>::new();
        for (place, record) in records.iter().enumerate() {
            record.note.text().split_whitespace().for_each(|word| _ = expected.entry(word).or_default().insert(place));
        }
        let roster = Roster::of(&vault, records.iter().copied());
        for word in (0..40 * 40).map(|number| format!("item{number}")) {
            let (term, places) = (Term::of(&word), expected.remove(&*word).unwrap_or_default());
            let inside = places.iter().filter(|&&place| records[place].is_inside()).count();
            let mut found: Vec<_> = roster.with_term(term).collect();
            found.sort();
            assert_eq!(found, Vec::from_iter(places), "{word}");
            assert_eq!(vault.notes_with_term(term) as usize, inside, "{word}");
            let repeats = [inside, inside + 1].map(|count| vault.repeats_line(line_print(&word), count));
            assert_eq!(repeats, [true, false], "{word}");
        }
    }
}

/// The names are so few that some have no note, some one, and some one in each folder.
#[test]
fn after_any_edits_the_index_knows_each_notes_tags_and_links() {
    const NAMES: [&str; 5] = ["boat", "Boat", "kiln", "van", "shed"];
    const FOLDERS: [&str; 3] = ["", "A/", "B/"];
    let (mut random, mut world) = (ChaCha8Rng::seed_from_u64(6), World::new(""));
    for _ in 0..300 {
        let (folder, count) = (FOLDERS[random.random_range(0..3)], random.random_range(0..6));
        let path = format!("{folder}{}.md", ["boat", "kiln", "one", "two"][random.random_range(0..4)]);
        let mut label = || match (random.random_range(0..5), NAMES[random.random_range(0..5)]) {
            (folder @ 0..3, name) => format!("[[{}{name}]] ", FOLDERS[folder]),
            (_, name) => format!("#{name} "),
        };
        let text: String = (0..count).map(|_| label()).collect();
        if count < 2 {
            world.engine.remove(&path)
        } else {
            world.put(&path, text)
        }

        let vault = world.engine.vault();
        let roster = Roster::of(&vault, vault.records());
        for name in NAMES.map(fold) {
            let tagged = (0..roster.len()).filter(|&place| roster[place].note.has_tag_within(&name));
            assert_eq!(BTreeSet::from_iter(roster.with_tag(&name)), tagged.collect(), "{name}");

            let links = |place: usize| roster[place].note.links.iter().filter(|link| link.name_key() == name);
            let linking = (0..roster.len()).filter(|&place| links(place).next().is_some());
            let paths = vault.linking_to([&*name].into_iter()).into_iter().map(|note| &note.path);
            assert!(paths.eq(linking.clone().map(|place| &roster[place].note.path)), "{name}");

            let is_plain = |link: NoteLink| !link.target.contains('/') && vault.namesakes(&name).len() < 2;
            let expected = linking.flat_map(|place| links(place).map(move |link| (place, is_plain(link))));
            assert_eq!(BTreeSet::from_iter(roster.linking_to(&name)), expected.collect(), "{name}");
        }
    }
}

#[test]
fn a_link_joins_notes_by_where_it_leads_and_not_by_its_name() {
    let joined = |old: &str, new: &str| {
        let mut world = World::new("").with("A/boat.md", "").with("B/boat.md", "").with("C/kiln.md", "");
        world.put("A/2025-01-01.md", format!("I will never trust the [[{old}]] again."));
        world.put("B/2026-03-01.md", format!("Mended the [[{new}]] all day."));
        !quotes(&world.ghost()).is_empty()
    };
    for (old, new) in
        [("boat", "A/boat"), ("B/boat", "boat"), ("C/kiln", "Kiln.md"), ("kiln", "C/kiln"), ("Van", "van")]
    {
        assert!(joined(old, new), "{old} {new}");
    }
    for (old, new) in [("boat", "boat"), ("A/boat", "B/boat"), ("A/van", "van")] {
        assert!(!joined(old, new), "{old} {new}");
    }
}

#[test]
fn a_link_that_differs_only_by_an_encoded_zero_hides_no_muted_person() {
    let mut world = World::new("").set("mutedPeople", "Ana");
    world.put("2025-01-01.md", "I will never sail with them again. #boat\n\n[x](Ana%00) and [[Ana]]");
    assert!(world.inspect("2025-01-01.md").excluded.is_some());
}

#[test]
fn a_mention_meets_a_link_in_any_case_of_a_final_sigma() {
    for written in ["ΟΔΟΣ", "Οδός"] {
        let mut world = World::new("").set("mentions", "true");
        world.put("2025-01-01.md", "---\nproject: \"[[ΟΔΟΣ]]\"\n---\nI will never work weekends again.");
        world.put("2026-03-01.md", format!("Spent all day on {written} with the others."));
        assert_eq!(quotes(&world.ghost()), ["I will never work weekends again."], "{written}");
    }
}
