use super::*;
use revenant::run::{Event, Response};

const REQUEST: &str = "Plan a hedge for the **windy** side of the orchard behind our barn.";
const BUILT_IN: &str = "Asked the assistant to plan a hedge.";

fn answering(answers: impl IntoIterator<Item = Event>) -> World {
    let said = format!("{REQUEST}\n\n> A neighbour's letter.\n\n```\nsecret_code()\n```");
    let mut world =
        with_chats([chat("Hedge", 1, &[&said])]).set("modelUrl", "http://localhost:11434").set("modelName", "small");
    world.answers = answers.into_iter().collect();
    world
}

fn response(status: u16, text: &str) -> Event {
    let body = json!({"choices": [{"message": {"content": text}, "finish_reason": "stop"}]}).to_string();
    Event::Response { response: Response { status, headers: Vec::new(), body, received_at: 0.0 } }
}

#[test]
fn a_model_words_a_fragment_from_the_users_own_sentences() {
    let mut world = answering([response(200, "Wanted shelter for fruit trees.")]);
    assert_eq!(contents(&mut world), ["Wanted shelter for fruit trees."]);
    let sent = world.sent[0].body.as_ref().unwrap();
    assert!(sent.contains("behind our barn"));
    assert!(!["neighbour", "secret_code", "Here it is"].iter().any(|other| sent.contains(other)), "{sent}");
}

#[test]
fn a_reply_that_copies_quotes_or_is_not_plain_gives_way_to_the_built_in_words() {
    let replies = [
        "Wanted A HEDGE, for the windy side of the farm.",
        "Said “plant it tomorrow”.",
        "See ![](https://example.com/x).",
        "It rained. It blew. It froze. It thawed.",
        "",
    ];
    for reply in replies {
        let drift = drift(&mut answering([response(200, reply)]));
        assert!(real(&drift)[0].content.starts_with(BUILT_IN), "{reply}");
        assert!(drift.remarks[0].contains("1 fragment was refused"));
    }
}

#[test]
fn a_server_that_fails_is_asked_once_and_named() {
    let mut world = answering([response(401, "")]).with("2026-02-01.md", "I planted seven apple trees.");
    let drift = drift(&mut world);
    assert_eq!((real(&drift).len(), world.sent.len()), (2, 1));
    assert!(drift.remarks[0].contains("401"));
}
