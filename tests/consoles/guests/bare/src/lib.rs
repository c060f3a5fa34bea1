//! Measures one entry against the frames of a machine in `../c/machines`.

#![no_std]
#![cfg_attr(target_arch = "mips", feature(asm_experimental_arch))]

#[cfg(feature = "embassy")]
mod embassy_driver;

use core::ffi::{c_char, c_int};

use dusk_time::{Clock, ClockError, Rate, SelfCheck, dusk_platform};
use measure::Probe;
use report::Lines;

macro_rules! entry_by_feature {
    ($($feature:literal => $entry:ident,)*) => {
        $(#[cfg(feature = $feature)] dusk_platform!($entry, dynamic);)*
        #[cfg(not(any($(feature = $feature),*)))]
        dusk_platform!(auto, dynamic);
    };
}

entry_by_feature! {
    "cortex_m" => cortex_m,
    "embassy" => embassy,
    "n64_native" => n64_native,
    "riscv" => riscv,
    "riscv64" => riscv64,
    "switch_native" => switch_native,
}

unsafe extern "C" {
    fn reportPrint(text: *const c_char);
    safe fn machineWaitForFrame();
}

/// The harness sets these: how many frames to measure, and their documented rate.
fn setting(digits: Option<&str>) -> u32 {
    digits.and_then(|it| it.parse().ok()).expect("a setting")
}

#[unsafe(no_mangle)]
extern "C" fn main() -> c_int {
    let (probe, out) = (Probe::new(Platform::NAME, Platform), &mut log());
    let mut wait = || machineWaitForFrame();
    if Platform.now() != Err(ClockError::Missing) {
        probe.date(out);
    }
    let video = Rate::new(setting(option_env!("FRAME_MILLIHERTZ")).into(), 1000);
    let check = SelfCheck::against_frames(video.expect("a rate"), 60, &mut wait);
    probe.self_check(out, check);
    probe.frame_loop(out, setting(option_env!("FRAMES")), wait);
    probe.second_clock(out, wait);
    probe.sleep(out);
    0
}

fn log() -> Lines {
    Lines::new(|line| {
        for text in [line, b"\n\0"] {
            // SAFETY: both end with a zero byte.
            unsafe { reportPrint(text.as_ptr().cast()) }
        }
    })
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    report::panic(&mut log(), info);
    loop {
        machineWaitForFrame();
    }
}
