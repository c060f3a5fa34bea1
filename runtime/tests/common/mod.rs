//! What the property tests share.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run. `PROPTEST_CASES` asks for more of them.
pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(0xD05C),
        failure_persistence: None,
        ..Config::default()
    }
}

/// As [`seeded`], with at least this many cases.
#[allow(dead_code, reason = "each test program uses a different part")]
pub fn seeded_with(cases: u32) -> Config {
    let config = seeded();
    let cases = cases.max(config.cases);
    Config { cases, ..config }
}
