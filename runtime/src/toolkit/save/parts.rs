//! The saved form of each part of fixed size, and what a loaded one must satisfy.
//!
//! The forms are format 1: their names, order and types never change.

use super::field::{Get, Length, Put, Sink};
use super::{ENVELOPE_BYTES, Error, Kind, Save, sealed};
use crate::date::Epoch;
use crate::events::timer::{NO_LENGTH, Stage};
use crate::events::{EventHandle, Stopwatch, Timer};
use crate::exact::{Countdown, Grains};
use crate::game_loop::GameTime;
use crate::game_loop::steady::{MOST_TRUST, Steady};
use crate::stepping::Stepper;
use crate::steps::Steps;
use crate::timelines::{AudioClock, LocalTimeline, Scale, Timeline};
use crate::units::{Rate, Span};

pub(super) trait Part: Sized {
    type Form;

    fn form(&self) -> Self::Form;

    /// `None` if no part could have had this form.
    fn from_form(form: Self::Form) -> Option<Self>;
}

macro_rules! saved {
    ($($Part:ident)+) => {$(
        impl sealed::Sealed for $Part {}

        impl Save for $Part {
            const BYTES: usize = ENVELOPE_BYTES + <Self as Part>::Form::BYTES;

            fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], Error> {
                super::write(Kind::$Part, &self.form(), Self::BYTES, buffer)
            }

            fn load_next(bytes: &mut &[u8]) -> Result<Self, Error> {
                super::read(Kind::$Part, bytes, |form| Self::from_form(form).ok_or(Error::Impossible))
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $Part {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                super::with_serde::write(Kind::$Part, self.form(), serializer)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $Part {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let part = |form| Self::from_form(form).ok_or(Error::Impossible);
                super::with_serde::read(Kind::$Part, from, part)
            }
        }
    )+};
}

saved!(Timeline LocalTimeline AudioClock Stepper Timer Stopwatch EventHandle GameTime Span Epoch);

const fn rate_form(rate: &Rate) -> [u64; 2] {
    [rate.numerator(), rate.denominator()]
}

fn rate_from(terms: [u64; 2]) -> Option<Rate> {
    Rate::new(terms[0], terms[1])
        .ok()
        .filter(|it| rate_form(it) == terms)
}

const fn scale_form(scale: Scale) -> [u32; 2] {
    [scale.numerator(), scale.denominator()]
}

fn scale_from(terms: [u32; 2]) -> Option<Scale> {
    Scale::new(terms[0], terms[1])
        .ok()
        .filter(|&it| scale_form(it) == terms)
}

form!(TimelineForm {
    elapsed: Length,
    single_steps: Length,
    scale: [u32; 2],
    paused: bool,
});

impl Part for Timeline {
    type Form = TimelineForm;

    fn form(&self) -> TimelineForm {
        TimelineForm {
            elapsed: Length(self.elapsed),
            single_steps: Length(self.stepped),
            scale: scale_form(self.scale()),
            paused: self.is_paused(),
        }
    }

    fn from_form(form: TimelineForm) -> Option<Self> {
        let mut timeline = Self::new();
        (timeline.elapsed, timeline.stepped) = (form.elapsed.0, form.single_steps.0);
        timeline.set_scale(scale_from(form.scale)?);
        timeline.set_paused(form.paused);
        (timeline.stepped <= timeline.elapsed).then_some(timeline)
    }
}

form!(LocalTimelineForm {
    length_nanos: u64,
    travelled: Length,
    scale: [u32; 2],
    paused: bool,
    looping: bool,
    reversed: bool,
});

impl Part for LocalTimeline {
    type Form = LocalTimelineForm;

    fn form(&self) -> LocalTimelineForm {
        LocalTimelineForm {
            length_nanos: self.length.nanos(),
            travelled: Length(self.travelled),
            scale: scale_form(self.scale),
            paused: self.paused,
            looping: self.looping,
            reversed: self.reversed,
        }
    }

    fn from_form(form: LocalTimelineForm) -> Option<Self> {
        let clip = Self {
            length: Grains::from_nanos(form.length_nanos),
            travelled: form.travelled.0,
            scale: scale_from(form.scale)?,
            paused: form.paused,
            looping: form.looping,
            reversed: form.reversed,
        };
        (form.length_nanos != 0 && clip.travelled <= clip.length).then_some(clip)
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
        AudioClockForm {
            sample_rate: rate_form(&self.sample_rate),
            block: self.block,
            latency_nanos: self.latency.as_nanos(),
            overrun_nanos: self.overrun.as_nanos(),
            reported: self.reported,
            played_nanos: self.played.as_nanos(),
            cue_nanos: pair(self.cue),
            loop_nanos: self.repeat.map(pair),
        }
    }

    fn from_form(form: AudioClockForm) -> Option<Self> {
        let pair = |nanos: [u64; 2]| nanos.map(Span::from_nanos).into();
        let audio = Self {
            sample_rate: rate_from(form.sample_rate)?,
            block: form.block,
            latency: Span::from_nanos(form.latency_nanos),
            overrun: Span::from_nanos(form.overrun_nanos),
            reported: form.reported,
            played: Span::from_nanos(form.played_nanos),
            cue: pair(form.cue_nanos),
            repeat: form.loop_nanos.map(pair),
        };
        audio
            .repeat
            .is_none_or(|(start, end)| start < end)
            .then_some(audio)
    }
}

form!(StepperForm {
    rate: [u64; 2],
    leftover: Length,
    steps: u64,
    steps_at_other_rates: u64,
    time_at_other_rates: Length,
    max_steps: u32,
    dropped: Length,
});

impl Part for Stepper {
    type Form = StepperForm;

    fn form(&self) -> StepperForm {
        StepperForm {
            rate: rate_form(self.steps.rate()),
            leftover: Length(self.steps.leftover()),
            steps: self.steps.count,
            steps_at_other_rates: self.steps.earlier_count,
            time_at_other_rates: Length(self.steps.earlier),
            max_steps: self.max_steps as u32,
            dropped: Length(self.dropped),
        }
    }

    fn from_form(form: StepperForm) -> Option<Self> {
        let (rate, leftover) = (rate_from(form.rate)?, form.leftover.0);
        let possible = leftover < rate.cycle && form.steps_at_other_rates <= form.steps;
        possible.then(|| Self {
            steps: Steps {
                next: Countdown::at(leftover, rate.cycle),
                count: form.steps,
                rate,
                earlier_count: form.steps_at_other_rates,
                earlier: form.time_at_other_rates.0,
            },
            max_steps: form.max_steps.into(),
            dropped: form.dropped.0,
        })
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
        let (length, elapsed) = (form.length.0, form.elapsed.0);
        let stage = match (form.overdue, form.finished) {
            (false, false) if length != NO_LENGTH => Stage::Counting,
            (true, false) if elapsed.is_zero() => Stage::Overdue,
            (false, true) if elapsed.is_zero() && !form.repeating => Stage::Finished,
            _ => return None,
        };
        let possible = elapsed < length && !(form.repeating && length == NO_LENGTH);
        possible.then(|| Self {
            length,
            next: Countdown::at(elapsed, length),
            stage,
            repeating: form.repeating,
            paused: form.paused,
        })
    }
}

form!(StopwatchForm {
    elapsed: Length,
    paused: bool,
});

impl Part for Stopwatch {
    type Form = StopwatchForm;

    fn form(&self) -> StopwatchForm {
        let (elapsed, paused) = (Length(self.elapsed), self.paused);
        StopwatchForm { elapsed, paused }
    }

    fn from_form(form: StopwatchForm) -> Option<Self> {
        let (elapsed, paused) = (form.elapsed.0, form.paused);
        Some(Self { elapsed, paused })
    }
}

form!(GameTimeForm {
    timeline: TimelineForm,
    stepper: StepperForm,
    steps_offset: Length,
    steps_ahead: bool,
    trust: u8,
});

impl Part for GameTime {
    type Form = GameTimeForm;

    fn form(&self) -> GameTimeForm {
        GameTimeForm {
            timeline: self.timeline.form(),
            stepper: self.stepper.form(),
            steps_offset: Length(Grains::new(self.steady.held.unsigned_abs())),
            steps_ahead: self.steady.held < 0,
            trust: self.steady.trust,
        }
    }

    fn from_form(form: GameTimeForm) -> Option<Self> {
        let (offset, trust) = (form.steps_offset.0.get() as i128, form.trust);
        let held = if form.steps_ahead { -offset } else { offset };
        let game = Self {
            timeline: Timeline::from_form(form.timeline)?,
            steady: Steady { held, trust },
            stepper: Stepper::from_form(form.stepper)?,
        };
        // The offset is at most half of a step, though perhaps of one at an earlier rate.
        let possible = offset >> 126 == 0
            && (held < 0) == form.steps_ahead
            && trust <= MOST_TRUST
            && game.stepper.max_steps == u32::MAX.into();
        possible.then_some(game)
    }
}

impl Part for EventHandle {
    type Form = u64;

    fn form(&self) -> u64 {
        self.0
    }

    fn from_form(form: u64) -> Option<Self> {
        Some(Self(form))
    }
}

impl Part for Span {
    type Form = u64;

    fn form(&self) -> u64 {
        self.as_nanos()
    }

    fn from_form(nanos: u64) -> Option<Self> {
        Some(Self::from_nanos(nanos))
    }
}

form!(EpochForm {
    local_seconds: i64,
    nanos: u32,
    zone_seconds: Option<i32>,
    local_clock: bool,
});

impl Part for Epoch {
    type Form = EpochForm;

    fn form(&self) -> EpochForm {
        EpochForm {
            local_seconds: self.local_seconds(),
            nanos: self.subsec_nanos(),
            zone_seconds: self.zone_seconds(),
            local_clock: self.is_local_clock(),
        }
    }

    fn from_form(form: EpochForm) -> Option<Self> {
        Self::new(
            form.local_seconds,
            form.nanos,
            form.zone_seconds,
            form.local_clock,
        )
        .ok()
    }
}
