use super::script::*;
use crate::pausing::counting_pauses;
use crate::world::World;

/// Moves a note, compares the files, and checks that undoing restores every byte.
fn check(mut world: World, from: &str, to: &str, expected: &[(&str, &str)]) {
    let before = world.notes();
    world.responses.push_back(YES);
    let answer = world.act(&[rename(from, to)]);
    assert_eq!(world.errors(), [""; 0]);
    for (path, text) in expected {
        assert_eq!(world.text(path), *text, "{path}");
    }
    world.undo_turn(&answer).unwrap();
    assert_eq!(world.notes(), before);
}

#[test]
fn a_move_pauses_as_it_looks_through_the_notes() {
    let pauses = |notes: usize| {
        let mut world = vault("").with("Old.md", "A boat.");
        (0..notes).for_each(|number| world.put(&format!("{number}.md"), "---\ntags: [a]\n---\nA kiln."));
        let (count, errors) = counting_pauses(world, |world| {
            world.responses.push_back(YES);
            world.act(&[rename("Old.md", "New.md")]);
            world.errors().len()
        });
        assert_eq!(errors, 0);
        count
    };
    assert!(pauses(1_000) >= pauses(0) + 10);
}

#[test]
fn every_kind_of_link_follows_a_renamed_note() {
    for (before, after) in [
        (
            "[[Old name]] [[old NAME|it]] ![[Old name#Part]] [[Old name.md#^id|x]]",
            "[[Ana's]] [[Ana's|it]] ![[Ana's#Part]] [[Ana's.md#^id|x]]",
        ),
        ("[[a/Old name]] [[../a/Old name]]", "[[b/Ana's]] [[b/Ana's]]"),
        ("| h |\n|-|\n| [[Old name\\|it]] |", "| h |\n|-|\n| [[Ana's\\|it]] |"),
        (
            "[t](Old%20name.md#Part) [t](<../a/Old name.md> \"title\")",
            "[t](Ana%27s.md#Part) [t](<b/Ana%27s.md> \"title\")",
        ),
        ("%% [[Old name]] %% `[[Old name]]` [[Old names]]", "%% [[Ana's]] %% `[[Old name]]` [[Old names]]"),
        ("```\n[[Old name]]\n```\n\n> [[Old name]]", "```\n[[Old name]]\n```\n\n> [[Ana's]]"),
        (
            "---\nup: \"[[Old name]]\"\nsee:\n    - '[[Old name]]'\n---\n",
            "---\nup: \"[[Ana's]]\"\nsee:\n    - '[[Ana''s]]'\n---\n",
        ),
        ("---\nup: \"[t](Old%20name.md)\"\n---\n", "---\nup: \"[t](Ana%27s.md)\"\n---\n"),
        ("\u{feff}One\r\n[[Old name]]\r\nTwo", "\u{feff}One\r\n[[Ana's]]\r\nTwo"),
    ] {
        let world = vault("").with("a/Old name.md", "Text.").with("c/Linking.md", before);
        check(world, "Old name", "b/Ana's", &[("c/Linking.md", after), ("b/Ana's.md", "Text.")]);
    }
}

#[test]
fn a_link_by_name_stays_when_only_the_folder_changes() {
    let world = vault("").with("a/Note.md", "[[Note#Top]] [[#Top]]").with("L.md", "[[Note]] [[a/Note]]");
    check(world, "Note", "b/", &[("L.md", "[[Note]] [[b/Note]]"), ("b/Note.md", "[[Note#Top]] [[#Top]]")]);
}

#[test]
fn namesakes_keep_their_own_links() {
    let world = vault("").with("Draft.md", "").with("deep/Plan.md", "").with("L.md", "[[Draft]] [[Plan]]");
    check(world, "Draft", "a/Plan", &[("L.md", "[[a/Plan]] [[deep/Plan]]")]);
}

#[test]
fn the_moved_notes_own_links_keep_their_targets() {
    let own = "[[index]] [t](./Other.md) ![](./one.png) ![[two.png]] ![[one.png]] [w](https://a.example/b.md)";
    let files = ["a/index.md", "b/index.md", "a/Other.md", "a/one.png", "a/two.png", "b/two.png"];
    let world = files.iter().fold(vault("").with("a/Note.md", own), |world, path| world.with(path, ""));
    let moved = "[[a/index]] [t](a/Other.md) ![](a/one.png) ![[a/two.png]] ![[one.png]] [w](https://a.example/b.md)";
    check(world, "Note", "b/", &[("b/Note.md", moved)]);
}

#[test]
fn a_canvas_follows_too() {
    let canvas = r#"{"nodes":[{"type":"file","file":"a/Old.md"},{"type":"text","text":"See [[Old]]"}]}"#;
    let world = vault("").with("a/Old.md", "").with("Map.canvas", canvas);
    check(world, "Old", "a/New", &[("Map.canvas", &canvas.replace("Old", "New"))]);
}

#[test]
fn a_link_in_a_muted_note_is_updated_with_approval_and_the_model_is_not_told() {
    let mut world = vault(NOTES).with("SECRET.md", "---\nrevenant: false\n---\n[[Ana]]");
    world.responses.push_back(YES);
    let answer = world.act(&[rename("Ana", "Anna")]);
    assert_eq!(world.approvals[0].reasons, ["It updates a link in a note that is muted or flagged."]);
    assert!(world.text("SECRET.md").ends_with("[[Anna]]"));
    world.ask(after(&answer, "And?"), [says("Nothing.")]);
    assert!(!world.has_sent("SECRET"));
}

#[test]
fn a_link_that_cannot_be_updated_is_reported() {
    let utf_16: Vec<u8> = "\u{feff}[[Ana]]".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut world = vault(NOTES).with("L.md", utf_16);
    let answer = world.act(&[rename("Ana", "Anna")]);
    assert!(remarks(&answer)[0].starts_with("A link was not updated.") && remarks(&answer)[0].contains("L.md"));
    assert!(world.text("Projects/Garden.md").contains("[[Anna]]"));
}

#[test]
fn undo_removes_the_folders_that_the_turn_made_and_no_others() {
    let mut world = vault(NOTES).set("projects", "Hives");
    world.folders.insert("Empty".into());
    let capture = ("capture_bridge", serde_json::json!({"line": "Garden -> Hives: the beds feed the bees"}));
    let answer =
        world.act(&[create("Empty/a/b/New", "Text."), rename("Ana", "Friends/"), create("Kept/New", "Text."), capture]);
    assert_eq!(world.errors(), [""; 0]);
    world.put("Kept/Mine.md", "Typed since.");
    world.undo_turn(&answer).unwrap();
    let left: Vec<&String> = world.folders.iter().filter(|folder| !folder.starts_with("Revenant")).collect();
    assert_eq!(left, ["Clippings", "Empty", "Kept", "People", "Projects"]);
}

#[test]
fn backlinks_are_found_however_the_link_is_written() {
    for link in ["Ana", "[[Ana]]", "[[People/Ana|her]]", "![[Ana#Bees]]"] {
        let told = vault(NOTES).told(("search", serde_json::json!({"links_to": link})));
        assert_eq!(told["notes"][0]["path"], "Projects/Garden.md", "{link}");
    }
}
