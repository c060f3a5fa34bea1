//! Entries whose machines have no emulator here. The stand-ins follow the SDKs' declarations.

use std::cell::Cell;
use std::ffi::{c_int, c_uint};

use dusk_time::{Clock, ClockError, Span, Time, dusk_platform};

use super::sdk::{CALENDAR, CALENDAR_FAILS, COUNTER, SLEPT, ZONE};
use super::{between, date_at, text};

const SECOND: Span = Span::from_secs(1);
const NEWFOUNDLAND: Option<i64> = Some(-12_600);

thread_local! {
    /// The PS2's summer flag, or which of the Xbox's biases applies.
    static SEASON: Cell<u32> = const { Cell::new(0) };
    /// How often the Xbox's zone was asked for, which is slow.
    static ZONE_QUERIES: Cell<u32> = const { Cell::new(0) };
}

fn zone_seconds() -> i32 {
    ZONE.get().unwrap() as i32
}

/// ps2sdk. An sceCdCLOCK is eight bytes, from the status to the year.
mod ps2sdk {
    use super::*;

    #[unsafe(no_mangle)]
    extern "C" fn GetTimerSystemTime() -> u64 {
        COUNTER.get()
    }

    #[unsafe(no_mangle)]
    extern "C" fn sceCdReadClock(clock: &mut [u8; 8]) -> c_int {
        *clock = CALENDAR.get().to_le_bytes();
        (!CALENDAR_FAILS.get()).into()
    }

    #[unsafe(no_mangle)]
    extern "C" fn configGetTimezone() -> c_int {
        zone_seconds() / 60
    }

    #[unsafe(no_mangle)]
    extern "C" fn configIsDaylightSavingEnabled() -> c_int {
        SEASON.get() as c_int
    }

    #[unsafe(no_mangle)]
    extern "C" fn DelayThread(micros: i32) -> i32 {
        SLEPT.set(micros as u64);
        0
    }
}

#[test]
fn ps2() {
    dusk_platform!(ps2, dynamic);
    assert_eq!(between(Platform, 256, 256 + 147_456_000), SECOND);
    Platform.sleep(Span::from_millis(5));
    assert_eq!(SLEPT.get(), 5000);

    // 2024-03-01 08:45:59 in Japan, with the month's top bit set.
    let clock = 0x24_83_01_00_08_45_59_00;
    assert_eq!(
        text(date_at(Platform, clock)),
        "2024-02-29 23:45:59.000000 +0000"
    );
    ZONE.set(NEWFOUNDLAND);
    SEASON.set(1);
    assert_eq!(
        text(date_at(Platform, clock)),
        "2024-02-29 21:15:59.000000 -0230"
    );
    for bad in [clock | 0x80, clock | 0x7F_00_00, 0] {
        assert_eq!(date_at(Platform, bad), Err(ClockError::Failed), "{bad:x}");
    }
    CALENDAR_FAILS.set(true);
    assert_eq!(date_at(Platform, clock), Err(ClockError::Failed));
}

/// wut. An OSSystemInfo is 32 bytes, and starts with the bus clock and the core's.
mod wut {
    use super::*;

    #[unsafe(no_mangle)]
    extern "C" fn OSGetSystemInfo() -> &'static [u32; 8] {
        &[248_625_000, 1_243_125_000, 0, 0, 0, 0, 0, 0]
    }

    #[unsafe(no_mangle)]
    extern "C" fn OSGetSystemTime() -> i64 {
        COUNTER.get() as i64
    }

    #[unsafe(no_mangle)]
    extern "C" fn OSGetTime() -> i64 {
        CALENDAR.get() as i64
    }

    #[unsafe(no_mangle)]
    extern "C" fn OSSleepTicks(ticks: i64) {
        SLEPT.set(ticks as u64);
    }
}

#[test]
fn wiiu() {
    dusk_platform!(wiiu, dynamic);
    assert_eq!(between(Platform, 7, 7 + 62_156_250), SECOND);
    Platform.sleep(SECOND * 2);
    assert_eq!(SLEPT.get(), 124_312_500);
    let date = date_at(Platform, 753_315_200 * 62_156_250 + 31_078_125);
    assert!(date.unwrap().is_local_clock());
    assert_eq!(text(date), "2023-11-14 22:13:20.500000 unknown");
}

/// nxdk. Its other functions are declared as those of Windows are.
#[cfg(not(windows))]
mod nxdk {
    use super::*;

    /// A name of 32 WCHARs, a SYSTEMTIME and a bias.
    #[repr(C)]
    struct Season([u16; 32], [u16; 8], i32);

