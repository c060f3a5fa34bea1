//! The C of entries whose machines have no emulator here, against stand-ins for their SDKs.

use super::driver::{Driver, Script};
use super::project::Project;
use super::scripted_sdk::{EXTRA, REAL, TICK, ZONE};

/// Builds an entry, and checks that so many of its ticks are a second.
fn counting_at(name: &str, hertz: u64) -> Driver {
    counting_with(name, &[], hertz)
}

fn counting_with(name: &str, flags: &[&str], hertz: u64) -> Driver {
    let sdk = format!("-DSDK_{name}");
    let flags = [flags, &[&sdk]].concat();
    let driver = Driver::build(Project::built_in(name), "stand_in_machines.c", &flags);
    let mut script = Script::default();
    script.set(TICK, 5).update();
    let frames = driver.frames(script.set(TICK, 5 + hertz).update());
    assert_eq!(frames[1].dynamic_delta, 1.0);
    driver
}

/// The date in Newfoundland, or `None` if the clock failed.
fn date(driver: &Driver, reading: u64, extra: u64) -> Option<String> {
    let mut script = Script::default();
    script.set(ZONE, -12_600_i64 as u64).set(EXTRA, extra);
    let date = driver.date(script.set(REAL, reading));
    date.read.then_some(date.text)
}

#[test]
fn ps2() {
    let driver = counting_at("ps2", 147_456_000);
    // 2023-11-15 07:13:20 in Japan, with the month's top bit set.
    let clock = 0x23_91_15_00_07_13_20_00;
    for (summer, expected) in [(0, "18:43:20 -0330"), (1, "19:43:20 -0230")] {
        let expected = format!("2023-11-14 {expected}");
        assert_eq!(date(&driver, clock, summer), Some(expected));
    }
    for bad in [clock | 0x80, clock | 0x7F_00_00, 0] {
        assert_eq!(date(&driver, bad, 0), None, "{bad:x}");
    }
}

#[test]
fn ps3() {
    let driver = counting_at("ps3", 1_000_000);
    for (summer, expected) in [(0, "18:43:20 -0330"), (1, "19:43:20 -0230")] {
        let expected = format!("2023-11-14 {expected}");
        assert_eq!(date(&driver, 1_700_000_000_999, summer), Some(expected));
    }
}

#[test]
fn freertos_counts_at_the_rate_of_its_config() {
    counting_at("freertos", 250);
}

#[test]
fn an_ique_counts_at_its_own_rate() {
    counting_with("n64", &["-DSDK_IS_IQUE"], 72_000_000);
}

#[test]
fn wiiu() {
    let driver = counting_at("wiiu", 62_156_250);
    let date = date(&driver, 753_315_200 * 62_156_250, 0);
    assert_eq!(date.unwrap(), "2023-11-14 22:13:20 +0000");
}

#[test]
fn xbox() {
    let driver = counting_at("xbox", 733_333_333);
    for (status, expected) in [
        (0, "18:43:20 -0330"),
        (1, "18:28:20 -0345"),
        (2, "19:43:20 -0230"),
        (0xFFFF_FFFF, "22:13:20 +0000"),
    ] {
        let date = date(&driver, 133_444_736_000_000_000, status);
        assert_eq!(date.unwrap(), format!("2023-11-14 {expected}"));
    }
}

#[test]
fn playdate() {
    let date = date(&counting_at("playdate", 1000), 753_315_200_250, 0);
    assert_eq!(date.unwrap(), "2023-11-14 18:43:20 -0330");
}

#[test]
fn libretro() {
    assert_eq!(date(&counting_at("libretro", 1_000_000), 0, 0), None);
}
