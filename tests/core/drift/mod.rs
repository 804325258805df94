mod bag;
mod boundary;
mod model;
mod sources;
mod wording;

use crate::world::{TODAY, World};
use chrono::{Days, NaiveDate};
use revenant::drift::{Drift, DriftOptions, Fragment};
use revenant::engine::{Answer, Command};
use revenant::error::Error;
use serde_json::{Value, json};

const TARGET: &str = "Skills/Slides/SKILL.md";
const SKILL: &str = "---\nname: slides\ndescription: Build a presentation deck and export it with speaker notes\n---\n\
    Reads an outline, picks a theme and a layout for charts, checks fonts and contrast, and writes `deck.pptx`.\n";
const EXPORT: &str = "Chats/conversations.json";

fn world() -> World {
    World::new("").with(TARGET, SKILL).set("conversationsFolder", "Chats")
}

fn days_ago(days: u64) -> NaiveDate {
    TODAY.parse::<NaiveDate>().unwrap() - Days::new(days)
}

/// A conversation as ChatGPT exports it, with a reply to each of the user's turns.
fn chat(title: &str, age: u64, turns: &[&str]) -> Value {
    let (mut mapping, mut last) = (json!({"root": {"id": "root", "message": null, "parent": null}}), "root".to_owned());
    for (place, (role, text)) in
        turns.iter().flat_map(|turn| [("user", *turn), ("assistant", "Here it is.")]).enumerate()
    {
        let message = json!({"author": {"role": role}, "content": {"content_type": "text", "parts": [text]}});
        mapping[place.to_string()] = json!({"id": place.to_string(), "message": message, "parent": last});
        last = place.to_string();
    }
    let time = days_ago(age).and_hms_opt(12, 0, 0).unwrap().and_utc().timestamp() as f64 + 0.25;
    json!({"title": title, "create_time": time, "update_time": time, "mapping": mapping, "current_node": last})
}

fn with_chats(chats: impl IntoIterator<Item = Value>) -> World {
    world().with(EXPORT, Value::from_iter(chats).to_string())
}

fn try_drift(world: &mut World, options: DriftOptions) -> Result<Drift, Error> {
    match world.run(Command::Drift { occasion: world.occasion.clone(), options })? {
        Answer::Drift(drift) => Ok(drift),
        other => panic!("{other:?}"),
    }
}

fn around_target() -> DriftOptions {
    DriftOptions { target: TARGET.into(), ..DriftOptions::default() }
}

/// Deep enough to take every conversation of a test.
fn drift(world: &mut World) -> Drift {
    try_drift(world, DriftOptions { depth: Some(100.0), ..around_target() }).unwrap()
}

fn real(drift: &Drift) -> Vec<&Fragment> {
    drift.fragment_bag.fragments.iter().filter(|fragment| !fragment.synthetic).collect()
}

fn contents(world: &mut World) -> Vec<String> {
    let mut contents: Vec<String> = real(&drift(world)).iter().map(|fragment| fragment.content.clone()).collect();
    contents.sort();
    contents
}

/// Independent of the guard in the core.
fn shares_eight_words(one: &str, other: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    };
    let other = words(other);
    words(one).windows(8).any(|run| other.windows(8).any(|candidate| candidate == run))
}
