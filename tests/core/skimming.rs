//! The index's quick reading of Markdown, held to the full parser's.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use revenant::text::passages::line_print;
use revenant::text::skim::Skim;
use revenant::text::{links, tags, words};

/// All that the index takes from a skim.
fn findings(body: &str, skim: &Skim) -> String {
    let words = skim.text.iter().chain(skim.inline_code(body)).flat_map(|run| words::of(&body[run.clone()]));
    let lines = skim.prose.iter().map(|line| &body[line.clone()]);
    assert!(skim.may_ask || lines.clone().all(|line| !line.contains("? ")));
    let words: Vec<_> = words.filter_map(|word| word.search_term()).collect();
    let lines: Vec<_> = lines.map(line_print).collect();
    format!("{:?}\n{:?}\n{lines:?}\n{words:?}", tags::in_body(body, skim), links::in_skim(body, skim))
}

fn line() -> impl Strategy<Value = String> {
    let one_of = |listed: &'static str| prop::sample::select(listed.split('¦').collect::<Vec<_>>());
    let opening = prop_oneof![
        5 => one_of("¦¦- ¦- ¦  ¦  ¦    ¦\t¦> ¦1. ¦# ¦## ¦* "),
        1 => one_of(" ¦   ¦>¦-¦+ ¦2) ¦10. ¦-  ¦-     ¦-\t¦#¦####### ¦- [ ] ¦[x]¦TODO ¦1234567890. "),
    ];
    let piece = prop_oneof![
        8 => one_of("boat¦sail ¦ ¦ ¦ #tag¦#a_b¦[[Boat]]¦[[a|b]]¦[sea](sea.md)¦![map](a%20b.png)¦`#x [[y]]`¦$x_{1}$¦帆船¦**¦*¦. ¦? "),
        2 => one_of("[¦]¦(¦)¦](¦!¦`¦``¦$¦$$¦{¦}¦#¦_¦~~¦==¦%%¦\\¦|¦:¦-¦&amp;¦< ¦<¦<-¦\t¦\u{a0}¦\u{c}¦é¦'s¦ https://a.example/b#c "),
        1 => one_of("<b>¦</b>¦<br/>¦<b c>¦<!--¦-->¦<%¦%>¦<div>¦<pre>¦</pre>¦[sea]: a.md¦[sea]¦[a](b \"c\")¦[a](<b c>)¦[a](b(c))¦[a](b c)¦](b #c¦[a](b **c** d)¦[a](&amp;)¦<a@b.example>"),
    ];
    let content = prop_oneof![
        6 => prop::collection::vec(piece, 1..5).prop_map(|pieces| pieces.concat()),
        2 => Just(String::new()),
        1 => one_of("```¦```¦````¦~~~¦```js¦``` ¦---¦***¦===¦- - -¦a | b¦--|--¦| - |¦$$").prop_map(String::from),
    ];
    (prop::collection::vec(opening, 0..3), content).prop_map(|(openings, content)| openings.concat() + &content)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_skim_finds_what_the_full_parser_does(lines in prop::collection::vec(line(), 1..8)) {
        let body = lines.join("\n");
        prop_assert_eq!(findings(&body, &Skim::of(&body)), findings(&body, &Skim::in_full(&body)), "{:?}", body);
    }
}

#[test]
fn only_the_stretch_with_rare_markdown_goes_to_the_full_parser() {
    let everyday = "# Boats\n\nI *love* the [[Boat]], `rig` and [sea](sea.md). #sail\n\n- a\n\t- [ ] $x^{2}$\n\t-\n- b\n\n> b\n\n```\n#c\n```\n\n---\n\na\n---\n\n";
    let table = "a | b\n--|--\n#d | e\n\n";
    assert_eq!(Skim::of(everyday).declined, 0);
    let body = [everyday, table, everyday].concat();
    let skim = Skim::of(&body);
    assert_eq!((skim.declined, tags::in_body(&body, &skim)), (table.len(), vec!["sail", "d", "sail"]));
}

#[test]
fn a_line_is_prose_unless_one_comment_hides_all_of_it() {
    let body = "Morning.\n<% a %> Hello. <% b %>\n%% a %% Bye. %% b\nHidden.\n%% Shown.\n\n%% Gone. %%";
    let lines: Vec<_> = Skim::of(body).prose.into_iter().map(|line| body[line].trim()).collect();
    assert_eq!(lines, ["Morning.", "<% a %> Hello. <% b %>", "%% a %% Bye. %% b", "%% Shown."]);
}

#[test]
fn what_a_stretch_leaves_open_goes_on_below_it() {
    for (body, expected) in [
        ("<!-- a\n\n#hidden\n\n-->\n\n#shown", "shown"),
        (" ```\n ```a\n\n#hidden\n\n ```\n#shown", "shown"),
        ("[#shown]\n\n[#shown]: a.md", "shown"),
        ("[cost in $]: https://a.example/?p=$5\n\n[#shown][cost in $]", "shown"),
        ("<div>\n- #hidden\n\n#shown", "shown"),
    ] {
        assert_eq!(tags::in_body(body, &Skim::of(body)), [expected], "{body}");
    }
}
