//! Everything that an entry takes from its machine.

use std::collections::HashMap;

use crate::model::{
    Action, Argument, Call, Callee, Counter, Fraction, Member, Parameter, Platform, Pointee, Rate,
    Reader, RustPath, Scalar, Sleep, SleepMethod, Source, Sources, Symbol, Tick, Zone, ZoneMethod,
};

pub struct Use<'a> {
    /// The key under which the entry has it, like `tick.hz`.
    pub source: String,
    pub what: What<'a>,
    pub purpose: Purpose<'a>,
    pub in_rust: bool,
    /// The rate of its source, if that is fixed.
    pub hz: Option<Fraction>,
}

pub enum What<'a> {
    Call(&'a Symbol, &'a Call),
    Member(&'a [u32], &'a Member, &'a Call),
    Variable(&'a Symbol, Scalar),
    Macro(&'a Symbol, Scalar),
    /// What it is, and why no header can tell.
    Unverifiable(String),
}

/// What a reading is for.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// Only its low bits matter.
    Counter,
    Rate(&'a Rate, Option<RustRate>),
    Other,
}

/// The number that Rust has, where C reads its rate.
#[derive(Clone, Copy)]
pub struct RustRate {
    pub hz: Fraction,
    /// If not, Rust may read another clock.
    pub has_same_reader: bool,
}

impl<'a> What<'a> {
    pub fn symbol(&self) -> Option<&'a Symbol> {
        match self {
            Self::Call(symbol, _) | Self::Variable(symbol, _) | Self::Macro(symbol, _) => {
                Some(symbol)
            }
            Self::Member(_, member, _) => Some(&member.symbol),
            Self::Unverifiable(_) => None,
        }
    }

    /// What tells it from another reader.
    fn label(&self) -> &str {
        match self {
            Self::Unverifiable(reason) => reason,
            Self::Call(..) | Self::Member(..) | Self::Variable(..) | Self::Macro(..) => {
                self.symbol().map_or("", |it| &it.name)
            }
        }
    }

    pub fn names(&self, scalar: Scalar) -> bool {
        let passes = |argument: &Argument| {
            let forms = [
                Parameter::Value(scalar),
                Parameter::Pointer(Pointee::Constant(scalar)),
            ];
            forms.contains(&argument.parameter())
        };
        match self {
            Self::Call(_, call) | Self::Member(.., call) => {
                call.values().any(passes) || call.parts().iter().any(|it| it.scalar == scalar)
            }
            Self::Variable(_, kind) | Self::Macro(_, kind) => *kind == scalar,
            Self::Unverifiable(_) => false,
        }
    }
}

/// C's come first, in the order in which generated C includes their headers.
pub fn of(platform: &Platform) -> Vec<Use<'_>> {
    let with_feature = platform.with_feature.iter().map(|it| &it.1);
    let in_rust = [&platform.sources].into_iter().chain(with_feature);
    let in_rust = Vec::from_iter(in_rust.map(|it| Uses::of(it, true)));
    let mut all = Vec::new();
    for rust in &in_rust {
        let in_c = platform.in_c.iter().map(|it| Uses::of(it, false));
        all.extend(in_c.flat_map(|it| it.beside(rust)));
    }
    all.extend(in_rust.into_iter().flat_map(|it| it.all));
    all
}

/// Those of one language.
#[derive(Default)]
struct Uses<'a> {
    all: Vec<Use<'a>>,
    in_rust: bool,
    fixed_rates: HashMap<String, Fraction>,
}

const POSIX: &str = "`posix` uses the C library's own declarations";
const ASSEMBLY: &str = "no header describes assembly";
const REGISTERS: &str = "no header is named for registers";

impl<'a> Uses<'a> {
    fn of(sources: &'a Sources, in_rust: bool) -> Self {
        let mut this = Self {
            in_rust,
            ..Self::default()
        };
        this.sources(sources);
        for used in &mut this.all {
            used.hz = this.fixed_rates.get(&used.source).copied();
        }
        this
    }

