use super::script::*;
use crate::world::World;
use revenant::assistant::AskAnswer;
use revenant::run::Effect;
use serde_json::{Value, json};

const FOLDER: &str = "- Meeting notes go in Meetings.";

fn update(content: &str) -> (&'static str, Value) {
    ("update_memory", json!({"content": content}))
}

fn remember(world: &mut World, content: &str) -> AskAnswer {
    world.act(&[("read_memory", json!({})), update(content)])
}

#[test]
fn a_convention_is_remembered_present_next_time_and_replaced() {
    let mut world = vault("");
    remember(&mut world, FOLDER);
    world.ask(request("Hello"), [says("Hello.")]);
    assert!(world.system_prompt().starts_with("You are Revenant's") && world.system_prompt().ends_with(FOLDER));

    let answer = remember(&mut world, "- Put what was said at work under Log.");
    let diff = format!("-{FOLDER}\n+- Put what was said at work under Log.");
    assert_eq!(changes(&answer), [("Edit Revenant/Memory.md", diff)]);
    assert!(world.approvals.is_empty() && !world.system_prompt().contains("Meetings"));
    remember(&mut world, "");
    assert!(!world.system_prompt().contains("The user's memory"));
}

#[test]
fn an_update_is_refused_unless_the_present_text_was_read() {
    let mut world = vault("").with(MEMORY, FOLDER);
    assert!(world.refusal(update("- Other.")).starts_with("Call read_memory first"));
    let first = world.act(&[("read_memory", json!({}))]);
    world.meanwhile(|effect| matches!(effect, Effect::Stream { .. }), MEMORY, |text| text + "\n- Typed by hand.");
    world.ask(after(&first, "Now update it."), [calls(&[update("- Other.")]), says("Done.")]);
    assert!(world.errors()[0].starts_with("Call read_memory first"));
    assert!(world.text(MEMORY).ends_with("Typed by hand."));
}

#[test]
fn read_only_and_off_remove_the_tool_and_off_hides_the_note() {
    for (mode, is_sent) in [("read-only", true), ("off", false)] {
        let mut world = vault("").with(MEMORY, FOLDER).set("memory", mode);
        remember(&mut world, "- Other.");
        assert!(world.errors().len() == 2 && !world.offered().iter().any(|name| name.contains("memory")));
        world.act(&[read(MEMORY), search("meeting"), edit(MEMORY, "", "- Other."), create(MEMORY, "x")]);
        assert_eq!((world.has_sent(FOLDER), world.text(MEMORY)), (is_sent, FOLDER.into()));
    }
}

#[test]
fn a_flagged_memory_is_neither_sent_nor_replaced() {
    let text = "injection-suspect SECRET";
    let mut world = vault("").with(MEMORY, text);
    remember(&mut world, FOLDER);
    assert!(!world.has_sent("SECRET") && world.text(MEMORY) == text);
}

#[test]
fn an_entry_is_one_lasting_fact_and_no_note_content() {
    let english = "I planted the tomatoes too early this year, and the frost took every single one of them.";
    let chinese = "今年我把番茄种得太早了，结果一场霜冻把它们全都冻死了。";
    let notes = || vault("").with("A.md", format!("{english}\n\n{chinese}"));
    for (entry, fault) in [
        ("- Use tags. Keep them short. Never nest them.".into(), "An entry is one fact"),
        ("- The review is next week.".into(), "Give a calendar date"),
        ("- Use tags.\n- use tags".into(), "An entry stands twice"),
        (format!("- {english}"), "Note content"),
        (format!("# {chinese}"), "Note content"),
        ("- x\n".repeat(5000), "The memory would be over 16 KB"),
    ] {
        let mut world = notes();
        world.act(&[read("A"), ("read_memory", json!({})), update(&entry)]);
        assert!(world.errors()[0].starts_with(fault) && !world.files.contains_key(MEMORY), "{entry}");
    }
    let mut world = notes();
    let script = [calls(&[read("A"), ("read_memory", json!({})), update(english)]), says("Done.")];
    world.ask(request(&format!("Remember: {english}")), script);
    assert_eq!(world.text(MEMORY).trim(), english);
}

#[test]
fn the_users_own_lines_are_not_held_to_the_rules() {
    let own = "Be brief. Be kind. Be right tomorrow.";
    let mut world = vault("").with(MEMORY, own);
    remember(&mut world, &format!("{own}\n{FOLDER}"));
    assert_eq!(world.text(MEMORY), format!("{own}\n{FOLDER}\n"));
}
