//! Date arithmetic, and dates and lengths of time as text. jiff supplies the expected values.

mod arithmetic;
#[path = "../common/mod.rs"]
mod common;
mod rfc3339;
mod samples;
mod span_text;
mod strftime;