    #[repr(C)]
    struct TimeZoneInformation {
        bias: i32,
        standard: Season,
        daylight: Season,
    }

    #[unsafe(no_mangle)]
    extern "C" fn GetTimeZoneInformation(information: &mut TimeZoneInformation) -> u32 {
        *information = TimeZoneInformation {
            bias: -zone_seconds() / 60,
            standard: Season([7; 32], [7; 8], 15),
            daylight: Season([7; 32], [7; 8], -60),
        };
        ZONE_QUERIES.set(ZONE_QUERIES.get() + 1);
        SEASON.get()
    }
}

#[cfg(not(windows))]
#[test]
fn xbox() {
    dusk_platform!(xbox, dynamic);
    super::sdk::FREQUENCY.set(733_333_333);
    assert_eq!(between(Platform, 7, 7 + 733_333_333), SECOND);
    Platform.sleep(SECOND);
    assert_eq!(SLEPT.get(), 1000);
    ZONE.set(NEWFOUNDLAND);
    for (status, expected) in [
        (0, "18:43:20.123456 -0330"),
        (1, "18:28:20.123456 -0345"),
        (2, "19:43:20.123456 -0230"),
        (u32::MAX, "22:13:20.123456 unknown"),
    ] {
        SEASON.set(status);
        let date = text(date_at(Platform, 133_444_736_001_234_560));
        assert_eq!(date, format!("2023-11-14 {expected}"));
        assert_eq!(ZONE_QUERIES.take(), 1);
    }
}

#[test]
fn playdate() {
    #[repr(C)]
    struct System {
        realloc_to_get_language: [usize; 5],
        get_current_time_milliseconds: extern "C" fn() -> c_uint,
        get_seconds_since_epoch: extern "C" fn(&mut c_uint) -> c_uint,
        draw_fps_to_get_battery_voltage: [usize; 28],
        get_timezone_offset: extern "C" fn() -> i32,
    }
    extern "C" fn milliseconds() -> c_uint {
        COUNTER.get() as c_uint
    }
    extern "C" fn seconds(milliseconds: &mut c_uint) -> c_uint {
        *milliseconds = (CALENDAR.get() % 1000) as c_uint;
        (CALENDAR.get() / 1000) as c_uint
    }
    extern "C" fn zone() -> i32 {
        zone_seconds()
    }
    static API: &System = &System {
        realloc_to_get_language: [0; 5],
        get_current_time_milliseconds: milliseconds,
        get_seconds_since_epoch: seconds,
        draw_fps_to_get_battery_voltage: [0; 28],
        get_timezone_offset: zone,
    };

    dusk_platform!(playdate, dynamic);
    assert_eq!(Platform.now(), Err(ClockError::Failed));
    // SAFETY: it is static, and laid out as the start of a PlaydateAPI.
    unsafe { Platform::set_table((&raw const API).cast()) };
    assert_eq!(between(Platform, 0xFFFF_FF00, 1000 - 0x100), SECOND);
    ZONE.set(NEWFOUNDLAND);
    assert_eq!(
        text(date_at(Platform, 753_315_200_250)),
        "2023-11-14 18:43:20.250000 -0330"
    );
}

#[test]
fn libretro() {
    type PerfCallback = [Option<extern "C" fn() -> i64>; 7];
    extern "C" fn microseconds() -> i64 {
        COUNTER.get() as i64
    }
    static UNFILLED: PerfCallback = [None; 7];
    static FILLED: PerfCallback = [Some(microseconds), None, None, None, None, None, None];

    dusk_platform!(libretro, dynamic);
    // SAFETY: it is static, and laid out as a retro_perf_callback.
    unsafe { Platform::set_table((&raw const UNFILLED).cast()) };
    assert!(Time::<Platform>::dynamic().clock_failed());
    // SAFETY: the same.
    unsafe { Platform::set_table((&raw const FILLED).cast()) };
    assert_eq!(between(Platform, 7, 1_000_007), SECOND);
}

/// The host's C library stands in for that of KallistiOS.
#[cfg(unix)]
#[test]
fn dreamcast_kos() {
    dusk_platform!(dreamcast_kos, dynamic);
    let now = || jiff::Timestamp::now().as_second();
    let (before, date, after) = (now(), Platform.now().unwrap(), now());
    assert!((before..=after).contains(&date.local_seconds()));
    assert!(date.is_local_clock() && date.zone_seconds().is_none());

    let mut time = Time::<Platform>::dynamic();
    std::thread::sleep(std::time::Duration::from_millis(2));
    time.update();
    assert!(time.dynamic_delta() >= Span::from_millis(2));
    Platform.sleep(Span::from_millis(3));
    assert_eq!(SLEPT.get(), 3);
}
