//! The header's loop, against `GameLoop`.

use dusk_time::save::Save;
use dusk_time::{Frame, GameLoop, GameTime, Rate, Scale, Span, Ticks};

use super::Installed;
use super::harness::Script;
use super::machine::{Machine, Setting::*};
use super::saves::{self, Part};
use crate::c_back_end::differential::Random;

/// A counter's terms and its width.
const COUNTERS: &[[u64; 3]] = &[
    [1_000_000_000, 1, 64],
    [16_777_216, 1, 32],
    [33_513_982, 1, 32],
    [81_000_000, 2, 64],
    [1000, 1, 32],
    [1_193_182, 1, 24],
    [60_000, 1001, 16],
    [9_999_999_967, 999_983, 40],
];

const RATES: &[[u64; 2]] = &[
    [60, 1],
    [120, 2],
    [60_000, 1001],
    [30, 1],
    [20, 1],
    [240, 1],
    [33_513_982, 560_190],
    [1, 7],
    [4_294_967_295, 1],
];

/// A loop in Rust, and the script that does the same to one in C.
pub struct Twins<'a, 'b, const PACED: bool> {
    pub script: &'b mut Script<'a>,
    pub game: GameLoop<&'a Machine, PACED>,
}

impl<'a, 'b> Twins<'a, 'b, false> {
    pub fn unpaced(script: &'b mut Script<'a>, [above, below]: [u64; 2]) -> Self {
        let game = GameLoop::unpaced(script.machine, Rate::new(above, below).unwrap());
        let started = script.machine.get(Numerator) != 0;
        script
            .call("init", &[above, below])
            .expect(u8::from(started));
        Self { script, game }
    }
}

impl<'a, 'b> Twins<'a, 'b, true> {
    pub fn paced(script: &'b mut Script<'a>, [above, below]: [u64; 2]) -> Self {
        let game = GameLoop::new(script.machine, Rate::new(above, below).unwrap());
        script.call("paced", &[above, below]).expect(1);
        Self { script, game }
    }
}

pub fn set_counter(script: &mut Script, [numerator, denominator, bits]: [u64; 3]) {
    for setting in [
        CountPerRead,
        CountPerSleep,
        ReadFails,
        CanStop,
        RefreshNumerator,
    ] {
        script.set(setting, 0);
    }
    script
        .set(Numerator, numerator)
        .set(Denominator, denominator)
        .set(Bits, bits);
}

impl<const PACED: bool> Twins<'_, '_, PACED> {
    fn ticks_in(&self, nanos: u64) -> u64 {
        let [above, below] =
            [Numerator, Denominator].map(|it| u128::from(self.script.machine.get(it)));
        (u128::from(nanos) * above / below / 1_000_000_000) as u64
    }

    pub fn pass(&mut self, nanos: u64) {
        let count = self
            .script
            .machine
            .get(Count)
            .wrapping_add(self.ticks_in(nanos));
        self.script.set(Count, count);
    }

    /// Takes the frame's steps too, and returns its game time.
    pub fn frame(&mut self) -> Ticks {
        let frame = self.start_frame();
        self.take_all();
        frame
    }

    fn take_all(&mut self) {
        self.script.call("take", &[]).expect(self.game.take_steps());
    }

    fn start_frame(&mut self) -> Ticks {
        let frame = self.game.tick();
        self.script.call("frame", &[]);
        self.expect(frame)
    }

    fn poll(&mut self) {
        self.script.call("poll", &[]);
        if let Some(frame) = self.game.poll() {
            self.expect(frame);
        }
    }

    fn expect(&mut self, frame: Frame) -> Ticks {
        let game = &self.game;
        let refresh = game
            .refresh_rate()
            .map_or(Span::ZERO, |it| it.period().span());
        let [count, slept, starts] = [Count, Slept, Starts].map(|it| self.script.machine.get(it));
        let figures = [
            game.scale().numerator().into(),
            game.scale().denominator().into(),
            game.display_lock().map_or(0, Scale::numerator).into(),
            game.display_lock().map_or(0, Scale::denominator).into(),
            game.alpha_q16().into(),
            frame.real.span().as_nanos(),
            frame.game.span().as_nanos(),
            game.step_count(),
            game.elapsed().as_nanos(),
            game.dropped().as_nanos(),
            refresh.as_nanos(),
            game.is_paused().into(),
            game.clock_failed().into(),
            count,
            slept,
            starts,
        ];
        let line = figures.map(|it: u64| it.to_string()).join(" ");
        self.script.expect(line);
        frame.game
    }

