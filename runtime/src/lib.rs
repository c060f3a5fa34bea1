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
//! while let Some(step) = game.next_step() {
//!     println!("simulate step {}, of {} s", step.number, step.length.as_secs_f32());
//! }
//! println!("draw, {} of the way to the next step", frame.alpha);
//!
//! println!("{}", Epoch::now::<Platform>()?.format("%F %T"));
//! # Ok::<(), dusk_time::ClockError>(())
//! ```
//!
//! # Where things are
//!
//! Start with [`GameLoop`]. On a console, name its entry in place of `auto`, and step at
//! [`Platform.refresh_rate()`](Clock::refresh_rate) for one step in each video frame.
//!
//! The modules form two layers. Most of their names are at the root too.
//!
//! | The core | Has |
//! |---|---|
//! | [`units`] | Lengths of time, and rates |
//! | [`date`] | Calendar dates, and dates and lengths as text |
//! | [`clock`] | What a platform provides, real time, and a manual clock for tests |
//! | [`Time`] | The Dusk engine's clock |
//!
//! | The toolkit | Has |
//! |---|---|
//! | [`game_loop`] | The loop, for consoles and PCs alike |
//! | [`events`] | Timers, stopwatches and the event queue |
//! | [`timelines`] | The time of a game, a clip or a song |
//! | [`stepping`] | Fixed steps, at one rate or several |
//! | [`pacing`] | Smoothing, capping and measuring frames |
//! | [`save`] | Saving the game's time, timers, queues and dates |
//! | [`replay`] | Recording a run, and playing it back |
//! | [`self_check`] | Testing a new platform's entry on the machine itself |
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

// The core is all that generated hooks and the Dusk engine's `TIME` need.
#[macro_use]
mod state;
#[macro_use]
pub mod clock;
pub mod date;
mod exact;
mod processor;
mod steps;
mod time;
pub mod units;

#[doc(hidden)]
pub mod hooks;
mod macro_support;
#[doc(hidden)]
pub mod __private {
    pub use crate::macro_support::*;
}

// The toolkit is built on the core.
#[macro_use]
mod form;
mod checksum;
pub mod events;
pub mod game_loop;
#[cfg_attr(not(feature = "std"), doc(hidden))]
pub mod interop;
pub mod pacing;
pub mod replay;
pub mod save;
pub mod self_check;
pub mod stepping;
pub mod timelines;

#[cfg(feature = "std")]
pub use interop::SharedClock;
pub use {
    clock::{Clock, ManualClock, RealClock, TickSource},
    date::{
        BufferTooSmall, ClockError, DateError, DateNames, DateTime, Epoch, Formatted, SpanText,
        Weekday, is_leap_year,
    },
    events::{EventHandle, EventQueue, QueueFull, Stopwatch, Timer},
    game_loop::{Driver, Flow, Game, GameLoop, GameTime, Listener, Step},
    pacing::{AfterMiss, FrameStats, Limiter, Pacer, Smoother, SpikeGuard, Waited},
    self_check::SelfCheck,
    stepping::{Frame, Schedule, Stepper, Task, substeps},
    time::Time,
    timelines::{AudioClock, LocalTimeline, Scale, Timeline},
    units::{Rate, SignedSpan, Span, Ticks, ValueError},
};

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
