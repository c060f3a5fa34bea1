//! The debug UART on EXI channel 0, which Dolphin copies to its log.

use core::fmt::{self, Write};

const WII_BUS_HZ: u32 = 243_000_000;
const SELECT_UART_DEVICE: u32 = 0x130;
const WRITE_TO_UART: u32 = 0xA001_0000;

/// Prints to the emulator's log.
pub struct Uart;

impl Uart {
    /// Prints text that need not be UTF-8.
    pub fn write_bytes(&mut self, text: &[u8]) {
        let is_wii = crate::machine::bus_hz() == WII_BUS_HZ;
        let address: usize = if is_wii { 0xCD00_6800 } else { 0xCC00_6800 };
        let channel = address as *mut u32;
        // SAFETY: these are the channel's registers, and nothing else uses it.
        unsafe {
            channel.write_volatile(SELECT_UART_DEVICE);
            send(channel, WRITE_TO_UART, 4);
            for &byte in text {
                // Dolphin flushes on a carriage return.
                let byte = if byte == b'\n' { b'\r' } else { byte };
                send(channel, u32::from(byte) << 24, 1);
            }
            channel.write_volatile(0);
        }
    }
}

impl Write for Uart {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write_bytes(text.as_bytes());
        Ok(())
    }
}

/// Sends the first `bytes` bytes of `word`.
unsafe fn send(channel: *mut u32, word: u32, bytes: u32) {
    const START: u32 = 1;
    const WRITE: u32 = 4;
    // SAFETY: the caller passes an EXI channel, whose control and data registers these are.
    unsafe {
        let (control, data) = (channel.add(3), channel.add(4));
        data.write_volatile(word);
        control.write_volatile((bytes - 1) << 4 | WRITE | START);
        while control.read_volatile() & START != 0 {}
    }
}
