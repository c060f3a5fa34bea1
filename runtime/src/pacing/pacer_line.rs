//! The pacer's estimate of when the display flips, in nanoseconds.

/// A period has this many bits below the nanosecond.
pub(super) const PERIOD_BITS: u32 = 4;

/// The periods that are followed, from about 1,100 Hz to 15 Hz.
const SHORTEST_PERIOD: i32 = 900_000;
const LONGEST_PERIOD: i32 = 67_000_000;
/// No display is slower than this, about 48 Hz, so a longer period is several refreshes.
const LONGEST_REFRESH: i32 = 21_000_000;
/// A frame of more periods than this is a stall.
const MOST_PERIODS: i32 = 8;

/// The ages at which a line can tell a stray reading, and at which it can be judged itself.
const AGE_TO_PREDICT: u8 = 8;
const AGE_TO_JUDGE: u8 = 16;
/// A wider scatter about a line is more likely a pattern of refreshes than lateness: 60 frames a
/// second on a 144 Hz display take 2, 3, 2, 3 and 2 of them.
const MOST_DEVIATION: i32 = 1_250_000;
/// The share of an error that corrects a new line, and a line that has begun to lag, in 65,536ths.
const FIRST_GAIN: u32 = 62_000;
const CATCH_UP_GAIN: u32 = 1_024;
/// The frames that it takes to find the phase again after a slip.
const SETTLING: u8 = 16;
/// What each sign of a wrong line adds to its trouble, and the most that a line survives.
const TROUBLE_OF_EARLY_MISS: u8 = 4;
const TROUBLE_OF_STRAY: u8 = 6;
const TROUBLE_OF_SLIP: u8 = 10;
const MOST_TROUBLE: u8 = 24;

/// The readings halfway between flips that halve the period, and the equal frames of several periods
/// that multiply it. Either could come by chance in smaller numbers.
const HALVES_TO_SPLIT: u8 = 3;
const RUN_TO_MERGE: u8 = 64;
/// The late readings in a row that mean that the grid has moved, and not that the game was held up.
const STRAYS_TO_SHIFT: u8 = 3;

/// What a line must show for the pacer to lock. These were found on the made-up displays in
/// `tests/pacer/scenes.rs`, and on PresentMon's test captures.
struct Evidence {
    most_doubt: u8,
    least_age: u8,
    /// Whether the readings must be so close to the line that a false lock would do little harm.
    must_be_calm: bool,
    /// The most spread, in quarters of the jitter. See [`Line::exceeds`].
    most_spread: i32,
}

/// The first row that applies counts. Without vsync the spread grows with the age, so an older line
/// may have more of it, and each false start makes a young line wait for longer.
#[rustfmt::skip]
const EVIDENCE: [Evidence; 7] = [
    Evidence { most_doubt: 4, least_age: 255, must_be_calm: false, most_spread: 12 },
    Evidence { most_doubt: 1, least_age: 128, must_be_calm: false, most_spread: 10 },
    Evidence { most_doubt: 1, least_age: 40, must_be_calm: true, most_spread: 10 },
    Evidence { most_doubt: 0, least_age: 24, must_be_calm: false, most_spread: 4 },
    Evidence { most_doubt: 1, least_age: 40, must_be_calm: false, most_spread: 4 },
    Evidence { most_doubt: 3, least_age: 80, must_be_calm: false, most_spread: 4 },
    Evidence { most_doubt: 4, least_age: 160, must_be_calm: false, most_spread: 4 },
];
/// A spread of eight times the jitter is far beyond what any row allows.
const WANDERING_SPREAD: i32 = 32;

/// What a frame's reading says about the grid.
pub(super) enum Verdict {
    /// The frame was shown for this long.
    Shown(i32),
    /// It was too long to count, and is passed on as it is.
    Stall,
    /// Nothing better is known than the reading.
    AsRead,
    /// The line is wrong.
    Lost,
}

/// A line through the readings, and how well it has fitted them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Line {
    /// The time between flips, with [`PERIOD_BITS`] of fraction. It is 0 if there is no line.
    period: i32,
    /// How far the last reading was behind the line.
    late: i32,
    /// The mean [`square`] of the readings' distance from the line.
    spread: i32,
    /// The mean [`square`] of the frames' distance from whole periods.
    jitter: i32,
    /// The share of an error that corrects the phase, in 65,536ths.
    gain: u32,
    /// The readings that it was fitted to, up to 255.
    age: u8,
    /// The frames left until the phase is known again.
    settling: u8,
    /// Rises with each sign of a wrong line, and falls by 1 with each reading that fits.
    trouble: u8,
    /// The readings in a row that were too late to fit.
    strays: u8,
    /// From 0 to 3: whether such readings have lately meant that the grid moved.
    shifts: u8,
    /// The readings that fell halfway between two flips, since one fell anywhere else.
    halves: u8,
    /// The periods in the last frame, and how many frames before it had as many, if several.
    periods: u8,
    run: u8,
}

