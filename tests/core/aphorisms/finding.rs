use super::*;
use revenant::aphorisms::AphorismOutcome;
use revenant::run::{Event, Response};

const BREACH: &str =
    "Every breach this year came from an unpatched server or a default password. Teams skipped the checklist.";

fn is_resting(answer: &AphorismAnswer) -> Vec<bool> {
    answer.quotes.iter().map(|quote| quote.marks.iter().any(|mark| mark.starts_with("used on"))).collect()
}

#[test]
fn a_draft_finds_quotes_with_which_it_shares_no_word() {
    let found = World::new("").with("Issue 12.md", BREACH).aphorisms(json!({"kind": "find", "note": "Issue 12"}));
    assert!(found.quotes[0].text.starts_with("A little neglect"), "{:?}", texts(&found));
    assert!((3..=5).contains(&found.quotes.len()));
    assert!(found.quotes.is_sorted_by_key(|quote| std::cmp::Reverse(quote.scores.as_ref().unwrap().total)));
    assert_eq!(authors(&found).iter().collect::<std::collections::BTreeSet<_>>().len(), found.quotes.len());
    assert!(found.quotes[0].reason.as_ref().unwrap().contains("default password"));
    assert_eq!(found.pending[0].edition, "Issue 12");
    assert_eq!(found.remarks[0], "Created Revenant/Aphorisms.md from the built-in starter collection.");
}

#[test]
fn each_starter_quote_comes_first_for_its_first_theme() {
    let all = World::new("").aphorisms(json!({"kind": "search"}));
    for quote in &all.quotes {
        let theme = quote.themes.iter().find(|theme| !all.categories.contains(theme)).unwrap();
        assert_eq!(World::new("").find(theme).quotes[0].text, quote.text, "{theme}");
    }
}

#[test]
fn several_signs_of_an_idea_outweigh_one_repeated_word() {
    let draft =
        format!("{} I was fuming, typed a scathing reply, slept on it and cooled off.", "The garden. ".repeat(30));
    let found = World::new("").with("Issue 3.md", draft).aphorisms(json!({"kind": "find", "note": "Issue 3"}));
    assert_eq!(texts(&found)[0], "The greatest remedy for anger is delay.");
}

/// The lexicon was written with these drafts in view, so this guards against damage and does not measure quality.
#[test]
fn most_tuning_drafts_keep_a_fitting_quote_in_the_top_three() {
    let drafts: Vec<Value> = serde_json::from_str(include_str!("../../../scripts/eval/drafts/tuning.json")).unwrap();
    let sample: Vec<&Value> = drafts.iter().filter(|draft| draft["fits"] != json!([])).step_by(5).collect();
    let is_served = |draft: &&&Value| {
        let mut world = World::new("").with("Draft.md", draft["text"].as_str().unwrap());
        let found = world.aphorisms(json!({"kind": "find", "note": "Draft"}));
        let mut openings = draft["fits"].as_array().unwrap().iter().filter_map(Value::as_str);
        openings.any(|opening| texts(&found).iter().take(3).any(|text| text.starts_with(opening)))
    };
    let served = sample.iter().filter(is_served).count();
    assert!(served * 4 >= sample.len() * 3, "{served} of {}", sample.len());
}

#[test]
fn a_note_of_one_line_is_enough_if_it_names_its_idea() {
    let mut world = World::new("").with("Issue 5.md", "An essay on courage.");
    assert!(world.aphorisms(json!({"kind": "find", "note": "Issue 5"})).quotes[0].text.starts_with("Courage is"));
}

#[test]
fn a_note_that_makes_no_point_fits_nothing() {
    for text in [
        "Onions, rice, two lemons, olive oil and a bag of flour.",
        "The train to Leeds leaves from platform 4 at 9:15.",
    ] {
        let found = World::new("").with("Note.md", text).aphorisms(json!({"kind": "find", "note": "Note"}));
        assert_eq!(found.outcome, AphorismOutcome::NothingFits, "{text}: {:?}", texts(&found));
    }
}

