use crate::world::{PAIR, World};
use revenant::error::Error;
use revenant::run::Effect;
use revenant::thinking::summary::Outcome;

const TODAY: &str = "2026-03-02.md";

/// Today's note after a run, with `@` for the entry.
fn after_run(before: &str) -> String {
    let mut world = World::new(PAIR).with(TODAY, before);
    let summary = world.ghost();
    let text = world.text(TODAY);
    let markdown = summary.entries[0].markdown();
    assert!(
        text.replace("\r\n", "\n")
            .replace('\r', "\n")
            .lines()
            .nth(summary.line.unwrap())
            .unwrap()
            .starts_with("### Ghost-self")
    );
    assert_eq!(summary.undo.unwrap().splice(&text).unwrap().applied_to(&text), before);
    ["\r\n", "\r", "\n"].iter().fold(text, |text, ending| text.replace(&markdown.replace('\n', ending), "@"))
}

#[test]
fn entries_go_at_the_end_of_the_section() {
    for (before, after) in [
        ("", "## Thinking\n\n@\n"),
        ("No final newline 🙂", "No final newline 🙂\n\n## Thinking\n\n@\n"),
        ("---\na: 1\n---", "---\na: 1\n---\n\n## Thinking\n\n@\n"),
        ("## Thinking\n## Next\n", "## Thinking\n\n@\n\n## Next\n"),
        ("## thinking ##\nA\n\n### Sub\nB  \n\n\n# Top\n", "## thinking ##\nA\n\n### Sub\nB  \n\n@\n\n\n# Top\n"),
        ("\u{feff}## Thinking\r\nA\r\n\r\n## Next", "\u{feff}## Thinking\r\nA\r\n\r\n@\r\n\r\n## Next"),
        ("## Thinking\rA\r## Next\r", "## Thinking\rA\r\r@\r\r## Next\r"),
        (
            "## Thinking\n```\n## Not a heading\n```\nNext\n----\n",
            "## Thinking\n```\n## Not a heading\n```\n\n@\n\nNext\n----\n",
        ),
        ("## Thinking\n## Next\n```\nopen", "## Thinking\n\n@\n\n## Next\n```\nopen"),
    ] {
        assert_eq!(after_run(before), after);
    }
}

#[test]
fn a_heading_in_code_or_a_comment_is_not_the_section() {
    for before in [
        "```\n## Thinking\n```\n",
        "%%\n## Thinking\n%%\n",
        "<!--\n## Thinking\n-->\n",
        "> ## Thinking\n",
        "### Thinking\n",
        "## Thinking aloud\n",
    ] {
        assert_eq!(after_run(before), format!("{before}\n## Thinking\n\n@\n"));
    }
}

