//! A vault in memory with the engine over it: the one way in for every test.

use revenant::engine::{Answer, Command, Engine, Step};
use revenant::error::Error;
use revenant::ghost::GhostOptions;
use revenant::inspect::note::NoteInspection;
use revenant::run::dialogue::{Approval, Question, Update};
use revenant::run::{Choice, DateRequest, Effect, Event, ListedFile, Occasion, Request};
use revenant::settings::Change;
use revenant::thinking::summary::{Summary, WrittenEntry};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub const TODAY: &str = "2026-03-02";
pub const STANCE: &str = "I will never run my own mail server again.";
/// One old note and one current note that share `#hosting`.
pub const PAIR: &str = "
//- 2025-01-14.md
I will never run my own mail server again. #hosting
//- 2026-03-01.md
Set up the mail server on the new box. #hosting
";

pub type Files = BTreeMap<String, Vec<u8>>;
type Interference = Box<dyn FnMut(&Effect, &mut Files)>;
type Chooser = Box<dyn FnMut(&[Choice]) -> Vec<Option<usize>>>;

pub struct World {
    pub files: Files,
    /// A folder outlasts its files.
    pub folders: BTreeSet<String>,
    pub engine: Engine,
    pub occasion: Occasion,
    /// Called before each effect, to change files behind the index's back.
    pub interfere: Interference,
    pub choose: Chooser,
    /// What the model's server will answer, and what it was asked.
    pub answers: VecDeque<Event>,
    pub sent: Vec<Request>,
    pub waits: Vec<u32>,
    /// What the user will say to approvals and questions, and what they were asked and shown. Unscripted, they decline.
    pub responses: VecDeque<Event>,
    pub approvals: Vec<Approval>,
    pub questions: Vec<Question>,
    pub shown: Vec<Update>,
}

impl World {
    /// In a fixture, `//- path` starts each file.
    pub fn new(fixture: &str) -> Self {
        let files = fixture.split("//- ").skip(1).filter_map(|file| file.split_once('\n'));
        Self::of(files.map(|(path, text)| (path.to_owned(), text.as_bytes().to_vec())))
    }

    pub fn of(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let mut world = Self {
            files: Files::new(),
            folders: BTreeSet::new(),
            engine: Engine::default(),
            occasion: Occasion { today: TODAY.into(), seed: Some(1), ..Occasion::default() },
            answers: VecDeque::new(),
            sent: Vec::new(),
            waits: Vec::new(),
            responses: VecDeque::new(),
            approvals: Vec::new(),
            questions: Vec::new(),
            shown: Vec::new(),
            interfere: Box::new(|_, _| {}),
            choose: Box::new(|choices| vec![Some(0); choices.len()]),
        };
        files.into_iter().for_each(|(path, bytes)| world.put(&path, bytes));
        world
    }

    pub fn put(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        let bytes = bytes.into();
        match path.strip_prefix(".obsidian/") {
            Some(file) => self.engine.set_config_file(file, Some(bytes.clone())),
            None => self.engine.put(path, bytes.clone()),
        }
        self.make_folders(path);
        self.files.insert(path.into(), bytes);
    }

