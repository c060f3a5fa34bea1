//! How a loop reaches a recorder or a player through its clock. None of it is a stable interface.

use crate::exact::Grains;
use crate::units::Rate;

/// What a clock does with a loop's frames.
#[derive(Clone, Copy)]
pub enum Recording<'a> {
    None,
    Writing(&'a dyn FrameWriter),
    Frames(&'a dyn FrameReader),
    /// It replays plain readings, and brings the rules that make frames of them.
    Readings(&'static dyn ReadingRules),
}

impl Recording<'_> {
    /// While muted, a clock's answers are left out of a recording.
    #[inline]
    pub(crate) fn set_muted(self, muted: bool) {
        if let Self::Writing(writer) = self {
            writer.set_muted(muted);
        }
    }
}

pub trait FrameWriter {
    fn set_muted(&self, muted: bool);
    fn write_frame(&self, frame: RecordedFrame);
    /// Takes the ticks since the latest frame.
    fn write_stamp(&self, count: u64);
    /// Takes the rate of a new video mode.
    fn write_mode(&self, rate: Option<Rate>);
}

/// Each read gives `None` if the game has left the recording.
pub trait FrameReader {
    /// Whether a game that polls must ask for something else first.
    fn has_other_answer(&self) -> bool;
    fn read_frame(&self) -> Option<RecordedFrame>;
    fn read_stamp(&self) -> Option<u64>;
    /// Gives `None`, and reads nothing, unless the video mode changed after the latest frame.
    fn read_mode(&self) -> Option<Option<Rate>>;
}

/// Every choice that a loop made in a frame. The rest is exact arithmetic.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecordedFrame {
    /// The ticks that were read, unless the host gave a length.
    pub(crate) count: u64,
    pub(crate) given: Option<Grains>,
    pub(crate) clock_failed: bool,
    /// The refreshes that it was rounded to, or 0 if it didn't keep to the display.
    pub(crate) refreshes: u32,
    /// The nanoseconds that smoothing added.
    pub(crate) correction: i32,
    /// What was left of a frame that was cut short.
    pub(crate) kept: Option<Grains>,
    /// What the steps were given in place of the game's frame, to keep them even.
    pub(crate) evened: Option<Grains>,
}

pub trait ReadingRules {
    /// What the steps are given in place of the game's frame.
    fn even(&self, frame: Grains, step: Grains, offset: i128, trust: &mut u8) -> Grains;
    /// A frame cap's deadline has come when less than this is left.
    fn least_wait(&self, tick: Grains) -> Grains;
}
