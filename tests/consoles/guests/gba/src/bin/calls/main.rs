//! Counts the cycles of many public calls, in each of a few scenes.

#![no_std]
#![no_main]

/// Measures each `"Type::name": call;` once, in order.
macro_rules! measure {
    ($scene:ident; $($name:literal: $call:expr;)*) => {
        $($scene.measure($name, &mut || {
            let _ = core::hint::black_box($call);
        });)*
    };
}

mod clocks;
mod dates;
mod events;
mod game_loop;
mod pacing;
mod saves;
mod stepping;
mod timelines;
mod units;

use core::hint::black_box;

use dusk_time::{Rate, Scale, Span, Ticks, hz};
use gba_guest::cycles;

/// What the calls are given. The compiler can't see any of it.
struct Scene {
    name: &'static str,
    counter: Rate,
    step: Rate,
    frame: Ticks,
    /// How long the game has run.
    age: Span,
    /// Of timers and clips.
    length: Span,
    scale: Scale,
    /// The scale and the display's rate, as floats.
    floats: (f64, f64),
}

impl Scene {
    fn measure(&self, name: &str, call: &mut dyn FnMut()) {
        report::figure(&mut gba_guest::log(), self.name, name, cycles::of(call));
    }
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    cycles::use_usual_wait_states();
    let scale = |above, below| Scale::new(above, below).expect("it is in range");
    let scenes = [
        Scene {
            name: "minute",
            counter: hz!(1 << 24),
            step: hz!(60),
            frame: Ticks::new(280_896, hz!(1 << 24)),
            age: Span::from_micros(61_234_567),
            length: Span::from_millis(2500),
            scale: scale(1, 4),
            floats: (0.25, 60.0),
        },
        Scene {
            name: "month",
            counter: hz!(1 << 24),
            step: hz!(60000 / 1001),
            frame: Ticks::new(280_903, hz!(1 << 24)),
            age: Span::from_micros(2_600_000_765_432),
            length: Span::from_secs(30 * 86_400),
            scale: scale(731, 997),
            floats: (0.733_182_640_5, 59.94),
        },
        // No period here is a whole number of the runtime's units.
        Scene {
            name: "odd-rates",
            counter: hz!(33_513_982),
            step: hz!(33_513_982 / 560_190),
            frame: Ticks::new(560_197, hz!(33_513_982)),
            age: Span::from_micros(36_000_123_457),
            length: Span::from_secs(45),
            scale: scale(618_033, 1_000_000),
            floats: (1.912_773_019_2, 59.950_171),
        },
    ];
    for scene in black_box(&scenes) {
        units::measure(scene);
        clocks::measure(scene);
        stepping::measure(scene);
        timelines::measure(scene);
        events::measure(scene);
        pacing::measure(scene);
        game_loop::measure(scene);
        dates::measure(scene);
        saves::measure(scene);
    }
    report::end(&mut gba_guest::log());
    gba_guest::idle()
}