#[test]
fn a_note_that_would_hide_or_garble_the_entry_is_refused() {
    for (before, cause) in [
        (&b"## Thinking\n```js\nlet a"[..], "unclosed code fence that starts on line 2"),
        (b"A\n\n%% aside", "unclosed comment that starts on line 3"),
        (b"<!-- aside", "unclosed comment that starts on line 1"),
        (b"## Thinking\n$$\nx", "unclosed math block that starts on line 2"),
        (b"<% x", "unclosed Templater command"),
        (b"caf\xe9", "not valid UTF-8"),
        (b"\xff\xfea\0", "not valid UTF-8"),
    ] {
        let mut world = World::new(PAIR).with(TODAY, before);
        let error = world.try_ghost(Default::default()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(world.files[TODAY], before);
    }
}

#[test]
fn the_check_and_the_append_use_the_text_at_the_moment_of_writing() {
    let rival = World::new(PAIR).ghost().entries[0].markdown().to_owned();
    for (typed, outcome) in
        [("Typed just now.".to_owned(), Outcome::Written), (format!("## Thinking\n\n{rival}\n"), Outcome::Duplicate)]
    {
        let mut world = World::new(PAIR).with(TODAY, "");
        let expected = typed.clone();
        world.interfere = Box::new(move |effect, files| {
            if matches!(effect, Effect::Edit { .. }) {
                files.insert(TODAY.into(), typed.clone().into());
            }
        });
        assert_eq!(world.ghost().outcome, outcome);
        assert!(world.text(TODAY).starts_with(&expected));
        assert_eq!(world.text(TODAY).matches("### Ghost-self").count(), 1);
    }
}

#[test]
fn a_write_that_is_overwritten_at_once_is_reported() {
    let mut world = World::new(PAIR).with(TODAY, "");
    world.interfere = Box::new(|_, files| drop(files.insert(TODAY.into(), "From another plugin".into())));
    assert_eq!(world.try_ghost(Default::default()), Err(Error::Overwritten(TODAY.into())));
}

#[test]
fn undo_keeps_what_was_typed_since_and_refuses_an_edited_entry() {
    let mut world = World::new(PAIR).with(TODAY, "## Thinking\n");
    let undo = world.ghost().undo.unwrap();
    let typed = format!("Above\n{}Below", world.text(TODAY));
    assert_eq!(undo.splice(&typed).unwrap().applied_to(&typed), "Above\n## Thinking\nBelow");
    assert_eq!(undo.splice(&typed.replace("never", "NEVER")), Err(Error::EditedSince));
}

#[test]
fn undo_takes_an_empty_reply_along_and_never_one_with_words() {
    for before in ["## Thinking\n", "## Thinking\n## Next\n", "## Thinking\r\n\r\n## Next\r\n"] {
        let mut world = World::new(PAIR)
            .with("2025-02-01.md", "I would like a dog in the house. #dog")
            .with("2026-02-28.md", "Looked at a dog in the shelter. #dog")
            .with(TODAY, before);
        let summary = world.ghost();
        let (undo, mut text) = (summary.undo.unwrap(), world.text(TODAY));
        assert_eq!(summary.entries.len(), 2);
        for entry in summary.entries.iter().rev() {
            let reply = revenant::reactions::at(&world.engine.vault(), entry.markdown(), 0).unwrap().reply;
            text = reply.splice(&text).unwrap().applied_to(&text);
            assert_eq!(undo.splice(&text).unwrap().applied_to(&text), before);
        }
        assert_eq!(undo.splice(&text.replace("#dog: ", "#dog: No.")), Err(Error::EditedSince));
    }
}

#[test]
fn undo_keeps_whatever_was_typed_in_or_under_the_lead_of_the_last_reply() {
    let mut world = World::new(PAIR).with(TODAY, "## Thinking\n");
    let undo = world.ghost().undo.unwrap();
    for typed in [
        "Reply on #hosting - I was wrong.\n\n## Tomorrow\n\nShopping:\n- milk\n",
        "Reply on #hosting and money, three things:\n",
        "Reply on #hosting:I was wrong, for two reasons:\n",
        "Reply on [[Mail]] and [[Post]]:\n",
        "Reply on #hosting: \n- upkeep is fine\n",
        "Reply on #hosting: \n\nUpkeep is fine.\n",
    ] {
        let text = format!("{}\n{typed}", world.text(TODAY));
        assert_eq!(undo.splice(&text).unwrap().applied_to(&text), format!("## Thinking\n\n{typed}"));
    }
}

#[test]
fn a_dry_run_reports_the_same_and_writes_nothing() {
    let mut world = World::new(PAIR);
    world.occasion.dry_run = true;
    assert_eq!(world.ghost(), World::new(PAIR).ghost());
    assert!(!world.files.contains_key(TODAY));
}

#[test]
fn a_block_goes_in_at_the_cursor_and_never_breaks_the_properties() {
    for (marked, wanted) in [
        ("|", "> Q\n\n"),
        ("⛵🌊 one.| Two.", "⛵🌊 one.\n\n> Q\n\n Two."),
        ("One.\n\n|", "One.\n\n> Q\n\n"),
        ("|---\ndate: 2025-01-14\n---\nOne.", "---\ndate: 2025-01-14\n---\n\n> Q\n\nOne."),
        ("---\nrevenant:| false\n---", "---\nrevenant: false\n---\n\n> Q\n\n"),
    ] {
        let (text, cursor) =
            (marked.replace('|', ""), marked.encode_utf16().position(|unit| unit == u16::from(b'|')).unwrap());
        let edit = revenant::edit::Edit::InsertAt { cursor, block: "> Q\n".into() };
        assert_eq!(edit.splice(&text).unwrap().applied_to(&text), wanted);
    }
}
