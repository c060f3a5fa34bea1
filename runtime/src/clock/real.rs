use super::{Clock, TickSource, mask};
use crate::exact::Grains;
use crate::processor::divide;
use crate::units::{Rate, Span, Ticks};

/// A longer gap between two readings is less likely than a counter that was set back.
const MAX_WRAP_SECONDS: u64 = 1024;
/// How far a reading may be behind as jitter: a quarter of a second, or this many ticks.
const MAX_JITTER_TICKS: u64 = 16;

/// Real time: what a platform's counter has measured, through wraps, stalls and steps back.
///
/// Call [`tick`](Self::tick) once a frame, and at least once in each wrap period of the counter.
/// A reading that is lower than the last is taken as:
///
/// - jitter, if it is behind by at most 1/4 s (or 16 ticks) and 1/256 of the counter's range: no
///   time passes until the counter catches up;
/// - a counter that was set back, if a wrap would mean a gap of over 1024 s and over half of the
///   range: no time passes, and counting goes on from there;
/// - otherwise, a wrap.
///
/// A counter that other code [has stopped](Clock::has_stopped) is started again two ticks
/// later. The time while it stood still is lost, and [`failed`](Self::failed) says so.
///
/// ```
/// use dusk_time::{ManualClock, RealClock, Span, hz};
///
/// let counter = ManualClock::new(hz!(1000)).with_bits(32);
/// counter.set_ticks(0xFFFF_FFF0);
/// let mut real = RealClock::new(&counter);
///
/// counter.set_ticks(0x10);
/// assert_eq!(real.tick().span(), Span::from_millis(32));
/// ```
#[derive(Clone, Debug)]
// Thumb code reaches the first fields with one instruction, so those of each frame come first.
#[repr(C)]
pub struct RealClock<C> {
    state: State,
    /// The part of the total that `now` has read, and that `tick` has yet to return.
    unticked: u64,
    rate: Rate,
    last: u64,
    total: u64,
    clock: C,
}

compare_state!(RealClock { state, unticked, rate, last, total; clock });

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum State {
    Counting,
    /// `last` is good, but the reading after it failed.
    Interrupted,
    /// The counter stands at `last`. It may start again from anywhere.
    Halted,
    /// There is no good reading to count from.
    Unanchored,
    /// The rate is unknown, so the counter is never read.
    Stopped,
}

impl<C: Clock> RealClock<C> {
    /// Starts the counter and takes the first reading.
    #[inline]
    pub fn new(clock: C) -> Self
    where
        C: TickSource,
    {
        let mut real = Self::stopped(clock);
        if let Some(rate) = real.clock.start() {
            real.rate = rate.by_fields();
            real.anchor();
        }
        real
    }

    pub(crate) const fn stopped(clock: C) -> Self {
        Self {
            clock,
            rate: Rate::NANOSECONDS,
            last: 0,
            total: 0,
            unticked: 0,
            state: State::Stopped,
        }
    }

    /// Reads the counter, and returns the time since the last reading.
    ///
    /// A failed reading gives 0, and the next good one makes up for it.
    #[inline]
    pub fn tick(&mut self) -> Ticks {
        let count = self
            .count()
            .wrapping_add(core::mem::take(&mut self.unticked));
        Ticks::from_grains(self.length_of(count))
    }

    /// Reads the counter, and returns the time since the start. It takes no time from the next
    /// [`tick`](Self::tick), so call it as often as you like.
    ///
    /// ```
    /// use dusk_time::clock::RealClock;
    /// use dusk_time::{ManualClock, Span, hz};
    ///
    /// let mut real = RealClock::new(ManualClock::new(hz!(1000)).with_bits(8));
    /// for millis in [100, 200, 300] {
    ///     real.clock().advance(Span::from_millis(100));
    ///     assert_eq!(real.now().as_millis(), millis);
    /// }
    /// assert_eq!(real.tick().span(), Span::from_millis(300));
    /// ```
    pub fn now(&mut self) -> Span {
        self.unticked = self.count().wrapping_add(self.unticked);
        self.rate.span_of(self.total)
    }

    #[inline]
    pub(crate) fn length_of(&self, count: u64) -> Grains {
        self.known_rate().length_of(count)
    }

    /// The rate, which the compiler may know, for the path that every frame takes.
    #[inline]
    pub(crate) fn known_rate(&self) -> &Rate {
        self.clock.constant_rate().unwrap_or(&self.rate)
    }

    /// As `tick`, in cycles of the counter.
    #[inline]
    pub(crate) fn count(&mut self) -> u64 {
        let (mut reading, mut usual) = (None, None);
        if self.state == State::Counting {
            reading = self.clock.ticks();
            usual = reading.and_then(|reading| self.follow(reading));
        }
        let count = usual.unwrap_or_else(|| self.count_unusual(reading));
        // Wraps only after 58 years at 10 GHz, or on readings that are nonsense.
        self.total = self.total.wrapping_add(count);
        count
    }

