//! Memory for a WebAssembly host, which cannot point to any of its own. No other build has these, nor the header.

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::ptr::null_mut;

/// Aligned for every struct of the header.
fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), align_of::<u64>()).ok()
}

/// `size` zeroed bytes, or NULL if there is no room for them.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_wasm_alloc(size: usize) -> *mut u8 {
    // SAFETY: the layout is never empty.
    layout(size).map_or(null_mut(), |layout| unsafe { alloc_zeroed(layout) })
}

/// Gives back what `pioche_wasm_alloc` gave for the same `size`. NULL is fine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_wasm_free(bytes: *mut u8, size: usize) {
    if let Some(layout) = layout(size).filter(|_| !bytes.is_null()) {
        // SAFETY: the caller got `bytes` from `pioche_wasm_alloc`, with this layout.
        unsafe { dealloc(bytes, layout) }
    }
}
