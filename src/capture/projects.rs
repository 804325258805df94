//! The projects that a capture may name.

use crate::error::Error;
use crate::order::Order;
use crate::text::fold::{collapse_whitespace, fold};
use crate::text::frontmatter::is_placeholder;
use crate::text::links;
use crate::vault::boundary::Exclusion;
use crate::vault::kind::Kind;
use crate::vault::{Record, Vault, VaultPath};

const MOST_OFFERED: usize = 3;
/// What ends the code in a line of the setting `projects`.
const CODE_MARKS: [char; 2] = [':', '='];

pub struct Project {
    pub alias: String,
    pub name: String,
    /// Its note's `aliases:`.
    pub nicknames: Vec<String>,
    pub path: Option<String>,
}

impl Project {
    pub fn label(&self) -> String {
        let Self { alias, name, .. } = self;
        if key(alias) == key(name) || name.is_empty() { alias.clone() } else { format!("{alias} ({name})") }
    }

    fn keys(&self) -> impl Iterator<Item = String> {
        [&self.alias, &self.name].into_iter().chain(&self.nicknames).map(|name| key(name))
    }
}

pub struct Projects {
    /// In the order of their aliases.
    pub all: Vec<Project>,
}

impl Projects {
    pub fn of(vault: &Vault) -> Self {
        let listed = vault.settings().projects.iter().map(|line| {
            let (code, name) = line.split_once(CODE_MARKS).unwrap_or((line, line));
            Project { alias: alias(code), name: name.trim().into(), nicknames: Vec::new(), path: None }
        });
        let mut all: Vec<Project> =
            vault.records().filter(|record| is_project(record)).map(from_note).chain(listed).collect();
        all.retain(|project| !project.alias.is_empty());
        all.order_by(|one, other| one.alias.cmp(&other.alias));
        Self { all }
    }

    pub fn of_note(&self, path: &VaultPath) -> Option<&Project> {
        self.all.iter().find(|project| project.path.as_deref() == Some(path.as_str()))
    }

    /// The line for the setting `projects` that would make an unknown name a project.
    pub fn to_add(&self, typed: &str) -> Option<String> {
        let name = collapse_whitespace(links::unwrap(typed));
        (!name.is_empty() && !name.contains(CODE_MARKS) && self.matching(typed).is_empty()).then_some(name)
    }

    /// Those that begin with the typed text come first.
    pub fn containing(&self, typed: &str) -> Vec<&Project> {
        let typed = key(typed.trim().trim_start_matches("[["));
        let place = |project: &Project| project.keys().filter_map(|key| key.find(&typed)).min();
        let mut found: Vec<_> = self.all.iter().filter(|project| place(project).is_some()).collect();
        found.dedup_by_key(|project| &project.alias);
        found.order_by_cached_key(|project| (key(&project.alias) != typed, place(project) != Some(0)));
        found
    }

    pub fn find(&self, typed: &str) -> Result<&Project, Error> {
        let typed = typed.trim();
        let message = match self.matching(typed)[..] {
            [project] => return Ok(project),
            [] if typed.is_empty() => "A capture needs two projects. Name the source and the target.".into(),
            [] if self.all.is_empty() => format!(
                "Unknown project \"{typed}\", and the vault has none yet. Give a note \"type: project\", put it in a Projects folder, or list it in the settings."
            ),
            [] => format!("Unknown project \"{typed}\". The nearest: {}.", labels(&self.nearest(typed))),
            ref several => format!("\"{typed}\" could be {}. Use one of their aliases.", labels(several)),
        };
        Err(Error::Invalid(message))
    }

    /// An alias outranks a name, and a name a nickname.
    fn matching(&self, typed: &str) -> Vec<&Project> {
        let wanted = key(links::unwrap(typed));
        let tests: [&dyn Fn(&Project) -> bool; 3] =
            [&|project| key(&project.alias) == wanted, &|project| key(&project.name) == wanted, &|project| {
                project.nicknames.iter().any(|nickname| key(nickname) == wanted)
            }];
        let matches = tests.map(|test| self.all.iter().filter(|project| test(project)).collect::<Vec<_>>());
        let mut found = matches.into_iter().find(|found| !found.is_empty()).unwrap_or_default();
        found.dedup_by_key(|project| &project.alias);
        found
    }

    fn nearest(&self, typed: &str) -> Vec<&Project> {
        let typed = key(&typed.chars().take(100).collect::<String>());
        let likeness =
            |project: &Project| project.keys().map(|key| strsim::jaro_winkler(&typed, &key)).fold(0.0, f64::max);
        let mut ranked: Vec<_> = self.all.iter().map(|project| (likeness(project), project)).collect();
        ranked.dedup_by(|one, other| one.1.alias == other.1.alias);
        ranked.order_by(|one, other| other.0.total_cmp(&one.0));
        ranked.into_iter().take(MOST_OFFERED).map(|(_, project)| project).collect()
    }
}

/// The aliases of the projects whose notes are flagged or muted.
pub fn sealed_aliases(vault: &Vault) -> Vec<String> {
    let sealed = vault.records().filter(|record| record.is_sealed() && is_filed_as_one(record));
    sealed.map(|record| from_note(record).alias).collect()
}

fn is_project(record: &Record) -> bool {
    // A project's note may have been drafted by the assistant, which makes it a machine's text.
    matches!(record.reading.exclusion, None | Some(Exclusion::Others(_))) && is_filed_as_one(record)
}

fn is_filed_as_one(record: &Record) -> bool {
    let folder = record.note.key.rsplit('/').nth(1).unwrap_or_default();
    let is_in_projects = matches!(folder.trim_start_matches(|c: char| !c.is_alphabetic()), "projects" | "project");
    is_in_projects || record.reading.kind == Some(Kind::Project)
}

fn from_note(record: &Record) -> Project {
    let (note, name) = (&record.note, record.note.path.name());
    let code = note.properties.values("code").find(|code| !is_placeholder(code));
    let nicknames = note.properties.values("aliases").chain(note.properties.values("alias"));
    Project {
        alias: alias(code.unwrap_or(name)),
        name: name.into(),
        nicknames: nicknames.map(String::from).collect(),
        path: Some(note.path.to_string()),
    }
}

pub fn alias(name: &str) -> String {
    fold(&collapse_whitespace(name)).to_uppercase().replace(' ', "-")
}

fn key(name: &str) -> String {
    fold(&alias(name))
}

fn labels(projects: &[&Project]) -> String {
    projects.iter().map(|project| project.label()).collect::<Vec<_>>().join(", ")
}
