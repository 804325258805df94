//! What must never reach a model.

use super::script::*;
use crate::world::World;
use revenant::assistant::AskRequest;
use revenant::run::Effect;
use serde_json::{Value, json};

const ENTRY: &str = "### Ghost-self — #otters (run 2026-03-01)
Past-you (from [[2025-01-14]]):

> \"I adore the SECRET otters.\" — [[2025-01-14]] (2025-01-14)

I said SECRET things. What changed?";

fn hiding() -> World {
    vault(
        "
//- Open.md
A plain note about otters. [[Opted]] #otters
//- Opted.md
---
revenant: false
---
SECRET otters. [[Open]] #otters
//- Flagged.md
injection-suspect SECRET otters. [[Open]] #otters
//- Private/SECRET name.md
SECRET otters. #otters
//- Private/table.base
SECRET
//- Tagged.md
SECRET otters. #health #otters
//- Worded.md
SECRET otters and the divorce.
//- 2023-05-05.md
I think the SECRET otters are worth it. #otters
//- Ignored/Note.md
SECRET otters.
//- flagged.txt
injection-suspect SECRET
//- worded.base
SECRET: divorce
//- .trash/Old.md
SECRET otters.
//- .obsidian/app.json
{\"userIgnoreFilters\": [\"Ignored/\"]}
",
    )
    .set("mutedFolders", "Private")
    .set("mutedTags", "health")
    .set("mutedWords", "divorce")
    .set("mutedDates", "2023")
}

const HIDDEN: [&str; 9] = [
    "Opted",
    "Flagged.md",
    "Tagged",
    "Worded",
    "2023-05-05",
    "Ignored/Note",
    "table.base",
    "flagged.txt",
    "worded.base",
];

#[test]
fn muted_and_flagged_text_reaches_no_request_by_any_tool() {
    let mut world = hiding();
    let narrowed = [("tag", "otters"), ("folder", "Private"), ("links_to", "Open")];
    world.act(&narrowed.map(|(key, value)| ("search", json!({key: value}))));
    world.act(&[search("otters"), search("/s.cret/i"), search("ecre"), search("/./")]);
    world.act(&["", "Private", "Ignored"].map(|folder| ("list", json!({"folder": folder}))));
    world.act_through_features(&[
        ("drift", json!({"target": "Open"})),
        ("ghost_self", json!({})),
        ("bridge", json!({})),
    ]);
    for path in HIDDEN {
        world.act(&[read(path), ("drift", json!({"target": path})), ("find_aphorisms", json!({"note": path}))]);
        world.ask(AskRequest { open_note: Some(path.into()), ..request("And this note?") }, [says("Which?")]);
        assert!(!world.system_prompt().contains("The open note"));
    }
    assert!(world.has_sent("A plain note about otters") && !world.has_sent("SECRET"));
}

#[test]
fn a_hidden_file_gets_the_same_answers_as_a_missing_one() {
    for path in HIDDEN {
        let ghost = ("ghost_self", json!({"note": path}));
        let probes =
            [read(path), edit(path, "SECRET", "x"), edit(path, "absent", "x"), rename(path, "B"), trash(path), ghost];
        let (mut hidden, mut empty) = (hiding(), vault(""));
        hidden.act(&probes);
        empty.act(&probes);
        assert_eq!(hidden.results(), empty.results());
    }
}

#[test]
fn a_muted_namesake_does_not_hide_a_note() {
    let mut world = hiding().with("Deep/Down/Opted.md", "Open to all.");
    assert_eq!(world.told(read("Opted"))["text"], "Open to all.");
}

#[test]
fn revenants_entries_are_never_read_or_searched() {
    let mut world = vault("").with("Day.md", format!("Mine above.\n\n{ENTRY}\n\nMine below.\n")).with("Only.md", ENTRY);
    world.put("copy.txt", ENTRY);
    assert_eq!(world.told(read("Day"))["text"], "Mine above.\n\n\n\nMine below.\n");
    world.act(&[
        read("Only"),
        read("copy.txt"),
        search("Only"),
        search("otters"),
        search("/ {30}/"),
        search("/ {50}/"),
    ]);
    world.act(&[("search", json!({"folder": "/"})), search("/ $/"), search("/only/i")]);
    assert!(!world.has_sent("SECRET") && !world.has_sent("Ghost-self —"));
}

#[test]
fn an_edit_tells_nothing_of_an_entry_and_leaves_it_whole() {
    let note = |entry: &str| vault("").with("Day.md", format!("Mine above, on otters.\n\n{entry}\n\nMine below.\n"));
    let guess = &ENTRY[..ENTRY.find(" otters.").unwrap()];
    let wrapped = [edit("Day", "Mine above", "---\nMine above"), edit("Day", "Mine below.", "---")];
    let probes = [
        edit("Day", "SECRET", "x"),
        edit("Day", "adore the SECRET", "x"),
        edit("Day", "", guess),
        edit("Day", "otters.\n\n", "x"),
    ];
    let told = |mut world: World, actions: &[(&str, Value)]| {
        world.act(actions);
        world.results()
    };
    assert_eq!(told(note(ENTRY), &probes), told(note(&ENTRY.replace("SECRET", "public")), &probes));
    assert!(!json!(told(note(ENTRY), &[&wrapped[..], &[read("Day")]].concat())).to_string().contains("SECRET"));

    let mut world = note(ENTRY);
    world.act(&[edit("Day", "otters", "stoats")]);
    assert_eq!(world.text("Day.md"), format!("Mine above, on stoats.\n\n{ENTRY}\n\nMine below.\n"));
}

#[test]
fn what_is_muted_later_is_not_sent_again_even_in_the_models_words() {
    let mut world = vault(NOTES);
    let first = world.ask(request("Who?"), [calls(&[read("Ana")]), says("She keeps bees.")]);
    world.ask(after(&first, "Where?"), [says("[[Ana]] has them behind the old school.")]);
    world.ask(after(&first, "Two and two?"), [says("Four.")]);
    let mut world = world.set("mutedNotes", "Ana");
    world.sent.clear();
    world.ask(after(&first, "Go on."), [calls(&[read(first.transcript.path.as_ref().unwrap())]), says("Fine.")]);
    assert!(world.has_sent("Four.") && !world.has_sent("bees") && !world.has_sent("old school"));
}

#[test]
fn a_note_that_is_muted_during_the_turn_is_neither_found_nor_read() {
    for action in [search("school"), read("Ana")] {
        let mut world = vault(NOTES);
        let mute = |text: String| text.replace("aliases", "revenant: false\naliases");
        world.meanwhile(|effect| matches!(effect, Effect::Stream { .. }), "People/Ana.md", mute);
        world.act(&[action]);
        assert!(!world.has_sent("bees"));
    }
}

#[test]
fn showing_the_request_sends_and_saves_nothing() {
    let mut world = vault(NOTES);
    world.occasion.show_requests = true;
    let answer = world.ask(request("Who keeps bees?"), []);
    assert!(answer.unsent[0].body.as_ref().unwrap().contains("Who keeps bees?"));
    assert_eq!(world.files, vault(NOTES).files);
}

#[test]
fn what_a_feature_drew_from_a_file_is_not_sent_again_once_that_is_muted() {
    let export =
        json!([{"name": "Otters", "chat_messages": [{"sender": "human", "text": "Please rename the quokka files."}]}]);
    let drift = ("drift", json!({"target": "Draft"}));
    for (action, folder, drawn) in [
        (("find_aphorisms", json!({"note": "Draft"})), "Drafts", "recorded as pending"),
        (drift.clone(), "Drafts", "synthetic"),
        (drift, "Chats", "quokka"),
    ] {
        let mut world = vault("//- Drafts/Draft.md\nOn patience, and waiting for slow things to grow.")
            .with("Chats/conversations.json", export.to_string())
            .set("conversationsFolder", "Chats");
        let script = std::iter::once(calls(&[action])).chain(std::iter::repeat_n(says("“Done.”"), 5));
        let first = world.try_ask(request("Do it."), script).unwrap();
        assert!(json!(world.results()).to_string().contains(drawn), "{:?}", world.results());
        let mut world = world.set("mutedFolders", folder);
        world.ask(after(&first, "Go on."), [says("Fine.")]);
        assert!(!json!(world.last_messages()).to_string().contains(drawn), "{drawn}");
    }
}

#[test]
fn a_saved_drift_and_a_capture_are_out_of_reach_once_their_note_is_muted() {
    for muted in ["", "Garden"] {
        let mut world = vault(NOTES)
            .with("Projects/Kitchen.md", "")
            .with("Revenant/Drift/Day.md", "---\ngenerator: revenant\n---\nWanted SECRET otters. ([[Garden]])");
        world.act(&[("capture_bridge", json!({"line": "Garden -> Kitchen: SECRET herbs"}))]);
        let mut world = World::of(world.notes()).set("modelUrl", "http://localhost:11434").set("modelName", "small");
        world = world.set("mutedNotes", muted);
        for action in [search("otters"), read("Revenant/Drift/Day"), ("list_captures", json!({}))] {
            world.act(std::slice::from_ref(&action));
            assert_eq!(world.results()[0].to_string().contains("SECRET"), muted.is_empty(), "{action:?}");
        }
    }
}
