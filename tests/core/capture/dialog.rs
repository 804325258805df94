use super::*;
use revenant::capture::CaptureDraft;

fn draft(request: CaptureRequest) -> CaptureDraft {
    match vault().run(Command::DraftCapture { today: TODAY.into(), request }).unwrap() {
        Answer::DraftCapture(draft) => draft,
        other => panic!("{other:?}"),
    }
}

fn offer(world: &mut World, text: &str, line: usize) -> Option<CaptureRequest> {
    match world.run(Command::OfferCapture { text: text.into(), line }).unwrap() {
        Answer::OfferCapture(request) => request,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_draft_shows_what_was_detected_and_what_is_unknown() {
    let draft = draft(line("HP → [[Choir]]: a war story"));
    assert_eq!((&*draft.archetype, draft.is_default_archetype), ("narrative", false));
    assert_eq!(draft.unknown_projects, ["Choir"]);
    assert!(draft.fault.unwrap().starts_with("Unknown project"));
}

#[test]
fn names_are_completed_until_the_colon() {
    for (typed, wanted) in [
        ("harb", &["HP → "][..]),
        ("h", &["HP → ", "NIGHT-SCHOOL → "]),
        ("HP<->", &["HP <-> BR: ", "HP <-> NIGHT-SCHOOL: "]),
        ("HP -> night s", &["HP -> NIGHT-SCHOOL: "]),
        ("HP -> BR: h", &[]),
    ] {
        let texts: Vec<_> = draft(line(typed)).completions.line.into_iter().map(|offered| offered.text).collect();
        assert_eq!(texts, wanted, "{typed}");
    }
}

#[test]
fn a_days_bridge_is_offered_only_between_two_projects_and_not_as_the_users_words() {
    let mut world = vault().with("Areas/Sleep.md", "");
    let note = "### Bridge — [[Harbour Press]] × [[Sleep]] (run 2026-03-01)\nOne.\n\n\
        ### Bridge — [[Harbour Press]] × [[Bread Route]] (run 2026-03-02)\nThe *queue* in [[Harbour Press]] is a shelf.\n\nMine.";
    assert_eq!(offer(&mut world, note, 1), None);
    let request = offer(&mut world, note, 4).unwrap();
    let capture = try_add(&mut world, request).unwrap().capture;
    assert_eq!(
        [capture.source, capture.target, capture.description],
        ["HP", "BR", "The queue in Harbour Press is a shelf."]
    );
    assert_eq!(capture.context.unwrap(), "Written by Revenant as the bridge of 2026-03-02");
}
