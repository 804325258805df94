use super::*;

const HEDGE: &str = "Asked the assistant to plan a hedge.";

#[test]
fn a_chatgpt_export_is_read_along_its_visible_thread() {
    let node = |parent: &str, role: &str, content: Value| json!({"parent": parent, "message": {"author": {"role": role}, "content": content}});
    let text = |text: &str| json!({"content_type": "text", "parts": [text]});
    let mut mapping = json!({
        "root": {"message": null, "parent": null},
        "profile": node("root", "user", json!({"content_type": "user_editable_context", "user_profile": "I want to be a pilot."})),
        "hidden": node("profile", "user", text("Write a hidden preamble.")),
        "abandoned": node("hidden", "user", text("Plan a moat.")),
        "asked": node("hidden", "user", json!({"content_type": "multimodal_text", "parts": [{"content_type": "image_asset_pointer"}, "Plan a hedge."]})),
        "thought": node("asked", "assistant", json!({"content_type": "thoughts", "thoughts": [{"content": "Hm."}]})),
        "call": node("thought", "assistant", json!({"content_type": "code", "text": "plot()"})),
        "reply": node("call", "assistant", text("Use hornbeam.")),
    });
    mapping["hidden"]["message"]["metadata"] = json!({"is_visually_hidden_from_conversation": true});
    mapping["asked"]["message"]["metadata"] = json!({"attachments": [{"name": "plot.png"}]});
    mapping["call"]["message"]["recipient"] = "python".into();
    let export = json!([{"title": null, "create_time": 1767268800.5, "mapping": mapping, "current_node": "reply"}]);
    let drift = drift(
        &mut world()
            .with("Chats/conversations-000.json", export.to_string())
            .with("Chats/shared_conversations.json", "[{}]"),
    );
    assert_eq!(real(&drift)[0].content, format!("{HEDGE} The chat used the python tool and came with 1 file."));
    assert_eq!((real(&drift)[0].date.as_deref(), drift.remarks.len()), (Some("2026-01-01"), 0));
}

#[test]
fn a_claude_export_is_read_with_or_without_parents() {
    const ROOT: &str = "00000000-0000-4000-8000-000000000000";
    let message = |id: &str, parent: &str, sender: &str, content: Value| json!({"uuid": id, "parent_message_uuid": parent, "sender": sender, "text": "", "content": content, "attachments": [], "files": []});
    let branched = [
        message("a", ROOT, "human", json!([{"type": "text", "text": "Plan a moat."}])),
        message(
            "b",
            ROOT,
            "human",
            json!([{"type": "injected_prompt_block", "prompt": "Write a preamble."}, {"type": "text", "text": "Plan a hedge."}]),
        ),
        message(
            "c",
            "b",
            "assistant",
            json!([{"type": "tool_use", "name": "web_search"}, {"type": "text", "text": "Hornbeam."}]),
        ),
    ];
    let flat = json!([{"sender": "human", "text": "Draw a pond."}, {"sender": "assistant", "text": "Done."}]);
    let export = json!([
        {"uuid": "1", "name": "", "updated_at": "2026-02-20T09:15:00.123456Z", "chat_messages": branched},
        {"uuid": "2", "name": "Pond", "created_at": "2024-05-01T09:15:00.000000Z", "chat_messages": flat},
        {"uuid": "3", "name": "", "chat_messages": []},
    ]);
    let drift = drift(&mut world().with(EXPORT, format!("\u{feff}{export:#}")));
    let mut read: Vec<_> =
        real(&drift).iter().map(|fragment| (fragment.date.clone().unwrap(), fragment.content.clone())).collect();
    read.sort();
    assert_eq!(read[0], ("2024-05-01".into(), "Asked the assistant to draw a pond.".into()));
    assert_eq!(read[1..], [("2026-02-20".into(), format!("{HEDGE} The chat used the web_search tool."))]);
}

