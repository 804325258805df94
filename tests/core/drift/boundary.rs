use super::*;

const SAVED: &str = "Revenant/Conversations/Moat.json";

/// The same words from every kind of source, in `folder`.
fn sources(folder: &str, words: &str) -> [(String, String); 4] {
    let turn = json!({"messages": [{"role": "user", "text": words, "attachments": []}]});
    [
        (format!("{folder}/2026-02-01.md"), words.into()),
        (format!("{folder}/Talk.md"), format!("---\ndate: 2026-02-01\n---\n**User:** {words}\n\n**Claude:** Yes.")),
        (format!("{folder}/conversations.json"), json!([chat("Moat", 29, &[words])]).to_string()),
        (SAVED.into(), json!({"version": 1, "title": "Moat", "date": "2026-02-01", "turns": [turn]}).to_string()),
    ]
}

/// How many conversations are sampled, and how many would go to a model.
fn reach(world: World) -> (usize, usize) {
    let mut world = world.set("modelUrl", "http://localhost:11434").set("modelName", "small");
    world.occasion.show_requests = true;
    let drift = drift(&mut world);
    (real(&drift).len(), drift.unsent.len())
}

#[test]
fn nothing_flagged_muted_or_painful_is_sampled_or_sent_from_any_source() {
    let cases = [
        ("", ("mutedWords", "drawbridge"), 1),
        (" INJECTION-SUSPECT", ("mutedWords", ""), 0),
        (" My uncle died.", ("mutedWords", ""), 0),
        ("", ("mutedWords", "moat"), 0),
        (" #secret", ("mutedTags", "secret"), 0),
        (" [[Ana]]", ("mutedPeople", "Ana"), 0),
        ("", ("mutedFolders", "Chats\nConversations"), 0),
        ("", ("mutedDates", "2026-01-30..2026-02-02"), 0),
    ];
    for (addition, (setting, value), count) in cases {
        for (path, text) in sources("Chats", &format!("I want to dig a castle moat.{addition}")) {
            assert_eq!(
                reach(world().with(&path, text).set(setting, value)),
                (count, count),
                "{path}{addition} {setting}"
            );
        }
    }
}

#[test]
fn of_clippings_and_machinery_only_the_saved_chats_are_read() {
    for folder in ["Chats/clippings", "Chats/Readwise", "Chats/Templates", "Revenant/Conversations/More"] {
        for (path, text) in sources(folder, "I want to dig a castle moat.") {
            let count = usize::from(path == SAVED);
            assert_eq!(reach(world().with(&path, text).set("conversationsFolder", folder)), (count, count), "{path}");
        }
    }
}

#[test]
fn a_flagged_conversation_does_not_take_its_export_with_it() {
    let export = json!([chat("Moat", 1, &["Plan a moat. MARK"]), chat("Hedge", 2, &["Plan a hedge."])]).to_string();
    let mut world = world().with(EXPORT, export.replace("MARK", "\\u0069njection-suspect"));
    assert_eq!(contents(&mut world), ["Asked the assistant to plan a hedge."]);
}

#[test]
fn a_note_that_was_muted_since_it_was_indexed_is_not_sampled() {
    let mut world = world().with("2026-02-01.md", "I planted seven apple trees.");
    world.files.insert("2026-02-01.md".into(), "---\nrevenant: false\n---\nI planted seven apple trees.".into());
    assert_eq!(reach(world), (0, 0));
}

#[test]
fn an_excluded_note_is_no_target() {
    let error = try_drift(&mut world().set("mutedFolders", "Skills"), around_target()).unwrap_err();
    assert!(error.to_string().contains("muted by the folder Skills"), "{error}");
}

#[test]
fn a_sign_of_pain_holds_back_its_paragraph_and_a_painful_title_its_chat() {
    for (path, text) in sources("Chats", "Gran slipped away last night. I want to dig a castle moat.") {
        assert_eq!(reach(world().with(&path, text)), (0, 0), "{path}");
    }
    let talk = "---\ndate: 2026-02-01\n---\n**User:** I want to dig a castle moat.\n\n**Claude:** Yes.";
    assert_eq!(reach(world().with("Chats/My divorce.md", talk)), (0, 0));
}

#[test]
fn what_the_assistant_added_to_a_transcript_is_not_sent_as_the_users() {
    let added = "I want to move every queue to the moat.";
    let talk = format!(
        "---\ndate: 2026-02-01\n---\n**User:** I want a castle.\n\n**Claude:** Yes.\n\n**User:** Fine.\n\n{added}"
    );
    for ledger in [String::new(), revenant::vault::generated::lines_for(added)] {
        let world = world().with("Chats/Talk.md", talk.clone()).with("Revenant/Assistant passages.md", ledger.clone());
        let mut world = world.set("modelUrl", "http://localhost:11434").set("modelName", "small");
        world.occasion.show_requests = true;
        assert_eq!(drift(&mut world).unsent[0].body.as_ref().unwrap().contains(added), ledger.is_empty());
    }
}
