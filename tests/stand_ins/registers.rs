//! Register readers, with ordinary memory mapped where the hardware would be.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use dusk_time::{Clock, ClockError, Span, Time, dusk_platform};

use super::{date_at, text};

fn map_page(address: usize) {
    let access = libc::PROT_READ | libc::PROT_WRITE;
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_FIXED_NOREPLACE;
    // SAFETY: the mapping replaces nothing.
    let mapped = unsafe { libc::mmap(address as _, 4096, access, flags, -1, 0) };
    assert_eq!(mapped as usize, address);
}

fn poke(address: usize, value: u32) {
    // SAFETY: each test maps its page first, and is that page's only user.
    unsafe { (address as *mut u32).write_volatile(value) }
}

fn peek(address: usize) -> u32 {
    // SAFETY: as for `poke`.
    unsafe { (address as *const u32).read_volatile() }
}

#[test]
fn dreamcast_date() {
    dusk_platform!(dreamcast);
    map_page(0xA071_0000);
    let since_1950 = 1_700_000_000 + 631_152_000;
    poke(0xA071_0000, 0xDEAD_0000 | since_1950 >> 16);
    poke(0xA071_0004, 0xBEEF_0000 | since_1950 & 0xFFFF);
    assert_eq!(text(Platform.now()), "2023-11-14 22:13:20.000000 unknown");
}

#[test]
fn gba_starts_its_timers_and_reads_across_their_wrap() {
    dusk_platform!(gba, dynamic);
    map_page(0x0400_0000);
    let mut time = Time::<Platform>::dynamic();
    assert_eq!(
        [peek(0x0400_0108), peek(0x0400_010C)],
        [0x0080_0000, 0x0084_0000]
    );
    poke(0x0400_010C, 0x0084_FFC0);
    time.resync();
    poke(0x0400_010C, 0x0084_00C0);
    poke(0x0400_0108, 0x0080_8000);
    time.update();
    assert_eq!(time.dynamic_delta(), Span::from_nanos(1_001_953_125));
}

#[test]
fn dolphin_takes_its_rate_from_the_bus_clock() {
    dusk_platform!(
        either,
        toml = r#"
        platform.either = { extends = "dolphin", real = { call = "osGetTime", returns = "u64" } }
    "#
    );
    map_page(0x8000_0000);
    assert_eq!(Platform.now(), Err(ClockError::Failed));
    for (bus, reading) in [
        (162_000_000, 30_509_265_600_000_000),
        (243_000_000, 45_763_898_400_000_000),
    ] {
        poke(0x8000_00F8, bus);
        assert_eq!(date_at(Platform, reading).unwrap().time(), 1_700_000_000.0);
    }
}

#[test]
fn ps1_counts_the_scan_lines_of_its_video_mode_and_zeroes_them_once() {
    dusk_platform!(ps1, dynamic);
    map_page(0x1F80_1000);
    // The lines of 60 frames, at 59.826 and 49.761 Hz.
    for (status, mode, lines, millis) in [
        (0x1480_2000, 0x100, 60 * 263, 1002),
        (0x1490_2000, 0, 60 * 314, 1205),
    ] {
        poke(0x1F80_1814, status);
        poke(0x1F80_1114, 0);
        poke(0x1F80_1110, 0xFFFF);
        let mut time = Time::<Platform>::dynamic();
        assert_eq!(peek(0x1F80_1114), mode);
        poke(0x1F80_1110, lines - 1);
        time.update();
        assert_eq!(time.dynamic_delta().as_nanos() / 1_000_000, millis);
    }
}

#[test]
fn megadrive_counts_the_frames_of_its_region() {
    #[unsafe(export_name = "vtimer")]
    static FRAMES: AtomicU32 = AtomicU32::new(0);
    dusk_platform!(megadrive, dynamic);
    map_page(0xC0_0000);
    // 500 frames, at 59.923 and 49.701 Hz.
    for (status, millis) in [(0x3608_3608, 8344), (0x3609_3609, 10_060)] {
        poke(0xC0_0004, status);
        let mut time = Time::<Platform>::dynamic();
        FRAMES.fetch_add(500, Relaxed);
        time.update();
        assert_eq!(time.dynamic_delta().as_nanos() / 1_000_000, millis);
    }
}

