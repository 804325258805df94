//! Prompts. Instructions are fixed text, and anything from a note enters only as [`Inert`].

/// Text that cannot close the fence around it: JSON in which `<` and `>` are escapes.
#[derive(Clone, Debug)]
pub struct Inert(String);

impl Inert {
    pub fn new(text: &str) -> Self {
        Self::of(&text.into())
    }

    pub fn of(value: &serde_json::Value) -> Self {
        Self(value.to_string().replace('<', "\\u003c").replace('>', "\\u003e"))
    }

    pub fn fenced(&self) -> String {
        format!("<data>{}</data>", self.0)
    }
}

#[derive(Clone, Debug)]
pub struct Prompt {
    instructions: &'static str,
    data: Vec<(&'static str, Inert)>,
    /// Stands after the data, where small models heed it best.
    task: &'static str,
    correction: Option<&'static str>,
}

impl Prompt {
    /// In `file`, a line of three dashes divides the instructions from the task.
    pub fn new(file: &'static str, data: Vec<(&'static str, Inert)>) -> Self {
        let (instructions, task) = file.split_once("\n---\n").unwrap_or((file, ""));
        Self { instructions, data, task: task.trim_end(), correction: None }
    }

    /// The same prompt, saying what was wrong with the last reply. That reply is not sent back.
    pub fn corrected(&self, fault: &'static str) -> Self {
        Self { correction: Some(fault), ..self.clone() }
    }

    pub(super) fn system(&self) -> &str {
        self.instructions
    }

    pub(super) fn user(&self) -> String {
        let fields: String = self.data.iter().map(|(name, Inert(value))| format!("{name}: {value}\n")).collect();
        let data = if fields.is_empty() { fields } else { format!("<data>\n{fields}</data>\n\n") };
        let correction =
            self.correction.map(|fault| format!("\n\nYour last reply was refused, because {fault}. Write it again."));
        format!("{data}{}{}", self.task, correction.unwrap_or_default())
    }
}
