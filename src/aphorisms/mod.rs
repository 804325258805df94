//! Aphorisms: a collection in one note that people also edit by hand, and the right quote from it for a draft.
//!
//! An action reads the note, works out its new text, and saves only the lines that differ.

mod answer;
mod attribution;
mod change;
mod check;
mod collection;
mod context;
mod curate;
mod editing;
mod entry;
mod find;
mod history;
mod ideas;
mod index;
mod lexicon;
mod library;
mod lines;
mod preferences;
mod recommend;
mod rerank;
mod research;
mod search;
mod wikiquote;
mod wikitext;

pub use answer::{Aphorism, AphorismAnswer, AphorismOutcome};
pub use entry::Attribution;
pub use library::collection_path;
pub use search::AphorismQuery;

use crate::error::Error;
use crate::run::{Host, Occasion};
use crate::text::counting::count_of;
use answer::Stop;
use collection::Collection;
use library::Library;
use serde::Deserialize;
use tsify::Tsify;

/// A `quote` is an entry's text, some of its words, or its number. A view gives the whole text and the `number` that it
/// showed, so that no other entry is taken if the note has changed since.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum AphorismAction {
    Find(FindRequest),
    Select(SelectRequest),
    Add(AphorismFields),
    Edit {
        quote: String,
        #[tsify(optional)]
        number: Option<usize>,
        fields: AphorismFields,
    },
    Remove {
        quote: String,
        #[tsify(optional)]
        number: Option<usize>,
    },
    /// Reads a quote and its signature from selected Markdown, and changes nothing.
    Draft {
        selection: String,
    },
    Search(AphorismQuery),
    /// Lists candidates, and adds those of them that `keep` names by text or number.
    Research {
        thinker: String,
        keep: Vec<String>,
    },
    Check {
        repair: bool,
    },
    /// Changes nothing. With `create`, it copies the built-in texts into the vault where they are missing.
    Path {
        create: bool,
    },
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct FindRequest {
    /// The path of a draft, or else a theme in words.
    pub note: String,
    pub theme: String,
    pub edition: String,
    /// Where the quote will stand.
    pub usage: String,
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct SelectRequest {
    /// A number is its place in the run, and `none` frees them all.
    pub quote: String,
    /// The run's number and edition. With neither, the latest pending run that offers the quote.
    pub run: Option<usize>,
    pub edition: String,
    pub placement: String,
}

/// In an edit, what is empty stays as it is.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct AphorismFields {
    pub text: String,
    pub author: String,
    /// A work, or a note as a path or link.
    pub source: String,
    pub categories: Vec<String>,
    /// Free words.
    pub themes: Vec<String>,
    pub context: String,
    pub disputed: bool,
    /// The user approves any new category among `categories`.
    pub approve: bool,
    /// In spite of a near-duplicate, or of a source note that lacks the words.
    pub force: bool,
}

/// One action in progress.
struct Desk<'a> {
    host: &'a Host,
    occasion: &'a Occasion,
    library: Library,
    answer: AphorismAnswer,
}

pub async fn run(host: &Host, occasion: &Occasion, action: AphorismAction) -> Result<AphorismAnswer, Error> {
    occasion.day()?;
    let library = Library::open(host).await?;
    let text = library.collection.text.clone();
    let collection = Collection::of(&text);
    let mut desk = Desk { host, occasion, library, answer: AphorismAnswer::default() };
    let is_check = matches!(action, AphorismAction::Check { .. });
    let is_guided =
        matches!(action, AphorismAction::Find(_) | AphorismAction::Research { .. } | AphorismAction::Path { .. });
    match action {
        AphorismAction::Find(request) => desk.find(&collection, request).await?,
        AphorismAction::Select(request) => desk.select(&collection, request).await?,
        AphorismAction::Add(fields) => {
            let result = desk.add(&collection, fields).await;
            desk.conclude(result)?
        }
        AphorismAction::Edit { quote, number, fields } => {
            let result = desk.edit(&collection, collection.meant(&quote, number)?, fields).await;
            desk.conclude(result)?
        }
        AphorismAction::Remove { quote, number } => desk.remove(&collection, collection.meant(&quote, number)?).await?,
        AphorismAction::Draft { selection } => desk.answer.draft = Some(change::drafted(&selection)),
        AphorismAction::Research { thinker, keep } => desk.research(&collection, &thinker, &keep).await?,
        AphorismAction::Search(query) => desk.search(&collection, &query),
        AphorismAction::Check { repair: true } => desk.repair(&collection).await?,
        AphorismAction::Check { repair: false } => {}
        AphorismAction::Path { create } => desk.locate(create).await?,
    }
    let Desk { library, mut answer, .. } = desk;
    let changed = (library.collection.text != text).then(|| Collection::of(&library.collection.text));
    let present = changed.as_ref().unwrap_or(&collection);
    if is_check || changed.is_some() {
        answer.problems = check::problems(present, &library.preferences.categories);
    }
    if is_check {
        let entries =
            if present.entries.len() == 1 { "1 entry".into() } else { format!("{} entries", present.entries.len()) };
        answer.message += &format!("{entries}, {}.", count_of(answer.problems.len(), "problem"));
    }
    Ok(AphorismAnswer {
        path: library.collection.path.to_string(),
        preferences_path: library.preferences_sheet.path.to_string(),
        is_starter: !library.collection.exists,
        size: present.entries.len(),
        categories: library.preferences.categories.names().map(String::from).collect(),
        thinkers: library.preferences.thinkers_with(present).into_iter().map(|thinker| thinker.name).collect(),
        remarks: library.remarks(is_guided).chain(answer.remarks).collect(),
        pending: answer::pending(present),
        ..answer
    })
}

impl Desk<'_> {
    fn conclude(&mut self, result: Result<(), Stop>) -> Result<(), Error> {
        match result {
            Err(Stop::Failed(error)) => return Err(error),
            Err(Stop::Held(outcome, message)) => (self.answer.outcome, self.answer.message) = (outcome, message),
            Ok(()) => {}
        }
        Ok(())
    }

    fn may_ask_wikiquote(&self) -> bool {
        self.host.vault().settings().allow_wikiquote && !self.occasion.show_requests
    }

    /// What a note with an open fence hides cannot be kept in step.
    fn check_writable(&self, collection: &Collection) -> Result<(), Error> {
        collection.lines.unclosed.map_or(Ok(()), |line| {
            Err(Error::Unfinished(format!(
                "Nothing was written: the code fence or comment on line {} of {} is never closed. Close it and try again.",
                line + 1,
                self.library.collection.path
            )))
        })
    }

    async fn save(&mut self, collection: &Collection<'_>, text: String) -> Result<(), Error> {
        self.check_writable(collection)?;
        self.library.collection.save(self.host, text, self.occasion.writes()).await
    }

    fn search(&mut self, collection: &Collection, query: &AphorismQuery) {
        self.answer.quotes =
            search::run(collection, query).into_iter().map(|index| Aphorism::of(collection, index)).collect();
        self.answer.message =
            format!("{} of {}.", count_of(self.answer.quotes.len(), "aphorism"), collection.entries.len());
    }

    async fn locate(&mut self, create: bool) -> Result<(), Error> {
        for sheet in [&mut self.library.collection, &mut self.library.preferences_sheet] {
            if create && !sheet.exists && self.occasion.writes() {
                self.host.add(&sheet.path, &sheet.text, None).await?;
                sheet.exists = true;
            }
        }
        self.answer.message = self.library.collection.path.to_string();
        Ok(())
    }
}