#[test]
fn a_find_adds_its_run_and_a_pick_changes_one_line() {
    let mut world = loose();
    let run = [
        "+### 2026-03-02 · Edition \"7\"",
        "+- Recommended: Ines Varga (\"Shaking knees still climb stairs...\")",
        "+- Selected: pending",
    ];
    assert_eq!(world.diff(json!({"kind": "find", "theme": "courage", "edition": "7"})), run);
    assert!(world.text(PATH).ends_with("- Selected: pending\n\n---\n\n## Last Updated\n2025-11-20\n"));
    world.find("discipline");
    let pick = ["-- Selected: pending", "+- Selected: Ines Varga (\"Shaking knees still climb stairs...\"), closing"];
    assert_eq!(world.diff(json!({"kind": "select", "quote": "1", "edition": "7", "placement": "closing"})), pick);
    assert_eq!(authors(&world.aphorisms(json!({"kind": "select", "quote": "brandt"}))), ["Tomas Q. Brandt (1911)"]);
    assert!(world.try_aphorisms(json!({"kind": "select", "quote": "1"})).unwrap_err().is_usage());
}

#[test]
fn a_second_find_offers_other_quotes_and_a_pick_frees_the_rest() {
    for theme in [
        "courage",
        "discipline",
        "patience",
        "failure",
        "curiosity",
        "time",
        "leadership",
        "resilience",
        "focus",
        "change",
        "money",
        "wisdom",
    ] {
        let mut world = World::new("");
        let (first, second) = (world.find(theme), world.find(theme));
        assert!(first.quotes.len() >= 3 && second.quotes.len() >= 3, "{theme}");
        assert!(texts(&second).iter().all(|text| !texts(&first).contains(text)), "{theme}");
        world.aphorisms(json!({"kind": "select", "quote": "1", "run": 1}));
        let third = world.find(theme);
        assert!(texts(&third).contains(&texts(&first)[1]), "{theme}");
        assert!(texts(&third).iter().zip(is_resting(&third)).all(|(text, rests)| rests || *text != texts(&first)[0]));
    }
}

#[test]
fn a_used_quote_is_marked_for_ninety_days() {
    for (today, rests) in [("2026-05-31", true), ("2026-06-01", false)] {
        let mut world = loose();
        world.find("courage");
        world.occasion.today = today.into();
        assert_eq!(is_resting(&world.find("courage")), [rests]);
    }
}

#[test]
fn nonsense_fits_nothing_and_is_not_recorded() {
    for theme in ["xqzt blorf", "purple aardvark marmalade", "the of and", "12345 ???"] {
        let mut world = World::new("");
        assert_eq!(world.find(theme).outcome, AphorismOutcome::NothingFits, "{theme}");
        assert!(world.files.is_empty());
    }
}

#[test]
fn a_flagged_draft_is_not_read() {
    let mut world = loose().with("Draft.md", format!("---\nrevenant: false\n---\n{BREACH}"));
    assert!(matches!(world.try_aphorisms(json!({"kind": "find", "note": "Draft"})), Err(Error::NoteNotUsed { .. })));
}

#[test]
fn a_model_reorders_and_can_add_nothing() {
    let by_score = loose().find("discipline");
    let mut world = loose().set("modelUrl", "http://localhost:11434").set("modelName", "small");
    let body =
        json!({"choices": [{"message": {"content": "3, 99, \"Made up.\""}, "finish_reason": "stop"}]}).to_string();
    world
        .answers
        .push_back(Event::Response { response: Response { status: 200, headers: vec![], body, received_at: 0.0 } });
    assert_eq!(texts(&world.find("discipline")), [2, 0, 1].map(|place| texts(&by_score)[place]));
}

#[test]
fn search_ranks_by_words_theme_or_author() {
    let mut world = loose();
    assert_eq!(
        authors(&world.aphorisms(json!({"kind": "search", "words": "rivets"}))),
        ["Tomas Q. Brandt (1911)", "Odile Marsh"]
    );
    assert_eq!(authors(&world.aphorisms(json!({"kind": "search", "theme": "Fear & Mindset"}))), ["Ines Varga"]);
    assert_eq!(authors(&world.aphorisms(json!({"kind": "search", "author": "marsh"}))), ["Odile Marsh"]);
    assert_eq!(world.aphorisms(json!({"kind": "search", "words": "xqzt"})).quotes, []);
    assert_eq!(world.text(PATH), LOOSE);
}
