use super::*;
use revenant::capture::{CaptureStrength, Direction};

#[test]
fn a_line_becomes_a_file_and_one_line_of_answer() {
    let mut world = vault();
    let request = CaptureRequest {
        context: "Friday review".into(),
        ..line("HP → BR: Workshop stories give the pitch its proof")
    };
    let captured = try_add(&mut world, request).unwrap();
    assert_eq!(captured.message, "🔗 Bridge #1: 📖 HP → BR (narrative) — Workshop stories give the pitch its proof");
    assert_eq!(
        world.text("thinking/bridges/2026-03-02-1-hp-to-br.yaml"),
        "source: HP\ntarget: BR\narchetype: narrative\nemoji: 📖\n\
         description: \"Workshop stories give the pitch its proof\"\n\
         direction: one-way\nstrength: potential\ncontext: \"Friday review\"\ndate: 2026-03-02\n"
    );
}

#[test]
fn a_default_archetype_is_said_on_a_line_of_its_own() {
    assert_eq!(
        add(&mut vault(), "HP → BR: Spare paper").message,
        "🔗 Bridge #1: 🧠 HP → BR (knowledge) — Spare paper\nThe wording shows no clear archetype, so knowledge is the default."
    );
    assert_eq!(add(&mut vault(), "HP → BR [Knowledge]: Spare paper").message.lines().count(), 1);
}

#[test]
fn every_arrow_and_every_name_of_a_project_is_understood() {
    for (typed, direction) in [
        ("hp->br: paper", Direction::OneWay),
        ("harbour press → Bread route: paper", Direction::OneWay),
        ("THE PRESS —> [[Bread Route]]：paper", Direction::OneWay),
        ("HP ↔\u{fe0f} BR [local]: paper", Direction::Bidirectional),
        ("HP <-> BR: paper", Direction::Bidirectional),
        ("HP → BR: paper goes both ways", Direction::Bidirectional),
        ("HP → BR: the drivers know each other since 2019-05-01", Direction::OneWay),
    ] {
        let captured = add(&mut vault(), typed);
        assert_eq!(captured.path, "thinking/bridges/2026-03-02-1-hp-to-br.yaml", "{typed}");
        assert_eq!(captured.capture.direction, direction, "{typed}");
    }
    assert_eq!(add(&mut vault(), "night school → HP: paper").capture.source, "NIGHT-SCHOOL");
    assert_eq!(add(&mut vault().with("1-Project/Kiln.md", ""), "kiln → HP: clay").capture.source, "KILN");
    assert_eq!(add(&mut vault().set("projects", "ch: Choir"), "choir → HP: paper").capture.source, "CH");
}

#[test]
fn archetype_and_strength_are_read_from_the_wording() {
    use CaptureStrength::{Active, Potential, Theoretical};
    for (description, archetype, strength) in [
        ("Sales feed back into the next print run", "flywheel", Potential),
        ("We already reuse the proofing checklist", "knowledge", Active),
        ("Maybe Ana could introduce us", "people", Theoretical),
        ("The van is becoming our testing ground", "terrain", Active),
        ("Already a case study, and it will stay one", "narrative", Active),
        ("Both say who I am", "identity", Potential),
        ("In theory I can untangle this chaos too", "complexity", Theoretical),
        ("The current shop is next door", "local", Potential),
        ("Opens the door to a possible cookbook", "option", Potential),
        ("It is going to show a blind spot", "mirror", Potential),
    ] {
        let capture = add(&mut vault(), &format!("HP → BR: {description}")).capture;
        assert_eq!((&*capture.archetype, capture.strength), (archetype, strength), "{description}");
    }
}

#[test]
fn a_wrong_request_says_why_and_writes_nothing() {
    let with_strength = CaptureRequest { strength: "huge".into(), ..line("HP → BR: paper") };
    let without_source = CaptureRequest { target: "BR".into(), ..CaptureRequest::default() };
    for (request, cause) in [
        (line("Harbor → BR: paper"), "Unknown project \"Harbor\". The nearest: HP (Harbour Press), "),
        (line("HP → BR [saga]: paper"), "Unknown archetype \"saga\". Use one of: flywheel, "),
        (line("HP → BR:  \n"), "The description is empty."),
        (line("HP → the press: paper"), "Source and target are both HP."),
        (line("HP and BR: paper → ink"), "The capture has no arrow"),
        (line("HP → BR paper"), "The capture has no colon"),
        (with_strength, "Unknown strength \"huge\"."),
        (without_source, "A capture needs two projects."),
    ] {
        let mut world = vault();
        let before = world.files.clone();
        let error = try_add(&mut world, request).unwrap_err();
        assert!(error.is_usage() && error.to_string().starts_with(cause), "{error}");
        assert_eq!(world.files, before);
    }
}

#[test]
fn only_the_same_idea_at_the_same_strength_is_a_duplicate() {
    let first = "HP → BR [local]: The van takes 3 boxes before noon";
    for (second, outcome) in [
        ("hp -> br [local]: van takes 3 boxes, before NOON!", "duplicate"),
        ("BR ↔ HP [local]: A van takes the 3 boxes before noon", "duplicate"),
        ("HP → BR [local]: The van takes 30 boxes before noon", "written"),
        ("HP → BR [local]: The van takes 3 boxes after noon", "written"),
        ("HP → BR [local]: The van never takes 3 boxes before noon", "written"),
        ("HP → BR [option]: The van takes 3 boxes before noon", "written"),
        ("BR → HP [local]: The van takes 3 boxes before noon", "written"),
    ] {
        let mut world = vault();
        add(&mut world, first);
        assert_eq!(add(&mut world, second).outcome, outcome, "{second}");
    }
    let mut world = vault();
    add(&mut world, first);
    let before = world.files.clone();
    assert_eq!(add(&mut world, first).message, "🔗 Already captured: 2026-03-02-1-hp-to-br.yaml");
    assert_eq!(world.files, before);
    let stronger = CaptureRequest { strength: "active".into(), ..line(first) };
    assert_eq!(try_add(&mut world, stronger).unwrap().outcome, "written");
}

#[test]
fn the_third_bridge_on_a_pair_in_seven_days_is_remarked_on() {
    let world = with_file(vault(), "2026-02-23-1-hp-to-br", "source: HP\ntarget: BR\ndescription: ink");
    let mut world = with_file(world, "2026-02-24-1-br-to-hp", "source: BR\ntarget: HP\ndescription: rolls");
    assert_eq!(add(&mut world, "HP → BR [local]: paper").message.lines().nth(1), None);
    assert_eq!(
        add(&mut world, "HP → BR [local]: string").message.lines().nth(1),
        Some("That makes 3 bridges between HP and BR this week.")
    );
}
