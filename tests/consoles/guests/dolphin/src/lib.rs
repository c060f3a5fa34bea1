//! What a GameCube or Wii program needs to run on Dolphin. It supplies `main`.

#![no_std]

pub mod machine;
pub mod survey;
mod uart;

pub use uart::Uart;

extern "C" fn finish() -> ! {
    report::figure(&mut Uart, "machine", "bus_hz", machine::bus_hz());
    report::end(&mut Uart);
    idle()
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    report::panic(&mut Uart, info);
    idle()
}

fn idle() -> ! {
    loop {
        machine::wait_for_frame();
    }
}
