//! What generated code does, in no language yet. The back ends only print a plan.
//!
//! Each hook is made of [`Routine`]s, which touch the machine, and says what their results mean.

mod lower;
mod needs;
mod routine;

pub use needs::Needs;
pub use routine::*;

use crate::model::{self, Choice, Fraction, Scalar, Sources, Width};
use lower::Lowering;

/// The hooks of a platform. None of them keeps the state of a counter.
pub struct Plan<'a> {
    pub tick: Option<Tick<'a>>,
    pub calendar: Option<Calendar<'a>>,
    pub sleep: Option<Sleep<'a>>,
}

pub struct Tick<'a> {
    pub start: Vec<StartStep<'a>>,
    pub counter: Counter<'a>,
    pub width: Width,
    pub counts_down: bool,
}

pub struct StartStep<'a> {
    pub routine: Routine<'a>,
    /// Whether it is left out once it has succeeded.
    pub once: bool,
}

pub struct Counter<'a> {
    pub count: Count<'a>,
    pub rate: Rate<'a>,
}

pub enum Count<'a> {
    /// The `timespec` of this clock.
    Posix(&'a str),
    Integer(Routine<'a>),
    /// The result times `factor`, rounded.
    Float {
        routine: Routine<'a>,
        factor: f64,
    },
}

pub enum Rate<'a> {
    Fixed(Fraction),
    /// A result outside 1 to `limits::HZ_NUMERATOR` means a failed clock.
    Measured {
        routine: Routine<'a>,
        divide_by: u64,
    },
    /// The result is an index into `rates`.
    Chosen {
        routine: Routine<'a>,
        rates: Vec<Fraction>,
    },
}

pub struct Calendar<'a> {
    pub counter: Counter<'a>,
    /// What to add to the counter's seconds to have them from 1970.
    pub offset: i64,
    pub local: bool,
    pub zone: Zone<'a>,
}

pub enum Zone<'a> {
    Unknown,
    Posix,
    Sum(Vec<Term<'a>>),
}

/// `units * seconds_per_unit / hz`, rounded half away from zero.
pub struct Term<'a> {
    pub routine: Routine<'a>,
    pub units: Units,
    pub seconds_per_unit: i64,
    pub hz: i64,
}

/// How a routine's result becomes the units of a zone term.
#[derive(Clone, Copy, PartialEq)]
pub enum Units {
    Whole,
    LessReading,
    /// Times this, and rounded.
    Scaled(f64),
}

pub enum Sleep<'a> {
    Posix,
    /// The duration is whole units, rounded down, from 1 to `longest`.
    Whole {
        routine: Routine<'a>,
        rate: Rate<'a>,
        longest: u64,
    },
    /// The routine waits for one unit at most, and is run once for each whole unit.
    Repeated {
        routine: Routine<'a>,
        rate: Rate<'a>,
    },
    /// The duration is seconds times `factor`.
    Float {
        routine: Routine<'a>,
        factor: f64,
    },
}

impl<'a> Plan<'a> {
    /// The calendar hook, and with `dynamic` the tick and sleep hooks.
    pub fn new(sources: &'a Sources, dynamic: bool) -> Self {
        let lowering = Lowering::new(sources);
        let tick = sources.tick.as_ref().filter(|_| dynamic);
        let sleep = sources.sleep.as_ref().filter(|_| dynamic);
        Self {
            tick: tick.map(|it| lowering.tick(it)),
            calendar: (sources.real.as_ref())
                .map(|it| lowering.calendar(it, sources.zone.as_ref())),
            sleep: sleep.map(|it| lowering.sleep(it)),
        }
    }
}

