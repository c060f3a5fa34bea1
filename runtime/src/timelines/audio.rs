use core::ops::Range;

use super::Scale;
use crate::clock::mask;
use crate::form::Part;
use crate::processor::{divide, divide_near, multiply};
use crate::units::{Rate, SignedSpan, Span, Ticks, ValueError};

/// A clock that has fallen behind runs up to this share faster, as a power of two.
const CATCH_UP_SHIFT: u32 = 4;
/// Further from the device than this, it jumps: easing in would leave the lips wrong for too long.
const LONGEST_EASED_LAG: Span = Span::from_millis(100);
/// A report that would have wrapped this long before its time is a count that went back.
const EARLIEST_WRAP: Span = Span::from_secs(1);
/// The same for a seek's sample, which may still be queued.
const LONGEST_QUEUE: Span = Span::from_secs(10);

/// A timeline driven by the samples that a sound device has played.
///
/// Devices report in blocks, and their crystals drift from the processor's. This clock runs on real
/// time between reports. It never passes the end of the block that is playing, unless it has an
/// [overrun](Self::with_overrun), so it stops when the sound does. If it is behind the block, it
/// eases in, or jumps once two reports have put it over 100 ms behind.
///
/// It goes back only with the song. If the count falls by over 100 ms and then rises from there, as
/// after a seek, a loop or a restart, the clock follows. A single stray report changes nothing. For a
/// device whose count only ever rises, use [`seek`](Self::seek) and [`set_loop`](Self::set_loop).
///
/// ```
/// use dusk_time::{AudioClock, Span, hz};
///
/// let mut audio = AudioClock::new(hz!(48_000), 960); // reports every 20 ms
/// audio.advance(Span::from_millis(15), 0);
/// assert_eq!(audio.elapsed(), Span::from_millis(15));
///
/// audio.advance(Span::from_millis(15), 0); // the device has stalled
/// assert_eq!(audio.elapsed(), Span::from_millis(20));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AudioClock {
    sample_rate: Rate,
    block: u32,
    /// The highest count that the device gives.
    mask: u64,
    lead_in: Span,
    latency: Span,
    overrun: Span,
    speed: Scale,
    /// The latest report, and the estimate of the device's count, as a time. Both run on through wraps.
    reported: u64,
    played: Span,
    /// Whether those two are the sample of a seek, because there has been no report yet.
    seek_is_first: bool,
    /// When the device was at the first of these, the song was at the second.
    cue: (Span, Span),
    /// Empty if there is no loop. An `Option` would hash as an `isize`, which differs between peers.
    repeat: Range<Span>,
    /// The sound that was counted at an earlier speed and is still to be heard: its length in the
    /// song, and on the device.
    unheard: (Span, Span),
}

impl AudioClock {
    /// A clock for a device whose count of samples moves by `block` at a time.
    pub const fn new(sample_rate: Rate, block: u32) -> Self {
        Self {
            sample_rate,
            block,
            mask: u64::MAX,
            lead_in: Span::ZERO,
            latency: Span::ZERO,
            overrun: Span::ZERO,
            speed: Scale::ONE,
            reported: 0,
            played: Span::ZERO,
            seek_is_first: false,
            cue: (Span::ZERO, Span::ZERO),
            repeat: Span::ZERO..Span::ZERO,
            unheard: (Span::ZERO, Span::ZERO),
        }
    }

    /// Says that the device's count has `bits` bits, and then wraps to 0. A width outside 1 to 64
    /// means 64.
    ///
    /// A fall of the count is a wrap if the real time that has passed brings it there, to within a
    /// second. Any other fall is a stray report or a song that went back, as it is with no wrap.
    /// A long frame holds whole wraps only if they explain its length, and otherwise the device has
    /// stalled.
    ///
    /// ```
    /// use dusk_time::{AudioClock, Span, hz};
    ///
    /// let mut audio = AudioClock::new(hz!(48_000), 480).with_bits(32);
    /// audio.seek(Span::ZERO, (1 << 32) - 60 * 48_000); // a minute before the wrap
    /// audio.advance(Span::from_secs(90), 30 * 48_000);
    /// assert_eq!(audio.elapsed(), Span::from_secs(90));
    /// ```
    #[must_use]
    pub const fn with_bits(mut self, bits: u32) -> Self {
        self.mask = mask(bits);
        self
    }

