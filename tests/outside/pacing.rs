//! The `pacing` example, on made-up logs in the layouts that the capture tools save.

use std::fs::File;

use dusk_time::{GameLoop, ManualClock, hz};

use super::examples::example;
use crate::common::{Folder, Outcome};

/// The frame times of [`log`]: a 50 Hz display, where every third reading is 0.9 ms late.
const WOBBLE: [f64; 3] = [20.9, 19.1, 20.0];

/// Where [`Folder::cargo`] builds the example. To start cargo for each case would take far longer.
const PROGRAM: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/outside/debug/captures");

struct Example(Folder);

impl Example {
    fn run(&self, flags: &str, input: impl AsRef<[u8]>) -> Outcome {
        self.run_at_any_rate(&format!("--rate 50 {flags}"), input)
    }

    fn run_at_any_rate(&self, flags: &str, input: impl AsRef<[u8]>) -> Outcome {
        let input = File::open(self.0.write("input", input).path("input")).unwrap();
        let mut command = self.0.command(PROGRAM);
        Outcome::of(command.args(flags.split_whitespace()).stdin(input))
    }

    /// The column `delta_ns`, and what was said beside it.
    fn deltas(&self, flags: &str, input: impl AsRef<[u8]>) -> (Vec<u64>, String) {
        let outcome = self.run(flags, input);
        let report = outcome.stderr.clone();
        let csv = outcome.succeeds();
        assert!(csv.starts_with("frame,steps,alpha,delta_ns,dropped_ns\n"));
        let delta = |row: &str| row.split(',').nth(3).unwrap().parse().unwrap();
        (csv.lines().skip(1).map(delta).collect(), report)
    }
}

/// A log of 300 frames, where `row` has `{}` for the frame time.
fn log(header: &str, row: &str) -> String {
    let rows = WOBBLE.repeat(100).into_iter();
    let rows = rows.map(|millis| row.replace("{}", &millis.to_string()) + "\r\n");
    format!("\u{FEFF}{header}\r\n{}", rows.collect::<String>())
}

/// One test, so that the example is built once.
#[test]
#[ignore = "slow: CI runs it"]
fn the_pacing_example_reads_captures() {
    let example = Example(example("captures", "pacing/main.rs"));
    applies_only_the_policies_named(&example);
    reads_frame_times(&example);
    scores_each_presentmon_layout(&example);
    runs_the_game_loop(&example);
    follows_dropped_frames(&example);
    chooses_a_swap_chain(&example);
    reads_mangohud(&example);
    reads_fraps(&example);
    refuses_afterburner(&example);
    refuses_a_damaged_log(&example);
    scores_what_is_drawn(&example);
    reports_cut_time_apart(&example);
    pairs_a_reading_with_the_next_flip(&example);
    reads_negative_intervals(&example);
    reads_ocat_and_capframex(&example);
    reads_capframex_json(&example);
    reads_a_log_that_was_saved_again(&example);
}

fn applies_only_the_policies_named(example: &Example) {
    let run = |flags: &str, readings: &str| {
        example.run_at_any_rate(&format!("--hz 1000 {flags}"), readings)
    };
    let hour = "0\n3600000\n";
    for (flags, readings, rows) in [
        ("--rate 125/2", hour, "1,225000,0.000000,3600000000000,0\n"),
        (
            "--rate 125/2 --max-delta-ms 250",
            hour,
            "1,15,0.625000,250000000,3599750000000\n",
        ),
        (
            "--rate 100 --max-steps 2 --bits 8",
            "\u{FEFF}0xF0\r\n\r\n39\r\n44",
            "1,2,0.500000,55000000,30000000\n2,1,0.000000,5000000,0\n",
        ),
        (
            "--rate 50 --smooth 2 --svg plot.svg",
            "0\n20\n40\n",
            "1,0,0.500000,10000000,0\n2,1,0.500000,20000000,0\n",
        ),
    ] {
        let csv = run(flags, readings).succeeds();
        assert_eq!(
            csv,
            format!("frame,steps,alpha,delta_ns,dropped_ns\n{rows}")
        );
    }
    assert!(example.0.read("plot.svg").starts_with("<svg"));

    run("--rate 60", "1\n2.5\n").fails_with(1, "line 2");
    run("--rate 0", "").fails_with(2, "--rate 0");
    run("--rate 60 --smoth 4", "").fails_with(2, "--smoth");
}

fn reads_frame_times(example: &Example) {
    let text = "\u{FEFF}16.6\r\n\r\n 33\r\n0.000001";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [text.as_bytes(), &utf16] {
        assert_eq!(example.deltas("--ms", saved).0, [16_600_000, 33_000_000, 1]);
    }
    example.run("--ms", "16.6\n-1\n").fails_with(1, "line 2");
    example.run("--ms", "NaN\n").fails_with(1, "line 1");
    example.run("", "16.6\n").fails_with(2, "or --ms, unless");
    example.run("--ms --hz 1000", "").fails_with(2, "not both");
    example.run("--ms=1", "").fails_with(2, "takes no value");
}

