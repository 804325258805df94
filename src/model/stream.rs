//! Puts a streamed reply together, into the body that the server would have sent whole.

use super::{Fault, Model, reasoning, wire};
use crate::run::dialogue::Update;
use crate::run::{Effect, Event, Host};
use crate::settings::ModelApi;
use serde_json::{Value, json};

/// A stream may not grow without end.
const MOST_BYTES: usize = 32 * 1024 * 1024;

#[derive(Default)]
struct Assembly {
    /// OpenAI's message, without its calls.
    message: Value,
    /// OpenAI's calls, or Anthropic's blocks, each with the index that the server gave it.
    parts: Vec<(Option<u64>, Value)>,
    stop: Value,
    has_ended: bool,
}

impl Model {
    /// Shows the text as it arrives.
    pub(super) async fn receive(&self, host: &Host, mut event: Event) -> Result<Value, Fault> {
        let mut assembly = Assembly { message: json!({"role": "assistant", "content": ""}), ..Assembly::default() };
        let (mut shown, mut bytes) = (String::new(), 0);
        loop {
            let (data, ended) = match event {
                Event::Streamed { data, ended } => (data, ended),
                Event::TimedOut => return Err(Fault::TimedOut(self.timeout_seconds)),
                Event::Failed { .. } => return Err(Fault::BrokenStream),
                _ => return Err(Fault::Interrupted(shown)),
            };
            for piece in data {
                bytes += piece.len();
                assembly.has_ended |= piece.trim() == "[DONE]";
                let piece = wire::checked_body(serde_json::from_str(&piece).unwrap_or_default(), 200)?;
                match self.api {
                    ModelApi::Openai => assembly.take_chunk(&piece["choices"][0]),
                    ModelApi::Anthropic => assembly.take_event(&piece),
                }
            }
            if assembly.has_ended {
                return Ok(assembly.body(self.api));
            }
            if ended || bytes > MOST_BYTES {
                return Err(Fault::BrokenStream);
            }
            let text = assembly.text();
            if text != shown {
                shown.clone_from(&text);
                if !host.show(Update::Draft { text }).await {
                    return Err(Fault::Interrupted(shown));
                }
            }
            event = host.ask(Effect::Receive).await;
        }
    }
}

impl Assembly {
    fn take_chunk(&mut self, choice: &Value) {
        if has_text(&choice["finish_reason"]) {
            self.stop = choice["finish_reason"].clone();
        }
        let Value::Object(mut delta) = choice["delta"].clone() else { return };
        delta.remove("role");
        if let Some(Value::Array(pieces)) = delta.remove("reasoning_details") {
            pieces.into_iter().for_each(|piece| self.take_reasoning(piece));
        }
        for call in delta.remove("tool_calls").as_ref().and_then(Value::as_array).into_iter().flatten() {
            self.take_call(call);
        }
        // Some servers send typed parts, where the format has a string.
        if let Some(Value::Array(parts)) = delta.get("content") {
            let text: String = parts.iter().filter_map(|part| part["text"].as_str()).collect();
            delta.insert("content".into(), text.into());
        }
        merge(&mut self.message, delta.into());
    }

    fn take_call(&mut self, piece: &Value) {
        let Value::Object(mut fields) = piece.clone() else { return };
        let index = fields.remove("index").and_then(|index| index.as_u64());
        let is_at_index = |other: &Option<u64>| index.is_none() || *other == index;
        let has_id = |call: &Value| has_text(&piece["id"]) && call["id"] == piece["id"];
        let by_id = self.parts.iter().rposition(|(other, call)| is_at_index(other) && has_id(call));
        let latest = by_id.or_else(|| self.parts.iter().rposition(|(other, _)| is_at_index(other)));
        match latest.map(|place| &mut self.parts[place].1).filter(|call| !starts_another(call, piece)) {
            Some(call) => {
                // Some servers give each piece an id of its own.
                if has_text(&call["id"]) {
                    fields.remove("id");
                }
                merge(call, fields.into());
            }
            None => self.parts.push((index, fields.into())),
        }
    }

