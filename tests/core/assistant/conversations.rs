use super::script::*;
use crate::world::World;
use revenant::assistant::AskRequest;
use revenant::engine::{Answer, Command};
use revenant::error::Error;
use revenant::model::conversation::Conversation;
use revenant::run::Effect;
use revenant::run::dialogue::Transcript;
use serde_json::{Value, json};

/// Never change this file. A new format gets a file of its own.
const FORMAT_1: &str = include_str!("conversation-format-1.json");
const PATH: &str = "Revenant/Conversations/2026-03-01 001 Tidy.json";

fn open(world: &mut World, path: &str) -> Result<Transcript, Error> {
    match world.run(Command::OpenConversation { conversation: path.into() })? {
        Answer::OpenConversation(transcript) => Ok(transcript),
        other => panic!("{other:?}"),
    }
}

fn titles(world: &mut World) -> Vec<String> {
    let Ok(Answer::ListConversations(listed)) = world.run(Command::ListConversations) else { panic!() };
    listed.into_iter().map(|conversation| conversation.title).collect()
}

/// Whether `new` has all that `old` has. A later release may add fields.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn format_1_opens_whole_goes_on_and_can_be_undone() {
    let read = json!(Conversation::from_json(FORMAT_1.into()).unwrap());
    assert!(holds(&read, &serde_json::from_str(FORMAT_1).unwrap()));

    let as_windows_saves_it = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    let mut world = vault("//- Index.md\n[[Beds]]\n//- Beds.md\nLeeks\nKale\n").with(PATH, as_windows_saves_it);
    let items = json!(open(&mut world, PATH).unwrap().items);
    let kinds: Vec<&str> = items.as_array().unwrap().iter().map(|item| item["kind"].as_str().unwrap()).collect();
    assert_eq!(kinds.join(" "), "request action remark plan reply changes request plan");

    let going_on = AskRequest { conversation: Some(PATH.into()), ..request("Go on.") };
    let answer = world.ask(going_on, [calls(&[create("A", "x")]), says("Declined.")]);
    assert!(world.has_sent("Seeds") && world.has_sent("iVBOR") && world.approvals.len() == 1);
    assert_eq!(answer.transcript.path.as_deref(), Some(PATH));
    world.undo_turn(&answer).unwrap();
    assert_eq!(world.notes(), World::new("//- Garden.md\nLeeks\n//- Old.md\nWeeds\n").files);
}

#[test]
fn conversations_are_saved_listed_and_reopened() {
    let mut world = vault(NOTES);
    let first = world.ask(request("Who keeps ../bees?"), [calls(&[read("Ana")]), says("[[Ana]] \"keeps bees\".")]);
    world.ask(request("???"), [says("Yes?")]);
    assert_eq!(titles(&mut world), ["2026-03-02 002", "2026-03-02 001 Who keeps bees"]);
    assert_eq!(open(&mut world, "2026-03-02 001 Who keeps bees").unwrap(), first.transcript);
    assert!(open(&mut world, "../../x").unwrap_err().is_usage() && open(&mut world, "x").unwrap_err().is_usage());
}

#[test]
fn a_damaged_or_newer_conversation_is_left_as_it_is() {
    for (text, cause) in [
        (&FORMAT_1[..200], "not valid JSON"),
        ("[]", "not a saved conversation"),
        ("{\"version\": 2}", "update Revenant"),
    ] {
        let mut world = vault("").with(PATH, text);
        let error = world.try_ask(AskRequest { conversation: Some(PATH.into()), ..request("Go on.") }, []).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!((world.text(PATH), world.files.len()), (text.into(), 1));
    }
}

#[test]
fn a_conversation_that_another_device_changed_meanwhile_keeps_both_versions() {
    let mut world = vault("").with(PATH, FORMAT_1);
    world.meanwhile(|effect| matches!(effect, Effect::Stream { .. }), PATH, |text| text.replace("shed", "barn"));
    let answer = world.ask(AskRequest { conversation: Some(PATH.into()), ..request("Go on.") }, [says("Gladly.")]);
    assert!(
        world.text(PATH).contains("barn") && world.text(answer.transcript.path.as_ref().unwrap()).contains("Gladly.")
    );
    assert_eq!(titles(&mut world).len(), 2);
}
