//! Runs one tool call. The list that the model is offered is the list that is enforced here.

use super::Session;
use super::tools::{Call, TOOLS};
use crate::error::Error;
use crate::model::chat::Tool;
use crate::model::conversation::{Stage, ToolCall, ToolResult};
use crate::run::dialogue::Question;
use crate::run::{Effect, Event};
use crate::settings::MemoryMode;
use crate::text::fold::shortened;
use serde_json::{Value, json};

const MOST_OPTIONS: usize = 8;

/// Why a call did not run to its end.
pub enum Refusal {
    /// Goes back to the model.
    Told(String),
    Stopped,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Told(error.to_string())
    }
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self::Told(message)
    }
}

impl From<&str> for Refusal {
    fn from(message: &str) -> Self {
        Self::Told(message.into())
    }
}

pub type Done = Result<ToolResult, Refusal>;

pub fn done(label: impl Into<String>, content: Value) -> Done {
    Ok(ToolResult { label: label.into(), content, ..ToolResult::default() })
}

impl Session<'_> {
    pub(super) fn tools(&self) -> Vec<&'static Tool> {
        TOOLS.iter().filter(|tool| self.bar(&tool.name).is_none()).collect()
    }

    /// Why a tool cannot be used now. One that is not named here as harmless counts as writing.
    fn bar(&self, name: &str) -> Option<&'static str> {
        let vault = self.host.vault();
        let settings = vault.settings();
        let stage = self.stage();
        let is_on = match name {
            "capture_bridge" | "list_captures" => settings.capture_on,
            "search_aphorisms" | "find_aphorisms" | "select_aphorism" => settings.aphorisms_on,
            "drift" => settings.drift_on,
            "read_memory" | "update_memory" => settings.memory == MemoryMode::On,
            _ => true,
        };
        match name {
            _ if !is_on => Some("The user has switched it off."),
            "search" | "list" | "read_note" | "ask_user" | "list_captures" | "search_aphorisms" | "drift" => None,
            "submit_plan" => (stage != Some(Stage::Planning)).then_some("No plan is being made."),
            "complete_step" | "request_replan" | "complete_plan" => {
                (stage != Some(Stage::Executing)).then_some("No plan is being carried out.")
            }
            _ if self.only_reads() => Some("This conversation is read-only."),
            _ => {
                (stage == Some(Stage::Planning)).then_some("The planner only reads. Put this into a step of the plan.")
            }
        }
    }

    pub(super) async fn execute(&mut self, call: &ToolCall) -> Done {
        if TOOLS.iter().all(|tool| tool.name != call.name) {
            let names: Vec<&str> = self.tools().into_iter().map(|tool| tool.name.as_str()).collect();
            return Err(format!("There is no such tool. The tools are: {}.", names.join(", ")).into());
        }
        if let Some(reason) = self.bar(&call.name) {
            return Err(format!("This tool is not available. {reason}").into());
        }
        match Call::parse(call)? {
            Call::Search(search) => self.search(search).await,
            Call::List { folder } => self.list(&folder).await,
            Call::ReadNote { path, page } => self.read(&path, page.max(1) as usize).await,
            Call::CreateNote { path, content } => self.create_note(&path, &content).await,
            Call::CreateBase { path, content } => self.create_base(&path, &content).await,
            Call::EditNote { path, old_text, new_text } => self.edit(&path, &old_text, &new_text).await,
            Call::MoveNote { path, new_path } => self.move_note(&path, &new_path).await,
            Call::TrashNote { path } => self.trash(&path).await,
            Call::ReadMemory {} => self.read_memory().await,
            Call::UpdateMemory { content } => self.update_memory(&content).await,
            Call::AskUser { question, options } => self.ask_user(question, options).await,
            Call::GhostSelf { note } => self.ghost_self(note).await,
            Call::Bridge {} => self.bridge().await,
            Call::CaptureBridge { line } => self.capture(line).await,
            Call::ListCaptures { project } => self.list_captures(&project).await,
            Call::SearchAphorisms { words } => self.search_aphorisms(words).await,
            Call::FindAphorisms { note, theme } => self.find_aphorisms(note, theme).await,
            Call::SelectAphorism { quote } => self.select_aphorism(quote).await,
            Call::Drift { target, cycle } => self.drift(target, cycle).await,
            Call::SubmitPlan { steps } => self.submit_plan(steps),
            Call::CompleteStep { step, outcome } => self.complete_step(step as usize, outcome),
            Call::RequestReplan { reason } => self.request_replan(&reason),
            Call::CompletePlan { summary } => self.complete_plan(summary),
        }
    }

    async fn ask_user(&self, text: String, mut options: Vec<String>) -> Done {
        options.truncate(MOST_OPTIONS);
        let asked = format!("Asked “{}”", shortened(&text, 200));
        match self.host.ask(Effect::Ask { question: Question { text, options } }).await {
            Event::Answered { text: Some(answer) } => {
                done(format!("{asked} You answered: {}", shortened(&answer, 200)), json!({"answer": answer}))
            }
            Event::Cancelled => Err(Refusal::Stopped),
            _ => Err("Nobody is there to answer. Take the safest course, and say what you assumed.".into()),
        }
    }
}
