use super::unit::Unit;
use crate::{Rate, SignedSpan, Span, Ticks};

/// Snaps frames to whole refreshes of the display, so that jitter doesn't turn one step a frame
/// into none and then two.
///
/// A frame snaps if it is within 1/32 of a refresh, plus one tick of the clock. The difference is
/// kept as [`debt`](Self::debt), and is repaid on the next frame that doesn't snap, or when it
/// reaches a whole refresh. So no time is lost, even if the display's true rate is a little off.
///
/// ```
/// use dusk_time::{Snap, Span, hz};
///
/// let mut snap = Snap::new(hz!(60));
/// assert_eq!(snap.apply(Span::from_micros(16_500)), hz!(60).period());
/// assert_eq!(snap.debt().as_nanos(), -166_666);
/// ```
#[derive(Clone, Debug)]
pub struct Snap {
    unit: Unit,
    refresh: u64,
    debt: i64,
}

impl Snap {
    /// Snaps to a display that refreshes at `rate`.
    pub const fn new(rate: Rate) -> Self {
        Self {
            unit: Unit::new(rate),
            refresh: 1,
            debt: 0,
        }
    }

    /// Takes a frame, and returns the one to use.
    pub fn apply(&mut self, frame: impl Into<Ticks>) -> Ticks {
        let frame = frame.into();
        let Some((count, factor)) = self.unit.admit(frame, self.refresh) else {
            return frame;
        };
        self.refresh *= factor;
        let tolerance = (self.refresh / 32).saturating_add(self.unit.per_input);
        let tolerance = tolerance.min(self.refresh / 4);
        let nearest = (count + self.refresh / 2) / self.refresh * self.refresh;

        let owed = self.debt * factor as i64 + count as i64;
        let paid = if nearest > 0 && nearest.abs_diff(count) <= tolerance {
            let (nearest, refresh) = (nearest as i64, self.refresh as i64);
            nearest + (owed - nearest) / refresh * refresh
        } else {
            owed.max(0)
        };
        self.debt = owed - paid;
        Ticks::new(paid as u64, self.unit.rate)
    }

    /// The time that has gone in, less the time that has come out. It is under one refresh.
    pub fn debt(&self) -> SignedSpan {
        let size = Ticks::new(self.debt.unsigned_abs(), self.unit.rate).span();
        if self.debt < 0 {
            Span::ZERO.signed_sub(size)
        } else {
            size.signed_sub(Span::ZERO)
        }
    }
}
