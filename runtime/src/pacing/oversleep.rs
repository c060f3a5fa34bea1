//! Learning how late the platform's sleeps end. All times are in nanoseconds.

/// A sleep that is later than this, or than a quarter of the period, is a coarse one.
const LATEST_FINE_SLEEP: u32 = 500_000;
/// So many of the last eight sleeps must be coarse before it acts. One or two are a busy moment.
/// It stops when fewer than this many of the last 32 were.
const COARSE_SLEEPS: u32 = 3;
/// The frames without a sleep before it tries one again, at first and at most.
const FIRST_PATIENCE: u16 = 64;
const MOST_PATIENCE: u16 = 16_384;

/// How much of a wait can't be trusted to a sleep.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Oversleep {
    /// A bit for each of the latest sleeps, set if it was coarse.
    coarse: u32,
    acting: bool,
    /// The lateness to allow for, and the latest that one sleep has recently been. It takes a second
    /// sleep to more than double the first, so that a rare late one costs no spinning.
    worst: u32,
    peak: u32,
    sleepless_frames: u16,
    patience: u16,
}

impl Oversleep {
    pub(super) const NONE: Self = Self {
        coarse: 0,
        acting: false,
        worst: 0,
        peak: 0,
        sleepless_frames: 0,
        patience: FIRST_PATIENCE,
    };

    /// How much earlier than usual a sleep must be asked to end.
    pub(super) const fn margin(&self) -> u32 {
        match self.acting {
            true => self.worst.saturating_add(self.worst >> 3),
            false => 0,
        }
    }

    pub(super) fn note_sleep(&mut self, late: u32, period: u32) {
        let is_coarse = late > LATEST_FINE_SLEEP.min(period >> 2);
        self.coarse = self.coarse << 1 | u32::from(is_coarse);
        // Anything over a period rules out sleeping just as well, and would take longer to forget.
        let late = late.min(period);
        let is_rare = late / 2 > self.worst;
        let believed = if is_rare { late.min(self.peak) } else { late };
        self.worst = (self.worst - self.worst / 256).max(believed);
        self.peak = (self.peak - self.peak / 64).max(late);
        let recent = if self.acting {
            self.coarse
        } else {
            self.coarse & 0xFF
        };
        self.acting = recent.count_ones() >= COARSE_SLEEPS;
        if recent == 0 {
            *self = Self::NONE;
        }
    }

    /// Notes a frame whose whole wait was within the margin. Sleeps may have become finer since they
    /// were measured, so now and then this halves the margin, more rarely each time.
    pub(super) fn note_sleepless_frame(&mut self) {
        self.sleepless_frames += 1;
        if self.sleepless_frames == self.patience {
            self.sleepless_frames = 0;
            self.patience = (self.patience << 1).min(MOST_PATIENCE);
            self.worst >>= 1;
        }
    }
}
