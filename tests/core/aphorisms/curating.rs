use super::*;
use proptest::prelude::*;
use revenant::aphorisms::{AphorismOutcome, Attribution};
use revenant::run::Effect;

const NEW: &str = "Rain falls on the ready and the unready alike.";

fn adding(more: Value) -> Value {
    let mut action = json!({"kind": "add", "text": NEW, "author": "Ada Quill", "categories": ["adversity"]});
    action.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    action
}

fn editing(quote: &str, fields: Value) -> Value {
    json!({"kind": "edit", "quote": quote, "fields": fields})
}

#[test]
fn a_loose_file_is_read_whole_and_its_attributions_are_marked() {
    let mut world = loose();
    let all = world.aphorisms(json!({"kind": "search"}));
    assert_eq!(authors(&all), ["Odile Marsh", "Tomas Q. Brandt (1911)", "Unknown", "Ines Varga"]);
    assert_eq!(all.quotes[1].text, "A loose rivet sinks no ship until the day it does.");
    assert_eq!([&all.quotes[0].marks[0], &all.quotes[2].marks[0]], ["attribution unchecked", "no source"]);
    assert_eq!(all.thinkers[2..], ["Petra Lindqvist", "Amos Teller"]);
    assert_eq!(world.problems(), []);
    assert_eq!(world.text(PATH), LOOSE);
}

#[test]
fn the_starter_is_sound_checked_and_covers_every_category() {
    let mut world = World::new("");
    let all = world.aphorisms(json!({"kind": "search"}));
    assert!(all.is_starter && all.size >= 60 && all.remarks[0].contains("starter"));
    assert!(all.quotes.iter().all(|quote| quote.attribution == Attribution::Checked));
    assert_eq!(all.categories.len(), 12);
    for category in &all.categories {
        assert!(all.quotes.iter().filter(|quote| quote.themes.contains(category)).count() >= 3, "{category}");
    }
    assert_eq!(world.problems(), []);
    assert!(world.files.is_empty());
}

#[test]
fn adding_changes_only_the_entry_and_its_index_line_and_removing_takes_both_back() {
    for ending in ["\n", "\r\n"] {
        let original = LOOSE.replace('\n', ending);
        let mut world = World::new("").with(PATH, original.clone());
        let changes = world.diff(adding(json!({"source": "Almanac", "categories": ["Fear and mindset"]})));
        let wanted = [
            &format!("+**\"{NEW}\"**"),
            "+- Author: Ada Quill",
            "+- Theme: Fear & Mindset",
            "+- Context: From Almanac. The source is unchecked.",
            "-- Ines Varga",
            "+- Ada Quill, Ines Varga",
        ];
        assert_eq!(changes, wanted.map(|line| format!("{line}{}", ending.trim_end_matches('\n'))));
        world.aphorisms(json!({"kind": "remove", "quote": "the unready"}));
        assert_eq!(world.text(PATH), original);
    }
}

#[test]
fn an_author_is_asserted_only_with_a_source() {
    let added = |more: Value| {
        let mut world = loose().with("Books/Almanac.md", format!("> {NEW}\n"));
        let quote = world.aphorisms(adding(more)).quotes.remove(0);
        assert_eq!(world.problems(), []);
        (quote.author, quote.attribution)
    };
    assert_eq!(added(json!({})), ("Unknown (often attributed to Ada Quill)".into(), Attribution::NoSource));
    assert_eq!(added(json!({"disputed": true})), ("Disputed".into(), Attribution::Disputed));
    assert_eq!(added(json!({"source": "A speech"})), ("Ada Quill".into(), Attribution::Unchecked));
    assert_eq!(added(json!({"source": "[[Almanac|it]]"})), ("Ada Quill".into(), Attribution::Checked));
}

#[test]
fn a_note_that_cannot_vouch_for_the_words_holds_the_quote_back() {
    let notes = [
        ("Other.md", "Rain falls.".to_owned()),
        ("Almanac.md", "Rain falls.".to_owned()),
        ("Almanac.md", format!("T{NEW}")),
        ("Almanac.md", format!("---\nrevenant: false\n---\n{NEW}")),
        ("Almanac.md", format!("---\nauthor: \"[[Bo Lund]]\"\n---\n{NEW}")),
        ("Almanac.md", format!("---\ngenerator: a model\n---\n{NEW}")),
    ];
    for (path, text) in notes {
        let mut world = loose().with(path, text);
        assert_eq!(world.aphorisms(adding(json!({"source": "[[Almanac]]"}))).outcome, AphorismOutcome::NotInSource);
        assert_eq!(world.text(PATH), LOOSE);
        let forced = world.aphorisms(adding(json!({"source": "[[Almanac]]", "force": true})));
        assert_eq!(forced.quotes[0].context, "From Almanac. The source is unchecked.");
    }
}