impl Line {
    pub(super) const NONE: Self = Self {
        period: 0,
        late: 0,
        spread: 0,
        jitter: 0,
        gain: 0,
        age: 0,
        settling: 0,
        trouble: 0,
        strays: 0,
        shifts: 0,
        halves: 0,
        periods: 0,
        run: 0,
    };

    pub(super) fn starting_with(frame: i32) -> Self {
        match frame {
            SHORTEST_PERIOD..=LONGEST_PERIOD => Self {
                period: frame << PERIOD_BITS,
                gain: FIRST_GAIN,
                age: 2,
                ..Self::NONE
            },
            _ => Self::NONE,
        }
    }

    pub(super) const fn period(&self) -> i32 {
        self.period
    }

    pub(super) const fn late(&self) -> i32 {
        self.late
    }

    pub(super) const fn forget_lateness(&mut self) {
        self.late = 0;
    }

    /// Takes a frame from 0 to 2³⁰ ns. Once it is [lost](Verdict::Lost), it must be replaced.
    #[inline]
    pub(super) fn follow(&mut self, frame: i32) -> Verdict {
        if self.period == 0 {
            return Verdict::Lost;
        }
        let period = (self.period + (1 << (PERIOD_BITS - 1))) >> PERIOD_BITS;
        // Readings can be very late but not very early, so they lean towards the earlier flip.
        let earliest = (period >> 3) * (2 + i32::from(self.age < AGE_TO_JUDGE));
        let (mut periods, mut shown, mut error) = (1, period, self.late + frame - period);
        while error >= period - earliest {
            if periods == MOST_PERIODS {
                return self.slip(Verdict::Stall);
            }
            (periods, shown, error) = (periods + 1, shown + period, error - period);
        }
        if !self.expects(error) {
            let half = if error > 0 {
                period >> 1
            } else {
                -(period >> 1)
            };
            if !self.is_halfway(error - half) {
                return self.stray(error, frame - shown, shown);
            }
            (shown, error) = (shown + half, error - half);
        }
        self.fit(error, frame - shown);
        self.count(periods as u8, shown);
        if self.has_failed() {
            return Verdict::Lost;
        }
        Verdict::Shown(shown)
    }

    /// Whether an error is within an eighth of a period or four standard deviations. A new line
    /// expects anything but a frame with no flip in it.
    #[inline]
    fn expects(&self, error: i32) -> bool {
        let eighth = self.period >> (PERIOD_BITS + 3);
        let is_likely = || square(error) >> 4 <= self.spread || self.age < AGE_TO_PREDICT;
        error.abs() <= eighth || (is_likely() && error > -5 * eighth)
    }

    /// Whether a reading is clearly halfway between two flips, as when a game at half rate misses a
    /// refresh. The third one halves the period.
    fn is_halfway(&mut self, error: i32) -> bool {
        let period = self.period >> PERIOD_BITS;
        // The line must be tight, and the reading within three deviations of the middle.
        let is_halfway = self.age >= AGE_TO_PREDICT
            && period > 4 * SHORTEST_PERIOD
            && self.spread < square(period >> 3) >> 3
            && square(error) >> 3 <= self.spread + square(period >> 8);
        self.halves = if is_halfway { self.halves + 1 } else { 0 };
        if self.halves == HALVES_TO_SPLIT {
            self.halves = 0;
            self.period >>= 1;
        }
        is_halfway
    }

    /// Takes a reading that doesn't fit: either it was held up, or the grid has moved.
    fn stray(&mut self, error: i32, uneven: i32, shown: i32) -> Verdict {
        if error < 0 {
            return self.slip(Verdict::AsRead);
        }
        let expects_shift = self.shifts >= 2;
        self.strays += 1;
        self.late = error;
        if self.strays < STRAYS_TO_SHIFT - expects_shift as u8 {
            self.trouble += TROUBLE_OF_STRAY;
            let falls_further_behind = self.strays == 2 && uneven > error >> 2;
            return if self.trouble > MOST_TROUBLE {
                Verdict::Lost
            } else if expects_shift || falls_further_behind {
                Verdict::AsRead
            } else {
                Verdict::Shown(shown)
            };
        }
        self.shifts = (self.shifts + 2).min(3);
        // The grid has moved. If this frame had the usual length, it has kept its period.
        match square(uneven) >> 3 <= self.jitter + 2 {
            true => self.slip(Verdict::AsRead),
            false => Verdict::Lost,
        }
    }

