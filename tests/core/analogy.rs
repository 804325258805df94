//! Which idea and which thing a bridge maps, and by which structure.

use crate::world::World;
use revenant::bridge::likeness;
use revenant::text::phrases::Phrase;
use revenant::text::sentences;
use revenant::text::word_list::WordLists;

static STRUCTURES: WordLists = WordLists::new(include_str!("../../src/bridge/structures.txt"));
static THINGS: WordLists = WordLists::new(include_str!("../../src/bridge/things.txt"));

const WIDGET: (&str, &str) = ("Notes", "We renamed the widget at last.");
const SEEDS: u32 = 6;

/// One for each seed.
fn bridges((title, technical): (&str, &str), personal: &str) -> Vec<String> {
    let mut world = World::new("").with(&format!("Tech/{title}.md"), technical).with("Areas/Life.md", personal);
    world.occasion.dry_run = true;
    let prose = |seed| {
        world.occasion.seed = Some(seed);
        world.bridge().entries[0].markdown().lines().last().unwrap().to_owned()
    };
    (0..SEEDS).map(prose).collect()
}

fn assert_all_have(bridges: &[String], words: &str) {
    assert!(bridges.iter().all(|prose| prose.contains(words)), "{words}: {bridges:#?}");
}

#[test]
fn every_structure_can_be_worded() {
    assert!(STRUCTURES.names().count() >= 30);
    for id in STRUCTURES.names() {
        let texts = |key: &str| -> Vec<&str> {
            STRUCTURES.lines(id).filter_map(|line| line.strip_prefix(key)?.strip_prefix(" = ")).collect()
        };
        let entries = |key: &str| texts(key).into_iter().flat_map(|line| line.split(", ")).collect::<Vec<_>>();
        let is_one_sentence = |text: &str| text.ends_with('.') && sentences::split(text, &[]).len() == 1;
        let is_a_relation =
            |text: &&str| (text.starts_with("Both ") || text.starts_with("Each ")) && is_one_sentence(text);
        assert!(["name", "angle", "probe", "suits"].iter().all(|key| texts(key).len() == 1), "{id}");
        assert!(texts("relation").len() == 2 && texts("relation").iter().all(is_a_relation), "{id}");
        assert!(entries("suits").iter().all(|sort| THINGS.names().any(|name| name == *sort)), "{id}");
        let can_be_cast = !texts("personal nouns").is_empty();
        assert_eq!(can_be_cast, !texts("experiment").is_empty(), "{id}");
        for text in [texts("experiment"), texts("probe")].concat() {
            assert!(text.matches("{y}").count() == 1 && is_one_sentence(text), "{text}");
        }
    }
}

#[test]
fn the_likeness_has_its_columns_in_the_order_of_the_library() {
    let weights = include_str!("../../src/bridge/likeness.txt");
    for (title, id) in [("Cache expiry", "stale"), ("Bar chart", "picture"), ("Cosine similarity", "resemblance")] {
        let chances = likeness::by(weights, &likeness::clues(&Phrase::new(title.into()), std::iter::empty()));
        let best = likeness::columns()
            .zip(chances)
            .filter(|(id, _)| *id != "none")
            .max_by(|one, other| one.1.total_cmp(&other.1));
        assert_eq!(best.unwrap().0, id);
    }
}

#[test]
fn a_note_with_none_of_the_listed_nouns_gets_the_structure_that_its_words_suggest() {
    let note =
        ("Violin plot", "A violin plot draws the shape of each group side by side, so outliers are easy to see.");
    let bridges = bridges(note, "My sleep is poor.");
    assert_all_have(
        &bridges,
        "the violin plot in [[Violin plot]] plays the role of your sleep in [[Life]], drawn on one page.",
    );
    assert_all_have(&bridges, "Worth testing: chart your sleep");
}

#[test]
fn the_idea_of_a_technical_note_is_named_from_its_title() {
    for (title, text, name) in [
        ("skip-list", "A **skip list** keeps several lanes over one sorted row.", "the skip list in"),
        ("Closures", "In this language, closures capture what is around them.", "the idea of closures in"),
        ("C++", "C++ is a language for fast programs.", "“C++” in"),
        ("Rust", "Rust prevents races between threads.", "“Rust” in"),
        ("Hash table", "Hash table is a structure for lookups.", "“Hash table” in"),
        ("TOML", "We keep the settings in TOML for now.", "TOML in"),
        ("a1", "---\ntitle: Rope\n---\nA tree of short strings that is cheap to cut.", "“Rope” in"),
        (
            "Why the tide table was wrong all spring",
            "It ran late. We had printed the tide table in ink.",
            "the tide table in",
        ),
    ] {
        assert_all_have(&bridges((title, text), "I practise the cello."), name);
    }
}

#[test]
fn a_definition_is_quoted_with_its_bold() {
    let text = "A **skip list** keeps several lanes over one sorted row";
    assert_all_have(&bridges(("skip-list", &format!("{text}.")), "I practise the cello."), &format!("\"{text}\""));
}

#[test]
fn a_bridge_is_asserted_only_where_the_personal_note_affirms_its_sign() {
    let is_asserted = |personal: &str| {
        let bridges = bridges(("Notes", "The workaround is brittle, and we postpone the refactor."), personal);
        bridges.iter().any(|prose| prose.starts_with("The workaround"))
    };
    assert!(is_asserted("I owe a lot on the credit card."));
    for personal in [
        "I do not owe a lot on the credit card.",
        "I dont owe a lot on the credit card.",
        "I rarely owe a lot on the credit card.",
        "I used to owe a lot on the credit card.",
        "Nobody would owe a lot on the credit card.",
        "If I owe a lot on the credit card, I sell.",
        "She owes a lot on the credit card.",
        "My brother owes a lot on the credit card.",
        "Do I owe a lot on the credit card?! 🙂",
        "Dreamt of a flood. I owe a lot on the credit card.",
    ] {
        assert!(!is_asserted(personal), "{personal}");
    }
}

#[test]
fn the_thing_that_a_note_is_about_beats_its_scenery() {
    for (personal, role) in [
        ("I left the keys in the van. I think my bicycle is too heavy.", "your bicycle"),
        ("The hail sounded like a piano. I want to give the choir another year.", "the choir"),
        ("She sold the camera. I sold the kayak.", "the kayak"),
        ("Ana sent me a drawing of the bay. I mended the kayak.", "the kayak"),
    ] {
        assert_all_have(&bridges(WIDGET, personal), &format!("plays the role of {role} in"));
    }
}

#[test]
fn a_role_is_one_unbroken_noun_phrase() {
    for (personal, slip) in [
        ("I have sent off the **tax** return.", "\\*"),
        ("I paid my credit, card in hand.", "your credit, card"),
        ("I need a free **evening** this week.", "the free in"),
        ("My daughter broke down in tears at the gate.", "daughter broke in"),
    ] {
        let bridges = bridges(WIDGET, personal);
        assert!(bridges.iter().all(|prose| !prose.contains(slip)), "{bridges:#?}");
    }
}

#[test]
fn a_title_is_not_lifted_from_the_middle_of_a_link() {
    let note = ("Depth of a node", "We count depth of a [node](node.md) from one.");
    let bridges = bridges(note, "I practise the cello.");
    assert!(bridges.iter().all(|prose| !prose.contains('\\')), "{bridges:#?}");
}

#[test]
fn a_noun_that_a_technical_note_denies_plays_no_role() {
    let bridges = bridges(("Notes", "The data isn't kept on a single server."), "I rely on my laptop.");
    assert!(bridges.iter().all(|prose| !prose.contains("the single server in")), "{bridges:#?}");
}
