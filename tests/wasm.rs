//! The exports, called in wasm as JavaScript calls them.
#![cfg(target_arch = "wasm32")]

use js_sys::{JSON, Reflect, Uint8Array};
use revenant::wasm::{Engine, splice};
use serde_json::{Value, json};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::wasm_bindgen_test;

fn to_js<T: Tsify>(value: Value) -> Ts<T> {
    Ts::new_unchecked(JSON::parse(&value.to_string()).unwrap())
}

fn from_js(value: impl Into<JsValue>) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(&value.into()).unwrap())).unwrap()
}

fn name_of(error: impl Into<JsValue>) -> String {
    error.into().dyn_into::<js_sys::Error>().unwrap().name().into()
}

#[wasm_bindgen_test]
fn a_run_crosses_the_boundary_one_effect_at_a_time() {
    let notes =
        [("2025-01-14.md", "I will never keep bees on the roof. #bees"), ("2026-03-01.md", "Ordered a hive. #bees")];
    let mut engine = Engine::new();
    notes.iter().for_each(|(path, text)| engine.put(path, text.as_bytes().to_vec()));
    let command = json!({"kind": "ghost", "occasion": {"today": "2026-03-02", "dryRun": true}, "options": {}});
    let mut step = from_js(engine.start(to_js(command)).unwrap());
    while step["kind"] == "waiting" {
        let event = match notes.iter().find(|(path, _)| step["effect"]["path"] == *path) {
            Some((_, text)) => {
                let file = JSON::parse(r#"{"kind":"file"}"#).unwrap();
                Reflect::set(&file, &"bytes".into(), &Uint8Array::from(text.as_bytes())).unwrap();
                Ts::new_unchecked(file)
            }
            None if step["effect"]["kind"] == "format" => to_js(json!({"kind": "formatted", "texts": ["2026-03-02"]})),
            None => to_js(json!({"kind": "missing"})),
        };
        step = from_js(engine.resume(step["run"].as_u64().unwrap() as u32, event).unwrap());
    }
    let summary = &step["answer"]["value"];
    assert_eq!(summary["entries"][0]["quotes"], json!(["I will never keep bees on the roof."]));
    assert_eq!(summary["report"]["quotesVerified"], 1);
}

#[wasm_bindgen_test]
fn a_splice_counts_utf16_units() {
    let edit = json!({"kind": "replace", "expected": "b", "with": "c"});
    assert_eq!(from_js(splice(to_js(edit), "🙂é\nb").unwrap()), json!({"from": 4, "to": 5, "text": "c", "line": 1}));
}

#[wasm_bindgen_test]
fn failures_are_named_errors_and_leave_the_engine_usable() {
    let mut engine = Engine::new();
    let change = |value| vec![to_js(json!({"operation": "set", "key": "minAge", "value": value}))];
    assert_eq!(name_of(engine.change_settings(change("6d")).err().unwrap()), "UsageError");
    assert_eq!(name_of(engine.load_settings(Some(b"{".to_vec())).unwrap_err()), "RevenantError");
    assert_eq!(name_of(engine.start(to_js(json!({"kind": "unknown"}))).err().unwrap()), "RevenantError");
    assert_eq!(name_of(engine.resume(7, to_js(json!({"kind": "resumed"}))).err().unwrap()), "RevenantError");
    assert!(engine.change_settings(change("2w")).is_ok());
    assert_eq!(from_js(engine.settings().unwrap())["minAge"], "2w");
}

#[wasm_bindgen_test]
fn what_a_note_lacks_crosses_as_null() {
    let mut engine = Engine::new();
    engine.put("a.md", b"#tag".to_vec());
    let step =
        from_js(engine.start(to_js(json!({"kind": "inspect-note", "today": "2026-03-02", "note": "a.md"}))).unwrap());
    for field in ["kind", "date", "excluded"] {
        assert_eq!(step["answer"]["value"].get(field), Some(&Value::Null), "{field}");
    }
}
