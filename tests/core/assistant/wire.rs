//! Both providers' formats, whole and streamed, with the ways in which servers depart from them.

use super::script::*;
use crate::world::World;
use revenant::assistant::AskOutcome;
use revenant::run::Event;
use revenant::run::dialogue::Update;
use serde_json::{Value, json};

const ANA: &str = r#"{"path":"Ana"}"#;
const GARDEN: &str = r#"{"path":"Garden"}"#;

fn anthropic() -> World {
    vault(NOTES).set("modelApi", "anthropic")
}

fn blocks(content: Value, stop: &str) -> Event {
    http(200, json!({"content": content, "stop_reason": stop}))
}

fn streamed(pieces: impl IntoIterator<Item = String>) -> Vec<Event> {
    pieces.into_iter().map(|piece| Event::Streamed { data: vec![piece], ended: false }).collect()
}

fn chunks(deltas: Vec<Value>, finish: &str) -> Vec<Event> {
    let deltas = deltas.into_iter().map(|delta| json!({"choices": [{"delta": delta, "finish_reason": null}]}));
    let ending = [json!({"choices": [{"delta": {}, "finish_reason": finish}]}), json!({"choices": [], "usage": {}})];
    streamed(deltas.chain(ending).map(|chunk| chunk.to_string()).chain(["[DONE]".into()]))
}

fn piece(index: Option<u32>, id: Option<&str>, name: Option<&str>, arguments: impl Into<Value>) -> Value {
    json!({"tool_calls": [{"index": index, "id": id, "function": {"name": name, "arguments": arguments.into()}}]})
}

