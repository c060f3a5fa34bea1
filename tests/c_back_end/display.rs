//! The display: each console's rate in each mode, and the Dusk files that take their step from it.

use std::fmt::Write;

use dusk_time_codegen::Spec;

use super::header::{CUSTOM, IMPLEMENTATION, Installed};
use super::project::{DYNAMIC, Project, RUNTIME, fixture};
use super::tools::{self, fail, run};

const FROM_DISPLAY: &str = "-DDUSK_TIME_STEP_FROM_DISPLAY";
const DROP_UNUSED: &str = if cfg!(target_vendor = "apple") {
    "-Wl,-dead_strip"
} else {
    "-Wl,--gc-sections"
};

/// What registers hold, and the refresh rate then: a clock over its cycles in a field, or 0 over 1.
type Mode = (Vec<(u32, u32)>, [u128; 2]);
const UNKNOWN: [u128; 2] = [0, 1];

/// Each machine's entries, and its modes as its SDK sets them.
fn machines() -> Vec<(&'static str, Vec<Mode>)> {
    let constant = |clock, cycles| vec![(Vec::new(), [clock, cycles])];
    let ogc = |clock, configuration, rate| {
        (
            vec![(0xCC00_206C, clock), (0xCC00_2002, configuration)],
            rate,
        )
    };
    let dragon = |half_lines: u32, line: u32, [clock, over]: [u128; 2]| {
        let cycles = u128::from((half_lines + 1) * ((line & 0xFFF) + 1));
        (
            vec![(0xA440_0018, half_lines), (0xA440_001C, line)],
            [2 * clock, over * cycles],
        )
    };
    let kos = |is_vga: bool, interlace: u32, lines: u32, cycles: u32| {
        let registers = vec![
            (0xA05F_8044, u32::from(is_vga) << 23 | 5),
            (0xA05F_80D0, 0x100 | interlace),
            (0xA05F_80D8, lines << 16 | cycles),
        ];
        let clock = 13_500_000 << u32::from(is_vga || interlace != 0);
        (registers, [clock, u128::from((lines + 1) * (cycles + 1))])
    };
    let gpu = |status: u32, rate| (vec![(0x1F80_1814, 0x1480_2000 | status)], rate);
    let vdp = |status, rate| (vec![(0xC0_0004, status)], rate);
    let vdp2 = |mode, status, rate| (vec![(0x25F8_0000, mode), (0x25F8_0004, status)], rate);
    vec![
        ("psp psp_native", constant(9_000_000, 525 * 286)),
        ("gba gba_vblank", constant(1 << 24, 228 * 1232)),
        ("nds", constant(33_513_982, 263 * 355 * 6)),
        ("n3ds", constant(268_111_856, 4_481_136)),
        (
            "dolphin gamecube wii gamecube_native wii_native",
            vec![
                ogc(0, 0x001, [13_500_000, 429 * 525]),
                ogc(0, 0x005, [13_500_000, 429 * 526]),
                ogc(1, 0x005, [27_000_000, 429 * 1050]),
                ogc(0, 0x101, [13_500_000, 432 * 625]),
                ogc(0, 0x105, [13_500_000, 432 * 624]),
                ogc(1, 0x105, [27_000_000, 432 * 1250]),
                ogc(0, 0x201, [13_500_000, 429 * 525]),
                ogc(0, 0x205, [13_500_000, 429 * 526]),
                ogc(1, 0x205, [27_000_000, 429 * 1050]),
                ogc(0, 0x301, UNKNOWN),
                ogc(0, 0, UNKNOWN),
            ],
        ),
        (
            "n64 n64_native",
            vec![
                dragon(0x20C, 0xC15, [535_500_000, 11]),
                dragon(0x20D, 0xC15, [535_500_000, 11]),
                dragon(0x270, 0x15_0C69, [49_656_530, 1]),
                dragon(0x271, 0x15_0C69, [49_656_530, 1]),
                dragon(0x20C, 0xC10, [48_628_322, 1]),
                dragon(0x20D, 0x4_0C11, [48_628_322, 1]),
                dragon(0x20D, 0x15_0C69, UNKNOWN),
            ],
        ),
        (
            "dreamcast dreamcast_kos",
            vec![
                kos(false, 0, 262, 857),
                kos(false, 0x50, 524, 857),
                kos(true, 0, 524, 857),
                kos(false, 0, 312, 863),
                kos(false, 0x90, 624, 863),
                kos(true, 0, 624, 863),
                (kos(false, 0, 524, 857).0, UNKNOWN),
            ],
        ),
        (
            "ps1",
            vec![
                gpu(0, [4_500_000, 286 * 263]),
                gpu(1 << 22, [9_000_000, 286 * 525]),
                gpu(1 << 20, [15_625, 314]),
                gpu(1 << 20 | 1 << 22, [31_250, 625]),
            ],
        ),
        (
            "megadrive",
            vec![
                vdp(0x3608, [53_693_175, 3420 * 262]),
                vdp(0x3609, [53_203_425, 3420 * 313]),
            ],
        ),
        (
            "saturn",
            vec![
                vdp2(0x8000, 0xA, [315_000_000, 11 * 1820 * 263]),
                vdp2(0x80C3, 0x8, [630_000_000, 11 * 1820 * 525]),
                vdp2(0x8080, 0x2, [630_000_000, 11 * 1820 * 525]),
                vdp2(0x8021, 0x3, [28_437_500, 1820 * 313]),
                vdp2(0x8080, 0x1, [56_875_000, 1820 * 625]),
                vdp2(0x80C0, 0x1, [56_875_000, 1820 * 625]),
                vdp2(0x8004, 0x0, UNKNOWN),
            ],
        ),
    ]
}

