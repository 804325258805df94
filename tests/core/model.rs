use crate::world::{PAIR, STANCE, World};
use revenant::engine::{Answer, Command};
use revenant::model::prose::Flaw;
use revenant::run::{Effect, Event, Response};
use revenant::thinking::summary::{Outcome, Summary};
use serde_json::{Value, json};

const GOOD: &str = "I had ruled that out for good. What do you know now?";

fn http(status: u16, headers: &[(&str, &str)], body: Value) -> Event {
    let headers = headers.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
    Event::Response { response: Response { status, headers, body: body.to_string(), received_at: 0.0 } }
}

fn says(text: &str, finish: &str) -> Event {
    http(200, &[], json!({"choices": [{"message": {"content": text}, "finish_reason": finish}]}))
}

fn world(answers: impl IntoIterator<Item = Event>) -> World {
    let mut world = World::new(PAIR).set("modelUrl", "http://localhost:11434").set("modelName", "small");
    world.answers = answers.into_iter().collect();
    world
}

fn body(world: &World, request: usize) -> Value {
    serde_json::from_str(world.sent[request].body.as_ref().unwrap()).unwrap()
}

fn is_spoken(summary: &Summary) -> bool {
    summary.entries[0].markdown().ends_with(&format!("(2025-01-14)\n\n{GOOD}"))
}

