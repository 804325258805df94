use super::*;

fn of_diary(text: &str) -> String {
    contents(&mut world().with("2026-02-01.md", text)).concat()
}

fn of_chat(turns: &[&str]) -> Fragment {
    real(&drift(&mut with_chats([chat("Odd jobs", 1, turns)])))[0].clone()
}

#[test]
fn a_diary_sentence_is_reported_as_a_sentence() {
    let cases = [
        ("Today I walked to the harbour with my sister.", "Walked to the harbour with their sister."),
        ("I'd like to learn the cello before I turn fifty.", "Wanted to learn the cello before they turn fifty."),
        ("I think my bicycle needs a new chain.", "Thought that their bicycle needs a new chain."),
        ("I don't think the roof is leaking.", "Doubted that the roof is leaking."),
        ("I roasted chestnuts last night.", "Roasted chestnuts the previous night."),
        ("I will not sell the old piano.", "Did not mean to sell the old piano."),
        ("I'll miss the river ferry.", "Expected to miss the river ferry."),
        ("Work was chaotic and noisy this morning.", "Noted that work was chaotic and noisy that morning."),
        ("Is a hedge cheaper than a fence?", "Asked “Is a hedge cheaper than a fence?”"),
        (
            "I repaired the garden gate with a hinge from the old shed by the river.",
            "Repaired the garden gate with a hinge.",
        ),
        ("I finally finished [[the moth in my lamp]].", "Finished the moth in my lamp."),
        ("我觉得[[番茄工作法]]对写作很有帮助。", "Gave an opinion in writing about “番茄工作法”."),
    ];
    for (written, reported) in cases {
        assert_eq!(of_diary(written), reported);
    }
}

#[test]
fn what_cannot_be_shortened_truthfully_is_passed_over() {
    let cases = [
        "I will sell the boat in the spring sale at the harbour unless the engine starts.",
        "I don't like driving the van on the narrow coast road in the dark winter months.",
        "I never walked the dog in the park behind the station during the long winter.",
        "I robbed the village bank on my way home from the bakery, just kidding.",
        "I had a long, rambling and rather pointless argument about the parish hall budget.",
        "I gave it to her at the garden party.",
        "Is that a valid parking permit?",
        "I should quit the village choir?",
        "- [[Admiral Pike]]\n  - won the battle of the estuary.",
        "> I will sell the old boat.",
        "- [[boats]]\n- [[harbour]]\n- [[tide tables]]",
    ];
    for written in cases {
        assert_eq!(of_diary(written), "", "{written}");
    }
}

#[test]
fn a_chat_is_reported_by_its_request() {
    let cases = [
        ("Hi! Can you export my slides?", "Asked the assistant to export their slides."),
        ("Draw a cafe\u{301} menu.", "Asked the assistant to draw a café menu."),
        ("how do i sharpen a chisel", "Asked how to sharpen a chisel."),
        ("Write a shell script that renames every photo by its date.", "Asked the assistant to write a shell script."),
        ("Fix this loop:\n```\nloop {}\n```", "Asked the assistant to fix the loop. The chat held pasted code."),
        ("Please don't use footnotes.", "Told the assistant not to use footnotes."),
        ("Answer for me:\n\nI want to cancel my subscription.", "Had a chat titled “Odd jobs”."),
        ("give me 5 names for a bakery that only sells rye bread", "Asked for 5 names for a bakery."),
        ("Why does my sourdough collapse after the second rise?", "Asked “Why does my sourdough collapse…?”"),
        ("麻烦帮我把这份季度报告翻译成英文", "Had a chat titled “Odd jobs”, which began “麻烦帮我把这份…”."),
    ];
    for (said, reported) in cases {
        assert_eq!(of_chat(&[said]).content, reported);
    }
}

#[test]
fn friction_is_a_correction_a_repeat_or_annoyance() {
    let cases: [(&[&str], Option<&str>); 6] = [
        (&["No, in landscape.", "You forgot the title."], Some("Had to correct the answer twice")),
        (&["Export the deck.", "Please export the deck!"], Some("Asked three times for the same thing")),
        (&["Ugh, still wrong."], Some("Had to correct the answer once and grew annoyed")),
        (&["不对，再来。"], Some("Had to correct the answer once")),
        (&["No thanks, it is not far.", "I take it seriously."], None),
        (&["麻烦看看对不对"], None),
    ];
    for (later, signal) in cases {
        let fragment = of_chat(&[&["Export the deck."], later].concat());
        assert_eq!((fragment.friction, fragment.friction_signal.as_deref()), (signal.is_some(), signal));
    }
    assert_eq!(
        of_diary("I fixed the annoying kitchen tap."),
        "Fixed the annoying kitchen tap. Sounded annoyed that day."
    );
    assert_eq!(of_diary("I was not annoyed by the builders."), "Was not annoyed by the builders.");
}

#[test]
fn no_fragment_repeats_eight_words_of_its_source() {
    let openings = ["I want to paint", "Can you paint", "I painted", "How do I paint", "Why did Ana paint", "Pintamos"];
    let things = ["the shed", "a well-made night-time sign", "the tall green garden gate"];
    let tails = [".", " with a brush.", " with a brush from the market in the old town.", " because the rain stopped?"];
    let mut reported = 0;
    for (opening, thing, tail) in
        openings.iter().flat_map(|o| things.iter().flat_map(move |t| tails.map(|end| (o, t, end))))
    {
        let text = format!("{opening} {thing}{tail}");
        let drift = drift(&mut with_chats([chat(&text, 1, &[&text])]).with("2026-02-01.md", &*text));
        reported += real(&drift).len();
        assert!(
            !drift.fragment_bag.fragments.iter().any(|fragment| shares_eight_words(&fragment.content, &text)),
            "{text}"
        );
    }
    assert!(reported > 72, "{reported}");
}
