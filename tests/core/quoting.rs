use crate::world::{World, quotable, reading};
use revenant::quote::Quote;
use revenant::vault::VaultPath;
use revenant::vault::boundary::Source;

#[test]
fn sentences_end_where_a_reader_would_end_them() {
    for sentences in [
        &["I met Dr. Okafor at the clinic.", "She was late."][..],
        &["I like small tools, e.g. Grep and friends.", "They last for years."],
        &["We shipped v1.2 to the team.", "It broke at once!"],
        &["The notes are at https://example.org/a.b?c=d for now.", "I will move them."],
        &["I read J. R. Hartley on the train.", "Was it worth the fare?"],
        &["I **really mean it. All of it** for now.", "The rest can wait."],
        &["I keep [[Plan v2. Final]] in the drawer.", "It is out of date."],
    ] {
        assert_eq!(quotable(&sentences.join(" ")), sentences);
    }
    assert_eq!(quotable("我不想再搬家了。这里的房租很便宜！"), ["我不想再搬家了。", "这里的房租很便宜！"]);
    assert_eq!(
        quotable("- I want a smaller flat\n- and I want it by the river ^ab12"),
        ["I want a smaller flat", "and I want it by the river"]
    );
    let wrapped = "I have decided after a good deal of thought that the flat in\nLisbon is not for me.";
    assert_eq!(quotable(wrapped), [wrapped.replace('\n', " ")]);
    assert_eq!(quotable("I want a smaller flat\nI want it by the river").len(), 2);
}

#[test]
fn two_lines_that_only_look_like_one_wrapped_sentence_are_not_quoted() {
    let line = "Walked the whole length of the harbour wall this morning";
    assert_eq!(quotable(&format!("{line}\nWe will never own a boat.")), [""; 0]);
    assert_eq!(quotable(&format!("{line}. On the gate:\r\nI will never own a boat.")), [format!("{line}.")]);
    for rest in ["The Hague being so close.", "I think, or most of it."] {
        assert_eq!(quotable(&format!("{line}\n{rest}")), [format!("{line} {rest}")]);
    }
}

#[test]
fn only_the_authors_own_prose_is_quotable() {
    let wrappers = [
        "> @",
        "> [!note]\n> @",
        "> Quoted\n@",
        "- > @",
        "```\n@\n```",
        "    @",
        "%% @ %%",
        "%%\n\n@\n\n%%",
        "%%\n\n@",
        "<!-- @ -->",
        "$$\n@\n$$",
        "| a |\n|---|\n| @ |",
        "# @",
        "@\n---",
        "- [ ] @",
        "- [x] @",
        "1. [/] @",
        "- TODO @",
        "---\nnote: @\n---",
        "[[@]]",
        "\"@\"",
        "“Well. @ So there.”",
        "«@»",
        "「@」",
        "'@'",
        "Ana said: @",
        "[[Ana]] called out that @",
        "Ana mentioned that @",
        "Ana reminded me that @",
        "Ana wrote:\n\n@",
        "Ana wrote: @",
        "Ana wrote:\n@",
        "Ana wrote:\r\n@",
        "Ana said: It is settled. @",
        "Rain all day. Then Ana texted: Good news. @",
        "**Ana wrote:** Good news. @",
        "Ana texted:\n\n@",
        "At 9:30, 10:15 and 11:00 Ana wrote: Good news. @",
        "Mood: fair, sleep: short, rain: none, and then Ana wrote: Good news. @",
        &format!("{}then Ana wrote: Good news. @", "key: value, ".repeat(40)),
        "A letter from Ana came at noon: Good news. @",
        "安娜写道：好消息。@",
        "Ana told me:\n- @",
        "## Quotes\n\n@",
        "@ — Seneca",
        "@\n\n— Seneca",
        "ChatGPT: @",
        "Ana: @\nMe: Why not?",
        "**Ana:** @",
        "- [[ana]]: @",
        "<blockquote>\n\n@\n\n</blockquote>",
        "<q>Fine. @ Yes.</q>",
        "#+BEGIN_QUOTE\n@\n#+END_QUOTE",
        "- @ ([Location 12](https://readwise.io/x))",
        "$$\n\n@\n\n$$",
        "<%*\n\n@\n\n%>",
        "~~@~~",
        "\"It began.\n\n@\n\nIt ended.\"",
        "<div>\n@\n</div>",
    ];
    for wrapper in wrappers {
        let found = quotable(&wrapper.replace('@', "I will never own a boat."));
        assert!(found.iter().all(|sentence| !sentence.contains("boat")), "{wrapper}: {found:?}");
    }
    for own in [
        "I will never own a \"proper\" boat.",
        "I don't think Ana's boat is the boys' problem.",
        "I want the 27\" screen on the boat.",
        "I said I would never own a boat.",
        "I mentioned that I would never own a boat.",
        "Decision: I will never own a boat.",
        "Today: I sold the boat at last.",
    ] {
        assert_eq!(quotable(own), [own]);
    }
}

#[test]
fn live_syntax_is_never_quotable() {
    for live in [
        "<% tp.x %>",
        "`= this.x`",
        "`$= dv.x`",
        "![[Other]]",
        "![](https://example.org/a.png)",
        "<b>x</b>",
        "[a](obsidian://new)",
        "[a](obsidian&#58;//new)",
        "%%",
        "[a:: b]",
        "it[^1]",
        "`INPUT[toggle:x]`",
        "{{date}}",
        "\u{1b}[2J",
    ] {
        assert_eq!(quotable(&format!("I will never use {live} in a note.")), [""; 0], "{live}");
    }
}

