//! Calendar dates, and dates and lengths of time as text.

mod arithmetic;
mod calendar;
mod digits;
mod epoch;
mod error;
mod format;
mod names;
mod rfc3339;
mod span_text;
mod strftime;

pub use calendar::{DateTime, Weekday, is_leap_year};
pub use epoch::Epoch;
pub use error::{BufferTooSmall, ClockError, DateError};
pub use format::Formatted;
pub use names::DateNames;
pub use span_text::SpanText;
