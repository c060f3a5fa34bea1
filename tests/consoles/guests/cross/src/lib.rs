//! Uses every hook, so that the machine code has to import each from the SDK.

#![no_std]
#![deny(warnings)]

use dusk_time::{Clock, Epoch, Span, Time, dusk_platform};

// Rust has no target for the N64 or the Wii, so nothing tells `auto` about them.
#[cfg(target_arch = "mips")]
dusk_platform!(n64, dynamic);
#[cfg(target_arch = "powerpc")]
dusk_platform!(wii_native, dynamic);
#[cfg(not(any(target_arch = "mips", target_arch = "powerpc")))]
dusk_platform!(auto, dynamic);

const EXPECTED_ENTRY: &[u8] = env!("EXPECTED_ENTRY").as_bytes();
const _: () = assert!(
    matches!(Platform::NAME.as_bytes(), EXPECTED_ENTRY),
    "`auto` picked another entry"
);

#[unsafe(no_mangle)]
extern "C" fn steps_in_a_sleep(nanos: u64) -> u32 {
    let mut time = Time::<Platform>::dynamic();
    Platform.sleep(Span::from_nanos(nanos));
    time.update_multi(8)
}

#[unsafe(no_mangle)]
extern "C" fn local_seconds() -> i64 {
    Epoch::now::<Platform>().map_or(0, |now| now.local_seconds())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