#[test]
fn every_style_of_transcript_tells_the_user_from_the_machine() {
    let styles = [
        "#### You:\n<time>10:22</time>\n\nASK\n\n#### ChatGPT:\nREPLY",
        "# Hedge\n\n**User:** Ana\n**Link:** here\n\n## Prompt:\n1/5/2025, 10:22:33 AM\nASK\n\n## Response:\nREPLY",
        "##### You said:\nASK\n\n###### ChatGPT said:\nREPLY",
        "You said:\nASK\nChatGPT said:\nREPLY",
        ">[!nexus_user] **User** - 1/5/2025\n> ASK\n<!-- UID: 1 -->\n\n>[!nexus_agent] **Assistant** - 1/5/2025\n> REPLY",
        "### User, on 1/5/2025 at 10:22;\n> ASK\n\n#### ChatGPT, on 1/5/2025 at 10:23;\n>> REPLY",
        "**User**\n\nASK\n---\n**Cursor**\n\nREPLY",
        "**Human**: ASK\n\n**GPT**: REPLY",
        "### 👤 User\nASK\n\n## 🤖 Claude (2025-01-05T10:23:00Z)\nREPLY",
        "### 1. **Human** — 10:22\nASK\n\n### 2. **Assistant** — 10:23\nREPLY",
        "**USER:**\r\nASK\r\n\r\n**ASSISTANT:**\r\nREPLY",
    ];
    for style in styles {
        let text =
            style.replace("ASK", "Plan a hedge.").replace("REPLY", "Hornbeam.\n\n## Question\nNo, that is wrong, ugh.");
        assert_eq!(contents(&mut world().with("Chats/Talk.md", text)), [HEDGE], "{style}");
    }
}

#[test]
fn a_note_without_speakers_is_no_transcript() {
    let drift = drift(&mut world().with("Chats/Essay.md", "I want to plant a hedge."));
    assert!(real(&drift).is_empty() && drift.remarks[0].starts_with("Chats holds no conversation"));
}

#[test]
fn an_export_is_read_across_its_parts_and_past_half_an_emoji() {
    let padding = format!("Plan a hedge. {}", "\\\"}] ".repeat(60_000));
    let export = json!([chat("Long", 1, &[&padding]), chat("정원 HALF", 2, &["Hm."])]).to_string();
    let export = export.replace("정원", "\\uc815\\ud55c").replace(" HALF", "\\ud83d");
    let contents = contents(&mut world().with(EXPORT, export));
    assert!(contents[0].starts_with(HEDGE) && contents[1].starts_with("Had a chat titled “정한"), "{contents:?}");
}

#[test]
fn a_damaged_export_is_named_and_skipped() {
    let whole = json!([chat("Moat", 1, &["Plan a moat."]), chat("Pond", 2, &["Plan a pond."])]).to_string();
    let cases = [
        (&whole[..whole.len() - 40], "it breaks off before its end"),
        ("", "it is empty"),
        ("<html>", "it is not a list of conversations in UTF-8"),
        ("[{\"id\": 1}]", "it is not an export of ChatGPT or Claude"),
    ];
    for (text, cause) in cases {
        let drift =
            drift(&mut with_chats([chat("Hedge", 1, &["Plan a hedge."])]).with("Chats/Old/conversations.json", text));
        assert_eq!(drift.remarks, [format!("Skipped Chats/Old/conversations.json, because {cause}.")]);
        assert_eq!(real(&drift).len(), 1);
    }
}

#[test]
fn one_damaged_conversation_does_not_cost_the_rest() {
    let drift = drift(&mut with_chats([json!({"mapping": null}), chat("Hedge", 1, &["Plan a hedge."])]));
    assert_eq!(
        (real(&drift).len(), &*drift.remarks[0]),
        (1, "Skipped 1 damaged conversation in Chats/conversations.json.")
    );
}

#[test]
fn a_conversation_in_two_exports_is_drawn_once() {
    let hedge = chat("Hedge", 1, &["Plan a hedge."]);
    assert_eq!(
        contents(&mut with_chats([hedge.clone()]).with("Chats/Old/conversations.json", json!([hedge]).to_string())),
        [HEDGE]
    );
}

#[test]
fn daily_notes_can_be_switched_off() {
    let mut world = world().with("2026-02-01.md", "I planted seven apple trees.");
    assert_eq!(contents(&mut world).len(), 1);
    assert_eq!(contents(&mut world.set("driftDailyNotes", "false")).len(), 0);
}
