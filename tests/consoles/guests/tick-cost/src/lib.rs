//! Runs `frame` as `benches/` does: frames of 4 to 34 ms, and a stall in each thousand.

#![no_std]

use core::cell::Cell;
use core::hint::black_box;

use dusk_time::{Clock, GameLoop, Rate, TickSource, hz};

/// A counter whose reading has been taken already. Its rate is known only at run time.
struct TakenReading(Cell<u64>);

impl Clock for TakenReading {
    fn start(&self) -> Option<Rate> {
        black_box(Some(hz!(1_000_000_000)))
    }

    fn ticks(&self) -> Option<u64> {
        Some(self.0.get())
    }
}

impl TickSource for TakenReading {}

#[inline(never)]
#[unsafe(no_mangle)]
fn frame(game: &mut GameLoop<TakenReading, false>) {
    let frame = game.tick();
    for _ in 0..game.take_steps() {
        black_box(());
    }
    black_box((frame.game.as_secs_f32(), frame.alpha));
}

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    let mut game = GameLoop::unpaced(TakenReading(Cell::new(0)), hz!(64));
    for number in 1..=40_000_u64 {
        let stall = if number % 1000 == 0 { 400_000_000 } else { 0 };
        let length = 4_000_000 + number * 2_654_435_761 % 30_000_000 + stall;
        game.clock().0.update(|it| it + length);
        frame(black_box(&mut game));
    }
    i32::from(game.step_count() < 40_000)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