    /// Does one of the things that a player or a game might.
    pub fn control(&mut self, random: &mut Random) {
        let (game, script) = (&mut self.game, &mut *self.script);
        match random.below(14) {
            0..3 => {
                let any = [0; 2].map(|_| random.below(1_000_100) >> random.below(20));
                let terms = random.pick(&[[1, 1], [3, 3], [1, 4], [2, 1], any, any]);
                let scale =
                    Scale::new(terms[0] as u32, terms[1] as u32).map(|it| game.set_scale(it));
                script.call("scale", &terms).expect(u8::from(scale.is_ok()));
            }
            3 | 4 => {
                let paused = random.below(3) == 0;
                game.set_paused(paused);
                script.call("pause", &[paused.into()]);
            }
            5 => {
                game.single_step();
                script.call("single", &[]);
            }
            6 => {
                let known = random.pick(RATES);
                let terms = random.pick(&[known, known, [0, 1]]);
                let rate = Rate::new(terms[0], terms[1]).map(|it| game.set_step_rate(it));
                script.call("rate", &terms).expect(u8::from(rate.is_ok()));
            }
            7 => {
                game.resync();
                script.call("resync", &[]);
            }
            8 => _ = script.call("stamp", &[]).expect(game.real_now().as_nanos()),
            9 => {
                let (small, large) = (random.below(1_000_000), random.any_size());
                let count = random.pick(&[small, small, small, large, u64::MAX]);
                let (now, wait) = (
                    script.machine.get(Count),
                    random.below(2) * random.below(1 << 26),
                );
                script.set(Count, now.wrapping_add(wait));
                game.set_step_count(count);
                script.call("count", &[count]);
            }
            10 => {
                let most = random.pick(&[0, 1, 3, u32::MAX, u32::MAX, u32::MAX]);
                game.set_max_steps(most);
                script.call("most", &[most.into()]);
            }
            11 => {
                let is_on = random.below(3) != 0;
                game.set_display_lock(is_on);
                script.call("lock", &[is_on.into()]);
            }
            12 => {
                let wait = game.until_next_step().unwrap_or(Span::MAX);
                script.call("await", &[]).expect(wait.as_nanos());
            }
            _ => {
                let millis = random.pick(&[0, 50, 250, 9000, u32::MAX.into()]);
                game.set_longest_frame(Span::from_millis(millis));
                script.call("longest", &[millis]);
            }
        }
        saves::compare(script, Part::Loop, game.game_time());
    }

    /// Frames on a display, which are read late, miss refreshes and stall.
    fn watch_a_display(&mut self, random: &mut Random, controls: bool) {
        let refresh = random.pick(&[
            16_666_667, 16_683_333, 8_333_333, 6_944_444, 5_555_556, 33_333_333,
        ]);
        let (lateness, wander) = random.pick(&[
            (1, 1),
            (300_000, 1),
            (1_500_000, 1),
            (1, 3_000_000),
            (6_000_000, 900_000),
        ]);
        // The platform knows the rate, has it a little or far wrong, or doesn't know it.
        let reported = random.pick(&[refresh, refresh, refresh + 17_000, 20_000_000, 100]);
        let numerator = random.pick(&[0, 1_000_000_000, 1_000_000_000]);
        self.script
            .set(RefreshNumerator, numerator)
            .set(RefreshDenominator, reported);
        if random.below(4) == 0 {
            let hertz = self.script.machine.get(Numerator);
            self.script.set(Numerator, hertz - hertz / 143);
            self.game.set_display_lock(true);
            self.script.call("lock", &[1]);
        }
        let (misses, first) = (random.pick(&[4, 30, 1000]), self.script.machine.get(Count));
        let mut flip = 0;
        for _ in 0..random.below(700) {
            flip += refresh + random.below(wander);
            if random.below(misses) == 0 {
                flip += random.pick(&[refresh, refresh, refresh / 2, 3 * refresh, 900_000_000]);
            }
            let worst = if random.below(20) == 0 {
                4 * lateness
            } else {
                lateness
            };
            let count = first.wrapping_add(self.ticks_in(flip + random.below(worst)));
            self.script.set(Count, count);
            self.frame();
            if controls && random.below(40) == 0 {
                self.control(random);
            }
        }
        saves::compare(self.script, Part::Loop, self.game.game_time());
    }

