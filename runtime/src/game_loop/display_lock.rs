//! Running the game at the display's speed.

use super::GameLoop;
use super::display::{LONGEST_FRAME, nearest};
use crate::clock::Clock;
use crate::exact::Grains;
use crate::processor::divide;
use crate::timelines::Scale;
use crate::units::Rate;

/// The most steps in a refresh, or refreshes in a step.
const LONGEST_BEAT: u32 = 8;
/// The speed is reported in these parts, of which NTSC's 1000/1001 is a whole number.
const SPEED_PARTS: u32 = 960_960;

impl<C: Clock, const PACED: bool> GameLoop<C, PACED> {
    /// The display's exact rate, while the frames keep to the one that the platform reports.
    ///
    /// Otherwise it is [the pacer's estimate](crate::pacing::Pacer::refresh_rate), if there is one.
    pub const fn refresh_rate(&self) -> Option<Rate> {
        match self.is_on_display {
            true => self.display.rate(),
            false => self.pacer.refresh_rate(),
        }
    }

    /// As [`set_display_lock`](Self::set_display_lock), for a new loop.
    #[inline]
    #[must_use]
    pub const fn with_display_lock(mut self) -> Self {
        self.set_display_lock(true);
        self
    }

    /// Runs the game at the display's speed, so that a game which doesn't blend never has a step too
    /// many or too few in a frame. It is off by default, and isn't saved.
    ///
    /// It acts while [`refresh_rate`](Self::refresh_rate) is within 1% of 1 to 8 times the rate of
    /// steps, or of that rate divided by up to 8. The game's scale applies on top of it.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Scale, hz};
    ///
    /// let (clock, ntsc) = (ManualClock::new(hz!(1_000_000)), hz!(60000 / 1001));
    /// clock.set_refresh_rate(Some(ntsc));
    /// let mut game = GameLoop::new(&clock, hz!(60)).with_display_lock();
    /// for _ in 0..2000 {
    ///     clock.advance(ntsc.period());
    ///     game.tick();
    ///     assert_eq!(game.take_steps(), 1);
    /// }
    /// assert_eq!(game.display_lock(), Scale::new(1000, 1001).ok());
    /// ```
    pub const fn set_display_lock(&mut self, is_on: bool) {
        self.wants_lock = is_on;
    }

    /// The speed that the display lock imposes now, to about one part in a million. Resample sound by it.
    pub fn display_lock(&self) -> Option<Scale> {
        let (refresh, locked) = self.lock()?;
        let parts = locked.coarse() as u64 * u64::from(SPEED_PARTS) + (refresh >> 1) as u64;
        Scale::new(divide(parts.into(), refresh as u64).0 as u32, SPEED_PARTS).ok()
    }

    /// The game time of a frame, if the lock acts on it.
    #[inline(never)]
    pub(super) fn locked(&self, frame: Grains) -> Option<Grains> {
        let (refresh, locked) = self.lock().filter(|_| frame.coarse() <= LONGEST_FRAME)?;
        Some(locked.times(nearest(frame.coarse(), refresh).0.into()))
    }

    /// The coarse length of a refresh, and the game time that the lock gives to each.
    fn lock(&self) -> Option<(i32, Grains)> {
        let refresh = match self.is_on_display {
            true => self.display.refresh(),
            false => self.pacer.refresh()?,
        };
        let step = self.game.period().as_elapsed();
        let (refresh, length) = (refresh.coarse(), step.coarse());
        let (short, long) = (refresh.min(length), refresh.max(length));
        if !self.wants_lock || long >> 4 >= short {
            return None;
        }
        let (times, rest) = nearest(long, short);
        let (locked, whole) = match length <= refresh {
            true => (step.times(times.into()), refresh),
            false => (step.part(times.into()), long - rest),
        };
        let is_near = u64::from(rest.unsigned_abs()) * 100 <= whole as u64;
        (is_near && times <= LONGEST_BEAT).then_some((refresh, locked))
    }
}
