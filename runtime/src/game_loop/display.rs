//! Rounding frames to whole refreshes of a display whose rate is known.
//!
//! Each frame is rounded by itself. The differences are added up only to tell when the frames don't
//! keep to the display. It then stands aside, and gives that sum back, so no time is lost.

use crate::exact::Grains;
use crate::units::Rate;

/// A longer frame, of over 0.3 s, is a stall. The unit is that of [`Grains::coarse`].
pub(super) const LONGEST_FRAME: i32 = 1 << 27;
/// A display of over 6,000 Hz is not followed.
const SHORTEST_REFRESH: i32 = 1 << 16;
/// The most frames that must fit before it follows the display again. After keeping to it for as
/// many, it is as ready to as at first.
const MOST_PATIENCE: u16 = 1024;
/// One frame that doesn't fit, after this many that did, says nothing against the rate.
const RARE_STRAY: u16 = 32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Display {
    /// The frames that were read, less the refreshes that they were rounded to.
    error: i128,
    /// Rounded up, or 0 if there is no display to follow.
    refresh: Grains,
    rate: Option<Rate>,
    /// The nanoseconds of error that have yet to be given back.
    debt: i32,
    /// The frames that have fitted in a row, and how many must before it follows the display.
    fitted: u16,
    patience: u16,
    /// Whether the next frame starts at any point of a refresh.
    is_out_of_phase: bool,
    /// Whether the next misfit is free, as the second frame's is: a loop may tick before it waits.
    is_settling: bool,
}

impl Display {
    pub(super) const NONE: Self = Self {
        error: 0,
        refresh: Grains::ZERO,
        rate: None,
        debt: 0,
        fitted: 0,
        patience: 0,
        is_out_of_phase: false,
        is_settling: true,
    };

    pub(super) const fn rate(&self) -> Option<Rate> {
        self.rate
    }

    #[inline]
    pub(super) const fn is_known(&self) -> bool {
        self.refresh.coarse() != 0
    }

    pub(super) const fn refresh(&self) -> Grains {
        self.refresh
    }

    pub(super) fn set_rate(&mut self, rate: Option<Rate>) {
        let refresh = rate.map(|it| it.cycle.as_elapsed());
        let refresh = refresh.filter(|it| (SHORTEST_REFRESH..LONGEST_FRAME).contains(&it.coarse()));
        self.restart(self.rate.is_some());
        (self.rate, self.refresh) = (rate, refresh.unwrap_or_default());
    }

    pub(super) fn resync(&mut self) {
        self.restart(true);
        self.debt = 0;
    }

    /// The refreshes of a frame that keeps to the display, or 0.
    #[inline]
    pub(super) fn follow(&mut self, frame: Grains) -> u32 {
        let (refresh, length) = (self.refresh.coarse(), frame.coarse());
        if length > LONGEST_FRAME || self.is_out_of_phase {
            self.restart(length > LONGEST_FRAME);
            return 0;
        }
        let (refreshes, rest) = nearest(length, refresh);
        let error = (self.error >> 64) as i32 + rest;
        // Late readings move each frame by up to a quarter of a refresh.
        let most = (refresh >> 2) + (refresh >> 3);
        let is_stray = refreshes == 0 || rest.abs() > most;
        if is_stray || error.abs() > 2 * most {
            self.stand_aside(if is_stray { RARE_STRAY } else { MOST_PATIENCE });
            return 0;
        }
        self.error += frame.get() as i128 - self.length_of(refreshes).get() as i128;
        self.is_settling = false;
        self.fitted = (2 * MOST_PATIENCE).min(self.fitted + 1);
        if self.fitted == self.patience {
            self.error = 0;
        }
        if self.fitted > self.patience {
            refreshes
        } else {
            0
        }
    }

    #[inline]
    pub(super) const fn length_of(&self, refreshes: u32) -> Grains {
        match refreshes {
            1 => self.refresh,
            _ => self.refresh.times(refreshes as u64),
        }
    }

    /// What to add to a frame that doesn't keep to the display, and has this correction so far.
    #[inline]
    pub(super) fn repay(&mut self, frame: Grains, correction: i32) -> i32 {
        if self.debt == 0 {
            return 0;
        }
        let length = frame.plus_nanos(correction).nanos().min(1 << 30) as i32;
        let repaid = self.debt.max(-length);
        self.debt -= repaid;
        repaid
    }

    /// It waits for longer after each time that it has followed the display only briefly.
    #[cold]
    #[inline(never)]
    fn stand_aside(&mut self, long_enough: u16) {
        let patience = match self.fitted.saturating_sub(self.patience) {
            _ if self.is_settling => 0,
            kept if kept >= long_enough || self.patience == 0 => 4,
            0 => self.patience,
            _ => MOST_PATIENCE.min(2 * self.patience),
        };
        self.restart(false);
        (self.patience, self.is_settling) = (patience, false);
    }

    #[cold]
    #[inline(never)]
    fn restart(&mut self, is_out_of_phase: bool) {
        if self.fitted > self.patience {
            self.debt +=
                Grains::new(self.error.unsigned_abs()).nanos() as i32 * self.error.signum() as i32;
        }
        (self.error, self.fitted, self.patience) = (0, 0, 0);
        (self.is_out_of_phase, self.is_settling) = (is_out_of_phase, true);
    }
}

/// The whole periods that are nearest to a length, and what is left. This needs no divider.
#[inline]
pub(super) const fn nearest(mut length: i32, period: i32) -> (u32, i32) {
    let mut periods = 0;
    while length > period >> 1 {
        (periods, length) = (periods + 1, length - period);
    }
    (periods, length)
}
