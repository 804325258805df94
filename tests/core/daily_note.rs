use crate::world::{PAIR, World};
use revenant::error::Error;
use revenant::run::Effect;
use std::cell::Cell;
use std::rc::Rc;

const CORE: &str = "//- .obsidian/daily-notes.json\n{\"folder\":\"/Core/\",\"format\":\"YYYY/MM/DD\"}\n";
const PERIODIC: &str =
    "//- .obsidian/plugins/periodic-notes/data.json\n{\"daily\":{\"enabled\":true,\"folder\":\"Periodic\"}}\n";

#[test]
fn todays_note_is_where_the_users_set_up_puts_it() {
    let beta = r#"//- .obsidian/plugins/periodic-notes/data.json
{"activeCalendarSet":"b","calendarSets":[{"id":"a"},{"id":"b","day":{"enabled":true,"folder":"Beta"}}]}"#;
    for (fixture, path) in [
        (String::new(), "2026-03-02.md"),
        (CORE.into(), "Core/2026/03/02.md"),
        (format!("{CORE}{PERIODIC}"), "Periodic/2026-03-02.md"),
        (format!("{CORE}{PERIODIC}//- .obsidian/community-plugins.json\n[]"), "Core/2026/03/02.md"),
        (format!("{CORE}//- core/a.md\n"), "core/2026/03/02.md"),
        (beta.into(), "Beta/2026-03-02.md"),
        ("//- Log/2026_02_20.md\n\n//- Log/2026_02_21.md\n\n//- Old/2020-01-01.md\n".into(), "Log/2026_03_02.md"),
        ("//- Days/2023/02/11.md\n\n//- Days/2023/02/12.md\n".into(), "Days/2026/03/02.md"),
        ("//- J/2026/2026-02-20.md\n".into(), "J/2026/2026-03-02.md"),
    ] {
        assert_eq!(World::new(&fixture).ghost().daily_note, path, "{fixture}");
    }
    assert_eq!(World::new(PERIODIC).set("dailyFolder", "Mine").ghost().daily_note, "Mine/2026-03-02.md");
}

#[test]
fn a_note_named_on_a_device_in_another_language_is_todays_note() {
    let mut world = World::new(PAIR)
        .with(".obsidian/daily-notes.json", r#"{"format":"YYYY-MM-DD-dddd"}"#)
        .with("2026-03-02-Montag.md", "Hallo");
    assert_eq!(world.ghost().daily_note, "2026-03-02-Montag.md");
    assert!(!world.files.contains_key("2026-03-02-Monday.md"));
}

#[test]
fn a_daily_folder_outside_the_vault_is_refused() {
    let mut world = World::new(PAIR).with(".obsidian/daily-notes.json", r#"{"folder":"../outside"}"#);
    assert!(matches!(world.try_ghost(Default::default()), Err(Error::MisplacedDailyNote(_))));
}

fn with_template(template: &str) -> World {
    World::new(PAIR)
        .with(".obsidian/daily-notes.json", r#"{"template":"Templates/Day"}"#)
        .with("Templates/Day.md", template)
}

#[test]
fn a_missing_note_starts_from_the_template() {
    let mut world = with_template(
        "# {{title}} {{ date:dddd }} {{time}}\r\n[[{{yesterday}}]] {{date+7d:DD}} {{other}}\r\n## Thinking\r\n## End\r\n",
    );
    world.ghost();
    let text = world.text("2026-03-02.md");
    assert!(
        text.starts_with(
            "# 2026-03-02 Monday 09:30\r\n[[2026-03-01]] 09 {{other}}\r\n## Thinking\r\n\r\n### Ghost-self"
        ),
        "{text}"
    );
    assert!(text.ends_with("?\r\n\r\n## End\r\n"));
}

#[test]
fn a_template_that_cannot_serve_creates_nothing() {
    let missing = World::new(PAIR).with(".obsidian/daily-notes.json", r#"{"template":"Gone"}"#);
    for (mut world, cause) in [
        (missing, "\"Gone\" cannot be read"),
        (with_template("<% tp.date.now() %>"), "needs Templater"),
        (with_template("```\n"), "unclosed code fence"),
    ] {
        assert!(world.try_ghost(Default::default()).unwrap_err().to_string().contains(cause), "{cause}");
        assert!(!world.files.contains_key("2026-03-02.md"));
    }
}

#[test]
fn in_the_app_the_write_waits_for_templater() {
    let mut world = with_template("<% tp.date.now() %>")
        .with(".obsidian/plugins/templater-obsidian/data.json", r#"{"trigger_on_file_creation":true}"#);
    world.occasion.in_app = true;
    let waited = Rc::new(Cell::new(0));
    let record = waited.clone();
    world.interfere = Box::new(move |effect, files| {
        if let Effect::Create { path, patience, .. } = effect {
            record.set(*patience);
            files.insert(path.clone(), "Filled in\n".into());
        }
    });
    world.ghost();
    assert!(waited.get() > 300);
    assert!(world.text("2026-03-02.md").starts_with("Filled in\n\n## Thinking\n\n### Ghost-self"));
}
