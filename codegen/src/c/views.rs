//! What the templates see of a platform's hooks: their readers, and what the readings mean.

use serde::Serialize;

use super::routine::RoutineView;
use super::spell;
use super::symbols::Symbols;
use crate::diagnostic::Diagnostics;
use crate::limits;
use crate::model::{self, Scalar, Source, Width};
use crate::plan::{
    Calendar, Count, Counter, Input, Needs, Rate, Routine, Sleep, StartStep, Term, Tick, Timer,
    Units, Zone,
};

/// Fails if the hooks that have these needs use Rust.
pub fn refuse_rust(platform: &str, needs: &Needs) -> Result<(), Diagnostics> {
    let Some(path) = needs.rust_paths.first() else {
        return Ok(());
    };
    Err(Diagnostics::error(
        format!("`{platform}` has no reader for C: it uses `{path}`, which is Rust"),
        "give that source an `in_c` table with a reader for C, or `in_c = false` to do without it",
    ))
}

#[derive(Serialize)]
struct CounterView {
    reader: RoutineView,
    posix: bool,
    signed: bool,
    /// What turns a float into a count.
    factor: Option<String>,
    rate: RateView,
}

#[derive(Serialize)]
pub struct RateView {
    /// The hook that it is the rate of.
    source: &'static str,
    /// With none, the rate is the one in `choices`.
    reader: Option<RoutineView>,
    /// With none, the reading is hertz times `divide_by`, up to `most`.
    choices: Vec<String>,
    most: u64,
    divide_by: u64,
    /// Its terms, if it is fixed.
    hz: Option<[u64; 2]>,
}

#[derive(Serialize)]
pub struct TickView {
    counter: CounterView,
    /// The largest count.
    mask: String,
    bits: String,
    counts_down: bool,
    start: Vec<StartView>,
}

#[derive(Serialize)]
struct StartView {
    routine: RoutineView,
    once: bool,
}

#[derive(Serialize)]
pub struct CalendarView {
    counter: CounterView,
    /// `None` for 1970.
    epoch: Option<EpochView>,
    local: bool,
    posix_zone: bool,
    terms: Vec<TermView>,
    zone_takes_reading: bool,
    /// What the zone is read for, and a comma; or nothing.
    zone_argument: &'static str,
}

#[derive(Serialize)]
struct EpochView {
    adjustment: String,
    date: String,
}

#[derive(Serialize)]
struct TermView {
    reader: RoutineView,
    /// The local that receives the reading.
    value: String,
    /// What turns a float into seconds. `units` then names the local that receives those.
    factor: Option<String>,
    units: String,
    seconds_per_unit: i64,
    hz: i64,
}

#[derive(Serialize)]
pub struct SleepView {
    routine: RoutineView,
    /// What turns seconds into a duration that is a float. Any other has a rate.
    factor: Option<String>,
    rate: Option<RateView>,
    longest: String,
    repeats: bool,
}

#[derive(Serialize)]
pub struct TimerView {
    routines: Vec<RoutineView>,
    /// Each as a call.
    wait: Vec<String>,
    rate: String,
    longest: String,
}

/// Spells the parts of one platform's plan.
pub struct Views<'a> {
    pub symbols: &'a Symbols<'a>,
    pub platform: &'a str,
}

