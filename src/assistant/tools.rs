//! Every tool, defined once. The comments here are the descriptions that the model reads.

use crate::model::chat::Tool;
use crate::model::conversation::ToolCall;
use crate::text::json::{items, text};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Deserialize;
use serde_json::{Value, json};
use std::sync::LazyLock;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "name", content = "arguments", rename_all = "snake_case")]
pub enum Call {
    /// Search the notes. Give any of the arguments.
    Search(Search),
    /// List a folder's files and subfolders. Empty is the vault's root.
    List {
        #[serde(default)]
        folder: String,
    },
    /// Read a note, image, PDF or other file, by path or name. Long ones come in pages.
    ReadNote {
        path: String,
        #[serde(default)]
        page: u32,
    },
    /// Create a new note. It never overwrites.
    CreateNote { path: String, content: String },
    /// Replace text in a note or base. old_text must occur exactly once. Leave it empty to append.
    EditNote {
        path: String,
        #[serde(default)]
        old_text: String,
        new_text: String,
    },
    /// Move or rename a note. Links to it are updated. End new_path with / to keep the name.
    MoveNote { path: String, new_path: String },
    /// Put a note or base in the trash.
    TrashNote { path: String },
    /// Create a .base file: a table, cards or list over note properties. The YAML is checked first.
    CreateBase { path: String, content: String },
    /// Read the memory. Do this before updating it.
    ReadMemory {},
    /// Replace the whole memory: one "- " line per fact.
    UpdateMemory { content: String },
    /// Ask the user about a conflict, equal choices, a missing fact or an irreversible step.
    AskUser {
        question: String,
        #[serde(default)]
        options: Vec<String>,
    },
    /// Add past-you's reactions to today's note: on recent notes, or on one note.
    GhostSelf {
        #[serde(default)]
        note: String,
    },
    /// Add the day's analogy between a technical and a personal note to today's note.
    Bridge {},
    /// Record how one project feeds another, in the user's own words.
    CaptureBridge {
        /// "SOURCE -> TARGET: description"
        line: String,
    },
    /// List the recorded bridges between projects.
    ListCaptures {
        #[serde(default)]
        project: String,
    },
    /// Search the user's aphorisms. It records nothing.
    SearchAphorisms { words: String },
    /// Recommend aphorisms for a draft or a theme, and record them as pending.
    FindAphorisms {
        #[serde(default)]
        note: String,
        #[serde(default)]
        theme: String,
    },
    /// Record which recommended aphorism the user picked, by some of its words.
    SelectAphorism { quote: String },
    /// Sample fragments of past conversations around a note, for ideas. Later cycles stray further.
    Drift {
        target: String,
        #[serde(default)]
        cycle: u32,
    },
    /// Hand in the plan.
    SubmitPlan { steps: Vec<PlannedStep> },
    /// Mark the current step complete, once its criterion is met.
    CompleteStep {
        /// Its number, from 1.
        step: u32,
        outcome: String,
    },
    /// Ask for a new plan, when an assumption is false, a file is missing, the goal has changed or later steps are void.
    RequestReplan { reason: String },
    /// Mark the plan complete after its last step, and sum up for the user.
    CompletePlan { summary: String },
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Search {
    /// Words, ranked by relevance, or /pattern/flags.
    pub query: String,
    pub tag: String,
    pub folder: String,
    /// Only notes that link to this one.
    pub links_to: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct PlannedStep {
    pub task: String,
    /// How to tell that it has succeeded.
    pub criterion: String,
}

pub static TOOLS: LazyLock<Vec<Tool>> = LazyLock::new(|| {
    let generator = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true).into_generator();
    let schema = generator.into_root_schema_for::<Call>().to_value();
    let tool = |variant: &Value| {
        let mut parameters = variant["properties"]["arguments"].clone();
        simplify(&mut parameters);
        parameters["properties"] = parameters.get("properties").cloned().unwrap_or_else(|| json!({}));
        Tool {
            name: text(&variant["properties"]["name"]["const"]).into(),
            description: text(&variant["description"]).into(),
            parameters,
        }
    };
    items(&schema["oneOf"]).iter().map(tool).collect()
});

/// Drops the keywords that some servers refuse.
fn simplify(schema: &mut Value) {
    if let Value::Object(fields) = schema {
        fields.retain(|key, _| !["default", "format", "minimum", "additionalProperties"].contains(&key.as_str()));
        fields.values_mut().for_each(simplify);
    }
}

impl Call {
    /// The error goes back to the model.
    pub fn parse(call: &ToolCall) -> Result<Self, String> {
        let written = if call.arguments.trim().is_empty() { "{}" } else { &call.arguments };
        let mut arguments: serde_json::Map<String, Value> =
            serde_json::from_str(written).map_err(|error| format!("The arguments are not a JSON object: {error}."))?;
        let known = TOOLS
            .iter()
            .find(|tool| tool.name == call.name)
            .map(|tool| &tool.parameters["properties"])
            .unwrap_or(&Value::Null);
        // An argument that is dropped in silence would change what the call means.
        if let Some(unknown) = arguments.keys().find(|key| known.get(key).is_none()) {
            let names: Vec<&str> = known.as_object().into_iter().flatten().map(|(name, _)| name.as_str()).collect();
            return Err(format!("There is no argument \"{unknown}\". The arguments are: {}.", names.join(", ")));
        }
        // Small models give null for what they leave out, and numbers and lists as text.
        arguments.retain(|_, value| !value.is_null());
        for (_, value) in arguments.iter_mut().filter(|(key, _)| known[key]["type"] != "string") {
            if let Some(meant) = value.as_str().and_then(|text| serde_json::from_str(text).ok()) {
                *value = meant;
            }
        }
        serde_json::from_value(json!({"name": call.name, "arguments": arguments}))
            .map_err(|error| format!("Bad arguments: {error}."))
    }
}
