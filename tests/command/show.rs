//! `show` explains every kind of reader.

use crate::common::Folder;

#[test]
fn each_reader_is_explained() {
    let folder = Folder::new();
    folder.write("platforms.toml", include_str!("golden/spec.toml"));
    for (entry, facts) in [
        (
            "chip",
            &[
                "the u32 variable vblanks",
                "until two readings agree, masked with 0x1 (0 gives 60000/1001 Hz",
                "1 gives 50 Hz; any other fails)",
                "to start    sets 0x100 and clears 0x3 at 0xE000EDFC",
                "only once   writes 0x34 to port 0x43",
                "8 bits at port 0x71 (first writes 0xA to port 0x70)",
                "minute, shifted by 8, masked with 0x7F, in BCD",
                "year, shifted by 12, masked with 0xFF, plus 2000",
                "(any of [0, 1, 2] is success), in units of -60 s east, if it returns 2",
                "once for each whole unit",
            ][..],
        ),
        (
            "gba",
            &["display\n  rate        262144/4389 Hz, or about 59.7275\n"],
        ),
        (
            "ps1",
            &[
                "32 bits at 0x1F801814, masked with 0x500000",
                "mode        0x100000 gives 15625/314 Hz, or about 49.7611",
                "mode        0x500000 gives 50 Hz\n  any other   has no rate",
            ],
        ),
        (
            "windows",
            &[
                "opens       CreateWaitableTimerExW(null, null, 2, 2031619) -> handle",
                "waits       SetWaitableTimer(handle, &{duration}, 0, null, null, 0)",
                "closes      CloseHandle(handle)",
                "timer rate  10,000,000 Hz, as a negative number",
            ],
        ),
        (
            "handed",
            &[
                "crate::hal::now() -> Option<u64>",
                "the u64 constant hal::TICK_HZ",
                "tick, in C",
                "-> c_uint, added times 1000",
                "Info() -> pointer to a struct",
                "Poll(&{1, duration})",
                "`timeSetTableHanded` in C",
            ],
        ),
    ] {
        let shown = folder.dusk_time(&["show", entry]).succeeds();
        for fact in facts {
            assert!(shown.contains(fact), "no {fact:?} in:\n{shown}");
        }
    }
}

#[test]
fn a_convention_a_member_and_a_split_duration_are_explained() {
    let folder = Folder::new();
    folder.write(
        "platforms.toml",
        include_str!("../c_back_end/specs/calls.toml"),
    );
    for (entry, fact) in [
        (
            "uefi",
            "efiapi convention, which is EFI_SYSTEM_TABLE.BootServices.Stall in absent/efi.h",
        ),
        ("uefi", "C includes  nothing named"),
        ("timespec", "Nap(&{seconds, fraction}, null)"),
    ] {
        let shown = folder.dusk_time(&["show", entry]).succeeds();
        assert!(shown.contains(fact), "no {fact:?} in:\n{shown}");
    }
}

#[test]
fn the_header_of_an_sdks_own_integers_is_named() {
    let show = |entry| Folder::new().dusk_time(&["show", entry]).succeeds();
    assert!(show("megadrive").contains("  C integers  from types.h, where that exists\n"));
    assert!(!show("gba").contains("C integers"));
}

#[test]
fn a_chosen_rate_has_wrap_times_and_their_warning() {
    let folder = Folder::new();
    let spec = |rates| {
        format!(
            "[platform.frt.tick]\nvariable = 'count'\ntype = 'u16'\nhz = {{ call = 'Mode', returns = 'u8', {rates} }}"
        )
    };
    // 65,536 ticks at each rate.
    for (rates, times, warning) in [
        (
            "choose = { 0 = '26874100/8', 1 = '26687500/8' }",
            "19.5 ms to 19.6 ms",
            Some("19.509 ms"),
        ),
        (
            "choose = { 0 = 32_768 }, otherwise = 262_144",
            "250 ms to 2 s",
            Some("250.000 ms"),
        ),
        ("choose = { 0 = 32_768, 1 = 65_536 }", "1 s to 2 s", None),
    ] {
        folder.write("platforms.toml", spec(rates));
        let shown = folder.dusk_time(&["show", "frt"]).succeeds();
        assert!(shown.contains(&format!("wraps after {times}\n")), "{shown}");
        let checked = folder.dusk_time(&["check", "--deny-warnings"]);
        match warning {
            Some(period) => checked.fails_with(1, &format!("wraps every {period}")),
            None => drop(checked.succeeds()),
        }
    }
}
