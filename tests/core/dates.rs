use crate::world::{World, reading};

fn date_of(value: &str) -> Option<String> {
    reading("a.md", format!("---\ntype: decision\ndate: {value}\n---\n")).date
}

#[test]
fn a_date_is_the_day_as_written() {
    let values = "2024-03-05|2024-03-05T23:30:00-08:00|2024-03-05 00:10 +0900|2024-03-05, 9:15|\"2024-03-05\"|2024/03/05|2024.03.05|20240305|2024-3-5|[[2024-03-05]]|\"[[Journal/2024-03-05]]\"|March 5, 2024|5 Mar 2024|2024年3月5日|Tuesday, March 5th 2024, 9:15:00 pm|5. März 2024|[2024-03-05]|2024-03-05 # first draft";
    for value in values.split('|') {
        assert_eq!(date_of(value).as_deref(), Some("2024-03-05"), "{value}");
    }
}

#[test]
fn day_order_is_never_guessed() {
    assert_eq!(date_of("25/03/2024").as_deref(), Some("2024-03-25"));
    assert_eq!(date_of("03.25.2024").as_deref(), Some("2024-03-25"));
    let world = || World::new("//- a.md\n---\ntype: decision\ndate: 05/03/2024\n---\n");
    assert!(world().inspect("a.md").explanation[1].contains("set the day order"));
    assert_eq!(world().set("dayOrder", "day-first").inspect("a.md").date.unwrap(), "2024-03-05");
    assert_eq!(world().set("dayOrder", "month-first").inspect("a.md").date.unwrap(), "2024-05-03");
}

#[test]
fn a_placeholder_is_absent_and_a_malformed_date_stops_the_search() {
    let daily = |value: &str| reading("2025-01-14.md", format!("---\ndate: {value}\n---\n")).date;
    for absent in ["", "\"\"", "{{date}}", "\"{{date:YYYY-MM-DD}}\"", "<% tp.date.now() %>", "{{date}} {{time}}"] {
        assert_eq!(daily(absent).as_deref(), Some("2025-01-14"), "{absent}");
    }
    for malformed in ["2024-02-30", "soon", "2024", "2024-03-055"] {
        assert_eq!(daily(malformed), None, "{malformed}");
    }
}

#[test]
fn the_two_dates_have_their_own_precedence() {
    let both = |world: World, path| {
        let note = world.inspect(path);
        format!("{} {}", note.date.unwrap(), note.effective_date.unwrap())
    };
    let daily = "//- 2025-01-14.md\n---\nUpdated: 2026-03-01\ncreated: 2020-01-01\n---\n";
    assert_eq!(both(World::new(daily), "2025-01-14.md"), "2025-01-14 2026-03-01");
    assert_eq!(both(World::new(daily).set("ignoreUpdated", "true"), "2025-01-14.md"), "2025-01-14 2025-01-14");
    assert_eq!(
        both(World::new("//- a.md\n---\ndate: 2024-01-01\nupdated: 2026-03-01\n---\n"), "a.md"),
        "2024-01-01 2024-01-01"
    );
    assert_eq!(both(World::new("//- a.md\n---\nDate Created: 2020-01-01\n---\n"), "a.md"), "2020-01-01 2020-01-01");
}

#[test]
fn names_that_stand_for_a_day() {
    let names = "2025-01-14|Archive/Old/2025_01_14|2025.01.14|20250114|2025011409|2025-01-14_0930|2025-01-14-Tuesday|2025-01-14-Dienstag|2025-01-14 mardi|2025-01-14-星期二|2025年1月14日|Daily/2025/01/14|2025/01-January/14|January 14th, 2025";
    for name in names.split('|') {
        assert_eq!(reading(&format!("{name}.md"), "").date.as_deref(), Some("2025-01-14"), "{name}");
    }
    for name in ["2025-W03", "2025-01", "2025-02-30", "14", "12345678", "2025-01-14 Harbour"] {
        assert_eq!(reading(&format!("{name}.md"), "").kind, None, "{name}");
    }
    let configured = |path: &str| {
        World::new("//- .obsidian/daily-notes.json\n{\"folder\":\"Days\",\"format\":\"YYYY/DD.MM.YY\"}")
            .with(path, "")
            .inspect(path)
            .date
    };
    for path in ["Days/2025/14.01.25.md", "Archive/14.01.25.md", "Days/2025-01-14 Harbour.md"] {
        assert_eq!(configured(path).as_deref(), Some("2025-01-14"), "{path}");
    }
    assert_eq!(configured("Days/2025-01-14 to 2025-01-20.md"), None);
}