impl Views<'_> {
    fn routine(&self, routine: &Routine) -> RoutineView {
        RoutineView::new(routine, self.symbols, self.platform, None)
    }

    fn counter(&self, counter: &Counter, source: Source, bits: Option<&str>) -> CounterView {
        let key = source.key();
        let (reader, signed, factor) = match &counter.count {
            Count::Posix(clock) => (
                RoutineView::posix(format!("dusk_hook_read_{key}"), clock, self.symbols.dialect),
                false,
                None,
            ),
            Count::Integer(it) => (
                RoutineView::new(it, self.symbols, self.platform, bits),
                it.result().is_some_and(Scalar::is_signed),
                None,
            ),
            Count::Float { routine, factor } => {
                (self.routine(routine), true, Some(spell::float(*factor)))
            }
        };
        let posix = matches!(counter.count, Count::Posix(_));
        let rate = self.rate(&counter.rate, source);
        CounterView {
            reader,
            posix,
            signed,
            factor,
            rate,
        }
    }

    pub fn rate(&self, rate: &Rate, source: Source) -> RateView {
        let (routine, choices, divide_by) = match rate {
            Rate::Fixed(hz) => (None, std::slice::from_ref(hz), 1),
            Rate::Measured { routine, divide_by } => (Some(routine), &[][..], *divide_by),
            Rate::Chosen { routine, rates } => (Some(routine), &rates[..], 1),
        };
        RateView {
            source: source.key(),
            reader: routine.map(|it| self.routine(it)),
            choices: choices.iter().copied().map(spell::rate).collect(),
            most: limits::HZ_NUMERATOR,
            divide_by,
            hz: match rate {
                Rate::Fixed(hz) => Some([hz.numerator, hz.denominator]),
                Rate::Measured { .. } | Rate::Chosen { .. } => None,
            },
        }
    }

    pub fn tick(&self, tick: &Tick) -> TickView {
        let step = |it: &StartStep| StartView {
            routine: self.routine(&it.routine),
            once: it.once,
        };
        let bits = match tick.width {
            Width::Bits(bits) => format!("{bits}u"),
            Width::ByInt(bits) => spell::by_int(bits, |it| format!("{it}u")),
            Width::Of(scalar) => format!("(8u * (unsigned)sizeof({}))", spell::scalar(scalar)),
        };
        TickView {
            counter: self.counter(&tick.counter, Source::Tick, Some(&bits)),
            mask: match tick.width {
                Width::Bits(64) => "UINT64_MAX".to_owned(),
                Width::Bits(bits) => spell::hexadecimal((1 << bits) - 1),
                Width::ByInt(bits) => {
                    spell::by_int(bits, |it| spell::hexadecimal(u64::MAX >> (64 - it)))
                }
                Width::Of(scalar) => {
                    format!("UINT64_MAX >> (64 - 8 * sizeof({}))", spell::scalar(scalar))
                }
            },
            bits,
            counts_down: tick.counts_down,
            start: tick.start.iter().map(step).collect(),
        }
    }

    /// A POSIX sleep has none, since it is the same everywhere.
    pub fn sleep(&self, sleep: &Sleep) -> Option<SleepView> {
        let (routine, rate, longest, factor) = match sleep {
            Sleep::Posix => return None,
            Sleep::Whole {
                routine,
                rate,
                longest,
            } => (routine, Some(rate), Some(*longest), None),
            Sleep::Repeated { routine, rate } => (routine, Some(rate), None, None),
            Sleep::Float { routine, factor } => (routine, None, None, Some(*factor)),
        };
        Some(SleepView {
            routine: self.routine(routine),
            factor: factor.map(spell::float),
            rate: rate.map(|it| self.rate(it, Source::Sleep)),
            longest: longest.map_or(spell::hexadecimal(u64::MAX), |it| {
                spell::by_int(it, spell::hexadecimal)
            }),
            repeats: matches!(sleep, Sleep::Repeated { .. }),
        })
    }

    pub fn timer(&self, timer: &Timer) -> TimerView {
        let duration = if timer.negative { "0 - units" } else { "units" };
        let call = |it: &Routine| {
            let arguments = [
                it.takes_handle.then_some("handle"),
                it.input.map(|_| duration),
            ];
            let arguments = Vec::from_iter(arguments.into_iter().flatten());
            format!("{}({})", self.routine(it).name, arguments.join(", "))
        };
        TimerView {
            routines: timer.routines().map(|it| self.routine(it)).collect(),
            wait: timer.wait.iter().map(call).collect(),
            rate: spell::rate(timer.hz),
            longest: spell::by_int(timer.longest, spell::hexadecimal),
        }
    }

    pub fn calendar(&self, calendar: &Calendar) -> CalendarView {
        let counter = self.counter(&calendar.counter, Source::Real, None);
        let (posix_zone, terms) = match &calendar.zone {
            Zone::Unknown => (false, &[][..]),
            Zone::Posix => (true, &[][..]),
            Zone::Sum(terms) => (false, &terms[..]),
        };
        let takes_reading =
            |it: &Term| it.routine.input == Some(Input::Reading) || it.units == Units::LessReading;
        let zone_takes_reading = terms.iter().any(takes_reading);
        let zone_argument = match calendar.counter.count {
            _ if posix_zone => "date.seconds, ",
            _ if !zone_takes_reading => "",
            Count::Posix(_) => "reading.tv_sec, ",
            Count::Float { .. } => "rounded, ",
            Count::Integer(_) if counter.signed => "reading, ",
            Count::Integer(_) => "(int64_t)reading, ",
        };
        let offset = calendar.offset;
        let operator = if offset < 0 { "-=" } else { "+=" };
        let terms = terms.iter().enumerate();
        CalendarView {
            counter,
            epoch: (offset != 0).then(|| EpochView {
                adjustment: format!("{operator} {}", offset.unsigned_abs()),
                date: model::calendar::describe(offset),
            }),
            local: calendar.local,
            posix_zone,
            terms: terms.map(|(index, it)| self.term(index, it)).collect(),
            zone_takes_reading,
            zone_argument,
        }
    }

    fn term(&self, index: usize, term: &Term) -> TermView {
        let value = format!("term{index}");
        let kind = term.routine.result().map_or(Scalar::I64, spell::widened);
        let (factor, units) = match term.units {
            Units::Whole => (None, spell::cast(&value, kind, Scalar::I64)),
            Units::LessReading => {
                let local = spell::cast(&value, kind, Scalar::U64);
                (None, format!("(int64_t)({local} - (uint64_t)reading)"))
            }
            Units::Scaled(factor) => (Some(spell::float(factor)), format!("seconds{index}")),
        };
        TermView {
            reader: self.routine(&term.routine),
            value,
            factor,
            units,
            seconds_per_unit: term.seconds_per_unit,
            hz: term.hz,
        }
    }
}
