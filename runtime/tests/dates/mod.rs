//! Dates, and dates and lengths as text. jiff supplies most of the expected values.

mod arithmetic;
mod epochs;
mod formatting;
mod rfc3339;
pub mod samples;
mod span_text;
mod strftime;
