//! Register readers, with ordinary memory mapped where the hardware would be.

use dusk_time::{Clock, ClockError, Span, Time, dusk_platform};

use crate::{date_at, text};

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
