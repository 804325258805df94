use crate::world::{World, ghost_parts};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use revenant::text::fold::collapse_whitespace;
use revenant::text::{escape, live};

type Notes = Vec<(String, Vec<u8>)>;

fn line() -> impl Strategy<Value = String> {
    let thing = prop::sample::select(vec!["boat", "piano", "garden", "café", "自行车"]);
    let sentence = prop::sample::select(vec![
        "I will never buy a @.",
        "I think the [[@]] is  worth it.",
        "Bought a @ at last. #@",
        "I want a *bigger* @\nfor the house",
        "- I hate the @ at e.g. noon #@",
        "- [ ] sell the [[@]]",
        "> I adore my @, said SECRET.",
        "%% SECRET @ %%",
        "我再也不买@了。 #@",
        "The funeral was near the [[@]].",
        "## Thinking",
        "[[2025-01-10]]",
        "[[2026-03-02]]",
        "",
    ]);
    (sentence, thing).prop_map(|(sentence, thing)| sentence.replace('@', thing))
}

fn note() -> impl Strategy<Value = (String, Vec<u8>)> {
    let day = prop::sample::select(vec![
        "2024-05-01",
        "2025-01-10",
        "2025-01-11",
        "2025-06-01",
        "2026-01-01",
        "2026-02-25",
        "2026-03-01",
        "2026-03-02",
    ]);
    let folder = prop::sample::select(vec!["", "", "", "Old/", "Clippings/", "Tech/n"]);
    (folder, day, prop::collection::vec(line(), 0..6), 0..8).prop_map(|(folder, day, lines, manner)| {
        let text = lines.join("\n\n");
        let text = match manner {
            _ if folder == "Clippings/" => text.replace("I ", "SECRET I "),
            0 if day != "2026-03-02" => {
                format!("---\nharvest_flag: injection-suspect\n---\n{}", text.replace("I ", "SECRET I "))
            }
            1 => text.replace('\n', "\r\n"),
            _ => text,
        };
        (format!("{folder}{day}.md"), text.into_bytes())
    })
}

/// Each path once.
fn vault() -> impl Strategy<Value = Notes> {
    prop::collection::vec(note(), 4..16)
        .prop_map(|notes| notes.into_iter().collect::<crate::world::Files>().into_iter().collect())
}

fn world(notes: Notes, mentions: bool) -> World {
    World::of(notes).set("mentions", &mentions.to_string()).set("dailyFolder", ".")
}

/// Today's note after ghost-self and the bridge.
fn day_in(mut world: World) -> Option<Vec<u8>> {
    world.ghost();
    world.bridge();
    world.files.remove("2026-03-02.md")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_quote_occurs_in_an_old_source(notes in vault(), mentions: bool) {
        let mut world = world(notes, mentions);
        for entry in &world.ghost().entries {
            let (_, past, quote) = ghost_parts(entry);
            prop_assert!(collapse_whitespace(&world.text(past)).contains(quote));
            prop_assert!(!past.contains("2026-"));
        }
    }

    #[test]
    fn excluded_text_appears_nowhere(notes in vault(), mentions: bool) {
        let mut world = world(notes, mentions);
        let written = [world.ghost().entries, world.bridge().entries].concat();
        prop_assert!(!format!("{written:?}").to_lowercase().contains("secret"), "{:?}", written);
    }

    #[test]
    fn a_rerun_adds_nothing(notes in vault(), mentions: bool) {
        let mut world = world(notes, mentions);
        world.ghost();
        world.bridge();
        let files = world.files.clone();
        world.occasion.seed = Some(99);
        world.ghost();
        world.bridge();
        prop_assert_eq!(world.files, files);
    }

    #[test]
    fn existing_bytes_stay(notes in vault(), mentions: bool) {
        let mut world = world(notes, mentions);
        let before = world.files.clone();
        world.ghost();
        for (path, old) in before {
            let new = &world.files[&path];
            let kept = old.iter().zip(new).take_while(|(old, new)| old == new).count();
            prop_assert!(new.len() >= old.len() && new.ends_with(&old[kept..]));
            prop_assert!(path == "2026-03-02.md" || *new == old);
        }
    }

    #[test]
    fn the_order_and_history_of_the_feed_do_not_matter((notes, shuffled) in vault().prop_flat_map(|notes| (Just(notes.clone()), Just(notes).prop_shuffle())), earlier in vault(), mentions: bool) {
        let mut edited = world(earlier, mentions);
        std::mem::take(&mut edited.files).keys().filter(|path| notes.iter().all(|(kept, _)| kept != *path)).for_each(|path| edited.engine.remove(path));
        shuffled.into_iter().for_each(|(path, bytes)| edited.put(&path, bytes));
        prop_assert_eq!(day_in(edited), day_in(world(notes, mentions)));
    }

    #[test]
    fn escaped_text_is_inert_and_reads_back(pieces in prop::collection::vec(prop::sample::select("{ ^ < % > ` = $ ! [ ] ( ) # & ; : \\ ~ * _ a obsidian colon".split(' ').chain([" "]).collect::<Vec<_>>()), 0..12)) {
        let text = pieces.concat();
        let escaped = escape::plain(&text);
        prop_assert!(!live::is_live(&escaped), "{}", escaped);
        prop_assert_eq!(escape::unescaped(&escaped), collapse_whitespace(&text));
    }
}