fn scores_each_presentmon_layout(example: &Example) {
    for columns in [
        "Dropped,msBetweenPresents,msBetweenDisplayChange",
        "SyncInterval,FrameTime,DisplayedTime",
        "SyncInterval,MsBetweenPresents,MsBetweenDisplayChange",
    ] {
        let header = format!("Application,ProcessID,SwapChainAddress,{columns}");
        let log = log(&header, "\"Run, Jump.exe\",7,0xA0,0,{},20.0000");
        let (raw, report) = example.deltas("", &log);
        assert_eq!(raw, [20_900_000, 19_100_000, 20_000_000].repeat(100));
        assert!(report.contains("µs before"), "{report}");

        let (paced, report) = example.deltas("--pace --svg plot.svg", &log);
        assert!(paced[100..].iter().all(|it| it.abs_diff(20_000_000) < 2000));
        // Two frames in three are 900 µs off. The second layout can't score its last one.
        let mean = if columns.contains("FrameTime") {
            603
        } else {
            600
        };
        let expected = format!("after the first 60: {mean} µs before, 0 µs after");
        assert!(report.contains(&expected), "{report}");
        assert!(example.0.read("plot.svg").contains("animation error"));
    }
}

fn runs_the_game_loop(example: &Example) {
    let clock = ManualClock::new(hz!(32_768));
    let mut game = GameLoop::new(&clock, hz!(50));
    let (mut readings, mut expected) = (String::from("0\n"), Vec::new());
    for number in 1..400_u64 {
        let reading = number * 655 + number * number % 31 + 20_000 * u64::from(number >= 300);
        readings += &format!("{}\n", reading & 0xFFFF);
        clock.set_ticks(reading);
        let frame = game.tick();
        let (steps, delta) = (game.take_steps(), frame.game.span().as_nanos());
        let dropped = game.dropped().as_nanos() * u64::from(number == 300);
        expected.push(format!(
            "{number},{steps},{:.6},{delta},{dropped}",
            frame.alpha
        ));
    }
    let csv = example
        .run("--pace --hz 32768 --bits 16", readings)
        .succeeds();
    assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), expected);

    let stall = "msBetweenPresents,msBetweenDisplayChange\n400,400\n";
    let (deltas, report) = example.deltas("--pace", stall);
    assert!(
        deltas == [250_000_000] && report.contains("the clamp"),
        "{report}"
    );
    assert_eq!(
        example.deltas("--pace --max-delta-ms 500", stall).0,
        [400_000_000]
    );
    example
        .run("--pace --smooth 2", stall)
        .fails_with(2, "has no --smooth");
}

/// Frames start at 0, 10, 20 and 31 ms. The third is dropped, and the others are 10 and 20 ms apart.
fn follows_dropped_frames(example: &Example) {
    for (log, frames, mean) in [
        (
            "msBetweenPresents,msBetweenDisplayChange\n9,9\n10,10\n10,0\n11,20\n",
            2,
            500,
        ),
        (
            "MsBetweenPresents,MsBetweenDisplayChange\n9,9\n10,10\n10,NA\n11,20\n",
            2,
            500,
        ),
        (
            "FrameTime,DisplayedTime\n9,9\n10,10\n10,20\n11,NA\n5,5\n",
            2,
            500,
        ),
    ] {
        let report = example.deltas("", log).1;
        let expected = format!("{frames} frames in all: {mean} µs before");
        assert!(report.contains(&expected), "{report}");
    }
}

fn chooses_a_swap_chain(example: &Example) {
    let log = "Application,ProcessID,SwapChainAddress,msBetweenPresents\n\
               dwm.exe,4,0x00A0,1\ngame.exe,5,0x00A0,2\ndwm.exe,4,0x00B0,3\ngame.exe,5,0x00A0,4\n";
    example
        .run("", log)
        .fails_with(1, "2  game.exe 5 0x00A0, 2 frames");
    for choice in ["2", "Game.exe"] {
        let deltas = example.deltas(&format!("--swap-chain {choice}"), log).0;
        assert_eq!(deltas, [2_000_000, 4_000_000]);
    }
    assert_eq!(example.deltas("--swap-chain 0xb0", log).0, [3_000_000]);
    example
        .run("--swap-chain dwm.exe", log)
        .fails_with(1, "has several");
    example
        .run("--swap-chain 4", log)
        .fails_with(1, "no swap chain `4`");
}

