//! Work that grows with the vault stops for the host to draw.

use crate::world::{PAIR, STANCE, World};
use revenant::engine::{Answer, Command, Step};
use revenant::run::Effect;
use revenant::settings::Change;
use revenant::thinking::summary::Summary;
use std::cell::Cell;
use std::rc::Rc;

const FILLERS: usize = 1_000;
const MOST_NOTES_PER_PAUSE: usize = 100;

/// In a run that only has a change to suggest, among notes that no run reads.
fn pauses(fillers: usize, run: fn(&mut World) -> Summary) -> usize {
    let mut world = World::new(PAIR);
    world.occasion.today = "2026-06-01".into();
    (0..fillers).for_each(|number| world.put(&format!("Work/Note {number}.md"), "The cache needs a queue."));
    world.put("Work/Queue.md", "The retry budget protects the queue from a burst.");
    let (count, summary) = counting_pauses(world, run);
    assert!(!summary.suggestions.is_empty());
    count
}

pub fn counting_pauses<T>(mut world: World, run: impl FnOnce(&mut World) -> T) -> (usize, T) {
    let count = Rc::new(Cell::new(0));
    let counter = count.clone();
    world.interfere =
        Box::new(move |effect, _| counter.set(counter.get() + usize::from(matches!(effect, Effect::Pause))));
    let result = run(&mut world);
    (count.get(), result)
}

#[test]
fn a_bridge_pauses_within_a_long_note() {
    let pauses = |sentences: usize| {
        let diary: String = (0..sentences).map(|day| format!("I watered my garden on day {day}.\n\n")).collect();
        let world = World::new("//- Work/Queue.md\n#tech The retry budget protects the queue from a burst.\n");
        let (count, summary) = counting_pauses(world.with("2026-03-01.md", diary), World::bridge);
        assert_eq!(summary.report.written, 1);
        count
    };
    assert!(pauses(200) >= pauses(1) + 50);
}

#[test]
fn the_search_for_a_suggestion_pauses_as_it_goes_through_the_notes() {
    for run in [World::ghost, World::bridge] {
        assert!(pauses(FILLERS, run) >= pauses(0, run) + FILLERS / MOST_NOTES_PER_PAUSE);
    }
}

/// A thousand notes come before the pair in the order of paths, so the pair is the last to be read anew.
fn with_fillers() -> World {
    let mut world = World::new(PAIR);
    (0..FILLERS).for_each(|number| world.put(&format!("0/Note {number}.md"), "The cache needs a queue."));
    world
}

#[test]
fn a_changed_setting_can_be_applied_in_steps_and_holds_however_many_were_taken() {
    for most_steps in [0, 3, usize::MAX] {
        let mut world = with_fillers();
        world.engine.change_settings(&[Change::add("mutedWords", "queue")]).unwrap();
        let steps = (0..most_steps).take_while(|_| !world.engine.catch_up()).count();
        assert!(steps >= most_steps.min(FILLERS));
        assert_eq!(world.run(Command::Search { query: "cache".into() }).unwrap(), Answer::Search(Vec::new()));
    }
}

#[test]
fn a_setting_that_changes_during_a_run_holds_from_its_next_step() {
    for (muted, entries) in [("2025-01-14", 0), ("0/Note 1", 1)] {
        let mut world = with_fillers();
        let ghost = Command::Ghost { occasion: world.occasion.clone(), options: Default::default() };
        let mut step = world.engine.start(ghost).unwrap();
        while let Step::Waiting { run, effect } = step {
            if matches!(&effect, Effect::Read { path } if path == "2025-01-14.md") {
                world.engine.change_settings(&[Change::add("mutedNotes", muted)]).unwrap();
            }
            let event = world.perform(effect);
            step = world.engine.resume(run, event).unwrap();
        }
        let written = world.files.get("2026-03-02.md").map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        assert_eq!(written.unwrap_or_default().matches(STANCE).count(), entries, "{muted}");
    }
}
