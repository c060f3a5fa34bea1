//! Division by constants, as multiplication.
//!
//! The compiler does this itself only where the processor has a long multiply. On a Game Boy Advance
//! it calls a routine that costs about 450 cycles.

/// `number / DIVISOR`, for a number under 2³¹.
#[inline]
pub(crate) const fn quotient<const DIVISOR: u32>(number: u32) -> u32 {
    let shift = const { 32 + DIVISOR.ilog2() };
    let reciprocal = const { (1_u64 << (32 + DIVISOR.ilog2())).div_ceil(DIVISOR as u64) };
    ((number as u64 * reciprocal) >> shift) as u32
}

/// `number / 100`, for a number under 40,000.
#[inline]
pub(crate) const fn hundreds(number: u32) -> u32 {
    (number * 5243) >> 19
}

/// Splits up to 26 hours.
#[inline]
pub(crate) const fn hours_minutes_seconds(seconds: u32) -> (u8, u8, u8) {
    let hours = (seconds * 37_283) >> 27;
    let rest = seconds - hours * 3600;
    let minutes = (rest * 4370) >> 18;
    (hours as u8, minutes as u8, (rest - minutes * 60) as u8)
}
