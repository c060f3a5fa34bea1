//! Real invocations of `dusk_platform!`. Each that must fail is named for its mistake, and has its
//! expected message beside it. `TRYBUILD=overwrite` rewrites those.

#[test]
fn invocations_that_fail() {
    // Without a case that passes, trybuild only checks, and does all the cases at once.
    let cases = trybuild::TestCases::new();
    for folder in ["syntax", "structure", "meaning", "readers", "invocation"] {
        cases.compile_fail(format!("tests/macro/{folder}/*.rs"));
    }
}

/// Building them takes another build of the macro. The generator's tests run many more.
#[test]
#[ignore = "slow: CI runs it"]
fn invocations_that_pass() {
    trybuild::TestCases::new().pass("tests/macro/pass/*.rs");
}