    /// Says that the sound starts with `lead_in` of silence or counting in, during which
    /// [`position`](Self::position) is negative.
    ///
    /// [`elapsed`](Self::elapsed), [`seek`](Self::seek) and [`set_loop`](Self::set_loop) still count
    /// from the start of the sound, so a seek to 0 plays the lead-in again.
    ///
    /// ```
    /// use dusk_time::{AudioClock, Span, hz};
    ///
    /// let mut audio = AudioClock::new(hz!(48_000), 480).with_lead_in(Span::from_secs(2));
    /// audio.set_latency(Span::from_millis(200));
    /// audio.advance(Span::from_secs(1), 48_000);
    /// assert_eq!(audio.position().as_secs_f64(), -1.2);
    /// ```
    #[must_use]
    pub const fn with_lead_in(mut self, lead_in: Span) -> Self {
        self.lead_in = lead_in;
        self
    }

    /// Lets the clock run up to `overrun` past the block that is playing, more and more slowly.
    ///
    /// A late block then slows it down, and doesn't stop it. One or two blocks is a good length.
    #[must_use]
    pub const fn with_overrun(mut self, overrun: Span) -> Self {
        self.overrun = overrun;
        self
    }

    /// Sets how long a sample takes from being counted to being heard. The clock is that much behind.
    pub const fn set_latency(&mut self, latency: Span) {
        self.latency = latency;
    }

    /// Sets how fast the song plays. Call it when the device starts to count samples at that speed.
    ///
    /// The count is then of the song's own samples, and every position is in the song. The frame, the
    /// block, the latency and the overrun stay those of the device.
    ///
    /// ```
    /// use dusk_time::{AudioClock, Scale, Span, hz};
    ///
    /// let mut song = AudioClock::new(hz!(48_000), 480);
    /// song.set_latency(Span::from_millis(40));
    /// song.set_speed(Scale::new(3, 4)?);
    /// song.advance(Span::from_secs(4), 3 * 48_000);
    /// assert_eq!(song.elapsed(), Span::from_millis(3000 - 30));
    /// # Ok::<(), dusk_time::ValueError>(())
    /// ```
    pub fn set_speed(&mut self, speed: Scale) {
        if speed != self.speed && !self.is_new() {
            self.unheard = (self.delay(), self.latency);
        }
        self.speed = speed;
    }

    /// Takes a frame of real time, and the device's latest count of samples played. Returns the
    /// length of the song that was heard in this frame, which is 0 if the count went back.
    pub fn advance(&mut self, real: impl Into<Ticks>, samples_played: u64) -> Ticks {
        let real = real.into().span();
        let (frame, rate) = (self.in_song(real), self.sample_rate);
        if core::mem::take(&mut self.seek_is_first) {
            self.place_first_seek(samples_played & self.mask, frame);
        }
        // A seek to a sample that is past has put the estimate behind the device.
        let early = match self.played == self.cue.0 {
            true => LONGEST_QUEUE,
            false => EARLIEST_WRAP,
        };
        let count = self.unwrapped(samples_played, frame, early);
        let block = self.speed.apply_to(rate.length_of(self.block.into()));
        let before = core::mem::replace(&mut self.reported, count);
        // A leap ahead waits for a second report, except at the start and after a seek.
        let leap = rate.span_of(count) - self.played.max(rate.span_of(before));
        let is_doubtful = leap > frame + LONGEST_EASED_LAG && self.played != self.cue.0;
        let count = if is_doubtful { before } else { count };
        let (earliest, latest) = (rate.span_of(count), rate.span_after(block, count));
        // What the count has leapt over on its way to a seek's sample was never heard.
        if self.cue.0 <= earliest && self.cue.0 - self.played > frame + LONGEST_EASED_LAG {
            self.played = self.cue.0;
        }
        let (heard, last) = (self.heard(), latest + self.in_song(self.overrun));
        if count > before && self.played - last > LONGEST_EASED_LAG {
            self.go_back(before, frame);
        } else {
            self.played = self.following(frame, earliest, latest, last);
        }
        self.drain_unheard(real, heard);
        (self.heard() - heard).into()
    }

    fn is_new(&self) -> bool {
        self.seek_is_first || (self.reported, self.played) == (0, Span::ZERO)
    }

    /// If the first report shows that the seek's sample is still queued, perhaps across a wrap,
    /// goes back to that report.
    fn place_first_seek(&mut self, count: u64, frame: Span) {
        let time = |count| self.sample_rate.span_of(count);
        let queued = self.reported.wrapping_sub(count) & self.mask;
        if queued != 0 && time(queued) + frame < time(self.mask / 2) {
            self.cue.0 = time(count.saturating_add(queued));
            (self.reported, self.played) = (count, time(count) - frame);
        }
    }

