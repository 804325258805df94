use crate::world::{PAIR, STANCE, World, quotes, topics};
use revenant::error::Error;
use revenant::ghost::GhostOptions;
use revenant::run::Effect;
use revenant::thinking::summary::Outcome;

fn pair(old: &str, new: &str) -> World {
    World::new("").with("2025-01-14.md", old).with("2026-03-01.md", new)
}

/// As many separate pairs as `tags` has.
fn pairs(tags: &[&str]) -> World {
    let current = tags.iter().map(|tag| format!("Bought a {tag} at last. #{tag}\n\n")).collect::<String>();
    let old = (10..).zip(tags).map(|(day, tag)| {
        (format!("2025-01-{day}.md"), format!("I will never buy a {tag} for myself. #{tag}").into_bytes())
    });
    World::of(old).with("2026-03-01.md", current)
}

#[test]
fn the_entry_has_its_exact_form() {
    let mut world = World::new(PAIR);
    let summary = world.ghost();
    assert_eq!(
        summary.message,
        "entries written: 1; quotes verified: 1, dropped: 0; skipped-no-date: 0; skipped-duplicate: 0"
    );
    let head = "## Thinking\n\n### Ghost-self — hosting (run 2026-03-02)\nPast-you (from [[2025-01-14]], 2025-01-14) reacting to current-you ([[2026-03-01]]):\n\n> \"I will never run my own mail server again.\" — [[2025-01-14]] (2025-01-14)\n\n";
    let text = world.text("2026-03-02.md");
    let prose = text.strip_prefix(head).unwrap_or_else(|| panic!("{text}"));
    assert!(prose.ends_with("?\n") && prose.lines().count() == 1, "{prose}");
}

#[test]
fn each_empty_outcome_has_its_message_and_creates_nothing() {
    let undated = "---\ntype: decision\n---\nNo date here.";
    let cases = [
        (World::new("").with("2025-01-14.md", STANCE), "no notes edited in the last 14 days"),
        (
            World::new("").with("2025-12-01.md", STANCE).with("2026-03-01.md", "Hello."),
            "vault too young at this threshold — oldest eligible note 2025-12-01",
        ),
        (
            pair("I will never keep bees. #bees", "A quiet day. #walks"),
            "no topic overlap between current notes and notes older than 6m",
        ),
        (
            pair("> I will never keep bees.\n\n#bees", "Bought a hive. #bees"),
            "no quote survived the guard; quotes verified: 0, dropped: 0",
        ),
    ];
    for (world, cause) in cases {
        let mut world = world.with("Undated.md", undated);
        assert_eq!(world.ghost().message, format!("{cause}; skipped-no-date: 1"));
        assert!(!world.files.contains_key("2026-03-02.md"));
    }
}

#[test]
fn the_window_includes_both_ends_and_the_minimum_age_is_strict() {
    let outcome = |old: &str, new: &str| {
        World::new("")
            .with(&format!("{old}.md"), format!("{STANCE} #a"))
            .with(&format!("{new}.md"), "Back to it. #a")
            .ghost()
            .outcome
    };
    assert_eq!(outcome("2025-09-01", "2026-02-16"), Outcome::Written);
    assert_eq!(outcome("2025-09-01", "2026-03-02"), Outcome::Written);
    assert_eq!(outcome("2025-09-01", "2026-02-15"), Outcome::NoCurrentNotes);
    assert_eq!(outcome("2025-09-01", "2026-03-03"), Outcome::NoCurrentNotes);
    assert_eq!(outcome("2025-09-02", "2026-03-01"), Outcome::VaultTooYoung);
}

