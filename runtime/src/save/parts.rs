//! The parts of fixed size, and the forms of those that are plain values.

use crate::date::Epoch;
use crate::events::EventHandle;
use crate::form::Part;
use crate::units::Span;

/// Applies a macro to the name of each part of fixed size, which is also the name of its kind.
macro_rules! for_each_part {
    ($apply:ident) => {
        $apply!(Timeline LocalTimeline AudioClock Stepper Timer Stopwatch EventHandle GameTime Span Epoch);
    };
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
