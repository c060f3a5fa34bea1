//! Real invocations of `dusk_platform!`. Each that must fail is named for its mistake, and has its
//! expected message beside it. `TRYBUILD=overwrite` rewrites those.

#[test]
fn invocations() {
    let cases = trybuild::TestCases::new();
    for folder in ["syntax", "structure", "meaning", "readers", "invocation"] {
        cases.compile_fail(format!("tests/macro/{folder}/*.rs"));
    }
    cases.pass("tests/macro/pass/*.rs");
}
