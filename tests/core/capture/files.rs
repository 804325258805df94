use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use revenant::run::Effect;

const OTHER: &str = "source: BR\ntarget: HP\ndescription: rolls";

#[test]
fn the_number_follows_the_largest_of_the_day() {
    for (present, next) in [([1, 3], 4), ([8, 9], 10), ([9, 10], 11)] {
        let mut world = with_file(vault(), "2026-03-01-40-br-to-hp", OTHER);
        for number in present {
            world = with_file(world, &format!("{TODAY}-{number}-br-to-hp"), "{ not yaml");
        }
        assert_eq!(add(&mut world, "HP → BR: paper").path, format!("{FOLDER}/{TODAY}-{next}-hp-to-br.yaml"));
    }
}

#[test]
fn a_capture_that_loses_a_race_takes_the_next_number() {
    for rival in ["hp-to-br", "br-to-hp"] {
        let (mut world, path) = (vault(), format!("{FOLDER}/{TODAY}-1-{rival}.yaml"));
        let taken = path.clone();
        world.interfere = Box::new(move |effect, files| {
            if matches!(effect, Effect::Add { .. }) {
                files.entry(taken.clone()).or_insert(OTHER.into());
            }
        });
        assert_eq!(add(&mut world, "HP → BR: paper").path, format!("{FOLDER}/{TODAY}-2-hp-to-br.yaml"));
        assert_eq!(world.text(&path), OTHER);
    }
}

#[test]
fn a_file_that_reads_back_differently_is_reported() {
    let mut world = vault();
    world.interfere = Box::new(|effect, files| {
        if let Effect::Read { path } = effect {
            files.insert(path.clone(), OTHER.into());
        }
    });
    let error = try_add(&mut world, line("HP → BR: paper")).unwrap_err();
    assert!(error.to_string().contains("does not read back"), "{error}");
}

#[test]
fn a_code_that_looks_like_another_type_stays_text() {
    for code in ["1.10", "NO", "007", "1E3", "0x1F", "+5", "2026-01-02", "true"] {
        let mut world = vault().with("Projects/Odd.md", format!("---\ncode: {code}\n---\n"));
        let (path, alias) = (add(&mut world, "Odd → HP: paper").path, code.to_uppercase());
        assert!(world.text(&path).starts_with(&format!("source: \"{alias}\"\n")), "{}", world.text(&path));
        assert_eq!(report(&mut world, Some(code)).captures[0].capture.source, alias);
    }
}

#[test]
fn no_alias_leads_out_of_the_folder() {
    for (code, part) in [("../../etc/x", "etc-x"), ("..", "project"), ("a\\..\\b", "a-b"), ("/.git/", "git")] {
        let mut world = vault().with("Projects/Odd.md", format!("---\ncode: '{code}'\n---\n"));
        let captured = add(&mut world, "Odd → HP: paper");
        assert_eq!(captured.path, format!("{FOLDER}/{TODAY}-1-{part}-to-hp.yaml"));
        assert_eq!(captured.capture.source, code.to_uppercase());
    }
}

#[test]
fn several_lines_are_a_block_if_one_can_hold_them() {
    for (description, yaml) in [("one\n\n  two", "|-\n  one\n\n    two\n"), ("one\ntwo\n", "\"one\\ntwo\\n\"\n")] {
        let mut world = vault();
        let path = add(&mut world, &format!("HP → BR: {description}")).path;
        assert!(world.text(&path).contains(&format!("description: {yaml}direction")), "{}", world.text(&path));
    }
}

fn awkward_text() -> impl Strategy<Value = String> {
    let marks = ": ¦ #¦ → ¦\"¦'¦\\¦ ¦  ¦\t¦\n¦\n¦\n¦\r\n¦\0¦\u{1b}¦\u{85}¦\u{a0}¦\u{2028}¦\u{feff}¦---¦...¦- ¦|-¦&a *a *a *a¦[[[[[[[[¦{¦👩‍🔬¦word";
    let mark = prop::sample::select(marks.split('¦').collect::<Vec<_>>()).prop_map(String::from);
    let piece = prop_oneof![8 => mark, 1 => any::<char>().prop_map(String::from)];
    let text = prop::collection::vec(piece, 1..14).prop_map(|pieces| pieces.concat());
    text.prop_filter("a blank description is refused", |text| !text.trim().is_empty())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_description_reads_back_and_leaves_the_map_alone(description in awkward_text(), context in awkward_text()) {
        let mut world = vault();
        let typed = line(&format!("HP <-> BR [local]: {description}"));
        try_add(&mut world, CaptureRequest { context: context.clone(), strength: "active".into(), ..typed }).unwrap();
        let report = report(&mut world, None);
        prop_assert_eq!(&report.captures[0].capture.description, &description);
        prop_assert_eq!(&report.captures[0].capture.context, &Some(context));
        let map = "```mermaid\nflowchart LR\n  p0[\"BR\"]\n  p1[\"HP\"]\n  p1 <==>|\"🤝 1\"| p0\n```\n";
        prop_assert!(report.map.mermaid.starts_with(map), "{}", report.map.mermaid);
    }
}
