//! From a reading of the clock to a frame.

use super::GameLoop;
use super::decide::Reading;
use crate::clock::recording::{RecordedFrame, Recording};
use crate::clock::{Clock, TickSource};
use crate::exact::Grains;
use crate::pacing::{CoarseFilter, JitterFilter};
use crate::stepping::Frame;
use crate::units::{Rate, Span, Ticks};

/// On some consoles, reading the video mode has side effects.
const BETWEEN_MODE_CHECKS: Grains = Grains::from_nanos(500_000_000);

impl<C: TickSource, const PACED: bool> GameLoop<C, PACED> {
    /// Starts a frame, whose steps [`next_step`](Self::next_step) then gives. With a frame cap, it
    /// first waits until the frame is due.
    ///
    /// The [`Frame`] has the fraction to blend by, and two lengths of time. Use `real` for menus,
    /// since it goes on during a pause. Use `game` for whatever follows the game's speed but is not
    /// simulated in steps.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(100));
    /// clock.advance(Span::from_millis(25));
    ///
    /// let frame = game.tick();
    /// assert_eq!(game.take_steps(), 2); // simulate two steps of 10 ms,
    /// assert_eq!(frame.alpha, 0.5); // and draw halfway between the last two states
    /// ```
    #[inline]
    pub fn tick(&mut self) -> Frame {
        if let Recording::Frames(reader) = self.clock().recording() {
            return self.replay(reader.read_frame());
        }
        self.without_recording(|it| match &mut it.cap {
            _ if it.is_hosted => it.forget(),
            Some(cap) => _ = (it.wait)(cap, &mut it.real),
            None => _ = it.real.count(),
        });
        self.frame_as_read()
    }

    /// As [`tick`](Self::tick), if the frame cap lets a frame start now. It never waits.
    ///
    /// If it is called on a steady beat, as from a display's callback, the cap keeps to that beat.
    /// See [`Limiter::poll`](crate::pacing::Limiter::poll).
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(60)).with_frame_cap(hz!(10));
    /// assert_eq!(game.poll(), None);
    /// clock.advance(game.until_next_frame());
    /// assert!(game.poll().is_some());
    /// assert_eq!(game.take_steps(), 6);
    /// ```
    pub fn poll(&mut self) -> Option<Frame> {
        match self.clock().recording() {
            Recording::Frames(reader) if reader.has_other_answer() => None,
            Recording::None | Recording::Writing(_) if self.cap.is_some() && !self.is_hosted => {
                self.without_recording(|it| {
                    it.cap.as_mut().is_some_and(|cap| cap.poll(&mut it.real))
                })
                .then(|| self.frame_as_read())
            }
            _ => Some(self.tick()),
        }
    }

    /// As [`tick`](Self::tick), for a host that knows the frame's length. It reads no clock, and
    /// ignores the frame cap. A `tick` that follows counts from itself, so its frame has no length.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, hz};
    ///
    /// let mut game = GameLoop::new(ManualClock::new(hz!(1)), hz!(120));
    /// game.advance(hz!(60).period());
    /// assert_eq!(game.take_steps(), 2);
    /// ```
    pub fn advance(&mut self, length: impl Into<Ticks>) -> Frame {
        if let Recording::Frames(reader) = self.clock().recording() {
            return self.replay(reader.read_frame());
        }
        self.limit.set_waited(Grains::ZERO);
        self.play(0, Some(length.into().grains()))
    }

    /// Reads the clock, to stamp an input. It takes no time from the frame.
    ///
    /// It counts from the making of the loop, less what [`resync`](Self::resync) forgot, and never
    /// falls. After [`advance`](Self::advance), it is the sum of the lengths that were given.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(100));
    /// clock.advance(Span::from_millis(12));
    /// let pressed = game.real_now();
    /// clock.advance(Span::from_millis(20));
    ///
    /// game.tick();
    /// let step = std::iter::from_fn(|| game.next_step()).find(|it| it.real_time >= pressed);
    /// assert_eq!(step.unwrap().number, 2);
    /// ```
    pub fn real_now(&mut self) -> Span {
        let count = match self.clock().recording() {
            _ if self.is_hosted => 0,
            Recording::Frames(reader) => reader.read_stamp().unwrap_or(0),
            Recording::Readings(_) => 0,
            _ => self.count_since_frame(),
        };
        if let (false, Recording::Writing(writer)) = (self.is_hosted, self.clock().recording()) {
            writer.write_stamp(count);
        }
        self.latest_stamp = self.real_time.plus(self.real.length_of(count));
        Span::from_grains(self.latest_stamp)
    }

    /// How long `tick` would wait for the frame cap if it were called now. Use this to let a host
    /// such as winit do the waiting. In a replay it is 0.
    pub fn until_next_frame(&mut self) -> Span {
        if self.is_hosted || matches!(self.clock().recording(), Recording::Frames(_)) {
            return Span::ZERO;
        }
        let left = self.without_recording(|it| Some(it.cap.as_mut()?.until_deadline(&mut it.real)));
        left.unwrap_or(Span::ZERO)
    }

    /// How long it is until a `tick` would have a step, or `None` while game time stands still.
    ///
    /// This is for a game that draws once in each step, and waits in between. Asking says that the
    /// game will wait that long, so the next frame is taken as it is read, with no smoothing.
    ///
    /// ```
    /// use dusk_time::{Clock, GameLoop, ManualClock, Scale, hz};
    ///
    /// let mut game = GameLoop::new(ManualClock::new(hz!(1000)), hz!(35));
    /// game.set_scale(Scale::new(1, 2)?);
    /// for _ in 0..100 {
    ///     let wait = game.until_next_step().expect("the game isn't paused");
    ///     game.clock().sleep(wait);
    ///     game.tick();
    ///     assert_eq!(game.take_steps(), 1);
    /// }
    /// # Ok::<(), dusk_time::ValueError>(())
    /// ```
    pub fn until_next_step(&mut self) -> Option<Span> {
        // It reads the clock in any case, so that a replay with another pause asks the same.
        self.real_now();
        if self.is_paused() || self.scale().numerator() == 0 {
            return None;
        }
        if self.game.pending_steps != 0 {
            return Some(Span::ZERO);
        }
        let mut frame = self
            .scale()
            .undo(self.game.period().minus(self.game.steps().leftover()));
        if !self.is_hosted {
            frame = self
                .real
                .length_of(frame.periods_to_cover(self.real.rate().cycle));
        }
        self.awaited = Some(Span::from_grains(frame));
        Some(Span::covering(
            self.real_time.plus(frame).minus(self.latest_stamp),
        ))
    }

    /// Forgets the real time since the last tick, so that the game doesn't try to catch up. Call it
    /// after loading, when the machine wakes, or after changing the speed of a counter whose rate is
    /// read at run time.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(100));
    /// clock.advance(Span::from_secs(5)); // a level loads
    /// game.resync();
    /// game.tick();
    /// assert_eq!(game.take_steps(), 0);
    /// ```
    pub fn resync(&mut self) {
        self.real.read_rate(C::start);
        if !matches!(self.clock().recording(), Recording::Readings(_)) {
            self.pacer.resync();
            self.display.resync();
            (self.filter, self.coarse_filter) = (JitterFilter::NEW, CoarseFilter::NEW);
        }
        if !matches!(self.clock().recording(), Recording::Frames(_)) {
            self.without_recording(Self::forget);
        }
        self.is_hosted = false;
        self.real_time = self.real_time.max(self.latest_stamp);
    }
}

