use super::pacer_core::{Core, LONGEST_FRAME, Paced};
use super::pacer_line::PERIOD_BITS;
use crate::exact::Grains;
use crate::units::{Rate, Ticks};

/// Turns the time between clock readings into the time between flips of the display.
///
/// A game reads its clock a varying while after each flip, so its frames wobble although the
/// display's don't. The pacer finds the refresh rate from the frames alone, usually within 30 of
/// them, and from then on returns whole refreshes. It follows missed refreshes and a move to another
/// monitor. A stall passes through unchanged, and so do frames that keep to no beat, as with
/// variable refresh or no vsync.
///
/// No time is lost. The sum of what comes out stays within one refresh of the sum of what goes in,
/// and the difference is made up as soon as the lock ends. Give it real time, before any clamp or
/// scale.
///
/// ```
/// use dusk_time::{Pacer, Span};
///
/// let mut pacer = Pacer::new();
/// // A 50 Hz display, where every third reading is 1 ms late.
/// let frames = [21, 19, 20].map(Span::from_millis);
/// for frame in frames.repeat(100) {
///     pacer.apply(frame);
/// }
/// for frame in frames {
///     assert!(pacer.apply(frame).span().as_nanos().abs_diff(20_000_000) < 1000);
/// }
/// assert_eq!(pacer.refresh_rate().map(|it| it.as_hz_f64().round()), Some(50.0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pacer {
    core: Core,
}

impl Pacer {
    /// A pacer that has seen no frames.
    pub const fn new() -> Self {
        Self { core: Core::NEW }
    }

    /// Takes a frame, and returns the one to use.
    #[inline]
    pub fn apply(&mut self, frame: impl Into<Ticks>) -> Ticks {
        let frame = frame.into().grains();
        Ticks::from_grains(frame.plus_nanos(self.pace(frame).correction))
    }

    /// A frame changes by whole nanoseconds, so its fraction of one passes through, and the core's
    /// debt is the whole of the difference.
    #[inline]
    pub(crate) fn pace(&mut self, frame: Grains) -> Paced {
        self.core
            .correct(frame.nanos().min(LONGEST_FRAME as u64) as i32)
    }

    /// Forgets the time that it owes and where the flips are, but keeps their rate.
    pub(crate) const fn resync(&mut self) {
        self.core.resync();
    }

    /// For a frame that it isn't shown.
    pub(crate) const fn unlock(&mut self) {
        self.core.locked_for = 0;
    }

    /// The rate that it is locked to, or `None` while it has no lock.
    ///
    /// This is an estimate, which changes a little with each frame. A game that has only ever shown
    /// every second refresh gets half of the display's rate.
    pub const fn refresh_rate(&self) -> Option<Rate> {
        const { assert!(PERIOD_BITS == 4) };
        match self.core.period() {
            Some(period) => Some(Rate::from_sixteenths(period as u32)),
            None => None,
        }
    }

    /// The period of that rate, in whole nanoseconds.
    pub(crate) fn refresh(&self) -> Option<Grains> {
        Some(Grains::from_nanos(
            self.core.period()? as u64 >> PERIOD_BITS,
        ))
    }

    /// Returns the pacer to its starting state. It forgets the difference between the time that it
    /// was given and the time that it returned, which is under one refresh.
    ///
    /// You don't need to call this after a stall or a change of monitor.
    pub const fn reset(&mut self) {
        *self = Self::new();
    }
}

impl Default for Pacer {
    fn default() -> Self {
        Self::new()
    }
}
