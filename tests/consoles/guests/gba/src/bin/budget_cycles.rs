//! Counts the cycles of a game's time code in each frame.

#![no_std]
#![no_main]

use core::fmt::Write;
use core::hint::black_box;

use dusk_time::{
    EventQueue, GameLoop, Rate, RealClock, Scale, Span, Stepper, TickSource, Timeline, Timer,
    dusk_platform, hz,
};
use gba_guest::game::{self, Platform};
use gba_guest::{cycles, wait_for_vblank};

dusk_platform!(
    blind,
    dynamic,
    name = NoDisplay,
    toml = "platform.blind = { extends = 'gba', display = false }"
);

const TIMER_0_COUNT: *const u16 = 0x0400_0100 as _;
const TIMER_0_CONTROL: *mut u16 = 0x0400_0102 as _;

/// Enough to include frames with two steps, which come every 3.7 s.
const FRAMES: u32 = 1000;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let out = &mut gba_guest::log();
    // SAFETY: nothing else uses timer 0. This makes it count every cycle.
    unsafe { TIMER_0_CONTROL.write_volatile(0x80) };
    multi_stepping(out, "boot_wait_states", hz!(60));
    cycles::use_usual_wait_states();
    multi_stepping(out, "60", hz!(60));
    multi_stepping(out, "60000/1001", hz!(60000 / 1001));
    easing(out);
    let unpaced = || GameLoop::unpaced(Platform, hz!(60));
    let paced = || GameLoop::new(Platform, hz!(60));
    whole_game(out, "game", paced(), by_step);
    whole_game(out, "game_unpaced", unpaced(), by_step);
    whole_game(
        out,
        "game_with_no_display",
        GameLoop::new(NoDisplay, hz!(60)),
        by_step,
    );
    whole_game(out, "game_easing", unpaced(), |game, number| {
        game.time.set_scale(eased(number));
        by_step(game, number)
    });
    report::end(out);
    gba_guest::idle()
}

fn multi_stepping(out: &mut impl Write, name: &str, step: Rate) {
    wait_for_vblank();
    let mut time = game::start().with_step(step);
    measure(out, name, &mut time, |time, _| game::begin_frame(time));
}

struct Easing {
    real: RealClock<Platform>,
    game: Timeline,
    physics: Stepper,
    timers: [Timer; 5],
}

/// The scale goes from 1 down to a half, and is a new fraction in each frame.
fn eased(frame: u32) -> Scale {
    Scale::new(2 * FRAMES + 1 - frame, 2 * FRAMES + 1).unwrap_or(Scale::ONE)
}

fn timers() -> [Timer; 5] {
    let timer = |millis| Timer::repeating(Span::from_millis(millis)).expect("it isn't 0");
    [70, 250, 1000, 3300, 60_000].map(timer)
}

fn easing(out: &mut impl Write) {
    #[inline(never)]
    fn frame(it: &mut Easing, number: u32) -> u32 {
        it.game.set_scale(eased(number));
        let frame = it.game.advance(it.real.tick());
        for timer in &mut it.timers {
            black_box(timer.advance(frame));
        }
        it.physics.advance(frame)
    }

    let mut easing = Easing {
        real: RealClock::new(Platform),
        game: Timeline::new(),
        physics: Stepper::new(hz!(120)),
        timers: timers(),
    };
    measure(out, "easing", &mut easing, frame);
}

/// All the time code of a game: the loop, five timers in each step, and a queue of eight events.
struct Game<C, const PACED: bool> {
    time: GameLoop<C, PACED>,
    timers: [Timer; 5],
    events: EventQueue<u64, 8>,
}

fn whole_game<C: TickSource, const PACED: bool>(
    out: &mut impl Write,
    name: &str,
    time: GameLoop<C, PACED>,
    frame: impl Fn(&mut Game<C, PACED>, u32) -> u32,
) {
    let (timers, events) = (timers(), EventQueue::new());
    let mut game = Game {
        time,
        timers,
        events,
    };
    for millis in (1..=8).map(|it| it * 300) {
        let _ = game.events.post_in(Span::from_millis(millis), millis);
    }
    game.time.resync();
    measure(out, name, &mut game, frame);
}

fn by_step<C: TickSource, const PACED: bool>(game: &mut Game<C, PACED>, _: u32) -> u32 {
    let (frame, mut steps) = (game.time.tick(), 0);
    while let Some(step) = game.time.next_step() {
        steps += 1;
        for timer in &mut game.timers {
            black_box(timer.advance(step.length));
        }
        while let Some(millis) = game.events.pop_due(step.time) {
            let _ = game.events.post_in(Span::from_millis(millis), millis);
        }
        black_box((step.number, step.real_time));
    }
    black_box(frame.alpha);
    steps
}

/// The figures include the call, and one reading of the timer.
fn measure<S>(out: &mut impl Write, name: &str, state: &mut S, frame: impl Fn(&mut S, u32) -> u32) {
    // SAFETY: reading a timer has no side effect.
    let cycle = || unsafe { TIMER_0_COUNT.read_volatile() };
    let (mut steps, mut total, mut worst) = (0, 0, 0);
    for number in 0..FRAMES {
        wait_for_vblank();
        let state = black_box(&mut *state);
        let before = cycle();
        let due = frame(state, number);
        let cycles = u32::from(cycle().wrapping_sub(before));
        steps += due;
        total += cycles;
        worst = worst.max(cycles);
    }
    report::figure(out, name, "frames", FRAMES);
    report::figure(out, name, "steps", steps);
    report::figure(out, name, "mean", total.div_ceil(FRAMES));
    report::figure(out, name, "worst", worst);
}
