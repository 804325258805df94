#![no_main]

use revenant::text::frontmatter::Properties;
use revenant::text::{links, tags};

libfuzzer_sys::fuzz_target!(|block: &str| {
    // The duplicate key makes the YAML fail, so the second reading is the line-by-line one.
    for lead in ["", "x: 1\nx: 2\n"] {
        if let Ok(properties) = Properties::read(&format!("---\n{lead}{block}\n---\n")) {
            assert!(properties.iter().all(|(_, value)| !value.is_empty()));
            tags::in_properties(&properties);
            links::in_properties(&properties);
        }
    }
});
