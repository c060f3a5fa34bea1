//! The getters and `timeEpochFormat`, on hand-built epochs.

use dusk_time::Epoch;

use super::differential::Random;
use super::driver::{Driver, Formatted, Script};
use super::project::{Project, fixture};
use super::tools;

const FIRST_SECOND: i64 = -377_705_116_800;
const END_SECOND: i64 = 253_402_300_800;

fn driver() -> Driver {
    Driver::scripted("millis64", &["-O1"])
}

#[test]
fn agrees_with_strftime() {
    let project = Project::built_in("linux");
    let mut compiler = project.c99("cc");
    compiler.args(["-O2", "src/dusk/time/timeepoch.c"]);
    compiler.arg(fixture("programs/strftime.c"));
    assert_eq!(project.build_and_run(&mut compiler), "agrees\n");
}

#[test]
fn agrees_with_rust_on_any_pattern_and_buffer() {
    let pieces = [
        "%Y", "%m", "%d", "%H", "%M", "%S", "%F", "%T", "%z", "%%", "%", "%q", "-", " ", "Y", "é",
        "年", "%Y-%m", "%Y-%m-%d", "%H:%M", "%H:%M:%S",
    ];
    let mut random = Random::seeded();
    let (mut script, mut expected) = (Script::default(), Vec::new());
    for _ in 0..20_000 {
        let local = FIRST_SECOND + random.below((END_SECOND - FIRST_SECOND) as u64) as i64;
        let zone = random.below(2 * 93_599 + 1) as i32 - 93_599;
        let pattern: String = (0..random.below(7)).map(|_| random.pick(&pieces)).collect();
        let epoch = Epoch::from_local(local, 0).and_then(|it| it.with_zone(zone));
        let epoch = epoch.unwrap();

        let text = epoch.format(&pattern).to_string();
        let any_size = random.below(30) as usize;
        let size = random.pick(&[text.len(), text.len() + 1, any_size]);
        script.format(local as f64 + 0.75, zone.into(), &pattern, size);
        let text = if text.len() < size { text } else { "".into() };
        let date = epoch.date_time();
        let [month, day, hours, minutes, seconds] =
            [date.month, date.day, date.hours, date.minutes, date.seconds].map(i32::from);
        expected.push(Formatted {
            valid: true,
            fields: [date.year, month, day, hours, minutes, seconds],
            length: text.len(),
            text,
        });
    }
    let results = driver().formatted(&script);
    assert_eq!(results.len(), expected.len());
    for (c, rust) in results.iter().zip(&expected) {
        assert_eq!(c, rust);
    }
}

#[test]
fn edges_of_buffers_patterns_and_doubles() {
    let (first, end) = (FIRST_SECOND as f64, END_SECOND as f64);
    let full = "%Y-%m-%d %H:%M:%S";
    let cases = [
        (1.7e9, 0.0, full, 20, "2023-11-14 22:13:20"),
        (1.7e9, 0.0, full, 19, ""),
        (1.7e9, 0.0, full, 1, ""),
        (1.7e9, 0.0, full, 0, ""),
        (1.7e9, 0.0, "%H%", 4, "22%"),
        (1.7e9, 0.0, "%%Y %q", 6, "%Y %q"),
        (1.7e9, 0.0, "%Y年%é", 11, "2023年%é"),
        (1.7e9, 0.0, "%Y年", 7, ""),
        (-0.5, 0.0, full, 32, "1969-12-31 23:59:59"),
        (-5e-324, 0.0, full, 32, "1969-12-31 23:59:59"),
        (-0.0, 0.0, full, 32, "1970-01-01 00:00:00"),
        (first, 0.0, full, 32, "-9999-01-01 00:00:00"),
        (-62_167_219_200.0, 0.0, "%F", 32, "0000-01-01"),
        (end.next_down(), 0.0, full, 32, "9999-12-31 23:59:59"),
        (0.0, -12_600.0, "%z", 6, "-0330"),
        (0.0, f64::NAN, "%z", 6, "+0000"),
        (0.0, 1e300, "%z", 6, "+0000"),
    ];
    let mut script = Script::default();
    for (time, zone, pattern, size, _) in cases {
        script.format(time, zone, pattern, size);
    }
    let driver = driver();
    let results = driver.formatted(&script).into_iter();
    let results: Vec<_> = results.map(|it| (it.length, it.text)).collect();
    assert_eq!(results, cases.map(|case| (case.4.len(), case.4.to_owned())));

    let (infinity, edge) = (f64::INFINITY, i64::MAX as f64);
    let invalid = [
        f64::NAN,
        infinity,
        -infinity,
        1e300,
        edge,
        -edge,
        end,
        first.next_down(),
    ];
    let mut script = Script::default();
    for time in invalid {
        script.format(time, 0.0, full, 32);
    }
    let nothing = || Formatted {
        valid: false,
        fields: [0; 6],
        length: 0,
        text: String::new(),
    };
    assert_eq!(driver.formatted(&script), invalid.map(|_| nothing()));
}

#[test]
fn a_failed_clock_is_seen_under_fast_math() {
    let project = Project::built_in("gba");
    let main = r#"
        #include <stdio.h>
        #include "time/time.h"
        int main(void) {
            const dusktimeepoch_t epoch = timeGetEpoch();
            char text[8] = "stale";
            const size_t length = timeEpochFormat(epoch, "%Y", text, sizeof text);
            printf("%d %d %zu [%s]", timeEpochIsValid(epoch), timeEpochGetYear(epoch), length, text);
            return 0;
        }
"#;
    for compiler in tools::c_compilers() {
        let mut compiler = project.c99(compiler);
        // Newer Clangs warn that timeGetReal names NAN.
        compiler.args(["-O2", "-ffast-math", "-Wno-error"]);
        assert_eq!(project.run_main(&mut compiler, main), "0 0 0 []");
    }
}
