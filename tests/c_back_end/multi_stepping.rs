//! The Dusk files' multi-stepping, alpha and exact time, against `Time`.

use std::fmt::Write;

use dusk_time::{ManualClock, Rate, Time};
use dusk_time_codegen::Spec;

use super::differential::Random;
use super::project::{DYNAMIC, Project};
use super::tools;

/// Each frame is its ticks and a cap on its steps. A cap of 1 stands for `timeUpdate`.
const MAIN: &str = r#"
    #include <inttypes.h>
    #include <stdio.h>
    #include "time/time.h"
    static uint64_t now;
    uint64_t ReadTicks(void) { return now; }
    static const uint64_t frames[][2] = {FRAMES};
    int main(void) {
        for (size_t at = 0; at < sizeof frames / sizeof *frames; at++) {
            const uint64_t before = timeGetSteps();
            now += frames[at][0];
            if (frames[at][1] == 1) timeUpdate();
            else if (timeUpdateMulti((uint32_t)frames[at][1]) != timeGetSteps() - before) return 1;
            printf("%" PRIu64 " %" PRIu64 " %" PRIu64 " %d %.5f\n", timeGetSteps(), timeGetNanoseconds(),
                   timeGetDynamicNanoseconds(), TIME.dynamicUpdate, (double)timeGetAlpha());
        }
        return 0;
    }
"#;

/// Returns the steps at the end.
fn compare(hertz: u64, [step_numerator, step_denominator]: [u64; 2], frames: &[[u64; 2]]) -> u64 {
    let toml =
        format!("platform.box.tick = {{ call = 'ReadTicks', returns = 'u64', hz = {hertz} }}");
    let project = Project::new(&Spec::text("spec.toml", &toml), "box");
    let mut table = "{0, 0}".to_owned();
    frames
        .iter()
        .for_each(|[ticks, cap]| write!(table, ", {{{ticks}u, {cap}}}").unwrap());
    let mut compiler = project.c99("cc");
    compiler.arg(DYNAMIC).args(tools::sanitizers());
    compiler.arg(format!("-DDUSK_TIME_STEP_NUMERATOR={step_numerator}"));
    compiler.arg(format!("-DDUSK_TIME_STEP_DENOMINATOR={step_denominator}"));
    let output = project.run_main(&mut compiler, &MAIN.replace("FRAMES", &table));
    assert_eq!(output.lines().count(), frames.len() + 1);

    let clock = ManualClock::new(Rate::new(hertz, 1).unwrap());
    let step = Rate::new(step_denominator, step_numerator).unwrap();
    let (mut time, mut now) = (Time::dynamic_with(&clock).with_step(step), 0);
    for (&[ticks, cap], line) in frames.iter().zip(output.lines().skip(1)) {
        now += ticks;
        clock.set_ticks(now);
        match cap {
            1 => time.update(),
            _ => _ = time.update_multi(cap as u32),
        }
        let [game, real] = [time.time(), time.dynamic_time()].map(|it| it.as_nanos());
        let between = u8::from(time.dynamic_update());
        let (exact, alpha) = line.rsplit_once(' ').unwrap();
        assert_eq!(
            exact,
            format!("{} {game} {real} {between}", time.step_count())
        );
        assert!(
            (alpha.parse::<f32>().unwrap() - time.alpha()).abs() < 0.00003,
            "{line}"
        );
    }
    time.step_count()
}

#[test]
fn slow_frames_run_at_full_speed() {
    for frame_rate in [50, 30, 20] {
        let frames = vec![[3000 / frame_rate, 8]; 10 * frame_rate as usize];
        assert_eq!(compare(3000, [1, 60], &frames), 600);
    }
}

#[test]
fn any_frames_agree_with_rust_for_months() {
    let random = &mut Random::seeded();
    for (hertz, step) in [
        (1000, [16, 1000]),
        (33_513_982, [1001, 60_000]),
        (10_000_000_000, [99_999_989, 9_999_999_967]),
    ] {
        let frames = Vec::from_iter((0..400).map(|_| {
            let longest = random.pick(&[hertz / 30, hertz / 30, hertz, 86_400 * hertz]);
            [
                random.below(longest),
                random.pick(&[0, 1, 1, 8, u32::MAX.into()]),
            ]
        }));
        assert!(compare(hertz, step, &frames) > 73 * 3600 * 60);
    }
}
