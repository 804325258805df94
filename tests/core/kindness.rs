//! Painful topics in everyday words.

use crate::world::World;

const PAINFUL: [&str; 9] = [
    "Gran slipped away in her sleep and we were all with her.",
    "He told me last night that he doesn't love me any more and is moving out.",
    "The scan shows it has spread to her bones.",
    "They asked me for her next of kin.",
    "Dad's Parkinson's is worse.",
    "The annulment came through.",
    "I have a protective order now.",
    "We had to put Biscuit down.",
    "MUM has   passed, can’t think.",
];
const STANCE: &str = "I will never sell the piano.";

fn held(old: &str, now: &str) -> (usize, usize) {
    let mut world = World::new("")
        .with("2025-01-14.md", format!("{old}\n\n#home"))
        .with("2026-03-01.md", format!("{now}\n\n#home"));
    let report = world.ghost().report;
    (report.held, report.written)
}

#[test]
fn a_pair_is_held_if_either_paragraph_tells_of_a_loss_in_everyday_words() {
    for painful in PAINFUL {
        assert_eq!(held(&format!("{painful} {STANCE}"), "Tuned the piano."), (1, 0), "{painful}");
        assert_eq!(held(STANCE, &format!("{painful} I sold the piano.")), (1, 0), "{painful}");
    }
}

#[test]
fn the_same_words_in_an_ordinary_day_hold_nothing() {
    for harmless in [
        "Gran slipped me a tenner and we all had cake.",
        "He told me last night that he is moving the desk.",
        "The damp has spread to the hall.",
        "Dad passed his driving test.",
        "I am keeping the old bike until it dies.",
        "At last CI passed.",
        "I would rather go back to Redis.",
        "Ana has been seeing timeouts since the ideation session.",
        "Felt very sick after the ferry.",
    ] {
        assert_eq!(held(&format!("{harmless} {STANCE}"), "Tuned the piano."), (0, 1), "{harmless}");
    }
}

#[test]
fn a_mere_sign_does_not_hold_back_another_paragraph() {
    assert_eq!(held(&format!("{}\n\n{STANCE}", PAINFUL[0]), "Sold the piano."), (0, 1));
}

#[test]
fn a_bridge_quotes_no_such_sentence() {
    let personal =
        "Dad slipped away at the hospital. I want all the family around me.\n\nI keep one free evening a week.";
    let mut world =
        World::new("").with("Tech/Queue.md", "The network needs a protocol.").with("2026-03-01.md", personal);
    world.occasion.dry_run = true;
    for seed in 0..10 {
        world.occasion.seed = Some(seed);
        assert!(!world.bridge().entries[0].markdown().contains("family"));
    }
}
