//! Completion of project names, in a field or in the one-line form.

use super::projects::Projects;
use super::{CaptureRequest, line};
use serde::Serialize;
use tsify::Tsify;

/// For each field of a request that holds a project's name.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ProjectCompletions {
    pub line: Vec<ProjectCompletion>,
    pub source: Vec<ProjectCompletion>,
    pub target: Vec<ProjectCompletion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ProjectCompletion {
    pub label: String,
    /// The field's whole text once this is chosen.
    pub text: String,
}

impl ProjectCompletions {
    pub fn of(projects: &Projects, typed: &CaptureRequest) -> Self {
        let complete = |before: &str, name: &str, after: &str, other_end: &str| {
            let taken = projects.find(other_end).ok().map(|project| &project.alias);
            let offered = projects.containing(name).into_iter().filter(|project| Some(&project.alias) != taken);
            offered
                .map(|project| ProjectCompletion {
                    label: project.label(),
                    text: format!("{before}{}{after}", project.alias),
                })
                .collect()
        };
        let line = match line::around_arrow(&typed.line) {
            _ if typed.line.contains(line::COLONS) => Vec::new(),
            Some((source, arrow, target)) => complete(&format!("{source} {arrow} "), target, ": ", source),
            None => complete("", &typed.line, " → ", ""),
        };
        Self {
            line,
            source: complete("", &typed.source, "", &typed.target),
            target: complete("", &typed.target, "", &typed.source),
        }
    }
}