    /// C's uses, in which each reader of a rate has Rust's number for it.
    fn beside(mut self, rust: &Self) -> Vec<Use<'a>> {
        for (source, &hz) in &rust.fixed_rates {
            let has_same_reader = self.readers(source).eq(rust.readers(source));
            for used in self
                .all
                .iter_mut()
                .filter(|it| it.source == format!("{source}.hz"))
            {
                if let Purpose::Rate(_, in_rust) = &mut used.purpose {
                    *in_rust = Some(RustRate {
                        hz,
                        has_same_reader,
                    });
                }
            }
        }
        self.all
    }

    fn readers(&self, source: &str) -> impl Iterator<Item = &str> {
        let own = self.all.iter().filter(move |it| it.source == source);
        own.map(|it| it.what.label())
    }

    fn add(&mut self, source: &str, what: What<'a>) {
        self.all.push(Use {
            source: source.to_owned(),
            what,
            purpose: Purpose::Other,
            in_rust: self.in_rust,
            hz: None,
        });
    }

    fn skip(&mut self, source: &str, reason: &str) {
        self.add(source, What::Unverifiable(reason.to_owned()));
    }

    fn sources(&mut self, sources: &'a Sources) {
        let mut all = Source::ALL;
        all.sort_by_key(|it| it.needs_dynamic());
        for source in all {
            let first = self.all.len();
            match source {
                Source::Tick => sources.tick.iter().for_each(|it| self.tick(it)),
                Source::Real => (sources.real.iter())
                    .for_each(|it| self.counter("real", &it.counter, Purpose::Other)),
                Source::Zone => sources.zone.iter().for_each(|it| self.zone(it)),
                Source::Display => {
                    (sources.display.iter()).for_each(|it| self.rate("display", &it.rate))
                }
                Source::Sleep => sources.sleep.iter().for_each(|it| self.sleep(it)),
            }
            // Rust refuses a source that has a macro, so only C uses that.
            let added = &mut self.all[first..];
            if added.iter().any(|it| matches!(it.what, What::Macro(..))) {
                added.iter_mut().for_each(|it| it.in_rust = false);
            }
        }
    }

    fn tick(&mut self, tick: &'a Tick) {
        self.counter("tick", &tick.counter, Purpose::Counter);
        for step in &tick.start {
            self.action("tick.start", &step.action);
        }
    }

    fn zone(&mut self, zone: &'a Zone) {
        match &zone.method {
            ZoneMethod::Posix => self.skip("zone", POSIX),
            ZoneMethod::Sum(terms) => terms
                .iter()
                .for_each(|it| self.reader("zone", &it.reader, Purpose::Other)),
        }
    }

    fn sleep(&mut self, sleep: &'a Sleep) {
        match &sleep.method {
            SleepMethod::Posix => self.skip("sleep", POSIX),
            SleepMethod::Action { action, rate } => {
                self.action("sleep", action);
                self.rate("sleep", rate);
            }
        }
        if let Some(timer) = &sleep.timer {
            self.call("sleep.timer.open", &timer.open);
            timer
                .wait
                .iter()
                .for_each(|it| self.call("sleep.timer.wait", it));
            self.call("sleep.timer.close", &timer.close);
        }
    }

    fn counter(&mut self, source: &str, counter: &'a Counter, purpose: Purpose<'a>) {
        match counter {
            Counter::Posix(_) => self.skip(source, POSIX),
            Counter::Float { reader, hz, .. } => {
                self.reader(source, reader, purpose);
                self.fixed_rates.insert(source.to_owned(), *hz);
            }
            Counter::Integer { reader, rate } => {
                self.reader(source, reader, purpose);
                self.rate(source, rate);
            }
        }
    }

    fn rate(&mut self, source: &str, rate: &'a Rate) {
        match rate {
            Rate::Fixed(hz) => _ = self.fixed_rates.insert(source.to_owned(), *hz),
            Rate::Measured { reader, .. } | Rate::Chosen { reader, .. } => {
                self.reader(&format!("{source}.hz"), reader, Purpose::Rate(rate, None));
            }
        }
    }

    fn action(&mut self, source: &str, action: &'a Action) {
        match action {
            Action::Call(call) => self.call(source, call),
            Action::Write(_) => self.skip(source, REGISTERS),
            Action::Assembly(_) => self.skip(source, ASSEMBLY),
        }
    }

    fn reader(&mut self, source: &str, reader: &'a Reader, purpose: Purpose<'a>) {
        let first = self.all.len();
        match reader {
            Reader::Call(call) => self.call(source, call),
            Reader::Calls(calls) => calls.iter().for_each(|it| self.call(source, it)),
            Reader::Variable(symbol, scalar) => self.add(source, What::Variable(symbol, *scalar)),
            Reader::Macro(symbol, scalar) => self.add(source, What::Macro(symbol, *scalar)),
            Reader::Assembly(_) => self.skip(source, ASSEMBLY),
            Reader::Registers { .. } => self.skip(source, REGISTERS),
            Reader::RustConstant(path, _) => self.skip(source, &in_rust(path)),
            Reader::Constant(_) => {}
        }
        for used in &mut self.all[first..] {
            used.purpose = purpose;
        }
    }

    fn call(&mut self, source: &str, call: &'a Call) {
        match &call.callee {
            Callee::Symbol(symbol) => self.add(source, What::Call(symbol, call)),
            Callee::Rust { path, .. } => self.skip(source, &in_rust(path)),
            Callee::Table {
                slots,
                member: Some(member),
            } => self.add(source, What::Member(slots, member, call)),
            Callee::Table {
                slots,
                member: None,
            } => {
                self.skip(
                    source,
                    &format!("the call through `table = {slots:?}` names no `member` and `header`"),
                );
            }
        }
    }
}

fn in_rust(path: &RustPath) -> String {
    format!("`{path}` is Rust, which rustc checks")
}
