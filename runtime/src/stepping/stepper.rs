use crate::exact::Grains;
use crate::form::{Length, Part};
use crate::hz;
use crate::steps::Steps;
use crate::units::{Rate, Span, Ticks};

/// Turns frames of any length into fixed steps, and never runs ahead of them.
///
/// All the time that goes in is [stepped](Self::time), [left over](Self::leftover) or
/// [dropped](Self::dropped).
///
/// ```
/// use dusk_time::{Span, Stepper, hz};
///
/// let mut physics = Stepper::new(hz!(100));
/// assert_eq!(physics.advance(Span::from_millis(25)), 2);
/// assert_eq!(physics.alpha(), 0.5);
///
/// // A stall runs only as many steps as the cap, so the next frame isn't longer still.
/// assert_eq!(physics.advance(Span::from_secs(1)), 8);
/// assert_eq!(physics.dropped(), Span::from_millis(920));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stepper {
    steps: Steps,
    /// It fits 32 bits.
    max_steps: u64,
    /// Whether the cap was set, and so doesn't follow the rate.
    is_cap_set: bool,
    dropped: Grains,
}

/// In a save, this stands for a cap that was set to what the default is.
const SET_TO_DEFAULT: u32 = u32::MAX - 1;

const fn default_cap(rate: Rate) -> u64 {
    const MOST_BY_DEFAULT: u64 = 1 << 31;
    match hz!(15).cycle.periods_to_cover(rate.cycle) {
        ..8 => 8,
        steps @ ..MOST_BY_DEFAULT => steps,
        _ => MOST_BY_DEFAULT,
    }
}

impl Stepper {
    /// Steps at `rate`. A frame has at most 8 steps, or those of 1/15 s if that is more.
    pub const fn new(rate: Rate) -> Self {
        Self {
            max_steps: default_cap(rate),
            is_cap_set: false,
            ..Self::uncapped(rate)
        }
    }

    /// As `new` with no cap, which saves a division.
    #[inline]
    pub(crate) const fn uncapped(rate: Rate) -> Self {
        Self {
            steps: Steps::new(rate),
            max_steps: u32::MAX as u64,
            is_cap_set: true,
            dropped: Grains::ZERO,
        }
    }

    /// Sets the most steps that one frame may have. Further steps are [dropped](Self::dropped). For
    /// no cap, give `u32::MAX`.
    ///
    /// ```
    /// use dusk_time::{Span, Stepper, hz};
    ///
    /// let mut physics = Stepper::new(hz!(100)).with_max_steps(3);
    /// assert_eq!(physics.advance(Span::from_millis(50)), 3);
    /// assert_eq!(physics.dropped(), Span::from_millis(20));
    /// ```
    #[must_use]
    pub const fn with_max_steps(mut self, max_steps: u32) -> Self {
        self.max_steps = max_steps as u64 + (max_steps == SET_TO_DEFAULT) as u64;
        self.is_cap_set = true;
        self
    }

    /// Starts `phase` into a step, so that steppers with the same rate fire on different frames.
    #[must_use]
    pub fn with_phase(mut self, phase: impl Into<Ticks>) -> Self {
        self.steps.due_after(phase.into().grains());
        self
    }

    /// Adds a frame's time, and returns how many steps to run. Time that doesn't fill a step
    /// carries over to the next frame.
    ///
    /// ```
    /// use dusk_time::{Span, Stepper, hz};
    ///
    /// let mut physics = Stepper::new(hz!(100));
    /// assert_eq!(physics.advance(Span::from_millis(16)), 1);
    /// assert_eq!(physics.advance(Span::from_millis(16)), 2);
    /// assert_eq!(physics.leftover(), Span::from_millis(2));
    /// ```
    #[inline]
    pub fn advance(&mut self, frame: impl Into<Ticks>) -> u32 {
        let due = self.steps.due_after(frame.into().grains());
        let steps = match due > self.max_steps {
            true => self.drop_beyond_the_cap(due),
            false => due,
        };
        self.steps.take(steps);
        steps as u32
    }

    #[cold]
    #[inline(never)]
    fn drop_beyond_the_cap(&mut self, due: u64) -> u64 {
        self.drop_steps(due - self.max_steps);
        self.max_steps
    }

    /// Drops whole steps only, so that interpolation stays continuous.
    pub(crate) fn drop_steps(&mut self, steps: u64) {
        self.dropped.add(self.steps.rate().length_of(steps));
    }

