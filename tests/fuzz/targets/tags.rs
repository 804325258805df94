#![no_main]

use revenant::text::layout::Layout;
use revenant::text::{links, tags};

libfuzzer_sys::fuzz_target!(|body: &str| {
    let layout = Layout::of(body);
    assert!(tags::in_body(body, &layout).iter().all(|tag| body.contains(&format!("#{tag}"))));
    assert!(links::in_body(body, &layout).iter().all(|link| body.get(link.span.clone()).is_some()));
});
