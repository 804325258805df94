mod adding;
mod dialog;
mod files;
mod reading;

use crate::world::{TODAY, World};
use revenant::capture::report::CaptureReport;
use revenant::capture::{CaptureRequest, Captured};
use revenant::engine::{Answer, Command};
use revenant::error::Error;

const FOLDER: &str = "thinking/bridges";
const PROJECTS: &str = "
//- Projects/Harbour Press.md
---
code: HP
aliases: [The press]
---
//- Work/Bread Route.md
---
type: project
code: br
---
//- Projects/Night school.md
";

fn vault() -> World {
    World::new(PROJECTS)
}

fn line(line: &str) -> CaptureRequest {
    CaptureRequest { line: line.into(), ..CaptureRequest::default() }
}

fn try_add(world: &mut World, request: CaptureRequest) -> Result<Captured, Error> {
    match world.run(Command::Capture { occasion: world.occasion.clone(), request })? {
        Answer::Capture(captured) => Ok(captured),
        other => panic!("{other:?}"),
    }
}

fn add(world: &mut World, typed: &str) -> Captured {
    try_add(world, line(typed)).unwrap()
}

fn report(world: &mut World, project: Option<&str>) -> CaptureReport {
    match world.run(Command::ReportCaptures { today: TODAY.into(), project: project.map(String::from) }).unwrap() {
        Answer::ReportCaptures(report) => report,
        other => panic!("{other:?}"),
    }
}

/// With a capture's file that Revenant did not write.
fn with_file(world: World, name: &str, yaml: &str) -> World {
    world.with(&format!("{FOLDER}/{name}.yaml"), yaml)
}
