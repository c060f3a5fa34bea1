//! The pacer's method, over whole nanoseconds.
//!
//! Flips lie on an even grid, and each clock reading comes a varying while after one. The core fits
//! a [`Line`] through the readings, and gives each frame a whole number of the line's periods. It
//! does so only while the line predicts a reading about as well as the previous reading does. That
//! holds under vsync, where a late reading is followed by a short frame. It fails where the display
//! follows the game, because there each delay moves all the later readings.
//!
//! Everything fits 32 bits and nothing divides, so that a small processor can afford it and C can
//! match it bit for bit. A right shift of a negative number rounds down.

use super::pacer_line::{Line, PERIOD_BITS, Verdict};

/// A longer frame counts as this long. Either is a stall.
pub(super) const LONGEST_FRAME: i32 = 1 << 30;
/// The debt is under a refresh even if the period turns out to be two of them at 60 Hz.
const MOST_DEBT: i32 = 12_000_000;
/// Less than this is the clock's rounding, and a frame that is already even is left alone.
const LEAST_CORRECTION: i32 = 256;
/// A lock that lasted this many frames was a true one.
const PROVEN: u16 = 256;
/// A false start adds 2 to the doubt, so two of them ask for the most evidence.
const MOST_DOUBT: u8 = 4;
/// An offset of up to 1/16 of a period stays. Each frame repays 1/64 of the rest, which is too
/// little to see.
const SLACK_SHIFT: u32 = 4;
const REPAYMENT_SHIFT: u32 = 6;

/// What the pacer made of a frame.
#[derive(Clone, Copy)]
pub(crate) struct Paced {
    /// The frame as it was read, from 0 to [`LONGEST_FRAME`].
    pub(super) frame: i32,
    /// What the pacer adds to it.
    pub(crate) correction: i32,
    /// What the pacer owes after that.
    pub(super) debt: i32,
    /// Whether the pacer is locked, and knows for how many refreshes the frame was shown.
    pub(super) vouched: bool,
}

/// The pacer's whole state. All zeros is a new one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Core {
    line: Line,
    /// The time that has gone in, less the time that has come out.
    debt: i32,
    /// The frames since it locked, up to [`PROVEN`], or 0 without a lock.
    pub(super) locked_for: u16,
    /// Grows with each false start, and makes the next lock need more evidence.
    doubt: u8,
}

impl Core {
    pub(super) const NEW: Self = Self {
        line: Line::NONE,
        debt: 0,
        locked_for: 0,
        doubt: 0,
    };

    /// The period that it is locked to, with [`PERIOD_BITS`] of fraction.
    pub(super) const fn period(&self) -> Option<i32> {
        match self.locked_for {
            0 => None,
            _ => Some(self.line.period()),
        }
    }

    /// Takes a frame from 0 to [`LONGEST_FRAME`], and says what to add to it. The sum is never
    /// negative.
    #[inline]
    pub(super) fn correct(&mut self, frame: i32) -> Paced {
        let verdict = self.line.follow(frame);
        if let Verdict::Lost = verdict {
            self.start_again(frame);
        } else if self.locked_for < PROVEN
            && (self.locked_for != 0 || self.line.convinces(self.doubt))
        {
            self.locked_for += 1;
        }
        let wanted = match verdict {
            Verdict::Shown(shown) if self.locked_for != 0 => self.towards(shown - frame),
            Verdict::Stall if self.locked_for != 0 => 0,
            _ => self.debt,
        };
        let correction = wanted.max(-frame);
        self.debt -= correction;
        let vouched = self.locked_for != 0 && matches!(verdict, Verdict::Shown(_));
        Paced {
            frame,
            correction,
            debt: self.debt,
            vouched,
        }
    }

    pub(super) const fn resync(&mut self) {
        self.debt = 0;
        self.line.forget_lateness();
    }

    fn start_again(&mut self, frame: i32) {
        self.doubt = match self.locked_for {
            PROVEN => 0,
            0 if self.line.wanders() => self.doubt.max(1),
            0 => self.doubt,
            _ => (self.doubt + 2).min(MOST_DOUBT),
        };
        self.locked_for = 0;
        self.line = Line::starting_with(frame);
    }

    /// The correction that is nearest to `ideal` and keeps game time close to the readings.
    #[inline]
    fn towards(&self, ideal: i32) -> i32 {
        let period = self.line.period() >> PERIOD_BITS;
        // A steady offset from the line can't be seen and repaying it can, so a small one stays.
        let (offset, slack) = (self.debt - ideal - self.line.late(), period >> SLACK_SHIFT);
        let eased = ideal + ((offset - offset.min(slack).max(-slack)) >> REPAYMENT_SHIFT);
        let correction = match eased.abs() {
            ..LEAST_CORRECTION => 0,
            _ => eased,
        };
        let most_debt = (period - (period >> 3)).min(MOST_DEBT);
        correction
            .max(self.debt - most_debt)
            .min(self.debt + (most_debt >> 1))
    }
}