#[test]
fn the_topic_key_follows_the_strongest_join() {
    let key = |old: &str, new: &str, others: &str| {
        let mut world = World::new(others)
            .with("2025-01-14.md", format!("{STANCE} {old}"))
            .with("2026-03-01.md", format!("Back at the desk. {new}"));
        topics(&world.ghost()).join(",")
    };
    assert_eq!(key("#Zoo #Mail [[Aardvark]]", "#zoo #mail [[Aardvark]]", ""), "mail");
    assert_eq!(key("[[Zebra]] [[People/Mule|x]]", "[[zebra]] [m](People/Mule.md)", "//- People/Mule.md\n"), "mule");
    assert_eq!(key("[[Zebra]]", "[[Zebra]] [[2025-01-14]]", ""), "zebra");
    assert_eq!(key("", "[[2025-01-14]]", ""), "2025-01-14");
    assert_eq!(key("", "", "//- Mail Plan.md\n[[2025-01-14]] [[2026-03-01]]"), "mail plan");
    let index = format!(
        "//- Index.md\n[[2025-01-14]] [[2026-03-01]] {}",
        (0..19).map(|n| format!("[[n{n}]]")).collect::<String>()
    );
    assert_eq!(key("", "", &index), "");
    assert_eq!(key("[[a/index]]", "[[b/index]]", "//- a/index.md\n\n//- b/index.md\n"), "");
    assert_eq!(
        key("![[map.png]] [[2024-01-01]] #journal #daily", "![[map.png]] [[2024-01-01]] #journal #daily", ""),
        ""
    );
    assert_eq!(key("", "<< [[2025-01-14]] | [[2026-03-02]] >>", ""), "");
    let template = "//- .obsidian/daily-notes.json\n{\"template\":\"T\"}\n//- T.md\n#log [[Home]]";
    assert_eq!(key("#log [[Home]]", "#log [[Home]]", template), "");
}

#[test]
fn mentions_join_on_a_rare_name_only_when_switched_on() {
    for (old, new, key) in [
        ("I will never trust the mail server again.", "Rebuilt the mail server from scratch.", "mail server"),
        ("I will never sell the accordion.", "Took the accordion to a dealer.", "accordion"),
        ("I will never sell the accordion.", "Accordion gone, at last.", "accordion"),
        ("I will never work in Edda's shop.", "First day at Edda's.", "edda"),
        ("I will never move to Lisbon for work.", "Signed for a flat. #Lisbon", "lisbon"),
        ("I will never move so far south. [[Lisbon]]", "We landed in Lisbon.", "lisbon"),
        ("我再也不用机械键盘了，太吵了。", "今天买了机械键盘。", "机械键盘"),
    ] {
        assert_eq!(pair(old, new).ghost().outcome, Outcome::NoTopicOverlap);
        assert_eq!(topics(&pair(old, new).set("mentions", "true").ghost()), [key]);
    }
    for (old, new) in [
        ("I will never hurry breakfast.", "We had to hurry home."),
        ("I will never take the offer.", "We could offer them tea."),
        ("I will never take the offer.", "They offer us tea."),
        ("I will never sleep on that side.", "Painted the side of the shed."),
        ("I will never work for Mr Okoro.", "Lunch with Mr Lindqvist."),
        ("我觉得灯光非常多余。", "书里有常多，例子。"),
    ] {
        assert_eq!(pair(old, new).set("mentions", "true").ghost().outcome, Outcome::NoTopicOverlap, "{old}");
    }
}

#[test]
fn duplicates_take_their_places_first_and_more_gives_a_full_set() {
    let mut world = pairs(&["kayak", "drone", "tent", "banjo", "loom"]);
    let first = world.ghost();
    assert!(topics(&first).len() == 3 && topics(&first).is_sorted());
    let written = world.text("2026-03-02.md");
    let rerun = world.ghost();
    assert_eq!((rerun.outcome, rerun.report.skipped_duplicate), (Outcome::Duplicate, 3));
    assert_eq!(rerun.line, first.line);
    assert_eq!(world.text("2026-03-02.md"), written);
    let more = world.try_ghost(GhostOptions { more: true, ..Default::default() }).unwrap();
    assert_eq!(more.report.written, 2);
    assert!(topics(&more).iter().all(|topic| !topics(&first).contains(topic)));
}

