//! Clocks that give their time in parts.

use std::cell::Cell;
use std::ffi::c_int;

use dusk_time::{Clock, ClockError, dusk_platform};

thread_local! {
    /// The year 2023 ends after this many more calls.
    static CALLS_LEFT: Cell<i32> = const { Cell::new(0) };
    static STATUS: Cell<c_int> = const { Cell::new(0) };
}

fn is_old_year() -> bool {
    CALLS_LEFT.replace(CALLS_LEFT.get() - 1) > 0
}

#[unsafe(no_mangle)]
extern "C" fn PackedDate() -> u16 {
    if is_old_year() { 0x579F } else { 0x5821 }
}

#[unsafe(no_mangle)]
extern "C" fn TimeOfDay(time: &mut [u8; 4]) -> c_int {
    let hundredths = CALLS_LEFT.get() as u8;
    *time = if is_old_year() {
        [23, 59, 29, hundredths]
    } else {
        [0, 0, 0, hundredths]
    };
    STATUS.get()
}

#[test]
fn a_date_from_two_calls_is_never_torn_at_midnight() {
    dusk_platform!(two_calls, spec = "in_parts.toml");
    let seconds = [0, 1, 2, 3, 4].map(|calls| {
        CALLS_LEFT.set(calls);
        Platform.now().unwrap().unix_seconds() - 1_704_067_200
    });
    assert_eq!(seconds, [0, 0, 0, 0, -2]);
    STATUS.set(-1);
    assert_eq!(Platform.now(), Err(ClockError::Failed));
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn registers_of_days_hours_minutes_and_seconds() {
    dusk_platform!(day_counter, spec = "in_parts.toml");
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_FIXED_NOREPLACE;
    let access = libc::PROT_READ | libc::PROT_WRITE;
    // SAFETY: this replaces no mapping.
    let page = unsafe { libc::mmap(0x6100_0000 as _, 4096, access, flags, -1, 0) };
    assert_eq!(page as usize, 0x6100_0000);
    let date = |time: u32| {
        // SAFETY: the page is mapped, and only this test uses it.
        unsafe {
            page.cast::<[u32; 2]>()
                .write_volatile([time, u32::from_ne_bytes([110, 0xC1, 0, 0])])
        };
        Platform.now().map(|it| it.format("%F %T").to_string())
    };
    assert_eq!(date(0x00E3_D947).unwrap(), "2001-01-01 23:59:47");
    assert_eq!(date(0x0023_594A), Err(ClockError::Failed));
}