impl<C: Clock, const PACED: bool> GameLoop<C, PACED> {
    /// Counts the next frame from now.
    #[cold]
    fn forget(&mut self) {
        self.real.forget();
        self.limit.set_waited(Grains::ZERO);
        self.count_from_reading();
    }

    fn count_from_reading(&mut self) {
        self.counted = self.real.total();
        if let Some(cap) = &mut self.cap {
            cap.restart(cap.rate(), self.counted);
        }
    }

    /// Reads the ticks since the latest frame. While the host gives the frames, there are none.
    pub(super) fn count_since_frame(&mut self) -> u64 {
        if self.is_hosted {
            return 0;
        }
        self.without_recording(|it| it.real.count());
        self.real.total().wrapping_sub(self.counted)
    }

    /// A recording has the frames that come of these readings, and not the readings.
    #[inline]
    fn without_recording<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        self.clock().recording().set_muted(true);
        let result = read(self);
        self.clock().recording().set_muted(false);
        result
    }

    #[inline]
    fn frame_as_read(&mut self) -> Frame {
        let count = self.real.total().wrapping_sub(self.counted);
        self.counted = self.real.total();
        let frame = self.play(count, None);
        if self.real_time >= self.next_mode_check {
            self.check_mode();
        }
        frame
    }

    #[cold]
    #[inline(never)]
    fn check_mode(&mut self) {
        self.next_mode_check = self.real_time.plus(BETWEEN_MODE_CHECKS);
        let rate = self.without_recording(|it| it.clock().refresh_rate());
        if rate != self.display.rate() {
            if let Recording::Writing(writer) = self.clock().recording() {
                writer.write_mode(rate);
            }
            self.change_mode(rate);
        }
    }

    /// A counter may count the display's lines or frames, so its rate may have changed too.
    fn change_mode(&mut self, rate: Option<Rate>) {
        self.display.set_rate(rate);
        self.is_on_display = false;
        self.real.read_rate(C::tick_rate);
        self.count_from_reading();
    }

    /// Decides a frame of so many ticks, or of the length that the host gave, and applies it.
    #[inline]
    fn play(&mut self, count: u64, given: Option<Grains>) -> Frame {
        let reading = self.begin(count, given);
        let choices = match self.clock().recording() {
            Recording::Readings(rules) => self.decide_by(rules, reading.length),
            _ => self.decide(reading),
        };
        if let Recording::Writing(writer) = self.clock().recording() {
            writer.write_frame(RecordedFrame {
                count,
                given,
                clock_failed: self.clock_failed(),
                refreshes: choices.refreshes,
                correction: choices.correction,
                kept: choices.kept,
                evened: (choices.evened != choices.game).then_some(choices.evened),
            });
        }
        self.apply(choices)
    }

    /// Past the end of a recording, frames have no length.
    fn replay(&mut self, frame: Option<RecordedFrame>) -> Frame {
        self.real.set_failed(frame.is_none_or(|it| it.clock_failed));
        let frame = frame.unwrap_or_default();
        let reading = self.begin(frame.count, frame.given);
        let choices = self.follow(reading, frame);
        let frame = self.apply(choices);
        if let Recording::Frames(reader) = self.clock().recording()
            && let Some(rate) = reader.read_mode()
        {
            self.change_mode(rate);
        }
        frame
    }

    /// Moves real time on.
    #[inline]
    fn begin(&mut self, count: u64, given: Option<Grains>) -> Reading {
        let was_hosted = core::mem::replace(&mut self.is_hosted, given.is_some());
        let length = given.unwrap_or_else(|| self.real.length_of(count));
        self.real_time.add(length);
        if given.is_some() {
            self.real_time = self.real_time.max(self.latest_stamp);
        }
        let is_usual = (given.is_some() || !was_hosted) && self.awaited.is_none();
        Reading { length, is_usual }
    }
}
