//! What generated code imports. None of it is a stable interface.

// Generated code can't count on the prelude.
pub use core::convert::{From, TryFrom};
pub use core::ffi::{c_int, c_long, c_uint, c_ulong, c_void};
pub use core::option::Option::{self, None, Some};
pub use core::result::Result::{self, Err, Ok};
pub use core::{mem, ptr};

pub use dusk_time_macros::platform;
#[cfg(all(
    any(unix, target_os = "wasi"),
    not(all(target_env = "newlib", target_arch = "powerpc"))
))]
pub use {c_library::time_t, libc};

pub use crate::clock::{Clock, TickSource};
pub use crate::date::{ClockError, Epoch};
pub use crate::units::constant::{Fraction, Number, constant_rate};
pub use crate::units::{Rate, Span, Ticks};

use crate::units::NANOS_PER_SECOND;

/// The width that current newlib, picolibc and Windows give it.
#[cfg(not(all(
    any(unix, target_os = "wasi"),
    not(all(target_env = "newlib", target_arch = "powerpc"))
)))]
#[expect(non_camel_case_types)]
pub type time_t = i64;

#[cfg(all(
    any(unix, target_os = "wasi"),
    not(all(target_env = "newlib", target_arch = "powerpc"))
))]
mod c_library {
    /// On musl the name is deprecated, which an import would pass on to generated code.
    #[allow(non_camel_case_types, deprecated)]
    pub type time_t = libc::time_t;
}

/// Calls the procedural macro, with the features that an entry may depend on. For a further one,
/// put another such pair of macros between this and that.
#[cfg(feature = "std")]
#[doc(hidden)]
#[macro_export]
macro_rules! __dusk_with_features {
    ($($tokens:tt)*) => { $crate::__dusk_with_bindgen! { "std" $($tokens)* } };
}

#[cfg(not(feature = "std"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __dusk_with_features {
    ($($tokens:tt)*) => { $crate::__dusk_with_bindgen! { $($tokens)* } };
}

#[cfg(all(
    feature = "wasm-bindgen",
    target_family = "wasm",
    target_os = "unknown"
))]
#[doc(hidden)]
#[macro_export]
macro_rules! __dusk_with_bindgen {
    ($($tokens:tt)*) => { $crate::__private::platform! { "wasm-bindgen" $($tokens)* } };
}

#[cfg(not(all(
    feature = "wasm-bindgen",
    target_family = "wasm",
    target_os = "unknown"
)))]
#[doc(hidden)]
#[macro_export]
macro_rules! __dusk_with_bindgen {
    ($($tokens:tt)*) => { $crate::__private::platform! { $($tokens)* } };
}

/// Keeps the arithmetic on a reading within 64 bits in C. The spec checker has the same limit.
const LARGEST_HZ: i128 = 10_000_000_000;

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

/// The argument of a sleep call, unless its rate is unknown or it would be 0, which some SDKs take
/// as forever.
#[inline]
pub fn sleep_units(span: Span, rate: Option<Rate>, most: u64) -> Option<u64> {
    Some(span.grains().split(rate?.cycle).0.min(most)).filter(|&units| units > 0)
}

/// The zone, from the weekday, hour, minute and second that are local at this Unix time.
/// Not every C library's `tm` has the zone itself.
#[inline]
pub fn zone_of(unix_seconds: i64, local: [c_int; 4]) -> i64 {
    const WEEK: i64 = 7 * 86_400;
    let [weekday, hour, minute, second] = local.map(i64::from);
    // 1970 began on a Thursday, which is day 4.
    let local = (((weekday - 4) * 24 + hour) * 60 + minute) * 60 + second;
    (local - unix_seconds % WEEK + WEEK / 2).rem_euclid(WEEK) - WEEK / 2
}

/// Whether one access reads all of a variable, so that no interrupt can come in between.
#[inline]
pub const fn is_read_whole<T>() -> bool {
    usize::BITS >= 32 && size_of::<T>() <= size_of::<usize>()
}

/// The first result that comes twice in a row. A torn one may be wrong, or no date at all.
#[inline]
pub fn until_two_agree(runs: u32, read: impl Fn() -> Option<i64>) -> Option<i64> {
    let mut last = None;
    (0..runs).find_map(|_| {
        let result = read();
        (mem::replace(&mut last, result) == result).then_some(result)?
    })
}

/// One number of a date, unless its bits are too many, or aren't the digits that they should be.
#[inline]
pub fn date_number(bits: u64, bcd: bool, add: i32) -> Option<i32> {
    let mut number = i32::from(u16::try_from(bits).ok()?);
    if bcd {
        let digits = [12, 8, 4, 0].map(|shift| number >> shift & 0xF);
        number = digits
            .into_iter()
            .try_fold(0, |sum, digit| (digit < 10).then_some(sum * 10 + digit))?;
    }
    Some(number + add)
}

/// The hour from 0 to 23. Some clocks start each half of the day at 12, and others at 0.
#[inline]
pub fn hour_of_day(hour: i32, is_pm: bool) -> Option<i32> {
    (0..=12)
        .contains(&hour)
        .then(|| hour % 12 + 12 * i32::from(is_pm))
}

/// The seconds from 1970 to this date, if there is one.
#[inline]
pub fn date_seconds([year, rest @ ..]: [i32; 6]) -> Option<i64> {
    let [month, day, hour, minute, second] = rest.map(|it| u8::try_from(it).unwrap_or(u8::MAX));
    let date = Epoch::from_fields(year, month, day, hour, minute, second).ok()?;
    (year >= 1).then(|| date.local_seconds())
}

#[cfg(target_has_atomic = "8")]
pub use once::Once;

/// Where there are no atomics, generated code keeps a plain flag instead.
#[cfg(target_has_atomic = "8")]
mod once {
    use core::sync::atomic::AtomicU8;
    use core::sync::atomic::Ordering::{Acquire, Release};

    const PENDING: u8 = 0;
    const RUNNING: u8 = 1;
    const DONE: u8 = 2;

    /// Runs a start step until it has succeeded once.
    #[derive(Default)]
    pub struct Once(AtomicU8);

    impl Once {
        /// For a step that has not run.
        pub const fn new() -> Self {
            Self(AtomicU8::new(PENDING))
        }

        /// Waits if another thread is running the step.
        pub fn run(&self, step: fn() -> Option<()>) -> Option<()> {
            loop {
                match self.0.compare_exchange(PENDING, RUNNING, Acquire, Acquire) {
                    Ok(_) => break,
                    Err(DONE) => return Some(()),
                    Err(_) => core::hint::spin_loop(),
                }
            }
            let outcome = step();
            self.0.store(outcome.map_or(PENDING, |()| DONE), Release);
            outcome
        }
    }
}

/// Whether a counter that is too fast to read the same twice does so, again and again.
#[inline]
pub fn stands_still(clock: &impl Clock, rate: Option<Rate>) -> bool {
    // Reading a register takes at least 4 ns, so these last a cycle of any such counter.
    const READINGS: u32 = 256;
    const SLOWEST: Span = Span::from_micros(1);
    if rate.is_none_or(|rate| SLOWEST.grains() < rate.cycle) {
        return false;
    }
    let mut last = None;
    (0..READINGS).all(|_| {
        let reading = clock.ticks();
        reading.is_some() && *last.get_or_insert(reading) == reading
    })
}