#[test]
fn template_lines_and_lines_that_many_notes_repeat_are_not_quotable() {
    let world = World::new("//- .obsidian/daily-notes.json\n{\"template\":\"T\"}\n//- T.md\nWhat will I do better?")
        .with("2025-01-14.md", "What will I do better? I will sleep before midnight.\n\n- I am grateful for my life.");
    assert_eq!(
        world.inspect("2025-01-14.md").quotable,
        ["I will sleep before midnight.", "I am grateful for my life."]
    );
    let world =
        (15..18).fold(world, |world, day| world.with(&format!("2025-01-{day}.md"), "I am grateful for my life."));
    assert_eq!(world.inspect("2025-01-14.md").quotable, ["I will sleep before midnight."]);
}

#[test]
fn the_guard_forgives_whitespace_and_nothing_else() {
    let world = World::new("").with("2025-01-14.md", "I won’t  leave the café —\nnot for anything.");
    let verifies = |span| {
        Quote::verify(span, Source::admit(&world.engine.vault(), &VaultPath::new("2025-01-14.md").unwrap()).unwrap())
            .is_some()
    };
    assert!(verifies("I won’t leave\tthe café — not for anything."));
    for altered in [
        "I won't leave the café — not for anything.",
        "I won’t leave the cafe — not for anything.",
        "I won’t leave the café - not for anything.",
        "i won’t leave the café — not for anything.",
        "leave the café",
        "",
    ] {
        assert!(!verifies(altered), "{altered}");
    }
}

#[test]
fn revenants_entries_are_invisible_and_what_follows_them_is_not() {
    let ghost = "### Ghost-self — boats (run 2025-01-14)\nPast-you (from [[Old]], 2024-01-01) reacting to current-you ([[New]]):\n\n> \"I hate #boats a lot.\" — [[Old]] (2024-01-01)\n\nA year ago I said I hated boats.";
    let bridge = "### Bridge — [[Tech]] × [[Life]] (run 2025-01-14)\nThe queue in [[Tech]] plays the role of the evening in [[Life]]. Both are slack.";
    for entry in [
        format!("{ghost} Do you still?"),
        format!("{ghost}\nDo you still?"),
        format!("{bridge} Worth testing: rest."),
        format!("{bridge}\nWorth testing: rest."),
    ] {
        let note = reading("2025-01-14.md", format!("{entry}\n\nI think I was wrong. #sailing"));
        assert_eq!(
            (note.quotable, note.tags, note.links),
            (vec!["I think I was wrong.".to_owned()], vec!["sailing".to_owned()], vec![])
        );
    }
    assert_eq!(quotable(&format!("{ghost} Do you still?\nI think I was wrong.")), ["I think I was wrong."]);
}

#[test]
fn a_number_inside_a_sentence_does_not_end_it() {
    for sentence in [
        "I sold it for the sake of 1. the crew, who were cold and 2. the budget.",
        "The berths are numbered 10 .. 17 on the north side.",
    ] {
        assert_eq!(quotable(sentence), [sentence]);
    }
    assert_eq!(quotable("we came in at number 1. it was a good day for us.").len(), 2);
}

#[test]
fn a_number_looks_back_only_so_far_for_the_one_before_it() {
    let count = |words: usize| {
        let text = format!("We need 1. an oar, 2. a pump{} and 3. a sail.", " too".repeat(words));
        revenant::text::sentences::split(&text, &[]).len()
    };
    assert_eq!([count(200), count(2000)], [1, 2]);
}

#[test]
fn a_line_that_its_list_completes_is_a_fragment() {
    for ending in ["so that", "because", "such as", "and", "the"] {
        assert!(quotable(&format!("- I dislike how the harbour sets its fees {ending}")).is_empty(), "{ending}");
    }
    assert_eq!(quotable("- I never asked the harbour for that").len(), 1);
}

#[test]
fn a_paragraph_with_the_reference_marks_of_another_text_is_not_the_authors() {
    let own = "I want a ketch of my own.";
    for pasted in [
        "The ketch is the better rig for small crews.[3] It has two masts on deck.",
        "The ketch is the better rig for small crews [4, 17]. It has two masts on deck.",
        "The ketch is the better rig for small crews.\\[3\\] It has two masts on deck.",
        "The ketch is the better rig.[[3]](https://example.org/Ketch#cite_note-3) It has two masts on deck.",
    ] {
        assert_eq!(quotable(&format!("{pasted}\n\n{own}")), [own]);
    }
    for text in [
        "I trust the ketch more than the sloop [1].\n\n[1] https://example.org",
        "I always forget that the first berth is berths[1].",
        "I always forget to read `berths, [1].` before we sail.",
    ] {
        assert_eq!(quotable(text).len(), 1, "{text}");
    }
}

#[test]
fn the_author_speaks_again_after_closing_marks_or_in_a_new_paragraph() {
    let own = "I will never own a boat.";
    for before in ["Ana wrote: \"Buy one.\" ", "Ana wrote: buy one.\n\n", "Ana said to come at 14:30. "] {
        assert_eq!(quotable(&format!("{before}{own}")), [own], "{before}");
    }
}