    /// Changes the rate of steps. If the time left over holds whole steps at the new rate, they are
    /// dropped, so that no burst of steps follows.
    pub fn set_rate(&mut self, rate: Rate) {
        if rate != self.rate() {
            let excess = self.steps.set_rate(rate);
            self.drop_steps(excess);
            if !self.is_cap_set {
                self.max_steps = default_cap(rate);
            }
        }
    }

    /// The rate of steps.
    pub const fn rate(&self) -> Rate {
        *self.steps.rate()
    }

    /// The exact length of a step.
    #[inline]
    pub const fn step(&self) -> Ticks {
        self.rate().period()
    }

    /// How many steps it has returned.
    pub const fn step_count(&self) -> u64 {
        self.steps.count()
    }

    /// The fraction of the next step that has elapsed, in `[0, 1)`. To draw, blend the previous
    /// state with the current one by this fraction.
    ///
    /// ```
    /// use dusk_time::{Span, Stepper, hz};
    ///
    /// let mut physics = Stepper::new(hz!(50));
    /// physics.advance(Span::from_millis(25));
    /// let (previous, current) = (100.0, 120.0);
    /// assert_eq!(previous + (current - previous) * physics.alpha(), 105.0);
    /// ```
    #[inline]
    pub const fn alpha(&self) -> f32 {
        self.steps.alpha().as_f32()
    }

    /// [`alpha`](Self::alpha) in 65,536ths, from 0 to 65,535. It links no floating point.
    ///
    /// ```
    /// use dusk_time::{Span, Stepper, hz};
    ///
    /// let mut physics = Stepper::new(hz!(100));
    /// physics.advance(Span::from_millis(15));
    /// let (previous, current) = (100, 120);
    /// assert_eq!(previous + ((current - previous) * physics.alpha_q16() >> 16), 110);
    /// ```
    pub const fn alpha_q16(&self) -> u32 {
        self.steps.alpha().as_q16()
    }

    /// The length of all the steps so far.
    #[inline]
    pub const fn time(&self) -> Span {
        self.steps.time()
    }

    /// The time that waits for the next step.
    pub const fn leftover(&self) -> Span {
        Span::from_grains(self.steps.leftover())
    }

    /// The total length of the steps that were dropped, by the cap or by a change of rate.
    pub const fn dropped(&self) -> Span {
        Span::from_grains(self.dropped)
    }

    #[inline]
    pub(crate) const fn steps(&self) -> &Steps {
        &self.steps
    }

    /// For a loop, which finds the steps that are due and takes them later.
    #[inline]
    pub(crate) const fn steps_mut(&mut self) -> &mut Steps {
        &mut self.steps
    }

    /// How long before the end of the frame a step fell due, given how many follow it.
    #[inline]
    pub(crate) const fn age(&self, later_steps: u32) -> Grains {
        match later_steps {
            0 => self.steps.leftover(),
            _ => self
                .steps
                .leftover()
                .plus(self.steps.rate().cycle.times(later_steps as u64)),
        }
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
        let (steps_at_other_rates, time) = self.steps.at_other_rates();
        let max_steps = match self.max_steps {
            cap if self.is_cap_set && cap == default_cap(self.rate()) => SET_TO_DEFAULT,
            cap => cap as u32,
        };
        StepperForm {
            rate: self.rate().form(),
            leftover: Length(self.steps.leftover()),
            steps: self.steps.count(),
            steps_at_other_rates,
            time_at_other_rates: Length(time),
            max_steps,
            dropped: Length(self.dropped),
        }
    }

    fn from_form(form: StepperForm) -> Option<Self> {
        let mut steps = Steps::new(Rate::from_form(form.rate)?);
        let recent = form.steps.checked_sub(form.steps_at_other_rates)?;
        steps.renumber(form.steps_at_other_rates, form.time_at_other_rates.0);
        steps.take(recent);
        steps.set_leftover(form.leftover.0);
        let (cap, default) = (form.max_steps, default_cap(*steps.rate()));
        (form.leftover.0 < steps.rate().cycle).then_some(Self {
            steps,
            max_steps: if cap == SET_TO_DEFAULT {
                default
            } else {
                cap.into()
            },
            is_cap_set: u64::from(cap) != default,
            dropped: form.dropped.0,
        })
    }
}
