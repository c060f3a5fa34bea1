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
    limit: Grains,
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
            limit: limit.grains(),
            replacement,
            dropped: Grains::ZERO,
        }
    }

    /// Takes a frame, and returns the one to use.
    #[inline]
    pub fn apply(&mut self, frame: impl Into<Ticks>) -> Ticks {
        let frame = frame.into();
        if !frame.grains().exceeds(self.limit) {
            return frame;
        }
        let kept = self.replacement.grains().as_period();
        self.dropped.add(frame.grains().minus(kept));
        self.replacement
    }

    /// All the time that it has cut.
    pub const fn dropped(&self) -> Span {
        Span::from_grains(self.dropped)
    }
}