/// One program has the display hooks of every entry, through children that have no other source.
#[test]
fn each_console_has_its_rate_in_each_mode() {
    let (mut spec, mut names, mut main) = (String::new(), Vec::new(), String::new());
    let mut expected = Vec::new();
    for (entries, modes) in machines() {
        for name in entries.split(' ') {
            let child =
                format!("{{ extends = '{name}', c_name = '_{name}', tick = false, real = false }}");
            writeln!(spec, "platform.{name} = {child}").unwrap();
            for (registers, rate) in &modes {
                for (address, value) in registers {
                    write!(main, "*at({address}u) = {value}u; ").unwrap();
                }
                writeln!(main, "print(timeGetRefreshRate_{name});").unwrap();
                expected.push((format!("{name} {registers:X?}"), *rate));
            }
            names.push(name);
        }
    }
    let project = Project::built_in("gba");
    let mut compiler = project.c99("cc");
    project.folder.write("platforms.toml", spec);
    for name in names {
        project
            .folder
            .dusk_time(&["c", name, "--out", "all"])
            .succeeds();
        let hooks = format!("all/dusk{name}/time/time{name}");
        compiler.args(["-include", &format!("{hooks}.h"), &format!("{hooks}.c")]);
    }
    project.folder.write(
        "bus.h",
        "#include <stdint.h>\nuint32_t *at(uint32_t address);\n\
         #define DUSK_TIME_REGISTER(type, address) ((type)*at(address))\n",
    );
    let support = r#"
        #include <stdio.h>
        uint32_t *at(uint32_t address) {
            static uint32_t addresses[16], values[16];
            int index = 0;
            while (addresses[index] != address && addresses[index] != 0) index++;
            addresses[index] = address;
            return &values[index];
        }
        static void print(bool (*read)(dusktimerate_t *)) {
            dusktimerate_t rate = {0, 1};
            const bool isKnown = read(&rate);
            printf("%.0f %.0f\n", isKnown ? (double)rate.numerator : 0, (double)rate.denominator);
        }
    "#;
    project
        .folder
        .write("main.c", format!("{support}int main(void) {{\n{main}}}\n"));
    compiler.args([FROM_DISPLAY, "-include", "bus.h", "main.c"]);
    let printed = project.build_and_run(&mut compiler);
    assert_eq!(printed.lines().count(), expected.len());
    for (line, (mode, [clock, cycles])) in printed.lines().zip(expected) {
        let terms = Vec::from_iter(line.split(' ').map(|it| it.parse::<u128>().unwrap()));
        let (ours, theirs) = (terms[0] * cycles, clock * terms[1]);
        // Only the N64's interlaced MPAL is rounded.
        let slack = if cycles == 525 * 3089 {
            theirs >> 36
        } else {
            0
        };
        assert!(ours.abs_diff(theirs) <= slack, "{mode} gives {line}");
    }
}

#[test]
fn the_header_has_the_rate_and_a_port_may_bring_its_own() {
    let spec = "platform.constant.display.hz = '60000/1001'\nplatform.none = {}\n\
        platform.chosen.display.hz = { call = 'Mode', returns = 'c_int', choose = { 1 = 50 } }";
    let main = r#"
        #include "dusk_time.h"
        #include <stdio.h>
        static int mode;
        int Mode(void) { return mode; }
        #ifdef OWN
        bool dusk_platform_refresh_rate(dusk_rate *rate) { rate->numerator = 75; return true; }
        #endif
        int main(void) {
            for (mode = 0; mode < 2; mode++) {
                dusk_rate rate = {0, 1};
                const bool is_known = dusk_platform_refresh_rate(&rate);
                printf("%d %d/%d ", is_known, (int)rate.numerator, (int)rate.denominator);
            }
            return 0;
        }
    "#;
    let installed = Installed::from_spec(spec, &["constant", "chosen", "none"]);
    for (flags, expected) in [
        (
            &["-DDUSK_PLATFORM_CONSTANT"][..],
            "1 60000/1001 1 60000/1001 ",
        ),
        (&["-DDUSK_PLATFORM_CHOSEN"], "0 0/1 1 50/1 "),
        (&["-DDUSK_PLATFORM_NONE"], "0 0/1 0 0/1 "),
        (&[CUSTOM], "0 0/1 0 0/1 "),
        (
            &[CUSTOM, "-DDUSK_TIME_HAS_DISPLAY", "-DOWN"],
            "1 75/1 1 75/1 ",
        ),
    ] {
        // Unused code is dropped, so the port needs none of its other hooks.
        let mut compiler = installed.compiler("cc");
        compiler.args([IMPLEMENTATION, "-ffunction-sections", DROP_UNUSED]);
        assert_eq!(installed.run_main(compiler.args(flags), main), expected);
    }
}

