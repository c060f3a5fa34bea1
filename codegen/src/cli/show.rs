//! `dusk-time show`.

use std::collections::BTreeSet;

use super::{describe, explain};
use crate::c::choice;
use crate::model::{
    Counter, Display, Fraction, Link, Platform, Rate, Real, Sleep, SleepMethod, Source, Sources,
    Tick, Timer, Width, Zone, ZoneMethod, ZoneTerm, calendar,
};
use crate::plan::{Needs, Plan};
use crate::text::grouped;

type Facts = Vec<(&'static str, String)>;

pub fn explain(platform: &Platform) -> String {
    let mut text = section(&platform.name, &identity(platform));
    let featured = platform.with_feature.iter();
    let featured = featured.map(|(feature, it)| (format!("with the feature {feature}"), it));
    let others: Vec<_> = featured
        .chain([("in C".to_owned(), platform.c_sources())])
        .collect();
    for source in Source::ALL {
        let facts = facts_of(&platform.sources, source);
        text += &section(source.key(), &facts);
        for (condition, other) in &others {
            let other = facts_of(other, source);
            if other != facts {
                text += &section(&format!("{}, {condition}", source.key()), &other);
            }
        }
    }
    text + &section("build", &build(platform))
}

fn section(heading: &str, facts: &Facts) -> String {
    let lines = facts.iter().map(|(label, fact)| match *label {
        "none" => format!("  none: {fact}\n"),
        _ => format!("  {label:<12}{fact}\n"),
    });
    format!("{heading}\n{}", String::from_iter(lines))
}

fn facts_of(sources: &Sources, source: Source) -> Facts {
    let (facts, without) = match source {
        Source::Tick => (sources.tick.as_ref().map(tick), "fixed steps only"),
        Source::Real => (sources.real.as_ref().map(real), "there is no date"),
        Source::Zone => (sources.zone.as_ref().map(zone), "it is unknown"),
        Source::Sleep => (sources.sleep.as_ref().map(sleep), "the limiter spins"),
        Source::Display => (sources.display.as_ref().map(display), "its rate is unknown"),
    };
    facts.unwrap_or(vec![("none", without.into())])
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
        ("feature", platform.feature.clone()),
        (
            "auto",
            platform
                .last_resort
                .then(|| "picks it as a last resort".into()),
        ),
        ("in C, when", platform.c_cfg.as_ref().map(choice::condition)),
        (
            "C integers",
            (platform.c_integers.as_ref()).map(|it| format!("from {it}, where that exists")),
        ),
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
    if let Width::ByInt(bits) = tick.width {
        let narrow = Tick {
            width: Width::Bits(bits.short as u32),
            ..tick.clone()
        };
        let period = describe::wrap_period(&narrow);
        facts.push(("16-bit int", format!("wraps after {period}")));
    }
    facts.extend(tick.start.iter().map(|step| {
        let label = if step.once { "only once" } else { "to start" };
        (label, explain::action(&step.action))
    }));
    facts
}

fn real(real: &Real) -> Facts {
    let shows = ("shows", describe::shown(real));
    if let Some(reader) = real.counter.reader().filter(|it| it.is_date()) {
        let fields = reader.parts().into_iter().filter_map(|part| part.date);
        let fields = fields.map(|field| ("field", explain::date_field(field)));
        return [("reads", explain::reader(reader))]
            .into_iter()
            .chain(fields)
            .chain([shows])
            .collect();
    }
    let mut facts = counter(&real.counter);
    let epoch = calendar::describe(real.epoch_offset);
    let offset = grouped((real.epoch_offset - real.utc_offset).into(), ',');
    facts.extend([
        ("epoch", format!("{epoch} (add {offset} s for Unix time)")),
        shows,
    ]);
    let last = real
        .last_second()
        .filter(|&it| it < calendar::midnight(10_000, 1, 1).into());
    facts.extend(last.map(|last| ("runs out", calendar::describe(last as i64))));
    facts
}

fn counter(counter: &Counter) -> Facts {
    let mut facts = vec![match counter.reader() {
        Some(it) => ("reads", explain::reader(it)),
        None => (
            "reads",
            format!("clock_gettime({})", describe::counter(counter)),
        ),
    }];
    facts.push(match counter {
        Counter::Integer { rate: it, .. } => ("rate", rate(it)),
        Counter::Posix(_) | Counter::Float { .. } => ("rate", describe::rate(counter)),
    });
    let period = counter
        .fixed_rate()
        .map(|hz| describe::duration(1.0 / hz.as_f64()));
    facts.push((
        "resolution",
        period.map_or("one tick of that rate".into(), |it| it + " at best"),
    ));
    facts
}

fn rate(rate: &Rate) -> String {
    match rate {
        Rate::Fixed(hz) => describe::hertz(*hz),
        Rate::Measured { reader, divide_by } => format!(
            "read at run time: {}, divided by {divide_by}",
            explain::reader(reader)
        ),
        Rate::Chosen { reader, choice } => {
            format!(
                "chosen by {}{}",
                explain::reader(reader),
                explain::choice(choice, |hz| describe::hertz(*hz))
            )
        }
    }
}

fn display(display: &Display) -> Facts {
    let exactly = |hz: &Fraction| match hz.denominator {
        1 => describe::hertz(*hz),
        _ => format!("{}, or about {:.4}", describe::hertz(*hz), hz.as_f64()),
    };
    let (reader, choice) = match &display.rate {
        Rate::Fixed(hz) => return vec![("rate", exactly(hz))],
        Rate::Measured { .. } => return vec![("rate", rate(&display.rate))],
        Rate::Chosen { reader, choice } => (explain::reader(reader), choice),
    };
    let mask = choice.mask.map(|mask| format!(", masked with {mask:#X}"));
    let mut facts = vec![("reads", reader + &mask.unwrap_or_default())];
    facts.extend(choice.arms.iter().map(|(mode, hz)| {
        let sign = if *mode < 0 { "-" } else { "" };
        (
            "mode",
            format!("{sign}{:#X} gives {}", mode.abs(), exactly(hz)),
        )
    }));
    let otherwise = choice.otherwise.as_ref();
    facts.push(("any other", otherwise.map_or("has no rate".into(), exactly)));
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
        let reader = explain::reader(&term.reader);
        let choice = term
            .choice
            .as_ref()
            .map(|it| explain::choice(it, i64::to_string));
        let when = term.when.map(|status| format!(", if it returns {status}"));
        let [choice, when] = [choice, when].map(Option::unwrap_or_default);
        (
            "adds",
            format!("{reader}{choice}{less}, in units of {unit} s east{when}"),
        )
    };
    match &zone.method {
        ZoneMethod::Posix => vec![("reads", describe::zone(zone))],
        ZoneMethod::Sum(terms) => terms.iter().map(term).collect(),
    }
}