    /// `count` with its wraps put back, if `frame` has passed since the last report. It may have
    /// wrapped up to `early` before its time.
    fn unwrapped(&self, count: u64, frame: Span, early: Span) -> u64 {
        let Some(lap) = self.mask.checked_add(1) else {
            return count;
        };
        let (due, time) = (self.played + frame, |count| self.sample_rate.span_of(count));
        let in_this_lap = (self.reported & !self.mask) | (count & self.mask);
        let (gap, lap_nanos) = (due.signed_sub(time(in_this_lap)), time(lap).as_nanos());
        let (laps, _) = divide_near(gap.abs().as_nanos() + lap_nanos / 2, lap_nanos.max(1));
        let mut nearest = match laps.saturating_mul(lap) & !self.mask {
            by if gap.as_nanos() > 0 => in_this_lap.checked_add(by).unwrap_or(in_this_lap),
            by => in_this_lap.checked_sub(by).unwrap_or(count & self.mask),
        };
        // Whole laps must explain the frame, and the less the count has moved, the more closely.
        let moved = count.wrapping_sub(self.reported) & self.mask;
        if due.signed_sub(time(nearest)).abs() > time(moved).clamp(LONGEST_EASED_LAG, early) {
            nearest = nearest.min(self.reported.saturating_add(moved));
        }
        let wraps_early = time(nearest & !self.mask) > due && time(nearest) > due + early;
        if wraps_early { nearest - lap } else { nearest }
    }

    /// Follows a count that fell to `fell_to`, and is now the position in the song.
    fn go_back(&mut self, fell_to: u64, frame: Span) {
        let rate = &self.sample_rate;
        // The wraps so far are part of that position only if the song has played from the count's 0.
        let restarted = rate.span_of(fell_to & self.mask) <= frame + LONGEST_EASED_LAG;
        if restarted || self.cue.0 != Span::ZERO {
            self.reported &= self.mask;
        }
        (self.played, self.cue) = (rate.span_of(self.reported), Default::default());
    }

    /// The next estimate, given the block that is playing, and the end of the overrun after it.
    fn following(&self, frame: Span, earliest: Span, latest: Span, last: Span) -> Span {
        let share = |span: Span, shift| Span::from_nanos(span.as_nanos() >> shift);
        let free = self.played + frame;
        let eased = match earliest - free {
            lag if lag > LONGEST_EASED_LAG => earliest,
            lag => free + lag.min(share(frame, CATCH_UP_SHIFT)),
        };
        let within = eased.min(latest).max(self.played);
        within + share((eased - within).min(last - within), 1)
    }

    /// Plays `real` of the sound from an earlier speed. `heard` is where the frame began.
    fn drain_unheard(&mut self, real: Span, heard: Span) {
        let before @ (in_song, on_device) = self.unheard;
        let left = multiply(in_song.as_nanos().into(), (on_device - real).as_nanos());
        let (left, _) = divide(left, on_device.as_nanos().max(1));
        self.unheard = (Span::from_nanos(left as u64), on_device - real);
        // The device has stalled, and the longer delay of a higher speed would set the clock back.
        if self.heard() < heard {
            self.unheard = before;
        }
    }

    const fn in_song(&self, on_device: Span) -> Span {
        Span::from_grains(self.speed.apply_to(on_device.grains()))
    }

    /// The length of the song that has been counted and not yet heard.
    const fn delay(&self) -> Span {
        let at_this_speed = self.in_song(self.latency.minus(self.unheard.1));
        self.unheard.0.plus(at_this_speed)
    }

    const fn heard(&self) -> Span {
        self.played.minus(self.delay())
    }

    /// Says that the song goes on from `position` with the sample that is numbered `samples_played`.
    ///
    /// The clock shows that position until the sample is heard. To restart, seek to 0. The number
    /// [wraps](Self::with_bits) as the count does, and may be up to 10 s away across a wrap.
    ///
    /// ```
    /// use dusk_time::{AudioClock, Span, hz};
    ///
    /// let mut audio = AudioClock::new(hz!(48_000), 480);
    /// audio.advance(Span::from_secs(60), 60 * 48_000);
    /// audio.seek(Span::from_secs(10), 60 * 48_000);
    /// audio.advance(Span::from_secs(5), 65 * 48_000);
    /// assert_eq!(audio.elapsed(), Span::from_secs(15));
    /// ```
    pub fn seek(&mut self, position: Span, samples_played: u64) {
        self.seek_is_first = self.is_new();
        let sample = match self.seek_is_first {
            true => samples_played & self.mask,
            false => self.unwrapped(samples_played, Span::ZERO, LONGEST_QUEUE),
        };
        self.cue = (self.sample_rate.span_of(sample), position);
        // A sample that is still queued is no report: the next true one would look like a fall.
        if self.seek_is_first || sample <= self.reported {
            (self.reported, self.played) = (sample, self.cue.0);
        }
    }