#[test]
fn cortex_m_dwt_starts_its_counter_and_keeps_the_other_bits() {
    #[unsafe(export_name = "SystemCoreClock")]
    static CORE_HZ: u32 = 168_000_000;
    dusk_platform!(cortex_m_dwt, dynamic);
    map_page(0xE000_1000);
    map_page(0xE000_E000);
    poke(0xE000_EDFC, 0x400);
    poke(0xE000_1000, 0x4000_0000);
    poke(0xE000_1004, u32::MAX);
    let mut time = Time::<Platform>::dynamic();
    assert_eq!(
        [0xE000_EDFC, 0xE000_1FB0, 0xE000_1000].map(peek),
        [0x0100_0400, 0xC5AC_CE55, 0x4000_0001]
    );
    poke(0xE000_1004, CORE_HZ - 1);
    time.update();
    assert_eq!(time.dynamic_delta(), Span::from_secs(1));
}

#[test]
fn rp2040_reads_its_timer_and_the_bit_fields_of_its_date() {
    dusk_platform!(rp2040, dynamic);
    for page in [0x4000_F000, 0x4005_4000, 0x4005_C000] {
        map_page(page);
    }
    poke(0x4005_4028, u32::MAX);
    let mut time = Time::<Platform>::dynamic();
    assert_eq!(peek(0x4000_F000), 1 << 21);
    poke(0x4005_4024, 1);
    poke(0x4005_4028, 999_999);
    time.update();
    assert_eq!(time.dynamic_delta(), Span::from_secs(1));

    assert_eq!(Platform.now(), Err(ClockError::Failed));
    poke(0x4005_C018, 2024 << 12 | 2 << 8 | 29);
    poke(0x4005_C01C, 4 << 24 | 23 << 16 | 45 << 8 | 59);
    assert_eq!(text(Platform.now()), "2024-02-29 23:45:59.000000 unknown");
}

#[test]
fn rp2350_reads_its_timer_and_its_always_on_timer() {
    dusk_platform!(rp2350, dynamic);
    for page in [0x4002_3000, 0x400B_0000, 0x4010_0000] {
        map_page(page);
    }
    poke(0x400B_0028, u32::MAX);
    let mut time = Time::<Platform>::dynamic();
    assert_eq!(peek(0x4002_3000), 1 << 23);
    poke(0x400B_0024, 1);
    poke(0x400B_0028, 999_999);
    time.update();
    assert_eq!(time.dynamic_delta(), Span::from_secs(1));

    let millis = 1_700_000_000_250_u64;
    poke(0x4010_0070, (millis >> 32) as u32);
    poke(0x4010_0074, millis as u32);
    assert_eq!(text(Platform.now()), "2023-11-14 22:13:20.250000 unknown");
}

#[test]
fn saturn_takes_its_rate_from_the_video_mode() {
    dusk_platform!(saturn, dynamic);
    for page in [0x0600_0000, 0x25F8_0000, 0xFFFF_F000] {
        map_page(page);
    }
    let set_count = |count: u16| {
        let [high, low] = count.to_be_bytes();
        poke(0xFFFF_FE10, u32::from_ne_bytes([0, 0, high, low]));
    };
    // A processor's cycles in 10 ms, to the nearest 128.
    for (wide, pal, ticks) in [(0, 0, 2100), (0, 1, 2085), (1, 0, 2237), (1, 1, 2222)] {
        poke(0x0600_0324, wide);
        poke(0x25F8_0004, (0x8 | pal) * 0x1_0001);
        poke(0xFFFF_FE14, u32::from_ne_bytes([0, 0, 0x81, 0]));
        set_count(u16::MAX);
        let mut time = Time::<Platform>::dynamic();
        assert_eq!(peek(0xFFFF_FE14).to_ne_bytes(), [0, 0, 0x82, 0]);
        set_count(ticks - 1);
        time.update();
        assert!(time.dynamic_delta().as_nanos().abs_diff(10_000_000) < 2400);
    }
}

#[test]
fn saturn_has_a_date_once_the_pads_are_polled() {
    /// libyaul's smpc_time_t: the year, the weekday, the month, and from the day to the second.
    #[repr(C)]
    struct SmpcTime(u16, u32, u32, [u8; 4]);
    static POLLS: AtomicU32 = AtomicU32::new(0);
    #[unsafe(no_mangle)]
    extern "C" fn smpc_rtc_time_get() -> &'static SmpcTime {
        match POLLS.load(Relaxed) {
            0 => &SmpcTime(0, 0, 0, [0; 4]),
            _ => &SmpcTime(0x1994, 2, 11, [0x22, 0x23, 0x45, 0x59]),
        }
    }
    dusk_platform!(saturn);
    assert_eq!(Platform.now(), Err(ClockError::Failed));
    POLLS.store(1, Relaxed);
    assert_eq!(text(Platform.now()), "1994-11-22 23:45:59.000000 unknown");
}