    fn make_folders(&mut self, path: &str) {
        self.folders.extend(path.match_indices('/').map(|(slash, _)| path[..slash].to_owned()));
    }

    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.put(path, bytes);
        self
    }

    pub fn set(mut self, key: &str, value: &str) -> Self {
        self.engine.change_settings(&[Change::set(key, value)]).unwrap();
        self
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.files[path].clone()).unwrap()
    }

    pub fn run(&mut self, command: Command) -> Result<Answer, Error> {
        let mut step = self.engine.start(command)?;
        loop {
            match step {
                Step::Done { answer } => return Ok(*answer),
                Step::Waiting { run, effect } => {
                    (self.interfere)(&effect, &mut self.files);
                    let event = self.perform(effect);
                    step = self.engine.resume(run, event)?;
                }
            }
        }
    }

    pub fn perform(&mut self, effect: Effect) -> Event {
        match effect {
            Effect::Read { path } => self
                .files
                .get(&path)
                .map_or(Event::Missing, |bytes| Event::File { bytes: bytes.clone(), unsaved: None }),
            Effect::Create { path, text, .. } => {
                if !self.files.contains_key(&path) {
                    self.put(&path, text);
                }
                Event::Created { settled: true }
            }
            Effect::Edit { path, edit } => match edit.splice(&self.text(&path)) {
                Ok(splice) => {
                    self.put(&path, splice.applied_to(&self.text(&path)));
                    Event::Edited { splice }
                }
                Err(error) => Event::Failed { cause: error.to_string() },
            },
            Effect::Format { dates, .. } => Event::Formatted { texts: dates.iter().map(format).collect() },
            Effect::Choose { choices } => Event::Chosen { drafts: (self.choose)(&choices) },
            Effect::Pause => Event::Resumed,
            Effect::ReadPart { path, offset, length } => {
                self.files.get(&path).map_or(Event::Missing, |bytes| Event::File {
                    bytes: bytes.iter().skip(offset as usize).take(length as usize).copied().collect(),
                    unsaved: None,
                })
            }
            Effect::List { folder } => {
                let inside = self
                    .files
                    .iter()
                    .filter(|(path, _)| folder.is_empty() || format!("{path}/").starts_with(&format!("{folder}/")));
                Event::Listed {
                    files: inside
                        .map(|(path, bytes)| ListedFile { path: path.clone(), size: bytes.len() as f64 })
                        .collect(),
                }
            }
            Effect::Add { path, claim, .. } if self.is_taken(&path, claim.as_deref()) => Event::Taken,
            Effect::Add { path, text, .. } => {
                self.put(&path, text);
                Event::Resumed
            }
            Effect::Move { to, .. } if self.is_taken(&to, None) => Event::Taken,
            Effect::Move { from, to } => {
                self.make_folders(&to);
                let moved = self.files.remove(&from).map(|bytes| self.files.insert(to, bytes));
                moved.map_or(Event::Failed { cause: "it does not exist".into() }, |_| Event::Resumed)
            }
            Effect::Trash { path } => {
                self.files.remove(&path);
                Event::Resumed
            }
            Effect::ListFolders => Event::Folders { paths: self.folders.iter().cloned().collect() },
            Effect::RemoveEmptyFolder { path } => {
                if !self.files.keys().chain(&self.folders).any(|other| other.starts_with(&format!("{path}/"))) {
                    self.folders.remove(&path);
                }
                Event::Resumed
            }
            Effect::Approve { approval } => {
                self.approvals.push(approval);
                self.responses.pop_front().unwrap_or(Event::Approved { approved: false })
            }
            Effect::Ask { question } => {
                self.questions.push(question);
                self.responses.pop_front().unwrap_or(Event::Answered { text: None })
            }
            Effect::Show { update } => {
                self.shown.push(update);
                Event::Resumed
            }
            Effect::Receive => self.answers.pop_front().expect("the stream has no more"),
            Effect::Send { request } | Effect::Stream { request } => {
                self.sent.push(request);
                self.answers.pop_front().expect("one request too many")
            }
            Effect::Wait { ms } => {
                self.waits.push(ms);
                Event::Resumed
            }
        }
    }

    fn is_taken(&self, path: &str, claim: Option<&str>) -> bool {
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        let is_rival = |other: &String| {
            other.eq_ignore_ascii_case(path)
                || claim.is_some_and(|claim| other.starts_with(&format!("{folder}{claim}")))
        };
        self.files.keys().any(is_rival)
    }

    pub fn try_ghost(&mut self, options: GhostOptions) -> Result<Summary, Error> {
        match self.run(Command::Ghost { occasion: self.occasion.clone(), options })? {
            Answer::Ghost(summary) => Ok(summary),
            other => panic!("{other:?}"),
        }
    }

    pub fn ghost(&mut self) -> Summary {
        self.try_ghost(GhostOptions::default()).unwrap()
    }

    pub fn bridge(&mut self) -> Summary {
        match self.run(Command::Bridge { occasion: self.occasion.clone() }).unwrap() {
            Answer::Bridge(summary) => summary,
            other => panic!("{other:?}"),
        }
    }

    pub fn inspect(&self, path: &str) -> NoteInspection {
        revenant::inspect::note::of(&self.engine.vault(), TODAY.parse().unwrap(), path).unwrap()
    }
}

/// How one note reads, alone in a vault.
pub fn reading(path: &str, text: impl Into<Vec<u8>>) -> NoteInspection {
    World::new("").with(path, text).inspect(path)
}

pub fn topics(summary: &Summary) -> Vec<&str> {
    summary.entries.iter().map(|entry| ghost_parts(entry).0).collect()
}

pub fn quotes(summary: &Summary) -> Vec<&str> {
    summary.entries.iter().map(|entry| ghost_parts(entry).2).collect()
}

/// The topic, the past note and the quote.
pub fn ghost_parts(entry: &WrittenEntry) -> (&str, &str, &str) {
    match entry {
        WrittenEntry::Ghost { topic, past, quotes, .. } => (topic, past, &quotes[0]),
        WrittenEntry::Bridge { .. } => panic!("{entry:?}"),
    }
}

/// As much of moment as the fixtures use.
fn format(request: &DateRequest) -> String {
    let tokens = [("YYYY", "%Y"), ("MMMM", "%B"), ("MM", "%m"), ("DD", "%d"), ("dddd", "%A"), ("HH:mm", "09:30")];
    let pattern = tokens.iter().fold(request.format.clone(), |pattern, (token, chrono)| pattern.replace(token, chrono));
    (request.day + chrono::Duration::days(request.offset.into())).format(&pattern).to_string()
}

pub fn quotable(text: &str) -> Vec<String> {
    reading("2025-01-14.md", text).quotable
}
