use super::script::*;
use serde_json::{Value, json};

const VIEW: &str = "views:\n  - type: table\n    name: All\n";
const BOOKS: &str = r#"filters:
  or:
    - file.hasTag("book")
    - and:
        - file.inFolder("Reading") && file.hasLink(this.file)
        - not:
            - '!note["page count"].isEmpty()'
formulas:
  cost: 'if(price, (price / 1.5).toFixed(2) + " €", "")'
  age: (now() - file.mtime) > duration("1d") || -formula.cost < 0
  plain: 'title.replace(/\s+/g, "\\").split(",").map(value.trim())[0]'
properties:
  formula.cost:
    displayName: Cost
summaries:
  mean: values.mean().round(3)
views:
  - type: cards
    name: Shelf
    limit: 10
    groupBy: { property: note.status, direction: DESC }
    filters: status != "done"
    order: [file.name, author, formula.cost]
    sort: [{ property: file.mtime, direction: ASC }]
    summaries: { price: Sum, formula.cost: mean }
    cardSize: 200
"#;

fn base(content: &str) -> (&'static str, Value) {
    ("create_base", json!({"path": "Books", "content": content}))
}

#[test]
fn a_sound_base_is_written_as_given_and_its_embed_resolves() {
    let mut world = vault("");
    let answer = world.ask(request("Track my books."), [calls(&[base(BOOKS)]), says("![[Books.base#Shelf]]")]);
    assert_eq!((world.errors(), world.text("Books.base")), (vec![], BOOKS.into()));
    assert!(json!(last_reply(&answer).nodes).to_string().contains(r#""path":"Books.base""#));
}

#[test]
fn each_fault_goes_back_to_the_model_and_nothing_is_written() {
    let filter = |expression: &str| format!("filters: '{expression}'\n{VIEW}");
    for (content, fault) in [
        ("views: [".into(), "not valid YAML"),
        ("TABLE file.name FROM #book".into(), "use a mapping"),
        ("filters: a".into(), "give at least one view"),
        (format!("from: Books\n{VIEW}"), "from: a base has only"),
        (format!("filters: [a, b]\n{VIEW}"), "use an expression"),
        (format!("filters: {{and: [a], or: [b]}}\n{VIEW}"), "exactly one of and, or, not"),
        (filter("status = \"done\""), "an operator is missing"),
        (filter("a and b"), "an operator is missing"),
        (filter("contains(tags, \"a\")"), "there is no function contains"),
        (filter("file.hasTags(\"a\")"), "file has no hasTags"),
        (filter("name.upper()"), "there is no method upper"),
        (filter("(a > 1"), "a ) is missing"),
        (filter("a == \"b"), "a closing \" is missing"),
        (filter("a >"), "a value is missing"),
        (filter("formula.cost > 1"), "formula.cost is not defined"),
        (format!("formulas: {{a: formula.b, b: formula.a}}\n{VIEW}"), "it refers to itself"),
        (VIEW.replace("table", "grid"), "views[0].type"),
        (format!("{VIEW}  - type: list\n    name: All"), "views[1].name"),
        (format!("{VIEW}    limit: -1"), "positive whole number"),
        (format!("{VIEW}    groupBy: status"), "a direction of ASC or DESC"),
        (format!("{VIEW}    columns: [a]"), "a view has filters, order"),
        (format!("{VIEW}    summaries: {{a: Count}}"), "is not defined under summaries"),
    ] {
        let mut world = vault("");
        let refusal = world.refusal(base(&content));
        assert!(refusal.contains(fault) && world.notes().is_empty(), "{content}: {refusal}");
    }
}

#[test]
fn a_base_is_checked_however_it_is_written_but_not_for_what_it_held_before() {
    let mut world = vault("").with("Own.base", VIEW.replace("table", "calendar"));
    assert!(world.refusal(create("New.base", "views: 1")).starts_with("The base was not written"));
    assert!(world.refusal(edit("Own.base", "All", "All\n    limit: many")).contains("positive whole number"));
    assert_eq!(world.told(edit("Own.base", "All", "All\n    limit: 5")), json!({"edited": "Own.base"}));
    assert!(world.refusal(base(&format!("formulas:\n  a: image(\"//a.example/\" + b)\n{VIEW}"))).contains("declined"));
}
