use crate::world::World;
use revenant::error::Error;
use revenant::settings::{Change, Settings};

fn stored(text: &str) -> Result<Settings, Error> {
    Settings::from_stored(text.into())
}

#[test]
fn a_wrong_value_is_refused_with_its_rule() {
    let ages = ["0m", "6", "6d", "-1m", "+1m", "1.5m", "m", "6 m", "6M", "99999999999m", ""]
        .map(|age| ("minAge", age, "followed by w"));
    let others = [
        ("entriesPerRun", "0", "from 1 to 20"),
        ("windowDays", "two", "whole number"),
        ("quoteSentences", "3", "from 1 to 2"),
        ("mentions", "maybe", "true or false"),
        ("minStrength", "loud", "any, position, firm"),
        ("heading", "## A", "plain text"),
        ("dailyFolder", "../x", "inside the vault"),
        ("dailyFormat", "YYYY-MM", "a year, a month and a day"),
        ("modelUrl", "localhost:11434", "an address such as"),
        ("modelUrl", "https://example.org/v1?key=abc", "without a key"),
        ("mutedDates", "2024..2023", "earlier end first"),
    ];
    for (key, value, rule) in ages.into_iter().chain(others) {
        let error = Settings::default().changed(&[Change::set(key, value)]).unwrap_err();
        assert!(error.is_usage() && error.to_string().contains(rule), "{error}");
    }
}

/// This file is format 1 as released. It must keep opening whole.
#[test]
fn format_one_opens_and_is_written_back_whole() {
    let file = include_str!("settings-format-1.json");
    let value = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let written = value(&stored(file).unwrap().to_stored());
    for (key, original) in value(file).as_object().unwrap() {
        assert_eq!(&written[key], original, "{key}");
    }
}

#[test]
fn settings_edited_by_hand_read_as_meant() {
    let clean = stored(r#"{"version":1,"windowDays":7,"mentions":true,"mutedTags":["a","b"],"mutedDates":["2023"]}"#);
    let by_hand = stored(
        "\u{feff}{\r\n\"window_days\":\" 7 \",\"Mentions\":\"yes\",\"mutedTags\":\"a, b\",\"mutedDates\":[2023],\"minAge\":null}",
    );
    assert_eq!(by_hand.unwrap(), clean.unwrap());
}

#[test]
fn damaged_or_newer_settings_are_refused() {
    for damaged in
        ["", "{\"mutedTags\":[\"a\"", "[]", "{\"minAge\":\"6d\"}", "{\"mutedTags\":{\"a\":1}}", "{\"version\":\"x\"}"]
    {
        assert!(matches!(stored(damaged), Err(Error::DamagedSettings(_))), "{damaged}");
    }
    assert_eq!(stored("{\"version\":2,\"minAge\":{}}"), Err(Error::NewerSettings { found: 2, known: 1 }));
}

#[test]
fn settings_follow_a_rename() {
    let after = |key: &str, value: &str, from: &str, to: &str| {
        let mut world = World::new("").set(key, value);
        let changes = world.engine.vault().changes_after_rename(from, to);
        world.engine.change_settings(&changes).unwrap();
        serde_json::to_value(world.engine.vault().settings()).unwrap()[key].to_string()
    };
    assert_eq!(after("mutedFolders", "/Life/Private", "life", "Me"), r#"["/Me/Private"]"#);
    assert_eq!(after("mutedFolders", "Private", "Life/Private", "Life/Secret"), r#"["Private","Life/Secret"]"#);
    assert_eq!(after("mutedFolders", "Private", "Privateer", "Ship"), r#"["Private"]"#);
    assert_eq!(after("mutedNotes", "Life/a.md", "Life", "Me"), r#"["Me/a.md"]"#);
    assert_eq!(after("mutedPeople", "Ana", "People/Ana.md", "People/Ana B.md"), r#"["Ana","Ana B"]"#);
    assert_eq!(after("othersFolders", "", "Web/Clippings", "Web/Saved"), r#"["/Web/Saved"]"#);
    assert_eq!(after("ownFolders", "Essays", "Essays", "Writing/Essays"), r#"["Writing/Essays"]"#);
    assert_eq!(after("dailyFolder", "Days", "Days", "Log"), r#""Log""#);
    assert_eq!(after("settledTopics", "box", "Things/Box.md", "Old box.md"), r#"["box","Old box"]"#);
    assert_eq!(after("dullTopics", "box", "Box.md", "Things/Box.md"), r#"["box"]"#);
    assert_eq!(after("dullQuotes", "No [[Box|it]].", "Box.md", "Tin.md"), r#"["No [[Box|it]].","No [[Tin|it]]."]"#);
}

#[test]
fn a_name_with_a_comma_stays_muted_when_its_list_is_edited() {
    let mut world = World::new("//- 2025-01-14.md\nLunch with [[Doe, Jane]].");
    world.engine.change_settings(&[Change::add("mutedPeople", "Doe, Jane")]).unwrap();
    let world = world.set("mutedPeople", "Doe, Jane\nAna, Bo\n[[Roe, Rita]]\n[[Cy]], [[Di]]");
    assert_eq!(
        world.engine.vault().settings().muted_people,
        ["Doe, Jane", "Ana", "Bo", "[[Roe, Rita]]", "[[Cy]]", "[[Di]]"]
    );
    assert!(world.inspect("2025-01-14.md").excluded.is_some());
    assert!(world.set("mutedPeople", "[[Doe, Jane]]").inspect("2025-01-14.md").excluded.is_some());
}

#[test]
fn choosing_a_service_leaves_the_last_ones_key_and_model_behind() {
    let before = stored(r#"{"modelUrl":"https://example.org/v1","modelName":"large","modelKeyName":"work"}"#).unwrap();
    let services = revenant::model::services::all();
    for service in services.known.iter().chain([&services.other]) {
        let after = before.changed(&service.changes).unwrap();
        assert_eq!([&after.model_url, &after.model_name, &after.model_key_name], [service.url, "", ""]);
    }
}