impl<'a> Lowering<'a> {
    fn tick(&self, tick: &'a model::Tick) -> Tick<'a> {
        let steps = tick.start.iter().enumerate();
        Tick {
            start: steps
                .map(|(index, step)| StartStep {
                    routine: self.perform(Role::Start(index), &step.action),
                    once: step.once,
                })
                .collect(),
            counter: self.counter(&tick.counter, Hook::Tick),
            width: tick.width,
            counts_down: tick.counts_down,
        }
    }

    fn counter(&self, counter: &'a model::Counter, hook: Hook) -> Counter<'a> {
        let read = |reader| self.read(Role::Reading(hook), reader);
        let (count, rate) = match counter {
            model::Counter::Posix(clock) => (
                Count::Posix(clock),
                Rate::Fixed(Fraction::whole(1_000_000_000)),
            ),
            model::Counter::Integer { reader, rate } => {
                (Count::Integer(read(reader)), self.rate(rate, hook))
            }
            model::Counter::Float {
                reader,
                factor,
                scaled_hz,
                ..
            } => {
                let (routine, factor) = (read(reader), *factor);
                (Count::Float { routine, factor }, Rate::Fixed(*scaled_hz))
            }
        };
        Counter { count, rate }
    }

    fn rate(&self, rate: &'a model::Rate, hook: Hook) -> Rate<'a> {
        match rate {
            model::Rate::Fixed(hz) => Rate::Fixed(*hz),
            model::Rate::Measured { reader, divide_by } => Rate::Measured {
                routine: self.read(Role::Rate(hook), reader),
                divide_by: *divide_by,
            },
            model::Rate::Chosen { reader, choice } => {
                let mut routine = self.read(Role::Rate(hook), reader);
                routine.choose(&Choice {
                    mask: choice.mask,
                    arms: choice
                        .arms
                        .iter()
                        .map(|(reading, _)| *reading)
                        .zip(0..)
                        .collect(),
                    otherwise: choice.otherwise.map(|_| choice.arms.len() as i64),
                });
                let rates = choice
                    .arms
                    .iter()
                    .map(|(_, hz)| *hz)
                    .chain(choice.otherwise);
                Rate::Chosen {
                    routine,
                    rates: rates.collect(),
                }
            }
        }
    }

    fn calendar(&self, real: &'a model::Real, zone: Option<&'a model::Zone>) -> Calendar<'a> {
        Calendar {
            counter: self.counter(&real.counter, Hook::Real),
            offset: real.epoch_offset - real.utc_offset,
            local: real.local,
            zone: match zone.map(|zone| &zone.method) {
                None => Zone::Unknown,
                Some(model::ZoneMethod::Posix) => Zone::Posix,
                Some(model::ZoneMethod::Sum(terms)) => {
                    let terms = terms.iter().enumerate();
                    Zone::Sum(terms.map(|(index, it)| self.term(index, it)).collect())
                }
            },
        }
    }

    fn term(&self, index: usize, term: &'a model::ZoneTerm) -> Term<'a> {
        let mut routine = self.read(Role::ZoneTerm(index), &term.reader);
        term.choice.iter().for_each(|it| routine.choose(it));
        term.when.iter().for_each(|it| routine.only_when(*it));
        let (units, seconds_per_unit, hz) = if routine.result() == Some(Scalar::F64) {
            (
                Units::Scaled(term.seconds_per_unit as f64 / term.hz as f64),
                1,
                1,
            )
        } else if term.minus_reading {
            (Units::LessReading, term.seconds_per_unit, term.hz)
        } else {
            (Units::Whole, term.seconds_per_unit, term.hz)
        };
        Term {
            routine,
            units,
            seconds_per_unit,
            hz,
        }
    }

    fn sleep(&self, sleep: &'a model::Sleep) -> Sleep<'a> {
        let (action, rate) = match &sleep.method {
            model::SleepMethod::Posix => return Sleep::Posix,
            model::SleepMethod::Action { action, rate } => (action, self.rate(rate, Hook::Sleep)),
        };
        let routine = self.perform(Role::Sleep, action);
        match (action.durations().first(), rate) {
            (None, rate) => Sleep::Repeated { routine, rate },
            (Some(scalar), Rate::Fixed(hz)) if scalar.is_float() => Sleep::Float {
                routine,
                factor: hz.as_f64(),
            },
            (Some(scalar), rate) => Sleep::Whole {
                routine,
                rate,
                // All ones often means "forever".
                longest: (scalar.range().end() - 1) as u64,
            },
        }
    }
}
