//! A game that uses every part of the loop. The console harness runs it too, so it is `no_std`.
//!
//! `format1.rec` is a recording of it, so neither may ever change.

use dusk_time::{
    Epoch, EventQueue, LocalTimeline, RealClock, Scale, Schedule, Smoother, Snap, Span, SpikeGuard,
    Stepper, Task, TickSource, Time, Timeline, Timer, hz,
};

/// What `run` gave when `format1.rec` was recorded.
pub const DIGEST: u64 = 0xF263_5F3E_90DC_D53A;

/// Returns a digest of every step, event and date.
pub fn run<C: TickSource + Copy>(clock: C) -> u64 {
    let mut digest = 0xCBF2_9CE4_8422_2325_u64;
    let mut note = |number: u64| {
        digest = (digest ^ number)
            .wrapping_mul(0x100_0000_01B3)
            .rotate_left(5)
    };

    let mut time = Time::dynamic_with(clock);
    let mut real = RealClock::new(clock);
    let (mut guard, mut snap) = (SpikeGuard::breakpoint(), Snap::new(hz!(60000 / 1001)));
    let (mut smoother, mut game) = (Smoother::<4>::new(), Timeline::new());
    let mut schedule = Schedule::new([
        Task::stepped(1, Stepper::new(hz!(120))),
        Task::stepped(2, Stepper::new(hz!(2)).with_phase(Span::from_millis(100))),
        Task::every_frame(3),
    ]);
    let mut timer = Timer::repeating(Span::from_millis(70)).unwrap();
    let mut clip = LocalTimeline::looping(Span::from_millis(900)).unwrap();
    let mut events = EventQueue::<u64, 4>::new();
    events.post_in(Span::from_millis(33), 1).unwrap();

    for number in 0..400_u32 {
        time.update();
        note(time.time().as_nanos());
        game.set_scale(Scale::new(1 + number / 100, 3).unwrap());
        game.set_paused((150..160).contains(&number));
        let frame = game.advance(smoother.apply(snap.apply(guard.apply(real.tick()))));

        schedule.advance(frame, |task, delta| note(task ^ delta.span().as_nanos()));
        note(timer.advance(frame));
        note(clip.advance(frame) + clip.position().as_nanos());
        events.fire(game.elapsed(), |events, count| {
            note(events.now().as_nanos());
            events
                .post_in(Span::from_millis(10 + count), count + 1)
                .unwrap();
        });
        if number % 50 == 0 {
            note(Epoch::read(&clock).map_or(0, |date| {
                date.unix_seconds() as u64
                    ^ u64::from(date.subsec_nanos())
                    ^ u64::from(date.hours())
            }));
        }
    }
    digest
}
