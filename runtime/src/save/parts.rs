//! The parts of fixed size, and the forms of those that are plain values.

use super::Error;
pub(super) use crate::date::Epoch;
pub(super) use crate::events::{EventHandle, Stopwatch, Timer};
use crate::form::{Get, Part, Put};
pub(super) use crate::game_loop::GameTime;
pub(super) use crate::stepping::Stepper;
pub(super) use crate::timelines::{AudioClock, FirstAudioClockForm, LocalTimeline, Timeline};
pub(super) use crate::units::Span;

/// Applies a macro to the name of each part of fixed size, which is also the name of its kind. A
/// part that has a version 2 has the form of its version 1 in brackets.
macro_rules! for_each_part {
    ($apply:ident) => {
        $apply!(Timeline LocalTimeline AudioClock(FirstAudioClockForm) Stepper Timer Stopwatch EventHandle GameTime Span Epoch);
    };
}

/// Another version of a form. A later one ends in an optional field, which zeros leave absent.
pub(super) fn as_version<F: Get>(form: &impl Put) -> Result<F, Error> {
    let mut bytes = [0; <AudioClock as Part>::Form::BYTES];
    form.put(&mut &mut bytes[..]);
    F::get(&mut &bytes[..])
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
