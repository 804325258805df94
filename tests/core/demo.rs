use crate::world::World;
use std::path::Path;

fn files_under(root: &Path, folder: &Path) -> Vec<(String, Vec<u8>)> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let name = |path: &Path| path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
    paths
        .flat_map(|path| {
            if path.is_dir() { files_under(root, &path) } else { vec![(name(&path), std::fs::read(&path).unwrap())] }
        })
        .collect()
}

pub fn demo_vault() -> World {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/demo-vault");
    World::of(files_under(&root, &root))
}

#[test]
fn a_day_in_the_demo_vault() {
    let mut world = demo_vault();
    world.ghost();
    world.bridge();
    insta::assert_snapshot!(world.text("Journal/2026-03-02.md"));
}

#[test]
fn every_change_of_mind_is_found_and_the_orders_never_are() {
    let mut world = demo_vault().set("entriesPerRun", "20");
    let summary = world.ghost();
    for topic in ["management", "kafka", "tidetable", "dog", "housing", "office", "swimming", "accordion"] {
        assert!(crate::world::topics(&summary).contains(&topic), "{topic}");
    }
    assert!(summary.report.held > 0);
    assert!(!world.text("Journal/2026-03-02.md").contains("zugzwang"));
}
