//! Every public path of release 14ea0cd. If this file stops compiling, or warns, a program breaks.

#![deny(warnings)]

use dusk_time::save::Save;
use dusk_time::{
    AfterMiss, AudioClock, BufferTooSmall, Clock, ClockError, DateError, DateNames, DateTime,
    Driver, Epoch, EventHandle, EventQueue, Flow, Formatted, Frame, FrameStats, Game, GameLoop,
    GameTime, Limiter, Listener, LocalTimeline, ManualClock, Pacer, QueueFull, Rate, RealClock,
    Scale, Schedule, SelfCheck, SignedSpan, Smoother, Snap, Span, SpanText, SpikeGuard, Stepper,
    Stopwatch, Task, TickSource, Ticks, Time, Timeline, Timer, ValueError, Waited, Weekday,
    dusk_platform, hz, is_leap_year, replay, save, substeps,
};

dusk_platform!(auto, dynamic, name = C, link = false);

/// Names the functions, constants and variants of each type.
macro_rules! name {
    ($($Type:ty: $($item:ident)+;)+) => { $($(let _ = <$Type>::$item;)+)+ };
}

/// Requires a trait of each type.
macro_rules! implements {
    ($Trait:path: $($Type:ty),+) => {{
        fn check<T: $Trait>() {}
        $(check::<$Type>();)+
    }};
}

#[expect(dead_code, reason = "it only has to compile")]
fn items() {
    name! {
        AudioClock: new with_overrun set_latency seek set_loop elapsed;
        DateError: position;
        DateNames: ENGLISH with_months with_short_months with_weekdays with_short_weekdays
            with_am_pm;
        Driver<C>: new real stepper stepper_mut;
        Epoch: cmp_instant is_same_instant is_before seconds_since duration_since days_since
            local_days midnight add_seconds add_days from_unix from_local from_fields with_zone
            unix_seconds local_seconds subsec_nanos zone_seconds is_local_clock time time_zone
            offset_time date_time year month day hours minutes seconds weekday day_of_year
            is_leap_year format strftime strftime_in;
        EventQueue<u32, 1>: new starting_at post_at post_in cancel now next_due iter len is_empty;
        Formatted: write_to;
        FrameStats<1>: new frame_rate mean worst percentile_99;
        GameLoop<C>: new refresh_rate with_frame_cap set_frame_cap with_longest_frame tick
            until_next_frame resync step set_step_rate step_count alpha_q16 elapsed set_scale scale
            set_paused is_paused single_step dropped game_time restore clock_failed clock;
        GameTime: timeline stepper;
        Limiter<C>: new with_spin with_after_miss wait until_deadline poll resync set_rate;
        LocalTimeline: once looping seek set_reversed set_scale set_paused position progress
            progress_q16 is_finished;
        ManualClock: new with_bits with_read_cost set_ticks set_date set_failing;
        Pacer: new refresh_rate reset;
        replay::Player: open is_finished finish;
        Rate: new from_period from_decimal numerator denominator period as_hz_f64;
        RealClock<C>: new tick resync elapsed failed clock;
        replay::Recorder<C>: new is_full finish;
        Scale: ONE new numerator denominator as_f64;
        Schedule<u32, 1>: new stepper stepper_mut;
        SelfCheck: against_frames against_calendar with_tolerance_ppm with_expected_date;
        SignedSpan: from_nanos as_nanos as_secs_f32 as_secs_f64 abs;
        Smoother<1>: new over debt;
        Snap: new debt;
        Span: play_time lap_time countdown ZERO MAX from_nanos from_micros from_millis from_secs
            try_from_secs_f64 as_nanos as_micros as_millis as_secs as_secs_f32 as_secs_f64
            signed_sub;
        SpanText: with_decimals write_to;
        SpikeGuard: breakpoint dropped;
        Stepper: new with_max_steps set_rate rate step step_count alpha alpha_q16 time leftover
            dropped;
        Stopwatch: new reset set_paused is_paused elapsed;
        Task<u32>: stepped every_frame;
        Ticks: ZERO new from_span count rate span as_secs_f32 as_secs_f64;
        Time<C>: fixed dynamic fixed_with dynamic_with with_step set_step update update_multi resync
            step_rate step step_count delta time stepped dynamic_update dynamic_delta frame
            dynamic_time last_non_dynamic alpha alpha_q16 clock_failed clock;
        Timeline: new starting_at single_step set_scale scale set_paused is_paused elapsed
            elapsed_wrapped difference;
        Timer: after every reset set_paused is_paused is_finished length elapsed remaining progress
            progress_q16;
        GameLoop<C, false>: unpaced tick;
        C: NAME start bits ticks has_stopped now sleep;
        AfterMiss: Skip Burst Delay;
        ClockError: Missing Failed OutOfRange;
        Flow: Continue Resync Quit;
        Waited: OnTime Missed ClockStalled;
        Weekday: Monday Tuesday Wednesday Thursday Friday Saturday Sunday;
        replay::Error: NotARecording UnknownVersion Cut Damaged Diverged;
        save::Error: NoRoom Blank UnknownVersion OtherPart Cut Damaged Impossible OtherSize
            UnknownName;
        Timer: BYTES save load load_next;
    }
    #[cfg(feature = "std")]
    name!(dusk_time::SharedClock: new set_ticks set_date set_failing;);

    implements!(Save: Timeline, LocalTimeline, AudioClock, Stepper, Schedule<u32, 1>, Timer,
        Stopwatch, EventQueue<u32, 1>, EventHandle, GameTime, Span, Epoch);
    implements!(core::error::Error: BufferTooSmall, ClockError, DateError, QueueFull<u32>,
        ValueError, replay::BufferFull, replay::Error, save::Error);
    implements!(TickSource: C, &C, ManualClock, replay::Recorder<C>, replay::Player);
    implements!(core::hash::Hash: GameLoop<C>, GameTime, EventQueue<u32, 1>, AudioClock, Timer);
    implements!(Send: GameLoop<C>, Limiter<C>, Time<C>, EventQueue<u32, 1>);
    implements!(Sync: GameLoop<C>, Limiter<C>, Time<C>, EventQueue<u32, 1>);
}