    /// Moves the line to this reading and keeps its period, unless that has been happening a lot.
    fn slip(&mut self, verdict: Verdict) -> Verdict {
        self.trouble += TROUBLE_OF_SLIP;
        if self.age < AGE_TO_JUDGE || self.trouble > MOST_TROUBLE {
            return Verdict::Lost;
        }
        self.settling = SETTLING;
        self.strays = 0;
        self.late = 0;
        verdict
    }

    /// Takes a reading that fits.
    #[inline]
    fn fit(&mut self, error: i32, uneven: i32) {
        self.trouble = self.trouble.saturating_sub(1);
        self.age = self.age.saturating_add(1);
        // The means cover about as many readings as there have been, up to 32.
        let memory = match self.age {
            40.. => 5,
            16.. => 4,
            8.. => 2,
            _ => 1,
        };
        self.spread += (square(error) - self.spread) >> memory;
        // The short frame after a stray reading says no more about the usual jitter than that did.
        if self.strays == 0 {
            self.jitter += (square(uneven) - self.jitter) >> memory;
        } else {
            self.shifts = self.shifts.saturating_sub(1);
            self.strays = 0;
        }

        if self.settling != 0 {
            self.settling -= 1;
            self.late = error - (error >> (4 - (self.settling >> 2)));
            return;
        }
        // As in least squares, the phase takes about 4/n of the error, and the period half the
        // square of that. The gain stops shrinking at 1/256, to follow a clock that drifts.
        let gain = (self.gain >> 8) as i32;
        let nudge = ((error + 128) >> 8) * gain;
        self.late = error - nudge;
        self.period += (((nudge + 8) >> 4) * gain) >> 1;
        self.gain -= (self.gain * self.gain) >> 18;
        if self.spread >> 1 > self.jitter {
            self.gain = self.gain.max(CATCH_UP_GAIN);
        }
    }

    /// Notes frames of several periods. Many of them from the start, or a long run of the same
    /// number, mean that the period is too short.
    #[inline]
    fn count(&mut self, periods: u8, shown: i32) {
        let earlier = core::mem::replace(&mut self.periods, periods);
        if periods == 1 {
            self.run = 0;
            return;
        }
        self.run = if periods == earlier { self.run + 1 } else { 0 };
        if self.run == RUN_TO_MERGE {
            self.run = 0;
            if shown < LONGEST_REFRESH {
                self.period *= periods as i32;
            }
        }
        if self.age < AGE_TO_JUDGE {
            self.trouble += TROUBLE_OF_EARLY_MISS;
        }
    }

    #[inline]
    fn has_failed(&self) -> bool {
        let period = self.period >> PERIOD_BITS;
        // Readings a quarter of a period from the line would fit any line.
        let fits_anything = || self.age >= AGE_TO_JUDGE && self.spread >> 2 > square(period >> 3);
        let is_in_range = (SHORTEST_PERIOD..=LONGEST_PERIOD).contains(&period);
        !is_in_range || fits_anything() || self.trouble > MOST_TROUBLE || self.wanders()
    }

    /// Whether the readings drift about as they do when nothing holds them to a grid.
    pub(super) fn wanders(&self) -> bool {
        self.age >= AGE_TO_JUDGE && self.exceeds(WANDERING_SPREAD)
    }

    /// Whether the spread is over this many quarters of the jitter. Under vsync it is two quarters
    /// if each reading's lateness is independent of the last. Without vsync it grows with the age.
    fn exceeds(&self, quarters: i32) -> bool {
        self.spread >> 3 > ((self.jitter >> 5) + 1) * quarters
    }

    /// Whether there is enough evidence to lock.
    pub(super) fn convinces(&self, doubt: u8) -> bool {
        let period = self.period >> PERIOD_BITS;
        let is_calm = self.spread < square(period >> 5);
        let applies = |it: &&Evidence| {
            doubt <= it.most_doubt && self.age >= it.least_age && (is_calm || !it.must_be_calm)
        };
        let Some(needed) = EVIDENCE.iter().find(applies) else {
            return false;
        };
        let most_spread = (square(period >> 3).min(square(MOST_DEVIATION) >> 1)) << 1;
        !self.exceeds(needed.most_spread) && self.spread < most_spread
    }
}

/// The square of a time in units of 256 ns, where anything over 8 ms counts as 8 ms.
#[inline]
fn square(nanos: i32) -> i32 {
    let units = (nanos.abs() >> 8).min(0x7FFF);
    units * units
}