fn roles(world: &World) -> String {
    world.last_messages().iter().map(|message| message["role"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn streamed_calls_are_put_together_however_a_server_numbers_them() {
    let (name, (start, end)) = (Some("read_note"), ANA.split_at(5));
    let (first, second, a, b) = (Some(0), Some(1), Some("a"), Some("b"));
    for (server, deltas) in [
        (
            "interleaved",
            vec![piece(first, a, name, start), piece(second, b, name, GARDEN), piece(first, None, None, end)],
        ),
        ("no index", vec![piece(None, a, name, start), piece(None, None, None, end), piece(None, b, name, GARDEN)]),
        ("one index", vec![piece(first, a, name, ANA), piece(first, b, name, GARDEN)]),
        ("empty ids", vec![piece(first, Some(""), name, ANA), piece(first, Some(""), name, GARDEN)]),
        ("one id", vec![piece(None, a, name, ANA), piece(None, a, name, GARDEN)]),
        (
            "repeated names",
            vec![piece(first, a, name, start), piece(first, a, name, end), piece(second, b, name, GARDEN)],
        ),
        (
            "an id a piece",
            vec![piece(first, a, name, start), piece(first, Some("c"), None, end), piece(second, b, name, GARDEN)],
        ),
        (
            "objects",
            vec![piece(first, a, name, json!({"path": "Ana"})), piece(second, b, name, json!({"path": "Garden"}))],
        ),
    ] {
        let mut world = vault(NOTES);
        world.ask(request("Read."), chunks(deltas, "stop").into_iter().chain([says("Read.")]));
        let paths: Vec<Value> = world.results().iter().map(|result| result["path"].clone()).collect();
        assert_eq!(paths, ["People/Ana.md", "Projects/Garden.md"], "{server}");
        let messages = world.last_messages();
        for (call, result) in messages[2]["tool_calls"].as_array().unwrap().iter().zip(&messages[3..]) {
            assert!(call["id"] == result["tool_call_id"] && call["id"] != "", "{server}");
            assert!(call["type"] == "function" && call["function"]["arguments"].is_string(), "{server}");
        }
        assert_ne!(messages[3]["tool_call_id"], messages[4]["tool_call_id"], "{server}");
    }
}

#[test]
fn streamed_text_is_shown_as_it_comes_without_its_reasoning() {
    let mut world = vault(NOTES);
    let contents = [json!("<think>Hm"), json!("</think>Hel"), json!([{"type": "text", "text": "lo."}])];
    let deltas = [json!({"reasoning": "Hm."})].into_iter().chain(contents.map(|content| json!({"content": content})));
    let answer = world.ask(request("Hello"), chunks(deltas.collect(), "stop"));
    let drafts =
        world.shown.iter().filter_map(|shown| if let Update::Draft { text } = shown { Some(text) } else { None });
    assert_eq!(drafts.collect::<Vec<_>>(), ["Hel", "Hello."]);
    assert_eq!(last_reply(&answer).markdown, "Hello.");
}

#[test]
fn signatures_and_reasoning_go_back_to_the_model_that_made_them() {
    let mut world = vault(NOTES);
    let signature = json!({"google": {"thought_signature": "signed"}});
    let details = json!({"reasoning_details": [{"data": "sealed"}]});
    let deltas = vec![
        details,
        piece(None, Some("a"), Some("read_note"), ANA),
        json!({"tool_calls": [{"extra_content": signature}]}),
    ];
    let answer = world.ask(request("Read."), chunks(deltas, "stop").into_iter().chain([says("Read.")]));
    let replayed = &world.last_messages()[2];
    assert!(
        replayed["tool_calls"][0]["extra_content"] == signature && replayed["reasoning_details"][0]["data"] == "sealed"
    );

    let mut world = world.set("modelUrl", "https://generativelanguage.googleapis.com/v1beta/openai");
    world.ask(after(&answer, "Again."), [says("Yes.")]);
    let sent = world.last_body().to_string();
    assert!(sent.contains("skip_thought_signature_validator") && !sent.contains("sealed"));
}

#[test]
fn the_pieces_of_a_signed_reasoning_block_go_back_as_one() {
    let mut world = vault(NOTES);
    let reasoning = |field: &str, value: &str| json!({"reasoning_details": [{"type": "reasoning.text", "format": "f", "index": 0, field: value}]});
    let deltas = vec![
        reasoning("text", "Look "),
        reasoning("text", "first."),
        reasoning("signature", "s"),
        piece(Some(0), Some("a"), Some("read_note"), ANA),
    ];
    world.ask(request("Read."), chunks(deltas, "stop").into_iter().chain([says("Read.")]));
    let whole = json!([{"type": "reasoning.text", "format": "f", "index": 0, "text": "Look first.", "signature": "s"}]);
    assert_eq!(world.last_messages()[2]["reasoning_details"], whole);
}

#[test]
fn a_stream_that_breaks_off_runs_nothing_and_can_be_continued() {
    let write = piece(Some(0), Some("a"), Some("create_note"), r#"{"path":"A","content":"x"}"#);
    let error =
        Event::Streamed { data: vec![json!({"error": {"code": 502, "message": "Gone"}}).to_string()], ended: true };
    for (ending, outcome, words) in [
        (Event::Streamed { data: Vec::new(), ended: true }, AskOutcome::Failed, "broke off"),
        (error, AskOutcome::Failed, "502 (Gone)"),
        (Event::TimedOut, AskOutcome::Failed, "did not answer"),
        (Event::Cancelled, AskOutcome::Stopped, "Stopped."),
    ] {
        let mut world = vault("");
        let answer = world.ask(request("Write."), [chunks(vec![write.clone()], "stop").remove(0), ending]);
        assert!(answer.outcome == outcome && answer.message.contains(words), "{answer:?}");
        world.ask(after(&answer, "Again."), [says("Yes.")]);
        assert_eq!((roles(&world), world.notes().len()), ("system user assistant user".into(), 0));
    }
}

#[test]
fn stop_keeps_the_text_that_has_arrived_and_checks_it() {
    let text = "In [[garden]] you wrote “I sold the spade”, and";
    let mut world = vault(NOTES);
    let answer =
        world.ask(request("What?"), [chunks(vec![json!({"content": text})], "stop").remove(0), Event::Cancelled]);
    assert_eq!(answer.outcome, AskOutcome::Stopped);
    assert_eq!(last_reply(&answer).markdown, "In [[Garden]] you wrote “I sold the spade” (unverified), and");
    world.ask(after(&answer, "Go on."), [says("so on.")]);
    assert_eq!(world.last_messages()[2]["content"], text);
}

#[test]
fn anthropics_format_works_whole_and_streamed() {
    let content = json!([
        {"type": "thinking", "thinking": "Hm.", "signature": "signed"},
        {"type": "text", "text": "Looking."},
        {"type": "tool_use", "id": "toolu_1", "name": "read_note", "input": {"path": "Ana"}},
        {"type": "tool_use", "id": "toolu.2", "name": "bad", "input": {}},
    ]);
    let start =
        |index: u32, block: Value| json!({"type": "content_block_start", "index": index, "content_block": block});
    let delta = |index: u32, kind: &str, key: &str, text: &str| json!({"type": "content_block_delta", "index": index, "delta": {"type": kind, key: text}});
    let events = [
        json!({"type": "message_start", "message": {"content": []}}),
        start(0, json!({"type": "thinking", "thinking": ""})),
        delta(0, "thinking_delta", "thinking", "Hm."),
        delta(0, "signature_delta", "signature", "signed"),
        json!({"type": "content_block_stop", "index": 0}),
        json!({"type": "ping"}),
        start(1, json!({"type": "text", "text": ""})),
        delta(1, "text_delta", "text", "Looking."),
        start(2, json!({"type": "tool_use", "id": "toolu_1", "name": "read_note", "input": {}})),
        delta(2, "input_json_delta", "partial_json", &ANA[..5]),
        delta(2, "input_json_delta", "partial_json", &ANA[5..]),
        start(3, content[3].clone()),
        delta(3, "input_json_delta", "partial_json", ""),
        json!({"type": "message_delta", "delta": {"stop_reason": "tool_use"}}),
        json!({"type": "message_stop"}),
    ];
    for script in [vec![blocks(content.clone(), "tool_use")], streamed(events.map(|event| event.to_string()))] {
        let mut world = anthropic();
        let end = blocks(json!([{"type": "text", "text": "Bees."}]), "end_turn");
        assert_eq!(last_reply(&world.ask(request("Read."), script.into_iter().chain([end]))).markdown, "Bees.");
        let (body, messages) = (world.last_body(), world.last_messages());
        assert!(
            body["system"].is_string() && body["max_tokens"].is_u64() && body["tools"][0]["input_schema"].is_object()
        );
        assert_eq!((roles(&world), &messages[1]["content"]), ("user assistant user".into(), &content));
        let results = &messages[2]["content"];
        assert!(
            results[0]["tool_use_id"] == "toolu_1"
                && results[0]["content"][0]["text"].as_str().unwrap().contains("bees")
        );
        assert!(results[1]["tool_use_id"] == "toolu.2" && results[1]["is_error"] == true);
    }
}

#[test]
fn anthropics_token_limit_and_refusal_run_nothing() {
    let mut world = anthropic();
    let write =
        json!([{"type": "tool_use", "id": "a", "name": "create_note", "input": {"path": "A", "content": "Ha"}}]);
    let answer = world.ask(request("Write."), [blocks(write, "max_tokens"), blocks(json!([]), "refusal")]);
    assert!(answer.outcome == AskOutcome::Failed && world.has_sent("cut off") && !world.files.contains_key("A.md"));
}

#[test]
fn a_conversation_survives_a_change_of_provider_with_its_calls_as_calls() {
    let mut world = vault(NOTES);
    let odd =
        json!({"id": "functions.read_note:0", "type": "function", "function": {"name": "read_note", "arguments": ANA}});
    let first = message(json!({"role": "assistant", "content": null, "tool_calls": [odd]}), "tool_calls");
    let answer = world.ask(request("Read."), [first, says("Bees.")]);
    assert_eq!(world.last_messages()[3]["tool_call_id"], "functions.read_note:0");

    let mut world = world.set("modelApi", "anthropic");
    let thinking = json!({"type": "thinking", "thinking": "Hm.", "signature": "signed"});
    let second =
        blocks(json!([thinking, {"type": "tool_use", "id": "toolu_1", "name": "list", "input": {}}]), "tool_use");
    world.ask(after(&answer, "More."), [second, blocks(json!([{"type": "text", "text": "Listed."}]), "end_turn")]);
    let messages = world.last_messages();
    let id = messages[2]["content"][0]["tool_use_id"].as_str().unwrap();
    assert!(id.chars().all(|c| c.is_ascii_alphanumeric()));
    assert_eq!(
        messages[1]["content"],
        json!([{"type": "tool_use", "id": id, "name": "read_note", "input": {"path": "Ana"}}])
    );

    let mut world = world.set("modelApi", "openai").set("modelName", "mistral-small");
    world.ask(after(&answer, "Last."), [says("Yes.")]);
    let messages = world.last_messages();
    assert_eq!(roles(&world), "system user assistant tool assistant user assistant tool assistant user");
    assert_eq!(messages[6]["tool_calls"][0]["id"], messages[7]["tool_call_id"]);
    assert!(
        messages[7]["tool_call_id"].as_str().unwrap().len() == 9 && !world.last_body().to_string().contains("signed")
    );
}

#[test]
fn broken_arguments_are_answered_and_not_sent_back_broken() {
    let mut world = vault(NOTES);
    let script = chunks(vec![piece(Some(0), Some("a"), Some("read_note"), "{\"path\": ")], "tool_calls");
    world.ask(request("Read."), script.into_iter().chain([says("Sorry.")]));
    assert!(world.errors()[0].starts_with("The arguments are not a JSON object"));
    assert_eq!(world.last_messages()[2]["tool_calls"][0]["function"]["arguments"], "{}");
}

#[test]
fn a_model_without_tools_is_named_with_what_to_choose_and_the_search_still_works() {
    for (status, said) in [
        (400, "registry.ollama.ai/library/scripted:latest does not support tools"),
        (404, "No endpoints found that support tool use."),
        (400, "\"auto\" tool choice requires --enable-auto-tool-choice"),
    ] {
        let answer = vault(NOTES).ask(request("Who keeps bees?"), [http(status, json!({"error": {"message": said}}))]);
        assert!(answer.message.contains("scripted does not support tool calls") && answer.message.contains("such as"));
        assert_eq!((answer.outcome, &*answer.hits[0].path), (AskOutcome::Failed, "People/Ana.md"));
    }
}
