use super::script::*;
use crate::world::World;

const CONTEXT: usize = 6000;

fn small() -> World {
    let note = |number: usize| (format!("N{number}.md"), format!("Start{number} {}", "word ".repeat(580)).into_bytes());
    World::of((0..20).map(note))
        .set("modelUrl", "http://localhost:1234")
        .set("modelName", "scripted")
        .set("modelContextTokens", &CONTEXT.to_string())
}

/// Every request fits at four bytes a token, and every call in it has its answer.
fn check_requests(world: &World) {
    for request in &world.sent {
        let body: serde_json::Value = serde_json::from_str(request.body.as_ref().unwrap()).unwrap();
        let tokens = body.to_string().len() / 4 + body["max_tokens"].as_u64().unwrap() as usize;
        assert!(tokens <= CONTEXT, "{tokens}");
        let messages = body["messages"].as_array().unwrap();
        let calls = messages.iter().filter_map(|message| message["tool_calls"].as_array()).flatten();
        let answers = messages.iter().filter_map(|message| message.get("tool_call_id"));
        assert!(calls.map(|call| &call["id"]).eq(answers) && messages[1]["role"] == "user");
    }
}

#[test]
fn old_results_go_first_and_then_old_turns_but_the_file_keeps_all() {
    let mut world = small();
    let mut answer = world.ask(request("Question0"), [calls(&[read("N0")]), says("Answer0")]);
    assert_eq!(remarks(&answer), [""; 0]);
    for number in 1..12 {
        let script = [calls(&[read(&format!("N{number}"))]), says(&format!("Answer{number} {}", "so ".repeat(300)))];
        answer = world.ask(after(&answer, &format!("Question{number}")), script);
        let sent = world.last_body().to_string();
        assert!(sent.contains(&format!("Start{number}")));
        assert!(number != 4 || (sent.contains("Answer0") && !sent.contains("Start0")));
    }
    check_requests(&world);
    assert!(!world.last_body().to_string().contains("Question0") && remarks(&answer)[0].contains("6000 tokens"));
    assert!(world.text(answer.transcript.path.as_ref().unwrap()).contains("Start0"));
}

#[test]
fn a_long_turn_keeps_its_request_and_its_latest_step() {
    let mut world = small();
    let steps = (0..20).map(|number| calls(&[read(&format!("N{number}")), search(&"z".repeat(500))]));
    let answer = world.ask(request("The request"), steps.chain([says("Done.")]));
    check_requests(&world);
    assert!(world.last_messages()[1]["content"] == "The request" && world.last_body().to_string().contains("Start19"));
    assert_eq!(remarks(&answer).len(), 1);
}

#[test]
fn results_and_attachments_that_are_too_much_at_once_share_the_room() {
    let mut world = small();
    world.act(&(0..12).map(|number| read(&format!("N{number}"))).collect::<Vec<_>>());
    assert!(world.has_sent("Start0") && world.has_sent("Start11") && world.has_sent("Ask for less at once"));
    let mut both = attaching("long.txt", "长 text ".repeat(20_000));
    both.attachments.extend(attaching("short.txt", "A short one.").attachments);
    world.ask(both, [says("Done.")]);
    assert!(world.has_sent("The rest was cut off.]") && world.has_sent("A short one."));
    check_requests(&world);
}
