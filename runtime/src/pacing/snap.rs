use crate::exact::Grains;
use crate::units::{Rate, SignedSpan, Span, Ticks};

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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snap {
    refresh: Rate,
    /// The debt plus one refresh, which is never negative.
    balance: Grains,
}

impl Snap {
    /// Snaps to a display that refreshes at `rate`.
    pub const fn new(rate: Rate) -> Self {
        Self {
            refresh: rate,
            balance: rate.cycle,
        }
    }

    /// Takes a frame, and returns the one to use.
    pub fn apply(&mut self, frame: impl Into<Ticks>) -> Ticks {
        let (frame, refresh) = (frame.into(), self.refresh.cycle);
        let balance = self.balance.plus(frame.grains());
        let paid = match self.refreshes_in(frame) {
            Some(refreshes) => self.repaying(refreshes, balance),
            None if self.balance == refresh => return frame,
            None => Ticks::from_grains(balance.minus(refresh)),
        };
        self.balance = balance.minus(paid.grains());
        paid
    }

    /// The whole number of refreshes that the frame snaps to, if any.
    fn refreshes_in(&self, frame: Ticks) -> Option<u64> {
        let (length, refresh) = (frame.grains(), self.refresh.cycle);
        let (below, over) = length.split(refresh);
        let (nearest, off) = match refresh.minus(over) {
            short if short <= over => (below.saturating_add(1), short),
            _ => (below, over),
        };
        let beyond_share = off.minus(Grains::new(refresh.get() / 32));
        let is_within_a_tick = match frame.clock_count() {
            Some(count) => beyond_share.times(count) <= length,
            None => beyond_share <= Grains::UNIT,
        };
        let snaps = beyond_share.is_zero() || (off.get() <= refresh.get() / 4 && is_within_a_tick);
        (snaps && nearest != 0 && nearest != u64::MAX).then_some(nearest)
    }

    /// That many refreshes, or one more or less if the debt would otherwise reach a whole one.
    fn repaying(&self, refreshes: u64, balance: Grains) -> Ticks {
        let snapped = Ticks::at(refreshes, &self.refresh);
        let refresh = self.refresh.cycle;
        match balance.minus(snapped.grains()) {
            Grains::ZERO => Ticks::at(refreshes - 1, &self.refresh),
            left if left >= refresh.plus(refresh) => Ticks::at(refreshes + 1, &self.refresh),
            _ => snapped,
        }
    }

    /// The time that has gone in, less the time that has come out. It is under one refresh.
    pub fn debt(&self) -> SignedSpan {
        let (balance, refresh) = (self.balance, self.refresh.cycle);
        let [owed, overpaid] = [balance.minus(refresh), refresh.minus(balance)];
        Span::from_grains(owed).signed_sub(Span::from_grains(overpaid))
    }
}
