use crate::exact::{Countdown, Grains, Share};
use crate::form::{Length, Part};
use crate::units::{Rate, Span, Ticks, ValueError};

/// A one-shot or repeating timer. It reads no clock: advance it by game time and it follows the
/// game's scale and pause, or by real time and it doesn't.
///
/// [`advance`](Self::advance) reports each firing exactly once, so there is no flag to miss or to
/// see twice.
///
/// ```
/// use dusk_time::{Span, Timer};
///
/// let mut spawner = Timer::repeating(Span::from_millis(300))?;
/// assert_eq!(spawner.advance(Span::from_secs(1)), 3);
/// assert_eq!(spawner.remaining(), Span::from_millis(200));
/// # Ok::<(), dusk_time::ValueError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Timer {
    /// At least a grain, so that it can be counted down.
    length: Grains,
    next: Countdown,
    stage: Stage,
    repeating: bool,
    paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)] // or it would hash as an `isize`, which differs between peers
enum Stage {
    Counting,
    /// Its length has passed already, so it fires when it is next advanced.
    Overdue,
    Finished,
}

/// Stands for a length of 0.
const NO_LENGTH: Grains = Grains::new(1);

impl Timer {
    /// Fires once, after `length`. With a length of 0, it fires when it is first advanced.
    ///
    /// ```
    /// use dusk_time::{Span, Timer};
    ///
    /// let mut fuse = Timer::once(Span::from_secs(3));
    /// assert_eq!(fuse.advance(Span::from_secs(10)), 1);
    /// assert_eq!(fuse.advance(Span::from_secs(10)), 0);
    /// assert!(fuse.is_finished());
    /// ```
    pub fn once(length: impl Into<Ticks>) -> Self {
        Self::new(length.into().grains().as_period(), false)
    }

    /// Fires after each `period`, with no drift.
    ///
    /// # Errors
    /// If the period is 0.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::{Span, Timer};
    ///
    /// let mut blink = Timer::repeating(Span::from_millis(400))?;
    /// assert_eq!(blink.advance(Span::from_millis(500)), 1);
    /// assert_eq!(blink.advance(Span::from_millis(300)), 1); // the extra 100 ms carried over
    /// # Ok::<(), dusk_time::ValueError>(())
    /// ```
    pub fn repeating(period: impl Into<Ticks>) -> Result<Self, ValueError> {
        match period.into().grains().as_period() {
            period if period <= NO_LENGTH => Err(ValueError::ZERO_PERIOD),
            period => Ok(Self::new(period, true)),
        }
    }

    /// As [`once`](Self::once), for constants.
    ///
    /// ```
    /// use dusk_time::{Span, Timer, hz};
    ///
    /// const COOLDOWN: Timer = Timer::after(Span::from_secs(3));
    /// const BLINK: Timer = Timer::every(hz!(2));
    /// assert_eq!(COOLDOWN.length(), BLINK.length() * 6);
    /// ```
    pub const fn after(length: Span) -> Self {
        Self::new(length.grains(), false)
    }

    /// As [`repeating`](Self::repeating), for constants. A rate can't be 0, so this can't fail.
    pub const fn every(rate: Rate) -> Self {
        Self::new(rate.cycle, true)
    }

    /// The same timer with its time up, such as a cooldown that is ready at the start.
    ///
    /// A one-shot timer is finished, and doesn't fire until it is [reset](Self::reset). A repeating
    /// one fires when it is next advanced, and counts its next period from the start of that frame.
    ///
    /// ```
    /// use dusk_time::{Span, Timer};
    ///
    /// const DASH: Timer = Timer::after(Span::from_secs(3)).expired();
    /// assert!(DASH.is_finished());
    /// ```
    #[must_use]
    pub const fn expired(mut self) -> Self {
        self.next = Countdown::new(self.length);
        self.stage = match self.repeating {
            true => Stage::Overdue,
            false => Stage::Finished,
        };
        self
    }

