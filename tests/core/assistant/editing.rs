//! Creating and editing, whose words the result counts as, and undoing.

use super::script::*;
use crate::world::{STANCE, World, quotes};
use revenant::assistant::AskOutcome;
use revenant::run::Effect;
use revenant::run::dialogue::TranscriptItem;

const GARDEN: &str = "Projects/Garden.md";
const CURRENT: &str = "//- 2026-03-01.md\nSet up the mail server on the new box. #hosting\n";

#[test]
fn a_new_note_is_marked_and_goes_into_the_folder_that_is_there() {
    let mut world = vault(NOTES);
    world.act(&[create("projects/Pond", "Dig.\r\n"), create("v1.2", "---\ntags: [a]\nGenerator: me\n---\nText.")]);
    assert_eq!(world.text("Projects/Pond.md"), "---\ngenerator: revenant\n---\n\nDig.\n");
    assert_eq!(world.text("v1.2.md"), "---\ntags: [a]\ngenerator: revenant\n---\nText.\n");
    assert!(world.refusal(create("What? Why", "x")).starts_with("That name cannot be used"));
}

#[test]
fn an_edit_names_text_that_stands_exactly_once() {
    let mut world = vault(NOTES);
    assert!(world.refusal(edit("Garden", "potatoes", "x")).contains("does not hold old_text"));
    assert!(world.refusal(edit("Garden", "he", "x")).contains("occurs 3 times"));
    assert_eq!(world.notes(), vault(NOTES).files);
}

#[test]
fn an_addition_is_a_paragraph_of_its_own_unless_it_continues_a_list() {
    for (before, new, after) in [
        ("I was about to", "Added.", "I was about to\n\nAdded.\n"),
        ("- one\n", "- two", "- one\n- two\n"),
        ("| a |\n", "| b |\n", "| a |\n| b |\n"),
        ("", "Added.", "Added.\n"),
        ("\u{feff}One.\r\n", "Two.\nThree.", "\u{feff}One.\r\n\r\nTwo.\r\nThree.\r\n"),
    ] {
        let mut world = vault("").with("A.md", before);
        let answer = world.act(&[edit("A", "", new)]);
        assert_eq!(world.text("A.md"), after);
        world.undo_turn(&answer).unwrap();
        assert_eq!(world.text("A.md"), before);
    }
}

#[test]
fn a_note_in_utf_16_is_read_and_not_written() {
    let bytes: Vec<u8> = "\u{feff}Bees and wasps.".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut world = vault("").with("A.md", bytes.clone());
    assert_eq!(world.told(read("A"))["text"], "Bees and wasps.");
    assert!(world.refusal(edit("A", "Bees", "Ants")).contains("not valid UTF-8"));
    assert_eq!(world.files["A.md"], bytes);
}

#[test]
fn what_the_user_types_during_an_edit_is_kept() {
    let is_the_write = |effect: &Effect| matches!(effect, Effect::Edit { path, .. } if path == GARDEN);
    let mut world = vault(NOTES);
    world.meanwhile(is_the_write, GARDEN, |text| text.replace("too early", "far too early"));
    let answer = world.act(&[edit("Garden", "second", "third")]);
    assert!(world.text(GARDEN).contains("far too early") && world.text(GARDEN).contains("third week"));
    world.undo_turn(&answer).unwrap();
    assert_eq!(world.text(GARDEN), vault(NOTES).text(GARDEN).replace("too early", "far too early"));

    let mut world = vault(NOTES);
    world.meanwhile(is_the_write, GARDEN, |text| text.replace("compost", "heap"));
    assert!(world.refusal(edit("Garden", "second", "third")).contains("edited meanwhile"));
    assert!(world.text(GARDEN).contains("The heap needs turning every second week."));
}

#[test]
fn a_turns_changes_are_listed_and_undone_together() {
    let mut world = vault(NOTES).with("Old.md", "\u{feff}Old\r\ntext");
    let before = world.notes();
    world.responses.push_back(YES);
    let answer =
        world.act(&[create("New", "Text."), edit("Garden", "second", "third"), rename("Ana", "Anna"), trash("Old")]);
    assert_eq!(
        changes(&answer).iter().map(|(title, _)| *title).collect::<Vec<_>>(),
        [
            "Create New.md",
            "Edit Projects/Garden.md",
            "Move People/Ana.md to Anna.md",
            "Edit Projects/Garden.md",
            "Trash Old.md"
        ]
    );
    let undone = world.undo_turn(&answer).unwrap();
    assert_eq!((undone.outcome, &*undone.message), (AskOutcome::Undone, "Undid 5 changes."));
    assert!(matches!(undone.transcript.items.last(), Some(TranscriptItem::Changes { is_undone: true, .. })));
    assert_eq!(world.notes(), before);
    assert!(world.undo_turn(&answer).unwrap_err().is_usage());
    world.ask(after(&answer, "Well?"), [says("Undone.")]);
    assert!(world.has_sent("The user has undone the changes"));
}

