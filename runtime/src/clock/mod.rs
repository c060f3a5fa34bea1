//! What a platform provides, and how its counter becomes elapsed time.

#[macro_use]
mod forward;
mod calendar;
mod manual;
mod real;
pub(crate) mod recording;

pub use manual::ManualClock;
pub use real::RealClock;

use self::recording::Recording;
use crate::date::{ClockError, Epoch};
use crate::units::{Rate, Span};

/// The hooks of a platform: a tick counter, a calendar clock and a way to sleep.
///
/// [`dusk_platform!`](crate::dusk_platform) implements this from an entry in `platforms.toml`.
/// Every hook is optional, and a reference to a clock is a clock. With the feature `std`, so is a
/// `Box`, `Rc` or `Arc` of one.
///
/// ```
/// use dusk_time::{Clock, ClockError, Epoch};
///
/// struct NewYear;
///
/// impl Clock for NewYear {
///     fn now(&self) -> Result<Epoch, ClockError> {
///         Epoch::from_unix(946_684_800, 0)
///     }
/// }
///
/// assert_eq!(Epoch::read(&NewYear)?.year(), 2000);
/// # Ok::<(), ClockError>(())
/// ```
pub trait Clock {
    /// Starts the counter and gives its rate, or `None` if that fails.
    ///
    /// Each user of the counter calls this, and again on a resync to see whether the rate has
    /// changed. So it must not disturb a running counter.
    fn start(&self) -> Option<Rate> {
        None
    }

    /// The rate of a counter that is running. A loop asks for it after a change of video mode.
    ///
    /// The default is to call [`start`](Self::start).
    fn tick_rate(&self) -> Option<Rate> {
        self.start()
    }

    /// The counter's width, from 1 to 64: it wraps after this many bits.
    ///
    /// The default is 0, which means that there is no counter. If `start` succeeds all the same,
    /// the width is taken as 64.
    fn bits(&self) -> u32 {
        0
    }

    /// Reads the counter, or gives `None` if that fails.
    ///
    /// The reading counts up, whichever way the hardware does. Bits beyond [`bits`](Self::bits)
    /// mean nothing.
    fn ticks(&self) -> Option<u64> {
        None
    }

    /// Whether other code has stopped the counter, so that it needs [`start`](Self::start) again.
    ///
    /// This is called only after two equal readings. Generated hooks return `true` if the counter
    /// has start steps, runs at 1 MHz or more, and still gives the same reading.
    fn has_stopped(&self) -> bool {
        false
    }

    /// The rate that `start` always gives, if it is known as the program is compiled. Frames are
    /// then multiplied by a constant.
    #[doc(hidden)]
    fn constant_rate(&self) -> Option<&'static Rate> {
        None
    }

    /// The display's exact rate in its present video mode, or `None` if that is unknown.
    fn refresh_rate(&self) -> Option<Rate> {
        None
    }

    /// Reads the calendar clock, and the zone at that instant.
    ///
    /// # Errors
    /// If there is no such clock, it fails, or its date is out of range.
    fn now(&self) -> Result<Epoch, ClockError> {
        Err(ClockError::Missing)
    }

    /// Sleeps for about `span`. With no way to sleep, it returns at once.
    fn sleep(&self, span: Span) {
        let _ = span;
    }

    /// Lets a loop record its frames, or play them back.
    #[doc(hidden)]
    #[inline]
    fn recording(&self) -> Recording<'_> {
        Recording::None
    }
}

/// Marks a [`Clock`] that has a tick counter, so that measuring time without one fails to compile.
///
/// Such a clock must implement [`start`](Clock::start) and [`ticks`](Clock::ticks).
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no tick hooks, so it can't measure time",
    label = "this needs a tick source",
    note = "ask for the hooks with `dusk_platform!(NAME, dynamic)`, or use `Time::fixed()`"
)]
pub trait TickSource: Clock {}

/// The largest reading of a counter of this width.
#[inline]
pub(crate) const fn mask(bits: u32) -> u64 {
    match bits {
        1..64 => (1 << bits) - 1,
        _ => u64::MAX,
    }
}
