use crate::world::{PAIR, STANCE, World, reading};
use revenant::thinking::summary::Outcome;
use revenant::vault::VaultPath;
use revenant::vault::kind::Kind;

#[test]
fn clippings_and_flagged_notes_are_out_whatever_the_settings() {
    let flags = [
        "---\nharvest_flag: injection-suspect\n---",
        "---\nbroken: [\nHarvest_Flag: INJECTION-SUSPECT\n---",
        "In the body: injection-screen-error",
        "---\nharvest_flags:\n  - ok\n  - screen-error\n\tbad: tab\n---",
        "---\nharvest_flag: \"injection\\x2dsuspect\"\n---",
    ];
    let notes = flags.iter().map(|text| ("2025-01-14.md", *text)).chain([("a/CLIPPINGS/b/2025-01-14.md", "")]);
    for (path, text) in notes {
        let world = ["othersFolders", "othersTags", "othersCategories", "machineryFolders"]
            .iter()
            .fold(World::new("").set("ownFolders", "."), |world, key| world.set(key, ""));
        assert!(world.with(path, text).inspect(path).excluded.is_some(), "{path} {text}");
    }
    assert_eq!(reading("My Clippings/2025-01-14.md", "A screen-error on the laptop.").excluded, None);
}

#[test]
fn an_excluded_note_joins_nothing() {
    let mut world = World::new("//- Clippings/Hub.md\n[[2025-01-14]] [[2026-03-01]]")
        .with("2025-01-14.md", STANCE)
        .with("2026-03-01.md", "Hello there.");
    assert_eq!(world.ghost().outcome, Outcome::NoTopicOverlap);
}

#[test]
fn other_peoples_text_and_machinery_are_left_out() {
    for (path, text) in [
        ("a.md", "#Clippings"),
        ("a.md", "---\ncategories: [\"[[Clippings]]\"]\n---"),
        ("a.md", "---\ngenerator: revenant\n---"),
        ("a.md", "---\nRevenant: false\n---"),
        ("a.md", "\n---\nrevenant: false\n---"),
        ("a.md", "---\nrevenant: false\n\nText"),
        ("Books/Readwise/a.md", ""),
        ("x/_templates/a.md", ""),
        ("Revenant/Memory.md", ""),
        ("2025-01-14.sync-conflict-20250114-1.md", ""),
        ("2025-01-14 (conflicted copy 2025-01-15).md", ""),
    ] {
        assert!(reading(path, text).excluded.is_some(), "{path} {text}");
    }
    let world = World::new(
        "//- .obsidian/templates.json\n{\"folder\":\"Meta/Forms\"}\n//- Meta/Forms/a.md\n\n//- Films/Revenant/a.md\n",
    );
    assert!(world.inspect("Meta/Forms/a.md").excluded.is_some());
    assert_eq!(world.inspect("Films/Revenant/a.md").excluded, None);
}

#[test]
fn each_kind_of_mute_takes_its_note_and_no_other() {
    let vault = "//- Life/Été/2025-01-14.md\n---\ntags: [private/health]\n---\nI saw [[People/Ana|her]] at the Blue\nDoor.\n//- Life/2024-01-01.md\nA banana, a blue doorway, #privateer, [[Anabel]].";
    for (key, value) in [
        ("mutedNotes", "2025-01-14"),
        ("mutedNotes", "life\\été\\2025-01-14.md"),
        ("mutedFolders", "E\u{301}TÉ/"),
        ("mutedTags", "#Private"),
        ("mutedPeople", "[[ana]]"),
        ("mutedWords", "blue door"),
        ("mutedDates", "2024-12..2025-01-14"),
        ("mutedDates", "2025"),
        ("mutedDates", "14 January 2025"),
    ] {
        let world = World::new(vault).set(key, value);
        assert!(world.inspect("Life/Été/2025-01-14.md").excluded.is_some(), "{key} {value}");
        assert_eq!(world.inspect("Life/2024-01-01.md").excluded, None, "{key} {value}");
    }
    for filter in ["life/été", "/ÉT.\\\\/\\\\d+/"] {
        let world = World::new(vault).with(".obsidian/app.json", format!("{{\"userIgnoreFilters\":[\"{filter}\"]}}"));
        assert!(world.inspect("Life/Été/2025-01-14.md").excluded.is_some(), "{filter}");
        assert_eq!(world.inspect("Life/2024-01-01.md").excluded, None, "{filter}");
    }
}

#[test]
fn exclusions_that_cannot_be_read_are_reported() {
    let error = World::new(PAIR).with(".obsidian/app.json", "{").try_ghost(Default::default()).unwrap_err();
    assert!(error.to_string().contains("app.json cannot be read"));
    let summary = World::new(PAIR).with(".obsidian/app.json", r#"{"userIgnoreFilters":["/(?<!a)b/"]}"#).ghost();
    assert!(summary.remarks[0].contains("/(?<!a)b/"));
}

#[test]
fn the_first_rule_that_applies_gives_the_kind() {
    for (path, frontmatter, kind) in [
        ("a.md", "Type: Journal", Some(Kind::Daily)),
        ("a.md", "type: [\"[[Types/ADR]]\"]\nauthor: Ana", Some(Kind::Decision)),
        ("a.md", "type: [[Project]]", Some(Kind::Project)),
        ("a.md", "type: essay", Some(Kind::Own)),
        ("Mine/2025-01-14.md", "type: book", None),
        ("Mine/2025-01-14 Harbour.md", "author: Ana", Some(Kind::Daily)),
        ("mine/deep/a.md", "", Some(Kind::Own)),
        ("2025-01-14.md", "source: a book", None),
        ("2025-01-14.md", "url: https://example.org", None),
        ("2025-01-14.md", "url: notes\nauthor:\ntype: []", Some(Kind::Daily)),
        ("2025-01-14 Harbour.md", "", None),
        ("a.md", "tags: journal/daily", Some(Kind::Daily)),
        ("Projects/a.md", "", None),
    ] {
        let world = World::new("")
            .set("ownFolders", "Mine")
            .set("ownTypes", "Essay")
            .with(path, format!("---\n{frontmatter}\n---\n"));
        assert_eq!(world.inspect(path).kind, kind, "{path} {frontmatter}");
    }
}

#[test]
fn a_path_stays_inside_the_vault_and_outside_hidden_folders() {
    for path in
        ["../a.md", "a/../../b.md", "/a.md", ".obsidian/a.md", "a/.trash/b.md", "a\\..\\b.md", "C:/a.md", "a.txt", ""]
    {
        assert!(VaultPath::new(path).is_err(), "{path}");
    }
    assert!(VaultPath::new("a b/c: d.MD").is_ok());
}