    /// Takes a reading that has moved on, by no more than half of the range.
    #[inline]
    fn follow(&mut self, reading: u64) -> Option<u64> {
        let mask = mask(self.clock.bits());
        let ahead = reading.wrapping_sub(self.last) & mask;
        (1..=mask / 2).contains(&ahead).then(|| {
            self.last = reading;
            ahead
        })
    }

    /// Is given the reading only in the state `Counting`.
    #[cold]
    #[inline(never)]
    fn count_unusual(&mut self, mut reading: Option<u64>) -> u64 {
        let before = self.state;
        match before {
            State::Stopped => return 0,
            State::Counting => {}
            _ => reading = self.read(),
        }
        let Some(reading) = reading else {
            if before == State::Counting {
                self.state = State::Interrupted;
            }
            return 0;
        };
        self.state = State::Counting;
        let mask = mask(self.clock.bits());
        let ahead = reading.wrapping_sub(self.last) & mask;
        if ahead == 0 && before != State::Unanchored {
            self.look_for_halt(before);
            return 0;
        }

        let rate = self.known_rate();
        let hertz = match rate.denominator() {
            1 => rate.numerator(),
            denominator => divide(rate.numerator().into(), denominator).0 as u64,
        };
        let behind = ahead.wrapping_neg() & mask;
        let counted = match before {
            State::Unanchored => false,
            // Another user of the counter has started it, and perhaps from 0.
            State::Halted => ahead <= hertz / 4,
            _ if ahead <= mask / 2 => true,
            // A reading that is over half of the range ahead is also a shorter way behind.
            _ if behind <= mask / 256 && behind <= MAX_JITTER_TICKS.max(hertz / 4) => return 0,
            _ => ahead / MAX_WRAP_SECONDS <= hertz,
        };
        self.last = reading;
        if counted { ahead } else { 0 }
    }

    /// Waits a tick before it starts the counter, so that its other users see it stand still too.
    #[inline]
    fn look_for_halt(&mut self, before: State) {
        if self.clock.has_stopped() {
            self.state = State::Halted;
            if before == State::Halted {
                self.clock.start();
                self.last = self.read().unwrap_or(self.last);
            }
        }
    }

    /// One copy of the reader, for all the paths that are rarely taken.
    #[inline(never)]
    fn read(&self) -> Option<u64> {
        self.clock.ticks()
    }

    /// Forgets the time since the last reading. Call it after loading, on waking from sleep, or after
    /// changing the speed of a counter whose rate is read at run time.
    #[cold]
    pub fn resync(&mut self) {
        self.read_rate(C::start);
        self.forget();
    }

    /// Takes up a new rate, and counts the time so far at it.
    pub(crate) fn read_rate(&mut self, ask: impl FnOnce(&C) -> Option<Rate>) {
        if self.state != State::Stopped
            && self.clock.constant_rate().is_none()
            && let Some(rate) = ask(&self.clock).filter(|it| *it != self.rate)
        {
            let old = core::mem::replace(&mut self.rate, rate);
            (self.total, self.unticked) = (
                self.recounted(self.total, &old),
                self.recounted(self.unticked, &old),
            );
        }
    }

    /// A count at an earlier rate, at the present one. It is rounded up, so that no time falls.
    pub(crate) fn recounted(&self, count: u64, earlier: &Rate) -> u64 {
        earlier.length_of(count).periods_to_cover(self.rate.cycle)
    }

    pub(crate) fn forget(&mut self) {
        if self.state != State::Stopped {
            self.anchor();
        }
    }

    #[inline]
    fn anchor(&mut self) {
        (self.last, self.state) = match self.read() {
            Some(reading) => (reading, State::Counting),
            None => (0, State::Unanchored),
        };
    }

    /// All the time that [`tick`](Self::tick) has returned.
    pub const fn elapsed(&self) -> Span {
        self.rate.span_of(self.total.wrapping_sub(self.unticked))
    }

    /// Whether the counter failed to start, its latest reading failed, or it has
    /// [stopped](Clock::has_stopped).
    pub const fn failed(&self) -> bool {
        !matches!(self.state, State::Counting)
    }

    /// The clock that this reads.
    pub const fn clock(&self) -> &C {
        &self.clock
    }

    /// For a replay, which reads no counter.
    pub(crate) fn set_failed(&mut self, failed: bool) {
        self.state = match (self.state, failed) {
            (State::Stopped, _) => State::Stopped,
            (_, true) => State::Interrupted,
            (_, false) => State::Counting,
        };
    }

    /// In cycles of the counter.
    pub(crate) const fn total(&self) -> u64 {
        self.total
    }

    pub(crate) const fn rate(&self) -> &Rate {
        &self.rate
    }
}
