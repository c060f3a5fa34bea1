//! Starting a frame, and asking about real time between frames.

use super::GameLoop;
use crate::clock::TickSource;
use crate::clock::recording::Recording;
use crate::exact::Grains;
use crate::pacing::{CoarseFilter, JitterFilter};
use crate::stepping::Frame;
use crate::units::{Span, Ticks};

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
                let poll = |it: &mut Self| Some(it.cap.as_mut()?.poll(&mut it.real));
                self.without_recording(poll)?.then(|| self.frame_as_read())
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
    /// This is for a game that draws once in each step, and waits in between. If the game does wait
    /// that long, and doesn't keep to the display, its next frame is taken as it is read.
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
        let left = self.game.period().minus(self.game.steps().leftover());
        let mut frame = self.scale().undo(left);
        if !self.is_hosted {
            let ticks = frame.periods_to_cover(self.real.rate().cycle);
            frame = self.real.length_of(ticks);
        }
        self.awaited = Some(Span::from_grains(frame));
        let due = self.real_time.plus(frame);
        Some(Span::covering(due.minus(self.latest_stamp)))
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
