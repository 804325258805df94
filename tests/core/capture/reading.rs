use super::*;
use revenant::capture::{CaptureStrength, Direction, Tally};
use revenant::edit::Edit;

fn history() -> World {
    let files = [
        ("2026-01-05-1-hp-to-br", "source: HP\ntarget: BR\ndescription: oldest\nstrength: theoretical"),
        (
            "2026-03-01-9-br-to-hp",
            "# by hand\nsource: br # bakery\ntarget: HP\nmood: [glad]\ndescription: >-\n  ninth\n  one\nstrength: Active",
        ),
        ("2026-03-01-10-hp-to-gone", "source: HP\ntarget: GONE\ndescription: tenth\narchetype: saga"),
    ];
    files.into_iter().fold(vault(), |world, (name, yaml)| with_file(world, name, yaml))
}

fn descriptions(report: &CaptureReport) -> Vec<&str> {
    report.captures.iter().map(|listed| &*listed.capture.description).collect()
}

fn pairs(tallies: &[Tally]) -> Vec<(&str, usize)> {
    tallies.iter().map(|tally| (&*tally.name, tally.count)).collect()
}

#[test]
fn the_list_is_newest_first_and_narrows_to_a_project() {
    assert_eq!(descriptions(&report(&mut history(), None)), ["tenth", "ninth one", "oldest"]);
    assert_eq!(descriptions(&report(&mut history(), Some("bread route"))), ["ninth one", "oldest"]);
    assert_eq!(descriptions(&report(&mut history(), Some("gone"))), ["tenth"]);
}

#[test]
fn the_stats_count_this_week_and_all_time() {
    let report = report(&mut history(), None);
    assert_eq!((report.week.total, report.all_time.total), (2, 3));
    assert_eq!(pairs(&report.all_time.projects), [("HP", 3), ("BR", 2), ("GONE", 1)]);
    assert_eq!(pairs(&report.all_time.archetypes), [("knowledge", 2), ("saga", 1)]);
    assert_eq!(pairs(&report.week.strengths), [("active", 1), ("potential", 1)]);
}

#[test]
fn a_file_that_does_not_parse_is_named() {
    let world = with_file(with_file(history(), "half", "source: HP\n"), "torn", "source: \"HP\n");
    let report = report(&mut with_file(world, "nested", &"[".repeat(60_000)), None);
    let unreadable: Vec<_> = report.unreadable.iter().map(|file| &file.path[FOLDER.len() + 1..]).collect();
    assert_eq!(unreadable, ["half.yaml", "nested.yaml", "torn.yaml"]);
    assert_eq!((&*report.unreadable[0].cause, report.captures.len()), ("it has no target", 3));
}

#[test]
fn the_map_has_one_edge_a_pair_at_its_greatest_strength() {
    let map = report(&mut with_file(history(), "loop", "source: HP\ntarget: hp"), None).map;
    let edges: Vec<_> = map.edges.iter().map(|edge| (edge.count, edge.strength, edge.direction)).collect();
    assert_eq!(
        edges,
        [(2, CaptureStrength::Active, Direction::Bidirectional), (1, CaptureStrength::Potential, Direction::OneWay)]
    );
}

#[test]
fn no_alias_can_break_the_mermaid() {
    let map = report(&mut with_file(vault(), "odd", "source: \"a\\\"]\\n```<%\"\ntarget: end"), None).map;
    assert!(map.mermaid.contains("  p0[\"A#34;#93;#10;#96;#96;#96;‹#37;\"]\n  p1[\"END\"]\n"), "{}", map.mermaid);
}

#[test]
fn a_crowded_map_is_cut_until_a_project_is_chosen() {
    let files = (0..70).map(|n| (format!("file-{n}"), format!("source: HP\ntarget: P{n}")));
    let mut world = files.fold(vault(), |world, (name, yaml)| with_file(world, &name, &yaml));
    let map = report(&mut world, None).map;
    assert_eq!((map.drawn, map.edges.len()), (20, 70));
    assert!(map.mermaid.ends_with("These are the 60 busiest of 70 pairs.\n"));
    assert_eq!(report(&mut world, Some("HP")).map.drawn, 70);
}

#[test]
fn an_inserted_map_splits_nothing() {
    for (note, line, wanted) in [
        ("", 0, "MAP\n"),
        ("one\ntwo  \n\nthree\n", 0, "one\ntwo  \n\nMAP\n\nthree\n"),
        ("one\n\nthree", 1, "one\n\nMAP\n\nthree"),
        ("---\na: 1\n---\nbody\n", 0, "---\na: 1\n---\n\nMAP\n\nbody\n"),
        ("```\na\n\nb\n```\nend", 1, "```\na\n\nb\n```\n\nMAP\n\nend"),
        ("- é\r\n- b\r\n", 0, "- é\r\n- b\r\n\r\nMAP\r\n"),
    ] {
        let splice = Edit::Insert { line, block: "MAP\n".into() }.splice(note).unwrap();
        assert_eq!(splice.applied_to(note), wanted);
    }
}