#[test]
fn duplicates_and_versions_are_caught() {
    let mut world = loose();
    let version = "Sweep the step every morning and the house keeps itself.";
    let same = world.aphorisms(adding(json!({"text": "“shaking knees still climb stairs”", "force": true})));
    assert_eq!(same.outcome, AphorismOutcome::Duplicate);
    assert_eq!(world.aphorisms(adding(json!({"text": version}))).outcome, AphorismOutcome::NearDuplicate);
    assert_eq!(world.text(PATH), LOOSE);
    let again = adding(json!({"text": version, "force": true}));
    assert!(world.aphorisms(again.clone()).quotes[0].context.ends_with("The wording varies."));
    assert_eq!(world.aphorisms(again).outcome, AphorismOutcome::Duplicate);
}

#[test]
fn a_new_category_is_used_only_once_approved() {
    let mut world = loose();
    assert_eq!(world.aphorisms(adding(json!({"categories": ["Weather"]}))).outcome, AphorismOutcome::NeedsApproval);
    assert_eq!((world.files.len(), world.text(PATH).as_str()), (1, LOOSE));
    world.aphorisms(adding(json!({"categories": ["Weather", "weather"], "approve": true, "source": "Almanac"})));
    assert!(world.text(PREFERENCES).ends_with("## Approved categories\n\n- Weather\n"));
    assert!(world.text(PATH).contains("- Ines Varga\n\n**Weather:**\n- Ada Quill\n\n---"));
    assert_eq!(world.problems(), []);
}

#[test]
fn an_edit_keeps_the_source_the_index_and_the_history_in_step() {
    let mut world = loose();
    world.find("discipline");
    let renamed = world.aphorisms(editing("sweep the", json!({"author": "Odile March"})));
    assert_eq!(renamed.quotes[0].author, "Odile March");
    assert_eq!(renamed.quotes[0].context, "From \"The Tidy Year\". The source is unchecked. Upkeep beats rescue");
    let resourced = world.aphorisms(editing("1", json!({"source": "Letters", "categories": ["Adversity"]})));
    assert_eq!(resourced.quotes[0].context, "From Letters. The source is unchecked. Upkeep beats rescue");
    assert!(!world.text(PATH).contains("Marsh"));
    assert_eq!(world.problems(), []);
}

#[test]
fn another_authors_note_vouches_only_for_someone_it_names() {
    let added = |text: String| {
        loose()
            .with("Almanac.md", format!("---\nauthor: Bo Lund\n---\n{text}"))
            .aphorisms(adding(json!({"source": "Almanac"})))
    };
    assert_eq!(added(format!("As Quill has it:\n\n> {NEW}")).quotes[0].attribution, Attribution::Checked);
    let unnamed = added(NEW.into());
    assert_eq!(unnamed.quotes[0].attribution, Attribution::Unchecked);
    assert_eq!(unnamed.remarks, ["Almanac.md is by Bo Lund, and does not mention Ada Quill."]);
}

#[test]
fn a_respelled_author_keeps_the_context_and_the_category_and_another_needs_a_source() {
    let mut world = loose();
    let wanted = ["-- Author: Ines Varga", "-- Theme: Courage, Fear", "+- Author: Inés Vargas"];
    let rest = ["+- Theme: Fear & Mindset, Courage, Fear", "-- Ines Varga", "+- Inés Vargas"];
    assert_eq!(world.diff(editing("knees", json!({"author": "Inés Vargas"}))), [wanted, rest].concat());
    let other = world.aphorisms(editing("knees", json!({"author": "Bo Lund"})));
    assert_eq!(other.quotes[0].author, "Unknown (often attributed to Bo Lund)");
    assert_eq!(other.remarks, ["Give a source to have it credited to Bo Lund."]);
}

#[test]
fn new_theme_words_leave_an_entry_where_the_index_had_it() {
    for categories in [json!([]), json!([""])] {
        let changes = loose().diff(editing("sweep the", json!({"themes": ["grit"], "categories": categories})));
        assert_eq!(changes, ["-- Theme: Discipline, Habit, Small things", "+- Theme: Work Ethic & Excellence, grit"]);
    }
}

#[test]
fn a_removed_entry_stays_in_the_history_and_is_no_problem() {
    let mut world = loose();
    world.find("discipline");
    world.aphorisms(json!({"kind": "select", "quote": "sweep the"}));
    world.find("discipline");
    let removed = world.aphorisms(json!({"kind": "remove", "quote": "sweep the"}));
    assert_eq!(removed.problems, []);
    assert!(world.text(PATH).contains("- Selected: Odile Marsh (\"Sweep the step each morning and...\") (removed), "));
    assert_eq!(removed.pending[0].quotes.len(), 2);
}

#[test]
fn a_pick_that_was_not_on_offer_is_pointed_out() {
    let remarks = |quote: &str| {
        let mut world = loose();
        world.find("discipline");
        world.aphorisms(json!({"kind": "select", "quote": quote})).remarks
    };
    assert!(remarks("knees")[0].starts_with("This quote was not among those offered."));
    assert!(remarks("rivet").is_empty());
}

