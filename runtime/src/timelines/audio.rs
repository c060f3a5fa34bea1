use crate::{Rate, Span, Ticks};

/// A clock that has fallen behind runs up to this share faster.
const CATCH_UP_SHARE: u64 = 16;
/// Further behind than this, it jumps: easing in would leave the lips wrong for too long.
const LONGEST_EASED_LAG: Span = Span::from_millis(100);

/// A timeline driven by the samples that a sound device has played.
///
/// Devices report in blocks, and their crystals drift from the processor's. This clock runs on real
/// time between reports, and never passes the end of the block that is playing, so it stops when the
/// sound does. If it is behind the block, it eases in; if by over 100 ms, it jumps. It never runs
/// backwards.
///
/// ```
/// use dusk_time::{AudioClock, Span, hz};
///
/// let mut audio = AudioClock::new(hz!(48_000), 960); // reports every 20 ms
/// audio.advance(Span::from_millis(15), 0);
/// assert_eq!(audio.elapsed(), Span::from_millis(15));
///
/// audio.advance(Span::from_millis(15), 0); // the device has stalled
/// assert_eq!(audio.elapsed(), Span::from_millis(20));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AudioClock {
    sample_rate: Rate,
    block: u32,
    elapsed: Span,
}

impl AudioClock {
    /// A clock for a device whose count of samples moves by `block` at a time.
    pub const fn new(sample_rate: Rate, block: u32) -> Self {
        Self {
            sample_rate,
            block,
            elapsed: Span::ZERO,
        }
    }

    /// Takes a frame of real time and the latest count of samples. Returns how far it has moved.
    pub fn advance(&mut self, real: impl Into<Ticks>, samples_played: u64) -> Ticks {
        let at = |samples| self.sample_rate.span_of(samples);
        let earliest = at(samples_played);
        let latest = at(samples_played.saturating_add(self.block.into()));

        let real = real.into().span();
        let expected = self.elapsed + real;
        let lag = earliest - expected;
        let correction = if lag > LONGEST_EASED_LAG {
            lag
        } else {
            lag.min(Span::from_nanos(real.as_nanos() / CATCH_UP_SHARE))
        };
        let moved = (expected + correction).min(latest) - self.elapsed;
        self.elapsed += moved;
        moved.into()
    }

    /// How much sound has played.
    pub const fn elapsed(&self) -> Span {
        self.elapsed
    }
}