    const fn new(length: Grains, repeating: bool) -> Self {
        let length = if length.is_zero() { NO_LENGTH } else { length };
        let mut timer = Self {
            length,
            next: Countdown::new(length),
            stage: Stage::Counting,
            repeating,
            paused: false,
        };
        timer.reset();
        timer
    }

    /// Moves the timer on by a frame or a step, and returns how many times it fired in that time.
    ///
    /// ```
    /// use dusk_time::{Timer, hz};
    ///
    /// let mut spawner = Timer::every(hz!(10));
    /// let mut enemies = 0;
    /// for _ in 0..60 {
    ///     enemies += spawner.advance(hz!(60).period());
    /// }
    /// assert_eq!(enemies, 10);
    /// ```
    #[inline]
    pub fn advance(&mut self, frame: impl Into<Ticks>) -> u64 {
        let frame = frame.into().grains();
        match self.stage {
            _ if self.paused => 0,
            Stage::Finished => 0,
            Stage::Counting if self.next.outlasts(frame) => 0,
            _ => self.fire(frame),
        }
    }

    #[inline(never)]
    fn fire(&mut self, frame: Grains) -> u64 {
        if !self.repeating {
            (self.stage, self.next) = (Stage::Finished, Countdown::new(self.length));
            return 1;
        }
        let overdue = core::mem::replace(&mut self.stage, Stage::Counting) == Stage::Overdue;
        let firings = self.next.advance(frame, &self.length);
        firings.saturating_add(overdue.into())
    }

    /// Advances the cooldown of a trigger that can be held, and returns how many times it fired.
    ///
    /// While `is_held`, the timer fires as soon as it is ready, starts again, and keeps the time that
    /// ran over, so its rate doesn't depend on the length of a step. Otherwise it runs down and
    /// waits. A timer that was waiting fires once, and counts from the end of this frame.
    ///
    /// A paused timer never fires, and one of no length fires once in each call.
    ///
    /// ```
    /// use dusk_time::{Span, Timer, hz};
    ///
    /// let mut gun = Timer::after(Span::from_millis(110)).expired();
    /// let step = hz!(30).period();
    /// let shots: u64 = (0..1800).map(|_| gun.repeat_while(step, true)).sum();
    /// assert_eq!(shots, 546); // one at once, and 545 in the rest of the minute
    /// ```
    pub fn repeat_while(&mut self, frame: impl Into<Ticks>, is_held: bool) -> u64 {
        let frame = frame.into().grains();
        match (self.stage, is_held) {
            _ if self.paused => {}
            (Stage::Counting, true) => return self.next.advance(frame, &self.length),
            (Stage::Counting, false) if self.next.outlasts(frame) => {}
            (_, true) => self.reset(),
            (_, false) => *self = self.clone().expired(),
        }
        (is_held && !self.paused).into()
    }

    /// Starts over. A paused timer stays paused. For a trigger that is held, use
    /// [`repeat_while`](Self::repeat_while), which keeps the time that ran over.
    ///
    /// ```
    /// use dusk_time::{Span, Timer};
    ///
    /// let mut screen_saver = Timer::once(Span::from_secs(60));
    /// screen_saver.advance(Span::from_secs(45));
    /// screen_saver.reset(); // the player touches a button
    /// assert_eq!(screen_saver.remaining(), Span::from_secs(60));
    /// ```
    pub const fn reset(&mut self) {
        self.next = Countdown::new(self.length);
        self.stage = match self.length {
            NO_LENGTH => Stage::Overdue,
            _ => Stage::Counting,
        };
    }