fn reads_mangohud(example: &Example) {
    let opening = "os,cpu,gpu,ram,kernel,driver,cpuscheduler\nLinux,A CPU,,16384,6.1,Mesa,\n\
                   fps,frametime,cpu_load,elapsed\n";
    let log = format!("{opening}62.5,16,3,16000000\n{opening}50,20,3,36000000\n50,2");
    let (deltas, report) = example.deltas("", &log);
    assert_eq!(deltas, [16_000_000, 20_000_000]);
    assert_eq!(
        report,
        "warning: line 9: it was cut short, and is left out\n"
    );

    let sampled_in_micros = format!("{opening}60,16000,3,0\n60,17000,3,100000000\n");
    let (deltas, report) = example.deltas("", sampled_in_micros);
    assert_eq!(deltas, [16_000_000, 17_000_000]);
    assert!(report.contains("log_interval"), "{report}");
}

fn reads_fraps(example: &Example) {
    let log = "Frame, Time (ms)\r\n    1,     0.000\r\n    2,    16.650\r\n    3,    50.001\r\n";
    let saved_again = log.replace(',', ";").replace('.', ",");
    for (flags, log) in [("", log), ("--ms", log), ("", &saved_again)] {
        assert_eq!(example.deltas(flags, log).0, [16_650_000, 33_351_000]);
    }
    example
        .run("", log.replace("50.001", "16.001"))
        .fails_with(1, "line 4: the time doesn't run on");
}

fn refuses_afterburner(example: &Example) {
    let rows = [
        ("00", "Hardware monitoring log v1.6 "),
        ("02", "Framerate           ,Frametime           "),
        ("80", "60.000              ,16.700              "),
    ];
    let log = rows.map(|(kind, rest)| format!("{kind}, 01-02-2025 10:00:00, {rest}\r\n"));
    example
        .run("", log.concat())
        .fails_with(1, "has samples and not frames");
}

fn refuses_a_damaged_log(example: &Example) {
    for (rows, cause) in [
        ("60,16\n60\n60,16\n", "line 3: it has 1 fields"),
        ("60,16\n60,soon\n", "line 3: in the column frametime"),
        ("", "no frames"),
    ] {
        let outcome = example.run("", format!("fps,frametime\n{rows}"));
        outcome.fails_with(1, cause);
        assert_eq!(outcome.stdout, "");
    }
}

