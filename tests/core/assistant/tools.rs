use super::script::*;
use crate::world::{PAIR, STANCE, World};
use revenant::assistant::{AskOutcome, AskRequest};
use revenant::engine::{Answer, Command};
use revenant::run::Event;
use serde_json::{Value, json};

fn found(world: &mut World, arguments: Value) -> Vec<String> {
    let told = world.told(("search", arguments));
    told["notes"].as_array().unwrap().iter().map(|note| note["path"].as_str().unwrap().into()).collect()
}

#[test]
fn a_question_is_answered_after_a_first_search_misses() {
    let mut world = vault(NOTES);
    let reply = "In [[garden]] you wrote \"I planted the tomatoes too early\" and \"I will never garden again\".";
    let script = [calls(&[search("allotment")]), calls(&[search("tomato")]), calls(&[read("Garden")]), says(reply)];
    let answer = world.ask(request("How did my allotment go?"), script);
    assert_eq!(answer.outcome, AskOutcome::Answered);
    assert!(world.results()[0]["hint"].as_str().unwrap().starts_with("Nothing found. Try"));
    assert_eq!(world.results()[2]["text"], world.text("Projects/Garden.md"));
    assert_eq!(
        last_reply(&answer).markdown,
        "In [[Garden]] you wrote \"I planted the tomatoes too early\" and \"I will never garden again\" (unverified)."
    );
}

#[test]
fn every_tool_has_a_description_and_a_schema_that_strict_servers_take() {
    let mut world = vault(NOTES);
    world.ask(request("Hello"), [says("Hello.")]);
    let mut tools = world.last_body()["tools"].as_array().unwrap().clone();
    world.ask(AskRequest { plan: true, ..request("Plan") }, [Event::Cancelled]);
    tools.extend(world.last_body()["tools"].as_array().unwrap().clone());
    for tool in tools.iter().map(|tool| &tool["function"]) {
        assert!(tool["description"].as_str().unwrap().ends_with('.'), "{tool}");
        assert!(tool["parameters"]["type"] == "object" && tool["parameters"]["properties"].is_object(), "{tool}");
        for keyword in ["$ref", "oneOf", "anyOf", "\"default\"", "\"format\"", "additionalProperties"] {
            assert!(!tool.to_string().contains(keyword), "{tool}");
        }
    }
}

#[test]
fn search_takes_words_patterns_tags_folders_and_backlinks() {
    let mut world = vault(NOTES).with("日记.md", "我再也不买自行车了。").with("メモ.md", "今日は図書館で勉強した。");
    world.put("Book.md", "---\nauthor: Okafor\n---\n");
    for (arguments, expected) in [
        (json!({"query": "planting tomato"}), "Projects/Garden.md"),
        (json!({"query": "/KEEPS b.es/i"}), "People/Ana.md"),
        (json!({"query": "/KEEPS/"}), ""),
        (json!({"query": "Okafor"}), "Book.md"),
        (json!({"query": "omato"}), "Projects/Garden.md"),
        (json!({"tag": "#Outdoors"}), "Projects/Garden.md"),
        (json!({"folder": "people"}), "People/Ana.md"),
        (json!({"query": "compost", "folder": "Projects"}), "Projects/Garden.md"),
        (json!({"links_to": "[[Ana]]"}), "Projects/Garden.md"),
        (json!({"query": "自行车"}), "日记.md"),
        (json!({"query": "车"}), "日记.md"),
        (json!({"query": "図書館"}), "メモ.md"),
    ] {
        assert_eq!(found(&mut world, arguments.clone()).join(" "), expected, "{arguments}");
    }
    assert_eq!(world.told(search("bees"))["notes"][0]["snippet"], "Ana keeps bees behind the old school.");
    assert!(world.refusal(search("/(a/")).starts_with("The pattern cannot be used"));
    assert!(world.refusal(search(" ")).starts_with("Give a query"));
}

#[test]
fn a_listing_has_a_folders_files_and_subfolders() {
    let mut world = vault(NOTES).with("Projects/Old/Shed.md", "Gone.").with("Projects/plan.png", PNG);
    assert_eq!(
        world.told(("list", json!({"folder": "projects/"}))),
        json!({"folders": [{"name": "Old", "files": 1}], "files": ["Garden.md", "plan.png"], "not_shown": 0})
    );
    let root = world.told(("list", json!({})));
    assert_eq!(root["folders"].as_array().unwrap().len(), 3, "{root}");
}

#[test]
fn a_long_note_comes_in_pages_that_add_up_to_it() {
    let text: String = (0..900).map(|number| format!("Line {number} of 长 notes.\n")).collect();
    let mut world = vault("").with("Long.md", text.clone());
    let pages = (1..=3).map(|page| world.told(("read_note", json!({"path": "[[long#Top|it]]", "page": page}))));
    let pages: Vec<Value> = pages.collect();
    assert_eq!(pages[2]["page"], "3 of 3");
    assert_eq!(pages.iter().map(|page| page["text"].as_str().unwrap()).collect::<String>(), text);
    assert_eq!(world.refusal(("read_note", json!({"path": "Long", "page": 4}))), "It has only 3 pages.");
}

