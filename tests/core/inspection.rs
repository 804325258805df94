use crate::world::{PAIR, STANCE, TODAY, World};
use revenant::engine::{Answer, Command, Step};
use revenant::inspect::VaultInspection;

/// The same in slices as at once.
fn inspection(world: &mut World) -> VaultInspection {
    let command = |in_slices| Command::InspectVault { today: TODAY.into(), in_slices };
    let Ok(Step::Done { answer }) = world.engine.start(command(false)) else { panic!("It did not answer at once.") };
    assert!(matches!(world.engine.start(command(true)), Ok(Step::Waiting { .. })));
    assert_eq!(world.run(command(true)).unwrap(), *answer);
    let Answer::InspectVault(found) = *answer else { panic!("{answer:?}") };
    found
}

#[test]
fn every_note_is_accounted_for() {
    let mut world = World::new(PAIR)
        .with("2025-12-24.md", "---\ntitle: Re: x\n---\n")
        .with("Clippings/a.md", "")
        .with("Decision.md", "---\ntype: decision\ndate: soon\n---\n")
        .with("Essays/a.md", "---\ndate: 2024-01-01\n---\n")
        .with("Latin.md", &b"caf\xe9"[..]);
    let found = inspection(&mut world);
    let left_out = [&found.excluded, &found.skipped, &found.without_kind]
        .into_iter()
        .flatten()
        .map(|group| group.paths.len())
        .sum::<usize>();
    assert_eq!(found.usable + left_out, found.notes);
    insta::assert_snapshot!(serde_json::to_string(&found).unwrap().replace("},", "},\n").replace("],", "],\n"));
}

#[test]
fn an_update_in_bulk_is_noticed() {
    let notes = |day: fn(u32) -> u32| {
        World::of((10..22).map(|number| {
            (format!("2024-01-{number}.md"), format!("---\nupdated: 2026-02-{}\n---\n", day(number)).into())
        }))
    };
    let bulk = inspection(&mut notes(|_| 20));
    assert!(bulk.warnings[0].starts_with("12 notes have “updated: 2026-02-20”"));
    assert_eq!(bulk.suggestions[0].changes[0].key, "ignoreUpdated");
    assert!(inspection(&mut notes(|number| number)).warnings.is_empty());
}

#[test]
fn a_folder_of_other_peoples_writing_is_never_suggested() {
    let dated = "---\ndate: 2024-01-01\n---\n";
    let mut world = World::new("")
        .with("notes/mine/a.md", dated)
        .with("notes/References/a.md", dated)
        .with("notes/References/b.md", dated)
        .with("Saved/a.md", dated)
        .with("Saved/b.md", "---\nauthor: Ana\n---\n");
    let folders: Vec<_> = inspection(&mut world)
        .suggestions
        .into_iter()
        .flat_map(|suggestion| suggestion.changes)
        .map(|change| change.value)
        .collect();
    assert_eq!(folders, ["notes/mine"]);
}

#[test]
fn a_disowned_sentence_is_not_listed_as_quotable() {
    assert_eq!(World::new(PAIR).inspect("2025-01-14.md").quotable, [STANCE]);
    assert_eq!(World::new(PAIR).set("notMyWords", STANCE).inspect("2025-01-14.md").quotable, [""; 0]);
}
