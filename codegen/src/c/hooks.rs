//! What the templates see of a platform: its readers, and what their readings mean.

use serde::Serialize;

use super::call::CallView;
use super::preamble::{Functions, Preamble, Uses};
use super::reader::ReaderView;
use super::spell;
use crate::limits;
use crate::model::{
    Catalogue, Counter, Platform, Rate, Real, Scalar, StartStep, Tick, Width, ZoneTerm, calendar,
};

#[derive(Serialize)]
pub struct Hooks<'a> {
    name: &'a str,
    /// What the names of the functions end in.
    suffix: &'a str,
    /// The lines of the header's first comment.
    introduction: Vec<String>,
    no_tick_source: String,
    preamble: Preamble<'a>,
    calendar: Option<CalendarView>,
    /// Whether the calendar's half of the file has a float to round.
    calendar_rounds: bool,
    tick: Option<TickView>,
}

impl<'a> Hooks<'a> {
    pub fn new(catalogue: &Catalogue, platform: &'a Platform) -> Self {
        let (calendar_uses, tick_uses) = (Uses::of_calendar(platform), Uses::of_tick(platform));
        let functions = Functions::new(&calendar_uses, &tick_uses);
        let (message, help) = catalogue.no_tick_source(platform);
        let mut calendar_readers = platform.readers(false).into_iter();
        Self {
            name: &platform.name,
            suffix: &platform.c_name,
            introduction: introduction(platform, &calendar_uses, &tick_uses),
            no_tick_source: spell::string(&format!(
                "{message}: {help}; or leave DUSK_TIME_DYNAMIC undefined"
            )),
            preamble: Preamble::new(&calendar_uses, &tick_uses, &functions),
            calendar: (platform.real.as_ref())
                .map(|it| CalendarView::new(it, platform, &functions)),
            calendar_rounds: calendar_readers.any(|it| it.reading_type() == Scalar::F64),
            tick: (platform.tick.as_ref()).map(|it| TickView::new(it, &functions)),
        }
    }
}

fn introduction(platform: &Platform, calendar: &Uses, tick: &Uses) -> Vec<String> {
    let mut lines = spell::comment(&match &platform.title {
        Some(title) => format!("The time hooks of {}: {title}", platform.name),
        None => format!("The time hooks of {}.", platform.name),
    });
    let linked = |uses: &Uses| Some(uses.libraries().join(", ")).filter(|it| !it.is_empty());
    let for_calendar = platform.requirements(false).into_iter();
    let for_tick = platform.tick.iter().filter_map(|it| it.requires.as_ref());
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
    reader: ReaderView,
    signed: bool,
    /// What turns a float into a count.
    factor: Option<String>,
    /// The count has this rate, or else a measured one.
    rate: Option<String>,
    measured: Option<MeasuredRateView>,
}

#[derive(Serialize)]
struct MeasuredRateView {
    reader: ReaderView,
    most: u64,
    divide_by: u64,
}

impl CounterView {
    fn new(source: &'static str, counter: &Counter, functions: &Functions) -> Self {
        let name = format!("dtm_read_{source}");
        let measured = match counter {
            Counter::Integer {
                rate: Rate::Measured { reader, divide_by },
                ..
            } => Some(MeasuredRateView {
                reader: ReaderView::new(format!("{name}_rate"), reader, functions),
                most: limits::HZ_NUMERATOR,
                divide_by: *divide_by,
            }),
            _ => None,
        };
        Self {
            source,
            reader: match counter {
                Counter::Posix(clock) => ReaderView::posix(name, clock),
                Counter::Integer { reader, .. } | Counter::Float { reader, .. } => {
                    ReaderView::new(name, reader, functions)
                }
            },
            signed: (counter.reader()).is_some_and(|it| it.reading_type().is_signed()),
            factor: match counter {
                Counter::Float { factor, .. } => Some(spell::float(*factor)),
                _ => None,
            },
            rate: counter.fixed_rate().map(spell::rate),
            measured,
        }
    }
}

