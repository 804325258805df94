use crate::world::{PAIR, STANCE, World, ghost_parts, quotes};
use revenant::engine::{Answer, Command, Step};
use revenant::ghost::GhostOptions;
use revenant::reactions::{self, Reactions};
use revenant::run::Effect;
use revenant::settings::Change;
use revenant::thinking::summary::Outcome;

fn reactions_to_first_entry(world: &mut World) -> Reactions {
    let summary = world.ghost();
    reactions::at(&world.engine.vault(), summary.entries[0].markdown(), 0).unwrap()
}

#[test]
fn every_reaction_takes_effect_at_once_and_can_be_undone() {
    let mut world = World::new("")
        .with("Days/2025-01-14.md", format!("{STANCE} #hosting [[Ana]]"))
        .with("2026-03-01.md", "Back to it. #hosting");
    world.occasion.dry_run = true;
    let Reactions { feedback, mutes, .. } = reactions_to_first_entry(&mut world);
    assert_eq!((feedback.len(), mutes.len()), (3, 6));
    for reaction in feedback.iter().chain(&mutes) {
        let undo = world.engine.change_settings(&reaction.changes).unwrap();
        assert_eq!(world.ghost().report.written, 0, "{}", reaction.label);
        world.engine.change_settings(&undo).unwrap();
        assert_eq!(world.ghost().report.written, 1, "{}", reaction.label);
    }
}

#[test]
fn not_my_words_covers_the_paragraph_and_no_more() {
    let mut world = World::new(PAIR)
        .with("2025-01-14.md", format!("{STANCE} I hate the spam filters.\n\nI like a quiet inbox. #hosting"))
        .set("notMyWords", STANCE);
    assert_eq!(quotes(&world.ghost()), ["I like a quiet inbox."]);
}

#[test]
fn not_my_words_still_covers_the_paragraph_when_the_quote_itself_is_no_longer_quotable() {
    let reported = "Ana thinks that mail is a waste of time.";
    let world = || World::new(PAIR).with("2025-01-14.md", format!("{STANCE} {reported} #hosting"));
    assert_eq!(quotes(&world().ghost()), [STANCE]);
    assert_eq!(world().set("notMyWords", reported).ghost().report.written, 0);
}

#[test]
fn a_quote_that_is_disowned_during_the_preview_is_not_written() {
    let mut world = World::new(PAIR);
    let options = GhostOptions { preview: true, ..GhostOptions::default() };
    let mut step = world.engine.start(Command::Ghost { occasion: world.occasion.clone(), options }).unwrap();
    while let Step::Waiting { run, effect } = step {
        if matches!(effect, Effect::Choose { .. }) {
            world.engine.change_settings(&[Change::set("notMyWords", STANCE)]).unwrap();
        }
        let event = world.perform(effect);
        step = world.engine.resume(run, event).unwrap();
    }
    let Step::Done { answer } = step else { unreachable!() };
    assert!(matches!(*answer, Answer::Ghost(summary) if summary.report.quotes_dropped == 1));
    assert!(!world.files.contains_key("2026-03-02.md"));
}

#[test]
fn a_dull_or_recent_topic_gives_way() {
    let vault = || {
        World::new(PAIR)
            .with("2025-02-01.md", "I would like a dog in the house. #dog")
            .with("2026-02-28.md", "Looked at a dog in the shelter. #dog")
            .set("entriesPerRun", "1")
    };
    assert_eq!(quotes(&vault().ghost()), [STANCE]);
    assert_ne!(quotes(&vault().set("dullTopics", "#Hosting").ghost()), [STANCE]);
    assert_ne!(quotes(&vault().with("2026-02-27.md", "### Ghost-self — hosting (run 2026-02-27)\n").ghost()), [STANCE]);
}