#[test]
fn changed_words_are_no_longer_checked() {
    let edited =
        World::new("").aphorisms(editing("without enthusiasm", json!({"text": "Nothing comes without zeal."})));
    assert_eq!(edited.quotes[0].attribution, Attribution::Unchecked);
}

#[test]
fn a_view_that_is_out_of_date_removes_no_other_entry() {
    let mut world = loose();
    assert!(world.try_aphorisms(json!({"kind": "remove", "quote": "Shaking knees", "number": 4})).is_err());
    let removed = world.aphorisms(json!({"kind": "remove", "quote": "Shaking knees still climb stairs.", "number": 1}));
    assert_eq!(authors(&removed), ["Ines Varga"]);
}

#[test]
fn a_selection_gives_its_words_author_and_source() {
    let draft = |selection: &str| {
        let draft = loose().aphorisms(json!({"kind": "draft", "selection": selection})).draft.unwrap();
        [draft.text, draft.author, draft.source]
    };
    assert_eq!(
        draft("> “Go *slowly*,\n> and arrive.”\n> — [[Ada Quill]], Almanac"),
        ["Go slowly, and arrive.", "Ada Quill", "Almanac"]
    );
    assert_eq!(draft("«Oui» ou «non»"), ["«Oui» ou «non»", "", ""]);
}

#[test]
fn damage_is_reported_by_line_and_repair_touches_only_the_index() {
    let damaged = LOOSE
        .replace("- Context: Workshop wall\n", "")
        .replace("Shaking knees still climb stairs.", "Do the dull part first, and do it as if watched!")
        .replace("- Ines Varga\n", "- Nobody\n\n**Moods:**\n- Brandt\n")
        .replace(
            "*Which quote went where*",
            "### 2026-01-05 · Edition \"One\"\n- Recommended: Lost (\"Gone words...\")",
        );
    let mut world = World::new("").with(PATH, damaged);
    let wanted = [
        (19, "The entry has no Context."),
        (27, "The quote has the same words as the one on line 19."),
        (27, "The index lacks Ines Varga under Fear & Mindset."),
        (50, "Nobody has no quote under Fear & Mindset, or is listed there twice."),
        (52, "\"Moods\" is not a category. Rename it, or approve it in the preferences."),
        (60, "The history names no entry with Lost (\"Gone words...\")."),
    ];
    assert_eq!(world.problems(), wanted.map(|(line, message)| (line, message.to_owned())));
    let mut changes = world.diff(json!({"kind": "check", "repair": true}));
    changes.sort();
    let index = [
        "+- Brandt, Odile Marsh, Unknown (dull part)",
        "+- Ines Varga",
        "-- Nobody",
        "-- Odile Marsh, Brandt, Unknown (dull part)",
    ];
    assert_eq!(changes, index);
    assert_eq!(world.problems().len(), 4);
}

#[test]
fn an_open_fence_stops_every_write() {
    let mut world = World::new("").with(PATH, LOOSE.replace("### Nerve", "```"));
    let before = world.files.clone();
    let error = world.try_aphorisms(adding(json!({"categories": ["Weather"], "approve": true}))).unwrap_err();
    assert!(error.to_string().contains("line 26"), "{error}");
    assert_eq!(world.files, before);
}

#[test]
fn what_is_typed_during_a_write_is_kept() {
    let mut world = loose();
    world.interfere = Box::new(|effect, files| {
        if matches!(effect, Effect::Edit { .. }) {
            files.insert(PATH.into(), LOOSE.replace("no great order", "some order").into());
        }
    });
    world.aphorisms(adding(json!({})));
    assert!(world.text(PATH).contains("some order") && world.text(PATH).contains(NEW));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: proptest::test_runner::RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_words_read_back_as_they_were_given(middle in r##"[a-c_*\[\]<>%&#;:=`$\\"“”()é字-]{1,14}"##) {
        let text = format!("Courage {middle} wins {middle}");
        let mut world = loose();
        let added = world.aphorisms(adding(json!({"text": text, "source": middle, "themes": ["courage"]})));
        prop_assert_eq!(texts(&added), [&text]);
        let found = world.aphorisms(json!({"kind": "find", "theme": "courage", "edition": middle}));
        prop_assert!(found.pending[0].quotes.iter().any(|quote| quote.text == text));
        prop_assert_eq!(world.problems(), []);
    }

    #[test]
    fn a_shuffled_file_loses_no_line_to_a_find(lines in Just(LOOSE.lines().collect::<Vec<_>>()).prop_shuffle()) {
        let mut world = World::new("").with(PATH, lines.join("\n"));
        let changes = world.diff(json!({"kind": "find", "theme": "discipline"}));
        prop_assert!(changes.iter().all(|line| line.starts_with('+')), "{changes:?}");
    }
}
