//! What only a WebAssembly host needs: memory, since it cannot point to any of its own, and a check of its stack. No
//! other build has these, nor the header.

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

/// Reads cells, runs `$call`, and writes them back, so that all their values are live across it. Each number in the
/// list doubles the count of cells. They must be distinct cells: JavaScriptCore merges reads of one address.
macro_rules! with_live_values {
    ([] $cells:expr, $call:expr) => {{
        let [a, b, c, d] = [$cells, $cells.add(1), $cells.add(2), $cells.add(3)];
        let values = (a.read_volatile(), b.read_volatile(), c.read_volatile(), d.read_volatile());
        $call;
        a.write_volatile(values.0);
        b.write_volatile(values.1);
        c.write_volatile(values.2);
        d.write_volatile(values.3);
    }};
    ([$half:literal $($rest:literal)*] $cells:expr, $call:expr) => {
        with_live_values!([$($rest)*] $cells, with_live_values!([$($rest)*] $cells.add($half), $call))
    };
}

/// Takes at least `kib` KiB of the host's call stack, and changes nothing. If the stack is nearly full it overflows
/// here, where that is harmless, rather than in the middle of the next call.
///
/// A runtime sizes a frame for the function's worst branch. The branch below never runs, but it needs room for 128
/// values of 8 bytes, so each KiB costs one call and no writes. An array would not do: it would go in the module's own
/// memory, and move a stack pointer that an overflow does not put back.
#[unsafe(no_mangle)]
#[inline(never)]
pub extern "C" fn pioche_wasm_probe_stack(kib: u32) {
    static mut ZEROS: [u64; 128] = [0; 128];
    let cells = (&raw mut ZEROS).cast::<u64>();
    if kib > 0 {
        pioche_wasm_probe_stack(kib - 1);
        // SAFETY: every cell is within the static, and the module has one thread.
        unsafe {
            if cells.read_volatile() != 0 {
                with_live_values!([64 32 16 8 4] cells, pioche_wasm_probe_stack(kib - 1));
            }
        }
    }
}
