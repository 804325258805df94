#![no_main]

use revenant::text::fold::collapse_whitespace;
use revenant::text::phrases::Name;
use revenant::text::readable::readable;
use revenant::vault::VaultPath;
use revenant::vault::note::Note;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((note, _)) = Note::read(VaultPath::new("a.md").unwrap(), bytes.to_vec()) else { return };
    let source = collapse_whitespace(&note.own_body());
    for passage in note.passages() {
        assert!(source.contains(passage.text()));
        passage.phrase.naming(&Name::new(passage.phrase.written(1)));
        readable(passage.text());
    }
});
