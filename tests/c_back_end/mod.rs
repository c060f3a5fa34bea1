//! The C back end, tested by compiling and running what it generates.
//!
//! Only `cc` is needed. A test says so where it skips a tool that is missing, and fails instead
//! with `DUSK_REQUIRE_TOOLS=1`.

#![cfg(unix)]

mod driver;
mod project;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod scripted_machine;
mod scripted_sdk;
mod tools;

mod builds;
mod calls;
mod cases;
mod command;
mod compiling;
mod differential;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod differential_readers;
mod display;
mod documentation;
mod engine;
mod formatting;
mod header;
mod in_parts;
mod includes;
mod machines;
mod multi_stepping;
mod names;
mod readers;
mod short_int;
mod timer;

#[test]
#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
fn differential_readers() {
    crate::common::skip_everywhere("the scripted machine, on a host that is not Linux on x86-64");
}