#[test]
fn no_past_note_is_cited_twice_in_a_day() {
    let mut world =
        pair("I will never buy a kayak. #kayak\n\nI will never buy a tent. #tent", "Bought a kayak. #kayak")
            .with("2026-02-28.md", "Bought a tent. #tent");
    assert_eq!(world.ghost().report.written, 1);
    assert_eq!(world.try_ghost(GhostOptions { more: true, ..Default::default() }).unwrap().report.written, 0);
}

#[test]
fn a_quote_rests_for_as_long_as_the_vault_remembers_it() {
    let mut world = World::new(PAIR).set("windowDays", "200");
    world.ghost();
    for (today, outcome) in
        [("2026-03-03", Outcome::NoQuote), ("2026-05-30", Outcome::NoQuote), ("2026-05-31", Outcome::Written)]
    {
        world.occasion.today = today.into();
        let summary = world.ghost();
        assert_eq!((summary.outcome, summary.remarks.is_empty()), (outcome, outcome == Outcome::Written), "{today}");
    }
}

#[test]
fn one_note_can_stand_for_the_present_if_it_is_inside_the_boundary() {
    let mut world = World::new(PAIR).with("Ideas.md", "A server again? #hosting").with("Clippings/Post.md", "#hosting");
    let mut ask = |note: &str| world.try_ghost(GhostOptions { note: Some(note.into()), ..Default::default() });
    assert!(matches!(ask("Clippings/Post.md"), Err(Error::NoteNotUsed { .. })));
    assert!(matches!(ask("../Ideas.md"), Err(Error::NoSuchNote(_))));
    assert!(ask("ideas").unwrap().entries[0].markdown().contains("current-you ([[Ideas]])"));
}

#[test]
fn a_stance_beats_a_definition_logistics_and_a_dangling_pronoun() {
    let mut world =
        pair("A standing desk is a waste of money for me. #desk", "Ordered the standing desk with the oak top. #desk")
            .with("2025-02-01.md", "A standing desk is a desk with a top that is ordered at standing height. #desk")
            .with("2025-03-01.md", "I will collect the standing desk for Ana tomorrow at 14:00. #desk")
            .with("2025-04-01.md", "I will never like it. #desk");
    assert_eq!(quotes(&world.ghost()), ["A standing desk is a waste of money for me."]);
}

#[test]
fn stances_are_recognised_in_every_listed_language() {
    for (plain, stance) in [
        ("The blue car stood outside the house.", "I refuse to own a car in this city."),
        ("Das blaue Auto stand vor dem Haus.", "Ich werde nie ein Auto in der Stadt kaufen."),
        ("La voiture bleue était devant la maison.", "Je ne veux pas de voiture dans cette ville."),
        ("El coche azul estaba en la puerta de la casa.", "No pienso comprar un coche en esta ciudad."),
        ("O carro azul estava na porta da casa.", "Não quero um carro nesta cidade."),
        ("蓝色的汽车停在房子外面。", "我再也不买汽车了，停车太贵。"),
        ("青い車が家の前に止まっていた。", "この街では二度と車を買わない。"),
    ] {
        let mut only_plain = pair(&format!("{plain} #car"), "#car").set("minStrength", "position");
        assert_eq!(only_plain.ghost().outcome, Outcome::NoQuote, "{plain}");
        let mut both =
            pair(&format!("{plain}\n\n## Later\n\n{stance} #car"), "Bought one from the dealer in town. #car")
                .set("minStrength", "firm");
        assert_eq!(quotes(&both.ghost()), [stance]);
    }
}