#[test]
fn undo_keeps_what_the_user_has_typed_since() {
    for (typed, expected) in [
        ("Top.\nOne.\n\nAdded.\n\nMine.\n", "Top.\nOne.\n\nMine.\n"),
        ("One!\n\nAdded.\nMine.", "One!\n\nMine."),
        ("One.\n", "One.\n"),
        ("One.\n\nAdded, and mine.\n", "One.\n\nAdded, and mine.\n"),
    ] {
        let mut world = vault("//- A.md\nOne.\n");
        let answer = world.act(&[edit("A", "", "Added.")]);
        world.put("A.md", typed);
        let outcome = world.undo_turn(&answer).unwrap().outcome;
        assert_eq!(world.text("A.md"), expected);
        assert_eq!(outcome == AskOutcome::Undone, !expected.contains("Added"));
    }
}

#[test]
fn what_cannot_be_undone_stays_listed_and_the_rest_is_undone() {
    let mut world = vault(NOTES);
    world.responses.push_back(YES);
    let answer = world.act(&[create("New", "Text."), edit("Garden", "second", "third"), trash("Ana")]);
    world.put("New.md", world.text("New.md") + "Mine.");
    world.put("People/Ana.md", "Another Ana.");
    let undone = world.undo_turn(&answer).unwrap();
    assert!(undone.message.starts_with("Undid 1 of 3 changes. New.md has been edited"), "{}", undone.message);
    assert_eq!(changes(&undone).len(), 2);
    assert!(world.text("New.md").ends_with("Mine.") && world.text("People/Ana.md") == "Another Ana.");
    assert_eq!(world.text(GARDEN), vault(NOTES).text(GARDEN));
}

fn quoted(world: World) -> Vec<String> {
    let mut without_model = World::of(world.files);
    quotes(&without_model.ghost()).into_iter().map(String::from).collect()
}

#[test]
fn sentences_that_the_assistant_adds_are_never_quoted_as_past_you() {
    let old = || vault(CURRENT).with("2025-01-14.md", "#hosting\n").with("Box.md", "A box.");
    let linked = "I will never run my own mail server on the [[Box]] again.";
    for (added, later, by_user) in [
        (STANCE.to_owned(), ("", ""), STANCE.to_owned()),
        (STANCE.to_owned(), ("never", "*never*"), STANCE.to_owned()),
        (format!("- [ ] {STANCE}"), ("[ ] ", ""), STANCE.to_owned()),
        (format!("## AI summary\n\n{STANCE}"), ("AI summary", "Summary"), STANCE.to_owned()),
        (format!("> [!summary]\n> {STANCE}"), ("> [!summary]\n> ", ""), STANCE.to_owned()),
        (format!("**Decision:** {STANCE}"), ("**Decision:** ", ""), STANCE.to_owned()),
        (STANCE.to_owned(), ("again.", "again #decision"), STANCE.to_owned()),
        (STANCE.to_owned(), ("mail server", "[[Box|mail server]]"), STANCE.to_owned()),
        (linked.to_owned(), ("[[Box]]", "[[Old box]]"), linked.to_owned()),
    ] {
        assert_eq!(quoted(old().with("2025-01-14.md", format!("#hosting\n\n{by_user}\n"))), [by_user]);
        let mut world = old();
        world.act(&[edit("2025-01-14", "", &added)]);
        assert!(
            world.text("2025-01-14.md").contains(&added)
                && !world.text("Revenant/Assistant passages.md").contains("mail")
        );
        world.put("2025-01-14.md", world.text("2025-01-14.md").replace(later.0, later.1));
        assert_eq!(quoted(world), [""; 0], "{added}");
    }
}

#[test]
fn a_reworded_sentence_is_the_assistants_and_its_neighbour_stays_the_users() {
    let mut world =
        vault(CURRENT).with("2025-01-14.md", format!("{STANCE} I think a mail server is a burden. #hosting\n"));
    world.act(&[edit("2025-01-14", "a burden", "a joy")]);
    assert_eq!(quoted(world), [STANCE]);
}

#[test]
fn the_assistants_note_is_not_quoted_even_after_it_drops_its_own_mark() {
    for drops_mark in [false, true] {
        let mut world = vault(CURRENT);
        world.responses.push_back(YES);
        world.act(&[create("2025-01-14", &format!("{STANCE} #hosting"))]);
        if drops_mark {
            world.act(&[edit("2025-01-14", "generator: revenant", "a: b")]);
            assert_eq!(world.inspect("2025-01-14.md").excluded, None);
        }
        assert_eq!(quoted(world), [""; 0]);
    }
}

#[test]
fn the_users_sentence_stays_theirs_when_the_assistant_copies_it_unless_into_an_older_note() {
    for (target, expected) in [("List", vec![STANCE]), ("2025-02-01", vec![STANCE]), ("2024-01-01", vec![])] {
        let mut world = vault(CURRENT)
            .with("2025-01-14.md", format!("{STANCE} #hosting"))
            .with(&format!("{target}.md"), "#hosting");
        world.act(&[edit(target, "", STANCE)]);
        assert_eq!(quoted(world), expected, "{target}");
    }
}

#[test]
fn a_days_note_that_the_assistant_began_can_be_claimed_without_its_sentences() {
    let mut world = vault(CURRENT);
    world.responses.push_back(YES);
    let answer = world.act(&[create("2025-01-14", &format!("{STANCE} #hosting"))]);
    assert!(remarks(&answer)[0].contains("remove its generator property"));
    let mine = "I have decided that a mail server is a burden.";
    world.put("2025-01-14.md", format!("{}\n{mine}", world.text("2025-01-14.md").replace("generator", "a")));
    assert_eq!(world.inspect("2025-01-14.md").quotable, [mine]);
}