fn sleep(sleep: &Sleep) -> Facts {
    let mut facts = Vec::from_iter(sleep.timer.iter().flat_map(timer));
    facts.extend(sleep_method(&sleep.method));
    facts
}

fn timer(timer: &Timer) -> Facts {
    let sign = if timer.negative {
        ", as a negative number"
    } else {
        ""
    };
    let mut facts = vec![("opens", explain::call(&timer.open))];
    facts.extend(timer.wait.iter().map(|it| ("waits", explain::call(it))));
    facts.extend([
        ("closes", explain::call(&timer.close)),
        ("timer rate", describe::hertz(timer.hz) + sign),
        ("or else", "if it can't open or wait, what follows".into()),
    ]);
    facts
}

fn sleep_method(method: &SleepMethod) -> Facts {
    match method {
        SleepMethod::Posix => vec![("calls", "nanosleep".into())],
        SleepMethod::Action { action, rate: hz } => {
            let repeats = action
                .durations()
                .is_empty()
                .then(|| ("repeats", "once for each whole unit".into()));
            [("calls", explain::action(action)), ("rate", rate(hz))]
                .into_iter()
                .chain(repeats)
                .collect()
        }
    }
}

fn libraries<'a>(needs: &Needs<'a>, name: fn(&Link) -> &Option<String>) -> Vec<&'a str> {
    let names = needs.symbols().filter_map(|it| name(&it.link).as_deref());
    Vec::from_iter(BTreeSet::from_iter(names))
}

fn includes<'a>(sources: &'a Sources, needs: &Needs<'a>) -> Vec<&'a str> {
    let named = needs.symbols().flat_map(|it| &it.headers);
    sources.header_order.includes(named.map(String::as_str))
}

fn build(platform: &Platform) -> Facts {
    let (rust, c) = (&platform.sources, platform.c_sources());
    let needs = |sources, names: for<'a> fn(&'a Sources, &Needs<'a>) -> Vec<&'a str>| {
        let [always, dynamic] =
            [false, true].map(|dynamic| names(sources, &Plan::new(sources, dynamic).needs()));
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
    let mut facts = vec![match Plan::new(rust, true).needs().macros.first() {
        Some((it, _)) => ("Rust", format!("has no reader in place of {}", it.name)),
        None => (
            "Rust links",
            needs(rust, |_, it| libraries(it, |link| &link.rust)),
        ),
    }];
    let plan = Plan::new(c, true);
    // The Dusk files don't sleep, so C can do without that reader.
    let essential = Source::ALL.into_iter().filter(|it| *it != Source::Sleep);
    match plan.needs_of(essential).rust_paths.first() {
        Some(path) => facts.push(("C", format!("has no reader in place of {path}"))),
        None => facts.extend([
            ("C links", needs(c, |_, it| libraries(it, |link| &link.c))),
            ("C includes", needs(c, includes)),
        ]),
    }
    if plan.needs().table || Plan::new(rust, true).needs().table {
        let setters = format!(
            "`set_table` in Rust, or `dusk_platform_set_table` or `timeSetTable{}` in C",
            platform.c_name
        );
        facts.push(("requires", format!("the table, through {setters}")));
    }
    let in_rust = rust.requirements(true);
    let in_c = c
        .requirements(true)
        .into_iter()
        .filter(|it| !in_rust.contains(it));
    facts.extend(in_rust.iter().map(|it| ("requires", (*it).to_owned())));
    facts.extend(in_c.map(|it| ("C requires", it.to_owned())));
    facts
}