/// What programs/display.c prints after each mode.
#[derive(Clone, Copy, Debug)]
struct Totals {
    steps: f64,
    game_nanoseconds: f64,
    real_nanoseconds: f64,
    delta: f64,
    time: f64,
    status_reads: f64,
    timer_starts: f64,
}

/// Builds the Dusk files for a PlayStation that lacks the rate of PAL without interlace.
fn playstation(flags: &[&str]) -> impl Fn(&str) -> Vec<Totals> + use<> {
    let spec = "[platform.ps1]\nextends = 'ps1'\n\
        display.hz.choose = { 0 = '2250000/37609', 0x50_0000 = 50 }";
    let project = Project::new(&Spec::text("spec.toml", spec), "ps1");
    project.folder.write(
        "bus.h",
        "#include <stdint.h>\nvoid *ps1Register(uint32_t address);\n\
         #define DUSK_TIME_REGISTER(type, address) (*(type *)ps1Register(address))\n",
    );
    let mut compiler = project.c99("cc");
    compiler.args(flags).args(tools::sanitizers()).args(RUNTIME);
    compiler.args(["-include", "bus.h", "-oprogram", &project.hooks()]);
    run(compiler.arg(fixture("programs/display.c")));
    move |script| {
        let printed = run(tools::built(project.folder.path("program")).args(script.split(' ')));
        Vec::from_iter(printed.lines().map(|line| {
            let numbers = Vec::from_iter(line.split(' ').map(|it| it.parse().unwrap()));
            Totals {
                steps: numbers[0],
                game_nanoseconds: numbers[1],
                real_nanoseconds: numbers[2],
                delta: numbers[3],
                time: numbers[4],
                status_reads: numbers[5],
                timer_starts: numbers[6],
            }
        }))
    }
}

const NTSC_NANOSECONDS: f64 = 263.0 * 286.0 / 4.5e6 * 1e9;

#[test]
fn without_the_option_the_dusk_files_never_read_the_mode() {
    let totals = playstation(&[])("pal 500")[0];
    assert_eq!((totals.game_nanoseconds, totals.status_reads), (8e9, 0.0));
}

#[test]
fn a_fixed_step_is_one_refresh_and_the_time_so_far_stays() {
    let totals = playstation(&[FROM_DISPLAY])("pal 500 ntsc 30 ntsc 600 unknown 30 unknown 125");
    let [pal, changed, ntsc, lost, unknown] = totals[..] else {
        panic!("{totals:?}");
    };
    assert_eq!((pal.game_nanoseconds, pal.time), (10e9, 10.0));
    assert!((20.0..=40.0).contains(&pal.status_reads), "{pal:?}");

    let since = changed.game_nanoseconds - pal.game_nanoseconds;
    assert!((30.0 * NTSC_NANOSECONDS..30.0 * 20e6).contains(&since));
    let since = ntsc.game_nanoseconds - changed.game_nanoseconds;
    assert!((since - 600.0 * NTSC_NANOSECONDS).abs() <= 1.0, "{since}");
    assert!((ntsc.delta * 1e9 - NTSC_NANOSECONDS).abs() < 2.0);

    assert_eq!(unknown.game_nanoseconds - lost.game_nanoseconds, 2e9);
    assert!((unknown.time * 1e9 - unknown.game_nanoseconds).abs() < 2e3);
    assert_eq!(unknown.steps, 1285.0);
}

#[test]
fn a_counter_of_lines_follows_the_mode_and_is_not_started_again() {
    let totals = playstation(&[FROM_DISPLAY, DYNAMIC])("ntsc 601 pal 50 pal 500");
    let [ntsc, changed, pal] = totals[..] else {
        panic!("{totals:?}");
    };
    // The first update measures no time.
    assert_eq!(ntsc.steps, 600.0);
    assert!((ntsc.real_nanoseconds - 600.0 * NTSC_NANOSECONDS).abs() <= 1.0);

    // For a third of a second at most, the lines were counted 0.7% short.
    let since = changed.real_nanoseconds - ntsc.real_nanoseconds;
    assert!((0.997e9..=1e9).contains(&since), "{since}");
    assert_eq!(pal.real_nanoseconds - changed.real_nanoseconds, 10e9);
    assert_eq!(pal.game_nanoseconds - changed.game_nanoseconds, 10e9);
    assert!((pal.real_nanoseconds - pal.game_nanoseconds).abs() < 25e6);
    assert!(
        pal.status_reads <= 21.0 * 4.0 && pal.timer_starts == 1.0,
        "{pal:?}"
    );
}

#[test]
fn the_option_is_an_error_for_an_entry_with_no_display() {
    let project = Project::built_in("linux_native");
    let errors = fail(
        project
            .c99("cc")
            .args([FROM_DISPLAY, "-fsyntax-only", RUNTIME[0]]),
    );
    assert!(errors.contains("`linux_native` has no display"), "{errors}");
}