#[test]
fn bad_arguments_go_back_to_the_model_and_loose_ones_are_understood() {
    let mut world = vault(NOTES);
    for (action, expected) in [
        (("fly", json!({})), "There is no such tool. The tools are: search, list"),
        (("read_note", json!([1])), "The arguments are not a JSON object"),
        (("read_note", json!({})), "Bad arguments: missing field `path`"),
        (("read_note", json!({"path": 7})), "Bad arguments: invalid type"),
        (("edit_note", json!({"path": "Ana", "old": "bees", "new_text": "wasps"})), "There is no argument \"old\""),
        (read("Nowhere"), "There is no note at Nowhere."),
    ] {
        let refusal = world.refusal(action);
        assert!(refusal.starts_with(expected), "{refusal}");
    }
    assert_eq!(world.told(("read_note", json!({"path": "Ana", "page": "1"})))["path"], "People/Ana.md");
    assert_eq!(found(&mut world, json!({"query": "bees", "tag": null})), ["People/Ana.md"]);
}

#[test]
fn a_question_reaches_the_user_and_their_answer_the_model() {
    let mut world = vault(NOTES);
    world.responses.push_back(Event::Answered { text: Some("The red one".into()) });
    let question = || ("ask_user", json!({"question": "Which?", "options": "[\"Red\", \"Blue\"]"}));
    assert_eq!(world.told(question()), json!({"answer": "The red one"}));
    assert_eq!(world.questions[0].options, ["Red", "Blue"]);
    assert!(world.refusal(question()).starts_with("Nobody is there"));
}

#[test]
fn ghost_self_runs_by_its_own_rules_and_can_be_undone() {
    let mut world = vault(PAIR);
    let before = world.notes();
    let prose = says("I had ruled that out for good. What do you know now?");
    let run = || call("ghost_self", json!({}));
    let answer = world.ask(request("Ask past me."), [run(), prose, run(), says("Done.")]);
    assert_eq!(world.text("2026-03-02.md").matches(STANCE).count(), 1);
    assert_eq!(world.results()[0]["paired"], json!([["2025-01-14.md", "2026-03-01.md"]]));
    assert!(!world.last_body().to_string().contains(STANCE));
    world.undo_turn(&answer).unwrap();
    assert_eq!(world.notes(), before);
}

#[test]
fn the_other_features_are_tools_until_they_are_switched_off() {
    let mut world = vault(NOTES).with("Projects/Kitchen.md", "");
    assert!(world.told(("bridge", json!({})))["result"].is_string());
    let line = "Garden -> Kitchen: the beds supply the herbs";
    assert_eq!(changes(&world.act(&[("capture_bridge", json!({"line": line}))])).len(), 1);
    assert!(world.told(("list_captures", json!({})))["latest"].to_string().contains("the beds supply the herbs"));
    assert!(world.told(("search_aphorisms", json!({"words": "life"})))["quotes"][0]["author"].is_string());
    world.act_through_features(&[("drift", json!({"target": "Garden"}))]);
    assert!(world.results()[0]["fragments"].is_array());

    let mut world = world.set("captureOn", "false").set("aphorismsOn", "false").set("driftOn", "false");
    assert!(world.refusal(("capture_bridge", json!({"line": line}))).ends_with("The user has switched it off."));
    assert!(!world.offered().iter().any(|name| ["capture", "aphorism", "drift"].iter().any(|off| name.contains(off))));
}

#[test]
fn an_aphorism_is_found_and_then_picked() {
    let mut world = vault(NOTES);
    world.act_through_features(&[("find_aphorisms", json!({"theme": "patience and time"}))]);
    let quote = world.results()[0]["quotes"][0]["text"].as_str().unwrap().to_owned();
    assert_eq!(world.told(("select_aphorism", json!({"quote": quote})))["quotes"][0]["text"], quote);
}

#[test]
fn without_a_model_it_explains_the_set_up_and_still_searches() {
    let mut world = World::new(NOTES);
    let answer = world.ask(request("Who keeps bees?"), []);
    assert_eq!((answer.outcome, &*answer.hits[0].path), (AskOutcome::NoModel, "People/Ana.md"));
    assert!(answer.message.contains("Set one up in Revenant's settings"));
    assert_eq!(world.files, World::new(NOTES).files);
}

#[test]
fn notes_tags_and_folders_complete() {
    let mut world = vault(NOTES).with("Gardening secrets.md", "---\nrevenant: false\n---\n#outcast");
    for (typed, expected) in [("@gar", "[[Garden]]"), ("#out", "#outdoors"), ("/peo", "/People"), ("é", ""), ("", "")]
    {
        let Ok(Answer::Complete(found)) = world.run(Command::Complete { typed: typed.into() }) else { panic!() };
        assert_eq!(found.iter().map(|completion| &*completion.text).collect::<String>(), expected);
    }
}

#[test]
fn a_mention_is_told_from_an_address_and_from_one_that_is_finished() {
    let mention = revenant::assistant::lookup::mention_at_end;
    for (text, typed) in
        [("@", "@"), ("看@marit å", "@marit å"), ("(@Ana", "@Ana"), ("@Ana #bee", "#bee"), ("in\n/Pro", "/Pro")]
    {
        assert_eq!(mention(text), Some(typed));
    }
    for text in ["", "ana@example.org", "@ six", "@Ana\nand", "#bees ", "and/or", "C#", &format!("@{}", "a".repeat(81))]
    {
        assert_eq!(mention(text), None, "{text}");
    }
}
