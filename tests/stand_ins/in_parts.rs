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
