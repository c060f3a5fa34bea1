//! Arithmetic that depends on what the processor has. Every way gives the same results.
//!
//! On a small processor the compiler's own routines cost thousands of cycles and several kilobytes,
//! so this folder has its own. No other folder knows which are in use.

mod by_digits;
mod quotients;
pub(crate) mod reciprocals;
mod wide;

pub(crate) use quotients::{quotient_f32, quotient_q16};
pub(crate) use wide::{
    divide, divide_by, divide_by_u16, divide_near, divide_wide, greatest_common_divisor, multiply,
    multiply_middle, multiply_short,
};

/// Set this while compiling, and a PC runs the tests with the arithmetic of a Game Boy Advance.
const AS_IF_SMALL: bool = option_env!("DUSK_TIME_SMALL_PROCESSOR").is_some();

/// Whether it multiplies and divides numbers of 64 bits.
const HAS_64_BITS: bool = !AS_IF_SMALL
    && cfg!(any(
        target_pointer_width = "64",
        target_arch = "x86_64",
        target_arch = "wasm32"
    ));

/// Whether it divides 64 bits by 32, on which the compiler's wider routines are quick.
const HAS_LONG_DIVIDE: bool = HAS_64_BITS || !AS_IF_SMALL && cfg!(target_arch = "x86");

/// Whether it gives all 64 bits of a product of 32. Thumb-1 doesn't. Stable Rust can't name that,
/// but the ARM processors that are limited to it also lack atomics.
const HAS_LONG_MULTIPLY: bool = !AS_IF_SMALL
    && !cfg!(any(
        all(target_arch = "arm", not(target_has_atomic = "32")),
        target_arch = "m68k",
        target_pointer_width = "16"
    ));

/// Whether it divides `f64`s. A microcontroller's floating-point unit usually has only `f32`.
const HAS_DOUBLES: bool = HAS_LONG_DIVIDE
    || !AS_IF_SMALL
        && cfg!(any(
            target_arch = "powerpc",
            all(target_abi = "eabihf", not(target_os = "none"))
        ));

/// Keeps the code around it a branch, and its loop a loop. Thumb-1 has no conditional move, so the
/// compiler's way to avoid a branch costs twice as much there.
#[inline]
const fn keep_branch() {
    if !HAS_LONG_MULTIPLY {
        core::hint::black_box(());
    }
}
