use super::script::*;
use revenant::assistant::{AskAnswer, AskOutcome, AskRequest};
use revenant::run::Event;
use revenant::run::dialogue::{Transcript, TranscriptItem, Update};
use serde_json::{Value, json};

fn planning(request: AskRequest) -> AskRequest {
    AskRequest { plan: true, ..request }
}

fn submit(tasks: &[&str]) -> Event {
    let steps: Vec<Value> = tasks.iter().map(|task| json!({"task": task, "criterion": "It is there."})).collect();
    call("submit_plan", json!({"steps": steps}))
}

fn complete(step: u32) -> (&'static str, Value) {
    ("complete_step", json!({"step": step, "outcome": "Done."}))
}

fn finish() -> Event {
    call("complete_plan", json!({"summary": "All is in [[garden]]."}))
}

/// A tick for each step that is complete.
fn checklist(transcript: &Transcript) -> String {
    let items = transcript.items.iter();
    let steps = items.flat_map(|item| if let TranscriptItem::Plan { steps, .. } = item { &steps[..] } else { &[] });
    steps.map(|step| format!("[{}]{}", if step.outcome.is_some() { 'x' } else { ' ' }, step.task)).collect()
}

fn reply_count(answer: &AskAnswer) -> usize {
    answer.transcript.items.iter().filter(|item| matches!(item, TranscriptItem::Reply { .. })).count()
}

#[test]
fn a_plan_is_made_interrupted_replanned_completed_and_undone() {
    let mut world = vault(NOTES);
    let before = world.notes();
    world.responses.push_back(Event::Answered { text: Some("Skip it".into()) });
    let answer = world.ask(
        planning(request("Tidy  my *garden* notes")),
        [
            calls(&[read("Garden")]),
            submit(&["Index", "Shed"]),
            calls(&[create("Index", "[[Garden]]")]),
            calls(&[complete(1)]),
            call("ask_user", json!({"question": "There is no shed. What now?", "options": ["Skip it", "Make one"]})),
            call("request_replan", json!({"reason": "There is no shed."})),
            submit(&["Compost"]),
            calls(&[edit("Garden", "second", "third"), complete(2)]),
            finish(),
        ],
    );
    assert_eq!((answer.outcome, world.errors()), (AskOutcome::Answered, vec![]));
    assert_eq!(world.last_messages()[1]["content"], "Tidy  my *garden* notes");
    assert_eq!(last_reply(&answer).markdown, "All is in [[Garden]].");
    let shown = world.shown.iter().filter_map(|update| match update {
        Update::Transcript { transcript } => Some(checklist(transcript)),
        _ => None,
    });
    let mut shown: Vec<String> = shown.collect();
    shown.dedup();
    assert_eq!(shown, ["", "[ ]Index[ ]Shed", "[x]Index[ ]Shed", "[x]Index[ ]Compost", "[x]Index[x]Compost"]);
    world.undo_turn(&answer).unwrap();
    assert_eq!(world.notes(), before);
}

#[test]
fn the_planner_only_reads_also_when_it_plans_again() {
    let mut world = vault(NOTES);
    let (write, replan) = (|| calls(&[create("A", "x")]), call("request_replan", json!({"reason": "Void."})));
    world.ask(planning(request("Plan.")), [write(), submit(&["One"]), replan, write(), Event::Cancelled]);
    assert_eq!(world.errors().iter().filter(|error| error.contains("The planner only reads")).count(), 2);
    assert_eq!(
        world.offered().join(" "),
        "search list read_note ask_user list_captures search_aphorisms drift submit_plan"
    );
    assert!(world.system_prompt().contains("You are now the planner"));
    assert_eq!(world.notes(), vault(NOTES).files);
}

#[test]
fn steps_are_taken_one_at_a_time_and_in_order() {
    let mut world = vault(NOTES);
    let skipping =
        [calls(&[complete(2)]), finish(), submit(&["Other"]), calls(&[complete(1), create("A", "x"), complete(2)])];
    let script = [submit(&[]), submit(&["One", "Two"])].into_iter().chain(skipping).chain([Event::Cancelled]);
    let answer = world.ask(planning(request("Plan.")), script);
    let expected =
        ["A plan has 1 to", "Step 2 is not", "The plan is not complete", "This tool is not", "Not run", "Not run"];
    assert_eq!(world.errors().len(), expected.len());
    assert!(world.errors().iter().zip(expected).all(|(error, start)| error.starts_with(start)), "{:?}", world.errors());
    assert_eq!(checklist(&answer.transcript), "[x]One[ ]Two");
    assert!(world.system_prompt().contains("You are on step 2.") && !world.files.contains_key("A.md"));
}

#[test]
fn text_alone_is_sent_back_a_few_times() {
    let mut world = vault(NOTES);
    let script = [submit(&["One"]), says("I would do it."), calls(&[complete(1)]), says("Finished."), finish()];
    let answer = world.ask(planning(request("Plan.")), script);
    assert!(world.has_sent("You are on step 1. Continue it") && world.has_sent("Call complete_plan"));
    assert_eq!((answer.outcome, reply_count(&answer)), (AskOutcome::Answered, 1));

    let answer = world.ask(planning(request("Plan.")), vec![says("No."); 4]);
    assert_eq!(answer.outcome, AskOutcome::Unfinished);
}

#[test]
fn a_stopped_plan_goes_on_where_it_stood() {
    let mut world = vault(NOTES);
    let stopped =
        world.ask(planning(request("Plan.")), [submit(&["One", "Two"]), calls(&[complete(1)]), Event::Cancelled]);
    let answer = world.ask(planning(after(&stopped, "Go on.")), [calls(&[complete(2)]), finish()]);
    assert_eq!((answer.outcome, checklist(&answer.transcript)), (AskOutcome::Answered, "[x]One[x]Two".into()));

    world.ask(after(&answer, "Thanks."), [calls(&[complete(1)]), says("Welcome.")]);
    assert!(world.errors()[0].ends_with("No plan is being carried out."));
    assert!(world.last_messages().contains(&json!({"role": "assistant", "content": "All is in [[garden]]."})));
}
