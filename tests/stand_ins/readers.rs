//! The entries of readers.toml.

use dusk_time::{Clock, ClockError, Span, Time, dusk_platform};

use super::sdk::{COUNTER, SLEPT, ZONE};
use super::{between, date_at, text};

#[unsafe(no_mangle)]
extern "C" fn narrow_counter() -> i32 {
    COUNTER.get() as i32
}

#[unsafe(no_mangle)]
extern "C" fn split_counter(seconds: &mut u32, millis: Option<&mut u16>) {
    *seconds = (COUNTER.get() / 1000) as u32;
    if let Some(millis) = millis {
        *millis = (COUNTER.get() % 1000) as u16;
    }
}

#[unsafe(no_mangle)]
extern "C" fn start_counter(setting: f64) -> i8 {
    if setting == -0.5 && COUNTER.get() != 0 {
        1
    } else {
        -1
    }
}

#[unsafe(no_mangle)]
extern "C" fn system_parameter(which: i32, value: &mut i32) -> i32 {
    *value = if which == 6 { -210 } else { 1 };
    (which == 7 && ZONE.get().is_none()).into()
}

#[unsafe(no_mangle)]
extern "C" fn counter_halves(high: &mut u16, low: &mut u16) {
    (*high, *low) = ((COUNTER.get() >> 16) as u16, COUNTER.get() as u16);
}

#[unsafe(no_mangle)]
extern "C" fn wait_seconds(seconds: f64) {
    SLEPT.set(seconds.to_bits());
}

#[test]
fn two_halves_wrap_at_32_bits_and_a_float_sleep_keeps_its_fraction() {
    dusk_platform!(halves, dynamic, spec = "readers.toml");
    assert_eq!(between(Platform, 0xFFFF_FFF0, 0x10), Span::from_millis(32));
    Platform.sleep(Span::from_millis(250));
    assert_eq!(f64::from_bits(SLEPT.get()), 0.25);
}

#[test]
fn a_signed_32_bit_counter_wraps_and_steps_back() {
    dusk_platform!(narrow, dynamic, spec = "readers.toml");
    assert_eq!(between(Platform, 0xFFFF_FFF0, 0x10), Span::from_millis(32));
    assert_eq!(
        between(Platform, 0x7FFF_FFF0, 0x8000_0010),
        Span::from_millis(32)
    );
    assert_eq!(between(Platform, 1000, 999), Span::ZERO);
}

#[test]
fn an_unsigned_date_may_use_its_top_bit_and_fail_with_all_ones() {
    dusk_platform!(narrow, spec = "readers.toml");
    let ntp = 3_908_988_800 << 32 | 0x8000_0000;
    assert_eq!(
        text(date_at(Platform, ntp)),
        "2023-11-14 22:13:20.500000 unknown"
    );
    assert_eq!(date_at(Platform, u64::MAX), Err(ClockError::Failed));
}

#[test]
fn a_signed_date_may_be_negative_or_absurd() {
    dusk_platform!(signed, spec = "readers.toml");
    COUNTER.set(-1_413_072_000_i64 as u64);
    assert_eq!(text(Platform.now()), "1925-03-23 00:00:00.000000 unknown");
    for absurd in [i64::MIN, i64::MAX] {
        COUNTER.set(absurd as u64);
        assert_eq!(Platform.now(), Err(ClockError::OutOfRange));
    }
}

#[test]
fn weighted_results_add_up_after_a_start_call() {
    dusk_platform!(split, dynamic, spec = "readers.toml");
    assert!(Time::<Platform>::dynamic().clock_failed());
    assert_eq!(between(Platform, 4_999, 5_015), Span::from_millis(16));
    assert_eq!(text(Platform.now()), "1969-12-31 00:00:07.500000 unknown");
}

#[test]
fn a_zone_is_the_sum_of_its_terms_unless_one_fails() {
    dusk_platform!(summed, spec = "readers.toml");
    assert_eq!(
        date_at(Platform, 1 << 55).unwrap().zone_seconds(),
        Some(-9000)
    );
    ZONE.set(None);
    assert_eq!(Platform.now().unwrap().zone_seconds(), None);
}

#[cfg(target_arch = "x86_64")]
#[test]
fn assembly_reads_fixed_and_free_registers() {
    dusk_platform!(tsc, dynamic, spec = "readers.toml");
    dusk_platform!(constant, dynamic, spec = "readers.toml", name = Constant);
    // SAFETY: every x86-64 processor has the instruction.
    let intrinsic = || unsafe { std::arch::x86_64::_rdtsc() };
    let (before, reading) = (intrinsic(), Platform.ticks().unwrap());
    assert!((before..=intrinsic()).contains(&reading));
    assert_eq!(Constant.ticks(), Some(42));
}
