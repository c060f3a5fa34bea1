//! What generated code does, in no language yet. The back ends only print a plan.
//!
//! Each hook is made of [`Routine`]s, which touch the machine, and says what their results mean.

mod date;
mod hooks;
mod lower;
mod needs;
mod routine;
mod shared_call;

pub use needs::Needs;
pub use routine::*;

use crate::model::{ByInt, Fraction, Width};

/// The hooks of a platform. None of them keeps the state of a counter.
pub struct Plan<'a> {
    pub tick: Option<Tick<'a>>,
    pub calendar: Option<Calendar<'a>>,
    pub sleep: Option<Sleep<'a>>,
    /// It is tried before `sleep`.
    pub timer: Option<Timer<'a>>,
    pub refresh_rate: Option<Rate<'a>>,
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
        longest: ByInt,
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

/// If `open` gives a handle, `wait` runs until one of them fails, and then `close` runs.
pub struct Timer<'a> {
    pub open: Routine<'a>,
    pub wait: Vec<Routine<'a>>,
    pub close: Routine<'a>,
    /// The duration is whole units, rounded down, from 1 to `longest`, and then perhaps negated.
    pub hz: Fraction,
    pub longest: ByInt,
    pub negative: bool,
}

impl<'a> Timer<'a> {
    pub fn routines(&self) -> impl Iterator<Item = &Routine<'a>> {
        [&self.open]
            .into_iter()
            .chain(&self.wait)
            .chain([&self.close])
    }
}
