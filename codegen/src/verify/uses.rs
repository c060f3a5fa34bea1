//! Everything that an entry takes from its machine.

use crate::model::{
    Action, Argument, Call, Callee, Counter, Parameter, Platform, Pointee, Rate, Reader, RustPath,
    Scalar, Sleep, SleepMethod, Source, Sources, Symbol, Tick, Zone, ZoneMethod,
};

pub struct Use<'a> {
    /// The key under which the entry has it, like `tick.hz`.
    pub source: String,
    pub what: What<'a>,
    pub in_rust: bool,
}

pub enum What<'a> {
    Call(&'a Symbol, &'a Call),
    Variable(&'a Symbol, Scalar),
    Macro(&'a Symbol, Scalar),
    /// What it is, and why no header can tell.
    Unverifiable(String),
}

impl<'a> What<'a> {
    pub fn symbol(&self) -> Option<&'a Symbol> {
        match self {
            Self::Call(symbol, _) | Self::Variable(symbol, _) | Self::Macro(symbol, _) => {
                Some(symbol)
            }
            Self::Unverifiable(_) => None,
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
            Self::Call(_, call) => {
                call.values().any(passes) || call.parts().iter().any(|it| it.scalar == scalar)
            }
            Self::Variable(_, kind) | Self::Macro(_, kind) => *kind == scalar,
            Self::Unverifiable(_) => false,
        }
    }
}

/// C's come first, in the order in which generated C includes their headers.
pub fn of(platform: &Platform) -> Vec<Use<'_>> {
    let mut uses = Uses::default();
    platform.in_c.iter().for_each(|it| uses.sources(it));
    uses.in_rust = true;
    uses.sources(&platform.sources);
    platform
        .with_feature
        .iter()
        .for_each(|it| uses.sources(&it.1));
    uses.all
}

#[derive(Default)]
struct Uses<'a> {
    all: Vec<Use<'a>>,
    in_rust: bool,
}

const POSIX: &str = "`posix` uses the C library's own declarations";
const ASSEMBLY: &str = "no header describes assembly";
const REGISTERS: &str = "no header is named for registers";

impl<'a> Uses<'a> {
    fn add(&mut self, source: &str, what: What<'a>) {
        self.all.push(Use {
            source: source.to_owned(),
            what,
            in_rust: self.in_rust,
        });
    }

    fn skip(&mut self, source: &str, reason: &str) {
        self.add(source, What::Unverifiable(reason.to_owned()));
    }

    fn sources(&mut self, sources: &'a Sources) {
        let mut all = Source::ALL;
        all.sort_by_key(|it| it.needs_dynamic());
        for source in all {
            match source {
                Source::Tick => sources.tick.iter().for_each(|it| self.tick(it)),
                Source::Real => {
                    (sources.real.iter()).for_each(|it| self.counter("real", &it.counter))
                }
                Source::Zone => sources.zone.iter().for_each(|it| self.zone(it)),
                Source::Display => {
                    (sources.display.iter()).for_each(|it| self.rate("display", &it.rate))
                }
                Source::Sleep => sources.sleep.iter().for_each(|it| self.sleep(it)),
            }
        }
    }

    fn tick(&mut self, tick: &'a Tick) {
        self.counter("tick", &tick.counter);
        for step in &tick.start {
            self.action("tick.start", &step.action);
        }
    }

    fn zone(&mut self, zone: &'a Zone) {
        match &zone.method {
            ZoneMethod::Posix => self.skip("zone", POSIX),
            ZoneMethod::Sum(terms) => terms.iter().for_each(|it| self.reader("zone", &it.reader)),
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

    fn counter(&mut self, source: &str, counter: &'a Counter) {
        match counter {
            Counter::Posix(_) => self.skip(source, POSIX),
            Counter::Float { reader, .. } => self.reader(source, reader),
            Counter::Integer { reader, rate } => {
                self.reader(source, reader);
                self.rate(source, rate);
            }
        }
    }

    fn rate(&mut self, source: &str, rate: &'a Rate) {
        match rate {
            Rate::Fixed(_) => {}
            Rate::Measured { reader, .. } | Rate::Chosen { reader, .. } => {
                self.reader(&format!("{source}.hz"), reader);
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

    fn reader(&mut self, source: &str, reader: &'a Reader) {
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
    }

    fn call(&mut self, source: &str, call: &'a Call) {
        match &call.callee {
            Callee::Symbol(symbol) => self.add(source, What::Call(symbol, call)),
            Callee::Rust { path, .. } => self.skip(source, &in_rust(path)),
            Callee::Table { slots, .. } => {
                self.skip(
                    source,
                    &format!("the call through `table = {slots:?}` has no header"),
                );
            }
        }
    }
}

fn in_rust(path: &RustPath) -> String {
    format!("`{path}` is Rust, which rustc checks")
}
