//! Parts of a model in words, for `list`, `show` and `new`.

use crate::model::{
    Callee, Counter, Display, Fraction, Rate, Reader, Real, Tick, Width, Zone, ZoneMethod, calendar,
};
use crate::text::grouped;

pub fn reader(reader: &Reader) -> String {
    match reader {
        Reader::Call(call) => callee(&call.callee),
        Reader::Calls(calls) => {
            Vec::from_iter(calls.iter().map(|it| callee(&it.callee))).join(", ")
        }
        Reader::Assembly(assembly) => format!("{} assembly", assembly.architecture.name()),
        Reader::Registers { .. } => "registers".to_owned(),
        Reader::Variable(symbol, _) | Reader::Macro(symbol, _) => symbol.name.clone(),
        Reader::RustConstant(path, _) => path.to_string(),
        Reader::Constant(value) => value.to_string(),
    }
}

pub fn callee(callee: &Callee) -> String {
    match callee {
        Callee::Symbol(symbol) => symbol.name.clone(),
        Callee::Rust { path, .. } => path.to_string(),
        Callee::Table { slots, .. } => slots
            .iter()
            .fold("table".to_owned(), |text, it| format!("{text}[{it}]")),
    }
}

pub fn counter(counter: &Counter) -> String {
    match counter {
        Counter::Posix(clock) => clock.clone(),
        Counter::Integer { reader: it, .. } | Counter::Float { reader: it, .. } => reader(it),
    }
}

pub fn zone(zone: &Zone) -> String {
    match &zone.method {
        ZoneMethod::Posix => "localtime_r".to_owned(),
        ZoneMethod::Sum(terms) => {
            let each: Vec<_> = terms.iter().map(|term| reader(&term.reader)).collect();
            each.join(" + ")
        }
    }
}

pub fn hertz(hz: Fraction) -> String {
    match hz.denominator {
        1 => format!("{} Hz", grouped(hz.numerator.into(), ',')),
        _ => format!("{hz} Hz"),
    }
}

pub fn rate(counter: &Counter) -> String {
    match counter {
        Counter::Posix(_) => hertz(Fraction::whole(1_000_000_000)),
        Counter::Float { hz, .. } => hertz(*hz),
        Counter::Integer { rate, .. } => match rate {
            Rate::Fixed(hz) => hertz(*hz),
            Rate::Measured {
                reader: it,
                divide_by: 1,
            } if matches!(**it, Reader::Macro(..)) => reader(it),
            Rate::Measured { .. } => "read at run time".to_owned(),
            Rate::Chosen { .. } => "chosen at run time".to_owned(),
        },
    }
}

/// Each of them once, from the lowest, and rounded.
pub fn refresh_rates(display: &Display) -> String {
    let mut rates = Vec::from_iter(display.rate.known().into_iter().map(Fraction::as_f64));
    rates.sort_by(f64::total_cmp);
    rates.dedup();
    match Vec::from_iter(rates.iter().map(|hz| format!("{hz:.3}"))).join(", ") {
        none if none.is_empty() => "read at run time".to_owned(),
        rates => rates + " Hz",
    }
}

pub fn wrap_period(tick: &Tick) -> String {
    let period = tick
        .wrap_seconds()
        .map(|seconds| match seconds.map(duration) {
            [least, most] if least == most => least,
            [least, most] => format!("{least} to {most}"),
        });
    match (period, tick.width) {
        (Some(period), Width::Bits(_) | Width::ByInt(_)) => period,
        (Some(period), Width::Of(_)) => format!("{period} or more"),
        (None, Width::Bits(bits)) => format!("2^{bits} ticks"),
        (None, Width::ByInt(bits)) => format!("2^{} ticks", bits.usual),
        (None, Width::Of(_)) => "2^32 ticks or more".to_owned(),
    }
}

pub fn suspend(tick: &Tick) -> &'static str {
    match tick.counts_in_suspend {
        Some(true) => "counts",
        Some(false) => "stops",
        None => "unknown",
    }
}

pub fn epoch(real: &Real) -> String {
    let epoch = match real.counter.reader().is_some_and(Reader::is_date) {
        true => "fields".to_owned(),
        false => calendar::describe(real.epoch_offset),
    };
    match shown(real) {
        _ if real.local => epoch + " local",
        _ if real.utc_offset == 0 => epoch,
        zone => format!("{epoch} {zone}"),
    }
}

/// The time that a calendar clock shows.
pub fn shown(real: &Real) -> String {
    let (sign, seconds) = (
        if real.utc_offset < 0 { '-' } else { '+' },
        real.utc_offset.abs(),
    );
    match [seconds / 3600, seconds / 60 % 60, seconds % 60] {
        _ if real.local => "local time".to_owned(),
        [0, 0, 0] => "UTC".to_owned(),
        [hours, minutes, 0] => format!("UTC{sign}{hours:02}:{minutes:02}"),
        [hours, minutes, seconds] => format!("UTC{sign}{hours:02}:{minutes:02}:{seconds:02}"),
    }
}

/// To three significant figures, or to the whole unit.
pub fn duration(seconds: f64) -> String {
    const YEAR: f64 = 31_556_952.0;
    // Each unit, its length, and the least time that is given in it.
    const UNITS: [(&str, f64, f64); 7] = [
        ("million years", 1e6 * YEAR, 1e6 * YEAR),
        ("years", YEAR, 2.0 * YEAR),
        ("days", 86_400.0, 2.0 * 86_400.0),
        ("hours", 3_600.0, 3_600.0),
        ("s", 1.0, 1.0),
        ("ms", 1e-3, 1e-3),
        ("µs", 1e-6, 1e-6),
    ];
    let unit = UNITS.into_iter().find(|&(_, _, least)| seconds >= least);
    let (name, length, _) = unit.unwrap_or(("ns", 1e-9, 0.0));
    let amount = seconds / length;
    if amount >= 100.0 {
        return format!("{} {name}", grouped(amount.round() as i128, ','));
    }
    let digits = format!("{amount:.*}", if amount >= 10.0 { 1 } else { 2 });
    format!(
        "{} {name}",
        digits.trim_end_matches('0').trim_end_matches('.')
    )
}