    fn step(&mut self) {
        let line = self.game.next_step().map_or("none".to_owned(), |it| {
            let [time, real, length] =
                [it.time, it.real_time, it.length.span()].map(Span::as_nanos);
            format!("{} {time} {real} {length}", it.number)
        });
        self.script.call("step", &[]).expect(line);
    }

    fn reload(&mut self) {
        let mut bytes = [0; GameTime::BYTES];
        self.game.game_time().save(&mut bytes).unwrap();
        self.game.restore(GameTime::load(&bytes).unwrap());
        self.script
            .call("load", &[Part::Loop as u64])
            .bytes(&bytes)
            .expect("loaded");
    }

    /// A game that takes some of its steps, and is controlled between them.
    fn take_steps(&mut self, random: &mut Random) {
        let longest = random.pick(&[17_000_000, 70_000_000, 2_000_000_000]);
        for _ in 0..80 {
            let nanos = random.below(longest);
            self.pass(nanos);
            match random.below(8) {
                0 => {
                    let frame = self.game.advance(Span::from_nanos(nanos));
                    self.script.call("given", &[0, nanos, 0]);
                    self.expect(frame);
                }
                1 => self.poll(),
                _ => _ = self.start_frame(),
            }
            for _ in 0..random.below(7) {
                match random.below(12) {
                    0 | 1 => self.control(random),
                    2 => self.take_all(),
                    3 => self.reload(),
                    _ => self.step(),
                }
            }
        }
    }

    /// A clock that moves by many frames at a time, and later by fewer.
    fn read_a_coarse_clock(&mut self, random: &mut Random) {
        let (first, mut now) = (self.script.machine.get(Count), 0);
        for _ in 0..3 {
            let tick = random.pick(&[1_000_000_000, 100_000_000, 54_925_000, 15_625_000]);
            let frame = random.pick(&[20_060_000, 16_666_667, 6_944_444]);
            for _ in 0..random.below(400) {
                now += frame + 400_000_000 * u64::from(random.below(300) == 0);
                self.script
                    .set(Count, first.wrapping_add(self.ticks_in(now - now % tick)));
                self.frame();
            }
            self.control(random);
        }
    }

    /// Readings that jump, step back, stand still and fail.
    fn misbehave(&mut self, random: &mut Random) {
        for _ in 0..60 {
            let (now, back) = (self.script.machine.get(Count), random.below(40));
            match random.below(8) {
                0 => _ = self.script.set(Count, now.wrapping_add(random.any_size())),
                1 => _ = self.script.set(Count, now.wrapping_sub(back)),
                2 => _ = self.script.set(ReadFails, u64::from(random.below(3) == 0)),
                3 => _ = self.script.set(CanStop, random.below(2)),
                4 => self.control(random),
                5 => {}
                _ => self.pass(random.below(400_000_000)),
            }
            self.frame();
        }
    }

    /// Callbacks on a display's beat, which now and then is broken.
    fn poll_on_a_beat(&mut self, random: &mut Random) {
        let terms = random.pick(&[[60, 1], [30, 1], [144, 1], [1, 1]]);
        self.game.set_frame_cap(Rate::new(terms[0], terms[1]).ok());
        self.script.call("cap", &terms).expect(1);
        let refresh = random.pick(&[16_683_333, 8_341_667, 6_944_444]);
        for _ in 0..300 {
            let stray = if random.below(30) == 0 {
                40_000_000
            } else {
                500_000
            };
            self.pass(refresh - 250_000 + random.below(stray));
            self.poll();
        }
    }

    fn keep_to_a_cap(&mut self, random: &mut Random) {
        let per_read = self.ticks_in(300_000).max(1);
        self.script.set(CountPerRead, per_read);
        for _ in 0..4 {
            let terms = random.pick(&[[60, 1], [288, 2], [60_000, 1001], [3, 1], [0, 1]]);
            self.game.set_frame_cap(Rate::new(terms[0], terms[1]).ok());
            self.script.call("cap", &terms).expect(1);
            let (work, sleep) = (
                random.pick(&[1, 5, 25]) * 1_000_000,
                random.pick(&[1, 4, 30, 200]) * 1_000_000,
            );
            for _ in 0..random.below(150) {
                self.pass(random.below(work));
                let slept = self.ticks_in(random.below(sleep));
                self.script.set(CountPerSleep, slept);
                if random.below(8) == 0 {
                    let wait = self.game.until_next_frame();
                    self.script.call("until", &[]).expect(wait.as_nanos());
                }
                match random.below(3) {
                    0 => self.poll(),
                    _ => _ = self.frame(),
                }
                if random.below(50) == 0 {
                    self.control(random);
                }
                if random.below(100) == 0 {
                    self.pass(u64::MAX / 4);
                }
            }
        }
    }
}

