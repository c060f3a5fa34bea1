use crate::exact::Tally;
use crate::{Rate, Span, Ticks, hz};

/// Shortens a frame that is too long to be real play: a breakpoint, a load, a closed lid.
///
/// Put it on real time, before a [`Timeline`](crate::Timeline) scales it.
///
/// ```
/// use dusk_time::{Span, SpikeGuard};
///
/// let mut guard = SpikeGuard::clamp(Span::from_millis(250));
/// assert_eq!(guard.apply(Span::from_secs(10)).span(), Span::from_millis(250));
/// assert_eq!(guard.dropped(), Span::from_millis(9750));
/// ```
#[derive(Clone, Debug)]
pub struct SpikeGuard {
    limit: Ticks,
    replacement: Ticks,
    /// The limit, rounded down to ticks of the latest frame's rate.
    threshold: Ticks,
    removed: Tally,
    spikes: u64,
}

impl SpikeGuard {
    /// A frame longer than `limit` becomes `limit`.
    pub fn clamp(limit: impl Into<Ticks>) -> Self {
        let limit = limit.into();
        Self::new(limit, limit)
    }

    /// A frame longer than 1/10 s becomes 1/30 s, so that play resumes with an ordinary frame.
    pub const fn breakpoint() -> Self {
        Self::new(hz!(10).period(), hz!(30).period())
    }

    const fn new(limit: Ticks, replacement: Ticks) -> Self {
        Self {
            limit,
            replacement,
            threshold: limit,
            removed: Tally::ZERO,
            spikes: 0,
        }
    }

    /// Takes a frame, and returns the one to use.
    #[inline]
    pub fn apply(&mut self, frame: impl Into<Ticks>) -> Ticks {
        let frame = frame.into();
        if frame.rate() == self.threshold.rate() && frame.count() <= self.threshold.count() {
            frame
        } else {
            self.examine(frame.count(), frame.rate())
        }
    }

    #[cold]
    #[inline(never)]
    fn examine(&mut self, count: u64, rate: Rate) -> Ticks {
        self.threshold = Ticks::new(self.limit.count_at(rate), rate);
        let frame = Ticks::new(count, rate);
        if count <= self.threshold.count() {
            return frame;
        }
        self.removed.add(frame);
        self.spikes += 1;
        // Staying at the frame's rate, where that is exact, saves the parts downstream a retune.
        let same_rate = Ticks::new(self.replacement.count_at(rate), rate);
        if same_rate == self.replacement {
            same_rate
        } else {
            self.replacement
        }
    }

    /// All the time that it has cut.
    pub fn dropped(&self) -> Span {
        let added = self.replacement.count().saturating_mul(self.spikes);
        self.removed.total() - Ticks::new(added, self.replacement.rate()).span()
    }
}
