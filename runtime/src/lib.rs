//! Exact game time for PCs, handhelds and old consoles.
//!
//! [`dusk_platform!`] turns an entry in `platforms.toml` into hooks. [`Time`] turns those into
//! fixed steps, and [`Epoch`] into dates. Nothing here allocates, needs `std`, or panics on a clock
//! reading.
//!
//! ```
//! use dusk_time::{Epoch, Time, dusk_platform};
//!
//! dusk_platform!(auto, dynamic);
//!
//! let mut time = Time::<Platform>::dynamic();
//! time.update();
//! if !time.dynamic_update() {
//!     println!("step by {} s", time.delta().as_secs_f32());
//! }
//! println!("{}", Epoch::now::<Platform>()?.format("%F %T"));
//! # Ok::<(), dusk_time::ClockError>(())
//! ```
//!
//! The rest of a game loop is made of parts that read no clock. Each takes a frame as [`Ticks`]:
//!
//! | For | Use |
//! |---|---|
//! | Real time | [`RealClock`] |
//! | Spikes and jitter | [`Pacer`], [`SpikeGuard`], [`Snap`], [`Smoother`] |
//! | Game, clip and sound time | [`Timeline`], [`LocalTimeline`], [`AudioClock`] |
//! | Steps | [`Stepper`], [`substeps`], [`Schedule`], [`Driver`] |
//! | Events | [`Timer`], [`Stopwatch`], [`EventQueue`] |
//! | Frame rate | [`Limiter`], [`FrameStats`] |
//! | Tests and bring-up | [`ManualClock`], [`replay`], [`SelfCheck`] |
//!
//! Their state is plain data, so a snapshot for rollback is a `Clone`.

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
