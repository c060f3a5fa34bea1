use crate::processor::divide;
use crate::units::{Span, Ticks};

/// Statistics of the last `N` frames. Each is 0 until there is a frame.
///
/// ```
/// use dusk_time::{FrameStats, Span};
///
/// let mut stats = FrameStats::<240>::new();
/// for millis in [10, 10, 10, 50] {
///     stats.record(Span::from_millis(millis));
/// }
/// assert_eq!(stats.frame_rate(), 50.0);
/// assert_eq!(stats.worst(), Span::from_millis(50));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FrameStats<const N: usize> {
    frames: [Span; N],
    length: usize,
    next: usize,
    /// Nanoseconds, in more bits than `N` spans can fill.
    total: u128,
}

impl<const N: usize> Default for FrameStats<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize> FrameStats<N> {
    /// Statistics with no frames.
    pub const fn new() -> Self {
        const { assert!(N > 0, "statistics need room for a frame") };
        Self {
            frames: [Span::ZERO; N],
            length: 0,
            next: 0,
            total: 0,
        }
    }

    /// Adds a frame, in place of the oldest if there are `N`.
    pub fn record(&mut self, frame: impl Into<Ticks>) {
        let frame = frame.into().span();
        let oldest = core::mem::replace(&mut self.frames[self.next], frame);
        self.total += u128::from(frame.as_nanos());
        self.total -= u128::from(oldest.as_nanos());
        self.next = if self.next + 1 == N { 0 } else { self.next + 1 };
        self.length = N.min(self.length + 1);
    }

    /// Frames a second.
    pub fn frame_rate(&self) -> f32 {
        match self.total() {
            Span::ZERO => 0.0,
            total => (self.length as f64 / total.as_secs_f64()) as f32,
        }
    }

    /// The mean frame time.
    pub fn mean(&self) -> Span {
        Span::from_nanos(divide(self.total, self.length.max(1) as u64).0 as u64)
    }

    /// The longest frame time.
    pub fn worst(&self) -> Span {
        self.frames.iter().copied().max().unwrap_or_default()
    }

    /// The time that 99% of the frames took at most, by nearest rank.
    pub fn percentile_99(&self) -> Span {
        if self.length < 100 {
            return self.worst();
        }
        let mut frames = self.frames;
        *frames[..self.length]
            .select_nth_unstable(self.length - 1 - self.length / 100)
            .1
    }

    fn total(&self) -> Span {
        Span::from_nanos(self.total.try_into().unwrap_or(u64::MAX))
    }
}