#[test]
fn a_reply_comes_back_one_day_as_past_you() {
    for topic in ["#hosting", "[[Mail Server]]", "[Mail: at home](Mail%3A%20at%20home.md)"] {
        let mut world = World::new(&PAIR.replace("#hosting", topic)).with("2026-03-02.md", "## Thinking\n## Next\n");
        let reply = reactions_to_first_entry(&mut world).reply;
        let splice = reply.splice(&world.text("2026-03-02.md")).unwrap();
        let text = splice.applied_to(&world.text("2026-03-02.md"));
        let lead = format!("Reply on {topic}: ");
        assert_eq!(text.lines().nth(splice.line), Some(lead.as_str()));
        let again = reply.splice(&text).unwrap();
        assert_eq!((again.text.as_str(), again.line), ("", splice.line));

        let answer = "I have decided that owning my address is worth the chores.";
        let mut later = World::new("")
            .with("2026-03-02.md", text.replace(&lead, &format!("{lead}{answer}")))
            .with("2027-01-10.md", format!("Cancelled it all. {topic}"));
        later.occasion.today = "2027-01-11".into();
        assert_eq!(quotes(&later.ghost()), [answer]);
    }
}

#[test]
fn a_reply_goes_on_at_its_end_and_takes_in_an_answer_that_has_no_lead() {
    let mut world = World::new(PAIR);
    let entry = world.ghost().entries[0].markdown().to_owned();
    let reply = reactions::at(&world.engine.vault(), &entry, 0).unwrap().reply;
    let next = entry.replace("hosting", "piano");
    // `>` is the lead, `|` the cursor and `&` the next entry.
    for (below, after) in [
        ("\nYes, it does.\n&", "\n\n>Yes, it does.|\n&"),
        ("\n\nHad soup.\n\n&", "\n\n>|\n\nHad soup.\n\n&"),
        ("\nmood:: 7\n", "\n\n>|\n\nmood:: 7\n"),
        ("\n![[boat.png]]\n", "\n\n>|\n\n![[boat.png]]\n"),
        ("\nHad soup.\n\n>Yes.\n", "\nHad soup.\n\n>Yes.|\n"),
        ("\n\n>Yes.\n\n---\n- dentist\n", "\n\n>Yes.|\n\n---\n- dentist\n"),
        ("\nYes:\n- one\n", "\n\n>Yes:\n- one|\n"),
        ("\n\nHad soup.\n", "\n\n>|\n\nHad soup.\n"),
        ("\n\nHad soup.\n\n## Later\n\n&", "\n\n>|\n\nHad soup.\n\n## Later\n\n&"),
        ("\n- [ ] Call Ana\n", "\n\n>|\n\n- [ ] Call Ana\n"),
        ("\n\n>Two:\n- one\n\t- more\n- two\n\nHad soup.", "\n\n>Two:\n- one\n\t- more\n- two|\n\nHad soup."),
        ("\n\n>Yes.\n3 times.\n## Later", "\n\n>Yes.\n3 times.|\n## Later"),
    ] {
        for ending in ["\n", "\r\n"] {
            let spelled = |shape: &str| {
                (entry.clone() + &shape.replace('>', "Reply on #hosting: ").replace('&', &next)).replace('\n', ending)
            };
            let splice = reply.splice(&spelled(below)).unwrap();
            let mut lines: Vec<_> = splice.applied_to(&spelled(below)).split(ending).map(String::from).collect();
            lines[splice.line].push('|');
            assert_eq!(lines.join(ending), spelled(after));
        }
    }
}

#[test]
fn the_timeline_shows_the_years_in_order_and_writes_nothing() {
    let mut world = World::new(PAIR)
        .with("2023-05-01.md", "---\na: 1\n---\n\nI want to host **everything** myself. #hosting")
        .with("Clippings/2022-01-01.md", "I love my server rack. #hosting");
    let files = world.files.clone();
    let Ok(Answer::Timeline(timeline)) =
        world.run(Command::Timeline { today: "2026-03-02".into(), note: "2026-03-01.md".into() })
    else {
        panic!()
    };
    let moments: Vec<_> =
        timeline.topics[0].moments.iter().map(|moment| (moment.excerpt.text.as_str(), moment.excerpt.line)).collect();
    assert_eq!(moments, [("I want to host everything myself.", 4), (STANCE, 0)]);
    assert_eq!(world.files, files);
    assert_eq!(world.ghost().outcome, Outcome::Written);
}

fn timeline_of_the_current_note(world: &mut World) -> Vec<String> {
    let command = Command::Timeline { today: "2026-03-02".into(), note: "2026-03-01.md".into() };
    let Ok(Answer::Timeline(timeline)) = world.run(command) else { panic!() };
    timeline.topics.into_iter().flat_map(|topic| topic.moments).map(|moment| moment.excerpt.text).collect()
}

