use super::*;
use revenant::run::{Event, Response};

const PAGE: &str = include_str!("../../wikiquote-page.txt");
const NOTES: &str = "
//- Clippings/Field Notes.md
---
author: Petra Lindqvist
source: https://example.org/field-notes
---
- Patience is the better half of any survey.
    - Note: I should really apply this to my own job.
//- 2026-01-05.md
I think about patience far more than I practise it.

> Courage is mostly a matter of dry socks.
> — Petra Lindqvist

> Somebody else said this about the weather.
> — Amos Teller
//- Teller on Petra Lindqvist.md
He calls her \"A surveyor who never once looked up.\"

> Fog is only a map that is not finished.
//- Secret.md
---
revenant: false
author: Petra Lindqvist
---
> These words are in a flagged note.
";

fn research(keep: &[&str]) -> Value {
    json!({"kind": "research", "thinker": "Lindqvist", "keep": keep})
}

fn with_wikiquote(pages: usize) -> World {
    let mut world = loose().set("wikiquoteUrl", "http://127.0.0.1:9/w/api.php").set("allowWikiquote", "true");
    let page = json!({"title": "Petra Lindqvist", "revisions": [{"slots": {"main": {"content": PAGE}}}]});
    let body = json!({"query": {"pages": [page]}}).to_string();
    let response = Response { status: 200, headers: vec![], body, received_at: 0.0 };
    world.answers = vec![Event::Response { response }; pages].into();
    world
}

fn listed(answer: &AphorismAnswer) -> Vec<String> {
    answer.candidates.iter().map(|each| format!("{} | {} | {}", each.text, each.source, each.marks.join(""))).collect()
}

#[test]
fn notes_give_only_the_thinkers_words_and_those_kept_replace_the_placeholder() {
    let mut world = World::new(NOTES).with(PATH, LOOSE);
    let wanted = [
        "Patience is the better half of any survey. | Field Notes | ",
        "Courage is mostly a matter of dry socks. | 2026-01-05 | no source",
        "Fog is only a map that is not finished. | Teller on Petra Lindqvist | no source",
    ];
    assert_eq!(listed(&world.aphorisms(research(&[]))), wanted);
    let kept = world.aphorisms(research(&["1", "2"]));
    assert_eq!(authors(&kept), ["Petra Lindqvist", "Unknown (often attributed to Petra Lindqvist)"]);
    assert!(world.text(PATH).contains("### Petra Lindqvist\n**\"Patience is the better"));
    assert_eq!(world.text(PATH).matches("Quotes to be added").count(), 1);
    assert_eq!(world.problems(), []);
    assert_eq!(listed(&world.aphorisms(research(&[]))), wanted[2..]);
    assert!(world.sent.is_empty());
}

#[test]
fn words_that_have_left_their_source_are_not_kept() {
    let mut world = World::new(NOTES).with(PATH, LOOSE);
    let text = world.aphorisms(research(&[])).candidates.remove(0).text;
    let changed = world.text("Clippings/Field Notes.md").replace("better", "worse");
    world.files.insert("Clippings/Field Notes.md".into(), changed.into());
    assert!(world.try_aphorisms(research(&[&text])).is_err());
    assert_eq!(world.text(PATH), LOOSE);
}

#[test]
fn a_page_gives_whole_quotes_with_their_sources_and_standing() {
    let answer = with_wikiquote(1).aphorisms(research(&[]));
    let wanted = [
        "Measure the field before you argue about the fence. | Letters from the Marsh (1899), p. 12 | ",
        "A map is a promise that the ground has never made. | Lecture at Uppsala (1901); Reprinted in 1910 | ",
        "Whoever walks slowly sees the whole way home. | Diary (1888) | ",
        "Nobody ever got lost by asking the way twice. |  | no source",
        "The hill is never as steep as the evening before. | First printed in 1975, with no source. | attribution disputed",
        "All straight lines are drawn by tired people. | Really by Amos Teller. | misattributed",
    ];
    assert_eq!(listed(&answer), wanted);
    assert!(answer.remarks.contains(&"Left out 4 quotes that failed the word-for-word check.".into()));
}

#[test]
fn adding_checks_wikiquote_and_sends_only_the_name() {
    let mut world = with_wikiquote(2);
    let mut add = |text: &str| {
        world.aphorisms(json!({"kind": "add", "text": text, "author": "Petra Lindqvist"})).quotes.remove(0)
    };
    assert!(add("Whoever walks slowly sees the whole way home.").marks.is_empty());
    assert_eq!(
        add("All straight lines are drawn by tired people.").author,
        "Unknown (often attributed to Petra Lindqvist)"
    );
    assert!(
        world.sent.iter().all(|request| request.url.ends_with("&titles=Petra%20Lindqvist") && request.body.is_none())
    );
}

#[test]
fn showing_requests_sends_none() {
    let mut world = with_wikiquote(0);
    world.occasion.show_requests = true;
    world.aphorisms(research(&[]));
    world.aphorisms(json!({"kind": "add", "text": "Some new words.", "author": "Petra Lindqvist"}));
    assert_eq!((world.sent.len(), world.text(PATH).as_str()), (0, LOOSE));
}
