//! Counts and times implementations of one small operation, and checks that they agree.

use std::env;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::process::{Command, ExitCode};
use std::time::Instant;

use crate::spread::Spread;
use crate::table::{Figure, Line};
use crate::{Result, valgrind};

/// The argument with which this program runs itself under callgrind.
pub const RUN_ONE: &str = "--run-one";
const TIMED_ROUNDS: usize = 31;

/// One implementation of some work.
pub struct Contender {
    pub work: &'static str,
    pub name: &'static str,
    pub run: fn() -> Run,
}

impl Contender {
    pub const fn new(work: &'static str, name: &'static str, run: fn() -> Run) -> Self {
        Self { work, name, run }
    }

    fn id(&self) -> String {
        format!("{}/{}", self.work, self.name)
    }
}

/// One pass over the inputs.
pub struct Run {
    operations: usize,
    nanos_each: f64,
    digest: u64,
}

impl Run {
    /// Adds something more on which the contenders must agree.
    pub fn and(mut self, result: impl Hash) -> Self {
        self.digest = digest((self.digest, result));
        self
    }
}

/// Applies `operation` to each input. Its outputs must hash the same for every contender.
pub fn run<S, I, O: Hash>(state: &mut S, inputs: &[I], operation: impl Fn(&mut S, &I) -> O) -> Run {
    run_and_read(state, inputs, operation, |_, output| digest(output))
}

/// As [`run`], where `read` makes a result comparable. Reading is neither counted nor timed.
pub fn run_and_read<S, I, O, R: Hash>(
    state: &mut S,
    inputs: &[I],
    operation: impl Fn(&mut S, &I) -> O,
    read: impl Fn(&S, O) -> R,
) -> Run {
    let (checked, timed) = inputs.split_at(inputs.len() / 2);
    let mut hasher = DefaultHasher::new();
    for input in checked {
        let output = counted_operation(&operation, black_box(&mut *state), black_box(input));
        read(state, output).hash(&mut hasher);
    }
    let start = Instant::now();
    for input in timed {
        black_box(&counted_operation(
            &operation,
            black_box(&mut *state),
            black_box(input),
        ));
    }
    Run {
        operations: inputs.len(),
        nanos_each: start.elapsed().as_nanos() as f64 / timed.len() as f64,
        digest: hasher.finish(),
    }
}

/// Callgrind finds this by name, and counts from its first instruction to its return.
#[inline(never)]
fn counted_operation<S, I, O>(operation: &impl Fn(&mut S, &I) -> O, state: &mut S, input: &I) -> O {
    operation(state, input)
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub fn run_one<'a>(mut contenders: impl Iterator<Item = &'a Contender>, id: &str) -> ExitCode {
    let Some(contender) = contenders.find(|it| it.id() == id) else {
        eprintln!("error: unknown contender `{id}`");
        return ExitCode::from(2);
    };
    (contender.run)();
    ExitCode::SUCCESS
}

/// What one operation costs.
#[derive(Clone, Copy)]
pub struct Cost {
    pub name: &'static str,
    pub instructions: f64,
    nanos: f64,
}

impl Cost {
    pub fn alone(&self, work: &str, most: Option<f64>) -> Line {
        Line::alone(
            work,
            "instructions",
            Figure::new(self.instructions, 1),
            most,
        )
        .with_wall_time(format!("{:.1} ns", self.nanos))
    }

    pub fn beside(&self, peer: &Self, work: &str, goal: Option<f64>) -> Line {
        let figure = |cost: &Self| Figure::new(cost.instructions, 1);
        Line::ratio(
            work,
            "instructions",
            figure(self),
            peer.name,
            figure(peer),
            goal,
        )
        .with_wall_time(format!("{:.1} / {:.1} ns", self.nanos, peer.nanos))
    }
}

/// Measures contenders that do the same work.
pub fn measure<const N: usize>(contenders: &[Contender; N]) -> Result<[Cost; N]> {
    let runs = contenders.each_ref().map(|it| (it.run)());
    if let Some(other) = runs.iter().position(|run| run.digest != runs[0].digest) {
        let (first, other) = (contenders[0].id(), contenders[other].id());
        return Err(format!("{first} and {other} give different results").into());
    }
    // In turns, so that a busy spell slows all alike.
    let rounds = [(); TIMED_ROUNDS].map(|()| contenders.each_ref().map(|it| (it.run)().nanos_each));

    let mut costs = Vec::new();
    for (index, contender) in contenders.iter().enumerate() {
        let mut command = Command::new(env::current_exe()?);
        command.args([RUN_ONE, &contender.id()]);
        let total = valgrind::instructions(&command, Some("*counted_operation*"))?;
        costs.push(Cost {
            name: contender.name,
            instructions: total as f64 / runs[index].operations as f64,
            nanos: Spread::of(rounds.iter().map(|round| round[index])).median,
        });
    }
    Ok(std::array::from_fn(|index| costs[index]))
}

/// The peers, with the fewest instructions first.
pub fn ranked<const N: usize>(mut peers: [Cost; N]) -> [Cost; N] {
    peers.sort_by(|a, b| a.instructions.total_cmp(&b.instructions));
    peers
}
