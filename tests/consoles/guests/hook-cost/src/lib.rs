//! Each entry's generated tick hook, beside the same read written by hand.

#![no_std]

/// Exports `$function`, which reads the entry's counter through the generated hook.
macro_rules! generated {
    ($entry:ident, $function:ident) => {
        mod $entry {
            use dusk_time::{Clock, dusk_platform};

            dusk_platform!($entry, dynamic);

            #[unsafe(no_mangle)]
            extern "C" fn $function() -> u64 {
                Platform.ticks().unwrap_or(0)
            }
        }
    };
}

#[cfg(target_arch = "mips")]
mod mips;
#[cfg(target_arch = "powerpc")]
mod powerpc;
#[cfg(target_arch = "x86_64")]
mod x86_64;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
