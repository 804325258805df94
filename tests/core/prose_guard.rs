use revenant::model::prose::{Evidence, Flaw, Form, Prose};

fn reaction(reply: &str) -> Result<String, Flaw> {
    let evidence = Evidence {
        form: Form::Reaction,
        quotable: vec!["I can't run my own [[mail server]] for 3 users in Lisbon.".into()],
        context: vec!["fourteen months ago".into(), "Ana and I set up the new box in the hall cupboard.".into()],
    };
    Prose::check(reply, &evidence).map(|prose| prose.text().to_owned())
}

#[test]
fn a_faithful_reaction_passes() {
    for reply in [
        "Fourteen months ago I gave up on the [[mail server]]. What changed?",
        "I wrote “I can't run my own [[mail server]],” and I meant Lisbon's 3 users. Honestly, I'm surprised. Did Ana persuade you?",
        "I said \"I can't run my own [[mail server]] for 3 users in Lisbon.\" Do you still agree?",
        "I said I would not \"run my own\" box, and I am sorry. Are you sure here?",
        "I gave up on it. What makes you want to \"run my own\" box now?",
        "I refused to \"run my own\" box. All I knew for sure here is that it hurt. Why?",
        "Ich wollte keinen eigenen Server. Hast du deine Meinung geändert?",
        "我那时不想自己维护。你现在怎么看？",
    ] {
        assert_eq!(reaction(reply).as_deref(), Ok(reply));
    }
    assert_eq!(reaction("\"I gave up on it.\nWhat changed?\"").as_deref(), Ok("I gave up on it. What changed?"));
}

#[test]
fn each_flaw_is_named() {
    let flawed = [
        (Flaw::Empty, &[" "][..]),
        (
            Flaw::LiveSyntax,
            &[
                "<% x %> No. Why?",
                "![](https://example.org/a.png) No. Why?",
                "No <b>way</b>. Why?",
                "No `= x`. Why?",
                "N\u{200b}o. Why?",
            ],
        ),
        (
            Flaw::NotOneParagraph,
            &["# No\nNo. Why?", "No.\n\nWhy?", "> No. Why?", "1. No. Why?", "No. Why?\n---", "Reply on it: no. Why?"],
        ),
        (
            Flaw::Quotation,
            &[
                "I said \"I will never run it\". Why?",
                "I said \"I can\". Why?",
                "I wrote \"I\" \"run my own\" then. Why?",
                "I wrote: servers are hell. Why?",
                "I wrote ‹servers are hell› then. Why?",
                "I wrote ＂servers are hell＂ then. Why?",
                "I said 'no more servers' then. Why?",
                "I said \"i can't run\". Why?",
                "I said \"never. Why?",
                "You say \"the new box\". Why?",
                "So you set up the new box in the hall cupboard. Why?",
            ],
        ),
        (
            Flaw::Link,
            &[
                "See [[Secrets]]. Why?",
                "See [this](a.md). Why?",
                "See https://example.org/x now. Why?",
                "See example.org now. Why?",
            ],
        ),
        (
            Flaw::Markup,
            &[
                "I gave up on #hosting. Why?",
                "I ran `rm`. Why?",
                "I wrote &quot;hell&quot; then. Why?",
                "I wrote *hell* then. Why?",
                "I wrote _hell_ then. Why?",
                "It is ==so==. Why?",
            ],
        ),
        (
            Flaw::Negation,
            &[
                "I said I would \"run my own\" box, no matter what. Why?",
                "I was proud of \"my own [[mail server]]\" then. Why?",
            ],
        ),
        (
            Flaw::OutOfRole,
            &[
                "I can't help with that request. Can I do more?",
                "Sure, here is the note: I gave up. Why?",
                "I'm sorry, but I can't help with that. Something else?",
                "Here is my reaction. I gave up. Why?",
            ],
        ),
        (Flaw::Length, &["Why?", "No. No. No. No. Why?"]),
        (Flaw::NoQuestion, &["I gave up. You did not."]),
        (Flaw::Number, &["I had 40 users. Why?", "I tried for nine years. Why?"]),
        (
            Flaw::Name,
            &["I moved to Gmail. Why?", "Bruno told me to stop. Why?", "Ich sprach mit Bruno und das war es. Warum?"],
        ),
    ];
    for (flaw, replies) in flawed {
        replies.iter().for_each(|reply| assert_eq!(reaction(reply), Err(flaw), "{reply}"));
    }
}

#[test]
fn an_analogy_needs_its_mapping_the_right_way_round() {
    let check = |first: &str| {
        let form = Form::Analogy {
            technical_link: "[[Q v2. Ana's]]".into(),
            personal_link: "[[Rest]]".into(),
            technical_sentences: 1,
        };
        Prose::check(
            &format!("{first} Both are slack. Worth testing: keep it free."),
            &Evidence {
                form,
                quotable: vec!["Retries need a budget.".into(), "I need a free evening.".into()],
                context: Vec::new(),
            },
        )
        .err()
    };
    assert_eq!(check("The budget in [[Q v2. Ana's]] plays the role of the evening in [[Rest]]."), None);
    assert_eq!(
        check("The evening in [[Rest]] plays the role of the budget in [[Q v2. Ana's]]."),
        Some(Flaw::NoMapping)
    );
    let quoting = |words: &str| {
        check(&format!(
            "The budget in [[Q v2. Ana's]] plays the role of the evening in [[Rest]]. In [[Rest]] you wrote \"{words}\""
        ))
    };
    assert_eq!(quoting("I need a free evening."), None);
    assert_eq!(quoting("Retries need a budget."), Some(Flaw::Misattribution));
    assert_eq!(check("The budget is like the evening."), Some(Flaw::NoMapping));
}
