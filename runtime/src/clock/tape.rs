//! How a loop reaches a recorder or a player through its clock. None of it is a stable interface.

use crate::exact::Grains;

/// What a clock does with a loop's frames.
#[derive(Clone, Copy)]
pub enum Tape<'a> {
    None,
    Recording(&'a dyn Recording),
    Playing(&'a dyn Playing),
    /// The recording has only readings, so each part must treat them as release 14ea0cd did.
    PlayingReadings(&'static ReleasedRules),
}

impl Tape<'_> {
    #[inline]
    pub(crate) const fn has_only_readings(self) -> bool {
        matches!(self, Self::PlayingReadings(_))
    }

    /// Says that a part whose rules have changed since then is being recorded.
    #[inline]
    pub(crate) fn mark(self) {
        if let Self::Recording(recording) = self {
            recording.mark();
        }
    }

    /// While muted, readings are left out of a recording.
    #[inline]
    pub(crate) fn set_muted(self, muted: bool) {
        if let Self::Recording(recording) = self {
            recording.set_muted(muted);
        }
    }
}

pub trait Recording {
    fn mark(&self);
    fn set_muted(&self, muted: bool);
    fn write_frame(&self, frame: TapedFrame);
    /// Takes the ticks since the latest frame.
    fn write_stamp(&self, count: u64);
}

/// Each read gives `None` if the game has left the recording.
pub trait Playing {
    /// Whether a game that polls must ask for something else first.
    fn has_other_answer(&self) -> bool;
    fn read_frame(&self) -> Option<TapedFrame>;
    fn read_stamp(&self) -> Option<u64>;
}

/// Every choice that a loop made in a frame. The rest is exact arithmetic.
#[derive(Clone, Copy, Default)]
pub struct TapedFrame {
    /// The ticks that were read, unless the host gave a length.
    pub(crate) count: u64,
    pub(crate) given: Option<Grains>,
    pub(crate) clock_failed: bool,
    /// The nanoseconds that smoothing added.
    pub(crate) correction: i32,
    /// What was left of a frame that was cut short.
    pub(crate) kept: Option<Grains>,
    /// What the steps were given in place of the game's frame, to keep them even.
    pub(crate) evened: Option<Grains>,
}

/// The code that only a player links.
pub struct ReleasedRules {
    /// Evens out a frame, given the time held, the trust and the step.
    pub(crate) even: fn(&mut i128, &mut u8, Grains, Grains) -> Grains,
}
