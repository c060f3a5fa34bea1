//! The lines that a guest prints for the harness, which `harness/report.py` reads.

#![no_std]

#[cfg(target_arch = "wasm32")]
pub mod wasm_host;

use core::fmt::{self, Display, Write};

/// Prints one measurement of one platform entry.
pub fn figure(out: &mut impl Write, entry: &str, key: impl Display, value: impl Display) {
    // A lost line shows on the host as a missing figure.
    let _ = writeln!(out, "figure {entry} {key} {value}");
}

/// Tells the harness that nothing follows, so that it can stop the emulator.
pub fn end(out: &mut impl Write) {
    let _ = writeln!(out, "end-of-report");
}

/// Ends the report with a panic's message.
pub fn panic(out: &mut impl Write, info: &core::panic::PanicInfo) {
    let _ = writeln!(out, "{info}");
    end(out);
}

/// Gathers text for a debug port that takes one C string for each line.
pub struct Lines {
    buffer: [u8; 256],
    length: usize,
    send: fn(&[u8]),
}

impl Lines {
    /// `send` is given each line with a zero byte in place of its newline.
    pub const fn new(send: fn(&[u8])) -> Self {
        Self {
            buffer: [0; 256],
            length: 0,
            send,
        }
    }

    fn flush(&mut self) {
        self.buffer[self.length] = 0;
        (self.send)(&self.buffer[..=self.length]);
        self.length = 0;
    }
}

impl Write for Lines {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if byte == b'\n' || self.length == self.buffer.len() - 1 {
                self.flush();
            }
            if byte != b'\n' {
                self.buffer[self.length] = byte;
                self.length += 1;
            }
        }
        Ok(())
    }
}
