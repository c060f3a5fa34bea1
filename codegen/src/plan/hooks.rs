//! From a platform's sources to its hooks.

use super::lower::Lowering;
use super::*;
use crate::model::{self, ByInt, Choice, DurationPart, Scalar, Source, Sources};

impl<'a> Plan<'a> {
    /// The hooks of the calendar and the display, and with `dynamic` the tick and sleep hooks.
    pub fn new(sources: &'a Sources, dynamic: bool) -> Self {
        let lowering = Lowering::new(sources);
        let tick = sources.tick.as_ref().filter(|_| dynamic);
        let sleep = sources.sleep.as_ref().filter(|_| dynamic);
        Self {
            tick: tick.map(|it| lowering.tick(it)),
            calendar: (sources.real.as_ref())
                .map(|it| lowering.calendar(it, sources.zone.as_ref())),
            sleep: sleep.map(|it| lowering.sleep(it)),
            timer: sleep.and_then(|it| Some(lowering.timer(it.timer.as_ref()?))),
            refresh_rate: (sources.display.as_ref())
                .map(|it| lowering.rate(&it.rate, Source::Display)),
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
            counter: self.counter(&tick.counter, Source::Tick),
            width: tick.width,
            counts_down: tick.counts_down,
        }
    }

    fn counter(&self, counter: &'a model::Counter, source: Source) -> Counter<'a> {
        let read = |reader| self.read(Role::Reading(source), reader);
        let (count, rate) = match counter {
            model::Counter::Posix(clock) => (
                Count::Posix(clock),
                Rate::Fixed(Fraction::whole(1_000_000_000)),
            ),
            model::Counter::Integer { reader, rate } => {
                (Count::Integer(read(reader)), self.rate(rate, source))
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

    fn rate(&self, rate: &'a model::Rate, source: Source) -> Rate<'a> {
        match rate {
            model::Rate::Fixed(hz) => Rate::Fixed(*hz),
            model::Rate::Measured { reader, divide_by } => Rate::Measured {
                routine: self.read(Role::Rate(source), reader),
                divide_by: *divide_by,
            },
            model::Rate::Chosen { reader, choice } => {
                let mut routine = self.read(Role::Rate(source), reader);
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
            counter: self.counter(&real.counter, Source::Real),
            offset: real.epoch_offset - real.utc_offset,
            local: real.local,
            zone: match zone.map(|zone| &zone.method) {
                None => Zone::Unknown,
                Some(model::ZoneMethod::Posix) => Zone::Posix,
                Some(model::ZoneMethod::Sum(terms)) => {
                    let terms = terms.chunk_by(shared_call::is_shared).enumerate();
                    Zone::Sum(terms.map(|(index, it)| self.term(index, it)).collect())
                }
            },
        }
    }

    /// There are several `terms` only if they share a call.
    fn term(&self, index: usize, terms: &'a [model::ZoneTerm]) -> Term<'a> {
        let (role, term) = (Role::ZoneTerm(index), &terms[0]);
        let routine = if terms.len() > 1 {
            self.shared_call(role, terms)
        } else {
            let mut routine = self.read(role, &term.reader);
            term.choice.iter().for_each(|it| routine.choose(it));
            term.when.iter().for_each(|it| routine.only_when(*it));
            routine
        };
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

    fn timer(&self, timer: &'a model::Timer) -> Timer<'a> {
        let durations = Vec::from_iter(timer.wait.iter().flat_map(model::Call::durations));
        let wait = timer.wait.iter().enumerate();
        Timer {
            open: self.open(&timer.open),
            wait: wait
                .map(|(index, it)| self.call(Role::Wait(index), it).with_duration_at(timer.hz))
                .collect(),
            close: self.call(Role::CloseTimer, &timer.close),
            hz: timer.hz,
            longest: longest(&durations, timer.hz.numerator),
            negative: timer.negative,
        }
    }

    fn sleep(&self, sleep: &'a model::Sleep) -> Sleep<'a> {
        let (action, rate) = match &sleep.method {
            model::SleepMethod::Posix => return Sleep::Posix,
            model::SleepMethod::Action { action, rate } => (action, self.rate(rate, Source::Sleep)),
        };
        let routine = self.perform(Role::Sleep, action);
        let durations = action.durations();
        match (&durations[..], rate) {
            ([], rate) => Sleep::Repeated { routine, rate },
            ([(_, scalar)], Rate::Fixed(hz)) if scalar.is_float() => Sleep::Float {
                routine,
                factor: hz.as_f64(),
            },
            ([_, _], Rate::Fixed(hz)) => Sleep::Whole {
                routine: routine.with_duration_at(hz),
                rate: Rate::Fixed(hz),
                longest: longest(&durations, hz.numerator),
            },
            (_, rate) => Sleep::Whole {
                routine,
                rate,
                longest: longest(&durations, 1),
            },
        }
    }
}

/// The most units that these parts hold, short of all ones, which often means "forever".
fn longest(durations: &[(DurationPart, Scalar)], units_per_second: u64) -> ByInt {
    let limit = durations.iter().find_map(|&(part, scalar)| match part {
        DurationPart::Whole => Some((scalar, 1)),
        DurationPart::Seconds => Some((scalar, units_per_second)),
        DurationPart::Fraction => None,
    });
    let (scalar, units) = limit.expect("a sleep takes a duration or its seconds");
    ByInt::of(scalar, |it| {
        (*it.range().end() as u64).saturating_mul(units) - 1
    })
}
