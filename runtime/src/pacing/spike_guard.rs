use crate::exact::Grains;
use crate::hz;
use crate::units::{Span, Ticks};

/// Shortens a frame that is too long to be real play: a breakpoint, a load, a closed lid.
///
/// Put it on real time, before a [`Timeline`](crate::timelines::Timeline) scales it.
///
/// ```
/// use dusk_time::{Span, SpikeGuard};
///
/// let mut guard = SpikeGuard::clamp(Span::from_millis(250));
/// assert_eq!(guard.apply(Span::from_secs(10)).span(), Span::from_millis(250));
/// assert_eq!(guard.dropped(), Span::from_millis(9750));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpikeGuard {
    /// A little over the limit, so that rounding doesn't make a spike of a frame that equals it.
    threshold: Grains,
    replacement: Ticks,
    dropped: Grains,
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

    #[inline]
    const fn new(limit: Ticks, replacement: Ticks) -> Self {
        Self {
            threshold: limit.grains().plus(Grains::new(1 << 16)),
            replacement,
            dropped: Grains::ZERO,
        }
    }

    /// Makes it a clamp, and keeps the time that it has cut.
    #[inline]
    pub(crate) const fn set_limit(&mut self, limit: Ticks) {
        *self = Self {
            dropped: self.dropped,
            ..Self::new(limit, limit)
        };
    }

    /// Takes a frame, and returns the one to use.
    #[inline]
    pub fn apply(&mut self, frame: impl Into<Ticks>) -> Ticks {
        let frame = frame.into();
        if !self.is_spike(frame.grains()) {
            return frame;
        }
        self.cut(frame.grains(), self.limit());
        self.replacement
    }

    #[inline]
    pub(crate) fn is_spike(&self, frame: Grains) -> bool {
        frame > self.threshold
    }

    /// What a spike becomes.
    pub(crate) const fn limit(&self) -> Grains {
        self.replacement.grains()
    }

    /// Counts the rest of a frame as dropped.
    #[cold]
    #[inline(never)]
    pub(crate) fn cut(&mut self, frame: Grains, kept: Grains) {
        self.dropped = self.dropped.plus(frame.minus(kept.as_period()));
    }

    /// All the time that it has cut.
    pub const fn dropped(&self) -> Span {
        Span::from_grains(self.dropped)
    }
}
