//! The exports. They convert and forward.

use crate::assistant::lookup;
use crate::edit::{Edit, Splice};
use crate::engine::{self, Answer, Command, Step};
use crate::error::Error;
use crate::model::services::{self, Services};
use crate::reactions::{self, Reactions};
use crate::run::Event;
use crate::settings::{Change, Settings};
use crate::vault::config::CONFIG_FILES;
use crate::vault::note::{MAX_NOTE_BYTES, Unreadable};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Errors are thrown as `Error`s named `UsageError` or `RevenantError`. Any other is a trap.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name(if error.is_usage() { "UsageError" } else { "RevenantError" });
        if let Error::InvalidSetting { key, reason, .. } = error
            && let Ok(refusal) = export(&SettingRefusal { key, reason })
        {
            thrown.set_cause(&refusal.js_value());
        }
        thrown.into()
    }
}

/// The `cause` of the error with which a setting's value is refused.
#[derive(Serialize, Tsify)]
pub struct SettingRefusal {
    key: String,
    reason: String,
}

fn import<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, Error>
where
    <T as Tsify>::JsType: Clone,
{
    value.to_rust().map_err(|_| Error::Protocol("an argument does not have its declared type"))
}

/// An absent value crosses as `null`, so that it stays in JSON output.
fn export<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, Error> {
    let converted = value.serialize(&serde_wasm_bindgen::Serializer::json_compatible());
    converted.map(Ts::new_unchecked).map_err(|_| Error::Protocol("a result cannot be converted"))
}

/// Gives the same value as [`export`]. Thousands of paths cross several times faster as one text.
fn export_as_json<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, Error> {
    let converted = serde_json::to_string(value).ok().and_then(|json| js_sys::JSON::parse(&json).ok());
    converted.map(Ts::new_unchecked).ok_or(Error::Protocol("a result cannot be converted"))
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(engine::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes room at once for new notes of that many bytes in all, which is quicker than growing for each.
    #[wasm_bindgen(js_name = makeRoom)]
    pub fn make_room(&mut self, notes: usize, bytes: f64) {
        crate::heap::grow_for(crate::vault::least_memory(notes, bytes as usize));
        self.0.make_room(notes, bytes as usize);
    }

    /// Adds or replaces a note.
    pub fn put(&mut self, path: &str, bytes: Vec<u8>) {
        self.0.put(path, bytes);
        crate::heap::keep_headroom();
    }

    /// Records a note over `maxNoteBytes`, which the host need not read.
    #[wasm_bindgen(js_name = putTooLarge)]
    pub fn put_too_large(&mut self, path: &str) {
        self.0.put_unreadable(path, Unreadable::TooLarge);
    }

    /// Records a file or folder that the host could not read.
    #[wasm_bindgen(js_name = putUnreadable)]
    pub fn put_unreadable(&mut self, path: &str, cause: String) {
        self.0.put_unreadable(path, Unreadable::Host(cause));
    }

    pub fn remove(&mut self, path: &str) {
        self.0.remove(path);
    }

    /// Passes on one of `configFiles`, or its absence.
    #[wasm_bindgen(js_name = setConfigFile)]
    pub fn set_config_file(&mut self, file: &str, bytes: Option<Vec<u8>>) {
        self.0.set_config_file(file, bytes);
    }

    /// Reads `data.json`. Without it, the defaults hold.
    #[wasm_bindgen(js_name = loadSettings)]
    pub fn load_settings(&mut self, stored: Option<Vec<u8>>) -> Result<(), Error> {
        self.0.set_settings(stored.map(Settings::from_stored).transpose()?.unwrap_or_default());
        Ok(())
    }

    pub fn settings(&self) -> Result<Ts<Settings>, Error> {
        export(&self.0.settings())
    }

    /// The text of `data.json`.
    #[wasm_bindgen(js_name = storedSettings)]
    pub fn stored_settings(&self) -> String {
        self.0.settings().to_stored()
    }

    /// Throws what `changeSettings` would, and changes nothing.
    #[wasm_bindgen(js_name = checkChange)]
    pub fn check_change(&self, change: Ts<Change>) -> Result<(), Error> {
        self.0.settings().changed(&[import(change)?]).map(drop)
    }

    /// Applies all of the changes or none, and returns those that take them back.
    #[wasm_bindgen(js_name = changeSettings)]
    pub fn change_settings(&mut self, changes: Vec<Ts<Change>>) -> Result<Vec<Ts<Change>>, Error> {
        let changes: Vec<Change> = changes.into_iter().map(import).collect::<Result<_, _>>()?;
        self.0.change_settings(&changes)?.iter().map(export).collect()
    }

    /// Does a step of what the next run would do all at once after a change of settings. True once none is left.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&self) -> bool {
        self.0.catch_up()
    }

    /// The changes that keep the settings true after a note or folder is renamed.
    #[wasm_bindgen(js_name = changesAfterRename)]
    pub fn changes_after_rename(&self, from: &str, to: &str) -> Result<Vec<Ts<Change>>, Error> {
        self.0.changes_after_rename(from, to).iter().map(export).collect()
    }

    /// What can be done with the entry nearest to a line of `text`, counted from 0.
    #[wasm_bindgen(js_name = reactionsAt)]
    pub fn reactions_at(&self, text: &str, line: usize) -> Result<Option<Ts<Reactions>>, Error> {
        reactions::at(&self.0.vault(), text, line).as_ref().map(export).transpose()
    }

    pub fn start(&mut self, command: Ts<Command>) -> Result<Ts<Step>, Error> {
        export(&self.0.start(import(command)?)?)
    }

    pub fn resume(&mut self, run: u32, event: Ts<Event>) -> Result<Ts<Step>, Error> {
        crate::heap::keep_headroom();
        let step = self.0.resume(run, import(event)?)?;
        match &step {
            Step::Done { answer } if matches!(**answer, Answer::InspectVault(_)) => export_as_json(&step),
            _ => export(&step),
        }
    }
}

/// Works out an edit against a note's present text. Call it and apply the result in one synchronous step.
#[wasm_bindgen]
pub fn splice(edit: Ts<Edit>, present: &str) -> Result<Ts<Splice>, Error> {
    export(&import(edit)?.splice(present)?)
}

/// Does a step, counted from 0, of what first use would do all at once. False after the last. No result depends on it.
#[wasm_bindgen(js_name = warmUp)]
pub fn warm_up(step: usize) -> bool {
    crate::warm_up::step(step)
}

#[wasm_bindgen(js_name = modelServices)]
pub fn model_services() -> Result<Ts<Services>, Error> {
    export(&services::all())
}

/// The `@note`, `#tag` or `/folder` with which the text before the cursor ends.
#[wasm_bindgen(js_name = mentionAtEnd)]
pub fn mention_at_end(text: &str) -> Option<String> {
    lookup::mention_at_end(text).map(String::from)
}

/// The files of Obsidian's config folder that `setConfigFile` takes.
#[wasm_bindgen(js_name = configFiles)]
pub fn config_files() -> Vec<String> {
    CONFIG_FILES.map(String::from).into()
}

#[wasm_bindgen(js_name = maxNoteBytes)]
pub fn max_note_bytes() -> usize {
    MAX_NOTE_BYTES
}