#[test]
fn held_topics_can_be_asked_for_after_a_full_run() {
    let mut world = World::new(PAIR)
        .with("2025-02-01.md", "I will always call [[Dad]] on the way home.")
        .with("2026-02-28.md", "[[Dad]] starts chemotherapy soon.")
        .with("2025-02-02.md", "The fence is green now. #fence")
        .with("2026-02-27.md", "Looked at it. #fence")
        .set("entriesPerRun", "1");
    assert_eq!(topics(&world.ghost()), ["hosting"]);
    assert_eq!(topics(&world.try_ghost(GhostOptions { held: true, ..Default::default() }).unwrap()), ["dad"]);
}

#[test]
fn the_preview_says_when_the_present_may_be_someone_elses_words() {
    for (lead, is_doubted) in [("Ana wrote:\n", true), ("", false)] {
        let mut world =
            World::new(PAIR).with("2026-03-01.md", format!("#hosting\n\n{lead}I set up my own mail server today.\n"));
        world.choose = Box::new(move |choices| {
            assert_eq!(choices[0].drafts[0].why.contains("may be someone else's"), is_doubted);
            vec![Some(0)]
        });
        assert_eq!(world.try_ghost(GhostOptions { preview: true, ..Default::default() }).unwrap().report.written, 1);
    }
}

#[test]
fn a_painful_topic_is_held_until_asked_for() {
    let painful = || pair("I will always call [[Dad]] on the way home.", "[[Dad]] starts chemotherapy soon.");
    let held = painful().ghost();
    assert_eq!((held.outcome, held.report.held, held.remarks.len()), (Outcome::NoQuote, 1, 1));
    assert_eq!(painful().set("holdPainful", "false").ghost().report.written, 1);
    assert_eq!(painful().try_ghost(GhostOptions { preview: true, ..Default::default() }).unwrap().report.written, 1);
    assert_eq!(painful().with("2026-02-20.md", "Fixed the fence with [[Dad]].").ghost().report.written, 0);
    assert_eq!(
        pair("I will never replace this [[Phone]].", "My phone died, so I bought a new [[Phone]].")
            .ghost()
            .report
            .written,
        1
    );
}

#[test]
fn a_painful_quote_that_was_asked_for_is_neither_repeated_nor_asked_how_it_turned_out() {
    for seed in 0..20 {
        let mut world =
            pair("Sam will be in the hospice by June. #sam", "Saw the old house. #sam").set("holdPainful", "false");
        world.occasion.seed = Some(seed);
        let prose = world.ghost().entries[0].markdown().lines().last().unwrap().to_owned();
        assert!(!["hospice", "turn out", "how it went"].iter().any(|words| prose.contains(words)), "{prose}");
    }
}

#[test]
fn a_fear_of_death_and_abuse_are_held_too() {
    for old in [
        "I am taking my own life, [[Sam]].",
        "I think [[Sam]] is going to die.",
        "I will never forgive [[Sam]] for being abusive.",
    ] {
        assert_eq!(pair(old, "Drove past the house of [[Sam]].").ghost().report.held, 1, "{old}");
    }
}

#[test]
fn a_source_that_changes_before_the_write_is_dropped() {
    let changes = [
        "I will probably run my own mail server. #other".to_owned(),
        format!("> {STANCE}\n\n#hosting"),
        format!("---\nharvest_flag: injection-suspect\n---\n{STANCE} #hosting"),
        format!("---\ndate: 2026-02-01\n---\n{STANCE} #hosting"),
    ];
    for changed in changes {
        // Before the first check, and then between it and the last.
        for late in [false, true] {
            let mut world = World::new(PAIR);
            let changed = changed.clone();
            world.interfere = Box::new(move |effect, files| {
                if !late || matches!(effect, Effect::Create { .. }) {
                    files.insert("2025-01-14.md".into(), changed.clone().into());
                }
            });
            let summary = world.ghost();
            assert_eq!(
                summary.message,
                "no quote survived the guard; quotes verified: 0, dropped: 1; skipped-no-date: 0"
            );
            assert!(world.files.get("2026-03-02.md").is_none_or(Vec::is_empty));
        }
    }
}

