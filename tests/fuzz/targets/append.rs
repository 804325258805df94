#![no_main]

use revenant::edit::Edit;

libfuzzer_sys::fuzz_target!(|note: &str| {
    let entry = "### Ghost-self — a (run 2026-03-02)\n\nWell?";
    let edit =
        Edit::Append { heading: "Thinking".into(), day: "2026-03-02".parse().unwrap(), entries: vec![entry.into()] };
    let Ok(splice) = edit.splice(note) else { return };
    assert_eq!(splice.from, splice.to, "an append removes nothing");
    let again = edit.splice(&splice.applied_to(note)).unwrap();
    assert_eq!(again.text, "", "a second append adds nothing");
});