/// The position comes from the columns `steps` and `alpha`, on frames that no pacer makes even.
fn scores_what_is_drawn(example: &Example) {
    let lengths = (0..200_u32).map(|it| f64::from(19_000 + it * it * 7919 % 2001) / 1e3);
    let rows: String = lengths.map(|it| format!("{it},20\n")).collect();
    let outcome = example.run(
        "--pace",
        format!("msBetweenPresents,msBetweenDisplayChange\n{rows}"),
    );
    let (report, csv) = (outcome.stderr.clone(), outcome.succeeds());
    let column = |index| {
        let rows = csv.lines().skip(1);
        rows.map(move |row| row.split(',').nth(index).unwrap().parse::<f64>().unwrap())
    };
    let moves = column(1).zip(column(2)).skip(1).zip(column(2));
    let errors =
        moves.map(|((steps, alpha), before)| (steps + alpha - before - 1.0).abs() * 20_000.0);
    let expected = errors.sum::<f64>() / 199.0;
    let after: f64 = report
        .split("before, ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert!((after - expected).abs() < 0.6, "{expected} in {report}");
}

fn reports_cut_time_apart(example: &Example) {
    let log = "msBetweenPresents,msBetweenDisplayChange\n20,20\n400,400\n20,20\n";
    for (flags, cut) in [
        ("--pace", 150),
        ("--max-delta-ms 100", 300),
        ("--max-steps 2", 360),
    ] {
        let report = example.deltas(flags, log).1;
        assert!(report.contains("0 µs before, 0 µs after"), "{report}");
        assert!(
            report.contains(&format!("error: {cut}.000 ms, in 1 of 3 frames")),
            "{report}"
        );
    }
}

const PRESENT_COLUMNS: &str = "MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI";

/// Presents are made at 0, 20, 41, 80, 100 and 120 ms, and return at 1, 21, 43.5, 81, 101 and 121.
/// Each return is the next frame's reading, so frames 3 to 6 move by 20, 22.5, 37.5 and 20 ms. They
/// follow the frame before by 20, 20, 40 and 20 ms, so two in four are 2.5 ms off.
const PRESENTS: [[&str; 3]; 6] = [
    ["20", "20", "1"],
    ["20", "20", "1"],
    ["21", "20", "2.5"],
    ["39", "20", "1"],
    ["20", "40", "1"],
    ["20", "20", "1"],
];

fn presents(row: impl Fn(String) -> String) -> String {
    PRESENTS.map(|it| row(it.join(",")) + "\r\n").concat()
}

#[track_caller]
fn assert_has_the_presents(example: &Example, flags: &str, log: &str) {
    let (deltas, report) = example.deltas(flags, log);
    assert_eq!(
        deltas,
        [200, 200, 225, 375, 200, 200].map(|it| it * 100_000)
    );
    let expected = "4 frames in all: 1250 µs before, 1250 µs after";
    assert!(report.contains(expected), "{report}");
}

fn pairs_a_reading_with_the_next_flip(example: &Example) {
    let log = format!("{PRESENT_COLUMNS}\n{}", presents(|it| it));
    assert_has_the_presents(example, "", &log);
    let second_layout = "FrameTime,DisplayedTime\n20,20\n20,20\n22.5,20\n37.5,40\n20,20\n20,20\n";
    assert_has_the_presents(example, "", second_layout);

    // These presents return at 9, 3 and 12 ms, as those of two threads may.
    let crossed = format!("{PRESENT_COLUMNS}\n5,5,9\n2,5,1\n9,5,1\n");
    assert_eq!(example.deltas("", crossed).0, [5_000_000, 0, 3_000_000]);
}

fn reads_negative_intervals(example: &Example) {
    let log = |gap| format!("{PRESENT_COLUMNS}\n10,10,0\n10,10,0\n10,{gap},0\n10,10,0\n");
    // 2⁶⁴ units of 100 ns are 1844674407370955.1616 ms. One frame in two is then 12.6616 ms off.
    for (gap, expected) in [
        ("1844674407370952.500", "2 frames in all: 6331 µs before"),
        ("-2.6616", "2 frames in all: 6331 µs before"),
        ("1.84467E+15", "1 frames in all: 0 µs before"),
    ] {
        let report = example.deltas("", log(gap)).1;
        assert!(report.contains(expected), "{report}");
    }
    example
        .run("", log("1e12"))
        .fails_with(1, "line 4: in the column msbetweendisplaychange");
}

fn reads_ocat_and_capframex(example: &Example) {
    let rows = presents(|it| format!("game.exe,{it}"));
    let with_machine = rows.replacen("\r\n", ",\"Boards, Inc.\",A GPU\r\n", 1);
    let ocat = format!("Application,{PRESENT_COLUMNS},Motherboard,GPU,Comment\n{with_machine}");
    assert_has_the_presents(example, "", &ocat);
    assert_has_the_presents(example, "", ocat.trim_end());

    let notes = "//Comment=One, and \"another\n".repeat(17);
    assert_has_the_presents(
        example,
        "",
        &format!("{notes}Application,{PRESENT_COLUMNS}\n{rows}"),
    );
}

fn reads_capframex_json(example: &Example) {
    let list = |column: usize| PRESENTS.map(|it| it[column]).join(",");
    let lists = PRESENT_COLUMNS.split(',').enumerate();
    let lists: String = lists
        .map(|(column, name)| format!("\"{name}\":[{}],", list(column)))
        .collect();
    let (info, comment) = (r#""ProcessName":"game.exe""#, "long ".repeat(1000));
    let run = format!(r#"{{"CaptureData":{{{lists}"VSync":null}}}}"#);
    let json =
        |runs: &str| format!(r#"{{"Info":{{{info},"Comment":"{comment}"}},"Runs":[{runs}]}}"#);
    assert_has_the_presents(example, "--swap-chain game.exe", &json(&run));

    let two = json(&format!(
        r#"{run},{{"CaptureData":{{"MsBetweenPresents":[7]}}}}"#
    ));
    assert_has_the_presents(example, "", &two);
    assert_eq!(example.deltas("--swap-chain 2", &two).0, [7_000_000]);

    for (from, to, cause) in [
        (
            "39",
            "true",
            "Runs[0].CaptureData, frame 4: in the column msbetweenpresents",
        ),
        ("2.5,", "", "MsInPresentAPI has 5 values for 6 frames"),
        ("Runs", "Laps", "there is no list MsBetweenPresents"),
        ("null}", "", "at line 1 column"),
    ] {
        example
            .run("", json(&run).replace(from, to))
            .fails_with(1, cause);
    }
}

fn reads_a_log_that_was_saved_again(example: &Example) {
    let log = format!("{PRESENT_COLUMNS}\r\n{},,\r\n", presents(|it| it));
    for (separator, point) in [(";", "."), (";", ","), ("\t", "."), ("\t", ",")] {
        assert_has_the_presents(
            example,
            "",
            &log.replace(',', separator).replace('.', point),
        );
    }
    assert_has_the_presents(example, "", &log.replace("2.5", "\"2,5\""));
    example
        .run("", log.replace('.', ","))
        .fails_with(1, "line 4: it has 4 fields");
}