    /// Says that the song goes back to the start of a range whenever it reaches the end, or, with
    /// `None`, that it now plays on.
    ///
    /// # Errors
    /// If the range is empty. Nothing changes then.
    pub fn set_loop(&mut self, range: Option<Range<Span>>) -> Result<(), ValueError> {
        if range.as_ref().is_some_and(Range::is_empty) {
            return Err(ValueError("a loop must end after it starts"));
        }
        // The laps so far stay taken off.
        if !self.repeat.is_empty() {
            self.cue = (self.heard().max(self.cue.0), self.elapsed());
        }
        self.repeat = range.unwrap_or_default();
        Ok(())
    }

    /// As [`elapsed`](Self::elapsed), but counted from the end of the [lead-in](Self::with_lead_in).
    ///
    /// It is negative before that. At the start of the sound it also counts up through the latency,
    /// while `elapsed` waits at 0.
    pub const fn position(&self) -> SignedSpan {
        let waiting = match self.cue.1.as_nanos() {
            0 => self.delay().minus(self.played.minus(self.cue.0)),
            _ => Span::ZERO,
        };
        self.elapsed().signed_sub(self.lead_in.plus(waiting))
    }

    /// The position in the song that is being heard, counted from the start of any lead-in.
    pub const fn elapsed(&self) -> Span {
        let position = self.cue.1.plus(self.heard().minus(self.cue.0)).as_nanos();
        let (start, end) = (self.repeat.start.as_nanos(), self.repeat.end.as_nanos());
        Span::from_nanos(match start < end && end <= position {
            true => start + divide_near(position - start, end - start).1,
            false => position,
        })
    }
}

form!(AudioClockForm<Added> {
    sample_rate: [u64; 2],
    block: u32,
    latency_nanos: u64,
    overrun_nanos: u64,
    reported: u64,
    played_nanos: u64,
    cue_nanos: [u64; 2],
    loop_nanos: Option<[u64; 2]>,
    #[cfg_attr(feature = "serde", serde(default))]
    added: Added,
});

/// Version 1 has nothing after the loop.
pub(crate) type FirstAudioClockForm = AudioClockForm<[u8; 0]>;

form!(
    /// What version 2 added.
    AddedForm {
        bits: u32,
        lead_in_nanos: u64,
        speed: [u32; 2],
        unheard_nanos: [u64; 2],
        seek_is_first: bool,
    }
);

impl Part for AudioClock {
    type Form = AudioClockForm<Option<AddedForm>>;

    fn form(&self) -> Self::Form {
        let pair = |(first, second): (Span, Span)| [first.as_nanos(), second.as_nanos()];
        let Range { start, end } = self.repeat;
        AudioClockForm {
            sample_rate: self.sample_rate.form(),
            block: self.block,
            latency_nanos: self.latency.as_nanos(),
            overrun_nanos: self.overrun.as_nanos(),
            reported: self.reported,
            played_nanos: self.played.as_nanos(),
            cue_nanos: pair(self.cue),
            loop_nanos: (start < end).then_some(pair((start, end))),
            added: Some(AddedForm {
                bits: self.mask.count_ones(),
                lead_in_nanos: self.lead_in.as_nanos(),
                speed: self.speed.form(),
                unheard_nanos: pair(self.unheard),
                seek_is_first: self.seek_is_first,
            }),
        }
    }

    fn from_form(form: Self::Form) -> Option<Self> {
        let pair = |nanos: [u64; 2]| nanos.map(Span::from_nanos).into();
        let [start, end] = form.loop_nanos.unwrap_or_default();
        let mut clock = Self {
            latency: Span::from_nanos(form.latency_nanos),
            overrun: Span::from_nanos(form.overrun_nanos),
            reported: form.reported,
            played: Span::from_nanos(form.played_nanos),
            cue: pair(form.cue_nanos),
            repeat: Span::from_nanos(start)..Span::from_nanos(end),
            ..Self::new(Rate::from_form(form.sample_rate)?, form.block)
        };
        if let Some(added) = form.added {
            clock.mask = matches!(added.bits, 1..=64).then_some(mask(added.bits))?;
            clock.lead_in = Span::from_nanos(added.lead_in_nanos);
            clock.speed = Scale::from_form(added.speed)?;
            (clock.unheard, clock.seek_is_first) = (pair(added.unheard_nanos), added.seek_is_first);
        } else if clock.is_new() && clock.cue != Default::default() {
            // Version 1 holds a seek before the first report only as its time, rounded down.
            let time = (clock.cue.0 + Span::from_nanos(1)).grains();
            clock.seek(clock.cue.1, time.split(clock.sample_rate.cycle).0);
        }
        (start < end || form.loop_nanos.is_none()).then_some(clock)
    }
}
