//! The runtime's tests, by subject.

mod chains;
mod clocks;
mod dates;
mod events;
mod game_loop;
#[cfg(all(feature = "std", feature = "chrono", feature = "jiff"))]
mod interop;
mod pacing;
mod replay;
mod saves;
mod stepping;
mod timelines;
mod units;

use dusk_time::{Clock, GameLoop, ManualClock, Span, Step, TickSource, Ticks, hz};

const fn ms(millis: u64) -> Span {
    Span::from_millis(millis)
}

const fn nanosecond_clock() -> ManualClock {
    ManualClock::new(hz!(1_000_000_000))
}

fn steps<const PACED: bool>(game: &mut GameLoop<impl Clock, PACED>) -> Vec<Step> {
    std::iter::from_fn(|| game.next_step()).collect()
}

fn numbers<const PACED: bool>(game: &mut GameLoop<impl Clock, PACED>) -> Vec<u64> {
    steps(game).iter().map(|it| it.number).collect()
}

/// Starts a frame, and takes its steps.
fn tick<const PACED: bool>(game: &mut GameLoop<impl TickSource, PACED>) -> u32 {
    game.tick();
    game.take_steps()
}

fn advance<const PACED: bool>(
    game: &mut GameLoop<impl TickSource, PACED>,
    length: impl Into<Ticks>,
) -> u32 {
    game.advance(length);
    game.take_steps()
}
