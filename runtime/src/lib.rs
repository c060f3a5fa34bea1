//! Exact game time for PCs, handhelds and old consoles.
//!
//! [`dusk_platform!`] turns an entry in `platforms.toml` into a clock. [`GameLoop`] turns that into
//! fixed steps, and [`Epoch`] into dates. Nothing here allocates, needs `std`, or panics on a clock
//! reading.
//!
//! ```
//! use dusk_time::{Epoch, GameLoop, dusk_platform, hz};
//!
//! dusk_platform!(auto, dynamic);
//!
//! let mut game = GameLoop::new(Platform, hz!(60));
//!
//! // Once in each frame:
//! let frame = game.tick();
//! for _ in 0..frame.steps {
//!     println!("simulate {} s", game.step().as_secs_f32());
//! }
//! println!("draw, {} of the way to the next step", frame.alpha);
//!
//! println!("{}", Epoch::now::<Platform>()?.format("%F %T"));
//! # Ok::<(), dusk_time::ClockError>(())
//! ```
//!
//! # What reads a clock
//!
//! | Use | For |
//! |---|---|
//! | [`GameLoop`] | Most games: smooth frames, fixed steps, pause, scale and a frame cap in one |
//! | [`Time`] | The smallest machines, and the Dusk engine's own behaviour |
//! | [`Driver`] | A loop that calls your game, and tells listeners of each frame |
//! | [`RealClock`], [`Limiter`] | Measuring and capping the frames of a loop that you assemble |
//! | [`Epoch`] | The date and the zone |
//! | [`SelfCheck`] | Testing a new platform's entry on the machine itself |
//!
//! In tests, give any of them a [`ManualClock`], or a recording from [`replay`].
//!
//! # What is given a frame
//!
//! The other parts read no clock. You give each one a frame or a step, as [`Ticks`].
//!
//! | Use | For |
//! |---|---|
//! | [`Timer`], [`Stopwatch`], [`EventQueue`] | Cooldowns, laps and things that happen later |
//! | [`Timeline`], [`LocalTimeline`], [`AudioClock`] | The time of a game, a clip or a song |
//! | [`Stepper`], [`Schedule`], [`substeps`] | Fixed steps, at one rate or several |
//! | [`Pacer`], [`SpikeGuard`], [`Snap`], [`Smoother`] | Taking jitter and stalls out of real time |
//! | [`FrameStats`] | The frame rate, and the worst frames |
//!
//! Their state is plain data. Clone it for a rollback, compare it to find a desync, and [`save`] it
//! to keep a game between runs.
//!
//! # Two kinds of length
//!
//! A [`Span`] is whole nanoseconds, which suits lengths that people choose and read. A step of
//! 1/60 s is no whole number of those, so the parts hand each other [`Ticks`], which are exact.
//! Whatever takes `Ticks` also takes a `Span`.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "std")]
extern crate std;

#[macro_use]
mod state;

mod checksum;
#[macro_use]
mod clock;
mod date;
mod events;
mod exact;
mod game_loop;
mod interop;
mod pacing;
pub mod replay;
pub mod save;
mod self_check;
mod stepping;
mod steps;
mod time;
mod timelines;
mod units;

#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod test_support;

#[doc(hidden)]
#[path = "macro_support.rs"]
pub mod __private;
#[doc(hidden)]
pub mod hooks;

pub use clock::{Clock, ManualClock, RealClock, TickSource};
pub use date::{
    BufferTooSmall, ClockError, DateError, DateNames, DateTime, Epoch, Formatted, SpanText,
    Weekday, is_leap_year,
};
pub use events::{EventHandle, EventQueue, QueueFull, Stopwatch, Timer};
pub use game_loop::{GameLoop, GameTime};
#[cfg(feature = "std")]
pub use interop::SharedClock;
pub use pacing::{AfterMiss, FrameStats, Limiter, Pacer, Smoother, Snap, SpikeGuard, Waited};
pub use self_check::SelfCheck;
pub use stepping::{Driver, Flow, Frame, Game, Listener, Schedule, Stepper, Task, substeps};
pub use time::Time;
pub use timelines::{AudioClock, LocalTimeline, Scale, Timeline};
pub use units::{Rate, SignedSpan, Span, Ticks, ValueError};

/// Defines `pub struct Platform`, a [`Clock`] made from an entry in `platforms.toml`.
///
/// The first argument names the entry, or is `auto` for the one whose `cfg` matches the build
/// target. The rest may come in any order:
///
/// | Argument | Does |
/// |---|---|
/// | `dynamic` | Adds the tick and sleep hooks. Without it, nothing of them is named or linked. |
/// | `spec = "FILE"` | Reads this spec, relative to the invoking source file. |
/// | `toml = "TEXT"` | Takes the spec inline. |
/// | `name = Ident` | Names the struct. |
/// | `link = false` | Ignores the entry's `link` keys, and leaves linking to your build. |
///
/// With neither `spec` nor `toml`, it reads the `platforms.toml` beside the crate's manifest, if
/// there is one. The built-in entries are always there too. Any mistake in the spec is a compile
/// error that shows its line.
///
/// The struct is zero-sized, `Copy` and `Default`, and its constant `NAME` is the entry's name.
///
/// ```
/// dusk_time::dusk_platform!(mybox, name = MyBox, toml = r#"
///     [platform.mybox.real]
///     call = "mybox_seconds"
///     returns = "u32"
///     hz = 1
///     epoch = 2000-01-01
/// "#);
///
/// #[unsafe(no_mangle)]
/// extern "C" fn mybox_seconds() -> u32 {
///     86_400
/// }
///
/// let today = dusk_time::Epoch::now::<MyBox>()?;
/// assert_eq!(today.format("%F").to_string(), "2000-01-02");
/// # Ok::<(), dusk_time::ClockError>(())
/// ```
#[macro_export]
macro_rules! dusk_platform {
    ($($arguments:tt)*) => {
        $crate::__dusk_with_features! { $crate; $($arguments)* }
    };
}
