//! Work that grows with the vault stops for the host to draw.

use crate::world::{PAIR, World};
use revenant::run::Effect;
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
    let count = Rc::new(Cell::new(0));
    let counter = count.clone();
    world.interfere =
        Box::new(move |effect, _| counter.set(counter.get() + usize::from(matches!(effect, Effect::Pause))));
    assert!(!run(&mut world).suggestions.is_empty());
    count.get()
}

#[test]
fn the_search_for_a_suggestion_pauses_as_it_goes_through_the_notes() {
    for run in [World::ghost, World::bridge] {
        assert!(pauses(FILLERS, run) >= pauses(0, run) + FILLERS / MOST_NOTES_PER_PAUSE);
    }
}