#[derive(Serialize)]
struct TickView {
    counter: CounterView,
    /// The largest count.
    mask: String,
    counts_down: bool,
    start: Vec<String>,
}

impl TickView {
    fn new(tick: &Tick, functions: &Functions) -> Self {
        let statement = |step: &StartStep| match *step {
            StartStep::Call(ref call) => CallView::action(call, functions),
            StartStep::Write {
                address,
                scalar,
                value,
            } => {
                let value = match u64::try_from(value) {
                    Ok(bits) if !scalar.is_signed() => spell::hexadecimal(bits),
                    _ => spell::constant(scalar, value),
                };
                format!("{} = {value};", spell::register(scalar, address))
            }
        };
        Self {
            counter: CounterView::new("tick", &tick.counter, functions),
            mask: match tick.width {
                Width::Bits(64) => "UINT64_MAX".to_owned(),
                Width::Bits(bits) => spell::hexadecimal((1 << bits) - 1),
                Width::Of(scalar) => {
                    format!("UINT64_MAX >> (64 - 8 * sizeof({}))", spell::scalar(scalar))
                }
            },
            counts_down: tick.counts_down,
            start: tick.start.iter().map(statement).collect(),
        }
    }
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

impl CalendarView {
    fn new(real: &Real, platform: &Platform, functions: &Functions) -> Self {
        let counter = CounterView::new("real", &real.counter, functions);
        let posix_zone = platform.has_posix_zone();
        let terms = platform.zone_terms().iter().enumerate();
        let terms: Vec<_> = terms
            .map(|(index, term)| TermView::new(index, term, functions))
            .collect();
        let zone_takes_reading = terms.iter().any(|it| it.reader.takes_reading)
            || platform.zone_terms().iter().any(|it| it.minus_reading);
        let zone_argument = match real.counter {
            _ if posix_zone => "date.seconds, ",
            _ if !zone_takes_reading => "",
            Counter::Posix(_) => "reading.tv_sec, ",
            Counter::Float { .. } => "rounded, ",
            Counter::Integer { .. } if counter.signed => "reading, ",
            Counter::Integer { .. } => "(int64_t)reading, ",
        };
        let offset = real.epoch_offset;
        let operator = if offset < 0 { "-=" } else { "+=" };
        Self {
            counter,
            epoch: (offset != 0).then(|| EpochView {
                adjustment: format!("{operator} {}", offset.unsigned_abs()),
                date: calendar::describe(offset),
            }),
            local: real.local,
            posix_zone,
            terms,
            zone_takes_reading,
            zone_argument,
        }
    }
}

#[derive(Serialize)]
struct TermView {
    reader: ReaderView,
    /// The local that receives the reading.
    value: String,
    /// What turns a float into seconds. `units` then names the local that receives those.
    factor: Option<String>,
    units: String,
    seconds_per_unit: i64,
    hz: i64,
}

impl TermView {
    fn new(index: usize, term: &ZoneTerm, functions: &Functions) -> Self {
        let value = format!("term{index}");
        let kind = spell::widened(term.reader.reading_type());
        let mut view = Self {
            reader: ReaderView::new(format!("dtm_read_zone_{value}"), &term.reader, functions),
            factor: None,
            units: spell::cast(&value, kind, Scalar::I64),
            seconds_per_unit: term.seconds_per_unit,
            hz: term.hz,
            value,
        };
        if kind == Scalar::F64 {
            view.factor = Some(spell::float(term.seconds_per_unit as f64 / term.hz as f64));
            view.units = format!("seconds{index}");
            (view.seconds_per_unit, view.hz) = (1, 1);
        } else if term.minus_reading {
            let local = spell::cast(&view.value, kind, Scalar::U64);
            view.units = format!("(int64_t)({local} - (uint64_t)reading)");
        }
        view
    }
}
