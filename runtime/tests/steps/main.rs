//! The same game at any frame rate: numbered steps, stamped input, rollback and recordings.

mod cases;
#[path = "../common/mod.rs"]
mod common;
mod new_rate;
mod recipes;
mod recordings;
mod same_game;
mod world;

use dusk_time::{Clock, GameLoop, ManualClock, Span, Step, hz};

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
