use super::script::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use revenant::edit::Edit;
use revenant::error::Error;
use revenant::text::fold::collapse_whitespace;
use revenant::text::rendered::Node;
use serde_json::json;

fn patched(base: &str, wanted: &str, present: &str) -> Result<String, Error> {
    Ok(Edit::Patch { base: base.into(), wanted: wanted.into() }.splice(present)?.applied_to(present))
}

/// A way in which an editor saves a file: with or without a byte-order mark, and with which line ending.
fn saving() -> impl Strategy<Value = (&'static str, &'static str)> {
    (select(vec!["", "\u{feff}"]), select(vec!["\n", "\r\n", "\r"]))
}

fn saved(text: &str, (mark, ending): (&str, &str)) -> String {
    format!("{mark}{}", text.replace('\n', ending))
}

/// Few different lines, so that many are alike.
fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(select(vec!["", "", "a", "b ", "- c", "日本 😀"]), 0..9).prop_map(|lines| lines.join("\n"))
}

fn reply() -> impl Strategy<Value = String> {
    let marks = "[[ ]] ![[ | \\| # \" “ ” ' 「 」 > [!quote] — ( ) [ ]( * ` ``` $ \\ <b> &amp; - : . 😀 é %% |-|";
    let words = [
        "garden",
        "Ana",
        "[[ana]]",
        "keeps bees",
        "made up words here",
        "\n",
        "\n\n",
        "\n> ",
        " ",
        "\u{a0}",
        "\t",
        "\r",
    ];
    let piece = prop_oneof![4 => select(marks.split(' ').collect::<Vec<_>>()).prop_map(String::from), 4 => select(words.to_vec()).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..30).prop_map(|pieces| format!("So\n\n{}", pieces.concat()))
}

fn verdicts(nodes: &[Node]) -> usize {
    let count = |node: &Node| match node {
        Node::Element { children, .. } => verdicts(children),
        other => matches!(other, Node::Verdict { .. }).into(),
    };
    nodes.iter().map(count).sum()
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn an_untouched_note_becomes_what_was_wanted_in_its_own_encoding(base in text(), wanted in text(), saving in saving()) {
        let saving = if base.contains('\n') { saving } else { (saving.0, "\n") };
        prop_assert_eq!(patched(&base, &wanted, &saved(&base, saving)), Ok(saved(&wanted, saving)));
    }

    #[test]
    fn changes_to_different_lines_are_both_kept_and_one_can_be_taken_back(
        (count, model, user) in (2..10usize).prop_flat_map(|count| (Just(count), 0..count, 0..count)),
        by_model in select(vec!["@ changed\n", "@\nadded\n", "added\n\n@\n"]),
        by_user in select(vec!["@ typed\n", "@\n\ntyped\n"]),
        has_final_newline: bool,
        saving in saving(),
    ) {
        prop_assume!(model != user);
        let version = |changes: &[(usize, &str)]| {
            let form = |line| changes.iter().find(|(at, _)| *at == line).map_or("@\n", |(_, form)| form);
            let lines: Vec<String> = (0..count).map(|line| form(line).replace('@', &format!("Line {line} é"))).collect();
            lines.join("\n").trim_end().to_owned() + if has_final_newline { "\n" } else { "" }
        };
        let (base, wanted, typed) = (version(&[]), version(&[(model, by_model)]), saved(&version(&[(user, by_user)]), saving));
        let both = patched(&base, &wanted, &typed).unwrap();
        prop_assert_eq!(&both, &saved(&version(&[(model, by_model), (user, by_user)]), saving));
        prop_assert_eq!(patched(&wanted, &base, &both), Ok(typed));
    }

    #[test]
    fn a_patch_never_loses_a_typed_line(base in text(), wanted in text(), above in text(), below in text(), saving in saving()) {
        let present = saved(&format!("{above}\nTYPED\n{below}"), saving);
        match patched(&base, &wanted, &present) {
            Ok(merged) => prop_assert!(merged.starts_with(saving.0) && merged.trim_start_matches(saving.0).split(saving.1).any(|line| line == "TYPED")),
            Err(error) => prop_assert_eq!(error, Error::Conflict),
        }
    }

    #[test]
    fn mixed_line_endings_stay_as_they_are(endings in prop::collection::vec(select(vec!["\n", "\r\n"]), 5)) {
        let present: String = endings.iter().zip(1..).map(|(ending, line)| format!("{line}{ending}")).collect();
        let merged = patched("1\n2\n3\n4\n5\n", "1\n2\nx\n4\n5\n", &present).unwrap();
        prop_assert_eq!(merged, present.replace('3', "x"));
    }

    #[test]
    fn any_reply_is_shown_with_a_verdict_for_each_quotation_and_no_false_one(reply in reply()) {
        let mut world = vault(NOTES);
        world.occasion.dry_run = true;
        let answer = world.ask(request("Well?"), [says(&reply)]);
        let checked = last_reply(&answer);
        prop_assert_eq!(verdicts(&checked.nodes), checked.quotations.len());
        for quotation in checked.quotations.iter().filter(|quotation| quotation.verified) {
            prop_assert!(collapse_whitespace(&world.text(quotation.source.as_ref().unwrap())).contains(&quotation.text));
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_text_as_an_argument_gets_an_answer_and_can_be_undone(text in reply(), path in reply()) {
        let mut world = vault(NOTES).with("Links.md", text.replace('\r', ""));
        let (before, path) = (world.notes(), &path[4..]);
        world.responses.extend([YES; 5]);
        let base = ("create_base", json!({"path": "B", "content": json!({"filters": path}).to_string()}));
        let answer = world.act(&[search(&format!("/{path}/i")), read(path), base, edit("Garden", "", &text), rename("Ana", "Zoë"), create(path, &text)]);
        prop_assert_eq!(world.results().len(), 6);
        world.undo_turn(&answer).unwrap();
        prop_assert_eq!(world.notes(), before);
    }
}
