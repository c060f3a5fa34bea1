use super::{Grains, Share};

/// The time until a period next ends. Steppers, timers and the manual clock all count with this.
///
/// The caller keeps the period, which isn't 0, and gives the same one to each call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Countdown {
    /// That time, negated, so that the sign tells whether the period has ended.
    overrun: i128,
}

impl Countdown {
    /// At the start of a period.
    #[inline]
    pub(crate) const fn new(period: Grains) -> Self {
        Self::at(Grains::ZERO, period)
    }

    /// `phase` into a period, which is longer than that.
    #[inline]
    pub(crate) const fn at(phase: Grains, period: Grains) -> Self {
        let overrun = phase.0 - period.0;
        Self { overrun }
    }

    /// Takes a frame if the period goes on after it. Otherwise nothing changes.
    #[inline]
    pub(crate) const fn outlasts(&mut self, frame: Grains) -> bool {
        let overrun = self.overrun + frame.0;
        if overrun < 0 {
            self.overrun = overrun;
        }
        overrun < 0
    }

    /// Takes a frame, and returns how many periods ended in it, up to `u64::MAX`.
    #[inline]
    pub(crate) const fn advance(&mut self, frame: Grains, period: &Grains) -> u64 {
        let (mut overrun, mut ended) = (self.overrun + frame.0, 0);
        while overrun >= 0 {
            // Few frames hold more periods than this, so few pay for a division.
            if ended == 4 {
                self.overrun = overrun;
                return self.catch_up(period).saturating_add(ended as u64);
            }
            (overrun, ended) = (overrun - period.0, ended + 1_u32);
        }
        self.overrun = overrun;
        ended as u64
    }

    #[cold]
    #[inline(never)]
    const fn catch_up(&mut self, period: &Grains) -> u64 {
        let (ended, phase) = self.phase(*period).split(*period);
        *self = Self::at(phase, *period);
        ended
    }

    /// How long ago the period began.
    #[inline]
    pub(crate) const fn phase(self, period: Grains) -> Grains {
        Grains(period.0 + self.overrun)
    }

    /// How far the period has come.
    #[inline]
    pub(crate) const fn share(self, period: Grains) -> Share {
        Share::new(self.phase(period), period)
    }
}
