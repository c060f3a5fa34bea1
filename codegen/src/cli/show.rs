//! `dusk-time show`.

use std::collections::BTreeSet;

use super::describe;
use crate::model::{
    Argument, Call, Counter, Platform, Rate, Reader, Real, Sleep, SleepMethod, Sources, StartStep,
    Success, Tick, Zone, ZoneMethod, ZoneTerm, calendar,
};
use crate::plan::Plan;
use crate::text::grouped;

type Facts = Vec<(&'static str, String)>;

pub fn explain(platform: &Platform) -> String {
    let sources = &platform.sources;
    let sections = [
        (platform.name.as_str(), Some(identity(platform)), ""),
        ("tick", sources.tick.as_ref().map(tick), "fixed steps only"),
        ("real", sources.real.as_ref().map(real), "there is no date"),
        ("zone", sources.zone.as_ref().map(zone), "it is unknown"),
        (
            "sleep",
            sources.sleep.as_ref().map(sleep),
            "the limiter spins",
        ),
        ("build", Some(build(sources)), ""),
    ];
    let mut text = String::new();
    for (heading, facts, without) in sections {
        text += &match facts {
            Some(_) => format!("{heading}\n"),
            None => format!("{heading}\n  none: {without}\n"),
        };
        for (label, fact) in facts.unwrap_or_default() {
            text += &format!("  {label:<12}{fact}\n");
        }
    }
    text
}

fn identity(platform: &Platform) -> Facts {
    let origin = if platform.built_in {
        "built in"
    } else {
        "in your spec"
    };
    let facts = [
        ("title", platform.title.clone()),
        ("defined", Some(origin.into())),
        ("extends", platform.extends.clone()),
        ("proved", Some(platform.proof.0.into())),
        ("facts from", platform.source.clone()),
    ];
    facts
        .into_iter()
        .filter_map(|(label, fact)| Some((label, fact?)))
        .collect()
}

fn tick(tick: &Tick) -> Facts {
    let mut facts = counter(&tick.counter);
    facts.extend([
        (
            "counts",
            if tick.counts_down { "down" } else { "up" }.into(),
        ),
        ("wraps after", describe::wrap_period(tick)),
        ("in suspend", describe::suspend(tick).into()),
    ]);
    facts.extend(tick.start.iter().map(|step| match step {
        StartStep::Write { address, value, .. } => {
            ("to start", format!("writes {value:#X} to {address:#010X}"))
        }
        StartStep::Call(it) => ("to start", call(it)),
    }));
    facts
}

fn real(real: &Real) -> Facts {
    let mut facts = counter(&real.counter);
    let epoch = calendar::describe(real.epoch_offset);
    let offset = grouped(real.epoch_offset.into(), ',');
    facts.extend([
        ("epoch", format!("{epoch} (add {offset} s for Unix time)")),
        (
            "shows",
            if real.local { "local time" } else { "UTC" }.into(),
        ),
    ]);
    let last = real
        .last_second()
        .filter(|&it| it < calendar::midnight(10_000, 1, 1).into());
    facts.extend(last.map(|last| ("runs out", calendar::describe(last as i64))));
    facts
}

fn counter(counter: &Counter) -> Facts {
    let mut facts = vec![match counter.reader() {
        Some(it) => ("reads", reader(it)),
        None => (
            "reads",
            format!("clock_gettime({})", describe::counter(counter)),
        ),
    }];
    let rate = describe::rate(counter);
    match counter {
        Counter::Integer {
            rate:
                Rate::Measured {
                    reader: it,
                    divide_by,
                },
            ..
        } => facts.extend([
            (
                "rate",
                format!("{rate}: {}, divided by {divide_by}", reader(it)),
            ),
            ("resolution", "one tick of that rate".into()),
        ]),
        _ => facts.push(("rate", rate)),
    }
    let period = counter
        .fixed_rate()
        .map(|hz| describe::duration(1.0 / hz.as_f64()));
    facts.extend(period.map(|period| ("resolution", period + " at best")));
    facts
}

fn zone(zone: &Zone) -> Facts {
    let term = |term: &ZoneTerm| {
        let less = if term.minus_reading {
            ", less the clock's reading"
        } else {
            ""
        };
        let unit = match term.hz {
            1 => term.seconds_per_unit.to_string(),
            hz => format!("{}/{hz}", term.seconds_per_unit),
        };
        (
            "adds",
            format!("{}{less}, in units of {unit} s east", reader(&term.reader)),
        )
    };
    match &zone.method {
        ZoneMethod::Posix => vec![("reads", describe::zone(zone))],
        ZoneMethod::Sum(terms) => terms.iter().map(term).collect(),
    }
}

fn sleep(sleep: &Sleep) -> Facts {
    match &sleep.method {
        SleepMethod::Posix => vec![("calls", "nanosleep".into())],
        SleepMethod::Call { call: it, hz } => {
            vec![("calls", call(it)), ("rate", describe::hertz(*hz))]
        }
    }
}

fn build(sources: &Sources) -> Facts {
    let needs = |name: fn(&Call) -> Option<&str>| {
        let [always, dynamic] = [false, true].map(|dynamic| {
            let calls = Plan::new(sources, dynamic).needs().calls;
            BTreeSet::from_iter(calls.into_iter().filter_map(name))
        });
        let each = dynamic.iter().map(|name| match always.contains(name) {
            true => (*name).to_owned(),
            false => format!("{name} (dynamic only)"),
        });
        let listed = each.collect::<Vec<_>>().join(", ");
        if listed.is_empty() {
            "nothing named".into()
        } else {
            listed
        }
    };
    let mut facts = vec![
        ("Rust links", needs(|call| call.link.rust.as_deref())),
        ("C links", needs(|call| call.link.c.as_deref())),
        ("C includes", needs(|call| call.header.as_deref())),
    ];
    facts.extend(
        sources
            .requirements(true)
            .into_iter()
            .map(|it| ("requires", it.into())),
    );
    facts
}

fn reader(reader: &Reader) -> String {
    match reader {
        Reader::Call(it) => call(it),
        Reader::Assembly(_) => describe::reader(reader),
        Reader::Registers(registers) => {
            let each = registers
                .iter()
                .map(|it| format!("{} bits at {:#010X}", it.bits, it.address));
            each.collect::<Vec<_>>().join(", then ")
        }
    }
}

fn call(call: &Call) -> String {
    let argument = |argument: &Argument| match argument {
        Argument::Integer(_, value) => value.to_string(),
        Argument::Float(value) => value.to_string(),
        Argument::Null => "null".into(),
        Argument::Out { part, .. } => format!("out {}", part.scalar.name()),
        Argument::Struct { .. } => "out struct".into(),
        Argument::Reading(_) => "reading".into(),
        Argument::ReadingPointer { .. } => "&reading".into(),
        Argument::Duration(_) => "duration".into(),
    };
    let arguments: Vec<_> = call.arguments.iter().map(argument).collect();
    let returns = call.returns.map(|it| format!(" -> {}", it.name()));
    let status = match call.success {
        Success::Always => String::new(),
        Success::Zero => " (0 is success)".into(),
        Success::NonZero => " (0 is failure)".into(),
        Success::NonNegative => " (negative is failure)".into(),
        Success::Except(value) => format!(" ({value} is failure)"),
    };
    format!(
        "{}({}){}{status}",
        call.function,
        arguments.join(", "),
        returns.unwrap_or_default()
    )
}