#[expect(dead_code, reason = "it only has to compile")]
fn generic_calls(span: Span, frame: Frame, date: DateTime, full: replay::BufferFull) {
    let _ = [Epoch::now::<C>(), Epoch::read(&C)];
    let _ = |it: &mut AudioClock| it.advance(span, 0);
    let _ = |it: &mut Driver<C>| {
        (
            it.run(&mut Idle, &mut []),
            it.frame(&mut Idle, &mut [&mut Idle]),
        )
    };
    let _ = |it: &mut EventQueue<u32, 1>| it.fire(span, |_, _| ());
    let _ = |it: &mut FrameStats<1>| it.record(span);
    let _ = |it: &mut LocalTimeline| it.advance(span);
    let _ = |it: &ManualClock| it.advance(span);
    let _ = |it: &mut Pacer| it.apply(span);
    let _ = |it: &mut Schedule<u32, 1>| it.advance(span, |_, _| ());
    let _ = |it: SelfCheck| it.run(&C, &mut String::new());
    let _ = |it: &mut Smoother<1>| it.apply(span);
    let _ = |it: &mut Snap| it.apply(span);
    let _ = SpikeGuard::clamp(span).apply(span);
    let _ = |it: Stepper| it.with_phase(span).advance(span);
    let _ = |it: &mut Stopwatch| it.advance(span);
    let _ = |it: &mut Timeline| (it.advance(span), it.single_step_by(span));
    let _ = |it: &mut Timer| (it.advance(span), it.set_length(span));
    let _ = (Timer::once(span), Timer::repeating(span));
    let _ = (substeps(span, hz!(60)), is_leap_year(2000));
    #[cfg(feature = "std")]
    let _ = |it: &dusk_time::SharedClock| it.advance(span);

    let _: (u64, Ticks, Ticks) = (frame.number, frame.real, frame.game);
    let _: (u32, f32, &[u8]) = (frame.steps, frame.alpha, full.partial);
    let _ = (
        date.year,
        date.month,
        date.day,
        date.hours,
        date.minutes,
        date.seconds,
    );
    let _ = QueueFull(0).0;
}

/// These could be called in a constant.
#[expect(dead_code, reason = "it only has to compile")]
const fn in_constants(game: &mut GameLoop<C>, audio: &AudioClock, ticks: Ticks, saved: GameTime) {
    game.set_scale(game.scale());
    game.set_paused(game.is_paused() || game.clock_failed());
    game.restore(saved);
    let _ = (
        game.step(),
        game.step_count(),
        game.alpha_q16(),
        game.refresh_rate(),
    );
    let _ = (
        game.elapsed(),
        game.dropped(),
        game.game_time(),
        game.clock(),
    );
    let _ = (
        audio.elapsed(),
        ticks.count(),
        ticks.rate(),
        ticks.as_secs_f32(),
    );
}

struct Idle;

impl Game for Idle {
    fn pump(&mut self) -> Flow {
        Flow::Quit
    }
    fn game_time(&mut self, real: Ticks) -> Ticks {
        real
    }
    fn step(&mut self, _: Ticks) {}
    fn render(&mut self, _: &Frame) {}
    fn present(&mut self) {}
}

impl Listener for Idle {
    fn frame_started(&mut self, _: &Frame) {}
    fn frame_ended(&mut self, _: &Frame) {}
}