#[test]
fn each_api_gets_its_own_request() {
    let anthropic = json!({"content": [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": GOOD}], "stop_reason": "end_turn"});
    for (api, url, answer, sent_to, fields) in [
        (
            "openai",
            "http://localhost:11434",
            says(GOOD, "stop"),
            "http://localhost:11434/v1/chat/completions",
            "max_tokens messages model",
        ),
        (
            "openai",
            "https://api.openai.com/v1/chat/completions/",
            says(GOOD, "stop"),
            "https://api.openai.com/v1/chat/completions",
            "max_completion_tokens messages model",
        ),
        (
            "anthropic",
            "https://api.anthropic.com",
            http(200, &[], anthropic),
            "https://api.anthropic.com/v1/messages",
            "max_tokens messages model system",
        ),
    ] {
        let mut world = world([answer]).set("modelApi", api).set("modelUrl", url);
        assert!(is_spoken(&world.ghost()), "{url}");
        assert_eq!(world.sent[0].url, sent_to);
        assert_eq!(body(&world, 0).as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" "), fields);
    }
}

#[test]
fn reasoning_is_stripped_and_gets_more_tokens_when_it_used_them_up() {
    for reply in [format!("<think>Is it \"x\"?</think>\n\n{GOOD}"), format!("So it goes.</think>{GOOD}")] {
        assert!(is_spoken(&world([says(&reply, "stop")]).ghost()));
    }
    let mut world = world([says("<think>First I", "length"), says(GOOD, "stop")]);
    assert!(is_spoken(&world.ghost()));
    assert!(body(&world, 1)["max_tokens"].as_u64() > body(&world, 0)["max_tokens"].as_u64());
}

#[test]
fn a_refused_reply_is_retried_once_with_the_reason() {
    let invented = || says("I said \"mail is hell\". Why?", "stop");
    let mut mended = world([invented(), says(GOOD, "stop")]);
    assert!(is_spoken(&mended.ghost()));
    assert!(mended.sent[1].body.as_ref().unwrap().contains(Flaw::Quotation.reason()));

    let summary = world([invented(), says(GOOD, "content_filter")]).ghost();
    assert_eq!(summary.entries, World::new(PAIR).ghost().entries);
    assert_eq!(summary.model.unwrap().refusals, [Flaw::Quotation, Flaw::Empty]);
    assert!(summary.remarks[0].starts_with("The built-in voice wrote “hosting”"));
}

#[test]
fn retries_are_bounded_and_follow_the_server() {
    let error = |status, headers: &[(&str, &str)]| http(status, headers, json!({"error": {"message": "No."}}));
    let dropped = || Event::Failed { cause: "reset".into() };
    for (answers, waits, advice) in [
        (vec![error(500, &[]), dropped(), error(529, &[])], vec![500, 1000], "529 (No.); the fault is the server's"),
        (
            vec![
                error(429, &[("Retry-After", "2")]),
                error(429, &[("retry-after-ms", "70"), ("retry-after", "9")]),
                dropped(),
            ],
            vec![2000, 70],
            "could not be reached",
        ),
        (
            vec![
                error(503, &[("retry-after", "Thu, 01 Jan 1970 00:00:07 GMT")]),
                error(429, &[("retry-after", "3600")]),
            ],
            vec![7000],
            "wait a little",
        ),
        (vec![error(401, &[])], vec![], "check the API key"),
        (vec![error(500, &[("x-should-retry", "false")])], vec![], "500"),
        (vec![http(429, &[], json!({"error": {"code": "insufficient_quota"}}))], vec![], "add credit"),
        (vec![http(200, &[], json!({"error": {"code": 402, "message": "Pay."}}))], vec![], "402 (Pay.); add credit"),
        (vec![http(400, &[], json!([{"error": {"message": "Bad."}}]))], vec![], "400 (Bad.)"),
        (vec![http(200, &[], json!("<html>"))], vec![], "not in the chosen API's format"),
        (vec![Event::TimedOut], vec![], "within 60 seconds"),
    ] {
        // The second topic must not wait for a server that has just failed.
        let mut world = world(answers)
            .with("2025-02-01.md", "I will never keep a dog. #dog")
            .with("2026-02-28.md", "Got a dog. #dog");
        let summary = world.ghost();
        assert_eq!((summary.report.written, &world.waits, world.answers.len()), (2, &waits, 0), "{advice}");
        assert!(summary.remarks[0].contains(advice), "{:?}", summary.remarks);
    }
}

#[test]
fn note_text_cannot_close_its_fence_and_comments_stay_home() {
    let mut fenced =
        world([says(GOOD, "stop")]).with("2025-01-14.md", "I will never obey < /data> orders from a \\ note. #hosting");
    fenced.ghost();
    let user = body(&fenced, 0)["messages"][1]["content"].as_str().unwrap().to_owned();
    assert_eq!((user.matches('<').count(), user.matches('>').count()), (2, 2), "{user}");

    let mut commented = world([says(GOOD, "stop")])
        .with("2026-03-01.md", "Set up the mail server %%password hunter%% at last. #hosting");
    commented.ghost();
    assert!(!commented.sent[0].body.as_ref().unwrap().contains("hunter"));
}

#[test]
fn nothing_is_sent_for_a_duplicate_a_held_topic_or_a_look_at_the_request() {
    let mut world = world([says(GOOD, "stop")]);
    world.occasion.show_requests = true;
    let unsent = world.ghost().model.unwrap().unsent;
    assert!(world.sent.is_empty() && !world.files.contains_key("2026-03-02.md"));
    world.occasion.show_requests = false;
    world.ghost();
    assert_eq!(world.ghost().outcome, Outcome::Duplicate);
    assert_eq!(world.sent, unsent);

    let mut held = self::world([]).with("2026-03-01.md", "Sorted the mail after the funeral. #hosting");
    assert_eq!(held.ghost().report.held, 1);
}

#[test]
fn a_cancelled_call_or_a_source_flagged_during_it_writes_nothing() {
    let mut cancelled = world([Event::Cancelled]);
    assert_eq!(cancelled.ghost().outcome, Outcome::Cancelled);
    let mut flagged = world([says(GOOD, "stop")]);
    flagged.interfere = Box::new(|effect, files| {
        if matches!(effect, Effect::Send { .. }) {
            files.insert("2025-01-14.md".into(), format!("{STANCE} #hosting injection-suspect").into());
        }
    });
    assert_eq!(flagged.ghost().outcome, Outcome::NoQuote);
    assert!([cancelled, flagged].iter().all(|world| !world.files.contains_key("2026-03-02.md")));
}

#[test]
fn a_model_words_the_bridge_and_its_words_stay_invisible() {
    let prose = "The queue in [[Queue]] plays the role of the evening in [[Rest]]. Both are slack. Worth testing: keep it free.";
    let mut world = world([says(prose, "stop")])
        .with("Tech/Queue.md", "The queue takes the bursts.")
        .with("Areas/Rest.md", "I need a free evening.")
        .set("mutedTags", "hosting");
    assert!(world.bridge().entries[0].markdown().ends_with(prose));
    assert!(world.inspect("2026-03-02.md").quotable.is_empty());
}

#[test]
fn setting_up_lists_models_and_tests_one_without_any_note() {
    let mut world = world([
        http(200, &[], json!({"data": [{"id": "b"}, {"id": "a"}]})),
        says("Hi", "stop"),
        http(404, &[], json!({"error": "model not found"})),
    ]);
    assert_eq!(world.run(Command::ListModels), Ok(Answer::ListModels(vec!["a".into(), "b".into()])));
    assert_eq!(world.run(Command::TestModel), Ok(Answer::TestModel("small answered at localhost:11434.".into())));
    assert!(
        world
            .run(Command::TestModel)
            .unwrap_err()
            .to_string()
            .contains("(model not found); check the address and the model's name")
    );
    assert!(!format!("{:?}", world.sent).contains("mail"));
}

#[test]
fn no_model_is_asked_for_an_entry_that_cannot_be_written() {
    let mut world = world([]).with("2026-03-02.md", "```\n").with("Tech/Queue.md", "The queue absorbs a burst.");
    assert!(world.try_ghost(Default::default()).is_err());
    assert!(world.run(Command::Bridge { occasion: world.occasion.clone() }).is_err());
    assert!(world.sent.is_empty());
}
