//! Windows' waitable timer. Unless a test turns it on, it is refused, as before Windows 10 1803.

use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};

use dusk_time::{Clock, Span, dusk_platform};

use super::sdk::SLEPT;

const HANDLE: usize = usize::MAX - 0xFFF;

thread_local! {
    static FAILING: Cell<&str> = const { Cell::new("create") };
    static CALLS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

fn succeeds(call: String) -> bool {
    let fails = call.starts_with(FAILING.get());
    CALLS.with_borrow_mut(|calls| calls.push(call));
    !fails
}

#[unsafe(no_mangle)]
extern "system" fn CreateWaitableTimerExW(
    attributes: usize,
    name: usize,
    flags: u32,
    access: u32,
) -> *mut c_void {
    assert_eq!((attributes, name, flags, access), (0, 0, 2, 0x1F_0003));
    (usize::from(succeeds("create".into())) * HANDLE) as _
}

#[unsafe(no_mangle)]
extern "system" fn SetWaitableTimer(
    timer: usize,
    due: &i64,
    period: i32,
    routine: usize,
    _: usize,
    resume: c_int,
) -> c_int {
    assert_eq!((timer, period, routine, resume), (HANDLE, 0, 0, 0));
    succeeds(format!("set {due}")).into()
}

#[unsafe(no_mangle)]
extern "system" fn WaitForSingleObject(timer: usize, milliseconds: u32) -> u32 {
    assert_eq!((timer, milliseconds), (HANDLE, u32::MAX));
    if succeeds("wait".into()) { 0 } else { u32::MAX }
}

#[unsafe(no_mangle)]
extern "system" fn CloseHandle(timer: usize) -> c_int {
    assert_eq!(timer, HANDLE);
    succeeds("close".into()).into()
}

#[test]
fn a_timer_is_closed_and_sleep_serves_if_it_fails() {
    dusk_platform!(windows7, dynamic);
    for (failing, calls, slept) in [
        ("nothing", "create, set -25000, wait, close", 0),
        ("create", "create", 2),
        ("set", "create, set -25000, close", 2),
        ("wait", "create, set -25000, wait, close", 2),
        ("close", "create, set -25000, wait, close", 0),
    ] {
        FAILING.set(failing);
        SLEPT.set(0);
        Platform.sleep(Span::from_micros(2500));
        assert_eq!(
            (CALLS.take().join(", "), SLEPT.get()),
            (calls.into(), slept),
            "{failing}"
        );
    }
    Platform.sleep(Span::ZERO);
    assert!(CALLS.take().is_empty());
}
