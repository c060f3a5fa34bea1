//! Calendar dates.

mod calendar;
mod epoch;
mod format;

pub use calendar::{DateTime, Weekday, is_leap_year};
pub use epoch::{ClockError, Epoch};
pub use format::{BufferTooSmall, Formatted};
