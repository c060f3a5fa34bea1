//! How entries combine.

use dusk_time::{Clock, ClockError, Span, dusk_platform, hz};

use super::{between, date_at, text};

#[test]
fn an_entry_with_a_built_in_name_replaces_it_but_not_in_built_in_children() {
    dusk_platform!(psp, toml = "[platform.psp]");
    dusk_platform!(psp_native, name = Native, toml = "[platform.psp]");
    assert_eq!(Platform.now(), Err(ClockError::Missing));
    assert_eq!(date_at(Native, 0).unwrap().year(), 1);
}

#[test]
fn an_entry_that_extends_its_own_name_patches_it_for_the_users_children() {
    dusk_platform!(
        child,
        dynamic,
        toml = r#"
        platform.child.extends = "vita"
        platform.vita = { extends = "vita", tick.hz = 500 }
    "#
    );
    assert_eq!(between(Platform, 0, 1), Span::from_millis(2));
}

#[test]
fn a_new_reader_keeps_only_the_meaning() {
    dusk_platform!(
        child,
        dynamic,
        toml = r#"
        [platform.parent.tick]
        call = "Missing"
        args = [{ out = "u16" }]
        returns = "i32"
        ok = "zero"
        bits = 12
        hz = 50
        link = "missing"
        [platform.child]
        extends = "parent"
        tick = { call = "get_ticks", returns = "u64" }
    "#
    );
    assert_eq!((Platform.start(), Platform.bits()), (Some(hz!(50)), 64));
    assert_eq!(between(Platform, 0, 5000), Span::from_secs(100));
}

#[test]
fn either_epoch_key_replaces_both_and_false_removes_a_source() {
    dusk_platform!(
        child,
        toml = r#"
        platform.child = { extends = "psp", real.epoch_offset = 86_400, zone = false }
    "#
    );
    assert_eq!(
        text(date_at(Platform, 0)),
        "1970-01-02 00:00:00.000000 unknown"
    );
}

#[test]
fn a_new_zone_reader_is_not_taken_for_the_parents_difference() {
    dusk_platform!(
        child,
        toml = r#"
        [platform.child]
        extends = "psp"
        zone = { call = "narrow_counter", returns = "i32", seconds_per_unit = -60 }
    "#
    );
    super::sdk::COUNTER.set(480);
    assert_eq!(
        date_at(Platform, 1 << 55).unwrap().zone_seconds(),
        Some(-28_800)
    );
}

#[test]
fn a_cfg_is_not_inherited() {
    dusk_platform!(
        auto,
        toml = r#"
        platform.parent.cfg = "any(unix, windows)"
        platform.child.extends = "parent"
    "#
    );
    assert_eq!(Platform::NAME, "parent");
}

#[cfg(not(windows))]
#[test]
fn a_child_can_change_one_key_of_a_rate_reader_or_drop_a_failure_value() {
    dusk_platform!(
        child,
        dynamic,
        toml = r#"
        platform.child = { extends = "windows", tick.hz.divide_by = 4 }
        platform.other = { extends = "nds", real = { args = [{ out = "time_t" }], failure = false } }
    "#
    );
    assert_eq!(Platform.start(), Some(hz!(2_500_000)));
}
