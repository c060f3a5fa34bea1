//! Stand-ins whose signatures are written from the SDKs' headers, not from platforms.toml.

use std::cell::Cell;
use std::ffi::{c_int, c_uint, c_void};

thread_local! {
    pub static COUNTER: Cell<u64> = const { Cell::new(0) };
    pub static FREQUENCY: Cell<i64> = const { Cell::new(10_000_000) };
    /// In the units of whichever SDK is asked.
    pub static CALENDAR: Cell<u64> = const { Cell::new(0) };
    pub static CALENDAR_FAILS: Cell<bool> = const { Cell::new(false) };
    /// Seconds east of UTC; `None` makes the call fail.
    pub static ZONE: Cell<Option<i64>> = const { Cell::new(Some(0)) };
    pub static SLEPT: Cell<u64> = const { Cell::new(0) };
}

fn to_local(utc: u64, local: &mut u64, hertz: i64) -> bool {
    *local = utc.wrapping_add_signed(ZONE.get().unwrap_or(3600) * hertz);
    ZONE.get().is_some()
}

/// A struct that is filled whole, so that a caller's smaller one is overrun.
fn fill<const N: usize>(fields: &mut [i32; N]) -> bool {
    *fields = [0x0707_0707; N];
    fields[N - 1] = ZONE.get().unwrap_or(3600) as i32;
    ZONE.get().is_some()
}

macro_rules! export {
    ($($function:item)*) => { $(#[unsafe(no_mangle)] $function)* };
}

export! {
    // SDL 2 and 3: SDL_timer.h, SDL_time.h. An SDL_DateTime is nine ints, utc_offset last.
    extern "C" fn SDL_GetTicks64() -> u64 { COUNTER.get() }
    extern "C" fn SDL_GetTicksNS() -> u64 { COUNTER.get() }
    extern "C" fn SDL_DelayNS(nanos: u64) { SLEPT.set(nanos) }
    extern "C" fn SDL_GetCurrentTime(time: &mut i64) -> bool {
        *time = CALENDAR.get() as i64;
        !CALENDAR_FAILS.get()
    }
    extern "C" fn SDL_TimeToDateTime(time: i64, fields: &mut [i32; 9], local: bool) -> bool {
        time == CALENDAR.get() as i64 && local && fill(fields)
    }

    // pspsdk and vitasdk. An SceRtcTick is a struct of one SceUInt64.
    extern "C" fn sceKernelGetSystemTimeWide() -> i64 { COUNTER.get() as i64 }
    extern "C" fn sceKernelGetProcessTimeWide() -> u64 { COUNTER.get() }
    extern "C" fn sceKernelDelayThread(micros: u32) -> c_int {
        SLEPT.set(micros.into());
        0
    }
    extern "C" fn sceRtcGetCurrentTick(tick: &mut u64) -> c_int {
        *tick = CALENDAR.get();
        if CALENDAR_FAILS.get() { -1 } else { 0 }
    }
    extern "C" fn sceRtcConvertUtcToLocalTime(utc: &u64, local: &mut u64) -> c_int {
        if to_local(*utc, local, 1_000_000) { 0 } else { -1 }
    }

    // libctru and libnx. A TimeCalendarAdditionalInfo is 24 bytes, offset last.
    extern "C" fn svcGetSystemTick() -> u64 { COUNTER.get() }
    extern "C" fn svcSleepThread(nanos: i64) { SLEPT.set(nanos as u64) }
    extern "C" fn osGetTime() -> u64 { CALENDAR.get() }
    extern "C" fn timeGetCurrentTime(kind: u32, seconds: &mut u64) -> u32 {
        *seconds = CALENDAR.get();
        u32::from(kind != 0 || CALENDAR_FAILS.get())
    }
    extern "C" fn timeToCalendarTimeWithMyRule(time: u64, calendar: *mut c_void, more: &mut [i32; 6]) -> u32 {
        u32::from(!(time == CALENDAR.get() && calendar.is_null() && fill(more)))
    }

    // libdragon, KallistiOS, and the C library of libnds.
    extern "C" fn get_ticks() -> u64 { COUNTER.get() }
    extern "C" fn timer_us_gettime64() -> u64 { COUNTER.get() }
    extern "C" fn thd_sleep(millis: c_uint) { SLEPT.set(millis.into()) }
    #[cfg(unix)]
    extern "C" fn time(also: *mut libc::time_t) -> libc::time_t {
        if CALENDAR_FAILS.get() || !also.is_null() { -1 } else { CALENDAR.get() as _ }
    }

    // Windows. A LARGE_INTEGER and a FILETIME are each 8 bytes, and a BOOL is an int.
    #[cfg(not(windows))]
    extern "system" fn QueryPerformanceCounter(count: &mut i64) -> c_int {
        *count = COUNTER.get() as i64;
        1
    }
    #[cfg(not(windows))]
    extern "system" fn QueryPerformanceFrequency(frequency: &mut i64) -> c_int {
        *frequency = FREQUENCY.get();
        1
    }
    #[cfg(not(windows))]
    extern "system" fn GetSystemTimePreciseAsFileTime(time: &mut u64) { *time = CALENDAR.get() }
    #[cfg(not(windows))]
    extern "system" fn FileTimeToLocalFileTime(utc: &u64, local: &mut u64) -> c_int {
        to_local(*utc, local, 10_000_000).into()
    }
    #[cfg(not(windows))]
    extern "system" fn Sleep(millis: u32) { SLEPT.set(millis.into()) }

    // runtime/web/dusk-time.mjs. The readings are the bits of floats.
    extern "C" fn dusk_performance_now() -> f64 { f64::from_bits(COUNTER.get()) }
    extern "C" fn dusk_date_now() -> f64 { f64::from_bits(CALENDAR.get()) }
    extern "C" fn dusk_timezone_offset(millis: f64) -> f64 {
        let zone = ZONE.get().filter(|_| millis == dusk_date_now().round());
        zone.map_or(f64::NAN, |east| -east as f64 / 60.0)
    }
}
