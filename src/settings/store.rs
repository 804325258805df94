//! Settings as stored and as typed. Every value takes the same way in, so all get the same checks.

use super::{FORMAT_VERSION, Settings, fields};
use crate::error::Error;
use crate::text::decode::decode;
use crate::text::fold::fold;
use crate::text::links;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Operation {
    /// For a list, the value holds one item a line.
    Set,
    Add,
    Remove,
}

/// One change to one setting, with the value as a person would type it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Change {
    pub operation: Operation,
    #[tsify(type = "keyof Settings")]
    pub key: String,
    pub value: String,
}

impl Change {
    pub fn set(key: &str, value: impl ToString) -> Self {
        Self { operation: Operation::Set, key: key.into(), value: value.to_string() }
    }

    pub fn add(key: &str, value: impl ToString) -> Self {
        Self { operation: Operation::Add, ..Self::set(key, value) }
    }
}

/// Lists of sentences or paths, in which a comma is part of an item.
const LISTS_WITH_COMMAS: [&str; 8] =
    ["notMyWords", "dullQuotes", "mutedNotes", "mutedFolders", "ownFolders", "dullTopics", "settledTopics", "projects"];

impl Settings {
    /// Damaged or newer settings are refused, not replaced by defaults: they may mute notes.
    pub fn from_stored(bytes: Vec<u8>) -> Result<Self, Error> {
        let damaged = Error::DamagedSettings;
        let text = decode(bytes).ok_or_else(|| damaged("the file is not UTF-8 text".into()))?;
        let mut stored =
            match serde_json::from_str(&text).map_err(|error| damaged(format!("it is not valid JSON: {error}")))? {
                Value::Object(fields) => fields,
                Value::Null => Map::new(),
                _ => return Err(damaged("it does not hold a JSON object".into())),
            };
        let version =
            stored.remove("version").map_or(Some(1), |version| coerce(version, &Value::from(1), "version").as_u64());
        match version {
            Some(found) if found > FORMAT_VERSION.into() => {
                return Err(Error::NewerSettings { found, known: FORMAT_VERSION });
            }
            None => return Err(damaged("its version is not a whole number".into())),
            Some(_) => {}
        }
        let mut settings = Self::default();
        let mut fields = settings.fields();
        let names: BTreeMap<String, String> = fields.keys().map(|name| (squeezed(name), name.clone())).collect();
        for (key, value) in stored {
            match names.get(&squeezed(&key)) {
                // A file holds every setting, and checking each would stall a phone.
                Some(name) if value.is_null() || fields.get(name) == Some(&value) => {}
                Some(name) => {
                    settings = settings.with(name, value).map_err(|error| damaged(error.to_string()))?;
                    fields = settings.fields();
                }
                None => drop(settings.unknown.insert(key, value)),
            }
        }
        Ok(settings)
    }

    pub fn to_stored(&self) -> String {
        let mut fields = self.unknown.clone();
        fields.extend(self.fields());
        fields.insert("version".into(), FORMAT_VERSION.into());
        format!("{:#}\n", Value::Object(fields))
    }

    pub fn changed(&self, changes: &[Change]) -> Result<Self, Error> {
        changes.iter().try_fold(self.clone(), |settings, change| {
            let typed = Value::from(change.value.trim());
            let mut items = match (change.operation, settings.fields().remove(&change.key)) {
                (Operation::Set, _) => return settings.with(&change.key, typed),
                (_, Some(Value::Array(items))) => items,
                _ => return Err(invalid(&change.key, &typed, "it is not a list")),
            };
            let is_same = |item: &Value| item.as_str().is_some_and(|item| fold(item) == fold(change.value.trim()));
            if change.operation == Operation::Remove {
                items.retain(|item| !is_same(item));
            } else if !items.iter().any(is_same) {
                items.push(typed);
            }
            settings.with(&change.key, items.into())
        })
    }

    /// The changes that take back `changes`, and leave later ones alone.
    pub fn undoing(&self, changes: &[Change]) -> Vec<Change> {
        let fields = self.fields();
        let has_effect =
            |change: &&Change| self.changed(std::slice::from_ref(change)).is_ok_and(|changed| changed != *self);
        let undo = |change: &Change| match change.operation {
            Operation::Add => Change { operation: Operation::Remove, ..change.clone() },
            Operation::Remove => Change { operation: Operation::Add, ..change.clone() },
            Operation::Set => Change::set(&change.key, fields.get(&change.key).map(as_typed).unwrap_or_default()),
        };
        changes.iter().filter(has_effect).map(undo).rev().collect()
    }

    fn fields(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        }
    }

    fn with(&self, key: &str, value: Value) -> Result<Self, Error> {
        let (mut settings, wanted) = (self.clone(), squeezed(key));
        let field = fields::all(&mut settings).into_iter().find(|(name, _)| squeezed(name) == wanted);
        let (present, (_, field)) =
            self.fields().remove(key).zip(field).ok_or_else(|| invalid(key, &value, "there is no such setting"))?;
        field.set(coerce(value.clone(), &present, key)).map_err(|error| {
            let reason = error.to_string();
            match reason.split_once(", expected ") {
                _ if present.is_number() => invalid(key, &value, "use a whole number"),
                Some((_, "a boolean")) => invalid(key, &value, "use true or false"),
                Some((_, expected)) => invalid(key, &value, &format!("use {}", expected.replace('`', ""))),
                None => invalid(key, &value, &reason),
            }
        })?;
        settings.check().map_err(|reason| invalid(key, &value, &reason))?;
        Ok(settings)
    }
}

fn invalid(key: &str, value: &Value, reason: &str) -> Error {
    // A refused address may hold a key.
    let value = if key == "modelUrl" { "…".into() } else { as_typed(value) };
    Error::InvalidSetting { key: key.into(), value, reason: reason.into() }
}

fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join("\n"),
        other => other.to_string(),
    }
}

/// `min_age` and `MinAge` are `minAge`.
fn squeezed(key: &str) -> String {
    key.replace(['_', '-', ' '], "").to_ascii_lowercase()
}

/// `value` in the shape of `model`, where its meaning is plain: `"14"` for 14, a string for a list.
fn coerce(value: Value, model: &Value, key: &str) -> Value {
    let text = as_typed(&value);
    let text = text.trim();
    match (model, &value) {
        (_, Value::Object(_)) => value,
        (Value::Number(_), _) => text.strip_suffix(".0").unwrap_or(text).parse::<u32>().map_or(value, Value::from),
        (Value::Bool(_), _) => match text.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => true.into(),
            "false" | "no" | "off" | "0" => false.into(),
            _ => value,
        },
        (Value::Array(_), Value::Array(items)) if items.iter().any(Value::is_object) => value,
        (Value::Array(present), _) => {
            let splits_at_commas = value.is_string() && !LISTS_WITH_COMMAS.contains(&key);
            // "Doe, Jane" is one name if the list holds it already, or if it is written as a link.
            let is_link = |line: &str| links::wikilinks(line).next() == Some(0..line.len());
            let is_one_item = |line: &str| is_link(line) || present.iter().any(|item| item == line);
            let items = text.lines().map(str::trim).flat_map(|line| {
                let is_list = splits_at_commas && !is_one_item(line);
                line.split(move |c| is_list && matches!(c, ',' | '，'))
            });
            items.map(str::trim).filter(|item| !item.is_empty()).collect()
        }
        (_, Value::String(_) | Value::Number(_)) => text.into(),
        _ => value,
    }
}
