use crate::exact::Converter;
use crate::{Rate, Span, Ticks, ValueError};

/// A one-shot or repeating timer, on whichever timeline feeds it.
///
/// [`advance`](Self::advance) reports each firing exactly once, so there is no flag to miss or to
/// see twice.
///
/// ```
/// use dusk_time::{Span, Timer};
///
/// let mut spawner = Timer::repeating(Span::from_millis(300))?;
/// assert_eq!(spawner.advance(Span::from_secs(1)), 3);
/// assert_eq!(spawner.remaining(), Span::from_millis(200));
/// # Ok::<(), dusk_time::ValueError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timer {
    to_firings: Converter,
    kind: Kind,
    paused: bool,
    finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Repeating,
    Once,
    /// A length of 0 has no rate.
    AtOnce,
}

impl Timer {
    /// Fires once, after `length`. With a length of 0, it fires when it is first advanced.
    pub fn once(length: impl Into<Ticks>) -> Self {
        match length.into().as_period() {
            Some(rate) => Self::new(rate, Kind::Once),
            None => Self::new(Rate::NANOSECONDS, Kind::AtOnce),
        }
    }

    /// Fires after each `period`, with no drift.
    ///
    /// # Errors
    /// If the period is 0.
    pub fn repeating(period: impl Into<Ticks>) -> Result<Self, ValueError> {
        let rate = period.into().as_period().ok_or(ValueError::ZERO_PERIOD)?;
        Ok(Self::new(rate, Kind::Repeating))
    }

    const fn new(rate: Rate, kind: Kind) -> Self {
        Self {
            to_firings: Converter::to(rate),
            kind,
            paused: false,
            finished: false,
        }
    }

    /// Takes a frame, and returns how often the timer fired in it.
    #[inline]
    pub fn advance(&mut self, frame: impl Into<Ticks>) -> u64 {
        if self.paused || self.finished {
            return 0;
        }
        let firings = self.to_firings.add(frame.into());
        if self.kind == Kind::Repeating {
            return firings;
        }
        self.finished = firings > 0 || self.kind == Kind::AtOnce;
        self.finished.into()
    }

    /// Starts over. A paused timer stays paused.
    pub const fn reset(&mut self) {
        self.to_firings.clear();
        self.finished = false;
    }

    /// Pauses or resumes.
    pub const fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Whether it is paused.
    pub const fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether it is a one-shot timer that has fired.
    pub const fn is_finished(&self) -> bool {
        self.finished
    }

    /// The time until it next fires, or 0 if it has finished.
    pub fn remaining(&self) -> Span {
        if self.finished || self.kind == Kind::AtOnce {
            return Span::ZERO;
        }
        self.to_firings.output().period().span() - self.to_firings.leftover()
    }

    /// How far it has come, from 0 to 1. It is 1 only when it has finished.
    pub const fn progress(&self) -> f32 {
        if self.finished {
            1.0
        } else {
            self.to_firings.progress()
        }
    }
}
