//! The POSIX readers, on the real C library.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant, SystemTime};

use dusk_time::{Clock, Span, Time, dusk_platform};

use super::date_at;
use crate::common::{Outcome, skip};

#[test]
fn linux_native_agrees_with_the_standard_library() {
    dusk_platform!(linux_native, dynamic);
    let unix = || SystemTime::UNIX_EPOCH.elapsed().unwrap();
    let (start, before) = (Instant::now(), unix());
    let mut time = Time::<Platform>::dynamic();
    Platform.sleep(Span::from_millis(20));
    time.update();
    let now = Platform.now().unwrap();
    assert!((before..=unix()).contains(&Duration::new(
        now.unix_seconds() as u64,
        now.subsec_nanos()
    )));
    assert!((Duration::from_millis(20)..=start.elapsed()).contains(&time.dynamic_time().into()));
}

/// The zone is set for a whole process, so this runs itself once in each.
#[test]
fn the_zone_is_that_of_the_instant_read() {
    dusk_platform!(
        mine,
        toml = r#"
        platform.mine = { extends = "linux", real = { call = "osGetTime", returns = "u64", hz = 1 } }
    "#
    );
    for (zone, instants, offsets) in [
        (
            "America/Denver",
            [1_585_958_400, 1_578_096_000],
            [-21_600, -25_200],
        ),
        (
            "Europe/Berlin",
            [1_761_440_399, 1_761_440_400],
            [7200, 3600],
        ),
    ] {
        if !Path::new("/usr/share/zoneinfo").join(zone).exists() {
            skip("the time zone database is not installed");
        } else if std::env::var("TZ").is_ok_and(|it| it == zone) {
            let found = instants.map(|it| date_at(Platform, it).unwrap().zone_seconds().unwrap());
            assert_eq!(found, offsets);
        } else if std::env::var_os("DUSK_ZONE_TEST").is_none() {
            let mut again = Command::new(std::env::current_exe().unwrap());
            again.arg("the_zone_is_that_of_the_instant_read");
            let output =
                Outcome::of(again.envs([("TZ", zone), ("DUSK_ZONE_TEST", "1")])).succeeds();
            assert!(output.contains("1 passed"));
        }
    }
}