#[test]
fn a_reply_comes_back_under_its_own_topic_alone() {
    let (kept, refused) =
        ("I think I will keep it for a while.", "Yes, and I will never go back to it, because it is dull.");
    for (one, other) in [("#hosting", "#piano"), ("[[Hosting]]", "[[Piano]]")] {
        let world = |replies: String| {
            World::new("").with("2025-01-14.md", replies).with("2026-03-01.md", format!("Back to it at last. {one}"))
        };
        let mut both = world(format!("Reply on {other}: {refused}\n\nReply on {one}: {kept}\n"));
        assert_eq!(timeline_of_the_current_note(&mut both), [kept]);
        assert_eq!(ghost_parts(&both.ghost().entries[0]).2, kept);
        assert_eq!(world(format!("Reply on {other}: {refused}\n\nReply on {one}: \n")).ghost().report.written, 0);
    }
}

#[test]
fn not_my_words_outlasts_the_renaming_of_a_note_that_the_quote_links() {
    let written = |key: &str, text: &str| {
        let world = World::new(PAIR).with("2025-01-14.md", format!("{text} #hosting"));
        world.set(key, "I will never run the [[Box]] again.").ghost().report.written
    };
    assert_eq!(written("notMyWords", "I will never run the [[Old server]] again."), 0);
    assert_eq!(written("notMyWords", "I will never sell the [[Box]] again."), 1);
    assert_eq!(written("dullQuotes", "I will never run the [[Router]] again."), 1);
}

#[test]
fn what_is_dull_or_settled_leaves_the_timeline_and_an_empty_run_says_why() {
    assert_eq!(timeline_of_the_current_note(&mut World::new(PAIR)), [STANCE]);
    for (key, value, cause) in [("dullQuotes", STANCE, "dull"), ("settledTopics", "hosting", "settled")] {
        let mut world = World::new(PAIR).set(key, value);
        assert!(timeline_of_the_current_note(&mut world).is_empty(), "{key}");
        assert!(matches!(&world.ghost().remarks[..], [remark] if remark.contains(cause)), "{key}");
    }
}

#[test]
fn a_view_shows_every_sign_that_is_no_markup() {
    for (written, shown) in [
        ("I trust `a == b` and `x === y` in `[[c|d]]`.", "I trust a == b and x === y in [[c|d]]."),
        ("I know that cost == pain, and pain == cost.", "I know that cost == pain, and pain == cost."),
        ("I know a==b and c==d.", "I know a==b and c==d."),
        ("It takes 2*3*4 weekends, or 2**3**4.", "It takes 2*3*4 weekends, or 2**3**4."),
        ("I ==will *never*== run [[Box|it]].", "I will never run it."),
        ("我==不会==再**买**船。", "我不会再买船。"),
    ] {
        assert_eq!(revenant::text::readable::readable(written), shown);
    }
}

#[test]
fn a_reply_covers_its_list_or_its_first_paragraph_and_nothing_else_of_the_note() {
    let said = "I have decided to sell it, because I never want to touch it again.";
    for (replies, is_quoted) in [
        (format!("Reply on #hosting: Not really.\n- {said}"), true),
        (format!("Reply on #hosting:\n\n{said}"), true),
        (format!("Reply on #piano: Not really.\n- {said}\n\nReply on #hosting: Yes."), false),
        (format!("Reply on #piano: Not really.\n\n{said}\n\nReply on #hosting: Yes."), false),
        (format!("---\ntags: [daily]\n---\n{said}\n\nReply on #hosting: Yes."), false),
        (format!("Reply on #hosting: Ana: {said}"), false),
        (format!("Reply on #hosting: Got this from Ana today. {said} That is what she texted me."), false),
    ] {
        let summary = World::new(PAIR).with("2025-01-14.md", replies.clone()).ghost();
        assert_eq!(quotes(&summary).iter().any(|quote| quote.contains(said)), is_quoted, "{replies}");
    }
}

#[test]
fn a_sentence_that_two_notes_hold_is_quoted_once_in_a_run() {
    let mut world = World::new(PAIR)
        .with("2025-01-15.md", format!("{STANCE} #mail"))
        .with("2026-02-28.md", "Set up the mail server. #mail");
    assert_eq!(quotes(&world.ghost()), [STANCE]);
}
