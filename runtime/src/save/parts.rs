//! The saved form of each part of fixed size. The parts check their own states.
//!
//! The forms are format 1: their names, order and types never change.

use super::Error;
use super::field::{Get, Length, Put, Sink};
use crate::date::Epoch;
use crate::events::{EventHandle, Stage, Stopwatch, Timer};
use crate::exact::Grains;
use crate::game_loop::GameTime;
use crate::stepping::Stepper;
use crate::steps::Steps;
use crate::timelines::{AudioClock, LocalTimeline, Scale, Song, Timeline};
use crate::units::{Rate, Span};

/// Applies a macro to the name of each part here, which is also the name of its kind.
macro_rules! for_each_part {
    ($apply:ident) => {
        $apply!(Timeline LocalTimeline AudioClock Stepper Timer Stopwatch EventHandle GameTime Span Epoch);
    };
}

pub(super) trait Part: Sized {
    type Form;

    fn form(&self) -> Self::Form;

    /// `None` if no part could have had this form.
    fn from_form(form: Self::Form) -> Option<Self>;
}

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
        let (elapsed, single_steps) = self.state();
        TimelineForm {
            elapsed: Length(elapsed),
            single_steps: Length(single_steps),
            scale: scale_form(self.scale()),
            paused: self.is_paused(),
        }
    }

    fn from_form(form: TimelineForm) -> Option<Self> {
        let mut timeline = Self::from_state(form.elapsed.0, form.single_steps.0)?;
        timeline.set_scale(scale_from(form.scale)?);
        timeline.set_paused(form.paused);
        Some(timeline)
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
        let (length, travelled, scale, [paused, looping, reversed]) = self.state();
        LocalTimelineForm {
            length_nanos: length.as_nanos(),
            travelled: Length(travelled),
            scale: scale_form(scale),
            paused,
            looping,
            reversed,
        }
    }

    fn from_form(form: LocalTimelineForm) -> Option<Self> {
        let (length, scale) = (Span::from_nanos(form.length_nanos), scale_from(form.scale)?);
        let flags = [form.paused, form.looping, form.reversed];
        Self::from_state(length, form.travelled.0, scale, flags)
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
        let song = self.state();
        AudioClockForm {
            sample_rate: rate_form(&song.sample_rate),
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
        Self::from_state(Song {
            sample_rate: rate_from(form.sample_rate)?,
            block: form.block,
            latency: Span::from_nanos(form.latency_nanos),
            overrun: Span::from_nanos(form.overrun_nanos),
            reported: form.reported,
            played: Span::from_nanos(form.played_nanos),
            cue: pair(form.cue_nanos),
            repeat: form.loop_nanos.map(pair),
        })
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
        let (steps, max_steps, dropped) = self.state();
        let (steps_at_other_rates, time) = steps.at_other_rates();
        StepperForm {
            rate: rate_form(steps.rate()),
            leftover: Length(steps.leftover()),
            steps: steps.count(),
            steps_at_other_rates,
            time_at_other_rates: Length(time),
            max_steps,
            dropped: Length(dropped),
        }
    }

    fn from_form(form: StepperForm) -> Option<Self> {
        let earlier = (form.steps_at_other_rates, form.time_at_other_rates.0);
        let steps = Steps::from_state(rate_from(form.rate)?, form.leftover.0, form.steps, earlier)?;
        Some(Self::from_state(steps, form.max_steps, form.dropped.0))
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
        let (length, elapsed, stage, repeating) = self.state();
        TimerForm {
            length: Length(length),
            elapsed: Length(elapsed),
            overdue: stage == Stage::Overdue,
            finished: stage == Stage::Finished,
            repeating,
            paused: self.is_paused(),
        }
    }

    fn from_form(form: TimerForm) -> Option<Self> {
        let stage = match (form.overdue, form.finished) {
            (false, false) => Stage::Counting,
            (true, false) => Stage::Overdue,
            (false, true) => Stage::Finished,
            (true, true) => return None,
        };
        let mut timer = Self::from_state(form.length.0, form.elapsed.0, stage, form.repeating)?;
        timer.set_paused(form.paused);
        Some(timer)
    }
}

form!(StopwatchForm {
    elapsed: Length,
    paused: bool,
});

impl Part for Stopwatch {
    type Form = StopwatchForm;

    fn form(&self) -> StopwatchForm {
        let (elapsed, paused) = (Length(self.state()), self.is_paused());
        StopwatchForm { elapsed, paused }
    }

    fn from_form(form: StopwatchForm) -> Option<Self> {
        Some(Self::from_state(form.elapsed.0, form.paused))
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
        let (held, trust) = self.state();
        GameTimeForm {
            timeline: self.timeline().form(),
            stepper: self.stepper().form(),
            steps_offset: Length(Grains::new(held.unsigned_abs())),
            steps_ahead: held < 0,
            trust,
        }
    }

    fn from_form(form: GameTimeForm) -> Option<Self> {
        let held = match (form.steps_offset.0.get() as i128, form.steps_ahead) {
            (0, true) => return None,
            (offset, true) => -offset,
            (offset, false) => offset,
        };
        let (timeline, stepper) = (
            Part::from_form(form.timeline)?,
            Part::from_form(form.stepper)?,
        );
        Self::from_state(timeline, stepper, held, form.trust)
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