/// Runs a scene many times, on any counter, with the pacer and without.
macro_rules! in_many_loops {
    ($times:literal, |$twins:ident, $random:ident| $scene:expr) => {
        let (machine, $random) = (Machine::default(), &mut Random::seeded());
        let mut script = Script::new(&machine);
        for _ in 0..$times {
            set_counter(&mut script, $random.pick(COUNTERS));
            let mut $twins = Twins::paced(&mut script, $random.pick(RATES));
            $scene;
            if $random.below(2) == 0 {
                let mut $twins = Twins::unpaced(&mut script, $random.pick(RATES));
                $scene;
            }
        }
        script.compare_with("game.c");
    };
}

#[test]
fn displays_give_the_same_steps_alpha_and_saves() {
    in_many_loops!(80, |twins, random| for controls in [false, true] {
        twins.watch_a_display(random, controls);
    });
}

#[test]
fn steps_have_the_same_numbers_and_times() {
    in_many_loops!(100, |twins, random| twins.take_steps(random));
}

#[test]
fn readings_that_repeat_give_the_same() {
    in_many_loops!(20, |twins, random| twins.read_a_coarse_clock(random));
}

#[test]
fn bad_readings_give_the_same() {
    in_many_loops!(150, |twins, random| twins.misbehave(random));
}

#[test]
fn a_frame_cap_reads_and_sleeps_the_same() {
    in_many_loops!(40, |twins, random| twins.keep_to_a_cap(random));
}

#[test]
fn a_polled_cap_takes_the_same_callbacks() {
    in_many_loops!(30, |twins, random| twins.poll_on_a_beat(random));
}

#[test]
fn a_clock_that_never_starts_or_never_moves_holds_nothing_up() {
    let machine = Machine::default();
    let mut script = Script::new(&machine);
    for counter in [[0, 1, 32], [1000, 1, 32]] {
        set_counter(&mut script, counter);
        let mut twins = Twins::unpaced(&mut script, [60, 1]);
        twins.frame();
        twins.game.set_frame_cap(Rate::new(60, 1).ok());
        twins.script.call("cap", &[60, 1]).expect(1);
        twins.frame();
    }
    script.call("init", &[0, 1]).expect(0).set(Count, 5000);
    let slept = machine.get(Slept);
    script
        .call("frame", &[])
        .expect(format!("1 1 0 0 0 0 0 0 0 0 0 0 1 5000 {slept} 2"));
    script.compare_with("game.c");
}

#[test]
fn without_a_counter_only_given_frames_have_steps() {
    let spec = "[platform.dated]\nreal = { posix = 'CLOCK_REALTIME' }\n";
    let main = r#"
        #define DUSK_TIME_IMPLEMENTATION
        #include "dusk_time.h"
        #include <stdio.h>

        int main(void) {
            for (uint32_t rate = 0; rate <= 60; rate += 60) {
                dusk_loop loop;
                const dusk_status why = rate ? DUSK_MISSING : DUSK_OUT_OF_RANGE;

                if (dusk_loop_init(&loop, rate, 1) != why) return 1;
                dusk_loop_frame(&loop);
                const dusk_length frame = dusk_loop_real_delta(&loop);
                unsigned steps = dusk_loop_take_steps(&loop);
                for (int given = 0; given < 60; given++) {
                    dusk_loop_advance(&loop, dusk_length_from_rate(60, 1));
                    steps += dusk_loop_take_steps(&loop);
                }
                printf("%u %u ", (unsigned)(frame.low | frame.high), steps);
            }
            return 0;
        }
    "#;
    let installed = Installed::from_spec(spec, &["dated"]);
    let lengths = installed.run_main(&mut installed.compiler("cc"), main);
    assert_eq!(lengths, "0 0 0 60 ");
}
