#![no_main]

use revenant::edit::entries_in_section;
use revenant::vault::VaultPath;
use revenant::vault::note::Note;

/// At this size a linear reader is quick, and a quadratic one runs into the fuzzer's time limit.
const BYTES: usize = 400_000;

libfuzzer_sys::fuzz_target!(|unit: &str| {
    let text = unit.repeat(BYTES / unit.len().max(1));
    entries_in_section(&text, "Thinking", "2026-03-02".parse().unwrap());
    for text in [format!("---\n{}\n---\n", unit.repeat(60_000 / unit.len().max(1))), text] {
        if let Ok((note, _)) = Note::read(VaultPath::new("a.md").unwrap(), text.into()) {
            note.passages();
        }
    }
});
