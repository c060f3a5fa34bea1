//! A date that a clock gives in fields.

/// One field: its bits are shifted right, masked, read as BCD or multiplied, and added to, in that order.
#[derive(Clone, Copy, Debug)]
pub struct DateField {
    pub is: DatePart,
    pub shift: u32,
    pub mask: Option<u64>,
    pub bcd: bool,
    pub multiply_by: u8,
    pub add: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DatePart {
    Year,
    Month,
    Day,
    Hour,
    Minute,
    Second,
    /// Unless it is 0, the clock has failed.
    Error,
    /// If it is 0, the clock has failed.
    Valid,
    /// Unless it is 0, the registers are read again.
    Busy,
    /// The hour in 12-hour mode, in which both 0 and 12 start each half of the day.
    Hour12,
    /// Unless it is 0, `Hour12` is after noon.
    Pm,
    /// Of a clock that has both modes. Unless it is 0, the clock is in this one.
    Mode12,
    Mode24,
}

use DatePart::*;

impl DatePart {
    /// A date has each of these once, though `Hour12` may stand for its hour.
    pub const NUMBERS: [Self; 6] = [Year, Month, Day, Hour, Minute, Second];
    pub const NAMES: &[&str] = &[
        "year", "month", "day", "hour", "minute", "second", "error", "valid", "busy", "hour12",
        "pm", "mode12", "mode24",
    ];

    pub fn named(name: &str) -> Option<Self> {
        let others = [Error, Valid, Busy, Hour12, Pm, Mode12, Mode24];
        let mut all = Self::NUMBERS.into_iter().chain(others);
        all.find(|it| it.name() == name)
    }

    pub fn is_flag(self) -> bool {
        self != Hour12 && !Self::NUMBERS.contains(&self)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}