    /// Changes the length, and keeps the time that has elapsed.
    ///
    /// If the new length has already elapsed, the timer fires once when it is next advanced. A
    /// finished timer stays finished until it is [reset](Self::reset).
    ///
    /// ```
    /// use dusk_time::{Span, Timer};
    ///
    /// let mut build = Timer::once(Span::from_secs(45));
    /// build.advance(Span::from_secs(20));
    /// build.set_length(Span::from_secs(35))?;
    /// assert_eq!(build.remaining(), Span::from_secs(15));
    /// # Ok::<(), dusk_time::ValueError>(())
    /// ```
    ///
    /// # Errors
    /// If the timer repeats and the length is 0. Nothing changes then.
    pub fn set_length(&mut self, length: impl Into<Ticks>) -> Result<(), ValueError> {
        let fresh = match self.repeating {
            true => Self::repeating(length)?,
            false => Self::once(length),
        };
        let (elapsed, stage) = (self.passed(), self.stage);
        (self.length, self.next) = (fresh.length, fresh.next);
        if stage != Stage::Finished {
            self.stage = match fresh.stage {
                Stage::Counting if self.next.outlasts(elapsed) => Stage::Counting,
                _ => Stage::Overdue,
            };
        }
        Ok(())
    }

    /// Pauses or resumes.
    pub const fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Whether it is paused.
    pub const fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether it is a one-shot timer that has fired.
    pub const fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Finished)
    }

    /// Its length or period, which is the [`elapsed`](Self::elapsed) plus the
    /// [`remaining`](Self::remaining) time.
    pub const fn length(&self) -> Span {
        Span::from_grains(self.length)
    }

    /// The time since it started or last repeated, up to its length.
    pub const fn elapsed(&self) -> Span {
        Span::from_grains(self.passed())
    }

    const fn passed(&self) -> Grains {
        match (self.stage, self.length) {
            (Stage::Counting, _) => self.next.phase(self.length),
            (_, NO_LENGTH) => Grains::ZERO,
            _ => self.length,
        }
    }

    /// The time until it next fires, or 0 if it has finished.
    pub fn remaining(&self) -> Span {
        self.length() - self.elapsed()
    }

    /// The fraction of its length that has elapsed, from 0 to 1. It is 1 only when the timer has
    /// finished.
    ///
    /// ```
    /// use dusk_time::{Span, Timer};
    ///
    /// let mut fade = Timer::once(Span::from_secs(2));
    /// fade.advance(Span::from_millis(500));
    /// assert_eq!(fade.progress(), 0.25);
    /// ```
    pub const fn progress(&self) -> f32 {
        match self.stage {
            Stage::Finished => 1.0,
            _ => self.share().as_f32(),
        }
    }

    /// [`progress`](Self::progress) in 65,536ths, from 0 to 65,536. It links no floating point.
    pub const fn progress_q16(&self) -> u32 {
        match self.stage {
            Stage::Finished => Share::ONE_Q16,
            _ => self.share().as_q16(),
        }
    }

    #[inline]
    const fn share(&self) -> Share {
        match (self.stage, self.length) {
            (Stage::Counting, _) => self.next.share(self.length),
            (_, NO_LENGTH) => Share::new(Grains::ZERO, Grains::MAX),
            _ => Share::new(Grains::MAX, Grains::MAX),
        }
    }
}

form!(TimerForm {
    length: Length,
    elapsed: Length,
    overdue: bool,
    finished: bool,
    repeating: bool,
    paused: bool,
});

impl Part for Timer {
    type Form = TimerForm;

    fn form(&self) -> TimerForm {
        TimerForm {
            length: Length(self.length),
            elapsed: Length(self.next.phase(self.length)),
            overdue: self.stage == Stage::Overdue,
            finished: self.stage == Stage::Finished,
            repeating: self.repeating,
            paused: self.paused,
        }
    }

    fn from_form(form: TimerForm) -> Option<Self> {
        let (length, counted, repeating) = (form.length.0, form.elapsed.0, form.repeating);
        let stage = match (form.overdue, form.finished) {
            _ if counted >= length || (repeating && length == NO_LENGTH) => return None,
            (false, false) if length != NO_LENGTH => Stage::Counting,
            (true, false) if counted.is_zero() => Stage::Overdue,
            (false, true) if counted.is_zero() && !repeating => Stage::Finished,
            _ => return None,
        };
        Some(Self {
            length,
            next: Countdown::at(counted, length),
            stage,
            repeating,
            paused: form.paused,
        })
    }
}
