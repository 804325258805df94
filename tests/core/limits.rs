use crate::world::{PAIR, World, reading};

#[test]
fn a_note_past_a_limit_is_named_and_the_run_goes_on() {
    let cases = [
        ("x".repeat(5 * 1024 * 1024 + 1), "5 MB"),
        (format!("---\na: {}\n---\n", "x".repeat(64 * 1024)), "64 KB"),
        (format!("---\na: {}\n---\n", "[".repeat(60_000)), "32 levels"),
        (format!("---\na:\n{}x\n---\n", "- ".repeat(40)), "32 levels"),
        (format!("---\na:\n{}x\n---\n", "- ".repeat(20_000)), "32 levels"),
    ];
    for (text, limit) in cases {
        let summary = World::new(PAIR).with("Big.md", text).ghost();
        assert_eq!(summary.report.written, 1);
        assert!(
            summary.remarks[0].starts_with("Skipped Big.md: over the limit of") && summary.remarks[0].contains(limit),
            "{:?}",
            summary.remarks
        );
    }
    assert_eq!(reading("a.md", format!("---\na: {}{}\n---\n", "[".repeat(32), "]".repeat(32))).excluded, None);
}

#[test]
fn aliases_that_multiply_are_not_expanded() {
    let levels =
        (1..30).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}, *a{0}]\n", level - 1)).collect::<String>();
    assert_eq!(reading("a.md", format!("---\na0: &a0 x\n{levels}tags: [kept]\n---\n")).tags, ["kept"]);
}
