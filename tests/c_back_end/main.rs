//! The C back end, tested by compiling and running what it generates.
//!
//! Only `cc` is needed. A test says so where it skips a tool that is missing, and fails instead
//! with `DUSK_REQUIRE_TOOLS=1`.

#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
mod driver;
mod project;
mod scripted_sdk;
mod tools;

mod cases;
mod command;
mod compiling;
mod differential;
mod documentation;
mod engine;
mod formatting;
mod machines;
mod names;
mod readers;
