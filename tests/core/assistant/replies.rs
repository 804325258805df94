//! Link repair, checked quotations, and the tree that a view draws.

use super::script::*;
use revenant::run::dialogue::CheckedReply;
use revenant::text::rendered::Node;

fn checked(reply: &str) -> CheckedReply {
    let mut world = vault(NOTES)
        .with("a/Index.md", "")
        .with("b/Index.md", "I can't swim. 我再也不买自行车了。")
        .with("C# notes.md", "")
        .with("Muted.md", "---\nrevenant: false\n---\nNobody must see these words.")
        .with("Day.md", "### Bridge — [[A]] × [[B]] (run 2026-03-01)\nThe one plays the role of the other.");
    let actions = [read("Garden"), edit("Ana", "", "She also sells wax candles.")];
    last_reply(&world.ask(request("Well?"), [calls(&actions), says(reply)])).clone()
}

fn drawn(nodes: &[Node]) -> String {
    let draw = |node: &Node| match node {
        Node::Text { text } => text.clone(),
        Node::Element { tag, children, .. } => format!("{tag}({})", drawn(children)),
        Node::Link { text, path, .. } => format!("{{{text} → {}}}", path.as_deref().unwrap_or("?")),
        Node::Verdict { label, .. } => format!("‹{label}›"),
    };
    nodes.iter().map(draw).collect()
}

#[test]
fn links_get_the_titles_case_and_only_as_much_path_as_they_need() {
    for (written, repaired) in [
        ("[[garden]] [[Projects/Garden.md]] [[Wrong/garden|beds]]", "[[Garden]] [[Garden]] [[Garden|beds]]"),
        ("[[B/index]]", "[[b/Index]]"),
        ("[[garden#beds|them]] [[Garden#Nowhere]]", "[[Garden#Beds|them]] [[Garden]]"),
        ("[[annie]] [her](People/Ana.md)", "[[Ana|annie]] [[Ana|her]]"),
        ("| a |\n|-|\n| [[annie]] [[ana\\|she]] |", "| a |\n|-|\n| [[Ana\\|annie]] [[Ana\\|she]] |"),
        ("[[New idea]] `[[garden]]` [[muted]]", "[[New idea]] `[[garden]]` [[muted]]"),
    ] {
        assert_eq!(checked(written).markdown, repaired);
    }
    assert_eq!(
        drawn(&checked("[[garden#beds|it]] [[New idea]] [[Muted]] [x](C%23%20notes.md)").nodes),
        "p({it → Projects/Garden.md} {New idea → ?} {Muted → ?} {C# notes → C# notes.md})"
    );
}

#[test]
fn a_quotation_is_verified_only_word_for_word_in_the_note_that_it_is_attributed_to() {
    for (reply, expected) in [
        ("[[Garden]]: “I planted the tomatoes too early.”", &[true][..]),
        ("You wrote \"the tomatoes too early this year\".", &[true]),
        ("[[Garden]]: \"I planted the tomatoes too late\"", &[false]),
        ("[[Garden]]: \"I planted … too early\"", &[false]),
        ("[[Ana]]: \"I planted the tomatoes too early\"", &[false]),
        ("[[No such note]]: \"I planted the tomatoes too early\"", &[false]),
        ("[[b/Index]]: \"I can\" and \"I can't swim\"", &[false, true]),
        ("[[b/Index]]：「我再也不买自行车了。」「我想买自行车」", &[true, false]),
        ("[[Muted]]: \"Nobody must see these words\"", &[false]),
        ("[[Day]]: \"plays the role of\"", &[false]),
        ("In [[Garden]]:\n\n> I planted the tomatoes\n> too early this year.\n>\n> Never again.", &[true, false]),
        ("> *Ana keeps bees* — [[Ana]]", &[true]),
        ("> Ana keeps wasps.\n> — [[Ana]]", &[false]),
        ("> [!quote] [[Ana]]\n> Ana keeps wasps.", &[false]),
        ("From [[Ana]]:\n- \"keeps bees\"\n- 'keeps wasps'", &[true, false]),
        ("[[Ana|\"Ana keeps wasps\"]]", &[false]),
        ("I searched for \"bees\", and `\"this is only some code\"`.", &[]),
    ] {
        let checked = checked(reply);
        assert_eq!(
            checked.quotations.iter().map(|quotation| quotation.verified).collect::<Vec<_>>(),
            expected,
            "{reply}"
        );
        assert_eq!(checked.markdown.contains("(unverified)"), expected.contains(&false), "{reply}");
    }
}

#[test]
fn a_verdict_follows_its_quotation_and_says_when_the_words_are_not_the_users() {
    for (reply, expected) in [
        ("\"keeps bees\" ([[Ana]])", "p(\"keeps bees\"‹Verified in Ana› ({Ana → People/Ana.md}))"),
        ("> I made up all this `code`\n\nNext.", "blockquote(p(I made up all this code(code)‹Unverified›))p(Next.)"),
        (
            "[[Article]] \"every note\"",
            "p({Article → Clippings/Article.md} \"every note\"‹Verified in Article, which is not your own text›)",
        ),
        (
            "[[Ana]] \"sells wax\"",
            "p({Ana → People/Ana.md} \"sells wax\"‹Verified in Ana, where the assistant wrote it›)",
        ),
    ] {
        assert_eq!(drawn(&checked(reply).nodes), expected);
    }
}

#[test]
fn nothing_in_a_reply_can_fetch_or_run() {
    let reply =
        checked("![p](https://a.example/Garden) [go](obsidian://new) <img src=x> <% run() %> ![[Garden]]\u{1b}[2J");
    assert_eq!(
        drawn(&reply.nodes),
        "p(p (https://a.example/Garden) go (obsidian://new) <img src=x> <% run() %> {Garden → Projects/Garden.md}[2J)"
    );
    assert!(!reply.markdown.contains('\u{1b}'));
    assert!(drawn(&checked(&format!("{} deep", ">".repeat(2000))).nodes).matches("blockquote").count() <= 24);
}

#[test]
fn a_quotation_says_when_its_words_are_the_assistants() {
    let caution = |reply: &str| checked(reply).quotations[0].caution.clone();
    assert_eq!(caution("[[Ana]]: \"She also sells wax candles.\"").as_deref(), Some("where the assistant wrote it"));
    assert_eq!(caution("[[Garden]]: \"I planted the tomatoes too early\""), None);
}
