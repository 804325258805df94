//! The wasm's memory.

use std::arch::wasm32::memory_size;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Quicker than the standard allocator, for the many small values that reading a note makes.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const PAGE_BYTES: usize = 64 * 1024;
/// Memory that has had to grow gains a further part in this many.
const HEADROOM: usize = 48;

/// The memory's size when room was last made.
static PAGES: AtomicUsize = AtomicUsize::new(0);

/// The allocator asks for a page at a time, and each request costs the browser more the larger the memory is.
pub fn keep_headroom() {
    if memory_size(0) != PAGES.load(Relaxed) {
        grow_for(memory_size(0) / HEADROOM * PAGE_BYTES);
    }
}

/// Makes sure of that much free room in one piece, with one request at most.
pub fn grow_for(bytes: usize) {
    let mut room = Vec::<u8>::new();
    // It is only an offer: without room, the next allocation may still fit.
    room.try_reserve_exact(bytes).ok();
    std::hint::black_box(room);
    PAGES.store(memory_size(0), Relaxed);
}
