//! The measurements that every guest makes. `harness/judge.py` decides whether they are right.

#![no_std]

mod calendar;
mod counter;
mod readings;

use core::fmt::{Display, Write};

use dusk_time::{Clock, SelfCheck};

pub use calendar::unix_nanos;

/// Measures one platform entry, and prints the figures under its name.
#[derive(Clone, Copy)]
pub struct Probe<C> {
    entry: &'static str,
    clock: C,
}

impl<C: Clock + Copy> Probe<C> {
    pub const fn new(entry: &'static str, clock: C) -> Self {
        Self { entry, clock }
    }

    pub const fn clock(&self) -> C {
        self.clock
    }

    pub fn figure(&self, out: &mut impl Write, key: impl Display, value: impl Display) {
        report::figure(out, self.entry, key, value);
    }

    /// Runs the check that users run on their own hardware.
    pub fn self_check(&self, out: &mut impl Write, check: SelfCheck) {
        let passed = check.run(&self.clock, out);
        self.figure(out, "self_check", if passed { "passed" } else { "failed" });
    }
}