    /// OpenRouter's signature covers a whole block, so its pieces must be joined.
    fn take_reasoning(&mut self, piece: Value) {
        let details = &mut self.message["reasoning_details"];
        let continues = |last: &&mut Value| {
            piece["type"] != "reasoning.encrypted" && ["type", "index"].iter().all(|key| last[key] == piece[key])
        };
        match details.as_array_mut().and_then(|all| all.last_mut()).filter(continues) {
            Some(last) => merge(last, piece),
            None => merge(details, json!([piece])),
        }
    }

    fn take_event(&mut self, event: &Value) {
        let index = event["index"].as_u64();
        match event["type"].as_str().unwrap_or_default() {
            "content_block_start" if event["content_block"].is_object() => {
                self.parts.push((index, event["content_block"].clone()))
            }
            "content_block_delta" => {
                let Value::Object(mut delta) = event["delta"].clone() else { return };
                delta.remove("type");
                self.parts
                    .iter_mut()
                    .rfind(|(other, _)| *other == index)
                    .into_iter()
                    .for_each(|(_, block)| merge(block, delta.clone().into()));
            }
            "message_delta" => self.stop = event["delta"]["stop_reason"].clone(),
            "message_stop" => self.has_ended = true,
            _ => {}
        }
    }

    fn text(&self) -> String {
        let blocks = self.parts.iter().filter(|(_, part)| part["type"] == "text").map(|(_, block)| &block["text"]);
        reasoning::stripped(&blocks.chain([&self.message["content"]]).filter_map(Value::as_str).collect::<String>())
            .into()
    }

    fn body(mut self, api: ModelApi) -> Value {
        let mut parts: Vec<Value> = self.parts.into_iter().map(|(_, part)| part).collect();
        if api == ModelApi::Openai {
            if !parts.is_empty() {
                parts.iter_mut().for_each(|call| call["type"] = "function".into());
                self.message["tool_calls"] = parts.into();
            }
            return json!({"choices": [{"message": self.message, "finish_reason": self.stop}]});
        }
        for block in &mut parts {
            if let Some(Value::String(input)) = block.as_object_mut().and_then(|block| block.remove("partial_json"))
                && !input.is_empty()
            {
                // What does not parse stays text, and goes back to the model as bad arguments.
                block["input"] = serde_json::from_str(&input).unwrap_or(input.into());
            }
        }
        json!({"content": parts, "stop_reason": self.stop})
    }
}

fn has_text(value: &Value) -> bool {
    value.as_str().is_some_and(|text| !text.is_empty())
}

/// Some servers give calls no index, or the same to all, and some give no ids. A name after a finished call begins the next.
fn starts_another(call: &Value, piece: &Value) -> bool {
    let (old, new) = (&call["function"], &piece["function"]);
    let has_other_id = has_text(&call["id"]) && has_text(&piece["id"]) && call["id"] != piece["id"];
    let is_finished = || {
        old["arguments"]
            .as_str()
            .map_or(old["arguments"].is_object(), |text| serde_json::from_str::<Value>(text).is_ok())
    };
    let says_more = old["name"] != new["name"] || has_text(&new["arguments"]) || new["arguments"].is_object();
    has_text(&old["name"]) && has_text(&new["name"]) && (has_other_id || (says_more && is_finished()))
}

/// Adds a piece to what came before it: texts and lists grow, and a name that is repeated stays as it is.
fn merge(whole: &mut Value, piece: Value) {
    match (whole, piece) {
        (_, Value::Null) => {}
        (Value::String(text), Value::String(more)) => text.push_str(&more),
        (Value::Array(items), Value::Array(more)) => items.extend(more),
        (Value::Object(fields), Value::Object(more)) => {
            for (key, value) in more {
                let is_name = matches!(key.as_str(), "id" | "type" | "name" | "format");
                let field = fields.entry(key).or_insert(Value::Null);
                if !(is_name && *field == value) {
                    merge(field, value);
                }
            }
        }
        (whole, piece) => *whole = piece,
    }
}
