use core::hash::{Hash, Hasher};
use core::ops::Range;

use crate::clock::mask;
use crate::form::Part;
use crate::processor::divide_near;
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
/// eases in, or jumps if that is by over 100 ms.
///
/// It goes back only with the song. If the count falls by over 100 ms and then rises from there, as
/// after a seek, a loop or a restart, the clock follows. A single stray report changes nothing. For a
/// device whose count only ever rises, use [`seek`](Self::seek) and [`set_loop`](Self::set_loop).
///
/// A save holds neither the [width of the count](Self::with_bits) nor the
/// [lead-in](Self::with_lead_in). Give them again after a load, and the clock goes on exactly as the
/// saved one does.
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
    song: Song,
    /// The highest count that the device gives.
    mask: u64,
    lead_in: Span,
}

/// What a save holds of an [`AudioClock`].
#[derive(Clone, Debug, PartialEq, Eq)]
struct Song {
    sample_rate: Rate,
    block: u32,
    latency: Span,
    overrun: Span,
    /// The latest report, and the estimate of the device's count, as a time. Both run on through wraps.
    reported: u64,
    played: Span,
    /// When the device was at the first of these, the song was at the second.
    cue: (Span, Span),
    /// The start and the end, which is later.
    repeat: Option<(Span, Span)>,
}

/// A derived hash would take an `isize`, which differs between peers.
impl Hash for Song {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.sample_rate, self.block, self.latency, self.overrun).hash(state);
        (self.reported, self.played, self.cue).hash(state);
        (self.repeat.is_some(), self.repeat.unwrap_or_default()).hash(state);
    }
}

impl AudioClock {
    /// A clock for a device whose count of samples moves by `block` at a time.
    pub const fn new(sample_rate: Rate, block: u32) -> Self {
        let song = Song {
            sample_rate,
            block,
            latency: Span::ZERO,
            overrun: Span::ZERO,
            reported: 0,
            played: Span::ZERO,
            cue: (Span::ZERO, Span::ZERO),
            repeat: None,
        };
        Self::of(song)
    }

    const fn of(song: Song) -> Self {
        Self {
            song,
            mask: u64::MAX,
            lead_in: Span::ZERO,
        }
    }

