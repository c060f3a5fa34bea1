//! The tick counter, as a game loop uses it.

use core::fmt::Write;
use core::iter;

use dusk_time::{GameLoop, Span, TickSource, Ticks, Time, hz};

use crate::Probe;

impl<C: TickSource + Copy> Probe<C> {
    /// A loop that steps at 60 Hz and is paced by the display, beside one that steps at the
    /// rate which the platform reports.
    pub fn frame_loop(&self, out: &mut impl Write, frames: u32, mut wait_for_frame: impl FnMut()) {
        let mut time = Time::dynamic_with(self.clock).with_step(hz!(60));
        let refresh = self.clock.refresh_rate();
        let mut game = refresh.map(|rate| GameLoop::new(self.clock, rate));
        // The first wait may begin inside a vertical blank, and end early.
        wait_for_frame();
        next_frame(&mut time, &mut wait_for_frame);
        let start = time.dynamic_time();
        let (mut steps, mut length) = (0, Ticks::ZERO);
        let mut uneven = 0;
        for frame in 1..=frames {
            steps += next_frame(&mut time, &mut wait_for_frame);
            if let Some(game) = &mut game {
                game.tick();
                uneven += u32::from(game.take_steps() != 1 && frame >= 3);
            }
            length += time.frame();
        }
        if let Some(rate) = refresh {
            self.figure(out, "refresh_numerator", rate.numerator());
            self.figure(out, "refresh_denominator", rate.denominator());
            self.figure(out, "uneven_frames", uneven);
        }
        self.figure(out, "frames", frames);
        self.figure(out, "steps", steps);
        let ticks = self.clock.tick_rate().map_or(0, |it| length / it.period());
        self.figure(out, "ticks", ticks);
        self.figure(out, "nanos", (time.dynamic_time() - start).as_nanos());
    }

    /// A second of short frames with the default step. `reference` is another clock, in nanoseconds.
    pub fn real_time_loop(&self, out: &mut impl Write, reference: impl Fn() -> u64) {
        let (mut updates, mut steps, mut overrun) = (0_u64, 0_u64, 0);
        let before_first = reference();
        let mut time = Time::dynamic_with(self.clock);
        let after_first = reference();
        let mut before_last = after_first;
        while before_last - after_first < 1_000_000_000 {
            self.clock.sleep(Span::from_millis(2));
            before_last = reference();
            time.update();
            updates += 1;
            steps += u64::from(!time.dynamic_update());
            overrun += time
                .dynamic_delta()
                .as_nanos()
                .saturating_sub(time.delta().as_nanos());
        }
        let after_last = reference();
        self.figure(out, "nanos", time.dynamic_time().as_nanos());
        self.figure(out, "inner_nanos", before_last - after_first);
        self.figure(out, "outer_nanos", after_last - before_first);
        self.figure(out, "overrun_nanos", overrun);
        self.figure(out, "updates", updates);
        self.figure(out, "steps", steps);
    }

    /// How long a sleep of 50 ms takes.
    pub fn sleep(&self, out: &mut impl Write) {
        let mut time = Time::dynamic_with(self.clock);
        self.clock.sleep(Span::from_millis(50));
        time.update();
        self.figure(out, "slept_nanos", time.dynamic_delta().as_nanos());
    }

    /// How long a frame seems if another clock is made in it, which must leave the counter alone.
    pub fn second_clock(&self, out: &mut impl Write, mut wait_for_frame: impl FnMut()) {
        let mut time = Time::dynamic_with(self.clock);
        next_frame(&mut time, &mut wait_for_frame);
        next_frame(&mut time, &mut || {
            let _ = Time::dynamic_with(self.clock);
            wait_for_frame();
        });
        self.figure(out, "restart_nanos", time.dynamic_delta().as_nanos());
    }

    /// The hook's readings as they come, without end.
    pub fn raw_ticks(&self) -> impl Iterator<Item = i64> {
        self.clock.start().expect("the counter starts");
        iter::repeat_with(|| self.clock.ticks().expect("the counter gives a reading") as i64)
    }
}

/// Never inlined, so that every reading comes the same number of cycles after its frame starts.
#[inline(never)]
fn next_frame(time: &mut Time<impl TickSource>, wait_for_frame: &mut impl FnMut()) -> u32 {
    wait_for_frame();
    let steps = time.update_multi(8);
    assert!(!time.clock_failed(), "a counter reading failed");
    steps
}
