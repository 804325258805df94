#![no_main]

use revenant::text::skim::Skim;
use revenant::text::{decode, links, tags};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(body) = &decode::decode(bytes.into()) else { return };
    let (skim, in_full) = (Skim::of(body), Skim::in_full(body));
    let (tags, links) = (tags::in_body(body, &skim), links::in_skim(body, &skim));
    assert!(tags.iter().all(|tag| body.contains(&format!("#{tag}"))));
    assert!(links.iter().all(|link| body.get(link.span.clone()).is_some()));
    assert_eq!((tags, links), (tags::in_body(body, &in_full), links::in_skim(body, &in_full)));
});
