//! Everything that a host can ask for, and which feature answers it.

use crate::aphorisms::{self, AphorismAction, AphorismAnswer};
use crate::assistant::lookup::{self, Completion};
use crate::assistant::store::{self, ListedConversation};
use crate::assistant::{self, AskAnswer, AskRequest};
use crate::capture::report::{self, CaptureReport};
use crate::capture::{self, CaptureDraft, CaptureRequest, Captured};
use crate::drift::{self, Drift, DriftOptions, FragmentBag};
use crate::error::Error;
use crate::ghost::timeline::{self, Timeline};
use crate::ghost::{self, GhostOptions};
use crate::inspect::note::NoteInspection;
use crate::inspect::{self, VaultInspection};
use crate::model::connection;
use crate::run::dialogue::Transcript;
use crate::run::{Host, Occasion, parse_day};
use crate::thinking::summary::Summary;
use crate::vault::search::SearchHit;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Command {
    Ghost {
        occasion: Occasion,
        options: GhostOptions,
    },
    Bridge {
        occasion: Occasion,
    },
    Timeline {
        today: String,
        note: String,
    },
    InspectVault {
        today: String,
        /// Without this, `start` gives the answer at once.
        #[serde(default, rename = "inSlices")]
        #[tsify(optional)]
        in_slices: bool,
    },
    InspectNote {
        today: String,
        note: String,
    },
    ListModels,
    TestModel,
    Capture {
        occasion: Occasion,
        request: CaptureRequest,
    },
    DraftCapture {
        today: String,
        request: CaptureRequest,
    },
    /// For the entry at a line of `text`.
    OfferCapture {
        text: String,
        line: usize,
    },
    ReportCaptures {
        today: String,
        #[tsify(optional)]
        project: Option<String>,
    },
    Aphorisms {
        occasion: Occasion,
        action: AphorismAction,
    },
    Drift {
        occasion: Occasion,
        options: DriftOptions,
    },
    SaveDrift {
        occasion: Occasion,
        bag: FragmentBag,
    },
    Ask {
        occasion: Occasion,
        request: AskRequest,
    },
    UndoTurn {
        occasion: Occasion,
        conversation: String,
        #[tsify(optional)]
        turn: Option<usize>,
    },
    OpenConversation {
        conversation: String,
    },
    ListConversations,
    Search {
        query: String,
    },
    Complete {
        typed: String,
    },
}

/// A command's result, under the command's own kind.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Answer {
    Ghost(Summary),
    Bridge(Summary),
    Timeline(Timeline),
    InspectVault(VaultInspection),
    InspectNote(NoteInspection),
    ListModels(Vec<String>),
    TestModel(String),
    Capture(Captured),
    DraftCapture(CaptureDraft),
    OfferCapture(Option<CaptureRequest>),
    ReportCaptures(CaptureReport),
    Aphorisms(AphorismAnswer),
    Drift(Drift),
    /// The new note's path.
    SaveDrift(String),
    Ask(AskAnswer),
    UndoTurn(AskAnswer),
    OpenConversation(Transcript),
    ListConversations(Vec<ListedConversation>),
    Search(Vec<SearchHit>),
    Complete(Vec<Completion>),
}

pub async fn perform(host: Host, command: Command) -> Result<Answer, Error> {
    let host = &host;
    Ok(match command {
        Command::Ghost { occasion, options } => Answer::Ghost(ghost::run(host, occasion, options).await?),
        Command::Bridge { occasion } => Answer::Bridge(crate::bridge::run(host, occasion).await?),
        Command::Timeline { today, note } => Answer::Timeline(timeline::run(host, &today, &note).await?),
        Command::InspectVault { today, in_slices } => {
            let host = if in_slices { host } else { &host.without_pauses() };
            Answer::InspectVault(inspect::vault(host, parse_day(&today)?).await)
        }
        Command::InspectNote { today, note } => {
            Answer::InspectNote(inspect::note::of(&host.vault(), parse_day(&today)?, &note)?)
        }
        Command::ListModels => Answer::ListModels(connection::list_models(host).await?),
        Command::TestModel => Answer::TestModel(connection::test(host).await?),
        Command::Capture { occasion, request } => Answer::Capture(capture::add(host, &occasion, request).await?),
        Command::DraftCapture { today, request } => {
            Answer::DraftCapture(capture::draft(&host.vault(), parse_day(&today)?, request))
        }
        Command::OfferCapture { text, line } => Answer::OfferCapture(capture::offer(&host.vault(), &text, line)),
        Command::ReportCaptures { today, project } => {
            Answer::ReportCaptures(report::run(host, parse_day(&today)?, project.as_deref()).await?)
        }
        Command::Aphorisms { occasion, action } => Answer::Aphorisms(aphorisms::run(host, &occasion, action).await?),
        Command::Drift { occasion, options } => Answer::Drift(drift::run(host, &occasion, options).await?),
        Command::SaveDrift { occasion, bag } => Answer::SaveDrift(drift::save(host, &occasion, &bag).await?),
        Command::Ask { occasion, request } => Answer::Ask(assistant::ask(host, &occasion, request).await?),
        Command::UndoTurn { occasion, conversation, turn } => {
            Answer::UndoTurn(assistant::undo(host, &occasion, &conversation, turn).await?)
        }
        Command::OpenConversation { conversation } => {
            Answer::OpenConversation(assistant::open(host, &conversation).await?)
        }
        Command::ListConversations => Answer::ListConversations(store::list(host).await?),
        Command::Search { query } => Answer::Search(lookup::search(host, &query).await),
        Command::Complete { typed } => Answer::Complete(lookup::complete(&host.vault(), &typed)),
    })
}