#[test]
fn the_preview_swaps_a_quote_drops_an_entry_or_writes_nothing() {
    let preview = |drafts: Vec<Option<usize>>| {
        let mut world =
            pairs(&["kayak", "tent"]).with("2024-05-01.md", "I think a kayak would sit in the shed. #kayak");
        world.choose = Box::new(move |_| drafts.clone());
        (
            world.try_ghost(GhostOptions { preview: true, ..Default::default() }).unwrap(),
            world.files.contains_key("2026-03-02.md"),
        )
    };
    assert_eq!(quotes(&preview(vec![Some(1), None]).0), ["I think a kayak would sit in the shed."]);
    let (cancelled, is_created) = preview(vec![None, None]);
    assert_eq!((cancelled.outcome, is_created), (Outcome::Cancelled, false));
}

#[test]
fn each_suggestion_leads_to_an_entry() {
    let essays = |key: &str, old: &str, new: &str| {
        World::new("")
            .with("Essays/Old.md", format!("---\n{key}: {old}\n---\n{STANCE} #hosting"))
            .with("Essays/New.md", format!("---\n{key}: {new}\n---\nBack to it. #hosting"))
    };
    let cases = [
        (essays("date", "2025-01-14", "2026-03-01"), "ownFolders=Essays"),
        (essays("written", "2025-01-14", "2026-03-01"), "ownFolders=Essays createdKeys=written"),
        (essays("date", "04/01/2025", "01/03/2026").set("ownFolders", "Essays"), "dayOrder=day-first"),
        (essays("type: essay\ndate", "2025-01-14", "2026-03-01"), "ownTypes=essay"),
        (essays("date", "2025-11-14", "2026-03-01").set("ownFolders", "Essays"), "minAge=3m"),
        (essays("date", "2025-01-14", "2026-01-20").set("ownFolders", "Essays"), "windowDays=60"),
        (pair("I will never move to Lisbon for work.", "We landed in Lisbon."), "mentions=true"),
    ];
    for (mut world, expected) in cases {
        let changes = world.ghost().suggestions.remove(0).changes;
        assert_eq!(
            changes.iter().map(|change| format!("{}={}", change.key, change.value)).collect::<Vec<_>>().join(" "),
            expected
        );
        world.engine.change_settings(&changes).unwrap();
        assert_eq!(world.ghost().outcome, Outcome::Written, "{expected}");
    }
}

#[test]
fn names_and_topics_stay_text() {
    let mut world = World::new("")
        .with("C# [draft].md", format!("---\ntype: decision\ndate: 2025-01-14\n---\n{STANCE}\n\n[[<% run() %> *x*]]"))
        .with("a/Log.md", "---\ntype: daily\ndate: 2026-03-01\n---\nBack to it. [[<% run() %> *x*]]")
        .with("b/Log.md", "");
    let summary = world.ghost();
    let markdown = summary.entries[0].markdown();
    assert!(
        markdown
            .contains(r"(from [C# \[draft\]](C%23%20%5Bdraft%5D.md), 2025-01-14) reacting to current-you ([[a/Log]])"),
        "{markdown}"
    );
    assert!(!revenant::text::live::is_live(markdown), "{markdown}");
    assert_eq!(world.ghost().outcome, Outcome::Duplicate);
}

#[test]
fn a_note_that_is_older_than_the_quote_is_not_said_to_follow_it() {
    let mut world = World::new(PAIR).with("2023-05-01.md", "Set up the mail server. #hosting");
    let mut prose = |note: &str| {
        let options = GhostOptions { note: Some(note.into()), ..Default::default() };
        world.occasion.dry_run = true;
        let summary = world.try_ghost(options).unwrap();
        assert_eq!(quotes(&summary), [STANCE]);
        ["older still", "came before"].iter().any(|words| summary.entries[0].markdown().contains(words))
    };
    assert_eq!((prose("2023-05-01.md"), prose("2026-03-01.md")), (true, false));
}