    /// Says that the device's count has `bits` bits, and then wraps to 0. A width outside 1 to 64
    /// means 64. It isn't saved, so give it again after a load.
    ///
    /// A fall of the count is a wrap if the real time that has passed brings it there, to within a
    /// second. Any other fall is a stray report or a song that went back, as it is with no wrap.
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
    /// [`position`](Self::position) is negative. It isn't saved, so give it again after a load.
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
        self.song.overrun = overrun;
        self
    }

    /// Sets how long a sample takes from being counted to being heard. The clock is that much behind.
    pub const fn set_latency(&mut self, latency: Span) {
        self.song.latency = latency;
    }

    /// Takes a frame of real time, and the device's latest count of samples played. Returns the
    /// length of sound that was heard in this frame, which is 0 if the count went back.
    pub fn advance(&mut self, real: impl Into<Ticks>, samples_played: u64) -> Ticks {
        let real = real.into().span();
        // A seek to a sample that is past has put the estimate behind the device.
        let early = match self.song.played == self.song.cue.0 {
            true => LONGEST_QUEUE,
            false => EARLIEST_WRAP,
        };
        let samples_played = self.unwrapped(samples_played, real, early);
        let earliest = self.song.sample_rate.span_of(samples_played);
        let block_end = samples_played.saturating_add(self.song.block.into());
        let latest = self.song.sample_rate.span_of(block_end);
        let before = core::mem::replace(&mut self.song.reported, samples_played);
        let rising = samples_played > before;
        // What the count has leapt over on its way to a seek's sample was never heard.
        if self.song.cue.0 <= earliest
            && self.song.cue.0 - self.song.played > real + LONGEST_EASED_LAG
        {
            self.song.played = self.song.cue.0;
        }
        let heard = self.heard();
        if rising && self.song.played - latest > LONGEST_EASED_LAG + self.song.overrun {
            self.go_back(before, real);
        } else {
            self.song.played = self.following(real, earliest, latest);
        }
        (self.heard() - heard).into()
    }

    /// `count` with its wraps put back, if `real` has passed since the last report. It may have
    /// wrapped up to `early` before its time.
    fn unwrapped(&self, count: u64, real: Span, early: Span) -> u64 {
        let Some(lap) = self.mask.checked_add(1) else {
            return count;
        };
        let (song, time) = (&self.song, |count| self.song.sample_rate.span_of(count));
        // Before the first report, only a seek tells where the device is.
        let is_new = song.reported == 0 && song.played == Span::ZERO;
        let due = real + if is_new { song.cue.0 } else { song.played };
        let in_this_lap = (song.reported & !self.mask) | (count & self.mask);
        let (gap, lap_nanos) = (due.signed_sub(time(in_this_lap)), time(lap).as_nanos());
        let (laps, _) = divide_near(gap.abs().as_nanos() + lap_nanos / 2, lap_nanos.max(1));
        let nearest = match laps.saturating_mul(lap) & !self.mask {
            by if gap.as_nanos() > 0 => in_this_lap.checked_add(by).unwrap_or(in_this_lap),
            by => in_this_lap.checked_sub(by).unwrap_or(count & self.mask),
        };
        let wraps_early = time(nearest & !self.mask) > due && time(nearest) > due + early;
        if wraps_early { nearest - lap } else { nearest }
    }

    /// Follows a count that fell to `fell_to`, and is now the position in the song.
    fn go_back(&mut self, fell_to: u64, real: Span) {
        let rate = &self.song.sample_rate;
        // The wraps so far are part of that position only if the song has played from the count's 0.
        let restarted = rate.span_of(fell_to & self.mask) <= real + LONGEST_EASED_LAG;
        if restarted || self.song.cue.0 != Span::ZERO {
            self.song.reported &= self.mask;
        }
        (self.song.played, self.song.cue) = (rate.span_of(self.song.reported), Default::default());
    }

    /// The next estimate, given the block that is playing.
    fn following(&self, real: Span, earliest: Span, latest: Span) -> Span {
        let share = |span: Span, shift| Span::from_nanos(span.as_nanos() >> shift);
        let free = self.song.played + real;
        let eased = match earliest - free {
            lag if lag > LONGEST_EASED_LAG => earliest,
            lag => free + lag.min(share(real, CATCH_UP_SHIFT)),
        };
        let within = eased.min(latest).max(self.song.played);
        let room = latest + self.song.overrun - within;
        within + share((eased - within).min(room), 1)
    }

    fn heard(&self) -> Span {
        self.song.played - self.song.latency
    }

    /// Says that the song goes on from `position` with the sample that is numbered `samples_played`.
    ///
    /// The clock shows that position until the sample is heard. To restart, seek to 0. The number
    /// [wraps](Self::with_bits) as the count does, and may be up to 10 s away across a wrap.
    ///
    /// Before the clock's first report, a seek to a queued sample just past the wrap is misplaced.
    /// So call [`advance`](Self::advance) once first.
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
        let samples_played = self.unwrapped(samples_played, Span::ZERO, LONGEST_QUEUE);
        let at = self.song.sample_rate.span_of(samples_played);
        self.song.cue = (at, position);
        // A sample that is still queued is no report: the next true one would look like a fall.
        if samples_played <= self.song.reported {
            (self.song.reported, self.song.played) = (samples_played, at);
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
        if self.song.repeat.is_some() {
            self.song.cue = (self.heard().max(self.song.cue.0), self.elapsed());
        }
        self.song.repeat = range.map(|range| (range.start, range.end));
        Ok(())
    }

    /// As [`elapsed`](Self::elapsed), but counted from the end of the [lead-in](Self::with_lead_in).
    ///
    /// It is negative before that. At the start of the sound it also counts up through the latency,
    /// while `elapsed` waits at 0.
    pub const fn position(&self) -> SignedSpan {
        let (at, from) = self.song.cue;
        let counted = self.song.played.as_nanos().saturating_sub(at.as_nanos());
        let unheard = match from.as_nanos() {
            0 => self.song.latency.as_nanos().saturating_sub(counted),
            _ => 0,
        };
        let start = self.lead_in.as_nanos().saturating_add(unheard);
        self.elapsed().signed_sub(Span::from_nanos(start))
    }

    /// The position in the song that is being heard, counted from the start of any lead-in.
    pub const fn elapsed(&self) -> Span {
        let heard = self
            .song
            .played
            .as_nanos()
            .saturating_sub(self.song.latency.as_nanos());
        let since_cue = heard.saturating_sub(self.song.cue.0.as_nanos());
        let position = self.song.cue.1.as_nanos().saturating_add(since_cue);
        Span::from_nanos(match self.song.repeat {
            Some((start, end)) if position >= end.as_nanos() => {
                let (start, end) = (start.as_nanos(), end.as_nanos());
                start + divide_near(position - start, end - start).1
            }
            _ => position,
        })
    }
}

form!(AudioClockForm {
    sample_rate: [u64; 2],
    block: u32,
    latency_nanos: u64,
    overrun_nanos: u64,
    reported: u64,
    played_nanos: u64,
    cue_nanos: [u64; 2],
    loop_nanos: Option<[u64; 2]>,
});

impl Part for AudioClock {
    type Form = AudioClockForm;

    fn form(&self) -> AudioClockForm {
        let pair = |(first, second): (Span, Span)| [first.as_nanos(), second.as_nanos()];
        let song = &self.song;
        AudioClockForm {
            sample_rate: song.sample_rate.form(),
            block: song.block,
            latency_nanos: song.latency.as_nanos(),
            overrun_nanos: song.overrun.as_nanos(),
            reported: song.reported,
            played_nanos: song.played.as_nanos(),
            cue_nanos: pair(song.cue),
            loop_nanos: song.repeat.map(pair),
        }
    }

    fn from_form(form: AudioClockForm) -> Option<Self> {
        let pair = |nanos: [u64; 2]| nanos.map(Span::from_nanos).into();
        let has_length = form.loop_nanos.is_none_or(|[start, end]| start < end);
        has_length.then_some(Self::of(Song {
            sample_rate: Rate::from_form(form.sample_rate)?,
            block: form.block,
            latency: Span::from_nanos(form.latency_nanos),
            overrun: Span::from_nanos(form.overrun_nanos),
            reported: form.reported,
            played: Span::from_nanos(form.played_nanos),
            cue: pair(form.cue_nanos),
            repeat: form.loop_nanos.map(pair),
        }))
    }
}
