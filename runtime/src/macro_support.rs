//! What generated code imports. None of it is a stable interface.

// Generated code can't count on the prelude.
pub use core::convert::{From, TryFrom};
pub use core::ffi::{c_int, c_long, c_uint, c_ulong, c_void};
pub use core::option::Option::{self, None, Some};
pub use core::result::Result::{self, Err, Ok};
pub use core::{mem, ptr};

pub use dusk_time_macros::platform;
#[cfg(unix)]
pub use libc::{self, time_t};

pub use crate::{Clock, ClockError, Epoch, Rate, Span, TickSource, Ticks};

use crate::units::NANOS_PER_SECOND;

/// The width that current newlib, picolibc and Windows give it.
#[cfg(not(unix))]
#[expect(non_camel_case_types)]
pub type time_t = i64;

/// Keeps the arithmetic on a reading within 64 bits in C. The spec checker has the same limit.
const LARGEST_HZ: i128 = 10_000_000_000;

/// For constants only, where the panic is a compile error.
pub const fn constant_rate(numerator: u64, denominator: u64) -> Rate {
    match Rate::new(numerator, denominator) {
        Ok(rate) => rate,
        Err(_) => panic!("a rate must be more than 0"),
    }
}

/// A rate that was read at run time, unless it is nonsense.
#[inline]
pub fn measured_rate(reading: i128, divisor: u64) -> Option<Rate> {
    match reading {
        1..=LARGEST_HZ => Rate::new(reading as u64, divisor).ok(),
        _ => None,
    }
}

/// The nearest integer to `reading * scale`, if it is well inside 64 bits.
#[inline]
pub fn scale_float(reading: f64, scale: f64) -> Option<i64> {
    let scaled = reading * scale;
    (scaled.abs() < 9e18).then(|| (scaled + 0.5_f64.copysign(scaled)) as i64)
}

/// Whole seconds, rounded down, and the nanoseconds after them.
#[inline]
pub fn split_seconds(count: i128, rate: Rate) -> (i128, u32) {
    let hertz = i128::from(rate.numerator());
    let scaled = count.saturating_mul(rate.denominator().into());
    let nanos = scaled.rem_euclid(hertz) * i128::from(NANOS_PER_SECOND) / hertz;
    (scaled.div_euclid(hertz), nanos as u32)
}

/// The date that a clock shows, `offset` seconds after its own epoch is moved to 1970.
#[inline]
pub fn date((seconds, nanos): (i128, u32), offset: i64, local: bool) -> Result<Epoch, ClockError> {
    let seconds = i64::try_from(seconds.saturating_add(offset.into()));
    let seconds = seconds.map_err(|_| ClockError::OutOfRange)?;
    if local {
        Epoch::from_local(seconds, nanos)
    } else {
        Epoch::from_unix(seconds, nanos)
    }
}

/// `units * seconds_per_unit / hertz`, to the nearest second, if `units` can be part of a zone.
#[inline]
pub fn zone_term(units: i64, seconds_per_unit: i64, hertz: i64) -> Option<i64> {
    let scaled =
        (units.unsigned_abs() <= 1 << 50).then(|| units.checked_mul(seconds_per_unit))??;
    let rounded = scaled.checked_add(hertz / 2 * scaled.signum())?;
    let seconds = rounded.checked_div(hertz)?;
    (seconds.unsigned_abs() <= 1 << 30).then_some(seconds)
}

/// Adds the zone to a date. A zone that failed, or is garbage, stays unknown.
#[inline]
pub fn in_zone(date: Epoch, seconds_east: Option<i64>) -> Result<Epoch, ClockError> {
    date.with_reported_zone(seconds_east)
}

/// The argument of a sleep call, unless it would be 0, which some SDKs take as forever.
#[inline]
pub fn sleep_units(span: Span, rate: Rate, most: u64) -> Option<u64> {
    Some(Ticks::from(span).count_at(rate).min(most)).filter(|&units| units > 0)
}
