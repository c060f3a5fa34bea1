//! Random chains, and the frames that go through them.

use dusk_time::{Rate, Span, hz};
use proptest::collection::vec;
use proptest::option::of;
use proptest::prelude::*;
use proptest::sample::select;

const MONTH: u64 = 31 * 86_400 * 1_000_000_000;

/// A fraction for each timeline.
pub type Scales = [(u32, u32); 4];

#[derive(Clone, Debug)]
pub struct Plan {
    pub counter: Rate,
    pub clamp: Option<Span>,
    pub smoothing: Option<usize>,
    /// The scales change between one stretch of frames and the next.
    pub stretches: Vec<(Scales, Vec<u64>)>,
    pub depth: usize,
    pub steps: [Rate; 2],
    pub lengths: [Span; 3],
}

fn rate(numerator: u64, denominator: u64) -> Rate {
    Rate::new(numerator, denominator).unwrap()
}

/// Any that a spec may have.
fn counter() -> impl Strategy<Value = Rate> {
    let known = vec![
        hz!(1_000_000_000),
        hz!(16_777_216),
        hz!(268_111_856),
        hz!(1_193_182 / 65_536),
        hz!(10_000_000_000),
    ];
    let whole = (1..=10_000_000_000_u64).prop_map(|hertz| rate(hertz, 1));
    let fraction = (1..=10_000_000_000_u64, 1..100_000_u64).prop_map(|(n, d)| rate(n, d));
    prop_oneof![2 => select(known), 1 => whole, 1 => fraction]
}

/// As systems report them.
fn display() -> impl Strategy<Value = Rate> {
    let known = vec![
        hz!(59_950_171 / 1_000_000),
        hz!(143_999 / 1000),
        hz!(33_513_982 / 560_190),
        hz!(60000 / 1001),
        hz!(60),
    ];
    let decimal = (24_000_000..360_000_000_u64).prop_map(|it| rate(it, 1_000_000));
    prop_oneof![select(known), decimal]
}

/// From a frame to a month, with each order of magnitude as likely as the next.
fn nanos() -> impl Strategy<Value = u64> {
    (0..MONTH, 0..28_u32).prop_map(|(nanos, shift)| (nanos >> shift).max(4_000_000))
}

/// Any first few of them multiply to between 1/1000 and 1000.
fn scales() -> impl Strategy<Value = Scales> {
    let usual = select(vec![
        (1, 1),
        (1, 2),
        (1, 3),
        (3, 2),
        (1, 100),
        (1, 1000),
        (1000, 1),
    ]);
    let small = (1..20_u32, 1..20_u32);
    let any = (1..=1_000_000_u32, 1..=1_000_000_u32);
    let scale = prop_oneof![usual, small, any];
    proptest::array::uniform4(scale).prop_map(|fractions| {
        let mut product = 1.0;
        fractions.map(|(above, below)| {
            let next = product * f64::from(above) / f64::from(below);
            if !(0.001..=1000.0).contains(&next) {
                return (1, 1);
            }
            product = next;
            (above, below)
        })
    })
}

/// In nanoseconds: mostly a refresh with some jitter.
fn frame(display: Rate) -> impl Strategy<Value = u64> {
    let refresh = 1_000_000_000 * display.denominator() / display.numerator();
    prop_oneof![20 => refresh - 300_000..refresh + 300_000, 3 => 0..4 * refresh, 1 => nanos()]
}

pub fn any() -> impl Strategy<Value = Plan> {
    let policies = (of(50..2000_u64), of(1..=16_usize));
    let step = || prop_oneof![display(), nanos().prop_map(|it| rate(1_000_000_000, it))];
    let lengths = proptest::array::uniform3(nanos().prop_map(Span::from_nanos));
    let parts = (counter(), policies, 0..=4_usize, [step(), step()], lengths);
    (display(), parts)
        .prop_flat_map(|(display, parts)| {
            let stretches = vec((scales(), vec(frame(display), 1..30)), 1..5);
            (Just(parts), stretches)
        })
        .prop_map(|(parts, stretches)| {
            let (counter, (clamp, smoothing), depth, steps, lengths) = parts;
            Plan {
                counter,
                clamp: clamp.map(Span::from_millis),
                smoothing,
                stretches,
                depth,
                steps,
                lengths,
            }
        })
}
