//! What the templates see of a platform: its readers, and what their readings mean.

use serde::Serialize;

use super::preamble::{self, Preamble, Symbols};
use super::routine::RoutineView;
use super::spell;
use crate::diagnostic::Diagnostics;
use crate::limits;
use crate::model::{self, Catalogue, Platform, Scalar, Width};
use crate::plan::{
    Calendar, Count, Counter, Hook, Input, Needs, Plan, Rate, Routine, StartStep, Term, Tick,
    Units, Zone,
};

#[derive(Serialize)]
pub struct Hooks<'a> {
    name: &'a str,
    /// What the names of the symbols end in.
    suffix: &'a str,
    /// The lines of the header's first comment.
    introduction: Vec<String>,
    no_tick_source: String,
    preamble: Preamble<'a>,
    calendar: Option<CalendarView>,
    /// Whether the calendar's half of the file has a float to round.
    calendar_rounds: bool,
    date_fields: bool,
    tick: Option<TickView>,
}

impl<'a> Hooks<'a> {
    pub fn new(catalogue: &Catalogue, platform: &'a Platform) -> Result<Self, Diagnostics> {
        let plan = Plan::new(platform.c_sources(), true);
        let (for_calendar, for_tick) = (plan.calendar_needs(), plan.tick_needs());
        if let Some(path) = for_tick
            .rust_paths
            .iter()
            .chain(&for_calendar.rust_paths)
            .next()
        {
            return Err(Diagnostics::error(
                format!(
                    "`{}` has no reader for C: it uses `{path}`, which is Rust",
                    platform.name
                ),
                "give that source an `in_c` table with a reader for C, or `in_c = false` to do without it",
            ));
        }
        let symbols = Symbols::new(&for_calendar, &for_tick);
        let (message, help) = catalogue.no_tick_source(platform);
        let views = Views {
            symbols: &symbols,
            platform: &platform.name,
        };
        Ok(Self {
            name: &platform.name,
            suffix: &platform.c_name,
            introduction: introduction(platform, &for_calendar, &for_tick),
            no_tick_source: spell::string(&format!(
                "{message}: {help}; or leave DUSK_TIME_DYNAMIC undefined"
            )),
            preamble: Preamble::new(&for_calendar, &for_tick, &symbols, platform.c_sources()),
            calendar: plan.calendar.as_ref().map(|it| views.calendar(it)),
            date_fields: for_calendar.date_fields,
            calendar_rounds: for_calendar.rounding,
            tick: plan.tick.as_ref().map(|it| views.tick(it)),
        })
    }
}

fn introduction(platform: &Platform, calendar: &Needs, tick: &Needs) -> Vec<String> {
    let mut lines = spell::comment(&match &platform.title {
        Some(title) => format!("The time hooks of {}: {title}", platform.name),
        None => format!("The time hooks of {}.", platform.name),
    });
    let linked = |needs| Some(preamble::libraries(needs).join(", ")).filter(|it| !it.is_empty());
    let for_calendar = platform.c_sources().requirements(false).into_iter();
    let for_tick = platform
        .c_sources()
        .tick
        .iter()
        .filter_map(|it| it.requires.as_ref());
    let mut notes: Vec<_> = for_calendar.map(|it| format!("Requires: {it}")).collect();
    notes.extend(linked(calendar).map(|it| format!("Link: {it}")));
    notes.extend(for_tick.map(|it| format!("With DUSK_TIME_DYNAMIC, requires: {it}")));
    notes.extend(linked(tick).map(|it| format!("With DUSK_TIME_DYNAMIC, link: {it}")));
    if !notes.is_empty() {
        lines.push(String::new());
    }
    lines.extend(notes.iter().flat_map(|note| spell::comment(note)));
    lines
}

#[derive(Serialize)]
struct CounterView {
    source: &'static str,
    reader: RoutineView,
    posix: bool,
    signed: bool,
    /// What turns a float into a count.
    factor: Option<String>,
    rate: RateView,
}

#[derive(Serialize)]
struct RateView {
    /// With none, the rate is the one in `choices`.
    reader: Option<RoutineView>,
    /// With none, the reading is hertz times `divide_by`, up to `most`.
    choices: Vec<String>,
    most: u64,
    divide_by: u64,
}

#[derive(Serialize)]
struct TickView {
    counter: CounterView,
    /// The largest count.
    mask: String,
    counts_down: bool,
    start: Vec<StartView>,
}

#[derive(Serialize)]
struct StartView {
    routine: RoutineView,
    once: bool,
}

#[derive(Serialize)]
struct CalendarView {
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

/// Spells the parts of one platform's plan.
struct Views<'a> {
    symbols: &'a Symbols<'a>,
    platform: &'a str,
}

impl Views<'_> {
    fn routine(&self, routine: &Routine) -> RoutineView {
        RoutineView::new(routine, self.symbols, self.platform)
    }

    fn counter(&self, counter: &Counter, hook: Hook) -> CounterView {
        let source = hook.name();
        let (reader, signed, factor) = match &counter.count {
            Count::Posix(clock) => (
                RoutineView::posix(format!("dtm_read_{source}"), clock),
                false,
                None,
            ),
            Count::Integer(it) => (
                self.routine(it),
                it.result().is_some_and(Scalar::is_signed),
                None,
            ),
            Count::Float { routine, factor } => {
                (self.routine(routine), true, Some(spell::float(*factor)))
            }
        };
        let posix = matches!(counter.count, Count::Posix(_));
        let rate = self.rate(&counter.rate);
        CounterView {
            source,
            reader,
            posix,
            signed,
            factor,
            rate,
        }
    }

    fn rate(&self, rate: &Rate) -> RateView {
        let (routine, choices, divide_by) = match rate {
            Rate::Fixed(hz) => (None, std::slice::from_ref(hz), 1),
            Rate::Measured { routine, divide_by } => (Some(routine), &[][..], *divide_by),
            Rate::Chosen { routine, rates } => (Some(routine), &rates[..], 1),
        };
        RateView {
            reader: routine.map(|it| self.routine(it)),
            choices: choices.iter().copied().map(spell::rate).collect(),
            most: limits::HZ_NUMERATOR,
            divide_by,
        }
    }

    fn tick(&self, tick: &Tick) -> TickView {
        let step = |it: &StartStep| StartView {
            routine: self.routine(&it.routine),
            once: it.once,
        };
        TickView {
            counter: self.counter(&tick.counter, Hook::Tick),
            mask: match tick.width {
                Width::Bits(64) => "UINT64_MAX".to_owned(),
                Width::Bits(bits) => spell::hexadecimal((1 << bits) - 1),
                Width::Of(scalar) => {
                    format!("UINT64_MAX >> (64 - 8 * sizeof({}))", spell::scalar(scalar))
                }
            },
            counts_down: tick.counts_down,
            start: tick.start.iter().map(step).collect(),
        }
    }

    fn calendar(&self, calendar: &Calendar) -> CalendarView {
        let counter = self.counter(&calendar.counter, Hook::Real);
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
