//! From a reading of the clock to a frame.

use super::overload::Overload;
use super::{GameLoop, GameTime};
use crate::clock::TickSource;
use crate::clock::tape::{Tape, TapedFrame};
use crate::exact::Grains;
use crate::pacing::{JitterFilter, corrected};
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
    /// assert_eq!(frame.steps, 2); // simulate two steps of 10 ms,
    /// assert_eq!(frame.alpha, 0.5); // and draw halfway between the last two states
    /// ```
    #[inline]
    pub fn tick(&mut self) -> Frame {
        if let Some(frame) = self.replayed() {
            return frame;
        }
        self.unrecorded(|it| match &mut it.cap {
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
    /// assert_eq!(game.poll().map(|frame| frame.steps), Some(6));
    /// ```
    pub fn poll(&mut self) -> Option<Frame> {
        match self.clock().tape() {
            Tape::Playing(tape) if tape.has_other_answer() => None,
            Tape::Playing(_) | Tape::PlayingReadings(_) => Some(self.tick()),
            _ if self.cap.is_none() => Some(self.tick()),
            _ => self
                .unrecorded(|it| it.cap.as_mut().is_some_and(|cap| cap.poll(&mut it.real)))
                .then(|| self.frame_as_read()),
        }
    }

    /// As [`tick`](Self::tick), for a host that knows the frame's length. It reads no clock, and
    /// ignores the frame cap. To go back to `tick` afterwards, first call [`resync`](Self::resync).
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, hz};
    ///
    /// let mut game = GameLoop::new(ManualClock::new(hz!(1)), hz!(120));
    /// assert_eq!(game.advance(hz!(60).period()).steps, 2);
    /// ```
    pub fn advance(&mut self, length: impl Into<Ticks>) -> Frame {
        let length = length.into();
        self.replayed().unwrap_or_else(|| {
            let given = Some(length.grains());
            self.run(
                length,
                TapedFrame {
                    given,
                    ..TapedFrame::default()
                },
                false,
            )
        })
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
        let count = match self.clock().tape() {
            _ if self.is_hosted => 0,
            Tape::Playing(tape) => tape.read_stamp().unwrap_or(0),
            Tape::PlayingReadings(_) => 0,
            _ => {
                self.unrecorded(|it| it.real.count());
                let count = self.real.total().wrapping_sub(self.counted);
                if let Tape::Recording(tape) = self.clock().tape() {
                    tape.write_stamp(count);
                }
                count
            }
        };
        self.latest_stamp = self.real_time.plus(self.real.ticks_of(count).grains());
        Span::from_grains(self.latest_stamp)
    }

    /// How long `tick` would wait for the frame cap if it were called now. Use this to let a host
    /// such as winit do the waiting. In a replay it is 0.
    pub fn until_next_frame(&mut self) -> Span {
        if let Tape::Playing(_) = self.clock().tape() {
            return Span::ZERO;
        }
        let left = self.unrecorded(|it| Some(it.cap.as_mut()?.until_deadline(&mut it.real)));
        left.unwrap_or(Span::ZERO)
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
    /// assert_eq!(game.tick().steps, 0);
    /// ```
    pub fn resync(&mut self) {
        self.real.read_rate();
        self.fit_guard();
        if !matches!(self.clock().tape(), Tape::Playing(_)) {
            self.unrecorded(|it| it.real.forget());
        }
        if !self.clock().tape().has_only_readings() {
            self.pacer.resync();
            self.filter = JitterFilter::NEW;
        }
        (self.counted, self.is_hosted) = (self.real.total(), false);
        self.real_time = self.real_time.max(self.latest_stamp);
        if let Some(cap) = &mut self.cap {
            cap.restart(cap.rate(), self.counted);
        }
    }

    /// A recording has the frames that come of these readings, and not the readings.
    #[inline]
    fn unrecorded<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        self.clock().tape().set_muted(true);
        let result = read(self);
        self.clock().tape().set_muted(false);
        result
    }

    #[inline]
    fn frame_as_read(&mut self) -> Frame {
        let count = self.real.total().wrapping_sub(self.counted);
        self.counted = self.real.total();
        self.run(
            self.real.ticks_of(count),
            TapedFrame {
                count,
                ..TapedFrame::default()
            },
            false,
        )
    }

    /// The next frame, if they come from a recording. Past its end, they have no length.
    #[inline]
    fn replayed(&mut self) -> Option<Frame> {
        let Tape::Playing(tape) = self.clock().tape() else {
            return None;
        };
        let taped = tape.read_frame();
        self.real.set_failed(taped.is_none_or(|it| it.clock_failed));
        let taped = taped.unwrap_or_default();
        let read = taped
            .given
            .map_or(self.real.ticks_of(taped.count), Ticks::from_grains);
        Some(self.run(read, taped, true))
    }

    /// Smooths, cuts, scales and steps a frame. It notes its choices, or in a replay follows them.
    #[inline]
    fn run(&mut self, read: Ticks, mut taped: TapedFrame, is_replay: bool) -> Frame {
        self.real_time.add(read.grains());
        self.is_hosted = taped.given.is_some();
        if self.is_hosted {
            self.real_time = self.real_time.max(self.latest_stamp);
        }

        // A replay runs the pacer too, so that it has the same refresh rate.
        if PACED {
            let paced = self.pacer.pace(read.grains());
            if self.clock().tape().has_only_readings() {
                taped.correction = paced.correction;
            } else if !is_replay {
                taped.correction = paced.correction + self.filter.correct(paced);
            }
        }
        let real = corrected(read, taped.correction);

        if !is_replay {
            taped.kept = self.limit_of(real.grains());
        }
        let mut kept = real;
        if let Some(length) = taped.kept {
            self.guard.cut(real.grains(), length);
            kept = Ticks::from_grains(length);
        }
        let mut game = self.game.timeline.advance(kept);

        let mut evened = if PACED {
            self.even(game.grains())
        } else {
            game.grains()
        };
        if is_replay {
            evened = self
                .game
                .steady
                .overrule(evened, taped.evened.unwrap_or(game.grains()));
        } else if let Tape::Recording(tape) = self.clock().tape() {
            taped.evened = (evened != game.grains()).then_some(evened);
            taped.clock_failed = self.clock_failed();
            tape.write_frame(taped);
        }

        let due = self.game.stepper.advance(Ticks::from_grains(evened));
        let steps = self.offer_steps(due, &mut game);
        let number = self.frames;
        self.frames = number.wrapping_add(1);
        let alpha = self.game.stepper.alpha();
        Frame {
            number,
            real,
            game,
            steps,
            alpha,
        }
    }

    /// What to keep of a frame that is too long.
    #[inline]
    fn limit_of(&mut self, frame: Grains) -> Option<Grains> {
        let (is_spike, longest) = (self.guard.is_spike(frame), self.guard.limit());
        let may_be_overloaded = is_spike || self.overload != Overload::NONE;
        if PACED && may_be_overloaded && !self.clock().tape().has_only_readings() {
            let allowance = self.overload.allowance(frame, longest, self.scale());
            if allowance < longest.min(frame) {
                return Some(allowance);
            }
        }
        is_spike.then_some(longest)
    }

    #[inline]
    fn even(&mut self, frame: Grains) -> Grains {
        let GameTime {
            steady,
            stepper,
            timeline,
            ..
        } = &mut self.game;
        let steps = stepper.steps_mut();
        match self.real.clock().tape() {
            Tape::PlayingReadings(rules) => (rules.even)(
                &mut steady.held,
                &mut steady.trust,
                frame,
                steps.rate().cycle,
            ),
            // Single steps are exact already.
            _ if timeline.is_paused() => frame,
            _ => steady.apply(frame, steps),
        }
    }
}
