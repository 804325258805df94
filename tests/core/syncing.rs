//! What templates, importers and sync tools put into a vault is not past-you.

use crate::world::{PAIR, STANCE, World, quotable, quotes, reading};

const DAILY_NOTES: &str = ".obsidian/daily-notes.json";

#[test]
fn a_copy_is_known_by_the_mark_of_its_tool_and_a_title_is_not_one() {
    let marks = "-DESKTOP-4F7K2QJ|-MacBook Pro| (Case Conflict)| (Selective Sync Conflict)| [Conflict]|_conf(1)|_NAS_Feb-20_Conflict| (SFConflict a 2026)| (In Konflikt stehende Kopie von A)| copy| - Copy (2)|.excalidraw";
    for mark in marks.split('|') {
        assert!(reading(&format!("2025-01-14{mark}.md"), "").excluded.is_some(), "{mark}");
    }
    for name in [
        "Marketing copy",
        "New-desktop-setup",
        "Notes (on conflict)",
        "2025-01-14 Conflict at work",
        "2025-01-14 2",
        "0012-desktop-app-queue",
        "0007-laptop-support",
        "2025-01-14-macbook-setup",
        "Sync conflict handling",
        "Use case conflicts",
    ] {
        assert_eq!(reading(&format!("{name}.md"), "").excluded, None, "{name}");
    }
}

#[test]
fn a_sentence_that_two_notes_hold_is_quoted_once_a_day_and_from_the_original() {
    let mut world =
        World::new(&PAIR.replace("#hosting", "#hosting #mail")).with("2025-01-19.md", format!("{STANCE} #mail"));
    assert_eq!(quotes(&world.ghost()), [STANCE]);
    assert_eq!(world.ghost().report.written, 0);

    let dated = format!("---\ntype: daily\ndate: 2025-01-14\n---\n{STANCE} #hosting");
    let mut world = World::new(PAIR).with("2025-01-14 2.md", dated);
    assert!(world.ghost().entries[0].markdown().contains("(from [[2025-01-14]]"));
}

#[test]
fn an_empty_run_says_that_a_note_is_cited_already_or_has_a_source() {
    let mut world = World::new(PAIR);
    world.ghost();
    assert!(world.set("heading", "Ghosts").ghost().remarks[0].contains("cites them already"));
    let imported = format!("---\nsource: Day One\n---\n{STANCE} #hosting");
    let remarks = World::new(PAIR).with("2025-01-14.md", imported).ghost().remarks;
    assert!(remarks[0].contains("property: 1 daily note."), "{remarks:?}");
}

#[test]
fn what_another_app_marks_as_quoted_or_withdrawn_is_not_quotable() {
    for shape in [
        "- [[>]] @",
        "- CANCELED @",
        "<s>It was so. @ It is so.</s>",
        "No: <del>It was so. @ It is so.</del>",
        "Grey.\n\n---\nauthor:\n  - \"[[Ana]]\"\n---\n# On mail\n\nIt rained.\n\nIt rained on.\n\n@",
    ] {
        assert!(!quotable(&shape.replace('@', STANCE)).contains(&STANCE.into()), "{shape}");
    }
    for above in ["I ran <s>five</s> four miles. ", "Press <del> to remove it.\n\n"] {
        assert!(quotable(&format!("{above}{STANCE}")).contains(&STANCE.into()), "{above}");
    }
    let merged = format!("Grey.\n\n---\nsource: a\n---\nIt is so.\n\n---\ntags: [a]\n---\n\nMe: grey.\n\n{STANCE}");
    assert!(quotable(&merged).contains(&STANCE.into()));
    let bullet = STANCE.trim_end_matches('.');
    assert_eq!(quotable(&format!("- {bullet}\n  collapsed:: true\n  id:: 64f1")), [bullet]);
}

#[test]
fn a_line_of_the_template_is_known_when_it_is_filled_in_or_restyled() {
    let quotable = |template: &str, text: &str| {
        let world = World::new("").with(DAILY_NOTES, r#"{"template":"Day"}"#).with("Day.md", template);
        world.with("2025-01-14.md", format!("{text}\n\n{STANCE}")).inspect("2025-01-14.md").quotable
    };
    let filled = "Today is Tuesday and I will make it count.";
    assert_eq!(quotable("Today is {{date:dddd}} and I will make it count.", filled), [STANCE]);
    assert_eq!(quotable("Today is <% tp.date.now() %> and I will make it count.", filled), [STANCE]);
    assert_eq!(quotable("*I will make it count.*", "_I will make it count._"), [STANCE]);
    assert_eq!(quotable("I {{title}}", filled), [filled, STANCE]);
}

#[test]
fn a_prompt_that_many_notes_answer_on_its_line_is_not_quotable() {
    let prompt = "What will I do today to be a better runner?";
    let has_prompt = |days: u32| {
        let notes = (1..=days).map(|day| (format!("2025-01-0{day}.md"), format!("- {prompt} Hill {day}.").into()));
        World::of(notes).inspect("2025-01-01.md").quotable.contains(&prompt.into())
    };
    assert_eq!((has_prompt(3), has_prompt(4)), (true, false));
}

#[test]
fn an_on_this_day_link_joins_nothing() {
    let written = |day: &str| {
        let world = World::new("").with(&format!("{day}.md"), STANCE);
        world.with("2026-03-01.md", format!("I went out for a walk.\n\n![[{day}]]")).ghost().report.written
    };
    assert_eq!((written("2025-03-01"), written("2025-03-07")), (0, 1));
}

#[test]
fn a_bridge_does_not_call_another_authors_words_yours() {
    let written = |properties: &str| {
        let world = World::new("").with("Tech/Queue.md", "The queue absorbs a burst.");
        world.with("Areas/Rest.md", format!("---\n{properties}\n---\nMy sleep is poor.")).bridge().report.written
    };
    assert_eq!(["a: b", "author: Ana", "author: Me\ntype: journal"].map(written), [1, 0, 1]);
}
