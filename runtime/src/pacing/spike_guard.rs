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
        // As one long tick, it has a rate in common with any counter's that a later policy can use.
        Self::new(limit, limit.as_period().map_or(limit, Rate::period))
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
        let (count, rate) = (frame.count(), frame.rate());
        if rate.is(self.threshold.rate()) & (count <= self.threshold.count()) {
            return frame;
        }
        let (count, rate) = self.examine(count, rate);
        Ticks::new(count, rate)
    }

    /// Takes and gives the parts of a `Ticks`, so that `apply` can keep them in registers.
    #[cold]
    #[inline(never)]
    fn examine(&mut self, count: u64, rate: Rate) -> (u64, Rate) {
        self.threshold = Ticks::new(self.limit.count_at(rate), rate);
        if count <= self.threshold.count() {
            return (count, rate);
        }
        self.removed.add(Ticks::new(count, rate));
        self.spikes += 1;
        // Staying at the frame's rate, where that is exact, saves the parts downstream a retune.
        let same_rate = Ticks::new(self.replacement.count_at(rate), rate);
        if same_rate == self.replacement {
            (same_rate.count(), rate)
        } else {
            (self.replacement.count(), self.replacement.rate())
        }
    }

    /// All the time that it has cut.
    pub fn dropped(&self) -> Span {
        let added = self.replacement.count().saturating_mul(self.spikes);
        self.removed.total() - Ticks::new(added, self.replacement.rate()).span()
    }
}
