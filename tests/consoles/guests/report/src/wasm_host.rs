//! What the drivers in `drivers/` give a WebAssembly guest.

use crate::Lines;

#[link(wasm_import_module = "harness")]
unsafe extern "C" {
    /// The host only reads the text, and checks its bounds.
    safe fn print_line(text: *const u8, length: usize);
    /// The host's own clock.
    pub safe fn reference_nanos() -> u64;
}

/// Prints through the host.
pub fn log() -> Lines {
    Lines::new(|line| print_line(line.as_ptr(), line.len() - 1))
}
